//! The values that stay in a scrubbed log, ranked by how likely they are to identify or authorise someone.

use std::cmp::Reverse;

use bstr::ByteSlice;
use foldhash::HashMap;

use crate::detect::looks_random;
use crate::engine::Scrubber;
use crate::known::Bytes;
use crate::pseudonym::{self, address};
use crate::rules::Lexicon;
use crate::syntax::escape::Escaping;
use crate::syntax::prefix::Prefix;
use crate::syntax::{ByteSet, before, byte, colour, lexer, skip, skip_back};
use crate::text::printable;

/// Past this many distinct values, only the known ones are counted.
const CAPACITY: usize = 200_000;

/// One value, or several that look alike.
#[derive(Debug)]
pub struct Row {
    pub value: String,
    pub variants: usize,
    pub what: &'static str,
    /// The key or word before its first sighting.
    pub key: String,
    pub count: u64,
    pub line: u64,
    score: i32,
}

#[derive(Debug)]
struct Seen {
    what: &'static str,
    /// That of its looks alone.
    base: i32,
    /// With what its best place adds.
    score: i32,
    key: Bytes,
    count: u64,
    line: u64,
}

pub struct Leftovers<'a> {
    lexicon: &'a Lexicon,
    /// `None` for a value that is of no interest.
    values: HashMap<Bytes, Option<Seen>>,
    /// What each key adds to a score.
    keys: HashMap<Bytes, i32>,
}

impl<'a> Leftovers<'a> {
    pub fn new(scrubber: &'a Scrubber) -> Self {
        Self { lexicon: &scrubber.rules().lexicon, values: HashMap::default(), keys: HashMap::default() }
    }

    /// Takes scrubbed lines, the first of which has the number `first`.
    pub fn add(&mut self, lines: &[u8], first: u64) {
        let plain = colour::strip(lines);
        for (number, line) in (first..).zip(plain.as_ref().map_or(lines, |plain| &plain.text).lines()) {
            self.add_line(&line[Prefix::of(line).length..], number, 2);
        }
    }

    fn add_line(&mut self, line: &[u8], number: u64, depth: u32) {
        let decode = |escaping: Escaping| {
            (depth > 0 && Escaping::may_be_in(line)).then(|| escaping.decode(line)).flatten()
        };
        if let Some(decoded) = decode(Escaping::Backslash).or_else(|| decode(Escaping::Percent)) {
            return self.add_line(&decoded.text, number, depth - 1);
        }
        // Letters of other scripts are parts too, and signs such as `│` are not.
        const PART: ByteSet =
            ByteSet::ALPHANUMERIC.with(b"-_.+@%!#$^~").through(0x80, 0xff).without(b"\xc0\xc1\xc2\xe2");
        let mut at = 0;
        while at < line.len() {
            let start = ByteSet::ALPHANUMERIC.find(line, at).unwrap_or(line.len());
            at = PART.skip(line, start);
            if byte(line, at) == b':' && at - start <= 4 {
                let end = skip(line, start, |byte| byte.is_ascii_hexdigit() || byte == b':');
                let without_port = skip_back(line, end, 6, |byte| byte != b':').saturating_sub(1);
                let is_address = |&end: &usize| {
                    end > at && (end == start + 17 || address::Cidr::parse(&line[start..end]).is_some())
                };
                at = [end, without_port].into_iter().find(is_address).unwrap_or(at);
            }
            let end = skip_back(line, at, at - start, |byte| b"-_.".contains(&byte));
            let is_key = matches!(byte(line, at), b'=' | b'(')
                && byte(line, at + 1) != b'='
                && byte(line, at + 1) > b'"'
                || line[at..].starts_with(b"\":")
                || line[at..].starts_with(b" = ");
            if end - start >= 3 && !is_key {
                self.note(line, start, end, number);
            }
        }
    }

    fn note(&mut self, line: &[u8], start: usize, end: usize, number: u64) {
        let value = &line[start..end];
        match self.values.get_mut(value) {
            Some(None) => return,
            // After so many sightings, a better place is unlikely.
            Some(Some(seen)) if seen.count >= 64 => {
                seen.count += 1;
                return;
            }
            _ => {}
        }
        if !self.values.contains_key(value) && self.values.len() < CAPACITY {
            let seen = self.looks(value).map(|(what, base)| Seen {
                what,
                base,
                score: i32::MIN,
                key: Bytes::new(),
                count: 0,
                line: number,
            });
            self.values.insert(value.into(), seen);
        }
        let Some(Some(seen)) = self.values.get_mut(value) else { return };
        seen.count += 1;
        let gap = skip_back(line, start, 64, |byte| b" \t\"':=>/[(".contains(&byte));
        let key = &line[lexer::key_before(line, gap)];
        let weight = *self.keys.entry(key.into()).or_insert_with(|| {
            let key = key.to_ascii_lowercase();
            30 * i32::from(self.lexicon.telling_keys.is_match(&key))
                - 40 * i32::from(self.lexicon.routine_keys.is_match(&key))
        });
        let is_value = line[gap..start].iter().any(|byte| b":=>".contains(byte))
            || b"\"'".contains(&before(line, start));
        let score = seen.base
            + weight
            + 12 * i32::from(is_value)
            + 25 * i32::from(byte(line, end) == b'@' || line[end..].starts_with(b":REDACTED_"));
        if score > seen.score {
            (seen.score, seen.key) = (score, key.into());
        }
    }

    /// What `value` looks like, and how suspicious that is.
    fn looks(&self, value: &[u8]) -> Option<(&'static str, i32)> {
        let count = |wanted: fn(&u8) -> bool| value.iter().filter(|byte| wanted(byte)).count();
        if let Some(cidr) = address::Cidr::parse(value) {
            return (!crate::detect::identifies_nobody(self.lexicon, cidr.address, value))
                .then_some(("address", 80));
        }
        if count(u8::is_ascii_digit) == value.len() {
            return (9..=16)
                .contains(&value.len())
                .then_some(("number", if value.len() == 12 { 50 } else { 10 }));
        }
        if value.contains(&b':') {
            return (value.len() == 17 && !value.starts_with(b"02:00:5e")).then_some(("address", 70));
        }
        if pseudonym::is_in(value) || self.lexicon.jargon.is_match(value) {
            // What stands beside a pseudonym may be as telling as anything.
            let rest = pseudonym::without(value);
            let rest = rest
                .split(|&byte| byte == b' ')
                .map(|part| part.trim_with(|c| !c.is_alphanumeric()))
                .filter(|part| part.len() > 3 && part.len() < value.len());
            return rest
                .filter_map(|part| self.looks(part))
                .filter(|&(what, score)| score >= 20 && what != "public host")
                .max_by_key(|&(_, score)| score);
        }
        let is_hex = value.iter().all(|byte| byte.is_ascii_hexdigit() || *byte == b'-');
        if is_hex && value.len() >= 16 {
            return Some(if value.len() == 36 { ("uuid", 25) } else { ("hex id", 40) });
        }
        let longest =
            value.split(|byte| b"-_.".contains(byte)).max_by_key(|piece| piece.len()).unwrap_or_default();
        if looks_random(longest) || looks_random(value) && count(u8::is_ascii_uppercase) > 1 {
            return Some(("opaque", 65));
        }
        let has_ending = value.rsplit_once_str(".").is_some_and(|(_, last)| {
            self.lexicon.host_endings.contains(last) && !self.lexicon.file_endings.contains(last)
        });
        if has_ending && !value.contains(&b'_') {
            let host = value.rsplit(|&byte| byte == b'@').next().unwrap_or(value);
            let is_public = host.len() == value.len() && self.lexicon.is_public(&host.to_ascii_lowercase());
            let is_unusual = || {
                self.unknown_words(value.split(|&byte| byte == b'.').next().unwrap_or(value)) > 0
                    && count(|&byte| byte == b'.') > 2
            };
            return Some(if !is_public {
                ("host", 75)
            } else if is_unusual() {
                ("public host", 20)
            } else {
                ("public host", -30)
            });
        }
        let unknown = self.unknown_words(value);
        let (has_digit, has_upper) = (count(u8::is_ascii_digit) > 0, count(u8::is_ascii_uppercase) > 0);
        if has_digit
            && has_upper
            && count(u8::is_ascii_lowercase) > 0
            && (unknown > 0 || count(|byte| b"!#$%^~@+".contains(byte)) > 0)
            && value.len() >= 8
        {
            return Some(("password", 55));
        }
        let is_compound = value.contains(&b'-') && !has_upper;
        (unknown > 0 || is_compound).then_some((
            "name",
            20 * i32::from(unknown > 0) + 8 * i32::from(is_compound) + 5 * i32::from(has_digit)
                - 12 * i32::from(value.len() < 5),
        ))
    }

    /// How many of the words in `value` are not ordinary ones, alone or two run together.
    fn unknown_words(&self, value: &[u8]) -> usize {
        let words = value.chunk_by(|last, next| {
            last.is_ascii_alphabetic()
                && (next.is_ascii_lowercase() || last.is_ascii_uppercase() && next.is_ascii_uppercase())
        });
        let is_word = |word: &[u8]| self.lexicon.is_word(word);
        let is_known = |word: &[u8]| {
            is_word(word)
                || (2..word.len().saturating_sub(2)).any(|cut| is_word(&word[..cut]) && is_word(&word[cut..]))
        };
        let is_short_name = value.len() <= 6 && value.iter().any(u8::is_ascii_digit);
        words
            .filter(|word| {
                word.len() >= if is_short_name { 2 } else { 3 } && word.len() <= 64 && !is_known(word)
            })
            .count()
    }

    /// The most suspicious first. Values that stand after one key and look alike make one row.
    pub fn rows(self) -> Vec<Row> {
        let mut all: Vec<_> =
            self.values.into_iter().filter_map(|(value, seen)| Some((value, seen?))).collect();
        all.sort_by(|(one, first), (other, second)| {
            (Reverse(first.score), first.line, one).cmp(&(Reverse(second.score), second.line, other))
        });
        let (mut rows, mut groups) = (Vec::<Row>::new(), HashMap::default());
        for (value, seen) in all {
            let folds = matches!(seen.what, "uuid" | "hex id" | "opaque" | "number");
            let likeness = match seen.what {
                "address" => {
                    value[..value.iter().rposition(|byte| b".:".contains(byte)).unwrap_or(0)].to_vec()
                }
                _ if folds => seen.key.to_vec(),
                _ => value.iter().filter(|byte| !byte.is_ascii_digit()).map(u8::to_ascii_lowercase).collect(),
            };
            let index = *groups.entry((seen.what, likeness)).or_insert(rows.len());
            match rows.get_mut(index) {
                Some(row) => {
                    (row.variants, row.count, row.line) =
                        (row.variants + 1, row.count + seen.count, row.line.min(seen.line))
                }
                None => rows.push(Row {
                    value: printable(&value),
                    variants: 1,
                    what: seen.what,
                    key: printable(&seen.key),
                    count: seen.count,
                    line: seen.line,
                    score: seen.score,
                }),
            }
        }
        rows.retain(|row| row.score >= 0);
        rows
    }
}
