//! `cargo xtask export`: writes a test set in the layout that online judges take.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use gridcore::front::aligned;
use itertools::Itertools;

use super::plan::DEFAULT_SEED;
use super::test_set::test_set;
use crate::console::{say, short};
use crate::files;
use crate::problems::Problem;
use crate::problems::builtin::{self, Builtin};

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = builtin::parser())]
    problem: &'static Builtin,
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
    let (mut files, mut rows) = (Vec::new(), Vec::new());
    for (case, number) in test_set(*problem, *seed)?.into_iter().zip(1..) {
        let answer = problem.answer(&case.input)?;
        problem.confirm(&case.input, &answer)?;
        rows.push(vec![format!("{number}"), answer.trim_end().replace('\n', " "), case.purpose]);
        files.push((dir.join(format!("{number}.in")), case.input));
        files.push((dir.join(format!("{number}.out")), answer));
    }
    write_all_or_none(dir, &files)?;
    say(aligned(&["case", "answer", "purpose"], &rows).join("\n"));
    say(format_args!("wrote {} cases to {}", rows.len(), short(dir)));
    Ok(ExitCode::SUCCESS)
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
