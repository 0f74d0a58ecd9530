//! Values, and the end of one that is quoted.

use std::borrow::Cow;
use std::ops::Range;

use super::escape::Escaping;
use super::{ByteSet, before, blob, byte, holds};

const QUOTING: ByteSet = ByteSet::of(b"\"'\\");

/// How a value is written, which says how to decode it and how far to trust its extent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Between two of this quote.
    Quoted(u8),
    /// After this quote, which the line does not close.
    Unclosed(u8),
    /// The text of an XML element.
    Xml,
    /// A list of bytes.
    Bytes,
    /// Taken out of its dialect already.
    Decoded,
    /// In a query string or a form.
    Form,
    /// Unquoted, where the dialect says that a value stands.
    Bare,
    /// Unquoted, in what may be a sentence.
    Prose,
}

/// A value in a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Value {
    /// Without its quotes.
    pub range: Range<usize>,
    pub style: Style,
}

impl Value {
    /// Where the line goes on after the value and its closing quote.
    pub fn end(&self) -> usize {
        self.range.end + usize::from(matches!(self.style, Style::Quoted(_)))
    }

    /// Whether the value is delimited, and so cannot be code or prose.
    pub fn is_literal(&self) -> bool {
        !matches!(self.style, Style::Bare | Style::Prose | Style::Form)
    }

    /// How the value's reserved bytes are spelled, if it has any.
    #[inline]
    pub fn escaping(&self, line: &[u8]) -> Option<Escaping> {
        let text = &line[self.range.clone()];
        match self.style {
            Style::Quoted(quote) | Style::Unclosed(quote) => {
                const ESCAPING: ByteSet = QUOTING.with(b"`");
                ESCAPING.find(&line[..self.range.end], self.range.start)?;
                escaping_between(quote, text)
            }
            Style::Xml => Some(Escaping::Entity),
            // An encoder that leaves `+` beside `%` escapes means a space by it.
            Style::Form => text.contains(&b'%').then_some(Escaping::Form),
            Style::Bytes | Style::Decoded | Style::Bare | Style::Prose => None,
        }
    }

    /// The bytes that the value stands for.
    pub fn decode<'a>(&self, line: &'a [u8]) -> Cow<'a, [u8]> {
        let text = &line[self.range.clone()];
        let decoded = match self.style {
            Style::Bytes => blob::byte_list(line, self.range.start).map(|(_, bytes)| bytes),
            _ => self.escaping(line).and_then(|escaping| escaping.decode(text)).map(|decoded| decoded.text),
        };
        decoded.map_or(Cow::Borrowed(text), Cow::Owned)
    }
}

/// How `text` is escaped, given that it stands between two of `quote`.
fn escaping_between(quote: u8, text: &[u8]) -> Option<Escaping> {
    let has_backslash = text.contains(&b'\\');
    if (quote == b'\'' || !has_backslash) && holds(text, &[quote; 2]) || holds(text, b"'\"'\"'") {
        return Some(if quote == b'"' { Escaping::Csv } else { Escaping::Quote });
    }
    if has_backslash && Escaping::Backslash.is_well_formed(text) {
        return Some(Escaping::Backslash);
    }
    (quote == b'"' && const { &ByteSet::of(b"\\`\"") }.any(text)).then_some(Escaping::Shell)
}

/// The first `quote` from `from` on that no backslash escapes.
#[inline]
pub fn closing(line: &[u8], mut from: usize, quote: u8) -> Option<usize> {
    loop {
        from = QUOTING.find(line, from)?;
        if line[from] == quote {
            return Some(from);
        }
        from += 1 + usize::from(line[from] == b'\\');
    }
}

/// The position of the quote that opens a string at `at`, after any `b`, `u`, `r`, `$` or `&`.
#[inline]
pub fn opening(line: &[u8], at: usize) -> Option<usize> {
    let quote = at + usize::from(matches!(byte(line, at), b'b' | b'u' | b'r' | b'N' | b'E' | b'$' | b'&'));
    matches!(byte(line, quote), b'"' | b'\'').then_some(quote)
}

/// The string whose opening quote is at `open`, for a place where a value is known to start.
#[inline(always)]
pub fn read(line: &[u8], open: usize) -> Value {
    let is_plain = |&end: &usize| line[open] == b'"' && line[end] == b'"' && ends_value(line, end + 1);
    match QUOTING.find(line, open + 1).filter(is_plain) {
        Some(end) => Value { range: open + 1..end, style: Style::Quoted(b'"') },
        None => read_intricate(line, open),
    }
}

fn read_intricate(line: &[u8], open: usize) -> Value {
    let quote = line[open];
    let (start, mut from) = (open + 1, open + 1);
    let mut first = None;
    // A quote in the middle of a word was not escaped by its writer, and ends nothing.
    for _ in 0..64 {
        // Between single quotes, only some dialects take a backslash for an escape.
        let next = if quote == b'"' {
            closing(line, from, quote)
        } else {
            memchr::memchr(quote, &line[from..]).map(|end| from + end)
        };
        let Some(end) = next else { break };
        if quote == b'"' && ends_value(line, end + 1) {
            return Value { range: start..end, style: Style::Quoted(quote) };
        }
        let doubled = [quote; 2];
        let splice = [&b"'\\''"[..], b"'\"'\"'", &doubled]
            .into_iter()
            .find(|splice| line[end..].starts_with(splice) && end > start);
        let is_escaped = (end - super::skip_back(line, end, end - from, |byte| byte == b'\\')) % 2 == 1;
        let is_inner = is_escaped
            || byte(line, end + 1).is_ascii_alphanumeric() && end > start
            || before(line, end) == b'`' && !ends_value(line, end + 1);
        if splice.is_none() && !is_inner {
            return Value { range: start..end, style: Style::Quoted(quote) };
        }
        first.get_or_insert(end);
        from = end + splice.map_or(1, <[u8]>::len);
    }
    match first.filter(|&end| !byte(line, end + 1).is_ascii_alphanumeric()) {
        Some(end) => Value { range: start..end, style: Style::Quoted(quote) },
        None => Value { range: start..line.len(), style: Style::Unclosed(quote) },
    }
}

#[inline]
fn ends_value(line: &[u8], at: usize) -> bool {
    at >= line.len() || b" ,;)]}".contains(&line[at])
}

/// The string whose opening quote is at `open`, for a place where the quote may be a stray one.
pub fn read_if_closed(line: &[u8], open: usize) -> Option<Value> {
    let quote = line[open];
    let end = closing(line, open + 1, quote)?;
    if quote == b'\'' && line[end..].starts_with(b"'\\''") {
        return Some(read(line, open)).filter(|value| value.style == Style::Quoted(quote));
    }
    // After a stray quote, the next one opens a value: `5" disk, password="x"`.
    let follows_key = matches!(before(line, super::skip_back(line, end, 2, super::is_blank)), b'=' | b':');
    let closes =
        if follows_key { ends_value(line, end + 1) } else { !byte(line, end + 1).is_ascii_alphanumeric() };
    closes.then_some(Value { range: open + 1..end, style: Style::Quoted(quote) })
}

/// The shell word or quoted string that starts at `at`.
pub fn argument(line: &[u8], at: usize) -> Value {
    if let Some(open) = opening(line, at) {
        return read(line, open);
    }
    const PLAIN: ByteSet = ByteSet::WORD.without(b"\\");
    let mut end = at;
    loop {
        end = PLAIN.skip(line, end);
        // An escaped quote may end the string around the word, but not in the middle of one.
        let ends_string =
            byte(line, end + 1) == b'"' && (end == at || b"\0 \t,:;)]}\"\\".contains(&byte(line, end + 2)));
        if byte(line, end) != b'\\' || byte(line, end + 1) == b'n' || ends_string {
            break;
        }
        end = line.len().min(end + 2);
    }
    Value { range: at..super::bare::trim(line, at..end), style: Style::Bare }
}
