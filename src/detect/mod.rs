//! Rules and syntax together: from text to findings.
//!
//! A text is read twice. The [`Surveyor`] needs no state: it finds what has a shape of its own,
//! and the lines that hold anything else of interest. The [`Scanner`] parses those lines in
//! order, and knows what is open from line to line.

mod addresses;
mod command;
mod confidence;
mod context;
mod diffs;
mod fields;
mod flags;
mod frames;
mod generated;
mod hosts;
mod indentation;
mod joined;
mod judge;
mod keys;
mod lessons;
mod marks;
mod memo;
mod messages;
mod multiline;
mod neighbours;
mod nesting;
mod opaque;
mod outcomes;
mod passwords;
mod patterns;
mod randomness;
mod rows;
mod scalars;
mod scanner;
mod siblings;
mod survey;
mod tables;
mod urls;
mod values;
mod writers;

use std::ops::Range;

use smallvec::SmallVec;

use crate::known::{Bytes, Lesson};
use crate::rules::{Class, RuleId, Rules, Shape};
pub use addresses::identifies_nobody;
pub use randomness::looks_random;
pub use scanner::Scanner;
pub use survey::{Survey, Surveyor};

/// A span that a rule found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    /// Offsets in the stream, not counting colour codes.
    pub span: Range<u64>,
    pub rule: RuleId,
    /// Decoded, and whole even if the span is one line's piece of it.
    pub value: Bytes,
    pub basis: Basis,
}

/// What a finding rests on, from the firmest to the weakest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// Its own shape.
    Shape,
    /// Its key, and it is quoted.
    Literal,
    /// Its key, and it is not quoted.
    Bare,
    /// Its key, in what may be a sentence; or only the container that it lies in.
    Circumstance,
}

/// Encoded text without a finding. A value that is learned later may still be in it.
#[derive(Debug, Clone)]
pub struct Blob {
    /// One for each line that it spans.
    pub spans: SmallVec<Range<u64>, 1>,
    pub text: Vec<u8>,
}

impl Blob {
    /// From the start of its first line to the end of its last.
    pub fn span(&self) -> Range<u64> {
        self.spans[0].start..self.spans[self.spans.len() - 1].end
    }

    /// What each of its spans stands for.
    pub fn value(&self) -> &[u8] {
        shared_value(&self.text, self.spans.len())
    }
}

/// What each of so many `pieces` of one value stands for. With several, its start will do, since a
/// whole copy for each would take quadratic time.
pub fn shared_value(value: &[u8], pieces: usize) -> &[u8] {
    &value[..value.len().min(if pieces > 1 { 256 } else { usize::MAX })]
}

/// What scanning gave. A finding may lie in text that was scanned earlier, when its clue follows it.
#[derive(Debug, Default)]
pub struct Harvest {
    pub findings: Vec<Finding>,
    pub lessons: Vec<Lesson>,
    pub blobs: Vec<Blob>,
}

impl Harvest {
    /// An empty one that can take about as much. Growing step by step would copy all that twice.
    fn with_room_of(last: &Self) -> Self {
        let room = |length: usize| (length + length / 8).min(1 << 14);
        let (findings, lessons) = (room(last.findings.len()), room(last.lessons.len()));
        Self {
            findings: Vec::with_capacity(findings),
            lessons: Vec::with_capacity(lessons),
            blobs: Vec::new(),
        }
    }
}

/// The rules with the indexes that make them fast. It is shared by all threads.
#[derive(Debug)]
pub struct Detector {
    pub rules: Rules,
    patterns: patterns::Index,
    hosts: hosts::Index,
    /// Rules that name command-line flags.
    flag_rules: Vec<RuleId>,
    /// Rules that let an opaque string stay whatever its key.
    harmless_rules: Vec<RuleId>,
}

impl Detector {
    pub fn new(rules: Rules) -> Self {
        let select = |wanted: fn(&crate::rules::Rule) -> bool| {
            rules.iter().filter(|(_, rule)| wanted(rule)).map(|(id, _)| id).collect()
        };
        Self {
            patterns: patterns::Index::new(&rules),
            hosts: hosts::Index::new(&rules),
            flag_rules: select(|rule| !rule.spec.flag.is_empty()),
            harmless_rules: select(|rule| rule.spec.harmless.is_some() && rule.spec.field.is_empty()),
            rules,
        }
    }

    /// The rule that names a blob in which `inner` found something. A name's pseudonym in place
    /// of a whole blob would mislead.
    pub fn rule_for_blob(&self, inner: RuleId) -> RuleId {
        self.rules.shape(Shape::Opaque).filter(|_| self.rules[inner].class != Class::Secret).unwrap_or(inner)
    }

    /// Scans a whole text that has no colour codes.
    pub fn scan(&self, text: &[u8]) -> Harvest {
        Scanner::new(self).scan_all(text)
    }
}
