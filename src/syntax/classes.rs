//! Tells for 512 bytes at once which class each of them and of their neighbours belongs to.
//!
//! The text is first transposed into eight planes, one for each bit of a byte. A class is then a
//! few logical operations on whole vectors of those, and a neighbour is a shift.

use fearless_simd::{prelude::*, u8x64, u64x8};

/// One bit for each of 512 bytes.
pub type Bits<S> = u64x8<S>;

/// How many chunks of 64 bytes are transposed before the first is classified.
const TILE: usize = 32;

/// Calls `visit` with each window and the number of its first chunk. There are `chunks(text)`
/// chunks, and bits past them mean nothing. Outside the text, all bytes count as line ends.
#[inline(always)]
pub fn each_window<S: Simd>(simd: S, text: &[u8], mut visit: impl FnMut(usize, &Window<S>)) {
    let mut planes = [[0; TILE + 2]; 8];
    for first in (0..chunks(text)).step_by(TILE) {
        let count = TILE.min(chunks(text) - first);
        for slot in 0..count + 2 {
            let bytes = load(simd, text, ((first + slot) * 64).wrapping_sub(64));
            for (bit, plane) in planes.iter_mut().enumerate() {
                plane[slot] = (bytes & 1 << bit).simd_ne(0).to_bitmask();
            }
        }
        for slot in (0..count).step_by(8) {
            let window = Window {
                behind: Classes::of(simd, &planes, slot),
                here: Classes::of(simd, &planes, slot + 1),
                ahead: Classes::of(simd, &planes, slot + 2),
            };
            visit(first + slot, &window);
        }
    }
}

/// How many chunks it takes to cover `text` and the position after it.
pub fn chunks(text: &[u8]) -> usize {
    text.len() / 64 + 1
}

/// The 64 bytes at `at`, with line ends for those outside the text.
#[inline(always)]
pub fn load<S: Simd>(simd: S, text: &[u8], at: usize) -> u8x64<S> {
    let rest = text.get(at..).unwrap_or_default();
    if let Some(block) = rest.first_chunk::<64>() {
        return u8x64::from_slice(simd, block);
    }
    if rest.is_empty() {
        return u8x64::splat(simd, b'\n');
    }
    let mut padded = [b'\n'; 64];
    padded[..rest.len()].copy_from_slice(rest);
    u8x64::from_slice(simd, &padded)
}

/// Eight chunks, and in the same lanes the chunk before each and the chunk after it.
pub struct Window<S: Simd> {
    pub behind: Classes<S>,
    pub here: Classes<S>,
    pub ahead: Classes<S>,
}

/// `at!(window, a | b, n)` has a bit for each byte whose `n`th neighbour is in class `a` or `b`.
macro_rules! at {
    ($w:ident, $($class:ident)|+, -$n:literal) => { ($($w.here.$class)|+) << $n | ($($w.behind.$class)|+) >> (64 - $n) };
    ($w:ident, $($class:ident)|+, $n:literal) => { ($($w.here.$class)|+) >> $n | ($($w.ahead.$class)|+) << (64 - $n) };
}
pub(super) use at;

/// A class that nobody asks for is never computed.
pub struct Classes<S: Simd> {
    pub lower: Bits<S>,
    pub upper: Bits<S>,
    pub letter: Bits<S>,
    pub digit: Bits<S>,
    pub alnum: Bits<S>,
    pub hex: Bits<S>,
    pub token: Bits<S>,
    pub blank: Bits<S>,
    pub line_end: Bits<S>,
    pub dot: Bits<S>,
    pub colon: Bits<S>,
    pub equals: Bits<S>,
    pub dash: Bits<S>,
    pub slash: Bits<S>,
    pub backslash: Bits<S>,
    pub percent: Bits<S>,
    pub at: Bits<S>,
    pub quote: Bits<S>,
    pub comma: Bits<S>,
    pub semicolon: Bits<S>,
    pub opener: Bits<S>,
    pub closer: Bits<S>,
    pub round: Bits<S>,
    pub less: Bits<S>,
    pub greater: Bits<S>,
    pub sign: Bits<S>,
    pub plus: Bits<S>,
    pub bar: Bits<S>,
    /// The middle byte of `│` in UTF-8.
    pub frame: Bits<S>,
}

impl<S: Simd> Classes<S> {
    #[cfg_attr(optimised, inline(always))]
    fn of(simd: S, planes: &[[u64; TILE + 2]; 8], slot: usize) -> Self {
        let mut bits = [Bits::splat(simd, 0); 8];
        for (own, plane) in bits.iter_mut().zip(planes) {
            *own = Bits::from_slice(simd, &plane[slot..slot + 8]);
        }
        macro_rules! any {
            ($($byte:literal)|+) => { $(equal(&bits[4..], $byte >> 4) & equal(&bits[..4], $byte))|+ };
        }
        // In ASCII, a letter's low five bits are its place in the alphabet.
        let lettered = equal(&bits[6..], 1) & !equal(&bits[..5], 0);
        let letter = lettered & below(&bits[..5], 27);
        let digit = equal(&bits[4..], 3) & below(&bits[..4], 10);
        let (dash, slash, plus) = (any!(b'-'), any!(b'/'), any!(b'+'));
        Self {
            lower: letter & bits[5],
            upper: letter & !bits[5],
            letter,
            digit,
            alnum: letter | digit,
            hex: lettered & below(&bits[..5], 7) | digit,
            token: letter | digit | dash | slash | plus | any!(b'_'),
            plus,
            bar: any!(b'|'),
            blank: any!(b' ' | b'\t'),
            line_end: any!(b'\n' | b'\r'),
            dot: any!(b'.'),
            colon: any!(b':'),
            equals: any!(b'='),
            dash,
            slash,
            backslash: any!(b'\\'),
            percent: any!(b'%'),
            at: any!(b'@'),
            quote: any!(b'"' | b'\''),
            comma: any!(b','),
            semicolon: any!(b';'),
            opener: any!(b'{' | b'[' | b'('),
            closer: any!(b'}' | b']' | b')'),
            round: any!(b'('),
            less: any!(b'<'),
            greater: any!(b'>'),
            sign: any!(b'!' | b'#' | b'$' | b'%' | b'&' | b'*' | b'?' | b'^' | b'~'),
            frame: any!(0x94),
        }
    }
}

/// Where the number that `planes` spell, lowest bit first, is `number`.
#[cfg_attr(optimised, inline(always))]
fn equal<S: Simd>(planes: &[Bits<S>], number: u8) -> Bits<S> {
    let mut all = planes[0] | !planes[0];
    for (bit, &plane) in planes.iter().enumerate() {
        all &= if number >> bit & 1 == 1 { plane } else { !plane };
    }
    all
}

/// Where it is less than `number`.
#[cfg_attr(optimised, inline(always))]
fn below<S: Simd>(planes: &[Bits<S>], number: u8) -> Bits<S> {
    let mut less = planes[0] & !planes[0];
    for (bit, &plane) in planes.iter().enumerate() {
        less = if number >> bit & 1 == 1 { less | !plane } else { less & !plane };
    }
    less
}
