//! What is open in one writer's lines.

use super::command::Command;
use super::frames::Frames;
use super::multiline::Multiline;
use crate::rules::RuleId;

/// After this many of its own lines without a field or a bracket, a writer's document is over.
const INERT_LINES: u32 = 12;
/// After this many lines in too many brackets, those are taken to be of documents that were cut short.
const DEEP_LINES: u32 = 1000;
/// The most lines that a request and its response may take.
pub const EXCHANGE_LINES: u32 = 120;

#[derive(Debug, Default)]
pub struct Context<'a> {
    pub frames: Frames<'a>,
    pub multiline: Multiline,
    /// Rules whose `request` has been seen, with the lines left in its exchange.
    pub requests: Vec<(RuleId, u32)>,
    /// The first words of the open list. They name its command, if it is a list of arguments.
    pub command: Command,
    pub inert_lines: u32,
    deep_lines: u32,
}

impl Context<'_> {
    /// Whether the next line matters even if it holds nothing notable. The `base` outermost
    /// frames belong to the text around this one.
    pub fn is_open(&self, base: usize) -> bool {
        self.frames.depth() > base || self.multiline.is_open() || !self.requests.is_empty()
    }

    /// Forgets the list's words, unless they are a command's: its arguments may be in a list of their own.
    #[inline]
    pub fn leave_list(&mut self) {
        if !self.command.is_empty() && !self.frames.lists_command() {
            self.command.clear();
        }
    }

    /// Counts a line against everything that must not stay open for ever.
    pub fn age(&mut self, base: usize, was_inert: bool) {
        self.requests.retain_mut(|(_, left)| {
            *left -= 1;
            *left > 0
        });
        self.inert_lines = if was_inert && !self.multiline.is_open() { self.inert_lines + 1 } else { 0 };
        if self.inert_lines >= INERT_LINES {
            self.frames.truncate(base);
            self.inert_lines = 0;
        }
        self.deep_lines = if self.frames.is_too_deep() { self.deep_lines + 1 } else { 0 };
        if self.deep_lines >= DEEP_LINES {
            self.frames.give_up_waiting();
            self.frames.truncate(base);
        }
    }
}
