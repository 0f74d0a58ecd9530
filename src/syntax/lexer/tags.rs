//! XML.

use bstr::ByteSlice;

use super::{Bracket, Lexer, Token, is_key_byte};
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{before, byte, holds, skip};

impl Lexer<'_> {
    pub(super) fn tag_start(&mut self, at: usize) -> Option<Token> {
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

    pub(super) fn tag_end(&mut self, at: usize) -> Option<Token> {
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
}
