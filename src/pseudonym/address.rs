//! Pseudonyms for addresses that keep a network debuggable. `docs/pseudonyms.md` states the
//! construction, and it never changes for a key.

use std::hint::select_unpredictable;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use bstr::ByteSlice;
use prefetch_index::prefetch_index;

use super::Hasher;
use crate::syntax::{ByteSet, byte};

/// The first two groups of the IPv6 pseudonyms' range, 3fff::/20.
const IPV6_RANGE: u128 = 0x3fff << 112;
/// The start of a MAC pseudonym.
pub const MAC_PREFIX: [u8; 3] = [0x02, 0x00, 0x5e];

/// The IPv4 address that starts at `start`, and its end. No octet has a leading zero.
#[inline]
pub fn ipv4_at(text: &[u8], start: usize) -> Option<(Ipv4Addr, usize)> {
    let (mut octets, mut at, mut is_valid) = ([0; 4], start, true);
    // Which octets have two digits and which three is not predictable, so nothing branches on it.
    for (index, octet) in octets.iter_mut().enumerate() {
        let digits = [0, 1, 2, 3].map(|offset| u32::from(byte(text, at + offset)).wrapping_sub(b'0'.into()));
        let (two, three) = (digits[1] < 10, (digits[1] < 10) & (digits[2] < 10));
        let append = |number: u32, digit: u32, is_there| {
            select_unpredictable(is_there, number.wrapping_mul(10).wrapping_add(digit), number)
        };
        let number = append(append(digits[0], digits[1], two), digits[2], three);
        at += 1 + usize::from(two) + usize::from(three);
        is_valid &=
            (digits[0] < 10) & !(two & (digits[0] == 0)) & !(three & (digits[3] < 10)) & (number < 256);
        is_valid &= (index == 3) | (byte(text, at) == b'.');
        (*octet, at) = (number as u8, at + 1);
    }
    is_valid.then_some((octets.into(), at - 1))
}

/// The address that is all of `text`.
#[inline]
pub fn parse(text: &[u8]) -> Option<IpAddr> {
    if byte(text, 0).is_ascii_digit()
        && let Some((address, end)) = ipv4_at(text, 0)
    {
        return (end == text.len()).then_some(address.into());
    }
    let may_be_ipv6 = const { &ByteSet::HEX.with(b":.") }.all(text) && const { &ByteSet::of(b":") }.any(text);
    may_be_ipv6.then(|| text.to_str().ok()?.parse::<Ipv6Addr>().ok().map(IpAddr::from))?
}

/// An address with an optional prefix length.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cidr {
    pub address: IpAddr,
    pub length: Option<u8>,
}

impl Cidr {
    pub fn parse(text: &[u8]) -> Option<Self> {
        parse(text).map(|address| Self { address, length: None }).or_else(|| {
            let slash = const { &ByteSet::of(b"/") }.find(text, 0)?;
            let length = Some(text[slash + 1..].to_str().ok()?.parse().ok()?);
            Some(Self { address: parse(&text[..slash])?, length })
        })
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

/// The permutations of an IPv4 /8.
#[derive(Debug, Clone)]
struct Network {
    public_range: u8,
    second: [u8; 32],
    /// By the second octet, where `is_derived` has its bit.
    thirds: Vec<[u8; 32]>,
    is_derived: [u64; 4],
}

/// Maps addresses, and remembers the permutations of the prefixes that it has met.
#[derive(Debug, Clone)]
pub struct Addresses {
    hasher: Hasher,
    /// By their first octet.
    networks: Vec<Option<Network>>,
}

impl Addresses {
    pub(super) fn new(hasher: Hasher) -> Self {
        Self { hasher, networks: vec![None; 256] }
    }

    /// The pseudonym of an address. That of a network is a network again.
    pub fn map(&mut self, cidr: Cidr) -> IpAddr {
        let address = match cidr.address {
            IpAddr::V4(address) => self.ipv4(address).into(),
            IpAddr::V6(address) => self.ipv6(address).into(),
        };
        if cidr.network() == cidr.address { Cidr { address, ..cidr }.network() } else { address }
    }

    /// Starts to bring into the cache what mapping `address` needs.
    pub fn expect(&self, address: Ipv4Addr) {
        let [a, b, ..] = address.octets();
        self.networks[usize::from(a)].iter().for_each(|network| prefetch_index(&network.thirds, b.into()));
    }

    fn ipv4(&mut self, address: Ipv4Addr) -> Ipv4Addr {
        let [a, b, c, d] = address.octets();
        let tree = |prefix: &[u8]| self.hasher.digest("ipv4", prefix);
        let network = self.networks[usize::from(a)].get_or_insert_with(|| Network {
            public_range: 244 + tree(&[0, 0, a])[0] % 11,
            second: tree(&[a]),
            thirds: vec![[0; 32]; 256],
            is_derived: [0; 4],
        });
        let (third, derived) =
            (&mut network.thirds[usize::from(b)], &mut network.is_derived[usize::from(b / 64)]);
        if *derived >> (b % 64) & 1 == 0 {
            (*third, *derived) = (tree(&[a, b]), *derived | 1 << (b % 64));
        }
        let range = match (a, b) {
            (10, _) => 240,
            (172, 16..=31) => 241,
            (192, 168) => 242,
            (100, 64..=127) => 243,
            _ => network.public_range,
        };
        Ipv4Addr::new(range, permute(&network.second, b), permute(third, c), d)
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
