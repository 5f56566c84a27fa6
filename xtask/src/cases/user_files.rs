//! The cases that a user gives with `--dir` or `--replay`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use gridcore::tr;

use crate::base::text::{hash, read_like};
use crate::base::{files, locked};
use crate::folder::{CaseFile, case_files, is_find};
use crate::problem::{Case, OWNER, Origin, ProblemPackage, Refusal};

/// The cases in `folder` and in its subfolder for the problem, and a note on each that is skipped.
pub fn from_folder(problem: &ProblemPackage, folder: &Path) -> Result<(Vec<Case>, Vec<String>)> {
    let name = files::text(folder);
    ensure!(folder.is_dir(), tr!("{name} is not a folder", "폴더가 아닙니다: {name}"));
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for folder in [folder, &folder.join(&problem.name)] {
        for CaseFile { input, answer } in case_files(folder, &files::entries(folder)?).0 {
            // Such a folder may hold anything, so only a whole pair counts under another name.
            if answer.is_none() && input.extension().is_none_or(|it| it != "in") {
                continue;
            }
            match answered(problem, &input, answer) {
                Ok(case) => cases.push(case),
                Err(error) => {
                    let Some(Refusal { past_limits: Some(why), .. }) = error.downcast_ref() else {
                        return Err(error);
                    };
                    let name = files::text(&input);
                    notes.push(tr!("skipped {name}: {why}", "{name} 파일은 건너뛰었습니다. {why}"));
                }
            }
        }
    }
    ensure!(
        cases.len() + notes.len() > 0,
        tr!("there is no NAME.in in {name}", "{name} 폴더에 .in 파일이 없습니다.")
    );
    Ok((cases, notes))
}

/// The case in a user's file, once any `.out` beside it agrees with our answer.
pub fn from_file(problem: &ProblemPackage, path: &Path) -> Result<Case> {
    answered(problem, path, Some(path.with_extension("out")).filter(|it| it.exists()))
}

fn answered(problem: &ProblemPackage, path: &Path, beside: Option<PathBuf>) -> Result<Case> {
    let (input, name) = ((problem.reader)(path)?, files::text(path));
    // The answer beside a find is what the problem said then.
    let had_an_answer = beside.is_some();
    match beside.filter(|_| !is_find(path) || is_only_answer(problem, path, &input)) {
        Some(beside) if !problem.has_answer(&input) => {
            locked(&problem.answers)
                .insert(hash(&input), (files::read_text(&beside)?, Duration::ZERO));
        }
        Some(beside) => {
            let (ours, name) = (problem.answer(&input)?, files::text(&beside));
            let theirs = read_like(files::read_text(&beside)?, &ours);
            if (problem.checker)(&input, &theirs, &ours)?.is_wrong() {
                problem.confirm(&input, &ours)?;
                let [theirs, ours] =
                    [theirs, ours].map(|it| it.trim_end().chars().take(60).collect::<String>());
                bail!(tr!(
                    "{name} disagrees with the problem's solution: it says {theirs:?}, where the answer is \
                     {ours:?}. Correct it, or remove it to have it computed",
                    "{name} 파일이 정답과 다릅니다. 파일 내용은 {theirs:?}, 정답은 {ours:?}입니다. 파일을 \
                     고치세요. 파일을 지우면 정답을 직접 계산합니다."
                ));
            }
        }
        None if problem.has_answer(&input) => {}
        None if had_an_answer => bail!(tr!(
            "{name} is no longer among the problem's cases, and there is no reference solution to give its answer",
            "{name} 파일은 이제 문제의 케이스가 아니고, 답을 구할 정답 코드도 없습니다."
        )),
        None if problem.runs_unchecked => {}
        None => bail!(tr!(
            "{name} has no .out beside it, and the problem has no reference solution",
            "{name} 파일 옆에 .out 파일이 없고, 문제에 정답 코드도 없습니다."
        )),
    }
    Ok(Case { origin: Origin::File(path.into()), input })
}

/// Whether the `input` of a `find` was answered by a user's file or reference, and the problem is unchanged since.
fn is_only_answer(problem: &ProblemPackage, find: &Path, input: &str) -> bool {
    let owner =
        files::read_text(&find.with_file_name(files::name(find) + OWNER)).unwrap_or_default();
    let is_unchanged =
        problem.home.as_ref().is_some_and(|it| owner.lines().nth(1) == Some(&it.digest));
    is_unchanged && !problem.has_answer(input)
}
