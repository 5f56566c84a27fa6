//! The tests that need more than one crate, or a real process. They are one binary, to link once.

mod architecture;
mod archives;
mod cache;
mod causes;
mod check;
mod class;
mod class_layouts;
mod class_reports;
mod command_line;
mod confinement;
mod every_day;
mod faulty_line;
mod fixtures;
mod folder_finds;
mod folder_layouts;
mod folder_tools;
mod folders;
mod generators;
mod input_forms;
mod judge;
mod korean;
mod languages;
mod limits;
mod list_problem;
mod made_cases;
mod marks;
mod mistakes;
mod mutation;
mod page_data;
mod pages;
mod pictures;
mod pipeline;
mod references;
mod routes;
mod scripted;
mod students;
mod variants;
mod verdicts;
mod verify;
mod warm;

use std::ffi::OsStr;
use std::process::{Command, Output};
use std::sync::LazyLock;

use xtask::builtin::{self, Builtin, PROBLEMS};
use xtask::dev::verify::Solvers;
use xtask::problem::{Catalogue, ProblemPackage};

static SOLVERS: LazyLock<Solvers> = LazyLock::new(|| Solvers::build().unwrap());

fn root() -> std::path::PathBuf {
    xtask::dev::workspace::root().unwrap()
}

fn problem(name: &str) -> &'static Builtin {
    builtin::find(name).unwrap()
}

fn package(name: &str) -> ProblemPackage {
    problem(name).package().unwrap()
}

/// Each built-in problem that has known mistakes.
fn diagnosed() -> impl Iterator<Item = (&'static Builtin, ProblemPackage, &'static Catalogue)> {
    PROBLEMS.iter().filter_map(|it| Some((it, package(it.name), package(it.name).catalogue()?)))
}

/// `cargo xtask` with `args`, free of what the environment tells insta.
fn xtask(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("INSTA_"))
    {
        command.env_remove(name);
    }
    command.args(args).env_remove("CI").env_remove("GRIDJUDGE_PROBLEMS");
    command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command.env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// The exit code, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    // The tests give the same results on a Korean machine.
    if command.get_envs().all(|(name, _)| name != "GRIDJUDGE_LOCALE") {
        command.env("GRIDJUDGE_LOCALE", "en");
    }
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}
