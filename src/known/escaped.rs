//! Looks for learned values in escaped spellings, by decoding the text around their pieces.

use std::ops::Range;

use super::anchors::Use;
use super::search::{ESCAPED, REACH, Scope, Sighting};
use super::wrapped::same_length;
use super::{Known, Lesson};
use crate::syntax::escape::Escaping;
use crate::syntax::{ByteSet, holds, shift};

/// Three levels of escaping make at most this many bytes of one.
const EXPANSION: usize = 12;
/// Room for a line break, with the prefix and the colours of the next line.
const BREAK: usize = 96;

const SHORTEST_RUN: usize = 3;

/// The runs of letters and digits in `value`, from `from` on. No escaping touches those, so they are
/// in every spelling.
pub fn words(value: &[u8], from: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let word =
        |from| ByteSet::ALPHANUMERIC.find(value, from).map(|at| at..ByteSet::ALPHANUMERIC.skip(value, at));
    std::iter::successors(word(from), move |last| word(last.end))
}

/// Those [`words`] that are long enough to look for.
pub fn runs(value: &[u8]) -> impl Iterator<Item = Range<usize>> + Clone {
    words(value, 0).filter(|run| run.len() >= SHORTEST_RUN)
}

/// The last of [`runs`], found from the end.
pub fn last_run(value: &[u8]) -> Option<Range<usize>> {
    let run = |to: usize| {
        let end = value[..to].iter().rposition(u8::is_ascii_alphanumeric)? + 1;
        Some(ByteSet::ALPHANUMERIC.skip_back(value, end, end)..end)
    };
    std::iter::successors(run(value.len()), |next| run(next.start)).find(|run| run.len() >= SHORTEST_RUN)
}

/// How long a spelling of `value` can be.
fn reach(value: &[u8]) -> usize {
    let signs = value.len() - ByteSet::ALPHANUMERIC.count(value);
    (value.len() + EXPANSION * signs + BREAK).min(2 * REACH)
}

/// The same, rounded up so that many values share it.
pub fn radius(value: &[u8]) -> u16 {
    reach(value).next_power_of_two() as u16
}

/// How far a spelling of `value` can reach before and after its byte at `offset`.
pub fn reach_around(value: &[u8], offset: usize) -> (usize, usize) {
    (reach(&value[..offset]), reach(&value[offset..]))
}

/// Whether the piece at `at`, which has this use for the lesson, may lie in an escaped spelling of it.
pub fn is_likely(line: &[u8], at: usize, lesson: Lesson<&[u8]>, purpose: Use) -> bool {
    match purpose {
        Use::Escaped(offset) => has_neighbour(line, at, lesson, offset.into()),
        Use::Part(offset) => {
            let (before, after) = lesson.value.split_at(offset.into());
            let end = at + same_length(after, &line[at..]);
            may_hold_break(&line[end..line.len().min(end + EXPANSION)])
                || offset > 0 && may_hold_break(&line[at.saturating_sub(reach(before))..at])
        }
        Use::Start | Use::Crowd(_) | Use::EscapedCrowd(_) => false,
    }
}

/// Whether the lesson's run at `offset` may be what stands at `at`: one of the runs beside it is
/// there too, or an escaped line break that may have cut it.
fn has_neighbour(line: &[u8], at: usize, lesson: Lesson<&[u8]>, offset: usize) -> bool {
    let (value, end) = (lesson.value, ByteSet::ALPHANUMERIC.skip(lesson.value, offset));
    let reach = |distance: usize| (EXPANSION * distance + BREAK).min(2 * REACH);
    let previous = last_run(&value[..offset])
        .map(|run| (&line[at.saturating_sub(reach(offset - run.end) + run.len())..at], &value[run]));
    let next = runs(&value[end..]).next().map(|run| {
        let length = end - offset + reach(run.start) + run.len();
        (&line[at..line.len().min(at + length)], &value[end..][run])
    });
    let mut sides = previous.into_iter().chain(next).peekable();
    lesson.extent.ignores_case()
        || sides.peek().is_none()
        || sides.any(|(text, run)| holds(text, run) || may_hold_break(text))
}

/// Whether `text` has something like `\n`, `%0A`, `%5Cn` or `&#10;`.
fn may_hold_break(text: &[u8]) -> bool {
    const { &ByteSet::of(b"\\%#") }.positions(text, 0).any(|sign| {
        let code = &text[sign + 1..ByteSet::ALPHANUMERIC.skip(&text[..text.len().min(sign + 9)], sign + 1)];
        let codes: [&[u8]; 8] = [b"0A", b"0a", b"Cn", b"cn", b"10", b"xA", b"xa", b"012"];
        code.starts_with(b"n") || codes.iter().any(|own| code.windows(own.len()).any(|part| part == *own))
    })
}

/// A part of a text that is worth decoding.
#[derive(Debug)]
pub struct Window {
    pub range: Range<usize>,
    /// The pieces that made it so, in order, each with its lesson unless it may be any.
    pub hints: Vec<(usize, Option<u32>)>,
}

impl Window {
    /// The lessons of its hints, in order, unless one may be any.
    pub fn lessons(&self) -> Option<Vec<u32>> {
        let mut lessons = self.hints.iter().map(|&(_, lesson)| lesson).collect::<Option<Vec<_>>>()?;
        lessons.sort_unstable();
        lessons.dedup();
        Some(lessons)
    }

    pub fn has_hint_in(&self, range: &Range<usize>) -> bool {
        let first = self.hints.partition_point(|&(at, _)| at < range.start);
        self.hints.get(first).is_some_and(|&(at, _)| at < range.end)
    }

    /// Adds a window to those before it.
    pub fn add(windows: &mut Vec<Self>, range: Range<usize>, hint: (usize, Option<u32>)) {
        match windows.last_mut() {
            Some(last) if last.range.end > range.start => {
                last.range = last.range.start.min(range.start)..last.range.end.max(range.end);
                last.hints.push(hint);
            }
            _ => windows.push(Self { range, hints: vec![hint] }),
        }
    }
}

impl Known {
    /// Tries each escaping, until every hint has turned out to lie in its lesson's value.
    pub(super) fn search_escaped<'a>(
        &'a self,
        text: &[u8],
        window: Window,
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let (wanted, Window { range, hints }) = (window.lessons(), window);
        let spelled = &text[range.clone()];
        let scope = Scope { depth: scope.depth - 1, wanted: wanted.as_deref(), ..scope };
        let mut is_open = vec![true; hints.len()];
        for escaping in Escaping::ANYWHERE {
            let repeats_percent = escaping == Escaping::Form && !spelled.contains(&b'+');
            let Some(decoded) = (!repeats_percent).then(|| escaping.decode(spelled)).flatten() else {
                continue;
            };
            let mut inner = Vec::new();
            self.search_level(&decoded.text, scope, &mut inner);
            for mut sighting in inner {
                let length = |sighting: &Sighting| sighting.pieces.iter().map(Range::len).sum::<usize>();
                let plain = length(&sighting);
                sighting
                    .pieces
                    .iter_mut()
                    .for_each(|piece| *piece = shift(&decoded.source_range(piece), range.start));
                // What decoding did not touch was seen at this level already.
                if length(&sighting) == plain && sighting.lesson.is(&text[sighting.pieces[0].clone()]) {
                    continue;
                }
                // Another escaping may show that a sign at the end is half of an escape.
                let is_settled = !sighting.lesson.value.last().is_some_and(|last| ESCAPED.contains(last));
                for piece in sighting.pieces.iter().filter(|_| is_settled) {
                    let first = hints.partition_point(|&(at, _)| at < piece.start);
                    let inside = hints[first..]
                        .iter()
                        .zip(&mut is_open[first..])
                        .take_while(|((at, _), _)| *at < piece.end);
                    inside.for_each(|(&(_, lesson), is_open)| *is_open &= lesson != Some(sighting.index));
                }
                sightings.push(sighting);
            }
            if !is_open.contains(&true) {
                return;
            }
        }
    }
}
