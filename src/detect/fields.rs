//! Parses a line into fields and brackets, and finds the roles of each.

use std::ops::Range;
use std::rc::Rc;

use super::context::Context;
use super::frames::{Cast, Casts, Held, Kind};
use super::keys::Key;
use super::scanner::{Pass, Scanner};
use crate::known::Bytes;
use crate::rules::{Class, Role};
use crate::syntax::bare::Bare;
use crate::syntax::lexer::{Bracket, Lexer, Reading, Token};
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{byte, holds, is_blank, shift};

/// A line without its prefix, and its offset in the pass's text.
pub(super) struct Line<'l, 'p, 'a> {
    pub context: &'l mut Context<'a>,
    pub pass: &'l mut Pass<'p>,
    pub text: &'p [u8],
    pub offset: usize,
}

impl Line<'_, '_, '_> {
    pub fn span(&self, range: &Range<usize>) -> Range<u64> {
        self.pass.place.span(&shift(range, self.offset))
    }

    pub fn hold(&self, value: &Value) -> Held {
        Held {
            span: self.span(&value.range),
            value: Bytes::from(&*value.decode(self.text)),
            style: value.style,
        }
    }
}

impl<'a> Scanner<'a> {
    /// Parses `range` as one line. Returns whether it held any field or bracket.
    pub(super) fn parse(
        &mut self,
        context: &mut Context<'a>,
        base: usize,
        pass: &mut Pass<'_>,
        range: Range<usize>,
    ) -> bool {
        let text = &pass.text[range.clone()];
        let line = &mut Line { context, pass, text, offset: range.start };
        let mut lexer = Lexer::new(text);
        let column = self.start_line(line, base, &mut lexer);
        // The frames from `floor` on were opened on this line.
        let mut floor = line.context.frames.depth();
        let (mut any, mut stays_open, mut last_string) = (false, false, None);
        loop {
            if line.context.frames.top().kind == Kind::Bracket(Bracket::Square)
                && line.context.frames.marking().is_some()
                && holds(lexer.ahead(), b"true")
            {
                line.context.frames.mark(None);
            }
            let Some(token) = lexer.next() else { break };
            (any, stays_open) = (true, false);
            let previous = last_string.take();
            let taken = match token {
                Token::Field { key: None, value } => {
                    last_string = Some(value.range.clone());
                    self.item(line, previous, &value).then(|| value.end())
                }
                Token::Field { key: Some(key), value } => {
                    self.keyed_field(line, key, &value).then(|| value.end())
                }
                Token::Bare(bare) => self.bare(line, &bare, &mut lexer),
                Token::Flag { name, value, item } => self
                    .flag(line, name, value, &mut lexer)
                    .or_else(|| item.filter(|item| self.item(line, previous, item)).map(|item| item.end())),
                Token::Open {
                    key: Some(ref key),
                    bracket: Bracket::Curly | Bracket::Square | Bracket::Round,
                    ref callee,
                } if let Some(end) = self.generated_after(line, key, callee.start) => Some(end),
                Token::Open { key, bracket, callee } => {
                    line.context.multiline.after_key |=
                        bracket == Bracket::Tag && key.as_ref().is_some_and(|key| &text[key.end..] == b">");
                    self.open(
                        line,
                        key.or_else(|| {
                            lexer.last_key().filter(|_| text[callee.clone()].starts_with(b"cty."))
                        }),
                        Kind::Bracket(bracket),
                        callee,
                    );
                    stays_open = true;
                    None
                }
                Token::Close(bracket) => {
                    let replaced =
                        lexer.replacement().map(|new| (Casts::from(line.context.frames.casts()), new));
                    line.context.leave_list();
                    line.context.frames.close(bracket, floor);
                    floor = floor.min(line.context.frames.depth());
                    replaced.and_then(|(mut casts, new)| {
                        // A block that was open inside the bracket has ended with it.
                        casts.retain(|cast| cast.anchor < line.context.frames.depth());
                        self.field(line, None, &mut casts, &new).then(|| new.end())
                    })
                }
                Token::Dangling { key } => {
                    // After `on main.tf line 3, in variable "name":`, the source is not indented further.
                    let column = if text[column..].starts_with(b"on ") { 0 } else { column };
                    self.open(line, Some(key), Kind::Indent(column), 0..0);
                    line.context.multiline.after_key = true;
                    stays_open = true;
                    None
                }
                Token::Block { key, terminator } => {
                    self.open_scalar(line, key, column, terminator.map(|terminator| &text[terminator]));
                    stays_open = true;
                    None
                }
                Token::Escaped { range, escaping } => {
                    self.look_inside(line, range, || Some(escaping), &[]);
                    None
                }
            };
            lexer.skip_to(taken.unwrap_or(0));
        }
        if self.is_cut && self.depth == 0 {
            line.context.frames.give_up_waiting();
        }
        // A bracket that a sentence left open means nothing for the next line.
        if !stays_open && !matches!(text.trim_ascii_end().last(), Some(b',' | b'>')) {
            line.context.frames.truncate(floor.max(base));
        }
        any
    }

    /// Applies the roles of `key` to a delimited value. Returns whether the value is dealt with.
    #[inline(always)]
    pub(super) fn keyed_field(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Range<usize>,
        value: &Value,
    ) -> bool {
        let casts = &mut Casts::new();
        self.cast(line, &key, casts);
        let is_taken = self.field(line, Some(key), casts, value);
        if !is_taken && line.text[value.range.start..].starts_with(b"{{") {
            self.outcomes(line, casts, value.range.clone());
        }
        is_taken
    }

    /// Reads an unquoted value, if any rule asks about it. Returns its end, if it is dealt with.
    #[inline(always)]
    fn bare(&mut self, line: &mut Line<'_, '_, 'a>, bare: &Bare, lexer: &mut Lexer<'_>) -> Option<usize> {
        let casts = &mut Casts::new();
        self.cast(line, &bare.key, casts);
        let may_find = self.may_find(line, casts);
        // Any other role makes it a clue. An unquoted id is known to be harmless by the survey already.
        if !may_find
            && casts.iter().all(|cast| {
                matches!(cast.role, Role::Value(_) | Role::Command | Role::Lookup | Role::Transform)
            })
        {
            return None;
        }
        let reading = lexer.read(bare, may_find)?;
        let (style, read) = (reading.value.style, reading.value.range.end);
        let mut end = self.unquoted(line, Some(bare.key.clone()), casts, reading);
        if may_find && style != Style::Form && end.is_none_or(|_| !is_blank(byte(line.text, read))) {
            end = self.generated(line, casts, bare.start, end.unwrap_or(0)).or(end);
        }
        if end.is_none() && may_find {
            self.outcomes(line, casts, bare.start..line.text.len());
        }
        end
    }

    /// Whether a field with these roles may be a finding, and not just a clue to one.
    #[inline]
    pub(super) fn may_find(&self, line: &Line<'_, '_, 'a>, casts: &[Cast]) -> bool {
        let finds = |cast: &Cast| match cast.role {
            Role::Value(id) => self.detector.rules[id].class != Class::Harmless,
            role => role == Role::PairValue,
        };
        casts.iter().any(finds)
            || !line.context.frames.containers().is_empty()
            || line.context.frames.is_too_deep()
    }

    /// Like [`field`](Self::field). Returns the end of the value, if it is dealt with.
    pub(super) fn unquoted(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Option<Range<usize>>,
        casts: &mut Casts,
        Reading { value, is_passed_over }: Reading,
    ) -> Option<usize> {
        let is_taken = self.field(line, key, casts, &value);
        if is_passed_over && !is_taken {
            self.unexamined(line.span(&value.range), &line.text[value.range.clone()]);
        }
        is_taken.then(|| value.end())
    }

    #[inline]
    pub(super) fn key(&mut self, line: &Line<'_, '_, 'a>, name: &Range<usize>) -> &Rc<Key<'a>> {
        self.surveyor.keys.get(line.pass.text, shift(name, line.offset))
    }

    /// Fills `casts` with the roles of a field with this key, and those that it takes over as a wrapper.
    #[inline(always)]
    pub(super) fn cast(&mut self, line: &Line<'_, '_, 'a>, key: &Range<usize>, casts: &mut Casts) {
        if let Some(key) = self.surveyor.keys.get_telling(line.pass.text, shift(key, line.offset)) {
            line.context.frames.cast(key, casts);
            if casts.iter().any(|cast| cast.role == Role::Wrapper) {
                casts.extend(line.context.frames.wrapped());
            }
        }
    }

    pub(super) fn open(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Option<Range<usize>>,
        kind: Kind,
        callee: Range<usize>,
    ) {
        let is_index = kind == Kind::Bracket(Bracket::Square) && &line.text[callee.clone()] != b"map";
        let is_call = (kind == Kind::Bracket(Bracket::Round) || is_index)
            && !callee.is_empty()
            && !self.key(line, &callee).paths.iter().any(|path| path.role == Role::Wrapper);
        let (outer, casts) = (line.context.frames.top().kind, &mut Casts::new());
        match &key {
            Some(key) => self.cast(line, key, casts),
            None if matches!(outer, Kind::Bracket(Bracket::Square | Bracket::Round) | Kind::Indent(_))
                && kind != Kind::Bracket(Bracket::Curly) =>
            {
                casts.extend(line.context.frames.casts());
            }
            None => {}
        }
        if casts.iter().any(|cast| cast.role == Role::PairValue) {
            casts.extend(line.context.frames.named_by_sibling(line.context.frames.depth() - 1));
        }
        // The first argument of `file("…")` or `data["…"]` is not the value.
        if is_call || kind == Kind::Bracket(Bracket::Curly) && line.text[callee.end..].starts_with(b"{{") {
            self.outcomes(line, casts, callee.start..line.text.len());
        }
        if is_call {
            casts.retain(|cast| !matches!(cast.role, Role::Value(_)));
        }
        let key = key.map(|key| (self.key(line, &key).clone(), &line.text[key]));
        line.context.frames.push(kind, key, casts);
        line.context.leave_list();
    }

    /// The text in `<entry key="password">…</entry>`. It is as often a label, and so counts as prose.
    fn named_text(&mut self, line: &mut Line<'_, '_, 'a>, text: &Value) -> bool {
        let casts = &mut line.context.frames.named_by_sibling(line.context.frames.depth() - 1);
        !casts.is_empty()
            && !matches!(line.text[text.range.end..].trim_ascii_start(), [b'<', b'a'..=b'z', ..])
            && self.field(line, None, casts, &Value { style: Style::Prose, ..text.clone() })
    }

    /// A value without a key. In `("X-Api-Key", "…")` the string before it is its key.
    fn item(&mut self, line: &mut Line<'_, '_, 'a>, previous: Option<Range<usize>>, value: &Value) -> bool {
        let kind = line.context.frames.top().kind;
        if kind == Kind::Bracket(Bracket::Square)
            && (line.text.len() <= value.end() + 1 || line.context.frames.lists_command())
        {
            line.context.command.extend(&line.text[value.range.clone()]);
        }
        let is_second = |key: &Range<usize>| {
            kind == Kind::Bracket(Bracket::Round)
                && key.len() < 64
                && byte(line.text, key.end + 1) == b','
                && line.text[..key.start.saturating_sub(1)].trim_ascii_end().ends_with(b"(")
        };
        let is_named = |key: &Range<usize>| {
            !self.detector.rules.lexicon.is_ordinary(&line.text[value.range.clone()])
                && self.key(line, key).notable
        };
        match previous.filter(is_second).filter(is_named) {
            Some(key) => self.keyed_field(line, key, value),
            None => {
                let frames = &line.context.frames;
                let casts = &mut Casts::from(if kind == Kind::Text { &[] } else { frames.casts() });
                self.field(line, None, casts, value)
                    || value.style == Style::Xml && self.named_text(line, value)
            }
        }
    }
}
