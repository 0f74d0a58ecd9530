//! Text that its writer broke into rows: wrapped diagnostics, dumps, and base64.
//!
//! Each row is scanned as it comes. Once they end, the rows are joined and scanned again, which
//! finds what a break had cut in two.

use std::ops::Range;

use super::context::Context;
use super::opaque::FULL_ROW;
use super::scanner::{Pass, Scanner};
use super::{Basis, Finding};
use crate::rules::Shape;
use crate::syntax::blob::{self, Content};
use crate::syntax::prefix::Margin;
use crate::syntax::{is_blank, skip};

/// Terraform wraps diagnostics so that no line is longer than this, where it can.
const DIAGNOSTIC_WIDTH: usize = 75;
/// Rows are scanned and started over at this size.
const SIZE_LIMIT: usize = 256 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Diagnostic,
    /// `curl --trace-ascii`.
    Text,
    Hex,
    Base64,
}

#[derive(Debug)]
pub struct Rows {
    kind: Kind,
    joined: Vec<u8>,
    /// Each row's range in `joined`, and its span in the stream.
    rows: Vec<(Range<usize>, Range<u64>)>,
    /// Places in `joined` from which a text's rows run in step with the stream, and their offsets there.
    steps: Vec<(usize, u64)>,
    /// The offset that a dump's next row would have.
    next_offset: usize,
}

impl<'a> Scanner<'a> {
    /// Adds the line's own text, `own`, to the open rows, or ends them.
    pub(super) fn row(
        &mut self,
        context: &mut Context<'a>,
        pass: &Pass<'_>,
        own: &Range<usize>,
        margin: Margin,
    ) {
        let start = if matches!(margin, Margin::Offset(_)) {
            own.start
        } else {
            skip(&pass.text[..own.end], own.start, is_blank)
        };
        let text = &pass.text[start..own.end];
        let open = context.multiline.rows.as_deref();
        let is_base64 = || {
            let goes_on = open.is_some_and(|rows| rows.kind == Kind::Base64);
            (text.len() >= FULL_ROW || goes_on)
                && text.len().is_multiple_of(4)
                && blob::BASE64.all(text)
                && (goes_on || blob::run(text).is_some())
        };
        let dumped = if let Margin::Offset(_) = margin { blob::dump_row(text) } else { None };
        let kind = match margin {
            _ if text.is_empty() || margin != Margin::None && text.len() > SIZE_LIMIT => None,
            Margin::Offset(_) => Some(if dumped.is_some() { Kind::Hex } else { Kind::Text }),
            Margin::Diagnostic => Some(Kind::Diagnostic),
            Margin::None => is_base64().then_some(Kind::Base64),
        };
        let continues = open.is_some_and(|rows| {
            let last = rows.rows.last().map_or(0, |(range, _)| range.len());
            let fits = match margin {
                Margin::Offset(offset) => offset == rows.next_offset,
                Margin::Diagnostic => last + 1 + skip(text, 0, |byte| byte != b' ') > DIAGNOSTIC_WIDTH,
                Margin::None => last >= FULL_ROW,
            };
            Some(rows.kind) == kind && fits && rows.joined.len() < SIZE_LIMIT
        });
        if let Some(ended) = context.multiline.rows.take_if(|_| !continues) {
            self.end_rows(*ended);
        }
        let Some(kind) = kind else { return };
        let rows = context.multiline.rows.get_or_insert_with(|| {
            Box::new(Rows { kind, joined: Vec::new(), rows: Vec::new(), steps: Vec::new(), next_offset: 0 })
        });
        rows.joined.extend((continues && kind == Kind::Diagnostic).then_some(b' '));
        let content = dumped.as_deref().unwrap_or(text);
        let (first, span) = (rows.joined.len(), pass.place.span(&(start..own.end)));
        if matches!(kind, Kind::Diagnostic | Kind::Text) {
            let has_escapes = span.end - span.start != text.len() as u64;
            let step = |at: usize| (first + at, pass.place.span(&(start + at..start + at)).start);
            rows.steps.extend((0..if has_escapes { text.len() } else { 1 }).map(step));
        }
        rows.rows.push((first..first + content.len(), span));
        rows.joined.extend_from_slice(content);
        if let Margin::Offset(offset) = margin {
            rows.next_offset = offset + content.len();
        }
    }

    pub(super) fn end_rows(&mut self, Rows { kind, joined, rows, steps, .. }: Rows) {
        if rows.len() < 2 && kind != Kind::Hex {
            return;
        }
        let mut is_too_deep = false;
        // Each row is replaced by being asked, so this must not stop at the first.
        for (range, span) in &rows {
            is_too_deep |= self.is_too_deep(|| span.clone(), &joined[range.clone()]);
        }
        if is_too_deep {
            return;
        }
        let content = match kind {
            Kind::Diagnostic | Kind::Text => return self.scan_joined(&joined, &rows, &steps),
            Kind::Hex => Content::of(joined.clone()),
            Kind::Base64 => blob::base64(&joined).map_or(Content::Unexamined, Content::of),
        };
        let shape = match content {
            Content::Text(text) => {
                return self.blob(rows.into_iter().map(|(_, span)| span).collect(), text, false);
            }
            // It goes as opaque, but what is legible in it may be seen again elsewhere.
            Content::Binary(bytes) => {
                self.scan_detached(&bytes);
                Shape::Opaque
            }
            Content::Unexamined => Shape::Unexamined,
        };
        if let Some(rule) = self.detector.rules.shape(shape) {
            let findings = rows.into_iter().map(|(range, span)| Finding {
                span,
                rule,
                value: joined[range].into(),
                basis: Basis::Circumstance,
            });
            self.harvest.findings.extend(findings);
        }
    }

    fn scan_joined(&mut self, joined: &[u8], rows: &[(Range<usize>, Range<u64>)], steps: &[(usize, u64)]) {
        let offset = |at: usize| {
            let (from, offset) = steps[steps.partition_point(|&(from, _)| from <= at) - 1];
            offset + (at - from) as u64
        };
        for finding in self.scan_detached(joined).findings {
            let (start, end) = (finding.span.start as usize, finding.span.end as usize);
            let first = rows.partition_point(|(range, _)| range.end <= start);
            for (range, span) in rows[first..].iter().take_while(|(range, _)| range.start < end) {
                let span =
                    offset(start.max(range.start))..if end < range.end { offset(end) } else { span.end };
                self.harvest.findings.push(Finding { span, ..finding.clone() });
            }
        }
    }
}
