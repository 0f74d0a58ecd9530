//! Sorts the lines of a stream by who wrote them, since several writers' documents interleave.

use std::ops::Range;

use super::context::Context;
use super::scanner::{Pass, Scanner};
use crate::syntax::diagnostic::Evidence;
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::{Prefix, Writer};
use crate::syntax::record::Record;
use crate::syntax::{next_line, shift};

/// Past this many writers, those with nothing open are forgotten.
const WRITERS: usize = 64;
/// A writer that has been silent for this many bytes has left its document.
const SILENCE: u64 = 256 << 10;
/// No line counts for more of that, so that one long line cannot end a document.
const LONGEST_PAUSE: usize = 128;

#[derive(Debug, Default)]
pub struct Writers<'a> {
    /// In order of last use, with the time of each one's last line.
    all: Vec<(Writer, u64, Box<Context<'a>>)>,
    /// Counts the bytes of the lines that have been looked at. While any writer is open, all are.
    clock: u64,
    /// How many writers are open.
    open: usize,
    /// A closed context, kept for its allocations.
    spare: Option<Box<Context<'a>>>,
}

impl Writers<'_> {
    /// Whether the next line matters even if it holds nothing notable.
    pub fn is_open(&self) -> bool {
        self.open > 0
    }

    /// The prefix of `line`, with what only the lines before it can tell.
    #[inline]
    fn prefix_of(&self, line: &[u8]) -> Prefix {
        let prefix = Prefix::of(line);
        let is_known = |build: &Prefix| self.all.iter().any(|&(own, ..)| own == build.writer);
        prefix.with_build(line).filter(is_known).unwrap_or(prefix)
    }

    fn is_in_container(&self, writer: Writer) -> bool {
        let holds = |(own, _, context): &(_, _, Box<Context>)| {
            *own == writer && !context.frames.containers().is_empty()
        };
        self.is_open() && self.all.iter().any(holds)
    }

    /// The writer that must leave the list: one that is silent, or one of many with nothing open.
    #[inline]
    fn first_to_go(&self) -> Option<usize> {
        if self.clock - self.all.first()?.1 > SILENCE {
            return Some(0);
        }
        let closed = || self.all[..WRITERS / 2].iter().position(|(.., context)| !context.is_open(1));
        (self.all.len() > WRITERS).then(closed).flatten()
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
        // What looks like a record may be an item of an open list.
        if record.as_ref().is_some_and(|record| !record.is_terraforms)
            && self.writers.is_in_container(prefix.writer)
        {
            self.read_as(None, pass, line.clone(), prefix, first_notable.is_some());
        }
        self.read_as(record, pass, line, prefix, first_notable.is_some());
    }

    /// Reads a line in the context of its record's writer, or else of its prefix's.
    fn read_as(
        &mut self,
        record: Option<Record>,
        pass: &mut Pass<'_>,
        line: Range<usize>,
        prefix: Prefix,
        is_notable: bool,
    ) {
        let (text, own) = (pass.text, line.start + prefix.length..line.end);
        let writer = record.as_ref().map_or(prefix.writer, |record| record.writer);
        if [Writer::default(), Writer::BAR].contains(&writer) {
            self.continue_message(pass, line.clone(), prefix);
        } else {
            self.end_message();
        }
        self.writers.clock += LONGEST_PAUSE.min(line.len() + 1) as u64;
        let Some(mut context) = self.take_context(writer, is_notable || self.title.is_near()) else {
            return self.message.drop_head();
        };
        match &record {
            None => self.line(&mut context, 1, pass, line.clone(), prefix),
            Some(record) => {
                let message = shift(&record.message, own.start);
                if !self.decode_and_walk(&mut context, 1, pass, message.clone(), Escaping::Backslash) {
                    let prefix = Prefix::of(&text[message.clone()]);
                    self.line(
                        &mut context,
                        1,
                        pass,
                        message.clone(),
                        Prefix { is_record: prefix.is_record || record.is_terraforms, ..prefix },
                    );
                }
                if is_notable {
                    self.aside(pass, [own.start..own.start + record.lead, message.end + 1..own.end]);
                }
            }
        }
        let (writers, is_open) = (&mut self.writers, context.is_open(1));
        let now = pass.place.span(&line).start;
        // A provisioner's name stands before each of its lines.
        let may_go_on = prefix.is_record || prefix.is_collected || writer == Writer::default();
        if may_go_on && record.is_none() && (is_open || context.frames.has_clue_after(now)) {
            self.message.add_to_head(
                prefix,
                &text[line.start..next_line(text, line.end).min(text.len())],
                now,
            );
        } else {
            self.message.drop_head();
        }
        writers.open += usize::from(is_open);
        writers.all.push((writer, writers.clock, context));
    }

    /// Parses `parts` of a line, which are no part of any writer's document.
    fn aside<const COUNT: usize>(&mut self, pass: &mut Pass<'_>, parts: [Range<usize>; COUNT]) {
        let mut context = self.writers.spare.take().unwrap_or_default();
        parts.into_iter().for_each(|part| self.line(&mut context, 1, pass, part, Prefix::default()));
        self.close(&mut context);
        self.writers.spare = Some(context);
    }

    /// Takes the writer's context off the list, unless its line can be skipped.
    fn take_context(&mut self, writer: Writer, is_notable: bool) -> Option<Box<Context<'a>>> {
        while let Some(index) = self.writers.first_to_go() {
            let (_, _, mut context) = self.writers.all.remove(index);
            self.writers.open -= usize::from(context.is_open(1));
            self.close(&mut context);
        }
        if let Some((own, _, last)) = self.writers.all.last_mut()
            && *own != writer
            && let Some(rows) = last.multiline.rows.take_if(|rows| rows.evidence == Evidence::Width)
        {
            self.writers.open -= usize::from(!last.is_open(1));
            self.end_rows(*rows);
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
        for (.., mut context) in std::mem::take(&mut self.writers).all {
            self.close(&mut context);
        }
        self.end_message();
        self.message.drop_head();
    }
}
