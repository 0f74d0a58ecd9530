//! Remembers what was worked out for each distinct name. A log has millions of keys and dotted
//! names, but only hundreds of different ones.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::RandomState;

/// Past this many distinct names a table starts over, so that it stays small.
const CAPACITY: usize = 4096;
/// A name up to this long is hashed without a loop over its bytes.
const SHORT: usize = 32;

/// A name is known by a hash of 64 bits under random seeds, so that the table stays in a core's
/// nearest cache. NULs at a short name's end must mean nothing.
#[derive(Debug)]
pub struct Memo<T> {
    /// A power of two of them, mostly free. Each name is at or after its home.
    slots: Vec<(u64, Option<T>)>,
    length: usize,
    hasher: RandomState,
    seeds: [u64; SHORT / 8],
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        let hasher = RandomState::default();
        Self {
            slots: free_slots(64),
            length: 0,
            seeds: std::array::from_fn(|index| hasher.hash_one(index)),
            hasher,
        }
    }
}

fn free_slots<T>(count: usize) -> Vec<(u64, Option<T>)> {
    std::iter::repeat_with(|| (0, None)).take(count).collect()
}

impl<T> Memo<T> {
    /// What `work` makes of the `name` in `text`. It is faster with more text after the name.
    #[inline(always)]
    pub fn get(&mut self, text: &[u8], name: Range<usize>, work: impl FnOnce(&[u8]) -> T) -> &T {
        let hash = match text[name.start..].first_chunk() {
            Some(bytes) if name.len() <= SHORT => self.hash_short(bytes, name.len()),
            _ => self.hash_other(&text[name.clone()]),
        };
        let mut index = self.place(hash);
        if self.slots[index].1.is_none() {
            index = self.claim(hash);
        }
        self.slots[index].1.get_or_insert_with(|| work(&text[name]))
    }

    /// Reads a fixed length and masks it, since a branch on the name's length is often mispredicted.
    #[inline(always)]
    fn hash_short(&self, bytes: &[u8; SHORT], length: usize) -> u64 {
        const MASKS: [[u8; SHORT]; 2] = [[0xff; SHORT], [0; SHORT]];
        let (words, masks) =
            (bytes.as_chunks().0, MASKS.as_flattened()[SHORT - length..][..SHORT].as_chunks().0);
        let word = |index: usize| {
            u64::from_ne_bytes(words[index]) & u64::from_ne_bytes(masks[index]) ^ self.seeds[index]
        };
        let product =
            (u128::from(word(0)) * u128::from(word(1))) ^ (u128::from(word(2)) * u128::from(word(3)));
        product as u64 ^ (product >> 64) as u64
    }

    #[inline(never)]
    fn hash_other(&self, name: &[u8]) -> u64 {
        let mut padded = [0; SHORT];
        let Some(start) = padded.get_mut(..name.len()) else { return self.hasher.hash_one(name) };
        start.copy_from_slice(name);
        self.hash_short(&padded, SHORT)
    }

    /// The slot that holds `hash`, or else the free one where it belongs.
    #[inline(always)]
    fn place(&self, hash: u64) -> usize {
        let mut index = hash as usize;
        loop {
            index &= self.slots.len() - 1;
            if self.slots[index].0 == hash || self.slots[index].1.is_none() {
                return index;
            }
            index += 1;
        }
    }

    /// Gives a new name its slot.
    #[cold]
    fn claim(&mut self, hash: u64) -> usize {
        if self.length == CAPACITY {
            (self.slots, self.length) = (free_slots(self.slots.len()), 0);
        } else if self.length * 8 == self.slots.len() && self.length < CAPACITY / 2 {
            let more = free_slots(self.slots.len() * 2);
            for slot in std::mem::replace(&mut self.slots, more).into_iter().filter(|slot| slot.1.is_some()) {
                let index = self.place(slot.0);
                self.slots[index] = slot;
            }
        }
        let index = self.place(hash);
        (self.slots[index].0, self.length) = (hash, self.length + 1);
        index
    }
}
