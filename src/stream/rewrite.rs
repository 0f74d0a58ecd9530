//! The second pass over an input. All is known by then, so its stretches are edited side by side.

use super::relay::relay_ahead;
use super::{Edited, Hold, Printed, Printer, Stretch};
use crate::detect::Harvest;
use crate::engine::Scrubber;
use crate::known::Known;

impl Scrubber {
    /// Calls `visit` with each of the `noted` stretches, which have all their findings, and with
    /// what is to be written for it. `printer` serves until there is enough to start threads for.
    pub(crate) fn rewrite<Error>(
        &self,
        mut noted: impl Iterator<Item = Result<Stretch, Error>>,
        known: &Known,
        printer: &mut Printer<'_>,
        mut visit: impl FnMut(Edited, &Printed) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut hold = Hold::default();
        // No clue is to come, so a stretch waits only for a value that may wrap into the next.
        let mut joined = std::iter::from_fn(|| {
            while !hold.sees_ahead() {
                match noted.next() {
                    Some(Ok(stretch)) => hold.push(stretch, Harvest::default()),
                    Some(Err(error)) => return Some(Err(error)),
                    None => break,
                }
            }
            hold.take(known).map(Ok)
        });
        let mut length = 0;
        while length < Stretch::WORTH_THREADS {
            let Some(released) = joined.next().transpose()? else { return Ok(()) };
            length += released.stretch.raw.len();
            let edited = self.edit(released, known);
            let printed = printer.print(&edited.stretch, &edited.edits);
            visit(edited, printed)?;
        }
        let editor = || {
            let mut printer = Printer::new(self);
            move |released| {
                let edited = self.edit(released, known);
                (printer.print_owned(&edited), edited)
            }
        };
        relay_ahead(
            joined,
            |released| released.stretch.raw.len(),
            editor,
            |(printed, edited)| visit(edited, &printed),
        )
    }
}
