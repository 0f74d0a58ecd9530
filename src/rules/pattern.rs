//! Regular expressions that are compiled at their first use.

use std::cell::{RefCell, RefMut};
use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;
use memchr::memmem::Finder;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::meta::{self, Regex};
use regex_automata::nfa::thompson;
use regex_automata::util::{iter::Searcher, syntax};
use regex_automata::{Anchored, Input};
use smallvec::SmallVec;
use thread_local::ThreadLocal;

use super::automaton::Walker;
use super::keywords;
use crate::syntax::{ByteSet, before, shift};

/// A regular expression over bytes, in ASCII mode. A log triggers few of the built-in ones, and
/// compiling the rest would cost more than scrubbing a small log.
#[derive(Debug)]
pub struct Pattern {
    source: String,
    /// Searches, and resolves groups.
    regex: OnceLock<Box<Engine<Regex, Scratch>>>,
    /// Matches at a given place. It cannot have Unicode's word boundaries.
    automaton: OnceLock<Option<Box<Engine<DFA, Walker>>>>,
    is_anchored: OnceLock<bool>,
    literals: OnceLock<Vec<Finder<'static>>>,
}

/// Each thread has a cache of its own, which spares it the library's pool and its lock.
#[derive(Debug)]
struct Engine<Program, Cache: Send>(Program, ThreadLocal<RefCell<Box<Cache>>>);

#[derive(Debug)]
struct Scratch {
    cache: meta::Cache,
    /// Resolving groups is slow, and a log repeats its names. So the latest matches are kept,
    /// by the text around them.
    matches: HashMap<Box<[u8]>, Match>,
}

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
        Self {
            source: source.into(),
            regex: OnceLock::new(),
            automaton: OnceLock::new(),
            is_anchored: OnceLock::new(),
            literals: OnceLock::new(),
        }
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

    fn with_regex<T>(&self, search: impl FnOnce(&Regex, &mut Scratch) -> T) -> T {
        let engine = self.regex.get_or_init(|| {
            // A full DFA would take longer to build than most logs take to scrub.
            let config = Regex::config().utf8_empty(false).nfa_size_limit(None).dfa(false);
            let regex = Regex::builder().syntax(syntax()).configure(config).build(&self.source);
            Engine::new(regex.expect("patterns are checked when they are loaded"))
        });
        let create = |regex: &Regex| Scratch { cache: regex.create_cache(), matches: HashMap::default() };
        search(&engine.0, &mut engine.cache(create))
    }

    #[inline]
    fn automaton(&self) -> Option<&Engine<DFA, Walker>> {
        let build = || DFA::builder().build_from_nfa(nfa(&self.source).ok()?).ok().map(Engine::new);
        self.automaton.get_or_init(build).as_deref()
    }

    /// Whether every match starts at the start of the text.
    #[inline]
    fn is_anchored(&self) -> bool {
        *self.is_anchored.get_or_init(|| {
            self.source.starts_with('^')
                && self.automaton().is_some_and(|own| own.0.get_nfa().is_always_start_anchored())
        })
    }

    /// The end of the match that starts at `at`, and how far the text had to be read to know.
    fn end_of_match(&self, text: &[u8], at: usize) -> (Option<usize>, usize) {
        let walked = self.automaton().and_then(|own| own.cache(Walker::new).walk(&own.0, text, at));
        walked.unwrap_or_else(|| {
            (self.search_end(&Input::new(text).range(at..).anchored(Anchored::Yes)), text.len())
        })
    }

    #[inline(never)]
    fn search_end(&self, input: &Input<'_>) -> Option<usize> {
        self.with_regex(|regex, own| regex.search_half_with(&mut own.cache, input)).map(|end| end.offset())
    }

    /// Whether `text` has each of the literals that all matches have. On a long text that is
    /// many times as fast as a search.
    pub fn may_match(&self, text: &[u8]) -> bool {
        let literals = self.literals.get_or_init(|| {
            keywords::literals(&self.source).iter().map(|literal| Finder::new(literal).into_owned()).collect()
        });
        literals.iter().all(|literal| literal.find(text).is_some())
    }

    #[inline]
    pub fn is_match(&self, text: &[u8]) -> bool {
        if self.is_anchored() {
            return self.end_of_match(text, 0).0.is_some();
        }
        self.search_end(&Input::new(text).earliest(true)).is_some()
    }

    /// The match that starts exactly at `at`, and how far the text was read for it.
    pub fn match_at(&self, text: &[u8], at: usize) -> (Option<Match>, usize) {
        let (end, read) = self.end_of_match(text, at);
        let has_groups = self.automaton().is_none_or(|own| own.0.get_nfa().group_info().all_group_len() > 1);
        (end.map(|end| self.resolve(text, at..end, has_groups)), read)
    }

    /// Whether no match starts at `at`, whatever follows `text`.
    pub fn fails_within(&self, text: &[u8], at: usize) -> bool {
        matches!(self.end_of_match(text, at), (None, read) if read < text.len())
    }

    /// All matches that do not overlap.
    pub fn matches<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Match> + 'a {
        let (is_anchored, mut is_first) = (self.is_anchored(), true);
        let mut searcher = Searcher::new(Input::new(text));
        std::iter::from_fn(move || {
            if is_anchored {
                return std::mem::take(&mut is_first).then(|| self.match_at(text, 0).0).flatten();
            }
            let (found, has_groups) = self.with_regex(|regex, own| {
                (
                    searcher.advance(|input| Ok(regex.search_with(&mut own.cache, input))),
                    regex.captures_len() > 1,
                )
            });
            Some(self.resolve(text, found?.range(), has_groups))
        })
    }

    fn resolve(&self, text: &[u8], whole: Range<usize>, has_groups: bool) -> Match {
        let group = has_groups.then(|| self.with_regex(|regex, own| own.value(regex, text, &whole)));
        Match { value: group.unwrap_or_else(|| whole.clone()), whole }
    }
}

/// A pattern for the end of a text.
#[derive(Debug)]
pub struct Ending {
    pattern: Pattern,
    /// The last byte rules out most texts, for a fraction of what a search costs.
    last_bytes: OnceLock<[bool; 256]>,
}

impl Ending {
    pub fn new(source: &String) -> Self {
        Self { pattern: Pattern::any("", std::slice::from_ref(source), "$"), last_bytes: OnceLock::new() }
    }

    /// Whether it matches at the end of `text`, on its line and within `reach` bytes.
    #[inline]
    pub fn ends(&self, text: &[u8], reach: usize) -> bool {
        let last_bytes = self.last_bytes.get_or_init(|| {
            let few = keywords::last_bytes(self.pattern.source());
            std::array::from_fn(|byte| few.as_ref().is_none_or(|few| few.contains(&(byte as u8))))
        });
        last_bytes[usize::from(before(text, text.len()))]
            && self.pattern.is_match(&text[ByteSet::LINE.skip_back(text, text.len(), reach)..])
    }
}

impl Scratch {
    /// How many matches are remembered, and the longest such match.
    const MATCHES: usize = 256;
    const LONGEST: usize = 128;

    /// The [`Match::value`] of the match at `whole`.
    fn value(&mut self, regex: &Regex, text: &[u8], whole: &Range<usize>) -> Range<usize> {
        // No assertion looks further than one character.
        let start = whole.start.saturating_sub(size_of::<char>());
        let around = &text[start..text.len().min(whole.end + size_of::<char>())];
        let whole = whole.start - start..whole.end - start;
        if let Some(known) = self.matches.get(around).filter(|known| known.whole == whole) {
            return shift(&known.value, start);
        }
        let mut slots: SmallVec<_, 8> = std::iter::repeat_n(None, regex.group_info().slot_len()).collect();
        let input = Input::new(around).range(whole.clone()).anchored(Anchored::Yes);
        regex.search_slots_with(&mut self.cache, &input, &mut slots);
        let group = slots.chunks(2).skip(1).find_map(|group| Some(group[0]?.get()..group[1]?.get()));
        let value = group.unwrap_or_else(|| whole.clone());
        if self.matches.len() == Self::MATCHES {
            self.matches.clear();
        }
        if around.len() <= Self::LONGEST {
            self.matches.insert(around.into(), Match { whole, value: value.clone() });
        }
        shift(&value, start)
    }
}

impl<Program, Cache: Send> Engine<Program, Cache> {
    fn new(program: Program) -> Box<Self> {
        Box::new(Self(program, ThreadLocal::new()))
    }

    #[inline(always)]
    fn cache(&self, create: impl FnOnce(&Program) -> Cache) -> RefMut<'_, Box<Cache>> {
        self.1.get().unwrap_or_else(|| self.1.get_or(|| RefCell::new(Box::new(create(&self.0))))).borrow_mut()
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
