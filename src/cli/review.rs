//! `tfscrub review`: one screen that shows what goes from a log, and what stays that deserves a look.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use foldhash::HashMap;

use super::args::Review;
use super::inputs::{self, Input};
use super::leftovers::{Leftovers, Row};
use super::setup::Setup;
use crate::engine::Scrubber;
use crate::known::Known;
use crate::pseudonym;
use crate::rules::{Class, Pattern, RuleId};
use crate::stream::{Edited, Notebook, Printer, Pump, Sink};
use crate::text::printable;

/// How many rows of each table are shown without `--all`. The first is cut only on a terminal.
const REPLACED_ROWS: usize = 40;
const LEFTOVER_ROWS: usize = 20;
const VALUE_WIDTH: usize = 56;

/// A distinct finding.
struct Replaced {
    /// `None` for one that an earlier run replaced.
    rule: Option<RuleId>,
    /// Only an identity's.
    original: Option<String>,
    count: u64,
    line: u64,
}

struct Reviewer<'a> {
    scrubber: &'a Scrubber,
    printer: Printer<'a>,
    /// By pseudonym.
    replaced: HashMap<Vec<u8>, Replaced>,
    earlier: Pattern,
    leftovers: Leftovers<'a>,
}

pub fn run(args: &Review) -> Result<()> {
    let mut inputs = Input::open_all(&args.files)?;
    let Setup { scrubber, mut known, .. } = Setup::new(&args.scrubbing, Path::new("."), &[])?;
    let (mut pump, book) = (Pump::new(scrubber.clone()), Notebook::new()?);
    let first_passes = inputs
        .iter_mut()
        .map(|input| {
            input
                .learn(&mut known, &mut pump, &book, &mut || true)
                .map_err(|stop| inputs::explain(&input.name, stop))
        })
        .collect::<Result<Vec<_>>>()?;
    let mut reviewer = Reviewer {
        scrubber: &scrubber,
        printer: Printer::new(&scrubber),
        replaced: HashMap::default(),
        earlier: Pattern::new(pseudonym::PATTERN),
        leftovers: Leftovers::new(&scrubber),
    };
    for (input, learned) in inputs.iter().zip(first_passes) {
        learned.add_to(&mut pump);
        pump.run(&mut known, &mut reviewer).map_err(|stop| inputs::explain(&input.name, stop))?;
    }
    let mut out = Vec::new();
    reviewer.print(args.all, &mut out)?;
    Ok(anstream::stdout().write_all(&out)?)
}

impl Sink for Reviewer<'_> {
    fn write(&mut self, edited: Edited, _: &Known) -> io::Result<()> {
        let printed = self.printer.print(&edited.stretch, &edited.edits);
        let mut note = |pseudonym: &[u8], new: &dyn Fn() -> Replaced| match self.replaced.get_mut(pseudonym) {
            Some(seen) => seen.count += 1,
            None => drop(self.replaced.insert(pseudonym.to_vec(), new())),
        };
        let lines = edited.lines(edited.edits.iter().map(|edit| edit.range.start));
        for ((edit, replacement), line) in edited.edits.iter().zip(&printed.replacements).zip(lines) {
            let original = || {
                (self.scrubber.rules()[edit.rule].class == Class::Identity).then(|| printable(&edit.value))
            };
            note(&printed.bytes[replacement.pseudonym.clone()], &|| Replaced {
                rule: Some(edit.rule),
                original: original(),
                count: 1,
                line,
            });
        }
        let text = edited.stretch.text();
        let is_apart = |start: usize| {
            text[start].is_ascii_alphabetic()
                || !b"0123456789.-:".contains(&crate::syntax::before(text, start))
        };
        let earlier: Vec<_> = self
            .earlier
            .matches(text)
            .map(|found| found.whole)
            .filter(|found| is_apart(found.start))
            .collect();
        for (found, line) in earlier.iter().zip(edited.lines(earlier.iter().map(|found| found.start))) {
            note(&text[found.clone()], &|| Replaced { rule: None, original: None, count: 1, line });
        }
        self.leftovers.add(&printed.bytes, edited.line);
        Ok(())
    }

    fn tick(&mut self, _: bool) -> bool {
        true
    }
}

impl Reviewer<'_> {
    fn print(self, all: bool, out: &mut Vec<u8>) -> io::Result<()> {
        let rules = self.scrubber.rules();
        let mut replaced: Vec<_> =
            self.replaced.iter().map(|(pseudonym, own)| (String::from_utf8_lossy(pseudonym), own)).collect();
        // Names come first: a wrong one is what the user can spot.
        let is_address = |pseudonym: &str| !pseudonym.starts_with(['a', 'R']);
        replaced.sort_by(|(one, first), (other, second)| {
            (one.starts_with('R'), is_address(one), first.line, one).cmp(&(
                other.starts_with('R'),
                is_address(other),
                second.line,
                other,
            ))
        });
        let replaced_row = |(pseudonym, own): &(std::borrow::Cow<'_, str>, &Replaced)| {
            let (kind, rule) =
                own.rule.map_or((pseudonym::kind_of(pseudonym), "(scrubbed before)"), |rule| {
                    (&rules[rule].kind, &rules[rule].spec.id)
                });
            let style =
                if pseudonym.starts_with('R') { AnsiColor::Red } else { AnsiColor::Cyan }.on_default();
            (
                style,
                vec![
                    own.count.to_string(),
                    own.line.to_string(),
                    kind.to_owned(),
                    rule.to_owned(),
                    pseudonym.to_string(),
                    shorten(own.original.as_deref().unwrap_or("")),
                ],
            )
        };
        let shown = if all || !io::stdout().is_terminal() { usize::MAX } else { REPLACED_ROWS };
        table(
            out,
            "Replaced",
            &["COUNT", "LINE", "KIND", "RULE", "PSEUDONYM", "ORIGINAL"],
            replaced.iter().take(shown).map(replaced_row),
            replaced.len(),
        )?;

        let rows = self.leftovers.rows();
        let leftover_row = |row: &Row| {
            let value = if row.variants > 1 {
                format!("{} (and {} like it)", shorten(&row.value), row.variants - 1)
            } else {
                shorten(&row.value)
            };
            (
                AnsiColor::Yellow.on_default(),
                vec![
                    row.count.to_string(),
                    row.line.to_string(),
                    row.what.to_owned(),
                    shorten_to(&row.key, 24),
                    value,
                ],
            )
        };
        let shown = if all { usize::MAX } else { LEFTOVER_ROWS };
        writeln!(out)?;
        table(
            out,
            "Still in the log",
            &["COUNT", "LINE", "LOOKS LIKE", "AFTER", "VALUE"],
            rows.iter().take(shown).map(leftover_row),
            rows.len(),
        )?;

        let to_mask = rows.iter().map(|row| row.value.as_str()).find(|value| value.len() <= VALUE_WIDTH);
        let to_keep = replaced.iter().find_map(|(_, own)| own.original.as_deref());
        writeln!(out)?;
        for (purpose, key, value) in
            [("To replace a row", "mask", to_mask), ("To let a row stay", "keep", to_keep)]
        {
            if let Some(value) = value {
                let flag = format!(
                    "--{key}{}{}",
                    if value.starts_with('-') { '=' } else { ' ' },
                    quote_for_shell(value)
                );
                writeln!(
                    out,
                    "{purpose}: {flag}   or in .tfscrub.yaml:   {key}: [{}]",
                    serde_json::Value::from(value)
                )?;
            }
        }
        Ok(())
    }
}

/// The first two columns are numbers. The third takes the row's style.
fn table(
    out: &mut Vec<u8>,
    title: &str,
    header: &[&str],
    rows: impl Iterator<Item = (Style, Vec<String>)>,
    total: usize,
) -> io::Result<()> {
    let (bold, dim) = (Style::new().bold(), Style::new().dimmed());
    let header = (dim, header.iter().map(ToString::to_string).collect());
    let rows: Vec<_> = std::iter::once(header).chain(rows).collect();
    let shown = rows.len() - 1;
    let extent =
        if shown < total { format!("{shown} of {total}; --all shows the rest") } else { total.to_string() };
    writeln!(out, "{bold}{title}{bold:#} ({extent})")?;
    let widths: Vec<usize> = (0..rows[0].1.len())
        .map(|column| rows.iter().map(|(_, row)| row[column].chars().count()).max().unwrap_or(0))
        .collect();
    for (index, (style, row)) in rows.iter().enumerate().filter(|_| total > 0) {
        let last = row.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate().take(last + 1) {
            let style = if index == 0 || column == 2 { *style } else { Style::new() };
            let width = if column == last { 0 } else { width };
            match column {
                0 | 1 => write!(out, "  {style}{cell:>width$}{style:#}")?,
                _ => write!(out, "  {style}{cell:<width$}{style:#}")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn shorten(value: &str) -> String {
    shorten_to(value, VALUE_WIDTH)
}

fn shorten_to(value: &str, width: usize) -> String {
    if value.chars().count() <= width {
        value.to_owned()
    } else {
        value.chars().take(width - 1).chain(['…']).collect()
    }
}

fn quote_for_shell(value: &str) -> String {
    let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@".contains(c));
    if is_plain { value.to_owned() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}
