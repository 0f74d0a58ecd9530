//! Which lines are rows of a diagnostic that Terraform has wrapped.
//!
//! With colours, a margin marks each row. Without, there is only the title above them, what they
//! say, and their width.

use super::prefix::{Margin, Prefix};
use super::{ByteSet, holds, skip};

/// The room for text without a terminal, with a margin and without.
const USUAL: [usize; 2] = [75, 78];
/// The room in a narrow terminal, and in a wide one.
const NARROW: usize = 56;
const WIDE: usize = 256;
/// How many lines of source and of gaps may stand between a title and its rows.
const TITLE_REACH: u8 = 24;

/// Whether `key` starts a diagnostic, if it starts a line.
pub fn is_severity(key: &[u8]) -> bool {
    matches!(key, b"Error" | b"Warning")
}

/// For how many lines after `line` rows may start, given the number for the line before it.
#[inline]
pub fn rows_ahead(before: u8, line: &[u8], prefix: Prefix) -> u8 {
    let key = || &line[..skip(&line[..line.len().min(8)], 0, |byte| byte != b':')];
    let is_title = !prefix.is_record && prefix.margin == Margin::None && is_severity(key());
    if is_title { TITLE_REACH } else { before.saturating_sub(1) }
}

/// Whether some terminal has room for `line`. A word that is too long gets a row to itself.
pub fn fits(line: &[u8]) -> bool {
    line.len() <= WIDE || !line.contains(&b' ')
}

/// Whether `line` is prose below a title, or breaks off as only a wrapped line does: in what tells
/// a value's change, or after a flag.
pub fn is_sure_row(line: &[u8], prefix: Prefix, rows_ahead: u8) -> bool {
    let ends_in_flag = || line[ByteSet::WORD.skip_back(line, line.len(), 64)..].starts_with(b"-");
    rows_ahead > 0 && !prefix.is_record && !prefix.is_numbered && has_words(line)
        || line.len() <= USUAL[1] && ends_in_flag()
        || holds(line, b": was")
}

/// Whether `line` is prose of the usual width.
pub fn may_be_row(line: &[u8], prefix: Prefix) -> bool {
    !prefix.is_record && line.len() <= USUAL[1] && has_words(line) && !holds(line, b"  ")
}

/// Whether the first word of `row` had no room in the row before it, which has the length `last`.
/// Lines that may be no diagnostic at all are not granted a narrow terminal.
pub fn is_wrapped(last: usize, row: &[u8], is_guess: bool) -> bool {
    last + 1 + skip(row, 0, |byte| byte != b' ') > if is_guess { USUAL[0] } else { NARROW }
}

fn has_words(line: &[u8]) -> bool {
    const { &ByteSet::of(b" ") }.count(line) >= 3
}
