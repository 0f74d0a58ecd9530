//! Which lines are rows of a diagnostic that Terraform has wrapped.
//!
//! With colours, a margin marks each row. Without, there is only the title above them, what they
//! say, and their width.

use std::ops::Range;

use super::prefix::{Margin, Prefix};
use super::{ByteSet, holds, skip};

/// The most that a row takes without a terminal, and in a wide one.
const USUAL: usize = 78;
const WIDE: usize = 256;
/// A row and the next word take more than this without a terminal, and in a narrow one.
const FULL: usize = 75;
const FULL_IF_NARROW: usize = 56;

/// Whether `key` starts a diagnostic, if it starts a line.
pub fn is_severity(key: &[u8]) -> bool {
    matches!(key, b"Error" | b"Warning")
}

/// The last title, while rows may still start below it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Title {
    lines_left: u8,
    indent: usize,
}

/// Why a line is taken for a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It is prose, and fills half the usual width or more.
    Width,
    Sure,
}

/// A line without its prefix and its indentation.
pub struct Row<'a> {
    pub text: &'a [u8],
    pub indent: usize,
    pub prefix: Prefix,
}

impl Title {
    /// How many lines of source and of gaps may stand between a title and its rows.
    const REACH: u8 = 24;

    pub fn is_near(self) -> bool {
        self.lines_left > 0
    }

    /// Takes the next line. An empty one follows each of Terraform's titles.
    #[inline]
    pub fn pass(&mut self, Row { text, indent, prefix }: &Row<'_>) {
        let key = || &text[..skip(&text[..text.len().min(8)], 0, |byte| byte != b':')];
        if !prefix.is_record && prefix.margin == Margin::None && is_severity(key()) {
            *self = Self { lines_left: Self::REACH, indent: *indent };
        } else {
            let is_other = self.lines_left == Self::REACH && !text.is_empty();
            self.lines_left = if is_other { 0 } else { self.lines_left.saturating_sub(1) };
        }
    }
}

impl Row<'_> {
    /// The flag after which it breaks off, if it is of the usual width.
    #[inline]
    pub fn last_flag(&self) -> Option<Range<usize>> {
        let text = self.text;
        let start = (text.len() <= USUAL).then(|| ByteSet::WORD.skip_back(text, text.len(), 64))?;
        text[start..].starts_with(b"-").then_some(start..text.len())
    }

    /// Whether its first word had no room in the row above, which has the length `last`.
    pub fn is_wrapped(&self, last: usize, above: Evidence) -> bool {
        let full = if above == Evidence::Sure { FULL_IF_NARROW } else { FULL };
        last + 1 + skip(self.text, 0, |byte| byte != b' ') > full
    }

    /// What makes it a row, though it has no margin.
    #[inline]
    pub fn evidence(&self, title: Title, is_wrapped: bool) -> Option<Evidence> {
        let Self { text, indent, prefix } = *self;
        let is_below_title =
            title.is_near() && indent == title.indent && !prefix.is_record && !prefix.is_numbered;
        // A shell's trace starts with a sign.
        let is_prose = || !text.starts_with(b"+ ") && const { &ByteSet::of(b" ") }.count(text) >= 3;
        // The value of a statement ends with its line.
        let is_statement = || {
            let key = ByteSet::WORD.skip(text, 0);
            text[..key].ends_with(b":") || text[..key].contains(&b'=') || text[key..].starts_with(b" = ")
        };
        let is_usual = || {
            !prefix.is_record
                && (USUAL / 2..=USUAL).contains(&text.len())
                && is_prose()
                && !holds(text, b"  ")
                && !is_statement()
        };
        match indent {
            // A word that is too long gets a row to itself.
            _ if text.len() > WIDE && text.contains(&b' ') => None,
            _ if is_below_title && (is_wrapped || is_prose()) => Some(Evidence::Sure),
            // It tells a key's old and new value.
            0 if holds(text, b": was") => Some(Evidence::Sure),
            0 if is_wrapped || is_usual() => Some(Evidence::Width),
            _ => None,
        }
    }
}
