//! A piece of a stream, with what has been found in it.

use std::ops::Range;

use super::buffer::Buffer;
use super::cutter::LINE_LIMIT;
use crate::detect::{Blob, Finding, Harvest, Scanner, Survey};
use crate::known::{Bytes, Known};
use crate::syntax::colour;
use crate::syntax::decoded::Decoded;

/// One of several inputs that go to one output. Each has a range of offsets to itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lane(pub u8);

impl Lane {
    pub const COUNT: usize = 3;

    pub fn start(self) -> u64 {
        u64::from(self.0) << 56
    }

    pub fn of(offset: u64) -> Self {
        Self((offset >> 56) as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Whole lines, except at the end of the input, at a prompt, or in a very long line.
#[derive(Debug, Clone)]
pub struct Stretch {
    /// The offset of its text in the stream.
    pub base: u64,
    pub raw: Buffer,
    /// `raw` without its colour codes, if it has any.
    plain: Option<Decoded>,
    /// How many lines end in it. They are counted while the text is still in a cache.
    pub(super) line_ends: usize,
    pub findings: Vec<Finding>,
    pub blobs: Vec<Blob>,
}

impl Stretch {
    /// Past this many bytes, an input is worth starting threads for.
    pub(super) const WORTH_THREADS: usize = 1 << 20;

    pub fn new(base: u64, raw: Vec<u8>) -> Self {
        Self::in_buffer(base, Buffer(raw))
    }

    pub(super) fn in_buffer(base: u64, raw: Buffer) -> Self {
        let line_ends = memchr::memchr_iter(b'\n', &raw).count();
        Self { base, plain: colour::strip(&raw), raw, line_ends, findings: Vec::new(), blobs: Vec::new() }
    }

    /// What is scanned: the bytes that a reader sees.
    pub fn text(&self) -> &[u8] {
        self.plain.as_ref().map_or(&self.raw, |plain| &plain.text)
    }

    pub fn span(&self) -> Range<u64> {
        self.base..self.base + self.text().len() as u64
    }

    pub fn lane(&self) -> Lane {
        Lane::of(self.base)
    }

    /// The part of `span` that lies in this stretch, as a range of its text.
    pub fn clip(&self, span: &Range<u64>) -> Range<usize> {
        let own = self.span();
        let offset = |at: u64| (at.clamp(own.start, own.end) - own.start) as usize;
        offset(span.start)..offset(span.end)
    }

    /// Where a range of the text, which is not empty, stands in `raw`.
    pub fn raw_range(&self, range: &Range<usize>) -> Range<usize> {
        self.plain
            .as_ref()
            .map_or(range.clone(), |plain| plain.source(range.start)..plain.source(range.end - 1) + 1)
    }

    /// Scans it as the next of `scanner`'s stream.
    pub(super) fn scan(&self, scanner: &mut Scanner<'_>, survey: Survey) -> Harvest {
        scanner.scan(self.text(), self.base, survey, self.is_cut())
    }

    /// Whether it ends in a line that is too long, the rest of which will be replaced.
    pub fn is_cut(&self) -> bool {
        self.raw.len() == LINE_LIMIT && !self.raw.ends_with(b"\n")
    }

    /// How many findings and blobs it has.
    pub(super) fn count(&self) -> usize {
        self.findings.len() + self.blobs.len()
    }

    /// Whether it holds a value that was learned after `generation`.
    pub(super) fn shows_news(&self, known: &Known, generation: u64) -> bool {
        let mut texts = std::iter::once(self.text()).chain(self.blobs.iter().map(|blob| &blob.text[..]));
        texts.any(|text| !known.search_since(text, generation).is_empty())
    }

    /// About how much memory it takes.
    pub fn weight(&self) -> usize {
        let blobs: usize = self.blobs.iter().map(|blob| blob.text.capacity() + size_of::<Blob>()).sum();
        let values: usize = self.findings.iter().map(|finding| heap_size(&finding.value)).sum();
        let colours = if self.plain.is_some() { 3 * self.raw.len() } else { 0 };
        size_of::<Self>()
            + self.raw.len()
            + colours
            + self.findings.capacity() * size_of::<Finding>()
            + values
            + blobs
    }
}

/// What `value` takes outside itself.
pub(super) fn heap_size(value: &Bytes) -> usize {
    if value.spilled() { value.capacity() } else { 0 }
}
