//! A text that a plan changes line by line.
//!
//! Its old and new lines stand between each other, and so between a clue and its value. Each line is
//! scanned as it comes. Once they end, the old text and the new one are each scanned whole.

use std::ops::Range;

use super::context::Context;
use super::joined::Joined;
use super::scanner::{Pass, Scanner};
use crate::syntax::{is_blank, skip};

/// Each diff inside another would double the work.
const DEPTH_LIMIT: usize = 3;

#[derive(Debug)]
pub struct Diff {
    /// The column of the text. A sign stands anywhere before it, since Atlantis moves it to the first one.
    column: usize,
    /// The old text and the new one.
    versions: [Joined; 2],
}

impl<'a> Scanner<'a> {
    /// Starts a diff if `line`, which opens a heredoc, is marked as a change.
    pub(super) fn open_diff(&self, context: &mut Context<'a>, line: &[u8]) {
        let sign = skip(line, 0, is_blank);
        if matches!(line[sign..], [b'~' | b'!', b' ', ..]) && self.depth < DEPTH_LIMIT {
            let column = skip(line, sign + 1, is_blank) + 4;
            let diff = || Box::new(Diff { column, versions: Default::default() });
            context.multiline.diff.get_or_insert_with(diff);
        }
    }

    /// Adds the line's own text, `own`, to the open diff, or ends that.
    pub(super) fn diff_line(&mut self, context: &mut Context<'a>, pass: &Pass<'_>, own: &Range<usize>) {
        let Some(mut diff) = context.multiline.diff.take() else { return };
        let start = own.end.min(own.start + diff.column);
        let versions = match pass.text[own.start..start].trim_ascii() {
            b"" => &mut diff.versions[..],
            b"-" => &mut diff.versions[..1],
            b"+" => &mut diff.versions[1..],
            _ => return self.end_diff(&diff),
        };
        for version in versions.iter_mut().filter(|_| own.end - start < Joined::SIZE_LIMIT) {
            version.push(pass, start..own.end);
            version.text.push(b'\n');
            self.make_room(version);
        }
        context.multiline.diff = Some(diff);
    }

    pub(super) fn end_diff(&mut self, diff: &Diff) {
        diff.versions.iter().for_each(|version| self.scan_joined(version));
    }
}
