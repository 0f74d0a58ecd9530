//! Drives the real binary, and the library where a property needs many runs.

#![cfg(unix)]

mod check;
mod clues;
mod context;
mod docs;
mod faults;
mod filter;
mod fixtures;
mod harness;
mod keys;
mod limits;
mod packs;
mod pipe;
mod properties;
mod review;
mod run;
mod sanitize;
mod tofu;
