//! One SIMD pass that marks every place where a recogniser has to look.
//!
//! Each mark is a necessary condition for what its recogniser accepts, so skipping unmarked bytes
//! skips nothing. Marks depend only on their own line, so not on where the stream was cut.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// The marks of 64 bytes, one bit for each byte.
#[derive(Debug, Default, Clone, Copy)]
pub struct Chunk {
    /// The start of a word.
    pub words: u64,
    /// What may follow a key: `:`, `=`, or the gap between two columns.
    pub separators: u64,
    /// The dash that starts a command-line flag.
    pub flags: u64,
    /// Something that opens a context or hides text, so that its line must be parsed.
    pub structure: u64,
    /// A dot or colon in what may be an address, a URL's `://`, or an `@` after a word.
    pub addresses: u64,
    /// The byte after the last label of a dotted name.
    pub name_ends: u64,
    /// A separator in a list of bytes.
    pub byte_lists: u64,
    /// The start of a run of [`LONG_RUN`] or more token bytes.
    pub runs: u64,
    /// A sign that passwords have and names lack, after a letter or a digit.
    pub signs: u64,
    /// Letters, digits and `+/-_`.
    token: u64,
    /// A change from lower to upper case or between letter and digit, or a digit in a long number.
    breaks: u64,
}

/// The shortest run that can be opaque or encoded text.
pub const LONG_RUN: usize = 16;

/// The marks of a text.
#[derive(Debug, Default)]
pub struct Landmarks(Vec<Chunk>);

impl Landmarks {
    /// Replaces the marks with those of `text`.
    pub fn mark(&mut self, text: &[u8]) {
        self.0.clear();
        self.0.reserve(text.len() / 64 + 1);
        dispatch!(Level::new(), simd => mark(simd, text, &mut self.0));
    }

    /// The positions of the marks that `pick` selects, given each chunk and its offset.
    #[inline]
    pub fn each(&self, pick: impl Fn(&Chunk, usize) -> u64, mut visit: impl FnMut(usize)) {
        for (index, chunk) in self.0.iter().enumerate() {
            ones(pick(chunk, index * 64)).for_each(|bit| visit(index * 64 + bit));
        }
    }

    #[inline]
    pub fn is_structure(&self, at: usize) -> bool {
        self.0[at / 64].structure >> (at % 64) & 1 == 1
    }

    /// The run of token bytes that starts at `start`, and the number of breaks in it.
    #[inline]
    pub fn run(&self, start: usize) -> (Range<usize>, u32) {
        let (mut end, mut breaks) = (start, 0);
        while let Some(chunk) = self.0.get(end / 64) {
            let length = (chunk.token >> (end % 64)).trailing_ones();
            breaks += (chunk.breaks >> (end % 64) & !u64::MAX.unbounded_shl(length)).count_ones();
            end += length as usize;
            if length == 0 || end % 64 != 0 {
                break;
            }
        }
        (start..end, breaks)
    }
}

/// The indexes of the set bits.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        bit
    })
}

/// Calls `visit` with the offset and the word starts of each 64 bytes.
#[inline]
pub fn each_word_starts(text: &[u8], mut visit: impl FnMut(usize, u64)) {
    dispatch!(Level::new(), simd => word_starts(simd, text, &mut visit));
}

#[inline(always)]
fn word_starts<S: Simd>(simd: S, text: &[u8], visit: &mut impl FnMut(usize, u64)) {
    let mut behind = Classes::default();
    for base in (0..text.len()).step_by(64) {
        let here = Classes::of(simd, text, base);
        visit(base, Window { behind: &behind, here: &here, ahead: &here }.words());
        behind = here;
    }
}

#[inline(always)]
fn mark<S: Simd>(simd: S, text: &[u8], chunks: &mut Vec<Chunk>) {
    let mut behind = Classes { line_end: u64::MAX, ..Classes::default() };
    let mut here = Classes::of(simd, text, 0);
    for base in (0..=text.len()).step_by(64) {
        let ahead = Classes::of(simd, text, base + 64);
        chunks.push(Window { behind: &behind, here: &here, ahead: &ahead }.chunk());
        (behind, here) = (here, ahead);
    }
}

/// Which of 64 bytes belong to each class.
#[derive(Default, Clone, Copy)]
struct Classes {
    lower: u64,
    letter: u64,
    digit: u64,
    alnum: u64,
    hex: u64,
    token: u64,
    blank: u64,
    line_end: u64,
    dot: u64,
    colon: u64,
    equals: u64,
    dash: u64,
    slash: u64,
    backslash: u64,
    percent: u64,
    at: u64,
    quote: u64,
    comma: u64,
    opener: u64,
    less: u64,
    greater: u64,
    sign: u64,
    plus: u64,
    /// The middle byte of `│` in UTF-8.
    frame: u64,
}

impl Classes {
    /// Past its end, the text counts as line ends.
    #[inline(always)]
    fn of<S: Simd>(simd: S, text: &[u8], base: usize) -> Self {
        let bytes = match text.get(base..base + 64) {
            Some(bytes) => u8x64::from_slice(simd, bytes),
            None => {
                let mut padded = [b'\n'; 64];
                let rest = text.get(base..).unwrap_or_default();
                padded[..rest.len()].copy_from_slice(rest);
                u8x64::from_slice(simd, &padded)
            }
        };
        macro_rules! any {
            ($first:literal $(| $other:literal)*) => { (bytes.simd_eq($first) $(| bytes.simd_eq($other))*).to_bitmask() };
        }
        let from_a = (bytes | 0x20) - b'a';
        let letter = from_a.simd_lt(26).to_bitmask();
        let digit = (bytes - b'0').simd_lt(10).to_bitmask();
        let (dash, slash, plus) = (any!(b'-'), any!(b'/'), any!(b'+'));
        Self {
            lower: (bytes - b'a').simd_lt(26).to_bitmask(),
            letter,
            digit,
            alnum: letter | digit,
            hex: from_a.simd_lt(6).to_bitmask() | digit,
            token: letter | digit | dash | slash | plus | any!(b'_'),
            plus,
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
            opener: any!(b'{' | b'[' | b'('),
            less: any!(b'<'),
            greater: any!(b'>'),
            sign: any!(b'!' | b'#' | b'$' | b'%' | b'&' | b'*' | b'?' | b'^' | b'~'),
            frame: any!(0x94),
        }
    }
}

/// A chunk's classes with those of its neighbours.
struct Window<'a> {
    behind: &'a Classes,
    here: &'a Classes,
    ahead: &'a Classes,
}

/// `at!(window, a | b, n)` has a bit for each byte whose `n`th neighbour is in class `a` or `b`.
macro_rules! at {
    ($w:ident, $($class:ident)|+, -$n:literal) => { ($($w.here.$class)|+) << $n | ($($w.behind.$class)|+) >> (64 - $n) };
    ($w:ident, $($class:ident)|+, $n:literal) => { ($($w.here.$class)|+) >> $n | ($($w.ahead.$class)|+) << (64 - $n) };
}

/// Has a bit for each byte from which the next `2^doublings` bytes are all set in `here`, `ahead`.
#[inline(always)]
fn all_ahead(here: u64, ahead: u64, doublings: u32) -> u64 {
    (0..doublings).fold(u128::from(ahead) << 64 | u128::from(here), |bits, i| bits & bits >> (1 << i)) as u64
}

impl Window<'_> {
    #[inline(always)]
    fn words(&self) -> u64 {
        let after_escape = at!(self, backslash, -2)
            | at!(self, percent, -3)
            | at!(self, backslash, -4)
            | at!(self, backslash, -6);
        self.here.alnum & (!at!(self, alnum, -1) | after_escape)
    }

    #[inline(always)]
    fn chunk(&self) -> Chunk {
        let (here, ahead) = (self.here, self.ahead);
        let clock = at!(self, digit, -2) & at!(self, digit, -1) & at!(self, digit, 1);
        let column = here.blank & at!(self, alnum, -1) & at!(self, blank, 1);
        let long_number = all_ahead(here.digit, ahead.digit, 3);
        Chunk {
            words: self.words(),
            separators: here.equals | here.colon & !clock | column,
            flags: here.dash & at!(self, blank | quote | opener | line_end, -1) & at!(self, letter | dash, 1),
            structure: self.structure(),
            addresses: self.addresses(),
            name_ends: self.name_ends(),
            byte_lists: self.byte_lists(),
            runs: all_ahead(here.token, ahead.token, LONG_RUN.ilog2()) & !at!(self, token, -1),
            signs: (here.sign | here.plus & at!(self, letter, 1)) & at!(self, alnum, -1),
            token: here.token,
            breaks: here.letter & !here.lower & at!(self, lower, -1)
                | here.letter & at!(self, digit, -1)
                | here.digit & at!(self, letter, -1)
                | long_number,
        }
    }

    #[inline(always)]
    fn structure(&self) -> u64 {
        let here = self.here;
        // In a JSON log, the line that counts is the message, which ends with `",`.
        let at_end = at!(self, line_end, 1) | at!(self, quote, 1) & at!(self, comma, 2);
        let escape =
            here.backslash & !at!(self, quote, 1) | here.percent & at!(self, hex, 1) & at!(self, hex, 2);
        let tag = here.less & at!(self, slash | less, 1) | here.greater & at_end;
        let tuple = here.opener & at!(self, quote, 1) & at!(self, opener, -1);
        // Rows of dumps start with an offset of four or eight hex digits.
        let offset = at!(self, hex, -1)
            & at!(self, hex, -2)
            & at!(self, digit, -3)
            & at!(self, digit, -4)
            & at!(self, line_end, -5);
        let groups = here.blank
            & at!(self, hex, 1)
            & at!(self, blank, 5)
            & at!(self, blank, 10)
            & at!(self, colon, -1)
            & at!(self, digit, -2);
        escape
            | here.opener & at_end
            | tag
            | tuple
            | here.dash & at!(self, greater, 1)
            | here.frame
            | here.colon & offset
            | groups
    }

    #[inline(always)]
    fn addresses(&self) -> u64 {
        let (here, ahead) = (self.here, self.ahead);
        let dotted = here.dot & at!(self, digit, -1) & at!(self, digit, 1);
        let two_more = (at!(self, dot, 2) | at!(self, dot, 3) | at!(self, dot, 4))
            & (at!(self, dot, 4)
                | at!(self, dot, 5)
                | at!(self, dot, 6)
                | at!(self, dot, 7)
                | at!(self, dot, 8));
        let groups = all_ahead(here.hex | here.colon, ahead.hex | ahead.colon, 3) | at!(self, colon, 1);
        let url = at!(self, slash, 1) & at!(self, slash, 2);
        let dashed = here.dash & at!(self, dash, 3) & at!(self, dash, 6) & at!(self, dash, 9);
        dotted & two_more
            | here.colon & (groups | url)
            | dashed
            | here.at & at!(self, alnum, 1) & !at!(self, blank | quote | line_end, -1)
    }

    #[inline(always)]
    fn name_ends(&self) -> u64 {
        let (behind, here) = (self.behind, self.here);
        // Adding a one at the start of a run of letters carries it to the byte after the run.
        let letters = u128::from(here.letter) << 64 | u128::from(behind.letter);
        let dots = u128::from(here.dot) << 64 | u128::from(behind.dot);
        let ends = ((letters.wrapping_add(dots << 1 & letters) & !letters) >> 64) as u64;
        ends & !(here.token & !here.slash) & !(here.dot & at!(self, alnum, 1))
    }

    #[inline(always)]
    fn byte_lists(&self) -> u64 {
        let here = self.here;
        let pairs = here.blank
            & at!(self, hex, -1)
            & at!(self, hex, 1)
            & at!(self, hex, 2)
            & at!(self, blank, 3)
            & at!(self, blank, 6);
        let literals = here.comma & at!(self, digit, 2) & at!(self, letter, 3) & at!(self, hex, 4);
        let decimals = here.opener
            & at!(self, digit, 1)
            & at!(self, digit, 2)
            & (at!(self, blank | comma, 3) | at!(self, blank | comma, 4));
        pairs | literals | decimals
    }
}
