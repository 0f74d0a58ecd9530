//! What the first pass over an input found, so that the second need not scan it again.

use std::hash::BuildHasher;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::{Arc, Mutex};

use foldhash::fast::RandomState;

use super::packing::{Packer, Unpacker};
use super::spool::lock;
use super::{Spool, Stretch};
use crate::detect::Harvest;
use crate::text;

/// Holds the notes on any number of inputs.
pub struct Notebook {
    spool: Mutex<Spool>,
    hasher: RandomState,
}

impl Notebook {
    pub fn new() -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self { spool: Mutex::new(Spool::new()?), hasher: RandomState::default() }))
    }
}

/// The notes on one input.
pub struct Notes {
    book: Arc<Notebook>,
    /// One for each stretch, unless one could not be kept.
    records: Option<Vec<Range<u64>>>,
    has_ended: bool,
}

impl Notes {
    pub fn new(book: &Arc<Notebook>) -> Self {
        Self { book: book.clone(), records: Some(Vec::new()), has_ended: false }
    }

    /// Takes each stretch with what scanning it gave, and last an empty one.
    pub fn add(&mut self, stretch: &Stretch, harvest: &Harvest) {
        let mut record = Vec::new();
        let mut packer = Packer(&mut record);
        packer.numbers([stretch.raw.len() as u64, self.book.hasher.hash_one(&stretch.raw)]);
        packer.harvest(stretch, &harvest.findings, &harvest.blobs);
        let extent = lock(&self.book.spool).append(&record).ok();
        self.records = self.records.take().zip(extent).map(|(mut records, extent)| {
            records.push(extent);
            records
        });
        self.has_ended = stretch.raw.is_empty();
    }

    /// Gives the same stretches and findings again, from `input`, as if it started at offset
    /// `base`. Gives `input` back if the notes are not whole: it must then be scanned again.
    pub fn replay<R: Read>(
        &self,
        input: R,
        mut base: u64,
    ) -> Result<impl Iterator<Item = io::Result<(Stretch, Harvest)>> + use<R>, R> {
        let (Some(records), true, book) = (self.records.clone(), self.has_ended, self.book.clone()) else {
            return Err(input);
        };
        let mut input = text::decode(input);
        Ok(records.into_iter().map(move |extent| {
            let record = lock(&book.spool).record(&extent)?;
            let mut unpacker = Unpacker(&record);
            let [length, hash] = unpacker.numbers();
            let mut raw = vec![0; length as usize];
            match input.read_exact(&mut raw) {
                Ok(()) if book.hasher.hash_one(&raw) == hash => {}
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
                // Findings are no use for another text.
                _ => return Err(io::Error::other("it has changed while it was being read")),
            }
            let stretch = Stretch::new(base, raw);
            base = stretch.span().end;
            let harvest = unpacker.harvest(&stretch);
            Ok((stretch, harvest))
        }))
    }
}
