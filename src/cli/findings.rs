//! Prints the findings of `check` as text, JSON, SARIF or GitHub annotations.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::args::Format;
use crate::engine::Scrubber;
use crate::rules::{Rule, RuleId};
use crate::text::printable;

const JSON_VERSION: u32 = 1;

/// A finding in a file, without its value.
#[derive(Debug, Clone)]
pub struct Located {
    pub line: u64,
    /// In characters, from 1.
    pub columns: Range<usize>,
    pub rule: RuleId,
    /// The line around it, with all secrets hidden and no control codes.
    pub excerpt: String,
    pub line_hash: u64,
}

/// `found` has each file with its findings.
pub fn print(format: Format, scrubber: &Scrubber, found: &[(PathBuf, Vec<Located>)]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let files: Vec<_> = found.iter().map(|(path, own)| (shown_path(scrubber, path), own)).collect();
    let rows = files.iter().flat_map(|(path, own)| {
        own.iter().map(|finding| (path.as_str(), finding, &scrubber.rules()[finding.rule]))
    });
    match format {
        Format::Text => {
            for (path, Located { line, columns, excerpt, .. }, rule) in rows {
                writeln!(
                    out,
                    "{}:{line}:{}: {}: {excerpt}",
                    printable(path.as_bytes()),
                    columns.start,
                    rule.spec.id
                )?;
            }
        }
        Format::Github => {
            for (path, Located { line, columns, excerpt, .. }, rule) in rows {
                let place = format!(
                    "file={},line={line},col={},endColumn={}",
                    escape_for_github(path, ":,"),
                    columns.start,
                    columns.end
                );
                writeln!(
                    out,
                    "::error {place},title=tfscrub {}::{}",
                    rule.spec.id,
                    escape_for_github(&message(rule, excerpt), "")
                )?;
            }
        }
        Format::Json => {
            let row = |(path, finding, rule): (&str, &Located, &Rule)| {
                json!({
                    "path": path, "line": finding.line, "column": finding.columns.start, "end_column": finding.columns.end,
                    "rule": rule.spec.id, "class": rule.class.name(), "kind": rule.kind, "text": finding.excerpt,
                })
            };
            writeln!(
                out,
                "{:#}",
                json!({ "version": JSON_VERSION, "findings": rows.map(row).collect::<Value>() })
            )?;
        }
        Format::Sarif => writeln!(out, "{:#}", sarif(scrubber, &rows.collect::<Vec<_>>()))?,
    }
    out.flush()
}

/// With forward slashes, and without a token that is part of the name.
fn shown_path(scrubber: &Scrubber, path: &Path) -> String {
    let mut shown = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into_bytes();
    for finding in scrubber.detector.scan(&shown).findings {
        if scrubber.rules()[finding.rule].class == crate::rules::Class::Secret
            && scrubber.detector.is_confident(&finding)
        {
            shown[finding.span.start as usize..finding.span.end as usize].fill(b'*');
        }
    }
    String::from_utf8_lossy_owned(shown)
}

fn message(rule: &Rule, excerpt: &str) -> String {
    format!("{} ({}): {excerpt}", rule.class.name(), rule.kind)
}

fn percent_encode(text: &str, stays: impl Fn(char) -> bool) -> String {
    let encode = |c: char| {
        if stays(c) {
            c.to_string()
        } else {
            c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect()
        }
    };
    text.chars().map(encode).collect()
}

/// A workflow command ends at a line break, and its properties at `signs`.
fn escape_for_github(text: &str, signs: &str) -> String {
    percent_encode(text, |c| c != '%' && !c.is_control() && !signs.contains(c))
}

fn sarif(scrubber: &Scrubber, rows: &[(&str, &Located, &Rule)]) -> Value {
    let used: Vec<RuleId> =
        rows.iter().map(|(_, finding, _)| finding.rule).collect::<BTreeSet<_>>().into_iter().collect();
    let describe = |&id: &RuleId| {
        let rule = &scrubber.rules()[id];
        let text =
            rule.spec.description.clone().unwrap_or_else(|| format!("{} ({})", rule.class.name(), rule.kind));
        json!({ "id": rule.spec.id, "shortDescription": { "text": text } })
    };
    let result = |(path, finding, rule): &(&str, &Located, &Rule)| {
        let uri = percent_encode(path, |c| c.is_ascii_alphanumeric() || "/-_.~".contains(c));
        // A message is markup, so the line goes where it stays text.
        json!({
            "ruleId": rule.spec.id,
            "ruleIndex": used.partition_point(|&other| other < finding.rule),
            "level": "error",
            "message": { "text": format!("Found this kind of {}: {}.", rule.class.name(), rule.kind) },
            "locations": [{ "physicalLocation": {
                "artifactLocation": { "uri": if path.starts_with('/') { format!("file://{uri}") } else { uri } },
                "region": { "startLine": finding.line, "startColumn": finding.columns.start, "endColumn": finding.columns.end },
                "contextRegion": { "startLine": finding.line, "snippet": { "text": finding.excerpt } },
            }}],
        })
    };
    json!({
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "tfscrub", "version": env!("CARGO_PKG_VERSION"), "rules": used.iter().map(describe).collect::<Value>() } },
            "columnKind": "unicodeCodePoints",
            "results": rows.iter().map(result).collect::<Value>(),
        }],
    })
}
