//! The distinct pseudonyms of a log. There may be millions, so they are kept closely.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::known::spread;
use crate::rules::RuleId;

#[derive(Debug, Default)]
pub struct Replaced {
    entries: Vec<Entry>,
    /// Each entry's pseudonym, and then its original.
    texts: String,
    /// The hashes and the numbers of the entries.
    index: HashTable<(u32, u32)>,
    hasher: RandomState,
}

#[derive(Debug)]
pub struct Entry {
    /// `None` for one that an earlier run replaced.
    pub rule: Option<RuleId>,
    pub count: u64,
    /// That of its first sighting.
    pub line: u64,
    start: usize,
    lengths: [u32; 2],
}

impl Replaced {
    /// Counts a sighting. `original` is asked at the first, and is empty unless it is an identity.
    pub fn add(
        &mut self,
        pseudonym: &[u8],
        rule: Option<RuleId>,
        line: u64,
        original: impl FnOnce() -> String,
    ) {
        let hash = self.hasher.hash_one(pseudonym) as u32;
        let is_same = |&(own, number): &(u32, u32)| {
            own == hash && self.pseudonym(&self.entries[number as usize]).as_bytes() == pseudonym
        };
        if let Some(&(_, number)) = self.index.find(spread(hash), is_same) {
            self.entries[number as usize].count += 1;
            return;
        }
        self.index.insert_unique(spread(hash), (hash, self.entries.len() as u32), |&(own, _)| spread(own));
        let (start, texts) = (self.texts.len(), [String::from_utf8_lossy(pseudonym), original().into()]);
        texts.iter().for_each(|text| self.texts.push_str(text));
        self.entries.push(Entry {
            rule,
            count: 1,
            line,
            start,
            lengths: texts.map(|text| text.len() as u32),
        });
    }

    pub fn pseudonym(&self, entry: &Entry) -> &str {
        &self.texts[entry.start..][..entry.lengths[0] as usize]
    }

    pub fn original(&self, entry: &Entry) -> &str {
        &self.texts[entry.start + entry.lengths[0] as usize..][..entry.lengths[1] as usize]
    }

    /// Names come first, since a wrong one is what the user can spot. Then addresses, then secrets.
    pub fn in_order(&self) -> Vec<&Entry> {
        let mut groups: [Vec<&Entry>; 3] = Default::default();
        for entry in &self.entries {
            let first = self.pseudonym(entry).as_bytes()[0];
            groups[usize::from(first != b'a') + usize::from(first == b'R')].push(entry);
        }
        for group in &mut groups {
            group.sort_by_key(|entry| (entry.line, self.pseudonym(entry)));
        }
        groups.concat()
    }
}
