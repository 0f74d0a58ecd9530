//! Regular expressions that are compiled at their first use.

use std::cell::RefCell;
use std::ops::Range;
use std::sync::OnceLock;

use regex_automata::hybrid::dfa::{self, DFA};
use regex_automata::meta::{self, Regex};
use regex_automata::nfa::thompson;
use regex_automata::util::{iter::Searcher, syntax};
use regex_automata::{Anchored, Input};
use smallvec::{SmallVec, smallvec};
use thread_local::ThreadLocal;

/// A regular expression over bytes, in ASCII mode. A log triggers few of the built-in ones, and
/// compiling the rest would cost more than scrubbing a small log.
#[derive(Debug)]
pub struct Pattern {
    source: String,
    /// Searches, and resolves groups.
    regex: OnceLock<Box<Engine<Regex, meta::Cache>>>,
    /// Matches at a given place, for a fraction of what it costs to build and to call `regex`.
    /// It cannot have Unicode's word boundaries.
    automaton: OnceLock<Option<Box<Engine<DFA, dfa::Cache>>>>,
}

/// Each thread has a cache of its own, which spares it the library's pool and its lock.
#[derive(Debug)]
struct Engine<Program, Cache: Send>(Program, ThreadLocal<RefCell<Box<Cache>>>);

/// Where a pattern matched.
#[derive(Debug, Clone)]
pub struct Match {
    /// The whole match.
    pub whole: Range<usize>,
    /// The first group that took part, or else the whole match.
    pub value: Range<usize>,
}

impl Pattern {
    /// `source` must be valid: users' patterns pass [`Pattern::check`] when their pack is loaded,
    /// and the built-in ones in the tests.
    pub fn new(source: impl Into<String>) -> Self {
        Self { source: source.into(), regex: OnceLock::new(), automaton: OnceLock::new() }
    }

    /// Matches where any of `sources` does, between the anchors `before` and `after`.
    pub fn any(before: &str, sources: &[String], after: &str) -> Self {
        // The line break ends a comment, if the source has one at its end.
        let branches: Vec<String> = sources.iter().map(|source| format!("(?:{source}(?x)\n)")).collect();
        let all = if branches.is_empty() { r"[^\x00-\xff]".to_owned() } else { branches.join("|") };
        Self::new(format!("{before}(?:{all}){after}"))
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Says why `source` would not compile.
    pub fn check(source: &str) -> Result<(), String> {
        nfa(source).map(drop).map_err(|error| {
            let cause =
                std::error::Error::source(&*error).map_or_else(|| error.to_string(), ToString::to_string);
            cause.lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned()
        })
    }

    fn with_regex<T>(&self, search: impl FnOnce(&Regex, &mut meta::Cache) -> T) -> T {
        let Engine(regex, caches) = &**self.regex.get_or_init(|| {
            // A full DFA would take longer to build than most logs take to scrub.
            let config = Regex::config().utf8_empty(false).nfa_size_limit(None).dfa(false);
            let regex = Regex::builder().syntax(syntax()).configure(config).build(&self.source);
            Box::new(Engine(regex.expect("patterns are checked when they are loaded"), ThreadLocal::new()))
        });
        search(regex, &mut caches.get_or(|| RefCell::new(Box::new(regex.create_cache()))).borrow_mut())
    }

    #[inline]
    fn automaton(&self) -> Option<&Engine<DFA, dfa::Cache>> {
        let build = || {
            let dfa = DFA::builder().build_from_nfa(nfa(&self.source).ok()?);
            Some(Box::new(Engine(dfa.ok()?, ThreadLocal::new())))
        };
        self.automaton.get_or_init(build).as_deref()
    }

    /// Whether every match starts at the start of the text.
    #[inline]
    fn is_anchored(&self) -> bool {
        self.source.starts_with('^')
            && self.automaton().is_some_and(|own| own.0.get_nfa().is_always_start_anchored())
    }

    /// The end of the match that starts at `at`, and how far the text had to be read to know.
    fn end_of_match(&self, text: &[u8], at: usize) -> (Option<usize>, usize) {
        let input = Input::new(text).range(at..).anchored(Anchored::Yes);
        self.automaton().and_then(|automaton| automaton.walk(&input)).unwrap_or_else(|| {
            let end = self.with_regex(|regex, cache| regex.search_half_with(cache, &input));
            (end.map(|end| end.offset()), text.len())
        })
    }

    pub fn is_match(&self, text: &[u8]) -> bool {
        if self.is_anchored() {
            return self.end_of_match(text, 0).0.is_some();
        }
        self.with_regex(|regex, cache| {
            regex.search_half_with(cache, &Input::new(text).earliest(true)).is_some()
        })
    }

    /// The match that starts exactly at `at`, and how far the text was read for it.
    pub fn match_at(&self, text: &[u8], at: usize) -> (Option<Match>, usize) {
        let (end, read) = self.end_of_match(text, at);
        let has_groups = self.automaton().is_none_or(|own| own.0.get_nfa().group_info().all_group_len() > 1);
        (end.map(|end| self.resolve(text, at..end, has_groups)), read)
    }

    /// All matches that do not overlap.
    pub fn matches<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Match> + 'a {
        let (is_anchored, mut is_first) = (self.is_anchored(), true);
        let mut searcher = Searcher::new(Input::new(text));
        std::iter::from_fn(move || {
            if is_anchored {
                return std::mem::take(&mut is_first).then(|| self.match_at(text, 0).0).flatten();
            }
            let (found, has_groups) = self.with_regex(|regex, cache| {
                (searcher.advance(|input| Ok(regex.search_with(cache, input))), regex.captures_len() > 1)
            });
            Some(self.resolve(text, found?.range(), has_groups))
        })
    }

    fn resolve(&self, text: &[u8], whole: Range<usize>, has_groups: bool) -> Match {
        let first_group = |regex: &Regex, cache: &mut meta::Cache| {
            let mut slots: SmallVec<[_; 8]> = smallvec![None; regex.group_info().slot_len()];
            let input = Input::new(text).range(whole.clone()).anchored(Anchored::Yes);
            regex.search_slots_with(cache, &input, &mut slots)?;
            slots.chunks(2).skip(1).find_map(|group| Some(group[0]?.get()..group[1]?.get()))
        };
        let value = has_groups.then(|| self.with_regex(first_group)).flatten();
        Match { value: value.unwrap_or_else(|| whole.clone()), whole }
    }
}

impl Engine<DFA, dfa::Cache> {
    /// As [`Pattern::end_of_match`], unless the automaton gives up.
    #[inline]
    fn walk(&self, input: &Input<'_>) -> Option<(Option<usize>, usize)> {
        let Self(dfa, caches) = self;
        let cache = &mut **caches.get_or(|| RefCell::new(Box::new(dfa.create_cache()))).borrow_mut();
        let (mut state, mut end) = (dfa.start_state_forward(cache, input).ok()?, None);
        for (at, &byte) in (input.start()..).zip(&input.haystack()[input.start()..]) {
            state = dfa.next_state(cache, state, byte).ok()?;
            // A match shows one byte after its end.
            if state.is_match() {
                end = Some(at);
            } else if state.is_dead() {
                return Some((end, at));
            }
        }
        let at_end = dfa.next_eoi_state(cache, state).ok()?.is_match();
        Some((if at_end { Some(input.end()) } else { end }, input.end()))
    }
}

/// The most memory that one user's pattern may take once compiled.
const SIZE_LIMIT: usize = 10 << 20;

fn syntax() -> syntax::Config {
    syntax::Config::new().unicode(false).utf8(false)
}

fn nfa(source: &str) -> Result<thompson::NFA, Box<thompson::BuildError>> {
    let config = thompson::Config::new().utf8(false).nfa_size_limit(Some(SIZE_LIMIT));
    Ok(thompson::Compiler::new().syntax(syntax()).configure(config).build(source)?)
}
