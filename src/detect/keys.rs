//! Classifies each distinct key once. A log has millions of keys, but only hundreds of different ones.

use std::rc::Rc;

use foldhash::HashMap;

use crate::known::Bytes;
use crate::rules::{GlobId, Path, Rules};

/// Past this many distinct keys the cache starts over, so that it stays small.
const CAPACITY: usize = 1 << 14;

/// What the rules make of a key.
#[derive(Debug, Default)]
pub struct Key<'a> {
    pub globs: Vec<GlobId>,
    /// The paths that end with this key.
    pub paths: Vec<&'a Path>,
    /// Whether a line must be parsed for holding this key.
    pub notable: bool,
}

#[derive(Debug)]
pub struct Keys<'a> {
    rules: &'a Rules,
    cache: HashMap<Bytes, Rc<Key<'a>>>,
}

impl<'a> Keys<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, cache: HashMap::default() }
    }

    #[inline]
    pub fn get(&mut self, name: &[u8]) -> Rc<Key<'a>> {
        self.cache.get(name).cloned().unwrap_or_else(|| self.classify(name))
    }

    #[inline]
    pub fn is_notable(&mut self, name: &[u8]) -> bool {
        self.cache.get(name).map(|key| key.notable).unwrap_or_else(|| self.classify(name).notable)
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
