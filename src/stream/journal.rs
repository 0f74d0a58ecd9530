//! Records how each stretch was written to a file, so that it can be had back.
//!
//! The journal holds what each edit replaced, so the file and the journal together give back the input.

use std::fs::File;
use std::hash::BuildHasher;
use std::io::{self, Seek, Write};
use std::ops::Range;

use foldhash::fast::RandomState;

use super::packing::{Packer, Unpacker};
use super::spool::read_at;
use super::{Edited, Hold, Printed, Spool, Stretch};

/// A stretch as it stands in the file.
pub struct Written {
    pub extent: Range<u64>,
    /// That of what was known when it was written.
    pub generation: u64,
    pub bytes: Vec<u8>,
    /// For each edit, its range in the raw bytes and in the written ones.
    pub ranges: Vec<(Range<usize>, Range<usize>)>,
    /// Packed, since few stretches are edited again.
    findings: Vec<u8>,
}

impl Written {
    /// Gives the stretch that [`undo`] made the findings that it was written with.
    pub fn restore_findings(&self, stretch: &mut Stretch) {
        Unpacker(&self.findings).harvest(stretch);
    }
}

pub struct Journal {
    /// A second handle on the file, which can read and write anywhere.
    pub editable: File,
    /// Once writing to it fails, the stream goes on and only the repair is lost.
    pub spool: io::Result<Spool>,
    /// The end of each record in the spool.
    pub ends: Vec<u64>,
    pub hasher: RandomState,
    /// What was known at the last write, and how many records were written knowing less.
    pub generation: u64,
    pub stale: usize,
    /// The end of the file that holds nothing but our own writes.
    pub own: Range<u64>,
    scratch: Vec<u8>,
}

impl Journal {
    pub fn new(editable: File) -> io::Result<Self> {
        Ok(Self {
            editable,
            spool: Ok(Spool::new()?),
            ends: Vec::new(),
            hasher: RandomState::default(),
            generation: 0,
            stale: 0,
            own: 0..0,
            scratch: Vec::new(),
        })
    }

    pub fn write(&mut self, file: &mut File, edited: &Edited, printed: &Printed) -> io::Result<()> {
        let before = file.stream_position()?;
        file.write_all(&printed.bytes)?;
        if edited.generation != self.generation {
            (self.generation, self.stale) =
                (edited.generation, self.ends.len() + usize::from(self.spool.is_err()));
        }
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
        if start != moved.start && read_at(&self.editable, &(start..moved.end))? != bytes {
            let from = moved.start.max(start.saturating_sub(Hold::CAPACITY as u64)).min(start);
            let around = read_at(&self.editable, &(from..moved.end))?;
            start = from + memchr::memmem::rfind(&around, bytes).ok_or_else(overwritten)? as u64;
        }
        self.own = if start == self.own.end { self.own.start } else { start }..start + length;
        Ok(start..start + length)
    }

    fn record(&mut self, extent: Range<u64>, edited: &Edited, printed: &Printed) -> io::Result<()> {
        let (stretch, Ok(spool)) = (&edited.stretch, &mut self.spool) else { return Ok(()) };
        self.scratch.clear();
        let (mut packer, mut copied) = (Packer(&mut self.scratch), 0);
        let (hash, edits) = (self.hasher.hash_one(&printed.bytes), printed.replacements.len() as u64);
        packer.numbers([extent.start, extent.end, edited.generation, hash, stretch.base, edits]);
        for edit in &printed.replacements {
            packer.numbers([(edit.written.start - copied) as u64, edit.written.len() as u64]);
            packer.bytes(&stretch.raw[edit.raw.clone()]);
            copied = edit.written.end;
        }
        packer.harvest(stretch, &[], &stretch.blobs);
        packer.harvest(stretch, &stretch.findings, &[]);
        spool.append(&self.scratch).map(|extent| self.ends.push(extent.end))
    }
}

/// The stretch that `record` was made for, with its blobs. `read` gives a part of the file.
pub fn undo(
    record: &[u8],
    hasher: &RandomState,
    read: impl FnOnce(&Range<u64>) -> io::Result<Vec<u8>>,
) -> io::Result<(Written, Stretch)> {
    let mut unpacker = Unpacker(record);
    let [start, end, generation, hash, base, edits] = unpacker.numbers();
    let bytes = read(&(start..end))?;
    if hasher.hash_one(&bytes) != hash {
        return Err(overwritten());
    }
    let (mut raw, mut ranges, mut copied) =
        (Vec::with_capacity(bytes.len()), Vec::with_capacity(edits as usize), 0);
    for _ in 0..edits {
        let ([gap, length], replaced) = (unpacker.numbers().map(|number| number as usize), unpacker.bytes());
        raw.extend_from_slice(&bytes[copied..copied + gap]);
        ranges.push((raw.len()..raw.len() + replaced.len(), copied + gap..copied + gap + length));
        raw.extend_from_slice(replaced);
        copied += gap + length;
    }
    raw.extend_from_slice(&bytes[copied..]);
    let mut stretch = Stretch::new(base, raw);
    unpacker.harvest(&mut stretch);
    Ok((Written { extent: start..end, generation, bytes, ranges, findings: unpacker.0.to_vec() }, stretch))
}

fn overwritten() -> io::Error {
    io::Error::other("another program has written over the output")
}
