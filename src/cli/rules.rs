//! `tfscrub rules`: list, show, test and schema.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::args::{Packs, Rules};
use super::{count, setup, status};
use crate::engine::{Options, Scrubber};
use crate::known::Known;
use crate::pseudonym::Key;
use crate::rules::{Class, Loaded, RuleId, Shape, Trust, schema};
use crate::text::printable;

pub fn run(args: &Rules) -> Result<u8> {
    let load = |packs: &Packs| setup::scrubber(Key::generate()?, packs.load(Trust::Found)?, false);
    let mut out = io::BufWriter::new(io::stdout().lock());
    match args {
        Rules::List { packs } => {
            let scrubber = load(packs)?;
            let mut rules: Vec<_> = scrubber.rules().iter().map(|(_, rule)| rule).collect();
            rules.sort_by_key(|rule| (&rule.pack, &rule.spec.id));
            writeln!(out, "{:<44} {:<16} {:<9} KIND", "ID", "PACK", "CLASS")?;
            for rule in rules {
                writeln!(
                    out,
                    "{:<44} {:<16} {:<9} {}",
                    rule.spec.id,
                    printable(rule.pack.as_bytes()),
                    rule.class.name(),
                    rule.kind
                )?;
            }
        }
        Rules::Show { id, packs } => {
            let scrubber = load(packs)?;
            let rule = &scrubber.rules()[scrubber
                .rules()
                .named(id)
                .with_context(|| format!("no rule `{id}`: see `tfscrub rules list`"))?];
            write!(
                out,
                "# pack: {}\n{}",
                printable(rule.pack.as_bytes()),
                yaml_serde::to_string(&rule.spec)?
            )?;
        }
        Rules::Schema => writeln!(out, "{:#}", schemars::schema_for!(schema::Pack).as_value())?,
        Rules::Test { packs } => return test(packs, out),
    }
    out.flush()?;
    Ok(status::DONE)
}

fn test(wanted: &[PathBuf], mut out: impl Write) -> Result<u8> {
    let built_in = Loaded::built_in();
    let is_name =
        |path: &PathBuf| !path.exists() && built_in.iter().any(|pack| *pack.name == *path.as_os_str());
    let (names, rules): (Vec<_>, Vec<_>) = wanted.iter().cloned().partition(is_name);
    let packs = if wanted.is_empty() {
        Packs::default().load(Trust::User)?
    } else {
        Options { rules, ..Options::default() }.packs(Vec::new())?
    };
    let scrubber = setup::scrubber(Key::generate()?, packs, false)?;

    let (mut passed, mut failed) = (0, 0);
    for (id, rule) in scrubber.rules().iter().filter(|(_, rule)| {
        wanted.is_empty() || !rule.built_in || names.iter().any(|name| *rule.pack == *name.as_os_str())
    }) {
        for (texts, expected, fault) in [
            (&rule.spec.examples, true, "misses the example"),
            (&rule.spec.counterexamples, false, "matches the counterexample"),
        ] {
            for text in texts {
                if applies(&scrubber, id, text.as_bytes()) == expected {
                    passed += 1;
                } else {
                    failed += 1;
                    writeln!(out, "{} {fault}: {}", rule.spec.id, printable(text.as_bytes()))?;
                }
            }
        }
    }
    writeln!(out, "{} passed, {failed} failed", count(passed, "example", "examples"))?;
    out.flush()?;
    Ok(if failed == 0 { status::DONE } else { status::FOUND })
}

/// Whether the rule finds something in `text` or, if it is a harmless one, whether all of `text` stays.
fn applies(scrubber: &Scrubber, id: RuleId, text: &[u8]) -> bool {
    let (rules, harvest) = (scrubber.rules(), scrubber.detector.scan(text));
    if rules[id].class == Class::Harmless {
        return harvest.findings.iter().all(|finding| Some(finding.rule) != rules.shape(Shape::Opaque));
    }
    let mut known = Known::default();
    known.extend(harvest.lessons);
    harvest.findings.iter().any(|finding| finding.rule == id)
        || known.search(text).iter().any(|sighting| sighting.lesson.rule == id)
}
