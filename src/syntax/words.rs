//! The edges of words, and their first bytes as a number.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::RandomState;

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
    let rest = text.get(at..).unwrap_or_default();
    let padded = || match (rest.first_chunk(), rest.last_chunk()) {
        (Some(&low), Some(&high)) => {
            u64::from(u32::from_le_bytes(low)) | u64::from(u32::from_le_bytes(high)) << (8 * (rest.len() - 4))
        }
        _ => rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    rest.first_chunk().map_or_else(padded, |bytes| u64::from_le_bytes(*bytes)) | 0x2020_2020_2020_2020
}

/// A hash in which letter case does not count.
#[inline]
pub fn caseless_hash(state: &RandomState, text: &[u8]) -> u64 {
    let (mut hasher, last) = (state.build_hasher(), text.len().saturating_sub(8));
    (0..last).step_by(8).for_each(|at| hasher.write_u64(folded(text, at)));
    hasher.write_u64(folded(text, last));
    hasher.finish()
}

/// The first `length` bytes of a [`folded`] word.
#[inline]
pub fn head(folded: u64, length: usize) -> u64 {
    folded & (u64::MAX >> (64 - 8 * length))
}
