//! Findings and blobs as bytes, for keeping them while their stretch is elsewhere. Only the process
//! that packs a record can read it.

use std::ops::Range;

use super::Stretch;
use crate::detect::{Basis, Blob, Finding};
use crate::known::Bytes;
use crate::rules::RuleId;

const BASES: [Basis; 4] = [Basis::Shape, Basis::Literal, Basis::Bare, Basis::Circumstance];

/// Appends to a record.
pub struct Packer<'a>(pub &'a mut Vec<u8>);

impl Packer<'_> {
    /// Seven bits to a byte. A dense log has so many that a serialiser would show in its time.
    #[inline]
    pub fn numbers<const N: usize>(&mut self, numbers: [u64; N]) {
        for mut number in numbers {
            while number >= 0x80 {
                self.0.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.0.push(number as u8);
        }
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.numbers([bytes.len() as u64]);
        self.0.extend_from_slice(bytes);
    }

    /// Most values are spelled out in the stretch, and are left out here. An empty one at the same
    /// offset can stand in for it.
    pub fn harvest(&mut self, stretch: &Stretch, findings: &[Finding], blobs: &[Blob]) {
        // A span may lie before the stretch.
        let relative = |span: &Range<u64>| [span.start.wrapping_sub(stretch.base), span.end - span.start];
        self.numbers([findings.len() as u64, blobs.len() as u64]);
        for Finding { span, rule, value, basis } in findings {
            let is_spelled = stretch.text()[stretch.clip(span)] == **value;
            self.numbers(relative(span));
            self.numbers([rule.0.into(), *basis as u64 * 2 + u64::from(is_spelled)]);
            if !is_spelled {
                self.bytes(value);
            }
        }
        for blob in blobs {
            self.numbers([blob.spans.len() as u64]);
            blob.spans.iter().for_each(|span| self.numbers(relative(span)));
            self.bytes(&blob.text);
        }
    }
}

/// Takes from a record what a [`Packer`] put in, in the same order.
pub struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    fn take(&mut self, length: usize) -> &'a [u8] {
        self.0.split_off(..length).expect("a record is read as it was written")
    }

    #[inline]
    pub fn numbers<const N: usize>(&mut self) -> [u64; N] {
        std::array::from_fn(|_| {
            let (mut number, mut shift) = (0, 0);
            loop {
                let digit = self.take(1)[0];
                (number, shift) = (number | u64::from(digit & 0x7f) << shift, shift + 7);
                if digit < 0x80 {
                    return number;
                }
            }
        })
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let [length] = self.numbers();
        self.take(length as usize)
    }

    /// Adds to `stretch`, which has the text of the one that was packed with, at any offset.
    pub fn harvest(&mut self, stretch: &mut Stretch) {
        let base = stretch.base;
        let absolute = |[distance, length]: [u64; 2]| {
            let start = base.wrapping_add(distance);
            start..start + length
        };
        let [findings, blobs] = self.numbers();
        stretch.findings.reserve(findings as usize);
        for _ in 0..findings {
            let (span, [rule, flags]) = (absolute(self.numbers()), self.numbers());
            let value = if flags % 2 == 1 { &stretch.text()[stretch.clip(&span)] } else { self.bytes() };
            let (rule, basis) = (RuleId(rule as u32), BASES[flags as usize / 2]);
            stretch.findings.push(Finding { span, rule, value: Bytes::from(value), basis });
        }
        for _ in 0..blobs {
            let [spans] = self.numbers();
            let spans = (0..spans).map(|_| absolute(self.numbers())).collect();
            stretch.blobs.push(Blob { spans, text: self.bytes().to_vec() });
        }
    }
}
