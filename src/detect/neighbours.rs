//! Values whose clue is on the line above or below them.

use std::ops::Range;

use super::fields::Line;
use super::frames::{Cast, Held};
use super::scanner::Scanner;
use super::tables::Table;
use crate::rules::{Class, Role, RuleId};
use crate::syntax::lexer::starts_with_flag;
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::{ByteSet, byte, is_blank, skip};

/// What the next line may bring for a rule.
#[derive(Debug)]
pub enum Awaited {
    /// Its value, if the line has this form.
    Value(RuleId, Form),
    /// The clue to a value on the last line.
    Clue(RuleId, Box<Held>),
    /// A row of a table.
    Row(Table),
    /// The content of a form's part, after its headers, with the rules that its name brings.
    Part { rules: Vec<RuleId>, is_next: bool },
}

/// How a line stands if it holds the value that the line above has announced.
#[derive(Debug, Clone, Copy)]
pub enum Form {
    /// A string in a list of arguments that is printed one to a line.
    String,
    /// The string that a plan puts in the place of the last line's.
    NewString,
    /// An item of a list in YAML.
    Item,
    /// A word alone, as `kubectl describe` lists arguments.
    Word,
    /// The rest of a command, after a backslash.
    Rest,
    /// What a command prints. It may lack a line end, so that other text follows.
    Output,
}

impl<'a> Scanner<'a> {
    /// Gives the line above what it awaits, and notes what this one does.
    pub(super) fn meet_neighbours(&mut self, line: &mut Line<'_, '_, 'a>) {
        let (rules, text) = (&self.detector.rules, line.text);
        match line.context.multiline.awaited.take() {
            Some(Awaited::Value(rule, form)) => self.first_word(line, rule, form),
            Some(Awaited::Clue(rule, held))
                if rules[rule].above.as_ref().is_some_and(|clue| clue.is_match(text)) =>
            {
                line.context.frames.released.push((rule, *held));
            }
            Some(Awaited::Row(table)) => self.table_line(line, Some(table)),
            Some(Awaited::Part { rules, is_next: true }) if !text.starts_with(b"--") => {
                self.offer(line, &rules, &Value { range: 0..text.len(), style: Style::Decoded });
            }
            Some(Awaited::Part { rules, .. }) if text.is_empty() || text.starts_with(b"Content-") => {
                line.context.multiline.awaited = Some(Awaited::Part { rules, is_next: text.is_empty() });
            }
            _ => self.table_line(line, None),
        }
        if let Some(name) = part_name(text) {
            let rules = self.rules_for_key(line, &name);
            line.context.multiline.awaited = Some(Awaited::Part { rules, is_next: false });
        }
        // The `> ` of a prompt has passed for a prefix.
        let with_prompt = line.offset.saturating_sub(2)..line.offset + text.len();
        if let Some(&(ref found, rule)) = line.pass.triggers(&with_prompt).last() {
            if rules[rule].spec.below.is_some() {
                line.context.multiline.awaited = Some(Awaited::Value(rule, Form::Output));
            } else if rules[rule].above.is_some() {
                let held =
                    line.hold(&quoted::argument(text, text.len().min(found.end.saturating_sub(line.offset))));
                line.context.multiline.awaited = Some(Awaited::Clue(rule, Box::new(held)));
            }
        }
    }

    /// Asks `rule` about the word or string that the line starts with.
    fn first_word(&mut self, line: &mut Line<'_, '_, 'a>, rule: RuleId, form: Form) {
        let (text, indent) = (line.text, skip(line.text, 0, is_blank));
        let sign = matches!(text[indent..], [b'-' | b'+', b' ', ..]).then(|| text[indent]);
        let value = quoted::argument(text, sign.map_or(indent, |_| skip(text, indent + 1, is_blank)));
        let rest = text.get(value.end()..).unwrap_or_default().trim_ascii();
        let is_string = value.is_literal() && !b":=".contains(&byte(rest, 0));
        let fits = match form {
            Form::String => is_string || ByteSet::DIGIT.all(&text[value.range.clone()]),
            Form::NewString => is_string && sign == Some(b'+'),
            Form::Item => sign == Some(b'-'),
            Form::Word => rest.is_empty() && !text.ends_with(b":"),
            Form::Rest => true,
            Form::Output => sign.is_none(),
        };
        if !fits || starts_with_flag(&text[value.range.clone()]) {
            return;
        }
        if sign == Some(b'-') && is_string && rest == b"," {
            line.context.multiline.awaited = Some(Awaited::Value(rule, Form::NewString));
        }
        self.offer(line, &[rule], &value);
    }

    /// The rules that take the value of `key` with no further clue.
    pub(super) fn rules_for_key(&mut self, line: &Line<'_, '_, 'a>, key: &Range<usize>) -> Vec<RuleId> {
        let rules = &self.detector.rules;
        let takers = self.key(line, key).roles.iter().filter_map(|&role| rules.sure_taker(role));
        takers.filter(|&id| rules[id].class != Class::Harmless).collect()
    }

    /// Asks `rules` about a value that has no key on its line. Returns whether one takes it.
    pub(super) fn offer(&mut self, line: &mut Line<'_, '_, 'a>, rules: &[RuleId], value: &Value) -> bool {
        let casts = &mut rules.iter().map(|&rule| Cast { role: Role::Value(rule), anchor: 0 }).collect();
        !rules.is_empty() && self.field(line, None, casts, value)
    }
}

/// The name of the form's part that `header` starts.
#[inline]
fn part_name(header: &[u8]) -> Option<Range<usize>> {
    const START: &[u8] = b"Content-Disposition: form-data; name=";
    header
        .get(..START.len())?
        .eq_ignore_ascii_case(START)
        .then(|| quoted::argument(header, START.len()).range)
}
