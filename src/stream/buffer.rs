//! The bytes of a stretch, in a buffer that is used again.
//!
//! An allocator keeps a heap for each thread, and threads take turns at reading. Left to it, each
//! of those heaps would grow to hold most of the stretches that wait.

use std::ops::{Deref, DerefMut};
use std::sync::Mutex;

use super::spool::lock;

/// How much is asked for in one read: enough to spread the cost per stretch, and little enough
/// to stay in a core's cache.
pub const BLOCK: usize = 256 << 10;

/// Blocks leave about as fast as they are needed, so a few spare ones do.
const MOST_SPARE: usize = 16;
static SPARE: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

#[derive(Debug, Clone, Default)]
pub struct Buffer(pub Vec<u8>);

impl Buffer {
    /// One with room for a [`BLOCK`]. It may hold the bytes of its last use, which spares clearing it.
    pub fn block() -> Self {
        Self(lock(&SPARE).pop().unwrap_or_else(|| Vec::with_capacity(BLOCK)))
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.0.capacity() == BLOCK {
            let mut spare = lock(&SPARE);
            if spare.len() < MOST_SPARE {
                spare.push(std::mem::take(&mut self.0));
            }
        }
    }
}

impl Deref for Buffer {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}
