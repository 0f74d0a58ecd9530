//! The strings that an expression may come out as, such as both in `x ? "a" : try(y, "b")`.

use super::quoted::{self, Value};
use super::{ByteSet, before, byte, holds};

/// An expression is read no further, so that a line of them takes linear time.
const LONGEST: usize = 256;

const SIGNS: ByteSet = ByteSet::of(b"\"'()[]{},;:?=");

/// The branches and fallbacks of the expression at `start`, where they are strings.
/// An index or a string that is compared with is none of those.
pub fn outcomes(line: &[u8], start: usize) -> Vec<Value> {
    let line = &line[..line.len().min(start + LONGEST)];
    let (mut all, mut from, mut depth, mut conditions) = (Vec::new(), start, 0, 0);
    while let Some(at) = SIGNS.find(line, from) {
        from = at + 1;
        match line[at] {
            b'"' | b'\'' => {
                let Some(value) = quoted::read_if_closed(line, at) else { break };
                from = value.end();
                if is_outcome(line[start..at].trim_ascii_end(), line[from..].trim_ascii_start()) {
                    all.push(value);
                }
            }
            b'(' | b'[' => depth += 1,
            b')' | b']' if depth > 0 => depth -= 1,
            b',' if depth > 0 => {}
            b'?' => conditions += 1,
            b':' if conditions > 0 => conditions -= 1,
            b'=' if byte(line, at + 1) == b'=' || b"=!<>".contains(&before(line, at)) => {}
            _ => break,
        }
    }
    all
}

fn is_outcome(lead: &[u8], rest: &[u8]) -> bool {
    match lead {
        _ if rest.starts_with(b"==") || rest.starts_with(b"!=") => false,
        [.., b' ', b'?' | b':'] | [.., b'?', b'?'] | [.., b'|', b'|'] => true,
        [first @ .., b' ', b'o', b'r'] => ByteSet::WORD.all(first),
        // A look-up's fallback follows its key. Any other last argument is a setting.
        [arguments @ .., b','] if rest.starts_with(b")") => {
            let takes_any = [&b"try("[..], b"coalesce("].iter().any(|name| holds(arguments, name));
            takes_any
                || arguments.ends_with(b"\"")
                || arguments.ends_with(b"'")
                || holds(arguments, b"lookup(") && arguments.contains(&b',')
        }
        _ => false,
    }
}
