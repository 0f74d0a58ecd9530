//! The threads that read, survey and scan one input.
//!
//! Surveyors take turns to read, and work side by side. One scanner takes their stretches in the
//! order of reading, so the result does not depend on their number or on how they are scheduled.

use std::io::{self, Read};
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::{Cutter, Stop, Stretch};
use crate::detect::{Harvest, Scanner, Survey, Surveyor};
use crate::engine::Scrubber;
use crate::text;

/// How many stretches may wait between two threads.
pub const QUEUE: usize = 8;
/// More surveyors than this would only wait for the scanner.
const SURVEYORS: usize = 3;

pub enum Event<T = Harvest> {
    Lines(Stretch, T),
    /// An unfinished line that looks like a prompt. It comes again with the next lines.
    Prompt(Stretch, T),
    End(T),
    Failed(Stop),
}

/// What one read will have given once it is surveyed.
type Promise = Receiver<Event<Survey>>;

/// Returns the thread that ends last. With `drain`, it reads `input` to its end whatever fails.
pub fn start(
    scrubber: Arc<Scrubber>,
    mut input: impl Read + Send + 'static,
    base: u64,
    drain: bool,
    events: SyncSender<Event>,
) -> JoinHandle<()> {
    let (promises, promised) = mpsc::sync_channel(QUEUE);
    let shared = scrubber.clone();
    thread::spawn(move || {
        if catch_unwind(AssertUnwindSafe(|| scan(&shared, promised, &events))).is_err() {
            drop(events.send(Event::Failed(Stop::Fault)));
        }
    });
    thread::spawn(move || {
        let source = Mutex::new((Cutter::new(text::decode(&mut input), base), promises));
        // A panic breaks a promise, which the scanner reports.
        let work = || drop(catch_unwind(AssertUnwindSafe(|| survey(&scrubber, &source))));
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(SURVEYORS) {
                scope.spawn(work);
            }
            work();
        });
        drop(source);
        if drain {
            drop(io::copy(&mut input, &mut io::sink()));
        }
    })
}

/// Gives `None` when nobody listens any more.
fn survey(scrubber: &Scrubber, source: &Mutex<(Cutter<impl Read>, SyncSender<Promise>)>) -> Option<()> {
    let mut surveyor = Surveyor::new(&scrubber.detector);
    // Every prompt ends in a sign or a space, which spares most lines the pattern.
    let is_prompt = |line: &Stretch| {
        line.text().last().is_some_and(|last| b" :?])".contains(last))
            && scrubber.rules().lexicon.prompts.is_match(line.text())
    };
    loop {
        let (events, promise) = mpsc::sync_channel(2);
        let (read, unfinished) = {
            let (cutter, promises) = &mut *source.lock().ok()?;
            promises.send(promise).ok()?;
            (cutter.read(), cutter.unfinished())
        };
        match read {
            Ok(Some(stretch)) => {
                let survey = surveyor.survey(stretch.text());
                events.send(Event::Lines(stretch, survey)).ok()?;
            }
            Ok(None) => return events.send(Event::End(Survey::default())).ok(),
            Err(error) => return events.send(Event::Failed(Stop::Read(error))).ok(),
        }
        if let Some(line) = unfinished.filter(is_prompt) {
            let survey = surveyor.survey(line.text());
            events.send(Event::Prompt(line, survey)).ok()?;
        }
    }
}

fn scan(scrubber: &Scrubber, promised: Receiver<Promise>, events: &SyncSender<Event>) -> Option<()> {
    let mut scanner = Scanner::new(&scrubber.detector);
    for promise in promised {
        for event in [promise.recv().unwrap_or(Event::Failed(Stop::Fault))].into_iter().chain(promise) {
            let event = match event {
                Event::Lines(stretch, _) if stretch.raw.is_empty() => continue,
                Event::Lines(stretch, survey) => {
                    let harvest = scanner.scan(stretch.text(), stretch.base, survey);
                    Event::Lines(stretch, harvest)
                }
                // The line will be scanned again when it is whole, so it must leave no trace now.
                Event::Prompt(line, survey) => {
                    let harvest = Scanner::new(&scrubber.detector).scan(line.text(), line.base, survey);
                    Event::Prompt(line, harvest)
                }
                Event::End(_) => return events.send(Event::End(scanner.finish())).ok(),
                Event::Failed(stop) => return events.send(Event::Failed(stop)).ok(),
            };
            events.send(event).ok()?;
        }
    }
    Some(())
}
