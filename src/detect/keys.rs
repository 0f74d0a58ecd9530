//! Classifies each distinct key once.

use std::ops::Range;
use std::rc::Rc;

use smallvec::SmallVec;

use super::Detector;
use super::memo::Memo;
use crate::rules::{GlobId, Path, Role};
use crate::syntax::diagnostic::is_severity;

/// What the rules make of a key.
#[derive(Debug, Default)]
pub struct Key<'a> {
    pub globs: Vec<GlobId>,
    /// The paths that end with this key.
    pub paths: Vec<&'a Path>,
    /// The roles that it has inside any other key, unless one of the paths adds to them.
    pub roles: SmallVec<Role, 4>,
    /// A sketch of `globs`, and of the globs that its paths ask of the key around it.
    sketch: u128,
    parents: u128,
    /// Whether a line must be parsed for holding this key.
    pub notable: bool,
    /// Whether a rule names it as a command's flag.
    pub is_flag: bool,
}

impl<'a> Key<'a> {
    #[cold]
    fn new(detector: &'a Detector, name: &[u8]) -> Self {
        let fields = &detector.rules.fields;
        let globs = fields.matching(name);
        let paths: Vec<_> = globs.iter().flat_map(|&glob| fields.paths(glob)).collect();
        let bit = |sketch: u128, glob: &GlobId| sketch | 1 << (glob % 128);
        let own = || paths.iter().filter(|path| path.parents.is_empty()).map(|path| path.role);
        // Several globs of one rule may match, and the rule is still asked once.
        let is_first = |&(index, role): &(usize, Role)| !own().take(index).any(|other| other == role);
        let roles = own().enumerate().filter(is_first).map(|(_, role)| role);
        Self {
            roles: roles.filter(|role| !role.is_excepted_by(own())).collect(),
            sketch: globs.iter().fold(0, bit),
            parents: paths.iter().filter_map(|path| path.parents.first()).fold(0, bit),
            notable: globs.iter().any(|&glob| fields.is_notable(glob)),
            is_flag: name.starts_with(b"-") && detector.rules_for_flag(name).next().is_some(),
            paths,
            globs,
        }
    }

    /// Whether it may have other roles than its own inside `outer`.
    pub fn may_depend_on(&self, outer: &Self) -> bool {
        self.parents & outer.sketch != 0
    }
}

/// A key with what is most often asked of it, which spares a look at the key itself.
#[derive(Debug)]
struct Entry<'a> {
    key: Rc<Key<'a>>,
    is_notable: bool,
    has_paths: bool,
}

#[derive(Debug)]
pub struct Keys<'a> {
    detector: &'a Detector,
    memo: Memo<Entry<'a>>,
}

impl<'a> Keys<'a> {
    pub fn new(detector: &'a Detector) -> Self {
        Self { detector, memo: Memo::default() }
    }

    #[inline(always)]
    fn entry(&mut self, text: &[u8], name: Range<usize>) -> &Entry<'a> {
        self.memo.get(text, name, |name| {
            let key = Key::new(self.detector, name);
            Entry {
                is_notable: key.notable || is_severity(name),
                has_paths: !key.paths.is_empty(),
                key: Rc::new(key),
            }
        })
    }

    /// The key that `name` is in `text`.
    #[inline]
    pub fn get(&mut self, text: &[u8], name: Range<usize>) -> &Rc<Key<'a>> {
        &self.entry(text, name).key
    }

    /// The same, unless it has no role anywhere.
    #[inline(always)]
    pub fn get_telling(&mut self, text: &[u8], name: Range<usize>) -> Option<&Key<'a>> {
        let entry = self.entry(text, name);
        entry.has_paths.then_some(&entry.key)
    }

    #[inline(always)]
    pub fn is_notable(&mut self, text: &[u8], name: Range<usize>) -> bool {
        self.entry(text, name).is_notable
    }
}
