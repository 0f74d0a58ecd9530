//! The strings that an expression under a secret's key may come out as.

use std::ops::Range;

use bstr::ByteSlice;

use super::fields::Line;
use super::frames::Cast;
use super::scanner::Scanner;
use crate::rules::Role;
use crate::syntax::expression::{self, Position};

impl<'a> Scanner<'a> {
    /// Asks the rules of secrets about those of the expression that `range` starts with.
    pub(super) fn outcomes(&mut self, line: &mut Line<'_, '_, 'a>, casts: &[Cast], range: Range<usize>) {
        let detector = self.detector;
        let takers = || detector.secret_takers(casts);
        if takers().next().is_none() {
            return;
        }
        for (value, position) in expression::outcomes(&line.text[..range.end], range.start) {
            if self.is_worth_hiding(&line.text[value.range.clone()])
                && self.comes_out(line, &value.range, position)
            {
                self.offer(line, &takers().collect::<Vec<_>>(), &value);
            }
        }
    }

    fn comes_out(&mut self, line: &Line<'_, '_, 'a>, string: &Range<usize>, position: Position) -> bool {
        let Position::Argument { callee, outermost, is_fallback } = position else { return true };
        let (text, lexicon) = (&line.text[string.clone()], &self.detector.rules.lexicon);
        // In `get("section", "db_password")` the last argument is a key too.
        let is_key = text.contains(&b'_') && self.key(line, string).notable;
        let is_format = || text.contains(&b'%') && lexicon.is_ordinary(&text.replace("%s", " "));
        let mut has = |name: &Range<usize>, role| self.key(line, name).roles.contains(&role);
        if has(&callee, Role::Wrapper) {
            true
        } else if has(&callee, Role::Transform) {
            let is_passed_on =
                outermost.is_empty() || has(&outermost, Role::Wrapper) || has(&outermost, Role::Transform);
            is_passed_on && !is_key && !is_format()
        } else {
            has(&callee, Role::Lookup) && is_fallback && !is_key
        }
    }
}
