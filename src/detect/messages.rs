//! Messages of several lines, of which only the first ones have their writer's prefix.
//!
//! A line without a name may be screen text, or go on with the message above it. Nothing tells
//! which. So it is also read as the latter, in a context that no writer depends on.

use std::ops::Range;

use super::context::Context;
use super::fields::Line;
use super::scanner::{Pass, Scanner};
use crate::syntax::decoded::Place;
use crate::syntax::prefix::{Margin, Prefix, Writer};
use crate::syntax::quoted::{Style, Value};

/// Past this size, the lines of a head give way to the next one.
const HEAD_SIZE: usize = 64 << 10;

#[derive(Debug, Default)]
pub struct Message<'a> {
    /// The last lines, if they are one writer's and leave something open.
    head: Vec<u8>,
    /// That of `head` in the stream.
    offset: u64,
    writer: Writer,
    /// What the head has opened, while lines without a name go on with it.
    body: Option<Box<Context<'a>>>,
    /// Whether the body's last line stood behind a bar.
    was_barred: bool,
}

impl Message<'_> {
    pub fn is_open(&self) -> bool {
        self.body.is_some()
    }

    /// Takes a line, with its line end, that a message may go on from. One that is no part of a structure starts anew.
    pub fn add_to_head(&mut self, prefix: Prefix, line: &[u8], offset: u64) {
        let is_next = prefix.writer == self.writer && offset == self.offset + self.head.len() as u64;
        let is_inner = line[prefix.length..].starts_with(b"  ")
            || matches!(self.head.trim_ascii_end(), [.., b',' | b'[' | b'{']);
        if !is_next || !is_inner || self.head.len() > HEAD_SIZE {
            self.drop_head();
            (self.writer, self.offset) = (prefix.writer, offset);
        }
        self.head.extend_from_slice(line);
    }

    pub fn drop_head(&mut self) {
        self.head.clear();
        self.head.shrink_to(2 * HEAD_SIZE);
    }
}

impl<'a> Scanner<'a> {
    /// Reads a line without a name as part of the message above it, if there is one.
    #[inline]
    pub(super) fn continue_message(&mut self, pass: &mut Pass<'_>, line: Range<usize>, prefix: Prefix) {
        let Message { head, writer, body, .. } = &self.message;
        let follows_other = !head.is_empty() && ![prefix.writer, Writer::BAR].contains(writer);
        if body.is_none() && !follows_other {
            return;
        }
        let text = &pass.text[line.start + prefix.length..line.end];
        let is_screen = prefix.margin == Margin::Diagnostic
            || text.starts_with("╷".as_bytes())
            || self.detector.rules.lexicon.plan_starts.is_match(text);
        if is_screen || body.as_ref().is_some_and(|body| !body.is_open(1)) {
            self.end_message();
        }
        let mut body = match self.message.body.take() {
            Some(body) => body,
            None if follows_other && !is_screen => self.read_head(),
            None => return,
        };
        let is_barred = prefix.writer == Writer::BAR;
        // The key above the bars has had its value.
        body.multiline.after_key &= !std::mem::replace(&mut self.message.was_barred, is_barred) || is_barred;
        let row = &mut Line { context: &mut body, pass, text, offset: line.start + prefix.length };
        if !is_barred || !self.row_of_secret(row) {
            self.line(&mut body, 1, pass, line, prefix);
        }
        self.message.body = Some(body);
    }

    #[inline]
    pub(super) fn end_message(&mut self) {
        if let Some(mut body) = self.message.body.take() {
            self.close(&mut body);
        }
    }

    /// A record prints a value of several lines behind bars, under its key. Takes one of those
    /// lines, if the key is a secret's.
    fn row_of_secret(&mut self, row: &mut Line<'_, '_, 'a>) -> bool {
        let rule = self.secret_taker(row.context).filter(|_| row.context.multiline.after_key);
        let is_marker = row.text.starts_with(b"-----") && row.text.trim_ascii_end().ends_with(b"-----");
        if let Some(rule) = rule.filter(|_| !is_marker) {
            self.offer(row, &[rule], &Value { range: 0..row.text.len(), style: Style::Prose });
        }
        rule.is_some()
    }

    /// A context with just what the head has opened.
    fn read_head(&mut self) -> Box<Context<'a>> {
        let (head, mut body) = (std::mem::take(&mut self.message.head), Box::default());
        self.message.was_barred = false;
        let survey = self.survey(&head);
        self.walk(&head, Place::Stream(self.message.offset), survey, Some((&mut body, 1)));
        body
    }
}
