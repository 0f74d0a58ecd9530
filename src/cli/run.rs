//! `tfscrub run -- COMMAND`: runs a command and scrubs what it prints.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::args::Run;
use super::inputs;
use super::ledger::Ledger;
use super::outputs::{self, Pending, is_same_file};
use super::setup::{KEY_VARIABLE, Setup};
use super::{is_closed, say, status};
use crate::context;
use crate::engine::Scrubber;
use crate::known::Known;
use crate::stream::{Edited, Lane, Late, Output, Printer, Pump, Sink, Stop};
use crate::sys::{self, Interrupts, Relay};

const STDOUT: Lane = Lane(0);
const STDERR: Lane = Lane(1);
const LOG: Lane = Lane(2);
/// How long to wait, after the command has ended, for a process that it left behind to print more.
const LINGER: Duration = Duration::from_secs(2);

pub fn run(args: &Run) -> Result<u8> {
    let words: Vec<_> = args.command.iter().map(|word| word.to_string_lossy()).collect();
    let folder = context::flag_values(&words, "chdir").next().unwrap_or_else(|| ".".into());
    let variables: Vec<_> = context::flag_values(&words, "var-file").map(|path| folder.join(path)).collect();
    let Setup { scrubber, mut known, implicit, sources } = Setup::new(&args.scrubbing, &folder, &variables)?;
    if !args.scrubbing.no_context {
        known.extend(scrubber.detector.scan(serde_json::to_string(&words)?.as_bytes()).lessons);
    }
    outputs::check_apart(
        &[&args.output, &args.records.map, &args.records.report],
        sources.iter().map(PathBuf::as_path),
    )?;
    let ledger = Ledger::new(&args.records, implicit)?;
    let file = args.output.as_deref().map(Pending::open).transpose()?;

    let mut command = Command::new(&args.command[0]);
    command.args(&args.command[1..]).env_remove(KEY_VARIABLE).stdout(Stdio::piped()).stderr(Stdio::piped());
    let log = if args.trace { trace(&mut command).context("cannot make a pipe for the log")? } else { None };
    if !args.trace {
        inputs::warn_of_raw_log();
    }
    let (interrupts, relay) = (Interrupts::catch()?, Relay::new().context("cannot watch for interrupts")?);
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => {
            say(format_args!("cannot run {}: {error}", args.command[0].display()));
            return Ok(if error.kind() == ErrorKind::NotFound {
                status::NOT_FOUND
            } else {
                status::NOT_RUNNABLE
            });
        }
    };

    // Only now is the last log given up. The command runs already, and must be seen to its end.
    let targets = targets(args, file)
        .inspect_err(|error| say(format_args!("cannot write the output: {error}")))
        .unwrap_or_default();
    let is_whole = !targets.is_empty();
    let mut pump = Pump::new(scrubber.clone());
    child.stdout.take().into_iter().for_each(|stream| pump.add(stream, STDOUT, true));
    child.stderr.take().into_iter().for_each(|stream| pump.add(stream, STDERR, true));
    let (mut log_folder, mut log_keeper) = (None, None);
    if let Some((folder, reader, keeper)) = log {
        pump.add(reader, LOG, true);
        (log_folder, log_keeper) = (Some(folder), Some(keeper));
    }
    let watch = Watch { child, interrupts, relay, log_keeper, ended: None };
    let mut sink =
        Session { scrubber: &scrubber, printer: Printer::new(&scrubber), targets, ledger, watch, is_whole };
    let stop = pump.run(&mut known, &mut sink).err();

    let Session { targets, mut ledger, mut printer, mut watch, mut is_whole, .. } = sink;
    if let Some(stop) = stop.filter(|stop| !matches!(stop, Stop::Asked)) {
        say(format_args!("{:#}", inputs::explain("the command's output", stop)));
        is_whole = false;
    }
    while watch.ended.is_none() {
        watch.attend();
        std::thread::sleep(Duration::from_millis(1));
    }
    let code = sys::exit_code(watch.child.wait()?);
    drop(log_folder);
    for target in targets {
        if let Medium::Shared(output) = target.medium {
            is_whole &= ledger.settle(&scrubber, &mut printer, output.finish(&scrubber, &known));
        }
    }
    ledger.finish(&scrubber, &known)?;
    if !is_whole {
        say(format_args!("the output is incomplete or unsafe; the command itself exited with {code}"));
    }
    Ok(if is_whole { code } else { status::RUN_FAILED })
}

/// Turns the log on and sends it to a named pipe, apart from what is meant for the screen.
fn trace(command: &mut Command) -> io::Result<Option<(tempfile::TempDir, File, File)>> {
    if !std::env::var("TF_LOG").is_ok_and(|level| level.eq_ignore_ascii_case("json")) {
        command.env("TF_LOG", "TRACE");
    }
    for to_disk in [
        "TF_LOG_PATH",
        "TF_LOG_PATH_MASK",
        "TF_ACC_LOG_PATH",
        "TF_TEMP_LOG_PATH",
        "TF_LOG_SDK_PROTO_DATA_DIR",
    ] {
        command.env_remove(to_disk);
    }
    let folder = tempfile::Builder::new().prefix("tfscrub-").tempdir()?;
    let path = std::path::absolute(folder.path().join("log"))?;
    Ok(sys::named_pipe(&path)?.map(|(reader, keeper)| {
        command.env("TF_LOG_PATH", &path);
        (folder, reader, keeper)
    }))
}

/// Where some of the lanes go.
struct Target {
    lanes: Vec<Lane>,
    medium: Medium,
    /// The lines written so far, which an earlier sighting is named by.
    lines: u64,
    /// Whether its replacements count. With `-o`, the other targets only repeat them.
    is_counted: bool,
}

enum Medium {
    /// Others may see it.
    Shared(Box<Output>),
    /// The user's own terminal: only secrets are hidden.
    Screen(File),
    Failed,
}

fn targets(args: &Run, file: Option<Pending>) -> io::Result<Vec<Target>> {
    let shared = |pending: Pending| pending.start().map(|output| Medium::Shared(Box::new(output)));
    let mut targets = Vec::new();
    if let Some(file) = file {
        targets.push(Target {
            lanes: vec![STDOUT, STDERR, LOG],
            medium: shared(file)?,
            lines: 0,
            is_counted: true,
        });
    }
    let (out, err) = (sys::as_file(&io::stdout())?, sys::as_file(&io::stderr())?);
    let errors = if args.output.is_some() { vec![STDERR] } else { vec![STDERR, LOG] };
    let streams = if is_same_file(&out, &err) {
        vec![(out, [vec![STDOUT], errors].concat())]
    } else {
        vec![(out, vec![STDOUT]), (err, errors)]
    };
    for (file, lanes) in streams {
        let medium = if args.output.is_some() && file.is_terminal() {
            Medium::Screen(file)
        } else {
            shared(Pending::stream(file))?
        };
        targets.push(Target { lanes, medium, lines: 0, is_counted: args.output.is_none() });
    }
    Ok(targets)
}

/// Looks after the command while it runs.
struct Watch {
    child: Child,
    interrupts: Interrupts,
    relay: Relay,
    /// Keeps the log's pipe open until the command has ended.
    log_keeper: Option<File>,
    /// When it ended, or last printed since.
    ended: Option<Instant>,
}

impl Watch {
    fn attend(&mut self) {
        if self.ended.is_some() {
            return;
        }
        if !matches!(self.child.try_wait(), Ok(None)) {
            (self.ended, self.log_keeper) = (Some(Instant::now()), None);
        } else if let Some(signal) = self.interrupts.poll() {
            if let Err(error) = self.relay.pass_on(signal, &self.child) {
                say(format_args!("cannot pass the interrupt on: {error}"));
            }
            self.interrupts.discard();
        }
    }
}

struct Session<'a> {
    scrubber: &'a Scrubber,
    printer: Printer<'a>,
    targets: Vec<Target>,
    ledger: Ledger,
    watch: Watch,
    is_whole: bool,
}

impl Sink for Session<'_> {
    /// A target that fails is given up, and the others go on: the user still needs the prompts.
    fn write(&mut self, edited: Edited, known: &Known) -> io::Result<()> {
        let (lane, lines) =
            (edited.stretch.lane(), memchr::memchr_iter(b'\n', &edited.stretch.raw).count() as u64);
        let last = self.targets.iter().rposition(|target| target.lanes.contains(&lane));
        let mut shared = Some(edited);
        for (index, target) in
            self.targets.iter_mut().enumerate().filter(|(_, target)| target.lanes.contains(&lane))
        {
            let Some(mut edited) = (if Some(index) == last { shared.take() } else { shared.clone() }) else {
                break;
            };
            edited.line = target.lines + 1;
            target.lines += lines;
            let written = match &mut target.medium {
                Medium::Screen(terminal) => {
                    terminal.write_all(&self.printer.print_secrets(&edited.stretch, &edited.edits).bytes)
                }
                Medium::Shared(output) => {
                    let printed = self.printer.print(&edited.stretch, &edited.edits);
                    if target.is_counted {
                        self.ledger.tally.record(self.scrubber, None, &edited, printed);
                    }
                    output.write(self.scrubber, known, edited, printed)
                }
                Medium::Failed => Ok(()),
            };
            if let Err(error) = written {
                if !is_closed(&error) {
                    say(format_args!("cannot write the output: {error}"));
                    self.is_whole = false;
                }
                target.medium = Medium::Failed;
            }
        }
        Ok(())
    }

    fn late(&mut self, late: &Late) {
        for target in &mut self.targets {
            if let Medium::Shared(output) = &mut target.medium {
                output.note(late);
            }
        }
    }

    fn tick(&mut self, is_idle: bool) -> bool {
        self.watch.attend();
        let Some(ended) = &mut self.watch.ended else { return true };
        if !is_idle {
            *ended = Instant::now();
        }
        ended.elapsed() < LINGER && self.watch.interrupts.poll().is_none()
    }
}
