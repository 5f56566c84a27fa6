//! `cargo xtask judge` and `gridjudge`: turns the command line into a pipeline, and prints its result.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};

use super::class::Class;
use super::pipeline::Pipeline;
use super::report;
use super::students::Students;
use super::testing::Until;
use crate::cases::{self, Case, DEFAULT_SEED, Origin, Plan, SaveFolder};
use crate::console::say;
use crate::problems::{Problem, ProblemArgs};
use crate::program::{Code, Options};
use crate::{files, process};

/// The command's arguments.
#[derive(clap::Args)]
#[command(
    after_help = "Exit code: 0 for no failure, 1 for a failure, 2 when it could not judge.\n\
                        This is not a sandbox: the program runs with your rights."
)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Your solution: a .c, .cpp, .rs, .java, .kt, .py or .js file. Several, or a folder of students, are graded as a class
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
    /// How many cases to generate [default: up to 1000, as 30 s allow; none for a class]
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

/// Runs the command, which the user starts as `command`. Without `--save`, finds go below `finds`,
/// or else below the current folder.
pub fn run(args: &Args, command: &'static str, finds: Option<PathBuf>) -> Result<ExitCode> {
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(process::interrupt)?;
    let problem = &*args.problem.open(&args.options)?;
    let finds = finds.unwrap_or("counterexamples".into());
    args.save.as_deref().map(files::check_writable).transpose()?;
    let pipeline = |plan, until| Pipeline {
        problem,
        plan,
        until,
        wants_diagnosis: !args.no_diagnosis,
        seed: args.seed,
        command,
    };

    if args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir()) || args.csv.is_some()
    {
        ensure!(args.replay.is_none(), "--replay takes one program");
        args.csv.as_deref().map(report::marks::check_target).transpose()?;
        let students = Students::of(
            &args.sources,
            args.options.language,
            args.save.as_deref().unwrap_or(&finds),
        )?;
        let class = Class {
            pipeline: pipeline(args.class_plan(problem)?, Until::End),
            options: &args.options,
            folder: args
                .save
                .clone()
                .unwrap_or_else(|| files::unused(&finds, &format!("class-{}", problem.name()), "")),
            csv: args.csv.as_deref(),
            json: args.json,
        };
        return class.grade(&students);
    }
    let folder = args.save.clone().map_or(SaveFolder::Default(finds), SaveFolder::Chosen);
    let code = args.sources.first().map_or(Code::Command(&args.command), |it| Code::File(it));
    let until = if args.cases.is_some() { Until::FirstFailure } else { Until::FailureOrTime };
    let judgement = pipeline(args.plan(problem, &folder)?, until).judge(
        code,
        &args.options,
        args.replay.is_none().then_some(&folder),
    )?;
    if args.json {
        say(report::json::render(&judgement)?);
    }
    if let Some(message) = judgement.compile_error {
        bail!(message);
    }
    if !args.json {
        say(report::text::render(&judgement));
    }
    Ok(ExitCode::from(u8::from(judgement.counter_example.is_some())))
}

impl Args {
    fn plan<'a>(&self, problem: &'a dyn Problem, folder: &SaveFolder) -> Result<Plan<'a>> {
        if let Some(file) = &self.replay {
            return Ok(Plan::generated(problem, 0, 0).with([cases::from_file(problem, file)?]));
        }
        let count = self.cases.map_or(problem.default_cases(), |count| count as usize);
        let plan = Plan::generated(problem, self.seed, count).with(folder.earlier(problem));
        Ok(plan.with(cases::stored(problem)?).with(self.own_cases(problem)?))
    }

    fn class_plan<'a>(&self, problem: &'a dyn Problem) -> Result<Plan<'a>> {
        let set = cases::test_set(problem, self.seed)?.into_iter().zip(1..);
        let set = set.map(|(it, number)| Case {
            origin: it.path.map_or(Origin::TestSet(number), Origin::File),
            input: it.input,
        });
        let plan = Plan::generated(problem, self.seed, self.cases.unwrap_or(0) as usize);
        plan.with(set).with(self.own_cases(problem)?).generate_all()
    }

    fn own_cases(&self, problem: &dyn Problem) -> Result<Vec<Case>> {
        self.dir.as_deref().map_or(Ok(Vec::new()), |folder| cases::from_folder(problem, folder))
    }
}
