//! Keeps raw text for later without holding it in memory, and without leaving it legible on disk.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use aes::Aes256;
use ctr::cipher::{KeyIvInit, StreamCipher, StreamCipherSeek};
use tempfile::SpooledTempFile;

use crate::pseudonym::Key;

const IN_MEMORY: usize = 4 << 20;

/// A nameless temporary file, encrypted under a key that exists only in this process.
pub struct Spool {
    file: SpooledTempFile,
    cipher: ctr::Ctr64LE<Aes256>,
    scratch: Vec<u8>,
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        // The key encrypts one stream only, so the nonce may be fixed.
        let cipher = ctr::Ctr64LE::new(Key::generate()?.bytes().into(), &[0; 16].into());
        Ok(Self { file: SpooledTempFile::new(IN_MEMORY), cipher, scratch: Vec::new() })
    }

    /// A spool with all of `content`, ready to be read.
    pub fn holding(content: &mut dyn Read) -> io::Result<Self> {
        let mut spool = Self::new()?;
        io::copy(content, &mut spool)?;
        spool.rewind().map(|()| spool)
    }

    /// Adds a record, and says where it stands.
    pub fn append(&mut self, record: &[u8]) -> io::Result<Range<u64>> {
        let start = self.seek(SeekFrom::End(0))?;
        self.write_all(record).map(|()| start..start + record.len() as u64)
    }

    pub fn record(&mut self, extent: &Range<u64>) -> io::Result<Vec<u8>> {
        read_at(self, extent)
    }
}

/// The bytes of `file` in `extent`.
pub fn read_at(mut file: impl Read + Seek, extent: &Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (extent.end - extent.start) as usize];
    file.seek(SeekFrom::Start(extent.start))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}

/// Each user of a shared file seeks first, so a panic in another leaves nothing half done.
pub fn lock<File>(file: &Mutex<File>) -> MutexGuard<'_, File> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Seek for Spool {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to).inspect(|&position| self.cipher.seek(position))
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.scratch.clear();
        self.scratch.extend_from_slice(&bytes[..bytes.len().min(256 << 10)]);
        self.cipher.apply_keystream(&mut self.scratch);
        self.file.write_all(&self.scratch).map(|()| self.scratch.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Read for Spool {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.file.read(bytes).inspect(|&length| self.cipher.apply_keystream(&mut bytes[..length]))
    }
}
