//! Parses a line into fields, and asks the rules about each.

use std::ops::Range;
use std::rc::Rc;

use bstr::ByteSlice;

use super::context::Context;
use super::frames::{Cast, Casts, Held, Kind};
use super::keys::Key;
use super::scanner::{Overruled, Pass, Scanner};
use super::{Basis, Finding};
use crate::known::Bytes;
use crate::rules::{Class, Role, RuleId};
use crate::syntax::lexer::{Bracket, Lexer, Reading, Token};
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::{ByteSet, byte, holds, is_blank, shift, skip};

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
            value: Bytes::from_slice(&value.decode(self.text)),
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
                    let casts = self.cast(line, &key);
                    self.field(line, Some(key), casts, &value).then(|| value.end())
                }
                Token::Bare(bare) => {
                    let casts = self.cast(line, &bare.key);
                    // An unquoted id is known to be harmless by the survey already.
                    let is_telling = |cast: &Cast| !matches!(cast.role, Role::Value(rule) if self.detector.rules[rule].class == Class::Harmless);
                    let frames = &line.context.frames;
                    let matters = casts.iter().any(is_telling)
                        || !frames.containers().is_empty()
                        || frames.is_too_deep();
                    let reading = matters.then(|| lexer.read(&bare, self.may_find(line, &casts))).flatten();
                    reading.and_then(|reading| self.unquoted(line, Some(bare.key), casts, reading))
                }
                Token::Flag { name, value } => self.flag(line, name, value, &mut lexer),
                Token::Open { key, bracket, callee } => {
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
                    line.context.frames.close(bracket, floor);
                    floor = floor.min(line.context.frames.depth());
                    None
                }
                Token::Dangling { key } => {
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
                    self.look_inside(line, range, Some(escaping), &[]);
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

    /// Follows the line's indentation, and deals with lines that are one value. Returns the
    /// column of the line's first word.
    fn start_line(&mut self, line: &mut Line<'_, '_, 'a>, base: usize, lexer: &mut Lexer<'_>) -> usize {
        let text = line.text;
        let indent = skip(text, 0, is_blank);
        if indent == text.len() {
            return indent;
        }
        let is_item = text[indent..].starts_with(b"- ");
        let column = if is_item { skip(text, indent + 1, is_blank) } else { indent };
        let word = column..text.trim_ascii_end().len().max(column);
        let after_key = std::mem::take(&mut line.context.multiline.after_key);
        let is_word = (after_key || is_item)
            && quoted::opening(text, column).is_none()
            && !text[word.clone()].iter().any(|byte| b" \t{}[]".contains(byte))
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
        let inherited = |line: &Line<'_, '_, 'a>| Casts::from_slice(line.context.frames.casts());
        if is_word && is_indented {
            let is_field = text[word.clone()].trim_end_with(|c| c == '=').contains(&b'=');
            if !is_field
                && self.field(
                    line,
                    None,
                    inherited(line),
                    &Value { range: word.clone(), style: Style::Prose },
                )
            {
                lexer.skip_to(word.end);
            }
        } else if is_item && !matches!(kind, Kind::Bracket(_)) {
            let casts = if is_indented { inherited(line) } else { Casts::new() };
            line.context.frames.push(Kind::Item(indent), None, &casts);
        } else if let Some((key, value)) = lexer.column() {
            let casts = self.cast(line, &key);
            if self.field(line, Some(key), casts, &value) {
                lexer.skip_to(value.end());
            }
        }
        column
    }

    /// Whether a field with these roles may be a finding, and not just a clue to one.
    pub(super) fn may_find(&self, line: &Line<'_, '_, 'a>, casts: &Casts) -> bool {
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
        casts: Casts,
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

    /// The roles of a field with this key, with those that it takes over as a wrapper.
    pub(super) fn cast(&mut self, line: &Line<'_, '_, 'a>, key: &Range<usize>) -> Casts {
        let frames = &line.context.frames;
        let mut casts = frames.cast(self.key(line, key));
        if casts.iter().any(|cast| cast.role == Role::Wrapper) {
            casts.extend(frames.wrapped());
        }
        casts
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
        let top = line.context.frames.top();
        let mut casts = match &key {
            Some(key) => self.cast(line, key),
            None if matches!(top.kind, Kind::Bracket(Bracket::Square | Bracket::Round) | Kind::Indent(_))
                && kind != Kind::Bracket(Bracket::Curly) =>
            {
                Casts::from_slice(line.context.frames.casts())
            }
            None => Casts::new(),
        };
        if casts.iter().any(|cast| cast.role == Role::PairValue) {
            casts.extend(line.context.frames.named_by_sibling(line.context.frames.depth() - 1));
        }
        // The arguments of `file("…")` or `data["…"]` are not the value.
        casts.retain(|cast| !(is_call && matches!(cast.role, Role::Value(_))));
        let key = key.map(|key| (self.key(line, &key).clone(), &line.text[key]));
        line.context.frames.push(kind, key, &casts);
    }

    /// A value without a key. In `("X-Api-Key", "…")` the string before it is its key.
    fn item(&mut self, line: &mut Line<'_, '_, 'a>, previous: Option<Range<usize>>, value: &Value) -> bool {
        let kind = line.context.frames.top().kind;
        let is_second = |key: &Range<usize>| {
            kind == Kind::Bracket(Bracket::Round)
                && key.len() < 64
                && byte(line.text, key.end + 1) == b','
                && byte(line.text, key.start.wrapping_sub(2)) == b'('
        };
        let is_named = |key: &Range<usize>| {
            !self.detector.rules.lexicon.is_ordinary(&line.text[value.range.clone()])
                && self.key(line, key).notable
        };
        match previous.filter(is_second).filter(is_named) {
            Some(key) => {
                let casts = self.cast(line, &key);
                self.field(line, Some(key), casts, value)
            }
            None => {
                let casts = if kind == Kind::Text { &[] } else { line.context.frames.casts() };
                self.field(line, None, casts.iter().copied().collect(), value)
            }
        }
    }

    /// Applies the roles of a field to its value. Returns whether the value is dealt with.
    pub(super) fn field(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Option<Range<usize>>,
        mut casts: Casts,
        value: &Value,
    ) -> bool {
        let (rules, text) = (&self.detector.rules, line.text);
        let spelled = &text[value.range.clone()];
        let key = key.map(|key| &text[key]);
        if line.context.frames.marking().is_some() {
            if spelled == b"true" && !value.is_literal() {
                line.context.frames.mark(key);
            } else if casts.iter().any(|cast| cast.role == Role::PairValue) {
                line.context.frames.step(spelled, value.is_literal());
            }
        }
        self.meet_siblings(line, &mut casts, value);

        // The markers of a key stay, and so does the structure of a document under a secret's name.
        let holds_block = |line: &Line<'_, '_, 'a>| {
            !line
                .pass
                .triggers(&shift(&value.range, line.offset))
                .iter()
                .all(|(_, rule)| rules[*rule].block_end.is_none())
        };
        let is_document = || value.is_literal() && is_json(spelled);
        let (mut taken, mut is_plain_id, mut inner) = (false, false, Casts::new());
        let contained = Casts::from_slice(line.context.frames.containers());
        for (cast, is_own) in
            casts.iter().map(|cast| (cast, true)).chain(contained.iter().map(|cast| (cast, false)))
        {
            let id = match cast.role {
                Role::Value(id) if is_own => id,
                Role::Container(id)
                    if !is_own && !taken && casts.iter().all(|own| own.role != Role::Except(id)) =>
                {
                    id
                }
                _ => continue,
            };
            let rule = &rules[id];
            if rule.class == Class::Harmless {
                let (range, is_plain) =
                    (shift(&value.range, line.offset), !const { &ByteSet::of(b":;=&%") }.any(spelled));
                let matters = (is_plain && const { &ByteSet::of(b"<[\\") }.any(spelled))
                    || line.pass.has_opaque(&range);
                if matters && self.detector.lets_stay(id, spelled) && !spelled.contains(&b' ') {
                    line.pass.overrule(range, Overruled::Opaque);
                    is_plain_id = is_plain;
                }
            } else if holds_block(line) || !self.applies_now(line, id, cast.anchor, key, value) {
            } else if is_document() {
                inner.extend(
                    (rule.class == Class::Secret).then_some(Cast { role: Role::Container(id), ..*cast }),
                );
            } else if is_own || self.is_worth_hiding(spelled) {
                taken |= self.apply(line, id, value, is_own);
            }
        }
        if !taken && line.context.frames.is_too_deep() && self.is_worth_hiding(spelled) {
            self.unexamined(line.span(&value.range), spelled);
            return true;
        }
        if !taken && !is_plain_id && matches!(value.style, Style::Quoted(_) | Style::Xml) {
            self.look_inside(line, value.range.clone(), value.escaping(text), &inner);
        }
        taken
    }

    /// Whether a value in a container of secrets may be one, and not a port or a setting.
    pub(super) fn is_worth_hiding(&self, value: &[u8]) -> bool {
        value.len() >= 5
            && !value.iter().all(|byte| byte.is_ascii_digit() && value.len() < 6)
            && !self.detector.rules.lexicon.is_word(value)
    }

    /// Records what `id` finds in `value`. Returns whether that leaves nothing to look at in it.
    fn apply(&mut self, line: &mut Line<'_, '_, 'a>, id: RuleId, value: &Value, is_own: bool) -> bool {
        let detector = self.detector;
        let is_secret = detector.rules[id].class == Class::Secret;
        let mut is_whole = false;
        detector.judge(id, line.text, value, &mut |range, found, basis| {
            is_whole |= range == value.range;
            if is_secret {
                line.pass.overrule(shift(&range, line.offset), Overruled::Identities);
            }
            self.emit(Finding {
                span: line.span(&range),
                rule: id,
                value: Bytes::from_slice(found),
                basis: if is_own { basis } else { Basis::Circumstance },
            });
        });
        if let (Style::Unclosed(quote), true) = (value.style, is_whole && is_secret) {
            line.context.multiline.open_quote(id, quote, &line.text[value.range.clone()]);
        }
        is_whole && (is_secret || !const { &ByteSet::of(b"=:") }.any(&line.text[value.range.clone()]))
    }
}

fn is_json(text: &[u8]) -> bool {
    let inner = skip(text, 1, |byte| is_blank(byte) || b"\\n[{".contains(&byte));
    matches!((text.first(), byte(text, inner)), (Some(b'{' | b'['), b'"' | b'}' | b']'))
}
