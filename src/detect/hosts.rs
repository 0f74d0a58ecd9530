//! Host names: which dotted names are hosts, and which part of a host tells whose it is.

use std::ops::Range;

use bstr::ByteSlice;
use foldhash::HashMap;

use super::Detector;
use super::memo::Memo;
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

/// What is known of the names seen lately.
#[derive(Debug, Default)]
pub struct Cache {
    verdicts: Memo<Verdict>,
    dotted: Memo<Dotted>,
}

/// What a dotted name is, for all that its own text says.
#[derive(Debug, Clone, Copy)]
enum Dotted {
    /// Code, a file, or a public host.
    Harmless,
    Host,
    /// `main.tf:12` has a line number, and `db.acme.cloud:5432` a port.
    HostBeforePort,
}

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

/// Where the host starts in a name that may have a word and an underscore before it.
fn host_start(name: &[u8]) -> usize {
    name.rfind_byte(b'_').map_or(0, |sign| sign + 1)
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
            host.len() < 3 || lexicon.is_word(&host)
        };
        self.rules.shape(Shape::Host).filter(|_| !is_generic).map(|rule| (rule, host.len()))
    }

    fn dotted(&self, name: &[u8]) -> Dotted {
        let lexicon = &self.rules.lexicon;
        let (first, last) = (&name[..LABEL.skip(name, 0)], &name[LABEL.skip_back(name, name.len(), 64)..]);
        if first.len() == name.len() {
            return Dotted::Harmless;
        }
        if !lexicon.host_endings.contains(last) {
            let is_host = !lexicon.file_endings.contains(last)
                && first.len() + last.len() + 1 < name.len()
                && !name.contains(&b'_')
                && self.has_domain(name);
            return if is_host { Dotted::HostBeforePort } else { Dotted::Harmless };
        }
        // A name in code is camel-cased, or has an underscore in the label before the last.
        let is_cased = ByteSet::UPPER.any(last) && ByteSet::LOWER.any(name);
        let is_host =
            !is_cased && !lexicon.code_roots.contains(first) && (!name.contains(&b'_') || last == b"com");
        let is_telling = is_host && self.host_verdict(&name[host_start(name)..]).is_some();
        if is_telling { Dotted::Host } else { Dotted::Harmless }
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
        let is_prompt = [&b":~"[..], b":/", b" ~", b"'s password", b": Permission", b"] >"]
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
                self.dotted_name(marks.key_start(end, 256)..end, has_port);
            }
        });
    }

    /// The name in a run of key bytes, if it is a host and not code or a file.
    fn dotted_name(&mut self, Range { start, end }: Range<usize>, has_port: bool) {
        let (text, detector) = (self.text, self.detector);
        let run = past_escape(text, start).min(end);
        let start = skip(&text[..end], run, |byte| !byte.is_ascii_alphanumeric());
        let is_host = match self.hosts.dotted.get(text, start..end, |name| detector.dotted(name)) {
            Dotted::Harmless => false,
            Dotted::Host => true,
            Dotted::HostBeforePort => has_port && before(text, start) != b'/',
        };
        // A URL's host and an e-mail address's are found with those.
        if is_host && byte(text, end) != b'(' && !text[..run].ends_with(b"://") && before(text, run) != b'@' {
            self.host(start + host_start(&text[start..end])..end, Clue::Ending);
        }
    }

    pub fn host(&mut self, range: Range<usize>, clue: Clue) {
        let (name, detector) = (&self.text[range.clone()], self.detector);
        let verdict = *self.hosts.verdicts.get(self.text, range.clone(), |name| detector.host_verdict(name));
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
