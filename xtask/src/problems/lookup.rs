//! Finds the problem that the command line names.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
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
    #[arg(help = pick(
        "A built-in problem's name or number on Baekjoon, a problem's folder, or its name in \
             --problems",
        "내장 문제의 이름이나 백준 번호, 문제 폴더, 또는 --problems 폴더 안의 이름",
    ))]
    problem: PathBuf,
    #[arg(help = pick(
        "A folder of problems, or a checkout of testcase-ac [default: the variable \
             GRIDJUDGE_PROBLEMS]",
        "문제들이 든 폴더나 testcase-ac 저장소 [기본값: 환경 변수 GRIDJUDGE_PROBLEMS]",
    ))]
    #[arg(long, value_name = "DIR")]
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
        let first = if let Some(top) = top {
            let top_name = top.display();
            ensure!(
                top.is_dir(),
                tr!(
                    "the folder of problems, {top_name}, does not exist",
                    "문제들이 들어 있는 폴더가 없습니다: {top_name}"
                )
            );
            tr!(
                "there is no problem `{name}`, here or in {top_name}",
                "`{name}` 문제를 현재 폴더와 {top_name} 폴더에서 찾을 수 없습니다."
            )
        } else {
            tr!("there is no problem `{name}`", "`{name}` 문제를 찾을 수 없습니다.")
        };
        bail!(tr!(
            "{first}\nThe built-in problems are {built_in}.\nFor most others on Baekjoon, \
                 download https://github.com/testcase-ac/testcase-ac and name its folder with \
                 --problems.\nOr make a folder with an input as 1.in and its answer as 1.out, \
                 and give that folder as the problem.",
            "{first}\n내장 문제: {built_in}\n백준의 다른 문제는 대부분 \
                 https://github.com/testcase-ac/testcase-ac 저장소에 있습니다. 내려받은 폴더를 \
                 --problems 옵션으로 지정하세요.\n또는 폴더에 입력 파일 1.in과 정답 파일 1.out을 \
                 넣고, 그 폴더를 문제로 지정하세요."
        ))
    }
}
