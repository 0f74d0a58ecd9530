//! One SIMD pass that marks every place where a recogniser has to look.
//!
//! Each mark is a necessary condition for what its recogniser accepts, so skipping unmarked bytes
//! skips nothing. Marks depend only on their own line, so not on where the stream was cut.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::words::{Block, WordFilter};

/// A kind of place.
#[derive(Debug, Clone, Copy)]
pub enum Mark {
    /// A word that starts with a letter, and may be a keyword.
    Keyword,
    /// A `:`, `=` or gap after a key, the dash of a flag, or [`Mark::Structure`].
    Field,
    /// Something that opens a context or hides text, so that its line must be parsed.
    Structure,
    /// A dot, colon or dash in what may be an address, a URL's `://`, or an `@` after a word.
    Address,
    /// The byte after the last label of a dotted name.
    NameEnd,
    /// A separator in a list of bytes.
    ByteList,
    /// A sign that passwords have and names lack, after a letter or a digit.
    Sign,
    /// The start of a run of [`LONG_RUN`] or more token bytes.
    Run,
    /// Letters, digits and `+/-_`.
    Token,
    /// Where random text shows: a change of case that starts no word, a change between letter
    /// and digit, or a digit in a long number.
    Break,
}

const MARKS: usize = Mark::Break as usize + 1;

/// The shortest run that can be opaque or encoded text.
pub const LONG_RUN: usize = 16;

/// For each kind of mark, one bit for each byte of a text.
#[derive(Debug, Default)]
pub struct Landmarks([Vec<u64>; MARKS]);

impl Landmarks {
    /// Replaces the marks with those of `text`.
    pub fn mark(&mut self, text: &[u8], keywords: &WordFilter) {
        self.0.iter_mut().for_each(|bits| bits.resize(text.len() / 64 + 1, 0));
        dispatch!(Level::new(), simd => mark(simd, text, keywords, &mut self.0));
    }

    /// Gives back the memory that a very long line took.
    pub fn shrink(&mut self) {
        self.0.iter_mut().filter(|bits| bits.capacity() > 1 << 15).for_each(|bits| *bits = Vec::new());
    }

    /// Calls `visit` with the position of each mark of this kind, in order.
    #[inline]
    pub fn each(&self, mark: Mark, mut visit: impl FnMut(usize)) {
        self.each_resuming(mark, |at| {
            visit(at);
            0
        });
    }

    /// Like [`each`](Self::each), but `visit` returns how far it has dealt with the text.
    #[inline]
    pub fn each_resuming(&self, mark: Mark, mut visit: impl FnMut(usize) -> usize) {
        let mut done = 0;
        for (index, &bits) in self.0[mark as usize].iter().enumerate().filter(|&(_, &bits)| bits != 0) {
            let mut bits = bits;
            while bits != 0 {
                let at = index * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if at >= done {
                    done = visit(at);
                }
            }
        }
    }

    #[inline]
    pub fn has(&self, mark: Mark, at: usize) -> bool {
        self.0[mark as usize][at / 64] >> (at % 64) & 1 == 1
    }

    /// The run of token bytes that starts at `start`, if it has three breaks or more.
    #[inline]
    pub fn broken_run(&self, start: usize) -> Option<Range<usize>> {
        let (mut end, mut breaks) = (start, 0);
        while let Some(token) = self.0[Mark::Token as usize].get(end / 64) {
            let length = (token >> (end % 64)).trailing_ones();
            let own = self.0[Mark::Break as usize][end / 64] >> (end % 64) & !u64::MAX.unbounded_shl(length);
            breaks += if own == 0 { 0 } else { own.count_ones() };
            end += length as usize;
            if length == 0 || end % 64 != 0 {
                break;
            }
        }
        (breaks >= 3).then_some(start..end)
    }
}

/// Calls `visit` with the start of each word that may be one of `needles`, in order.
pub fn each_word(text: &[u8], needles: &WordFilter, visit: &mut dyn FnMut(usize)) {
    dispatch!(Level::new(), simd => words(simd, text, needles, visit));
}

#[inline(always)]
fn words<S: Simd>(simd: S, text: &[u8], needles: &WordFilter, visit: &mut dyn FnMut(usize)) {
    let (mut behind, mut spare) = (Classes::default(), [0; _]);
    for base in (0..text.len()).step_by(64) {
        let block = block(text, base, &mut spare);
        let here = Classes::of(simd, block);
        let mut hits =
            needles.sift(simd, block, Window { behind: &behind, here: &here, ahead: &here }.words());
        while hits != 0 {
            visit(base + hits.trailing_zeros() as usize);
            hits &= hits - 1;
        }
        behind = here;
    }
}

#[inline(always)]
fn mark<S: Simd>(simd: S, text: &[u8], keywords: &WordFilter, marks: &mut [Vec<u64>; MARKS]) {
    let (chunks, mut spare) = (text.len() / 64 + 1, [0; _]);
    let mut marks = marks.each_mut().map(|bits| &mut bits[..chunks]);
    let mut behind = Classes { line_end: u64::MAX, ..Classes::default() };
    let mut here = Classes::of(simd, block(text, 0, &mut spare));
    for index in 0..chunks {
        let ahead = Classes::of(simd, block(text, index * 64 + 64, &mut spare));
        for (bits, own) in
            marks.iter_mut().zip(Window { behind: &behind, here: &here, ahead: &ahead }.marks())
        {
            bits[index] = own;
        }
        (behind, here) = (here, ahead);
    }
    // In a loop of its own, this has the registers to itself.
    for (index, starts) in marks[Mark::Keyword as usize].iter_mut().enumerate() {
        *starts = keywords.sift(simd, block(text, index * 64, &mut spare), *starts);
    }
}

/// The block at `base`. Past its end, the text counts as line ends.
#[inline(always)]
fn block<'a>(text: &'a [u8], base: usize, spare: &'a mut Block) -> &'a Block {
    let rest = text.get(base..).unwrap_or_default();
    rest.first_chunk().unwrap_or_else(|| {
        spare.fill(b'\n');
        spare[..rest.len()].copy_from_slice(rest);
        spare
    })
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
    #[inline(always)]
    fn of<S: Simd>(simd: S, block: &Block) -> Self {
        let bytes = u8x64::from_slice(simd, &block[..64]);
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
            | at!(self, percent, -5)
            | at!(self, backslash, -4)
            | at!(self, backslash, -6);
        self.here.alnum & (!at!(self, alnum, -1) | after_escape)
    }

    /// In the order of [`Mark`].
    #[inline(always)]
    fn marks(&self) -> [u64; MARKS] {
        let (here, structure) = (self.here, self.structure());
        [
            self.words() & here.letter,
            self.fields() | structure,
            structure,
            self.addresses(),
            self.name_ends(),
            self.byte_lists(),
            (here.sign | here.plus & at!(self, letter, 1)) & at!(self, alnum, -1),
            all_ahead(here.token, self.ahead.token, LONG_RUN.ilog2()) & !at!(self, token, -1),
            here.token,
            self.breaks(),
        ]
    }

    #[inline(always)]
    fn fields(&self) -> u64 {
        let here = self.here;
        let clock = at!(self, digit, -2) & at!(self, digit, -1) & at!(self, digit, 1);
        let column = here.blank & at!(self, alnum, -1) & at!(self, blank, 1);
        let flag = here.dash & at!(self, blank | quote | opener | line_end, -1) & at!(self, letter | dash, 1);
        here.equals | here.colon & !clock | column | flag
    }

    #[inline(always)]
    fn breaks(&self) -> u64 {
        let here = self.here;
        let starts_word = at!(self, lower, -2) & at!(self, lower, 1) & at!(self, lower, 2);
        let hump = here.letter & !here.lower & at!(self, lower, -1) & !starts_word;
        hump | here.letter & at!(self, digit, -1)
            | here.digit & at!(self, letter, -1)
            | all_ahead(here.digit, self.ahead.digit, 3)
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
