//! Any text around the secret, under up to three encodings: the decoders, and the search in them.

#![no_main]

mod common;

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tfscrub::{Options, Scrubber};

fn encode(text: &str, choice: u8) -> String {
    let each =
        |spell: fn(u8) -> String, between: &str| text.bytes().map(spell).collect::<Vec<_>>().join(between);
    match choice % 6 {
        0 => STANDARD.encode(text),
        1 => hex::encode(text),
        2 => each(|byte| format!("{byte:02x}"), " "),
        3 => format!("[]byte{{{}}}", each(|byte| format!("{byte:#x}"), ", ")),
        4 => each(
            |byte| {
                if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
            },
            "",
        ),
        _ => format!("{text:?}"),
    }
}

static SCRUBBER: LazyLock<Scrubber> = LazyLock::new(|| common::scrubber(&Options::default()).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choices, first, second, third, noise @ ..] = bytes else { return };
    let mut text = format!("{} {} ", String::from_utf8_lossy(noise), common::SECRET);
    // Binary data in 40 or 64 hex digits is taken for a checksum.
    if [20, 32].contains(&text.len()) && text.contains(char::is_control) {
        text.push(' ');
    }
    let layers = [first, second, third].into_iter().take(1 + usize::from(choices % 3));
    let encoded = layers.fold(text, |text, &choice| encode(&text, choice));
    let safe = common::check(&SCRUBBER, encoded.as_bytes()).unwrap_or_default();
    assert!(!String::from_utf8_lossy(&safe).contains(&encoded), "the encoded secret survives");
});
