//! The files that a command writes, which must not be ones that it or Terraform needs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use same_file::Handle;

use crate::stream::Output;
use crate::sys;

pub fn is_same_file(one: &File, other: &File) -> bool {
    let handle = |file: &File| file.try_clone().and_then(Handle::from_file).ok();
    handle(one).is_some_and(|one| handle(other) == Some(one))
}

/// Refuses `outputs` that are one of `sources`, or each other.
pub fn check_apart<'a>(
    outputs: &[&Option<PathBuf>],
    sources: impl Iterator<Item = &'a Path> + Clone,
) -> Result<()> {
    let outputs: Vec<&Path> = outputs
        .iter()
        .filter_map(|path| path.as_deref())
        .filter(|path| path.is_file() || !path.exists())
        .collect();
    for (index, output) in outputs.iter().enumerate() {
        let is_same = |other: &Path| {
            output.exists() && other.is_file() && same_file::is_same_file(output, other).unwrap_or(false)
        };
        if sources.clone().any(is_same) {
            bail!(
                "{} is an input of this run, and would be written over; `tfscrub sanitize --in-place` rewrites a log safely",
                output.display()
            );
        }
        if outputs[..index].iter().any(|other| other == output || is_same(other)) {
            bail!("{} is named for two outputs", output.display());
        }
    }
    Ok(())
}

/// An output that is known to be writable, and has not been emptied yet.
pub struct Pending {
    pub file: File,
    path: Option<PathBuf>,
}

impl Pending {
    pub fn stream(file: File) -> Self {
        Self { file, path: None }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self {
            file: file.with_context(|| format!("cannot write {}", path.display()))?,
            path: Some(path.to_owned()),
        })
    }

    pub fn start(self) -> io::Result<Output> {
        let metadata = self.file.metadata();
        let (Some(path), Ok(old)) = (self.path.filter(|path| path.is_file()), metadata) else {
            sys::widen_pipe(&self.file);
            let editable = sys::reopen(&self.file);
            return Output::new(self.file, editable);
        };
        // A new file takes the old one's place, since `cat log | tfscrub -o log` still reads that.
        let replace = || {
            let path = path.canonicalize()?;
            let new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
            new.as_file().set_permissions(old.permissions())?;
            Ok::<_, io::Error>(new.persist(&path)?)
        };
        let file = match (old.len() > 0).then(replace) {
            Some(Ok(new)) => new,
            _ => self.file.set_len(0).map(|()| self.file)?,
        };
        Output::new(file, File::options().read(true).write(true).open(path).ok())
    }
}
