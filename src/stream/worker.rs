//! Takes whole inputs through the engine on the calling thread.

use std::io::{self, Read, Write};

use super::{Cutter, Edit, Edited, Hold, Printer, Stretch};
use crate::detect::{Harvest, Scanner};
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

    /// Calls `visit` with each stretch and what scanning it gave, and last with an empty one.
    fn scan(
        &mut self,
        input: impl Read,
        mut visit: impl FnMut(Stretch, Harvest, &mut Printer<'a>) -> io::Result<()>,
    ) -> io::Result<()> {
        let (mut cutter, mut end) = (Cutter::new(text::decode(input), 0), 0);
        let mut all = || {
            while let Some(stretch) = cutter.next().transpose()? {
                if !stretch.raw.is_empty() {
                    let survey = self.scanner.survey(stretch.text());
                    let harvest = self.scanner.scan(stretch.text(), stretch.base, survey);
                    end = stretch.span().end;
                    visit(stretch, harvest, &mut self.printer)?;
                }
            }
            Ok::<_, io::Error>(())
        };
        let (scanned, last) = (all(), self.scanner.finish());
        scanned.and_then(|()| visit(Stretch::new(end, Vec::new()), last, &mut self.printer))
    }

    /// Passes on what `input` teaches.
    pub fn learn(&mut self, input: impl Read, mut learn: impl FnMut(Vec<Lesson>)) -> io::Result<()> {
        self.scan(input, |_, harvest, _| {
            learn(harvest.lessons);
            Ok(())
        })
    }

    /// Calls `visit` with each stretch, edited by `known`, which has learned from `input` already.
    pub fn edit(
        &mut self,
        input: impl Read,
        known: &Known,
        mut visit: impl FnMut(&Edited, &mut Printer<'a>) -> io::Result<()>,
    ) -> io::Result<()> {
        self.hold(input, known, |edited, lessons, printer| {
            lessons.clear();
            visit(&edited, printer)
        })
    }

    /// Like [`edit`](Self::edit), and passes on what `input` has taught and `visit` has not taken yet.
    pub fn hold(
        &mut self,
        input: impl Read,
        known: &Known,
        mut visit: impl FnMut(Edited, &mut Vec<Lesson>, &mut Printer<'a>) -> io::Result<()>,
    ) -> io::Result<()> {
        let (scrubber, mut hold, mut lessons) = (self.scrubber, Hold::default(), Vec::new());
        self.scan(input, |stretch, mut harvest, printer| {
            let is_last = stretch.raw.is_empty();
            lessons.append(&mut harvest.lessons);
            hold.push(stretch, harvest);
            while let Some(edited) = (is_last || hold.is_full()).then(|| hold.pop(scrubber, known)).flatten()
            {
                visit(edited, &mut lessons, printer)?;
            }
            Ok(())
        })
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
        worker.learn(&mut log, |lessons| known.extend(lessons))?;
        let length = log.stream_position()? - start;
        log.seek(io::SeekFrom::Start(start))?;
        worker.edit(log.take(length), &known, |edited, printer| {
            safe.write_all(&printer.print(&edited.stretch, &edited.edits).bytes)
        })
    }
}
