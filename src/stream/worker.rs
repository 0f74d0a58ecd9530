//! Takes whole inputs through the engine, and returns when it is done with each.

use std::io::{self, Read, Write};

use super::relay::relay_ahead;
use super::{Cutter, Edit, Edited, Hold, Notebook, Notes, Printed, Printer, Stretch};
use crate::detect::{Finding, Harvest, Scanner, Survey, Surveyor};
use crate::engine::Scrubber;
use crate::known::{Known, Lesson};
use crate::text;

/// Keeps its caches from one input to the next.
#[derive(Debug)]
pub struct Worker<'a> {
    scrubber: &'a Scrubber,
    scanner: Scanner<'a>,
    pub printer: Printer<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(scrubber: &'a Scrubber) -> Self {
        Self { scrubber, scanner: Scanner::new(&scrubber.detector), printer: Printer::new(scrubber) }
    }

    /// Passes on what `input` teaches.
    pub fn learn(
        &mut self,
        input: impl Read,
        mut notes: Option<&mut Notes>,
        mut learn: impl FnMut(Vec<Lesson>),
    ) -> io::Result<()> {
        scan(self.scrubber, &mut self.scanner, input, |stretch, harvest| {
            notes.iter_mut().for_each(|notes| notes.add(&stretch, &harvest));
            learn(harvest.lessons);
            Ok(())
        })
    }

    /// Scans `input`. Calls `visit` with each stretch, edited by `known`, and with what `input` has
    /// taught and `visit` has not taken yet. It is an error if a finding that `matters` comes to
    /// light after its stretch has left the hold.
    pub fn edit(
        &mut self,
        input: impl Read,
        known: &Known,
        matters: impl Fn(&Finding) -> bool,
        mut visit: impl FnMut(Edited, &mut Vec<Lesson>, &mut Printer<'a>) -> io::Result<()>,
    ) -> io::Result<()> {
        let (scrubber, mut hold, mut lessons) = (self.scrubber, Hold::default(), Vec::new());
        scan(scrubber, &mut self.scanner, input, |stretch, mut harvest| {
            let is_last = stretch.raw.is_empty();
            lessons.append(&mut harvest.lessons);
            hold.push(stretch, harvest);
            if std::mem::take(&mut hold.late).findings.iter().any(&matters) {
                let limit = Hold::CAPACITY >> 20;
                return Err(io::Error::other(format!("a value stands over {limit} MiB before its clue")));
            }
            while let Some(edited) = (is_last || hold.is_full()).then(|| hold.pop(scrubber, known)).flatten()
            {
                visit(edited, &mut lessons, &mut self.printer)?;
            }
            Ok(())
        })
    }

    /// Reads `input` a second time. Calls `visit` with each stretch, edited by `known`, and with what
    /// is to be written for it. Without whole `notes`, it is scanned again.
    pub fn rewrite(
        &mut self,
        input: impl Read,
        notes: Option<&Notes>,
        known: &Known,
        mut visit: impl FnMut(Edited, &Printed) -> io::Result<()>,
    ) -> io::Result<()> {
        match notes.filter(|notes| notes.length().is_some()) {
            Some(notes) => self.scrubber.rewrite(notes.replay(input, 0), known, &mut self.printer, visit),
            None => self.edit(
                input,
                known,
                |_| true,
                |edited, _, printer| {
                    let printed = printer.print(&edited.stretch, &edited.edits);
                    visit(edited, printed)
                },
            ),
        }
    }

    /// A file's name or path with its findings replaced, and the edits that did it.
    pub fn scrub_name(&mut self, name: &str, known: &Known) -> (String, Vec<Edit>) {
        // The slash lets `home/ann` be read as a home folder.
        let mut stretch = Stretch::new(0, format!("/{name}").into_bytes());
        stretch.findings = self.scanner.scan_all(stretch.text()).findings;
        stretch.findings.iter_mut().for_each(|finding| finding.span.start = finding.span.start.max(1));
        let mut edits = self.scrubber.edits(&stretch, known);
        edits.retain(|edit| edit.range.start > 0);
        (String::from_utf8_lossy(&self.printer.print(&stretch, &edits).bytes[1..]).into_owned(), edits)
    }
}

/// Calls `visit` with each stretch and what scanning it gave, and last with an empty one.
fn scan(
    scrubber: &Scrubber,
    scanner: &mut Scanner<'_>,
    input: impl Read,
    mut visit: impl FnMut(Stretch, Harvest) -> io::Result<()>,
) -> io::Result<()> {
    let (mut stretches, mut end) = (Cutter::new(text::decode(input), 0), 0);
    let mut take = |stretch: Stretch, survey: Option<Survey>| {
        if stretch.raw.is_empty() {
            return Ok(end);
        }
        let survey = survey.unwrap_or_else(|| scanner.survey(stretch.text()));
        let harvest = stretch.scan(scanner, survey);
        end = stretch.span().end;
        visit(stretch, harvest).map(|()| end)
    };
    let mut all = || {
        loop {
            let Some(stretch) = stretches.next() else { return Ok(()) };
            if take(stretch?, None)? >= Stretch::WORTH_THREADS as u64 {
                break;
            }
        }
        let surveyor = || {
            let mut surveyor = Surveyor::new(&scrubber.detector);
            move |stretch: Stretch| (surveyor.survey(stretch.text()), stretch)
        };
        let size = |stretch: &Stretch| stretch.raw.len();
        relay_ahead(&mut stretches, size, surveyor, |(survey, stretch)| take(stretch, Some(survey)).map(drop))
    };
    let (scanned, last) = (all(), scanner.finish());
    scanned.and_then(|()| visit(Stretch::new(end, Vec::new()), last))
}

impl Scrubber {
    /// `log` with every secret and identity replaced by its pseudonym, and every other byte as it was.
    ///
    /// # Errors
    /// When `log` is not text, such as a gzip file.
    pub fn scrub(&self, log: &[u8]) -> io::Result<Vec<u8>> {
        let mut safe = Vec::with_capacity(log.len());
        self.scrub_to(io::Cursor::new(log), &mut safe).map(|()| safe)
    }

    /// Like [`scrub`](Self::scrub), for a log of any size. It reads `log` twice: first to learn,
    /// so that a value goes also from the lines before the one that gives it away.
    ///
    /// # Errors
    /// When `log` is not text, or when reading or writing fails.
    pub fn scrub_to(&self, mut log: impl Read + io::Seek, mut safe: impl Write) -> io::Result<()> {
        let (mut worker, mut known, start) = (Worker::new(self), self.known(), log.stream_position()?);
        let mut notes = Notes::new(&Notebook::new()?);
        worker.learn(&mut log, Some(&mut notes), |lessons| known.extend(lessons))?;
        let length = log.stream_position()? - start;
        log.seek(io::SeekFrom::Start(start))?;
        worker.rewrite(log.take(length), Some(&notes), &known, |_, printed| safe.write_all(&printed.bytes))
    }
}
