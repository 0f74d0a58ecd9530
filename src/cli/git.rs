//! What the next commit would add, read from git's index.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use bstr::ByteSlice;

use crate::sys;

/// A regular file that the index adds or changes.
#[derive(Debug)]
pub struct Staged {
    /// From the working folder.
    pub path: PathBuf,
    /// The blob in the last commit, under whatever name it had there.
    pub old: Option<String>,
    pub new: String,
}

fn git(args: &[&str], paths: &[PathBuf]) -> Result<Vec<u8>> {
    let output = Command::new("git")
        .arg("--literal-pathspecs")
        .args(args)
        .args(paths)
        .output()
        .context("cannot run git")?;
    if !output.status.success() {
        bail!("git: {}", output.stderr.to_str_lossy().lines().next().unwrap_or_default());
    }
    Ok(output.stdout)
}

/// The staged files of the whole repository, or only those under `paths`.
pub fn staged(paths: &[PathBuf]) -> Result<Vec<Staged>> {
    let up = git(&["rev-parse", "--show-cdup"], &[])?;
    let root = sys::path_from_bytes(up.trim_ascii_end());
    let prefix = std::env::current_dir()?;
    let prefix: PathBuf =
        prefix.components().skip(prefix.components().count() - root.components().count()).collect();
    let listing = git(
        &[
            "-c",
            "diff.relative=false",
            "diff",
            "--cached",
            "--raw",
            "-z",
            "--no-abbrev",
            "--find-renames",
            "--diff-filter=ACMRT",
            "--",
        ],
        paths,
    )?;

    let (mut fields, mut files) = (listing.split(|&byte| byte == 0), Vec::new());
    while let Some(change) = fields.next().filter(|change| !change.is_empty()) {
        let [old_mode, mode, old, new, kind] = change.to_str()?.split(' ').collect::<Vec<_>>()[..] else {
            bail!("git: cannot read the list of staged files")
        };
        let path =
            sys::path_from_bytes(fields.nth(usize::from(kind.starts_with(['R', 'C']))).unwrap_or_default());
        if mode.starts_with("100") {
            let path = path.strip_prefix(&prefix).map_or_else(|_| root.join(&path), Path::to_owned);
            files.push(Staged {
                path,
                old: old_mode.starts_with(":100").then(|| old.to_owned()),
                new: new.to_owned(),
            });
        }
    }
    Ok(files)
}

/// Reads blobs through one `git cat-file`.
pub struct Blobs {
    process: Child,
    requests: Option<ChildStdin>,
    answers: BufReader<ChildStdout>,
}

impl Blobs {
    pub fn new() -> Result<Self> {
        let mut process = Command::new("git")
            .args(["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run git")?;
        let answers = BufReader::new(process.stdout.take().context("cannot read from git")?);
        Ok(Self { requests: process.stdin.take(), answers, process })
    }

    /// Calls `read` with the content of a blob.
    pub fn read<T>(&mut self, id: &str, read: impl FnOnce(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        self.requests.iter_mut().try_for_each(|requests| requests.write_all(format!("{id}\n").as_bytes()))?;
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        let length = header.trim_end().rsplit(' ').next().and_then(|length| length.parse().ok());
        let mut content = (&mut self.answers)
            .take(length.ok_or_else(|| io::Error::other(format!("git has no object {id}")))?);
        let result = read(&mut content);
        io::copy(&mut content, &mut io::sink())?;
        self.answers.read_exact(&mut [0])?;
        result
    }
}

impl Drop for Blobs {
    fn drop(&mut self) {
        self.requests = None;
        drop(self.process.wait());
    }
}
