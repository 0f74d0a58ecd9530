//! Walks a file and the archives in it, and writes each back in its own format.

use std::cell::Cell;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use flate2::{Compression, read::MultiGzDecoder, write::GzEncoder};
use zip::write::SimpleFileOptions;

use crate::stream::Spool;
use crate::text;

/// How many archives may lie inside each other. `.tar.gz` counts as two.
const DEPTH_LIMIT: usize = 6;
/// All that comes out of a file may be this many times its size, or [`SIZE_ALLOWANCE`] if that is more.
const EXPANSION_LIMIT: u64 = 250;
const SIZE_ALLOWANCE: u64 = 128 << 20;
/// A zip archive's directory is held in memory.
const MEMBER_LIMIT: usize = 100_000;
/// A tar archive's long names and extended headers are too.
const HEADER_LIMIT: u64 = 1 << 20;

/// What is done with the things in a file.
pub trait Visitor {
    /// Takes a text, and writes its safe version. `path` names each archive that it lies in.
    fn text(&mut self, path: &str, content: &mut dyn Read, out: &mut dyn Write) -> io::Result<()>;

    /// Returns whether something that cannot be read goes through as it is.
    fn binary(&mut self, path: &str, what: &str, is_member: bool) -> bool;

    /// The name that a member gets.
    fn rename(&mut self, name: &str) -> String;

    /// Whether anything is written. If not, nothing is compressed either.
    fn writes(&self) -> bool;
}

/// Something that can be read from its start again.
pub trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

pub struct Walk<'v> {
    visitor: &'v mut dyn Visitor,
    depth: usize,
}

impl<'v> Walk<'v> {
    /// Walks a file of `size` bytes. Returns whether anything stands for it in `out`.
    pub fn file(
        visitor: &'v mut dyn Visitor,
        path: &str,
        file: &mut dyn Source,
        size: u64,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let budget = Cell::new(SIZE_ALLOWANCE.max(size.saturating_mul(EXPANSION_LIMIT)));
        let mut walk = Self { visitor, depth: 0 };
        let head = read_head(file)?;
        if text::binary_format(&head) == Some(text::ZIP) {
            return walk.zip(path, file, &budget, out);
        }
        walk.content(path, head, file, &budget, out)
    }

    fn member(
        &mut self,
        path: &str,
        content: &mut dyn Read,
        budget: &Cell<u64>,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        if self.depth == DEPTH_LIMIT {
            return Err(io::Error::other(format!("archives are nested more than {DEPTH_LIMIT} deep")));
        }
        let mut content =
            Metered { reader: content, budget, complaint: "it expands past the limit of 250 times its size" };
        self.depth += 1;
        let written =
            read_head(&mut content).and_then(|head| self.content(path, head, &mut content, budget, out));
        self.depth -= 1;
        written
    }

    fn content(
        &mut self,
        path: &str,
        head: Vec<u8>,
        rest: &mut dyn Read,
        budget: &Cell<u64>,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let format = text::refusal(&head);
        let mut whole = io::Cursor::new(head).chain(rest);
        match format {
            None => self.visitor.text(path, &mut whole, out).map(|()| true),
            Some(text::GZIP) => self.gzip(path, &mut whole, budget, out),
            Some(text::TAR) => self.tar(path, &mut whole, budget, out).map(|()| true),
            // A zip archive is read from its end.
            Some(text::ZIP) => self.zip(path, &mut Spool::holding(&mut whole)?, budget, out),
            Some(what) => self.binary(path, what, &mut whole, out),
        }
    }

    fn binary(
        &mut self,
        path: &str,
        what: &str,
        content: &mut dyn Read,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let goes_through = self.visitor.binary(path, what, self.depth > 0);
        if goes_through {
            io::copy(content, out)?;
        }
        Ok(goes_through)
    }

    fn gzip(
        &mut self,
        path: &str,
        content: &mut dyn Read,
        budget: &Cell<u64>,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let mut content = MultiGzDecoder::new(content);
        if !self.visitor.writes() {
            return self.member(path, &mut content, budget, out);
        }
        // The header is a new one: the old one may hold a name.
        let mut packed = GzEncoder::new(out, Compression::fast());
        let is_written = self.member(path, &mut content, budget, &mut packed)?;
        packed.finish().map(|_| is_written)
    }

    /// Walks a member into a spool, since a header needs its size or whether it is kept at all.
    fn spooled(
        &mut self,
        path: &str,
        content: &mut dyn Read,
        budget: &Cell<u64>,
    ) -> io::Result<Option<(Spool, u64)>> {
        let mut spool = Spool::new()?;
        let is_written = self.member(path, content, budget, &mut spool)? && self.visitor.writes();
        let size = spool.stream_position()?;
        spool.rewind().map(|()| is_written.then_some((spool, size)))
    }

    fn tar(
        &mut self,
        path: &str,
        content: &mut dyn Read,
        budget: &Cell<u64>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let allowance = Cell::new(HEADER_LIMIT);
        let mut archive = tar::Archive::new(Metered {
            reader: content,
            budget: &allowance,
            complaint: "a member's header is too long",
        });
        archive.set_ignore_zeros(true);
        let mut builder = tar::Builder::new(out);
        for entry in archive.entries()? {
            // The parser's own message may quote the archive's bytes.
            let mut entry = entry.map_err(|error| {
                if error.get_ref().is_some_and(|inner| inner.is::<PastLimit>()) {
                    error
                } else {
                    io::Error::other("the tar archive is damaged")
                }
            })?;
            allowance.set(u64::MAX);
            let (name, kind) =
                (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.header().entry_type());
            // Owners' names and extended attributes are left behind.
            let mut header = tar::Header::new_gnu();
            header.set_mode(entry.header().mode().unwrap_or(0o644));
            header.set_mtime(entry.header().mtime().unwrap_or(0));
            header.set_uid(entry.header().uid().unwrap_or(0));
            header.set_gid(entry.header().gid().unwrap_or(0));
            header.set_size(0);
            let safe_name = self.visitor.rename(&name);
            if kind.is_file() || kind.is_gnu_sparse() || kind.is_contiguous() {
                if let Some((spool, size)) = self.spooled(&format!("{path}/{name}"), &mut entry, budget)? {
                    header.set_size(size);
                    append(&mut builder, header, &safe_name, None, spool)?;
                }
            } else if !kind.is_pax_global_extensions() {
                header.set_entry_type(kind);
                let target = entry
                    .link_name_bytes()
                    .map(|target| self.visitor.rename(&String::from_utf8_lossy(&target)));
                append(&mut builder, header, &safe_name, target.as_deref(), io::empty())?;
            }
            io::copy(&mut entry, &mut io::sink())?;
            allowance.set(HEADER_LIMIT);
        }
        builder.finish()
    }

    fn zip(
        &mut self,
        path: &str,
        file: &mut dyn Source,
        budget: &Cell<u64>,
        out: &mut dyn Write,
    ) -> io::Result<bool> {
        let mut archive = zip::ZipArchive::new(BufReader::new(&mut *file))?;
        if archive.len() > MEMBER_LIMIT {
            return Err(io::Error::other(format!("it has more than {MEMBER_LIMIT} members")));
        }
        let is_plan = archive.index_for_name("tfplan").is_some();
        let is_locked = (0..archive.len()).any(|index| archive.by_index(index).is_err());
        if is_plan || is_locked {
            let what = if is_plan {
                "a saved plan; share `terraform show -json` of it instead"
            } else {
                "a zip archive that is encrypted, damaged or not deflated"
            };
            file.rewind()?;
            return self.binary(path, what, file, out);
        }
        // The writer goes back to fill in sizes, which some readers need before the data.
        let mut writer = zip::ZipWriter::new(BufWriter::new(Spool::new()?));
        for index in 0..archive.len() {
            let mut member = archive.by_index(index)?;
            let name = String::from_utf8_lossy(member.name_raw()).into_owned();
            let mut options = SimpleFileOptions::default()
                .compression_method(member.compression())
                .unix_permissions(member.unix_mode().unwrap_or(0o644));
            options = options.last_modified_time(
                member.last_modified().filter(zip::DateTime::is_valid).unwrap_or_default(),
            );
            let safe_name = self.visitor.rename(&name);
            if member.is_dir() {
                writer.add_directory(safe_name, options)?;
            } else if member.is_symlink() {
                writer.add_symlink(
                    safe_name,
                    self.visitor.rename(&io::read_to_string(member.take(4096))?),
                    options,
                )?;
            } else if let Some((mut spool, size)) =
                self.spooled(&format!("{path}/{name}"), &mut member, budget)?
            {
                writer.start_file(safe_name, options.large_file(size >= 1 << 31))?;
                io::copy(&mut spool, &mut writer)?;
            }
        }
        let mut written = writer.finish()?.into_inner().map_err(io::IntoInnerError::into_error)?;
        written.rewind()?;
        io::copy(&mut written, out).map(|_| true)
    }
}

/// Appends a member under its name as it is. The builder's own methods refuse `/a` and `../a`.
fn append(
    builder: &mut tar::Builder<&mut dyn Write>,
    mut header: tar::Header,
    name: &str,
    target: Option<&str>,
    content: impl Read,
) -> io::Result<()> {
    let old = header.as_old_mut();
    for (text, field, kind) in [
        (Some(name), &mut old.name, tar::EntryType::GNULongName),
        (target, &mut old.linkname, tar::EntryType::GNULongLink),
    ] {
        let text = text.unwrap_or_default().as_bytes();
        let fits = text.len().min(field.len());
        field[..fits].copy_from_slice(&text[..fits]);
        if text.len() > fits {
            let mut long = tar::Header::new_gnu();
            long.as_old_mut().name[..13].copy_from_slice(b"././@LongLink");
            long.set_entry_type(kind);
            long.set_mode(0o644);
            long.set_size(text.len() as u64 + 1);
            long.set_cksum();
            builder.append(&long, text.chain(&[0][..]))?;
        }
    }
    header.set_cksum();
    builder.append(&header, content)
}

fn read_head(content: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(text::SAMPLE);
    content.take(text::SAMPLE as u64).read_to_end(&mut head).map(|_| head)
}

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct PastLimit(&'static str);

/// Fails once a budget of bytes is spent.
struct Metered<'a> {
    reader: &'a mut dyn Read,
    budget: &'a Cell<u64>,
    complaint: &'static str,
}

impl Read for Metered<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(bytes)?;
        self.budget.set(
            self.budget
                .get()
                .checked_sub(length as u64)
                .ok_or_else(|| io::Error::other(PastLimit(self.complaint)))?,
        );
        Ok(length)
    }
}
