//! Text that its writer broke into rows: wrapped diagnostics, dumps, and base64.
//!
//! Each row is scanned as it comes. Once they end, the rows are joined and scanned again, which
//! finds what a break had cut in two.

use std::ops::Range;

use super::context::Context;
use super::joined::Joined;
use super::opaque::FULL_ROW;
use super::scanner::{Pass, Scanner};
use super::{Basis, Finding};
use crate::rules::Shape;
use crate::syntax::blob::{self, Content};
use crate::syntax::diagnostic::{Evidence, Row};
use crate::syntax::prefix::{Margin, Prefix};
use crate::syntax::{is_blank, skip};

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
    joined: Joined,
    /// The offset that a dump's next row would have.
    next_offset: usize,
    /// If that is only their width, any other writer's line ends them.
    pub evidence: Evidence,
}

impl<'a> Scanner<'a> {
    /// Adds the line's own text, `own`, to the open rows, or ends them.
    pub(super) fn row(
        &mut self,
        context: &mut Context<'a>,
        pass: &Pass<'_>,
        own: &Range<usize>,
        prefix: Prefix,
    ) {
        let margin = prefix.margin;
        let start = if matches!(margin, Margin::Offset(_)) {
            own.start
        } else {
            skip(&pass.text[..own.end], own.start, is_blank)
        };
        let text = &pass.text[start..own.end];
        let row = Row { text, indent: start - own.start, prefix };
        self.title.pass(&row);
        let open = context.multiline.rows.as_deref();
        let is_base64 = || {
            let goes_on = open.is_some_and(|rows| rows.kind == Kind::Base64);
            (text.len() >= FULL_ROW || goes_on)
                && text.len().is_multiple_of(4)
                && blob::BASE64.all(text)
                && (goes_on || blob::run(text).is_some())
        };
        let dumped = if let Margin::Offset(_) = margin { blob::dump_row(text) } else { None };
        let last = open.and_then(|rows| rows.joined.rows.last()).map_or(0, |(range, _)| range.len());
        let above = open.filter(|rows| rows.kind == Kind::Diagnostic);
        let is_wrapped = above.is_some_and(|rows| row.is_wrapped(last, rows.evidence));
        let awaits_value = |flag| {
            let key = self.surveyor.keys.get(text, flag);
            key.notable || key.is_flag
        };
        let sure = |kind| Some((kind, Evidence::Sure));
        let verdict = match margin {
            _ if text.is_empty() || margin != Margin::None && text.len() > Joined::SIZE_LIMIT => None,
            Margin::Offset(_) => sure(if dumped.is_some() { Kind::Hex } else { Kind::Text }),
            Margin::Diagnostic => sure(Kind::Diagnostic),
            Margin::None if is_base64() => sure(Kind::Base64),
            Margin::None if row.last_flag().is_some_and(awaits_value) => sure(Kind::Diagnostic),
            Margin::None => row.evidence(self.title, is_wrapped).map(|evidence| (Kind::Diagnostic, evidence)),
        };
        let continues = open.is_some_and(|rows| {
            let fits = match margin {
                Margin::Offset(offset) => offset == rows.next_offset,
                _ if rows.kind == Kind::Base64 => last >= FULL_ROW,
                _ => is_wrapped,
            };
            verdict.is_some_and(|(kind, _)| kind == rows.kind)
                && fits
                && rows.joined.text.len() < Joined::SIZE_LIMIT
        });
        if let Some(ended) = context.multiline.rows.take_if(|_| !continues) {
            self.end_rows(*ended);
        }
        let Some((kind, evidence)) = verdict else { return };
        let new = || Box::new(Rows { kind, joined: Joined::default(), next_offset: 0, evidence });
        let rows = context.multiline.rows.get_or_insert_with(new);
        rows.evidence = rows.evidence.max(evidence);
        let Rows { joined, next_offset, .. } = &mut **rows;
        joined.text.extend((continues && kind == Kind::Diagnostic).then_some(b' '));
        match &dumped {
            Some(bytes) => joined.push_decoded(bytes, pass.place.span(&(start..own.end))),
            None => joined.push(pass, start..own.end),
        }
        if matches!(kind, Kind::Diagnostic | Kind::Text) {
            self.make_room(joined);
        }
        if let Margin::Offset(offset) = margin {
            *next_offset = offset + dumped.map_or(text.len(), |bytes| bytes.len());
        }
    }

    pub(super) fn end_rows(&mut self, Rows { kind, joined, .. }: Rows) {
        let Joined { text, rows, .. } = &joined;
        if rows.len() < 2 && kind != Kind::Hex {
            return;
        }
        let mut is_too_deep = false;
        // Each row is replaced by being asked, so this must not stop at the first.
        for (range, span) in rows {
            is_too_deep |= self.is_too_deep(|| span.clone(), &text[range.clone()]);
        }
        if is_too_deep {
            return;
        }
        let content = match kind {
            Kind::Diagnostic | Kind::Text => return self.scan_joined(&joined),
            Kind::Hex => Content::of(text.clone()),
            Kind::Base64 => blob::base64(text).map_or(Content::Unexamined, Content::of),
        };
        let shape = match content {
            Content::Text(text) => {
                return self.blob(rows.iter().map(|(_, span)| span.clone()).collect(), text, false);
            }
            // It goes as opaque, but what is legible in it may be seen again elsewhere.
            Content::Binary(bytes) => {
                self.scan_detached(&bytes);
                Shape::Opaque
            }
            Content::Unexamined => Shape::Unexamined,
        };
        if let Some(rule) = self.detector.rules.shape(shape) {
            let findings = rows.iter().map(|(range, span)| Finding {
                span: span.clone(),
                rule,
                value: text[range.clone()].into(),
                basis: Basis::Circumstance,
            });
            self.harvest.findings.extend(findings);
        }
    }
}
