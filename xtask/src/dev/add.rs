//! `cargo xtask add`: turns an input into a fixture.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use gridcore::Settings;
use gridcore::front::read_input;

use crate::base::files;
use crate::builtin::{self, Builtin};
use crate::console::say;
use crate::dev::verify::{Solvers, record_snapshot, snapshot_path};
use crate::dev::workspace::Tree;
use crate::problem::Refusal;

/// The command's arguments.
#[derive(clap::Args)]
pub struct Args {
    /// The problem
    #[arg(value_parser = builtin::parser())]
    problem: &'static Builtin,
    /// The rule that the fixture pins, in letters, digits, - and _
    name: String,
    /// The input; standard input if absent or -
    file: Option<PathBuf>,
    /// Lets the tests work on a scratch copy.
    #[arg(long, hide = true)]
    root: Option<PathBuf>,
}

/// Runs the command.
pub fn run(args: &Args) -> Result<ExitCode> {
    let Args { problem, name, .. } = args;
    let tree = &Tree::new(args.root.as_deref())?;
    let is_allowed = |letter: char| letter.is_alphanumeric() || letter == '-' || letter == '_';
    ensure!(
        name.starts_with(char::is_alphanumeric) && name.chars().all(is_allowed),
        "`{name}` can't name a fixture: use letters, digits, - and _, and begin with a \
             letter or digit"
    );
    let input = tree.fixtures().join(problem.name).join(format!("{name}.in"));
    let (output, snapshot) = (input.with_extension("out"), snapshot_path(tree, problem, &input));
    let pending = snapshot.with_extension("snap.new");
    for path in [&input, &output, &snapshot, &pending] {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists; choose another name",
            tree.show(path)
        );
    }

    let file = args.file.as_deref().filter(|path| *path != "-");
    let bytes = read_input(file)?;
    // Fixtures run by both methods, and `--textbook` keeps to the judge's limits.
    let text = problem
        .laid_out(&bytes)
        .map_err(|error| Refusal::new(&error, file.unwrap_or(Path::new("<stdin>"))))?;
    let answer = problem.read(text.as_bytes(), Settings::STRICT)?.textbook()?;
    let solvers = Solvers::build()?;

    fs::create_dir_all(tree.fixtures().join(problem.name))?;
    for (path, contents) in [(&input, text), (&output, answer + "\n")] {
        files::create(path, &contents)
            .with_context(|| format!("can't write {}", tree.show(path)))?;
        say(format_args!("wrote {}", tree.show(path)));
    }
    record_snapshot(&solvers, tree, problem, &input)?;
    if pending.exists() {
        say(format_args!("wrote {}\nRun `cargo insta review` to accept it.", tree.show(&pending)));
    } else if !snapshot.exists() {
        say("No snapshot was written: CI or INSTA_UPDATE tells insta not to. Unset it and \
                 run `cargo xtask verify`.");
    }
    Ok(ExitCode::SUCCESS)
}
