//! The one way from a program to its judgement: search, reduce, explain.

use anyhow::Result;

use super::budget::Budget;
use super::causes::explain;
use super::counter_example::CounterExample;
use super::event::Event;
use super::judgement::Judgement;
use super::recheck::recheck;
use super::reduce::reduce;
use super::runner::Runner;
use super::search::{Until, hidden_violation, search};
use crate::base::text::explained;
use crate::cases::Plan;
use crate::problem::ProblemPackage;
use crate::process;
use crate::toolchain::Submission;

/// How to judge.
#[derive(Clone, Copy)]
pub struct JudgeSettings {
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
    settings: &JudgeSettings,
    events: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Judgement> {
    let progress = |stage, done, most| events(Event::Progress(stage, done, most));
    let runner = Runner::new(problem, submission, settings.budget, settings.workers, &progress);
    let (mut totals, mut counter_example) = search(&runner, plan, settings.until)?;
    let mut violation = None;
    if let Some(found) = &mut counter_example {
        follow_up(&runner, found, plan, settings, events)?;
    } else {
        totals.coverage.finish(problem)?;
        // A mark has no room for it. Trouble with that build changes no verdict.
        if settings.wants_diagnosis && settings.until != Until::End {
            violation = hidden_violation(&runner, plan).unwrap_or_default();
        }
    }
    Ok(Judgement {
        limits: submission.limits(),
        language: submission.language(),
        problem_notes: problem.all_notes(),
        remarks: submission.remarks(),
        earlier_finds: plan.finds(),
        generated: plan.generated_count(),
        totals,
        counter_example,
        hidden_violation: violation,
        compile_error: None,
    })
}

fn follow_up(
    runner: &Runner<'_>,
    found: &mut CounterExample,
    plan: &Plan<'_>,
    settings: &JudgeSettings,
    events: &(dyn Fn(Event<'_>) + Sync),
) -> Result<()> {
    events(Event::Failed(found));
    let mut examined = found.read(runner.problem);
    if settings.wants_diagnosis && examined.is_ok() {
        examined = recheck(runner, &found.result).map(|recheck| found.recheck = recheck);
    }
    if settings.may_edit && examined.is_ok() {
        examined = reduce(runner, found);
    }
    process::check_interrupt()?;
    events(Event::Shrunk(found));
    if settings.wants_diagnosis && examined.is_ok() {
        // A class's reports are handed back, and the edit would be the solution.
        let tells_edits = settings.until != Until::End;
        // Without answers, no other input can be known to pass.
        let may_compare = settings.may_edit && !runner.problem.is_unchecked(&found.result.input);
        examined = explain(runner, found, plan, may_compare.then_some(settings.seed), tells_edits);
    }
    // The failure stands, even after Ctrl-C or if the program can't be started again.
    let trouble = examined.err().filter(|_| process::check_interrupt().is_ok());
    found.findings.trouble = trouble.map(|error| explained(&error));
    Ok(())
}
