//! A quick test for where one of many needles may stand, in the middle of a word too.

use fearless_simd::{Level, dispatch};

use super::landmarks::ones;
use super::words::folded;

/// Up to this many words stay in a core's cache.
const CACHED: usize = 1 << 15;

/// Finds needles of one length, with false positives and no false negatives. Each holds three or
/// four shorter grams, of which a probe at every third or fourth byte meets one.
#[derive(Debug, Default)]
pub struct GramSieve {
    /// A power of two of them, or none.
    words: Vec<u32>,
    stride: usize,
    /// Its low zeros shift out the bytes that follow a gram.
    multiplier: u64,
}

impl GramSieve {
    /// An empty sieve with room for so many needles of `length` bytes: six to eight.
    pub fn new(length: usize, needles: usize) -> Self {
        let words = Self::words_for(needles);
        // Too many short grams would leave none that is not in the set.
        let stride = if length == 8 && words <= CACHED { 4 } else { 3 };
        let gram = length - stride + 1;
        Self { words: vec![0; words], stride, multiplier: 0x9e37_79b9_7f4b << (8 * (8 - gram)) }
    }

    /// While the set is small, false positives cost more than space.
    fn words_for(needles: usize) -> usize {
        (needles * 16).clamp(1 << 13, CACHED).max(needles).next_power_of_two()
    }

    pub fn has_room_for(&self, needles: usize) -> bool {
        self.words.len() >= Self::words_for(needles)
    }

    /// The word for the gram that `bytes` start with, and its bit there. From the second number on
    /// comes a bit for each place that the gram has in a needle.
    #[inline(always)]
    fn locate(&self, bytes: u64) -> (usize, u32, u32) {
        let hash = bytes.wrapping_mul(self.multiplier);
        // Only a product's high bits depend on the whole gram.
        let word = hash >> (54 - self.words.len().trailing_zeros());
        (word as usize & (self.words.len() - 1), (hash >> 59) as u32, (hash >> 54) as u32)
    }

    /// `needle` is [`folded`].
    pub fn insert(&mut self, needle: u64) {
        for offset in 0..self.stride as u32 {
            let (word, bit, places) = self.locate(needle >> (8 * offset));
            self.words[word] |= 1u32.rotate_left(bit) | 1u32.rotate_left(places.wrapping_add(offset));
        }
    }

    /// Calls `visit` with each position at which a needle may start, in order.
    pub fn find(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        match self.stride {
            3 => dispatch!(Level::new(), _ => self.probe::<3>(text, visit)),
            4 => dispatch!(Level::new(), _ => self.probe::<4>(text, visit)),
            _ => {}
        }
    }

    #[inline(always)]
    fn probe<const STRIDE: usize>(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        const PROBES: usize = 8;
        /// Enough for the probes of any stride.
        const BLOCK: usize = 40;
        // This spares each probe a check.
        assert!(!self.words.is_empty());
        // The lowest bit tells.
        let may_hold = |text: &[u8], at: usize| {
            let (word, bit, _) = self.locate(folded(text, at));
            self.words[word] >> bit
        };
        let mut confirm = |probe: usize| {
            let (word, _, places) = self.locate(folded(text, probe));
            let (offsets, places) = ((0..STRIDE.min(probe + 1)).rev(), self.words[word].rotate_right(places));
            offsets.filter(|&offset| places >> offset & 1 == 1).for_each(|offset| visit(probe - offset));
        };
        let mut base = 0;
        while text.len() - base >= BLOCK {
            // No branch depends on a probe until many are made, so that their waits for memory overlap.
            let (first, mut blocks) = (base, 0);
            for index in 0..64 {
                let Some(block) = text[base..].first_chunk::<BLOCK>() else { break };
                let any = (0..PROBES).fold(0, |any, probe| any | may_hold(block, probe * STRIDE));
                (blocks, base) = (blocks | u64::from(any & 1) << index, base + PROBES * STRIDE);
            }
            for start in ones(blocks).map(|index| first + index * PROBES * STRIDE) {
                let block = &text[start..start + BLOCK];
                let hits =
                    (0..PROBES).rev().fold(0, |hits, probe| hits * 2 + (may_hold(block, probe * STRIDE) & 1));
                ones(hits.into()).for_each(|probe| confirm(start + probe * STRIDE));
            }
        }
        (base..text.len()).step_by(STRIDE).filter(|&at| may_hold(text, at) & 1 == 1).for_each(confirm);
    }
}
