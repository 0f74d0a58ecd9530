//! A quick test for which words may be one of many needles.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::classes::load;
use super::landmarks::{BATCH, LIST, list_ones};
use super::words::folded;
use super::{ByteSet, before};

/// How many bytes are sifted at once.
const SPAN: usize = BATCH * 64;

/// Finds needles of three bytes or more, with false positives and no false negatives. Unlike an
/// automaton, it takes a new needle without being rebuilt.
#[derive(Debug, Clone)]
pub struct WordSieve {
    /// Three bytes choose a slot, and the fourth a bit in it.
    slots: Box<[u32; Self::SLOTS]>,
    /// Many ordinary words share four bytes with a needle, so a long one is filed by more too,
    /// and a short one as it is in `slots`.
    second: Box<[u32; Self::SLOTS]>,
    /// For each of the first three bytes, by its low five bits, the groups of needles that fit it.
    /// With few needles, this rules out most words before any is looked at alone.
    groups: [[u8; 32]; 3],
}

impl Default for WordSieve {
    fn default() -> Self {
        Self {
            slots: Box::new([0; Self::SLOTS]),
            second: Box::new([0; Self::SLOTS]),
            groups: Default::default(),
        }
    }
}

impl WordSieve {
    const SLOTS: usize = 1 << 12;
    const LONG: [usize; 2] = [5, 8];

    #[inline(always)]
    fn locate(word: u64) -> (usize, u32) {
        (((word as u32).wrapping_mul(0x37_79b1 << 8) >> 20) as usize, word as u32 >> 24)
    }

    /// By the first `length` bytes.
    #[inline(always)]
    fn locate_long(word: u64, length: usize) -> (usize, u32) {
        let hash = word.wrapping_mul(0x9e_3779_b97f_4a7d << (64 - 8 * length));
        ((hash >> 52) as usize, (hash >> 47) as u32)
    }

    pub fn insert(&mut self, needle: &[u8]) {
        let word = folded(needle, 0);
        let (slot, bit) = Self::locate(word);
        let bits = |bit| if needle.len() > 3 { 1u32.wrapping_shl(bit) } else { u32::MAX };
        self.slots[slot] |= bits(bit);
        let length = Self::LONG.into_iter().rfind(|&length| length <= needle.len());
        let (slot, bit) = length.map_or((slot, bit), |length| Self::locate_long(word, length));
        self.second[slot] |= bits(bit);
        self.groups
            .iter_mut()
            .zip(needle)
            .for_each(|(groups, byte)| groups[usize::from(byte & 31)] |= 1 << (needle[0] & 7));
    }

    /// Calls `visit` with each place in `text` where a needle may start a word, however deeply that is
    /// escaped. In order.
    pub fn find(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        let mut list = [0; LIST];
        dispatch!(Level::new(), simd => {
            for first in (0..text.len()).step_by(SPAN) {
                let mut starts = [0; BATCH];
                for (base, bits) in (first..text.len()).step_by(64).zip(&mut starts) {
                    *bits = self.fitting(simd, text, base);
                }
                if starts != [0; BATCH] {
                    for (base, bits) in (first..text.len()).step_by(64).zip(&mut starts) {
                        *bits &= hidden_words(simd, text, base);
                    }
                    self.sift::<3>(text, first, &starts[..BATCH.min((text.len() - first).div_ceil(64))], &mut list, visit);
                }
            }
        });
    }

    /// Like [`find`](Self::find), for the words that have a bit in `starts`.
    pub fn find_among(&self, text: &[u8], starts: &[u64], visit: &mut dyn FnMut(usize)) {
        let mut list = [0; LIST];
        dispatch!(Level::new(), _ => for (first, starts) in (0..).step_by(SPAN).zip(starts.chunks(BATCH)) {
            self.sift::<12>(text, first, starts, &mut list, visit);
        });
    }

    /// A bit for each of the 64 positions from `base` on whose three bytes fit one group.
    #[inline(always)]
    fn fitting<S: Simd>(&self, simd: S, text: &[u8], base: usize) -> u64 {
        let mut fitting = u8x64::splat(simd, 0xff);
        for (offset, groups) in self.groups.iter().enumerate() {
            let bytes = load(simd, text, base + offset);
            let low = u8x64::block_splat(u8x16::from_slice(simd, &groups[..16]));
            let high = u8x64::block_splat(u8x16::from_slice(simd, &groups[16..]));
            let (low, high) =
                (low.swizzle_dyn_within_blocks(bytes & 15), high.swizzle_dyn_within_blocks(bytes & 15));
            fitting &= (bytes & 16).simd_eq(0).select(low, high);
        }
        fitting.simd_ne(0).to_bitmask()
    }

    /// Lists positions, and then thins the list twice. No branch depends on the text, unless a
    /// chunk has more than `USUAL` starts.
    #[inline(always)]
    fn sift<const USUAL: usize>(
        &self,
        text: &[u8],
        first: usize,
        starts: &[u64],
        list: &mut [u16; LIST],
        visit: &mut dyn FnMut(usize),
    ) {
        let (count, rest) = (list_ones::<USUAL>(starts, list), &text[first..]);
        // With a length that is known here, no read needs a check.
        let count = match rest.first_chunk::<{ SPAN + 8 }>() {
            Some(block) => self.test(&mut list[..count], |at| folded(block, at % SPAN)),
            None => self.test(&mut list[..count], |at| folded(rest, at)),
        };
        list[..count].iter().for_each(|&at| visit(first + usize::from(at)));
    }

    #[inline(always)]
    fn test(&self, list: &mut [u16], word: impl Fn(usize) -> u64) -> usize {
        let holds = |slots: &[u32; Self::SLOTS], (slot, bit): (usize, u32)| slots[slot].wrapping_shr(bit);
        let count = thin(list, |at| holds(&self.slots, Self::locate(word(at))) & 1);
        thin(&mut list[..count], |at| {
            let word = word(at);
            let [one, other] = Self::LONG.map(|length| holds(&self.second, Self::locate_long(word, length)));
            (holds(&self.second, Self::locate(word)) | one | other) & 1
        })
    }
}

/// A bit for each of the 64 positions from `base` on where a word may start once escapes in escapes
/// are undone, as after `%255Cu0026`.
#[inline(always)]
fn hidden_words<S: Simd>(simd: S, text: &[u8], base: usize) -> u64 {
    const SIGNS: ByteSet = ByteSet::of(b"%\\");
    let (behind, here) = (load(simd, text, base.wrapping_sub(64)), load(simd, text, base));
    let mut escaped = u128::from(SIGNS.compare(here)) << 64 | u128::from(SIGNS.compare(behind));
    if escaped != 0 {
        // What stands on the line above must not count, since the input may have been cut there.
        let mut same_line =
            u128::from(ByteSet::LINE.compare(here)) << 64 | u128::from(ByteSet::LINE.compare(behind));
        for by in [1, 2, 4, 8] {
            escaped |= escaped << by & same_line;
            same_line &= same_line << by;
        }
    }
    let alphanumeric = ByteSet::ALPHANUMERIC.compare(here);
    let inner = alphanumeric << 1 | u64::from(ByteSet::ALPHANUMERIC.has(before(text, base)));
    alphanumeric & (!inner | (escaped >> 64) as u64)
}

/// Moves the positions for which `keeps` is 1 to the front, and counts them.
#[inline(always)]
fn thin(list: &mut [u16], keeps: impl Fn(usize) -> u32) -> usize {
    let mut kept = 0;
    for index in 0..list.len() {
        let at = list[index];
        list[kept.min(index)] = at;
        kept += keeps(at.into()) as usize;
    }
    kept
}
