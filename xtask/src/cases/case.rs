//! A test case, and the places that stored ones come from.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;

use crate::console::{Refusal, note, printable, short};
use crate::files;
use crate::problems::Problem;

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
    ensure!(folder.is_dir(), tr!("{} is not a folder", "폴더가 아닙니다: {}", folder.display()));
    let inputs = |folder: &Path| files::with_extension(folder, "in");
    let paths = [inputs(folder)?, inputs(&folder.join(problem.name()))?].concat();
    ensure!(
        !paths.is_empty(),
        tr!("there is no NAME.in in {}", "{} 폴더에 .in 파일이 없습니다.", folder.display())
    );
    let mut cases = Vec::new();
    for path in paths {
        match from_file(problem, &path) {
            Ok(case) => cases.push(case),
            Err(error) => {
                let Some(Refusal { past_limits: Some(why), .. }) = error.downcast_ref() else {
                    return Err(error);
                };
                note(printable(&tr!(
                    "note: skipped {}: {why}",
                    "참고: {} 파일은 건너뛰었습니다. {why}",
                    path.display()
                )));
            }
        }
    }
    Ok(cases)
}

/// The case in a user's file, once any `.out` beside it agrees with our answer.
pub fn from_file(problem: &dyn Problem, path: &Path) -> Result<Case> {
    let (input, beside) = (problem.read_case(path)?, path.with_extension("out"));
    if beside.exists() {
        let (theirs, ours) = (files::read_text(&beside)?, problem.answer(&input)?);
        if !problem.is_right(&input, &theirs, &ours)? {
            problem.confirm(&input, &ours)?;
            let [theirs, ours] =
                [theirs, ours].map(|it| it.trim_end().chars().take(60).collect::<String>());
            bail!(tr!(
                "{} disagrees with the problem's solution: it says {theirs:?}, where the \
                     answer is {ours:?}. Correct it, or remove it to have it computed",
                "{} 파일이 정답과 다릅니다. 파일 내용은 {theirs:?}, 정답은 {ours:?}입니다. \
                     파일을 고치세요. 파일을 지우면 정답을 직접 계산합니다.",
                beside.display()
            ));
        }
    }
    Ok(Case { origin: Origin::File(path.into()), input })
}
