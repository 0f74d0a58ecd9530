//! Undoes one level of escaping.

use super::decoded::Decoded;
use super::{ByteSet, byte, colour, skip};

/// A way to spell bytes that a dialect reserves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Escaping {
    /// JSON, Go, Python and HCL strings.
    Backslash,
    /// URLs.
    Percent,
    /// Forms: as in URLs, and `+` is a space.
    Form,
    /// XML and HTML.
    Entity,
    /// Shells and PowerShell: a backslash or a backtick before a sign.
    Shell,
    /// A quote between quotes in a shell, SQL or YAML: `'\''`, `''`.
    Quote,
    /// CSV, PowerShell and connection strings: `""`.
    Csv,
}

/// What an escape stands for.
enum Unit {
    Byte(u8),
    Char(char),
    Nothing,
}

impl Escaping {
    /// Those that can be undone without knowing where a string starts. In JSON, `""` is no escape.
    pub const ANYWHERE: [Self; 6] =
        [Self::Backslash, Self::Percent, Self::Form, Self::Entity, Self::Shell, Self::Quote];

    /// Whether `text` has a sign that starts an escape of [`ANYWHERE`](Self::ANYWHERE).
    pub fn may_be_in(text: &[u8]) -> bool {
        const { &ByteSet::of(b"\\%+&`'") }.any(text)
    }

    /// `text` with its escapes undone, or `None` if it has none. Other bytes stay as they are.
    pub fn decode(self, text: &[u8]) -> Option<Decoded> {
        let mut decoded = Decoded::default();
        let (mut copied, mut from) = (0, 0);
        while let Some(at) = self.next_marker(&text[from..]).map(|found| from + found) {
            from = at + 1;
            let Some((unit, end)) = self.unit(text, at) else { continue };
            if copied == 0 {
                decoded = Decoded::with_capacity(text.len());
            }
            decoded.text.extend_from_slice(&text[copied..at]);
            match unit {
                Unit::Byte(byte) => decoded.text.push(byte),
                Unit::Char(c) => decoded.text.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
                Unit::Nothing => {}
            }
            decoded.resume_at(end);
            (copied, from) = (end, end);
        }
        decoded.changed().then(|| {
            decoded.text.extend_from_slice(&text[copied..]);
            decoded
        })
    }

    /// Whether every backslash in `text` starts an escape, as is not so in `C:\Users\tom`.
    pub fn is_well_formed(self, text: &[u8]) -> bool {
        let mut from = 0;
        while let Some(found) = self.next_marker(&text[from..]) {
            let Some((_, end)) = self.unit(text, from + found) else { return false };
            from = end;
        }
        true
    }

    fn next_marker(self, text: &[u8]) -> Option<usize> {
        match self {
            // These come close together, where a call does not pay.
            Self::Backslash => const { &ByteSet::of(b"\\") }.find(text, 0),
            Self::Percent => memchr::memchr(b'%', text),
            Self::Form => memchr::memchr2(b'%', b'+', text),
            Self::Entity => memchr::memchr(b'&', text),
            Self::Shell => memchr::memchr2(b'`', b'\\', text),
            Self::Quote => memchr::memchr(b'\'', text),
            Self::Csv => memchr::memchr(b'"', text),
        }
    }

    /// The escape at `at`, and its end.
    fn unit(self, text: &[u8], at: usize) -> Option<(Unit, usize)> {
        let rest = &text[at..];
        let (unit, length) = match (self, rest[0]) {
            (Self::Backslash, _) => backslash(rest)?,
            (Self::Form, b'+') => (Unit::Byte(b' '), 1),
            (Self::Percent | Self::Form, _) => (Unit::Byte(number(rest.get(1..3)?, 16)? as u8), 3),
            (Self::Entity, _) => entity(rest)?,
            (Self::Csv, _) => (Unit::Byte(*rest.get(1).filter(|&&next| next == b'"')?), 2),
            (Self::Quote, _) => {
                let spellings: [&[u8]; 3] = [b"'\\''", b"'\"'\"'", b"''"];
                (Unit::Byte(rest[0]), spellings.iter().find(|spelling| rest.starts_with(spelling))?.len())
            }
            (Self::Shell, _) => {
                (Unit::Byte(*rest.get(1).filter(|next| next.is_ascii_punctuation() || **next == b' ')?), 2)
            }
        };
        Some((unit, at + length))
    }
}

fn number(digits: &[u8], radix: u32) -> Option<u32> {
    let digit = |&byte: &u8| char::from(byte).to_digit(radix);
    digits
        .iter()
        .try_fold(0u32, |sum, byte| sum.checked_mul(radix)?.checked_add(digit(byte)?))
        .filter(|_| !digits.is_empty())
}

fn backslash(rest: &[u8]) -> Option<(Unit, usize)> {
    let hex = |from: usize, digits: usize| number(rest.get(from..from + digits)?, 16);
    let (unit, length) = match byte(rest, 1) {
        same @ (b'"' | b'\'' | b'\\' | b'/') => (Unit::Byte(same), 2),
        b'n' => (Unit::Byte(b'\n'), 2),
        b'r' => (Unit::Byte(b'\r'), 2),
        b't' => (Unit::Byte(b'\t'), 2),
        b'a' => (Unit::Byte(7), 2),
        b'b' => (Unit::Byte(8), 2),
        b'v' => (Unit::Byte(11), 2),
        b'f' => (Unit::Byte(12), 2),
        b'x' => (Unit::Byte(hex(2, 2)? as u8), 4),
        b'0'..=b'3' => (Unit::Byte(number(rest.get(1..4)?, 8)? as u8), 4),
        b'U' => (Unit::Char(char::from_u32(hex(2, 8)?)?), 10),
        b'u' => {
            let low = hex(8, 4).filter(|_| rest[6..].starts_with(b"\\u"));
            let units = [hex(2, 4)? as u16, low.unwrap_or(0) as u16];
            let c = char::decode_utf16(units).next()?.unwrap_or(char::REPLACEMENT_CHARACTER);
            (Unit::Char(c), 6 * c.len_utf16())
        }
        _ => return None,
    };
    let colour =
        matches!(unit, Unit::Byte(0x1b) | Unit::Char('\x1b')).then(|| colour::sequence_end(rest, length));
    Some(colour.flatten().map_or((unit, length), |end| (Unit::Nothing, end)))
}

fn entity(rest: &[u8]) -> Option<(Unit, usize)> {
    let end = skip(&rest[..rest.len().min(10)], 1, |byte| byte.is_ascii_alphanumeric() || byte == b'#');
    let c = match &rest[1..end] {
        _ if byte(rest, end) != b';' => return None,
        b"amp" => '&',
        b"lt" => '<',
        b"gt" => '>',
        b"quot" => '"',
        b"apos" => '\'',
        [b'#', b'x' | b'X', digits @ ..] => char::from_u32(number(digits, 16)?)?,
        [b'#', digits @ ..] => char::from_u32(number(digits, 10)?)?,
        _ => return None,
    };
    Some((Unit::Char(c), end + 1))
}

/// The end of the backslash or percent escape that starts at `at`, if one does.
pub fn escape_end(text: &[u8], at: usize) -> Option<usize> {
    let escaping = match *text.get(at)? {
        b'\\' => Escaping::Backslash,
        b'%' => Escaping::Percent,
        _ => return None,
    };
    escaping.unit(text, at).map(|(_, end)| end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decodes_and_maps_back() {
        let cases = [
            (Escaping::Backslash, r#"a\u0026\"\ud83d\ude00\u001b[0mz"#, "a&\"😀z"),
            (Escaping::Form, "a%26+%zz", "a& %zz"),
            (Escaping::Entity, "a&amp;&#x3c;&b;z", "a&<&b;z"),
            (Escaping::Shell, r"a`$\!\nz", r"a$!\nz"),
            (Escaping::Quote, r"a\'\''b''z", r"a\'b'z"),
        ];
        for (escaping, spelled, plain) in cases {
            let decoded = escaping.decode(spelled.as_bytes()).unwrap();
            assert_eq!(decoded.text, plain.as_bytes());
            assert_eq!(decoded.source_range(&(1..plain.len() - 1)), 1..spelled.len() - 1);
        }
    }
}
