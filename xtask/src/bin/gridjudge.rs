//! `gridjudge`: `cargo xtask judge` under its own name, for use without a checkout.

use std::process::ExitCode;

use clap::Parser;
use xtask::{console, judge, process};

/// Finds a small input on which your own solution is wrong.
#[derive(Parser)]
#[command(name = "gridjudge", bin_name = "gridjudge", version)]
struct Command {
    #[command(flatten)]
    args: judge::Args,
}

fn main() -> ExitCode {
    process::supervise_if_asked().unwrap_or_else(|| {
        console::exit_code(judge::run(&Command::parse().args, "gridjudge", None), 2)
    })
}
