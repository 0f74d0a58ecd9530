//! Stretches that are scanned and wait to be written, so that later clues can still reach them.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Instant;

use super::seams::Seams;
use super::{Edited, Lane, Stretch};
use crate::detect::{Blob, Finding, Harvest};
use crate::engine::Scrubber;
use crate::known::{Known, REACH};

/// Findings and blobs in stretches that have left the hold.
#[derive(Debug, Default, Clone)]
pub struct Late {
    pub findings: Vec<Finding>,
    pub blobs: Vec<Blob>,
}

/// A stretch that has left the hold.
pub(super) struct Released {
    pub stretch: Stretch,
    /// The number of its first line.
    pub line: u64,
    /// Outside this part of it, the values that wrap over lines are among its findings.
    pub inner: Range<usize>,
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
    seams: [Seams; Lane::COUNT],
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

    pub(super) fn is_worth_threads(&self) -> bool {
        self.weight > Stretch::WORTH_THREADS
    }

    /// Whether enough follows the oldest stretch to show every value that wraps out of it.
    pub(super) fn sees_ahead(&self) -> bool {
        self.queue.iter().skip(1).map(|waiting| waiting.stretch.text().len()).sum::<usize>() >= REACH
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
        self.take(known).map(|released| scrubber.edit(released, known))
    }

    /// Takes out the oldest stretch.
    pub(super) fn take(&mut self, known: &Known) -> Option<Released> {
        let Waiting { mut stretch, weight, .. } = self.queue.pop_front()?;
        let (lane, line) = (stretch.lane(), self.lines + 1);
        let ahead = self.ahead(lane);
        let inner = self.seams[lane.index()].search(&mut stretch, &ahead, known, &mut self.late.findings);
        self.weight -= weight;
        self.released[lane.index()] = stretch.span().end;
        self.lines += stretch.line_ends as u64;
        Some(Released { stretch, line, inner })
    }

    /// The next [`REACH`] bytes that `lane` has waiting. No more stretches than that are looked at.
    fn ahead(&self, lane: Lane) -> Vec<u8> {
        let (mut ahead, next) = (Vec::new(), self.queue.iter().take(REACH));
        for text in next.filter(|next| next.stretch.lane() == lane).map(|next| next.stretch.text()) {
            ahead.extend_from_slice(&text[..text.len().min(REACH - ahead.len())]);
            if ahead.len() == REACH {
                break;
            }
        }
        ahead
    }
}
