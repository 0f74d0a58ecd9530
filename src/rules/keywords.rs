//! Derives from a pattern the keywords that every match must hold.
//!
//! `build.rs` includes this file, so it imports nothing from the crate.

use regex_syntax::hir::literal::{ExtractKind, Extractor};
use regex_syntax::hir::{Hir, HirKind};
use serde::{Deserialize, Serialize};

/// A shorter keyword would hit too often to be of use.
pub const SHORTEST: usize = 3;
const LONGEST: usize = 20;
const MOST: usize = 96;

/// Literals, one of which is part of any match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keywords {
    /// A match starts with one of these.
    Leading(Vec<String>),
    /// A match holds one of these somewhere.
    Inner(Vec<String>),
    /// The pattern has no such literal.
    None,
}

/// Parses `pattern` in ASCII mode, as it will be compiled.
fn parse(pattern: &str) -> Result<Hir, Box<regex_syntax::Error>> {
    Ok(regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build().parse(pattern)?)
}

/// Literals, all of which are part of any match.
#[allow(dead_code, reason = "`build.rs` has no use for it")]
pub fn literals(pattern: &str) -> Vec<Box<[u8]>> {
    let mut parts = Vec::new();
    parse(pattern).iter().for_each(|hir| flatten(hir, &mut parts));
    let literal = |part: Hir| if let HirKind::Literal(own) = part.into_kind() { Some(own.0) } else { None };
    parts.into_iter().filter_map(literal).collect()
}

/// The bytes that a match can end with, if those are few.
#[allow(dead_code, reason = "`build.rs` has no use for it")]
pub fn last_bytes(pattern: &str) -> Option<Vec<u8>> {
    let ends = Extractor::new().kind(ExtractKind::Suffix).limit_literal_len(1).extract(&parse(pattern).ok()?);
    ends.literals()?.iter().map(|end| end.as_bytes().last().copied()).collect()
}

/// Finds the keywords of `pattern`.
pub fn derive(pattern: &str) -> Result<Keywords, Box<regex_syntax::Error>> {
    let (hir, mut parts) = (parse(pattern)?, Vec::new());
    flatten(&hir, &mut parts);
    let shortest = |words: &[String]| words.iter().map(String::len).min();
    let inner = || {
        let candidates = (1..parts.len()).filter_map(|from| leading(&Hir::concat(parts[from..].to_vec())));
        candidates.max_by_key(|words| (shortest(words), usize::MAX - words.len()))
    };
    let Some(leading) = leading(&hir) else { return Ok(inner().map_or(Keywords::None, Keywords::Inner)) };
    // A short word such as `GET` may stand in every line.
    let is_word = |word: &String| word.len() <= SHORTEST + 1 && word.ends_with(' ');
    let rarer = leading
        .iter()
        .any(is_word)
        .then(inner)
        .flatten()
        .filter(|inner| shortest(inner) > shortest(&leading));
    Ok(rarer.map_or(Keywords::Leading(leading), Keywords::Inner))
}

/// The parts that must match one after the other.
fn flatten(hir: &Hir, parts: &mut Vec<Hir>) {
    match hir.kind() {
        HirKind::Concat(all) => all.iter().for_each(|part| flatten(part, parts)),
        HirKind::Capture(group) => flatten(&group.sub, parts),
        _ => parts.push(hir.clone()),
    }
}

fn leading(hir: &Hir) -> Option<Vec<String>> {
    let found = Extractor::new().limit_class(6).limit_total(2048).limit_literal_len(LONGEST).extract(hir);
    let mut words: Vec<String> = Vec::new();
    for literal in found.literals()? {
        let word: String = literal
            .as_bytes()
            .iter()
            .take_while(|byte| byte.is_ascii())
            .map(|&byte| char::from(byte))
            .collect();
        // In a string, a backslash stands before each quote. The keyword has to be seen there too.
        let quote = word.match_indices('"').find(|&(at, _)| at > SHORTEST);
        words.extend(quote.map(|(at, _)| format!("{}\\", &word[..at])));
        words.push(word);
    }
    // Ignoring case doubles the spellings with each letter, so many keywords are cut shorter.
    for length in (SHORTEST + 1..=LONGEST).rev() {
        words.iter_mut().for_each(|word| word.truncate(length));
        words.sort();
        words.dedup_by(|longer, shorter| longer.starts_with(shorter.as_str()));
        if words.len() <= MOST {
            break;
        }
    }
    (!words.is_empty() && words.iter().all(|word| word.len() >= SHORTEST)).then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_the_literals_that_no_match_lacks() {
        assert_eq!(
            literals(r"_user\.\S+(?:ab)?(id=\w+)(?:x|yz)"),
            [&b"_user."[..], b"id="].map(Box::<[u8]>::from)
        );
    }

    #[test]
    fn finds_leading_inner_or_no_keywords() {
        let words = |all: &[&str]| all.iter().map(ToString::to_string).collect();
        assert_eq!(derive("[Aa]cme_[a-z]{9}").unwrap(), Keywords::Leading(words(&["Acme_", "acme_"])));
        assert_eq!(derive(r"(\w{14}\.atlas\.\w+)").unwrap(), Keywords::Inner(words(&[".atlas."])));
        assert_eq!(derive(r"GET \S*/vars").unwrap(), Keywords::Inner(words(&["/vars"])));
        assert_eq!(
            derive(r#"object "(\w+)""#).unwrap(),
            Keywords::Leading(words(&["object \"", "object \\"]))
        );
        assert_eq!(derive(r"abc|\d+").unwrap(), Keywords::None);
        assert_eq!(derive(r"\d+(?:abc)?").unwrap(), Keywords::None);
    }
}
