//! Host names: which dotted names are hosts, and which part of a host tells whose it is.

use std::ops::Range;

use bstr::ByteSlice;
use foldhash::HashMap;

use super::Detector;
use super::survey::Sweep;
use crate::known::Bytes;
use crate::rules::{RuleId, Rules, Shape};
use crate::syntax::landmarks::{Landmarks, Mark};
use crate::syntax::lexer::KEY;
use crate::syntax::words::past_escape;
use crate::syntax::{ByteSet, before, byte, holds, skip, skip_back};

const LABEL: ByteSet = ByteSet::ALL.without(b".");

/// What says that a name is a host.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    /// Its last label, or a port.
    Ending,
    /// It follows `://` or `@`.
    Url,
}

/// The rule that finds something in a host, and the length of the leading part that it finds.
pub type Verdict = Option<(RuleId, usize)>;

/// The verdicts on the hosts seen lately.
pub type Cache = HashMap<Bytes, Verdict>;

#[derive(Debug, Default)]
pub struct Index {
    /// The rules' `host` endings as labels, by their last label.
    endings: HashMap<Bytes, Vec<(Vec<String>, RuleId)>>,
    /// The pairs of letters that the lexicon's host endings end with.
    last_letters: [u32; 32],
}

impl Index {
    pub fn new(rules: &Rules) -> Self {
        let mut index = Self::default();
        for (id, ending) in
            rules.iter().flat_map(|(id, rule)| rule.spec.host.iter().map(move |ending| (id, ending)))
        {
            let labels: Vec<String> = ending.rsplit('.').map(str::to_ascii_lowercase).collect();
            index.endings.entry(labels[0].as_bytes().into()).or_default().push((labels, id));
        }
        rules
            .lexicon
            .host_endings
            .iter()
            .map(last_letters)
            .for_each(|(row, bit)| index.last_letters[row] |= bit);
        index
    }

    /// The longest ending that `host` has.
    fn service(&self, host: &[u8]) -> Option<(RuleId, usize)> {
        let labels: Vec<&[u8]> = host.rsplit(|&byte| byte == b'.').collect();
        let fits = |(pattern, label): (&String, &&[u8])| match pattern.strip_suffix('*') {
            Some(start) => label.starts_with(start.as_bytes()),
            None => pattern.as_bytes() == *label,
        };
        let candidates = self
            .endings
            .get(labels[0])?
            .iter()
            .filter(|(ending, _)| ending.len() <= labels.len() && ending.iter().zip(&labels).all(fits));
        let (ending, rule) =
            candidates.max_by_key(|(ending, rule)| (ending.len(), std::cmp::Reverse(*rule)))?;
        Some((
            *rule,
            host.len().saturating_sub(labels[..ending.len()].iter().map(|label| label.len() + 1).sum()),
        ))
    }
}

/// The place of the last two letters of `label` in [`Index::last_letters`].
fn last_letters(label: &[u8]) -> (usize, u32) {
    (usize::from(before(label, label.len().wrapping_sub(1)) & 31), 1 << (before(label, label.len()) & 31))
}

/// The end of the host name that starts at `start`.
pub fn host_end(text: &[u8], start: usize) -> usize {
    let end = KEY.skip(&text[..text.len().min(start + 256)], start);
    skip_back(text, end, end - start, |byte| !byte.is_ascii_alphanumeric())
}

impl Detector {
    /// What to replace in `host`, which is known to be a host.
    pub(super) fn host_verdict(&self, host: &[u8]) -> Verdict {
        let (lexicon, host) = (&self.rules.lexicon, host.to_ascii_lowercase());
        if !byte(host.rsplit(|&byte| byte == b'.').next()?, 0).is_ascii_alphabetic()
            || crate::pseudonym::is_in(&host)
            || holds(&host, b"..")
        {
            return None;
        }
        if let Some((rule, length)) =
            self.hosts.service(&host).filter(|_| !lexicon.public_domains.contains(&host))
        {
            let is_stock =
                host[..length].split(|&byte| byte == b'.').all(|label| lexicon.stock_names.contains(label));
            return (length > 0 && !is_stock).then_some((rule, length));
        }
        let is_generic = if host.contains(&b'.') {
            lexicon.is_public(&host)
        } else {
            host.len() < 3 || lexicon.stock_names.contains(&host) || lexicon.is_word(&host)
        };
        Some((self.rules.shape(Shape::Host)?, host.len())).filter(|_| !is_generic)
    }

    /// Whether `name` has two labels or more, and ends in a top-level domain.
    pub(super) fn has_domain(&self, name: &[u8]) -> bool {
        name.rsplit_once_str(".").is_some_and(|(rest, last)| {
            !rest.is_empty()
                && !last.iter().all(u8::is_ascii_digit)
                && (self.rules.lexicon.host_endings.contains(last)
                    || psl::suffix(&last.to_ascii_lowercase()).is_some_and(|suffix| suffix.is_known()))
        })
    }

    /// Whether the single label after an `@` names a machine, given the text after it.
    pub(super) fn is_machine(&self, name: &[u8], rest: &[u8]) -> bool {
        let is_version = name.first() == Some(&b'v') && byte(name, 1).is_ascii_digit()
            || name.starts_with(b"sha")
            || name.iter().all(u8::is_ascii_hexdigit);
        let is_prompt = [&b":~"[..], b":/", b" ~", b"'s password", b": Permission"]
            .iter()
            .any(|next| rest.starts_with(next));
        let is_numbered = name.contains(&b'-')
            || name.last().is_some_and(u8::is_ascii_digit) && !name.iter().any(u8::is_ascii_uppercase);
        is_prompt
            || (is_numbered && !is_version && byte(name, 0).is_ascii_alphabetic())
            || name == b"localhost"
    }
}

impl Sweep<'_, '_> {
    pub fn host_names(&mut self, marks: &Landmarks) {
        let (text, index) = (self.text, &self.detector.hosts);
        marks.each(Mark::NameEnd, |end| {
            let has_port = byte(text, end) == b':' && byte(text, end + 1).is_ascii_digit();
            let (row, bit) = last_letters(&text[..end]);
            if has_port || index.last_letters[row] & bit != 0 {
                self.dotted_name(LABEL.skip_back(text, end, 64)..end, has_port);
            }
        });
    }

    /// The name that ends with `label`, if it is a host and not code or a file.
    fn dotted_name(&mut self, label: Range<usize>, has_port: bool) {
        let (text, lexicon) = (self.text, &self.detector.rules.lexicon);
        let has_ending = lexicon.host_endings.contains(&text[label.clone()]);
        if !has_ending && (!has_port || lexicon.file_endings.contains(&text[label.clone()])) {
            return;
        }
        let run = past_escape(text, KEY.skip_back(text, label.start, 253)).min(label.start);
        let start = skip(text, run, |byte| !byte.is_ascii_alphanumeric());
        if start >= label.start
            || byte(text, label.end) == b'('
            || (before(text, run) == b'/' && before(text, run - 1) == b'/')
            || before(text, run) == b'@'
        {
            return;
        }
        let (name, last) = (&text[start..label.end], &text[label.clone()]);
        let is_host = if has_ending {
            // A name in code is camel-cased, or has an underscore in the label before the last.
            let is_cased = last.iter().any(u8::is_ascii_uppercase) && name.iter().any(u8::is_ascii_lowercase);
            let first = &name[..LABEL.skip(name, 0)];
            !is_cased && !lexicon.code_roots.contains(first) && (!name.contains(&b'_') || last == b"com")
        } else {
            // `main.tf:12` has a line number, and `db.acme.cloud:5432` a port.
            name.iter().filter(|&&byte| byte == b'.').count() >= 2
                && !name.contains(&b'_')
                && before(text, start) != b'/'
                && self.detector.has_domain(name)
        };
        if is_host {
            const UNJOINED: ByteSet = ByteSet::ALL.without(b"_");
            self.host(UNJOINED.skip_back(text, label.end, name.len())..label.end, Clue::Ending);
        }
    }

    pub fn host(&mut self, range: Range<usize>, clue: Clue) {
        let name = &self.text[range.clone()];
        let verdict = self.hosts.get(name).copied().unwrap_or_else(|| {
            if self.hosts.len() >= 1 << 12 {
                self.hosts.clear();
            }
            *self.hosts.entry(name.into()).or_insert(self.detector.host_verdict(name))
        });
        let Some((rule, length)) = verdict else { return };
        // With no other clue, two ordinary words with a dot between them are a file or a property.
        let is_plain = || {
            name.iter().filter(|&&byte| byte == b'.').count() == 1
                && !name.ends_with(b".com")
                && self.detector.rules.lexicon.is_ordinary(&name[..name.find_byte(b'.').unwrap_or(0)])
        };
        if clue == Clue::Url || !is_plain() {
            self.found_by(rule, range.start..range.start + length, &name[..length]);
        }
    }
}
