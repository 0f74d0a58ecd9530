//! `tfscrub reveal`: puts identities back into a text that speaks of their pseudonyms.

use std::collections::BTreeSet;
use std::io::{self, BufReader, BufWriter, Write};
use std::net::IpAddr;

use anyhow::{Context, Result};
use bstr::io::BufReadExt;
use foldhash::HashMap;

use super::args::Reveal;
use super::inputs::Input;
use super::map::Map;
use crate::pseudonym::address::{self, Cidr};
use crate::rules::Pattern;
use crate::syntax::{before, byte};
use crate::text;

pub fn run(args: &Reveal) -> Result<()> {
    let mut revealer = Revealer::new(Map::read(&args.map)?);
    let (pattern, mut out) =
        (Pattern::new(crate::pseudonym::PATTERN), BufWriter::with_capacity(64 << 10, io::stdout().lock()));
    for input in Input::open_all(&args.files)? {
        let mut reader = BufReader::with_capacity(256 << 10, text::decode(input.file));
        let revealed = reader.for_byte_line_with_terminator(|line| {
            let mut copied = 0;
            for found in pattern.matches(line).map(|found| found.whole) {
                let is_apart = line[found.start].is_ascii_alphabetic()
                    || !before(line, found.start).is_ascii_digit() && !byte(line, found.end).is_ascii_digit();
                if let Some(original) = is_apart.then(|| revealer.original(&line[found.clone()])).flatten() {
                    out.write_all(&line[copied..found.start])?;
                    out.write_all(original.as_bytes())?;
                    copied = found.end;
                }
            }
            out.write_all(&line[copied..]).map(|()| true)
        });
        revealed.with_context(|| format!("cannot reveal {}", input.name))?;
    }
    Ok(out.flush()?)
}

struct Revealer {
    map: Map,
    /// Each known address or network, by its pseudonym's address. Ascending.
    addresses: Vec<(IpAddr, Cidr)>,
    /// Names by their tag alone, since the word beside a tag may differ from run to run.
    tags: HashMap<String, BTreeSet<String>>,
    answers: HashMap<Vec<u8>, Option<String>>,
}

impl Revealer {
    fn new(map: Map) -> Self {
        let (mut addresses, mut tags) = (Vec::new(), HashMap::<_, BTreeSet<_>>::default());
        for (pseudonym, originals) in &map.identities {
            let parse = |text: &str| Cidr::parse(text.replace('-', ".").as_bytes());
            match parse(pseudonym) {
                Some(fake) => addresses.extend(
                    originals.iter().filter_map(|original| parse(original)).map(|real| (fake.address, real)),
                ),
                None => tags.entry(tag(pseudonym).to_owned()).or_default().extend(originals.iter().cloned()),
            }
        }
        addresses.sort_by_key(|&(fake, _)| fake);
        Self { map, addresses, tags, answers: HashMap::default() }
    }

    /// All that `pseudonym` may stand for, as `{a|b}` if that is more than one.
    fn original(&mut self, pseudonym: &[u8]) -> Option<&str> {
        if !self.answers.contains_key(pseudonym) {
            let text = String::from_utf8_lossy(pseudonym).to_lowercase();
            let candidates = match Cidr::parse(text.replace('-', ".").as_bytes()) {
                _ if self.map.identities.contains_key(&text) => self.map.identities[&text].clone(),
                Some(cidr) => self
                    .addresses(cidr)
                    .into_iter()
                    .map(|real| if text.contains('-') { real.replace('.', "-") } else { real })
                    .collect(),
                None => self.tags.get(tag(&text)).cloned().unwrap_or_default(),
            };
            let all = candidates
                .iter()
                .map(|candidate| text::printable(candidate.as_bytes()))
                .collect::<Vec<_>>()
                .join("|");
            if self.answers.len() >= 1 << 16 {
                self.answers.clear();
            }
            self.answers.insert(
                pseudonym.to_vec(),
                (!all.is_empty()).then(|| if candidates.len() > 1 { format!("{{{all}}}") } else { all }),
            );
        }
        self.answers[pseudonym].as_deref()
    }

    /// Pseudonyms keep prefixes, so a network is told by any known address in it. They keep the
    /// last octet too, so an IPv4 address is told by any known neighbour.
    fn addresses(&self, fake: Cidr) -> BTreeSet<String> {
        let is_network = fake.length.is_some() && fake.network() == fake.address;
        let scope = Cidr {
            length: if is_network { fake.length } else { fake.address.is_ipv4().then_some(24) },
            ..fake
        };
        let first = self.addresses.partition_point(|&(own, _)| own < scope.network());
        let inside = self.addresses[first..]
            .iter()
            .take_while(|&&(own, _)| Cidr { address: own, ..scope }.network() == scope.network());
        // A wider network's pseudonym has lost the bits that would tell.
        let telling = inside.filter(|(_, real)| {
            real.length.is_none_or(|length| Some(length) >= scope.length && scope.length.is_some())
        });
        let original = |&(_, real): &(IpAddr, Cidr)| match (
            Cidr { address: real.address, ..scope }.network(),
            fake.address,
        ) {
            (IpAddr::V4(network), IpAddr::V4(own)) if !is_network => {
                IpAddr::V4((network.to_bits() | own.to_bits() & 0xff).into())
            }
            (network, _) => network,
        };
        let length = fake.length.map(|length| format!("/{length}")).unwrap_or_default();
        telling
            .filter(|_| address::is_pseudonym(fake.address))
            .map(|known| format!("{}{length}", original(known)))
            .collect()
    }
}

/// The first tag in a pseudonym.
fn tag(pseudonym: &str) -> &str {
    pseudonym.split('.').next().and_then(|name| name.rsplit('-').next()).unwrap_or(pseudonym)
}
