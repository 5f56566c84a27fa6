//! A test case, and the places that stored ones come from.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;

use crate::console::{Refusal, note, printable, short};
use crate::files;
use crate::problems::{CaseFile, Problem, case_files, is_find, read_like};

/// Where a case comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// An earlier run of the judge, which saved it here.
    Find(PathBuf),
    /// The fixture of this name.
    Fixture(String),
    /// A file of the user's.
    File(PathBuf),
    /// The generator of this name.
    Generator(String),
    /// A search for a case that shows a known mistake.
    Aimed,
    /// The exported test set, where it has this number.
    TestSet(usize),
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Find(path) => {
                write!(f, "{}", tr!("the earlier find {}", "전에 찾은 반례 {}", short(path)))
            }
            Self::Fixture(name) => write!(f, "{}", tr!("fixture {name}", "내장 케이스 {name}")),
            Self::File(path) => f.write_str(&short(path)),
            Self::Generator(name) => write!(f, "{}", tr!("generator {name}", "생성기 {name}")),
            Self::TestSet(number) => {
                write!(f, "{}", tr!("{number}.in of the test set", "테스트 세트의 {number}.in"))
            }
            Self::Aimed => f.write_str(pick("generated", "생성한 케이스")),
        }
    }
}

/// A legal input in the judge's layout.
#[derive(Clone, Debug)]
pub struct Case {
    /// Where it comes from.
    pub origin: Origin,
    /// The text.
    pub input: String,
}

/// The cases that come with the problem.
pub fn stored(problem: &dyn Problem) -> Result<Vec<Case>> {
    let cases = problem.stored_cases()?.into_iter();
    Ok(cases
        .map(|it| Case {
            origin: it.path.map_or(Origin::Fixture(it.name), Origin::File),
            input: it.input,
        })
        .collect())
}

/// The cases in `folder`, and in its subfolder for the problem.
pub fn from_folder(problem: &dyn Problem, folder: &Path) -> Result<Vec<Case>> {
    ensure!(folder.is_dir(), tr!("{} is not a folder", "폴더가 아닙니다: {}", files::text(folder)));
    let inputs = |folder: &Path| {
        let (cases, _) = case_files(folder, &files::entries(folder)?);
        // Such a folder may hold anything, so only a whole pair counts under another name.
        let is_case = |it: &CaseFile| {
            it.answer.is_some() || it.input.extension().is_some_and(|it| it == "in")
        };
        anyhow::Ok(cases.into_iter().filter(is_case).collect::<Vec<_>>())
    };
    let paths = [inputs(folder)?, inputs(&folder.join(problem.name()))?].concat();
    ensure!(
        !paths.is_empty(),
        tr!("there is no NAME.in in {}", "{} 폴더에 .in 파일이 없습니다.", files::text(folder))
    );
    let mut cases = Vec::new();
    for CaseFile { input: path, answer } in paths {
        match answered(problem, &path, answer) {
            Ok(case) => cases.push(case),
            Err(error) => {
                let Some(Refusal { past_limits: Some(why), .. }) = error.downcast_ref() else {
                    return Err(error);
                };
                note(printable(&tr!(
                    "note: skipped {}: {why}",
                    "참고: {} 파일은 건너뛰었습니다. {why}",
                    files::text(&path)
                )));
            }
        }
    }
    Ok(cases)
}

/// The case in a user's file, once any `.out` beside it agrees with our answer.
pub fn from_file(problem: &dyn Problem, path: &Path) -> Result<Case> {
    answered(problem, path, Some(path.with_extension("out")).filter(|it| it.exists()))
}

fn answered(problem: &dyn Problem, path: &Path, beside: Option<PathBuf>) -> Result<Case> {
    let (input, name) = (problem.read_case(path)?, files::text(path));
    // The answer beside a find is what the problem said then.
    let beside = beside.filter(|_| !is_find(path));
    if !problem.has_answer(&input) {
        ensure!(
            !is_find(path),
            tr!(
                "{name} is no longer among the problem's cases, and there is no reference solution to give its answer",
                "{name} 파일은 이제 문제의 케이스가 아니고, 답을 구할 정답 코드도 없습니다."
            )
        );
        let Some(beside) = &beside else {
            bail!(tr!(
                "{name} has no .out beside it, and the problem has no reference solution",
                "{name} 파일 옆에 .out 파일이 없고, 문제에 정답 코드도 없습니다."
            ));
        };
        problem.adopt_answer(&input, beside);
    }
    if let Some(beside) = beside {
        let ours = problem.answer(&input)?;
        let theirs = read_like(files::read_text(&beside)?, &ours);
        if problem.check(&input, &theirs, &ours)?.is_wrong() {
            problem.confirm(&input, &ours)?;
            let [theirs, ours] =
                [theirs, ours].map(|it| it.trim_end().chars().take(60).collect::<String>());
            bail!(tr!(
                "{} disagrees with the problem's solution: it says {theirs:?}, where the \
                     answer is {ours:?}. Correct it, or remove it to have it computed",
                "{} 파일이 정답과 다릅니다. 파일 내용은 {theirs:?}, 정답은 {ours:?}입니다. \
                     파일을 고치세요. 파일을 지우면 정답을 직접 계산합니다.",
                files::text(&beside)
            ));
        }
    }
    Ok(Case { origin: Origin::File(path.into()), input })
}
