//! Says what was found in a folder, or what is missing for anything to run.

use std::path::Path;

use anyhow::{Result, bail};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::layout::Layout;
use crate::base::files;
use crate::base::text::short;
use crate::problem::{ProblemPackage, Tier};

/// How many stored cases a folder has, and the names of its tools.
pub struct Found {
    pub stored: usize,
    pub reference: Option<String>,
    pub validator: Option<String>,
    pub checker: Option<String>,
}

impl Found {
    /// For the problem with this `name`.
    pub fn sentence(self, name: &str, generators: usize) -> String {
        let (stored, tools) = (self.stored, [self.reference, self.validator, self.checker]);
        let [reference, validator, checker] =
            tools.map(|it| it.unwrap_or(pick("none", "없음").into()));
        tr!(
            "found in {name}: stored cases {stored}, generators {generators}, reference {reference}, validator {validator}, checker {checker}",
            "{name} 폴더에서 찾은 것: 저장된 케이스 {stored}개, 생성기 {generators}개, 정답 코드 {reference}, 검증기 {validator}, 체커 {checker}"
        )
    }
}

/// What to do, if the folder has programs that give cases and none that answers them.
pub fn no_reference(layout: &Layout) -> Option<String> {
    let name = files::text(&layout.folder);
    let is_needed = layout.references.is_empty() && layout.tools().count() > layout.checkers.len();
    is_needed.then(|| tr!(
            "{name} has no reference solution, so no new case can be answered; give any accepted program, such as a friend's, with --reference FILE",
            "{name} 폴더에는 정답 코드가 없어서 새 케이스의 답을 구할 수 없습니다. 친구의 코드처럼 맞았습니다를 받은 프로그램을 --reference 옵션으로 지정하세요."
        ))
}

/// Whose program answers, where the user has brought it. `second` is asked before a program is blamed.
pub fn whose_answers(first: &Path, second: Option<&Path>) -> String {
    let first = short(first);
    if let Some(second) = second.map(short) {
        tr!(
            "the answers come from {first}, and {second} is asked for a second opinion on a failure",
            "정답은 {first} 코드로 구하고, 틀린 케이스는 {second} 코드로 한 번 더 확인합니다."
        )
    } else {
        tr!(
            "the answers come from {first}; an accepted program can be wrong too, and there is no second opinion",
            "정답은 {first} 코드로 구합니다. 맞았습니다를 받은 코드도 틀릴 수 있는데, 이를 확인해 줄 다른 코드는 없습니다."
        )
    }
}

/// Fails if `problem` has no case at all.
pub fn check_has_cases(problem: &ProblemPackage, layout: &Layout) -> Result<()> {
    let can_make_some = || problem.maker().is_some_and(|it| it.count(Tier::Boundary) > 0);
    if layout.has_users_cases
        || !problem.stored.is_empty()
        || !problem.generation.generators.is_empty()
        || can_make_some()
    {
        return Ok(());
    }
    let has_no_inputs = layout.generators.is_empty()
        && layout.single_generators.is_empty()
        && layout.cases.is_empty();
    let name = files::text(&layout.folder);
    let why = problem.generation.notes.iter().flat_map(|it| ["\n", &it.text]).join("");
    bail!(match no_reference(layout) {
        Some(advice) if !has_no_inputs => advice,
        _ if layout.references.is_empty() => tr!(
            "{name} has nothing to run: a problem's folder needs an input and its answer, such as 1.in \
             and 1.out, or a reference solution and a generator, such as correct.py and generator.py{why}",
            "{name} 폴더에는 실행할 케이스가 없습니다. 입력과 정답(1.in, 1.out)이나, 정답 코드와 \
             생성기(correct.py, generator.py)가 필요합니다.{why}"
        ),
        _ if has_no_inputs => tr!(
            "{name} has nothing to run: it has a reference solution, and needs an input such as 1.in, or a generator such as generator.py{why}",
            "{name} 폴더에는 실행할 케이스가 없습니다. 정답 코드는 있으니, 입력(1.in)이나 생성기(generator.py)가 필요합니다.{why}"
        ),
        _ => tr!(
            "{name} has nothing to run{why}",
            "{name} 폴더에는 실행할 수 있는 케이스가 없습니다.{why}"
        ),
    })
}
