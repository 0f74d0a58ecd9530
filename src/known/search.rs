//! Looks for learned values as they are, escaped up to three times, and wrapped over lines.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::anchors::{PIECE, Use};
use super::{Extent, Known, LONGEST, Lesson, runs};
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::Prefix;
use crate::syntax::words::{ends_word, past_escape, starts_word};
use crate::syntax::{LineFinder, before, blob, byte, is_blank, line_end, next_line, shift, skip, skip_back};

/// The longest stretch of text that one sighting can span.
pub const REACH: usize = 2 * LONGEST;
const ESCAPE_DEPTH: usize = 3;

/// A learned value in a text.
#[derive(Debug)]
pub struct Sighting<'a> {
    /// One for each line that it spans.
    pub pieces: SmallVec<[Range<usize>; 1]>,
    pub lesson: Lesson<&'a [u8]>,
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
            self.search_level(text, generation as u32, ESCAPE_DEPTH, &mut sightings);
        }
        sightings
    }

    fn search_level<'a>(&'a self, text: &[u8], since: u32, depth: usize, sightings: &mut Vec<Sighting<'a>>) {
        let mut lines = LineFinder::default();
        let mut escaped: Vec<Range<usize>> = Vec::new();
        // A piece inside a plain sighting is explained by it, and hints at nothing more.
        let mut explained = 0;
        // Past this many bytes, windows are no longer tested one by one, which keeps the work linear.
        let mut budget = 4 * text.len();
        for (at, list) in self.anchors.find(text) {
            let anchors = self.anchors.uses(list).filter(|anchor| anchor.lesson >= since);
            for anchor in anchors.clone() {
                self.starting(anchor, &text[at..], |index, lesson| {
                    let spelled = at..at + lesson.value.len();
                    let explains = !lesson.extent.ignores_case() && !may_be_cut(text, &spelled);
                    if let Some(range) = extent(text, spelled, lesson.extent).filter(|_| index >= since) {
                        explained = explained.max(if explains { range.end } else { 0 });
                        sightings.push(Sighting { pieces: smallvec![range], lesson });
                    }
                });
            }
            if at < explained {
                continue;
            }
            for anchor in anchors {
                match anchor.purpose {
                    Use::Start | Use::Crowd(_) => {}
                    Use::Head => sightings.extend(wrapped(text, at, self.lesson(anchor.lesson))),
                    Use::Tail => {
                        let lesson = self.lesson(anchor.lesson);
                        let line = lines.around(text, at).start;
                        let end = skip_back(text, line, 64, |byte| byte.is_ascii_whitespace());
                        let is_near = at - line < lesson.value.len() + 256;
                        sightings.extend(
                            (end.saturating_sub(PIECE)..end)
                                .filter(|_| is_near)
                                .find_map(|start| wrapped(text, start, lesson)),
                        );
                    }
                    Use::Escaped(radius) | Use::EscapedCrowd(radius) => {
                        let line = lines.around(text, at);
                        let window = line.start.max(at.saturating_sub(radius.into()))
                            ..line.end.min(at + usize::from(radius));
                        if anchor.purpose == Use::Escaped(radius) && budget > window.len() {
                            budget -= window.len();
                            if !may_hold(&text[window.clone()], self.lesson(anchor.lesson)) {
                                continue;
                            }
                        }
                        match escaped.last_mut() {
                            Some(last) if last.end > window.start => {
                                *last = last.start.min(window.start)..last.end.max(window.end)
                            }
                            _ => escaped.push(window),
                        }
                    }
                }
            }
        }
        if self.unanchored.is_some_and(|lesson| lesson >= since) {
            escaped = crate::syntax::lines(text).collect();
        }
        for window in escaped.iter().filter(|_| depth > 0) {
            self.search_escaped(text, window, since, depth, sightings);
        }
    }

    fn search_escaped<'a>(
        &'a self,
        text: &[u8],
        window: &Range<usize>,
        since: u32,
        depth: usize,
        sightings: &mut Vec<Sighting<'a>>,
    ) {
        let spelled = &text[window.clone()];
        for escaping in Escaping::ANYWHERE {
            let repeats_percent = escaping == Escaping::Form && !spelled.contains(&b'+');
            let Some(decoded) = (!repeats_percent).then(|| escaping.decode(spelled)).flatten() else {
                continue;
            };
            let mut inner = Vec::new();
            self.search_level(&decoded.text, since, depth - 1, &mut inner);
            for mut sighting in inner {
                let length = |sighting: &Sighting| sighting.pieces.iter().map(Range::len).sum::<usize>();
                let plain = length(&sighting);
                sighting
                    .pieces
                    .iter_mut()
                    .for_each(|piece| *piece = shift(&decoded.source_range(piece), window.start));
                // What decoding did not touch was seen at this level already.
                if length(&sighting) != plain || !sighting.lesson.is(&text[sighting.pieces[0].clone()]) {
                    sightings.push(sighting);
                }
            }
        }
    }
}

/// Whether `window` has enough of the value's letters and digits to be worth decoding. Half of
/// them will do, since a line break or a colour code may cut a run.
fn may_hold(window: &[u8], lesson: Lesson<&[u8]>) -> bool {
    let runs = runs(lesson.value).take(12);
    let missing = || runs.clone().filter(|run| memchr::memmem::find(window, run).is_none()).map(<[u8]>::len);
    lesson.extent.ignores_case() || 2 * missing().sum::<usize>() <= runs.clone().map(<[u8]>::len).sum()
}

/// Whether the byte at either end of `range` may be half of an escape.
fn may_be_cut(text: &[u8], range: &Range<usize>) -> bool {
    let is_escaped = b"\"'\\&%".contains(&text[range.start]) && b"\\'`".contains(&before(text, range.start));
    is_escaped || b"\"'\\&%".contains(&text[range.end - 1])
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
fn wrapped<'a>(text: &[u8], start: usize, lesson: Lesson<&'a [u8]>) -> Option<Sighting<'a>> {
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
            return (pieces.len() > 1 && is_whole).then_some(Sighting { pieces, lesson });
        }
        let end = skip(text, at + same, |byte| is_blank(byte) || byte == b'\\');
        if !b"\r\n".contains(&byte(text, end)) {
            return None;
        }
        let line = next_line(text, end);
        at = skip(text, line + Prefix::of(&text[line..line_end(text, line)]).length, is_blank);
    }
}
