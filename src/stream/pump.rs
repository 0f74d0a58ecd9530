//! Takes live inputs through the engine on threads, and decides when a line has waited enough.
//!
//! Each input is fed in by threads of its own. The caller's thread learns, edits and writes.

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::feed::{self, Event};
use super::hold::Late;
use super::relay::{QUEUE, relay_ahead};
use super::{Edited, Hold, Lane, Stretch};
use crate::detect::Harvest;
use crate::engine::Scrubber;
use crate::known::Known;

/// Everything is released once the input has been quiet for this long.
const IDLE: Duration = Duration::from_millis(100);
/// No line waits longer, however busy the input is.
const PATIENCE: Duration = Duration::from_millis(800);

/// Where a pump's stretches go.
pub trait Sink {
    fn write(&mut self, edited: Edited, known: &Known) -> io::Result<()>;

    /// Findings in stretches that were written already.
    fn late(&mut self, _late: &Late) {}

    /// Called after every stretch, and ten times a second while the input is quiet and
    /// everything has been written. Returns whether to go on.
    fn tick(&mut self, is_idle: bool) -> bool;

    /// Whether the lines are wanted edited, or only for what they teach.
    fn wants_edits(&self) -> bool {
        true
    }

    /// Sees each stretch as soon as it is scanned, and an empty one at the end of each input.
    fn preview(&mut self, _stretch: &Stretch, _harvest: &Harvest) -> io::Result<()> {
        Ok(())
    }
}

/// Why a pump stopped before the end of its inputs.
#[derive(Debug)]
pub enum Stop {
    /// The sink said so. All whole lines read until then are written.
    Asked,
    Read(io::Error),
    Write(io::Error),
    /// A panic, which has been reported. What was not scanned in full is not written.
    Fault,
}

pub struct Pump {
    scrubber: Arc<Scrubber>,
    events: Option<(SyncSender<Event>, Receiver<Event>)>,
    readers: Vec<thread::JoinHandle<()>>,
    hold: Hold,
    /// For each lane, the prompt that waits for the input to stay quiet.
    prompts: [Option<(Stretch, Harvest, Instant)>; Lane::COUNT],
    /// For each lane, how many raw bytes of the current line went out as a prompt, and the offset after them.
    prompted: [(usize, u64); Lane::COUNT],
    /// For each lane, where a further input would start.
    ends: [u64; Lane::COUNT],
}

impl Pump {
    pub fn new(scrubber: Arc<Scrubber>) -> Self {
        Self {
            scrubber,
            events: None,
            readers: Vec::new(),
            hold: Hold::default(),
            prompts: Default::default(),
            prompted: Default::default(),
            ends: Default::default(),
        }
    }

    /// Starts to read `input`. With `drain`, it is read to its end whatever fails, so that its
    /// writer never dies of a broken pipe.
    pub fn add(&mut self, input: impl Read + Send + 'static, lane: Lane, drain: bool) {
        if self.events.is_none() {
            self.readers.clear();
        }
        let (events, _) = self.events.get_or_insert_with(|| mpsc::sync_channel(QUEUE));
        let base = self.ends[lane.index()].max(lane.start());
        self.readers.push(feed::start(self.scrubber.clone(), input, base, drain, events.clone()));
    }

    /// Runs until all inputs have ended. More can then be added, and continue their lanes.
    pub fn run(&mut self, known: &mut Known, sink: &mut dyn Sink) -> Result<(), Stop> {
        let Some((_, events)) = self.events.take() else { return Ok(()) };
        catch_unwind(AssertUnwindSafe(|| self.receive(&events, known, sink))).unwrap_or(Err(Stop::Fault))
    }

    /// Whether every input has been read to its end, or given up.
    pub fn is_drained(&self) -> bool {
        self.readers.iter().all(thread::JoinHandle::is_finished)
    }

    fn receive(
        &mut self,
        events: &Receiver<Event>,
        known: &mut Known,
        sink: &mut dyn Sink,
    ) -> Result<(), Stop> {
        let mut open = self.readers.len();
        let stop = loop {
            let event = events.recv_timeout(IDLE);
            let is_idle = matches!(event, Err(RecvTimeoutError::Timeout));
            match event {
                Ok(Event::Lines(stretch, mut harvest)) => {
                    known.extend(std::mem::take(&mut harvest.lessons));
                    self.prompts[stretch.lane().index()] = None;
                    sink.preview(&stretch, &harvest).map_err(Stop::Write)?;
                    if sink.wants_edits() {
                        self.push(stretch, harvest, false);
                    }
                }
                Ok(Event::Prompt(stretch, harvest)) => {
                    let lane = stretch.lane().index();
                    self.prompts[lane] = sink.wants_edits().then(|| (stretch, harvest, Instant::now()));
                }
                Ok(Event::End(end, mut harvest)) => {
                    sink.preview(&end, &harvest).map_err(Stop::Write)?;
                    known.extend(std::mem::take(&mut harvest.lessons));
                    self.hold.deliver(harvest);
                    open -= 1;
                }
                Ok(Event::Failed(Stop::Fault)) | Err(RecvTimeoutError::Disconnected) => {
                    return Err(Stop::Fault);
                }
                Ok(Event::Failed(stop)) => break Err(stop),
                Ok(Event::Ballast) | Err(RecvTimeoutError::Timeout) => {}
            }
            if open == 0 {
                break Ok(());
            }
            let mut is_due = is_idle;
            for lane in 0..Lane::COUNT {
                if let Some((stretch, harvest, _)) =
                    self.prompts[lane].take_if(|(.., since)| is_idle || since.elapsed() >= IDLE)
                {
                    self.push(stretch, harvest, true);
                    is_due = true;
                }
            }
            self.release(known, sink, is_due)?;
            if !sink.tick(is_idle) {
                break Err(Stop::Asked);
            }
        };
        self.release(known, sink, true).and(stop)
    }

    /// Holds `stretch`, less the part that went out as a prompt.
    fn push(&mut self, mut stretch: Stretch, harvest: Harvest, is_prompt: bool) {
        let whole = (stretch.raw.len(), stretch.span().end);
        self.ends[stretch.lane().index()] = whole.1;
        let (sent, base) = std::mem::replace(
            &mut self.prompted[stretch.lane().index()],
            if is_prompt { whole } else { (0, 0) },
        );
        if sent > 0 {
            stretch = Stretch::new(base, stretch.raw.split_off(sent));
        }
        self.hold.push(stretch, harvest);
    }

    fn release(&mut self, known: &Known, sink: &mut dyn Sink, all: bool) -> Result<(), Stop> {
        let Self { hold, scrubber, .. } = self;
        let is_backlog = all && hold.is_worth_threads();
        let mut due = std::iter::from_fn(|| {
            let is_due =
                all || hold.is_full() || hold.oldest().is_some_and(|since| since.elapsed() >= PATIENCE);
            is_due
                .then(|| hold.take(known))
                .flatten()
                .map(|released| (released, std::mem::take(&mut hold.late)))
        });
        let edit = |(released, late)| (scrubber.edit(released, known), late);
        let mut write = |(edited, late): (Edited, Late)| {
            sink.late(&late);
            sink.write(edited, known).map_err(Stop::Write)
        };
        if is_backlog {
            // The input has paused or ended, so the other cores have nothing to do.
            relay_ahead(due.map(Ok), |(released, _)| released.stretch.raw.len(), || edit, write)?;
        } else {
            due.try_for_each(|next| write(edit(next)))?;
        }
        sink.late(&std::mem::take(&mut hold.late));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;
    use crate::{Key, Options};

    const READS: usize = 100;

    /// Gives a line for each read, and panics at one of them.
    struct Input(Arc<AtomicUsize>, usize);

    impl Read for Input {
        fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
            let count = self.0.fetch_add(1, Ordering::Relaxed);
            assert_ne!(count, self.1);
            (if count < READS { &b"a line\n"[..] } else { b"" }).read(bytes)
        }
    }

    /// Panics after so many stretches.
    struct Fuse(usize);

    impl Sink for Fuse {
        fn write(&mut self, _: Edited, _: &Known) -> io::Result<()> {
            Ok(())
        }

        fn tick(&mut self, _: bool) -> bool {
            self.0 = self.0.checked_sub(1).unwrap();
            true
        }
    }

    #[test]
    fn a_panic_on_any_thread_stops_the_output_and_spares_the_writer() {
        let scrubber = Arc::new(Scrubber::new(Key::generate().unwrap(), &Options::default()).unwrap());
        for (in_reader, in_sink) in [(5, usize::MAX), (usize::MAX, 5)] {
            let (mut pump, reads) = (Pump::new(scrubber.clone()), Arc::<AtomicUsize>::default());
            pump.add(Input(reads.clone(), in_reader), Lane(0), true);
            std::assert_matches!(pump.run(&mut Known::default(), &mut Fuse(in_sink)), Err(Stop::Fault));
            pump.readers.into_iter().for_each(|reader| reader.join().unwrap());
            assert!(reads.load(Ordering::Relaxed) > READS);
        }
    }
}
