//! Which findings are sure enough to stop a commit.
//!
//! In a log, whatever follows `password =` is a password. In source code it is mostly a type, a
//! variable or a sample, so there the value itself has to look like a secret too.

use super::{Basis, Detector, Finding, looks_random};
use crate::rules::Class;

impl Detector {
    pub fn is_confident(&self, finding: &Finding) -> bool {
        let (rule, value, lexicon) = (&self.rules[finding.rule], &finding.value[..], &self.rules.lexicon);
        if rule.is_guess() || rule.class == Class::Identity || !rule.built_in {
            return !rule.is_guess();
        }
        let count = |wanted: fn(&u8) -> bool| value.iter().filter(|byte| wanted(byte)).count();
        let (digits, signs) = (count(u8::is_ascii_digit), count(|byte| b"!#%&*+?@^~$".contains(byte)));
        let is_chosen = count(u8::is_ascii_alphabetic) >= 3
            && (digits > 0 || signs > 0 && count(u8::is_ascii_uppercase) > 0);
        // People choose passwords. Tokens and keys are made by machines, and are long and mixed.
        let is_plausible = match rule.kind.as_str() {
            "password" | "sensitive" => is_chosen && value.len() >= 6,
            _ => is_chosen && value.len() >= 12 && digits + signs >= 2,
        };
        let is_path = value.iter().any(|byte| b"._".contains(byte))
            && value.iter().all(|byte| byte.is_ascii_alphanumeric() || b"._".contains(byte));
        let is_code = (is_path && !value.split(|byte| b"._".contains(byte)).any(looks_random))
            || value.first().is_some_and(|first| b"&*$@!".contains(first))
            || count(|byte| b" ()[]{}<>;,\\".contains(byte)) > 0;
        let is_firm = match finding.basis {
            Basis::Shape => return !lexicon.samples.is_match(value),
            Basis::Literal => looks_random(value) || is_plausible,
            Basis::Bare => is_plausible && !is_code && value.len() >= 8,
            Basis::Circumstance => false,
        };
        is_firm
            && !lexicon.samples.is_match(value)
            && !lexicon.names.is_match(value)
            && !lexicon.is_ordinary(value)
    }
}
