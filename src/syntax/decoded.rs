//! Text that was derived from other text, with the way back.

use std::ops::Range;

#[derive(Debug, Default, Clone)]
pub struct Decoded {
    pub text: Vec<u8>,
    /// Pairs of offsets, in `text` and in the source, from which the two run in step. Ascending.
    steps: Vec<(usize, usize)>,
}

impl Decoded {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { text: Vec::with_capacity(capacity), steps: Vec::with_capacity(16) }
    }

    /// Notes that the next byte of `text` stands at `source` in the source.
    #[inline]
    pub fn resume_at(&mut self, source: usize) {
        self.steps.push((self.text.len(), source));
    }

    /// Whether the text differs from its source.
    pub fn changed(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The offset in the source of the byte at `at`.
    pub fn source(&self, at: usize) -> usize {
        let passed = self.steps.partition_point(|&(own, _)| own <= at);
        let (own, source) = passed.checked_sub(1).map_or((0, 0), |last| self.steps[last]);
        source + (at - own)
    }

    /// The source of `range`, with any escapes in it whole.
    pub fn source_range(&self, range: &Range<usize>) -> Range<usize> {
        let start = self.source(range.start);
        start..self.source(range.end).max(start)
    }
}

/// Where a text stands in the stream, through any number of decodings.
#[derive(Debug, Clone, Copy)]
pub enum Place<'a> {
    /// It starts at this offset.
    Stream(u64),
    /// It was decoded from what starts at `offset` in the text at `outer`.
    Inside { outer: &'a Place<'a>, offset: usize, decoded: &'a Decoded },
}

impl Place<'_> {
    /// How many decodings lie between the stream and the text.
    pub fn depth(&self) -> usize {
        match self {
            Self::Stream(_) => 0,
            Self::Inside { outer, .. } => 1 + outer.depth(),
        }
    }

    pub fn span(&self, range: &Range<usize>) -> Range<u64> {
        match *self {
            Self::Stream(base) => base + range.start as u64..base + range.end as u64,
            Self::Inside { outer, offset, decoded } => {
                outer.span(&super::shift(&decoded.source_range(range), offset))
            }
        }
    }
}
