//! Parts of several lines, put together and scanned as one text.

use std::ops::Range;

use super::Finding;
use super::scanner::{Pass, Scanner};

#[derive(Debug, Default)]
pub struct Joined {
    pub text: Vec<u8>,
    /// Each row's range in `text`, and its span in the stream.
    pub rows: Vec<(Range<usize>, Range<u64>)>,
    /// Places in `text` from which it runs in step with the stream, and their offsets there.
    steps: Vec<(usize, u64)>,
}

impl Joined {
    /// At this size a text is scanned, and goes on from its last rows.
    pub const SIZE_LIMIT: usize = 256 << 10;

    /// The last rows, whose clues may be to values that are yet to come.
    fn tail(&self) -> Self {
        let first = self.rows.partition_point(|(row, _)| row.start + Self::SIZE_LIMIT / 16 < self.text.len());
        let Some(cut) = self.rows.get(first).map(|(row, _)| row.start) else { return Self::default() };
        Self {
            text: self.text[cut..].to_vec(),
            rows: self.rows[first..]
                .iter()
                .map(|(row, span)| (row.start - cut..row.end - cut, span.clone()))
                .collect(),
            steps: self
                .steps
                .iter()
                .filter_map(|&(at, offset)| Some((at.checked_sub(cut)?, offset)))
                .collect(),
        }
    }

    /// Adds a row that stands at `row` in the pass's text.
    pub(super) fn push(&mut self, pass: &Pass<'_>, row: Range<usize>) {
        self.add_steps(pass, self.text.len(), row.clone());
        self.push_decoded(&pass.text[row.clone()], pass.place.span(&row));
    }

    /// Halves `part`, which will stand `at` in the text, until each piece is in step with the stream.
    fn add_steps(&mut self, pass: &Pass<'_>, at: usize, part: Range<usize>) {
        let (span, half) = (pass.place.span(&part), part.len() / 2);
        if half == 0 || span.end - span.start == part.len() as u64 {
            return self.steps.push((at, span.start));
        }
        self.add_steps(pass, at, part.start..part.start + half);
        self.add_steps(pass, at + half, part.start + half..part.end);
    }

    /// Adds the bytes that `span` stands for. Such rows can only be replaced whole.
    pub fn push_decoded(&mut self, bytes: &[u8], span: Range<u64>) {
        self.rows.push((self.text.len()..self.text.len() + bytes.len(), span));
        self.text.extend_from_slice(bytes);
    }
}

impl Scanner<'_> {
    /// Scans a text that has grown to the limit, and leaves only its tail.
    pub(super) fn make_room(&mut self, joined: &mut Joined) {
        if joined.text.len() >= Joined::SIZE_LIMIT {
            self.scan_joined(joined);
            *joined = joined.tail();
        }
    }

    /// Records the findings of the whole text, each in the rows that it lies in.
    pub(super) fn scan_joined(&mut self, Joined { text, rows, steps }: &Joined) {
        let offset = |at: usize| {
            let (from, offset) = steps[steps.partition_point(|&(from, _)| from <= at) - 1];
            offset + (at - from) as u64
        };
        for finding in self.scan_detached(text).findings {
            let (start, end) = (finding.span.start as usize, finding.span.end as usize);
            let first = rows.partition_point(|(range, _)| range.end <= start);
            for (range, span) in rows[first..].iter().take_while(|(range, _)| range.start < end) {
                let span =
                    offset(start.max(range.start))..if end < range.end { offset(end) } else { span.end };
                self.harvest.findings.push(Finding { span, ..finding.clone() });
            }
        }
    }
}
