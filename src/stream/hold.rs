//! Stretches that are scanned and wait to be written, so that later clues can still reach them.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Instant;

use super::edit::sighted_value;
use super::{Edited, Lane, Stretch};
use crate::detect::{Basis, Blob, Finding, Harvest};
use crate::engine::Scrubber;
use crate::known::{Known, REACH};

/// Findings and blobs in stretches that have left the hold.
#[derive(Debug, Default, Clone)]
pub struct Late {
    pub findings: Vec<Finding>,
    pub blobs: Vec<Blob>,
}

#[derive(Debug)]
struct Waiting {
    stretch: Stretch,
    since: Instant,
    weight: usize,
}

#[derive(Debug, Default)]
pub struct Hold {
    queue: VecDeque<Waiting>,
    weight: usize,
    /// How many stretches at the front have been searched for values that wrap into them.
    joined: usize,
    /// For each lane, the end of the text before the first stretch that is not joined yet.
    tails: [Vec<u8>; Lane::COUNT],
    /// For each lane, the offset up to which it has left.
    released: [u64; Lane::COUNT],
    lines: u64,
    pub(super) late: Late,
}

impl Hold {
    /// The most that waits.
    pub const CAPACITY: usize = 16 << 20;

    pub fn is_full(&self) -> bool {
        self.weight > Self::CAPACITY
    }

    /// Whether enough follows the oldest stretch to show every value that wraps out of it.
    pub(super) fn sees_ahead(&self) -> bool {
        self.queue.iter().skip(1).map(|waiting| waiting.stretch.raw.len()).sum::<usize>() >= 2 * REACH
    }

    /// When the stretch that has waited longest came.
    pub fn oldest(&self) -> Option<Instant> {
        self.queue.front().map(|waiting| waiting.since)
    }

    /// Adds a stretch with the findings and blobs that scanning it gave.
    pub fn push(&mut self, mut stretch: Stretch, mut harvest: Harvest) {
        let base = stretch.base;
        let earlier = Harvest {
            findings: harvest.findings.extract_if(.., |finding| finding.span.start < base).collect(),
            blobs: harvest.blobs.extract_if(.., |blob| blob.span().start < base).collect(),
            lessons: Vec::new(),
        };
        harvest.findings.append(&mut stretch.findings);
        harvest.blobs.append(&mut stretch.blobs);
        (stretch.findings, stretch.blobs) = (harvest.findings, harvest.blobs);
        let weight = stretch.weight();
        self.weight += weight;
        self.queue.push_back(Waiting { stretch, since: Instant::now(), weight });
        self.deliver(earlier);
    }

    /// Takes findings and blobs to the stretches that they lie in.
    pub fn deliver(&mut self, harvest: Harvest) {
        for finding in harvest.findings {
            if self.each_holding(&finding.span, |stretch| stretch.findings.push(finding.clone())) {
                self.late.findings.push(finding);
            }
        }
        for blob in harvest.blobs {
            if self.each_holding(&blob.span(), |stretch| stretch.blobs.push(blob.clone())) {
                self.late.blobs.push(blob);
            }
        }
    }

    /// Visits the stretches that `span` touches. Returns whether a part of it has left.
    fn each_holding(&mut self, span: &Range<u64>, visit: impl FnMut(&mut Stretch)) -> bool {
        let lane = Lane::of(span.start);
        let own = self
            .queue
            .iter_mut()
            .rev()
            .map(|waiting| &mut waiting.stretch)
            .filter(|stretch| stretch.lane() == lane);
        own.take_while(|stretch| stretch.span().end > span.start)
            .filter(|stretch| stretch.base < span.end)
            .for_each(visit);
        span.start < self.released[lane.index()]
    }

    /// Takes out the oldest stretch, edited by all that is known now.
    pub fn pop(&mut self, scrubber: &Scrubber, known: &Known) -> Option<Edited> {
        self.take(known).map(|(stretch, line)| scrubber.edit(stretch, line, known))
    }

    /// Takes out the oldest stretch, with the number of its first line.
    pub(super) fn take(&mut self, known: &Known) -> Option<(Stretch, u64)> {
        let mut ahead = self
            .queue
            .iter()
            .take(self.joined)
            .skip(1)
            .map(|waiting| waiting.stretch.raw.len())
            .sum::<usize>();
        while self.joined < self.queue.len() && ahead < REACH {
            ahead += if self.joined > 0 { self.queue[self.joined].stretch.raw.len() } else { 0 };
            self.join(known);
        }
        let Waiting { stretch, weight, .. } = self.queue.pop_front()?;
        self.joined -= 1;
        self.weight -= weight;
        self.released[stretch.lane().index()] = stretch.span().end;
        let line = self.lines + 1;
        self.lines += stretch.line_ends as u64;
        Some((stretch, line))
    }

    /// Searches the seam before the next stretch for known values that wrap across it.
    fn join(&mut self, known: &Known) {
        let stretch = &self.queue[self.joined].stretch;
        let (text, seam) = (stretch.text(), &mut self.tails[stretch.lane().index()]);
        let (cut, base) = (seam.len(), stretch.base - seam.len() as u64);
        seam.extend_from_slice(&text[..text.len().min(REACH)]);
        let mut harvest = Harvest::default();
        let sightings = if cut > 0 && !text.is_empty() { known.search(seam) } else { Vec::new() };
        for sighting in sightings.iter().filter(|sighting| {
            sighting.pieces[0].start < cut && sighting.pieces.iter().any(|piece| piece.end > cut)
        }) {
            let value = sighted_value(sighting, seam);
            let finding = |piece: &Range<usize>| Finding {
                span: base + piece.start as u64..base + piece.end as u64,
                rule: sighting.lesson.rule,
                value: (*value).into(),
                basis: Basis::Circumstance,
            };
            harvest.findings.extend(sighting.pieces.iter().map(finding));
        }
        seam.extend_from_slice(&text[text.len().min(REACH).max(text.len().saturating_sub(REACH))..]);
        seam.drain(..seam.len().saturating_sub(REACH));
        self.joined += 1;
        self.deliver(harvest);
    }
}
