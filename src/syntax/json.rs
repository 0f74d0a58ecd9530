//! What can be replaced in a line of JSON, so that it is still JSON afterwards.

use std::ops::Range;

use super::prefix::Prefix;
use super::{ByteSet, bare, before, quoted, shift, skip_back};

const PUNCTUATION: ByteSet = ByteSet::of(b"{}[],: \t");

/// Whether `range` may hold a string's quote, half of an escape such as `\"`, or the punctuation around a number.
#[inline]
pub fn may_break(text: &[u8], range: &Range<usize>) -> bool {
    let (first, last) = (text[range.start], text[range.end - 1]);
    let has_sign = PUNCTUATION.has(first)
        || PUNCTUATION.has(last)
        || last == b'\\'
        || before(text, range.start) == b'\\'
        || const { &ByteSet::of(b"\"") }.any(&text[range.clone()]);
    has_sign && !is_whole_string(text, range)
}

/// Whether `range` is all the text of a field's string. That spares reading its line.
fn is_whole_string(text: &[u8], range: &Range<usize>) -> bool {
    matches!(text[..range.start], [.., key, b'"', b':', b'"'] if key.is_ascii_alphanumeric())
        && quoted::closing(&text[..text.len().min(range.end + 1)], range.start, b'"') == Some(range.end)
}

/// The numbers of a line, and the text of its strings. In order.
#[derive(Debug)]
pub struct Scalars(Vec<Range<usize>>);

impl Scalars {
    /// Those of `line` in `text`, if all that follows its prefix is tokens of JSON.
    pub fn of(text: &[u8], line: &Range<usize>) -> Option<Self> {
        let (own, mut all) = (&text[line.clone()], Vec::new());
        let (mut at, mut is_apart) = (PUNCTUATION.skip(own, Prefix::of(own).length), true);
        let mut has_string = false;
        while at < own.len() && is_apart {
            let end = if own[at] == b'"' {
                let close = quoted::closing(own, at + 1, b'"')?;
                all.push(shift(&(at + 1..close), line.start));
                has_string = true;
                close + 1
            } else {
                let word = at..PUNCTUATION.find(own, at).unwrap_or(own.len());
                bare::is_scalar(&own[word.clone()]).then_some(())?;
                all.extend(ByteSet::DIGIT.any(&own[word.clone()]).then(|| shift(&word, line.start)));
                word.end
            };
            at = PUNCTUATION.skip(own, end);
            is_apart = !own[end..at].trim_ascii().is_empty();
        }
        (has_string && at == own.len()).then_some(Self(all))
    }

    /// The parts of `range` that lie in them, each widened to whole escapes or a whole number.
    pub fn within(&self, text: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let rest = self.0[self.0.partition_point(|own| own.end <= range.start)..].iter();
        let is_escaped = |at: usize| (at - skip_back(text, at, 64, |byte| byte == b'\\')) % 2 == 1;
        rest.take_while(move |own| own.start < range.end).filter(|own| !own.is_empty()).map(move |own| {
            if before(text, own.start) != b'"' {
                return own.clone();
            }
            let (start, end) = (own.start.max(range.start), own.end.min(range.end));
            start - usize::from(is_escaped(start))..end + usize::from(is_escaped(end))
        })
    }
}
