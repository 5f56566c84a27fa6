//! `cargo xtask verify`: every fixture through every solver.

mod checks;
mod snapshot;
mod solvers;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
pub use checks::{check_fixture, check_inventory, check_other_solvers, record_snapshot};
pub use snapshot::snapshot_path;
pub use solvers::Solvers;

use crate::base::files;
use crate::base::text::printable;
use crate::builtin::{self, Builtin, PROBLEMS};
use crate::console::say;
use crate::dev::workspace::Tree;

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// Only this problem's fixtures
    #[arg(value_parser = builtin::parser())]
    problem: Option<&'static Builtin>,
    /// Check the answers alone, in DIR/PROBLEM/NAME.in and .out
    #[arg(long)]
    dir: Option<PathBuf>,
    /// Lets the tests work on a scratch copy.
    #[arg(long, hide = true)]
    root: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: Vec<String>,
}

impl Tally {
    fn count(&mut self, name: String, outcome: Result<()>) {
        match outcome {
            Ok(()) => self.passed += 1,
            Err(error) => {
                say(printable(&format!("FAIL {name}\n{error:#}\n")));
                self.failed.push(name);
            }
        }
    }
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let problems = args.problem.map_or(PROBLEMS.iter().collect(), |problem| vec![problem]);
    let solvers = Solvers::build()?;
    let mut tally = Tally::default();
    match &args.dir {
        Some(folder) => verify_answers(&solvers, folder, &problems, &mut tally)?,
        None => {
            verify_fixtures(&solvers, &Tree::new(args.root.as_deref())?, &problems, &mut tally)?;
        }
    }
    for name in &tally.failed {
        say(format_args!("failed: {}", printable(name)));
    }
    say(format_args!("verify: {} passed, {} failed", tally.passed, tally.failed.len()));
    Ok(if tally.failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn verify_fixtures(
    solvers: &Solvers,
    tree: &Tree,
    problems: &[&Builtin],
    tally: &mut Tally,
) -> Result<()> {
    for problem in problems {
        let (before, inputs) = (tally.passed, checks::inputs(tree, problem)?);
        for input in &inputs {
            tally.count(tree.show(input), check_fixture(solvers, tree, problem, input));
        }
        say(format_args!(
            "{}: {} of {} fixtures pass",
            problem.name,
            tally.passed - before,
            inputs.len()
        ));
    }
    tally.count("the inventory of files".into(), check_inventory(tree, problems));
    tally.count("the table of other solvers".into(), check_other_solvers(solvers, tree));
    Ok(())
}

fn verify_answers(
    solvers: &Solvers,
    folder: &Path,
    problems: &[&Builtin],
    tally: &mut Tally,
) -> Result<()> {
    ensure!(folder.is_dir(), "{} is not a folder", folder.display());
    for problem in problems {
        for input in files::with_extension(&folder.join(problem.name), "in")? {
            tally.count(
                input.display().to_string(),
                checks::check_outside_case(solvers, problem, &input),
            );
        }
    }
    if tally.passed + tally.failed.len() == 0 {
        bail!("there are no cases in {}", folder.join(problems[0].name).join("NAME.in").display());
    }
    Ok(())
}
