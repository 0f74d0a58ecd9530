//! Packs, and the rule set that they make together.

mod automaton;
mod fields;
mod gitleaks;
mod glob;
mod keywords;
mod lexicon;
mod load;
mod pattern;
pub mod schema;

use std::path::PathBuf;

use foldhash::{HashMap, HashSet};

pub use fields::{Fields, GlobId, Path, Role};
pub use keywords::Keywords;
pub use lexicon::Lexicon;
pub use load::{Loaded, Trust};
pub use pattern::{Ending, Match, Pattern};
pub use schema::Shape;

/// A mistake in a pack.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct Error {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

/// A rule's place in its [`Rules`]. Of two rules that find the same text, the lower one names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleId(pub u32);

/// What a rule finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// It grants access.
    Secret,
    /// It tells who or where.
    Identity,
    /// It looks random, and stays.
    Harmless,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Self::Secret => "secret",
            Self::Identity => "identity",
            Self::Harmless => "harmless",
        }
    }
}

/// A rule that is turned on, with its patterns ready for use.
#[derive(Debug)]
pub struct Rule {
    pub spec: schema::Rule,
    pub pack: String,
    pub built_in: bool,
    pub class: Class,
    pub kind: String,
    pub keywords: Keywords,
    /// What is searched for in running text.
    pub in_text: Option<Pattern>,
    /// What is searched for in a value that was found another way.
    pub in_value: Option<Pattern>,
    /// What must stand before a harmless string.
    pub after: Option<Ending>,
    /// What the next line must match.
    pub above: Option<Pattern>,
    pub unless: Option<Pattern>,
    pub unless_unquoted: Option<Pattern>,
    pub unless_after: Option<Ending>,
    pub sibling: Option<Pattern>,
    pub block_end: Option<Pattern>,
}

impl Rule {
    fn new(spec: schema::Rule, keywords: Keywords, pack: &Loaded) -> Self {
        let (class, kind) = match (&spec.secret, &spec.identity) {
            (Some(kind), _) => (Class::Secret, kind.clone()),
            (_, Some(kind)) => (Class::Identity, kind.clone()),
            _ => (Class::Harmless, spec.harmless.clone().unwrap_or_default()),
        };
        let in_text = spec.text_pattern();
        Self {
            pack: pack.name.clone(),
            built_in: pack.trust == Trust::BuiltIn,
            class,
            kind,
            keywords,
            in_text: in_text.map(Pattern::new),
            in_value: spec.pattern.as_deref().filter(|&pattern| in_text != Some(pattern)).map(Pattern::new),
            above: spec.above.as_deref().map(Pattern::new),
            unless: spec.unless.as_deref().map(Pattern::new),
            unless_unquoted: spec.unless_unquoted.as_deref().map(Pattern::new),
            unless_after: spec.unless_after.as_ref().map(Ending::new),
            after: spec.prefix.as_ref().filter(|_| class == Class::Harmless).map(Ending::new),
            sibling: spec.beside.as_ref().map(|sibling| Pattern::new(&*sibling.pattern)),
            block_end: spec.block.as_ref().map(|block| Pattern::new(&*block.end)),
            spec,
        }
    }

    /// Whether a field needs no clue but its key.
    pub fn is_unconditional(&self) -> bool {
        self.sibling.is_none() && self.spec.request.is_none() && self.spec.marked_by.is_none()
    }

    /// Whether a match of `in_text` only says to look at the lines around it.
    pub fn spans_lines(&self) -> bool {
        let spec = &self.spec;
        spec.block.is_some() || spec.request.is_some() || spec.below.is_some() || spec.above.is_some()
    }

    pub fn is_guess(&self) -> bool {
        self.spec.confidence == Some(schema::Confidence::Guess)
    }
}

/// A value that must stay.
#[derive(Debug)]
pub struct Keep {
    pub value: String,
    /// Whether it stays even if it is found to be a secret.
    pub even_secret: bool,
}

/// Everything that the packs say, checked against each other.
#[derive(Debug)]
pub struct Rules {
    rules: Vec<Rule>,
    shapes: [Option<RuleId>; Shape::Masked as usize + 1],
    pub fields: Fields,
    pub lexicon: Lexicon,
    pub mask: Vec<String>,
    pub keep: Vec<Keep>,
    /// What a pack asks for and does not get.
    pub warnings: Vec<String>,
}

impl Rules {
    /// Joins `packs`, and keeps of their enabled rules those that `wanted` accepts.
    pub fn new(mut packs: Vec<Loaded>, wanted: impl Fn(&Rule) -> bool) -> Result<Self, Error> {
        check_names(&packs)?;
        let mut warnings = Vec::new();
        for index in 0..packs.len() {
            if packs[index].trust == Trust::Found {
                restrict(&mut packs, index);
            }
            let pack = &packs[index];
            warnings
                .extend(pack.warnings.iter().map(|warning| format!("{}: {warning}", pack.path.display())));
        }
        let disabled: Vec<(String, Trust)> = packs
            .iter()
            .flat_map(|loaded| loaded.pack.disable.iter().map(|name| (name.clone(), loaded.trust)))
            .collect();
        let is_disabled = |rule: &Rule| {
            let may = |trust| trust != Trust::Found || rule.class == Class::Identity;
            disabled.iter().any(|(name, trust)| (*name == rule.spec.id || *name == rule.pack) && may(*trust))
        };
        let mut rules = Vec::new();
        for loaded in &mut packs {
            let specs =
                std::mem::take(&mut loaded.pack.rules).into_iter().zip(std::mem::take(&mut loaded.keywords));
            rules.extend(
                specs
                    .map(|(spec, keywords)| Rule::new(spec, keywords, loaded))
                    .filter(|rule| !is_disabled(rule) && wanted(rule)),
            );
        }
        // A user's rule names a value ahead of the built-in ones, and a guess names it last.
        rules.sort_by_key(|rule| (rule.spec.shape == Some(Shape::Opaque), rule.class, rule.built_in));

        let vocabularies: Vec<_> = packs.iter().map(|loaded| &loaded.pack.vocabulary).collect();
        let keep = |loaded: &Loaded| {
            let even_secret = loaded.trust != Trust::Found;
            loaded
                .pack
                .keep
                .iter()
                .map(|value| Keep { value: value.clone(), even_secret })
                .collect::<Vec<_>>()
        };
        let mut all = Self {
            rules,
            shapes: Default::default(),
            fields: Fields::default(),
            lexicon: Lexicon::new(&vocabularies),
            mask: packs.iter().flat_map(|loaded| loaded.pack.mask.clone()).collect(),
            keep: packs.iter().flat_map(keep).collect(),
            warnings,
        };
        all.check_joined(&packs)?;
        all.index(&vocabularies);
        Ok(all)
    }

    /// Patterns that are valid alone may not be so together, as when two name a group alike.
    fn check_joined(&self, packs: &[Loaded]) -> Result<(), Error> {
        let adds_words = |loaded: &&Loaded| {
            loaded.trust != Trust::BuiltIn && loaded.pack.vocabulary != schema::Vocabulary::default()
        };
        let Some(last) = packs.iter().rfind(adds_words) else { return Ok(()) };
        let checked =
            self.lexicon.patterns().into_iter().try_for_each(|pattern| Pattern::check(pattern.source()));
        checked.map_err(|cause| {
            last.error_at("vocabulary", format!("bad regex in the joined vocabularies: {cause}"))
        })
    }

    fn index(&mut self, vocabularies: &[&schema::Vocabulary]) {
        let mut add = |patterns: &[String], role, notable| {
            patterns.iter().for_each(|pattern| self.fields.add(pattern, role, notable))
        };
        for (id, rule) in (0..).map(RuleId).zip(&self.rules) {
            let spec = &rule.spec;
            add(&spec.field, Role::Value(id), rule.class != Class::Harmless);
            add(&spec.except, Role::Except(id), false);
            add(spec.marked_by.as_slice(), Role::Marks(id), true);
            add(spec.beside.as_ref().map_or(&[], |sibling| &sibling.field), Role::Sibling(id), true);
            if let Some(shape) = spec.shape {
                self.shapes[shape as usize].get_or_insert(id);
            }
        }
        for vocabulary in vocabularies {
            add(&vocabulary.wrappers, Role::Wrapper, false);
            add(&vocabulary.transforms, Role::Transform, false);
            add(&vocabulary.lookups, Role::Lookup, false);
            add(&vocabulary.command_keys, Role::Command, true);
            add(&vocabulary.pair_names, Role::PairName, true);
            add(&vocabulary.pair_values, Role::PairValue, true);
        }
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (RuleId, &Rule)> {
        (0..self.rules.len() as u32).map(RuleId).zip(&self.rules)
    }

    /// The rule for `shape`, unless it is turned off.
    pub fn shape(&self, shape: Shape) -> Option<RuleId> {
        self.shapes[shape as usize]
    }

    /// The rule for which `role` makes a field's value a finding, with no further clue.
    pub fn sure_taker(&self, role: Role) -> Option<RuleId> {
        if let Role::Value(id) = role { self[id].is_unconditional().then_some(id) } else { None }
    }

    /// The same, if it finds secrets.
    pub fn secret_taker(&self, role: Role) -> Option<RuleId> {
        self.sure_taker(role).filter(|&id| self[id].class == Class::Secret)
    }

    /// The rule called `id`, unless it is turned off.
    pub fn named(&self, id: &str) -> Option<RuleId> {
        self.iter().find(|(_, rule)| rule.spec.id == id).map(|(id, _)| id)
    }
}

impl std::ops::Index<RuleId> for Rules {
    type Output = Rule;

    fn index(&self, id: RuleId) -> &Rule {
        &self.rules[id.0 as usize]
    }
}

/// Every id is defined once, every name to disable exists, and every name to mask can be found.
fn check_names(packs: &[Loaded]) -> Result<(), Error> {
    let mut owners = HashMap::default();
    for (index, loaded) in packs.iter().enumerate() {
        for rule in &loaded.pack.rules {
            if let Some(owner) = owners.insert(rule.id.as_str(), index) {
                let cause = format!("duplicate id: pack `{}` defines it already", packs[owner].name);
                return Err(loaded.rule_error(&rule.id, usize::from(owner == index), &cause));
            }
        }
    }
    let names: HashSet<&str> = packs.iter().map(|loaded| loaded.name.as_str()).collect();
    for loaded in packs {
        if let Some(name) = loaded.pack.mask.iter().find(|name| name.trim().len() < keywords::SHORTEST) {
            return Err(loaded
                .error_at("mask", format!("cannot mask `{name}`: a name needs three characters or more")));
        }
        let is_unknown =
            |name: &&String| !owners.contains_key(name.as_str()) && !names.contains(name.as_str());
        if let Some(name) = loaded.pack.disable.iter().find(is_unknown) {
            return Err(loaded.error_at(
                name,
                format!("cannot disable `{name}`: no such rule or pack (see `tfscrub rules list`)"),
            ));
        }
    }
    Ok(())
}

/// Takes from a found pack all that could let a secret through, and says so.
fn restrict(packs: &mut [Loaded], index: usize) {
    let names_secret = |name: &&String| {
        packs.iter().any(|other| {
            other
                .pack
                .rules
                .iter()
                .any(|rule| rule.secret.is_some() && (rule.id == **name || other.name == **name))
        })
    };
    let disables = packs[index].pack.disable.iter().filter(names_secret);
    let mut refused: Vec<String> =
        disables.map(|name| format!("disabling the secret rules of `{name}`")).collect();

    let loaded = &mut packs[index];
    let vocabulary = std::mem::take(&mut loaded.pack.vocabulary);
    if vocabulary != schema::Vocabulary::default() {
        refused.push("`vocabulary`".to_owned());
    }
    let rules = std::mem::take(&mut loaded.pack.rules).into_iter().zip(std::mem::take(&mut loaded.keywords));
    let (harmless, rest): (Vec<_>, Vec<_>) =
        rules.partition(|(rule, _)| rule.harmless.is_some() || rule.shape.is_some());
    (loaded.pack.rules, loaded.keywords) = rest.into_iter().unzip();
    refused.extend(harmless.iter().map(|(rule, _)| format!("rule `{}`", rule.id)));
    loaded
        .warnings
        .extend(refused.iter().map(|what| format!("{what} needs this file to be named by --rules")));
}
