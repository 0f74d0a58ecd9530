//! What must hold for any log.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use tfscrub::{Options, Scrubber};

pub const SECRET: &str = "quince-kettle-91x";

pub fn scrubber(options: &Options) -> Option<Scrubber> {
    Scrubber::new("07".repeat(32).parse().unwrap(), options).ok()
}

/// Gives at most so many bytes in each read.
struct Chopped<'a>(Cursor<&'a [u8]>, usize);

impl Read for Chopped<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = bytes.len().min(self.1);
        self.0.read(&mut bytes[..length])
    }
}

impl Seek for Chopped<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// Scrubs `noise` between a line that gives the secret away and one that only shows it. Gives
/// nothing for a log that is refused as binary.
pub fn check(scrubber: &Scrubber, noise: &[u8]) -> Option<Vec<u8>> {
    let log = [b"password=", SECRET.as_bytes(), b"\n", noise, b"\nsaw ", SECRET.as_bytes(), b"\n"].concat();
    let (safe, mut cut) = (scrubber.scrub(&log).ok()?, Vec::new());
    let lines = |text: &[u8]| text.split(|&byte| byte == b'\n').count();
    assert!(!safe.windows(SECRET.len()).any(|window| window == SECRET.as_bytes()), "the secret survives");
    assert_eq!(lines(&safe), lines(&log), "lines are lost");
    scrubber.scrub_to(Chopped(Cursor::new(&log), 16 + noise.len() % 97), &mut cut).ok()?;
    assert!(cut == safe, "the output depends on the cuts");
    Some(safe)
}
