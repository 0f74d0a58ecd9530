//! What a finding teaches: its value, and the values that follow from it.

use bstr::ByteSlice;

use super::{Basis, Detector, Finding};
use crate::known::{Bytes, Extent, LONGEST, Lesson};
use crate::rules::{Class, RuleId, Shape};
use crate::syntax::ByteSet;
use crate::syntax::blob::{self, Content};
use crate::syntax::escape::Escaping;

const SHORTEST_SECRET: usize = 6;
const SHORTEST_NAME: usize = 3;

impl Detector {
    /// Appends what `finding` teaches. Short, common and stock values teach nothing, since
    /// replacing them everywhere would destroy the log.
    pub fn teach(&self, finding: &Finding, lessons: &mut Vec<Lesson>) {
        let (id, value) = (finding.rule, &finding.value[..]);
        let rule = &self.rules[id];
        match (rule.class, rule.kind.as_str()) {
            _ if rule.spec.learn == Some(false) => {}
            (Class::Secret, _) => self.teach_secret(id, value, finding.basis, lessons),
            (_, "host") if value.contains(&b'.') => self.teach_host(id, &value.to_ascii_lowercase(), lessons),
            (_, kind) => {
                self.teach_name(id, value, Extent::Name, lessons);
                // `CORP\ann`, `Ann Lee` and `ann.lee` each hold two names.
                let is_split =
                    |byte: &u8| *byte == b'\\' || (b" .,".contains(byte) && matches!(kind, "user" | "email"));
                let parts = value
                    .split(is_split)
                    .filter(|part| part.len() < value.len() && part.len() > SHORTEST_NAME);
                parts.for_each(|part| self.teach_name(id, part, Extent::Name, lessons));
            }
        }
    }

    fn teach_secret(&self, rule: RuleId, value: &[u8], basis: Basis, lessons: &mut Vec<Lesson>) {
        let mut learn = |value: &[u8]| {
            for part in value.lines().flat_map(|line| line.trim_ascii().chunks(LONGEST)) {
                lessons.extend(self.secret_extent(part, basis).map(|extent| Lesson {
                    value: Bytes::from(part),
                    rule,
                    extent,
                }));
            }
        };
        learn(value);
        let has_signs = !ByteSet::ALPHANUMERIC.all(value);
        // Where an unquoted value ends is a guess, so its first word may be all of it.
        if has_signs
            && basis == Basis::Bare
            && let Some((word, _)) = value.split_once_str(" ")
            && !word.iter().all(u8::is_ascii_alphabetic)
        {
            learn(word);
        }
        // A URL parser cuts a password at such a sign, and quotes the first part in its complaint.
        if self.rules.shape(Shape::UrlPassword) == Some(rule)
            && let Some(cut) = value.find_byteset(b"#/?")
        {
            learn(&value[..cut]);
        }
        // So do a shell and a list of settings, and complain of the rest.
        if has_signs && self.rules[rule].kind == "password" {
            let is_word = |part: &&[u8]| {
                (8..value.len()).contains(&part.len())
                    && ByteSet::ALPHANUMERIC.all(part)
                    && ByteSet::DIGIT.any(part)
            };
            const { &ByteSet::of(b"&;|,") }.split(value).filter(is_word).for_each(&mut learn);
        }
        if has_signs && let Some(decoded) = Escaping::Percent.decode(value) {
            learn(&decoded.text);
        }
        if let Some(Content::Text(text)) = blob::run(value).filter(|_| value.len() >= 8) {
            match text.split_once_str(":").filter(|_| !text.contains(&b'\n') && !text.starts_with(b"{")) {
                Some((user, password)) => {
                    learn(if password.is_empty() { user } else { password });
                    let names_user =
                        |rule: &RuleId| !password.is_empty() && self.identity_in(*rule, user).is_some();
                    if let Some(rule) = self.rules.shape(Shape::UrlUser).filter(names_user) {
                        self.teach_name(rule, user, Extent::Name, lessons);
                    }
                }
                // The scanner looks into a longer text, and learns only the secrets in it.
                None if text.trim_ascii().contains(&b'\n') => {}
                None => learn(&text),
            }
        }
    }

    /// Where `value` counts as seen again, if it is distinctive enough to count anywhere.
    fn secret_extent(&self, value: &[u8], basis: Basis) -> Option<Extent> {
        let add = |(seen, count): (u128, u8), byte: &u8| {
            let bit = 1 << (byte & 127);
            Some((seen | bit, count + u8::from(seen & bit == 0))).filter(|&(_, count)| count < 4)
        };
        let is_monotonous = value.iter().try_fold((0, 0), add).is_some();
        let is_plain = ByteSet::LOWER.all(value) || ByteSet::DIGIT.all(value);
        let is_passphrase =
            || value.len() - ByteSet::ALPHANUMERIC.count(value) >= 3 && basis <= Basis::Literal;
        let is_common = value.len() < SHORTEST_SECRET
            || is_monotonous
            || (is_plain && value.len() < 8 && (basis == Basis::Circumstance || ByteSet::DIGIT.all(value)))
            || (self.rules.lexicon.is_ordinary(value)
                && !is_passphrase()
                && !(value.len() >= 8
                    && value.iter().any(u8::is_ascii_digit)
                    && value.iter().any(u8::is_ascii_uppercase)))
            || value.starts_with(b"-----")
            // A value that repeats itself would be compared again at each repeat.
            || (value.len() > 64 && value.find_iter(&value[..8]).nth(3).is_some());
        (!is_common).then_some(if value.len() < 8 || (is_plain && value.len() < 16) {
            Extent::Word
        } else {
            Extent::Anywhere
        })
    }

    /// A private host gives away its domain, its owner's name and the machine's own name.
    fn teach_host(&self, rule: RuleId, host: &[u8], lessons: &mut Vec<Lesson>) {
        let Some(domain) = psl::domain(host).map(|domain| domain.as_bytes()) else { return };
        let label = |name: &'_ [u8]| name.find_byte(b'.').unwrap_or(name.len());
        let (owner, machine) = (&domain[..label(domain)], &host[..label(host)]);
        if !self.rules.lexicon.is_ordinary(owner) && owner.len() >= SHORTEST_NAME {
            lessons.push(Lesson { value: domain.into(), rule, extent: Extent::Domain });
            if let Some(organisation) =
                self.rules.shape(Shape::Organisation).filter(|_| owner.len() > SHORTEST_NAME)
            {
                self.teach_name(
                    organisation,
                    owner,
                    if owner.len() >= 8 { Extent::NameAnywhere } else { Extent::Name },
                    lessons,
                );
            }
        }
        if domain.len() < host.len()
            && machine.len() >= 5
            && machine.iter().any(|byte| byte.is_ascii_digit() || *byte == b'-')
        {
            self.teach_name(rule, machine, Extent::Name, lessons);
        }
    }

    fn teach_name(&self, rule: RuleId, name: &[u8], extent: Extent, lessons: &mut Vec<Lesson>) {
        let lexicon = &self.rules.lexicon;
        // Several ordinary words together, as in `svc-ledger-export`, are a name again.
        let is_common = !const { &ByteSet::DIGIT.with(b"-_.") }.any(name) && lexicon.is_ordinary(name);
        let is_stock =
            const { &ByteSet::of(b"-_. ") }.split(name).all(|word| lexicon.stock_names.contains(word));
        if (SHORTEST_NAME..=LONGEST).contains(&name.len()) && !is_common && !is_stock {
            lessons.push(Lesson { value: Bytes::from(name), rule, extent });
        }
    }

    /// The lessons of `mask:` and `--mask`.
    pub fn masks(&self) -> impl Iterator<Item = Lesson> {
        self.rules.shape(Shape::Masked).into_iter().flat_map(|rule| {
            // The search ignores the case of ASCII letters only.
            let cases = self
                .rules
                .mask
                .iter()
                .map(|name| name.trim())
                .flat_map(|name| [name.to_owned(), name.to_lowercase(), name.to_uppercase()]);
            cases.map(move |name| {
                let name = &name.as_bytes()[..name.len().min(LONGEST)];
                Lesson {
                    value: name.into(),
                    rule,
                    extent: if name.len() >= 8 { Extent::NameAnywhere } else { Extent::Name },
                }
            })
        })
    }
}
