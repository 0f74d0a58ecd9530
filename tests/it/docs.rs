//! Runs the transcripts in the README and the docs.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and what follows is its output.
//! A `yaml` block that starts with `# NAME` is written to that file first. `...` stands for any lines.

use std::fs;
use std::path::Path;

use crate::harness::Sandbox;

#[test]
fn transcripts_are_true() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut commands = 0;
    for page in fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")])
    {
        let (sandbox, text) = (Sandbox::new(), fs::read_to_string(&page).unwrap());
        sandbox.write("fixtures/sample.log", fs::read(root.join("fixtures/sample.log")).unwrap());
        for block in text.split("```").skip(1).step_by(2) {
            if let Some((name, content)) =
                block.strip_prefix("yaml\n# ").and_then(|file| file.split_once('\n'))
            {
                sandbox.write(name, content);
            }
            for step in block
                .strip_prefix("console")
                .into_iter()
                .flat_map(|transcript| transcript.trim_end().split("\n$ ").skip(1))
            {
                let (command, expected) = step.split_once('\n').unwrap_or((step, ""));
                let actual = sandbox.run(&format!("exec 2>&1; {command}")).out;
                let fits = match expected.split_once("\n...") {
                    Some((start, end)) => actual.starts_with(start) && actual.trim_end().ends_with(end),
                    None => actual.trim_end() == expected,
                };
                assert!(fits, "{}: `{command}` prints:\n{actual}", page.display());
                commands += 1;
            }
        }
    }
    assert!(commands >= 8);
}
