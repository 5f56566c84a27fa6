//! `cargo xtask bench`: the fast methods against the textbook's.

mod measure;
mod table;

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use serde::Serialize;

use crate::builtin::{self, Builtin, PROBLEMS, Scale};
use crate::cli::progress;
use crate::console::{note, say};
use crate::dev::workspace;
use crate::problem::Kind;
use measure::Bench;
use table::{ProblemResults, ShapeResults, geometric_mean};

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Only this problem
    #[arg(value_parser = builtin::parser())]
    problem: Option<&'static Builtin>,
    /// The judge's size, or ten times as long a side
    #[arg(long, default_value = "1")]
    scale: Scale,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The solvers, as JSON. Given when xtask starts its own optimised build.
    #[arg(long, hide = true)]
    built: Option<String>,
}

#[derive(Serialize)]
struct Results {
    scale: u32,
    problems: Vec<ProblemResults>,
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let Some(built) = &args.built else { return run_optimised() };
    let solvers: HashMap<String, PathBuf> = serde_json::from_str(built)?;
    let bench = Bench::new()?;
    let mut results = Results { scale: args.scale.factor(), problems: Vec::new() };
    for problem in args.problem.map_or(PROBLEMS.iter().collect(), |problem| vec![problem]) {
        if problem.small.is_empty() || problem.all_generators().all(|it| it.kind != Kind::Workload)
        {
            note(format_args!(
                "note: skipped {}, which needs a small generator and a workload",
                problem.name
            ));
            continue;
        }
        let solver = solvers.get(problem.name).context("a solver was not built")?;
        let measured = measure_problem(&bench, problem, solver, args)?;
        if !args.json {
            say(table::render(&measured, results.scale));
        }
        results.problems.push(measured);
    }
    if args.json {
        say(serde_json::to_string(&results)?);
    }
    Ok(ExitCode::SUCCESS)
}

/// The in-process times are xtask's own, so it has to be an optimised build too.
fn run_optimised() -> Result<ExitCode> {
    note("Building with the release profile.");
    let solvers = workspace::build("release", &builtin::names())?;
    let xtask =
        workspace::build("release", &["xtask"])?.remove("xtask").context("xtask was not built")?;
    let mut command = Command::new(xtask);
    command.args(std::env::args_os().skip(1)).arg("--built").arg(serde_json::to_string(&solvers)?);
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn measure_problem(
    bench: &Bench,
    problem: &Builtin,
    solver: &std::path::Path,
    args: &Args,
) -> Result<ProblemResults> {
    let bar = progress(problem.shapes.len());
    let mut shapes = Vec::new();
    for generator in problem.shapes {
        bar.set_message(format!("{} {}", problem.name, generator.name));
        let case = generator.make(args.seed, args.scale.factor());
        let (fast_ms, textbook_ms) = measure::both_methods(problem, &case)
            .with_context(|| format!("{} on the shape {}", problem.name, generator.name))?;
        let stretched =
            problem.stretch.map(|stretch| measure::fast_method(problem, &stretch(&case)));
        shapes.push(ShapeResults {
            shape: generator.name,
            kind: generator.kind.name(),
            fast_ms,
            textbook_ms,
            ratio: textbook_ms / fast_ms,
            processes: bench.whole_process(solver, &case)?,
            peak_memory_mb: bench.peak_memory(solver, &case)?,
            stretched_ms: stretched.transpose()?,
        });
        bar.inc(1);
    }
    let workloads = shapes.iter().filter(|shape| shape.kind == Kind::Workload.name());
    let geometric_mean = geometric_mean(workloads.map(|shape| shape.ratio));
    let start_up = bench.whole_process(solver, &problem.small[0].make(args.seed, 0))?;
    Ok(ProblemResults { problem: problem.name, shapes, geometric_mean, start_up })
}
