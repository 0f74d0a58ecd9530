//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

const EXAMPLES: &str = "\
Examples:
  TF_LOG=TRACE terraform apply 2>&1 | tfscrub > safe.log
  tfscrub run --trace -o safe.log -- terraform apply
  tfscrub review safe.log
  tfscrub check --staged
  tfscrub sanitize artifacts -o artifacts-safe

Exit status:
  0 done; 1 `check` found something, or a rule's example failed; 2 usage, rule or I/O error;
  3 something unsafe is known to remain; 128 + signal after an interrupt.";

/// Makes logs safe to share: secrets and identities become consistent pseudonyms.
#[derive(Debug, Parser)]
#[command(name = "tfscrub", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub filter: Filter,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Run a command and scrub what it prints
    #[command(
        after_help = "Example:\n  tfscrub run --trace -o safe.log -- terraform apply\n\nExits with the command's status. 125: tfscrub failed, or the output is incomplete or unsafe;\n126: the command cannot be run; 127: it was not found."
    )]
    Run(Run),
    /// Report secrets and change nothing
    #[command(
        after_help = "Examples:\n  tfscrub check --staged\n  tfscrub check --format sarif . > tfscrub.sarif\n\nA line that holds `tfscrub:allow` is passed over."
    )]
    Check(Check),
    /// Make folders and archives safe to upload
    #[command(
        after_help = "Examples:\n  tfscrub sanitize artifacts -o artifacts-safe --allow-binary '*.png'\n  tfscrub sanitize --in-place crash.log"
    )]
    Sanitize(Sanitize),
    /// Show what goes from a log, and what stays that deserves a look
    #[command(after_help = "Example:\n  tfscrub review safe.log")]
    Review(Review),
    /// Put identities back into a maintainer's reply
    #[command(
        after_help = "Example:\n  tfscrub --map names.json raw.log > safe.log\n  tfscrub reveal --map names.json reply.txt"
    )]
    Reveal(Reveal),
    /// List, show and test rules
    #[command(subcommand)]
    Rules(Rules),
    /// Print a new key, for TFSCRUB_KEY or --key-file
    Keygen,
    /// Print completions for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
pub struct Filter {
    /// Logs to scrub; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Write here instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write nothing until the input ends, so that no earlier sighting can escape into a pipe
    #[arg(long)]
    pub buffer: bool,
    #[command(flatten)]
    pub records: Records,
    #[command(flatten)]
    pub scrubbing: Scrubbing,
}

#[derive(Debug, Args)]
pub struct Run {
    /// Set TF_LOG=TRACE, and keep the log off the screen and the raw log off the disk
    #[arg(long)]
    pub trace: bool,
    /// Write everything here, and hide only the secrets on a terminal
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The command and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub records: Records,
    #[command(flatten)]
    pub scrubbing: Scrubbing,
}

#[derive(Debug, Args)]
pub struct Check {
    /// Files and folders; - is standard input [default: what is piped in, or else .]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Check the lines that the next commit would add
    #[arg(long)]
    pub staged: bool,
    /// Report identities too
    #[arg(long)]
    pub identities: bool,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Print no summary
    #[arg(short, long)]
    pub quiet: bool,
    #[command(flatten)]
    pub packs: Packs,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Sarif,
    Github,
}

#[derive(Debug, Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub struct Sanitize {
    /// Files, folders and archives
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Write safe copies into this folder, which must be new or empty
    #[arg(short, long, value_name = "DIR", group = "target")]
    pub output: Option<PathBuf>,
    /// Replace each file with its safe version
    #[arg(long, group = "target")]
    pub in_place: bool,
    /// Let files that are not text through unread, if their name or path matches
    #[arg(long, value_name = "GLOB")]
    pub allow_binary: Vec<globset::Glob>,
    #[command(flatten)]
    pub records: Records,
    #[command(flatten)]
    pub scrubbing: Scrubbing,
}

#[derive(Debug, Args)]
pub struct Review {
    /// Raw or scrubbed logs; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Show every row of both tables
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub scrubbing: Scrubbing,
}

#[derive(Debug, Args)]
pub struct Reveal {
    /// The map that --map wrote
    #[arg(long, value_name = "FILE")]
    pub map: PathBuf,
    /// Texts with pseudonyms; none, or -, is standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Rules {
    /// List the rules that are turned on
    List {
        #[command(flatten)]
        packs: Packs,
    },
    /// Print one rule
    Show {
        /// The rule's id
        id: String,
        #[command(flatten)]
        packs: Packs,
    },
    /// Run the rules' examples and counterexamples
    Test {
        /// Files or folders of packs, or names of built-in ones [default: all]
        #[arg(value_name = "PACK")]
        packs: Vec<PathBuf>,
    },
    /// Print the JSON Schema of a pack
    Schema,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Rules")]
pub struct Packs {
    /// Add packs, or a gitleaks.toml, to the built-in ones
    #[arg(long, value_name = "FILE|DIR")]
    pub rules: Vec<PathBuf>,
    /// Turn off a rule or a pack
    #[arg(long, value_name = "ID|PACK", value_delimiter = ',')]
    pub disable: Vec<String>,
    /// Never replace this value
    #[arg(long, value_name = "VALUE")]
    pub keep: Vec<String>,
}

/// What all commands that write pseudonyms take.
#[derive(Debug, Args)]
pub struct Scrubbing {
    #[command(flatten)]
    pub packs: Packs,
    /// Always replace this name
    #[arg(long, value_name = "WORD", help_heading = "Rules")]
    pub mask: Vec<String>,
    /// Leave identities alone
    #[arg(long, help_heading = "Rules")]
    pub secrets_only: bool,
    /// Learn values from this file too
    #[arg(long, value_name = "FILE", help_heading = "Context")]
    pub learn: Vec<PathBuf>,
    /// Learn nothing from the environment, the machine or the working folder
    #[arg(long, help_heading = "Context")]
    pub no_context: bool,
    /// Use the key in this file [default: TFSCRUB_KEY, or else your own key]
    #[arg(long, value_name = "FILE", help_heading = "Key")]
    pub key_file: Option<PathBuf>,
    /// Use a key for this run only
    #[arg(long, conflicts_with = "key_file", help_heading = "Key")]
    pub fresh_key: bool,
}

/// What is told of a run besides its output.
#[derive(Debug, Args)]
pub struct Records {
    /// Add each identity's pseudonym to this private file, for `reveal`
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// Write the findings as JSON, without their values
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Print no summary and no progress
    #[arg(short, long)]
    pub quiet: bool,
}
