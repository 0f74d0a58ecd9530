//! Learns from the environment, the machine and the working folder, which know passwords that
//! no pattern could find. Nothing here can fail a run: a broken configuration is why people debug.

mod configuration;

use std::io;
use std::path::{Path, PathBuf};

use crate::detect::{Basis, Finding};
use crate::engine::Scrubber;
use crate::known::Known;
use crate::rules::Shape;
use crate::stream::Worker;
use configuration::Sensitive;

/// Larger files of the working folder are passed over.
const FILE_LIMIT: u64 = 64 << 20;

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
        self.worker.learn(std::fs::File::open(path)?, |lessons| self.known.extend(lessons))
    }

    /// Learns from the environment, the machine's names, and Terraform's files in `folder`.
    /// `extra` are more files of variables.
    pub fn surroundings(&mut self, folder: &Path, extra: &[PathBuf]) {
        let files = terraform_files(folder);
        files.iter().for_each(|path| drop(self.file(path)));
        let has_name = |path: &&PathBuf, endings: &[&str]| {
            endings.iter().any(|ending| path.to_string_lossy().ends_with(ending))
        };
        let sensitive = Sensitive::declared_in(
            files.iter().filter(|path| has_name(path, &[".tf", ".tofu", ".tf.json", ".tofu.json"])),
        );
        let assigned = files
            .iter()
            .filter(|path| has_name(path, &[".tfvars", ".tfvars.json"]))
            .chain(extra)
            .flat_map(|path| sensitive.assigned_in(path));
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
        drop(self.worker.learn(fields.as_bytes(), |lessons| self.known.extend(lessons)));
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
    const ENDINGS: [&str; 9] = [
        ".tf",
        ".tofu",
        ".tf.json",
        ".tofu.json",
        ".tfvars",
        ".tfvars.json",
        ".tfstate",
        ".tfstate.backup",
        ".tfbackend",
    ];
    let entries =
        |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let data = folder.join(std::env::var_os("TF_DATA_DIR").unwrap_or_else(|| ".terraform".into()));
    let folders = [folder.to_owned(), data].into_iter().chain(entries(folder.join("terraform.tfstate.d")));
    let is_wanted = |path: &PathBuf| {
        ENDINGS.iter().any(|ending| path.to_string_lossy().ends_with(ending))
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= FILE_LIMIT)
    };
    folders.flat_map(entries).filter(is_wanted).collect()
}
