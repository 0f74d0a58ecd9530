//! Splits a line into fields and brackets, in all dialects at once.
//!
//! A log does not say which dialect a line is in, and mixes several in one line. So the lexer
//! never fails: it looks for separators, quotes and brackets, and passes over everything else.

use std::ops::Range;

use bstr::ByteSlice;

use super::bare::Bare;
use super::holds;
use super::quoted::{self, Style, Value};
use super::{before, blob, byte, escape, is_blank, skip, skip_back};

/// The longest key. A longer word before a separator is known by its end.
const KEY_LIMIT: usize = 128;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bracket {
    Curly,
    Square,
    Round,
    Tag,
}

#[derive(Debug)]
pub enum Token {
    /// A delimited value. Without a key it is an item of the bracket around it.
    Field {
        key: Option<Range<usize>>,
        value: Value,
    },
    /// A key with an unquoted value. The lexer goes on inside the value unless told to skip it.
    Bare(Bare),
    /// A command-line flag with its dashes, and where its value would start.
    Flag {
        name: Range<usize>,
        value: Option<usize>,
    },
    /// A bracket, with the function or type that stands before it.
    Open {
        key: Option<Range<usize>>,
        bracket: Bracket,
        callee: Range<usize>,
    },
    Close(Bracket),
    /// A key whose value is on the following lines, as structure or as one more word.
    Dangling {
        key: Range<usize>,
    },
    /// A key whose value is the following lines: a heredoc with its terminator, or a YAML scalar.
    Block {
        key: Range<usize>,
        terminator: Option<Range<usize>>,
    },
    /// Escaped text outside any string.
    Escaped {
        range: Range<usize>,
        escaping: escape::Escaping,
    },
}

pub struct Lexer<'a> {
    line: &'a [u8],
    at: usize,
    /// Brackets opened on this line and not closed yet.
    depth: usize,
    /// The last key, for the new value in `old -> new`.
    last_key: Option<Range<usize>>,
    /// The first string after the line's first word: a block's label, as in `variable "name" {`.
    label: Option<Range<usize>>,
    in_tag: bool,
    is_xml: Option<bool>,
    /// A bracket before this position was read as part of a type, or as text.
    literal_until: usize,
    /// How many more bytes may be read ahead. A value that is no finding is lexed again from its
    /// start, which without this would take quadratic time on `password=password=…`.
    budget: usize,
}

#[inline]
pub fn is_key_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = table(b"_-.", true);
    TABLE[usize::from(byte)]
}

const fn table(signs: &[u8], alphanumeric: bool) -> [bool; 256] {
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

impl<'a> Lexer<'a> {
    pub fn new(line: &'a [u8]) -> Self {
        Self {
            line,
            at: 0,
            depth: 0,
            last_key: None,
            label: None,
            in_tag: false,
            is_xml: None,
            literal_until: 0,
            budget: 4096 + 8 * line.len(),
        }
    }

    /// Passes over a value that was dealt with.
    pub fn skip_to(&mut self, at: usize) {
        self.at = self.at.max(at);
    }

    /// Reads an unquoted value.
    pub fn read(&mut self, bare: &Bare) -> Option<Value> {
        self.within_budget(bare.start, |line| bare.read(line))
    }

    /// Reads the shell word at `start`.
    pub fn argument(&mut self, start: usize) -> Option<Value> {
        self.within_budget(start, |line| quoted::argument(line, start))
    }

    /// Once the budget is spent, a value is at most this long, and the rest is lexed as text.
    fn within_budget(&mut self, start: usize, read: impl FnOnce(&[u8]) -> Value) -> Option<Value> {
        let end = self.line.len().min(start + self.budget.max(64));
        let value = read(&self.line[..end]);
        self.budget = self.budget.saturating_sub(value.range.len());
        Some(value).filter(|value| value.range.start <= value.range.end)
    }

    /// The text up to the next bracket.
    pub fn ahead(&self) -> &'a [u8] {
        let rest = self.line.get(self.at..).unwrap_or_default();
        &rest[..skip(rest, 0, |byte| !b"[]{}\"".contains(&byte))]
    }

    pub fn last_key(&self) -> Option<Range<usize>> {
        self.last_key.clone()
    }

    /// The row `key   value` of a table, if the line is one.
    pub fn column(&self) -> Option<(Range<usize>, Value)> {
        let line = self.line;
        let start = skip(line, 0, is_blank);
        let end = skip(line, start, is_key_byte);
        if end == start || !is_blank(byte(line, end + 1)) {
            return None;
        }
        let value = skip(line, end, is_blank)..skip_back(line, line.len(), line.len(), is_blank);
        let is_row = value.start > end + 1 && value.start < value.end && !b"=:{".contains(&line[value.start]);
        (is_row && !holds(&line[value.clone()], b"  "))
            .then_some((start..end, Value { range: value, style: Style::Prose }))
    }

    fn string(&mut self, open: usize) -> Option<Token> {
        let line = self.line;
        let word = skip_back(line, open, 2, |byte| byte.is_ascii_alphanumeric());
        if word < open && quoted::opening(line, word) != Some(open) {
            return None;
        }
        let value = quoted::read_if_closed(line, open)?;
        let text = &line[value.range.clone()];
        self.at = value.end();

        let separator = skip(line, self.at + usize::from(byte(line, self.at) == b']'), is_blank);
        let is_name = || {
            text.len() <= KEY_LIMIT
                && !holds(text, b"::")
                && text.iter().all(|&byte| is_key_byte(byte) || b":/@$ []#%".contains(&byte))
        };
        if matches!(byte(line, separator), b':' | b'=') && is_name() {
            return self.after_separator(value.range, separator);
        }
        if let Some(name) = text
            .starts_with(b"-")
            .then(|| flag_at(line, open + 1))
            .flatten()
            .filter(|name| byte(line, name.end) != b'=')
        {
            let next = skip(line, self.at + usize::from(byte(line, self.at) == b','), is_blank);
            let is_whole = name.end == value.range.end;
            if is_whole || !text.contains(&b' ') {
                return Some(Token::Flag { name, value: (is_whole && next < line.len()).then_some(next) });
            }
        }
        self.label.get_or_insert(value.range.clone());
        Some(Token::Field { key: None, value })
    }

    fn separator(&mut self, at: usize) -> Option<Token> {
        let line = self.line;
        let next = byte(line, at + 1);
        if line[at] == b':' && (next == b':' || before(line, at) == b':' || line[at..].starts_with(b"://")) {
            return None;
        }
        let key = key_before(line, at);
        if line[at] == b'=' && next == b'>' && (key.is_empty() || b"\"'".contains(&line[key.end])) {
            return self.arrow(at);
        }
        let is_windows_flag = line[..key.start].ends_with(b" /");
        // `arn:aws:…:secret:name` and `//user:password@` hold no fields.
        let is_path = line[at] == b':'
            && !is_blank(next)
            && next != b'"'
            && b":/".contains(&before(line, key.start))
            && !is_windows_flag;
        let is_clock = line[at] == b':'
            && next.is_ascii_digit()
            && skip_back(line, at, 2, |byte| byte.is_ascii_digit()) + 2 == at;
        if key.is_empty() || is_path || is_clock {
            return None;
        }
        self.after_separator(key, at)
    }

    /// The new value in `old -> new` or `old => new`.
    fn arrow(&mut self, at: usize) -> Option<Token> {
        let key = self.last_key.clone()?;
        self.at = at + 2;
        self.value(key, at + 1, skip(self.line, at + 2, is_blank))
    }

    fn after_separator(&mut self, key: Range<usize>, separator: usize) -> Option<Token> {
        let line = self.line;
        let length = match &line[separator..line.len().min(separator + 3)] {
            [b'=', b'=', ..] => {
                self.at = separator + 2;
                return None;
            }
            [b'=', b'>', b' ' | b'"' | b'\''] | [b':', b'=', b' '] => 2,
            _ => 1,
        };
        self.at = separator + length;
        self.last_key = Some(key.clone());
        let start = skip(line, self.at, is_blank);
        // In `a= b=1` and in Go's `{A: B:1}`, the first is empty.
        let next_key = skip(line, start, is_key_byte);
        let is_go = self.depth > 0 && byte(line, start).is_ascii_uppercase() && byte(line, next_key) == b':';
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
            [] => return Some(Token::Dangling { key }),
            [b'|' | b'>'] | [b'|' | b'>', b'-' | b'+'] => {
                return Some(Token::Block { key, terminator: None });
            }
            [b'<', b'<', rest @ ..]
                if rest.len() > 1 && (rest[0] == b'-' || rest[0].is_ascii_uppercase()) =>
            {
                let from = start + 2 + usize::from(rest[0] == b'-');
                self.at = line.len();
                return Some(Token::Block { key, terminator: Some(from..skip(line, from, is_key_byte)) });
            }
            [b'\\', b'"' | b'\\', ..]
                if line[skip(line, start, |byte| byte == b'\\')..].starts_with(b"\"") =>
            {
                return Some(self.escaped_rest(key.start));
            }
            _ => {}
        }
        if let Some(open) = quoted::opening(line, start) {
            let value = quoted::read(line, open);
            // An unclosed quote may be a stray one, with fields after it.
            self.at = if value.style == Style::Quoted(line[open]) { value.end() } else { open + 1 };
            return Some(Token::Field { key: Some(key), value });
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
        let line = &self.line[..self.line.len().min(start + KEY_LIMIT)];
        let mut at = start;
        loop {
            at = skip(line, at, |byte| byte.is_ascii_alphanumeric() || b"_.&*".contains(&byte));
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
        let holds_number =
            at == start && byte(line, inner).is_ascii_digit() && b" ,]".contains(&byte(line, word));
        let holds_structure = inner >= self.line.len()
            || b"{[]}\\".contains(&byte(line, inner))
            || quoted::opening(line, inner).is_some();
        let opens = match opener {
            b'{' | b'[' | b'(' => {
                holds_structure
                    || holds_field
                    || holds_number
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

    fn open(&mut self, key: Option<Range<usize>>, callee: Range<usize>, at: usize) -> Token {
        let bracket = match self.line[at] {
            b'{' => Bracket::Curly,
            b'[' => Bracket::Square,
            b'(' => Bracket::Round,
            // `String<"x">` closes at once, and is no XML.
            _ => {
                let value = quoted::read(self.line, at + 1);
                self.at = value.end();
                return Token::Field { key, value };
            }
        };
        self.at = at + 1;
        self.depth += 1;
        Token::Open { key, bracket, callee }
    }

    fn bracket(&mut self, at: usize) -> Token {
        let line = self.line;
        let callee = skip_back(line, at, KEY_LIMIT, is_key_byte)..at;
        let is_block =
            line[at] == b'{' && before(line, at) == b' ' && self.depth == 0 && self.last_key.is_none();
        let word = || Some(key_before(line, at)).filter(|word| !word.is_empty() && word.end + 1 == at);
        let key = if is_block { self.label.clone().or_else(word) } else { None };
        self.open(key, callee, at)
    }

    fn tag_start(&mut self, at: usize) -> Option<Token> {
        let line = self.line;
        let is_closing = byte(line, at + 1) == b'/';
        let start = at + 1 + usize::from(is_closing);
        let name = start..skip(line, start, |byte| is_key_byte(byte) || byte == b':');
        let is_tag = byte(line, start).is_ascii_alphabetic()
            && b"> /\0".contains(&byte(line, name.end))
            && at >= self.literal_until;
        if !is_tag
            || !*self.is_xml.get_or_insert_with(|| {
                line.trim_ascii_start().starts_with(b"<") || holds(line, b"</") || line.ends_with(b"/>")
            })
        {
            return None;
        }
        self.at = name.end;
        self.in_tag = !is_closing;
        Some(if is_closing {
            Token::Close(Bracket::Tag)
        } else {
            Token::Open { key: Some(name), bracket: Bracket::Tag, callee: at..at }
        })
    }

    fn tag_end(&mut self, at: usize) -> Option<Token> {
        let line = self.line;
        self.in_tag = false;
        if before(line, at) == b'/' {
            return Some(Token::Close(Bracket::Tag));
        }
        let rest = &line[at + 1..];
        let range = match rest.strip_prefix(b"<![CDATA[") {
            Some(data) => at + 10..at + 10 + data.find("]]>").unwrap_or(data.len()),
            None => at + 1..at + 1 + rest.find_byte(b'<').unwrap_or(rest.len()),
        };
        let text = &line[range.clone()];
        let start = range.start + (text.len() - text.trim_ascii_start().len());
        self.at = range.end;
        (start < range.end).then(|| Token::Field {
            key: None,
            value: Value { range: start..start + text.trim_ascii().len(), style: Style::Xml },
        })
    }

    fn flag(&mut self, at: usize) -> Option<Token> {
        let line = self.line;
        if byte(line, at + 1) == b'>' && is_blank(before(line, at)) {
            return self.arrow(at);
        }
        let name =
            matches!(before(line, at), 0 | b' ' | b'\t' | b'[').then(|| flag_at(line, at)).flatten()?;
        let next = skip(line, name.end, is_blank);
        let has_value = next > name.end && next < line.len() && line[next] != b'=';
        (byte(line, name.end) != b'=').then_some(Token::Flag { name, value: has_value.then_some(next) })
    }

    /// The rest of the line from the word at `at` on, which is inside a string that began earlier.
    fn escaped_rest(&mut self, at: usize) -> Token {
        let start = skip_back(self.line, at, KEY_LIMIT, |byte| is_key_byte(byte) || b"\\\"".contains(&byte));
        self.at = quoted::closing(self.line, self.at, b'"').unwrap_or(self.line.len());
        Token::Escaped { range: start..self.at, escaping: escape::Escaping::Backslash }
    }

    fn percent(&mut self, at: usize) -> Option<Token> {
        let line = self.line;
        escape::escape_end(line, at)?;
        let is_part = |byte: u8| !is_blank(byte) && !b"&=\"'<>?".contains(&byte);
        let range = skip_back(line, at, 1024, is_part)..skip(line, at, is_part);
        self.at = range.end;
        // The user and password of a URL are read before they are decoded.
        (!line[range.clone()].contains(&b'@'))
            .then_some(Token::Escaped { range, escaping: escape::Escaping::Form })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        const SIGNS: [bool; 256] = table(b"\"':={}[]()<>-\\%", false);
        let line = self.line;
        loop {
            let at = skip(line, self.at, |byte| !SIGNS[usize::from(byte)]);
            self.at = at + 1;
            let token = match *line.get(at)? {
                b'"' | b'\'' => self.string(at),
                b':' | b'=' => self.separator(at),
                b'{' | b'[' | b'(' => Some(self.bracket(at)),
                closer @ (b'}' | b']' | b')') => {
                    self.depth = self.depth.saturating_sub(1);
                    Some(Token::Close(match closer {
                        b'}' => Bracket::Curly,
                        b']' => Bracket::Square,
                        _ => Bracket::Round,
                    }))
                }
                b'<' => self.tag_start(at),
                b'>' if self.in_tag => self.tag_end(at),
                b'-' => self.flag(at),
                b'\\' if b"\"n".contains(&byte(line, at + 1)) && !is_windows_path(line, at) => {
                    self.at = at;
                    Some(self.escaped_rest(at))
                }
                b'%' => self.percent(at),
                _ => None,
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

/// Whether the backslash at `at` is in a word such as `C:\new` or `CORP\nina`.
fn is_windows_path(line: &[u8], at: usize) -> bool {
    let word = &line[skip_back(line, at, 256, |byte| !is_blank(byte))..at];
    line[at + 1] == b'n'
        && (holds(word, b":\\")
            || word.ends_with(b":") && word.len() == 2
            || word.iter().all(u8::is_ascii_uppercase))
}
