//! Repairs earlier sightings in a file that was written as the input came.
//!
//! Editing a stretch again with all that is known at the end gives what reading the whole input
//! first would have given. That is needed only where something that was learned later shows.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::Mutex;

use tempfile::SpooledTempFile;

use super::hold::Late;
use super::journal::{Journal, Written, undo};
use super::output::{Aftermath, Sighted, sighted, uncovered};
use super::relay::relay;
use super::spool::{lock, read_at};
use super::{Edit, Edited, Hold, Printer, Stretch};
use crate::detect::Harvest;
use crate::engine::Scrubber;
use crate::known::{Known, REACH};

/// A stretch that was had back, and whether it shows something that was learned after it was written.
type Recovered = io::Result<(Written, Stretch, bool)>;

pub struct Repair<'a> {
    pub scrubber: &'a Scrubber,
    pub known: &'a Known,
    pub late: Late,
    pub repaired: &'a mut Vec<Sighted>,
}

/// The part of the file from the first change on, and what it should be.
struct Draft {
    extent: Range<u64>,
    text: SpooledTempFile,
}

impl Repair<'_> {
    /// First blanks each sighting where it stands, which is safe whoever else writes to the
    /// file. Then, if the rest of the file is ours alone, writes it again with pseudonyms.
    pub fn run(mut self, journal: Journal, file: &mut File) -> io::Result<()> {
        let (known, Journal { editable, spool, ends, hasher, generation, stale, own, .. }) =
            (self.known, journal);
        let is_current = self.late.is_empty() && generation == known.generation();
        let stale = if is_current { stale } else { ends.len() };
        if stale == 0 && (spool.is_ok() || is_current) {
            return Ok(());
        }
        let (mut spool, editable) = (spool?, Mutex::new(editable));
        let starts = std::iter::once(&0).chain(&ends);
        let records = starts.zip(&ends).map(|(&start, &end)| spool.record(&(start..end)));
        let recover = |record: io::Result<Vec<u8>>| {
            let (written, stretch) = undo(&record?, &hasher, |extent| read_at(&*lock(&editable), extent))?;
            let has_news = stretch.shows_news(known, written.generation);
            Ok((written, stretch, has_news))
        };
        let draft =
            relay(records, || recover, |recovered| self.revise(recovered, stale, &editable, own.start))?;
        draft.map_or(Ok(()), |draft| draft.put_in_place(file, &mut lock(&editable), own.end))
    }

    /// Blanks the sightings in the first `stale` stretches. Gives a draft if there were any, and
    /// if all of them lie from `ours` on.
    fn revise(
        &mut self,
        recovered: &mut dyn Iterator<Item = Recovered>,
        stale: usize,
        editable: &Mutex<File>,
        mut ours: u64,
    ) -> io::Result<Option<Draft>> {
        let (mut hold, mut printer) = (Hold::default(), Printer::new(self.scrubber));
        // With whether it has news, and how many blobs it was written with.
        let mut held: VecDeque<(Written, bool, usize)> = VecDeque::new();
        let mut draft: Option<Draft> = None;
        // A value may wrap from the last stale stretch into those that follow it closely.
        let mut beyond = 0;
        for index in 0.. {
            if beyond >= REACH {
                break;
            }
            while !hold.sees_ahead() {
                let Some((written, mut stretch, has_news)) = recovered.next().transpose()? else { break };
                held.push_back((written, has_news, stretch.count()));
                self.late.deliver(&mut stretch);
                hold.push(stretch, Harvest::default());
            }
            let (Some(mut released), Some((written, has_news, count))) =
                (hold.take(self.known), held.pop_front())
            else {
                break;
            };
            let stretch = &mut released.stretch;
            beyond += if index < stale { 0 } else { stretch.raw.len() };
            let (extent, mut bytes) = (&written.extent, &written.bytes);
            if has_news || stretch.count() > count {
                written.restore_findings(stretch);
                let edited = self.scrubber.edit(released, self.known);
                bytes = &printer.print(&edited.stretch, &edited.edits).bytes;
                if *bytes != written.bytes {
                    self.blank(&written, &edited, &mut lock(editable))?;
                    let text = SpooledTempFile::new(Hold::CAPACITY / 2);
                    draft.get_or_insert(Draft { extent: extent.clone(), text });
                }
            }
            if let Some(draft) = draft.as_mut().filter(|draft| draft.extent.start >= ours) {
                draft.extent.end = extent.end;
                // Without room for a copy, the blanks have to do.
                if draft.text.write_all(bytes).is_err() {
                    ours = u64::MAX;
                }
            }
        }
        Ok(draft.filter(|draft| draft.extent.start >= ours))
    }

    fn blank(&mut self, written: &Written, edited: &Edited, editable: &mut File) -> io::Result<()> {
        let old: Vec<_> = written.ranges.iter().map(|(raw, _)| raw.clone()).collect();
        let gaps = |edit: &Edit| uncovered(&old, edited.stretch.raw_range(&edit.range));
        let mut bytes = written.bytes.clone();
        for gap in edited.edits.iter().flat_map(gaps) {
            let passed = old.partition_point(|raw| raw.end <= gap.start);
            let start = passed
                .checked_sub(1)
                .map_or(gap.start, |last| written.ranges[last].1.end + gap.start - old[last].end);
            let blank = &mut bytes[start..start + gap.len()];
            // A number stays a number, in case it stands in JSON.
            blank.fill(if blank.iter().all(u8::is_ascii_digit) { b'9' } else { b'*' });
        }
        editable.seek(SeekFrom::Start(written.extent.start))?;
        editable.write_all(&bytes)?;
        let room = Aftermath::LIMIT.saturating_sub(self.repaired.len());
        self.repaired.extend(
            sighted(edited, edited.edits.iter().filter(|edit| gaps(edit).next().is_some())).take(room),
        );
        Ok(())
    }
}

impl Draft {
    /// Moves what follows it, up to `old_end`. Nothing is touched unless the room for it is ours.
    fn put_in_place(mut self, file: &mut File, editable: &mut File, old_end: u64) -> io::Result<()> {
        editable.seek(SeekFrom::Start(self.extent.end))?;
        let is_alone = |editable: &File, end: u64| Ok::<_, io::Error>(editable.metadata()?.len() == end);
        if io::copy(&mut (&*editable).take(old_end - self.extent.end), &mut self.text).is_err()
            || !is_alone(editable, old_end)?
        {
            return Ok(());
        }
        let new_end = self.extent.start + self.text.stream_position()?;
        // Room is claimed through the shared handle, so that another writer's bytes land after it.
        let room = io::copy(&mut io::repeat(b' ').take(new_end.saturating_sub(old_end)), file);
        if room.is_err() || !is_alone(editable, old_end.max(new_end))? {
            return Ok(());
        }
        self.text.rewind()?;
        editable.seek(SeekFrom::Start(self.extent.start))?;
        io::copy(&mut io::BufReader::with_capacity(256 << 10, self.text), editable)?;
        io::copy(&mut io::repeat(b' ').take(old_end.saturating_sub(new_end)), editable)?;
        if new_end < old_end && is_alone(editable, old_end)? {
            editable.set_len(new_end)?;
            file.seek(SeekFrom::Start(new_end))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::Output;
    use super::*;
    use crate::{Key, Options};

    #[test]
    fn a_wrapped_value_that_is_learned_between_its_halves_goes_whole() {
        let scrubber = Scrubber::new(Key::generate().unwrap(), &Options::default()).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut output = Output::new(file.reopen().unwrap(), file.reopen().ok()).unwrap();
        let (mut hold, mut known, mut printer) = (Hold::default(), Known::default(), Printer::new(&scrubber));
        for (base, line) in [(0, "saw mellow_tange\n"), (17, "rine42orchard here\n")] {
            hold.push(Stretch::new(base, line.into()), Harvest::default());
        }
        while let Some(edited) = hold.pop(&scrubber, &known) {
            let printed = printer.print(&edited.stretch, &edited.edits);
            output.write(&scrubber, &known, edited, printed).unwrap();
            known.extend(scrubber.detector.scan(b"password=mellow_tangerine42orchard").lessons);
        }
        output.finish(&scrubber, &known);
        let safe = std::fs::read_to_string(file.path()).unwrap();
        assert!(!safe.contains("mellow") && !safe.contains("orchard") && safe.ends_with(" here\n"), "{safe}");
    }
}
