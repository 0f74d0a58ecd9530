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
    /// Its value, as in a list of arguments that is printed one to a line.
    Value(RuleId),
    /// The value that a plan puts in the place of the last line's.
    NewValue(RuleId),
    /// The clue to a value on the last line.
    Clue(RuleId, Box<Held>),
}

impl<'a> Scanner<'a> {
    /// Gives the line above what it awaits, and notes what this one does. Returns where the rest of
    /// this line starts.
    pub(super) fn meet_neighbours(&mut self, line: &mut Line<'_, '_, 'a>) -> usize {
        let (rules, text) = (&self.detector.rules, line.text);
        let taken = match line.context.multiline.awaited.take() {
            Some(Awaited::Value(rule)) => self.first_word(line, rule),
            Some(Awaited::NewValue(rule)) if text.trim_ascii_start().starts_with(b"+") => {
                self.first_word(line, rule)
            }
            Some(Awaited::Clue(rule, held))
                if rules[rule].above.as_ref().is_some_and(|clue| clue.is_match(text)) =>
            {
                line.context.frames.released.push((rule, *held));
                None
            }
            _ => None,
        };
        if let Some(&(ref found, rule)) = line.pass.triggers(&shift(&(0..text.len()), line.offset)).last() {
            if rules[rule].spec.below.is_some() {
                line.context.multiline.awaited = Some(Awaited::Value(rule));
            } else if rules[rule].above.is_some() {
                let held = line.hold(&quoted::argument(text, text.len().min(found.end - line.offset)));
                line.context.multiline.awaited = Some(Awaited::Clue(rule, Box::new(held)));
            }
        }
        taken.unwrap_or(0)
    }

    /// Asks `rule` about the word or string that the line starts with. Returns its end, if it is dealt with.
    fn first_word(&mut self, line: &mut Line<'_, '_, 'a>, rule: RuleId) -> Option<usize> {
        let (text, indent) = (line.text, skip(line.text, 0, is_blank));
        let is_marked = matches!(text[indent..], [b'-' | b'+', b' ', ..]);
        let value = quoted::argument(text, if is_marked { skip(text, indent + 1, is_blank) } else { indent });
        if starts_with_flag(&text[value.range.clone()]) || byte(text, indent) == b']' {
            return None;
        }
        if text[indent..].starts_with(b"- \"") && text.ends_with(b",") {
            line.context.multiline.awaited = Some(Awaited::NewValue(rule));
        }
        let casts = &mut Casts::from_slice(&[Cast { role: Role::Value(rule), anchor: 0 }]);
        self.field(line, None, casts, &value).then(|| value.end())
    }
}
