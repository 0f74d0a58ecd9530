//! A hash table from numbers to numbers, for when it has outgrown every cache.
//!
//! A stock table takes two trips to memory for a key, one after the other. This one takes one, and
//! can make the trips for many keys at once.

use std::hash::BuildHasher;

use prefetch_index::prefetch_index;

/// Up to this many slots stay in a core's cache anyway.
const CACHED: usize = 1 << 14;

/// A trip to memory takes about as long as the use of this many keys.
pub const LEAD: usize = 12;

/// No key is zero, and a missing key has the value zero.
#[derive(Debug, Default)]
pub struct Table {
    /// Keys with their values, each at or after its home. A power of two of them, or none.
    slots: Vec<Slot>,
    length: usize,
    hasher: foldhash::quality::RandomState,
}

/// The key is in bytes so that a slot needs no padding.
type Slot = ([u8; 8], u32);

impl Table {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn keys(&self) -> impl Iterator<Item = u64> {
        self.slots.iter().map(|&(key, _)| u64::from_ne_bytes(key)).filter(|&key| key != 0)
    }

    /// The hash's high bits choose, so that growing moves through the old and the new slots in order.
    #[inline]
    fn home(&self, key: u64) -> usize {
        ((u128::from(self.hasher.hash_one(key)) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or else the free one where it belongs.
    #[inline]
    fn place(&self, key: u64) -> usize {
        let mut index = self.home(key);
        while self.slots.get(index).is_some_and(|&(own, _)| ![key, 0].contains(&u64::from_ne_bytes(own))) {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    #[inline]
    pub fn get(&self, key: u64) -> u32 {
        self.slots.get(self.place(key)).map_or(0, |&(_, value)| value)
    }

    /// The value of `key`, which must not be left at zero.
    #[inline]
    pub fn entry(&mut self, key: u64) -> &mut u32 {
        if self.length * 4 >= self.slots.len() * 3 {
            self.grow();
        }
        let index = self.place(key);
        let (own, value) = &mut self.slots[index];
        self.length += usize::from(*value == 0);
        *own = key.to_ne_bytes();
        value
    }

    #[cold]
    fn grow(&mut self) {
        // Written at once, since a fresh page that is first read and then written faults twice.
        let mut more = Vec::new();
        more.resize((self.slots.len() * 2).max(256), Slot::default());
        for slot in std::mem::replace(&mut self.slots, more).into_iter().filter(|&(_, value)| value != 0) {
            let index = self.place(u64::from_ne_bytes(slot.0));
            self.slots[index] = slot;
        }
    }

    /// Starts to bring the slots of `key` into the cache, for a use that is [`LEAD`] keys away.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        if self.slots.len() > CACHED {
            let home = self.home(key);
            [home, home + 2].into_iter().for_each(|index| prefetch_index(&self.slots, index));
        }
    }
}
