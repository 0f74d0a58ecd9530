//! Remembers what was worked out for each distinct name. A log has millions of keys and dotted
//! names, but only hundreds of different ones.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;

/// Past this many distinct names a table starts over, so that it stays small.
const CAPACITY: usize = 4096;
/// A name up to this long is looked up without a loop over its bytes.
const SHORT: usize = 48;

/// A short name, padded with NULs. So those at a name's end must mean nothing.
type Padded = [u64; SHORT / 8];

#[derive(Debug)]
pub struct Memo<T> {
    /// A power of two of them, mostly free. Each name is at or after its home, so that a look-up
    /// reads one cache line, where a stock table reads two in turn.
    short: Vec<Slot<T>>,
    length: usize,
    long: HashMap<Box<[u8]>, T>,
    seeds: [u64; 2],
}

#[derive(Debug)]
#[repr(align(64))]
struct Slot<T>(Padded, Option<T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        let seeds = [0, 1].map(|index| foldhash::quality::RandomState::default().hash_one(index));
        Self { short: free_slots(32), length: 0, long: HashMap::default(), seeds }
    }
}

fn free_slots<T>(count: usize) -> Vec<Slot<T>> {
    std::iter::repeat_with(|| Slot(Padded::default(), None)).take(count).collect()
}

impl<T> Memo<T> {
    /// What `work` makes of the `name` in `text`. It is faster with more text after the name.
    #[inline(always)]
    pub fn get(&mut self, text: &[u8], name: Range<usize>, work: impl FnOnce(&[u8]) -> T) -> &T {
        if name.len() > SHORT {
            return self.get_long(&text[name], work);
        }
        let padded = pad(text, name.clone());
        let mut index = self.place(&padded);
        if self.short[index].1.is_none() {
            index = self.claim(text, name.clone());
        }
        self.short[index].1.get_or_insert_with(|| work(&text[name]))
    }

    /// The slot that holds `name`, or else the free one where it belongs.
    #[inline(always)]
    fn place(&self, name: &Padded) -> usize {
        let mut index = hash(name, self.seeds) as usize;
        loop {
            index &= self.short.len() - 1;
            let Slot(own, value) = &self.short[index];
            if own.iter().zip(name).fold(0, |odd, (a, b)| odd | a ^ b) == 0 || value.is_none() {
                return index;
            }
            index += 1;
        }
    }

    /// Gives a new name its slot.
    #[cold]
    fn claim(&mut self, text: &[u8], name: Range<usize>) -> usize {
        if self.length == CAPACITY {
            self.short.iter_mut().for_each(|slot| *slot = Slot(Padded::default(), None));
            self.length = 0;
        } else if self.length * 4 == self.short.len() && self.length < CAPACITY / 2 {
            let more = free_slots(self.short.len() * 2);
            for slot in std::mem::replace(&mut self.short, more).into_iter().filter(|slot| slot.1.is_some()) {
                let index = self.place(&slot.0);
                self.short[index] = slot;
            }
        }
        let padded = pad(text, name);
        let index = self.place(&padded);
        (self.short[index].0, self.length) = (padded, self.length + 1);
        index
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
