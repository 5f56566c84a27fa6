//! `cargo xtask`: hands each command to its module.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use gridcore::front::cli;
use xtask::cli::{self as judge, console, export};
use xtask::dev::{add, bench, generate, verify, workspace};
use xtask::process;

/// Verifies, benchmarks and judges solutions to the workspace's problems.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run every fixture through every solver, and check the answers and snapshots
    Verify(verify::Args),
    /// Add a fixture, with its answer and a pending snapshot
    Add(add::Args),
    Judge(Box<judge::Args>),
    Export(export::Args),
    /// Print a generated input
    Gen(generate::Args),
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
            Command::Verify(args) => (verify::run(&args), 1),
            Command::Add(args) => (add::run(&args), 1),
            Command::Judge(args) => {
                (judge::run(&args, "cargo xtask judge", workspace::judge_folder()), 2)
            }
            Command::Export(args) => (export::run(&args), 1),
            Command::Gen(args) => (generate::run(&args), 2),
            Command::Bench(args) => (bench::run(&args), 1),
        };
    console::exit_code(outcome, trouble)
}
