//! Passwords that nothing names, and whose signs break them into runs too short to notice.

use super::randomness::{changes, is_mixed, is_readable, oddity};
use super::survey::Sweep;
use crate::rules::Shape;
use crate::syntax::escape::Escaping;
use crate::syntax::landmarks::{Landmarks, Mark};
use crate::syntax::words::past_escape;
use crate::syntax::{ByteSet, bare, byte, find, holds, lexer, skip_back};

const LONGEST: usize = 64;
/// What Terraform's `random_password` picks from.
pub const GENERATED: ByteSet = SIGNS.with(b"0123456789").through(b'a', b'z').through(b'A', b'Z');
const SIGNS: ByteSet = ByteSet::of(b"!@#$%&*()-_=+[]{}<>:?");

impl Sweep<'_, '_> {
    pub fn signed_words(&mut self, marks: &Landmarks) {
        marks.each_resuming(Mark::Sign, |at| self.signed_word(at));
    }

    /// Looks at the word around the sign at `at`, and returns its end.
    pub fn signed_word(&mut self, at: usize) -> usize {
        let text = &self.text[..self.text.len().min(at + 2 * LONGEST)];
        const PART: ByteSet = ByteSet::GRAPHIC.without(b"\"'`\\");
        let mut start = past_escape(text, PART.skip_back(text, at, 2 * LONGEST)).min(at);
        let mut end = PART.skip(text, at);
        // Tags leave no space around their text.
        if let Some(length) = find(&text[at..end], b"</") {
            (start, end) = (skip_back(text, at, at - start, |byte| byte != b'>'), at + length);
        }
        let key = lexer::KEY.skip(text, start);
        let start = if b"=:".contains(&byte(text, key)) && key < end { key + 1 } else { start };
        if end - start > LONGEST {
            // Whatever follows in the same word is as far from its start.
            return PART.skip(self.text, end);
        }
        let range = start..bare::trim(text, start..end);
        let word = &text[range.clone()];
        let is_encoded = || {
            word.contains(&b'%') && Escaping::Percent.is_well_formed(word) || crate::pseudonym::is_in(word)
        };
        if is_chosen(word) && !is_encoded() && !self.is_harmless(&range) {
            self.found(Shape::ComplexWord, range);
        } else if (is_generated(word) || is_scrambled(word)) && !is_encoded() && !has_class(word) {
            self.opaque(range);
        }
        end
    }
}

fn count(word: &[u8], wanted: fn(&u8) -> bool) -> usize {
    word.iter().filter(|byte| wanted(byte)).count()
}

/// What a person makes up to satisfy a policy. Names, paths and queries have other signs, or no
/// upper case, or no digit.
fn is_chosen(word: &[u8]) -> bool {
    word.len() >= 8
        && has_special(word)
        && word[0].is_ascii_alphanumeric()
        && const { &ByteSet::ALPHANUMERIC.with(b"!#$%&*?^~@+-_.") }.all(word)
        && ByteSet::LOWER.count(word) >= 3
        && word.iter().any(u8::is_ascii_uppercase)
        && word.iter().any(u8::is_ascii_digit)
        && count(word, |byte| b"._".contains(byte)) <= 1
        && !word.ends_with(b"?")
        && !holds(word, b"@v")
        && !holds(word, b"****")
}

fn is_generated(word: &[u8]) -> bool {
    word.len() >= 12
        && has_special(word)
        && ByteSet::UPPER.count(word) >= 2
        && changes(word) * 2 >= word.len()
        && ByteSet::LOWER.count(word) >= 2
        && count(word, u8::is_ascii_alphanumeric) * 2 > word.len()
        && count(word, |byte| b"./,".contains(byte)) <= 2
        && count(word, |byte| b"=:".contains(byte)) <= 2
        && !holds(word, b"://")
        && !is_readable(word)
}

/// What Terraform's `random_password` makes: its signs are scattered, with no word between them.
fn is_scrambled(word: &[u8]) -> bool {
    word.len() >= 14
        && GENERATED.all(word)
        && const { &SIGNS.without(b"-_=+:") }.count(&word[1..word.len() - 1]) >= 2
        && is_mixed(word)
        && ByteSet::ALPHANUMERIC.count(word) * 2 > word.len()
        && oddity(word) * 8 >= word.len().max(24) as i32
        && !has_name(word)
}

/// Whether a part between the signs of `word` is spelled as a word is.
pub fn has_name(word: &[u8]) -> bool {
    SIGNS.split(word).any(|part| part.len() >= 4 && oddity(part) == 1 - part.len() as i32)
}

/// Whether `word` is a regular expression, as a validation quotes one.
fn has_class(word: &[u8]) -> bool {
    word.contains(&b'[') && [b"a-z", b"A-Z", b"0-9", b"a-f"].iter().any(|range| holds(word, *range))
}

/// Whether a sign that names lack follows a letter or a digit.
fn has_special(word: &[u8]) -> bool {
    const { &ByteSet::of(b"!#$%&*?^~@+") }
        .positions(word, 1)
        .any(|sign| word[sign - 1].is_ascii_alphanumeric())
}
