//! The set of learned values, and the search for them in any spelling.

mod anchors;
mod escaped;
mod outline;
mod pieces;
mod search;
mod table;
mod wrapped;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use hashbrown::HashTable;
use smallvec::SmallVec;

use crate::rules::RuleId;
use crate::syntax::ByteSet;
use crate::syntax::landmarks::LONG_RUN;
use crate::syntax::words::caseless_hash;
use anchors::{Anchor, Anchors, PIECE, Use};
pub use search::{ESCAPE_DEPTH, REACH, Sighting};

/// A value. Most fit without an allocation.
pub type Bytes = SmallVec<u8, 40>;

/// The longest value that is learned whole. A longer one is learned in parts.
pub const LONGEST: usize = 2048;

/// A value of this length makes a run of base64 that is decoded where it stands. A shorter one is
/// learned in its spellings too.
pub const SHORTEST_DECODED: usize = LONG_RUN * 3 / 4 + 3;
/// Past this many values that start with one piece, further ones are found by their hashes.
const FEW: usize = 4;

/// Where and how a value counts as seen again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Extent {
    /// In its own letter case, also in the middle of a word.
    Anywhere,
    /// In its own letter case, as a whole word.
    Word,
    /// In any letter case, as a whole word or a part of a camel-cased one.
    Name,
    /// In any letter case, also in the middle of a word.
    NameAnywhere,
    /// In any letter case, with the labels before it.
    Domain,
    /// In its own letter case, with all the base64 around it.
    Base64,
}

impl Extent {
    fn ignores_case(self) -> bool {
        matches!(self, Self::Name | Self::NameAnywhere | Self::Domain)
    }
}

/// A value to replace wherever it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lesson<Value = Bytes> {
    /// At least three bytes, and at most [`LONGEST`].
    pub value: Value,
    pub rule: RuleId,
    pub extent: Extent,
}

impl Lesson<&[u8]> {
    fn is(&self, text: &[u8]) -> bool {
        self.value == text || self.extent.ignores_case() && self.value.eq_ignore_ascii_case(text)
    }
}

/// What has been learned. It takes new values at constant cost, and never forgets one.
#[derive(Debug, Default)]
pub struct Known {
    /// In the order of learning. Each value is a start and a length in `values`.
    lessons: Vec<Lesson<(usize, u16)>>,
    values: Vec<u8>,
    anchors: Anchors,
    /// The lessons behind [`Use::Crowd`], by a hash that ignores letter case.
    crowded: HashTable<(u32, u32)>,
    hasher: foldhash::fast::RandomState,
    /// The latest lesson that has no letters to look for in its escaped spellings.
    unanchored: Option<u32>,
}

impl Known {
    /// Grows whenever a search could give another result than before.
    pub fn generation(&self) -> u64 {
        self.lessons.len() as u64
    }

    fn lesson(&self, index: u32) -> Lesson<&[u8]> {
        let Lesson { value: (start, length), rule, extent } = self.lessons[index as usize];
        Lesson { value: &self.values[start..start + usize::from(length)], rule, extent }
    }

    /// The lessons that `anchor` says may start `text`, and that do.
    fn starting<'a>(&'a self, anchor: &Anchor, text: &[u8], mut visit: impl FnMut(u32, Lesson<&'a [u8]>)) {
        let mut compare = |index| {
            let lesson = self.lesson(index);
            if text.get(..lesson.value.len()).is_some_and(|start| lesson.is(start)) {
                visit(index, lesson);
            }
        };
        match anchor.purpose {
            Use::Start => compare(anchor.lesson),
            Use::Crowd(length) if usize::from(length) <= text.len() => {
                let own = caseless_hash(&self.hasher, &text[..length.into()]) as u32;
                let alike = self.crowded.iter_hash(spread(own)).filter(|&&(other, _)| other == own);
                alike.for_each(|&(_, index)| compare(index));
            }
            _ => {}
        }
    }

    /// A value is learned again only for a lower rule, which then names it. So the outcome does
    /// not depend on the order of lessons.
    fn learn(&mut self, lesson: &Lesson) {
        let (value, mut is_known) = (&lesson.value[..], false);
        for anchor in self.anchors.uses(self.anchors.list(value)) {
            self.starting(anchor, value, |_, other| {
                is_known |= other.value.len() == value.len()
                    && other.extent == lesson.extent
                    && other.rule <= lesson.rule;
            });
        }
        if is_known {
            return;
        }
        self.add(lesson);
        if matches!(lesson.extent, Extent::Anywhere | Extent::Word) && value.len() < SHORTEST_DECODED {
            for value in base64_spellings(value) {
                self.learn(&Lesson { value, extent: Extent::Base64, rule: lesson.rule });
            }
        }
    }

    fn add(&mut self, &Lesson { ref value, rule, extent }: &Lesson) {
        let (index, length) = (self.lessons.len() as u32, value.len() as u16);
        self.lessons.push(Lesson { value: (self.values.len(), length), rule, extent });
        self.values.extend_from_slice(value);
        if !self.anchors.insert(value, Use::Start, index, FEW) {
            let own = caseless_hash(&self.hasher, value) as u32;
            self.crowded.insert_unique(spread(own), (own, index), |&(other, _)| spread(other));
            self.anchors.insert(value, Use::Crowd(length), index, usize::MAX);
        }
        if extent == Extent::Base64 {
            return;
        }
        let is_name = extent.ignores_case();
        if !is_name {
            self.anchors.insert_parts(value, index);
        }
        const NAME: ByteSet = ByteSet::ALPHANUMERIC.with(b"-_.");
        let is_never_escaped = if is_name { NAME.all(value) } else { ByteSet::ALPHANUMERIC.all(value) };
        if !is_never_escaped && !self.anchors.insert_runs(value, index) {
            self.unanchored = Some(index);
        }
    }

    /// Learns `lessons`. A batch costs less than its lessons one by one.
    pub fn extend(&mut self, lessons: impl IntoIterator<Item = Lesson>) {
        let lessons: Vec<Lesson> = lessons.into_iter().collect();
        for (index, lesson) in lessons.iter().enumerate() {
            if let Some(Lesson { value, .. }) = lessons.get(index + table::LEAD) {
                self.anchors.expect(value);
                self.anchors.expect(&value[value.len().saturating_sub(PIECE).min(PIECE)..]);
            }
            self.learn(lesson);
        }
        self.anchors.settle();
    }
}

/// A short hash as a [`HashTable`] wants it, which takes bits from both ends.
pub fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// For each of the three alignments, the base64 characters that `value` alone decides.
fn base64_spellings(value: &[u8]) -> impl Iterator<Item = Bytes> {
    (0..3).map(|lead| {
        let encoded = STANDARD_NO_PAD.encode([&[0; 2][..lead], value].concat());
        Bytes::from(&encoded.as_bytes()[(lead * 4).div_ceil(3)..(lead + value.len()) * 4 / 3])
    })
}
