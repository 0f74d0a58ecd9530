//! A quick test for where one of many needles may stand, in the middle of a word too.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u32x16};
use prefetch_index::prefetch_index;

use super::landmarks::ones;

/// Up to this many words stay in a core's cache.
const CACHED: usize = 1 << 15;
/// How many grams are hashed at once, and how many such rows are looked up in one go.
const LANES: usize = 16;
const ROWS: usize = 16;
/// A row of probes reads no more than this.
const ROW_BYTES: usize = 80;

/// Finds needles of one length in any letter case, with false positives and no false negatives.
///
/// Each needle holds three or four shorter grams, of which a probe at every third or fourth byte
/// meets one. A gram sets four bits of one word, turned by its place in the needle.
#[derive(Debug, Default)]
pub struct GramSieve {
    /// A power of two of them, or none.
    words: Vec<u32>,
    stride: usize,
    /// A gram is known by its first four bytes, and by its last four, which start here.
    tail: usize,
}

impl GramSieve {
    /// An empty sieve with room for so many needles of `length` bytes: six to eight.
    pub fn new(length: usize, needles: usize) -> Self {
        let words = Self::words_for(needles);
        // Too many short grams would leave none that is not in the set.
        let stride = if length == 8 && words <= CACHED { 4 } else { 3 };
        Self { words: vec![0; words], stride, tail: length - stride - 3 }
    }

    /// While the set is small, false positives cost more than space.
    fn words_for(needles: usize) -> usize {
        (needles * 8).clamp(1 << 10, CACHED).max(needles * 3 / 2).next_power_of_two()
    }

    pub fn has_room_for(&self, needles: usize) -> bool {
        self.words.len() >= Self::words_for(needles)
    }

    /// For each gram, given its two ends, its word and the numbers of its bits.
    #[inline(always)]
    fn locate<S: Simd>(&self, head: u32x16<S>, tail: u32x16<S>) -> (u32x16<S>, [u32x16<S>; 4]) {
        let (head, tail) = (head | 0x2020_2020, tail | 0x2020_2020);
        // Only a product's high bits depend on all of its factor.
        let word = (head * 0x9e37_79b1 + tail * 0x85eb_ca6b) >> (32 - self.words.len().trailing_zeros());
        let bits = (head * 0xc2b2_ae35 + (tail >> 8)) * 0x27d4_eb2f;
        (word, [bits >> 27, bits >> 22 & 31, bits >> 17 & 31, bits >> 12 & 31])
    }

    /// Lets the waits for memory overlap.
    #[inline(always)]
    fn prefetch(&self, words: &[u32]) {
        if self.words.len() > CACHED {
            words.iter().for_each(|&word| prefetch_index(&self.words, word as usize));
        }
    }

    /// Adds `needles`, each with its first byte lowest.
    pub fn extend(&mut self, needles: &[u64]) {
        dispatch!(Level::new(), simd => {
            for needles in needles.chunks(ROWS * LANES) {
                for offset in 0..self.stride {
                    self.add_grams(simd, needles, offset);
                }
            }
        });
    }

    #[inline(always)]
    fn add_grams<S: Simd>(&mut self, simd: S, needles: &[u64], offset: usize) {
        let (mut words, mut masks) = ([[0; LANES]; ROWS], [[0; LANES]; ROWS]);
        for (row, needles) in needles.chunks(LANES).enumerate() {
            let mut ends = [[0; LANES]; 2];
            for (lane, needle) in needles.iter().map(|needle| needle >> (8 * offset)).enumerate() {
                (ends[0][lane], ends[1][lane]) = (needle as u32, (needle >> (8 * self.tail)) as u32);
            }
            let (word, bits) = self.locate(ends[0].simd_into(simd), ends[1].simd_into(simd));
            let mut mask = u32x16::splat(simd, 0);
            for bit in bits {
                mask |= u32x16::splat(simd, 1) << ((bit + offset as u32) & 31);
            }
            (words[row], masks[row]) = (word.into(), mask.into());
        }
        let words = &words.as_flattened()[..needles.len()];
        self.prefetch(words);
        for (&word, mask) in words.iter().zip(masks.as_flattened()) {
            self.words[word as usize] |= mask;
        }
    }

    /// Calls `visit` with each position at which a needle may start, in order.
    pub fn find(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        match self.stride {
            3 => dispatch!(Level::new(), simd => self.probe::<_, 3>(simd, text, visit)),
            4 => dispatch!(Level::new(), simd => self.probe::<_, 4>(simd, text, visit)),
            _ => {}
        }
    }

    #[inline(always)]
    fn probe<S: Simd, const STRIDE: usize>(&self, simd: S, text: &[u8], visit: &mut dyn FnMut(usize)) {
        let (mut words, mut bits) = ([[0; LANES]; ROWS], [[u32x16::splat(simd, 0); 4]; ROWS]);
        for first in (0..text.len()).step_by(ROWS * LANES * STRIDE) {
            let rows = ROWS.min((text.len() - first).div_ceil(LANES * STRIDE));
            for row in 0..rows {
                let (rest, mut spare) = (&text[first + row * LANES * STRIDE..], None);
                let block = rest.first_chunk().unwrap_or_else(|| padded(spare.insert([0; ROW_BYTES]), rest));
                let (head, tail) = (&block[..64], &block[self.tail & 3..][..64]);
                let (word, own) =
                    self.locate(spread::<S, STRIDE>(simd, head), spread::<S, STRIDE>(simd, tail));
                (words[row], bits[row]) = (word.into(), own);
            }
            self.prefetch(words[..rows].as_flattened());
            // This spares each read of a word a check.
            let Some(last) = self.words.len().checked_sub(1) else { return };
            let all = &self.words[..last + 1];
            for row in &mut words[..rows] {
                row.iter_mut().for_each(|word| *word = all[*word as usize & last]);
            }
            for row in 0..rows {
                let word: u32x16<S> = words[row].simd_into(simd);
                let mut places = u32x16::splat(simd, (1 << STRIDE) - 1);
                for bit in bits[row] {
                    places &= word >> bit | word << ((u32x16::splat(simd, 32) - bit) & 31);
                }
                for lane in ones(places.simd_ne(0).to_bitmask()) {
                    let probe = first + (row * LANES + lane) * STRIDE;
                    let mut offsets = places[lane];
                    while let Some(offset) = offsets.highest_one() {
                        if let Some(at) = probe.checked_sub(offset as usize).filter(|&at| at < text.len()) {
                            visit(at);
                        }
                        offsets ^= 1 << offset;
                    }
                }
            }
        }
    }
}

fn padded<'a>(block: &'a mut [u8; ROW_BYTES], text: &[u8]) -> &'a [u8; ROW_BYTES] {
    block[..text.len()].copy_from_slice(text);
    block
}

/// The four bytes from every third or fourth one of 64.
#[inline(always)]
fn spread<S: Simd, const STRIDE: usize>(simd: S, bytes: &[u8]) -> u32x16<S> {
    if STRIDE == 4 {
        return u8x64::from_slice(simd, bytes).bitcast();
    }
    let picks = u8x16::simd_from(simd, [0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12]);
    let low = u8x16::from_slice(simd, &bytes[..16]).combine(u8x16::from_slice(simd, &bytes[12..28]));
    let high = u8x16::from_slice(simd, &bytes[24..40]).combine(u8x16::from_slice(simd, &bytes[36..52]));
    low.combine(high).swizzle_dyn_within_blocks(u8x64::block_splat(picks)).bitcast()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::words::folded;

    proptest::proptest! {
        #[test]
        fn misses_no_needle(text in "[ -~]{8,1200}", length in 6..=8usize, is_large: bool, step in 1..50usize) {
            let starts: Vec<usize> = (0..=text.len() - length).rev().step_by(step).collect();
            let mut sieve = GramSieve::new(length, if is_large { 2 * CACHED } else { starts.len() });
            sieve.extend(&starts.iter().map(|&at| folded(text.as_bytes(), at)).collect::<Vec<_>>());
            let mut found = Vec::new();
            sieve.find(text.to_uppercase().as_bytes(), &mut |at| found.push(at));
            assert!(found.is_sorted() && starts.iter().all(|at| found.contains(at)));
        }
    }
}
