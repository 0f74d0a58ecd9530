//! What loggers, terminals and CI systems put before a line's own text.

use std::hash::BuildHasher;

use bstr::ByteSlice;

use super::{ByteSet, before, byte, holds, is_blank, skip};

const SPACE: ByteSet = ByteSet::of(b" ");
const PROVIDER: &[u8] = b"terraform-provider-";
const COLON: ByteSet = ByteSet::of(b":");

/// Who wrote a line. Each writer's lines form a document of their own, however they interleave.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Writer(u64);

impl Writer {
    /// Lines behind a `|`: the rows of a table, or a value of several lines in a log record.
    pub const BAR: Self = Self(1);

    pub(super) fn named(name: &[u8]) -> Self {
        Self(foldhash::fast::FixedState::default().hash_one(name))
    }
}

/// How a line may continue the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Margin {
    #[default]
    None,
    /// A diagnostic's `│`: long lines are wrapped at spaces.
    Diagnostic,
    /// A dump's offset.
    Offset(usize),
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Prefix {
    /// Where the line's own text starts, indentation included.
    pub length: usize,
    pub writer: Writer,
    pub margin: Margin,
    /// Whether the line belongs to a log record, and so was not meant for the screen.
    pub is_record: bool,
    /// Whether it ends in a line's number, as source does that a diagnostic quotes.
    pub is_numbered: bool,
    /// Whether it holds a name that a collector of logs has put there, which is free text.
    pub is_collected: bool,
}

impl Prefix {
    pub fn of(line: &[u8]) -> Self {
        Self::default().go_on(line)
    }

    /// Packer indents the name of a build before its output, which then looks like a key. This is
    /// the prefix if it is such a name, which only earlier lines can tell.
    pub fn with_build(self, line: &[u8]) -> Option<Self> {
        let word = first_word(line[self.length..].strip_prefix(b"    ")?);
        let (writer, end) = (Writer::named(word.strip_suffix(b":")?), self.length + 4 + word.len());
        Some(Self { length: line.len().min(end + 1), writer, is_collected: true, ..self }.go_on(line))
    }

    fn go_on(self, line: &[u8]) -> Self {
        let mut prefix = self;
        // Real prefixes nest a few deep: CI, Terragrunt, Terraform, the provider's own logger.
        for _ in 0..10 {
            let rest = &line[prefix.length..line.len().min(prefix.length + 256)];
            let Some(length) = prefix.part(rest) else { break };
            prefix.length += length + usize::from(byte(rest, length) == b' ');
            if matches!(prefix.margin, Margin::Offset(_)) {
                break;
            }
        }
        prefix
    }

    /// The length of the part of a prefix that `rest` starts with.
    fn part(&mut self, rest: &[u8]) -> Option<usize> {
        let indent = skip(rest, 0, is_blank);
        let text = &rest[indent..];
        if let [b'0'..=b'9', ..] | [b'[', b'0'..=b'9' | b' ', ..] = text {
            return Some(indent + timestamp(text).or_else(|| self.number(first_word(text), text))?);
        }
        let word = first_word(text);
        let length = match word {
            [] => return None,
            [0xef, 0xbb, 0xbf, ..] => 3,
            b"[TRACE]" | b"[DEBUG]" | b"[INFO]" | b"[WARN]" | b"[ERROR]" => {
                if !self.is_record {
                    (self.writer, self.is_record) = (Writer::named(b"["), true);
                }
                word.len()
            }
            [0xe2, 0x94, 0x82] => {
                self.margin = Margin::Diagnostic;
                word.len()
            }
            b"|" => {
                (self.writer, self.is_record) = (Writer::BAR, self.length == 0 || self.is_record);
                1
            }
            // A table's rulers stay with its rows.
            [b'|' | b'+', b'-' | b':' | b'=', ..] if is_ruler(text) => {
                self.writer = Writer::BAR;
                return None;
            }
            b">" | b"<" | b"*" | b"STDOUT" | b"STDERR" if indent == 0 => word.len(),
            b"==>" if indent == 0 => match first_word(text.get(4..).unwrap_or_default()).strip_suffix(b":") {
                Some(name) => {
                    (self.writer, self.is_collected) = (Writer::named(name), true);
                    5 + name.len()
                }
                None => word.len(),
            },
            // A build step, and not the rest of an entity that a line break has cut.
            [b'#', b'0'..=b'9', ..] if indent == 0 && !word.contains(&b';') => word.len(),
            b"tofu:" | b"terraform:" if self.length > 0 => word.len(),
            [name @ .., b':']
                if self.is_record
                    && (name.starts_with(b"provider.")
                        || name.starts_with(b"plugin.")
                        || name.len() >= PROVIDER.len() && holds(name, PROVIDER)) =>
            {
                self.writer = Writer::named(name);
                word.len()
            }
            // A resource's address, and not JSON that has one in a string.
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..]
                if byte(text, word.len() + 1) == b'(' && !holds(word, b"\":") =>
            {
                let note = &text[word.len()..text.len().min(word.len() + 16)];
                let length = word.len() + super::find(note, b"-exec):")? + 7;
                self.writer = Writer::named(&text[..length]);
                length
            }
            _ if indent == 0 && !self.is_record => self.source(word, text)?,
            _ => return None,
        };
        Some(indent + length)
    }

    /// The job, container or process that a collector of logs puts before each of its lines.
    fn source(&mut self, word: &[u8], text: &[u8]) -> Option<usize> {
        const NAME: ByteSet = ByteSet::ALPHANUMERIC.with(b"_-./@");
        let (rest, is_first) = (&text[word.len()..], self.length == 0);
        let is_number = |digits: &[u8]| !digits.is_empty() && ByteSet::DIGIT.all(digits);
        let (name, length) = match word {
            // Container runtimes.
            b"stdout" | b"stderr" if !is_first && rest.starts_with(b" F ") => (word, word.len() + 2),
            // `kubectl logs --prefix` and Terragrunt.
            [b'[', name @ .., b']']
                if NAME.all(name)
                    && (name.contains(&b'/')
                        || matches!(first_word(rest.trim_ascii_start()), b"tofu:" | b"terraform:")) =>
            {
                (name, word.len())
            }
            // The system's log: a process with its id, after the time and perhaps the host.
            [.., b']', b':'] if !is_first && NAME.skip(word, 0) + 5 <= word.len() => {
                is_number(&word[NAME.skip(word, 0) + 1..word.len() - 2]).then_some((word, word.len()))?
            }
            [b'A'..=b'S', _, _]
                if is_first && text.get(6) == Some(&b' ') && timestamp(&text[7..]) == Some(8) =>
            {
                let host = first_word(text.get(16..)?);
                let process = first_word(text.get(17 + host.len()..).unwrap_or_default());
                return Some(if NAME.all(host) && process.ends_with(b":") { 16 + host.len() } else { 15 });
            }
            // Terratest: a test's name, and after the time a place in the source.
            [b'T', b'e', b's', b't', ..] if is_first && timestamp(rest.get(1..)?).is_some() => {
                (word, word.len())
            }
            [.., b'0'..=b'9', b':'] if self.is_collected && holds(word, b".go:") => return Some(word.len()),
            // Cloud Build.
            b"Step" if rest.starts_with(b" #") => {
                let length = super::find(text, b": ")? + 1;
                (&text[..length], length)
            }
            // Compose.
            [.., b'-' | b'_', b'0'..=b'9'] if is_first && rest.trim_ascii_start().starts_with(b"| ") => {
                (word, skip(text, word.len(), is_blank) + 1)
            }
            // `gh run view --log`: the job and the step, each before a tab.
            _ if is_first => {
                const TAB: ByteSet = ByteSet::of(b"\t");
                let length = TAB.find(text, TAB.find(text, 0)? + 1)? + 1;
                let time = text[length..].trim_prefix("\u{feff}".as_bytes());
                timestamp(time).filter(|&length| length >= 20)?;
                self.is_collected = true;
                return Some(length);
            }
            _ => return None,
        };
        (self.writer, self.is_collected) = (Writer::named(name), true);
        Some(length)
    }

    /// A dump's offset, the number of a quoted source line or of a stream, or some seconds.
    fn number(&mut self, word: &[u8], text: &[u8]) -> Option<usize> {
        match word {
            // The number of a GitLab job's stream.
            [_, b'0'..=b'9', b'O' | b'E'] if self.length > 0 => return Some(3),
            // The kernel's seconds.
            [b'[', ..] => {
                let end = const { &ByteSet::DIGIT.with(b" .") }.skip(text, 1);
                return (byte(text, end) == b']' && byte(text, end.wrapping_sub(7)) == b'.')
                    .then_some(end + 1);
            }
            _ => {}
        }
        let digits = word.trim_suffix(b":");
        let is_offset = digits[0] == b'0' && (digits.len() == 8 || (digits.len() == 4 && word.len() == 5));
        if let Some(offset) = digits
            .to_str()
            .ok()
            .filter(|_| is_offset)
            .and_then(|digits| usize::from_str_radix(digits, 16).ok())
        {
            self.margin = Margin::Offset(offset);
            return Some(
                word.len() + usize::from(text[word.len()..].starts_with(b"  ") && digits.len() == 8),
            );
        }
        let is_source_line =
            digits.len() < word.len() && digits.len() <= 5 && digits.iter().all(u8::is_ascii_digit);
        let is_seconds = self.length > 0 && word.iter().filter(|byte| !byte.is_ascii_digit()).eq(b".");
        if is_source_line {
            (self.margin, self.is_numbered) = (Margin::None, true);
        }
        (is_source_line || is_seconds).then_some(word.len())
    }
}

/// Words before a key. If the lines below start with them too, they are a prefix of a kind that is not known.
#[derive(Debug)]
pub struct Lead {
    words: Box<[u8]>,
    /// That of the key.
    column: usize,
}

impl Lead {
    pub fn before(line: &[u8], key: usize) -> Option<Self> {
        let column = key - usize::from(b"\"'".contains(&before(line, key)));
        let words = &line[..const { &ByteSet::of(b" \t+-~") }.skip_back(line, column, column)];
        (column <= 256 && words.len() < column && ByteSet::ALPHANUMERIC.any(words))
            .then(|| Self { words: words.into(), column })
    }

    /// Where the text of `line` starts and where the key did, if it has the lead, with any digits.
    pub fn columns(&self, line: &[u8]) -> Option<(usize, usize)> {
        let (start, rest) = line.split_at_checked(self.words.len())?;
        let is_alike =
            |(one, other): (&u8, &u8)| one == other || one.is_ascii_digit() && other.is_ascii_digit();
        (start.iter().zip(&self.words).all(is_alike) && rest.first().copied().is_none_or(is_blank))
            .then(|| (skip(line, start.len(), is_blank), self.column))
    }
}

/// Whether `line` is one that a table draws between its rows.
pub fn is_ruler(line: &[u8]) -> bool {
    const { &ByteSet::of(b"|+-=: ") }.all(line) && const { &ByteSet::of(b"-=") }.count(line) > 1
}

#[inline(always)]
fn first_word(text: &[u8]) -> &[u8] {
    &text[..SPACE.find(text, 0).unwrap_or(text.len())]
}

/// The length of the time, with or without a date and brackets, that `text` starts with.
fn timestamp(text: &[u8]) -> Option<usize> {
    const PART: ByteSet = ByteSet::DIGIT.with(b"-/:.,+TZ[]");
    let first = PART.skip(text, 0);
    let (clock, end) = if first == 10 + usize::from(byte(text, 0) == b'[')
        && byte(text, first) == b' '
        && !text[..first].contains(&b':')
    {
        (first + 1, PART.skip(text, first + 1))
    } else {
        (0, first)
    };
    let colon = COLON.find(&text[..end], clock)?;
    (byte(text, colon + 3) == b':' && end - colon <= 24 && matches!(byte(text, end), b' ' | 0)).then_some(end)
}
