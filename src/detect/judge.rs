//! Decides whether what stands where a rule looks is a value at all, and which part of it.

use std::ops::Range;

use bstr::ByteSlice;

use super::frames::Cast;
use super::hosts::host_end;
use super::{Basis, Detector, Finding, addresses};
use crate::known::Bytes;
use crate::pseudonym::{self, address};
use crate::rules::{Class, Rule, RuleId};
use crate::syntax::escape::Escaping;
use crate::syntax::lexer::KEY;
use crate::syntax::quoted::{Style, Value};
use crate::syntax::{ByteSet, bare, before, byte, holds, shift, skip};

/// Takes a range of a line, and the value that it stands for.
type Found<'a> = dyn FnMut(Range<usize>, &[u8], Basis) + 'a;

/// A finding with offsets in its own text.
pub fn finding(rule: RuleId, range: &Range<usize>, value: &[u8], basis: Basis) -> Finding {
    Finding { span: range.start as u64..range.end as u64, rule, value: Bytes::from(value), basis }
}

/// Whether `value` is several words right after a `=` or a `:`, where nobody starts a sentence.
fn is_passphrase(line: &[u8], value: &Value) -> bool {
    let text = &line[value.range.clone()];
    b"=:".contains(&before(line, value.range.start))
        && byte(text, skip(text, 0, |byte| byte.is_ascii_alphabetic())) == b' '
        && const { &ByteSet::of(b" ") }.count(text) >= 2
}

impl Detector {
    /// The rules that take a value with these roles for a secret, with no further clue.
    pub(super) fn secret_takers(&self, casts: &[Cast]) -> impl Iterator<Item = RuleId> {
        casts.iter().filter_map(|cast| self.rules.secret_taker(cast.role))
    }

    /// Calls `found` with each part of `value` that `id` finds: its range in `line`, and what it
    /// stands for. Returns whether there was any.
    pub(super) fn judge(&self, id: RuleId, line: &[u8], value: &Value, found: &mut Found<'_>) -> bool {
        let (rule, lexicon) = (&self.rules[id], &self.rules.lexicon);
        let spelled = &line[value.range.clone()];
        if spelled.is_empty() || self.is_excepted_after(id, &line[..value.range.start]) {
            return false;
        }
        let decoded = value.escaping(line).and_then(|escaping| escaping.decode(spelled));
        let bytes = (value.style == Style::Bytes).then(|| value.decode(line));
        let text = decoded.as_ref().map(|decoded| &decoded.text[..]).or(bytes.as_deref()).unwrap_or(spelled);
        let basis = match value.style {
            Style::Prose | Style::Unclosed(_) => Basis::Circumstance,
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
            let needs_quotes = || rule.unless_unquoted.as_ref().is_some_and(|unless| unless.is_match(own));
            let is_no_value = self.is_placeholder(id, own)
                || (!value.is_literal() && needs_quotes())
                || (value.style == Style::Prose && self.is_prose(rule, own, &line[value.range.end..]))
                || self.is_excepted(id, own);
            if !is_no_value {
                let range = match (&decoded, &bytes) {
                    (Some(decoded), _) => decoded.source_range(&part),
                    (_, Some(_)) => 0..spelled.len(),
                    _ => part,
                };
                // In single quotes a backslash is an escape to Python, and itself to a shell.
                if value.style == Style::Quoted(b'\'') && value.escaping(line) == Some(Escaping::Backslash) {
                    found(shift(&range, value.range.start), &spelled[range.clone()], basis);
                }
                found(shift(&range, value.range.start), own, basis);
                any = true;
            }
        };
        let is_code = !value.is_literal()
            && (lexicon.expressions.is_match(text) || self.is_sentence(text))
            && !is_passphrase(line, value);
        match &rule.in_value {
            _ if is_code => {}
            Some(pattern) => pattern.matches(text).for_each(|part| consider(part.value)),
            None => consider(0..text.len()),
        }
        // A name is one word, whatever follows it on the line.
        let is_name = !any && rule.class == Class::Identity && value.style == Style::Bare;
        match is_name.then(|| spelled.find_byte(b' ')).flatten() {
            Some(space) => self.judge(
                id,
                line,
                &Value {
                    range: value.range.start..bare::trim(line, value.range.start..value.range.start + space),
                    style: Style::Prose,
                },
                found,
            ),
            None => any,
        }
    }

    /// Whether `value` is masked already, or stands for no value. A user's pattern says itself
    /// what counts.
    pub(super) fn is_placeholder(&self, id: RuleId, value: &[u8]) -> bool {
        let rule = &self.rules[id];
        let is_explicit = !rule.built_in && rule.spec.pattern.is_some();
        !is_explicit && self.rules.lexicon.placeholders.is_match(value)
    }

    /// Whether the rule passes over whatever follows `lead`.
    pub(super) fn is_excepted_after(&self, id: RuleId, lead: &[u8]) -> bool {
        self.rules[id].unless_after.as_ref().is_some_and(|unless| unless.ends(lead, 64))
    }

    /// Whether `value` is a pseudonym or one of the rule's exceptions.
    pub(super) fn is_excepted(&self, id: RuleId, value: &[u8]) -> bool {
        let rule = &self.rules[id];
        pseudonym::is_in(value)
            || rule.unless.as_ref().is_some_and(|unless| unless.is_match(value))
            || (rule.spec.unless_ordinary == Some(true)
                && self.rules.lexicon.is_ordinary(value)
                && value.split(|byte| b" -_".contains(byte)).count() <= 3)
    }

    /// Whether `text` starts with four ordinary words. A passphrase has at least one that is not.
    pub(super) fn is_sentence(&self, text: &[u8]) -> bool {
        let is_word = |word: &&[u8]| self.rules.lexicon.is_word(word.trim_end_with(|c| ".,:;".contains(c)));
        const { &ByteSet::of(b" ") }.any(text)
            && text.split(|&byte| byte == b' ').take(4).take_while(is_word).count() == 4
    }

    /// Whether `word`, which `rest` follows, is just the next word of a sentence.
    fn is_prose(&self, rule: &Rule, word: &[u8], rest: &[u8]) -> bool {
        let class = rule.class;
        if rule.kind == "host" && word.iter().all(u8::is_ascii_alphabetic) {
            return true;
        }
        let is_plain = word.iter().skip(1).all(u8::is_ascii_lowercase) && byte(word, 0).is_ascii_alphabetic();
        let goes_on = match rest {
            [b':', after @ ..] => bare::pair_at(after.trim_ascii_start(), 0) != Some(b'='),
            [b' ', next, ..] => next.is_ascii_lowercase(),
            _ => false,
        };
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
                let address = address::parse(&dotted)?;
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
            _ if value.len() > 256 => return None,
            _ if KEY.all(value) => 0..value.len(),
            _ if holds(value, b"://") || value.starts_with(b"arn:") || value.starts_with(b"/") => {
                return None;
            }
            _ => match value.find_byte(b'@') {
                Some(at) if self.has_domain(&value[at + 1..host_end(value, at + 1)]) => return None,
                Some(at) => 0..at,
                None => 0..value.len(),
            },
        };
        let name = &value[range.clone()];
        let is_address = address::parse(name).is_some();
        let is_small_number =
            name.len() < 6 && name.iter().all(|byte| byte.is_ascii_digit() || b".+-e".contains(byte));
        (name.len() > 1
            && !is_address
            && !is_small_number
            && !lexicon.stock_names.contains(name)
            && !const { &ByteSet::of(b"\n") }.any(name))
        .then_some(range)
    }
}
