//! Splits a line into fields and brackets, in all dialects at once.
//!
//! A log does not say which dialect a line is in, and mixes several in one line. So the lexer
//! never fails: it looks for separators, quotes and brackets, and passes over everything else.

mod key;
mod signs;
mod tags;
mod values;

use std::ops::Range;

use super::bare::Bare;
use super::quoted::{self, Style, Value};
use super::{ByteSet, before, byte, escape, holds, is_blank, skip, skip_back};
use key::KEY_LIMIT;
pub use key::{KEY, flag_at, is_key_byte, key_before, marked_key_before, starts_with_flag};
use signs::Signs;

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
        /// The string that it starts, if that may as well be an item of a list.
        item: Option<Value>,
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
    /// A value that is the following lines: a YAML scalar, or a text up to its terminator.
    Block {
        key: Option<Range<usize>>,
        terminator: Option<Range<usize>>,
    },
    /// Escaped text outside any string.
    Escaped {
        range: Range<usize>,
        escaping: escape::Escaping,
    },
}

/// An unquoted value.
pub struct Reading {
    pub value: Value,
    /// Whether the lexer will not look for fields inside it.
    pub is_passed_over: bool,
}

pub struct Lexer<'a> {
    line: &'a [u8],
    at: usize,
    signs: Signs,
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

impl<'a> Lexer<'a> {
    pub fn new(line: &'a [u8]) -> Self {
        Self {
            line,
            at: 0,
            signs: Signs::default(),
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
    pub fn read(&mut self, bare: &Bare, whole: bool) -> Option<Reading> {
        self.within_budget(bare.start, whole, |line| bare.read(line))
    }

    /// Reads the shell word at `start`.
    pub fn argument(&mut self, start: usize, whole: bool) -> Option<Reading> {
        self.within_budget(start, whole, |line| quoted::argument(line, start))
    }

    /// Once the budget is spent, a value is cut short, and the rest is lexed as text. One that must
    /// be `whole` is read to its end and not lexed again, which is linear too.
    fn within_budget(&mut self, start: usize, whole: bool, read: impl Fn(&[u8]) -> Value) -> Option<Reading> {
        let end = self.line.len().min(start + self.budget.max(KEY_LIMIT + 8));
        let mut value = read(&self.line[..end]);
        // Up to eight closing signs may have been trimmed from where it was cut.
        let is_passed_over = whole && end < self.line.len() && value.range.end + 8 >= end;
        if is_passed_over {
            value = read(self.line);
            self.skip_to(value.end());
        }
        self.budget = self.budget.saturating_sub(value.range.len());
        (value.range.start <= value.range.end).then_some(Reading { value, is_passed_over })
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
        // Pulumi puts a project's name and a colon before each key.
        let end = const { &KEY.with(b":") }.skip(line, start);
        if end == start || line[end - 1] == b':' || !is_blank(byte(line, end + 1)) {
            return None;
        }
        let value = skip(line, end, is_blank)..skip_back(line, line.len(), line.len(), is_blank);
        let is_row = value.start > end + 1 && value.start < value.end && !b"=:{".contains(&line[value.start]);
        (is_row && !holds(&line[value.clone()], b"  "))
            .then_some((start..end, Value { range: value, style: Style::Prose }))
    }

    fn string(&mut self, open: usize) -> Option<Token> {
        let line = self.line;
        let word = || skip_back(line, open, 2, |byte| byte.is_ascii_alphanumeric());
        if ByteSet::ALPHANUMERIC.has(before(line, open)) && quoted::opening(line, word()) != Some(open) {
            return None;
        }
        // Most strings in JSON are plain keys.
        let end = KEY.skip(line, open + 1);
        if (1..=KEY_LIMIT).contains(&(end - open - 1))
            && byte(line, end) == line[open]
            && byte(line, end + 1) == b':'
        {
            return self.after_separator(open + 1..end, end + 1);
        }
        let value = quoted::read_if_closed(line, open)?;
        let text = &line[value.range.clone()];
        self.at = value.end();

        let separator = skip(line, self.at + usize::from(byte(line, self.at) == b']'), is_blank);
        const NAME: ByteSet = KEY.with(b":/@$ []#%");
        let is_name =
            || text.len() <= KEY_LIMIT && NAME.all(text) && !holds(text, b"::") && !holds(text, b" -");
        if matches!(byte(line, separator), b':' | b'=') && is_name() {
            return self.after_separator(value.range, separator);
        }
        // A diagnostic tells what an expression's value is.
        if let Some(key) = line[..open].strip_suffix(b" is ").map(|lead| key_before(line, lead.len()))
            && (line[key.clone()].contains(&b'.') || before(line, open - 4) == b']')
        {
            return Some(Token::Field { key: Some(key), value });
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
                let has_value = is_whole && line.get(next).is_some_and(|first| !b"]}){[".contains(first));
                let item = (!starts_with_flag(text)).then_some(value);
                return Some(Token::Flag { name, value: has_value.then_some(next), item });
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
        let is_clock = line[at] == b':'
            && next.is_ascii_digit()
            && skip_back(line, at, 2, |byte| byte.is_ascii_digit()) + 2 == at;
        if is_clock {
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
        if key.is_empty() || is_path {
            return None;
        }
        self.after_separator(key, at)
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
        let callee = KEY.skip_back(line, at, KEY_LIMIT)..at;
        let is_block =
            line[at] == b'{' && before(line, at) == b' ' && self.depth == 0 && self.last_key.is_none();
        let word = || Some(key_before(line, at)).filter(|word| !word.is_empty() && word.end + 1 == at);
        let key = if is_block { self.label.clone().or_else(word) } else { None };
        self.open(key, callee, at)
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
        // With `=`, it is a key. With one dash, it may as well be a letter and its value.
        (byte(line, name.end) != b'=' || line[at + 1] != b'-').then_some(Token::Flag {
            name,
            value: has_value.then_some(next),
            item: None,
        })
    }

    /// The rest of the line from the word at `at` on, which is inside a string that began earlier.
    fn escaped_rest(&mut self, at: usize) -> Token {
        let start = skip_back(self.line, at, KEY_LIMIT, |byte| is_key_byte(byte) || b"\\\"".contains(&byte));
        self.at = quoted::closing(self.line, self.at, b'"').unwrap_or(self.line.len());
        Token::Escaped { range: start..self.at, escaping: escape::Escaping::Backslash }
    }

    /// Markup or JSON inside an element that began on an earlier line.
    fn entities(&mut self, at: usize) -> Option<Token> {
        let rest = &self.line[at..];
        (rest.starts_with(b"&lt;") || rest.starts_with(b"&quot;")).then(|| {
            let start = KEY.skip_back(self.line, at - usize::from(before(self.line, at) == b'='), KEY_LIMIT);
            self.at = skip(self.line, at, |byte| !b"<\"".contains(&byte));
            // What stands between the last entity and a string may be that string's key.
            if byte(self.line, self.at) == b'"' {
                self.at = skip_back(self.line, self.at, usize::MAX, |byte| byte != b';');
            }
            Token::Escaped { range: start..self.at, escaping: escape::Escaping::Entity }
        })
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

    #[inline(always)]
    fn next(&mut self) -> Option<Token> {
        let line = self.line;
        loop {
            let at = self.signs.next(line, self.at)?;
            self.at = at + 1;
            let token = match line[at] {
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
                b'<' => self.listed_heredoc(at).or_else(|| self.tag_start(at)),
                b'>' if self.in_tag => self.tag_end(at),
                b'-' => {
                    // No further dash in this word starts anything.
                    self.at = KEY.skip(line, at);
                    self.flag(at)
                }
                b'\\' if b"\"n".contains(&byte(line, at + 1)) && !is_windows_path(line, at) => {
                    self.at = at;
                    Some(self.escaped_rest(at))
                }
                b'%' => self.percent(at),
                b'&' => self.entities(at),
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
