//! The rules and the key that every command works with.

use std::path::{Path, PathBuf};

use aho_corasick::AhoCorasick;

use crate::detect::Detector;
use crate::known::{Extent, Known, Lesson};
use crate::pseudonym::Key;
use crate::rules::schema::Pack;
use crate::rules::{self, Class, Loaded, Rules, Trust};

/// Makes text safe to share. Building one takes a millisecond or two; share it between threads.
#[derive(Debug)]
pub struct Scrubber {
    pub(crate) detector: Detector,
    pub(crate) key: Key,
    /// Finds the values of `rules.keep`.
    pub(crate) kept: Option<AhoCorasick>,
}

/// What to find besides, and not to find of, what the built-in packs say.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// Files or folders of packs to add.
    pub rules: Vec<PathBuf>,
    /// Rules or packs to turn off.
    pub disable: Vec<String>,
    /// Names that are always replaced.
    pub mask: Vec<String>,
    /// Values that are never replaced.
    pub keep: Vec<String>,
    /// Leaves identities alone, except masked ones.
    pub secrets_only: bool,
}

impl Options {
    /// The built-in packs, then `found`, then those that these options name or make.
    pub(crate) fn packs(&self, found: Vec<Loaded>) -> Result<Vec<Loaded>, rules::Error> {
        let mut packs = Loaded::built_in();
        let named = self
            .rules
            .iter()
            .map(|path| Loaded::read(path, Trust::User))
            .collect::<Result<Vec<_>, _>>()?
            .concat();
        let is_named = |pack: &Loaded| {
            named.iter().any(|other| same_file::is_same_file(&pack.path, &other.path).unwrap_or(false))
        };
        packs.extend(found.into_iter().filter(|pack| !is_named(pack)));
        packs.extend(named);
        let own = Pack {
            disable: self.disable.clone(),
            mask: self.mask.clone(),
            keep: self.keep.clone(),
            ..Pack::default()
        };
        packs.push(Loaded::new(own, Path::new("command line"), Trust::User));
        Ok(packs)
    }
}

impl Scrubber {
    /// A scrubber whose pseudonyms follow from `key`.
    ///
    /// # Errors
    /// When a pack cannot be read or has a mistake.
    pub fn new(key: Key, options: &Options) -> Result<Self, rules::Error> {
        Self::from_packs(key, options.packs(Vec::new())?, options.secrets_only)
    }

    pub(crate) fn from_packs(key: Key, packs: Vec<Loaded>, secrets_only: bool) -> Result<Self, rules::Error> {
        let rules = Rules::new(packs, |rule| {
            !secrets_only || rule.class != Class::Identity || rule.spec.shape == Some(rules::Shape::Masked)
        })?;
        let values = rules.keep.iter().map(|keep| &keep.value);
        let kept = (!rules.keep.is_empty())
            .then(|| AhoCorasick::builder().ascii_case_insensitive(true).build(values).ok())
            .flatten();
        Ok(Self { detector: Detector::new(rules), key, kept })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.detector.rules
    }

    /// What is known before any input: the masked names, and the key itself.
    pub(crate) fn known(&self) -> Known {
        let mut known = Known::default();
        known.extend(self.detector.masks());
        let rule = self.rules().iter().rev().find(|(_, rule)| rule.class == Class::Secret);
        known.extend(rule.map(|(rule, _)| Lesson {
            value: self.key.to_hex().as_bytes().into(),
            rule,
            extent: Extent::NameAnywhere,
        }));
        known
    }
}
