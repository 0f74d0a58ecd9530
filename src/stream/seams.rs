//! Finds the known values that wrap over lines near either end of a stretch.
//!
//! Whether lines join to such a value depends on the lines around them. So that it does not depend
//! on the cuts too, these ends are searched together with the text beyond them, and never alone.

use std::ops::Range;

use super::Stretch;
use super::edit::sighted_value;
use crate::detect::{Basis, Finding};
use crate::known::{Known, REACH};
use crate::syntax::decoded::Place;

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
        let zone = |beyond: &[u8]| if beyond.is_empty() { 0 } else { text.len().min(REACH) };
        let inner = Some(zone(&self.tail)..text.len() - zone(ahead)).filter(|inner| !inner.is_empty());
        let inner = inner.unwrap_or(0..0);

        let mut findings = Vec::new();
        for end in [0..inner.start, inner.end..text.len()].into_iter().filter(|end| !end.is_empty()) {
            let (around, lead) = with_surroundings(&self.tail, text, ahead, &end);
            let end = Place::Stream(own.start).span(&end);
            let place = Place::Stream(end.start - lead as u64);
            for sighting in known.search(&around) {
                let whole = place.span(&sighting.range());
                let crosses = |cut: u64| whole.start < cut && cut < whole.end;
                if !(sighting.spans_lines(&around) || crosses(own.start) || crosses(own.end)) {
                    continue;
                }
                let (rule, value) = (sighting.lesson.rule, sighted_value(&sighting, &around));
                let finding =
                    |span| Finding { span, rule, value: (*value).into(), basis: Basis::Circumstance };
                let spans = sighting.pieces.iter().map(|piece| place.span(piece));
                if crosses(own.start) && (whole.end > self.seen || known.generation() != self.generation) {
                    late.extend(spans.clone().filter(|span| span.start < own.start).map(finding));
                }
                findings
                    .extend(spans.filter(|span| span.start < end.end && end.start < span.end).map(finding));
            }
        }

        self.tail.extend_from_slice(&text[text.len().saturating_sub(REACH)..]);
        self.tail.drain(..self.tail.len().saturating_sub(REACH));
        (self.seen, self.generation) = (own.end + ahead.len() as u64, known.generation());
        stretch.findings.append(&mut findings);
        inner
    }
}

/// `part` of `text` with up to [`REACH`] bytes on either side, and how many of those stand before it.
fn with_surroundings(behind: &[u8], text: &[u8], ahead: &[u8], part: &Range<usize>) -> (Vec<u8>, usize) {
    let near = part.start.saturating_sub(REACH)..text.len().min(part.end + REACH);
    let (before, after) = (part.start - near.start, near.end - part.end);
    let behind = &behind[behind.len().saturating_sub(REACH - before)..];
    ([behind, &text[near], &ahead[..ahead.len().min(REACH - after)]].concat(), behind.len() + before)
}
