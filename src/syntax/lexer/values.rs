//! What follows a separator: a string, a bare value, a block, or more structure.

use std::ops::Range;

use super::{KEY, KEY_LIMIT, Lexer, Token, is_key_byte};
use crate::syntax::bare::{self, Bare};
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::{ByteSet, before, blob, byte, find, is_blank, skip};

impl Lexer<'_> {
    /// The new value in `old -> new` or `old => new`.
    pub(super) fn arrow(&mut self, at: usize) -> Option<Token> {
        let key = self.last_key.clone()?;
        self.at = at + 2;
        self.value(key, at + 1, skip(self.line, at + 2, is_blank))
    }

    /// The string in `} -> "new"`, which takes the place of the structure that has just closed.
    #[inline]
    pub fn replacement(&self) -> Option<Value> {
        self.line[self.at..].starts_with(b" -> \"").then(|| quoted::read(self.line, self.at + 4))
    }

    #[inline(always)]
    pub(super) fn after_separator(&mut self, key: Range<usize>, separator: usize) -> Option<Token> {
        let line = self.line;
        // Most fields in JSON have a string right there, which none of the cases below is about.
        if byte(line, separator + 1) == b'"' {
            self.last_key = Some(key.clone());
            return Some(self.quoted(key, separator + 1));
        }
        let length = match &line[separator..line.len().min(separator + 3)] {
            [b'=', b'=', _] if separator == key.end && is_noise(&line[separator + 2..]) => 1,
            sign @ [b'=', ..] if sign.starts_with(b"==") || before(line, separator) == b'!' => {
                self.at = separator + 1 + usize::from(sign.starts_with(b"=="));
                // What a value is compared with is such a value too.
                let is_literal = matches!(line[self.at..], [b' ', b'"', ..] | [b' ', b'[', b'"', ..]);
                return is_literal.then(|| self.value(key, self.at - 1, self.at + 1)).flatten();
            }
            [b'=', b'>', b' ' | b'"' | b'\''] | [b':', b'=', b' '] => 2,
            _ => 1,
        };
        self.at = separator + length;
        self.last_key = Some(key.clone());
        let start = skip(line, self.at, is_blank);
        // In `a= b=1` and in Go's `{A: B:1}`, the first is empty.
        let is_go = self.depth > 0
            && byte(line, start).is_ascii_uppercase()
            && byte(line, KEY.skip(line, start)) == b':';
        let is_empty =
            (line[separator] == b'=' || is_go) && length == 1 && separator == key.end && start > self.at;
        if is_empty && start < line.len() && quoted::opening(line, start).is_none() {
            return None;
        }
        self.value(key, separator, start)
    }

    fn value(&mut self, key: Range<usize>, separator: usize, start: usize) -> Option<Token> {
        let line = self.line;
        let start = self.past_annotations(start);
        match &line[start..] {
            // Protocol buffers open a message with `<`, and indent it.
            [] | [b'<'] => return Some(Token::Dangling { key }),
            [b'|' | b'>', style @ ..] if style.len() <= 2 && const { &ByteSet::of(b"+-1248") }.all(style) => {
                return Some(Token::Block { key: Some(key), terminator: None });
            }
            [b'<', b'<', b'-' | b'A'..=b'Z', _, ..] => return Some(self.heredoc(Some(key), start)),
            [b'\\', b'"' | b'\\', ..]
                if line[skip(line, start, |byte| byte == b'\\')..].starts_with(b"\"") =>
            {
                return Some(self.escaped_rest(key.start));
            }
            _ => {}
        }
        if let Some(open) = quoted::opening(line, start) {
            return Some(self.quoted(key, open));
        }
        if let Some(range) = self.in_braces(&key, start) {
            self.at = range.end + 1;
            return Some(Token::Field { key: Some(key), value: Value { range, style: Style::Quoted(b'}') } });
        }
        if let Some((callee, open)) = self.composite(start) {
            if let Some((range, _)) =
                byte(line, open + 1).is_ascii_digit().then(|| blob::byte_list(line, open + 1)).flatten()
            {
                self.at = line.len().min(range.end + 1);
                return Some(Token::Field { key: Some(key), value: Value { range, style: Style::Bytes } });
            }
            return Some(self.open(Some(key), callee, open));
        }
        // Go prints a header as `Name:[value]`.
        let in_list = line[start] == b'[' && self.depth > 0 && line[separator] == b':';
        Some(Token::Bare(Bare {
            key,
            separator: separator + usize::from(in_list),
            start: start + usize::from(in_list),
            in_brackets: self.depth > 0,
        }))
    }

    /// A heredoc that is an item of a list, as a plan prints it.
    pub(super) fn listed_heredoc(&mut self, at: usize) -> Option<Token> {
        let is_first = || at < KEY_LIMIT && const { &ByteSet::of(b" +-~") }.skip(self.line, 0) == at;
        let rest = self.line[at..].strip_prefix(b"<<-EOT")?.trim_ascii_start();
        (matches!(rest, [] | [b'#', ..]) && is_first()).then(|| self.heredoc(None, at))
    }

    fn heredoc(&mut self, key: Option<Range<usize>>, at: usize) -> Token {
        let word = at + 2 + usize::from(self.line[at + 2] == b'-');
        self.at = self.line.len();
        Token::Block { key, terminator: Some(word..skip(self.line, word, is_key_byte)) }
    }

    /// A string in three quotes, as in TOML and Python.
    #[cold]
    fn triple_quoted(&mut self, key: Range<usize>, open: usize) -> Token {
        let (line, start) = (self.line, open + 3);
        // After `Enter the password: `, they are the end of a text.
        let ends_sentence = || {
            !line[key.end..open].contains(&b'=')
                && ByteSet::LOWER.has(before(line, key.start.wrapping_sub(1)))
        };
        if start == line.len() && !ends_sentence() {
            self.at = start;
            return Token::Block { key: Some(key), terminator: Some(open..start) };
        }
        let near = &line[start..line.len().min(start + self.budget)];
        let length = find(near, &line[open..start]);
        self.budget -= length.unwrap_or(near.len());
        let Some(end) = length.map(|length| start + length) else { return self.quoted(key, open + 2) };
        self.at = end + 3;
        Token::Field { key: Some(key), value: Value { range: start..end, style: Style::Quoted(line[open]) } }
    }

    #[inline(always)]
    fn quoted(&mut self, key: Range<usize>, open: usize) -> Token {
        let value = quoted::read(self.line, open);
        let is_quote = |at: usize| byte(self.line, at) == self.line[open];
        if value.range.is_empty() && is_quote(open + 2) && !is_quote(open - 1) {
            return self.triple_quoted(key, open);
        }
        // An unclosed quote may be a stray one, with fields after it.
        self.at = if matches!(value.style, Style::Quoted(_)) { value.end() } else { open + 1 };
        Token::Field { key: Some(key), value }
    }

    /// The value in `;Pwd={a;b};`, as ODBC quotes it. A brace of its own is doubled.
    fn in_braces(&self, key: &Range<usize>, open: usize) -> Option<Range<usize>> {
        if self.line[open] != b'{' || open != key.end + 1 || before(self.line, key.start) != b';' {
            return None;
        }
        let (line, mut end) = (&self.line[..self.line.len().min(open + KEY_LIMIT + 2)], open + 1);
        loop {
            end = skip(line, end, |byte| !b"}\"".contains(&byte));
            match line[end..] {
                [b'}', b'}', ..] => end += 2,
                [b'}'] | [b'}', b';' | b'"' | b'\'' | b' ', ..] => {
                    return Some(open + 1..end);
                }
                _ => return None,
            }
        }
    }

    /// Passes the `(*string)(0xc000)((len=8) ` that Go's dumpers put before a string.
    fn past_annotations(&mut self, start: usize) -> usize {
        let line = &self.line[..self.line.len().min(start + KEY_LIMIT)];
        let mut at = start;
        while byte(line, at) == b'(' {
            let end = skip(line, at + 1, |byte| !b"()\"".contains(&byte));
            at = if byte(line, end) == b')' { skip(line, end + 1, is_blank) } else { at + 1 };
        }
        if at > start && b"\"{".contains(&byte(line, at)) && line[start..at].contains(&b')') {
            at
        } else {
            start
        }
    }

    /// The type or function that starts at `start` and the bracket that it opens, if the value
    /// is structure. A bracket in the middle of a password is not.
    fn composite(&mut self, start: usize) -> Option<(Range<usize>, usize)> {
        self.signs.next(self.line, start).filter(|&sign| b"[{(<&".contains(&self.line[sign]))?;
        let line = &self.line[..self.line.len().min(start + KEY_LIMIT)];
        let mut at = start;
        loop {
            const TYPE: ByteSet = ByteSet::ALPHANUMERIC.with(b"_.&*");
            at = TYPE.skip(line, at);
            if !matches!(byte(line, at), b'[' | b'{' | b'(' | b'<') && byte(line, at + 1) != b'{' {
                return None;
            }
            let noise =
                [&b"[]"[..], b"[string]", b" {}"].into_iter().find(|noise| line[at..].starts_with(noise));
            match noise
                .filter(|noise| at + noise.len() < line.len() && !b" ,}".contains(&line[at + noise.len()]))
            {
                Some(noise) => at += noise.len(),
                None => break,
            }
        }
        let (opener, inner) = (byte(line, at), skip(line, at + 1, is_blank));
        let is_typed = line[start..at].iter().any(|byte| b".]".contains(byte)) || &line[start..at] == b"map";
        let word = skip(line, inner, is_key_byte);
        let holds_field = word > inner && b":=".contains(&byte(line, skip(line, word, is_blank)));
        let holds_scalar = at == start
            && bare::is_scalar(
                &line[inner.min(line.len())
                    ..skip(line, inner, |byte| is_key_byte(byte) || byte == b'+').min(line.len())],
            );
        let holds_structure = inner >= self.line.len()
            || line[inner.min(line.len())..].starts_with(b"# ")
            || b"{[]}\\".contains(&byte(line, inner))
            || quoted::opening(line, inner).is_some();
        let opens = match opener {
            b'{' | b'[' | b'(' => {
                holds_structure
                    || holds_field
                    || holds_scalar
                    || (is_typed && opener != b'(')
                    || line[inner..].starts_with(b"cty.")
            }
            b'<' => is_typed && byte(line, inner) == b'"',
            _ => false,
        };
        if !opens {
            self.literal_until = at + usize::from(opener == b'<');
        }
        opens.then_some((start..at, at))
    }
}

/// Whether `text` starts with a word that no code compares with, so that a `=` before it is part of it.
fn is_noise(text: &[u8]) -> bool {
    let word = &text[..ByteSet::WORD.skip(&text[..text.len().min(KEY_LIMIT)], 0)];
    let is_code = const { &ByteSet::of(b"\"'.") }.any(word) || word.iter().all(u8::is_ascii_alphabetic);
    word.len() >= 7 && !is_code && ByteSet::LOWER.any(word) && ByteSet::UPPER.any(word)
}
