//! `cargo xtask judge` and `gridjudge`: does what the arguments ask, and prints the result.

use std::path::PathBuf;
use std::process::ExitCode;
use std::thread;

use anyhow::{Result, bail};
use gridcore::front::cli::refuse;
use gridcore::locale::Locale;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::args::Args;
use super::lookup::{Found, warn_of_zig};
use super::session::Session;
use super::{class, export, settings};
use crate::base::archive::is_zip;
use crate::base::files;
use crate::cases::{self, Plan};
use crate::console::{exit_code, note, notes, say};
use crate::judge::{Until, Verdict};
use crate::problem::{Case, ProblemPackage};
use crate::report::{SaveFolder, json, origin_of_find, text};
use crate::toolchain::{Code, Executable, Options};
use crate::{folder, process};

/// Without `--cases`. Many draws repeat an earlier one.
const MOST_DRAWS: usize = 10_000;

/// Runs the command, which the user starts as `command`. Without `--save`, finds go below `finds`,
/// or else below the current folder.
pub fn run(args: &Args, command: &'static str, finds: Option<PathBuf>) -> Result<ExitCode> {
    if let Some(library) = &args.use_problems {
        return settings::remember(library, command).map(|()| ExitCode::SUCCESS);
    }
    let inputs = chain!(&args.solve, &args.sources).filter(|it| *it != "-").collect_vec();
    if let Some(problem) = args.problem.builtin().filter(|_| args.solve.is_some()) {
        return Ok(args.solver.by_solver(command, problem, &inputs, args.json));
    }
    if args.json {
        Locale::English.set();
    }
    let is_a_class = args.solve.is_none()
        && (args.sources.len() > 1
            || args.sources.iter().any(|it| it.is_dir() || is_zip(it))
            || args.csv.is_some());
    if is_a_class {
        class::check_confinement(args)?;
    }
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(process::interrupt)?;
    if let Some(dir) = &args.export {
        return Ok(exit_code(export::write(&args.problem, dir, args.seed), 1));
    }
    if args.solve.is_some() {
        let found = args.problem.find(&args.sources)?;
        return args.solver.by_reference(&found.open(&args.run.options())?, &inputs, args.json);
    }
    let (mut found, sources) = find(args, command)?;
    let finds = finds.unwrap_or("counterexamples".into());
    args.save.as_deref().map(files::check_writable).transpose()?;
    if is_a_class {
        let problem = &found.open(&args.run.options())?;
        return class::grade(args, &sources, command, problem, own_cases(args, problem)?, &finds);
    }
    if let Found::Folder(folder) = &mut found {
        folder.layout.may_be_warm = true;
    }
    let code = sources.first().map_or(Code::Command(&args.command), |it| Code::File(it));
    judge_one(args, command, &found, code, finds)
}

/// The problem, and the sources to judge on it.
fn find(args: &Args, command: &str) -> Result<(Found, Vec<PathBuf>)> {
    if !args.sources.is_empty() || !args.command.is_empty() {
        return Ok((args.problem.find(&args.sources)?, args.sources.clone()));
    }
    let Some((source, problem)) = args.problem.by_source(&args.run.options(), command)? else {
        refuse(&tr!(
            "your solution is required too, as in `{command} 19238 Main.java`",
            "필요한 인자가 빠졌습니다. `{command} 19238 Main.java`처럼 내 코드도 함께 쓰세요."
        ))
    };
    let sources = vec![source];
    let found = problem.find(&sources)?;
    if args.json {
        note(found.title());
    } else {
        say(found.title());
    }
    Ok((found, sources))
}

/// The cases that the command line adds.
fn own_cases(args: &Args, problem: &ProblemPackage) -> Result<Vec<Case>> {
    let (own, skipped) = match (&args.replay, &args.dir) {
        (Some(file), _) => {
            let (case, as_a_find) =
                (cases::from_file(problem, file)?, origin_of_find(file.clone()));
            let origin = if as_a_find.is_made() { as_a_find } else { case.origin };
            (vec![Case { origin, ..case }], Vec::new())
        }
        (_, Some(folder)) => cases::from_folder(problem, folder)?,
        _ => Default::default(),
    };
    notes(skipped);
    Ok(own)
}

/// The problem, and the program or why it doesn't build. They are built side by side.
fn build_both(
    found: &Found,
    code: Code<'_>,
    options: &Options,
) -> Result<(ProblemPackage, Result<Executable>)> {
    if let Code::File(source) = code {
        warn_of_zig([source]);
    }
    let limits = match found {
        Found::Builtin(problem) => problem.limits(),
        Found::Folder(folder) => folder::limits(&folder.layout)?,
    };
    thread::scope(|scope| {
        let program = scope.spawn(|| Executable::build(limits, code, options));
        Ok((found.open(options)?, program.join().expect("a build doesn't panic")))
    })
}

fn judge_one(
    args: &Args,
    command: &'static str,
    found: &Found,
    code: Code<'_>,
    finds: PathBuf,
) -> Result<ExitCode> {
    let until = match args.cases {
        _ if args.until_failure => Until::Failure,
        Some(_) => Until::FirstFailure,
        None => Until::FailureOrTime,
    };
    let settings = args.settings(until);
    let (problem, program) = build_both(found, code, &args.run.options())?;
    let (problem, own) = (&problem, own_cases(args, &problem)?);
    let folder = args.save.clone().map_or(SaveFolder::Default(finds), SaveFolder::Chosen);
    let folder = args.replay.is_none().then_some(&folder);
    let count = args.cases.map_or(MOST_DRAWS, |count| count as usize);
    let is_wanted = |find: &Case| !(args.problem.no_made_cases && find.origin.is_made());
    let plan = match folder {
        Some(folder) => Plan::generated(problem, args.seed, count)
            .with(folder.earlier(problem).into_iter().filter(is_wanted))
            .with(problem.stored_cases()),
        None => Plan::generated(problem, 0, 0),
    };
    let plan = if folder.is_some() && count > 0 { plan.with_made() } else { plan };
    let session = Session { problem, plan: plan.with(own), settings, command, prints: !args.json };
    let (judgement, saved) = session.judge(program, code, &args.run.options(), folder)?;
    if args.json {
        say(json::render(problem, &judgement, &saved)?);
    }
    if let Some(message) = judgement.compile_error {
        bail!(message);
    }
    if !args.json {
        say(text::conclusion(problem, &judgement, &saved));
    }
    if judgement.counter_example.is_some() {
        process::take_interrupt()?;
    }
    Ok(ExitCode::from(u8::from(judgement.verdict() != Some(Verdict::AC))))
}
