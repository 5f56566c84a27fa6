//! `cargo xtask judge` and `gridjudge`: does what the arguments ask, and prints the result.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use gridcore::locale::Locale;
use itertools::{Itertools, chain};

use super::args::Args;
use super::console::{exit_code, notes, say};
use super::session::Session;
use super::{class, export};
use crate::cases::{self, Plan};
use crate::judge::{Until, Verdict};
use crate::report::{SaveFolder, json, text};
use crate::toolchain::Code;
use crate::{files, process};

/// Runs the command, which the user starts as `command`. Without `--save`, finds go below `finds`,
/// or else below the current folder.
pub fn run(args: &Args, command: &'static str, finds: Option<PathBuf>) -> Result<ExitCode> {
    let inputs = chain!(&args.solve, &args.sources).filter(|it| *it != "-").collect_vec();
    if let Some(problem) = args.problem.builtin().filter(|_| args.solve.is_some()) {
        return Ok(args.solver.by_solver(command, problem, &inputs, args.json));
    }
    // Ctrl-C becomes an error, so that the runs end and the scratch folder is removed.
    ctrlc::set_handler(process::interrupt)?;
    if args.json {
        Locale::English.set();
    }
    if let Some(dir) = &args.export {
        return Ok(exit_code(export::write(&args.problem, dir, args.seed), 1));
    }
    let problem = &args.problem.open(&args.options, &args.sources)?;
    if args.solve.is_some() {
        return args.solver.by_reference(problem, &inputs, args.json);
    }
    let finds = finds.unwrap_or("counterexamples".into());
    args.save.as_deref().map(files::check_writable).transpose()?;
    let (own, skipped) = match (&args.replay, &args.dir) {
        (Some(file), _) => (vec![cases::from_file(problem, file)?], Vec::new()),
        (_, Some(folder)) => cases::from_folder(problem, folder)?,
        _ => Default::default(),
    };
    notes(skipped);
    if args.sources.len() > 1 || args.sources.iter().any(|it| it.is_dir()) || args.csv.is_some() {
        return class::grade(args, command, problem, own, &finds);
    }

    let folder = args.save.clone().map_or(SaveFolder::Default(finds), SaveFolder::Chosen);
    let folder = args.replay.is_none().then_some(&folder);
    let count = args.cases.map_or(problem.default_cases, |count| count as usize);
    let plan = match folder {
        Some(folder) => Plan::generated(problem, args.seed, count)
            .with(folder.earlier(problem))
            .with(problem.stored_cases()),
        None => Plan::generated(problem, 0, 0),
    };
    let plan = if folder.is_some() && count > 0 { plan.with_made() } else { plan };
    let until = match args.cases {
        _ if args.until_failure => Until::Failure,
        Some(_) => Until::FirstFailure,
        None => Until::FailureOrTime,
    };
    let session = Session {
        problem,
        plan: plan.with(own),
        settings: args.settings(until),
        command,
        prints: !args.json,
    };
    let code = args.sources.first().map_or(Code::Command(&args.command), |it| Code::File(it));
    let (judgement, saved) = session.judge(code, &args.options, folder)?;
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
        process::check_interrupt()?;
    }
    Ok(ExitCode::from(u8::from(judgement.verdict() != Some(Verdict::AC))))
}
