//! Which command a short flag belongs to. `-p` takes a password for some, and a port for others.

use crate::syntax::words::{ends_word, starts_word};
use crate::syntax::{before, byte};

/// The start of a command whose words stand on several lines.
#[derive(Debug, Default)]
pub struct Command(Vec<u8>);

impl Command {
    /// So much is enough to tell its name.
    const LONGEST: usize = 128;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Adds `words`, which may end this command and start another.
    pub fn extend(&mut self, words: &[u8]) {
        let own = last_command(words);
        if own.len() < words.len() {
            self.clear();
        }
        self.0.extend(own.iter().chain(b" ").take(Self::LONGEST - self.0.len()));
    }
}

/// Whether the command that `lead` ends with is one of `names`. It may have started in those
/// `above`. In `docker login`, the words may stand apart.
pub fn is_one_of(names: &[String], above: &[&Command], lead: &[u8]) -> bool {
    let lead = &lead[lead.len().saturating_sub(512)..];
    let own = last_command(lead);
    let above = if own.len() == lead.len() { above } else { &[] };
    let holds = |word: &str| {
        holds_word(own, word.as_bytes()) || above.iter().any(|start| holds_word(&start.0, word.as_bytes()))
    };
    names.iter().any(|name| name.split_whitespace().all(holds))
}

/// What follows the last `;`, `&` or `|` that ends a word.
fn last_command(text: &[u8]) -> &[u8] {
    let mut signs = memchr::memrchr3_iter(b';', b'&', b'|', text);
    &text[signs.find(|&sign| matches!(byte(text, sign + 1), b' ' | 0)).map_or(0, |sign| sign + 1)..]
}

/// In `terraform.zip` or `mysql-client`, no command is named.
fn holds_word(text: &[u8], word: &[u8]) -> bool {
    memchr::memchr_iter(word[0], text).any(|at| {
        let end = at + word.len();
        text[at..].starts_with(word)
            && starts_word(text, at)
            && before(text, at) != b'.'
            && ends_word(text, end)
            && !b"-_".contains(&byte(text, end))
    })
}
