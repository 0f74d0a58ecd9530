//! Learns from the environment, the machine and the working folder, which know passwords that
//! no pattern could find. Nothing here can fail a run: a broken configuration is why people debug.

mod configuration;
mod hcl;

use std::io;
use std::path::{Path, PathBuf};

use crate::detect::{Basis, Finding};
use crate::engine::Scrubber;
use crate::known::Known;
use crate::rules::{Loaded, Shape, Trust};
use crate::stream::Worker;
use configuration::Sensitive;

/// Larger files of the working folder are passed over.
const FILE_LIMIT: u64 = 64 << 20;

const CONFIGURATION: [&str; 4] = [".tf", ".tofu", ".tf.json", ".tofu.json"];
const VARIABLES: [&str; 2] = [".tfvars", ".tfvars.json"];
const STATE_AND_BACKEND: [&str; 3] = [".tfstate", ".tfstate.backup", ".tfbackend"];

/// The files of a working folder, and what they declare.
pub struct Surroundings {
    files: Vec<PathBuf>,
    /// The files that give values to variables.
    variables: Vec<PathBuf>,
    sensitive: Sensitive,
}

impl Surroundings {
    /// `extra` are more files of variables.
    pub fn read(folder: &Path, extra: &[PathBuf]) -> Self {
        let (mut variables, files): (Vec<_>, Vec<_>) =
            terraform_files(folder).into_iter().partition(|path| has_ending(path, &VARIABLES));
        for (_, value) in
            std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"TF_CLI_ARGS"))
        {
            let words = value.to_string_lossy().replace(['"', '\''], "");
            variables.extend(
                flag_values(&words.split_whitespace().collect::<Vec<_>>(), "var-file")
                    .map(|path| folder.join(path)),
            );
        }
        // A pipe, as in `-var-file=<(sops …)`, can be read only once, and that is Terraform's turn.
        variables.extend_from_slice(extra);
        variables.retain(|path| path.is_file());
        let sensitive = Sensitive::declared_in(files.iter().filter(|path| has_ending(path, &CONFIGURATION)));
        Self { files, variables, sensitive }
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.variables)
    }

    /// A rule for `-var name=value` with the name of a sensitive variable, wherever a command line shows.
    pub fn pack(&self) -> Option<Loaded> {
        let names: Vec<String> = self
            .sensitive
            .names
            .iter()
            .filter(|name| name.is_ascii())
            .map(|name| regex_syntax::escape(name))
            .collect();
        let pattern = format!("(?s)^(?:{})=(.+)$", names.join("|"));
        let rule = serde_json::json!({ "id": "sensitive-variable-flag", "secret": "sensitive", "field": "var", "pattern": pattern });
        let pack = (!names.is_empty()).then(|| serde_json::json!({ "rules": [rule] }))?;
        Loaded::parse(Path::new("configuration"), pack.to_string(), Trust::User).ok()
    }
}

/// The paths that follow `-flag` or `-flag=` among Terraform's arguments.
pub fn flag_values(words: &[impl AsRef<str>], flag: &str) -> impl Iterator<Item = PathBuf> {
    words.iter().enumerate().filter_map(move |(index, word)| {
        match word.as_ref().strip_prefix('-')?.trim_start_matches('-').strip_prefix(flag)? {
            "" => words.get(index + 1).map(|next| next.as_ref().into()),
            rest => rest.strip_prefix('=').map(PathBuf::from),
        }
    })
}

/// Teaches a [`Known`].
pub struct Teacher<'a> {
    scrubber: &'a Scrubber,
    worker: Worker<'a>,
    known: &'a mut Known,
}

impl<'a> Teacher<'a> {
    pub fn new(scrubber: &'a Scrubber, known: &'a mut Known) -> Self {
        Self { scrubber, worker: Worker::new(scrubber), known }
    }

    /// Learns what the rules find in a file.
    pub fn file(&mut self, path: &Path) -> io::Result<()> {
        self.worker.learn(std::fs::File::open(path)?, None, |lessons| self.known.extend(lessons))
    }

    /// Learns from the environment, the machine's names, and Terraform's files.
    pub fn surroundings(&mut self, Surroundings { files, variables, sensitive }: &Surroundings) {
        files.iter().chain(variables).for_each(|path| drop(self.file(path)));
        let assigned = variables.iter().flat_map(|path| sensitive.assigned_in(path));
        for value in sensitive.defaults.iter().cloned().chain(assigned) {
            self.secret(&value);
        }

        // Each variable is put to the rules as a field, which any dialect's would do for.
        let mut fields = String::new();
        let mut add = |name: &str, value: &str| {
            fields.extend([serde_json::json!({ name: value }).to_string(), "\n".to_owned()])
        };
        for (name, value) in std::env::vars_os() {
            let (name, value) = (name.to_string_lossy(), value.to_string_lossy());
            let variable = name.strip_prefix("TF_VAR_");
            add(variable.unwrap_or(&name), &value);
            if variable.is_some_and(|variable| sensitive.names.contains(variable)) {
                configuration::strings_in(&value).iter().for_each(|value| self.secret(value));
            }
        }
        add("hostname", &gethostname::gethostname().to_string_lossy());
        drop(self.worker.learn(fields.as_bytes(), None, |lessons| self.known.extend(lessons)));
    }

    fn secret(&mut self, value: &str) {
        if let Some(rule) = self.scrubber.rules().shape(Shape::Sensitive) {
            let mut lessons = Vec::new();
            self.scrubber.detector.teach(
                &Finding { span: 0..0, rule, value: value.as_bytes().into(), basis: Basis::Literal },
                &mut lessons,
            );
            self.known.extend(lessons);
        }
    }
}

/// The configuration, variables, state and backend settings of a working folder.
fn terraform_files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let data = folder.join(std::env::var_os("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into()));
    let folders = [folder.to_owned(), data].into_iter().chain(entries(folder.join("terraform.tfstate.d")));
    let is_wanted = |path: &PathBuf| {
        is_terraform_file(path)
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= FILE_LIMIT)
    };
    folders.flat_map(entries).filter(is_wanted).collect()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| path.as_os_str().as_encoded_bytes().ends_with(ending.as_bytes()))
}

fn is_terraform_file(path: &Path) -> bool {
    [&CONFIGURATION[..], &VARIABLES, &STATE_AND_BACKEND].iter().any(|endings| has_ending(path, endings))
}

/// Whether Terraform works with this very file, so that rewriting it would lose track of real
/// infrastructure, or change it.
pub fn is_live(path: &Path) -> bool {
    let is_data_folder =
        |folder: &Path| folder.ends_with(".terraform") || folder.ends_with("terraform.tfstate.d");
    let is_working_folder = |folder: &Path| {
        folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .any(|entry| is_data_folder(&entry.path()) || has_ending(&entry.path(), &CONFIGURATION))
    };
    is_terraform_file(path)
        && path.canonicalize().is_ok_and(|path| {
            path.ancestors().skip(1).take(2).any(is_data_folder)
                || path.parent().is_some_and(is_working_folder)
        })
}
