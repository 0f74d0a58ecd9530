//! Encoded data: base64, hex, lists of bytes, and gzip inside any of them.

use std::io::Read;
use std::ops::Range;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use bstr::ByteSlice;

use super::{ByteSet, byte, is_blank, skip, skip_back};

/// The most that one blob may decode to.
pub const SIZE_LIMIT: usize = 1 << 20;
/// The most that gzip in a blob may expand by, so that work stays in proportion to the input.
const EXPANSION_LIMIT: usize = 50;

/// What a blob holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Content {
    Text(Vec<u8>),
    Binary(Vec<u8>),
    /// It is past a limit, or compressed and cut short.
    Unexamined,
}

impl Content {
    /// Unpacks gzip and PowerShell's UTF-16.
    pub fn of(mut bytes: Vec<u8>) -> Self {
        if bytes.starts_with(b"\x1f\x8b\x08") {
            let limit = SIZE_LIMIT.min(bytes.len() * EXPANSION_LIMIT);
            let mut unpacked = Vec::new();
            match flate2::read::MultiGzDecoder::new(&bytes[..]).take(limit as u64).read_to_end(&mut unpacked)
            {
                Ok(length) if length < limit => bytes = unpacked,
                _ => return Self::Unexamined,
            }
        }
        if bytes.len() > SIZE_LIMIT {
            return Self::Unexamined;
        }
        if bytes.iter().skip(1).step_by(2).all(|&byte| byte == 0) {
            bytes.retain(|&byte| byte != 0);
        }
        if !bytes.is_empty() && text_length(&bytes) == bytes.len() {
            Self::Text(bytes)
        } else {
            Self::Binary(bytes)
        }
    }
}

/// The bytes that text in UTF-8 can have.
const TEXT: ByteSet = ByteSet::of(b"\n\r\t\x1b").through(b' ', 0xbf).through(0xc2, 0xf4);

/// How many of the first bytes are text.
fn text_length(bytes: &[u8]) -> usize {
    bytes[..TEXT.skip(bytes, 0)].to_str().map_or_else(|error| error.valid_up_to(), str::len)
}

pub const BASE64: ByteSet = ByteSet::ALPHANUMERIC.with(b"+/=");

pub fn is_base64(byte: u8) -> bool {
    BASE64.has(byte)
}

const LENIENT: GeneralPurposeConfig = GeneralPurposeConfig::new()
    .with_decode_allow_trailing_bits(true)
    .with_decode_padding_mode(DecodePaddingMode::Indifferent);
static STANDARD: GeneralPurpose = GeneralPurpose::new(&base64::alphabet::STANDARD, LENIENT);
static URL_SAFE: GeneralPurpose = GeneralPurpose::new(&base64::alphabet::URL_SAFE, LENIENT);

fn alphabet(text: &[u8]) -> &'static GeneralPurpose {
    if const { &ByteSet::of(b"-_") }.any(text) { &URL_SAFE } else { &STANDARD }
}

/// Decodes either alphabet, with or without padding, and also when the end is cut off.
pub fn base64(text: &[u8]) -> Option<Vec<u8>> {
    let text = &text[..text.len() - usize::from(text.len() % 4 == 1)];
    alphabet(text).decode(text).ok()
}

const LEGIBLE: ByteSet = ByteSet::GRAPHIC.with(b" \t\r\n\0");

/// Whether most of the first bytes are legible ASCII.
pub fn starts_as_ascii(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(24)];
    start.iter().filter(|&&byte| LEGIBLE.has(byte)).count() >= start.len() * 3 / 4
}

/// Whether `bytes` hold text all the same: a long run of it, or one that NULs pad or divide.
pub fn holds_text(bytes: &[u8]) -> bool {
    LEGIBLE.all(bytes) && ByteSet::GRAPHIC.count(bytes) >= 6 || has_legible_run(bytes, 24)
}

pub fn has_legible_run(bytes: &[u8], length: usize) -> bool {
    const OTHER: ByteSet = ByteSet::of(b"").through(0, 0x1f).through(0x7f, 0xff);
    OTHER.split(bytes).any(|run| run.len() >= length)
}

/// Decodes a run of hex digits or of base64, if it holds text or gzip.
pub fn run(text: &[u8]) -> Option<Content> {
    // A sample spares decoding the whole of a key or a checksum.
    let (start, is_hex, mut sample) = (&text[..text.len().min(32) & !3], ByteSet::HEX.all(text), [0; 24]);
    let length = if is_hex {
        hex::decode_to_slice(start, &mut sample[..start.len() / 2]).ok().map(|()| start.len() / 2)?
    } else {
        alphabet(start).decode_slice(start, &mut sample).ok()?
    };
    let sample = &sample[..length];
    // Its last character may be cut.
    let is_unicode = || length >= 12 && TEXT.mask(&sample[..9]) == 0x1ff && text_length(sample) + 3 >= length;
    if !starts_as_ascii(sample) && !is_unicode() && !sample.starts_with(b"\x1f\x8b\x08") {
        return None;
    }
    if text.len() > 2 * SIZE_LIMIT {
        return Some(Content::Unexamined);
    }
    let bytes = if is_hex { hex::decode(text).ok() } else { base64(text) }?;
    Some(Content::of(bytes))
        .filter(|content| !matches!(content, Content::Binary(bytes) if !holds_text(bytes)))
}

/// The fewest items that make a list of numbers a blob.
const SHORTEST_LIST: usize = 6;

/// The list of bytes that starts at `start`: `47 45 54`, `0x47, 0x45`, or `71 69` after a bracket.
pub fn byte_list(text: &[u8], start: usize) -> Option<(Range<usize>, Vec<u8>)> {
    let is_literal = text[start..].starts_with(b"0x");
    let read = |radix: u32| {
        let (mut bytes, mut at, mut end) = (Vec::new(), start, start);
        while !is_literal || text[at..].starts_with(b"0x") {
            let digits =
                at + 2 * usize::from(is_literal)..skip(text, at, |byte| byte.is_ascii_alphanumeric());
            let item = std::str::from_utf8(&text[digits.clone()])
                .ok()
                .and_then(|digits| u8::from_str_radix(digits, radix).ok());
            let Some(item) = item.filter(|_| is_literal || radix == 10 || digits.len() == 2) else { break };
            bytes.push(item);
            end = digits.end;
            at = skip(text, end + usize::from(byte(text, end) == b','), is_blank);
        }
        (bytes.len() >= SHORTEST_LIST).then_some((start..end, bytes))
    };
    let decimal = (!is_literal && b"[{(".contains(&super::before(text, start))).then(|| read(10)).flatten();
    decimal.filter(|(range, _)| b"]})".contains(&byte(text, range.end))).or_else(|| read(16))
}

/// The start of the list item that ends at the separator `at`, or that follows the bracket `at`.
pub fn list_start(text: &[u8], at: usize) -> usize {
    if b"[{(".contains(&text[at]) {
        at + 1
    } else {
        skip_back(text, at, 4, |byte| byte.is_ascii_alphanumeric())
    }
}

/// The bytes in a row of `hexdump -C`, `xxd` or `curl --trace`, given what follows the offset.
pub fn dump_row(row: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, mut at) = (Vec::new(), 0);
    while bytes.len() < 16 {
        let end = skip(row, at, |byte| byte.is_ascii_hexdigit());
        let group = hex::decode(&row[at..end]).ok().filter(|group| (1..=2).contains(&group.len()));
        let Some(group) = group.filter(|_| end == row.len() || row[end] == b' ') else { break };
        bytes.extend(group);
        at = skip(row, end, is_blank);
        if at - end > 1 + usize::from(bytes.len() == 8) {
            break;
        }
    }
    // What is left is the same bytes as text, perhaps between bars.
    (!bytes.is_empty() && row.len() - at <= bytes.len() + 2).then_some(bytes)
}
