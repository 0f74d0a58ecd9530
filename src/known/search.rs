//! Looks for learned values as they are, escaped up to three times, and wrapped over lines.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::anchors::{Anchor, PIECE, Use};
use super::escaped::{self, Window};
use super::{Extent, Known, LONGEST, Lesson};
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::Prefix;
use crate::syntax::words::{ends_word, past_escape, starts_word};
use crate::syntax::{LineFinder, before, blob, byte, is_blank, line_end, next_line, skip, skip_back};

/// The longest stretch of text that one sighting can span.
pub const REACH: usize = 2 * LONGEST;
const ESCAPE_DEPTH: usize = 3;
/// Signs whose escapes may start or end with the sign itself.
pub(super) const ESCAPED: &[u8] = b"\"'\\&%";

/// A learned value in a text.
#[derive(Debug)]
pub struct Sighting<'a> {
    /// One for each line that it spans.
    pub pieces: SmallVec<[Range<usize>; 1]>,
    pub lesson: Lesson<&'a [u8]>,
    /// The lesson's number.
    pub(super) index: u32,
}

/// What a search looks for.
#[derive(Debug, Clone, Copy)]
pub(super) struct Scope<'s> {
    /// The first lesson.
    pub since: u32,
    /// How many more levels of escaping may be undone.
    pub depth: usize,
    /// The lessons that this is done for, in order, unless it is for all.
    pub wanted: Option<&'s [u32]>,
}

impl Scope<'_> {
    fn pursues(&self, lesson: u32) -> bool {
        self.depth > 0 && self.wanted.is_none_or(|wanted| wanted.binary_search(&lesson).is_ok())
    }

    fn pursues_any(&self) -> bool {
        self.depth > 0 && self.wanted.is_none()
    }
}

impl Known {
    /// All sightings in `text`, overlapping ones included.
    pub fn search<'a>(&'a self, text: &[u8]) -> Vec<Sighting<'a>> {
        self.search_since(text, 0)
    }

    /// The sightings of what was learned after `generation`.
    pub fn search_since<'a>(&'a self, text: &[u8], generation: u64) -> Vec<Sighting<'a>> {
        let mut sightings = Vec::new();
        if generation < self.generation() {
            let scope = Scope { since: generation as u32, depth: ESCAPE_DEPTH, wanted: None };
            self.search_level(text, scope, &mut sightings);
        }
        sightings
    }

    pub(super) fn search_level<'a>(
        &'a self,
        text: &[u8],
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let (mut lines, mut windows) = (LineFinder::default(), Vec::new());
        // A piece inside a plain sighting is explained by it, unless it hints at a longer value.
        let mut explained = 0..0;
        for (at, list) in self.anchors.find(text) {
            let anchors = self.anchors.uses(list).filter(|anchor| anchor.lesson >= scope.since);
            for anchor in anchors.clone() {
                self.starting(anchor, &text[at..], |index, lesson| {
                    let spelled = at..at + lesson.value.len();
                    let explains = !lesson.extent.ignores_case() && !may_be_cut(text, &spelled);
                    if let Some(range) = extent(text, spelled, lesson.extent).filter(|_| index >= scope.since)
                    {
                        if explains && range.end > explained.end {
                            explained = range.clone();
                        }
                        sightings.push(Sighting { pieces: smallvec![range], lesson, index });
                    }
                });
            }
            for &Anchor { purpose, lesson: index, .. } in anchors {
                let is_explained = at < explained.end && self.lesson(index).value.len() <= explained.len();
                if is_explained || matches!(purpose, Use::Start | Use::Crowd(_)) {
                    continue;
                }
                let (line, lesson) = (lines.around(text, at), self.lesson(index));
                sightings.extend(self.wrapped_at(text, at, line.start, purpose, index));
                let ((before, after), wanted) = match purpose {
                    Use::EscapedCrowd(radius) if scope.pursues_any() => {
                        ((radius.into(), radius.into()), None)
                    }
                    _ if scope.pursues(index)
                        && escaped::is_likely(&text[line.clone()], at - line.start, lesson, purpose) =>
                    {
                        (escaped::reach_around(lesson.value, purpose), Some(index))
                    }
                    _ => continue,
                };
                let range = line.start.max(at.saturating_sub(before))..line.end.min(at + after);
                Window::add(&mut windows, range, (at, wanted));
            }
        }
        if self.unanchored.is_some_and(|lesson| lesson >= scope.since) && scope.pursues_any() {
            let whole = |range: Range<usize>| Window { hints: vec![(range.start, None)], range };
            windows = crate::syntax::lines(text)
                .filter(|line| Escaping::may_be_in(&text[line.clone()]))
                .map(whole)
                .collect();
        }
        windows.into_iter().for_each(|window| self.search_escaped(text, window, scope, sightings));
    }

    /// The lesson's value broken over lines, if its head or its tail is at `at` in the line that
    /// starts at `line`.
    fn wrapped_at(
        &self,
        text: &[u8],
        at: usize,
        line: usize,
        purpose: Use,
        index: u32,
    ) -> Option<Sighting<'_>> {
        let lesson = self.lesson(index);
        let mut starts = match purpose {
            Use::Head => at..at + 1,
            Use::Tail if at - line < lesson.value.len() + 256 => {
                let end = skip_back(text, line, 64, |byte| byte.is_ascii_whitespace());
                end.saturating_sub(PIECE)..end
            }
            _ => return None,
        };
        starts.find_map(|start| wrapped(text, start, lesson)).map(|pieces| Sighting { pieces, lesson, index })
    }
}

/// Whether the byte at either end of `range` may be half of an escape.
fn may_be_cut(text: &[u8], range: &Range<usize>) -> bool {
    let is_escaped = ESCAPED.contains(&text[range.start]) && b"\\'`".contains(&before(text, range.start));
    is_escaped || ESCAPED.contains(&text[range.end - 1])
}

/// What to replace for a value spelled at `range`, if it counts there.
fn extent(text: &[u8], range: Range<usize>, extent: Extent) -> Option<Range<usize>> {
    let is_hump = |at: usize| before(text, at).is_ascii_lowercase() && byte(text, at).is_ascii_uppercase();
    let has_edge = |at: usize, edge: fn(&[u8], usize) -> bool| {
        edge(text, at) || (extent == Extent::Name && range.len() > 4 && is_hump(at))
    };
    let is_word = || has_edge(range.start, starts_word) && has_edge(range.end, ends_word);
    match extent {
        Extent::Anywhere | Extent::NameAnywhere => Some(range),
        // Digits in the middle of another number are no sighting.
        Extent::Word | Extent::Name
            if text[range.clone()].iter().all(u8::is_ascii_digit) && is_fraction(text, &range) =>
        {
            None
        }
        Extent::Word | Extent::Name => is_word().then_some(range),
        Extent::Domain => is_word().then(|| {
            let start = past_escape(
                text,
                skip_back(text, range.start, 253, |byte| {
                    byte.is_ascii_alphanumeric() || b"-.".contains(&byte)
                }),
            );
            skip(text, start.min(range.start), |byte| !byte.is_ascii_alphanumeric())..range.end
        }),
        Extent::Base64 => {
            let start = past_escape(
                text,
                skip_back(text, range.start, 64, |byte| blob::is_base64(byte) && byte != b'='),
            );
            Some(
                start.min(range.start)
                    ..skip(&text[..text.len().min(range.end + 64)], range.end, blob::is_base64),
            )
        }
    }
}

fn is_fraction(text: &[u8], digits: &Range<usize>) -> bool {
    (before(text, digits.start) == b'.' && before(text, digits.start - 1).is_ascii_digit())
        || (byte(text, digits.end) == b'.' && byte(text, digits.end + 1).is_ascii_digit())
}

/// The value that starts at `start` and is broken over lines, at a space or anywhere.
fn wrapped(text: &[u8], start: usize, lesson: Lesson<&[u8]>) -> Option<SmallVec<[Range<usize>; 1]>> {
    let text = &text[..text.len().min(start + REACH)];
    let (mut rest, mut at, mut pieces) = (lesson.value, start, SmallVec::new());
    loop {
        let same = rest.iter().zip(&text[at..]).take_while(|(own, other)| own == other).count();
        if same == 0 {
            return None;
        }
        pieces.push(at..at + same);
        rest = rest[same..].trim_ascii_start();
        if rest.is_empty() {
            let is_whole =
                lesson.extent == Extent::Anywhere || (starts_word(text, start) && ends_word(text, at + same));
            return (pieces.len() > 1 && is_whole).then_some(pieces);
        }
        let end = skip(text, at + same, |byte| is_blank(byte) || byte == b'\\');
        if !b"\r\n".contains(&byte(text, end)) {
            return None;
        }
        let line = next_line(text, end);
        at = skip(text, line + Prefix::of(&text[line..line_end(text, line)]).length, is_blank);
    }
}
