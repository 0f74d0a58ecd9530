//! One SIMD pass that marks every place where a recogniser has to look.
//!
//! Each mark is a necessary condition for what its recogniser accepts, so skipping unmarked bytes
//! skips nothing. Marks depend only on their own line, so not on where the stream was cut.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::classes::{Bits, Window, at, chunks, each_window};

/// A kind of place.
#[derive(Debug, Clone, Copy)]
pub enum Mark {
    /// A word that starts with a letter.
    Word,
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
    /// A sign that passwords have and names lack, or a capital that starts no word, near a bracket.
    Sign,
    /// Letters, digits and `_-.`, which keys and dotted names are made of.
    Key,
    /// The start of a run of [`LONG_RUN`] or more token bytes, unless it is known to have no break.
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
    pub fn mark(&mut self, text: &[u8]) {
        self.0.iter_mut().for_each(|bits| bits.resize(chunks(text).next_multiple_of(8) + 1, 0));
        dispatch!(Level::new(), simd => each_window(simd, text, #[inline(always)] |first, window| {
            for (bits, own) in self.0.iter_mut().zip(window.marks()) {
                own.store_slice(&mut bits[first..first + 8]);
            }
        }));
        dispatch!(Level::new(), simd => self.pass_over_unbroken_runs(simd));
        self.0.iter_mut().for_each(|bits| bits.truncate(chunks(text)));
    }

    /// Most long runs are names and paths. Unmarks those that end within 64 bytes, before any break.
    #[inline(always)]
    fn pass_over_unbroken_runs<S: Simd>(&mut self, simd: S) {
        let [.., runs, tokens, breaks] = &mut self.0;
        for first in (0..runs.len() - 1).step_by(8) {
            let (token, broken) = (&tokens[first..first + 9], &breaks[first..first + 9]);
            let (here, ahead) = (Bits::from_slice(simd, &token[..8]), Bits::from_slice(simd, &token[1..]));
            let mut plain =
                (here & !Bits::from_slice(simd, &broken[..8]), ahead & !Bits::from_slice(simd, &broken[1..]));
            let mut ends = (!here, !ahead);
            for by in [1, 2, 4, 8, 16, 32] {
                ends = (
                    ends.0 | plain.0 & (ends.0 >> by | ends.1 << (64 - by)),
                    ends.1 | plain.1 & ends.1 >> by,
                );
                plain = (plain.0 & (plain.0 >> by | plain.1 << (64 - by)), plain.1 & plain.1 >> by);
            }
            let runs = &mut runs[first..first + 8];
            (Bits::from_slice(simd, runs) & !ends.0).store_slice(runs);
        }
    }

    /// Gives back the memory that a very long line took.
    pub fn shrink(&mut self) {
        self.0.iter_mut().filter(|bits| bits.capacity() > 1 << 15).for_each(|bits| *bits = Vec::new());
    }

    pub fn bits(&self, mark: Mark) -> &[u64] {
        &self.0[mark as usize]
    }

    /// Calls `visit` with the position of each mark of this kind, in order.
    #[inline(always)]
    pub fn each(&self, mark: Mark, mut visit: impl FnMut(usize)) {
        self.each_resuming(mark, |at| {
            visit(at);
            0
        });
    }

    /// Like [`each`](Self::each), but `visit` returns how far it has dealt with the text.
    #[inline(always)]
    pub fn each_resuming(&self, mark: Mark, mut visit: impl FnMut(usize) -> usize) {
        // Most short texts have no mark of most kinds, and need no list.
        if self.bits(mark).iter().all(|&bits| bits == 0) {
            return;
        }
        let (mut done, mut list) = (0, [0; LIST]);
        for (group, words) in self.bits(mark).chunks(BATCH).enumerate() {
            let count = match mark {
                Mark::Field | Mark::NameEnd => listed::<4>(words, &mut list),
                _ if words.iter().fold(0, |any, bits| any | bits) == 0 => 0,
                _ => listed::<2>(words, &mut list),
            };
            for at in list[..count].iter().map(|&at| group * BATCH * 64 + usize::from(at)) {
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

    /// The start of the run of key bytes that ends at `end`, looking back at most `limit` bytes.
    #[inline(always)]
    pub fn key_start(&self, end: usize, limit: usize) -> usize {
        let (keys, mut start) = (self.bits(Mark::Key), end);
        loop {
            let behind = keys.get((start / 64).wrapping_sub(1)).copied().unwrap_or(0);
            let before = (u128::from(keys[start / 64]) << 64 | u128::from(behind)) >> (start % 64);
            let length = (before as u64).leading_ones() as usize;
            start -= length;
            if length < 64 || end - start >= limit {
                return start.max(end.saturating_sub(limit));
            }
        }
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

/// How many chunks' positions are listed at once, and the room that they may take.
pub const BATCH: usize = 16;
pub const LIST: usize = (BATCH + 1) * 64;

/// Lists the numbers of the bits that are set in up to [`BATCH`] words, and counts them. A loop
/// for each word would end at a mispredicted branch. Here only a word with more than `USUAL` has one.
#[inline(always)]
pub fn list_ones<const USUAL: usize>(words: &[u64], list: &mut [u16; LIST]) -> usize {
    let mut count = 0;
    for (base, &bits) in (0..).step_by(64).zip(words) {
        let (mut rest, slots) = (bits, &mut list[count % (BATCH * 64)..][..64]);
        for slot in &mut slots[..USUAL] {
            *slot = base + rest.trailing_zeros() as u16;
            rest &= rest.wrapping_sub(1);
        }
        for (slot, bit) in slots[USUAL..].iter_mut().zip(ones(rest)) {
            *slot = base + bit as u16;
        }
        count += bits.count_ones() as usize;
    }
    count
}

/// The same, with the processor's own instructions for counting bits.
#[inline(never)]
fn listed<const USUAL: usize>(words: &[u64], list: &mut [u16; LIST]) -> usize {
    dispatch!(Level::new(), _ => list_ones::<USUAL>(words, list))
}

/// The numbers of the bits that are set.
#[inline(always)]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Has a bit for each byte from which the next `2^doublings` bytes are all set in `here`, `ahead`.
#[cfg_attr(optimised, inline(always))]
fn all_ahead<S: Simd>(mut here: Bits<S>, mut ahead: Bits<S>, doublings: u32) -> Bits<S> {
    for doubling in 0..doublings {
        let by = 1 << doubling;
        (here, ahead) = (here & (here >> by | ahead << (64 - by)), ahead & ahead >> by);
    }
    here
}

impl<S: Simd> Window<S> {
    #[cfg_attr(optimised, inline(always))]
    fn words(&self) -> Bits<S> {
        let after_escape = at!(self, backslash, -2)
            | at!(self, percent, -3)
            | at!(self, percent, -5)
            | at!(self, backslash, -4)
            | at!(self, backslash, -6);
        self.here.alnum & (!at!(self, alnum, -1) | after_escape)
    }

    /// In the order of [`Mark`].
    #[cfg_attr(optimised, inline(always))]
    fn marks(&self) -> [Bits<S>; MARKS] {
        let (here, structure) = (&self.here, self.structure());
        [
            self.words() & here.letter,
            self.fields() | structure,
            structure,
            self.addresses(),
            self.name_ends(),
            self.byte_lists(),
            self.signs(),
            here.token & !(here.slash | here.plus) | here.dot,
            all_ahead(here.token, self.ahead.token, LONG_RUN.ilog2()) & !at!(self, token, -1),
            here.token,
            self.breaks(),
        ]
    }

    #[cfg_attr(optimised, inline(always))]
    fn signs(&self) -> Bits<S> {
        let here = &self.here;
        let stray = here.upper & at!(self, lower, -1) & !at!(self, lower, 1);
        let brackets = at!(self, opener | closer | less | greater | sign, 1)
            | at!(self, opener | closer | less | greater | sign, 2)
            | at!(self, opener | closer | less | greater | sign, 3)
            | at!(self, opener | closer | less | greater | sign, -2)
            | at!(self, opener | closer | less | greater | sign, -3)
            | at!(self, opener | closer | less | greater | sign, -4);
        (here.sign | here.plus & at!(self, letter, 1)) & at!(self, alnum, -1) | stray & brackets
    }

    #[cfg_attr(optimised, inline(always))]
    fn fields(&self) -> Bits<S> {
        let here = &self.here;
        let clock = at!(self, digit, -2) & at!(self, digit, -1) & at!(self, digit, 1);
        let column = here.blank & at!(self, alnum, -1) & at!(self, blank | bar | line_end, 1);
        let flag = here.dash & at!(self, blank | quote | opener | line_end, -1) & at!(self, letter | dash, 1);
        here.equals | here.colon & !clock | column | flag
    }

    #[cfg_attr(optimised, inline(always))]
    fn breaks(&self) -> Bits<S> {
        let here = &self.here;
        let starts_word = at!(self, lower, -2) & at!(self, lower, 1) & at!(self, lower, 2);
        let hump = here.upper & at!(self, lower, -1) & !starts_word;
        hump | here.letter & at!(self, digit, -1)
            | here.digit & at!(self, letter, -1)
            | all_ahead(here.digit, self.ahead.digit, 3)
    }

    #[cfg_attr(optimised, inline(always))]
    fn structure(&self) -> Bits<S> {
        let here = &self.here;
        // In a JSON log, the line that counts is the message, which ends with `",`.
        let at_end = at!(self, line_end, 1) | at!(self, quote, 1) & at!(self, comma, 2);
        let escape =
            here.backslash & !at!(self, quote, 1) | here.percent & at!(self, hex, 1) & at!(self, hex, 2);
        let entity = here.semicolon & at!(self, lower, -1) & (at!(self, sign, -3) | at!(self, sign, -5));
        let tag = here.less & at!(self, slash | less, 1) | here.greater & at_end;
        let tuple = here.round & (at!(self, quote, 1) | at!(self, blank, 1) & at!(self, quote, 2));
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
            | entity
            | here.opener & at_end
            | tag
            | tuple
            | (here.dash | here.equals & at!(self, equals, -1)) & at!(self, greater, 1)
            | here.frame
            | here.colon & offset
            | groups
    }

    #[cfg_attr(optimised, inline(always))]
    fn addresses(&self) -> Bits<S> {
        let (here, ahead) = (&self.here, &self.ahead);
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

    #[cfg_attr(optimised, inline(always))]
    fn name_ends(&self) -> Bits<S> {
        let (behind, here) = (&self.behind, &self.here);
        // Adding a one at the start of a run of letters carries it to the byte after the run.
        let ones = behind.dot << 1 & behind.letter;
        let carry = (ones | behind.letter & !(behind.letter + ones)) >> 63;
        let ends = (here.letter + (at!(self, dot, -1) & here.letter) + carry) & !here.letter;
        ends & !(here.token & !here.slash) & !(here.dot & at!(self, alnum, 1))
    }

    #[cfg_attr(optimised, inline(always))]
    fn byte_lists(&self) -> Bits<S> {
        let here = &self.here;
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
