//! Classifies each distinct key once. A log has millions of keys, but only hundreds of different ones.

use std::hash::BuildHasher;
use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;
use hashbrown::HashTable;

use super::Detector;
use crate::rules::{GlobId, Path};

/// Past this many distinct keys a cache starts over, so that it stays small.
const CAPACITY: usize = 1 << 12;
/// A name up to this long is looked up without a loop over its bytes.
const SHORT: usize = 48;

/// What the rules make of a key.
#[derive(Debug, Default)]
pub struct Key<'a> {
    pub globs: Vec<GlobId>,
    /// The paths that end with this key.
    pub paths: Vec<&'a Path>,
    /// Whether a line must be parsed for holding this key.
    pub notable: bool,
    /// Whether a rule names it as a command's flag.
    pub is_flag: bool,
}

/// A short name, padded with NULs. Those at a name's end mean nothing to the rules.
type Padded = [u64; SHORT / 8];

#[derive(Debug)]
pub struct Keys<'a> {
    detector: &'a Detector,
    short: HashTable<(Padded, Rc<Key<'a>>)>,
    long: HashMap<Box<[u8]>, Rc<Key<'a>>>,
    seeds: [u64; 2],
}

/// Reads a fixed length and masks it, since a branch on the name's length is often mispredicted.
#[inline(always)]
fn pad(text: &[u8], name: Range<usize>) -> Padded {
    const MASKS: [[u8; SHORT]; 2] = [[0xff; SHORT], [0; SHORT]];
    let mut spare = [0; SHORT];
    let bytes = text[name.start..].first_chunk::<SHORT>().unwrap_or_else(|| {
        spare[..name.len()].copy_from_slice(&text[name.clone()]);
        &spare
    });
    let (bytes, mask) =
        (bytes.as_chunks().0, MASKS.as_flattened()[SHORT - name.len()..][..SHORT].as_chunks().0);
    std::array::from_fn(|index| u64::from_ne_bytes(bytes[index]) & u64::from_ne_bytes(mask[index]))
}

#[inline(always)]
fn hash(name: &Padded, [one, other]: [u64; 2]) -> u64 {
    let (pairs, _) = name.as_chunks::<2>();
    pairs.iter().fold(0, |hash: u64, pair| {
        let product = u128::from(pair[0] ^ one) * u128::from(pair[1] ^ other);
        hash.rotate_left(21) ^ product as u64 ^ (product >> 64) as u64
    })
}

impl<'a> Keys<'a> {
    pub fn new(detector: &'a Detector) -> Self {
        let seeds = [0, 1].map(|index| foldhash::quality::RandomState::default().hash_one(index));
        Self { detector, short: HashTable::new(), long: HashMap::default(), seeds }
    }

    /// The key that `name` is in `text`. It is faster with more text after the name.
    #[inline]
    pub fn get(&mut self, text: &[u8], name: Range<usize>) -> &Rc<Key<'a>> {
        if name.len() > SHORT {
            return self.get_long(&text[name]);
        }
        if self.short.len() == CAPACITY {
            self.short.clear();
        }
        let (padded, seeds) = (pad(text, name.clone()), self.seeds);
        let is_same = |(own, _): &(Padded, _)| own.iter().zip(padded).fold(0, |odd, (a, b)| odd | a ^ b) == 0;
        match self.short.find_entry(hash(&padded, seeds), is_same) {
            Ok(entry) => &entry.into_mut().1,
            Err(absent) => {
                let entry = (padded, classify(self.detector, &text[name]));
                &absent
                    .into_table()
                    .insert_unique(hash(&padded, seeds), entry, |(own, _)| hash(own, seeds))
                    .into_mut()
                    .1
            }
        }
    }

    fn get_long(&mut self, name: &[u8]) -> &Rc<Key<'a>> {
        if !self.long.contains_key(name) {
            if self.long.len() == CAPACITY {
                self.long.clear();
            }
            self.long.insert(name.into(), classify(self.detector, name));
        }
        &self.long[name]
    }
}

#[cold]
fn classify<'a>(detector: &'a Detector, name: &[u8]) -> Rc<Key<'a>> {
    let fields = &detector.rules.fields;
    let globs = fields.matching(name);
    Rc::new(Key {
        paths: globs.iter().flat_map(|&glob| fields.paths(glob)).collect(),
        notable: globs.iter().any(|&glob| fields.is_notable(glob)),
        is_flag: name.starts_with(b"-") && detector.rules_for_flag(name).next().is_some(),
        globs,
    })
}
