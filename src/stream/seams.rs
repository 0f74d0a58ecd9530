//! Finds the known values that wrap over lines near either end of a stretch.
//!
//! Whether lines join to such a value depends on the lines around them. So that it does not depend
//! on the cuts too, these ends are searched together with the text beyond them, and never alone.

use std::ops::Range;

use super::Stretch;
use super::edit::sighted_value;
use crate::detect::{Basis, Finding};
use crate::known::{Known, REACH};

/// Follows the stretches of one lane, in order.
#[derive(Debug, Default)]
pub struct Seams {
    /// The end of the text before the next stretch.
    tail: Vec<u8>,
    /// Up to which offset the last search saw the text, and the generation that it knew.
    seen: u64,
    generation: u64,
}

impl Seams {
    /// Adds to the findings of `stretch`, which the text `ahead` follows. Pieces in earlier stretches
    /// that could not be found in their time go to `late`. Returns the part that was left out.
    pub fn search(
        &mut self,
        stretch: &mut Stretch,
        ahead: &[u8],
        known: &Known,
        late: &mut Vec<Finding>,
    ) -> Range<usize> {
        let (text, own) = (stretch.text(), stretch.span());
        let start = if self.tail.is_empty() { 0 } else { text.len().min(REACH) };
        let inner =
            start..if ahead.is_empty() { text.len() } else { text.len().saturating_sub(REACH) }.max(start);
        let ends =
            if inner.is_empty() { [0..text.len(), 0..0] } else { [0..inner.start, inner.end..text.len()] };

        let mut findings = Vec::new();
        for end in ends.into_iter().filter(|end| !end.is_empty() && known.generation() > 0) {
            let near = end.start.saturating_sub(REACH)..text.len().min(end.end + REACH);
            let behind = &self.tail[self.tail.len().saturating_sub(REACH - (end.start - near.start))..];
            let ahead = &ahead[..ahead.len().min(REACH - (near.end - end.end))];
            let around = [behind, &text[near.clone()], ahead].concat();
            let base = own.start + near.start as u64 - behind.len() as u64;
            let span = |piece: &Range<usize>| base + piece.start as u64..base + piece.end as u64;
            let end = own.start + end.start as u64..own.start + end.end as u64;

            for sighting in known.search(&around) {
                let whole = span(&sighting.range());
                let crosses = |cut: u64| whole.start < cut && cut < whole.end;
                if !(sighting.spans_lines(&around) || crosses(own.start) || crosses(own.end)) {
                    continue;
                }
                let is_news = whole.end > self.seen || known.generation() != self.generation;
                let (rule, value) = (sighting.lesson.rule, sighted_value(&sighting, &around));
                for span in sighting.pieces.iter().map(span) {
                    let finding = Finding { span, rule, value: (*value).into(), basis: Basis::Circumstance };
                    if finding.span.start < own.start && crosses(own.start) && is_news {
                        late.push(finding.clone());
                    }
                    if finding.span.start < end.end && end.start < finding.span.end {
                        findings.push(finding);
                    }
                }
            }
        }

        self.tail.extend_from_slice(&text[text.len().saturating_sub(REACH)..]);
        self.tail.drain(..self.tail.len().saturating_sub(REACH));
        (self.seen, self.generation) = (own.end + ahead.len() as u64, known.generation());
        stretch.findings.append(&mut findings);
        inner
    }
}
