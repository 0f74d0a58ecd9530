//! Pseudonyms for addresses that keep a network debuggable. `docs/pseudonyms.md` states the
//! construction, and it never changes for a key.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use super::Hasher;

/// The first two groups of the IPv6 pseudonyms' range, 3fff::/20.
const IPV6_RANGE: u128 = 0x3fff << 112;
/// The start of a MAC pseudonym.
pub const MAC_PREFIX: [u8; 3] = [0x02, 0x00, 0x5e];

/// An address with an optional prefix length.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cidr {
    pub address: IpAddr,
    pub length: Option<u8>,
}

impl Cidr {
    pub fn parse(text: &[u8]) -> Option<Self> {
        let text = std::str::from_utf8(text).ok()?;
        let (address, length) =
            text.split_once('/').map_or((text, None), |(address, length)| (address, Some(length)));
        Some(Self { address: address.parse().ok()?, length: length.map(str::parse).transpose().ok()? })
    }

    /// The address with its host bits cleared.
    pub fn network(self) -> IpAddr {
        let length = u32::from(self.length.unwrap_or(128));
        match self.address {
            IpAddr::V4(address) => Ipv4Addr::from(address.to_bits() & !u32::MAX.unbounded_shr(length)).into(),
            IpAddr::V6(address) => {
                Ipv6Addr::from(address.to_bits() & !u128::MAX.unbounded_shr(length)).into()
            }
        }
    }
}

/// Whether `address` is a pseudonym already.
pub fn is_pseudonym(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.octets()[0] >= 240,
        IpAddr::V6(address) => {
            address.to_bits() >> 108 == IPV6_RANGE >> 108
                || (address.is_unicast_link_local() && address.segments()[4] == 0x3fff)
        }
    }
}

/// Maps addresses, and remembers the permutations of the prefixes that it has met.
#[derive(Debug, Clone)]
pub struct Addresses {
    hasher: Hasher,
    /// By the one or two octets before: at most 65,792 entries.
    ipv4_trees: foldhash::HashMap<u32, [u8; 32]>,
}

impl Addresses {
    pub(super) fn new(hasher: Hasher) -> Self {
        Self { hasher, ipv4_trees: foldhash::HashMap::default() }
    }

    /// The pseudonym of an address. That of a network is a network again.
    pub fn map(&mut self, cidr: Cidr) -> IpAddr {
        let address = match cidr.address {
            IpAddr::V4(address) => self.ipv4(address).into(),
            IpAddr::V6(address) => self.ipv6(address).into(),
        };
        if cidr.network() == cidr.address { Cidr { address, ..cidr }.network() } else { address }
    }

    fn ipv4(&mut self, address: Ipv4Addr) -> Ipv4Addr {
        let [a, b, c, d] = address.octets();
        let mut tree = |prefix: &[u8]| {
            let id = prefix.iter().fold(1, |id, &octet| id << 8 | u32::from(octet));
            *self.ipv4_trees.entry(id).or_insert_with(|| self.hasher.digest("ipv4", prefix))
        };
        let (second, third) = (tree(&[a]), tree(&[a, b]));
        let range = match (a, b) {
            (10, _) => 240,
            (172, 16..=31) => 241,
            (192, 168) => 242,
            (100, 64..=127) => 243,
            _ => 244 + tree(&[0, 0, a])[0] % 11,
        };
        Ipv4Addr::new(range, permute(&second, b), permute(&third, c), d)
    }

    fn ipv6(&self, address: Ipv6Addr) -> Ipv6Addr {
        let real = address.octets();
        let mut fake = [0; 16];
        if real[8..] != [0; 8] {
            fake[8..].copy_from_slice(&self.hasher.digest("ipv6", &real)[..8]);
        }
        if address.is_unicast_link_local() {
            fake[..10].copy_from_slice(&[0xfe, 0x80, 0, 0, 0, 0, 0, 0, 0x3f, 0xff]);
            return fake.into();
        }
        let site = self.hasher.digest("ipv6-site", &real[..4]);
        fake[..4].copy_from_slice(&[0x3f, 0xff, site[0] & 0x0f, site[1]]);
        for i in 4..8 {
            fake[i] = permute(&self.hasher.digest("ipv6", &real[..i]), real[i]);
        }
        fake.into()
    }

    pub fn mac(&self, real: &[u8]) -> [u8; 6] {
        let [a, b, c, ..] = self.hasher.digest("mac", real);
        let [x, y, z] = MAC_PREFIX;
        [x, y, z, a, b, c]
    }
}

/// Flips each bit of `octet` by the bit of `tree` that the bits before it select, so that two
/// octets share exactly as many leading bits as before.
fn permute(tree: &[u8; 32], octet: u8) -> u8 {
    (0..8).fold(octet, |fake, depth| {
        let node = (0x100 | usize::from(octet)) >> (8 - depth);
        fake ^ (tree[node / 8] >> (node % 8) & 1) << (7 - depth)
    })
}
