//! The threads that read, survey and scan one input.

use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::{self, JoinHandle};

use super::relay::relay;
use super::{Cutter, Stop, Stretch};
use crate::detect::{Harvest, Scanner, Survey, Surveyor};
use crate::engine::Scrubber;
use crate::text;

pub enum Event {
    Lines(Stretch, Harvest),
    /// An unfinished line that looks like a prompt. It comes again with the next lines.
    Prompt(Stretch, Harvest),
    /// With an empty stretch at the end.
    End(Stretch, Harvest),
    Failed(Stop),
    /// Takes up room in the queue.
    Ballast,
}

/// Sends `event`, and ballast for each mebibyte in it, so that very long lines do not pile up.
fn send(events: &SyncSender<Event>, event: Event) -> Option<()> {
    let weight = if let Event::Lines(stretch, _) = &event { stretch.raw.len() >> 20 } else { 0 };
    std::iter::once(event)
        .chain((0..weight).map(|_| Event::Ballast))
        .try_for_each(|event| events.send(event).ok())
}

/// What one read gave: whole lines with their survey, and perhaps a prompt after them.
type Surveyed = io::Result<(Stretch, Survey, Option<Stretch>)>;

/// Returns the thread that ends last. With `drain`, it reads `input` to its end whatever fails.
pub fn start(
    scrubber: Arc<Scrubber>,
    mut input: impl Read + Send + 'static,
    base: u64,
    drain: bool,
    events: SyncSender<Event>,
) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut cutter = Cutter::new(text::decode(&mut input), base);
        let reads =
            std::iter::from_fn(move || Some(cutter.next()?.map(|lines| (lines, cutter.unfinished()))));
        let surveyor = || {
            let (scrubber, mut surveyor) = (&*scrubber, Surveyor::new(&scrubber.detector));
            move |read: io::Result<(Stretch, Option<Stretch>)>| {
                let (lines, unfinished) = read?;
                let survey = surveyor.survey(lines.text());
                Ok((lines, survey, unfinished.filter(|line| is_prompt(scrubber, line))))
            }
        };
        // A fault is told at once, and not when a surveyor's read returns.
        let scanner = |surveyed: &mut dyn Iterator<Item = Surveyed>| {
            let last = catch_unwind(AssertUnwindSafe(|| scan(&scrubber, surveyed, base, &events)));
            if let Some(last) = last.unwrap_or(Some(Event::Failed(Stop::Fault))) {
                drop(events.send(last));
            }
        };
        drop(catch_unwind(AssertUnwindSafe(|| relay(reads, surveyor, scanner))));
        drop(events);
        if drain {
            drop(io::copy(&mut input, &mut io::sink()));
        }
    })
}

/// Every prompt ends in a sign or a space, which spares most lines the pattern.
fn is_prompt(scrubber: &Scrubber, line: &Stretch) -> bool {
    line.text().last().is_some_and(|last| b" :?])".contains(last))
        && scrubber.rules().lexicon.prompts.is_match(line.text())
}

/// Returns the last event, or `None` when nobody listens any more.
fn scan(
    scrubber: &Scrubber,
    surveyed: &mut dyn Iterator<Item = Surveyed>,
    mut end: u64,
    events: &SyncSender<Event>,
) -> Option<Event> {
    let mut scanner = Scanner::new(&scrubber.detector);
    for read in surveyed {
        let (lines, survey, prompt) = match read {
            Ok(read) => read,
            Err(error) => return Some(Event::Failed(Stop::Read(error))),
        };
        if !lines.raw.is_empty() {
            end = lines.span().end;
            let harvest = lines.scan(&mut scanner, survey);
            send(events, Event::Lines(lines, harvest))?;
        }
        if let Some(line) = prompt {
            // The line will be scanned again when it is whole, so it must leave no trace now.
            let mut scanner = Scanner::new(&scrubber.detector);
            let survey = scanner.survey(line.text());
            let harvest = line.scan(&mut scanner, survey);
            events.send(Event::Prompt(line, harvest)).ok()?;
        }
    }
    Some(Event::End(Stretch::new(end, Vec::new()), scanner.finish()))
}
