//! The one way from a program to its judgement: run, shrink and diagnose.

use anyhow::{Result, ensure};
use gridcore::tr;

use super::budget::Budget;
use super::diagnosis::{self, UNSTABLE};
use super::event::Event;
use super::judgement::{CounterExample, Judgement};
use super::luck::hidden_fault;
use super::resize::resize;
use super::runner::Runner;
use super::scaling::scale;
use super::shrink::shrink;
use super::stress::{Until, run_cases};
use super::verdict::Verdict;
use crate::cases::Plan;
use crate::problem::{Origin, ProblemPackage, is_unshrunk};
use crate::process::{self, Ending};
use crate::text::explained;
use crate::toolchain::Submission;

/// An earlier find that was made this small is shown as it is.
const SMALL_FIND: usize = 100;

/// How to judge.
#[derive(Clone, Copy)]
pub struct Settings {
    /// How much work it may take.
    pub budget: Budget,
    /// How far to go in the plan.
    pub until: Until,
    /// Whether other inputs than the plan's may be run, to shrink a failure or to explain it.
    pub may_edit: bool,
    /// Whether to look for the cause.
    pub wants_diagnosis: bool,
    /// For the cases of the diagnosis.
    pub seed: u64,
    /// How many runs to make at a time.
    pub workers: usize,
}

/// Tries `submission` on the cases of `plan`, and follows up its first failure.
pub fn judge(
    problem: &ProblemPackage,
    plan: &Plan<'_>,
    submission: &dyn Submission,
    settings: &Settings,
    events: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Judgement> {
    let progress = |stage, done, most| events(Event::Progress(stage, done, most));
    let runner = Runner::new(problem, submission, settings.budget, settings.workers, &progress);
    let (mut totals, mut counter_example) = run_cases(&runner, plan, settings.until)?;
    let problem_notes = problem.all_notes();
    ensure!(
        totals.cases > 0,
        tr!(
            "no case was run, so there is no verdict\n{}",
            "실행한 케이스가 없어서 판정할 수 없습니다.\n{}",
            problem_notes.join("\n")
        )
    );
    let mut fault = None;
    if let Some(found) = &mut counter_example {
        events(Event::Failed(found));
        let mut examined = make_small(&runner, found, settings);
        process::check_interrupt()?;
        events(Event::Shrunk(found));
        if settings.wants_diagnosis && examined.is_ok() {
            examined =
                diagnosis::diagnose(&runner, found, settings.may_edit.then_some(settings.seed));
        }
        // The failure stands, even after Ctrl-C or if the program can't be started again.
        let trouble = examined.err().filter(|_| process::check_interrupt().is_ok());
        found.findings.trouble = trouble.map(|error| explained(&error));
    } else {
        totals.coverage.finish(problem)?;
        // A mark has no room for it. Trouble with that build changes no verdict.
        if settings.wants_diagnosis && settings.until != Until::End {
            fault = hidden_fault(&runner, plan).unwrap_or_default();
        }
    }
    Ok(Judgement {
        limits: submission.limits(),
        language: submission.language(),
        problem_notes,
        remarks: submission.remarks(),
        earlier_finds: plan.finds(),
        generated: plan.generated_count(),
        totals,
        counter_example,
        hidden_fault: fault,
        compile_error: None,
    })
}

/// Makes the input small, after a look for the causes that it shows by itself.
fn make_small(runner: &Runner<'_>, found: &mut CounterExample, settings: &Settings) -> Result<()> {
    read(runner.problem, found)?;
    if settings.wants_diagnosis {
        found.findings.diagnoses.extend(diagnosis::evident(runner, &found.result)?);
    }
    // Shrinking an unstable failure would only chase luck.
    let (causes, result) = (&found.findings.diagnoses, &found.result);
    if !settings.may_edit || causes.iter().any(|it| it.rule == UNSTABLE.code) {
        return Ok(());
    }
    if matches!(&found.origin, Origin::Find { path, .. } if !is_unshrunk(path))
        && result.input.len() <= SMALL_FIND
        && result.is_wrong()
    {
        return Ok(());
    }
    if result.is_wrong() {
        resize(runner, found)?;
        shrink(runner, found)?;
        if settings.wants_diagnosis && found.findings.diagnoses.is_empty() && found.is_shrunk {
            found.findings.diagnoses.extend(diagnosis::unstable(runner, &found.result)?);
        }
    } else if causes.is_empty() && result.run.ending != Ending::Idle {
        if result.hangs() && !runner.problem.is_large(&result.input) {
            shrink(runner, found)?;
            read(runner.problem, found)?;
        }
        if !found.is_smallest_hang && found.result.verdict != Verdict::OLE {
            scale(runner, found)?;
        }
    }
    read(runner.problem, found)
}

/// Reads the input by its validator's names. Its maker knows more of a case than that tells.
fn read(problem: &ProblemPackage, found: &mut CounterExample) -> Result<()> {
    let reading = problem.maker.as_ref().map_or(Ok(None), |it| it.read(&found.result.input))?;
    found.reading = reading.unwrap_or_default();
    if let Origin::Made(made) = &found.origin
        && !found.is_edited
    {
        found.reading.fields.clone_from(&made.fields);
    }
    Ok(())
}
