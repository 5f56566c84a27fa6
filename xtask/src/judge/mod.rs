//! `cargo xtask judge`: finds the smallest input on which a program is wrong.

mod hunt;
mod java;
mod plan;
mod program;
mod report;
mod save;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use hunt::{Hunt, hunt};
pub use plan::{DEFAULT_SEED, generated};
pub use shrink::shrink;
pub use trial::{Contestant, Court, Trial, Verdict};

use crate::console::note;
use crate::problems::{self, Entry};
use crate::supervise::Supervisors;
use program::Program;
use save::Find;

/// The command's arguments.
#[derive(clap::Args)]
#[command(
    override_usage = "cargo xtask judge [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      cargo xtask judge [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Exit code: 0 for no failure, 1 for a failure, 2 when it could not judge.\n\
                  This is not a sandbox: the program runs with your rights."
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = problems::parser())]
    problem: &'static Entry,
    /// Your solution: a .c, .cpp, .cc, .rs, .java or .py file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any command, run as given and without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Also run each NAME.in in DIR, and check any NAME.out
    #[arg(long)]
    dir: Option<PathBuf>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many cases to generate [default: 500 to 1000, by the problem]
    #[arg(long, value_name = "N")]
    cases: Option<u32>,
    /// Replaces the problem's limit and the language's allowance
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Replaces the problem's limit and the language's allowance
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// Where to save a counter-example [default: a new folder in target/judge]
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run this one input, and neither shrink nor save it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dir", "seed", "cases", "save"])]
    replay: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("it must be a number from 0.001 to 86400")
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let supervisors = Arc::new(Supervisors::new()?);
    let handle = Arc::clone(&supervisors);
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(move || handle.interrupt())?;

    let problem = args.problem;
    let stored = match &args.replay {
        Some(file) => vec![plan::replayed(problem, file)?],
        None => plan::stored(problem, args.dir.as_deref())?,
    };
    let count = if args.replay.is_some() { 0 } else { args.cases.unwrap_or(problem.default_cases) };
    args.save.as_deref().map(save::check_folder).transpose()?;
    let program = Program::prepare(args, &supervisors)?;
    let court = Court::new(problem, &program);

    let mut hunt = hunt(&court, stored.len() + count as usize, |index| {
        let fresh = || generated(problem, args.seed, index - stored.len(), count as usize);
        stored.get(index).cloned().unwrap_or_else(fresh)
    })?;
    let mut saved = args.replay.clone();
    if let Some(trial) = hunt.failure.take() {
        hunt.failure = Some(if args.replay.is_some() {
            trial
        } else {
            let (trial, path) = shrink_and_save(&court, trial, args)?;
            saved = Some(path);
            trial
        });
    }
    report::print(args, &program, &hunt, saved.as_deref())?;
    Ok(if hunt.failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn shrink_and_save(court: &Court<'_>, mut trial: Trial, args: &Args) -> Result<(Trial, PathBuf)> {
    let find = Find::begin(args.problem, args.save.as_deref(), &trial)?;
    if matches!(trial.verdict, Verdict::WA | Verdict::RE) {
        let path = report::short(&find.unshrunk());
        note(format_args!("Found a failure and saved it as {path}; shrinking it."));
        trial = shrink(court, trial)?;
    }
    let path = find.finish(args.problem, &trial)?;
    Ok((trial, path))
}
