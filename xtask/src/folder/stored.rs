//! Reads a folder's stored cases.

use std::fs;
use std::path::Path;

use anyhow::Result;
use gridcore::tr;
use itertools::Itertools;

use super::case_files::CaseFile;
use super::layout::Collection;
use crate::base::files::{self, read_text};
use crate::base::text::as_cp949;
use crate::problem::{Case, Origin, ProblemPackage, StoredCase, fault, trimmed};

/// Returns why it is left out, if it is.
pub fn add_stored(
    problem: &mut ProblemPackage,
    file: &CaseFile,
    collection: Collection,
    has_compilers: bool,
) -> Result<Option<String>> {
    let (CaseFile { input: path, answer }, name) = (file.clone(), files::text(&file.input));
    let is_run_unchecked = problem.runs_unchecked && collection != Collection::Own;
    if answer.is_none() && problem.references.is_empty() && !is_run_unchecked {
        // Nobody is asked to mend a checkout.
        if collection != Collection::Own || !has_compilers {
            return Ok(Some(no_answer(&path)));
        }
        return Err(fault(&tr!(
            "{name} has no answer, and there is no reference solution such as correct.py. \
             Rename its answer to match, as in 1.in and 1.out, or add .bak to its name to leave it out.",
            "{name} 파일에는 정답이 없고, correct.py 같은 정답 코드도 없습니다. 1.in, 1.out처럼 \
             정답 파일의 이름을 맞추거나, 이 파일을 빼려면 이름 끝에 .bak를 붙이세요."
        )));
    }
    let mut input = read_text(&path)?;
    // The others are validated as they are run, so that the first need not wait.
    if input != trimmed(&input) && problem.validator.is_some() && !problem.is_legal(&input)? {
        input = trimmed(&input);
    }
    let doubt = other_encoding(&path, &input).filter(|_| collection == Collection::Own);
    problem.stored.push(StoredCase {
        case: Case { origin: Origin::File(path), input },
        answer,
        doubt,
    });
    Ok(None)
}

/// What to do, if the file with `input` may have been read in the wrong encoding.
fn other_encoding(path: &Path, input: &str) -> Option<String> {
    let (hangul, name) = (as_cp949(input)?, files::text(path));
    fs::read_to_string(path).ok().filter(|it| !it.starts_with('\u{feff}'))?;
    let [one, other] =
        [input, &hangul].map(|it| it.chars().filter(|it| !it.is_ascii()).take(5).join(""));
    Some(tr!(
        "{name} can be read as UTF-8 (`{one}`) or as CP949 (`{other}`); save it as UTF-8 with a byte-order mark",
        "{name} 파일은 UTF-8(`{one}`)로도 CP949(`{other}`)로도 읽힙니다. BOM이 있는 UTF-8로 저장하세요."
    ))
}

/// Why a case or a generator is left out.
pub fn no_answer(path: &Path) -> String {
    tr!(
        "{} is left out, because there is no reference solution to give the answer",
        "답을 구할 정답 코드가 없어서 {} 파일은 제외했습니다.",
        files::text(path)
    )
}
