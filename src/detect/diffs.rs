//! A text that a plan changes line by line.
//!
//! Its old and new lines stand between each other, and so between a clue and its value. Each line is
//! scanned as it comes. Once they end, the old text and the new one are each scanned whole.

use std::ops::Range;

use super::context::Context;
use super::joined::Joined;
use super::scanner::{Pass, Scanner};
use crate::syntax::{ByteSet, is_blank, skip};

/// Each diff inside another would double the work.
const DEPTH_LIMIT: usize = 3;

#[derive(Debug)]
pub struct Diff {
    /// The column of the signs. The text starts two further on.
    column: usize,
    /// The old text and the new one.
    versions: [Joined; 2],
}

impl<'a> Scanner<'a> {
    /// Starts a diff if `line`, which opens a heredoc, is marked as a change.
    pub(super) fn open_diff(&self, context: &mut Context<'a>, line: &[u8]) {
        let sign = skip(line, 0, is_blank);
        if line[sign..].starts_with(b"~ ") && self.depth < DEPTH_LIMIT {
            let diff = || Box::new(Diff { column: sign + 4, versions: Default::default() });
            context.multiline.diff.get_or_insert_with(diff);
        }
    }

    /// Adds the line's own text, `own`, to the open diff, or ends that.
    pub(super) fn diff_line(&mut self, context: &mut Context<'a>, pass: &Pass<'_>, own: &Range<usize>) {
        let Some(mut diff) = context.multiline.diff.take() else { return };
        let (text, start) = (&pass.text[own.clone()], own.end.min(own.start + diff.column + 2));
        let (indent, sign) = text[..start - own.start].split_at(diff.column.min(text.len()));
        let versions = match sign.trim_ascii_end() {
            _ if !const { &ByteSet::of(b" ") }.all(indent) => return self.end_diff(&mut diff),
            b"" => &mut diff.versions[..],
            b"-" => &mut diff.versions[..1],
            b"+" => &mut diff.versions[1..],
            _ => return self.end_diff(&mut diff),
        };
        for version in versions.iter_mut().filter(|_| own.end - start < Joined::SIZE_LIMIT) {
            version.push(pass, start..own.end);
            version.text.push(b'\n');
        }
        if diff.versions.iter().any(|version| version.text.len() >= Joined::SIZE_LIMIT) {
            self.end_diff(&mut diff);
        }
        context.multiline.diff = Some(diff);
    }

    pub(super) fn end_diff(&mut self, diff: &mut Diff) {
        std::mem::take(&mut diff.versions).iter().for_each(|version| self.scan_joined(version));
    }
}
