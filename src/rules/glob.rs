//! Matches keys whatever their spelling: `dbPassword`, `DB_PASSWORD` and `db-password` are one.

/// A key reduced to its lower-case letters and digits, without a trailing number.
#[derive(Debug)]
pub struct Name {
    letters: Vec<u8>,
    /// Bit `i` is set where letter `i` starts a word, and just past the last letter.
    words: u128,
    /// Bit `i` is set where letter `i` starts the key or follows a dot, a colon or a space.
    parts: u128,
    alphabet: Alphabet,
}

/// A bit for each letter that occurs. Digits share them.
type Alphabet = u32;

fn alphabet(text: &[u8]) -> Alphabet {
    text.iter().filter(|byte| byte.is_ascii_alphanumeric()).fold(0, |all, byte| all | 1 << (byte & 31))
}

impl Name {
    pub fn new(key: &[u8]) -> Self {
        let key = &key[key.len().saturating_sub(127)..];
        let key = &key[..key.iter().rposition(u8::is_ascii_alphabetic).map_or(0, |last| last + 1)];
        let mut name =
            Self { letters: Vec::with_capacity(key.len()), words: 1, parts: 1, alphabet: alphabet(key) };
        for (i, &byte) in key.iter().enumerate() {
            let bit = 1 << name.letters.len();
            if !byte.is_ascii_alphanumeric() {
                name.words |= bit;
                name.parts |= if b"_-".contains(&byte) { 0 } else { bit };
                continue;
            }
            let after_lower = i > 0 && !key[i - 1].is_ascii_uppercase();
            let before_lower = key.get(i + 1).is_some_and(u8::is_ascii_lowercase);
            if byte.is_ascii_uppercase() && (after_lower || before_lower) {
                name.words |= bit;
            }
            name.letters.push(byte.to_ascii_lowercase());
        }
        name.words |= 1 << name.letters.len();
        name
    }

    pub fn last_letter(&self) -> Option<u8> {
        self.letters.last().copied()
    }
}

/// A pattern for a [`Name`]. `*` is any text, and `_` next to it asks for the edge of a word.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Glob {
    steps: Vec<u8>,
    alphabet: Alphabet,
}

impl Glob {
    pub fn new(pattern: &str) -> Self {
        let pattern = pattern.trim_end_matches(|c: char| c.is_ascii_digit()).as_bytes();
        let by_star = |i: usize| pattern.get(i + 1) == Some(&b'*') || (i > 0 && pattern[i - 1] == b'*');
        let counts = |&(i, &byte): &(usize, &u8)| {
            byte.is_ascii_alphanumeric() || byte == b'*' || (byte == b'_' && by_star(i))
        };
        let steps =
            pattern.iter().enumerate().filter(counts).map(|(_, byte)| byte.to_ascii_lowercase()).collect();
        Self { steps, alphabet: alphabet(pattern) }
    }

    /// The letter that every matching name ends with, if there is one.
    pub fn last_letter(&self) -> Option<u8> {
        self.steps.last().copied().filter(u8::is_ascii_alphanumeric)
    }

    pub fn matches(&self, name: &Name) -> bool {
        if self.alphabet & !name.alphabet != 0 {
            return false;
        }
        let length = name.letters.len();
        // Bit `i` is set while the pattern so far can end just before letter `i`.
        let mut reach = name.parts;
        for (index, &step) in self.steps.iter().enumerate() {
            reach = match step {
                b'*' => (u128::MAX << reach.trailing_zeros()) & (u128::MAX >> (127 - length)),
                // `token_*` asks for another word.
                b'_' if self.steps.get(index + 1) == Some(&b'*') => reach & name.words & !(1 << length),
                b'_' => reach & name.words,
                letter => {
                    let found = memchr::memchr_iter(letter, &name.letters).fold(0, |bits, i| bits | 1 << i);
                    (reach & found) << 1
                }
            };
            if reach == 0 {
                return false;
            }
        }
        length > 0 && reach >> length & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_any_spelling_and_respects_word_edges() {
        let matches = |glob, key: &str| Glob::new(glob).matches(&Name::new(key.as_bytes()));
        assert!(
            ["dbPass", "DB_PASS", "db.pass.0", "pass2", "SMTPPass"].iter().all(|key| matches("*_pass", key))
        );
        assert!(!matches("*_pass", "bypass"));
        assert!(matches("api_key", "http.header.APIKey"));
        assert!(!matches("key", "api_key"));
        assert!(matches("*token_*", "TF_TOKEN_app") && !matches("*token_*", "tokenizer"));
    }
}
