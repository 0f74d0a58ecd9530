//! IPv4, IPv6 and MAC addresses, told apart from versions, times and `a::b`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use super::survey::Sweep;
use crate::pseudonym::address::{self, Cidr};
use crate::rules::{Lexicon, Shape};
use crate::syntax::landmarks::{Landmarks, Mark};
use crate::syntax::words::{ends_word, past_escape, starts_word};
use crate::syntax::{ByteSet, before, byte, skip, skip_back};

impl Sweep<'_, '_> {
    pub fn addresses(&mut self, marks: &Landmarks) {
        let text = self.text;
        marks.each_resuming(Mark::Address, |at| {
            let end = match text[at] {
                b'.' => self.ipv4(at),
                b'@' => self.at_sign(at),
                b':' if text[at..].starts_with(b"://") => self.url(at),
                b':' => self.mac(at).or_else(|| self.mac_after_key(at)).or_else(|| self.ipv6(at)),
                _ => self.mac(at),
            };
            end.unwrap_or(at)
        });
    }

    /// The address whose first dot is at `dot`. Each of these returns where to go on.
    fn ipv4(&mut self, dot: usize) -> Option<usize> {
        let text = self.text;
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let digits = skip_back(text, dot, 8, is_digit);
        let start =
            (digits..dot).rev().find(|&start| start > digits && starts_word(text, start)).unwrap_or(digits);
        let (address, end) = address::ipv4_at(text, start)?;
        if !is_version(text, start..end, address) {
            self.address(Shape::Ipv4, start..end, address.into());
        }
        Some(end)
    }

    fn ipv6(&mut self, colon: usize) -> Option<usize> {
        let text = self.text;
        const PART: ByteSet = ByteSet::HEX.with(b":");
        let mut start = past_escape(text, PART.skip_back(text, colon, 40)).min(colon);
        let run = PART.skip(text, colon);
        // In `addr:2001:db8::1` the run starts inside the key, and in `::ffff:1.2.3.4` it ends in IPv4.
        if !starts_word(text, start) || (text[start] == b':' && byte(text, start + 1) != b':') {
            start = skip(text, start, |byte| byte != b':') + 1;
        }
        if run - start > 46
            || byte(text, run) == b'.' && byte(text, run + 1).is_ascii_digit() && text[start] == b':'
            || !ends_word(text, run)
        {
            return Some(skip_back(text, run, 4, |byte| byte != b':'));
        }
        // A time has too few colons, and none doubled.
        let colons = const { &ByteSet::of(b":") }.mask(&text[start..run]);
        if colons & colons >> 1 == 0 && colons.count_ones() < 7 {
            return Some(run);
        }
        // A port, or the colon that ends a clause, may follow.
        let last_colon = start + text[start..run].iter().rposition(|&byte| byte == b':')?;
        let parse =
            |end: usize| Some((end, std::str::from_utf8(&text[start..end]).ok()?.parse::<Ipv6Addr>().ok()?));
        let before_port = || parse(start + text[start..last_colon].iter().rposition(|&byte| byte == b':')?);
        if let Some((end, address)) = parse(run).or_else(|| parse(last_colon)).or_else(before_port) {
            let is_assigned =
                matches!(address.segments()[0], 0x2000..=0x3fff | 0xfc00..=0xfdff | 0xfe80..=0xfeff);
            if is_assigned && text[start..end].iter().any(u8::is_ascii_digit) {
                self.address(Shape::Ipv6, start..end, address.into());
            }
        }
        Some(run)
    }

    fn address(&mut self, shape: Shape, range: Range<usize>, address: IpAddr) {
        let text = self.text;
        // The length stays in the text, but a network's pseudonym depends on it.
        let digits = if byte(text, range.end) == b'/' {
            skip(text, range.end + 1, |byte| byte.is_ascii_digit())
        } else {
            range.end
        };
        let widest = if address.is_ipv4() { 32 } else { 128 };
        let cidr = (digits > range.end).then(|| Cidr::parse(&text[range.start..digits])).flatten();
        let length =
            cidr.and_then(|cidr| cidr.length).filter(|&length| length <= widest && ends_word(text, digits));
        let is_generic = length.is_some_and(|length| length < 8)
            || identifies_nobody(&self.detector.rules.lexicon, address, &text[range.clone()]);
        if let Some(rule) = self.detector.rules.shape(shape).filter(|_| !is_generic) {
            self.found_by(
                rule,
                range.clone(),
                &text[range.start..if length.is_some() { digits } else { range.end }],
            );
        }
    }

    /// The MAC address in `addr:fa:16:…`.
    fn mac_after_key(&mut self, colon: usize) -> Option<usize> {
        (!before(self.text, colon).is_ascii_hexdigit() || before(self.text, colon.saturating_sub(1)) > b'f')
            .then(|| self.mac(colon + 3))
            .flatten()
    }

    /// The MAC address whose first separator is at `first`. A longer chain is a fingerprint.
    fn mac(&mut self, first: usize) -> Option<usize> {
        let (text, start) = (self.text, first.checked_sub(2)?);
        let (mac, separator) = (text.get(start..start + 17)?, byte(text, first));
        mac.iter()
            .enumerate()
            .all(|(i, &byte)| if i % 3 == 2 { byte == separator } else { byte.is_ascii_hexdigit() })
            .then_some(())?;
        let chain = skip(text, start, |byte| byte.is_ascii_hexdigit() || byte == separator);
        let digits: Vec<u8> = mac.iter().copied().filter(|&byte| byte != separator).collect();
        let bytes = hex::decode(digits).ok()?;
        let is_generic = bytes.starts_with(&address::MAC_PREFIX) || bytes == [0; 6] || bytes == [0xff; 6];
        let is_date = separator == b'-' && !mac.iter().any(u8::is_ascii_alphabetic) && bytes[0] != 0;
        if chain <= start + 18
            && starts_word(text, start)
            && ends_word(text, start + 17)
            && !is_generic
            && !is_date
        {
            self.found(Shape::Mac, start..start + 17);
        }
        Some(chain)
    }
}

/// Whether four numbers are a version or a part of an OID. In doubt, they are an address.
fn is_version(text: &[u8], range: Range<usize>, address: Ipv4Addr) -> bool {
    let (lead, next, after) = (before(text, range.start), byte(text, range.end), byte(text, range.end + 1));
    let second_lead = before(text, range.start.saturating_sub(1));
    let is_chained = lead == b'.' && second_lead.is_ascii_digit();
    let port_end = skip(text, range.end + 1, |byte| byte.is_ascii_digit());
    let goes_on =
        next == b'.' && after.is_ascii_digit() && (port_end - range.end < 3 || byte(text, port_end) == b'.');
    if is_chained || goes_on || matches!(lead, b'v' | b'V') {
        return true;
    }
    let is_glued = !starts_word(text, range.start)
        || (b"-_".contains(&lead) && second_lead.is_ascii_alphabetic())
        || (lead == b'/' && second_lead.is_ascii_alphanumeric())
        || (lead == b':' && second_lead.is_ascii_digit())
        || (b"-+~._".contains(&next)
            && after.is_ascii_alphanumeric()
            && !text[range.end..].starts_with(b".in-addr"))
        || next.is_ascii_alphabetic();
    let is_range = next == b'-' && text[range.end + 1..].starts_with(&text[range.start..range.start + 3]);
    let [first, .., third, fourth] = address.octets();
    is_glued && !is_range && !address.is_private() && (first < 13 || third == 0 && fourth < 10)
}

/// Whether `address`, which is spelled `text`, is the same for everyone or is a pseudonym.
pub fn identifies_nobody(lexicon: &Lexicon, address: IpAddr, text: &[u8]) -> bool {
    let is_reserved = match address {
        IpAddr::V4(v4) => v4.octets()[0] == 0 || v4.is_link_local() || v4.is_documentation(),
        IpAddr::V6(v6) => {
            v6.segments()[..2] == [0x2001, 0xdb8] || (v6.is_unicast_link_local() && v6.to_bits() as u64 <= 1)
        }
    };
    is_reserved
        || address.is_loopback()
        || address.is_multicast()
        || address::is_pseudonym(address)
        || lexicon.public_addresses.contains(text)
}
