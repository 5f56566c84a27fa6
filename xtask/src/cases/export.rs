//! `cargo xtask export`: writes a test set in the layout that online judges take.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridcore::front::aligned;
use itertools::Itertools;

use super::plan::DEFAULT_SEED;
use super::test_set::{TestCase, test_set};
use crate::console::{exit_code, note, printable, say, short};
use crate::files;
use crate::problems::ProblemArgs;
use crate::program::Options;

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArgs,
    /// Where to write 1.in, 1.out, 2.in and so on
    dir: PathBuf,
    /// The same seed gives the same files
    #[arg(long, value_name = "S", default_value_t = DEFAULT_SEED)]
    seed: u64,
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let Args { problem, dir, seed } = args;
    if let Some(old) =
        [files::with_extension(dir, "in")?, files::with_extension(dir, "out")?].concat().first()
    {
        bail!("{} exists; choose a folder that has no cases in it", old.display());
    }
    let cases = match answered_set(problem, *seed) {
        Ok(cases) => cases,
        // As for the judge, this code means that the problem is unknown or at fault.
        Err(error) => return Ok(exit_code(Err(error), 2)),
    };
    let (mut files, mut rows) = (Vec::new(), Vec::new());
    for ((case, answer), number) in cases.into_iter().zip(1..) {
        let shown = gridcore::clip(&answer.trim_end().replace('\n', " "), 30);
        rows.push(vec![format!("{number}"), shown, gridcore::escape(&case.purpose)]);
        files.push((dir.join(format!("{number}.in")), case.input));
        files.push((dir.join(format!("{number}.out")), answer));
    }
    write_all_or_none(dir, &files)?;
    say(aligned(&["case", "answer", "purpose"], &rows).join("\n"));
    say(format_args!("wrote {} cases to {}", rows.len(), short(dir)));
    Ok(ExitCode::SUCCESS)
}

fn answered_set(problem: &ProblemArgs, seed: u64) -> Result<Vec<(TestCase, String)>> {
    // A test set holds no limits, so none is missed.
    let limits = Options {
        time_limit: Some(Duration::MAX),
        memory_limit: Some(u64::MAX),
        ..Options::default()
    };
    let problem = problem.open(&limits)?;
    let mut cases = Vec::new();
    for case in test_set(&*problem, seed)? {
        let answer = problem.answer(&case.input)?;
        problem.confirm(&case.input, &answer)?;
        cases.push((case, answer));
    }
    for text in problem.notes() {
        note(printable(&format!("note: {text}")));
    }
    ensure!(!cases.is_empty(), "the validator refuses every generated case");
    Ok(cases)
}

fn write_all_or_none(dir: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    let new_folders = dir.ancestors().take_while(|folder| !folder.exists()).collect_vec();
    fs::create_dir_all(dir).with_context(|| format!("can't make {}", dir.display()))?;
    for (done, (path, contents)) in files.iter().enumerate() {
        if let Err(error) = files::create(path, contents) {
            files[..done].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
            for folder in new_folders {
                let _ = fs::remove_dir(folder);
            }
            bail!("can't write {}: {error}; no case was kept", path.display());
        }
    }
    Ok(())
}
