//! Reads packs and finds their mistakes before any output is written.

use std::path::{Path, PathBuf};

use super::keywords::{self, Keywords};
use super::pattern::Pattern;
use super::schema::{self, Pack};
use super::{Error, gitleaks};

/// Where a pack came from, which decides what it may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    BuiltIn,
    /// The user named it, or it is their own configuration.
    User,
    /// It lay in the working folder, and may have come with someone else's repository.
    Found,
}

/// A pack that has passed all checks that need no other pack.
#[derive(Debug, Clone)]
pub struct Loaded {
    pub name: String,
    pub pack: Pack,
    pub trust: Trust,
    /// One for each rule.
    pub keywords: Vec<Keywords>,
    /// What the pack asks for and does not get.
    pub warnings: Vec<String>,
    pub path: PathBuf,
    text: String,
}

impl Loaded {
    /// The packs in `rules/`, as `build.rs` digested them.
    pub fn built_in() -> Vec<Self> {
        let packs: Vec<(Pack, Vec<Keywords>)> =
            serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/packs.json")))
                .expect("build.rs wrote this");
        packs
            .into_iter()
            .map(|(pack, keywords)| Self {
                keywords,
                ..Self::new(pack, Path::new("built-in"), Trust::BuiltIn)
            })
            .collect()
    }

    /// A pack without rules, such as the command line's.
    pub fn new(pack: Pack, path: &Path, trust: Trust) -> Self {
        let name = pack
            .name
            .clone()
            .unwrap_or_else(|| path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
        Self {
            name,
            pack,
            trust,
            keywords: Vec::new(),
            warnings: Vec::new(),
            path: path.to_owned(),
            text: String::new(),
        }
    }

    /// The pack at `path`, or all packs in that folder.
    pub fn read(path: &Path, trust: Trust) -> Result<Vec<Self>, Error> {
        let fail = |cause: String| Error { path: path.to_owned(), line: None, cause };
        if !path.is_dir() {
            let text = crate::text::read_to_string(path).map_err(|cause| fail(cause.to_string()))?;
            return Ok(vec![Self::parse(path, text, trust)?]);
        }
        let entries = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.map_err(|cause| fail(cause.to_string()))?;
        paths.retain(|path| has_ending(path, "yaml") || has_ending(path, "yml"));
        paths.sort();
        if paths.is_empty() {
            return Err(fail("this folder holds no .yaml or .yml file".to_owned()));
        }
        Ok(paths.iter().map(|path| Self::read(path, trust)).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Parses `text` as a pack, or as a gitleaks configuration if `path` ends in `.toml`.
    pub fn parse(path: &Path, text: String, trust: Trust) -> Result<Self, Error> {
        let fail = |line, cause| Error { path: path.to_owned(), line, cause };
        let (pack, warnings) = if has_ending(path, "toml") {
            gitleaks::convert(&text).map_err(|error| {
                fail(error.span().map(|span| line_at(&text, span.start)), error.message().to_owned())
            })?
        } else {
            let pack: Option<Pack> = yaml_serde::from_str(&text)
                .map_err(|error| fail(error.location().map(|at| at.line()), error.to_string()))?;
            (pack.unwrap_or_default(), Vec::new())
        };
        let mut loaded = Self { warnings, text, ..Self::new(pack, path, trust) };
        for rule in &loaded.pack.rules {
            check_rule(rule).map_err(|cause| loaded.rule_error(&rule.id, 0, &cause))?;
            for (key, source) in patterns(rule) {
                let checked = Pattern::check(source).and_then(|()| match key {
                    // These are used inside a group, and so nest deeper.
                    "prefix" | "unless_after" => {
                        Pattern::check(Pattern::any("", &[source.to_owned()], "$").source())
                    }
                    _ => Ok(()),
                });
                checked.map_err(|cause| loaded.pattern_error(&rule.id, key, &cause))?;
            }
            let keywords = rule.text_pattern().and_then(|pattern| keywords::derive(pattern).ok());
            loaded.keywords.push(keywords.unwrap_or(Keywords::None));
        }
        let words = &loaded.pack.vocabulary;
        for source in [
            &words.placeholders,
            &words.expressions,
            &words.samples,
            &words.names,
            &words.request_starts,
            &words.jargon,
            &words.telling_keys,
            &words.routine_keys,
            &words.prompts,
            &words.plan_starts,
        ]
        .into_iter()
        .flatten()
        {
            Pattern::check(source).map_err(|cause| loaded.error_at(source, format!("bad regex: {cause}")))?;
        }
        Ok(loaded)
    }

    /// An error on the last line that holds `clue`.
    pub fn error_at(&self, clue: &str, cause: String) -> Error {
        Error {
            path: self.path.clone(),
            line: self.text.rfind(clue).map(|at| line_at(&self.text, at)),
            cause,
        }
    }

    /// An error on the line that defines `id`, after `earlier` other definitions in this pack.
    pub fn rule_error(&self, id: &str, earlier: usize, cause: &str) -> Error {
        let line = self.definitions(id).nth(earlier).map(|at| line_at(&self.text, at));
        Error { path: self.path.clone(), line, cause: format!("rule `{id}`: {cause}") }
    }

    fn pattern_error(&self, id: &str, key: &str, cause: &str) -> Error {
        let error = self.rule_error(id, 0, &format!("bad regex in `{key}`: {cause}"));
        let at = self
            .definitions(id)
            .next()
            .and_then(|from| Some(from + self.text[from..].find(&format!("{key}:"))?));
        Error { line: at.map(|at| line_at(&self.text, at)).or(error.line), ..error }
    }

    /// The offsets at which `id` is the value of an `id` key.
    fn definitions<'a>(&'a self, id: &'a str) -> impl Iterator<Item = usize> + 'a {
        self.text.match_indices(id).map(|(at, _)| at).filter(|&at| {
            let is_whole = !self.text[at + id.len()..].starts_with(is_id_char);
            is_whole && self.text[..at].trim_end_matches([' ', '"', '\'', ':', '=']).ends_with("id")
        })
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset]).count()
}

fn is_id_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_.".contains(c)
}

/// Every regular expression of `rule`, with its key.
fn patterns(rule: &schema::Rule) -> impl Iterator<Item = (&'static str, &str)> {
    let all = [
        ("pattern", rule.pattern.as_ref()),
        ("prefix", rule.prefix.as_ref()),
        ("above", rule.above.as_ref()),
        ("below", rule.below.as_ref()),
        ("request", rule.request.as_ref()),
        ("unless", rule.unless.as_ref()),
        ("unless_unquoted", rule.unless_unquoted.as_ref()),
        ("unless_after", rule.unless_after.as_ref()),
        ("beside", rule.beside.as_ref().map(|sibling| &sibling.pattern)),
        ("begin", rule.block.as_ref().map(|block| &block.begin)),
        ("end", rule.block.as_ref().map(|block| &block.end)),
    ];
    all.into_iter().filter_map(|(key, source)| Some((key, source?.as_str())))
}

fn check_rule(rule: &schema::Rule) -> Result<(), String> {
    let require = |holds: bool, cause: &str| if holds { Ok(()) } else { Err(cause.to_owned()) };
    require(
        !rule.id.is_empty() && rule.id.chars().all(is_id_char),
        "an id is made of letters, digits, `-`, `_` and `.`",
    )?;

    let kinds: Vec<&String> = [&rule.secret, &rule.identity, &rule.harmless].into_iter().flatten().collect();
    require(kinds.len() == 1, "give exactly one of `secret`, `identity` and `harmless`")?;
    let is_word = |kind: &str| {
        (1..=24).contains(&kind.len())
            && kind.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_".contains(&b))
    };
    require(is_word(kinds[0]), "a kind is one word of at most 24 letters, digits, `-` and `_`")?;

    let has_field = !rule.field.is_empty();
    let finders = [
        has_field,
        !rule.flag.is_empty(),
        !rule.host.is_empty(),
        rule.prefix.is_some(),
        rule.below.is_some(),
        rule.block.is_some(),
        rule.shape.is_some(),
    ];
    let finders = finders.into_iter().filter(|&given| given).count();
    require(
        finders == 1 || (finders == 0 && rule.pattern.is_some()),
        "give one of `pattern`, `prefix`, `below`, `field`, `flag`, `block`, `host` and `shape`",
    )?;
    let refines_field = !rule.except.is_empty()
        || rule.beside.is_some()
        || rule.request.is_some()
        || rule.marked_by.is_some();
    require(has_field || !refines_field, "`except`, `beside`, `request` and `marked_by` need `field`")?;
    require(rule.prefix.is_some() || rule.above.is_none(), "`above` needs `prefix`")?;
    let spans_lines = rule.above.is_some() || rule.below.is_some();
    require(rule.harmless.is_none() || !spans_lines, "`above` and `below` do not go with `harmless`")?;
    require(rule.flag.is_empty() == rule.command.is_empty(), "`flag` and `command` go together")?;
    let has_letter = |segment: &str| segment.bytes().any(|b| b.is_ascii_alphabetic() || b == b'*');
    require(
        rule.field.iter().all(|path| path.split('.').all(has_letter)),
        "each part of a `field` needs a letter or `*`",
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn built_in_packs_pass_the_checks_for_users_packs() {
        for built_in in Loaded::built_in() {
            let text = yaml_serde::to_string(&built_in.pack).unwrap();
            let again = Loaded::parse(Path::new(&built_in.name), text, Trust::User).unwrap();
            assert_eq!(again.keywords, built_in.keywords);
        }
    }
}
