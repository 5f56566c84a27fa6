//! The one way from a program to its judgement: run, shrink and diagnose.

use anyhow::{Result, ensure};
use gridcore::tr;

use super::budget::Budget;
use super::diagnosis::{self, Diagnosis, UNSTABLE};
use super::event::Event;
use super::judgement::{CounterExample, Judgement};
use super::resize::resize;
use super::runner::Runner;
use super::shrink::shrink;
use super::stress::{Until, run_cases};
use crate::cases::Plan;
use crate::problem::{Origin, ProblemPackage};
use crate::process;
use crate::text::explained;
use crate::toolchain::Submission;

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
    if let Some(found) = &mut counter_example {
        events(Event::Failed(found));
        let examined = examine(&runner, found, settings);
        process::check_interrupt()?;
        // The failure stands, even if the program can't be started again.
        found.findings.trouble = examined.err().map(|error| explained(&error));
    } else {
        totals.coverage.finish(problem)?;
    }
    Ok(Judgement {
        limits: submission.limits(),
        language: submission.language(),
        problem_notes,
        remarks: submission.source().map(|it| it.remarks.clone()).unwrap_or_default(),
        earlier_finds: plan.finds(),
        generated: plan.generated_count(),
        totals,
        counter_example,
        compile_error: None,
    })
}

/// Makes the input small and looks for the cause.
fn examine(runner: &Runner<'_>, found: &mut CounterExample, settings: &Settings) -> Result<()> {
    let mut cause: Option<Diagnosis> = None;
    read(runner.problem, found)?;
    if settings.wants_diagnosis {
        cause = diagnosis::evident(
            runner,
            &found.result,
            &found.size(runner.problem),
            found.number - 1,
        )?;
    }
    // Shrinking an unstable failure would only chase luck.
    let is_unstable = cause.as_ref().is_some_and(|it| it.rule == UNSTABLE.code);
    if found.result.is_wrong() && settings.may_edit && !is_unstable {
        resize(runner, found)?;
        shrink(runner, found)?;
        read(runner.problem, found)?;
        if settings.wants_diagnosis && cause.is_none() && found.is_shrunk {
            cause = diagnosis::unstable(runner, &found.result)?;
        }
    }
    if settings.wants_diagnosis {
        let seed = settings.may_edit.then_some(settings.seed);
        found.findings = diagnosis::diagnose(runner, &found.result, cause, seed)?;
    }
    Ok(())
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
