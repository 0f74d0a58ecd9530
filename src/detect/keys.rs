//! Classifies each distinct key once. A log has millions of keys, but only hundreds of different ones.

use std::rc::Rc;

use foldhash::HashMap;

use crate::known::Bytes;
use crate::rules::{GlobId, Path, Rules};

/// Past this many distinct keys the cache starts over, so that it stays small.
const CAPACITY: usize = 1 << 14;
const RECENT: usize = 1 << 11;

/// What the rules make of a key.
#[derive(Debug, Default)]
pub struct Key<'a> {
    pub globs: Vec<GlobId>,
    /// The paths that end with this key.
    pub paths: Vec<&'a Path>,
    /// Whether a line must be parsed for holding this key.
    pub notable: bool,
}

/// A name of at most 48 bytes: its length, and its first, middle and last 16 bytes or all of it.
type Short = (usize, [u128; 3]);

#[derive(Debug)]
pub struct Keys<'a> {
    rules: &'a Rules,
    cache: HashMap<Bytes, Rc<Key<'a>>>,
    /// The latest short name for each slot. A hit here needs no loop and no call.
    recent: Vec<Option<(Short, Rc<Key<'a>>)>>,
}

#[inline]
fn short(name: &[u8]) -> Option<Short> {
    fn ends<const N: usize>(name: &[u8], widen: fn([u8; N]) -> u128) -> Option<Short> {
        let parts = [name.first_chunk()?, name[(name.len() - N) / 2..].first_chunk()?, name.last_chunk()?];
        Some((name.len(), parts.map(|part| widen(*part))))
    }
    match name.len() {
        16..=48 => ends(name, u128::from_le_bytes),
        8..16 => ends(name, |bytes| u64::from_le_bytes(bytes).into()),
        4..8 => ends(name, |bytes| u32::from_le_bytes(bytes).into()),
        2..4 => ends(name, |bytes| u16::from_le_bytes(bytes).into()),
        _ => None,
    }
}

impl<'a> Keys<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, cache: HashMap::default(), recent: vec![None; RECENT] }
    }

    #[inline]
    pub fn get(&mut self, name: &[u8]) -> Rc<Key<'a>> {
        self.with(name, Rc::clone)
    }

    #[inline]
    pub fn is_notable(&mut self, name: &[u8]) -> bool {
        self.with(name, |key| key.notable)
    }

    #[inline]
    pub fn with<T>(&mut self, name: &[u8], read: impl FnOnce(&Rc<Key<'a>>) -> T) -> T {
        let Some(short @ (length, [first, _, last])) = short(name) else { return read(&self.look_up(name)) };
        let mixed = (first as u64 ^ length as u64).rotate_left(29) ^ last as u64 ^ (last >> 64) as u64;
        let slot = (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT.ilog2())) as usize;
        if let Some((_, key)) = self.recent[slot].as_ref().filter(|(own, _)| *own == short) {
            return read(key);
        }
        let key = self.look_up(name);
        read(&self.recent[slot].insert((short, key)).1)
    }

    fn look_up(&mut self, name: &[u8]) -> Rc<Key<'a>> {
        self.cache.get(name).cloned().unwrap_or_else(|| self.classify(name))
    }

    #[cold]
    fn classify(&mut self, name: &[u8]) -> Rc<Key<'a>> {
        let fields = &self.rules.fields;
        let globs = fields.matching(name);
        let key = Rc::new(Key {
            paths: globs.iter().flat_map(|&glob| fields.paths(glob)).collect(),
            notable: globs.iter().any(|&glob| fields.is_notable(glob)),
            globs,
        });
        if self.cache.len() == CAPACITY {
            self.cache.clear();
        }
        self.cache.insert(name.into(), key.clone());
        key
    }
}
