//! Finds the problem that the command line names.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::builtin::{self, PROBLEMS};
use super::folder::{Folder, Layout};
use super::interface::Problem;
use crate::program::Options;

/// Where problems lie in a folder of them, or in a checkout of testcase-ac.
const PLACES: [&str; 4] = ["", "testcase/boj", "boj", "testcase"];

/// The arguments that name a problem.
#[derive(clap::Args)]
pub struct ProblemArgs {
    /// A built-in problem's name or number on Baekjoon, a problem's folder, or its name in --problems
    problem: PathBuf,
    /// A folder of problems, or a checkout of testcase-ac [default: the variable GRIDJUDGE_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    #[allow(clippy::doc_markdown, reason = "it is shown as help")]
    problems: Option<PathBuf>,
}

impl ProblemArgs {
    /// The problem, ready to use. `options` tell which of its limits the user replaces.
    pub fn open(&self, options: &Options) -> Result<Box<dyn Problem>> {
        if let Some(problem) = self.problem.to_str().and_then(builtin::find) {
            return Ok(Box::new(problem.clone()));
        }
        let variable = env::var_os("GRIDJUDGE_PROBLEMS").filter(|it| !it.is_empty());
        let top = self.problems.clone().or(variable.map(PathBuf::from));
        let inside =
            top.iter().cartesian_product(PLACES).map(|(top, it)| top.join(it).join(&self.problem));
        let folders = [self.problem.clone()].into_iter().chain(inside).filter(|it| it.is_dir());
        let mut layouts: Vec<Layout> = folders.map(Layout::of).try_collect()?;
        // Students often keep their own source in a folder named after the problem.
        layouts.sort_by_key(Layout::is_empty);
        if let Some(layout) = layouts.into_iter().next() {
            return Ok(Box::new(Folder::open(layout, options)?));
        }

        let name = self.problem.display();
        let built_in = PROBLEMS.iter().map(|it| format!("{} ({})", it.name, it.number)).join(", ");
        let first = match top {
            Some(top) => {
                let top_name = top.display();
                ensure!(top.is_dir(), "the folder of problems, {top_name}, does not exist");
                format!("there is no problem `{name}`, here or in {top_name}")
            }
            None => format!("there is no problem `{name}`"),
        };
        bail!(
            "{first}\n\
             The built-in problems are {built_in}.\n\
             For most others on Baekjoon, download https://github.com/testcase-ac/testcase-ac and name \
             its folder with --problems.\n\
             Or make a folder with an input as 1.in and its answer as 1.out, and give that folder as the problem."
        )
    }
}
