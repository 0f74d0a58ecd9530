//! The variables that a configuration marks as sensitive, and their values.

use std::path::{Path, PathBuf};

use foldhash::HashSet;
use serde_json::Value;

use super::hcl::parse;

#[derive(Debug, Default)]
pub struct Sensitive {
    pub names: HashSet<String>,
    pub defaults: Vec<String>,
}

impl Sensitive {
    pub fn declared_in<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Self {
        let mut sensitive = Self::default();
        let texts = files
            .filter_map(|path| crate::text::read_to_string(path).ok())
            .filter(|text| text.contains("sensitive") || text.contains("ephemeral"));
        for document in texts.flat_map(|text| documents(&text)) {
            for (name, variable) in document["variable"].as_object().into_iter().flatten() {
                if variable["sensitive"] == true || variable["ephemeral"] == true {
                    sensitive.names.insert(name.clone());
                    collect_strings(&variable["default"], &mut sensitive.defaults);
                }
            }
        }
        sensitive
    }

    /// The values that a file of variables gives to sensitive ones.
    pub fn assigned_in(&self, path: &Path) -> Vec<String> {
        let mut values = Vec::new();
        let text = (!self.names.is_empty()).then(|| crate::text::read_to_string(path).ok()).flatten();
        for document in text.iter().flat_map(|text| documents(text)) {
            self.names.iter().for_each(|name| collect_strings(&document[name], &mut values));
        }
        values
    }
}

/// The text of a `TF_VAR_` variable, and the strings in it if it is a list or a map.
pub fn strings_in(text: &str) -> Vec<String> {
    let mut strings = vec![text.to_owned()];
    if text.starts_with(['[', '{']) {
        parse(&format!("value = {text}")).iter().for_each(|value| collect_strings(value, &mut strings));
    }
    strings
}

fn collect_strings(value: &Value, strings: &mut Vec<String>) {
    match value {
        Value::String(text) => strings.push(text.clone()),
        Value::Number(number) => strings.push(number.to_string()),
        Value::Array(items) => items.iter().for_each(|item| collect_strings(item, strings)),
        Value::Object(fields) => fields.values().for_each(|item| collect_strings(item, strings)),
        Value::Null | Value::Bool(_) => {}
    }
}

/// A file as JSON. A broken one is parsed statement by statement, so that one mistake hides only itself.
fn documents(text: &str) -> Vec<Value> {
    if let Some(whole) = serde_json::from_str(text).ok().or_else(|| parse(text)) {
        return vec![whole];
    }
    let starts = text
        .match_indices('\n')
        .map(|(end, _)| end + 1)
        .filter(|&start| text[start..].starts_with(|c: char| c.is_ascii_alphabetic()));
    let edges: Vec<usize> = [0].into_iter().chain(starts).chain([text.len()]).collect();
    edges.array_windows().filter_map(|&[start, end]| mend(&text[start..end])).collect()
}

/// Parses one statement, if need be with its quote or block closed, or with only its sound lines.
fn mend(statement: &str) -> Option<Value> {
    let statement = statement.trim_end();
    let is_sound = |line: &&str| parse(line).is_some();
    let sound_lines = || {
        statement
            .lines()
            .take(1)
            .chain(statement.lines().skip(1).filter(is_sound))
            .chain(["}"])
            .collect::<Vec<_>>()
            .join("\n")
    };
    let literally = || {
        let (name, value) = statement.lines().next()?.split_once('=')?;
        Some(serde_json::json!({ name.trim(): value.trim().trim_matches(['"', '\'']) }))
    };
    parse(statement).or_else(|| parse(&sound_lines())).or_else(literally)
}
