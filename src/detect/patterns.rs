//! Runs the rules' regular expressions, each only where one of its keywords stands.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};
use foldhash::HashMap;

use super::Basis;
use super::survey::Sweep;
use crate::known::Bytes;
use crate::rules::{Class, Keywords, Match, RuleId, Rules};
use crate::syntax::escape::Escaping;
use crate::syntax::grams::GramSieve;
use crate::syntax::landmarks::{Landmarks, Mark};
use crate::syntax::quoted::{self, Style, Value};
use crate::syntax::sieve::WordSieve;
use crate::syntax::words::{folded, head, starts_word};
use crate::syntax::{ByteSet, bare, before, byte, shift};

const BACKSLASH: ByteSet = ByteSet::of(b"\\");
const QUOTES: ByteSet = ByteSet::of(b"\"'");

/// Once the tries at one rule's keywords have read a line this many times over, one search of the
/// line replaces them, since they could take quadratic time.
const READINGS: usize = 8;
/// Once they have read this many bytes, it pays to ask whether the line can have a match at all.
const FAR: usize = 1024;
/// Up to this many keywords, the library's search for them is vectorised.
const FEW: usize = 64;
/// With more, those of this length or longer are sieved, which is several times as fast.
const SIEVED: usize = 6;

#[derive(Debug)]
struct Keyword {
    text: Box<[u8]>,
    /// The signs before its first word.
    lead: usize,
    rule: RuleId,
    /// Whether a match starts with it.
    is_leading: bool,
}

/// The keywords whose words start with the same eight bytes, or are the same and shorter.
#[derive(Debug)]
struct Stem {
    /// Those bytes, [`folded`], and the mask of their length.
    start: u64,
    mask: u64,
    /// A bit for each ninth byte that one of them allows, by its low six bits.
    ninths: u64,
    /// Those with fewer than ten bytes, and the others in the order of their ninth and tenth.
    short: Vec<Keyword>,
    long: Vec<([u8; 2], Keyword)>,
}

impl Stem {
    #[inline(always)]
    fn may_be_at(&self, text: &[u8], word: usize, start: u64) -> bool {
        start & self.mask == self.start && self.ninths.wrapping_shr(byte(text, word + 8).into()) & 1 == 1
    }

    /// The keywords that may be at `word`. Over a hundred start with `password`.
    #[inline]
    fn fitting(&self, text: &[u8], word: usize) -> impl Iterator<Item = &Keyword> {
        let next = [byte(text, word + 8), byte(text, word + 9)];
        let long = &self.long[self.long.partition_point(|(own, _)| *own < next)..];
        self.short
            .iter()
            .chain(long.iter().take_while(move |(own, _)| *own == next).map(|(_, keyword)| keyword))
    }

    fn add(&mut self, keyword: Keyword) {
        let rest = keyword.text.get(keyword.lead + 8..).unwrap_or_default();
        self.ninths |= rest.first().map_or(u64::MAX, |&ninth| 1u64.wrapping_shl(ninth.into()));
        match rest.first_chunk() {
            Some(&next) => {
                self.long.insert(self.long.partition_point(|(own, _)| *own <= next), (next, keyword))
            }
            None => self.short.push(keyword),
        }
    }
}

#[derive(Debug, Default)]
pub struct Index {
    /// Keywords that start a word, by that word's first three bytes. Most built-in ones do.
    at_words: HashMap<u64, Vec<Stem>>,
    words: WordSieve,
    /// Keywords that may stand in the middle of a word, with the rules of each. A user's may.
    anywhere: Option<(AhoCorasick, Vec<Vec<RuleId>>)>,
    /// The long ones among many such, by their folded start.
    sieved: HashMap<u64, Vec<(Bytes, RuleId)>>,
    grams: GramSieve,
    /// Rules without keywords.
    everywhere: Vec<RuleId>,
}

impl Index {
    pub fn new(rules: &Rules) -> Self {
        let mut index = Self::default();
        let mut floating = Vec::new();
        for (id, rule) in rules.iter().filter(|(_, rule)| rule.in_text.is_some()) {
            let (words, is_leading) = match &rule.keywords {
                Keywords::Leading(words) => (words, true),
                Keywords::Inner(words) => (words, false),
                Keywords::None => {
                    index.everywhere.push(id);
                    continue;
                }
            };
            for word in words.iter().map(String::as_bytes) {
                let lead = word.iter().take_while(|byte| !byte.is_ascii_alphanumeric()).count();
                if word.len() - lead >= 3
                    && word[lead].is_ascii_alphabetic()
                    && (lead > 0 || is_leading && rule.built_in)
                {
                    index.add_at_word(Keyword { text: word.into(), lead, rule: id, is_leading });
                } else {
                    floating.push((word, vec![id]));
                }
            }
        }
        if floating.len() > FEW {
            index.grams = GramSieve::new(SIEVED, floating.len());
            let mut needles = Vec::new();
            for (word, rules) in floating.extract_if(.., |(word, _)| word.len() >= SIEVED) {
                needles.push(folded(word, 0));
                index.sieved.entry(head(folded(word, 0), SIEVED)).or_default().push((word.into(), rules[0]));
            }
            index.grams.extend(&needles);
        }
        // Once no keyword starts with another, at most one can match at each position.
        floating.sort();
        floating.dedup_by(|(longer, own), (shorter, rules)| {
            longer.starts_with(shorter) && {
                rules.append(own);
                true
            }
        });
        if !floating.is_empty() {
            let mut builder = AhoCorasick::builder();
            builder
                .match_kind(MatchKind::LeftmostFirst)
                .kind((100..5000).contains(&floating.len()).then_some(AhoCorasickKind::DFA));
            let automaton =
                builder.build(floating.iter().map(|(word, _)| word)).expect("keywords are few and short");
            index.anywhere = Some((automaton, floating.into_iter().map(|(_, rules)| rules).collect()));
        }
        index
    }

    fn add_at_word(&mut self, keyword: Keyword) {
        let word = &keyword.text[keyword.lead..];
        self.words.insert(word);
        let mask = head(u64::MAX, word.len().min(8));
        let start = folded(word, 0) & mask;
        let stems = self.at_words.entry(head(start, 3)).or_default();
        let index = stems.iter().position(|stem| stem.start == start).unwrap_or_else(|| {
            stems.push(Stem { start, mask, ninths: 0, short: Vec::new(), long: Vec::new() });
            stems.len() - 1
        });
        stems[index].add(keyword);
    }
}

/// For each rule that has been tried on the current line: how much it has read, and how far it has got.
#[derive(Default)]
struct Progress {
    line: Range<usize>,
    rules: Vec<(RuleId, usize, usize)>,
}

impl Sweep<'_, '_> {
    pub fn patterns(&mut self, marks: &Landmarks) {
        let (index, text) = (&self.detector.patterns, self.text);
        let mut progress = Progress::default();
        index.words.find_among(text, marks.bits(Mark::Word), &mut |word| {
            let start = folded(text, word);
            let stems = index.at_words.get(&head(start, 3)).map_or_default(Vec::as_slice);
            for stem in stems.iter().filter(|stem| stem.may_be_at(text, word, start)) {
                for keyword in stem.fitting(text, word) {
                    let (at, last) = (word.wrapping_sub(keyword.lead), keyword.text.len() - 1);
                    if byte(text, at.wrapping_add(last)) == keyword.text[last]
                        && text.get(at..).is_some_and(|rest| rest.starts_with(&keyword.text))
                        && starts_word(text, word)
                        && !(keyword.is_leading && self.fails_soon(keyword.rule, at))
                    {
                        self.try_rule(keyword.rule, at, keyword.is_leading, &mut progress);
                    }
                }
            }
        });
        if let Some((automaton, owners)) = &index.anywhere {
            let (mut from, mut progress) = (0, Progress::default());
            while let Some(hit) = automaton.find(Input::new(text).range(from..)) {
                owners[hit.pattern()]
                    .iter()
                    .for_each(|&rule| self.try_rule(rule, hit.start(), false, &mut progress));
                from = hit.start() + 1;
            }
        }
        let mut progress = Progress::default();
        index.grams.find(text, &mut |at| {
            let alike = index.sieved.get(&head(folded(text, at), SIEVED)).into_iter().flatten();
            for (_, rule) in alike.filter(|(word, _)| text[at..].starts_with(word)) {
                self.try_rule(*rule, at, false, &mut progress);
            }
        });
        for &rule in &index.everywhere {
            crate::syntax::lines(text).for_each(|line| self.search_line(rule, &line));
        }
    }

    /// Whether the next few bytes rule out a match at `at`, escapes undone or not. That is so at
    /// most keywords, and spares finding their lines.
    fn fails_soon(&self, rule: RuleId, at: usize) -> bool {
        const STOPS: ByteSet = ByteSet::of(b"\\\r\n");
        let start = at - usize::from(at > 0 && ByteSet::LINE.has(self.text[at - 1]));
        let near = &self.text[start..self.text.len().min(start + 16)];
        let near = &near[..STOPS.find(near, at - start).unwrap_or(near.len())];
        self.detector.rules[rule]
            .in_text
            .as_ref()
            .is_some_and(|pattern| pattern.fails_within(near, at - start))
    }

    fn try_rule(&mut self, rule: RuleId, at: usize, is_leading: bool, progress: &mut Progress) {
        let line = self.lines.around(self.text, at);
        if progress.line != line {
            progress.line = line.clone();
            progress.rules.clear();
        }
        let slot = progress.rules.iter().position(|&(own, ..)| own == rule).unwrap_or_else(|| {
            progress.rules.push((rule, 0, 0));
            progress.rules.len() - 1
        });
        let (_, spent, done) = &mut progress.rules[slot];
        if at < *done {
            return;
        }
        // The scanner tries the pattern again once it has undone the escapes.
        if BACKSLASH.any(&self.text[at..line.end.min(at + 256)]) {
            self.survey.notable.push(at);
        }
        if !is_leading || *spent > READINGS * line.len() {
            *done = line.end;
            return self.search_line(rule, &line);
        }
        let Some(pattern) = &self.detector.rules[rule].in_text else { return };
        let (found, read) = pattern.match_at(&self.text[line.clone()], at - line.start);
        let was_near = *spent < FAR;
        *spent += line.start + read - at;
        if was_near && *spent >= FAR && !pattern.may_match(&self.text[line.clone()]) {
            *done = line.end;
        }
        if let Some(found) = found {
            *done = line.start + found.whole.end;
            let mut read = 0;
            self.matched(rule, &line, &found, &mut read);
            *spent += read.saturating_sub(found.whole.end);
        }
    }

    fn search_line(&mut self, id: RuleId, line: &Range<usize>) {
        let (rule, text) = (&self.detector.rules[id], &self.text[line.clone()]);
        let mut read = 0;
        for found in rule.in_text.iter().flat_map(|pattern| pattern.matches(text)) {
            let is_glued = byte(text, found.whole.start).is_ascii_alphanumeric()
                && !starts_word(text, found.whole.start);
            if !(rule.built_in && is_glued && matches!(rule.keywords, Keywords::Leading(_))) {
                self.matched(id, line, &found, &mut read);
            }
        }
    }

    /// `read` is how far the values after this rule's earlier matches in the line reach.
    fn matched(&mut self, id: RuleId, line: &Range<usize>, found: &Match, read: &mut usize) {
        let (detector, text) = (self.detector, &self.text[line.clone()]);
        let rule = &detector.rules[id];
        if rule.spans_lines() {
            self.survey.notable.push(line.start);
            return self.survey.triggers.push((shift(&found.whole, line.start), id));
        }
        if rule.spec.prefix.is_some() {
            if found.whole.end >= *read && found.whole.end < text.len() {
                let mut value = quoted::argument(text, found.whole.end);
                *read = value.range.end;
                // In `"no password ", "next"` the quote ends the string that the prefix is in.
                if value.is_literal()
                    && b",:}]".contains(&byte(text, value.range.start))
                    && (value.range.len() <= 2 || closes_string(text, found.whole.end))
                {
                    return;
                }
                if value.style == Style::Bare {
                    let word = within_string(text, value.range);
                    value = Value { range: word.start..bare::end_of_clause(text, word), style: Style::Prose };
                } else if before(text, value.range.start) == b'\'' {
                    let end = within_string(text, value.range.clone()).end;
                    if end < value.range.end && closes_string(text, end) {
                        value.range.end = end;
                    }
                }
                detector.judge(id, text, &value, &mut |range, value, basis| {
                    let clue = (line.start + range.start, line.start + found.whole.start);
                    self.survey.clues.extend((basis == Basis::Literal).then_some(clue));
                    self.survey.findings.push(super::judge::finding(
                        id,
                        &shift(&range, line.start),
                        value,
                        basis,
                    ))
                });
            }
            return;
        }
        let range = within_string(text, found.value.clone());
        let range = if rule.class == Class::Identity {
            detector.identity_in(id, &text[range.clone()]).map(|part| shift(&part, range.start))
        } else {
            Some(range)
        };
        if let Some(range) =
            range.filter(|range| !range.is_empty() && !detector.is_placeholder(id, &text[range.clone()]))
        {
            let (clue, span) = (line.start + found.whole.start, shift(&range, line.start));
            let is_quoted = QUOTES.any(&text[found.whole.start..range.start]);
            self.survey.clues.extend(is_quoted.then_some((span.start, clue)));
            // In `CORP\tom`, a backslash is part of the name.
            let may_be_escaped = is_quoted && rule.class == Class::Secret;
            let decoded = may_be_escaped.then(|| Escaping::Backslash.decode(&text[range.clone()])).flatten();
            self.found_by(id, span, decoded.as_ref().map_or(&text[range], |decoded| &decoded.text));
        }
    }
}

/// Whether a quote at `at` closes a string of JSON, or a log record's message.
fn closes_string(line: &[u8], at: usize) -> bool {
    if line[at] != b'"' {
        return false;
    }
    let floor = at.saturating_sub(4096);
    let mut quotes = memchr::memrchr_iter(b'"', &line[floor..at]).map(|quote| floor + quote);
    quotes.find(|&quote| before(line, quote) != b'\\').is_some_and(|quote| {
        let lead = line[..quote].trim_ascii_end();
        lead.ends_with(b"\":")
            || lead.ends_with(b" msg=")
            || matches!(lead.last(), None | Some(b',' | b'[' | b'{'))
    })
}

/// Cuts `range` short where it would run out of a JSON string, so that the JSON stays valid.
fn within_string(line: &[u8], range: Range<usize>) -> Range<usize> {
    let ends_string = |&quote: &usize| quote + 1 == line.len() || b",:}]".contains(&line[quote + 1]);
    let end = quoted::closing(&line[..range.end], range.start, b'"').filter(ends_string);
    let is_json =
        |&end: &usize| b"{[\"".contains(&byte(line.trim_ascii_start(), 0)) || closes_string(line, end);
    range.start..end.filter(is_json).unwrap_or(range.end)
}
