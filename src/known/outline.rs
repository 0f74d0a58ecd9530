//! Finds a value under more levels of escaping than are undone, by its letters and digits alone.
//!
//! No escaping touches those. So they stand in order, with only signs and the codes of escapes between.

use std::ops::Range;

use super::escaped::words;
use super::{ESCAPE_DEPTH, Lesson};
use crate::syntax::escape::{Escaping, escape_end};
use crate::syntax::words::ends_word;
use crate::syntax::{ByteSet, before};

/// What `u0026`, `2522` or `quot` are made of, and the signs after which such a code stands.
const CODE: ByteSet = ByteSet::HEX.with(b"glmopqstuxU");
const MARKER: ByteSet = ByteSet::of(b"%\\&#;");
/// The most codes that stand between two words.
const CODES: usize = 128;
/// Fewer letters and digits may stand so by chance.
const SHORTEST: usize = 5;
/// So much beyond the first or the last word shows how deeply a sign there is escaped.
const EDGE: usize = 64;

/// The spelling of the lesson whose word at `offset` stands at `at`, from its first word to its last.
pub fn around(line: &[u8], at: usize, lesson: Lesson<&[u8]>, offset: usize) -> Option<Range<usize>> {
    let value = lesson.value;
    let is_at = |at: usize, word: &Range<usize>| {
        let own = Lesson { value: &value[word.clone()], ..lesson };
        // A short word may as well be the start of a code.
        let may_go_on = word.end == value.len() && word.len() > 2;
        line.get(at..at + word.len()).is_some_and(|text| own.is(text))
            && (may_go_on || ends_word(line, at + word.len()))
    };
    let own = offset..ByteSet::ALPHANUMERIC.skip(value, offset);
    let (mut spelled, mut part) = is_at(at, &own).then(|| (at..at + own.len(), own))?;

    for word in words(value, part.end) {
        let start = next_word(line, spelled.end, &value[part.end..word.start], |at| is_at(at, &word))?;
        (spelled.end, part.end) = (start + word.len(), word.end);
    }
    for word in words(&value[..offset], 0).collect::<Vec<_>>().into_iter().rev() {
        let fits = |end: usize| end >= word.len() && is_at(end - word.len(), &word);
        let end = last_word(line, spelled.start, &value[word.end..part.start], fits)?;
        (spelled.start, part.start) = (end - word.len(), word.start);
    }

    let sign = ByteSet::ALPHANUMERIC.skip_back(line, spelled.start, 16).wrapping_sub(1);
    if escape_end(line, sign).is_some_and(|end| end > spelled.start) {
        spelled.start = sign;
    }
    // Signs at the value's ends may be all that is escaped, which is less evidence.
    let length = ByteSet::ALPHANUMERIC.count(value);
    let edge = |has_sign: bool| if has_sign && length >= 8 { EDGE } else { 0 };
    let near = &line[..line.len().min(spelled.end + edge(part.end < value.len()))];
    let signed = ByteSet::WORD.skip_back(near, spelled.start, edge(part.start > 0))
        ..ByteSet::WORD.skip(near, spelled.end);
    (length >= SHORTEST && is_deep(&line[signed])).then_some(spelled)
}

/// Whether `text` has as many levels of escaping as a search undoes, or more.
fn is_deep(text: &[u8]) -> bool {
    let undo = |text: &[u8]| Escaping::ANYWHERE.iter().find_map(|escaping| escaping.decode(text));
    let first = undo(text);
    first.and_then(|first| (1..ESCAPE_DEPTH).try_fold(first, |last, _| undo(&last.text))).is_some()
}

/// The first place that `fits`, after a spelling of `signs` that starts at `from`.
fn next_word(line: &[u8], mut from: usize, signs: &[u8], fits: impl Fn(usize) -> bool) -> Option<usize> {
    for _ in 0..=CODES {
        let start =
            ByteSet::ALPHANUMERIC.find(line, from).filter(|&start| may_spell(&line[from..start], signs))?;
        let end = if MARKER.has(line[start - 1]) { CODE.skip(line, start) } else { start };
        if let Some(at) = (start..=end).find(|&at| fits(at)) {
            return Some(at);
        }
        from = Some(end).filter(|&end| end > start && ends_word(line, end))?;
    }
    None
}

/// The last end of a word that `fits`, before a spelling of `signs` that ends at `to`.
fn last_word(line: &[u8], mut to: usize, signs: &[u8], fits: impl Fn(usize) -> bool) -> Option<usize> {
    const SIGN: ByteSet =
        ByteSet::ALL.without(b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    for _ in 0..=CODES {
        let code = CODE.skip_back(line, to, to);
        let end = SIGN.skip_back(line, code, code);
        if end == code || code < to && !MARKER.has(before(line, code)) || !may_spell(&line[end..code], signs)
        {
            return None;
        }
        if fits(end) {
            return Some(end);
        }
        to = end;
    }
    None
}

/// Whether `text` has only these `signs`, and those that escapes add.
fn may_spell(text: &[u8], signs: &[u8]) -> bool {
    text.iter().all(|byte| b"%\\&#;+`'\"".contains(byte) || signs.contains(byte))
}
