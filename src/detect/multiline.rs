//! Values that go on over lines: blocks such as private keys, quotes left open, and scalars.
//!
//! Each ends at its marker, and also as soon as the lines stop looking like it, so that one that
//! never closes cannot swallow the rest of the log.

use std::ops::Range;

use super::command::Command;
use super::context::Context;
use super::diffs::Diff;
use super::fields::Line;
use super::frames::Held;
use super::neighbours::Awaited;
use super::rows::Rows;
use super::scalars::Scalar;
use super::scanner::{Overruled, Pass, Scanner};
use super::{Basis, Finding};
use crate::known::Bytes;
use crate::rules::RuleId;
use crate::syntax::blob::is_base64;
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::words::past_escape;
use crate::syntax::{before, byte, is_blank, shift, skip};

/// How many lines in a row may stand inside a block without being part of it.
const BLOCK_PATIENCE: u32 = 8;
/// How many lines with spaces may stand before the quote that closes a secret.
const QUOTE_PATIENCE: usize = 4;
/// The most lines of a quoted value, or of a heredoc whose indentation does not tell where it ends.
pub const LINE_LIMIT: u32 = 2000;

#[derive(Debug, Default)]
pub struct Multiline {
    /// The last line ended with a key, or with the start of an element.
    pub after_key: bool,
    pub awaited: Option<Awaited>,
    /// The start of the command that the last line broke off with a backslash.
    pub continued: Command,
    block: Option<Block>,
    quote: Option<Box<Quote>>,
    pub scalar: Option<Box<Scalar>>,
    pub rows: Option<Box<Rows>>,
    pub diff: Option<Box<Diff>>,
    /// The depth of the frames around a block of which a diagnostic quotes some lines. It is closed
    /// where the numbered lines end, since its last line is seldom among them.
    pub excerpt: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
struct Block {
    rule: RuleId,
    patience: u32,
    /// The column of the last line of its body.
    column: Option<usize>,
}

#[derive(Debug)]
struct Quote {
    rule: RuleId,
    quote: u8,
    /// The value so far, without its line breaks.
    value: Bytes,
    /// Lines that are part of it only if the quote closes soon.
    doubtful: Vec<Held>,
    lines: u32,
}

impl Multiline {
    pub fn is_open(&self) -> bool {
        self.awaited.is_some()
            || self.block.is_some()
            || self.quote.is_some()
            || self.scalar.is_some()
            || self.rows.is_some()
            || self.diff.is_some()
            || !self.continued.is_empty()
    }

    /// Notes whether the next line goes on with the command of this one.
    #[inline]
    pub fn end_line(&mut self, text: &[u8]) {
        match text.strip_suffix(b"\\") {
            Some(words) => self.continued.extend(words),
            None => self.continued.clear(),
        }
    }

    /// Where the text of a line starts. The sign of a diff stands in its indentation.
    pub fn indent(&self, text: &[u8]) -> usize {
        let first = skip(text, 0, is_blank);
        let is_heredoc = || self.scalar.as_ref().is_some_and(|scalar| scalar.terminator.is_some());
        match text[first..] {
            [b'+' | b'-', b' ', b' ', ..] if first == 0 || is_heredoc() => skip(text, first + 1, is_blank),
            [b'+', b' ', ..] if is_heredoc() => skip(text, first + 1, is_blank),
            _ => first,
        }
    }

    pub fn open_quote(&mut self, rule: RuleId, quote: u8, first: &[u8]) {
        self.quote =
            Some(Box::new(Quote { rule, quote, value: first.into(), doubtful: Vec::new(), lines: 0 }));
    }
}

impl<'a> Scanner<'a> {
    /// Takes from a line what belongs to a value that spans lines. Returns the part left to parse.
    pub(super) fn continue_multiline(
        &mut self,
        context: &mut Context<'a>,
        base: usize,
        pass: &mut Pass<'_>,
        range: Range<usize>,
    ) -> Option<Range<usize>> {
        let text = &pass.text[range.clone()];
        let line = &mut Line { context, pass, text, offset: range.start };
        let is_in_block = self.blocks(line);
        if line.context.multiline.scalar.is_some() {
            let indent = line.context.multiline.indent(text);
            let mut scalar = line.context.multiline.scalar.take();
            let rest = self.scalar(line, &mut scalar, indent, base, is_in_block);
            line.context.multiline.scalar = scalar;
            if rest != Some(0) {
                return rest.map(|rest| range.start + rest..range.end);
            }
        }
        if is_in_block {
            return Some(range);
        }
        let start = self.quote(line);
        self.meet_neighbours(line);
        Some(range.start + start..range.end)
    }

    pub(super) fn end_multiline(&mut self, context: &mut Context<'a>) {
        let Multiline { rows, diff, .. } = std::mem::take(&mut context.multiline);
        rows.into_iter().for_each(|rows| self.end_rows(*rows));
        diff.into_iter().for_each(|diff| self.end_diff(&diff));
    }

    /// Returns whether the line has a block's marker or body.
    fn blocks(&mut self, line: &mut Line<'_, '_, 'a>) -> bool {
        let (rules, text) = (&self.detector.rules, line.text);
        let mut any = false;
        if let Some(block) = line.context.multiline.block.take() {
            let end = rules[block.rule]
                .block_end
                .as_ref()
                .and_then(|end| end.matches(text).next())
                .map(|end| end.whole.start);
            let column = self.body_line(line, block, end);
            any = column.is_some() || end.is_some();
            let patience = if column.is_some() { BLOCK_PATIENCE } else { block.patience - 1 };
            line.context.multiline.block = (end.is_none() && patience > 0).then_some(Block {
                patience,
                column: column.or(block.column),
                ..block
            });
        }
        for (begin, rule) in line.pass.triggers(&shift(&(0..text.len()), line.offset)) {
            if rules[*rule].block_end.is_some() {
                let end = self.body_in_line(line, *rule, begin.end - line.offset);
                let goes_on = text[end..].iter().all(|byte| !byte.is_ascii_alphanumeric() && *byte != b'-')
                    || text[end..].starts_with(b": ");
                line.context.multiline.block =
                    goes_on.then_some(Block { rule: *rule, patience: BLOCK_PATIENCE, column: None });
                any = true;
            }
        }
        any
    }

    /// Takes the base64 from `at` on, across spaces and escaped line breaks. Returns its end.
    fn body_in_line(&mut self, line: &mut Line<'_, '_, 'a>, rule: RuleId, mut at: usize) -> usize {
        let text = line.text;
        let mut follows_full_row = false;
        loop {
            let start = past_escape(text, skip(text, at, |byte| is_blank(byte) || b"\\,%".contains(&byte)));
            if start > at && b"\\%".contains(&byte(text, start)) {
                at = start;
                continue;
            }
            let end = skip(text, start, is_base64);
            if end == start
                || (end - start < 16
                    && !follows_full_row
                    && !text[end..].trim_ascii_start().starts_with(b"---"))
            {
                return start.min(text.len());
            }
            self.body(line, rule, start..end);
            (at, follows_full_row) = (end, end - start >= 16);
        }
    }

    /// Takes the body from a line behind any prefix. Returns its column, if the line has one.
    fn body_line(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        block: Block,
        marker: Option<usize>,
    ) -> Option<usize> {
        let text = &line.text[..marker.unwrap_or(line.text.len())];
        let (mut at, mut last) = (0, None);
        while at < text.len() {
            let run = past_escape(text, at).max(at)..skip(text, at, is_base64);
            let is_alone = !text[run.end..].iter().skip(2).take(8).any(u8::is_ascii_alphanumeric)
                && matches!(before(text, run.start), 0 | b' ' | b'\t' | b'"' | b'\'');
            let is_in_column = block.column.map_or(run.len() >= 16, |column| column == run.start);
            if !run.is_empty()
                && (run.len() >= 40 && super::looks_random(&text[run.clone()])
                    || is_alone && (is_in_column || run.len() >= 40))
            {
                self.body(line, block.rule, run.clone());
                last = Some(run.start);
            }
            at = run.end.max(at) + 1;
        }
        last
    }

    fn body(&mut self, line: &mut Line<'_, '_, 'a>, rule: RuleId, range: Range<usize>) {
        if byte(line.text, range.end) != b'_' {
            line.pass.overrule(shift(&range, line.offset), Overruled::All);
            self.emit(Finding {
                span: line.span(&range),
                rule,
                value: line.text[range].into(),
                basis: Basis::Shape,
            });
        }
    }

    /// Goes on with a quote left open. Returns where the rest of the line starts.
    fn quote(&mut self, line: &mut Line<'_, '_, 'a>) -> usize {
        let Some(mut open) = line.context.multiline.quote.take() else { return 0 };
        let text = line.text;
        let start = skip(text, 0, is_blank);
        let close = quoted::closing(text, start, open.quote);
        let opens_another = |close: usize| {
            byte(text, close + 1).is_ascii_alphanumeric()
                || close > start && b" =:([".contains(&text[close - 1])
        };
        if close.is_some_and(opens_another)
            || open.doubtful.len() == QUOTE_PATIENCE
            || open.lines == LINE_LIMIT
        {
            return 0;
        }
        let piece = Value { range: start..close.unwrap_or(text.len()), style: Style::Decoded };
        open.value.extend(&text[piece.range.clone()]);
        open.doubtful.push(line.hold(&piece));
        open.lines += 1;
        if close.is_some() || (open.doubtful.len() == 1 && !text[piece.range.clone()].contains(&b' ')) {
            line.context.frames.released.extend(open.doubtful.drain(..).map(|held| (open.rule, held)));
        }
        match close {
            Some(_) => self.detector.teach(
                &Finding { span: 0..0, rule: open.rule, value: open.value, basis: Basis::Literal },
                &mut self.harvest.lessons,
            ),
            None => line.context.multiline.quote = Some(open),
        }
        close.map_or(0, |close| close + 1)
    }
}
