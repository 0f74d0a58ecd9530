//! Turns bytes into the text that is scanned, and refuses what is not text.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// UTF-16 with a BOM becomes UTF-8. Everything else comes through byte for byte.
pub fn decode(reader: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(reader)
}

/// Reads a file of settings, with or without a BOM.
pub fn read_to_string(path: &Path) -> io::Result<String> {
    io::read_to_string(DecodeReaderBytesBuilder::new().build(std::fs::File::open(path)?))
}

pub const GZIP: &str = "gzip data";
pub const ZIP: &str = "a zip archive";
pub const TAR: &str = "a tar archive";

/// Like [`binary_format`], for the start of an input that has not been decoded.
pub fn refusal(head: &[u8]) -> Option<&'static str> {
    let mut decoded = Vec::new();
    let is_utf16 = (head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff"))
        && decode(head).read_to_end(&mut decoded).is_ok();
    binary_format(if is_utf16 { &decoded } else { head })
}

/// How much of an input's start [`binary_format`] looks at.
pub const SAMPLE: usize = 8 << 10;

/// Names the format of an input that starts with `head`, unless it is text.
pub fn binary_format(head: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 13] = [
        (0, b"\x1f\x8b", GZIP),
        (0, b"PK\x03\x04", ZIP),
        (0, b"PK\x05\x06", ZIP),
        (257, b"ustar\0", TAR),
        (257, b"ustar  \0", TAR),
        (4, b"1AY&SY", "bzip2 data"),
        (0, b"\xfd7zXZ\0", "xz data"),
        (0, b"\x28\xb5\x2f\xfd", "zstd data"),
        (0, b"7z\xbc\xaf", "a 7z archive"),
        (0, b"\x7fELF", "a program"),
        (0, b"%PDF-", "a PDF document"),
        (0, b"\x89PNG", "a PNG image"),
        (0, b"\xff\xd8\xff", "a JPEG image"),
    ];
    let head = &head[..head.len().min(SAMPLE)];
    let signed =
        SIGNATURES.iter().find(|(at, magic, _)| head.get(*at..).is_some_and(|rest| rest.starts_with(magic)));
    if let Some((_, _, name)) = signed {
        return Some(name);
    }
    // Text has no control codes but white space and colour. These sums have no branches, and vectorise.
    let is_control = |byte: u8| (byte < 32) & (byte.wrapping_sub(7) > 6) & (byte != 27);
    let nuls = usize::from(head.iter().map(|&byte| u16::from(byte == 0)).sum::<u16>());
    let controls = usize::from(head.iter().map(|&byte| u16::from(is_control(byte))).sum::<u16>());
    if nuls > 4 && nuls * 4 > head.len() {
        Some("mostly NUL bytes (binary data, or UTF-16 without a BOM)")
    } else if controls > 8 && controls * 20 > head.len() {
        Some("binary data")
    } else {
        None
    }
}

/// Makes users' text safe for a terminal: control codes and direction marks become escapes.
pub fn printable(text: &[u8]) -> String {
    let text = String::from_utf8_lossy(text);
    if text.bytes().fold(true, |is_plain, byte| is_plain & (b' '..=b'~').contains(&byte)) {
        return text.into_owned();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}
