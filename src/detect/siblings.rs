//! Fields whose clue is in another field: a name beside a value, a type, a flag, a request.

use super::context::Context;
use super::fields::Line;
use super::frames::{Cast, Casts, Frames, Held, Kind, Pair, WAITING_LIMIT};
use super::scanner::Scanner;
use super::{Basis, Finding};
use crate::known::Bytes;
use crate::rules::{Role, RuleId};
use crate::syntax::quoted::{Style, Value};

/// Outside brackets nothing says where a group of fields ends, so a clue reaches this many bytes.
const REACH: u64 = 4096;
/// A name and its value stand closer.
const PAIR_REACH: u64 = 320;
/// The most that stands between an old value and its new one.
const ARROW: u64 = 8;

impl Frames<'_> {
    fn reach(&self, frame: usize, unbracketed: u64) -> u64 {
        if matches!(self.get(frame).kind, Kind::Bracket(_) | Kind::Item(_)) { u64::MAX } else { unbracketed }
    }

    /// Whether a field from `offset` on, outside all brackets, has left a clue for its siblings.
    pub fn has_clue_after(&self, offset: u64) -> bool {
        self.get(0).siblings.as_ref().is_some_and(|siblings| {
            siblings.armed.iter().any(|&(_, seen)| seen >= offset)
                || matches!(&siblings.pair, Pair::Name { key, end, is_used: false } if key.notable && *end >= offset)
        })
    }

    /// The roles of the name that waits in `frame` for its value.
    pub fn named_by_sibling(&self, frame: usize) -> Casts {
        let mut casts = Casts::new();
        if let Some(Pair::Name { key, .. }) = self.get(frame).siblings.as_ref().map(|own| &own.pair) {
            self.cast(key, &mut casts);
            casts.retain(|cast| matches!(cast.role, Role::Value(_)));
        }
        casts
    }
}

impl<'a> Scanner<'a> {
    /// Lets a field act as a clue for its siblings, and adds to `casts` what they say of it.
    #[inline]
    pub(super) fn meet_siblings(&mut self, line: &mut Line<'_, '_, 'a>, casts: &mut Casts, value: &Value) {
        for index in 0..casts.len() {
            let Cast { role, anchor } = casts[index];
            match role {
                Role::Sibling(rule) => self.sibling(line, rule, anchor, value),
                Role::PairName if (1..=128).contains(&value.range.len()) => {
                    self.pair_name(line, anchor, value)
                }
                Role::PairValue => casts.extend(pair_value(line, anchor, value)),
                _ => {}
            }
        }
    }

    fn sibling(&mut self, line: &mut Line<'_, '_, 'a>, rule: RuleId, anchor: usize, value: &Value) {
        let fits = self.detector.rules[rule]
            .sibling
            .as_ref()
            .is_some_and(|pattern| pattern.is_match(&line.text[value.range.clone()]));
        let reach = line.context.frames.reach(anchor, REACH);
        if !fits && (reach == u64::MAX || line.context.frames.get(anchor).siblings.is_none()) {
            return;
        }
        let now = line.span(&value.range).start;
        let siblings = line.context.frames.siblings(anchor);
        siblings.armed.retain(|&(own, _)| own != rule);
        siblings.armed.extend(fits.then_some((rule, now)));
        let waiting: Vec<_> = siblings
            .waiting
            .extract_if(.., |(own, _)| *own == rule)
            .filter(|(_, held)| fits && now.saturating_sub(held.span.end) <= reach)
            .collect();
        line.context.frames.released.extend(waiting);
    }

    fn pair_name(&mut self, line: &mut Line<'_, '_, 'a>, anchor: usize, name: &Value) {
        let key = self.key(line, &name.range);
        let (end, frames) = (line.span(&name.range).end, &mut line.context.frames);
        let reach = frames.reach(anchor, PAIR_REACH);
        // An object may have a `name` and a `key`, of which only one tells anything.
        if !key.notable && (reach == u64::MAX || frames.get(anchor).siblings.is_none()) {
            return;
        }
        let name = Pair::Name { key: key.clone(), end, is_used: false };
        let pair = std::mem::replace(&mut frames.siblings(anchor).pair, name);
        let Pair::Values(mut values) = pair else { return };
        values.retain(|held| end.saturating_sub(held.span.end) <= reach);
        if !values.is_empty() {
            let casts = frames.named_by_sibling(anchor);
            for rule in casts.iter().filter_map(|cast| self.detector.rules.sure_taker(cast.role)) {
                frames.released.extend(values.iter().map(|held| (rule, held.clone())));
            }
            frames.siblings(anchor).pair = Pair::None;
        }
    }

    /// Whether the conditions of `id` hold. If they may hold later, the value is kept for then.
    pub(super) fn applies_now(
        &self,
        line: &mut Line<'_, '_, 'a>,
        id: RuleId,
        anchor: usize,
        key: Option<&[u8]>,
        value: &Value,
    ) -> bool {
        let rule = &self.detector.rules[id];
        if rule.spec.request.is_some() && line.context.requests.iter().all(|&(own, _)| own != id) {
            return false;
        }
        let is_trivial = is_trivial(&line.text[value.range.clone()]);
        if rule.spec.marked_by.is_some() {
            if !is_trivial && line.context.frames.marking().is_none() {
                let span = line.span(&value.range);
                line.context.frames.hold_for_marks(id, key, span, &value.decode(line.text), value.style);
            }
            return false;
        }
        if rule.sibling.is_none() || is_trivial {
            return rule.sibling.is_none();
        }
        let (held, reach) = (line.hold(value), line.context.frames.reach(anchor, REACH));
        let siblings = line.context.frames.siblings(anchor);
        let is_near = |end: u64| held.span.start.saturating_sub(end) <= reach;
        if let Some((_, seen)) = siblings.armed.iter_mut().find(|(own, seen)| *own == id && is_near(*seen)) {
            *seen = held.span.end;
            return true;
        }
        if siblings.waiting.first().is_some_and(|(_, oldest)| !is_near(oldest.span.end.saturating_add(reach)))
        {
            siblings.waiting.retain(|(_, other)| is_near(other.span.end));
        }
        let has_room = siblings.waiting.len() < WAITING_LIMIT;
        siblings.waiting.extend(has_room.then_some((id, held)));
        !has_room
    }

    /// Judges the values whose clue has come.
    pub(super) fn release(&mut self, context: &mut Context<'a>) {
        if context.frames.released.is_empty() {
            return;
        }
        for (rule, Held { span, value, style }) in context.frames.released.drain(..) {
            let style = if matches!(style, Style::Bare | Style::Prose) { style } else { Style::Decoded };
            let spec = &self.detector.rules[rule].spec;
            let is_contained = spec.marked_by.is_none() && spec.field.iter().all(|path| path.ends_with(".*"));
            if is_contained && !self.is_worth_hiding(&value) {
                continue;
            }
            let is_in_step = span.end - span.start == value.len() as u64;
            self.detector.judge(
                rule,
                &value,
                &Value { range: 0..value.len(), style },
                &mut |part, found, basis| {
                    let span = if is_in_step {
                        span.start + part.start as u64..span.start + part.end as u64
                    } else {
                        span.clone()
                    };
                    self.emit(Finding {
                        span,
                        rule,
                        value: Bytes::from(found),
                        basis: if is_contained { Basis::Circumstance } else { basis },
                    });
                },
            );
        }
    }
}

/// Whether no clue in another field can make a finding of `value`.
#[inline]
pub fn is_trivial(value: &[u8]) -> bool {
    matches!(value, b"" | b"null" | b"true" | b"false")
}

/// The roles that a value gets from the name before it. Without one, it waits for the name.
fn pair_value(line: &mut Line<'_, '_, '_>, anchor: usize, value: &Value) -> Casts {
    let (span, reach) = (line.span(&value.range), line.context.frames.reach(anchor, PAIR_REACH));
    if let Pair::Name { end, is_used, .. } = &mut line.context.frames.siblings(anchor).pair
        && span.start.saturating_sub(*end) <= if *is_used && reach != u64::MAX { ARROW } else { reach }
    {
        (*end, *is_used) = (span.end, true);
        return line.context.frames.named_by_sibling(anchor);
    }
    let held = line.hold(value);
    match &mut line.context.frames.siblings(anchor).pair {
        Pair::Values(values)
            if values.len() < 16
                && values.last().is_some_and(|last| span.start.saturating_sub(last.span.end) <= ARROW) =>
        {
            values.push(held)
        }
        pair => *pair = Pair::Values([held].into()),
    }
    Casts::new()
}
