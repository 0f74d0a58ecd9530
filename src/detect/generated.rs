//! Generated passwords without quotes, whose brackets read as structure or end the value too soon.

use std::ops::Range;

use super::fields::Line;
use super::frames::{Cast, Casts};
use super::passwords::{GENERATED, has_name};
use super::randomness::{is_mixed, oddity};
use super::scanner::Scanner;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{bare, byte};

const LONGEST: usize = 128;

impl<'a> Scanner<'a> {
    /// Like [`generated`](Self::generated), for the word at `start` that the lexer took to open something.
    #[inline]
    pub(super) fn generated_after(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: &Range<usize>,
        start: usize,
    ) -> Option<usize> {
        // Most structure has a quote or a line end right inside it.
        if !GENERATED.all(line.text.get(start..start + 8)?) {
            return None;
        }
        let casts = &mut Casts::new();
        self.cast(line, key, casts);
        self.generated(line, casts, start, 0)
    }

    /// Takes the word at `start` for a secret's value, if it looks generated and ends after `taken`.
    /// Returns its end.
    pub(super) fn generated(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        casts: &[Cast],
        start: usize,
        taken: usize,
    ) -> Option<usize> {
        let (mut takers, text) = (self.detector.secret_takers(casts).peekable(), line.text);
        takers.peek()?;
        let end = GENERATED.skip(&text[..text.len().min(start + LONGEST)], start);
        let range = start..bare::trim(text, start..end);
        let word = &text[range.clone()];
        let is_generated = range.end > taken
            && b"\0 \t,;".contains(&byte(text, end))
            && word.len() >= 8
            && is_mixed(word)
            && oddity(word) >= 1
            && !has_name(word);
        let value = Value { range, style: Style::Decoded };
        (is_generated && self.offer(line, &takers.collect::<Vec<_>>(), &value)).then(|| value.end())
    }
}
