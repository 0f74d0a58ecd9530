//! Texts that are the lines below their key: heredocs, strings in three quotes, and YAML's block scalars.

use std::ops::Range;

use super::context::Context;
use super::fields::Line;
use super::frames::{Cast, Kind};
use super::multiline::LINE_LIMIT;
use super::scanner::Scanner;
use crate::known::Bytes;
use crate::rules::{Role, RuleId};
use crate::syntax::prefix::Lead;
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::{byte, find, is_blank, skip, skip_back};

#[derive(Debug)]
pub struct Scalar {
    /// The rule that takes each of its lines.
    rule: Option<RuleId>,
    pub terminator: Option<Bytes>,
    /// The depth of the frames with its own on top.
    depth: usize,
    column: usize,
    lead: Option<Lead>,
    lines: u32,
    /// A secret's scalar in the text of a heredoc.
    inner: Option<Box<Scalar>>,
}

impl<'a> Scanner<'a> {
    pub(super) fn open_scalar(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Option<Range<usize>>,
        column: usize,
        terminator: Option<&[u8]>,
    ) {
        let lead = key.as_ref().and_then(|key| Lead::before(line.text, key.start));
        // Brackets in a heredoc are text, and must not close what is around it.
        self.open(line, key, if terminator.is_some() { Kind::Text } else { Kind::Indent(column) }, 0..0);
        if terminator.is_some() {
            self.open_diff(line.context, line.text);
        }
        let rule = self.secret_taker(line.context);
        let slot = match &mut line.context.multiline.scalar {
            Some(outer) if rule.is_some() => &mut outer.inner,
            none @ None if rule.is_some() || terminator.is_some() => none,
            _ => return,
        };
        let (terminator, depth) = (terminator.map(Bytes::from), line.context.frames.depth());
        *slot = Some(Box::new(Scalar { rule, terminator, depth, column, lead, lines: 0, inner: None }));
    }

    /// The rule that takes any text under the innermost open key for a secret.
    pub(super) fn secret_taker(&self, context: &Context<'a>) -> Option<RuleId> {
        self.detector.secret_takers(context.frames.casts()).min()
    }

    /// Goes on with the scalar in `slot`. Returns where the part of the line starts that is left to parse.
    pub(super) fn scalar(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        slot: &mut Option<Box<Scalar>>,
        indent: usize,
        base: usize,
        is_in_block: bool,
    ) -> Option<usize> {
        let Some(mut scalar) = slot.take() else { return Some(0) };
        let text = line.text;
        let behind_lead = scalar.lead.as_ref().and_then(|lead| lead.columns(text));
        let (indent, column) = behind_lead.unwrap_or((indent, scalar.column));
        let is_diff = scalar.terminator.is_some() && text[indent..].starts_with(b"- ");
        let start = if is_diff { skip(text, indent + 1, is_blank) } else { indent };
        // Three quotes end their text anywhere in a line.
        let quotes = scalar.terminator.as_deref().filter(|word| quoted::opening(word, 0) == Some(0));
        let close = quotes.and_then(|quotes| find(&text[start..], quotes)).map(|length| start + length);
        let content =
            start..close.unwrap_or_else(|| skip_back(text, text.len(), text.len() - start, is_blank));
        let is_terminator = quotes.is_none()
            && scalar.terminator.as_ref().is_some_and(|word| {
                text[start..].starts_with(word) && !byte(text, start + word.len()).is_ascii_alphanumeric()
            });
        let has_left = !content.is_empty()
            && close.is_none()
            && indent <= column
            && (scalar.terminator.is_none() || indent == 0 && column > 4);
        scalar.lines = scalar.lines.saturating_add(1);
        if is_terminator
            || has_left
            || (scalar.lines > LINE_LIMIT && indent <= column && !content.is_empty())
            || line.context.frames.depth() < scalar.depth
        {
            line.context.frames.truncate((scalar.depth - 1).max(base));
            return (!is_terminator).then_some(0);
        }
        if let Some(rule) = scalar.rule.filter(|_| scalar.lines == 1 && b"{[".contains(&byte(text, start))) {
            line.context.frames.contain(Cast { role: Role::Container(rule), anchor: scalar.depth - 1 });
            scalar.rule = None;
        }
        let rule = scalar.rule.filter(|_| !is_in_block);
        let held = rule.map(|rule| (rule, line.hold(&Value { range: content, style: Style::Decoded })));
        line.context.frames.released.extend(held);
        if let Some(close) = close {
            line.context.frames.truncate((scalar.depth - 1).max(base));
            return Some(close + 3);
        }
        let inner = &mut slot.insert(scalar).inner;
        if rule.is_some() { None } else { self.scalar(line, inner, indent, base, is_in_block) }
    }
}
