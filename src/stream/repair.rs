//! Repairs earlier sightings in a file that was written as the input came.
//!
//! The journal holds what each edit replaced, so the file and the journal together give back the
//! input. Editing that again with all that is known at the end gives exactly what reading the
//! whole input first would have given.

use std::collections::VecDeque;
use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;

use super::hold::Late;
use super::output::{Aftermath, Sighted, sighted, uncovered};
use super::{Edited, Hold, Printed, Printer, Spool, Stretch};
use crate::detect::{Blob, Finding, Harvest};
use crate::engine::Scrubber;
use crate::known::{Known, REACH};

/// A stretch as it was written. `Findings` and `Blobs` are borrowed on the way out.
#[derive(Serialize, Deserialize)]
struct Entry<Findings = Vec<Finding>, Blobs = Vec<Blob>> {
    /// Where it stands in the file.
    extent: Range<u64>,
    hash: u64,
    base: u64,
    /// For each edit, its range in the raw bytes and in the written ones.
    ranges: Vec<(Range<usize>, Range<usize>)>,
    findings: Findings,
    blobs: Blobs,
}

pub struct Journal {
    editable: File,
    /// Each entry is followed by the bytes that its edits replaced. Once writing to it fails,
    /// the stream goes on and only the repair is lost.
    spool: io::Result<Spool>,
    scratch: Vec<u8>,
    hasher: foldhash::fast::RandomState,
    entries: u64,
    /// What was known at the last write, and how many entries were written knowing less.
    generation: u64,
    stale_entries: u64,
    /// The end of the file that holds nothing but our own writes.
    own: Range<u64>,
}

impl Journal {
    pub fn new(editable: File) -> io::Result<Self> {
        Ok(Self {
            editable,
            spool: Ok(Spool::new()?),
            scratch: Vec::new(),
            hasher: Default::default(),
            entries: 0,
            generation: 0,
            stale_entries: 0,
            own: 0..0,
        })
    }

    pub fn write(&mut self, file: &mut File, edited: &Edited, printed: &Printed) -> io::Result<()> {
        let before = file.stream_position()?;
        file.write_all(&printed.bytes)?;
        if let Err(error) = self
            .locate(before..file.stream_position()?, &printed.bytes)
            .and_then(|extent| self.record(extent, edited, printed))
        {
            self.spool = Err(error);
        }
        Ok(())
    }

    /// Where `bytes` landed. Another writer may have moved the position too, or the end of the file.
    fn locate(&mut self, moved: Range<u64>, bytes: &[u8]) -> io::Result<Range<u64>> {
        let length = bytes.len() as u64;
        let mut start = moved.end.saturating_sub(length);
        if start != moved.start && self.read(start..moved.end)? != bytes {
            let from = moved.start.max(start.saturating_sub(Hold::CAPACITY as u64)).min(start);
            start = from
                + memchr::memmem::rfind(&self.read(from..moved.end)?, bytes).ok_or_else(overwritten)? as u64;
        }
        self.own = if start == self.own.end { self.own.start } else { start }..start + length;
        Ok(start..start + length)
    }

    fn record(&mut self, extent: Range<u64>, edited: &Edited, printed: &Printed) -> io::Result<()> {
        let (stretch, Ok(spool)) = (&edited.stretch, &mut self.spool) else { return Ok(()) };
        if edited.generation != self.generation {
            (self.generation, self.stale_entries) = (edited.generation, self.entries);
        }
        self.entries += 1;
        let ranges =
            printed.replacements.iter().map(|edit| (edit.raw.clone(), edit.written.clone())).collect();
        let entry = Entry {
            extent,
            hash: self.hasher.hash_one(&printed.bytes),
            base: stretch.base,
            ranges,
            findings: &stretch.findings,
            blobs: &stretch.blobs,
        };
        self.scratch.clear();
        self.scratch =
            postcard::to_extend(&entry, std::mem::take(&mut self.scratch)).map_err(io::Error::other)?;
        printed
            .replacements
            .iter()
            .for_each(|edit| self.scratch.extend_from_slice(&stretch.raw[edit.raw.clone()]));
        spool.write_all(&(self.scratch.len() as u64).to_le_bytes())?;
        spool.write_all(&self.scratch)
    }

    fn read(&mut self, extent: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; (extent.end - extent.start) as usize];
        self.editable.seek(SeekFrom::Start(extent.start))?;
        self.editable.read_exact(&mut bytes).map(|()| bytes)
    }

    /// The next entry, and the stretch that it was written for.
    fn undo(&mut self, spool: &mut impl Read) -> io::Result<(Entry, Stretch)> {
        let mut length = [0; 8];
        spool.read_exact(&mut length)?;
        let mut record = vec![0; u64::from_le_bytes(length) as usize];
        spool.read_exact(&mut record)?;
        let (mut entry, mut replaced): (Entry, _) =
            postcard::take_from_bytes(&record).map_err(io::Error::other)?;
        let written = self.read(entry.extent.clone())?;
        if self.hasher.hash_one(&written) != entry.hash {
            return Err(overwritten());
        }
        let (mut raw, mut copied) = (Vec::with_capacity(written.len()), 0);
        for (original, own) in &entry.ranges {
            raw.extend_from_slice(&written[copied..own.start]);
            raw.extend_from_slice(replaced.split_off(..original.len()).unwrap_or_default());
            copied = own.end;
        }
        raw.extend_from_slice(&written[copied..]);
        let mut stretch = Stretch::new(entry.base, raw);
        (stretch.findings, stretch.blobs) =
            (std::mem::take(&mut entry.findings), std::mem::take(&mut entry.blobs));
        Ok((entry, stretch))
    }

    /// First blanks each sighting where it stands, which is safe whoever else writes to the
    /// file. Then, if the rest of the file is ours alone, writes it again with pseudonyms.
    pub fn repair(
        mut self,
        file: &mut File,
        scrubber: &Scrubber,
        known: &Known,
        mut late: Late,
        repaired: &mut Vec<Sighted>,
    ) -> io::Result<()> {
        let is_current = late.is_empty() && self.generation == known.generation();
        let stale = if is_current { self.stale_entries } else { self.entries };
        if stale == 0 && (self.spool.is_ok() || is_current) {
            return Ok(());
        }
        let mut spool = std::mem::replace(&mut self.spool, Err(overwritten()))?;
        spool.rewind()?;
        let mut spool = BufReader::new(spool);
        let (mut hold, mut printer, mut entries) = (Hold::default(), Printer::new(scrubber), VecDeque::new());
        // The part of the file from the first change on, and what it should be.
        let mut rewrite: Option<(Range<u64>, SpooledTempFile)> = None;
        let mut unread = self.entries;
        for _ in 0..stale {
            while unread > 0
                && entries
                    .iter()
                    .skip(1)
                    .map(|entry: &Entry| entry.extent.end - entry.extent.start)
                    .sum::<u64>()
                    < 2 * REACH as u64
            {
                let (entry, mut stretch) = self.undo(&mut spool)?;
                late.deliver(&mut stretch);
                hold.push(stretch, Harvest::default());
                entries.push_back(entry);
                unread -= 1;
            }
            let (Some(edited), Some(entry)) = (hold.pop(scrubber, known), entries.pop_front()) else { break };
            let printed = printer.print(&edited.stretch, &edited.edits);
            if self.hasher.hash_one(&printed.bytes) != entry.hash {
                self.blank(&entry, &edited, repaired)?;
                rewrite
                    .get_or_insert_with(|| (entry.extent.clone(), SpooledTempFile::new(Hold::CAPACITY / 2)));
            }
            if let Some((extent, text)) =
                rewrite.as_mut().filter(|(extent, _)| extent.start >= self.own.start)
            {
                extent.end = entry.extent.end;
                // Without room for a copy, the blanks have to do.
                if text.write_all(&printed.bytes).is_err() {
                    self.own.start = u64::MAX;
                }
            }
        }
        match rewrite {
            Some((extent, text)) if extent.start >= self.own.start => self.rewrite(file, extent, text),
            _ => Ok(()),
        }
    }

    fn blank(&mut self, entry: &Entry, edited: &Edited, repaired: &mut Vec<Sighted>) -> io::Result<()> {
        let old: Vec<_> = entry.ranges.iter().map(|(raw, _)| raw.clone()).collect();
        let gaps = |edit: &super::Edit| uncovered(&old, edited.stretch.raw_range(&edit.range));
        let mut written = self.read(entry.extent.clone())?;
        for gap in edited.edits.iter().flat_map(gaps) {
            let passed = old.partition_point(|raw| raw.end <= gap.start);
            let start = passed
                .checked_sub(1)
                .map_or(gap.start, |last| entry.ranges[last].1.end + gap.start - old[last].end);
            let blank = &mut written[start..start + gap.len()];
            // A number stays a number, in case it stands in JSON.
            blank.fill(if blank.iter().all(u8::is_ascii_digit) { b'9' } else { b'*' });
        }
        self.editable.seek(SeekFrom::Start(entry.extent.start))?;
        self.editable.write_all(&written)?;
        let room = Aftermath::LIMIT.saturating_sub(repaired.len());
        repaired.extend(
            sighted(edited, edited.edits.iter().filter(|edit| gaps(edit).next().is_some())).take(room),
        );
        Ok(())
    }

    /// Puts `text` in place of `extent`, and moves what follows. Nothing is touched unless the
    /// room for it is ours.
    fn rewrite(mut self, file: &mut File, extent: Range<u64>, mut text: SpooledTempFile) -> io::Result<()> {
        let old_end = self.own.end;
        self.editable.seek(SeekFrom::Start(extent.end))?;
        let is_alone = |editable: &File, end: u64| Ok::<_, io::Error>(editable.metadata()?.len() == end);
        if io::copy(&mut (&self.editable).take(old_end - extent.end), &mut text).is_err()
            || !is_alone(&self.editable, old_end)?
        {
            return Ok(());
        }
        let new_end = extent.start + text.stream_position()?;
        // Room is claimed through the shared handle, so that another writer's bytes land after it.
        let room = io::copy(&mut io::repeat(b' ').take(new_end.saturating_sub(old_end)), file);
        if room.is_err() || !is_alone(&self.editable, old_end.max(new_end))? {
            return Ok(());
        }
        text.rewind()?;
        self.editable.seek(SeekFrom::Start(extent.start))?;
        io::copy(&mut text, &mut self.editable)?;
        io::copy(&mut io::repeat(b' ').take(old_end.saturating_sub(new_end)), &mut self.editable)?;
        if new_end < old_end && is_alone(&self.editable, old_end)? {
            self.editable.set_len(new_end)?;
            file.seek(SeekFrom::Start(new_end))?;
        }
        Ok(())
    }
}

fn overwritten() -> io::Error {
    io::Error::other("another program has written over the output")
}
