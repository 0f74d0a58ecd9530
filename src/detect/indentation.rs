//! What the start of a line tells: indented blocks, list items, and values that are a whole line.

use std::ops::Range;

use bstr::ByteSlice;

use super::fields::Line;
use super::frames::{Casts, Kind};
use super::scanner::Scanner;
use crate::rules::Role;
use crate::syntax::lexer::{Bracket, KEY, Lexer};
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::{ByteSet, byte, is_blank, skip};

impl<'a> Scanner<'a> {
    /// Follows the line's indentation, and deals with lines that are one value. Returns the
    /// column of the line's first word.
    #[inline]
    pub(super) fn start_line(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        base: usize,
        lexer: &mut Lexer<'_>,
    ) -> usize {
        let text = line.text;
        let indent = line.context.multiline.indent(text);
        if indent == text.len() {
            return indent;
        }
        let is_item = text[indent..].starts_with(b"- ");
        let column = if is_item { skip(text, indent + 1, is_blank) } else { indent };
        let word = column..text.trim_ascii_end().len().max(column);
        let after_key = std::mem::take(&mut line.context.multiline.after_key);
        let is_word = (after_key || is_item)
            && quoted::opening(text, column).is_none()
            && !const { &ByteSet::of(b" \t{}[]") }.any(&text[word.clone()])
            && !text.ends_with(b":");
        if !(after_key && is_word) {
            line.context.frames.dedent(indent, is_item);
        }
        if text[indent..].starts_with(b"---") {
            line.context.frames.truncate(base);
            line.context.frames.top_mut().siblings = None;
        }
        let kind = line.context.frames.top().kind;
        let is_indented = matches!(kind, Kind::Indent(_));
        let inherited = |line: &Line<'_, '_, 'a>| Casts::from(line.context.frames.casts());
        if !matches!(kind, Kind::Bracket(_)) || is_item && is_word {
            self.follow_command(line, word.clone(), is_item);
        }
        if is_word && is_indented {
            let is_field = text[word.clone()].trim_end_with(|c| c == '=').contains(&b'=');
            if !is_field
                && self.field(
                    line,
                    None,
                    &mut inherited(line),
                    &Value { range: word.clone(), style: Style::Prose },
                )
            {
                lexer.skip_to(word.end);
            }
        } else if after_key && kind == Kind::Bracket(Bracket::Tag) && !text.contains(&b'<') {
            self.field(line, None, &mut inherited(line), &Value { range: word, style: Style::Prose });
        } else if is_item && !matches!(kind, Kind::Bracket(_)) {
            let casts = if is_indented { inherited(line) } else { Casts::new() };
            line.context.frames.push(Kind::Item(indent), None, &casts);
        } else if let Some((key, value)) = lexer.column()
            && self.keyed_field(line, key, &value)
        {
            lexer.skip_to(value.end());
        }
        column
    }

    /// Adds a line's `words` to the command that is being listed, if they are one item of it.
    #[inline]
    fn follow_command(&mut self, line: &mut Line<'_, '_, 'a>, words: Range<usize>, is_item: bool) {
        let text = &line.text[words.clone()];
        if (is_item || line.context.frames.lists_command())
            && ByteSet::WORD.all(text)
            && !text.ends_with(b":")
        {
            return line.context.command.extend(text);
        }
        if !line.context.command.is_empty() {
            // Its arguments may follow under a key of their own, and an item may have spaces.
            let key = words.start..KEY.skip(line.text, words.start);
            let goes_on = if is_item {
                byte(line.text, key.end) != b':'
            } else {
                self.key(line, &key).roles.contains(&Role::Command)
            };
            if !goes_on {
                line.context.command.clear();
            }
        }
    }
}
