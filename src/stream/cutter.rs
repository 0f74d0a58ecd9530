//! Cuts an input into stretches of whole lines.

use std::io::{self, ErrorKind, Read};

use super::Stretch;
use super::buffer::{BLOCK, Buffer};
use crate::syntax::skip_back;
use crate::text;

/// A line of this length is cut, so that one without an end cannot take all memory.
pub const LINE_LIMIT: usize = 256 << 20;
/// A longer unfinished line is no prompt.
const PROMPT_LIMIT: usize = 1024;

/// An input that is refused, since what is in it cannot be seen.
#[derive(Debug, thiserror::Error)]
#[error("not text but {0}")]
pub struct NotText(pub &'static str);

impl NotText {
    /// The refusal that `error` stands for, if it is one.
    pub fn cause_of(error: &io::Error) -> Option<&Self> {
        error.get_ref()?.downcast_ref()
    }
}

#[derive(Debug)]
pub struct Cutter<R> {
    reader: R,
    /// Starts with the `filled` bytes that no stretch has taken yet.
    buffer: Buffer,
    filled: usize,
    base: u64,
    /// The start of the input, until there is enough of it to be sure that it is text.
    head: Vec<u8>,
    has_ended: bool,
}

impl<R: Read> Cutter<R> {
    /// `reader` gives UTF-8, or at least an encoding that extends ASCII. It starts at offset `base`.
    pub fn new(reader: R, base: u64) -> Self {
        Self { reader, buffer: Buffer::default(), filled: 0, base, head: Vec::new(), has_ended: false }
    }

    fn read(&mut self) -> io::Result<Stretch> {
        // The buffer starts small, since most files are.
        let room =
            if self.head.len() < text::SAMPLE { 2 * text::SAMPLE } else { BLOCK - self.filled % BLOCK };
        let room = room.min(LINE_LIMIT - self.filled);
        let size = self.buffer.len().max(self.filled + room);
        self.buffer.resize(size, 0);
        let fresh = self.filled;
        let length = loop {
            match self.reader.read(&mut self.buffer[fresh..fresh + room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other?,
            }
        };
        self.filled += length;
        self.has_ended = length == 0;
        if self.head.len() < text::SAMPLE {
            self.head.extend_from_slice(&self.buffer[fresh..self.filled.min(fresh + text::SAMPLE)]);
            if let Some(format) = text::binary_format(&self.head) {
                return Err(io::Error::new(ErrorKind::InvalidData, NotText(format)));
            }
        }
        let last_line_end =
            memchr::memrchr(b'\n', &self.buffer[fresh..self.filled]).map_or(0, |end| fresh + end + 1);
        let length = match last_line_end {
            _ if self.has_ended => self.filled,
            0 if self.filled == LINE_LIMIT => self.filled,
            // Past a few tries the line is of another kind, and trying again would take quadratic time.
            0 if (BLOCK..16 * BLOCK).contains(&self.filled) => {
                between_objects(&self.buffer[..self.filled], fresh).unwrap_or(0)
            }
            end => end,
        };
        Ok(self.cut(length))
    }

    fn cut(&mut self, length: usize) -> Stretch {
        let rest = length..self.filled;
        let raw = if length > BLOCK * 7 / 8 {
            let mut next = Buffer::block();
            let room = next.len().max(rest.len());
            next.resize(room, 0);
            next[..rest.len()].copy_from_slice(&self.buffer[rest]);
            self.buffer.truncate(length);
            std::mem::replace(&mut self.buffer, next)
        } else {
            let raw = Buffer(self.buffer[..length].to_vec());
            self.buffer.copy_within(if length == 0 { 0..0 } else { rest }, 0);
            raw
        };
        self.filled -= length;
        let stretch = Stretch::in_buffer(self.base, raw);
        self.base = stretch.span().end;
        stretch
    }

    /// A copy of the line that has begun and not ended, if it is short. It stays part of the next stretch.
    pub fn unfinished(&self) -> Option<Stretch> {
        (1..=PROMPT_LIMIT)
            .contains(&self.filled)
            .then(|| Stretch::new(self.base, self.buffer[..self.filled].to_vec()))
    }
}

/// Each item is one read, and the lines that it completes: perhaps none. An error is the last.
impl<R: Read> Iterator for Cutter<R> {
    type Item = io::Result<Stretch>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.has_ended).then(|| self.read().inspect_err(|_| self.has_ended = true))
    }
}

/// The last place from `from` on where a line of JSON can be cut, as a printer might have broken
/// it: between two objects of a list. So a state file on one line need not be held whole.
fn between_objects(line: &[u8], from: usize) -> Option<usize> {
    // A log record's message has to be read together with its other fields.
    let is_document = line.starts_with(b"{\"") && !line.starts_with(b"{\"@");
    let cut = from + memchr::memmem::rfind(&line[from..], b"},{\"").filter(|_| is_document)? + 2;
    let backslashes = |quote: usize| quote - skip_back(line, quote, usize::MAX, |byte| byte == b'\\');
    let escaped = memchr::memmem::find_iter(&line[..cut], b"\\\"").filter(|at| backslashes(at + 1) % 2 == 1);
    (memchr::memchr_iter(b'"', &line[..cut]).count() - escaped.count()).is_multiple_of(2).then_some(cut)
}
