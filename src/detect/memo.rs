//! Remembers what was worked out for each distinct name. A log has millions of keys and dotted
//! names, but only hundreds of different ones.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use hashbrown::HashTable;

/// Past this many distinct names a table starts over, so that it stays small.
const CAPACITY: usize = 3500;
/// A name up to this long is looked up without a loop over its bytes.
const SHORT: usize = 48;

/// A short name, padded with NULs. So those at a name's end must mean nothing.
type Padded = [u64; SHORT / 8];

#[derive(Debug)]
pub struct Memo<T> {
    short: HashTable<(Padded, T)>,
    long: HashMap<Box<[u8]>, T>,
    seeds: [u64; 2],
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        let seeds = [0, 1].map(|index| foldhash::quality::RandomState::default().hash_one(index));
        Self { short: HashTable::new(), long: HashMap::default(), seeds }
    }
}

impl<T> Memo<T> {
    /// What `work` makes of the `name` in `text`. It is faster with more text after the name.
    #[inline(always)]
    pub fn get(&mut self, text: &[u8], name: Range<usize>, work: impl FnOnce(&[u8]) -> T) -> &T {
        if name.len() > SHORT {
            return self.get_long(&text[name], work);
        }
        let (padded, seeds) = (pad(text, name.clone()), self.seeds);
        let is_same = |(own, _): &(Padded, _)| own.iter().zip(padded).fold(0, |odd, (a, b)| odd | a ^ b) == 0;
        match self.short.find_entry(hash(&padded, seeds), is_same) {
            Ok(entry) => &entry.into_mut().1,
            Err(absent) => insert(absent.into_table(), (padded, work(&text[name])), seeds),
        }
    }

    #[cold]
    fn get_long(&mut self, name: &[u8], work: impl FnOnce(&[u8]) -> T) -> &T {
        if !self.long.contains_key(name) {
            if self.long.len() == CAPACITY {
                self.long.clear();
            }
            self.long.insert(name.into(), work(name));
        }
        &self.long[name]
    }
}

#[cold]
fn insert<T>(table: &mut HashTable<(Padded, T)>, entry: (Padded, T), seeds: [u64; 2]) -> &T {
    if table.len() == CAPACITY {
        table.clear();
    }
    &table.insert_unique(hash(&entry.0, seeds), entry, |(own, _)| hash(own, seeds)).into_mut().1
}

/// Reads a fixed length and masks it, since a branch on the name's length is often mispredicted.
#[inline(always)]
fn pad(text: &[u8], name: Range<usize>) -> Padded {
    const MASKS: [[u8; SHORT]; 2] = [[0xff; SHORT], [0; SHORT]];
    let mut spare;
    let bytes = match text[name.start..].first_chunk::<SHORT>() {
        Some(bytes) => bytes,
        None => {
            spare = [0; SHORT];
            spare[..name.len()].copy_from_slice(&text[name.clone()]);
            &spare
        }
    };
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
