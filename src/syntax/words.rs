//! The edges of words, and a quick test for which words may start a needle.

use super::escape::escape_end;
use super::{before, byte};

/// Whether a word can start at `at`: after a sign, or after an escape such as `\n` or `%20`.
pub fn starts_word(text: &[u8], at: usize) -> bool {
    !before(text, at).is_ascii_alphanumeric()
        || [2, 3, 4, 6].iter().any(|&length| escape_end(text, at.wrapping_sub(length)) == Some(at))
}

/// Whether a word can end just before `at`.
pub fn ends_word(text: &[u8], at: usize) -> bool {
    !byte(text, at).is_ascii_alphanumeric()
}

/// `start`, or the end of the escape that it lies in: `\nfoo` holds the word `foo`, not `nfoo`.
pub fn past_escape(text: &[u8], start: usize) -> usize {
    let backslashes = start - super::skip_back(text, start, 16, |byte| byte == b'\\');
    if backslashes > 0 && backslashes % 2 == 0 {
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

/// Tells from a word's first four bytes that no needle starts there. It has no false negatives.
#[derive(Debug, Clone)]
pub struct WordFilter(Box<[u32; Self::SLOTS]>);

impl Default for WordFilter {
    fn default() -> Self {
        Self(Box::new([0; Self::SLOTS]))
    }
}

impl WordFilter {
    const SLOTS: usize = 1 << 12;

    /// The first three bytes choose a slot, and the fourth a bit in it.
    #[inline]
    fn locate(word: u64) -> (usize, u32) {
        let word = word as u32;
        (((word << 8).wrapping_mul(0x9e37_79b1) >> 20) as usize, word >> 24 & 31)
    }

    /// `needle` has three bytes or more.
    pub fn insert(&mut self, needle: &[u8]) {
        let (slot, bit) = Self::locate(folded(needle, 0));
        self.0[slot] |= if needle.len() > 3 { 1 << bit } else { u32::MAX };
    }

    /// Of the positions `base + i` for each bit `i` of `starts`, those where a needle may start.
    #[inline]
    pub fn sift(&self, text: &[u8], base: usize, mut starts: u64) -> u64 {
        let mut kept = 0;
        while starts != 0 {
            let i = starts.trailing_zeros();
            let (slot, bit) = Self::locate(folded(text, base + i as usize));
            kept |= u64::from(self.0[slot] >> bit & 1) << i;
            starts &= starts - 1;
        }
        kept
    }
}
