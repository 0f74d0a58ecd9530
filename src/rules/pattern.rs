//! Regular expressions that are compiled at their first use.

use std::ops::Range;
use std::sync::OnceLock;

use regex_automata::meta::{BuildError, Regex};
use regex_automata::util::{captures::Captures, syntax};
use regex_automata::{Anchored, Input};

/// A regular expression over bytes, in ASCII mode. A log triggers few of the built-in ones, and
/// compiling the rest would cost more than scrubbing a small log.
#[derive(Debug)]
pub struct Pattern {
    source: String,
    compiled: OnceLock<Regex>,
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
        Self { source: source.into(), compiled: OnceLock::new() }
    }

    /// Matches where any of `sources` does, between the anchors `before` and `after`.
    pub fn any(before: &str, sources: &[String], after: &str) -> Self {
        let branches: Vec<String> = sources.iter().map(|source| format!("(?:{source})")).collect();
        let all = if branches.is_empty() { r"[^\x00-\xff]".to_owned() } else { branches.join("|") };
        Self::new(format!("{before}(?:{all}){after}"))
    }

    /// Says why `source` would not compile.
    pub fn check(source: &str) -> Result<(), String> {
        let config =
            regex_automata::nfa::thompson::Config::new().utf8(false).nfa_size_limit(Some(SIZE_LIMIT));
        let built =
            regex_automata::nfa::thompson::Compiler::new().syntax(syntax()).configure(config).build(source);
        built.map(drop).map_err(|error| {
            let cause =
                std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string);
            cause.lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned()
        })
    }

    fn regex(&self) -> &Regex {
        self.compiled
            .get_or_init(|| compile(&self.source).expect("patterns are checked when they are loaded"))
    }

    pub fn is_match(&self, text: &[u8]) -> bool {
        self.regex().is_match(text)
    }

    /// The match that starts exactly at `at`.
    pub fn match_at(&self, text: &[u8], at: usize) -> Option<Match> {
        let input = Input::new(text).range(at..).anchored(Anchored::Yes);
        self.regex().search(&input).map(|found| self.resolve(text, found.range()))
    }

    /// All matches that do not overlap.
    pub fn matches<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = Match> + 'a {
        self.regex().find_iter(text).map(|found| self.resolve(text, found.range()))
    }

    fn resolve(&self, text: &[u8], whole: Range<usize>) -> Match {
        let regex = self.regex();
        let mut value = None;
        if regex.captures_len() > 1 {
            let mut groups = Captures::all(regex.group_info().clone());
            regex
                .search_captures(&Input::new(text).range(whole.clone()).anchored(Anchored::Yes), &mut groups);
            value = groups.iter().skip(1).flatten().next().map(|span| span.range());
        }
        Match { value: value.unwrap_or_else(|| whole.clone()), whole }
    }
}

/// The most memory that one user's pattern may take once compiled.
const SIZE_LIMIT: usize = 10 << 20;

fn syntax() -> syntax::Config {
    syntax::Config::new().unicode(false).utf8(false)
}

fn compile(source: &str) -> Result<Regex, Box<BuildError>> {
    // Keywords have narrowed the search already, so a prefilter or a full DFA would not pay.
    let config = Regex::config().utf8_empty(false).nfa_size_limit(None).dfa(false);
    Ok(Regex::builder().syntax(syntax()).configure(config).build(source)?)
}
