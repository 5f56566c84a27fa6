//! Puts a set to the test with small edits of the reference. One that passes the set, and is wrong on some
//! legal input, shows a gap. All work is counted in runs, so the result doesn't depend on the machine's load.

use anyhow::Result;
use itertools::{Itertools, chain};
use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::source::Source;
use crate::base::cache::{keep, kept};
use crate::base::files::digest;
use crate::input::neighbours;
use crate::problem::{ProblemFault, ProblemPackage};
use crate::process;
use crate::toolchain::{Change, Editor, Executable, Submission};

/// A case has a part only if the reference needs no more patience than this. Its edits get some times that.
const PATIENCE: u64 = 4;
const EDITS_PATIENCE: u64 = 4 * PATIENCE;
/// For a second look at an edit that seems not to end, and for a large case.
const GREAT_PATIENCE: u64 = 300;
/// How many runs the edits that pass the set get together. Those of Python cost the least.
const MOST_RUNS: usize = 10_000;
const MOST_PYTHON_RUNS: usize = 30_000;
/// Without a validator, only more draws give more legal inputs.
const MORE_DRAWS: usize = 500;
/// With one, so many cases are changed, each in so many ways.
const CHANGED_CASES: usize = 12;
const CHANGES: usize = 40;
const MOST_GAPS: usize = 20;

/// What the edits show of a set.
#[derive(Default, Serialize, Deserialize)]
pub struct Gaps {
    /// The indices of the set's cases that are the first to fail some edit.
    pub(super) telling: Vec<usize>,
    /// How many edits were tried.
    pub edits: usize,
    /// Each input that it lacks.
    pub all: Vec<Gap>,
}

/// A legal input, and the edits that pass the set and fail on that.
#[derive(Serialize, Deserialize)]
pub struct Gap {
    /// The input.
    pub input: String,
    /// The most natural first.
    pub edits: Vec<Survivor>,
}

/// An edit that passes the small cases of a set.
#[derive(Serialize, Deserialize)]
pub struct Survivor {
    index: usize,
    /// Its line in the reference.
    pub line: usize,
    /// What it does there.
    pub change: Change,
}

struct Trial<'a> {
    problem: &'a ProblemPackage,
    editor: &'a dyn Editor,
}

/// An input, and what the reference prints for it.
struct Answered<'a> {
    input: &'a str,
    answer: String,
}

/// The gaps in `set`. `spare` are generated inputs that it has no room for.
pub(super) fn gaps(
    problem: &ProblemPackage,
    set: &[&str],
    spare: &[&str],
    seed: u64,
) -> Result<Gaps> {
    let Some(program) = &problem.reference_program else { return Ok(Gaps::default()) };
    let inputs = chain!(set, spare).map(digest).join("");
    let parts = problem.home.as_ref().map(|it| &it.parts);
    let key = digest(format!("gaps {:?} {parts:?} {seed} {inputs}", program.fingerprint()));
    if let Some(known) = kept(&key) {
        return Ok(known);
    }
    let Some(editor) = program.editor() else { return Ok(Gaps::default()) };
    let others = other_inputs(problem, set, spare, seed)?;
    let runs = if matches!(program.language(), Some("python" | "pypy")) {
        MOST_PYTHON_RUNS
    } else {
        MOST_RUNS
    };
    let gaps = Trial { problem, editor: &*editor }.gaps(set, &others, runs)?;
    keep(&key, &gaps);
    Ok(gaps)
}

/// Inputs that are not in `set`, and may not be legal.
fn other_inputs(
    problem: &ProblemPackage,
    set: &[&str],
    spare: &[&str],
    seed: u64,
) -> Result<Vec<String>> {
    let more = if problem.validator.is_some() {
        let small = set.iter().filter(|it| !problem.is_large(it)).collect_vec();
        let changed =
            small.iter().step_by(small.len().div_ceil(CHANGED_CASES).max(1)).flat_map(|input| {
                let smaller =
                    problem.edits.iter().flat_map(|edits| edits(input, 0).take(CHANGES / 8));
                chain!(smaller.map(|(_, it)| it), neighbours(input).take(CHANGES))
            });
        changed.collect()
    } else {
        let plan = Plan::generated(problem, seed ^ 5, MORE_DRAWS);
        let draw = |one: Source<'_>| Ok(one.case(one.numbers.start)?.map(|it| it.input));
        process::each(process::workers(), plan.draws().each(), draw)?
            .into_iter()
            .flatten()
            .collect_vec()
    };
    let all = spare.iter().map(ToString::to_string).interleave(more).unique();
    Ok(all.filter(|it| !problem.is_large(it) && !set.contains(&&**it)).collect())
}

/// Leaves out of `gaps` the edits that a large case of `set` fails, which are no weakness of it. Returns how
/// many of its cases were quick enough to try.
pub fn without_those_that_fail(
    problem: &ProblemPackage,
    gaps: &mut Vec<Gap>,
    set: &[&str],
) -> Result<usize> {
    let program = problem.reference_program.as_ref().filter(|_| !gaps.is_empty());
    let Some(editor) = program.and_then(Executable::editor) else { return Ok(0) };
    let trial = Trial { problem, editor: &*editor };
    let cases = set.iter().map(|it| trial.answered(it, GREAT_PATIENCE / 3)).flatten_ok();
    let cases: Vec<_> = cases.try_collect()?;
    for gap in &mut *gaps {
        let passing = |edit: Survivor| {
            Ok(trial.first_failure(edit.index, &cases, GREAT_PATIENCE)?.is_none().then_some(edit))
        };
        let edits = process::each(process::workers(), std::mem::take(&mut gap.edits), passing)?;
        gap.edits = edits.into_iter().flatten().collect();
    }
    gaps.retain(|it| !it.edits.is_empty());
    Ok(cases.len())
}

impl Trial<'_> {
    /// `None` unless the reference ends well, and soon.
    fn answered<'i>(&self, input: &'i str, patience: u64) -> Result<Option<Answered<'i>>> {
        let run = self.editor.run(&[], input, patience)?;
        Ok(run.has_ended_well().then_some(Answered { input, answer: run.stdout }))
    }

    fn fails(&self, edit: usize, case: &Answered<'_>, patience: u64) -> Result<bool> {
        let run = self.editor.run(&[edit], case.input, patience)?;
        if !run.has_ended_well() || run.stdout == case.answer {
            return Ok(!run.has_ended_well());
        }
        match (self.problem.checker)(case.input, &run.stdout, &case.answer) {
            // A checker may fail on an input that is not legal.
            Err(error) if error.is::<ProblemFault>() => Ok(false),
            check => Ok(check?.is_wrong()),
        }
    }

    fn first_failure(
        &self,
        edit: usize,
        cases: &[Answered<'_>],
        patience: u64,
    ) -> Result<Option<usize>> {
        for (index, case) in cases.iter().enumerate() {
            if self.fails(edit, case, patience)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Whether `case` may join a set, and `edit` fails it even with great patience.
    fn tells(&self, edit: usize, case: &Answered<'_>) -> Result<bool> {
        let problem = self.problem;
        if !self.fails(edit, case, EDITS_PATIENCE)?
            || problem.validator.is_some() && !problem.is_legal(case.input)?
        {
            return Ok(false);
        }
        let answer = match problem.answer(case.input) {
            Err(error) if error.is::<ProblemFault>() => return Ok(false),
            answer => answer?,
        };
        let alone = Answered { input: case.input, answer };
        if !self.fails(edit, &alone, GREAT_PATIENCE)? {
            return Ok(false);
        }
        match problem.maker() {
            Some(_) => problem.is_sound(case.input, &alone.answer),
            None => problem.is_confirmed(case.input, &alone.answer),
        }
    }

    fn gaps(&self, set: &[&str], others: &[String], runs: usize) -> Result<Gaps> {
        let (workers, edits) = (process::workers(), self.editor.edits());
        // The longest fail the most edits.
        let small = (0..set.len()).rev().filter(|&it| !self.problem.is_large(set[it]));
        let usable = process::each(workers, small, |it| {
            Ok(self.answered(set[it], PATIENCE)?.map(|case| (it, case)))
        })?;
        let (places, cases): (Vec<_>, Vec<_>) = usable.into_iter().flatten().unzip();
        let failures = process::each(workers, 0..edits.len(), |edit| {
            self.first_failure(edit, &cases, EDITS_PATIENCE)
        })?;
        let telling = failures.iter().flatten().map(|&it| places[it]).unique().collect();
        let survivors = failures.iter().positions(Option::is_none).collect_vec();

        let others = others.iter().take(runs / survivors.len().max(1));
        let others = process::each(workers, others, |it| self.answered(it, PATIENCE))?;
        let others = others.into_iter().flatten().sorted_by_key(|it| it.input.len()).collect_vec();
        let shortest = process::each(workers, survivors, |edit| {
            let tells =
                others.iter().map(|case| Ok(self.tells(edit, case)?.then_some((edit, case))));
            tells.flatten_ok().next().transpose()
        })?;
        let mut found: Vec<(&Answered<'_>, Vec<Survivor>)> = Vec::new();
        for (index, own) in shortest.into_iter().flatten() {
            let survivor =
                Survivor { index, line: edits[index].line, change: edits[index].change.clone() };
            // One case often does for several edits.
            let fails: Vec<bool> =
                found.iter().map(|(case, _)| self.tells(index, case)).try_collect()?;
            match fails.iter().position(|&it| it) {
                Some(earlier) => found[earlier].1.push(survivor),
                None if found.len() < MOST_GAPS => found.push((own, vec![survivor])),
                None => {}
            }
        }
        let all = found.into_iter().map(|(case, edits)| Gap { input: case.input.into(), edits });
        Ok(Gaps { telling, edits: edits.len(), all: all.collect() })
    }
}
