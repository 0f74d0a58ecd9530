//! `tfscrub [FILE]...`: the filter.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::args::Filter;
use super::inputs::{self, Input, Learned};
use super::ledger::Ledger;
use super::outputs::{self, Pending};
use super::screen::Screen;
use super::setup::Setup;
use super::{is_closed, say, status};
use crate::engine::Scrubber;
use crate::known::Known;
use crate::stream::{Edited, Lane, Late, Notebook, Output, Printer, Pump, Sink, Stop};
use crate::sys::{self, Interrupts};

pub fn run(args: &Filter) -> Result<u8> {
    let mut inputs = Input::open_all(&args.files)?;
    if args.files.is_empty() && io::stdin().is_terminal() {
        say("reading the keyboard; pipe a log in, name a file, or see --help");
    }
    // Whoever writes to a pipe may be changing infrastructure, and must not die of our leaving.
    let is_live = inputs.iter().any(|input| !input.is_regular && !input.file.is_terminal());
    let mut patience = Patience { interrupts: Interrupts::catch()?, limit: if is_live { 2 } else { 1 } };
    let Setup { scrubber, mut known, implicit, sources } = Setup::new(&args.scrubbing, Path::new("."), &[])?;
    let own =
        [Path::new("/dev/stdin")].into_iter().chain(args.files.iter().chain(&sources).map(PathBuf::as_path));
    outputs::check_apart(&[&args.output, &args.records.map, &args.records.report], own)?;
    let mut ledger = Ledger::new(&args.records, implicit)?;
    let output = match &args.output {
        Some(path) => Pending::open(path)?,
        None => Pending::stream(sys::as_file(&io::stdout())?),
    };
    if inputs.iter().any(|input| input.is(&output.file)) {
        bail!("the output is the input file: `tfscrub sanitize --in-place` rewrites a log safely");
    }
    if is_live {
        inputs::warn_of_raw_log();
    }
    let is_watched = output.file.is_terminal();
    ledger.shows_progress &= !is_watched;

    let (mut pump, book, mut first_passes) = (Pump::new(scrubber.clone()), Notebook::new()?, Vec::new());
    for input in &mut inputs {
        let is_read_twice = input.is_regular || args.buffer;
        match is_read_twice
            .then(|| input.learn(&mut known, &mut pump, &book, &mut || patience.lasts()))
            .transpose()
        {
            Ok(learned) => first_passes.push(learned),
            Err(stop) => return Ok(give_up(input, stop, &pump, &mut patience)),
        }
    }
    // What was buffered before a second interrupt is still to be written.
    patience.limit = patience.limit.max(patience.interrupts.count + 1);

    let screen = (is_live && !is_watched && io::stderr().is_terminal()).then(Screen::default);
    let mut sink = Destination {
        scrubber: &scrubber,
        printer: Printer::new(&scrubber),
        output: output.start().context("cannot write the output")?,
        ledger,
        screen,
        patience,
    };
    let failure = sink
        .write_all(&inputs, first_passes, &mut pump, &mut known)
        .err()
        .map(|(input, stop)| give_up(input, stop, &pump, &mut sink.patience));
    let Destination { output, mut ledger, mut printer, mut patience, .. } = sink;
    let is_safe = ledger.settle(&scrubber, &mut printer, output.finish(&scrubber, &known));
    ledger.finish(&scrubber, &known)?;
    patience.lasts();
    Ok(match failure {
        Some(status::ERROR) => status::ERROR,
        _ if !is_safe => status::UNSAFE,
        _ => patience.status(),
    })
}

/// Says at once why the stream stopped, and then waits for the input's writer to finish.
fn give_up(input: &Input, stop: Stop, pump: &Pump, patience: &mut Patience) -> u8 {
    let failed = match stop {
        Stop::Asked => return patience.status(),
        Stop::Write(error) if is_closed(&error) => false,
        stop => {
            say(format_args!("{:#}", inputs::explain(&input.name, stop)));
            true
        }
    };
    // Ctrl-C also ends a `tee` after us, and Terraform still has its state to save.
    while patience.lasts()
        && (failed || patience.interrupts.count > 0)
        && !input.file.is_terminal()
        && !pump.is_drained()
    {
        std::thread::sleep(Duration::from_millis(10));
    }
    if failed { status::ERROR } else { patience.status() }
}

/// How many interrupts it takes to stop reading.
struct Patience {
    interrupts: Interrupts,
    limit: u32,
}

impl Patience {
    fn lasts(&mut self) -> bool {
        if self.interrupts.poll().is_some()
            && self.interrupts.count < self.limit
            && io::stderr().is_terminal()
        {
            say("interrupted: reading on until the command has finished; interrupt again to stop");
        }
        self.interrupts.count < self.limit
    }

    fn status(&self) -> u8 {
        self.interrupts.first.map_or(status::DONE, |signal| 128 + signal as u8)
    }
}

struct Destination<'a> {
    scrubber: &'a Scrubber,
    printer: Printer<'a>,
    output: Output,
    ledger: Ledger,
    screen: Option<Screen>,
    patience: Patience,
}

impl Destination<'_> {
    /// Writes `inputs`, some of which may have been learned from. If it stops, it says at which.
    fn write_all<'i>(
        &mut self,
        inputs: &'i [Input],
        mut first_passes: Vec<Option<Learned>>,
        pump: &mut Pump,
        known: &mut Known,
    ) -> Result<(), (&'i Input, Stop)> {
        if first_passes.iter().all(|learned| learned.as_ref().is_some_and(|own| own.notes.length().is_some()))
        {
            return self.rewrite(inputs.iter().zip(first_passes.iter_mut().flatten()), known);
        }
        inputs.iter().zip(first_passes).try_for_each(|(input, learned)| {
            match learned {
                Some(learned) => pump.add(learned.again, Lane(0), false),
                None => pump.add(
                    input.file.try_clone().map_err(|error| (input, Stop::Read(error)))?,
                    Lane(0),
                    true,
                ),
            }
            pump.run(known, self).map_err(|stop| (input, stop))
        })
    }

    /// Writes inputs from their notes, when nothing more can be learned.
    fn rewrite<'i, 'l>(
        &mut self,
        inputs: impl Iterator<Item = (&'i Input, &'l mut Learned)>,
        known: &Known,
    ) -> Result<(), (&'i Input, Stop)> {
        let (mut inputs, mut end, scrubber) = (inputs.peekable(), 0, self.scrubber);
        let Some(&(first, _)) = inputs.peek() else { return Ok(()) };
        let noted = inputs.flat_map(|(input, Learned { again, notes })| {
            let base = end;
            end += notes.length().unwrap_or(0);
            notes.replay(again, base).map(move |noted| noted.map_err(|error| (input, Stop::Read(error))))
        });
        scrubber.rewrite(noted, known, &mut Printer::new(scrubber), |edited, printed| {
            self.show(&edited);
            self.ledger.tally.record(scrubber, None, &edited, printed);
            self.output.write_for_good(printed).map_err(|error| (first, Stop::Write(error)))?;
            if self.tick(false) { Ok(()) } else { Err((first, Stop::Asked)) }
        })
    }

    fn show(&mut self, edited: &Edited) {
        if let Some(screen) = &mut self.screen {
            screen.add(self.scrubber, &self.printer.print_secrets(&edited.stretch, &edited.edits).bytes);
        }
    }
}

impl Sink for Destination<'_> {
    fn write(&mut self, edited: Edited, known: &Known) -> io::Result<()> {
        self.show(&edited);
        let printed = self.printer.print(&edited.stretch, &edited.edits);
        self.ledger.tally.record(self.scrubber, None, &edited, printed);
        self.output.write(self.scrubber, known, edited, printed)
    }

    fn late(&mut self, late: &Late) {
        self.output.note(late);
    }

    fn tick(&mut self, is_idle: bool) -> bool {
        let is_asking = self.screen.as_mut().is_some_and(|screen| screen.attend(is_idle));
        if !is_asking {
            self.ledger.show_progress();
        }
        self.patience.lasts()
    }
}
