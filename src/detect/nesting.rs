//! Text inside text: strings, escapes and blobs.

use std::ops::Range;

use smallvec::SmallVec;

use super::context::Context;
use super::fields::Line;
use super::frames::{Cast, Kind};
use super::scanner::{Overruled, Pass, Scanner};
use super::values::is_json;
use super::{Basis, Blob, Finding, Harvest};
use crate::known::{Bytes, ESCAPE_DEPTH};
use crate::rules::Shape;
use crate::syntax::decoded::Place;
use crate::syntax::escape::Escaping;
use crate::syntax::{ByteSet, lines, shift};

/// How many strings and encodings may lie inside each other. What lies deeper is replaced.
const DEPTH_LIMIT: usize = 10;

impl<'a> Scanner<'a> {
    /// Scans the text in a string as a document of its own.
    #[inline]
    pub(super) fn look_inside(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        range: Range<usize>,
        escaping: impl FnOnce() -> Option<Escaping>,
        casts: &[Cast],
    ) {
        let text = &line.text[range.clone()];
        // Without any of these, a text has no field, flag, tag or escape.
        const SIGNS: ByteSet = ByteSet::of(b"=: <\\%&[");
        if text.len() < 4 || SIGNS.find(&line.text[..range.end], range.start).is_none() {
            return;
        }
        if self.is_too_deep(|| line.span(&range), text) {
            return;
        }
        let (pass, range, escaping) = (&mut *line.pass, shift(&range, line.offset), escaping());
        self.inside(line.context, casts, |scanner, context, base| {
            if !escaping
                .is_some_and(|escaping| scanner.decode_and_walk(context, base, pass, range.clone(), escaping))
            {
                scanner.parse(context, base, pass, range);
            }
        });
    }

    /// Runs `scan` in a frame of its own, for text that lies inside a line.
    pub(super) fn inside<T>(
        &mut self,
        context: &mut Context<'a>,
        casts: &[Cast],
        scan: impl FnOnce(&mut Self, &mut Context<'a>, usize) -> T,
    ) {
        let (depth, inert_lines, requests) =
            (context.frames.depth(), context.inert_lines, context.requests.clone());
        let outer = (std::mem::take(&mut context.multiline), std::mem::take(&mut self.title));
        context.frames.push(Kind::Text, None, casts);
        self.depth += 1;
        scan(self, context, depth + 1);
        self.depth -= 1;
        self.end_multiline(context);
        context.frames.truncate(depth);
        ((context.multiline, self.title), context.inert_lines, context.requests) =
            (outer, inert_lines, requests);
    }

    /// Whether `range` lies too deep to be looked into. It is then replaced whole.
    pub(super) fn is_too_deep(&mut self, span: impl FnOnce() -> Range<u64>, value: &[u8]) -> bool {
        if self.depth >= DEPTH_LIMIT {
            self.unexamined(span(), value);
        }
        self.depth >= DEPTH_LIMIT
    }

    /// Replaces what lies past a limit.
    pub(super) fn unexamined(&mut self, span: Range<u64>, value: &[u8]) {
        let finding = |rule| Finding { span, rule, value: value.into(), basis: Basis::Circumstance };
        self.harvest.findings.extend(self.detector.rules.shape(Shape::Unexamined).map(finding));
    }

    /// Scans `range` with its escapes undone. Returns whether it had any.
    pub(super) fn decode_and_walk(
        &mut self,
        context: &mut Context<'a>,
        base: usize,
        pass: &mut Pass<'_>,
        range: Range<usize>,
        escaping: Escaping,
    ) -> bool {
        let Some(decoded) = escaping.decode(&pass.text[range.clone()]) else { return false };
        let mut survey = self.survey(&decoded.text);
        // The search for learned values gets no deeper, so every string from here on is handed to it.
        if pass.place.depth() + 1 >= ESCAPE_DEPTH {
            survey.notable = lines(&decoded.text).map(|line| line.start).collect();
        }
        self.walk(
            &decoded.text,
            Place::Inside { outer: &pass.place, offset: range.start, decoded: &decoded },
            survey,
            Some((context, base)),
        );
        if pass.place.depth() >= ESCAPE_DEPTH && !is_json(&decoded.text) {
            self.harvest.blobs.push(Blob { spans: [pass.place.span(&range)].into(), text: decoded.text });
        }
        if escaping == Escaping::Backslash {
            pass.overrule(range, Overruled::All);
        }
        true
    }

    /// Scans a text that has no place in the stream. Its lessons are kept, and its findings returned.
    pub(super) fn scan_detached(&mut self, text: &[u8]) -> Harvest {
        let (findings, blobs) = (self.harvest.findings.len(), self.harvest.blobs.len());
        let survey = self.survey(text);
        self.inside(&mut Context::default(), &[], |scanner, context, base| {
            scanner.walk(text, Place::Stream(0), survey, Some((context, base)));
            scanner.close(context);
        });
        Harvest {
            findings: self.harvest.findings.split_off(findings),
            blobs: self.harvest.blobs.split_off(blobs),
            lessons: Vec::new(),
        }
    }

    /// Scans the text of a blob, and replaces the blob if it holds a finding or is `opaque`.
    pub(super) fn blob(&mut self, spans: SmallVec<Range<u64>, 1>, text: Vec<u8>, opaque: bool) {
        let (detector, inner) = (self.detector, self.scan_detached(&text));
        let worst = inner.findings.iter().min_by_key(|finding| {
            (detector.rules[finding.rule].class, !detector.is_confident(finding), finding.rule)
        });
        let verdict = match worst {
            Some(finding) => Some((
                detector.rule_for_blob(finding.rule),
                if detector.is_confident(finding) { Basis::Shape } else { Basis::Circumstance },
            )),
            None => {
                detector.rules.shape(Shape::Opaque).filter(|_| opaque).map(|rule| (rule, Basis::Circumstance))
            }
        };
        let mut blob = Blob { spans, text };
        match verdict {
            Some((rule, basis)) => self.harvest.findings.extend(blob.spans.iter().map(|span| Finding {
                span: span.clone(),
                rule,
                value: Bytes::from(blob.value()),
                basis,
            })),
            None => {
                blob.text.extend(
                    inner.blobs.into_iter().flat_map(|inner| b"\n".iter().copied().chain(inner.text)),
                );
                self.harvest.blobs.push(blob);
            }
        }
    }
}
