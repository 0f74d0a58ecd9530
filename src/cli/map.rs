//! The file that leads from pseudonyms back to identities. It never holds a secret.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use bstr::ByteSlice;
use serde::{Deserialize, Serialize};

use crate::pseudonym::address::Cidr;
use crate::sys;

const VERSION: u32 = 1;
/// How the file starts.
pub const START: &[u8] = b"{\n  \"version\": 1,\n  \"identities\": {";

#[derive(Debug, Serialize, Deserialize)]
pub struct Map {
    version: u32,
    /// Several public addresses can share a pseudonym. A network's entry has its length on both sides.
    pub identities: BTreeMap<String, BTreeSet<String>>,
}

impl Default for Map {
    fn default() -> Self {
        Self { version: VERSION, identities: BTreeMap::new() }
    }
}

impl Map {
    pub fn add(&mut self, pseudonym: &[u8], value: &[u8]) {
        let (mut pseudonym, mut value) = (pseudonym.to_str_lossy(), value.to_str_lossy());
        match Cidr::parse(value.as_bytes()) {
            Some(cidr @ Cidr { length: Some(length), .. }) if cidr.network() == cidr.address => {
                pseudonym = format!("{pseudonym}/{length}").into()
            }
            Some(cidr) => value = cidr.address.to_string().into(),
            None => {}
        }
        if self
            .identities
            .get(&*pseudonym)
            .is_some_and(|values| values.iter().any(|known| known.eq_ignore_ascii_case(&value)))
        {
            return;
        }
        // A host's domain has a pseudonym of its own, which a reply may use alone.
        let domain = psl::domain_str(&value.to_lowercase()).map(str::to_owned);
        if let Some((own, domain)) = pseudonym
            .split_once('.')
            .filter(|(_, own)| own.starts_with("anon-"))
            .map(|(_, own)| own)
            .zip(domain)
        {
            self.add(own.as_bytes(), domain.as_bytes());
        }
        self.identities.entry(pseudonym.into_owned()).or_default().insert(value.into_owned());
    }

    pub fn join(&mut self, other: Self) {
        for (pseudonym, values) in other.identities {
            let own = self.identities.entry(pseudonym).or_default();
            for value in values {
                if !own.iter().any(|known| known.eq_ignore_ascii_case(&value)) {
                    own.insert(value);
                }
            }
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let parse = || {
            let text = crate::text::read_to_string(path)?;
            if text.is_empty() {
                return Ok(Self::default());
            }
            // The parser's own message could quote the file, which may be anything.
            let not_a_map = |error: serde_json::Error| {
                anyhow::anyhow!("it is not a map that --map wrote (line {})", error.line())
            };
            let Header { version } = serde_json::from_str(&text).map_err(not_a_map)?;
            if version > VERSION {
                bail!("it has version {version}, which needs a newer tfscrub");
            }
            serde_json::from_str(&text).map_err(not_a_map)
        };
        parse().with_context(|| format!("cannot read the map {}", path.display()))
    }

    /// Adds these entries to the file. Runs take turns by a lock, and each replaces the file at once.
    pub fn save(self, path: &Path) -> Result<()> {
        let cannot_write = || format!("cannot write the map {}", path.display());
        let _lock = lock(path).with_context(cannot_write)?;
        let mut all = Self::read(path)?;
        all.join(self);
        let write = || {
            let path = path.canonicalize()?;
            let mut file = BufWriter::new(tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?);
            serde_json::to_writer_pretty(&mut file, &all)?;
            writeln!(file)?;
            let file = file.into_inner()?;
            file.as_file().sync_all()?;
            anyhow::Ok(file.persist(&path)?)
        };
        write().map(drop).with_context(cannot_write)
    }
}

/// Locks a file beside the map, since the map itself is replaced while the lock is held.
fn lock(path: &Path) -> std::io::Result<File> {
    let open = |path: &Path| sys::private(File::options().append(true).create(true)).open(path);
    if !open(path)?.metadata()?.is_file() {
        return Err(std::io::Error::other("it is not a regular file"));
    }
    let mut name = path.canonicalize()?.into_os_string();
    name.push(".lock");
    let file = open(Path::new(&name))?;
    file.lock().map(|()| file)
}
