//! Terraform's own marks on sensitive values, which stand apart from the values and mostly after them.
//!
//! JSON output mirrors a value's structure with `true` at what is sensitive. State lists paths,
//! each as a list of steps. Both become a set of paths that is applied when the object around
//! the values and the marks closes.

use std::ops::Range;

use bstr::ByteSlice;
use foldhash::HashSet;

use super::frames::{Frames, Held, Kind, WAITING_LIMIT};
use crate::known::Bytes;
use crate::rules::{Role, RuleId};
use crate::syntax::lexer::Bracket;
use crate::syntax::quoted::Style;

/// Stands for the index of a scalar in a list. Those are not counted, so one mark covers them all.
const ANY_INDEX: &[u8] = b"#\0";
const WRAPPER: &[u8] = b"\0value\0";
/// A variable is marked by this key inside its declaration.
const DECLARATION: &[u8] = b"sensitive\0";

/// Up to this many marks are compared one by one.
const FEW: usize = 8;

/// A value that may turn out to be marked. Few do, so it is kept cheaply.
#[derive(Debug)]
struct Value {
    rule: RuleId,
    span: Range<u64>,
    style: Style,
    /// Where its path starts and ends in [`Marks::texts`], and where its bytes end.
    bounds: [usize; 3],
}

#[derive(Debug, Default)]
pub struct Marks {
    values: Vec<Value>,
    /// Each value's path, and then its bytes.
    texts: Vec<u8>,
    marked: HashSet<(RuleId, Bytes)>,
    /// The steps so far of the path that is being listed.
    steps: Vec<u8>,
    /// Where the last of them starts, if it is an index.
    last_index: Option<usize>,
}

pub fn push_index(path: &mut Vec<u8>, index: usize) {
    // Seven bits to a byte, so that none is NUL.
    path.extend([b'#', index as u8 | 0x80, (index >> 7) as u8 | 0x80, (index >> 14) as u8 | 0x80, 0]);
}

impl Marks {
    fn add(&mut self, rule: RuleId, path: &[u8]) {
        if self.marked.len() < WAITING_LIMIT {
            self.marked.insert((rule, path.into()));
        }
    }

    fn held(&self, value: &Value) -> (RuleId, Held) {
        let Value { rule, ref span, style, bounds: [_, start, end] } = *value;
        (rule, Held { span: span.clone(), value: Bytes::from(&self.texts[start..end]), style })
    }

    /// Hands over all values, and forgets everything.
    pub fn release_all(&mut self, released: &mut Vec<(RuleId, Held)>) {
        released.extend(self.values.iter().map(|value| self.held(value)));
        *self = Self::default();
    }

    /// Hands over the values that lie at or below a marked path, and forgets everything.
    pub fn release(&mut self, released: &mut Vec<(RuleId, Held)>) {
        // Once marks have been turned away, any value may have had one.
        if self.marked.len() == WAITING_LIMIT {
            return self.release_all(released);
        }
        if !self.marked.is_empty() {
            self.release_marked(released);
            // Clearing takes as long as the set has ever been large.
            self.marked.clear();
            self.marked.shrink_to(FEW);
        }
        self.values.clear();
        self.texts.clear();
        self.steps.clear();
        self.last_index = None;
    }

    fn release_marked(&self, released: &mut Vec<(RuleId, Held)>) {
        let is_marked = |rule, path: &[u8]| {
            if self.marked.len() <= FEW {
                return self.marked.iter().any(|(own, mark)| {
                    *own == rule && path.first() == mark.first() && path.starts_with(mark)
                });
            }
            memchr::memchr_iter(0, path).any(|end| self.marked.contains(&(rule, Bytes::from(&path[..=end]))))
        };
        // State wraps a value of a dynamic type in `{"value": …, "type": …}`, and its marks do not.
        let wrappers: Vec<usize> = self.texts.find_iter(WRAPPER).collect();
        for value @ &Value { rule, bounds: [start, middle, _], .. } in &self.values {
            let path = &self.texts[start..middle];
            let is_wrapped =
                wrappers.get(wrappers.partition_point(|&at| at + 1 < start)).is_some_and(|&at| at < middle);
            if is_marked(rule, path) || is_wrapped && is_marked(rule, &path.replacen(WRAPPER, "\0", 1)) {
                released.push(self.held(value));
            }
        }
    }
}

impl Frames<'_> {
    /// The parts of the path from the frame `owner` to a field named `key`.
    fn path_below<'k>(&'k self, owner: usize, key: Option<&'k [u8]>) -> [&'k [u8]; 3] {
        [&self.path[self.get(owner).ends.path..], key.unwrap_or(b"#"), b"\0"]
    }

    /// Keeps a value of the rule's container until the marks beside that are known.
    pub fn hold_for_marks(
        &mut self,
        rule: RuleId,
        key: Option<&[u8]>,
        span: Range<u64>,
        value: &[u8],
        style: Style,
    ) {
        let container = self.owner(Role::Container(rule));
        let outer = container.saturating_sub(1);
        if self.siblings(outer).marks.values.len() >= WAITING_LIMIT {
            return self.released.push((rule, Held { span, value: value.into(), style }));
        }
        let mut texts = std::mem::take(&mut self.siblings(outer).marks.texts);
        let start = texts.len();
        self.path_below(container, key).iter().for_each(|part| texts.extend_from_slice(part));
        let bounds = [start, texts.len(), texts.len() + value.len()];
        texts.extend_from_slice(value);
        let marks = &mut self.siblings(outer).marks;
        marks.values.push(Value { rule, span, style, bounds });
        marks.texts = texts;
    }

    /// The rule whose marks the top frame lies in, and the frame that collects them.
    pub fn marking(&self) -> Option<(RuleId, usize)> {
        self.top().marking
    }

    /// Notes a `true` among the marks.
    pub fn mark(&mut self, key: Option<&[u8]>) {
        let Some((rule, anchor)) = self.marking() else { return };
        let path = self.path_below(self.owner(Role::Marks(rule)), key).concat();
        let path = path
            .strip_suffix(DECLARATION)
            .or(path.strip_suffix(ANY_INDEX))
            .filter(|rest| !rest.is_empty())
            .unwrap_or(&path);
        self.siblings(anchor).marks.add(rule, path);
    }

    /// Notes one step of a listed path: a name, or else an index.
    pub fn step(&mut self, step: &[u8], is_name: bool) {
        let Some((_, anchor)) = self.marking() else { return };
        let marks = &mut self.siblings(anchor).marks;
        // A path that is cut short marks all that lies below it.
        if marks.steps.len() >= 4096 {
            return;
        }
        let index =
            std::str::from_utf8(step).ok().and_then(|digits| digits.parse().ok()).filter(|_| !is_name);
        marks.last_index = index.map(|_| marks.steps.len());
        match index {
            Some(index) => push_index(&mut marks.steps, index),
            None => marks.steps.extend(step.iter().chain(&[0])),
        }
    }

    /// Ends the listed path, if the top frame is its list of steps.
    #[inline]
    pub(super) fn end_of_steps(&mut self) {
        let Some((rule, anchor)) =
            self.marking().filter(|_| self.top().kind == Kind::Bracket(Bracket::Square))
        else {
            return;
        };
        let marks = &mut self.siblings(anchor).marks;
        let mut steps = std::mem::take(&mut marks.steps);
        if let Some(index) = marks.last_index.take() {
            marks.add(rule, &[&steps[..index], ANY_INDEX].concat());
        }
        if !steps.is_empty() {
            marks.add(rule, &steps);
        }
        steps.clear();
        marks.steps = steps;
    }
}
