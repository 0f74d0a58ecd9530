//! Which findings are sure enough to stop a commit.
//!
//! In a log, whatever follows `password =` is a password. In source code it is mostly a type, a
//! variable or a sample, so there the value itself has to look like a secret too.

use super::{Basis, Detector, Finding, looks_random};
use crate::rules::Class;
use crate::syntax::ByteSet;

impl Detector {
    pub fn is_confident(&self, finding: &Finding) -> bool {
        let (rule, value, lexicon) = (&self.rules[finding.rule], &finding.value[..], &self.rules.lexicon);
        if rule.is_guess() || rule.class == Class::Identity || !rule.built_in {
            return !rule.is_guess();
        }
        let (digits, signs) =
            (ByteSet::DIGIT.count(value), const { &ByteSet::of(b"!#%&*+?@^~$") }.count(value));
        let is_chosen = ByteSet::ALPHANUMERIC.count(value) - digits >= 3
            && (digits > 0 || signs > 0 && ByteSet::UPPER.any(value));
        // People choose passwords. Tokens and keys are made by machines, and are long and mixed.
        let is_plausible = match rule.kind.as_str() {
            "password" | "sensitive" => is_chosen && value.len() >= 6,
            _ => is_chosen && value.len() >= 12 && digits + signs >= 2,
        };
        let is_code = || {
            const STEP: ByteSet = ByteSet::of(b"._");
            let is_path = STEP.any(value) && const { &ByteSet::ALPHANUMERIC.with(b"._") }.all(value);
            (is_path && !STEP.split(value).any(looks_random))
                || value.first().is_some_and(|first| b"&*$@!".contains(first))
                || const { &ByteSet::of(b" ()[]{}<>;,\\") }.any(value)
        };
        let is_firm = match finding.basis {
            Basis::Shape => return !lexicon.samples.is_match(value),
            Basis::Literal => is_plausible || looks_random(value),
            Basis::Bare => is_plausible && value.len() >= 8 && !is_code(),
            Basis::Circumstance => false,
        };
        is_firm
            && !lexicon.samples.is_match(value)
            && !lexicon.names.is_match(value)
            && !lexicon.is_ordinary(value)
    }
}
