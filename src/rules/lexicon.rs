//! The packs' vocabularies, joined and ready for look-ups.

use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smallvec::SmallVec;

use super::pattern::Pattern;
use super::schema::Vocabulary;
use crate::syntax::ByteSet;
use crate::syntax::words::caseless_hash;

/// A set of words in which letter case does not count.
#[derive(Debug, Default)]
pub struct Words {
    all: HashTable<SmallVec<u8, 24>>,
    hasher: RandomState,
    /// For each first letter, a bit for each length that a word has. It spares most others the hash.
    lengths: [u32; 32],
}

/// The place of `word` in [`Words::lengths`].
fn outline(word: &[u8]) -> (usize, u32) {
    (word.first().map_or(0, |first| usize::from(first & 31)), 1 << word.len().min(31))
}

impl Words {
    pub fn contains(&self, word: &[u8]) -> bool {
        let (row, bit) = outline(word);
        self.lengths[row] & bit != 0
            && self
                .all
                .find(caseless_hash(&self.hasher, word), |own| own.eq_ignore_ascii_case(word))
                .is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.all.iter().map(SmallVec::as_slice)
    }
}

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(words: I) -> Self {
        let words: Vec<&[u8]> = words.into_iter().map(str::as_bytes).collect();
        let (mut all, hasher) = (HashTable::with_capacity(words.len()), RandomState::default());
        let mut lengths = [0; 32];
        for word in words {
            let (row, bit) = outline(word);
            lengths[row] |= bit;
            all.insert_unique(caseless_hash(&hasher, word), SmallVec::from(word), |own: &SmallVec<_, _>| {
                caseless_hash(&hasher, own)
            });
        }
        Self { all, hasher, lengths }
    }
}

/// The fields mirror those of [`Vocabulary`].
#[derive(Debug)]
pub struct Lexicon {
    pub stock_names: Words,
    /// The common words and the stock names.
    ordinary: Words,
    pub public_domains: Words,
    public_names: Words,
    pub public_addresses: Words,
    pub host_endings: Words,
    pub file_endings: Words,
    pub hostless_schemes: Words,
    pub code_roots: Words,
    pub placeholders: Pattern,
    pub expressions: Pattern,
    pub samples: Pattern,
    pub names: Pattern,
    pub request_starts: Pattern,
    pub jargon: Pattern,
    pub telling_keys: Pattern,
    pub routine_keys: Pattern,
    pub prompts: Pattern,
    pub plan_starts: Pattern,
}

impl Lexicon {
    pub fn new(all: &[&Vocabulary]) -> Self {
        let words = |list: fn(&Vocabulary) -> &String| {
            all.iter().flat_map(|one| list(one).split_ascii_whitespace()).collect()
        };
        let patterns = |before, list: fn(&Vocabulary) -> &Vec<String>, after| {
            Pattern::any(before, &all.iter().flat_map(|one| list(one).clone()).collect::<Vec<_>>(), after)
        };
        Self {
            stock_names: words(|one| &one.stock_names),
            ordinary: all
                .iter()
                .flat_map(|one| [&one.common_words, &one.stock_names])
                .flat_map(|list| list.split_ascii_whitespace())
                .collect(),
            public_domains: words(|one| &one.public_domains),
            public_names: words(|one| &one.public_names),
            public_addresses: words(|one| &one.public_addresses),
            host_endings: words(|one| &one.host_endings),
            file_endings: words(|one| &one.file_endings),
            hostless_schemes: words(|one| &one.hostless_schemes),
            code_roots: words(|one| &one.code_roots),
            placeholders: patterns("^", |one| &one.placeholders, "$"),
            expressions: patterns("^", |one| &one.expressions, "$"),
            names: patterns("^", |one| &one.names, "$"),
            samples: patterns("^", |one| &one.samples, "$"),
            request_starts: patterns("", |one| &one.request_starts, ""),
            jargon: patterns("^", |one| &one.jargon, "$"),
            telling_keys: patterns("", |one| &one.telling_keys, ""),
            routine_keys: patterns("", |one| &one.routine_keys, ""),
            prompts: patterns("", |one| &one.prompts, ""),
            plan_starts: patterns("", |one| &one.plan_starts, ""),
        }
    }

    pub fn patterns(&self) -> [&Pattern; 10] {
        [
            &self.placeholders,
            &self.expressions,
            &self.samples,
            &self.names,
            &self.request_starts,
            &self.jargon,
            &self.telling_keys,
            &self.routine_keys,
            &self.prompts,
            &self.plan_starts,
        ]
    }

    /// Whether `word` is a stock name or an ordinary word, or a plain inflection of one.
    pub fn is_word(&self, word: &[u8]) -> bool {
        let listed = |word: &[u8]| self.ordinary.contains(word);
        let inflected = |ending: &&str| {
            let stem = word.len().saturating_sub(ending.len());
            stem >= 3
                && word[stem..].eq_ignore_ascii_case(ending.as_bytes())
                && (listed(&word[..stem]) || listed(&[&word[..stem], b"e"].concat()))
        };
        let may_be_inflected = word.last().is_some_and(|last| b"sdgr".contains(&(last | 0x20)));
        listed(word) || may_be_inflected && ["s", "es", "ed", "ing", "er", "ers"].iter().any(inflected)
    }

    /// Whether `name` is made of nothing but ordinary words and small numbers.
    pub fn is_ordinary(&self, name: &[u8]) -> bool {
        const { &ByteSet::of(b"-_./: ") }.split(name).all(|piece| {
            let letters = piece.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |last| last + 1);
            piece.len() - letters <= 2 && (letters <= 1 || self.is_word(&piece[..letters]))
        })
    }

    /// Whether `host`, or a domain above it, belongs to a public service.
    pub fn is_public(&self, host: &[u8]) -> bool {
        let dots = memchr::memchr_iter(b'.', host).map(|dot| dot + 1);
        let is_named = |domain: psl::Domain<'_>| {
            domain.suffix().is_known()
                && self
                    .public_names
                    .contains(domain.as_bytes().split(|&byte| byte == b'.').next().unwrap_or_default())
        };
        std::iter::once(0).chain(dots).any(|from| self.public_domains.contains(&host[from..]))
            || psl::domain(host).is_some_and(is_named)
    }
}
