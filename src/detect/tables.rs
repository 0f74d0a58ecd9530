//! Tables with bars between their cells, as database clients and command-line tools print them.

use std::ops::Range;

use super::fields::Line;
use super::neighbours::Awaited;
use super::scanner::Scanner;
use crate::rules::RuleId;
use crate::syntax::lexer::KEY;
use crate::syntax::prefix::is_ruler;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{ByteSet, is_blank, next_line};

const BAR: ByteSet = ByteSet::of(b"|");
const PADDING: ByteSet = ByteSet::of(b" \t`");

/// For each column, the rules that its heading names. Empty if no heading names any.
type Columns = Vec<Vec<RuleId>>;

#[derive(Debug, Default)]
pub struct Table {
    columns: Columns,
    /// What the last row makes of the columns, if a ruler shows that it held headings.
    next: Option<Columns>,
    /// The offset of the line after that row.
    end: u64,
}

impl<'a> Scanner<'a> {
    /// Reads a line that may go on with `table`, or start one.
    #[inline]
    pub(super) fn table_line(&mut self, line: &mut Line<'_, '_, 'a>, table: Option<Table>) {
        // A heading is short, which spares long lines a search.
        if table.is_none() && !BAR.any(&line.text[..line.text.len().min(64)]) {
            return;
        }
        let (mut table, text) = (table.unwrap_or_default(), line.text);
        let start = ByteSet::LINE.skip_back(line.pass.text, line.offset, 256);
        let end = next_line(line.pass.text, line.offset + text.len()).min(line.pass.text.len());
        let span = line.pass.place.span(&(start..end));
        // Other text stands between. It may be another writer's, or have ended the table.
        let is_apart = span.start > std::mem::replace(&mut table.end, span.end);
        if is_ruler(text) && !is_apart {
            table.columns = table.next.take().unwrap_or(table.columns);
        } else if BAR.any(text) && !is_ruler(text) {
            table.next = self.table_row(line, &table.columns).or(is_apart.then(Vec::new));
        } else {
            return;
        }
        if !table.columns.is_empty() || table.next.as_ref().is_some_and(|next| !next.is_empty()) {
            line.context.multiline.awaited = Some(Awaited::Row(table));
        }
    }

    /// Returns the columns that the row would give as headings, if it names any rule.
    fn table_row(&mut self, line: &mut Line<'_, '_, 'a>, columns: &Columns) -> Option<Columns> {
        let (text, cells) = (line.text, cells(line.text));
        let is_heading = |cell: &&Range<usize>| {
            let words = &text[(*cell).clone()];
            let is_title = words.first().is_some_and(u8::is_ascii_uppercase) && words.len() <= 24;
            KEY.all(words) || is_title && const { &KEY.with(b" ") }.all(words)
        };
        let headings: Columns =
            cells.iter().take_while(is_heading).map(|cell| self.rules_for_key(line, cell)).collect();
        let value = |cell: &Range<usize>| Value { range: cell.clone(), style: Style::Prose };
        // The first cells may have passed for a prefix, as a time does.
        for (cell, rules) in cells.iter().rev().zip(columns.iter().rev()) {
            self.offer(line, rules, &value(cell));
        }
        // A key beside its value. Without a frame, several words are as often a command in a pipe.
        if let ([_, cell], [rules, rest @ ..]) = (&cells[..], &headings[..])
            && (rest.iter().all(Vec::is_empty)
                || !self.detector.rules.lexicon.is_ordinary(&text[cell.clone()]))
            && (text.ends_with(b" |")
                || ByteSet::WORD.all(&text[cell.clone()])
                || rules.iter().any(|&rule| self.detector.rules[rule].kind == "password"))
        {
            self.offer(line, rules, &value(cell));
        }
        (headings.len() == cells.len() && headings.iter().any(|rules| !rules.is_empty())).then_some(headings)
    }
}

/// The cells of a row without their padding. A bar with no blank before it is part of a cell.
fn cells(row: &[u8]) -> Vec<Range<usize>> {
    let bars = BAR.positions(row, 0).filter(|&bar| bar == 0 || is_blank(row[bar - 1]));
    let ends = bars.chain((!row.ends_with(b" |")).then_some(row.len()));
    let cell = |from: &mut usize, end: usize| {
        let start = PADDING.skip(&row[..end], std::mem::replace(from, end + 1));
        Some(start..PADDING.skip_back(row, end, end - start))
    };
    ends.scan(0, cell).collect()
}
