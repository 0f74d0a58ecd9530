//! Asks the rules about the value of a field.

use std::ops::Range;

use super::fields::Line;
use super::frames::{Cast, Casts};
use super::scanner::{Overruled, Scanner};
use super::siblings::is_trivial;
use super::{Basis, Finding};
use crate::known::Bytes;
use crate::rules::{Class, Role, RuleId};
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{ByteSet, byte, is_blank, shift, skip};

/// A field, and what the rules have made of it so far.
struct Inquiry<'f> {
    key: Option<&'f [u8]>,
    value: &'f Value,
    /// Nothing is left to look at in it.
    is_taken: bool,
    /// It is known to be harmless, and has no field in it.
    is_plain_id: bool,
    /// The containers that a document in it lies in.
    inner: Vec<Cast>,
}

impl<'a> Scanner<'a> {
    /// Applies the roles of a field to its value. Returns whether the value is dealt with.
    pub(super) fn field(
        &mut self,
        line: &mut Line<'_, '_, 'a>,
        key: Option<Range<usize>>,
        casts: &mut Casts,
        value: &Value,
    ) -> bool {
        let text = line.text;
        let (spelled, key) = (&text[value.range.clone()], key.map(|key| &text[key]));
        if line.context.frames.marking().is_some() {
            if matches!(spelled, b"true" | b"True") && !value.is_literal() {
                line.context.frames.mark(key);
            } else if casts.iter().any(|cast| cast.role == Role::PairValue) {
                line.context.frames.step(spelled, value.is_literal());
            }
        }
        self.meet_siblings(line, casts, value);

        let mut field = Inquiry { key, value, is_taken: false, is_plain_id: false, inner: Vec::new() };
        for &cast in casts.iter() {
            if let Role::Value(id) = cast.role {
                self.ask(line, id, cast, &mut field);
            }
        }
        let containers = if is_trivial(spelled) { 0 } else { line.context.frames.containers().len() };
        for index in 0..containers {
            let cast = line.context.frames.containers()[index];
            if let Role::Container(id) = cast.role
                && !field.is_taken
                && casts.iter().all(|own| own.role != Role::Except(id))
            {
                self.ask(line, id, cast, &mut field);
            }
        }
        if !field.is_taken && line.context.frames.is_too_deep() && self.is_worth_hiding(spelled) {
            self.unexamined(line.span(&value.range), spelled);
            return true;
        }
        if !field.is_taken && !field.is_plain_id && matches!(value.style, Style::Quoted(_) | Style::Xml) {
            self.look_inside(line, value.range.clone(), || value.escaping(text), &field.inner);
        }
        field.is_taken
    }

    /// Asks the rule `id`, which `cast` names.
    #[inline]
    fn ask(&mut self, line: &mut Line<'_, '_, 'a>, id: RuleId, cast: Cast, field: &mut Inquiry<'_>) {
        let (rules, value) = (&self.detector.rules, field.value);
        let (spelled, range) = (&line.text[value.range.clone()], shift(&value.range, line.offset));
        if rules[id].class == Class::Harmless {
            let is_plain = || !const { &ByteSet::of(b":;=&%") }.any(spelled);
            let matters =
                line.pass.has_opaque(&range) || const { &ByteSet::of(b"<[\\") }.any(spelled) && is_plain();
            if matters && self.detector.lets_stay(id, spelled) && !spelled.contains(&b' ') {
                line.pass.overrule(range, Overruled::Opaque);
                field.is_plain_id = is_plain();
            }
            return;
        }
        // The markers of a key stay, and so does the structure of a document under a secret's name.
        let holds_block = line.pass.triggers(&range).iter().any(|(_, rule)| rules[*rule].block_end.is_some());
        if holds_block || !self.applies_now(line, id, cast.anchor, field.key, value) {
            return;
        }
        let is_own = cast.role == Role::Value(id);
        if value.is_literal() && is_json(spelled) {
            let container = Cast { role: Role::Container(id), ..cast };
            field.inner.extend((rules[id].class == Class::Secret).then_some(container));
        } else if is_own || self.is_worth_hiding(spelled) {
            field.is_taken |= self.apply(line, id, value, is_own);
        }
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
                line.pass.overrule(shift(&range, line.offset), Overruled::Guesses);
            }
            self.emit(Finding {
                span: line.span(&range),
                rule: id,
                value: Bytes::from(found),
                basis: if is_own { basis } else { Basis::Circumstance },
            });
        });
        if let (Style::Unclosed(quote), true) = (value.style, is_whole && is_secret) {
            line.context.multiline.open_quote(id, quote, &line.text[value.range.clone()]);
        }
        is_whole && (is_secret || !const { &ByteSet::of(b"=:") }.any(&line.text[value.range.clone()]))
    }
}

pub fn is_json(text: &[u8]) -> bool {
    let inner = skip(text, 1, |byte| is_blank(byte) || b"\\n[{".contains(&byte));
    matches!((text.first(), byte(text, inner)), (Some(b'{' | b'['), b'"' | b'}' | b']'))
}
