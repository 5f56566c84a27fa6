//! `cargo xtask gen`: prints a generated input.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridcore::front::aligned;

use crate::builtin::{self, Builtin, Scale};
use crate::console::{note, say};
use crate::problem::{Kind, TOP_LEVEL};

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = builtin::parser())]
    problem: &'static Builtin,
    /// The generator, which makes one family of inputs [default: one of the small ones, chosen by the seed]
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// The same seed gives the same input
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The size of a benchmark shape: the judge's, or ten times as long a side
    #[arg(long, default_value = "1")]
    scale: Scale,
    /// List the generators
    #[arg(long, conflicts_with_all = ["family", "seed", "scale"])]
    list: bool,
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let Args { problem, seed, scale, .. } = *args;
    if args.list {
        let rows = problem
            .all_generators()
            .map(|it| [it.name, it.kind.name(), it.about.text()].map(String::from).into());
        say(aligned(&[""; 3], &rows.collect::<Vec<_>>())[1..].join("\n"));
        return Ok(ExitCode::SUCCESS);
    }
    let generator = if let Some(name) = &args.family {
        let missing = || format!("{} has no family `{name}`; --list shows them", problem.name);
        problem.all_generators().find(|it| it.name == name).with_context(missing)?
    } else {
        ensure!(!problem.small.is_empty(), "{} has no small families", problem.name);
        &problem.small[(seed % problem.small.len() as u64) as usize]
    };
    let size = if generator.kind == Kind::Small {
        ensure!(
            scale == Scale::Judge,
            "--scale is for benchmark shapes, and `{}` is not one",
            generator.name
        );
        (seed.wrapping_mul(37) % u64::from(TOP_LEVEL + 1)) as u32
    } else {
        scale.factor()
    };
    let case = generator.make(seed, size);
    if let Some(size) = case.size {
        note(format_args!("note: solve this with --size {size}"));
    }
    say(case.text.trim_end());
    Ok(ExitCode::SUCCESS)
}
