//! The first reading of a text: all that can be told from one line without parsing it.

use std::ops::Range;

use super::keys::Keys;
use super::{Basis, Detector, Finding, hosts, judge};
use crate::rules::{RuleId, Shape};
use crate::syntax::landmarks::{Landmarks, Mark};
use crate::syntax::{LineFinder, byte, lexer};

/// What a survey found. Offsets count from the start of the text.
#[derive(Debug, Default)]
pub struct Survey {
    /// A position in each line that must be parsed. Ascending.
    pub(super) notable: Vec<usize>,
    pub(super) findings: Vec<Finding>,
    /// For findings whose clue stands before them, their start and that of the clue. Ascending.
    pub(super) clues: Vec<(usize, usize)>,
    /// The matches of rules that span lines. Ascending.
    pub(super) triggers: Vec<(Range<usize>, RuleId)>,
    /// Encoded text that the scanner has to look into.
    pub(super) encoded: Vec<Encoded>,
    /// Where that and each opaque string starts. Ascending.
    pub(super) opaque: Vec<usize>,
}

impl Survey {
    /// Whether the finding at `range` lies in `string` and its clue before that, out of sight from inside.
    pub(super) fn has_clue_outside(&self, range: &Range<usize>, string: &Range<usize>) -> bool {
        let first = self.clues.get(self.clues.partition_point(|&(start, _)| start < range.start));
        range.end <= string.end
            && first.is_some_and(|&(start, clue)| start == range.start && clue < string.start)
    }
}

#[derive(Debug)]
pub(super) struct Encoded {
    pub range: Range<usize>,
    pub text: Vec<u8>,
    /// Whether it may stay even if it decodes to a single word.
    pub is_harmless: bool,
}

/// Surveys texts. It holds only buffers and caches, so its results depend on the text alone.
#[derive(Debug)]
pub struct Surveyor<'a> {
    detector: &'a Detector,
    landmarks: Landmarks,
    pub(super) keys: Keys<'a>,
    hosts: hosts::Cache,
}

/// A survey under way. Each recogniser adds its methods in its own file.
pub(super) struct Sweep<'s, 'a> {
    pub detector: &'a Detector,
    pub text: &'s [u8],
    pub keys: &'s mut Keys<'a>,
    pub hosts: &'s mut hosts::Cache,
    pub lines: LineFinder,
    pub survey: Survey,
}

impl<'a> Surveyor<'a> {
    pub fn new(detector: &'a Detector) -> Self {
        Self {
            detector,
            landmarks: Landmarks::default(),
            keys: Keys::new(detector),
            hosts: hosts::Cache::default(),
        }
    }

    /// Surveys whole lines without colour codes.
    pub fn survey(&mut self, text: &[u8]) -> Survey {
        self.landmarks.mark(text);
        let marks = &self.landmarks;
        let mut sweep = Sweep {
            detector: self.detector,
            text,
            keys: &mut self.keys,
            hosts: &mut self.hosts,
            lines: LineFinder::default(),
            survey: Survey::default(),
        };
        sweep.notable_lines(marks);
        sweep.patterns(marks);
        sweep.addresses(marks);
        sweep.host_names(marks);
        sweep.long_runs(marks);
        sweep.signed_words(marks);
        sweep.byte_lists(marks);
        sweep.survey.notable.sort_unstable();
        sweep.survey.opaque.sort_unstable();
        sweep.survey.clues.sort_unstable();
        sweep.survey.triggers.sort_by_key(|(range, rule)| (range.start, *rule));
        let survey = sweep.survey;
        self.landmarks.shrink();
        survey
    }
}

impl Sweep<'_, '_> {
    /// A line that is left out has no key that any rule asks about, opens nothing, and hides
    /// nothing behind escapes. Parsing it could find nothing, unless an earlier line left
    /// something open, and then the scanner parses it anyway.
    fn notable_lines(&mut self, marks: &Landmarks) {
        marks.each_resuming(Mark::Field, |at| {
            if !marks.has(Mark::Structure, at) && !self.is_notable_key(marks, at) {
                return at;
            }
            self.survey.notable.push(at);
            crate::syntax::line_end(self.text, at)
        });
    }

    fn is_notable_key(&mut self, marks: &Landmarks, at: usize) -> bool {
        let text = self.text;
        if byte(text, at) != b'-' {
            return self.keys.is_notable(text, lexer::marked_key_before(text, marks, at));
        }
        let Some(flag) = lexer::flag_at(text, at) else { return false };
        let key = self.keys.get(text, flag);
        key.notable || key.is_flag
    }

    /// Records `range` as a finding of the rule for `shape`, if that is turned on.
    pub fn found(&mut self, shape: Shape, range: Range<usize>) {
        if let Some(rule) = self.detector.rules.shape(shape) {
            self.found_by(rule, range.clone(), &self.text[range]);
        }
    }

    /// Records `range` as a finding, unless one of the rule's exceptions applies.
    pub fn found_by(&mut self, rule: RuleId, range: Range<usize>, value: &[u8]) {
        if !self.detector.is_excepted(rule, value)
            && !self.detector.is_excepted_after(rule, &self.text[..range.start])
        {
            self.survey.findings.push(judge::finding(rule, &range, value, Basis::Shape));
        }
    }
}
