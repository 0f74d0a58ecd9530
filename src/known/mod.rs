//! The set of learned values, and the search for them in any spelling.

mod anchors;
mod search;

use std::hash::{BuildHasher, Hasher};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use hashbrown::HashTable;
use smallvec::SmallVec;

use crate::rules::RuleId;
use crate::syntax::landmarks::LONG_RUN;
use crate::syntax::words::folded;
use anchors::{Anchors, PIECE, Use};
pub use search::{REACH, Sighting};

/// A value. Most fit without an allocation.
pub type Bytes = SmallVec<[u8; 40]>;

/// The longest value that is learned whole. A longer one is learned in parts.
pub const LONGEST: usize = 2048;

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
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Lesson {
    /// At least three bytes, and at most [`LONGEST`].
    pub value: Bytes,
    pub rule: RuleId,
    pub extent: Extent,
}

impl Lesson {
    fn is(&self, text: &[u8]) -> bool {
        if self.extent.ignores_case() { self.value.eq_ignore_ascii_case(text) } else { *self.value == *text }
    }
}

/// What has been learned. It takes new values at constant cost, and never forgets one.
#[derive(Debug, Default)]
pub struct Known {
    lessons: Vec<Lesson>,
    /// Indexes into `lessons`, by a hash that ignores letter case.
    by_value: HashTable<u32>,
    hasher: foldhash::fast::RandomState,
    anchors: Anchors,
    /// Set when a value has no letters to look for in its escaped spellings.
    decode_all: bool,
    generation: u64,
}

impl Known {
    /// Grows whenever a search could give another result than before.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The outcome does not depend on the order of lessons.
    pub fn learn(&mut self, lesson: Lesson) {
        let hash = hash(&self.hasher, &lesson.value);
        let is_same = |&index: &u32| {
            self.lessons[index as usize].extent == lesson.extent
                && self.lessons[index as usize].is(&lesson.value)
        };
        match self.by_value.find(hash, is_same).map(|&index| &mut self.lessons[index as usize].rule) {
            Some(rule) if *rule <= lesson.rule => return,
            Some(rule) => *rule = lesson.rule,
            None => self.add(hash, lesson.clone()),
        }
        self.generation += 1;
        // Longer values make a run of base64 that is decoded where it stands.
        if matches!(lesson.extent, Extent::Anywhere | Extent::Word)
            && lesson.value.len() * 4 < LONG_RUN * 3 + 12
        {
            for value in base64_spellings(&lesson.value) {
                self.learn(Lesson { value, extent: Extent::Base64, ..lesson });
            }
        }
    }

    fn add(&mut self, own_hash: u64, lesson: Lesson) {
        let (index, value) = (self.lessons.len() as u32, &lesson.value[..]);
        self.anchors.insert(value, Use::Start(value.len() as u16));
        if lesson.extent != Extent::Base64 {
            // A line break leaves the head or the tail in one piece.
            let is_name = lesson.extent.ignores_case();
            if !is_name && value.len() >= PIECE {
                self.anchors
                    .insert(&value[..if value.len() < 2 * PIECE { 4 } else { PIECE }], Use::Head(index));
            }
            if !is_name && value.len() > PIECE {
                self.anchors.insert(&value[value.len() - PIECE..], Use::Tail(index));
            }
            // No escaping touches letters and digits, so their longest run is in every spelling.
            if !value.iter().all(|&byte| byte.is_ascii_alphanumeric() || (is_name && b"-_.".contains(&byte)))
            {
                // The first one too, since escapes in escapes can hide where the longest starts.
                let mut runs = value.split(|byte| !byte.is_ascii_alphanumeric()).filter(|run| run.len() >= 3);
                let (longest, first) = (runs.clone().max_by_key(|run| run.len()), runs.next());
                self.decode_all |= first.is_none();
                // Three levels of escaping make at most 12 bytes of one.
                let signs = value.iter().filter(|byte| !byte.is_ascii_alphanumeric()).count();
                let radius = (value.len() + 12 * signs).next_power_of_two().min(2 * REACH) as u16;
                longest
                    .into_iter()
                    .chain(first)
                    .for_each(|run| self.anchors.insert(run, Use::Escaped(radius)));
            }
        }
        self.lessons.push(lesson);
        self.by_value
            .insert_unique(own_hash, index, |&index| hash(&self.hasher, &self.lessons[index as usize].value));
    }

    /// The lessons whose value is `text`.
    fn spelled<'a>(&'a self, text: &[u8]) -> impl Iterator<Item = &'a Lesson> {
        self.by_value
            .iter_hash(hash(&self.hasher, text))
            .map(|&index| &self.lessons[index as usize])
            .filter(|lesson| lesson.is(text))
    }
}

impl Extend<Lesson> for Known {
    fn extend<I: IntoIterator<Item = Lesson>>(&mut self, lessons: I) {
        lessons.into_iter().for_each(|lesson| self.learn(lesson));
    }
}

fn hash(state: &foldhash::fast::RandomState, value: &[u8]) -> u64 {
    let mut hasher = state.build_hasher();
    let last = value.len().saturating_sub(8);
    (0..last).step_by(8).chain([last]).for_each(|at| hasher.write_u64(folded(value, at)));
    hasher.finish()
}

/// For each of the three alignments, the base64 characters that `value` alone decides.
fn base64_spellings(value: &[u8]) -> impl Iterator<Item = Bytes> {
    (0..3).map(|lead| {
        let encoded = STANDARD_NO_PAD.encode([&[0; 2][..lead], value].concat());
        Bytes::from_slice(&encoded.as_bytes()[(lead * 4).div_ceil(3)..(lead + value.len()) * 4 / 3])
    })
}
