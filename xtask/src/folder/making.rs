//! Gives a folder's problem its maker of cases at the limits, or says what is missing for one.

use std::time::Duration;

use anyhow::Result;
use gridcore::tr;
use itertools::chain;

use super::layout::Layout;
use super::limits::{FolderMaker, HEADER, Parts};
use super::tool::{Role, Tool, Toolbox};
use crate::files::{self, read_text};
use crate::problem::{DEFAULT_SEED, Kind, ProblemFault, ProblemPackage, nth_seed};
use crate::process;

/// The format is learnt from so many stored cases, and as many generated ones.
const SAMPLES: usize = 12;
const SAMPLE_BYTES: usize = 6000;

/// The validator, built with our header. That takes a testlib validator, and a reference to answer.
pub fn probe(layout: &Layout, toolbox: &Toolbox, time: Duration) -> Result<Option<Tool>> {
    let path = testlib_validator(layout).filter(|_| !layout.references.is_empty());
    path.map(|it| toolbox.build(HEADER, it, Role::Heavy, time)).transpose()
}

fn testlib_validator(layout: &Layout) -> Option<&std::path::PathBuf> {
    layout
        .validators
        .first()
        .filter(|it| read_text(it).is_ok_and(|it| it.contains("registerValidation")))
}

/// `parts` is an error if the validator doesn't build with our header.
pub fn add_maker(
    problem: &mut ProblemPackage,
    layout: &Layout,
    parts: Result<Option<Parts>>,
) -> Result<()> {
    let (parts, refusal) = match parts {
        Ok(parts) => (parts, None),
        Err(error) => (None, Some(error.downcast::<ProblemFault>()?.0)),
    };
    let makes_cases = !layout.has_no_made_cases;
    let maker = parts
        .map(|it| FolderMaker::new(it, &samples(problem)?, makes_cases))
        .transpose()?
        .flatten();
    let note = match (testlib_validator(layout).map(files::text), &maker) {
        _ if !makes_cases => None,
        (_, Some(maker)) if maker.can_make() => None,
        _ if problem.stored_cases().all(|it| it.input.is_empty())
            && problem.generators.is_empty() =>
        {
            None
        }
        (Some(name), _) if let Some(refusal) = &refusal => {
            let error = refusal.lines().find(|it| it.contains("error:")).unwrap_or(refusal);
            let error = gridcore::clip(error.rsplit("error: ").next().unwrap_or(error), 200);
            Some(tr!(
                "no cases at the limits are made, because {name} doesn't compile with the header that we use in place of testlib: {error}",
                "{name} 검증기가 testlib 대신 쓰는 헤더로는 컴파일되지 않아서, 제한에 닿는 케이스는 만들지 않았습니다: {error}"
            ))
        }
        (Some(name), None) if !problem.references.is_empty() => Some(tr!(
            "no cases at the limits are made, because we could not learn the format from the way that {name} reads the small cases",
            "{name} 검증기가 작은 케이스를 읽는 방식에서 입력 형식을 알아내지 못해서, 제한에 닿는 케이스는 만들지 않았습니다."
        )),
        (Some(name), Some(_)) => Some(tr!(
            "no cases at the limits are made, because we found no way to make an input that {name} accepts",
            "{name} 검증기가 받아들이는 입력을 만들 방법을 찾지 못해서, 제한에 닿는 케이스는 만들지 않았습니다."
        )),
        (Some(_), _) => Some(tr!(
            "no cases at the limits are made, because that needs a reference solution such as correct.cpp",
            "제한에 닿는 케이스를 만들려면 correct.cpp 같은 정답 코드가 필요합니다."
        )),
        (None, _) if problem.references.is_empty() => Some(tr!(
            "no cases at the limits are made, because that needs a validator.cpp that uses testlib, and a reference solution",
            "제한에 닿는 케이스를 만들려면 testlib을 쓰는 validator.cpp 파일과 정답 코드가 필요합니다."
        )),
        (None, _) => Some(tr!(
            "no cases at the limits are made, because that needs a validator.cpp that uses testlib",
            "제한에 닿는 케이스를 만들려면 testlib을 쓰는 validator.cpp 파일이 필요합니다."
        )),
    };
    problem.notes.extend(note);
    problem.maker = maker.map(|it| Box::new(it) as _);
    Ok(())
}

fn samples(problem: &ProblemPackage) -> Result<Vec<String>> {
    let generators = problem.generators_of(&[Kind::Small]);
    let draws = generators.iter().cycle().zip(0..SAMPLES as u64);
    let drawn = process::each(process::workers(), draws, |(it, number)| {
        it.generate(nth_seed(DEFAULT_SEED, number), 0)
    })?;
    let all = chain!(
        problem.stored_cases().take(SAMPLES).map(|it| it.input),
        drawn.into_iter().flatten()
    );
    Ok(all.filter(|it| it.len() <= SAMPLE_BYTES).collect())
}
