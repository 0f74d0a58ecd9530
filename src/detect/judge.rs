//! Decides whether what stands where a rule looks is a value at all, and which part of it.

use std::net::IpAddr;
use std::ops::Range;

use bstr::ByteSlice;

use super::hosts::host_end;
use super::{Basis, Detector, Finding, addresses, looks_random};
use crate::pseudonym;
use crate::rules::{Class, Rule, RuleId, Shape};
use crate::syntax::holds;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{byte, shift, skip_back};

/// A finding with offsets in its own text.
pub fn finding(rule: RuleId, range: &Range<usize>, value: &[u8], basis: Basis) -> Finding {
    Finding { span: range.start as u64..range.end as u64, rule, value: value.into(), basis }
}

impl Detector {
    /// Calls `found` with each part of `value` that `id` finds: its range in `line`, and what it
    /// stands for. Returns whether there was any.
    pub(super) fn judge(
        &self,
        id: RuleId,
        line: &[u8],
        value: &Value,
        mut found: impl FnMut(Range<usize>, &[u8], Basis),
    ) -> bool {
        let (rule, lexicon) = (&self.rules[id], &self.rules.lexicon);
        let spelled = &line[value.range.clone()];
        if spelled.is_empty() {
            return false;
        }
        let decoded = value.escaping(line).and_then(|escaping| escaping.decode(spelled));
        let bytes = (value.style == Style::Bytes).then(|| value.decode(line));
        let text = decoded.as_ref().map(|decoded| &decoded.text[..]).or(bytes.as_deref()).unwrap_or(spelled);
        let basis = match value.style {
            Style::Prose => Basis::Circumstance,
            Style::Bare | Style::Form => Basis::Bare,
            _ => Basis::Literal,
        };

        let mut any = false;
        let mut consider = |part: Range<usize>| {
            let own = &text[part.clone()];
            let part = match rule.class {
                Class::Identity => self.identity_in(id, own).map(|inner| shift(&inner, part.start)),
                _ => Some(part),
            };
            let Some(part) = part.filter(|part| !part.is_empty()) else { return };
            let own = &text[part.clone()];
            let is_no_value = self.is_placeholder(id, own)
                || (!value.is_literal() && (lexicon.expressions.is_match(text) || self.is_sentence(text)))
                || (value.style == Style::Prose && self.is_prose(rule, own, &line[value.range.end..]))
                || self.is_excepted(id, &line[..value.range.start], own);
            if !is_no_value {
                let range = match (&decoded, &bytes) {
                    (Some(decoded), _) => decoded.source_range(&part),
                    (_, Some(_)) => 0..spelled.len(),
                    _ => part,
                };
                found(shift(&range, value.range.start), own, basis);
                any = true;
            }
        };
        match &rule.in_value {
            Some(pattern) => pattern.matches(text).for_each(|part| consider(part.value)),
            None => consider(0..text.len()),
        }
        any
    }

    /// Whether `value` is masked already, or stands for no value. A user's pattern says itself
    /// what counts, so only a pseudonym escapes it.
    pub(super) fn is_placeholder(&self, id: RuleId, value: &[u8]) -> bool {
        let rule = &self.rules[id];
        let is_explicit = !rule.built_in && rule.spec.pattern.is_some();
        pseudonym::is_in(value) || (!is_explicit && self.rules.lexicon.placeholders.is_match(value))
    }

    /// Whether the rule's `unless` or `unless_after` applies to `value`, which follows `lead`.
    pub(super) fn is_excepted(&self, id: RuleId, lead: &[u8], value: &[u8]) -> bool {
        let rule = &self.rules[id];
        let line = || &lead[skip_back(lead, lead.len(), 64, |byte| byte != b'\n' && byte != b'\r')..];
        rule.unless.as_ref().is_some_and(|unless| unless.is_match(value))
            || (rule.spec.unless_ordinary == Some(true)
                && self.rules.lexicon.is_ordinary(value)
                && value.split(|byte| b" -_".contains(byte)).count() <= 3)
            || rule.unless_after.as_ref().is_some_and(|unless| unless.is_match(line()))
    }

    /// Whether `text` starts with four ordinary words. A passphrase has at least one that is not.
    pub(super) fn is_sentence(&self, text: &[u8]) -> bool {
        let is_word = |word: &&[u8]| self.rules.lexicon.is_word(word.trim_end_with(|c| ".,:;".contains(c)));
        text.contains(&b' ') && text.split(|&byte| byte == b' ').take(4).take_while(is_word).count() == 4
    }

    /// Whether `word`, which `rest` follows, is just the next word of a sentence.
    fn is_prose(&self, rule: &Rule, word: &[u8], rest: &[u8]) -> bool {
        let class = rule.class;
        if rule.kind == "host" && word.iter().all(u8::is_ascii_alphabetic) {
            return true;
        }
        let is_plain = word.iter().skip(1).all(u8::is_ascii_lowercase) && byte(word, 0).is_ascii_alphabetic();
        let goes_on = byte(rest, 0) == b':' || byte(rest, 0) == b' ' && byte(rest, 1).is_ascii_alphabetic();
        let lexicon = &self.rules.lexicon;
        (if class == Class::Identity { lexicon.is_word(word) } else { lexicon.is_ordinary(word) })
            || (is_plain && goes_on && class == Class::Secret)
            || word.len() < 4 - usize::from(class == Class::Identity)
    }

    /// Whether the harmless rule `id` covers `token`.
    pub(super) fn lets_stay(&self, id: RuleId, token: &[u8]) -> bool {
        let rule = &self.rules[id];
        rule.class == Class::Harmless && rule.in_value.as_ref().is_none_or(|pattern| pattern.is_match(token))
    }

    /// The part of `value` that is an identity of the rule's kind. Addresses, URLs and e-mail
    /// addresses are left to their own recognisers, which keep more of their meaning.
    pub(super) fn identity_in(&self, id: RuleId, value: &[u8]) -> Option<Range<usize>> {
        let (rule, lexicon) = (&self.rules[id], &self.rules.lexicon);
        if !rule.built_in && rule.spec.pattern.is_some() {
            return Some(0..value.len());
        }
        let range = match rule.kind.as_str() {
            "ip" => {
                let dotted = value.replace("-", ".");
                let address: IpAddr = dotted.to_str().ok()?.parse().ok()?;
                return (!addresses::identifies_nobody(lexicon, address, &dotted)).then_some(0..value.len());
            }
            "host" => {
                let end = host_end(value, 0);
                let is_whole =
                    end == value.len() || b":,/.".contains(&value[end]) && !value[end..].starts_with(b"://");
                // A service's host is found by its ending.
                return self
                    .host_verdict(&value[..end])
                    .filter(|&(_, length)| is_whole && length == end)
                    .map(|_| 0..end);
            }
            _ if holds(value, b"://")
                || value.starts_with(b"arn:")
                || value.starts_with(b"/")
                || value.len() > 256 =>
            {
                return None;
            }
            _ => match value.find_byte(b'@') {
                Some(at) if self.has_domain(&value[at + 1..host_end(value, at + 1)]) => return None,
                Some(at) => 0..at,
                None => 0..value.len(),
            },
        };
        let name = &value[range.clone()];
        let is_address = name.to_str().is_ok_and(|name| name.parse::<IpAddr>().is_ok());
        let is_small_number = name.len() < 6 && name.iter().all(u8::is_ascii_digit);
        (name.len() > 1
            && !is_address
            && !is_small_number
            && !lexicon.stock_names.contains(name)
            && !name.contains(&b'\n'))
        .then_some(range)
    }

    /// Whether `finding` is sure enough to stop a commit.
    pub fn is_confident(&self, finding: &Finding) -> bool {
        let (rule, value) = (&self.rules[finding.rule], &finding.value[..]);
        if rule.is_guess() || self.rules.shape(Shape::Opaque) == Some(finding.rule) {
            return false;
        }
        if rule.class == Class::Identity || !rule.built_in {
            return true;
        }
        let has = |wanted: fn(&u8) -> bool| value.iter().any(wanted);
        let has_sign = has(|byte| b"!#%&*+?@^~$".contains(byte));
        let is_chosen = value.len() >= 6
            && has(u8::is_ascii_alphabetic)
            && (has(u8::is_ascii_digit) || has_sign && has(u8::is_ascii_uppercase));
        let is_firm = match finding.basis {
            Basis::Shape => true,
            Basis::Literal => {
                looks_random(value) || (is_chosen && (rule.kind == "password" || value.len() >= 12))
            }
            Basis::Bare => {
                (looks_random(value) || is_chosen && value.len() >= 8)
                    && !has(|byte| b" ()[]{}<>;,".contains(byte))
            }
            Basis::Circumstance => false,
        };
        let lexicon = &self.rules.lexicon;
        is_firm
            && !lexicon.samples.is_match(value)
            && (finding.basis == Basis::Shape || !lexicon.is_ordinary(value))
    }
}
