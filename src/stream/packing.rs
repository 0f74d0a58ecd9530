//! Findings and blobs as bytes, for keeping them while their stretch is elsewhere.

use std::io;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Stretch;
use crate::detect::{Basis, Blob, Finding, Harvest};
use crate::known::Bytes;
use crate::rules::RuleId;

/// A span as its distance from the stretch's start, and its length. It may lie before the stretch.
type Span = (i64, u64);

/// Appends to a record.
pub struct Packer<'a>(pub &'a mut Vec<u8>);

impl Packer<'_> {
    pub fn put(&mut self, value: &impl Serialize) {
        *self.0 = postcard::to_extend(value, std::mem::take(self.0)).expect("numbers and lists of them fit");
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.put(&bytes.len());
        self.0.extend_from_slice(bytes);
    }

    /// Most values are spelled out in the stretch, and are left out here.
    pub fn harvest(&mut self, stretch: &Stretch, findings: &[Finding], blobs: &[Blob]) {
        let relative =
            |span: &Range<u64>| (span.start.wrapping_sub(stretch.base) as i64, span.end - span.start);
        self.put(&(findings.len(), blobs.len()));
        for Finding { span, rule, value, basis } in findings {
            let is_spelled = stretch.text()[stretch.clip(span)] == **value;
            self.put(&(relative(span), rule, basis, is_spelled));
            if !is_spelled {
                self.bytes(value);
            }
        }
        for blob in blobs {
            self.put(&blob.spans.iter().map(relative).collect::<Vec<Span>>());
            self.bytes(&blob.text);
        }
    }
}

/// Takes from a record what a [`Packer`] put in, in the same order.
pub struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub fn take<T: DeserializeOwned>(&mut self) -> io::Result<T> {
        let (value, rest) = postcard::take_from_bytes(self.0).map_err(io::Error::other)?;
        self.0 = rest;
        Ok(value)
    }

    pub fn bytes(&mut self) -> io::Result<&'a [u8]> {
        let length = self.take::<usize>()?;
        self.0.split_off(..length).ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    /// `stretch` has the same text as the one that was packed with, at any offset.
    pub fn harvest(&mut self, stretch: &Stretch) -> io::Result<Harvest> {
        let absolute = |(distance, length): Span| {
            let start = stretch.base.wrapping_add_signed(distance);
            start..start + length
        };
        let (findings, blobs): (usize, usize) = self.take()?;
        let mut harvest = Harvest { findings: Vec::with_capacity(findings), ..Harvest::default() };
        for _ in 0..findings {
            let (span, rule, basis, is_spelled): (Span, RuleId, Basis, bool) = self.take()?;
            let span = absolute(span);
            let value = if is_spelled { &stretch.text()[stretch.clip(&span)] } else { self.bytes()? };
            harvest.findings.push(Finding { span, rule, value: Bytes::from_slice(value), basis });
        }
        for _ in 0..blobs {
            let spans = self.take::<Vec<Span>>()?.into_iter().map(absolute).collect();
            harvest.blobs.push(Blob { spans, text: self.bytes()?.to_vec() });
        }
        Ok(harvest)
    }
}
