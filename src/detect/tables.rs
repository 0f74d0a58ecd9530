//! Tables with bars between their cells, as database clients and command-line tools print them.

use std::ops::Range;

use super::fields::Line;
use super::neighbours::Awaited;
use super::scanner::Scanner;
use crate::rules::RuleId;
use crate::syntax::lexer::KEY;
use crate::syntax::prefix::is_ruler;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{ByteSet, is_blank};

const BAR: ByteSet = ByteSet::of(b"|");
const PADDING: ByteSet = ByteSet::of(b" \t`");

/// For each column, the rules that its heading names. Empty if no heading names any.
type Columns = Vec<Vec<RuleId>>;

#[derive(Debug, Default)]
pub struct Table {
    columns: Columns,
    /// What the last row makes of the columns, if a ruler shows that it held headings.
    next: Columns,
}

impl<'a> Scanner<'a> {
    /// Reads a line that may go on with `table`, or start one.
    #[inline]
    pub(super) fn table_line(&mut self, line: &mut Line<'_, '_, 'a>, table: Option<Table>) {
        let table = match table {
            Some(table) if is_ruler(line.text) => Table { columns: table.next, next: Vec::new() },
            Some(table) if BAR.any(line.text) => self.table_row(line, table.columns),
            // A heading is short, which spares long lines a search.
            None if BAR.any(&line.text[..line.text.len().min(64)]) => self.table_row(line, Vec::new()),
            _ => return,
        };
        if !(table.columns.is_empty() && table.next.is_empty()) {
            line.context.multiline.awaited = Some(Awaited::Row(table));
        }
    }

    fn table_row(&mut self, line: &mut Line<'_, '_, 'a>, columns: Columns) -> Table {
        let (text, cells) = (line.text, cells(line.text));
        let is_heading = |cell: &&Range<usize>| {
            let words = &text[(*cell).clone()];
            let is_title = words.first().is_some_and(u8::is_ascii_uppercase) && words.len() <= 24;
            KEY.all(words) || is_title && const { &KEY.with(b" ") }.all(words)
        };
        let mut next: Columns =
            cells.iter().take_while(is_heading).map(|cell| self.rules_for_key(line, cell)).collect();
        // The first cells may have passed for a prefix, as a time does.
        for (cell, rules) in cells.iter().rev().zip(columns.iter().rev()) {
            self.cell(line, rules, cell);
        }
        // A key beside its value. Without a frame, several words are as often a command in a pipe.
        if let ([_, value], [rules, ..]) = (&cells[..], &next[..])
            && (text.ends_with(b" |") || ByteSet::WORD.all(&text[value.clone()]))
        {
            self.cell(line, rules, value);
        }
        if next.len() < cells.len() || next.iter().all(Vec::is_empty) {
            next.clear();
        }
        Table { columns, next }
    }

    fn cell(&mut self, line: &mut Line<'_, '_, 'a>, rules: &[RuleId], cell: &Range<usize>) {
        let is_count = cell.len() < 6 && const { &ByteSet::DIGIT.with(b".%") }.all(&line.text[cell.clone()]);
        if !is_count {
            self.offer(line, rules, &Value { range: cell.clone(), style: Style::Prose });
        }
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
