//! Which pieces of a value lead to it when it is escaped, or broken over lines.

use std::ops::Range;

use smallvec::SmallVec;

use super::anchors::{Anchors, PIECE, Use};
use super::escaped;
use crate::syntax::ByteSet;

/// Past this many values with one piece, further ones are found by other pieces, or as a crowd.
const MANY: usize = 32;

impl Anchors {
    /// Anchors three runs of `value` that no escaping touches, since a line break may cut any one.
    /// Returns whether it has any.
    pub fn insert_runs(&mut self, value: &[u8], lesson: u32) -> bool {
        let runs = escaped::runs(value);
        let best = [runs.clone().next(), runs.clone().max_by_key(Range::len), escaped::last_run(value)];
        let crowd = Use::EscapedCrowd(escaped::radius(value));
        let (mut tried, mut anchored) = (SmallVec::<usize, 8>::new(), 0);
        for run in best.into_iter().flatten().chain(runs) {
            if anchored == 3 || tried.len() == 8 {
                break;
            }
            if tried.contains(&run.start) {
                continue;
            }
            tried.push(run.start);
            if self.insert(&value[run.clone()], Use::Escaped(run.start as u16), lesson, MANY) {
                anchored += 1;
            } else {
                self.insert(&value[run], crowd, lesson, usize::MAX);
            }
        }
        !tried.is_empty()
    }

    /// Anchors parts of `value`, so that one is left whole wherever a line break falls.
    pub fn insert_parts(&mut self, value: &[u8], lesson: u32) {
        let mut anchor = |offset: usize, length: usize| {
            let part = &value[offset..value.len().min(offset + length)];
            part.len() >= 3 && self.insert(part, Use::Part(offset as u16), lesson, MANY)
        };
        let last = value.len().saturating_sub(PIECE);
        if last >= PIECE {
            // The first two that not too many others share, as tokens of one kind share their start.
            let offsets = (0..last).step_by(PIECE).chain([last]);
            offsets.filter(|&offset| anchor(offset, PIECE)).nth(1);
            return;
        }
        // A short part is found only where it starts a word: at the start, after a sign, or after
        // the break. The last piece is whole after any break before it.
        let word = |from: usize| ByteSet::ALPHANUMERIC.find(value, from).unwrap_or(value.len());
        let (first, is_long) = (word(0), value.len() >= PIECE);
        let mut words: Vec<_> = [first].into_iter().chain((last + 1..first + 4).map(word)).collect();
        words.dedup();
        let pieces =
            [(0, PIECE), (last, PIECE)].into_iter().take(usize::from(is_long) + usize::from(last > 0));
        for (offset, length) in words.into_iter().map(|offset| (offset, 4)).chain(pieces) {
            anchor(offset, length);
        }
    }
}
