//! Tables with bars between their cells, as database clients and command-line tools print them.

use std::ops::Range;

use super::fields::Line;
use super::neighbours::Awaited;
use super::scanner::Scanner;
use crate::rules::RuleId;
use crate::syntax::lexer::KEY;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{ByteSet, is_blank, skip, skip_back};

const BAR: ByteSet = ByteSet::of(b"|");

/// For each column of a table, the rules that its heading names.
pub type Columns = Vec<Vec<RuleId>>;

impl<'a> Scanner<'a> {
    /// Reads a line that may be a table's headings, or a key beside its value.
    #[inline]
    pub(super) fn first_row(&mut self, line: &mut Line<'_, '_, 'a>) {
        let text = line.text;
        // A heading is short, which spares long lines a search.
        if !BAR.any(&text[..text.len().min(64)]) {
            return;
        }
        let cells = cells(text);
        let is_heading = |cell: &Range<usize>| {
            let words = &text[cell.clone()];
            let is_title = words.first().is_some_and(u8::is_ascii_uppercase) && words.len() <= 24;
            KEY.all(words) || is_title && const { &KEY.with(b" ") }.all(words)
        };
        let headings = cells.iter().take_while(|cell| is_heading(cell));
        let columns: Columns = headings.map(|cell| self.rules_for_key(line, cell)).collect();
        if columns.iter().all(Vec::is_empty) {
            return;
        }
        if let [_, value] = &cells[..]
            && columns.get(1).is_none_or(Vec::is_empty)
            && self.offer(line, &columns[0], &Value { range: value.clone(), style: Style::Prose })
        {
            return;
        }
        if columns.len() == cells.len() && cells.len() > 1 {
            line.context.multiline.awaited = Some(Awaited::Row(columns));
        }
    }

    /// Reads a line under headings. Returns whether it belongs to their table.
    pub(super) fn next_row(&mut self, line: &mut Line<'_, '_, 'a>, columns: &Columns) -> bool {
        if !ByteSet::ALPHANUMERIC.any(line.text) {
            return line.text.len() > 2;
        }
        let is_row = BAR.any(line.text);
        // The first cells may have passed for a prefix, as a time does.
        for (range, rules) in cells(line.text).into_iter().rev().zip(columns.iter().rev()).filter(|_| is_row)
        {
            self.offer(line, rules, &Value { range, style: Style::Prose });
        }
        is_row
    }
}

/// The cells of a row without their padding. A bar with no blank before it is part of a cell.
fn cells(row: &[u8]) -> Vec<Range<usize>> {
    let bars = BAR.positions(row, 0).filter(|&bar| bar == 0 || is_blank(row[bar - 1]));
    let ends = bars.chain((!row.ends_with(b" |")).then_some(row.len()));
    let cell = |from: &mut usize, end: usize| {
        let start = skip(&row[..end], std::mem::replace(from, end + 1), is_blank);
        Some(start..skip_back(row, end, end - start, is_blank))
    };
    ends.scan(0, cell).collect()
}
