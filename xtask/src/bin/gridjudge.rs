//! `gridjudge`: `cargo xtask judge` under its own name, for use without a checkout.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use gridcore::front::cli;
use xtask::cli::{self as judge, console};
use xtask::process;

#[derive(Parser)]
#[command(name = "gridjudge", bin_name = "gridjudge", version)]
struct Command {
    #[command(flatten)]
    args: judge::Args,
}

fn main() -> ExitCode {
    process::supervise_if_asked().unwrap_or_else(|| {
        let words: Vec<_> = std::env::args_os().collect();
        cli::choose_locale(&words);
        if words.len() == 1 {
            console::say(judge::welcome("gridjudge"));
            return 2.into();
        }
        let matches = judge::parse(cli::localized(Command::command()), &words);
        let Command { args } = Command::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
        console::exit_code(judge::run(&args, "gridjudge", None), 2)
    })
}
