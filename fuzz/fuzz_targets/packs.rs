//! Any text as a pack or a gitleaks configuration. It is refused, or else it works: on its own
//! text, which holds its examples, and without letting the secret through unless it asks to.

#![no_main]

mod common;

use tfscrub::Options;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let ending = if text.starts_with(b"[") { ".toml" } else { ".yaml" };
    let file = tempfile::Builder::new().suffix(ending).tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    let mut options = Options::default();
    options.rules.push(file.path().to_owned());
    let Some(scrubber) = common::scrubber(&options) else { return };
    let asks = ["disable", "keep", "vocabulary", "\\u", "\\x"]
        .iter()
        .any(|key| String::from_utf8_lossy(text).contains(key));
    if asks {
        drop(scrubber.scrub(text));
    } else {
        common::check(&scrubber, text);
    }
});
