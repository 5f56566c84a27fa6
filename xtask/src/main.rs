//! `cargo xtask`: hands each command to its module.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use gridcore::front::cli;
use xtask::cli::{self as judge, export};
use xtask::dev::{self, bench, workspace};
use xtask::{console, process};

/// Verifies, benchmarks and judges solutions to the workspace's problems.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    #[command(flatten)]
    Dev(dev::Command),
    Judge(Box<judge::Args>),
    Export(export::Args),
    /// Time the fast methods against the textbook's
    Bench(bench::Args),
}

fn main() -> ExitCode {
    // Before anything else, because a supervisor's own memory would count toward its child's.
    if let Some(code) = process::supervise_if_asked() {
        return code;
    }
    let words: Vec<_> = std::env::args_os().collect();
    // The commands for developers stay English, so that snapshots are the same on every machine.
    if words.get(1).is_some_and(|word| word == "judge" || word == "export") {
        cli::choose_locale(&words);
    }
    let command = Command::command().mut_subcommand("judge", cli::localized);
    let matches = judge::parse(command.mut_subcommand("export", cli::localized), &words);
    let (outcome, trouble) =
        match Command::from_arg_matches(&matches).unwrap_or_else(|it| it.exit()) {
            Command::Dev(command) => return command.run(),
            Command::Judge(args) => {
                (judge::run(&args, "cargo xtask judge", workspace::judge_folder()), 2)
            }
            Command::Export(args) => (export::run(&args), 1),
            Command::Bench(args) => (bench::run(&args), 1),
        };
    console::exit_code(outcome, trouble)
}
