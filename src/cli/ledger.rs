//! What is told of a run: progress, the summary, the report and the map. Never a secret.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use foldhash::HashMap;
use serde::Serialize;

use super::args::Records;
use super::map::Map;
use super::{count, say};
use crate::engine::Scrubber;
use crate::known::Known;
use crate::rules::{Class, RuleId, Shape};
use crate::stream::{Aftermath, Edit, Edited, Printed, Printer, Sighted};

const REPORT_VERSION: u32 = 1;

static PROGRESS_IS_SHOWN: AtomicBool = AtomicBool::new(false);

/// What to write to standard error so that the next text does not land on the progress line.
pub fn take_down_progress() -> &'static str {
    if PROGRESS_IS_SHOWN.swap(false, Ordering::Relaxed) { "\r\x1b[K" } else { "" }
}

/// The replacements made so far.
#[derive(Debug, Default)]
pub struct Tally {
    bytes: u64,
    counts: HashMap<RuleId, u64>,
    map: Option<Map>,
    report: Option<Vec<Entry>>,
}

#[derive(Debug)]
struct Entry {
    file: Option<Arc<str>>,
    line: u64,
    rule: RuleId,
    pseudonym: Box<str>,
}

impl Tally {
    /// An empty tally that keeps the same details.
    pub fn fork(&self) -> Self {
        Self {
            map: self.map.as_ref().map(|_| Map::default()),
            report: self.report.as_ref().map(|_| Vec::new()),
            ..Self::default()
        }
    }

    pub fn join(&mut self, other: Self) {
        self.bytes += other.bytes;
        other.counts.into_iter().for_each(|(rule, count)| *self.counts.entry(rule).or_default() += count);
        self.map.iter_mut().zip(other.map).for_each(|(own, other)| own.join(other));
        self.report.iter_mut().zip(other.report).for_each(|(own, other)| own.extend(other));
    }

    pub fn record(
        &mut self,
        scrubber: &Scrubber,
        file: Option<&Arc<str>>,
        edited: &Edited,
        printed: &Printed,
    ) {
        self.bytes += edited.stretch.raw.len() as u64;
        let mut lines = edited.lines(edited.edits.iter().map(|edit| edit.range.start));
        for (edit, replacement) in edited.edits.iter().zip(&printed.replacements) {
            let line = self.report.as_ref().and_then(|_| lines.next()).unwrap_or(0);
            self.add(scrubber, file, line, edit, &printed.bytes[replacement.pseudonym.clone()]);
        }
    }

    /// Notes a replacement in a file's name, which only the map needs.
    pub fn name(&mut self, scrubber: &Scrubber, edit: &Edit, pseudonym: &[u8]) {
        if let Some(map) = self.map.as_mut().filter(|_| scrubber.rules()[edit.rule].class == Class::Identity)
        {
            map.add(pseudonym, &edit.value);
        }
    }

    /// Whether [`record`](Self::record) has a use for a file's name.
    pub fn names_files(&self) -> bool {
        self.report.is_some()
    }

    fn add(
        &mut self,
        scrubber: &Scrubber,
        file: Option<&Arc<str>>,
        line: u64,
        edit: &Edit,
        pseudonym: &[u8],
    ) {
        *self.counts.entry(edit.rule).or_default() += 1;
        self.name(scrubber, edit, pseudonym);
        if let Some(report) = &mut self.report {
            report.push(Entry {
                file: file.cloned(),
                line,
                rule: edit.rule,
                pseudonym: String::from_utf8_lossy(pseudonym).into(),
            });
        }
    }

    /// `3 secrets (password 2, token 1) and 1 identity (ip 1)`.
    fn summary(&self, scrubber: &Scrubber) -> String {
        let part = |class, one, many| {
            let mut kinds = BTreeMap::<&str, u64>::new();
            for (&rule, number) in
                self.counts.iter().filter(|&(&rule, _)| scrubber.rules()[rule].class == class)
            {
                *kinds.entry(&scrubber.rules()[rule].kind).or_default() += number;
            }
            let list: Vec<String> = kinds.iter().map(|(kind, number)| format!("{kind} {number}")).collect();
            count(kinds.values().sum(), one, many)
                + &if list.is_empty() { String::new() } else { format!(" ({})", list.join(", ")) }
        };
        format!(
            "{} and {}",
            part(Class::Secret, "secret", "secrets"),
            part(Class::Identity, "identity", "identities")
        )
    }

    fn write_report(&mut self, scrubber: &Scrubber, file: File) -> io::Result<()> {
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<&'a str>,
            line: u64,
            rule: &'a str,
            class: &'a str,
            kind: &'a str,
            pseudonym: &'a str,
        }
        let (mut out, mut entries) = (BufWriter::new(file), self.report.take().unwrap_or_default());
        entries.sort_by(|one, other| (&one.file, one.line).cmp(&(&other.file, other.line)));
        write!(out, "{{\"version\":{REPORT_VERSION},\"findings\":[")?;
        for (index, entry) in entries.iter().enumerate() {
            let rule = &scrubber.rules()[entry.rule];
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            serde_json::to_writer(
                &mut out,
                &Row {
                    file: entry.file.as_deref(),
                    line: entry.line,
                    rule: &rule.spec.id,
                    class: rule.class.name(),
                    kind: &rule.kind,
                    pseudonym: &entry.pseudonym,
                },
            )?;
        }
        out.write_all(b"\n]}\n")?;
        out.flush()
    }
}

/// A tally, and where it is to be told.
pub struct Ledger {
    pub tally: Tally,
    pub shows_progress: bool,
    pub shows_summary: bool,
    next_progress: Instant,
    map: Option<PathBuf>,
    report: Option<(PathBuf, File)>,
    implicit_packs: Vec<PathBuf>,
}

impl Ledger {
    /// Fails now, before any output, if the map or the report could not be written later.
    pub fn new(args: &Records, implicit_packs: Vec<PathBuf>) -> Result<Self> {
        args.map.as_deref().map(|path| Map::default().save(path)).transpose()?;
        let create = |path: &PathBuf| {
            File::create(path)
                .map(|file| (path.clone(), file))
                .with_context(|| format!("cannot write {}", path.display()))
        };
        let is_watched = !args.quiet && io::stderr().is_terminal();
        Ok(Self {
            tally: Tally {
                map: args.map.as_ref().map(|_| Map::default()),
                report: args.report.as_ref().map(|_| Vec::new()),
                ..Tally::default()
            },
            shows_progress: is_watched,
            shows_summary: is_watched,
            next_progress: Instant::now() + Duration::from_secs(2),
            map: args.map.clone(),
            report: args.report.as_ref().map(create).transpose()?,
            implicit_packs,
        })
    }

    pub fn show_progress(&mut self) {
        if self.shows_progress && Instant::now() >= self.next_progress {
            self.next_progress = Instant::now() + Duration::from_millis(250);
            let (tenths, replaced) = (self.tally.bytes / 100_000, self.tally.counts.values().sum::<u64>());
            drop(write!(
                io::stderr(),
                "\rtfscrub: {}.{} MB scrubbed, {replaced} replaced\x1b[K",
                tenths / 10,
                tenths % 10
            ));
            PROGRESS_IS_SHOWN.store(true, Ordering::Relaxed);
        }
    }

    /// Counts the earlier sightings that were repaired, and names those that were not. Returns
    /// whether no secret is known to remain.
    pub fn settle(&mut self, scrubber: &Scrubber, printer: &mut Printer<'_>, aftermath: Aftermath) -> bool {
        for Sighted { line, edit } in &aftermath.repaired {
            self.tally.add(scrubber, None, *line, edit, &printer.pseudonym(edit));
        }
        let mut is_safe = aftermath.failure.is_none();
        if let Some(error) = aftermath.failure {
            say(format_args!(
                "cannot check the output for values that were recognised late: {error}; scrub the file again"
            ));
        }
        for (class, what) in [(Class::Secret, "a secret"), (Class::Identity, "an identity")] {
            let mut lines: Vec<u64> = aftermath
                .escaped
                .iter()
                .filter(|sighted| scrubber.rules()[sighted.edit.rule].class == class)
                .map(|sighted| sighted.line)
                .collect();
            lines.dedup();
            if !lines.is_empty() {
                let named: Vec<String> = lines.iter().take(20).map(u64::to_string).collect();
                let more = if lines.len() > named.len() {
                    format!(" and {} more", lines.len() - named.len())
                } else {
                    String::new()
                };
                say(format_args!(
                    "{what} was sent before it was recognised, on line {}{more}; write to a file, or use --buffer",
                    named.join(", ")
                ));
                is_safe &= class != Class::Secret;
            }
        }
        is_safe
    }

    pub fn finish(mut self, scrubber: &Scrubber, known: &Known) -> Result<()> {
        let unexamined =
            scrubber.rules().shape(Shape::Unexamined).and_then(|rule| self.tally.counts.get(&rule));
        if let Some(&number) = unexamined {
            say(format_args!(
                "replaced {} past the limits of nesting and decoding",
                count(number, "value that is", "values that are")
            ));
        }
        if self.shows_summary {
            let mut summary = format!("replaced {}", self.tally.summary(scrubber));
            self.implicit_packs.iter().try_for_each(|path| write!(summary, "; used {}", path.display()))?;
            say(summary);
        }
        if let Some((path, file)) = self.report {
            self.tally
                .write_report(scrubber, file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        let Some((mut map, path)) = self.tally.map.zip(self.map) else { return Ok(()) };
        // A name may have turned out to be a secret as well, after it was noted.
        let is_secret = |value: &String| {
            known
                .search(value.as_bytes())
                .iter()
                .any(|sighting| scrubber.rules()[sighting.lesson.rule].class == Class::Secret)
        };
        map.identities.retain(|_, values| !values.iter().any(is_secret));
        map.save(&path)
    }
}
