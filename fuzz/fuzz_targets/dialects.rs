//! Any bytes as log lines: prefixes, colours, the lexer, frames, blocks and rows.

#![no_main]

mod common;

use std::sync::LazyLock;

use tfscrub::{Options, Scrubber};

static SCRUBBER: LazyLock<Scrubber> = LazyLock::new(|| common::scrubber(&Options::default()).unwrap());

libfuzzer_sys::fuzz_target!(|noise: &[u8]| {
    common::check(&SCRUBBER, noise);
});
