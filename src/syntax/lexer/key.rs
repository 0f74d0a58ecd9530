//! Where keys and flags start and end.

use std::ops::Range;

use crate::syntax::{before, byte, is_blank, skip, skip_back};

/// The longest key. A longer word before a separator is known by its end.
pub(super) const KEY_LIMIT: usize = 128;

#[inline]
pub fn is_key_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = table(b"_-.", true);
    TABLE[usize::from(byte)]
}

pub(super) const fn table(signs: &[u8], alphanumeric: bool) -> [bool; 256] {
    let mut table = [false; 256];
    let mut i = 0;
    while i < 256 {
        table[i] = alphanumeric && (i as u8).is_ascii_alphanumeric();
        i += 1;
    }
    i = 0;
    while i < signs.len() {
        table[signs[i] as usize] = true;
        i += 1;
    }
    table
}

/// The key that ends before the separator at `separator`, with any quotes around it left out.
/// A short last word takes the words before it along: `API key`, `Unseal Key 1`.
#[inline]
pub fn key_before(text: &[u8], separator: usize) -> Range<usize> {
    let mut end = separator;
    if !is_key_byte(before(text, end)) {
        end = skip_back(text, end, 80, is_blank);
        end = skip_back(text, end, 8, |byte| matches!(byte, b'"' | b'\'' | b'\\' | b']'));
    }
    let mut start = key_start(text, end);
    while (1..=5).contains(&(end - start)) && before(text, start) == b' ' {
        let word = skip_back(text, start - 1, 16, |byte| byte.is_ascii_alphabetic());
        if word == start - 1
            || !matches!(before(text, word), 0 | b' ' | b'\t' | b'\n' | b'\r' | b';' | b'"' | b'\'')
        {
            break;
        }
        start = word;
    }
    start..end
}

/// The start of the key bytes before `end`.
#[inline]
fn key_start(text: &[u8], end: usize) -> usize {
    // Without a branch for each byte, this loop compiles to a few vector instructions.
    let is_other = |byte: u8| {
        ((byte | 0x20).wrapping_sub(b'a') >= 26)
            & (byte.wrapping_sub(b'0') >= 10)
            & (byte != b'_')
            & (byte.wrapping_sub(b'-') >= 2)
    };
    let mut start = end;
    while let Some(block) = text[..start].last_chunk::<16>().filter(|_| end - start < KEY_LIMIT) {
        let length = u128::from_le_bytes(block.map(|byte| u8::from(is_other(byte)).wrapping_neg()))
            .leading_zeros() as usize
            / 8;
        start -= length;
        if length < 16 {
            return start;
        }
    }
    skip_back(text, start, KEY_LIMIT - (end - start), is_key_byte)
}

/// The flag that starts at `at`, with its dashes.
pub fn flag_at(text: &[u8], at: usize) -> Option<Range<usize>> {
    let name = at + 1 + usize::from(byte(text, at + 1) == b'-');
    byte(text, name)
        .is_ascii_alphabetic()
        .then(|| at..skip(&text[..text.len().min(at + KEY_LIMIT)], name, is_key_byte))
}
