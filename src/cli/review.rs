//! `tfscrub review`: one screen that shows what goes from a log, and what stays that deserves a look.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::ColorChoice;
use anstyle::AnsiColor;
use anyhow::Result;

use super::args::Review;
use super::inputs::{self, Input, Learned};
use super::leftovers::{Leftovers, Row};
use super::replaced::{Entry, Replaced};
use super::setup::Setup;
use super::table::{self, Tables};
use crate::engine::Scrubber;
use crate::pseudonym;
use crate::rules::{Class, Pattern};
use crate::stream::{Edited, Notebook, Printed, Pump, Stop, Worker};
use crate::syntax::before;
use crate::text::printable;

/// How many rows of each table are shown without `--all`. The first is cut only on a terminal.
const REPLACED_ROWS: usize = 40;
const LEFTOVER_ROWS: usize = 20;
const VALUE_WIDTH: usize = 56;
const KEY_WIDTH: usize = 24;

struct Reviewer<'a> {
    scrubber: &'a Scrubber,
    replaced: Replaced,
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
        replaced: Replaced::default(),
        earlier: Pattern::new(pseudonym::PATTERN),
        leftovers: Leftovers::new(&scrubber),
    };
    let (mut worker, mut line) = (Worker::new(&scrubber), 1);
    for (input, Learned { again, notes }) in inputs.iter().zip(first_passes) {
        let lines_before = line - 1;
        let reviewed = worker.rewrite(again, Some(&notes), &known, |mut edited, printed| {
            edited.line += lines_before;
            line = reviewer.add(&edited, printed);
            Ok(())
        });
        reviewed.map_err(|error| inputs::explain(&input.name, Stop::Read(error)))?;
    }
    let out = anstream::stdout();
    if out.current_choice() == ColorChoice::Never {
        reviewer.print(args.all, Tables { out: BufWriter::new(out.into_inner()), has_colour: false })?;
    } else {
        reviewer.print(args.all, Tables { out: BufWriter::new(out), has_colour: true })?;
    }
    Ok(())
}

impl Reviewer<'_> {
    /// Returns the number of the line after the stretch.
    fn add(&mut self, edited: &Edited, printed: &Printed) -> u64 {
        let lines = edited.lines(edited.edits.iter().map(|edit| edit.range.start));
        for ((edit, replacement), line) in edited.edits.iter().zip(&printed.replacements).zip(lines) {
            let is_identity = self.scrubber.rules()[edit.rule].class == Class::Identity;
            let original = || if is_identity { printable(&edit.value) } else { String::new() };
            self.replaced.add(&printed.bytes[replacement.pseudonym.clone()], Some(edit.rule), line, original);
        }
        let text = edited.stretch.text();
        let is_apart = |start: usize| {
            text[start].is_ascii_alphabetic() || !b"0123456789.-:".contains(&before(text, start))
        };
        let earlier: Vec<_> = self
            .earlier
            .matches(text)
            .map(|found| found.whole)
            .filter(|found| is_apart(found.start))
            .collect();
        for (found, line) in earlier.iter().zip(edited.lines(earlier.iter().map(|found| found.start))) {
            self.replaced.add(&text[found.clone()], None, line, String::new);
        }
        self.leftovers.add(&printed.bytes, edited.line);
        edited.lines([text.len()].into_iter()).sum()
    }

    fn print(self, all: bool, mut tables: Tables<impl Write>) -> io::Result<()> {
        let (rules, entries) = (self.scrubber.rules(), self.replaced.in_order());
        let replaced_row = |&entry: &&Entry| {
            let pseudonym = self.replaced.pseudonym(entry);
            let (kind, rule) = match entry.rule {
                Some(rule) => (rules[rule].kind.as_str(), rules[rule].spec.id.as_str()),
                None => (pseudonym::kind_of(pseudonym), "(scrubbed before)"),
            };
            let colour = if pseudonym.starts_with('R') { AnsiColor::Red } else { AnsiColor::Cyan };
            let (count, line) = (entry.count.to_string().into(), entry.line.to_string().into());
            let original = shorten(self.replaced.original(entry), VALUE_WIDTH);
            (colour.on_default(), [count, line, kind.into(), rule.into(), pseudonym.into(), original])
        };
        let shown = if all || !io::stdout().is_terminal() { usize::MAX } else { REPLACED_ROWS };
        let header = ["COUNT", "LINE", "KIND", "RULE", "PSEUDONYM", "ORIGINAL"];
        tables.write("Replaced", header, entries.iter().take(shown).map(replaced_row), entries.len())?;

        let rows = self.leftovers.rows();
        let shown = if all { usize::MAX } else { LEFTOVER_ROWS };
        let header = ["COUNT", "LINE", "LOOKS LIKE", "AFTER", "VALUE"];
        writeln!(tables.out)?;
        tables.write("Still in the log", header, rows.iter().take(shown).map(leftover_row), rows.len())?;

        let to_mask = rows.iter().map(|row| row.value.as_str()).find(|value| value.len() <= VALUE_WIDTH);
        let to_keep = entries.iter().map(|entry| self.replaced.original(entry)).find(|own| !own.is_empty());
        writeln!(tables.out)?;
        for (purpose, key, value) in
            [("To replace a row", "mask", to_mask), ("To let a row stay", "keep", to_keep)]
        {
            if let Some(value) = value {
                let (sign, listed) =
                    (if value.starts_with('-') { '=' } else { ' ' }, serde_json::Value::from(value));
                let flag = format!("--{key}{sign}{}", quote_for_shell(value));
                writeln!(tables.out, "{purpose}: {flag}   or in .tfscrub.yaml:   {key}: [{listed}]")?;
            }
        }
        tables.out.flush()
    }
}

fn leftover_row(row: &Row) -> table::Row<'_, 5> {
    let mut value = shorten(&row.value, VALUE_WIDTH);
    if row.variants > 1 {
        value = format!("{value} (and {} like it)", row.variants - 1).into();
    }
    let (count, line) = (row.count.to_string().into(), row.line.to_string().into());
    (AnsiColor::Yellow.on_default(), [count, line, row.what.into(), shorten(&row.key, KEY_WIDTH), value])
}

fn shorten(value: &str, width: usize) -> Cow<'_, str> {
    if value.len() <= width || value.chars().count() <= width {
        value.into()
    } else {
        value.chars().take(width - 1).chain(['…']).collect()
    }
}

fn quote_for_shell(value: &str) -> String {
    let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@".contains(c));
    if is_plain { value.to_owned() } else { format!("'{}'", value.replace('\'', r"'\''")) }
}
