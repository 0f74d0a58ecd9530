//! Where values start and end: log prefixes, colours, dialects, nesting and encodings.
//!
//! Nothing here knows what a secret is.

pub mod bare;
pub mod blob;
mod classes;
pub mod colour;
pub mod decoded;
pub mod diagnostic;
pub mod escape;
pub mod expression;
pub mod grams;
pub mod json;
pub mod landmarks;
pub mod lexer;
pub mod prefix;
pub mod quoted;
pub mod record;
pub mod set;
pub mod sieve;
pub mod words;

use std::ops::Range;

pub use set::ByteSet;

/// The byte at `at`, or NUL outside the text. `at` may have wrapped below zero.
#[inline]
pub fn byte(text: &[u8], at: usize) -> u8 {
    text.get(at).copied().unwrap_or(0)
}

/// The byte before `at`, or NUL at the start.
#[inline]
pub fn before(text: &[u8], at: usize) -> u8 {
    byte(text, at.wrapping_sub(1))
}

/// The end of the run of `accepted` bytes that starts at `from`.
#[inline]
pub fn skip(text: &[u8], from: usize, accepted: impl Fn(u8) -> bool) -> usize {
    let rest = text.get(from..).unwrap_or_default();
    from + rest.iter().position(|&byte| !accepted(byte)).unwrap_or(rest.len())
}

/// The start of the run of `accepted` bytes that ends at `to`, looking back at most `limit` bytes.
#[inline]
pub fn skip_back(text: &[u8], to: usize, limit: usize, accepted: impl Fn(u8) -> bool) -> usize {
    let from = to.saturating_sub(limit);
    text[from..to].iter().rposition(|&byte| !accepted(byte)).map_or(from, |last| from + last + 1)
}

#[inline]
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t'
}

/// The first position of `needle` in a text that is too short to build a searcher for.
#[inline]
pub fn find(text: &[u8], needle: &[u8]) -> Option<usize> {
    memchr::memchr_iter(needle[0], text).find(|&at| text[at..].starts_with(needle))
}

#[inline]
pub fn holds(text: &[u8], needle: &[u8]) -> bool {
    find(text, needle).is_some()
}

/// `range`, moved `by` bytes to the right.
#[inline]
pub fn shift(range: &Range<usize>, by: usize) -> Range<usize> {
    range.start + by..range.end + by
}

/// The end of the line that holds `at`. A carriage return ends a line too.
#[inline]
pub fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |end| at + end)
}

/// The start of the line after the one that ends at `end`.
#[inline]
pub fn next_line(text: &[u8], end: usize) -> usize {
    let returns = skip(text, end, |byte| byte == b'\r');
    returns + usize::from(returns == end || byte(text, returns) == b'\n')
}

/// Finds the lines around positions, without searching one line twice in a row.
#[derive(Debug, Default)]
pub struct LineFinder(Range<usize>);

impl LineFinder {
    #[inline]
    pub fn around(&mut self, text: &[u8], at: usize) -> Range<usize> {
        if !self.0.contains(&at) {
            self.0 = memchr::memrchr2(b'\n', b'\r', &text[..at]).map_or(0, |end| end + 1)..line_end(text, at);
        }
        self.0.clone()
    }
}

/// The lines of `text`, without their ends.
pub fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let line = |start: usize| (start < text.len()).then(|| start..line_end(text, start));
    std::iter::successors(line(0), move |last| line(next_line(text, last.end)))
}
