//! Turns a team's `gitleaks.toml` into a pack.

use std::collections::BTreeMap;

use regex_syntax::ast::{Ast, GroupKind};
use serde::Deserialize;

use super::pattern::Pattern;
use super::schema::{Pack, Rule};

type Rest = BTreeMap<String, toml::Value>;

#[derive(Deserialize)]
struct Config {
    title: Option<String>,
    #[serde(default)]
    rules: Vec<Entry>,
    #[serde(flatten)]
    exceptions: Exceptions,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    id: String,
    description: Option<String>,
    regex: Option<String>,
    #[serde(default)]
    secret_group: u32,
    #[serde(flatten)]
    exceptions: Exceptions,
}

#[derive(Deserialize)]
struct Exceptions {
    allowlist: Option<Allowlist>,
    #[serde(default)]
    allowlists: Vec<Allowlist>,
    #[serde(flatten)]
    rest: Rest,
}

#[derive(Deserialize)]
struct Allowlist {
    #[serde(default)]
    regexes: Vec<String>,
    #[serde(default)]
    stopwords: Vec<String>,
    #[serde(flatten)]
    rest: Rest,
}

/// Keys that change no result: notes, and the prefilter that tfscrub derives by itself.
const INERT: [&str; 4] = ["description", "tags", "keywords", "minVersion"];
/// Keys that narrow an allowlist. Without them it would allow too much, so it is dropped whole.
const NARROWING: [&str; 3] = ["condition", "regexTarget", "targetRules"];

/// The pack, and a warning for each part that is not honoured. Leaving a part out only ever
/// finds more, except that a rule without a usable regex finds nothing.
pub fn convert(text: &str) -> Result<(Pack, Vec<String>), toml::de::Error> {
    let config: Config = toml::from_str(text)?;
    let mut warnings = Vec::new();
    let everywhere = config.exceptions.allowed("", &mut warnings);
    let mut rules = Vec::new();
    for entry in config.rules {
        let place = format!("rule `{}`: ", entry.id);
        let pattern = entry.regex.as_deref().ok_or_else(|| "it has no regex".to_owned()).and_then(|regex| {
            Pattern::check(regex)?;
            isolate_group(regex, entry.secret_group)
        });
        match pattern {
            Err(cause) => warnings.push(format!("{place}skipped: {cause}")),
            Ok(pattern) => {
                let allowed = [entry.exceptions.allowed(&place, &mut warnings), everywhere.clone()].concat();
                rules.push(Rule {
                    id: format!("gitleaks-{}", entry.id.replace(|c: char| !c.is_ascii_alphanumeric(), "-")),
                    description: entry.description,
                    secret: Some("token".to_owned()),
                    pattern: Some(pattern),
                    unless: (!allowed.is_empty()).then(|| allowed.join("|")),
                    ..Rule::default()
                });
            }
        }
    }
    Ok((Pack { description: config.title, rules, ..Pack::default() }, warnings))
}

impl Exceptions {
    /// Patterns for the secrets that these allowlists let stay.
    fn allowed(&self, place: &str, warnings: &mut Vec<String>) -> Vec<String> {
        let mut name = |scope: &str, rest: &Rest| {
            let keys = rest.keys().filter(|key| !INERT.contains(&key.as_str()));
            warnings.extend(keys.map(|key| format!("{place}`{scope}{key}` is not honoured")));
        };
        name("", &self.rest);
        let mut allowed = Vec::new();
        for list in self.allowlist.iter().chain(&self.allowlists) {
            name("allowlist.", &list.rest);
            if !NARROWING.iter().any(|key| list.rest.contains_key(*key)) {
                allowed.extend(list.regexes.iter().map(|regex| format!("(?:{regex})")));
                allowed
                    .extend(list.stopwords.iter().map(|word| format!("(?i:{})", regex_syntax::escape(word))));
            }
        }
        allowed
    }
}

/// Rewrites `regex` so that only `group` captures. Group 0 leaves it as it is.
fn isolate_group(regex: &str, group: u32) -> Result<String, String> {
    fn visit(ast: &mut Ast, wanted: u32) {
        match ast {
            Ast::Group(group) => {
                if group.capture_index().is_some_and(|index| index != wanted) {
                    group.kind = GroupKind::NonCapturing(regex_syntax::ast::Flags {
                        span: group.span,
                        items: Vec::new(),
                    });
                }
                visit(&mut group.ast, wanted);
            }
            Ast::Repetition(repetition) => visit(&mut repetition.ast, wanted),
            Ast::Alternation(all) => all.asts.iter_mut().for_each(|ast| visit(ast, wanted)),
            Ast::Concat(all) => all.asts.iter_mut().for_each(|ast| visit(ast, wanted)),
            _ => {}
        }
    }
    if group == 0 {
        return Ok(regex.to_owned());
    }
    let mut ast =
        regex_syntax::ast::parse::Parser::new().parse(regex).map_err(|error| error.kind().to_string())?;
    visit(&mut ast, group);
    Ok(ast.to_string())
}
