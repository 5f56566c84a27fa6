//! Gives a folder's problem its maker of cases at the limits, or says what is missing for one.

use std::time::Duration;

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::layout::Layout;
use super::limits::{FolderMaker, HEADER, Parts};
use super::tool::{Role, Tool, Toolbox};
use crate::files::{self, digest, read_text};
use crate::problem::{DEFAULT_SEED, Kind, ProblemPackage, nth_seed};
use crate::process;
use crate::toolchain::{Language, Source};

/// The format is learnt from so many stored cases, and as many generated ones.
const SAMPLES: usize = 12;
const SAMPLE_BYTES: usize = 6000;

/// The validator, built with our header. That takes a testlib validator, and a reference to answer.
pub fn probe(layout: &Layout, toolbox: &Toolbox, time: Duration) -> Option<Tool> {
    let path = testlib_validator(layout).filter(|_| !layout.references.is_empty())?;
    toolbox.build(HEADER, path, Role::Heavy, time).ok()
}

fn testlib_validator(layout: &Layout) -> Option<&std::path::PathBuf> {
    layout
        .validators
        .first()
        .filter(|it| read_text(it).is_ok_and(|it| it.contains("registerValidation")))
}

pub fn add_maker(
    problem: &mut ProblemPackage,
    layout: &Layout,
    parts: Option<Parts>,
    contents: &str,
) -> Result<()> {
    let key = format!("{:?} {} {contents}", problem.limits.time, problem.limits.megabytes);
    let maker =
        parts.map(|it| FolderMaker::new(it, &key, || samples(problem))).transpose()?.flatten();
    let note = match (testlib_validator(layout).map(files::text), &maker) {
        (_, Some(maker)) if maker.can_make() => None,
        _ if problem.stored_cases().all(|it| it.input.is_empty())
            && problem.generators.is_empty() =>
        {
            None
        }
        (Some(name), _) if !problem.references.is_empty() => Some(tr!(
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

/// Stands for the problem's programs, all that they include, and its inputs.
pub fn contents(layout: &Layout) -> Result<String> {
    let sources =
        layout.tools().filter_map(|it| Source::read(it, Language::of_source(it).ok()?).ok());
    let included = sources.flat_map(|it| it.included()).collect_vec();
    // A script may import any module beside it.
    let modules =
        layout.tools().filter(|it| it.extension().is_some_and(|it| it == "py" || it == "js"));
    let modules = modules
        .filter_map(|it| files::with_extension(&layout.folder, it.extension()?.to_str()?).ok());
    let modules = modules.flatten().unique().filter(|it| !layout.judged.contains(it)).collect_vec();
    let paths = chain!(
        layout.tools(),
        &included,
        &modules,
        &layout.headers,
        layout.cases.iter().map(|it| &it.input)
    );
    paths.map(|it| files::read(it).map(digest)).try_collect::<_, String, _>().map(digest)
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
