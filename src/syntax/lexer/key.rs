//! Where keys and flags start and end.

use std::ops::Range;

use crate::syntax::landmarks::Landmarks;
use crate::syntax::{ByteSet, before, byte, is_blank, skip_back};

/// The longest key. A longer word before a separator is known by its end.
pub(super) const KEY_LIMIT: usize = 128;

pub const KEY: ByteSet = ByteSet::ALPHANUMERIC.with(b"_-.");

#[inline]
pub fn is_key_byte(byte: u8) -> bool {
    KEY.has(byte)
}

/// The key that ends before the separator at `separator`, with any quotes around it left out.
/// A short last word takes the words before it along: `API key`, `Unseal Key 1`.
#[inline(always)]
pub fn key_before(text: &[u8], separator: usize) -> Range<usize> {
    key_among(text, separator, |end| KEY.skip_back(text, end, KEY_LIMIT))
}

/// Like [`key_before`], and faster, for a text that has been marked.
#[inline(always)]
pub fn marked_key_before(text: &[u8], marks: &Landmarks, separator: usize) -> Range<usize> {
    key_among(text, separator, |end| marks.key_start(end, KEY_LIMIT))
}

#[inline(always)]
fn key_among(text: &[u8], separator: usize, start_of: impl Fn(usize) -> usize) -> Range<usize> {
    let mut end = separator - usize::from(before(text, separator) == b'"');
    if !is_key_byte(before(text, end)) {
        end = skip_back(text, separator, 80, |byte| is_blank(byte) || byte == b'!');
        end = skip_back(text, end, 8, |byte| matches!(byte, b'"' | b'\'' | b'\\' | b']'));
    }
    let mut start = start_of(end);
    while (1..=5).contains(&(end - start)) & (before(text, start) == b' ') {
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

/// Whether the word that `text` starts with is a flag, and not a password that starts with a dash.
pub fn starts_with_flag(text: &[u8]) -> bool {
    const NAME: ByteSet = ByteSet::WORD.without(b"=:,;\"'\\)]");
    let name = &text[..NAME.skip(&text[..text.len().min(KEY_LIMIT)], 0)];
    let is_mixed = || ByteSet::DIGIT.any(name) && ByteSet::LOWER.any(name) && ByteSet::UPPER.any(name);
    name.starts_with(b"-") && (name.len() < 8 || const { &KEY.with(b"/") }.all(name)) && !is_mixed()
}

/// The flag that starts at `at`, with its dashes.
pub fn flag_at(text: &[u8], at: usize) -> Option<Range<usize>> {
    let name = at + 1 + usize::from(byte(text, at + 1) == b'-');
    byte(text, name)
        .is_ascii_alphabetic()
        .then(|| at..KEY.skip(&text[..text.len().min(at + KEY_LIMIT)], name))
}
