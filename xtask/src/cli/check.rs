//! A problem without a program: is its set strong enough?

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::Itertools;

use super::args::Args;
use super::found::Found;
use super::progress::progress;
use crate::base::files;
use crate::base::text::printable;
use crate::cases::{Gap, Plan, TestSet, checked_set, without_those_that_fail};
use crate::console::{notes, say};
use crate::folder::Layout;
use crate::judge::{JudgeSettings, Judgement, Until, judge};
use crate::problem::{ProblemPackage, fault};
use crate::report::{check, text};
use crate::toolchain::{Code, CompileError, Executable, Options};

const WEAK: u8 = 1;

/// Checks the problem, and saves the inputs that its set lacks below `finds`.
pub(super) fn check(args: &Args, found: &Found, layout: &Layout, finds: &Path) -> Result<ExitCode> {
    say(found.title());
    let problem = &found.open(&args.run.options())?;
    let bar =
        progress(1).with_message(tr!("putting the set to the test", "테스트 세트를 점검하는 중"));
    bar.tick();
    let TestSet { cases, mut gaps, edits } = checked_set(problem, args.seed)?;
    let is_own = |input: &&str| gaps.iter().all(|it| it.input != *input);
    let own = cases.iter().map(|it| &*it.0.input).filter(is_own).collect_vec();
    let tried = without_those_that_fail(problem, &mut gaps, &own)?;
    drop(bar);
    notes(problem.all_notes().into_iter().map(|it| it.text));

    let plan = Plan::generated(problem, args.seed, 0).with(cases.iter().map(|it| it.0.clone()));
    let mut coverage = None;
    for path in &layout.references {
        let judgement = judged(args, problem, &plan, path)?;
        if let Some(trouble) = check::failed_reference(path, &judgement) {
            return Err(fault(&trouble));
        }
        coverage.get_or_insert(judgement.totals.coverage);
    }
    let longest = cases.iter().map(|it| it.0.input.len()).max().unwrap_or(0);
    say(check::reach(cases.len(), longest, coverage.as_ref()));
    // An input may be short at its largest, and then only its author knows.
    let has_large = cases.iter().any(|it| problem.is_large(&it.0.input))
        || !layout.single_generators.is_empty()
        || coverage.is_some_and(|it| it.is_speed_tested);
    if !has_large {
        say(check::how_to_add_large_cases(&layout.folder, layout.references.first()));
    }
    if let Some(reference) = layout.references.first().filter(|_| !gaps.is_empty()) {
        let saved = save(&gaps, &args.save.clone().unwrap_or(finds.join(&problem.name)))?;
        say(check::gaps(reference, &gaps, [tried, own.len()], &saved, &layout.folder));
    }
    let mut passing = 0;
    for path in &layout.rejected {
        let judgement = judged(args, problem, &plan, path)?;
        passing += usize::from(judgement.counter_example.is_none());
        say(check::rejected(path, &judgement));
    }
    let is_weak = !has_large || !gaps.is_empty() || passing > 0;
    say(check::conclusion(is_weak, edits, !layout.validators.is_empty()));
    Ok(if is_weak { WEAK.into() } else { ExitCode::SUCCESS })
}

/// How one of the folder's own programs does on the `plan`. It has to build.
fn judged(
    args: &Args,
    problem: &ProblemPackage,
    plan: &Plan<'_>,
    path: &Path,
) -> Result<Judgement> {
    let options = Options { language: None, ..args.run.options() };
    let program =
        Executable::build(problem.limits, Code::File(path), &options).map_err(|error| {
            error
                .downcast::<CompileError>()
                .map_or_else(|other| other, |it| fault(&printable(&it.to_string())))
        })?;
    let settings = JudgeSettings {
        may_edit: false,
        wants_diagnosis: false,
        ..args.settings(Until::FirstFailure)
    };
    let judgement = judge(problem, plan, &program, &settings, &|_| ())?;
    text::no_verdict(&judgement).map_or(Ok(judgement), |why| Err(fault(&why)))
}

/// Writes the input of each gap, under a name that another input never gets.
fn save(gaps: &[Gap], folder: &Path) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(folder).with_context(|| files::cannot_save(folder))?;
    let write = |gap: &Gap| {
        let path = folder.join(format!("edge-{}.in", &files::digest(&gap.input)[..8]));
        let written = if path.exists() { Ok(()) } else { files::create(&path, &gap.input) };
        written.map(|()| path).with_context(|| files::cannot_save(folder))
    };
    gaps.iter().map(write).collect()
}
