//! Log records that carry one line of some program's output as their message.

use std::ops::Range;

use bstr::ByteSlice;

use super::prefix::Writer;
use super::{ByteSet, quoted};

const QUOTE: ByteSet = ByteSet::of(b"\"");

/// A line of `TF_LOG=JSON`, of `-json` output, of a container's log, or of a logger like those.
#[derive(Debug)]
pub struct Record {
    /// The text between the quotes of its message.
    pub message: Range<usize>,
    /// The end of the fields before the message's own.
    pub lead: usize,
    pub writer: Writer,
    /// Whether its keys start with `@`, as hardly any other JSON's do.
    pub is_terraforms: bool,
}

impl Record {
    #[inline]
    pub fn of(line: &[u8]) -> Option<Self> {
        let (lead, start) = match line {
            [b'{', b'"', ..] => json_message(line)?,
            [b't', b'i', b'm', b'e', b'=', ..] | [b'l', b'e', b'v', b'e', b'l', b'=', ..] => {
                let is_outside = |&at: &usize| QUOTE.count(&line[..at]).is_multiple_of(2);
                line[..line.len().min(128)].find(br#" msg=""#).filter(is_outside).map(|at| (at, at + 6))?
            }
            _ => return None,
        };
        let end = quoted::closing(line, start, b'"')?;
        let module = line[end..]
            .strip_prefix(br#"","@module":""#)
            .map_or_default(|rest| &rest[..rest.find_byte(b'"').unwrap_or(0)]);
        Some(Self {
            message: start..end,
            lead,
            writer: Writer::named(module),
            is_terraforms: line[2] == b'@',
        })
    }
}

/// Where the message's key and its text start, if only a logger's own fields stand before it.
fn json_message(line: &[u8]) -> Option<(usize, usize)> {
    let mut at = 1;
    for _ in 0..6 {
        let key = at + 1..QUOTE.find(line, at + 1)?;
        let (value, is_string) = (key.end + 2, line[key.end..].starts_with(br#"":""#));
        match &line[key] {
            b"@message" | b"log" if is_string => return Some((at, value + 1)),
            // Alone, it is as often the body of a response.
            b"msg" | b"message" if is_string && at > 1 => return Some((at, value + 1)),
            [b'@', ..] | b"level" | b"severity" | b"time" | b"timestamp" | b"ts" | b"caller" | b"logger" => {}
            _ => return None,
        }
        let end = if is_string { quoted::closing(line, value + 1, b'"')? } else { value };
        at = const { &ByteSet::of(b",") }.find(line, end)? + 1;
    }
    None
}
