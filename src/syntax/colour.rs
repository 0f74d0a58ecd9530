//! Takes out the bytes that a reader does not see, so that they cannot split a value.

use super::decoded::Decoded;
use super::{byte, skip};

const ESCAPE: u8 = 0x1b;

/// `raw` without colour codes and NULs, or `None` if it has neither.
///
/// Leaving out NULs also reveals UTF-16 that was appended to a UTF-8 log.
pub fn strip(raw: &[u8]) -> Option<Decoded> {
    let mut starts = memchr::memchr2_iter(ESCAPE, 0, raw).peekable();
    starts.peek()?;
    let mut plain = Decoded::with_capacity(raw.len());
    let mut copied = 0;
    for start in starts {
        if start < copied {
            continue;
        }
        let mut end = start;
        while let Some(next) = code_end(raw, end) {
            end = next;
        }
        if end > start {
            plain.text.extend_from_slice(&raw[copied..start]);
            plain.resume_at(end);
            copied = end;
        }
    }
    plain.text.extend_from_slice(&raw[copied..]);
    Some(plain)
}

/// The end of the invisible code that starts at `at`, if one does.
pub fn code_end(raw: &[u8], at: usize) -> Option<usize> {
    match *raw.get(at)? {
        0 => Some(at + 1),
        ESCAPE => sequence_end(raw, at + 1),
        _ => None,
    }
}

/// The end of the control sequence whose `[` is at `at`, if there is one.
pub fn sequence_end(raw: &[u8], at: usize) -> Option<usize> {
    if byte(raw, at) != b'[' {
        return None;
    }
    let last =
        skip(&raw[..raw.len().min(at + 32)], at + 1, |byte| byte.is_ascii_digit() || b";?".contains(&byte));
    byte(raw, last).is_ascii_alphabetic().then_some(last + 1)
}
