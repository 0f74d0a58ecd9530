//! Keeps raw text for later without holding it in memory, and without leaving it legible on disk.

use std::io::{self, Read, Seek, Write};

use chacha20::ChaCha20;
use chacha20::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use tempfile::SpooledTempFile;

use crate::pseudonym::Key;

const IN_MEMORY: usize = 4 << 20;

/// A nameless temporary file, encrypted under a key that exists only in this process.
pub struct Spool {
    file: SpooledTempFile,
    cipher: ChaCha20,
    scratch: Vec<u8>,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        // The key encrypts one stream only, so the nonce may be fixed.
        let cipher = ChaCha20::new(Key::generate()?.bytes().into(), &[0; 12].into());
        Ok(Self { file: SpooledTempFile::new(IN_MEMORY), cipher, scratch: Vec::new() })
    }

    /// A spool with all of `content`, ready to be read.
    pub fn holding(content: &mut dyn Read) -> io::Result<Self> {
        let mut spool = Self::new()?;
        io::copy(content, &mut spool)?;
        spool.rewind().map(|()| spool)
    }
}

impl Seek for Spool {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        let position = self.file.seek(to)?;
        self.cipher.try_seek(position).map_err(|_| too_long()).map(|()| position)
    }
}

fn too_long() -> io::Error {
    io::Error::other("more than 256 GiB to keep for later")
}

fn crypt(cipher: &mut ChaCha20, bytes: &mut [u8]) -> io::Result<()> {
    cipher.try_apply_keystream(bytes).map_err(|_| too_long())
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.scratch.clear();
        self.scratch.extend_from_slice(&bytes[..bytes.len().min(256 << 10)]);
        crypt(&mut self.cipher, &mut self.scratch)?;
        self.file.write_all(&self.scratch).map(|()| self.scratch.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Read for Spool {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.file.read(bytes)?;
        crypt(&mut self.cipher, &mut bytes[..length]).map(|()| length)
    }
}
