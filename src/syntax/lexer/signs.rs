//! The signs at which a token may start.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::syntax::ByteSet;

const SIGNS: ByteSet = ByteSet::of(b"\"':={}[]()<>-\\%&");

/// A bit for each sign among some 64 bytes of a line. Signs come close together, and are found
/// faster all at once.
#[derive(Default)]
pub struct Signs {
    bits: u64,
    /// The part of the line that they stand for.
    start: usize,
    length: usize,
}

impl Signs {
    /// The first sign from `from` on. `line` is the same at each call.
    #[inline(always)]
    pub fn next(&mut self, line: &[u8], mut from: usize) -> Option<usize> {
        loop {
            let passed = from.wrapping_sub(self.start);
            if passed < self.length {
                match self.bits >> passed {
                    0 => from = self.start + self.length,
                    bits => return Some(from + bits.trailing_zeros() as usize),
                }
            }
            if from >= line.len() {
                return None;
            }
            *self = Self::around(line, from);
        }
    }

    #[inline]
    fn around(line: &[u8], at: usize) -> Self {
        let start = at.min(line.len().saturating_sub(64));
        match line[start..].first_chunk() {
            Some(block) => Self { bits: among(block), start, length: 64 },
            None => Self { bits: SIGNS.mask(line), start, length: line.len() },
        }
    }
}

fn among(block: &[u8; 64]) -> u64 {
    dispatch!(Level::new(), simd => SIGNS.compare(u8x64::from_slice(simd, block)))
}
