//! Finds the places where a piece of a learned value may stand.
//!
//! An automaton would have to be rebuilt for each new value. Hash filters take inserts.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::syntax::landmarks::each_word;
use crate::syntax::words::{WordFilter, folded, head};

/// A piece of this length is found anywhere. A shorter one is found at the start of a word.
pub const PIECE: usize = 8;
/// Each piece holds [`STRIDE`] grams of this length, so that a probe at every third byte meets one.
const GRAM: usize = PIECE - STRIDE + 1;
const STRIDE: usize = 3;
/// More values than this seldom share a piece, and each has a second piece to be found by.
const CROWD: usize = 32;

/// What a piece tells about the text around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// A value of this length may start here.
    Start(u16),
    /// This lesson may start here and go on on the next line.
    Head(u32),
    /// This lesson may end here and have started on the line before.
    Tail(u32),
    /// A value may stand within this many bytes of here in an escaped spelling.
    Escaped(u16),
}

#[derive(Debug, Default)]
pub struct Anchors {
    /// By the folded piece, or by the first three or four bytes of a short one.
    uses: HashMap<u64, SmallVec<[Use; 2]>>,
    grams: GramFilter,
    words: Option<WordFilter>,
}

impl Anchors {
    /// Anchors `purpose` at the start of `text`, which has three bytes or more.
    pub fn insert(&mut self, text: &[u8], purpose: Use) {
        let mut key = folded(text, 0);
        if text.len() < PIECE {
            self.words.get_or_insert_default().insert(text);
            key = head(key, text.len().min(4));
        } else {
            if self.grams.is_crowded(self.uses.len()) {
                self.grams = GramFilter::holding(
                    self.uses.keys().copied().filter(|key| key >> 32 != 0),
                    self.uses.len(),
                );
            }
            self.grams.insert(key);
        }
        let uses = self.uses.entry(key).or_default();
        let is_wrap = matches!(purpose, Use::Head(_) | Use::Tail(_));
        if !(is_wrap && uses.len() >= CROWD || uses.contains(&purpose)) {
            uses.push(purpose);
        }
    }

    /// Every anchor in `text` with its position, in order.
    pub fn find<'a>(&'a self, text: &[u8]) -> Vec<(usize, &'a [Use])> {
        let mut found = Vec::new();
        let mut look_up = |at: usize, key: u64| found.extend(self.uses.get(&key).map(|uses| (at, &uses[..])));
        self.grams.scan(text, |probe| {
            (probe.saturating_sub(STRIDE - 1)..=probe).for_each(|at| look_up(at, folded(text, at)))
        });
        if let Some(words) = &self.words {
            each_word(text, words, &mut |at| {
                [3, 4].into_iter().for_each(|length| look_up(at, head(folded(text, at), length)))
            });
            found.sort_by_key(|&(at, _)| at);
        }
        found
    }
}

/// A set of grams, with false positives and no false negatives.
#[derive(Debug, Default)]
struct GramFilter {
    /// A power of two of them, or none.
    bits: Vec<u64>,
}

impl GramFilter {
    /// While the set is small enough for a core's cache, false positives cost more than space.
    fn words_for(pieces: usize) -> usize {
        (pieces * 8).clamp(1 << 11, 1 << 15).max(pieces).next_power_of_two()
    }

    fn is_crowded(&self, pieces: usize) -> bool {
        self.bits.len() < Self::words_for(pieces)
    }

    fn holding(pieces: impl Iterator<Item = u64>, count: usize) -> Self {
        let mut filter = Self { bits: vec![0; Self::words_for(count)] };
        pieces.for_each(|piece| filter.insert(piece));
        filter
    }

    /// The word and the bit for the gram that `bytes` start with.
    #[inline]
    fn locate(bytes: u64, words: usize) -> (usize, u32) {
        let hash = bytes.wrapping_mul(0x9e37_79b9_7f4b << (8 * (PIECE - GRAM)));
        ((hash >> 34) as usize & (words - 1), (hash >> 58) as u32)
    }

    fn insert(&mut self, piece: u64) {
        for offset in 0..STRIDE {
            let (word, bit) = Self::locate(piece >> (8 * offset), self.bits.len());
            self.bits[word] |= 1 << bit;
        }
    }

    /// Calls `hit` with each probed position at which a gram of the set may start.
    fn scan(&self, text: &[u8], mut hit: impl FnMut(usize)) {
        const PROBES: usize = 8;
        let bits = &self.bits[..];
        if bits.is_empty() {
            return;
        }
        let holds = |text: &[u8], at: usize| {
            let (word, bit) = Self::locate(folded(text, at), bits.len());
            bits[word] >> bit & 1
        };
        let mut base = 0;
        // One branch for eight probes, on a block whose length needs no further checks.
        while let Some(block) = text[base..].first_chunk::<{ PROBES * STRIDE + PIECE }>() {
            if (0..PROBES).fold(0, |any, probe| any | holds(block, probe * STRIDE)) != 0 {
                (0..PROBES)
                    .filter(|probe| holds(block, probe * STRIDE) != 0)
                    .for_each(|probe| hit(base + probe * STRIDE));
            }
            base += PROBES * STRIDE;
        }
        (base..text.len()).step_by(STRIDE).filter(|&at| holds(text, at) != 0).for_each(hit);
    }
}
