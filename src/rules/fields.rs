//! What each key means to the rules.

use foldhash::HashMap;

use super::RuleId;
use super::glob::{Glob, Name};

/// What a field is to a rule, or to all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Its value is the rule's finding.
    Value(RuleId),
    /// Every value inside it is.
    Container(RuleId),
    /// The rule must pass over it.
    Except(RuleId),
    /// It is the sibling that the rule waits for.
    Sibling(RuleId),
    /// It says which values in the rule's container are sensitive.
    Marks(RuleId),
    Wrapper,
    /// As a function, it may give its last argument for a missing key.
    Lookup,
    /// As a function, it gives its arguments in another form.
    Transform,
    PairName,
    PairValue,
    /// Its items are the words of a command.
    Command,
}

impl Role {
    /// Whether one of `others`, the further roles of the same field, takes this one away.
    pub fn is_excepted_by(self, mut others: impl Iterator<Item = Self>) -> bool {
        matches!(self, Self::Value(rule) if others.any(|other| other == Self::Except(rule)))
    }
}

/// The number of a distinct [`Glob`].
pub type GlobId = usize;

/// A key, with the keys that must enclose it.
#[derive(Debug)]
pub struct Path {
    pub role: Role,
    /// Innermost first.
    pub parents: Vec<GlobId>,
}

/// All `field` patterns of all rules.
#[derive(Debug, Default)]
pub struct Fields {
    ids: HashMap<Glob, GlobId>,
    /// Globs by the letter that they end with, so that a new key meets few of them.
    by_ending: HashMap<Option<u8>, Vec<(Glob, GlobId)>>,
    /// For each glob, the paths that end with it.
    paths: Vec<Vec<Path>>,
    /// For each glob, whether a line must be parsed for holding such a key.
    notable: Vec<bool>,
}

impl Fields {
    /// Adds a dotted `pattern`. With `notable` unset, it only matters on lines parsed anyway.
    pub fn add(&mut self, pattern: &str, role: Role, notable: bool) {
        let (pattern, role) = match (pattern.strip_suffix(".*"), role) {
            (Some(container), Role::Value(rule)) => (container, Role::Container(rule)),
            _ => (pattern, role),
        };
        let mut globs: Vec<GlobId> = pattern.rsplit('.').map(|segment| self.intern(segment)).collect();
        // The outermost key opens a context, and every line in an open context is parsed.
        self.notable[globs[globs.len() - 1]] |= notable;
        let leaf = globs.remove(0);
        if !globs.is_empty() {
            // Flat dialects spell the path as one key: `token.id`, `token_id`.
            self.add(&pattern.replace('.', "_"), role, notable);
        }
        self.paths[leaf].push(Path { role, parents: globs });
    }

    fn intern(&mut self, segment: &str) -> GlobId {
        *self.ids.entry(Glob::new(segment)).or_insert_with_key(|glob| {
            let id = self.paths.len();
            self.paths.push(Vec::new());
            self.notable.push(false);
            self.by_ending.entry(glob.last_letter()).or_default().push((glob.clone(), id));
            id
        })
    }

    /// The globs that `key` matches.
    pub fn matching(&self, key: &[u8]) -> Vec<GlobId> {
        let name = Name::new(key);
        let Some(last) = name.last_letter() else { return Vec::new() };
        let candidates =
            [Some(last), None].into_iter().filter_map(|ending| self.by_ending.get(&ending)).flatten();
        candidates.filter(|(glob, _)| glob.matches(&name)).map(|&(_, id)| id).collect()
    }

    pub fn paths(&self, glob: GlobId) -> &[Path] {
        &self.paths[glob]
    }

    pub fn is_notable(&self, glob: GlobId) -> bool {
        self.notable[glob]
    }
}
