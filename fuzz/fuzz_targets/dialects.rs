//! Any bytes as log lines: prefixes, colours, the lexer, frames, blocks and rows.

#![no_main]

mod common;

libfuzzer_sys::fuzz_target!(|noise: &[u8]| {
    common::check(noise);
});
