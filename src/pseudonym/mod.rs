//! Turns found values into pseudonyms: tags, names and addresses.

pub mod address;
mod key;

use std::borrow::Cow;
use std::io::Write;
use std::net::IpAddr;

use bstr::ByteSlice;
use hmac::{Hmac, Mac};
use sha2::Sha256;

use crate::rules::{Class, Rule};
use crate::syntax::ByteSet;
use address::{Addresses, Cidr};
pub use key::{BadKey, Key};

const SECRET: &[u8] = b"REDACTED_";
const IDENTITY: &[u8] = b"anon-";

/// Matches any pseudonym, an address's with its prefix length. Each branch starts with a
/// literal, so that a search can skip ahead.
pub const PATTERN: &str = concat!(
    r"REDACTED_[A-Za-z0-9_]{1,24}?_[0-9a-f]{8}",
    r"|[Aa]non-(?:[A-Za-z0-9_-]{1,24}?-)??[0-9a-f]{8}(?:(?:\.anon-[0-9a-f]{8})?\.example)?",
    r"|(?:24[0-9]|25[0-4])(?:(?:\.[0-9]{1,3}){3}(?:/[0-9]{1,2}\b)?|(?:-[0-9]{1,3}){3})",
    r"|(?:3fff|fe80::3fff):[0-9a-f:]*(?:[0-9a-f]|::)(?:/[0-9]{1,3})?",
    r"|02:00:5e(?::[0-9a-f]{2}){3}",
);

/// The kind that a pseudonym shows.
pub fn kind_of(pseudonym: &str) -> &str {
    match pseudonym.split_once(['_', '-']) {
        Some(("REDACTED" | "anon", rest)) if !rest.ends_with(".example") => {
            rest.rsplit_once(['_', '-']).map_or("name", |(kind, _)| kind)
        }
        Some(("anon", _)) => "host",
        _ if pseudonym.starts_with("02:") => "mac",
        _ => "ip",
    }
}

/// HMAC-SHA256 under the user's key.
#[derive(Clone)]
struct Hasher(Hmac<Sha256>);

impl Hasher {
    /// The hasher for the values of one class.
    fn of(&self, class: &str) -> Self {
        Self(self.0.clone().chain_update(b"v1\0").chain_update(class).chain_update([0]))
    }

    fn finish(&self, value: &[u8]) -> [u8; 32] {
        let mut own = self.0.clone();
        own.update(value);
        own.finalize().into_bytes().into()
    }

    fn digest(&self, class: &str, value: &[u8]) -> [u8; 32] {
        self.of(class).finish(value)
    }

    fn tag(&self, separator: u8, value: &[u8], out: &mut Vec<u8>) {
        let mut tag = [separator; 9];
        hex::encode_to_slice(&self.finish(value)[..4], &mut tag[1..]).expect("four bytes are eight digits");
        out.extend_from_slice(&tag);
    }
}

impl std::fmt::Debug for Hasher {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Hasher(..)")
    }
}

/// Writes pseudonyms under one key.
#[derive(Debug, Clone)]
pub struct Namer {
    secrets: Hasher,
    identities: Hasher,
    addresses: Addresses,
}

impl Namer {
    pub fn new(key: &Key) -> Self {
        let hasher = Hasher(key.hmac());
        Self {
            secrets: hasher.of("secret"),
            identities: hasher.of("identity"),
            addresses: Addresses::new(hasher),
        }
    }

    /// Readies the pseudonyms of many values at once, where that is faster than one by one.
    pub fn expect<'v>(&self, values: impl Iterator<Item = &'v [u8]>) {
        let starts_with_digit = |value: &&[u8]| value.first().is_some_and(u8::is_ascii_digit);
        let addresses = values.filter(starts_with_digit).filter_map(|value| address::ipv4_at(value, 0));
        addresses.for_each(|(address, _)| self.addresses.expect(address));
    }

    /// Appends the pseudonym of `value`, which `rule` found, to `out`.
    pub fn write(&mut self, rule: &Rule, value: &[u8], out: &mut Vec<u8>) {
        if rule.class == Class::Secret {
            out.extend_from_slice(SECRET);
            out.extend(rule.kind.bytes().map(|byte| if byte == b'-' { b'_' } else { byte }));
            return self.secrets.tag(b'_', value, out);
        }
        let written = match rule.kind.as_str() {
            "ip" => self.address(value, out),
            "mac" => self.mac(value, out),
            "host" => self.host(value, out),
            _ => None,
        };
        if written.is_none() {
            self.name(if rule.kind == "email" { "user" } else { &rule.kind }, value, out);
        }
    }

    fn name(&self, kind: &str, value: &[u8], out: &mut Vec<u8>) {
        out.extend_from_slice(IDENTITY);
        out.extend_from_slice(kind.as_bytes());
        let lower = if value.iter().all(|byte| byte.is_ascii() & !byte.is_ascii_uppercase()) {
            Cow::from(value)
        } else {
            value.to_lowercase().into()
        };
        self.identities.tag(b'-', &lower, out);
    }

    /// Hosts of one domain show that they share it.
    fn host(&self, host: &[u8], out: &mut Vec<u8>) -> Option<()> {
        let host = host.to_lowercase();
        let domain = psl::domain(&host)?.as_bytes();
        if domain.len() < host.len() {
            self.name("host", &host, out);
            out.push(b'.');
        }
        out.extend_from_slice(&IDENTITY[..IDENTITY.len() - 1]);
        self.identities.tag(b'-', domain, out);
        out.extend_from_slice(b".example");
        Some(())
    }

    /// Writes only the address of a CIDR. One spelled with dashes stays so.
    fn address(&mut self, value: &[u8], out: &mut Vec<u8>) -> Option<()> {
        let (cidr, separator) = match Cidr::parse(value) {
            Some(cidr) => (cidr, b'.'),
            None => (Cidr::parse(&value.replace("-", "."))?, b'-'),
        };
        match self.addresses.map(cidr) {
            IpAddr::V4(address) => {
                for octet in address.octets() {
                    let digits = [b'0' + octet / 100, b'0' + octet / 10 % 10, b'0' + octet % 10, separator];
                    let zeros = usize::from(octet < 100) + usize::from(octet < 10);
                    out.extend_from_slice(&(u32::from_le_bytes(digits) >> (8 * zeros)).to_le_bytes());
                    out.truncate(out.len() - zeros);
                }
                out.pop();
                Some(())
            }
            IpAddr::V6(address) => write!(out, "{address}").ok(),
        }
    }

    fn mac(&self, value: &[u8], out: &mut Vec<u8>) -> Option<()> {
        let digits: Vec<u8> = value.iter().copied().filter(u8::is_ascii_hexdigit).collect();
        let [a, b, c, d, e, f] =
            self.addresses.mac(&hex::decode(digits).ok().filter(|real| real.len() == 6)?);
        write!(out, "{a:02x}:{b:02x}:{c:02x}:{d:02x}:{e:02x}:{f:02x}").ok()
    }
}

/// The length of the secret's or name's pseudonym that `text` starts with, if it starts with one.
fn length_at(text: &[u8]) -> Option<usize> {
    let (prefix, separator) =
        [(SECRET, b'_'), (IDENTITY, b'-')].into_iter().find(|(prefix, _)| text.starts_with(prefix))?;
    let is_tag = |tag: &[u8]| {
        tag[0] == separator && tag[1..].iter().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    };
    let word = text
        .iter()
        .take(prefix.len() + 34)
        .take_while(|&&byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
        .count();
    text[prefix.len() - 1..word].windows(9).position(is_tag).map(|at| prefix.len() - 1 + at + 9)
}

/// `text` with a space in place of each secret's or name's pseudonym.
pub fn without(mut text: &[u8]) -> Vec<u8> {
    let mut rest = Vec::new();
    while let Some(&first) = text.first() {
        let length = length_at(text);
        rest.push(if length.is_some() { b' ' } else { first });
        text = &text[length.unwrap_or(1)..];
    }
    rest
}

/// Whether `text` holds the pseudonym of a secret or of a name.
pub fn is_in(text: &[u8]) -> bool {
    // Each has its sign, and an `a` or an `R` a fixed distance before it.
    const SIGNS: ByteSet = ByteSet::of(b"_-");
    SIGNS.positions(text, 0).any(|sign| {
        let lead = if text[sign] == b'_' { SECRET.len() } else { IDENTITY.len() };
        (sign + 1).checked_sub(lead).is_some_and(|start| length_at(&text[start..]).is_some())
    })
}
