//! The key that makes pseudonyms consistent for its holder and useless to everyone else.

use std::io::{self, Write};
use std::path::Path;
use std::str::FromStr;

use hmac::{Hmac, KeyInit};
use sha2::Sha256;
use zeroize::Zeroizing;

/// 32 secret bytes.
#[derive(Clone)]
pub struct Key(Zeroizing<[u8; 32]>);

/// Text that is not a key. It is not repeated, since it may be a mistyped one.
#[derive(Debug, thiserror::Error)]
#[error("a key is 64 hex digits, as `tfscrub keygen` prints them")]
pub struct BadKey;

impl Key {
    /// A new key from the operating system's random numbers.
    ///
    /// # Errors
    /// When the system has none to give.
    pub fn generate() -> io::Result<Self> {
        let mut bytes = Zeroizing::new([0; 32]);
        getrandom::fill(&mut *bytes).map_err(io::Error::other)?;
        Ok(Self(bytes))
    }

    /// Reads a key file.
    ///
    /// # Errors
    /// When the file cannot be read, or holds no key.
    pub fn read(path: &Path) -> io::Result<Self> {
        Zeroizing::new(crate::text::read_to_string(path)?)
            .parse()
            .map_err(|bad| io::Error::new(io::ErrorKind::InvalidData, bad))
    }

    /// Stores this key with mode 0600, unless the file exists. Of several racing runs one wins,
    /// and nobody sees half a key.
    ///
    /// # Errors
    /// `AlreadyExists` when another key is there, or when the folder cannot be written.
    pub fn store(&self, path: &Path) -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(file, "{}", *self.to_hex())?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path)?;
        Ok(())
    }

    /// The key as it is stored and shared.
    pub fn to_hex(&self) -> Zeroizing<String> {
        Zeroizing::new(hex::encode(&self.0[..]))
    }

    pub(crate) fn bytes(&self) -> &[u8; 32] {
        &self.0
    }

    pub(super) fn hmac(&self) -> Hmac<Sha256> {
        Hmac::new_from_slice(&*self.0).expect("HMAC takes a key of any length")
    }
}

impl FromStr for Key {
    type Err = BadKey;

    fn from_str(text: &str) -> Result<Self, BadKey> {
        let mut bytes = Zeroizing::new([0; 32]);
        hex::decode_to_slice(text.trim(), &mut *bytes).map_err(|_| BadKey)?;
        Ok(Self(bytes))
    }
}

impl std::fmt::Debug for Key {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Key(..)")
    }
}
