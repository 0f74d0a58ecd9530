//! Values that follow command-line flags.

use std::ops::Range;

use bstr::ByteSlice;

use super::context::Context;
use super::fields::Line;
use super::frames::{Cast, Casts, Kind};
use super::neighbours::{Awaited, Form};
use super::scanner::Scanner;
use super::{Detector, command};
use crate::rules::{Class, Role, RuleId};
use crate::syntax::lexer::{Lexer, starts_with_flag};
use crate::syntax::quoted::{self, Value};
use crate::syntax::{ByteSet, before, byte, is_blank};

impl Detector {
    /// The rules for `flag`, each with the length of the flag's name. A one-letter flag may have
    /// its value attached.
    pub(super) fn rules_for_flag<'a>(&'a self, flag: &'a [u8]) -> impl Iterator<Item = (RuleId, usize)> {
        self.flag_rules.iter().filter_map(move |&id| {
            let fits = |name: &&String| {
                flag == name.as_bytes() || (name.len() == 2 && flag.starts_with(name.as_bytes()))
            };
            Some((id, self.rules[id].spec.flag.iter().find(fits)?.len()))
        })
    }
}

impl<'a> Scanner<'a> {
    /// Returns the end of the flag's value, if that is a finding.
    pub(super) fn flag(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        name: Range<usize>,
        next: Option<usize>,
        lexer: &mut Lexer<'_>,
    ) -> Option<usize> {
        let (detector, text) = (self.detector, line.text);
        let casts = &mut Casts::new();
        if name.len() > 2 {
            self.cast(line, &name, casts);
        }
        let is_listed = name.start > 0 && b"\"'".contains(&text[name.start - 1]);
        // Where flags have no quotes, a word that has them is none.
        let is_value = |&next: &usize| match quoted::opening(text, next) {
            Some(quote) => !is_listed || !starts_with_flag(&text[quote + 1..]),
            None => !starts_with_flag(&text[next..]),
        };
        let mut start = next.filter(is_value);
        let is_long = casts.iter().any(|cast| detector.rules.sure_taker(cast.role).is_some())
            || byte(text, name.end) == b'=' && detector.rules.lexicon.is_ordinary(&text[name.clone()]);
        for (rule, length) in detector.rules_for_flag(&text[name.clone()]) {
            if (length == name.len() || !is_long)
                && follows_command(line, name.start, &detector.rules[rule].spec.command)
            {
                casts.push(Cast { role: Role::Value(rule), anchor: 0 });
                let attached = name.start + length + usize::from(byte(text, name.start + length) == b'=');
                if is_listed && next.is_none() && byte(text, attached) != text[name.start - 1] {
                    let Value { range, style } = quoted::read(text, name.start - 1);
                    let value = Value { range: attached.min(range.end)..range.end, style };
                    return self.field(line, None, casts, &value).then(|| value.end());
                }
                if !is_listed && text.get(attached).is_some_and(|&byte| !is_blank(byte)) {
                    start = Some(attached);
                }
            }
        }
        let is_attached = start.is_some_and(|start| start < name.end);
        let rest = &text[name.end + usize::from(is_listed && name.end < text.len())..];
        if !is_attached && ends_line(rest) {
            let takers = casts.iter().filter_map(|cast| detector.rules.sure_taker(cast.role));
            let takers = takers.filter(|&rule| detector.rules[rule].class != Class::Harmless);
            let lead = text[..name.start - usize::from(is_listed)].trim_ascii();
            let form = match rest.trim_ascii() {
                b"\\" => Form::Rest,
                b"," if is_listed => Form::String,
                _ if lead == b"-" => Form::Item,
                _ if is_listed && lead.is_empty() => Form::String,
                b"" if lead.is_empty() && line.context.frames.lists_command() => Form::Word,
                _ => return None,
            };
            line.context.multiline.awaited = Some(Awaited::Value(takers.min()?, form));
            return None;
        }
        let reading = lexer.argument(
            start.filter(|&start| !casts.is_empty() && start < text.len())?,
            self.may_find(line, casts),
        )?;
        let value = &reading.value;
        let is_mentioned = !value.is_literal()
            && !reading.is_passed_over
            && detector.is_sentence(&text[value.range.start..text.len().min(value.range.start + 64)]);
        // A usage text names the value after its flag, as in `[--password PASSWORD]`.
        let is_usage = before(text, name.start) == b'['
            && byte(text, value.range.end) == b']'
            && text[value.range.clone()]
                == *text[name].trim_prefix(b"--").to_ascii_uppercase().replace("-", "_");
        if is_mentioned || is_usage { None } else { self.unquoted(line, None, casts, reading) }
    }
}

/// Whether `rest` only leads on to the next line.
fn ends_line(rest: &[u8]) -> bool {
    rest.len() <= 8 && matches!(rest.trim_ascii(), b"" | b"," | b"\\")
}

/// Whether the flag at `at` belongs to one of these commands.
fn follows_command(line: &Line<'_, '_, '_>, at: usize, names: &[String]) -> bool {
    let (Context { frames, command, multiline, .. }, lead) = (&*line.context, &line.text[..at]);
    let is_item = at < 256 && !ByteSet::ALPHANUMERIC.any(lead)
        || matches!(frames.top().kind, Kind::Bracket(_)) && frames.lists_command();
    command::is_one_of(names, &[&multiline.continued, command][..1 + usize::from(is_item)], lead)
}
