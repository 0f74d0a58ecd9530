//! Quick tests for where one of many needles may stand. They have false positives, and no false
//! negatives. Unlike an automaton, each takes a new needle without being rebuilt.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::classes::{chunks, each_window, load};
use super::landmarks::ones;
use super::words::folded;

/// Finds needles of three bytes or more at the starts of words.
#[derive(Debug, Clone)]
pub struct WordSieve {
    /// Three bytes choose a slot, and the fourth a bit in it.
    slots: Box<[u32; Self::SLOTS]>,
    /// Many ordinary words share four bytes with a needle, so a long one is filed by more too,
    /// and a short one as it is in `slots`.
    second: Box<[u32; Self::SLOTS]>,
    /// For each of the first three bytes, by its low half, the groups of needles that fit it.
    /// With few needles, this rules out most words before any is looked at alone.
    groups: [[u8; 16]; 3],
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
    const LONG: [usize; 2] = [5, 7];
    /// How many chunks' words are listed before any is tested.
    const BATCH: usize = 16;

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
            .for_each(|(groups, byte)| groups[usize::from(byte & 15)] |= 1 << (needle[0] & 7));
    }

    /// Calls `visit` with the start of each word of `text` that may be a needle, in order.
    pub fn find(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        let mut starts = vec![0; chunks(text).next_multiple_of(8)];
        dispatch!(Level::new(), simd => {
            each_window(simd, text, #[inline(always)] |first, window| {
                window.words().store_slice(&mut starts[first..first + 8]);
            });
            for (chunk, bits) in starts.iter_mut().enumerate().take(chunks(text)) {
                *bits &= self.fitting(simd, text, chunk * 64);
            }
            self.sift::<2>(text, &starts[..chunks(text)], visit);
        });
    }

    /// Like [`find`](Self::find), for the words that have a bit in `starts`.
    pub fn find_among(&self, text: &[u8], starts: &[u64], visit: &mut dyn FnMut(usize)) {
        dispatch!(Level::new(), _ => self.sift::<12>(text, starts, visit));
    }

    /// A bit for each of the 64 positions from `base` on whose three bytes fit one group.
    #[inline(always)]
    fn fitting<S: Simd>(&self, simd: S, text: &[u8], base: usize) -> u64 {
        let mut fitting = u8x64::splat(simd, 0xff);
        for (offset, groups) in self.groups.iter().enumerate() {
            let table = u8x64::block_splat(u8x16::from_slice(simd, groups));
            fitting &= table.swizzle_dyn_within_blocks(load(simd, text, base + offset) & 15);
        }
        fitting.simd_ne(0).to_bitmask()
    }

    /// Lists positions, and then thins the list twice. No branch depends on the text, unless a
    /// chunk has more than `USUAL` starts.
    #[inline(always)]
    fn sift<const USUAL: usize>(&self, text: &[u8], starts: &[u64], visit: &mut dyn FnMut(usize)) {
        const SPAN: usize = WordSieve::BATCH * 64;
        let mut list = [0u16; SPAN + 64];
        for (batch, starts) in starts.chunks(Self::BATCH).enumerate() {
            let mut count = 0;
            for (chunk, &bits) in starts.iter().enumerate() {
                let (mut rest, base) = (bits, chunk as u16 * 64);
                let slots = &mut list[count % SPAN..][..64];
                for slot in &mut slots[..USUAL] {
                    *slot = base + rest.trailing_zeros() as u16;
                    rest &= rest.wrapping_sub(1);
                }
                slots[USUAL..].iter_mut().zip(ones(rest)).for_each(|(slot, bit)| *slot = base + bit as u16);
                count += bits.count_ones() as usize;
            }
            let rest = &text[batch * SPAN..];
            // With a length that is known here, no read needs a check.
            let count = match rest.first_chunk::<{ SPAN + 8 }>() {
                Some(block) => self.test(&mut list[..count], |at| folded(block, at % SPAN)),
                None => self.test(&mut list[..count], |at| folded(rest, at)),
            };
            list[..count].iter().for_each(|&at| visit(batch * SPAN + usize::from(at)));
        }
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

/// How far apart a [`GramSieve`] probes the text.
pub const STRIDE: usize = 3;

/// Finds needles of `LENGTH` bytes anywhere. Each holds [`STRIDE`] shorter grams, of which a
/// probe at every third byte meets one.
#[derive(Debug, Default)]
pub struct GramSieve<const LENGTH: usize> {
    /// A power of two of them, or none.
    words: Vec<u32>,
}

impl<const LENGTH: usize> GramSieve<LENGTH> {
    /// An empty sieve with room for so many needles.
    pub fn new(needles: usize) -> Self {
        Self { words: vec![0; Self::words_for(needles)] }
    }

    /// While the set is small enough for a core's cache, false positives cost more than space.
    fn words_for(needles: usize) -> usize {
        (needles * 8).clamp(1 << 12, 1 << 15).max(needles).next_power_of_two()
    }

    pub fn has_room_for(&self, needles: usize) -> bool {
        self.words.len() >= Self::words_for(needles)
    }

    /// The word for the gram that `bytes` start with, and its bit there. After the second number
    /// comes a bit for each place that the gram has in a needle.
    #[inline(always)]
    fn locate(bytes: u64, words: usize) -> (usize, u32, u32) {
        let hash = bytes.wrapping_mul(0x9e37_79b9_7f4b << (8 * (8 - (LENGTH - STRIDE + 1))));
        ((hash >> 32) as usize & (words - 1), (hash >> 59) as u32, (hash >> 54) as u32)
    }

    /// `needle` is [`folded`].
    pub fn insert(&mut self, needle: u64) {
        for offset in 0..STRIDE as u32 {
            let (word, bit, places) = Self::locate(needle >> (8 * offset), self.words.len());
            self.words[word] |= 1u32.rotate_left(bit) | 1u32.rotate_left(places + offset);
        }
    }

    /// Calls `visit` with each position at which a needle may start, in order.
    pub fn find(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        if !self.words.is_empty() {
            dispatch!(Level::new(), _ => self.probe(text, visit));
        }
    }

    #[inline(always)]
    fn probe(&self, text: &[u8], visit: &mut dyn FnMut(usize)) {
        const PROBES: usize = 8;
        const BLOCK: usize = PROBES * STRIDE;
        let words = &self.words[..];
        assert!(!words.is_empty());
        // The lowest bit tells.
        let may_hold = |text: &[u8], at: usize| {
            let (word, bit, _) = Self::locate(folded(text, at), words.len());
            words[word] >> bit
        };
        let mut confirm = |probe: usize| {
            let (word, _, places) = Self::locate(folded(text, probe), words.len());
            let offsets = (0..STRIDE.min(probe + 1)).rev();
            offsets
                .filter(|&offset| words[word].rotate_right(places) >> offset & 1 == 1)
                .for_each(|offset| visit(probe - offset));
        };
        let mut base = 0;
        while text.len() - base >= BLOCK + 8 {
            // No branch depends on a probe until many are made, so that their waits for memory overlap.
            let (first, mut blocks) = (base, 0);
            for index in 0..64 {
                let Some(block) = text[base..].first_chunk::<{ BLOCK + 8 }>() else { break };
                let any = (0..PROBES).fold(0, |any, probe| any | may_hold(block, probe * STRIDE));
                (blocks, base) = (blocks | u64::from(any & 1) << index, base + BLOCK);
            }
            for start in ones(blocks).map(|index| first + index * BLOCK) {
                let block = &text[start..start + BLOCK + 8];
                let hits =
                    (0..PROBES).rev().fold(0, |hits, probe| hits * 2 + (may_hold(block, probe * STRIDE) & 1));
                ones(hits.into()).for_each(|probe| confirm(start + probe * STRIDE));
            }
        }
        (base..text.len()).step_by(STRIDE).filter(|&at| may_hold(text, at) & 1 == 1).for_each(confirm);
    }
}
