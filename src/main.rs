//! The `tfscrub` command.

fn main() -> std::process::ExitCode {
    tfscrub::cli::main()
}
