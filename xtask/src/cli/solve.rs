//! `--solve`: the right answer, without judging anything.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::chain;

use crate::builtin::Builtin;
use crate::console::say;
use crate::problem::ProblemPackage;

/// The flags of a built-in problem's solver, which says what they mean.
#[derive(clap::Args)]
#[group(requires = "solve")]
pub struct SolverArgs {
    #[arg(long, hide = true)]
    strict: bool,
    #[arg(long, hide = true)]
    textbook: bool,
    #[arg(long, hide = true)]
    explain: bool,
    #[arg(long, hide = true)]
    size: Option<OsString>,
    #[arg(long, hide = true)]
    svg: Option<OsString>,
    #[arg(long, hide = true)]
    html: Option<OsString>,
}

impl SolverArgs {
    fn words(&self, json: bool) -> Vec<OsString> {
        let flags = [
            ("--strict", self.strict),
            ("--textbook", self.textbook),
            ("--explain", self.explain),
            ("--json", json),
        ];
        let values = [("--size=", &self.size), ("--svg=", &self.svg), ("--html=", &self.html)];
        let values = values.into_iter().filter_map(|(flag, value)| {
            Some([flag.as_ref(), value.as_deref()?].into_iter().collect())
        });
        chain!(flags.into_iter().filter(|it| it.1).map(|it| it.0.into()), values).collect()
    }

    /// Hands `files` to the solver of `problem`.
    pub(super) fn by_solver(
        &self,
        command: &str,
        problem: &Builtin,
        files: &[&PathBuf],
        json: bool,
    ) -> ExitCode {
        let words = chain!(self.words(json), ["--".into()], files.iter().map(Into::into));
        problem.solve(command, words)
    }

    /// Prints the answer to the one of `files`, or to standard input.
    pub(super) fn by_reference(
        &self,
        problem: &ProblemPackage,
        files: &[&PathBuf],
        json: bool,
    ) -> Result<ExitCode> {
        ensure!(
            self.words(json).is_empty() && files.len() <= 1,
            tr!(
                "for a problem's folder, --solve takes one file and no other flag",
                "문제 폴더에는 --solve 옵션에 파일 하나만 줄 수 있고, 다른 옵션은 쓸 수 없습니다."
            )
        );
        let mut typed = tempfile::NamedTempFile::with_prefix("stdin-")?;
        if files.is_empty() {
            typed.write_all(&gridcore::front::read_input(None)?)?;
        }
        let file: &Path = files.first().map_or(typed.path(), |it| it);
        say(problem.answer(&(problem.reader)(file)?)?.trim_end());
        Ok(ExitCode::SUCCESS)
    }
}
