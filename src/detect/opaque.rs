//! Long runs of letters and digits: encoded text, random strings, or just long names.

use std::ops::Range;

use super::randomness::{is_mixed, is_readable, looks_random};
use super::survey::{Encoded, Sweep};
use crate::known::SHORTEST_DECODED;
use crate::rules::{Class, Role, Shape};
use crate::syntax::blob::{self, Content};
use crate::syntax::landmarks::{LONG_RUN, Landmarks, Mark};
use crate::syntax::words::past_escape;
use crate::syntax::{ByteSet, before, byte, lexer, skip, skip_back};

/// A line of base64 this long may go on on the next line.
pub const FULL_ROW: usize = 60;
const LONGEST_ID: usize = 128;

impl Sweep<'_, '_> {
    pub fn long_runs(&mut self, marks: &Landmarks) {
        marks.each(Mark::Run, |start| {
            // Random and encoded text changes case, or between letter and digit, all the time.
            if let Some(run) = marks.broken_run(start).filter(|run| !is_uuid(&self.text[run.clone()])) {
                self.long_run(past_escape(self.text, start).min(run.end)..run.end);
            }
        });
    }

    fn long_run(&mut self, run: Range<usize>) {
        let text = self.text;
        let token = &text[run.clone()];
        if crate::pseudonym::is_in(token) {
            return;
        }
        let padding = skip(&text[..text.len().min(run.end + 2)], run.end, |byte| byte == b'=');
        let padded = run.start
            ..if byte(text, padding).is_ascii_alphanumeric()
                || byte(text, padding) == b'"' && token.len().is_multiple_of(4)
            {
                run.end
            } else {
                padding
            };
        if self.encoded(padded.clone()) {
            return;
        }
        let is_one_name = token.len() <= LONGEST_ID && !const { &ByteSet::of(b"/") }.any(token);
        if is_one_name && self.is_harmless(&padded) {
            return;
        }
        // Padding or `+` says that the signs in it are base64's own, and not those of a path or a name.
        let is_base64 =
            (padded.end > run.end && padded.len() % 4 == 0) || const { &ByteSet::of(b"+") }.any(token);
        let core = if is_base64 { 0..token.len() } else { without_words(token) };
        let whole =
            run.start + core.start..if core.end == token.len() { padded.end } else { run.start + core.end };
        let is_id = |longest: &[u8]| longest.len() >= 20 && !is_mixed(longest);
        let is_prefixed_id = !(is_base64 && token.len() > LONGEST_ID)
            && pieces(token).max_by_key(|piece| piece.len()).is_some_and(is_id);
        if !is_prefixed_id && is_mixed(&token[core.clone()]) && looks_random(&token[core]) {
            return if is_one_name && whole == padded {
                self.found_opaque(whole)
            } else {
                self.opaque(whole)
            };
        }
        // Base64 of binary data may read as words. A learned value in it must be found all the same.
        if is_mixed(token)
            && let Some(text) =
                blob::base64(token).filter(|bytes| blob::has_legible_run(bytes, SHORTEST_DECODED))
        {
            self.survey.encoded.push(Encoded { range: padded, text, is_harmless: true });
        }
        let mut start = run.start;
        for piece in pieces(token) {
            if piece.len() >= LONG_RUN
                && (piece.len() == token.len() || !self.encoded(start..start + piece.len()))
                && (looks_random(piece) || is_sparse_binary(piece))
            {
                self.opaque(start..start + piece.len());
            }
            start += piece.len() + 1;
        }
    }

    /// Hands `range` to the scanner if it decodes to text.
    fn encoded(&mut self, range: Range<usize>) -> bool {
        let Some(content) = blob::run(&self.text[range.clone()]) else { return false };
        if range.len() >= FULL_ROW && matches!(byte(self.text, range.end), b'\r' | b'\n') {
            self.survey.notable.push(range.start);
        }
        self.content(range, content);
        true
    }

    fn content(&mut self, range: Range<usize>, content: Content) {
        match content {
            Content::Text(text) => {
                let is_harmless = self.is_harmless(&range);
                self.survey.opaque.push(range.start);
                self.survey.encoded.push(Encoded { range, text, is_harmless });
            }
            // It may look like a checksum or like words, but is neither.
            Content::Binary(bytes) if blob::holds_text(&bytes) => self.found_opaque(range),
            Content::Binary(_) => self.opaque(range),
            Content::Unexamined => self.found(Shape::Unexamined, range),
        }
    }

    pub fn byte_lists(&mut self, marks: &Landmarks) {
        let text = self.text;
        marks.each_resuming(Mark::ByteList, |at| {
            let Some((range, bytes)) = blob::byte_list(text, blob::list_start(text, at)) else { return at };
            // It may be a row of a dump, which the scanner joins with its neighbours.
            self.survey.notable.push(at);
            let is_hex = text[range.clone()].iter().any(u8::is_ascii_alphabetic);
            match Content::of(bytes) {
                Content::Binary(bytes) if !is_hex || bytes.len() < LONG_RUN => {}
                content => self.content(range.clone(), content),
            }
            range.end
        });
    }

    pub fn opaque(&mut self, range: Range<usize>) {
        if !self.is_harmless(&range) {
            self.found_opaque(range);
        }
    }

    fn found_opaque(&mut self, range: Range<usize>) {
        if self.detector.rules.shape(Shape::Opaque).is_some() {
            self.survey.opaque.push(range.start);
            self.found(Shape::Opaque, range);
        }
    }

    /// Whether a rule knows the string to be harmless, by its shape or by the key or word before it.
    pub fn is_harmless(&mut self, range: &Range<usize>) -> bool {
        let (text, rules) = (self.text, &self.detector.rules);
        let mut key_at = |start: usize| {
            const LEAD: ByteSet = ByteSet::of(b" \t\"'\\:=>/[(@#-_");
            self.keys.get(text, lexer::key_before(text, LEAD.skip_back(text, start, 64))).clone()
        };
        let mut key = key_at(range.start);
        if key.paths.is_empty() && b"-_:".contains(&before(text, range.start)) {
            // In `id=db-M5EN…` the key stands before the whole word.
            key = key_at(skip_back(text, range.start, 64, |byte| lexer::is_key_byte(byte) || byte == b':'));
        }
        let named = key.roles.iter().filter_map(|role| match *role {
            // Here the keys around it are not known, so an exception inside any of them counts.
            Role::Value(rule) if !key.paths.iter().any(|other| other.role == Role::Except(rule)) => {
                Some(rule)
            }
            _ => None,
        });
        let is_secret = |rule| {
            rules[rule].class == Class::Secret
                && rules[rule].in_value.is_none()
                && rules[rule].is_unconditional()
        };
        let token = &text[range.clone()];
        !named.clone().any(is_secret)
            && named.chain(self.detector.harmless_rules.iter().copied()).any(|rule| {
                self.detector.lets_stay(rule, token)
                    && rules[rule].after.as_ref().is_none_or(|after| after.ends(&text[..range.start], 96))
            })
    }
}

/// The runs of letters and digits between the signs of `token`, empty ones too.
fn pieces(token: &[u8]) -> impl Iterator<Item = &[u8]> {
    let piece =
        |start: usize| (start <= token.len()).then(|| start..ByteSet::ALPHANUMERIC.skip(token, start));
    std::iter::successors(piece(0), move |last| piece(last.end + 1)).map(|range| &token[range])
}

/// Whether `token` ends in a UUID, after at most a short prefix such as `req-`.
fn is_uuid(token: &[u8]) -> bool {
    let fits =
        |(byte, shape): (&u8, &u8)| if *shape == b'-' { *byte == b'-' } else { byte.is_ascii_hexdigit() };
    token.len() <= 44
        && token.last_chunk::<36>().is_some_and(|uuid| {
            uuid.iter().zip(b"00000000-0000-0000-0000-000000000000").fold(true, |all, pair| all & fits(pair))
        })
}

/// Whether `piece` is base64 of data that is mostly one byte, and so looks random only in places.
fn is_sparse_binary(piece: &[u8]) -> bool {
    let repeats = || piece.windows(12).any(|part| part[..8] == part[4..]);
    piece.len() > 48 && is_mixed(piece) && (crate::syntax::holds(piece, b"AAAAAAAA") || repeats())
}

/// `token` without the plain words and numbers at either end: the path or the name around an id.
fn without_words(token: &[u8]) -> Range<usize> {
    let is_plain = |piece: &&[u8]| {
        let letters = piece.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let is_word = piece[..letters].iter().skip(1).all(u8::is_ascii_lowercase)
            && piece[letters..].iter().all(u8::is_ascii_digit);
        is_word || (piece.len() > 8 && is_readable(piece))
    };
    if ByteSet::ALPHANUMERIC.all(token) {
        return if token.len() > 2 && is_plain(&token) { token.len()..token.len() } else { 0..token.len() };
    }
    let pieces = || token.split(|byte| !byte.is_ascii_alphanumeric());
    // A random string may well start with a sign, or with two letters and a sign.
    let measure = |plain: &mut dyn Iterator<Item = &[u8]>| {
        Some(plain.map(|piece| piece.len() + 1).sum()).filter(|&length| length > 3).unwrap_or(0)
    };
    let start: usize = measure(&mut pieces().take_while(is_plain)).min(token.len());
    start..token.len().saturating_sub(measure(&mut pieces().rev().take_while(is_plain))).max(start)
}
