//! Shows the plan and the prompt that a redirected output hides from the user.

use std::io::{self, Write};

use bstr::ByteSlice;

use super::ledger::take_down_progress;
use crate::engine::Scrubber;
use crate::syntax::colour;
use crate::syntax::prefix::Prefix;

/// The most of a plan that is kept. Its end matters most.
const CAPACITY: usize = 4 << 20;
/// Without a plan, a prompt is shown with this many lines before it.
const CONTEXT_LINES: usize = 12;

/// Picks out of a merged stream the lines that were meant for the screen. That cannot be done
/// exactly, so in doubt a line is shown.
#[derive(Debug, Default)]
pub struct Screen {
    /// Since the last prompt, or since the start of a plan.
    text: Vec<u8>,
    has_plan: bool,
    /// Whether the last line was part of a log record.
    in_record: bool,
    state: State,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Running,
    Prompted,
    Shown,
}

impl Screen {
    /// Takes lines whose secrets are hidden already.
    pub fn add(&mut self, scrubber: &Scrubber, lines: &[u8]) {
        let lexicon = &scrubber.rules().lexicon;
        for line in lines.lines_with_terminator() {
            let plain = colour::strip(line);
            let text = plain.as_ref().map_or(line, |plain| &plain.text);
            // A record's other lines are indented and have no colour.
            self.in_record = Prefix::of(text.trim_ascii_end()).is_record
                || text.starts_with(b"{\"@")
                || (self.in_record && plain.is_none() && text.starts_with(b"  ") && !is_plan_line(text));
            let prompt =
                lexicon.prompts.matches(text).next().filter(|_| !self.in_record || !text.ends_with(b"\n"));
            if self.in_record && prompt.is_none() {
                continue;
            }
            if lexicon.plan_starts.is_match(text) {
                (self.has_plan, self.text) = (true, Vec::new());
            }
            // A record can follow the prompt on its line.
            let end = prompt.as_ref().map(|prompt| {
                plain.as_ref().map_or(prompt.whole.end, |plain| plain.source(prompt.whole.end))
            });
            self.text.extend_from_slice(&line[..end.unwrap_or(line.len())]);
            self.state = if prompt.is_some() { State::Prompted } else { State::Running };
        }
        if self.text.len() > 2 * CAPACITY {
            self.text.drain(..self.text.len() - CAPACITY);
        }
    }

    /// Shows the prompt if the input has stalled on one. Returns whether the user is being asked.
    pub fn attend(&mut self, is_idle: bool) -> bool {
        if is_idle && self.state == State::Prompted {
            let text = std::mem::take(&mut self.text);
            let start = if std::mem::take(&mut self.has_plan) {
                None
            } else {
                memchr::memrchr_iter(b'\n', &text).nth(CONTEXT_LINES)
            };
            drop(io::stderr().write_all(
                &[take_down_progress().as_bytes(), &text[start.map_or(0, |end| end + 1)..]].concat(),
            ));
            self.state = State::Shown;
        }
        self.state != State::Running
    }
}

fn is_plan_line(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    [&b"+ "[..], b"- ", b"~ ", b"# ", b"}", b"]", b"Enter "].iter().any(|start| text.starts_with(start))
        || text.contains_str(" = ")
}
