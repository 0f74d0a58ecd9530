//! Writes stretches, and answers for the sightings that were written before they were recognised.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;

use super::hold::Late;
use super::journal::Journal;
use super::repair::Repair;
use super::{Edit, Edited, Hold, Printed, Stretch};
use crate::engine::Scrubber;
use crate::known::Known;

/// An edit that came too late for its stretch.
#[derive(Debug)]
pub struct Sighted {
    pub line: u64,
    pub edit: Edit,
}

/// What became of earlier sightings.
#[derive(Debug, Default)]
pub struct Aftermath {
    /// They are gone from the file now.
    pub repaired: Vec<Sighted>,
    /// They were sent, and cannot be called back.
    pub escaped: Vec<Sighted>,
    /// Why the file could not be checked for them.
    pub failure: Option<io::Error>,
}

impl Aftermath {
    /// Of each kind of sighting, only this many are listed.
    pub(super) const LIMIT: usize = 100_000;
}

/// What is remembered of the stretches that were written.
enum Memory {
    /// All that it takes to write them again.
    Journal(Box<Journal>),
    /// The last ones, with their weights.
    Recent(VecDeque<(Edited, usize)>, usize),
}

pub struct Output {
    file: File,
    memory: Memory,
    late: Late,
    aftermath: Aftermath,
}

impl Output {
    /// With `editable`, a second handle that can read and write the same file anywhere, earlier
    /// sightings are repaired. Without, they are only reported.
    pub fn new(file: File, editable: Option<File>) -> io::Result<Self> {
        let memory = match editable {
            Some(editable) => Memory::Journal(Box::new(Journal::new(editable)?)),
            None => Memory::Recent(VecDeque::new(), 0),
        };
        Ok(Self { file, memory, late: Late::default(), aftermath: Aftermath::default() })
    }

    pub fn write(
        &mut self,
        scrubber: &Scrubber,
        known: &Known,
        mut edited: Edited,
        printed: &Printed,
    ) -> io::Result<()> {
        let (recent, weight) = match &mut self.memory {
            Memory::Journal(journal) => return journal.write(&mut self.file, &edited, printed),
            Memory::Recent(recent, weight) => (recent, weight),
        };
        self.file.write_all(&printed.bytes)?;
        let own = edited.weight();
        *weight += own;
        // Its edits cover them, which is all that a review needs to know.
        edited.stretch.findings = Vec::new();
        recent.push_back((edited, own));
        while let Some((oldest, own)) = recent.pop_front_if(|(_, own)| *weight - *own >= Hold::CAPACITY) {
            *weight -= own;
            review(scrubber, known, oldest, &mut self.late, &mut self.aftermath.escaped);
        }
        Ok(())
    }

    /// Writes what needs no second look, since nothing more will be learned.
    pub fn write_for_good(&mut self, printed: &Printed) -> io::Result<()> {
        self.file.write_all(&printed.bytes)
    }

    /// Takes note of what was found in stretches that are written already.
    pub fn note(&mut self, late: &Late) {
        self.late.findings.extend_from_slice(&late.findings);
        self.late.blobs.extend_from_slice(&late.blobs);
    }

    pub fn finish(mut self, scrubber: &Scrubber, known: &Known) -> Aftermath {
        match self.memory {
            Memory::Journal(journal) => {
                let repair =
                    Repair { scrubber, known, late: self.late, repaired: &mut self.aftermath.repaired };
                self.aftermath.failure = repair.run(*journal, &mut self.file).err();
            }
            Memory::Recent(recent, _) => recent.into_iter().for_each(|(sent, _)| {
                review(scrubber, known, sent, &mut self.late, &mut self.aftermath.escaped)
            }),
        }
        self.aftermath
    }
}

impl Late {
    /// Adds to `stretch` what lies in it, and forgets what lies no further on. Returns whether there was any.
    pub(super) fn deliver(&mut self, stretch: &mut Stretch) -> bool {
        let (span, lane, count) = (stretch.span(), stretch.lane(), stretch.count());
        let touches = |other: &Range<u64>| other.start < span.end && span.start < other.end;
        let is_passed = |end: u64| super::Lane::of(end) == lane && end <= span.end;
        stretch.findings.extend(self.findings.iter().filter(|finding| touches(&finding.span)).cloned());
        stretch.blobs.extend(self.blobs.iter().filter(|blob| blob.spans.iter().any(touches)).cloned());
        self.findings.retain(|finding| !is_passed(finding.span.end));
        self.blobs.retain(|blob| !blob.spans.iter().all(|span| is_passed(span.end)));
        stretch.count() > count
    }

    pub(super) fn is_empty(&self) -> bool {
        self.findings.is_empty() && self.blobs.is_empty()
    }
}

/// Lists what a sent stretch shows and should not.
fn review(scrubber: &Scrubber, known: &Known, mut sent: Edited, late: &mut Late, escaped: &mut Vec<Sighted>) {
    if late.deliver(&mut sent.stretch) || sent.stretch.shows_news(known, sent.generation) {
        let old: Vec<_> = sent.edits.iter().map(|edit| edit.range.clone()).collect();
        sent.edits = scrubber.edits(&sent.stretch, known);
        sent.edits.retain(|edit| uncovered(&old, edit.range.clone()).next().is_some());
        let is_secret = |edit: &Edit| scrubber.rules()[edit.rule].class == crate::rules::Class::Secret;
        let has_room = escaped.len() < Aftermath::LIMIT;
        sent.edits.retain(|edit| has_room || is_secret(edit) && escaped.len() < 2 * Aftermath::LIMIT);
        escaped.extend(sighted(&sent, sent.edits.iter()));
    }
}

pub(super) fn sighted<'e>(
    edited: &'e Edited,
    edits: impl Iterator<Item = &'e Edit> + Clone,
) -> impl Iterator<Item = Sighted> {
    edited
        .lines(edits.clone().map(|edit| edit.range.start))
        .zip(edits)
        .map(|(line, edit)| Sighted { line, edit: edit.clone() })
}

/// The parts of `range` outside all of `covered`, which ascend.
pub(super) fn uncovered(covered: &[Range<usize>], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let inside = covered[covered.partition_point(|other| other.end <= range.start)..]
        .iter()
        .take_while(move |other| other.start < range.end);
    let starts = std::iter::once(range.start).chain(inside.clone().map(|other| other.end));
    starts
        .zip(inside.map(|other| other.start).chain([range.end]))
        .map(|(start, end)| start..end)
        .filter(|gap| !gap.is_empty())
}
