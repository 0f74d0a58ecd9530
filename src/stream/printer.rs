//! Applies edits: pseudonyms in, every other byte as it was.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use super::{Edit, Edited, Stretch};
use crate::engine::Scrubber;
use crate::known::Bytes;
use crate::pseudonym::Namer;
use crate::rules::{Class, RuleId, Rules};
use crate::syntax::{ByteSet, before, byte, colour, is_blank, skip, skip_back};

/// A stretch with its edits applied.
#[derive(Debug, Default)]
pub struct Printed {
    pub bytes: Vec<u8>,
    /// One for each edit that was applied.
    pub replacements: Vec<Replacement>,
}

#[derive(Debug, Clone)]
pub struct Replacement {
    /// What it replaces in the stretch's raw bytes.
    pub raw: Range<usize>,
    /// All that was written for it, with any quotes and colour codes.
    pub written: Range<usize>,
    pub pseudonym: Range<usize>,
}

#[derive(Debug)]
pub struct Printer<'a> {
    rules: &'a Rules,
    names: Names,
    printed: Printed,
}

/// Remembers the latest pseudonyms, since a log repeats its values.
#[derive(Debug)]
struct Names {
    namer: Namer,
    /// With their hashes, rules and values.
    recent: HashTable<(u64, RuleId, Bytes, Bytes)>,
    hasher: RandomState,
}

impl Names {
    const CAPACITY: usize = 448;

    fn write(&mut self, rules: &Rules, edit: &Edit, out: &mut Vec<u8>) {
        let (rule, start) = (&rules[edit.rule], out.len());
        // An address is as quickly mapped as looked up.
        if rule.kind == "ip" || edit.value.len() > 256 {
            return self.namer.write(rule, &edit.value, out);
        }
        let hash = self.hasher.hash_one((edit.rule, &edit.value[..]));
        if let Some((.., pseudonym)) = self.recent.find(hash, |own| own.1 == edit.rule && own.2 == edit.value)
        {
            return out.extend_from_slice(pseudonym);
        }
        self.namer.write(rule, &edit.value, out);
        if self.recent.len() == Self::CAPACITY {
            self.recent.clear();
        }
        let entry = (hash, edit.rule, edit.value.clone(), Bytes::from(&out[start..]));
        self.recent.insert_unique(hash, entry, |own| own.0);
    }
}

impl<'a> Printer<'a> {
    pub fn new(scrubber: &'a Scrubber) -> Self {
        Self {
            rules: scrubber.rules(),
            names: Names {
                namer: Namer::new(&scrubber.key),
                recent: HashTable::new(),
                hasher: RandomState::default(),
            },
            printed: Printed::default(),
        }
    }

    pub fn pseudonym(&mut self, edit: &Edit) -> Vec<u8> {
        let mut pseudonym = Vec::new();
        self.names.write(self.rules, edit, &mut pseudonym);
        pseudonym
    }

    /// Applies the edits of secrets only, as for the user's own screen.
    pub fn print_secrets(&mut self, stretch: &Stretch, edits: &[Edit]) -> &Printed {
        let rules = self.rules;
        self.print(stretch, edits.iter().filter(|edit| rules[edit.rule].class == Class::Secret))
    }

    /// Like [`print`](Self::print), for another thread to write.
    pub(super) fn print_owned(&mut self, edited: &Edited) -> Printed {
        self.printed.bytes.reserve(edited.stretch.raw.len() + 32 * edited.edits.len());
        self.printed.replacements.reserve(edited.edits.len());
        self.print(&edited.stretch, &edited.edits);
        std::mem::take(&mut self.printed)
    }

    pub fn print<'e>(
        &mut self,
        stretch: &Stretch,
        edits: impl IntoIterator<Item = &'e Edit> + Clone,
    ) -> &Printed {
        self.names.namer.expect(edits.clone().into_iter().map(|edit| &edit.value[..]));
        let Printed { bytes, replacements } = &mut self.printed;
        bytes.clear();
        bytes.shrink_to(1 << 20);
        replacements.clear();
        let (source, mut copied) = (&stretch.raw, 0);
        let mut last = (0, &b""[..]);
        for edit in edits {
            let raw = stretch.raw_range(&edit.range);
            bytes.extend_from_slice(&source[copied..raw.start]);
            let (start, quote) = (bytes.len(), quote_for_number(stretch.text(), &edit.range, last));
            last = (edit.range.end, quote);
            bytes.extend_from_slice(quote);
            self.names.write(self.rules, edit, bytes);
            let pseudonym = start + quote.len()..bytes.len();
            bytes.extend_from_slice(quote);
            if raw.len() > edit.range.len() {
                for code in memchr::memchr_iter(0x1b, &source[raw.clone()]).map(|code| raw.start + code) {
                    bytes.extend_from_slice(&source[code..colour::code_end(source, code).unwrap_or(code)]);
                }
            }
            copied = raw.end;
            replacements.push(Replacement { raw, written: start..bytes.len(), pseudonym });
        }
        bytes.extend_from_slice(&source[copied..]);
        &self.printed
    }
}

/// The quote, escaped as deeply as its key's, that a pseudonym needs in place of a JSON number.
/// Empty for anything else. `last` is the end of the edit before, and its quote.
fn quote_for_number<'t>(text: &'t [u8], range: &Range<usize>, last: (usize, &'t [u8])) -> &'t [u8] {
    const NUMBER: ByteSet = ByteSet::DIGIT.with(b",.+-eE \t");
    let (value, next) = (&text[range.clone()], byte(text, skip(text, range.end, is_blank)));
    let is_number = || NUMBER.all(value) && value.iter().filter(|&&byte| byte == b'.').count() <= 1;
    if !b",]}\r\n\\\0".contains(&next) || !is_number() {
        return b"";
    }
    // A list of numbers may be longer than the way back.
    let between = &text[last.0..range.start];
    if !last.1.is_empty() && between.trim_ascii().ends_with(b",") && NUMBER.all(between) {
        return last.1;
    }
    let start = skip_back(text, range.start, 4096, is_blank);
    if matches!(before(text, start), 0 | b'\n') && start + 2 <= range.start {
        // An item of a list that is printed one to a line.
        return b"\"";
    }
    // The way back leads over other scalars and brackets to the end of a key, or of another string.
    const BETWEEN_STRINGS: ByteSet = NUMBER.with(b":[]{}truefalsn");
    let end = BETWEEN_STRINGS.skip_back(text, start, 4096);
    let after = skip(text, end, is_blank);
    if matches!(before(text, end), 0 | b'\n') && text[after] == b'[' && b",[".contains(&before(text, start)) {
        // A list that starts its line, and not the number in a log's prefix.
        let past = skip(text, range.end, |byte| byte == b']');
        return if b",\r\n\0".contains(&byte(text, past)) { b"\"" } else { b"" };
    }
    let is_json = match (byte(text, after), before(text, start)) {
        (b':', b':') => after + 1 == start,
        (b':', b',' | b'[') => true,
        (b',' | b']' | b'}', b',' | b'[') => b",]".contains(&next),
        _ => false,
    };
    if !is_json || before(text, end) != b'"' {
        return b"";
    }
    // After a key's colon, the quote opens a string that starts with a comma.
    let quote = quote_before(text, end);
    if text[..end - quote.len()].trim_ascii_end().ends_with(b"\":") { b"" } else { quote }
}

/// The quote that ends at `end`, with the backslashes that escape it.
fn quote_before(text: &[u8], end: usize) -> &[u8] {
    let start = skip_back(text, end - 1, 15, |byte| byte == b'\\');
    &text[if (end - start).is_multiple_of(2) { start } else { end - 1 }..end]
}
