//! Values whose clue is on the line above or below them.

use super::fields::Line;
use super::frames::{Cast, Casts, Held};
use super::scanner::Scanner;
use crate::rules::{Role, RuleId};
use crate::syntax::lexer::starts_with_flag;
use crate::syntax::{byte, is_blank, quoted, shift, skip};

/// What the next line may bring for a rule.
#[derive(Debug)]
pub enum Awaited {
    /// Its value, if the line has this form.
    Value(RuleId, Form),
    /// The clue to a value on the last line.
    Clue(RuleId, Box<Held>),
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
    /// The rest of a command, after a backslash.
    Rest,
    /// One word or string, and nothing else.
    Alone,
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
            _ => {}
        }
        if let Some(&(ref found, rule)) = line.pass.triggers(&shift(&(0..text.len()), line.offset)).last() {
            if rules[rule].spec.below.is_some() {
                line.context.multiline.awaited = Some(Awaited::Value(rule, Form::Alone));
            } else if rules[rule].above.is_some() {
                let held = line.hold(&quoted::argument(text, text.len().min(found.end - line.offset)));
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
            Form::String => is_string,
            Form::NewString => is_string && sign == Some(b'+'),
            Form::Item => sign == Some(b'-'),
            Form::Rest => true,
            Form::Alone => sign.is_none() && rest.is_empty(),
        };
        if !fits || starts_with_flag(&text[value.range.clone()]) {
            return;
        }
        if sign == Some(b'-') && is_string && rest == b"," {
            line.context.multiline.awaited = Some(Awaited::Value(rule, Form::NewString));
        }
        let casts = &mut Casts::from_slice(&[Cast { role: Role::Value(rule), anchor: 0 }]);
        self.field(line, None, casts, &value);
    }
}
