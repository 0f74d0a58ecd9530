//! Where a value without quotes ends. That depends on the dialect, which the text around the key
//! gives away.

use std::ops::Range;

use super::lexer::{KEY, is_key_byte};
use super::quoted::{self, Style, Value};
use super::{ByteSet, before, byte, holds, is_blank, skip, skip_back};

/// An unquoted value whose end has not been looked for yet.
#[derive(Debug, Clone)]
pub struct Bare {
    pub key: Range<usize>,
    /// The position of the separator.
    pub separator: usize,
    pub start: usize,
    /// Whether a bracket is open on this line.
    pub in_brackets: bool,
}

impl Bare {
    pub fn read(&self, line: &[u8]) -> Value {
        let is_tight = self.start == self.separator + 1;
        let lead = before(line, self.key.start);
        let rest_of_line = || Value {
            range: self.start..next_field(line, self.start, self.in_brackets),
            style: Style::Bare,
        };
        const SCALAR: ByteSet = KEY.with(b"+");
        let scalar = || SCALAR.skip(line, self.start);
        match line[self.separator] {
            b':' if b"\"'".contains(&byte(line, self.key.end)) && is_scalar(&line[self.start..scalar()]) => {
                Value { range: self.start..scalar(), style: Style::Bare }
            }
            b'=' if is_tight => self.assignment(line),
            b':' if is_tight && lead == b'/' => self.word(line, Style::Bare),
            b':' if is_tight && self.in_brackets => {
                let comma = b"{,".contains(&lead).then(|| next_in_message(line, self.start)).flatten();
                let end = next_field(&line[..comma.unwrap_or(line.len())], self.start, true);
                Value { range: self.start..end, style: Style::Bare }
            }
            // In a chain of Go errors, each cause ends at the next colon.
            b':' if before(line, self.key.start.saturating_sub(1)) == b':'
                && holds(&line[self.start..line.len().min(self.start + 80)], b": ")
                && !self.in_brackets =>
            {
                self.word(line, Style::Prose)
            }
            _ if self.starts_statement(line) || self.in_brackets || lead == b';' => rest_of_line(),
            b'=' => self.word(line, Style::Bare),
            _ => {
                let word = self.word(line, Style::Prose);
                let is_last = word.range.end >= rest_of_line_hint(line, word.range.end);
                let is_identifier = !line[self.key.clone()]
                    .iter()
                    .skip(1)
                    .all(|&byte| byte.is_ascii_lowercase() || byte == b' ');
                if is_last && is_identifier { Value { style: Style::Bare, ..word } } else { word }
            }
        }
    }

    /// Whether only indentation, list marks or a prefix stand before the key.
    fn starts_statement(&self, line: &[u8]) -> bool {
        let start =
            skip_back(line, self.key.start, 256, |byte| is_blank(byte) || b"+-~#$*\"'".contains(&byte));
        start == 0 || (is_blank(line[start]) && b":]|".contains(&line[start - 1]))
    }

    fn word(&self, line: &[u8], style: Style) -> Value {
        let end = trim(line, self.start..ByteSet::WORD.skip(line, self.start));
        Value {
            range: self.start..if style == Style::Prose { end_of_clause(line, self.start..end) } else { end },
            style,
        }
    }

    /// `key=value`: a query, a connection string, the environment, a shell or logfmt.
    fn assignment(&self, line: &[u8]) -> Value {
        let (start, lead) = (self.start, before(line, self.key.start));
        let bare = |end| Value { range: start..end, style: Style::Bare };
        let is_variable = self.key.start == 0 && !line[self.key.clone()].iter().any(u8::is_ascii_lowercase);

        const VALUE: ByteSet = ByteSet::WORD.without(b"&;");
        let stop = VALUE.skip(line, start);
        let pair_follows = || pair_at(line, skip(line, stop + 1, is_blank)) == Some(b'=');
        if b"?&".contains(&lead) || (byte(line, stop) == b'&' && pair_follows()) {
            let end = skip(line, start, |byte| !is_blank(byte) && !b"&\"<\\".contains(&byte));
            return Value { range: start..trim(line, start..end), style: Style::Form };
        }
        if lead == b';' || (byte(line, stop) == b';' && pair_follows()) {
            let limit = skip(line, start, |byte| !b";\"".contains(&byte));
            return bare(if byte(line, limit) == b';' {
                limit
            } else {
                trim(line, start..skip(line, start, |byte| !is_blank(byte)).min(limit))
            });
        }
        // A diff puts its sign right before the key, where `-` also makes a flag. A shell's trace
        // leaves a space.
        let starts_line = line[..self.key.start.min(64)].iter().all(|&byte| is_blank(byte) || byte == b'+')
            && (byte(line, self.key.start) != b'-' || self.key.start == 0 && !holds(&line[stop..], b" -"))
            && !(line.starts_with(b"+") && line[..self.key.start].ends_with(b"+ "));
        if starts_line {
            let end =
                if is_variable { statement_end(line, start, false) } else { next_field(line, start, false) };
            let is_form = line[start..end].contains(&b'%')
                && line[start..end].iter().all(|&byte| is_key_byte(byte) || b"%+~*".contains(&byte));
            return Value { range: start..end, style: if is_form { Style::Form } else { Style::Bare } };
        }
        const COMMA: ByteSet = ByteSet::of(b",");
        let word = quoted::argument(line, start).range;
        let comma =
            COMMA.positions(&line[..word.end], start).find(|comma| pair_at(line, comma + 1) == Some(b'='));
        bare(comma.unwrap_or(word.end))
    }
}

/// The comma before the next field in `{Name:ann,Password:x,}`, as Go prints protocol buffers.
fn next_in_message(line: &[u8], start: usize) -> Option<usize> {
    let near = &line[..line.len().min(start + 1024)];
    let text = &near[..=start
        + memchr::memchr_iter(b'}', &near[start..]).find(|&at| before(&near[start..], at) == b',')?];
    const { &ByteSet::of(b",") }.positions(text, start).find(|&comma| {
        let key = comma + 1..ByteSet::ALPHANUMERIC.skip(text, comma + 1);
        key.len() >= 4 && text[key.start].is_ascii_uppercase() && byte(text, key.end) == b':'
    })
}

/// Whether `word` is one of the values that JSON and Python write without quotes.
pub fn is_scalar(word: &[u8]) -> bool {
    let is_number = word.iter().any(u8::is_ascii_digit)
        && word.iter().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte));
    is_number || ["true", "false", "null", "none"].iter().any(|own| word.eq_ignore_ascii_case(own.as_bytes()))
}

/// The end of a word without the full stop or colon that ends its clause.
pub fn end_of_clause(line: &[u8], word: Range<usize>) -> usize {
    word.end - usize::from(!word.is_empty() && b".:".contains(&line[word.end - 1]))
}

/// The end of the line, or `at` if a record's own fields follow there.
fn rest_of_line_hint(line: &[u8], at: usize) -> usize {
    let next = skip(line, at, |byte| is_blank(byte) || b":,.".contains(&byte));
    if next == line.len() || pair_at(line, next).is_some() { at } else { line.len() }
}

/// The separator, if a key and a separator start at `at`.
pub fn pair_at(line: &[u8], at: usize) -> Option<u8> {
    let at = at + usize::from(byte(line, at) == b'@');
    let end = KEY.skip(&line[..line.len().min(at + 64)], at);
    let is_pair = byte(line, at).is_ascii_alphabetic() && end > at + 1 && b"=:".contains(&byte(line, end));
    is_pair.then(|| line[end])
}

/// The end of a value that may hold spaces, without the signs that close what is around it.
fn next_field(line: &[u8], start: usize, in_brackets: bool) -> usize {
    trim(line, start..statement_end(line, start, in_brackets))
}

/// Where the next field, flag or comment starts, or the bracket around the value closes.
fn statement_end(line: &[u8], start: usize, in_brackets: bool) -> usize {
    let mut depth = 0usize;
    const SIGNS: ByteSet = ByteSet::of(b"{[(}]) \t");
    for at in SIGNS.positions(line, start) {
        match line[at] {
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' if depth > 0 => depth -= 1,
            b'}' | b']' | b')'
                if in_brackets && (at + 1 == line.len() || b" ,:}])".contains(&line[at + 1])) =>
            {
                return at;
            }
            b' ' | b'\t' => {
                let (rest, last) = (&line[at + 1..], before(line, at));
                let ends = match pair_at(line, at + 1) {
                    Some(b'=') => last != b';' && (last != b',' || in_brackets),
                    Some(_) => in_brackets || last == b',',
                    None => [&b"-> "[..], b"=> ", b"# ", b"--", b"| ", b"&& "]
                        .iter()
                        .any(|stop| rest.starts_with(stop)),
                };
                if ends {
                    // A colon stands between a record's message and its fields.
                    return skip_back(line, at, at - start, is_blank)
                        - usize::from(last == b':' && at > start);
                }
            }
            _ => {}
        }
    }
    skip_back(line, line.len(), line.len() - start, is_blank)
}

/// The end of `range` without trailing commas, and without quotes and brackets that it never opened.
pub fn trim(line: &[u8], range: Range<usize>) -> usize {
    let mut end = range.end;
    for _ in 0..8 {
        let Some((&last, inner)) = line[range.start..end].split_last() else { break };
        let opener = match last {
            b',' | b';' | b' ' | b'\\' => None,
            b':' if inner.last().is_some_and(|byte| b"\"')]".contains(byte)) => None,
            b'"' | b'\'' | b'`' => Some(last),
            b')' => Some(b'('),
            b']' => Some(b'['),
            b'}' => Some(b'{'),
            _ => break,
        };
        if opener.is_some_and(|opener| inner.contains(&opener)) {
            break;
        }
        end -= 1;
    }
    end
}
