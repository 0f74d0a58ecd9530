//! The edges of words, and a quick test for which words may start a needle.

use fearless_simd::{prelude::*, u8x16, u8x64};

use super::escape::escape_end;
use super::{before, byte};

/// Whether a word can start at `at`: after a sign, or after an escape such as `\n` or `%20`
/// or, escaped twice, `%2520`.
pub fn starts_word(text: &[u8], at: usize) -> bool {
    !before(text, at).is_ascii_alphanumeric()
        || [2, 3, 4, 6].iter().any(|&length| escape_end(text, at.wrapping_sub(length)) == Some(at))
        || text.get(at.wrapping_sub(5)..).is_some_and(|rest| rest.starts_with(b"%25"))
}

/// Whether a word can end just before `at`.
pub fn ends_word(text: &[u8], at: usize) -> bool {
    !byte(text, at).is_ascii_alphanumeric()
}

/// `start`, or the end of the escape that it lies in: `\nfoo` holds the word `foo`, not `nfoo`.
pub fn past_escape(text: &[u8], start: usize) -> usize {
    let backslashes = start - super::skip_back(text, start, 16, |byte| byte == b'\\');
    if backslashes > 0 && backslashes.is_multiple_of(2) {
        return start;
    }
    escape_end(text, start.wrapping_sub(1)).unwrap_or(start)
}

/// The eight bytes at `at`, padded with NULs, with letters in lower case. Other bytes may
/// collide, so a match on this is only a hint.
#[inline]
pub fn folded(text: &[u8], at: usize) -> u64 {
    let bytes = text.get(at..at + 8).and_then(|bytes| bytes.try_into().ok()).unwrap_or_else(|| {
        let mut padded = [0; 8];
        let rest = text.get(at..).unwrap_or_default();
        padded[..rest.len()].copy_from_slice(rest);
        padded
    });
    u64::from_le_bytes(bytes) | 0x2020_2020_2020_2020
}

/// The first `length` bytes of a [`folded`] word.
#[inline]
pub fn head(folded: u64, length: usize) -> u64 {
    folded & (u64::MAX >> (64 - 8 * length))
}

/// Tells from a word's first bytes that no needle starts there. It has no false negatives.
#[derive(Debug, Clone)]
pub struct WordFilter {
    /// Three bytes choose a slot, and the fourth a bit in it.
    slots: Box<[u32; Self::SLOTS]>,
    /// Many ordinary words share four bytes with a needle, so a long one is filed by seven too,
    /// and a short one as it is in `slots`.
    second: Box<[u32; Self::SLOTS]>,
    /// For each of the first three bytes, by its low half, the groups of needles that fit it.
    /// With few needles, this rules out most words before any is looked at alone.
    groups: [[u8; 16]; 3],
}

impl Default for WordFilter {
    fn default() -> Self {
        Self {
            slots: Box::new([0; Self::SLOTS]),
            second: Box::new([0; Self::SLOTS]),
            groups: Default::default(),
        }
    }
}

impl WordFilter {
    const SLOTS: usize = 1 << 12;

    #[inline(always)]
    fn locate(word: u64) -> (usize, u32) {
        (((word as u32).wrapping_mul(0x37_79b1 << 8) >> 20) as usize, word as u32 >> 24)
    }

    #[inline(always)]
    fn locate_long(word: u64) -> (usize, u32) {
        let hash = word.wrapping_mul(0x9e_3779_b97f_4a7d << 8);
        ((hash >> 52) as usize, (hash >> 47) as u32)
    }

    /// A closer look at a [`folded`] word that [`sift`](Self::sift) has let through.
    #[inline]
    pub fn confirms(&self, word: u64) -> bool {
        let holds = |(slot, bit): (usize, u32)| self.second[slot].wrapping_shr(bit) & 1;
        holds(Self::locate(word)) | holds(Self::locate_long(word)) == 1
    }

    /// `needle` has three bytes or more.
    pub fn insert(&mut self, needle: &[u8]) {
        let (slot, bit) = Self::locate(folded(needle, 0));
        let bits = |bit| if needle.len() > 3 { 1u32.wrapping_shl(bit) } else { u32::MAX };
        self.slots[slot] |= bits(bit);
        let (slot, bit) = if needle.len() < 7 { (slot, bit) } else { Self::locate_long(folded(needle, 0)) };
        self.second[slot] |= bits(bit);
        self.groups
            .iter_mut()
            .zip(needle)
            .for_each(|(groups, byte)| groups[usize::from(byte & 15)] |= 1 << (needle[0] & 7));
    }

    /// Of the positions in `block` that have a bit in `starts`, those where a needle may start.
    #[inline(always)]
    pub fn sift<S: Simd>(&self, simd: S, block: &Block, mut starts: u64) -> u64 {
        let mut fitting = u8x64::splat(simd, 0xff);
        for (offset, groups) in self.groups.iter().enumerate() {
            let halves = u8x64::from_slice(simd, &block[offset..offset + 64]) & 15;
            fitting &= u8x64::block_splat(u8x16::from_slice(simd, groups)).swizzle_dyn_within_blocks(halves);
        }
        starts &= !fitting.simd_eq(0).to_bitmask();
        let mut kept = 0;
        while starts != 0 {
            let at = starts.trailing_zeros();
            let (slot, bit) = Self::locate(folded(block, at as usize));
            kept |= u64::from(self.slots[slot].wrapping_shr(bit) & 1) << at;
            starts &= starts - 1;
        }
        kept
    }
}

/// 64 bytes of text, and enough of what follows to read a word that starts at their end.
pub type Block = [u8; 72];
