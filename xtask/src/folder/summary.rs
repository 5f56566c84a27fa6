//! Says what was found in a folder, or what is missing for anything to run.

use anyhow::{Result, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::layout::Layout;
use crate::files;
use crate::problem::ProblemPackage;

/// Says what was found: the names of the `tools`, and what was `left_out`.
pub fn finish(
    mut problem: ProblemPackage,
    layout: &Layout,
    tools: [Option<String>; 3],
    mut left_out: Vec<String>,
) -> Result<ProblemPackage> {
    let (stored, generators) = (problem.stored.len(), problem.generators.len());
    let name = files::text(&layout.folder);
    let has_no_inputs = layout.generators.is_empty()
        && layout.single_generators.is_empty()
        && layout.cases.is_empty();
    if layout.references.is_empty() && layout.tools().count() > layout.checkers.len() {
        let advice = tr!(
            "{name} has no reference solution, so no new case can be answered; give any accepted program, such as a friend's, with --reference FILE",
            "{name} 폴더에는 정답 코드가 없어서 새 케이스의 답을 구할 수 없습니다. 친구의 코드처럼 맞았습니다를 받은 프로그램을 --reference 옵션으로 지정하세요."
        );
        ensure!(stored > 0 || has_no_inputs, advice);
        left_out.push(advice);
    }
    let why = left_out.iter().flat_map(|it| ["\n", it]).join("");
    ensure!(
        stored + generators > 0 || layout.references.is_empty(),
        if has_no_inputs {
            tr!(
                "{name} has nothing to run: it has a reference solution, and needs an input such as 1.in, or a generator such as generator.py{why}",
                "{name} 폴더에는 실행할 케이스가 없습니다. 정답 코드는 있으니, 입력(1.in)이나 생성기(generator.py)가 필요합니다.{why}"
            )
        } else {
            tr!(
                "{name} has nothing to run{why}",
                "{name} 폴더에는 실행할 수 있는 케이스가 없습니다.{why}"
            )
        }
    );
    ensure!(
        stored + generators > 0,
        tr!(
            "{name} has nothing to run: a problem's folder needs an input and its answer, such as 1.in \
             and 1.out, or a reference solution and a generator, such as correct.py and generator.py{why}",
            "{name} 폴더에는 실행할 케이스가 없습니다. 입력과 정답(1.in, 1.out)이나, 정답 코드와 \
             생성기(correct.py, generator.py)가 필요합니다.{why}"
        )
    );
    let [reference, validator, checker] = tools.map(|it| it.unwrap_or(pick("none", "없음").into()));
    let name = &problem.name;
    let found = tr!(
        "found in {name}: stored cases {stored}, generators {generators}, reference {reference}, validator {validator}, checker {checker}",
        "{name} 폴더에서 찾은 것: 저장된 케이스 {stored}개, 생성기 {generators}개, 정답 코드 {reference}, 검증기 {validator}, 체커 {checker}"
    );
    problem.notes = chain!([found], problem.notes, left_out).collect();
    Ok(problem)
}
