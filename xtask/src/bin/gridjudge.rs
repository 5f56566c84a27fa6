//! `gridjudge`: `cargo xtask judge` under its own name, for use without a checkout.

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use gridcore::front::cli;
use xtask::cli::{Args, parse, run};
use xtask::console;

fn main() -> ExitCode {
    xtask::process::supervise_if_asked().unwrap_or_else(|| {
        let words: Vec<_> = std::env::args_os().collect();
        cli::choose_locale(&words);
        let command = Args::command().bin_name("gridjudge").name("gridjudge");
        let matches = parse(cli::localized(command.version(env!("CARGO_PKG_VERSION"))), &words);
        let args = Args::from_arg_matches(&matches).unwrap_or_else(|it| it.exit());
        console::exit_code(run(&args, "gridjudge", None), 2)
    })
}
