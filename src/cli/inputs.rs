//! The logs that a command reads, once as they come or twice to learn from them first.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};

use super::outputs::is_same_file;
use super::say;
use crate::detect::Harvest;
use crate::known::Known;
use crate::stream::{Edited, Lane, NotText, Notebook, Notes, Pump, Sink, Spool, Stop, Stretch};
use crate::{sys, text};

pub struct Input {
    pub name: String,
    pub file: File,
    /// Whether it is a regular file, which can be read again and whose writer cannot be harmed.
    pub is_regular: bool,
}

impl Input {
    /// Opens all of `paths`. None, or `-`, is standard input.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Self>> {
        if paths.is_empty() {
            Ok(vec![Self::open(Path::new("-"))?])
        } else {
            paths.iter().map(|path| Self::open(path)).collect()
        }
    }

    fn open(path: &Path) -> Result<Self> {
        let (name, file) = if path == Path::new("-") {
            ("standard input".to_owned(), sys::as_file(&io::stdin()))
        } else {
            (path.display().to_string(), File::open(path))
        };
        if file.is_err() && <super::Cli as clap::CommandFactory>::command().find_subcommand(path).is_some() {
            bail!("cannot read {name}: for the command of that name, put the options after it");
        }
        let file = file.with_context(|| format!("cannot read {name}"))?;
        let kind = file.metadata()?.file_type();
        if kind.is_dir() {
            bail!("{name} is a folder: `tfscrub sanitize` takes those");
        }
        sys::widen_pipe(&file);
        Ok(Self { name, file, is_regular: kind.is_file() })
    }

    /// Whether writing to `other` would change this input.
    pub fn is(&self, other: &File) -> bool {
        self.is_regular && is_same_file(&self.file, other)
    }

    /// Has `known` learn from all of the input. `go_on` is asked from time to time.
    pub fn learn(
        &mut self,
        known: &mut Known,
        pump: &mut Pump,
        book: &Arc<Notebook>,
        go_on: &mut dyn FnMut() -> bool,
    ) -> Result<Learned, Stop> {
        let file = self.file.try_clone().map_err(Stop::Read)?;
        let mut student = Student { spool: None, notes: Notes::new(book), go_on };
        if self.is_regular {
            let start = self.file.stream_position().map_err(Stop::Read)?;
            pump.add(file, Lane(0), false);
            pump.run(known, &mut student)?;
            // The file may be growing, and what is added now has not been learned from.
            let mut again = || {
                let length = self.file.stream_position()? - start;
                self.file.seek(SeekFrom::Start(start))?;
                Ok(self.file.try_clone()?.take(length))
            };
            return Ok(Learned { again: Box::new(again().map_err(Stop::Read)?), notes: student.notes });
        }
        let mut spool = Spool::new().map_err(Stop::Write)?;
        student.spool = Some(&mut spool);
        pump.add(file, Lane(0), true);
        match (pump.run(known, &mut student), student.notes) {
            (Ok(()) | Err(Stop::Asked), notes) => {
                spool.rewind().map_err(Stop::Write).map(|()| Learned { again: Box::new(spool), notes })
            }
            (Err(Stop::Write(error)), _) => Err(Stop::Write(io::Error::other(format!(
                "cannot keep the input in a temporary file: {error}"
            )))),
            (Err(stop), _) => Err(stop),
        }
    }
}

/// An input that has been read once.
pub struct Learned {
    pub again: Box<dyn Read + Send>,
    pub notes: Notes,
}

/// Why the stream from `name` stopped, in words.
pub fn explain(name: &str, stop: Stop) -> anyhow::Error {
    match stop {
        Stop::Read(error) => match NotText::cause_of(&error) {
            Some(refusal) => anyhow!("{name} is {refusal}{}", advice(refusal)),
            None => anyhow!(error).context(format!("cannot read {name}")),
        },
        Stop::Write(error) => anyhow!(error).context("cannot write the output"),
        Stop::Asked => anyhow!("interrupted"),
        Stop::Fault => anyhow!("stopped, so that nothing unscanned gets out"),
    }
}

fn advice(refusal: &NotText) -> &'static str {
    match refusal.0 {
        text::ZIP => ": `tfscrub sanitize` opens archives; for a saved plan, scrub `terraform show -json`",
        text::GZIP | text::TAR => ": `tfscrub sanitize` opens archives",
        _ => "",
    }
}

/// Says so if Terraform is writing a raw log past the filter.
pub fn warn_of_raw_log() {
    if let Some(path) = std::env::var_os("TF_LOG_PATH").filter(|path| !path.is_empty()) {
        // Anywhere but on a terminal, this message may be shared along with the log.
        let place =
            if io::stderr().is_terminal() { path.display().to_string() } else { "that path".to_owned() };
        say(format_args!(
            "TF_LOG_PATH is set: Terraform is writing a raw log to {place}; `tfscrub run --trace` avoids that"
        ));
    }
}

/// Takes no output, and keeps the input if it cannot be read again.
struct Student<'a> {
    spool: Option<&'a mut Spool>,
    notes: Notes,
    go_on: &'a mut dyn FnMut() -> bool,
}

impl Sink for Student<'_> {
    fn write(&mut self, _: Edited, _: &Known) -> io::Result<()> {
        Ok(())
    }

    fn tick(&mut self, _: bool) -> bool {
        (self.go_on)()
    }

    fn wants_edits(&self) -> bool {
        false
    }

    fn preview(&mut self, stretch: &Stretch, harvest: &Harvest) -> io::Result<()> {
        self.notes.add(stretch, harvest);
        self.spool.as_mut().map_or(Ok(()), |spool| io::Write::write_all(spool, &stretch.raw))
    }
}
