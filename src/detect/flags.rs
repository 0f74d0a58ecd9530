//! Values that follow command-line flags.

use std::ops::Range;

use super::Detector;
use super::fields::Line;
use super::frames::{Cast, Casts};
use super::scanner::Scanner;
use crate::rules::{Role, RuleId};
use crate::syntax::lexer::{Lexer, starts_with_flag};
use crate::syntax::quoted::{self, Value};
use crate::syntax::words::{ends_word, starts_word};
use crate::syntax::{byte, is_blank};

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
        let is_sure =
            |cast: &Cast| matches!(cast.role, Role::Value(id) if detector.rules[id].is_unconditional());
        let is_long = casts.iter().any(is_sure);
        for (rule, length) in detector.rules_for_flag(&text[name.clone()]) {
            if (length == name.len() || !is_long)
                && follows_command(&text[..name.start], &detector.rules[rule].spec.command)
            {
                casts.push(Cast { role: Role::Value(rule), anchor: 0 });
                let attached = name.start + length + usize::from(byte(text, name.start + length) == b'=');
                if is_listed && next.is_none() {
                    let Value { range, style } = quoted::read(text, name.start - 1);
                    let value = Value { range: attached.min(range.end)..range.end, style };
                    return self.field(line, None, casts, &value).then(|| value.end());
                }
                if !is_listed && !is_blank(byte(text, attached)) {
                    start = Some(attached);
                }
            }
        }
        let reading = lexer.argument(
            start.filter(|&start| !casts.is_empty() && start < text.len())?,
            self.may_find(line, casts),
        )?;
        let value = &reading.value;
        let is_mentioned = !value.is_literal()
            && !reading.is_passed_over
            && detector.is_sentence(&text[value.range.start..text.len().min(value.range.start + 64)]);
        if is_mentioned { None } else { self.unquoted(line, None, casts, reading) }
    }
}

/// Whether the command that `lead` ends with is one of `commands`. In `docker login`, the words
/// may stand apart.
fn follows_command(lead: &[u8], commands: &[String]) -> bool {
    let lead = &lead[lead.len().saturating_sub(512)..];
    let ends_command = |pair: &[u8]| matches!(pair, b"; " | b"& " | b"| ");
    let lead = &lead[lead.windows(2).rposition(ends_command).unwrap_or(0)..];
    let holds = |word: &str| {
        memchr::memchr_iter(word.as_bytes()[0], lead).any(|at| {
            lead[at..].starts_with(word.as_bytes()) && {
                starts_word(lead, at)
                    && ends_word(lead, at + word.len())
                    && !b"-_".contains(&byte(lead, at + word.len()))
            }
        })
    };
    commands.iter().any(|command| command.split_whitespace().all(holds))
}
