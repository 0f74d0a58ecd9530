//! Looks for learned values as they are, escaped up to three times, and wrapped over lines.

use std::ops::Range;

use smallvec::SmallVec;

use super::anchors::{Anchor, Use};
use super::escaped::{self, Window};
use super::wrapped::{self, Clue};
use super::{Extent, Known, LONGEST, Lesson, outline};
use crate::syntax::escape::Escaping;
use crate::syntax::words::{ends_word, past_escape, starts_word};
use crate::syntax::{ByteSet, LineFinder, before, blob, byte, is_blank, shift, skip, skip_back};

/// The longest stretch of text that one sighting can span.
pub const REACH: usize = 2 * LONGEST;
/// How many levels of escaping a search undoes.
pub const ESCAPE_DEPTH: usize = 3;
/// Signs whose escapes may start or end with the sign itself.
pub(super) const ESCAPED: &[u8] = b"\"'\\&%";

/// A learned value in a text.
#[derive(Debug)]
pub struct Sighting<'a> {
    /// One for each line that it spans.
    pub pieces: SmallVec<Range<usize>, 1>,
    pub lesson: Lesson<&'a [u8]>,
    /// The lesson's number.
    pub(super) index: u32,
}

impl Sighting<'_> {
    /// From the start of its first piece to the end of its last.
    pub fn range(&self) -> Range<usize> {
        self.pieces[0].start..self.pieces[self.pieces.len() - 1].end
    }

    /// Whether a line break of `text` cuts it, and not only escaped ones.
    #[inline]
    pub fn spans_lines(&self, text: &[u8]) -> bool {
        self.pieces.len() > 1 && !ByteSet::LINE.all(&text[self.range()])
    }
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
    fn wants(&self, lesson: u32) -> bool {
        self.wanted.is_none_or(|wanted| wanted.binary_search(&lesson).is_ok())
    }

    fn pursues(&self, lesson: u32) -> bool {
        self.depth > 0 && self.wants(lesson)
    }

    fn is_outermost(&self) -> bool {
        self.depth == ESCAPE_DEPTH && self.wanted.is_none()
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
            wrapped::drop_decoded_twins(&mut sightings);
        }
        sightings
    }

    pub(super) fn search_level<'a>(
        &'a self,
        text: &[u8],
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let (mut leads, mut plain, pieces) = (Leads::default(), None, self.anchors.find(text));
        sightings.reserve(pieces.len() / 2);
        // With nothing left to decode, a piece can only lead over a line break.
        let may_lead_on = scope.depth > 0 || memchr::memchr2(b'\n', b'\r', text).is_some();
        for (at, list) in pieces {
            let anchors = self.anchors.uses(list).filter(|anchor| anchor.lesson >= scope.since);
            for anchor in anchors.clone() {
                self.starting(anchor, &text[at..], |index, lesson| {
                    let spelled = at..at + lesson.value.len();
                    let is_whole = !may_be_cut(text, &spelled);
                    let explains = is_whole && !lesson.extent.ignores_case() && scope.wants(index);
                    plain = is_whole.then_some((index, at));
                    if let Some(range) = extent(text, spelled, lesson.extent).filter(|_| index >= scope.since)
                    {
                        if explains && range.end > leads.explained.end {
                            leads.explained = range.clone();
                        }
                        sightings.push(Sighting { pieces: [range].into(), lesson, index });
                    }
                });
            }
            for anchor in anchors.take_while(|_| may_lead_on).filter(|anchor| leads_on(anchor, at, plain)) {
                sightings.extend(self.follow(text, at, anchor, scope, &mut leads));
            }
        }
        if self.unanchored.is_some_and(|lesson| lesson >= scope.since) && scope.pursues_any() {
            let whole = |range: Range<usize>| Window { hints: vec![(range.start, None)], range };
            leads.windows = crate::syntax::lines(text)
                .filter(|line| Escaping::may_be_in(&text[line.clone()]))
                .map(whole)
                .collect();
        }
        leads.windows.into_iter().for_each(|window| self.search_escaped(text, window, scope, sightings));
        self.search_across(text, &leads.crossing, scope, sightings);
        add_uncovered(leads.outlined, sightings);
    }

    /// Notes where the piece at `at` may lie in an escaped spelling. Returns a wrapped one at once.
    fn follow<'a>(
        &'a self,
        text: &[u8],
        at: usize,
        anchor: &Anchor,
        scope: Scope<'_>,
        leads: &mut Leads<'a>,
    ) -> Option<Sighting<'a>> {
        let (index, purpose) = (anchor.lesson, anchor.purpose);
        let is_explained = |leads: &Leads| {
            at < leads.explained.end && self.lesson(index).value.len() <= leads.explained.len()
        };
        let offset = match purpose {
            Use::Part(offset) | Use::Escaped(offset) => usize::from(offset),
            Use::EscapedCrowd(radius) if scope.pursues_any() && !is_explained(leads) => {
                leads.decode(text, at, (radius.into(), radius.into()), None);
                return None;
            }
            Use::Start | Use::Crowd(_) | Use::EscapedCrowd(_) => return None,
        };
        let lesson = self.lesson(index);
        if !may_go_on(&text[at..], lesson, offset)
            || is_plain(text, at, lesson, offset)
            || !scope.wants(index)
        {
            return None;
        }
        let clue = Clue { at, line: leads.lines.around(text, at), lesson: index, offset };
        let wrapped = matches!(purpose, Use::Part(_)).then(|| self.wrapped_at(text, &clue)).flatten();
        if scope.pursues(index) {
            let (line, column) = (&text[clue.line.clone()], at - clue.line.start);
            if !is_explained(leads) && escaped::is_likely(line, column, lesson, purpose) {
                leads.decode(text, at, escaped::reach_around(lesson.value, offset), Some(index));
            }
            let is_outlined =
                leads.outlined.last().is_some_and(|last| last.index == index && at < last.range().end);
            if scope.is_outermost()
                && matches!(purpose, Use::Escaped(_))
                && !is_outlined
                && !is_explained(leads)
            {
                let outlined = outline::around(line, column, lesson, offset)
                    .and_then(|range| extent(text, shift(&range, clue.line.start), lesson.extent));
                leads.outlined.extend(outlined.map(|range| Sighting {
                    pieces: [range].into(),
                    lesson,
                    index,
                }));
            }
            leads.crossing.extend(clue.may_cross_break(text, lesson).then_some(clue));
        }
        wrapped
    }
}

/// Adds to `sightings` those of `further` that lie inside none of them.
fn add_uncovered<'a>(mut further: Vec<Sighting<'a>>, sightings: &mut Vec<Sighting<'a>>) {
    if further.is_empty() {
        return;
    }
    let mut ranges: Vec<_> = sightings.iter().map(Sighting::range).collect();
    ranges.sort_by_key(|range| range.start);
    (1..ranges.len()).for_each(|index| ranges[index].end = ranges[index].end.max(ranges[index - 1].end));
    further.retain(|own| {
        let passed = &ranges[..ranges.partition_point(|range| range.start <= own.range().start)];
        passed.last().is_none_or(|furthest| furthest.end < own.range().end)
    });
    sightings.append(&mut further);
}

/// Whether the piece at `at` may tell of more than the `plain` lesson that was last seen, and where.
#[inline]
fn leads_on(anchor: &Anchor, at: usize, plain: Option<(u32, usize)>) -> bool {
    match anchor.purpose {
        Use::Part(offset) | Use::Escaped(offset) => {
            plain != Some((anchor.lesson, at.wrapping_sub(offset.into())))
        }
        Use::EscapedCrowd(_) => true,
        Use::Start | Use::Crowd(_) => false,
    }
}

/// What is left to follow up once a text has been searched as it is.
#[derive(Default)]
struct Leads<'a> {
    lines: LineFinder,
    /// A piece inside this plain sighting needs no decoding, unless it hints at a longer value.
    explained: Range<usize>,
    windows: Vec<Window>,
    /// Pieces of spellings that may go over a line break.
    crossing: Vec<Clue>,
    /// What counts unless decoding shows which value it is, and where exactly.
    outlined: Vec<Sighting<'a>>,
}

impl Leads<'_> {
    /// Has the line decoded for so many bytes `before` and `after` the piece at `at`.
    fn decode(&mut self, text: &[u8], at: usize, (before, after): (usize, usize), lesson: Option<u32>) {
        let line = self.lines.around(text, at);
        let range = line.start.max(at.saturating_sub(before))..line.end.min(at + after);
        Window::add(&mut self.windows, range, (at, lesson));
    }
}

/// Whether `text` follows the lesson's value from `offset` on up to its end, an escape or a line break.
fn may_go_on(text: &[u8], lesson: Lesson<&[u8]>, offset: usize) -> bool {
    const SIGNS: ByteSet = ByteSet::of(ESCAPED);
    let rest = &lesson.value[offset..];
    let same = rest.iter().zip(text).take_while(|(own, other)| own.eq_ignore_ascii_case(other)).count();
    // More blanks than these are taken to pad the line.
    let next = byte(text, skip(&text[..text.len().min(same + 256)], same, is_blank));
    same == rest.len()
        || SIGNS.any(&rest[..same])
        || Escaping::may_be_in(&[next])
        || b"\r\n \t".contains(&next)
}

/// Whether the whole value stands as it is, with its byte at `offset` at `at`.
fn is_plain(text: &[u8], at: usize, lesson: Lesson<&[u8]>, offset: usize) -> bool {
    at.checked_sub(offset).map(|start| start..start + lesson.value.len()).is_some_and(|range| {
        text.get(range.clone()).is_some_and(|own| lesson.is(own)) && !may_be_cut(text, &range)
    })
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
