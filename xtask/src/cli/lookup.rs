//! Finds the problem that the command line names.

use std::env;
use std::path::{Component, PathBuf};

use anyhow::{Result, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::console::progress;
use crate::builtin::{self, Builtin, PROBLEMS};
use crate::files;
use crate::folder::{self, Layout};
use crate::problem::ProblemPackage;
use crate::toolchain::Options;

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
    /// The problem, if it is compiled in.
    pub fn builtin(&self) -> Option<&'static Builtin> {
        self.problem.to_str().and_then(builtin::find)
    }

    /// The problem, ready to use. `options` tell which of its limits the user replaces.
    /// `judged` are the programs to judge.
    pub fn open(&self, options: &Options, judged: &[PathBuf]) -> Result<ProblemPackage> {
        if let Some(problem) = self.builtin() {
            return problem.package();
        }
        let variable = env::var_os("GRIDJUDGE_PROBLEMS").filter(|it| !it.is_empty());
        let top = self.problems.clone().or(variable.map(PathBuf::from));
        let inside =
            top.iter().cartesian_product(PLACES).map(|(top, it)| top.join(it).join(&self.problem));
        // `./77` is a path and nothing else.
        let is_name = self.problem.components().all(|it| matches!(it, Component::Normal(_)));
        let folders = [self.problem.clone()].into_iter().chain(inside.filter(|_| is_name));
        let folders = folders.filter(|it| it.is_dir()).unique_by(|it| it.canonicalize().ok());
        let mut layouts: Vec<Layout> = folders.map(|it| Layout::of(it, judged)).try_collect()?;
        // Students often keep their own source in a folder named after the problem.
        layouts.sort_by_key(Layout::is_empty);
        let (name, mut notes) = (files::text(&self.problem), Vec::new());
        if let [local, other, ..] = &layouts[..]
            && local.folder == self.problem
            && !other.is_empty()
        {
            let other = files::text(&other.folder);
            ensure!(
                local.tools().next().is_none() && !local.folder.join("metadata.yaml").exists(),
                tr!(
                    "two problems are named `{name}`; give ./{name} or {other} as the problem",
                    "이름이 `{name}`인 문제가 둘입니다. 둘 중 하나를 문제로 지정하세요: ./{name}, {other}"
                )
            );
            notes.push(tr!(
                "{other} is used, and not the cases in ./{name}; --dir {name} adds those",
                "./{name} 폴더의 케이스 대신 {other} 폴더를 씁니다. 그 케이스도 실행하려면 --dir {name} 옵션을 붙이세요."
            ));
            layouts.remove(0);
        }
        if let Some(layout) = layouts.into_iter().next() {
            let bar = progress(1).with_message(pick(
                "building the problem's programs",
                "문제의 프로그램을 컴파일하는 중",
            ));
            bar.tick();
            let mut problem = folder::open(&layout, options)?;
            problem.notes.splice(1..1, notes);
            return Ok(problem);
        }

        let built_in = PROBLEMS.iter().map(|it| format!("{} ({})", it.name, it.number)).join(", ");
        let first = if let Some(top) = top {
            let top_name = files::text(&top);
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
