//! Sets of bytes that are tested sixteen at a time.
//!
//! Words, keys and values are too short for a call to `memchr` to pay, and a loop over their
//! bytes ends at a branch that no processor can predict.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// Make one in a `const`, so that its ranges compile to a few comparisons.
#[derive(Debug)]
pub struct ByteSet {
    members: [bool; 256],
    /// The first `range_count` are the runs of members: the first byte, and how many follow it.
    ranges: [(u8, u8); 16],
    range_count: usize,
}

impl ByteSet {
    pub const DIGIT: Self = Self::of(b"0123456789");
    pub const HEX: Self = Self::DIGIT.with(b"abcdefABCDEF");
    pub const LOWER: Self = Self::of(b"").through(b'a', b'z');
    pub const UPPER: Self = Self::of(b"").through(b'A', b'Z');
    pub const ALPHANUMERIC: Self = Self::DIGIT.through(b'a', b'z').through(b'A', b'Z');
    pub const GRAPHIC: Self = Self::of(b"").through(b'!', b'~');
    pub const ALL: Self = Self::of(b"").through(0, 255);
    /// What a line is made of.
    pub const LINE: Self = Self::ALL.without(b"\r\n");
    /// What a word between blanks is made of.
    pub const WORD: Self = Self::ALL.without(b" \t");

    pub const fn of(bytes: &[u8]) -> Self {
        Self::new([false; 256]).with(bytes)
    }

    pub const fn with(self, bytes: &[u8]) -> Self {
        self.set(bytes, true)
    }

    pub const fn without(self, bytes: &[u8]) -> Self {
        self.set(bytes, false)
    }

    pub const fn through(mut self, first: u8, last: u8) -> Self {
        let mut byte = first as usize;
        while byte <= last as usize {
            self.members[byte] = true;
            byte += 1;
        }
        Self::new(self.members)
    }

    const fn set(mut self, mut bytes: &[u8], is_member: bool) -> Self {
        while let [byte, rest @ ..] = bytes {
            self.members[*byte as usize] = is_member;
            bytes = rest;
        }
        Self::new(self.members)
    }

    const fn new(members: [bool; 256]) -> Self {
        let (mut ranges, mut range_count, mut byte) = ([(0, 0); 16], 0, 0);
        while byte < 256 {
            if members[byte] && byte > 0 && members[byte - 1] {
                ranges[range_count - 1].1 += 1;
            } else if members[byte] {
                ranges[range_count].0 = byte as u8;
                range_count += 1;
            }
            byte += 1;
        }
        Self { members, ranges, range_count }
    }

    #[inline(always)]
    pub fn has(&self, byte: u8) -> bool {
        self.members[usize::from(byte)]
    }

    /// A bit for each member in `block`. Every processor has vectors of this size.
    #[inline(always)]
    fn bits(&self, block: &[u8; 16]) -> u16 {
        dispatch!(Level::baseline(), simd => self.compare(u8x16::from_slice(simd, block)) as u16)
    }

    /// A bit for each member in a vector of any size.
    #[inline(always)]
    pub(super) fn compare<S: Simd, V: SimdInt<S, Element = u8>>(&self, bytes: V) -> u64 {
        let mut found = bytes.simd_ne(bytes);
        for &(first, more) in &self.ranges[..self.range_count] {
            found |= if more == 0 { bytes.simd_eq(first) } else { (bytes - first).simd_le(more) };
        }
        found.to_bitmask()
    }

    /// A bit for each member in `text`, which has at most 64 bytes.
    #[inline(always)]
    pub fn mask(&self, text: &[u8]) -> u64 {
        let Some(last) = text.last_chunk() else {
            return text.iter().rev().fold(0, |mask, &byte| mask << 1 | u64::from(self.has(byte)));
        };
        let blocks = text[..text.len() - 1].as_chunks().0.iter().enumerate();
        blocks.fold(u64::from(self.bits(last)) << (text.len() - 16), |mask, (index, block)| {
            mask | u64::from(self.bits(block)) << (16 * index)
        })
    }

    /// The first position from `from` on whose byte is a member or is not, as `wanted` says.
    #[inline(always)]
    fn seek(&self, text: &[u8], mut from: usize, wanted: bool) -> Option<usize> {
        let hits = |block| if wanted { self.bits(block) } else { !self.bits(block) };
        while let Some(block) = text.get(from..)?.first_chunk() {
            match hits(block) {
                0 => from += 16,
                hits => return Some(from + hits.trailing_zeros() as usize),
            }
        }
        match text.last_chunk() {
            Some(block) => {
                let hits = u32::from(hits(block)) >> (from + 16 - text.len());
                (hits != 0).then(|| from + hits.trailing_zeros() as usize)
            }
            None => (from..text.len()).find(|&at| self.has(text[at]) == wanted),
        }
    }

    /// The position of the first member from `from` on.
    #[inline(always)]
    pub fn find(&self, text: &[u8], from: usize) -> Option<usize> {
        self.seek(text, from, true)
    }

    /// The positions of all members from `from` on.
    #[inline(always)]
    pub fn positions(&self, text: &[u8], mut from: usize) -> impl Iterator<Item = usize> {
        std::iter::from_fn(
            #[inline(always)]
            move || self.find(text, from).inspect(|&at| from = at + 1),
        )
    }

    /// The parts of `text` between members, empty ones too.
    #[inline(always)]
    pub fn split<'t>(&self, text: &'t [u8]) -> impl Iterator<Item = &'t [u8]> {
        let mut start = 0;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let part = text.get(start..self.find(text, start).unwrap_or(text.len()))?;
                start += part.len() + 1;
                Some(part)
            },
        )
    }

    /// The end of the run of members that starts at `from`.
    #[inline(always)]
    pub fn skip(&self, text: &[u8], from: usize) -> usize {
        self.seek(text, from, false).unwrap_or(text.len().max(from))
    }

    /// The start of the run of members that ends at `to`, looking back at most `limit` bytes.
    #[inline(always)]
    pub fn skip_back(&self, text: &[u8], to: usize, limit: usize) -> usize {
        let (floor, mut start) = (to.saturating_sub(limit), to);
        while let Some(blocks) = text[..start].last_chunk::<32>() {
            let length = (self.mask(blocks) as u32).leading_ones() as usize;
            start -= length;
            if length < 32 || start <= floor {
                return start.max(floor);
            }
        }
        match text.first_chunk::<32>() {
            Some(blocks) => {
                floor.max(start - (self.mask(blocks) << 1 << (63 - start)).leading_ones() as usize)
            }
            None => super::skip_back(text, start, start - floor, |byte| self.has(byte)),
        }
    }

    #[inline(always)]
    pub fn count(&self, text: &[u8]) -> usize {
        let is_member = |byte: u8| {
            self.ranges[..self.range_count]
                .iter()
                .fold(false, |is, &(first, more)| is | (byte.wrapping_sub(first) <= more))
        };
        // Sums that fit a byte vectorise best.
        text.chunks(240)
            .map(|block| usize::from(block.iter().map(|&byte| u8::from(is_member(byte))).sum::<u8>()))
            .sum()
    }

    #[inline(always)]
    pub fn any(&self, text: &[u8]) -> bool {
        self.seek(text, 0, true).is_some()
    }

    #[inline(always)]
    pub fn all(&self, text: &[u8]) -> bool {
        self.seek(text, 0, false).is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{skip, skip_back};

    proptest::proptest! {
        #[test]
        fn agrees_with_a_loop(text in "[a-c9_ é]{0,9}[a-c9]{0,40}[a-c9_ é]{0,9}", at in 0..80usize, limit in 0..60usize) {
            const SET: ByteSet = ByteSet::ALPHANUMERIC.with(b"_\xc3").without(b"z");
            let (text, has) = (text.as_bytes(), |byte| SET.has(byte));
            assert_eq!(SET.skip(text, at), skip(text, at, has));
            assert_eq!(SET.find(text, at), (at..text.len()).find(|&at| has(text[at])));
            assert_eq!(SET.count(text), text.iter().filter(|&&byte| has(byte)).count());
            let bits = (0..text.len().min(64)).filter(|&at| has(text[at])).map(|at| 1u64 << at);
            assert_eq!(SET.mask(&text[..text.len().min(64)]), bits.sum::<u64>());
            assert!(SET.split(text).eq(text.split(|&byte| has(byte))));
            let to = at.min(text.len());
            assert_eq!(SET.skip_back(text, to, limit), skip_back(text, to, limit, has));
        }
    }
}
