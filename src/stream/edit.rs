//! Works out what to replace in a stretch: its own findings, and the known values in it.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::ops::Range;

use super::Stretch;
use super::hold::Released;
use super::stretch::heap_size;
use crate::detect::shared_value;
use crate::engine::Scrubber;
use crate::known::{Bytes, Extent, Known, Sighting};
use crate::rules::{Class, RuleId, Shape};
use crate::syntax::blob::{self, Content};
use crate::syntax::{LineFinder, json};

/// A range of a stretch's text that gives way to the pseudonym of `value`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit<Value = Bytes> {
    pub range: Range<usize>,
    pub rule: RuleId,
    pub value: Value,
}

/// An edit that may yet be merged into another.
type Candidate<'a> = Edit<Cow<'a, [u8]>>;

/// A stretch that is ready to be written.
#[derive(Debug, Clone)]
pub struct Edited {
    pub stretch: Stretch,
    /// In order, and apart.
    pub edits: Vec<Edit>,
    /// The number of its first line in the output.
    pub line: u64,
    /// That of what was known when the edits were worked out.
    pub generation: u64,
}

impl Edited {
    /// About how much memory it takes.
    pub(super) fn weight(&self) -> usize {
        let values: usize = self.edits.iter().map(|edit| heap_size(&edit.value)).sum();
        self.stretch.weight() + self.edits.capacity() * size_of::<Edit>() + values
    }

    /// The line number of each of `positions`, which ascend.
    pub fn lines(&self, positions: impl Iterator<Item = usize>) -> impl Iterator<Item = u64> {
        positions.scan((0, self.line), |(counted, line), at| {
            *line += memchr::memchr_iter(b'\n', &self.stretch.text()[*counted..at]).count() as u64;
            *counted = at;
            Some(*line)
        })
    }
}

/// What a sighting in `text` stands for.
#[inline]
pub(super) fn sighted_value<'a>(sighting: &Sighting<'a>, text: &'a [u8]) -> Cow<'a, [u8]> {
    let spelled = &text[sighting.pieces[0].clone()];
    match sighting.lesson.extent {
        Extent::Domain if sighting.pieces.len() == 1 => spelled.into(),
        Extent::Base64 => match blob::base64(spelled).map(Content::of) {
            Some(Content::Text(decoded)) => decoded.into(),
            _ => spelled.into(),
        },
        _ => sighting.lesson.value.into(),
    }
}

/// Has edits leave the quotes and the punctuation of JSON, and take the rest of their text.
fn spare_json<'a>(text: &[u8], edits: &'a [Edit]) -> Vec<Candidate<'a>> {
    let (mut spared, mut line, mut scalars) = (Vec::with_capacity(edits.len()), 0..0, None);
    for &Edit { ref range, rule, ref value } in edits {
        let is_risky = json::may_break(text, range);
        if is_risky && range.start >= line.end {
            line = LineFinder::default().around(text, range.start);
            scalars = json::Scalars::of(text, &line);
        }
        match scalars.as_ref().filter(|_| is_risky && range.end <= line.end) {
            Some(scalars) => {
                let ranges: Vec<_> = scalars.within(text, range.clone()).collect();
                let value = shared_value(value, ranges.len());
                spared.extend(ranges.into_iter().map(|range| Edit { range, rule, value: value.into() }));
            }
            None => spared.push(Edit { range: range.clone(), rule, value: value[..].into() }),
        }
    }
    spared
}

impl Scrubber {
    /// Edits a stretch by all that is known now.
    pub(super) fn edit(&self, Released { stretch, line, inner }: Released, known: &Known) -> Edited {
        let edits = self.edits_within(&stretch, inner, known);
        Edited { edits, stretch, line, generation: known.generation() }
    }

    /// The edits of a stretch by itself.
    pub(crate) fn edits(&self, stretch: &Stretch, known: &Known) -> Vec<Edit> {
        self.edits_within(stretch, 0..stretch.text().len(), known)
    }

    fn edits_within(&self, stretch: &Stretch, inner: Range<usize>, known: &Known) -> Vec<Edit> {
        let text = stretch.text();
        let sightings = known.search(text);
        let mut edits: Vec<Candidate<'_>> = Vec::with_capacity(stretch.findings.len() + sightings.len());
        edits.extend(stretch.findings.iter().map(|finding| Edit {
            range: stretch.clip(&finding.span),
            rule: finding.rule,
            value: finding.value[..].into(),
        }));
        for sighting in &sightings {
            let is_own = |piece: &&Range<usize>| {
                !sighting.spans_lines(text) || inner.start <= piece.start && piece.end <= inner.end
            };
            for range in sighting.pieces.iter().filter(is_own).cloned() {
                edits.push(Edit { range, rule: sighting.lesson.rule, value: sighted_value(sighting, text) });
            }
        }
        for blob in &stretch.blobs {
            if let Some(rule) = known.search(&blob.text).iter().map(|sighting| sighting.lesson.rule).min() {
                let rule = self.detector.rule_for_blob(rule);
                edits.extend(blob.spans.iter().map(|span| Edit {
                    range: stretch.clip(span),
                    rule,
                    value: blob.value().into(),
                }));
            }
        }
        edits.retain(|edit| !edit.range.is_empty());
        self.spare_kept(text, &mut edits);
        let edits = self.merge(&edits);
        let is_risky = edits.iter().any(|edit| json::may_break(text, &edit.range));
        if is_risky { self.merge(&spare_json(text, &edits)) } else { edits }
    }

    fn spare_kept(&self, text: &[u8], edits: &mut Vec<Candidate<'_>>) {
        let (Some(kept), rules) = (&self.kept, self.rules()) else { return };
        let longest = kept.max_pattern_len();
        edits.retain(|edit| {
            let applies = |hit: &aho_corasick::Match| {
                rules.keep[hit.pattern().as_usize()].even_secret || rules[edit.rule].class == Class::Identity
            };
            let around = edit.range.end.saturating_sub(longest).min(edit.range.start)
                ..text.len().min(edit.range.start + longest);
            let covers = |hit: aho_corasick::Match| {
                applies(&hit) && hit.start() <= edit.range.start && edit.range.end <= hit.end()
            };
            let is_value = |hit: aho_corasick::Match| applies(&hit) && hit.len() == edit.value.len();
            !kept.find_overlapping_iter(aho_corasick::Input::new(text).range(around)).any(covers)
                && !kept.find_overlapping_iter(&*edit.value).any(is_value)
        });
    }

    /// Joins edits that overlap. The outer one names the whole, unless it is an identity with a
    /// secret in it. The order is total, so the result does not depend on the order of finding.
    fn merge(&self, candidates: &[Candidate<'_>]) -> Vec<Edit> {
        let rules = self.rules();
        // Numbers sort several times as fast as edits. No stretch has 4 GiB, or so many of those.
        let by_start =
            |(index, edit): (usize, &Candidate<'_>)| (edit.range.start as u64) << 32 | index as u64;
        let mut order: Vec<u64> = candidates.iter().enumerate().map(by_start).collect();
        let candidate = |key: u64| &candidates[key as u32 as usize];
        // Findings and sightings each come nearly in order, which this sort makes use of.
        order.sort();
        for tied in order.chunk_by_mut(|one, other| one >> 32 == other >> 32) {
            tied.sort_unstable_by_key(|&key| {
                let Edit { range, rule, value } = candidate(key);
                (Reverse(range.end), rule, value)
            });
        }
        let mut edits: Vec<Edit> = Vec::with_capacity(candidates.len() / 2);
        for Edit { range, rule, value } in order.into_iter().map(candidate) {
            let Some(edit) = edits.last_mut().filter(|edit| range.start < edit.range.end) else {
                edits.push(Edit { range: range.clone(), rule: *rule, value: Bytes::from(&**value) });
                continue;
            };
            edit.range.end = edit.range.end.max(range.end);
            let is_secret = rules[*rule].class == Class::Secret && rules.shape(Shape::Opaque) != Some(*rule);
            if is_secret && rules[edit.rule].class == Class::Identity {
                (edit.rule, edit.value) = (*rule, Bytes::from(&**value));
            }
        }
        edits
    }
}
