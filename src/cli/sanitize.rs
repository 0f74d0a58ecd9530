//! `tfscrub sanitize`: makes folders and archives safe to upload.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use globset::GlobSet;

use super::archive::{Visitor, Walk};
use super::args::Sanitize;
use super::ledger::{Ledger, Tally};
use super::setup::Setup;
use super::{outputs, parallel, say, status};
use crate::engine::Scrubber;
use crate::known::{Known, Lesson};
use crate::stream::{Notebook, Notes, Worker};

/// Something found under one of the paths.
struct Entry {
    path: PathBuf,
    /// Its path in the output folder, before findings in it are replaced.
    name: PathBuf,
    metadata: Metadata,
    /// Whether it is one of the paths itself.
    is_named: bool,
}

pub fn run(args: &Sanitize) -> Result<u8> {
    let Setup { scrubber, known, implicit, sources } = Setup::new(&args.scrubbing, Path::new("."), &[])?;
    let entries = list(args)?;
    let own = entries
        .iter()
        .map(|entry| &entry.path)
        .chain(&sources)
        .filter(|&path| Some(path) != args.records.map.as_ref());
    outputs::check_apart(&[&args.records.map, &args.records.report], own.map(PathBuf::as_path))?;
    let mut ledger = Ledger::new(&args.records, implicit)?;
    if let Some(folder) = &args.output {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let allowed = GlobSet::new(&args.allow_binary)?;

    // A secret that one file names must go from all, so nothing is written until all are read.
    let (known, key, book) = (Mutex::new(known), scrubber.key.to_hex(), Notebook::new()?);
    let learned = parallel::map(&scrubber, &entries, |worker, entry| {
        let mut reader = Reader { worker, known: &known, key: &key, book: &book, notes: Vec::new() };
        if args.output.is_some() {
            reader.rename(&entry.name.to_string_lossy());
        }
        let unreadable =
            entry.metadata.is_file().then(|| entry.walk(&mut reader, &mut io::sink()).err()).flatten();
        (unreadable, reader.notes)
    });
    let known = known.into_inner().unwrap_or_else(PoisonError::into_inner);

    let jobs: Vec<_> = entries.iter().zip(learned).collect();
    let outcomes = parallel::map(&scrubber, &jobs, |worker, (entry, (unreadable, notes))| {
        let mut writer = Writer {
            scrubber: &scrubber,
            worker,
            known: &known,
            allowed: &allowed,
            is_copy: args.output.is_some(),
            tally: ledger.tally.fork(),
            notes: notes.iter(),
            edits: 0,
            is_cut: false,
            unread: Vec::new(),
        };
        let written = match (unreadable, &args.output) {
            (Some(error), _) => {
                writer.unread.push(format!("{}: {error}", entry.path.display()));
                Ok(())
            }
            (None, Some(folder)) => writer.copy(entry, folder),
            (None, None) => writer.replace(entry),
        };
        (written, writer.tally, writer.unread)
    });

    let mut status = status::DONE;
    let mut worker = Worker::new(&scrubber);
    for (entry, (written, tally, unread)) in entries.iter().zip(outcomes) {
        // The list may well end up in a CI log.
        let mut tell =
            |what: &str, text: String| say(format_args!("{what} {}", worker.scrub_name(&text, &known).0));
        ledger.tally.join(tally);
        for line in unread {
            tell(if args.in_place { "left as it was:" } else { "left out:" }, line);
            status = if args.in_place && status == status::DONE { status::UNSAFE } else { status };
        }
        if let Err(error) = written {
            tell("cannot write", format!("{}: {error}", entry.path.display()));
            status = status::ERROR;
        }
    }
    // Last, and innermost first, since a folder's mode may forbid writing to it.
    for entry in entries.iter().rev().filter(|entry| entry.metadata.is_dir() && entry.name != Path::new("")) {
        if let Some(folder) = &args.output {
            drop(fs::set_permissions(
                folder.join(safe_path(&entry.name, |name| worker.scrub_name(name, &known).0)),
                entry.metadata.permissions(),
            ));
        }
    }
    ledger.finish(&scrubber, &known)?;
    Ok(status)
}

/// Everything under the paths, hidden and ignored files too, without following links.
fn list(args: &Sanitize) -> Result<Vec<Entry>> {
    if let Some(folder) = args
        .output
        .as_ref()
        .filter(|folder| folder.read_dir().map_or(folder.exists(), |mut entries| entries.next().is_some()))
    {
        bail!("{} is not an empty folder, and what is in it may be unsafe or needed", folder.display());
    }
    let mut entries: Vec<Entry> = Vec::new();
    for root in &args.paths {
        let cannot_read = || format!("cannot read {}", root.display());
        let metadata = root.symlink_metadata().with_context(cannot_read)?;
        // One folder's content goes straight into the output. Several paths keep their names.
        let own_name = if metadata.is_dir() { root.canonicalize()? } else { root.clone() }
            .file_name()
            .map(PathBuf::from)
            .unwrap_or_default();
        let top = if args.paths.len() == 1 && metadata.is_dir() { PathBuf::new() } else { own_name };
        if args.output.is_some() && entries.iter().any(|entry| entry.name == top) {
            bail!("two of the paths are named {}, and would land on each other", top.display());
        }
        let mut pending = vec![Entry { path: root.clone(), name: top, metadata, is_named: true }];
        while let Some(entry) = pending.pop() {
            let is_output = |folder: &PathBuf| same_file::is_same_file(folder, &entry.path).unwrap_or(false);
            if entry.metadata.is_dir() && args.output.as_ref().is_some_and(is_output) {
                continue;
            }
            if entry.metadata.is_dir() {
                let child = |child: fs::DirEntry| {
                    Ok(Entry {
                        path: child.path(),
                        name: entry.name.join(child.file_name()),
                        metadata: child.metadata()?,
                        is_named: false,
                    })
                };
                let children = entry
                    .path
                    .read_dir()
                    .and_then(|children| children.map(|own| child(own?)).collect::<io::Result<Vec<_>>>());
                let mut children =
                    children.with_context(|| format!("cannot read {}", entry.path.display()))?;
                children.sort_by(|one, other| other.path.cmp(&one.path));
                pending.extend(children);
            }
            entries.push(entry);
        }
    }
    Ok(entries)
}

impl Entry {
    fn has_changed(&self) -> io::Result<bool> {
        let now = self.path.symlink_metadata()?;
        Ok(now.len() != self.metadata.len() || now.modified().ok() != self.metadata.modified().ok())
    }

    fn walk(&self, visitor: &mut dyn Visitor, out: &mut dyn Write) -> io::Result<bool> {
        let path = self.path.to_string_lossy();
        Walk::file(
            visitor,
            path.strip_prefix("./").unwrap_or(&path),
            &mut File::open(&self.path)?,
            self.metadata.len(),
            out,
        )
    }
}

/// `path` with each part renamed. A part that is not Unicode and holds no finding stays as it is.
fn safe_path(path: &Path, mut rename: impl FnMut(&str) -> String) -> PathBuf {
    let text = path.to_string_lossy();
    let safe = rename(&text);
    if safe == text { path.to_owned() } else { safe.trim_start_matches('/').into() }
}

/// The first pass, which only learns.
struct Reader<'r, 'a> {
    worker: &'r mut Worker<'a>,
    known: &'r Mutex<Known>,
    key: &'r str,
    book: &'r Arc<Notebook>,
    /// On each text of the entry.
    notes: Vec<Notes>,
}

impl Reader<'_, '_> {
    fn learn(&mut self, text: impl Read, notes: Option<&mut Notes>) -> io::Result<()> {
        self.worker.learn(text, notes, |lessons: Vec<Lesson>| {
            if !lessons.is_empty() {
                self.known.lock().unwrap_or_else(PoisonError::into_inner).extend(lessons);
            }
        })
    }
}

impl Visitor for Reader<'_, '_> {
    fn text(&mut self, _: &str, content: &mut dyn Read, _: &mut dyn Write) -> io::Result<()> {
        // Rewritten, these would be lost. Copied, the map would undo every pseudonym.
        let mut head = Vec::with_capacity(80);
        content.take(80).read_to_end(&mut head)?;
        if head.starts_with(super::map::START) || head.trim_ascii().eq_ignore_ascii_case(self.key.as_bytes())
        {
            return Err(io::Error::other("tfscrub's own map or key, which must not be shared"));
        }
        let mut notes = Notes::new(self.book);
        let learned = self.learn(head.chain(content), Some(&mut notes));
        self.notes.push(notes);
        learned
    }

    fn binary(&mut self, _: &str, _: &str, _: bool) -> bool {
        false
    }

    fn rename(&mut self, name: &str) -> String {
        drop(self.learn(format!("/{name}").as_bytes(), None));
        name.to_owned()
    }

    fn writes(&self) -> bool {
        false
    }
}

/// The second pass, over one entry.
struct Writer<'w, 'a> {
    scrubber: &'a Scrubber,
    worker: &'w mut Worker<'a>,
    known: &'w Known,
    allowed: &'w GlobSet,
    is_copy: bool,
    tally: Tally,
    notes: std::slice::Iter<'w, Notes>,
    edits: usize,
    /// Whether the end of a line was too long to keep.
    is_cut: bool,
    /// What could not be made safe, and why.
    unread: Vec<String>,
}

impl Writer<'_, '_> {
    fn copy(&mut self, entry: &Entry, folder: &Path) -> io::Result<()> {
        let target = folder.join(safe_path(&entry.name, |name| self.rename(name)));
        if entry.metadata.is_dir() {
            return fs::create_dir_all(target);
        }
        if !entry.metadata.is_file() {
            self.unread.push(format!("{}: a link or a special file", entry.path.display()));
            return Ok(());
        }
        let create = || File::create_new(&target);
        let file = create()
            .or_else(|_| target.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| create()))?;
        let written = self.write(entry, &file);
        if !matches!(written, Ok(true)) {
            fs::remove_file(&target)?;
        }
        written.map(drop)
    }

    /// Writes beside the file and then renames, so that the file is whole whatever happens.
    fn replace(&mut self, entry: &Entry) -> io::Result<()> {
        if !entry.metadata.is_file() {
            let is_named_link = entry.metadata.is_symlink() && entry.is_named;
            self.unread.extend(
                is_named_link.then(|| format!("{}: a link, which is not followed", entry.path.display())),
            );
            return Ok(());
        }
        let folder = entry.path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let safe = tempfile::Builder::new().prefix(".tfscrub-").tempfile_in(folder)?;
        if !self.write(entry, safe.as_file())? || self.edits == 0 && !entry.has_changed()? {
            return Ok(());
        }
        let is_live = crate::context::is_live(&entry.path)
            .then_some("the live state or configuration of a working folder");
        if let Some(refusal) = is_live.or(self.is_cut.then_some("a line is too long to keep whole")) {
            self.tally = self.tally.fork();
            self.unread.push(format!("{}: {refusal}; use -o for a safe copy", entry.path.display()));
            return Ok(());
        }
        safe.as_file().sync_data()?;
        if entry.has_changed()? {
            self.unread.push(format!("{}: it is still being written", entry.path.display()));
            return Ok(());
        }
        Ok(safe.persist(&entry.path).map(drop)?)
    }

    fn write(&mut self, entry: &Entry, file: &File) -> io::Result<bool> {
        file.set_permissions(entry.metadata.permissions())?;
        // The notes know nothing of what was added since.
        if entry.has_changed()? {
            self.notes = [].iter();
        }
        let mut out = BufWriter::new(file);
        let is_written = entry.walk(self, &mut out)?;
        out.flush().map(|()| is_written)
    }
}

impl Visitor for Writer<'_, '_> {
    fn text(&mut self, path: &str, content: &mut dyn Read, out: &mut dyn Write) -> io::Result<()> {
        let file: Option<Arc<str>> =
            self.tally.names_files().then(|| self.worker.scrub_name(path, self.known).0.into());
        self.worker.rewrite(content, self.notes.next(), self.known, |edited, printed| {
            self.tally.record(self.scrubber, file.as_ref(), &edited, printed);
            self.edits += edited.edits.len();
            self.is_cut |= edited.stretch.is_cut();
            out.write_all(&printed.bytes)
        })
    }

    fn binary(&mut self, path: &str, what: &str, is_member: bool) -> bool {
        let is_allowed = std::iter::once(path)
            .chain(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]))
            .any(|tail| self.allowed.is_match(tail));
        if !is_allowed {
            self.unread.push(format!("{path}: not text but {what}"));
        }
        // In place, a whole file needs no copy to stay as it is.
        if self.is_copy { is_allowed } else { is_member }
    }

    fn rename(&mut self, name: &str) -> String {
        if !self.is_copy {
            return name.to_owned();
        }
        let (safe, edits) = self.worker.scrub_name(name, self.known);
        for edit in edits {
            self.tally.name(self.scrubber, &edit, &self.worker.printer.pseudonym(&edit));
        }
        safe
    }

    fn writes(&self) -> bool {
        true
    }
}
