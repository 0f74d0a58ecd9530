//! Sorts the lines of a stream by who wrote them, since several writers' documents interleave.

use std::ops::Range;

use super::context::Context;
use super::fields::Line;
use super::scanner::{Pass, Scanner};
use crate::syntax::decoded::Place;
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::{Margin, Prefix, Writer};
use crate::syntax::quoted::{Style, Value};
use crate::syntax::record::Record;
use crate::syntax::shift;

/// How many writers' documents may be open at once.
const WRITERS: usize = 64;
/// A writer that has been silent for this many bytes has left its document.
const SILENCE: u64 = 256 << 10;
/// The longest first line of a message that the lines without a prefix are read with.
const OPENER: usize = 64 << 10;

#[derive(Debug, Default)]
pub struct Writers<'a> {
    /// In order of last use, with the end of each one's last line.
    all: Vec<(Writer, u64, Box<Context<'a>>)>,
    /// How many of them are open.
    open: usize,
    /// The last line, if it may start a message and leaves something open, with its offset and its writer.
    opener: (Vec<u8>, u64, Writer),
    /// The message that such a line started, while lines without a name go on with it.
    message: Option<Box<Context<'a>>>,
    /// A closed context, kept for its allocations.
    spare: Option<Box<Context<'a>>>,
}

impl Writers<'_> {
    /// Whether the next line matters even if it holds nothing notable.
    pub fn is_open(&self) -> bool {
        self.open > 0 || self.message.is_some()
    }

    /// The prefix of `line`, with what only the lines before it can tell.
    #[inline]
    fn prefix_of(&self, line: &[u8]) -> Prefix {
        let prefix = Prefix::of(line);
        let is_known = |build: &Prefix| self.all.iter().any(|&(own, ..)| own == build.writer);
        prefix.with_build(line).filter(is_known).unwrap_or(prefix)
    }

    /// The writer that must leave the list: one that is silent, or the one with least to lose.
    #[inline]
    fn first_to_go(&self, now: u64) -> Option<usize> {
        if now.saturating_sub(self.all.first()?.1) > SILENCE {
            return Some(0);
        }
        let closed = || self.all[..WRITERS / 2].iter().position(|(.., context)| !context.is_open(1));
        (self.all.len() > WRITERS).then(|| closed().unwrap_or(0))
    }
}

impl<'a> Scanner<'a> {
    pub(super) fn line_of_writer(
        &mut self,
        pass: &mut Pass<'_>,
        line: Range<usize>,
        first_notable: Option<usize>,
    ) {
        let text = pass.text;
        let prefix = self.writers.prefix_of(&text[line.clone()]);
        let own = line.start + prefix.length..line.end;
        // What looks like a collector's name may be a key or a command.
        if prefix.is_collected && first_notable.is_some_and(|position| position < own.start) {
            self.aside(pass, [line.clone()]);
        }
        let record = Record::of(&text[own.clone()]);
        let writer = record.as_ref().map_or(prefix.writer, |record| record.writer);
        if [Writer::default(), Writer::BAR].contains(&writer) {
            self.continue_message(pass, line.clone(), prefix);
        } else if let Some(mut message) = self.writers.message.take() {
            self.close(&mut message);
        }
        self.writers.opener.0.clear();
        let Range { start: now, end } = pass.place.span(&line);
        let Some(mut context) = self.take_context(writer, now, first_notable.is_some()) else { return };
        match &record {
            None => self.line(&mut context, 1, pass, line.clone(), prefix),
            Some(record) => {
                let message = shift(&record.message, own.start);
                if !self.decode_and_walk(&mut context, 1, pass, message.clone(), Escaping::Backslash) {
                    self.line(&mut context, 1, pass, message.clone(), Prefix::of(&text[message.clone()]));
                }
                if first_notable.is_some() {
                    self.aside(pass, [own.start..own.start + record.lead, message.end + 1..own.end]);
                }
            }
        }
        let (writers, is_open) = (&mut self.writers, context.is_open(1));
        // A provisioner's name stands before each of its lines.
        let may_go_on = prefix.is_record || prefix.is_collected || writer == Writer::default();
        if is_open && may_go_on && record.is_none() && line.len() <= OPENER {
            writers.opener.0.extend_from_slice(&text[line]);
            (writers.opener.1, writers.opener.2) = (now, writer);
        }
        writers.open += usize::from(is_open);
        writers.all.push((writer, end, context));
    }

    /// A line without a name may be screen text, or go on with the message above it. Nothing tells
    /// which. So it is also read as the latter, in a context that no writer depends on.
    #[inline]
    fn continue_message(&mut self, pass: &mut Pass<'_>, line: Range<usize>, prefix: Prefix) {
        let (opener, _, writer) = &self.writers.opener;
        let follows_other = !opener.is_empty() && ![prefix.writer, Writer::BAR].contains(writer);
        if self.writers.message.is_none() && !follows_other {
            return;
        }
        let text = &pass.text[line.start + prefix.length..line.end];
        let is_screen = prefix.margin == Margin::Diagnostic
            || text.starts_with("╷".as_bytes())
            || self.detector.rules.lexicon.plan_starts.is_match(text);
        if let Some(mut message) = self.writers.message.take_if(|message| is_screen || !message.is_open(1)) {
            self.close(&mut message);
        }
        let mut message = match self.writers.message.take() {
            Some(message) => message,
            None if follows_other && !is_screen => self.reopen(),
            None => return,
        };
        let row = &mut Line { context: &mut message, pass, text, offset: line.start + prefix.length };
        if prefix.writer != Writer::BAR || !self.row_of_secret(row) {
            self.line(&mut message, 1, pass, line, prefix);
        }
        self.writers.message = Some(message);
    }

    /// A record prints a value of several lines behind bars, under its key. Takes one of those
    /// lines, if the key is a secret's.
    fn row_of_secret(&mut self, row: &mut Line<'_, '_, 'a>) -> bool {
        let rule = self.secret_taker(row.context).filter(|_| row.context.multiline.after_key);
        // The markers of a key stay.
        if let Some(rule) = rule.filter(|_| !row.text.starts_with(b"-----")) {
            self.offer(row, &[rule], &Value { range: 0..row.text.len(), style: Style::Prose });
        }
        rule.is_some()
    }

    /// A context with just what the last line has opened.
    fn reopen(&mut self) -> Box<Context<'a>> {
        let ((text, offset, _), mut message) = (std::mem::take(&mut self.writers.opener), Box::default());
        let survey = self.survey(&text);
        self.walk(&text, Place::Stream(offset), survey, Some((&mut message, 1)));
        message
    }

    /// Parses `parts` of a line, which are no part of any writer's document.
    fn aside<const COUNT: usize>(&mut self, pass: &mut Pass<'_>, parts: [Range<usize>; COUNT]) {
        let mut context = self.writers.spare.take().unwrap_or_default();
        parts.into_iter().for_each(|part| self.line(&mut context, 1, pass, part, Prefix::default()));
        self.close(&mut context);
        self.writers.spare = Some(context);
    }

    /// Takes the writer's context off the list, unless its line can be skipped.
    fn take_context(&mut self, writer: Writer, now: u64, is_notable: bool) -> Option<Box<Context<'a>>> {
        while let Some(index) = self.writers.first_to_go(now) {
            let (_, _, mut context) = self.writers.all.remove(index);
            self.writers.open -= usize::from(context.is_open(1));
            self.close(&mut context);
        }
        let Writers { all, open, .. } = &mut self.writers;
        let Some(index) = all.iter().rposition(|&(own, ..)| own == writer) else {
            return is_notable.then(Box::default);
        };
        let is_open = all[index].2.is_open(1);
        *open -= usize::from(is_open);
        (is_open || is_notable).then(|| all.remove(index).2)
    }

    /// Ends every writer's document.
    pub(super) fn close_writers(&mut self) {
        let Writers { all, message, .. } = std::mem::take(&mut self.writers);
        for mut context in all.into_iter().map(|(.., context)| context).chain(message) {
            self.close(&mut context);
        }
    }
}
