//! From flags to a scrubber: packs, the key, and what is known before the input.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use super::args::{Packs, Scrubbing};
use super::say;
use crate::context::{Surroundings, Teacher};
use crate::engine::{Options, Scrubber};
use crate::known::Known;
use crate::pseudonym::Key;
use crate::rules::{Loaded, Trust};

pub const KEY_VARIABLE: &str = "TFSCRUB_KEY";

pub struct Setup {
    pub scrubber: Arc<Scrubber>,
    pub known: Known,
    /// The packs that were loaded without a flag.
    pub implicit: Vec<PathBuf>,
    /// The files that were read, which no output may take the place of.
    pub sources: Vec<PathBuf>,
}

impl Setup {
    /// `folder` is Terraform's working folder, and `variables` are more files of variables.
    pub fn new(args: &Scrubbing, folder: &Path, variables: &[PathBuf]) -> Result<Self> {
        let found = implicit_packs(Trust::Found)?;
        let implicit = found.iter().map(|pack| pack.path.clone()).collect();
        let mut packs = Options { mask: args.mask.clone(), ..args.packs.options() }.packs(found)?;
        let surroundings =
            (!args.no_context).then(|| Surroundings::read(folder, &[&args.learn, variables].concat()));
        let mut sources: Vec<PathBuf> =
            packs.iter().filter(|pack| pack.trust != Trust::BuiltIn).map(|pack| pack.path.clone()).collect();
        sources.extend(
            args.learn
                .iter()
                .chain(surroundings.iter().flat_map(Surroundings::files))
                .chain(&args.key_file)
                .cloned(),
        );
        sources.extend(configuration_folder().map(|folder| folder.join("key")));
        packs.extend(surroundings.as_ref().and_then(Surroundings::pack));

        let scrubber = scrubber(key(args)?, packs, args.secrets_only)?;
        let mut known = scrubber.known();
        let mut teacher = Teacher::new(&scrubber, &mut known);
        for path in &args.learn {
            teacher.file(path).with_context(|| format!("cannot learn from {}", path.display()))?;
        }
        surroundings.iter().for_each(|surroundings| teacher.surroundings(surroundings));
        drop(teacher);
        Ok(Self { scrubber: Arc::new(scrubber), known, implicit, sources })
    }
}

impl Packs {
    pub fn options(&self) -> Options {
        Options {
            rules: self.rules.clone(),
            disable: self.disable.clone(),
            keep: self.keep.clone(),
            ..Options::default()
        }
    }

    /// All packs, with `.tfscrub.yaml` trusted as far as `trust` says.
    pub fn load(&self, trust: Trust) -> Result<Vec<Loaded>> {
        Ok(self.options().packs(implicit_packs(trust)?)?)
    }
}

/// Builds a scrubber, and passes its packs' warnings on.
pub fn scrubber(key: Key, packs: Vec<Loaded>, secrets_only: bool) -> Result<Scrubber> {
    let scrubber = Scrubber::from_packs(key, packs, secrets_only)?;
    scrubber.rules().warnings.iter().for_each(say);
    Ok(scrubber)
}

fn configuration_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("tfscrub"))
}

/// The user's `config.yaml`, and the nearest `.tfscrub.yaml` up to the repository's root.
fn implicit_packs(trust: Trust) -> Result<Vec<Loaded>> {
    let find = |folder: &Path, stem: &str| {
        ["yaml", "yml"]
            .iter()
            .map(|ending| folder.join(format!("{stem}.{ending}")))
            .find(|path| path.is_file())
    };
    let here = std::env::current_dir().unwrap_or_default();
    let levels = 1 + here.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
    let own =
        configuration_folder().and_then(|folder| find(&folder, "config")).map(|path| (path, Trust::User));
    let project =
        here.ancestors().take(levels).find_map(|folder| find(folder, ".tfscrub")).map(|path| (path, trust));
    Ok(own
        .into_iter()
        .chain(project)
        .map(|(path, trust)| Loaded::read(&path, trust))
        .collect::<Result<Vec<_>, _>>()?
        .concat())
}

fn key(args: &Scrubbing) -> Result<Key> {
    let read =
        |path: &Path| Key::read(path).with_context(|| format!("cannot use the key file {}", path.display()));
    if args.fresh_key {
        return Ok(Key::generate()?);
    }
    if let Some(path) = &args.key_file {
        return read(path);
    }
    if let Some(text) = std::env::var_os(KEY_VARIABLE).filter(|text| !text.is_empty()) {
        return text.to_string_lossy().parse().with_context(|| format!("cannot use {KEY_VARIABLE}"));
    }
    let path = configuration_folder().map(|folder| folder.join("key"));
    if let Some(path) = path.as_ref().filter(|path| path.symlink_metadata().is_ok()) {
        return read(path);
    }
    let fresh = Key::generate()?;
    match path.as_ref().map(|path| (path, fresh.store(path))) {
        Some((_, Ok(()))) => {}
        Some((path, Err(error))) if error.kind() == ErrorKind::AlreadyExists && path.exists() => {
            return read(path);
        }
        Some((path, Err(error))) => {
            say(format_args!("using a key for this run only: cannot write {}: {error}", path.display()))
        }
        None => say("using a key for this run only: there is no home folder to keep one in"),
    }
    Ok(fresh)
}
