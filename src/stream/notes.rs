//! What the first pass over an input found, so that the second need not scan it again.

use std::collections::BTreeMap;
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
    pages: Option<Vec<Page>>,
    has_ended: bool,
}

/// The notes on one stretch.
struct Page {
    span: Range<u64>,
    /// Where the spool has its length and hash, and what scanning it gave.
    record: Range<u64>,
    /// Where it has what was found in it once a later stretch gave the clue.
    additions: Vec<Range<u64>>,
}

impl Notes {
    pub fn new(book: &Arc<Notebook>) -> Self {
        Self { book: book.clone(), pages: Some(Vec::new()), has_ended: false }
    }

    /// Takes each stretch with what scanning it gave, and last an empty one.
    pub fn add(&mut self, stretch: &Stretch, harvest: &Harvest) {
        let Some(pages) = &mut self.pages else { return };
        if self.book.write(pages, stretch, harvest).is_err() {
            self.pages = None;
        }
        self.has_ended = stretch.raw.is_empty();
    }

    /// The length of the input's text, if the notes are whole. If not, it must be scanned again.
    pub fn length(&self) -> Option<u64> {
        let pages = self.pages.as_ref().filter(|_| self.has_ended)?;
        Some(pages.last()?.span.end - pages.first()?.span.start)
    }

    /// Gives the same stretches again, from `input`, as if it started at offset `base`. Each has
    /// all the findings that lie in it.
    pub fn replay(&self, input: impl Read, mut base: u64) -> impl Iterator<Item = io::Result<Stretch>> {
        let mut input = text::decode(input);
        self.pages.iter().flatten().map(move |page| {
            self.book.read(page, &mut input, base).inspect(|stretch| base = stretch.span().end)
        })
    }
}

impl Notebook {
    fn write(&self, pages: &mut Vec<Page>, stretch: &Stretch, harvest: &Harvest) -> io::Result<()> {
        let mut additions = BTreeMap::<usize, Harvest>::new();
        let holding = |span: Range<u64>| {
            let first = || pages.partition_point(|page| page.span.end <= span.start);
            let end = || pages.partition_point(|page| page.span.start < span.end);
            if span.start < stretch.base { first()..end() } else { 0..0 }
        };
        for finding in &harvest.findings {
            holding(finding.span.clone())
                .for_each(|page| additions.entry(page).or_default().findings.push(finding.clone()));
        }
        for blob in &harvest.blobs {
            holding(blob.span()).for_each(|page| additions.entry(page).or_default().blobs.push(blob.clone()));
        }
        for (page, Harvest { findings, blobs, .. }) in additions {
            let (page, mut record) = (&mut pages[page], Vec::new());
            Packer(&mut record).harvest(&Stretch::new(page.span.start, Vec::new()), &findings, &blobs);
            page.additions.push(lock(&self.spool).append(&record)?);
        }
        let mut record = Vec::new();
        let mut packer = Packer(&mut record);
        packer.numbers([stretch.raw.len() as u64, self.hasher.hash_one(&*stretch.raw)]);
        packer.harvest(stretch, &harvest.findings, &harvest.blobs);
        let record = lock(&self.spool).append(&record)?;
        pages.push(Page { span: stretch.span(), record, additions: Vec::new() });
        Ok(())
    }

    fn read(&self, page: &Page, mut input: impl Read, base: u64) -> io::Result<Stretch> {
        let record = lock(&self.spool).record(&page.record)?;
        let mut unpacker = Unpacker(&record);
        let [length, hash] = unpacker.numbers();
        let mut raw = vec![0; length as usize];
        match input.read_exact(&mut raw) {
            Ok(()) if self.hasher.hash_one(&raw) == hash => {}
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => return Err(error),
            // Findings are no use for another text.
            _ => return Err(io::Error::other("it has changed while it was being read")),
        }
        let mut stretch = Stretch::new(base, raw);
        unpacker.harvest(&mut stretch);
        // What lies wholly before it is on the earlier pages too.
        stretch.findings.retain(|finding| finding.span.end > base);
        stretch.blobs.retain(|blob| blob.span().end > base);
        for addition in &page.additions {
            Unpacker(&lock(&self.spool).record(addition)?).harvest(&mut stretch);
        }
        Ok(stretch)
    }
}
