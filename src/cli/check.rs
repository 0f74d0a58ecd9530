//! `tfscrub check`: reports secrets and changes nothing.

use std::collections::HashMap;
use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, BufRead, IsTerminal, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use bstr::ByteSlice;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::args::Check;
use super::findings::{self, Located};
use super::git::{self, Blobs};
use super::{count, parallel, say, setup, status};
use crate::detect::Finding;
use crate::engine::Scrubber;
use crate::known::Known;
use crate::pseudonym::Key;
use crate::rules::{Class, Loaded, Trust};
use crate::stream::{Edited, NotText, Worker};
use crate::syntax::LineFinder;
use crate::text;

const ALLOW: &str = "tfscrub:allow";
/// How much of a line is shown on either side of a finding.
const EXCERPT: usize = 120;

/// A file's findings.
type Outcome = (PathBuf, io::Result<Vec<Located>>);

pub fn run(args: &Check) -> Result<u8> {
    let packs = args.packs.load(Trust::User)?;
    let ignored = Ignored::new(&packs)?;
    // No pseudonym is printed, so the user's key is not needed.
    let scrubber = setup::scrubber(Key::generate()?, packs, !args.identities)?;
    let outcomes = if args.staged {
        staged(&scrubber, &args.paths, &ignored)?
    } else {
        files(&scrubber, &args.paths, &ignored)
    };

    let (mut found, mut checked, mut skipped, mut has_failed) = (Vec::new(), 0, 0, false);
    for (path, outcome) in outcomes {
        match outcome {
            Ok(own) => {
                checked += 1;
                found.extend((!own.is_empty()).then_some((path, own)));
            }
            Err(error) if NotText::cause_of(&error).is_some() && path != Path::new("-") => skipped += 1,
            Err(error) => {
                say(format_args!("cannot check {}: {error}", path.display()));
                has_failed = true;
            }
        }
    }
    let printed = findings::print(args.format, &scrubber, &found);
    if !args.quiet && (io::stderr().is_terminal() || !found.is_empty() || (checked == 0 && skipped > 0)) {
        let binaries = if skipped > 0 {
            format!("; passed over {} not text", count(skipped, "that is", "that are"))
        } else {
            String::new()
        };
        let advice =
            if found.is_empty() { String::new() } else { format!("; `{ALLOW}` on a line lets it through") };
        say(format_args!(
            "{} in {}{binaries}{advice}",
            count(found.iter().map(|(_, own)| own.len() as u64).sum(), "finding", "findings"),
            count(checked, "file", "files")
        ));
    }
    printed.or_else(|error| if super::is_closed(&error) { Ok(()) } else { Err(error) })?;
    Ok(if has_failed {
        status::ERROR
    } else if found.is_empty() {
        status::DONE
    } else {
        status::FOUND
    })
}

/// The packs' `ignore` patterns, each relative to its `.tfscrub.yaml` or else to the working folder.
struct Ignored(Vec<Gitignore>);

impl Ignored {
    fn new(packs: &[Loaded]) -> Result<Self> {
        let build = |loaded: &Loaded| {
            let is_project_pack = loaded.path.file_stem().is_some_and(|stem| stem == ".tfscrub");
            let folder = loaded
                .path
                .parent()
                .filter(|folder| is_project_pack && folder.is_dir())
                .unwrap_or(Path::new("."));
            let mut builder = GitignoreBuilder::new(folder.canonicalize()?);
            for pattern in &loaded.pack.ignore {
                builder
                    .add_line(None, pattern)
                    .map_err(|error| loaded.error_at(pattern, error.to_string()))?;
            }
            builder.build().context("cannot use the `ignore` patterns")
        };
        packs
            .iter()
            .filter(|loaded| !loaded.pack.ignore.is_empty())
            .map(build)
            .collect::<Result<_>>()
            .map(Self)
    }

    fn holds(&self, path: &Path) -> bool {
        self.0.iter().any(|patterns| {
            // A staged file need not exist in the work tree.
            let full = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
            full.starts_with(patterns.path())
                && patterns.matched_path_or_any_parents(&full, false).is_ignore()
        })
    }
}

fn files(scrubber: &Scrubber, paths: &[PathBuf], ignored: &Ignored) -> Vec<Outcome> {
    let default = [PathBuf::from(if has_piped_input() { "-" } else { "." })];
    let (mut files, mut failures) = (Vec::new(), Vec::new());
    for root in if paths.is_empty() { &default } else { paths } {
        if !root.is_dir() {
            files.push(root.clone());
            continue;
        }
        let mut walk = ignore::WalkBuilder::new(root);
        for entry in walk
            .hidden(false)
            .require_git(false)
            .filter_entry(|entry| entry.file_name() != ".git")
            .sort_by_file_name(Ord::cmp)
            .build()
        {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_file()) => {
                    files.push(entry.path().strip_prefix(".").unwrap_or(entry.path()).to_owned())
                }
                Ok(_) => {}
                Err(error) => failures.push((root.clone(), Err(io::Error::other(error)))),
            }
        }
    }
    files.retain(|path| !ignored.holds(path));
    let outcomes = parallel::map(scrubber, &files, |worker, path| match path.to_str() {
        Some("-") => scan(scrubber, worker, io::stdin().lock()),
        _ => scan(scrubber, worker, File::open(path)?),
    });
    files.into_iter().zip(outcomes).chain(failures).collect()
}

/// Whether something is piped in. A CI job's input is a null device or an empty pipe, and
/// checking only that would let everything pass.
fn has_piped_input() -> bool {
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|first| !first.is_empty())
}

/// Scans each staged file whole, since a clue may be on a line that has not changed, and keeps
/// the findings on lines that its last version did not have.
fn staged(scrubber: &Scrubber, paths: &[PathBuf], ignored: &Ignored) -> Result<Vec<Outcome>> {
    let (mut blobs, mut worker) = (Blobs::new()?, Worker::new(scrubber));
    let mut check = |file: &git::Staged| {
        let mut found = blobs.read(&file.new, |content| scan(scrubber, &mut worker, content))?;
        if let Some(old) = file.old.as_ref().filter(|_| !found.is_empty()) {
            let mut before: HashMap<u64, u32> = found.iter().map(|finding| (finding.line_hash, 0)).collect();
            blobs.read(old, |content| {
                io::BufReader::new(text::decode(content)).split(b'\n').try_for_each(|line| {
                    let line = line?;
                    let plain = crate::syntax::colour::strip(&line);
                    for part in plain.as_ref().map_or(&line, |plain| &plain.text).split(|&byte| byte == b'\r')
                    {
                        before.entry(hash_line(part)).and_modify(|count| *count += 1);
                    }
                    Ok(())
                })
            })?;
            let is_added = |line: &&[Located]| {
                before
                    .get_mut(&line[0].line_hash)
                    .is_none_or(|count| std::mem::replace(count, count.saturating_sub(1)) == 0)
            };
            found = found
                .chunk_by(|one, other| one.line == other.line)
                .filter(is_added)
                .flatten()
                .cloned()
                .collect();
        }
        Ok(found)
    };
    Ok(git::staged(paths)?
        .into_iter()
        .filter(|file| !ignored.holds(&file.path))
        .map(|file| (check(&file), file))
        .map(|(outcome, file)| (file.path, outcome))
        .collect())
}

fn hash_line(line: &[u8]) -> u64 {
    foldhash::quality::FixedState::default().hash_one(line)
}

fn scan<'a>(scrubber: &'a Scrubber, worker: &mut Worker<'a>, input: impl Read) -> io::Result<Vec<Located>> {
    let (mut found, mut known) = (Vec::new(), Known::default());
    // A very long line comes in several stretches.
    let mut first_column = 1;
    let is_confident = |finding: &Finding| scrubber.detector.is_confident(finding);
    worker.edit(input, &Known::default(), is_confident, |mut edited, lessons, _| {
        let mut confident: Vec<Finding> =
            edited.stretch.findings.iter().filter(|finding| is_confident(finding)).cloned().collect();
        if !confident.is_empty() {
            // An excerpt must hide every secret on its line, however that was found.
            known.extend(lessons.drain(..));
            confident.sort_by_key(|finding| (finding.span.start, finding.rule));
            edited.edits = scrubber.edits(&edited.stretch, &known);
            found.extend(locate(scrubber, &edited, &confident, first_column));
        }
        let (text, ended) = (edited.stretch.text(), edited.stretch.text().rfind_byte(b'\n'));
        first_column = ended.map_or(first_column, |_| 1) + width(&text[ended.map_or(0, |end| end + 1)..]);
        Ok(())
    })?;
    Ok(found)
}

/// One entry for each edit that holds a confident finding, except the further lines of a block.
fn locate(scrubber: &Scrubber, edited: &Edited, confident: &[Finding], first_column: usize) -> Vec<Located> {
    let (stretch, rules) = (&edited.stretch, scrubber.rules());
    let text = stretch.text();
    let (mut lines, mut found, mut last) = (LineFinder::default(), Vec::new(), None);
    // The current line, whether it is allowed, its hash, and a position in it with its column.
    let mut current = (0..0, false, 0, (0, 0));
    let numbers = edited.lines(edited.edits.iter().map(|edit| edit.range.start));
    for ((index, edit), number) in edited.edits.iter().enumerate().zip(numbers) {
        let first = confident.partition_point(|finding| stretch.clip(&finding.span).start < edit.range.start);
        let inside = confident[first..]
            .iter()
            .take_while(|finding| stretch.clip(&finding.span).start < edit.range.end);
        let Some(rule) = inside.map(|finding| finding.rule).min() else { continue };
        let goes_on = last
            .replace((rule, index, number))
            .is_some_and(|(own, at, line)| own == rule && at + 1 == index && number - line <= 1);
        let line = lines.around(text, edit.range.start);
        if current.0 != line {
            current = (
                line.clone(),
                text[line.clone()].contains_str(ALLOW),
                hash_line(&text[line.clone()]),
                (line.start, if line.start == 0 { first_column } else { 1 }),
            );
        }
        let (_, is_allowed, line_hash, (counted, column)) = &mut current;
        *column += width(&text[*counted..edit.range.start]);
        *counted = edit.range.start;
        if !(*is_allowed || goes_on && rules[rule].block_end.is_some()) {
            let columns = *column..*column + width(&text[edit.range.clone()]);
            let around = line.start.max(edit.range.start.saturating_sub(EXCERPT))
                ..line.end.min(edit.range.end + EXCERPT);
            found.push(Located {
                line: number,
                columns,
                rule,
                excerpt: excerpt(scrubber, edited, around),
                line_hash: *line_hash,
            });
        }
    }
    found
}

/// How many columns `text` takes.
fn width(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().filter(|&c| c != '\u{feff}').count() }
}

/// The text in `range`, with every edit hidden.
fn excerpt(scrubber: &Scrubber, edited: &Edited, range: Range<usize>) -> String {
    let (text, mut shown, mut at) = (edited.stretch.text(), Vec::with_capacity(range.len()), range.start);
    let first = edited.edits.partition_point(|edit| edit.range.end <= range.start);
    for edit in edited.edits[first..].iter().take_while(|edit| edit.range.start < range.end) {
        shown.extend_from_slice(&text[at..edit.range.start.max(at)]);
        shown.extend_from_slice(if scrubber.rules()[edit.rule].class == Class::Secret {
            b"[secret]"
        } else {
            b"[identity]"
        });
        at = edit.range.end;
    }
    shown.extend_from_slice(&text[at.min(range.end)..range.end]);
    shown.iter_mut().for_each(|byte| *byte = if *byte == b'\t' { b' ' } else { *byte });
    if !shown.is_ascii() {
        shown = shown.replace("\u{feff}", "");
    }
    text::printable(shown.trim_ascii())
}
