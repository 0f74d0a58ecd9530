//! Looks for learned secrets that a terminal or a printer has broken over lines.

use std::ops::Range;

use smallvec::SmallVec;

use super::search::{REACH, Scope, Sighting};
use super::{Extent, Known, Lesson, escaped};
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::Prefix;
use crate::syntax::words::{ends_word, starts_word};
use crate::syntax::{ByteSet, byte, is_blank, line_end, lines, next_line, skip, skip_back};

/// The most that a line's prefix and indentation take.
const MARGIN: usize = 256;

/// A piece of a lesson's value in a text.
#[derive(Debug)]
pub struct Clue {
    pub at: usize,
    pub line: Range<usize>,
    pub lesson: u32,
    /// That of the piece in the value.
    pub offset: usize,
}

impl Clue {
    /// Whether an escaped spelling of the lesson can reach from here into the next line, or from the last one.
    pub fn may_cross_break(&self, text: &[u8], Lesson { value, extent, .. }: Lesson<&[u8]>) -> bool {
        if extent.ignores_case() || ByteSet::ALPHANUMERIC.all(value) {
            return false;
        }
        let Self { at, line, offset, .. } = self;
        let (before, after) = escaped::reach_around(value, *offset);
        // Without a blank of its own, it is one word up to the break.
        let is_within =
            |part: &[u8], reach| part.len() < reach && (ByteSet::WORD.all(part) || value.contains(&b' '));
        let may_go_on = line.end < text.len() && line.end - at < after + MARGIN;
        let may_come_over = line.start > 0 && *offset > 0 && at - line.start < before + MARGIN;
        may_go_on && is_within(text[*at..line.end].trim_ascii_end(), after)
            || may_come_over && is_within(&text[own_start(text, line).min(*at)..*at], before)
    }
}

impl Known {
    /// The value as it is, broken over lines. It starts on the clue's line, or on the one before.
    pub(super) fn wrapped_at(&self, text: &[u8], clue: &Clue) -> Option<Sighting<'_>> {
        let (lesson, column) = (self.lesson(clue.lesson), clue.at - clue.line.start);
        let before = (clue.offset > 0 && column < clue.offset + MARGIN).then(|| {
            let end = skip_back(text, clue.line.start, 64, |byte| byte.is_ascii_whitespace());
            // A shell's line may end in a blank and a backslash.
            end.saturating_sub(clue.offset + 2)..end
        });
        let here = (clue.offset <= column).then(|| clue.at - clue.offset);
        let pieces =
            here.into_iter().chain(before.into_iter().flatten()).find_map(|at| wrapped(text, at, lesson))?;
        Some(Sighting { pieces, lesson, index: clue.lesson })
    }

    /// Follows up those of `clues` that lie in no sighting of their lessons yet.
    pub(super) fn search_across<'a>(
        &'a self,
        text: &[u8],
        mut clues: Vec<Clue>,
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        if clues.is_empty() {
            return;
        }
        clues.sort_by_key(|clue| clue.lesson);
        let is_asked = |own: &&Sighting| clues.binary_search_by_key(&own.index, |clue| clue.lesson).is_ok();
        let mut seen: Vec<_> = (sightings.iter().filter(is_asked))
            .flat_map(|own| own.pieces.iter().map(|piece| (own.index, piece.start, piece.end)))
            .collect();
        seen.sort_unstable();
        // A lesson, and the position up to which it has been looked for.
        let mut done = (0, 0);
        for clue in clues {
            let passed =
                seen.partition_point(|&(lesson, start, _)| (lesson, start) <= (clue.lesson, clue.at));
            let is_seen =
                seen[..passed].last().is_some_and(|&(lesson, _, end)| (lesson, end) > (clue.lesson, clue.at));
            if !is_seen && (clue.lesson, clue.at) >= done {
                self.search_joined(text, &clue, scope, sightings);
                done = (clue.lesson, clue.at + self.lesson(clue.lesson).value.len() - clue.offset);
            }
        }
    }

    /// The value escaped, and then broken over lines, in the middle of an escape too.
    fn search_joined<'a>(
        &'a self,
        text: &[u8],
        clue: &Clue,
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let value = self.lesson(clue.lesson).value;
        let (before, after) = escaped::reach_around(value, clue.offset);
        // Each further line brings a prefix.
        let reach = |own: usize| (own + own / 2).min(REACH);
        let window = clue.at.saturating_sub(reach(before))..text.len().min(clue.at + reach(after));
        if !Escaping::may_be_in(&text[window.clone()]) {
            return;
        }
        // A break may have taken the place of a space.
        for gap in [&b""[..], b" "].into_iter().take(1 + usize::from(value.contains(&b' '))) {
            let (joined, mut inner) = (Joined::new(text, &window, gap), Vec::new());
            self.search_level(&joined.text, Scope { wanted: Some(&[clue.lesson]), ..scope }, &mut inner);
            inner.retain(|sighting| sighting.index == clue.lesson);
            for sighting in &mut inner {
                sighting.pieces = sighting.pieces.iter().flat_map(|piece| joined.sources(piece)).collect();
            }
            sightings.extend(inner.into_iter().filter(|sighting| sighting.pieces.len() > 1));
        }
    }
}

/// Where the text of a line starts, after its prefix and indentation.
fn own_start(text: &[u8], line: &Range<usize>) -> usize {
    skip(&text[..line.end], line.start + Prefix::of(&text[line.clone()]).length, is_blank)
}

/// Lines put together again.
#[derive(Default)]
struct Joined {
    text: Vec<u8>,
    /// Where each starts in `text`, and where it stands in the source.
    rows: Vec<(usize, Range<usize>)>,
}

impl Joined {
    fn new(source: &[u8], window: &Range<usize>, gap: &[u8]) -> Self {
        let (mut joined, part) = (Self::default(), &source[window.clone()]);
        for line in lines(part) {
            let end = skip_back(part, line.end, line.len(), is_blank);
            let start = if line.start == 0 { 0 } else { own_start(part, &line).min(end) };
            joined.rows.push((joined.text.len(), window.start + start..window.start + end));
            joined.text.extend_from_slice(&part[start..end]);
            joined.text.extend_from_slice(gap);
        }
        joined
    }

    /// Where the parts of `range` stand in the source.
    fn sources(&self, range: &Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let parts = self.rows.iter().map(|(start, row)| {
            let place = |at: usize| row.start + at.saturating_sub(*start).min(row.len());
            place(range.start)..place(range.end)
        });
        parts.filter(|part| !part.is_empty())
    }
}

/// How many of their first bytes two texts have in common.
pub fn same_length(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// The value that starts at `start` and is broken over lines, at a space or anywhere.
fn wrapped(text: &[u8], start: usize, lesson: Lesson<&[u8]>) -> Option<SmallVec<[Range<usize>; 1]>> {
    let text = &text[..text.len().min(start + REACH)];
    let (mut rest, mut at, mut pieces) = (lesson.value, start, SmallVec::new());
    loop {
        let same = same_length(rest, &text[at..]);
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
        // What looks like a prefix may be the value's own next bytes.
        let starts = [skip(text, line, is_blank), own_start(text, &(line..line_end(text, line)))];
        at = starts.into_iter().max_by_key(|&at| same_length(rest, &text[at..]))?;
    }
}
