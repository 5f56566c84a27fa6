//! What `cargo xtask` starts. It is built without the judge, so `verify` doesn't wait for that. Any
//! command that needs the judge is handed on to `xtask`, which cargo builds then.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use xtask::console::exit_code;
use xtask::dev::{self, workspace};

fn main() -> ExitCode {
    let name = env::args_os().nth(1).unwrap_or_default();
    if name.to_str().is_some_and(dev::Command::has_subcommand) {
        return dev::Command::parse().run();
    }
    exit_code(hand_on(), 2)
}

fn hand_on() -> Result<ExitCode> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["run", "--quiet", "--package", "xtask", "--bin", "xtask", "--manifest-path"]);
    cargo.arg(workspace::root()?.join("Cargo.toml")).arg("--").args(env::args_os().skip(1));
    replace_with(&mut cargo).context("can't run cargo")
}

#[cfg(unix)]
fn replace_with(command: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command).into())
}

#[cfg(windows)]
fn replace_with(command: &mut Command) -> Result<ExitCode> {
    // Ctrl-C reaches the judge too, which has its report to finish.
    ctrlc::set_handler(|| ())?;
    Ok(ExitCode::from(command.status()?.code().and_then(|it| u8::try_from(it).ok()).unwrap_or(2)))
}
