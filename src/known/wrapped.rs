//! Looks for learned secrets that a terminal or a printer has broken over lines.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::anchors::PIECE;
use super::escaped::Window;
use super::search::{REACH, Scope, Sighting};
use super::{Extent, Known, Lesson, escaped};
use crate::syntax::prefix::Prefix;
use crate::syntax::words::{ends_word, starts_word};
use crate::syntax::{ByteSet, byte, holds, is_blank, lines, next_line, shift, skip, skip_back};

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
            let end = skip_back(text, clue.line.start, REACH, |byte| byte.is_ascii_whitespace());
            // There may be a shell's backslash in between, or a further break.
            end.saturating_sub(clue.offset + PIECE)..end
        });
        let here = (clue.offset <= column).then(|| clue.at - clue.offset);
        let pieces =
            here.into_iter().chain(before.into_iter().flatten()).find_map(|at| wrapped(text, at, lesson))?;
        Some(Sighting { pieces, lesson, index: clue.lesson })
    }

    /// Follows up those of `clues` that lie in no sighting of their lessons yet. They are in order.
    pub(super) fn search_across<'a>(
        &'a self,
        text: &[u8],
        clues: &[Clue],
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        if clues.is_empty() {
            return;
        }
        let asked: HashSet<u32> = clues.iter().map(|clue| clue.lesson).collect();
        let mut seen = Vec::new();
        for Sighting { pieces, index, .. } in sightings.iter().filter(|own| asked.contains(&own.index)) {
            seen.extend(pieces.iter().map(|piece| (*index, piece.start, piece.end)));
        }
        seen.sort_unstable();
        let mut windows = Vec::new();
        for &Clue { at, lesson, offset, .. } in clues {
            let passed = seen.partition_point(|&(own, start, _)| (own, start) <= (lesson, at));
            if seen[..passed].last().is_none_or(|&(own, _, end)| (own, end) <= (lesson, at)) {
                let (before, after) = escaped::reach_around(self.lesson(lesson).value, offset);
                // Each further line brings a prefix.
                let reach = |own: usize| (own + own / 2).min(REACH);
                let range = at.saturating_sub(reach(before))..text.len().min(at + reach(after));
                Window::add(&mut windows, range, (at, Some(lesson)));
            }
        }
        windows.iter().for_each(|window| self.search_joined(text, window, scope, sightings));
    }

    /// Finds values that are broken over many lines, or were escaped first and are broken in an escape.
    fn search_joined<'a>(
        &'a self,
        text: &[u8],
        window: &Window,
        scope: Scope<'_>,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let Some(wanted) = window.lessons() else { return };
        // A break may have taken the place of a space.
        let has_space = wanted.iter().any(|&lesson| self.lesson(lesson).value.contains(&b' '));
        for gap in [&b""[..], b" "].into_iter().take(1 + usize::from(has_space)) {
            let (joined, mut inner) = (Joined::new(text, &window.range, gap), Vec::new());
            self.search_level(&joined.text, Scope { wanted: Some(&wanted), ..scope }, &mut inner);
            inner.retain(|sighting| wanted.binary_search(&sighting.index).is_ok());
            for sighting in &mut inner {
                sighting.pieces = sighting.pieces.iter().flat_map(|piece| joined.sources(piece)).collect();
            }
            // One that merely lies near a hint would be found or not as the input was cut.
            let is_hinted =
                |Sighting { pieces, .. }: &Sighting<'_>| pieces.iter().any(|piece| window.has_hint_in(piece));
            sightings.extend(
                inner.into_iter().filter(|sighting| is_wrapped(text, sighting) && is_hinted(sighting)),
            );
        }
    }
}

/// Whether `sighting` needs several lines. A sign on another line is no escape of a value that stands
/// whole on one, and is found there. So is one that only escaped breaks cut.
fn is_wrapped(text: &[u8], sighting @ Sighting { pieces, lesson, .. }: &Sighting<'_>) -> bool {
    const SIGNS: ByteSet = ByteSet::of(b"\\`'");
    let is_stray =
        |piece: &Range<usize>| text[piece.start] != lesson.value[0] && SIGNS.all(&text[piece.clone()]);
    pieces.len() > 1 + usize::from(pieces.first().is_some_and(is_stray))
        && sighting.spans_lines(text)
        && !pieces.iter().any(|piece| holds(&text[piece.clone()], lesson.value))
}

/// A secret with `%41` in it is learned decoded too, so both are seen where it is wrapped. The longer
/// one is kept, so that the sighting has the pseudonym of the secret itself.
pub fn drop_decoded_twins(sightings: &mut Vec<Sighting<'_>>) {
    let mut wrapped: Vec<_> = sightings.extract_if(.., |own| own.pieces.len() > 1).collect();
    wrapped.sort_by_key(|own| (own.pieces[0].start, own.pieces[1].end, Reverse(own.lesson.value.len())));
    wrapped.dedup_by(|own, kept| {
        own.pieces == kept.pieces
            && own.lesson.rule >= kept.lesson.rule
            && own.lesson.value.len() < kept.lesson.value.len()
    });
    sightings.append(&mut wrapped);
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
        let first = self.rows.partition_point(|(start, _)| *start <= range.start).saturating_sub(1);
        let parts =
            self.rows[first..].iter().take_while(|(start, _)| *start < range.end).map(|(start, row)| {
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
fn wrapped(text: &[u8], start: usize, lesson: Lesson<&[u8]>) -> Option<SmallVec<Range<usize>, 1>> {
    let text = &text[..text.len().min(start + REACH)];
    let (mut rest, mut at, mut pieces) = (lesson.value, start, SmallVec::<Range<usize>, 1>::new());
    loop {
        let same = same_length(rest, &text[at..]);
        if same == 0 {
            return None;
        }
        pieces.push(at..at + same);
        rest = rest[same..].trim_ascii_start();
        if rest.is_empty() {
            // A sign alone at the end of a line is no evidence for a short value.
            let is_word = || {
                starts_word(text, start)
                    && ends_word(text, at + same)
                    && ByteSet::ALPHANUMERIC.any(&text[pieces[0].clone()])
            };
            let is_whole = lesson.extent == Extent::Anywhere || is_word();
            return (pieces.len() > 1 && is_whole).then_some(pieces);
        }
        let end = skip(text, at + same, |byte| is_blank(byte) || byte == b'\\');
        if !b"\r\n".contains(&byte(text, end)) {
            return None;
        }
        // Lines with no text of their own may stand between.
        let below = next_line(text, end).min(text.len());
        at = lines(&text[below..]).map(|line| shift(&line, below)).find_map(|line| {
            // What looks like a prefix may be the value's own next bytes.
            let starts = [skip(text, line.start, is_blank), own_start(text, &line)];
            let best = starts.into_iter().max_by_key(|&at| same_length(rest, &text[at..]));
            best.filter(|&at| at < line.end)
        })?;
    }
}
