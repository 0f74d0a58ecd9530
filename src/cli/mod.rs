//! The commands. Only this module knows exit statuses and standard error.

mod archive;
mod args;
mod check;
mod filter;
mod findings;
mod git;
mod inputs;
mod ledger;
mod leftovers;
mod map;
mod outputs;
mod parallel;
mod replaced;
mod reveal;
mod review;
mod rules;
mod run;
mod sanitize;
mod screen;
mod setup;
mod table;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::pseudonym::Key;
use crate::text::printable;
use args::{Cli, Command};

/// The exit statuses.
mod status {
    pub const DONE: u8 = 0;
    pub const FOUND: u8 = 1;
    pub const ERROR: u8 = 2;
    pub const UNSAFE: u8 = 3;
    /// `run` cannot use the others, which the command may mean something by.
    pub const RUN_FAILED: u8 = 125;
    pub const NOT_RUNNABLE: u8 = 126;
    pub const NOT_FOUND: u8 = 127;
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    // A panic's message may quote the text that was being scanned.
    std::panic::set_hook(Box::new(|panic| {
        say(format_args!(
            "internal error at {}; please report it",
            panic.location().map_or_else(String::new, ToString::to_string)
        ));
    }));
    // If this fails, a write past that limit ends the process, which leaks nothing.
    drop(crate::sys::survive_file_size_limit());
    ExitCode::from(execute(&std::env::args_os().collect::<Vec<_>>()))
}

/// Runs the command that `args` name, the program's name first, and returns its exit status.
#[must_use]
pub fn execute(args: &[OsString]) -> u8 {
    let failure =
        if args.get(1).is_some_and(|first| first == "run") { status::RUN_FAILED } else { status::ERROR };
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(usage) => {
            drop(usage.print());
            return if usage.use_stderr() { failure } else { status::DONE };
        }
    };
    match std::panic::catch_unwind(|| dispatch(cli)) {
        Ok(Ok(status)) => status,
        Ok(Err(error)) if error.downcast_ref().is_some_and(is_closed) => status::DONE,
        Ok(Err(error)) => {
            say(format_args!("{error:#}"));
            failure
        }
        Err(_) => failure,
    }
}

fn dispatch(cli: Cli) -> anyhow::Result<u8> {
    match cli.command {
        None => return filter::run(&cli.filter),
        Some(Command::Run(args)) => return run::run(&args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Sanitize(args)) => return sanitize::run(&args),
        Some(Command::Rules(args)) => return rules::run(&args),
        Some(Command::Review(args)) => review::run(&args)?,
        Some(Command::Reveal(args)) => reveal::run(&args)?,
        Some(Command::Keygen) => writeln!(io::stdout(), "{}", *Key::generate()?.to_hex())?,
        Some(Command::Man) => clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tfscrub", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(status::DONE)
}

/// Whether the reader of the output has gone, as `head` does.
fn is_closed(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Tells the user something, on a line of its own.
fn say(message: impl Display) {
    let line =
        format!("{}tfscrub: {}\n", ledger::take_down_progress(), printable(message.to_string().as_bytes()));
    drop(io::stderr().write_all(line.as_bytes()));
}

/// `1 file`, `2 files`.
fn count(number: u64, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
