//! `cargo xtask judge` and `gridjudge`: find a small input on which a program is wrong.

mod class;
mod compile;
mod diagnosis;
mod finds;
mod hunt;
mod inquiry;
mod java;
mod languages;
mod plan;
mod program;
mod replay;
mod report;
mod sanitizer;
mod shrink;
mod trial;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
pub use diagnosis::{Diagnosis, diagnose};
pub use hunt::{Hunt, hunt};
pub use plan::{Case, DEFAULT_SEED, Origin, Plan, fixtures};
pub use shrink::shrink;
pub use trial::{Contestant, Terms, Tester, Trial, Verdict};

use crate::console::say;
use crate::problems::{self, Entry};
use crate::supervise::Supervisors;
use crate::workspace;
use finds::Shelf;
use inquiry::Inquiry;
use program::{Options, Program, Subject};
use report::Outcome;

/// The command's arguments.
#[derive(clap::Args)]
#[command(
    after_help = "Exit code: 0 for no failure, 1 for a failure, 2 when it could not judge.\n\
                        This is not a sandbox: the program runs with your rights."
)]
pub struct Args {
    /// The problem, by its name or its number on Baekjoon
    #[arg(value_parser = problems::parser())]
    problem: &'static Entry,
    /// Your solution: a .c, .cpp, .rs, .java, .kt, .py or .js file. Several, or a folder, are graded as a class
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    /// Or any command, run as given and without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    options: Options,
    /// Also run each NAME.in in DIR, and check any NAME.out
    #[arg(long)]
    dir: Option<PathBuf>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
    /// How many cases to generate [default: 500 to 1000, by the problem; none for a class]
    #[arg(long, value_name = "N")]
    cases: Option<u32>,
    /// Where to save a counter-example, and to look for earlier ones
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Run this one input, and neither shrink nor save it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["dir", "seed", "cases", "save"])]
    replay: Option<PathBuf>,
    /// Skip the extra runs that look for the cause of a failure
    #[arg(long)]
    no_diagnosis: bool,
    /// Grade as a class, and write the marks to FILE for a spreadsheet
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    csv: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// How the judge was started.
#[derive(Clone, Copy)]
pub enum Home {
    /// As `cargo xtask judge`.
    Checkout,
    /// As `gridjudge`.
    Installed,
}

impl Home {
    fn command(self) -> &'static str {
        match self {
            Self::Checkout => "cargo xtask judge",
            Self::Installed => "gridjudge",
        }
    }

    /// Where finds go without `--save`.
    fn finds(self) -> PathBuf {
        let target = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from);
        match (self, target.or_else(|| Some(workspace::root().ok()?.join("target")))) {
            (Self::Checkout, Some(target)) => target.join("judge"),
            _ => "counterexamples".into(),
        }
    }
}

/// Runs the command.
pub fn run(args: &Args, home: Home) -> Result<ExitCode> {
    let supervisors = Arc::new(Supervisors::new()?);
    let handle = Arc::clone(&supervisors);
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(move || handle.interrupt())?;

    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) || args.csv.is_some()
    {
        return class::run(args, home, &supervisors);
    }
    let (problem, started) = (args.problem, Instant::now());
    let shelf = args.save.as_deref().map_or(Ok(Shelf::Default(home.finds())), Shelf::chosen)?;
    let (plan, earlier_finds) = plan(args, &shelf)?;
    let subject =
        args.sources.first().map_or(Subject::Command(&args.command), |it| Subject::File(it));
    let program = Program::prepare(problem, subject, &args.options, &supervisors)?;
    let tester = Tester::new(problem, &program);

    let mut hunt = hunt(&tester, &plan)?;
    let inquiry = Inquiry {
        tester: &tester,
        program: &program,
        shelf: args.replay.is_none().then_some(&shelf),
        wants_diagnosis: !args.no_diagnosis,
        seed: args.seed,
        started,
        is_loud: args.replay.is_none(),
    };
    let found = hunt.failure.take();
    let mut failure =
        found.map(|(trial, origin)| inquiry.run(trial, origin, hunt.cases - 1)).transpose()?;
    if let Some(failure) = &mut failure {
        let line = |path: &PathBuf| replay::line(home, problem, subject, &args.options, path);
        failure.replay = failure.saved.input.as_ref().map(line);
    }
    let outcome = Outcome { problem, program: &program, hunt, earlier_finds, failure };
    say(if args.json { outcome.json()? } else { outcome.text()? });
    Ok(if outcome.failure.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The cases to run, and how many of them are earlier finds.
fn plan(args: &Args, shelf: &Shelf) -> Result<(Plan<'static>, usize)> {
    let problem = args.problem;
    if let Some(file) = &args.replay {
        return Ok((Plan::generated(problem, 0, 0).with(vec![plan::replayed(problem, file)?]), 0));
    }
    let finds = plan::finds(problem, shelf.earlier(problem));
    let own = args.dir.as_deref().map(|folder| plan::in_folder(problem, folder)).transpose()?;
    let (count, earlier) = (args.cases.unwrap_or(problem.default_cases), finds.len());
    let stored = [finds, fixtures(problem)?, own.unwrap_or_default()].concat();
    Ok((Plan::generated(problem, args.seed, count as usize).with(stored), earlier))
}
