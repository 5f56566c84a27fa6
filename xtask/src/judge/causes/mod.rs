//! The third stage: from a failure to its causes.
//!
//! Each cause stands on its own evidence, so one fault doesn't hide another. A wrong cause is worse
//! than none, so each method keeps quiet unless that evidence is strong. [`hints`] then adds what can
//! be shown beside a cause, or without one.

mod boundary;
mod context;
mod crash;
mod endless_loop;
mod faulty_line;
mod hints;
mod known;
mod leftover_state;
mod nearest;
mod order;
mod overflow;
mod patterns;
mod precision;
mod profile;
mod recursion;
mod slow_io;
mod speed;

use anyhow::Result;
use context::Context;

use crate::cases::Plan;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::counter_example::CounterExample;
use crate::judge::findings::Findings;
use crate::judge::recheck;
use crate::judge::runner::Runner;
use crate::judge::verdict::Verdict;
use crate::judge::verdict::Verdict::{MLE, OLE, RE, TLE, WA};
use crate::process::{self, Ending};

type Finder = fn(&Context<'_>) -> Result<Option<Cause>>;

enum Method {
    /// Tells whether the failure follows from the input at all. If not, more inputs would show nothing.
    Recheck(Finder),
    /// Reads how the run ended.
    Symptom(fn(&Context<'_>) -> Option<Cause>),
    /// Runs more small cases, and holds them against the known mistakes.
    Survey,
    /// Changes one thing in the input or in the build. The first that shows its cause is the last to run.
    Experiment(Finder),
    /// Tries small edits of the program itself.
    Edits,
}

const ANY: &[Verdict] = &[WA, RE, TLE, MLE, OLE];

/// Each with the verdicts that it may explain. An experiment that says more comes before one that says less.
const CAUSES: [(Method, &[Verdict]); 14] = [
    (Method::Recheck(rechecked), ANY),
    (Method::Symptom(|it| Some(crash::cause(it.runner, it.failure, None, false))), &[RE]),
    (Method::Symptom(speed::symptom), &[TLE, MLE]),
    (Method::Survey, &[WA, RE, TLE, MLE]),
    (Method::Experiment(recursion::run), &[RE, TLE, MLE]),
    (Method::Experiment(leftover_state::run), &[WA, RE]),
    (Method::Experiment(|it| Ok(precision::run(it))), &[WA]),
    (Method::Experiment(|it| Ok(order::run(it))), &[WA]),
    (Method::Experiment(overflow::run), &[WA, RE, TLE]),
    (Method::Experiment(boundary::run), &[WA, RE]),
    (Method::Experiment(|it| Ok(endless_loop::run(it))), &[TLE, MLE, OLE]),
    (Method::Experiment(slow_io::run), &[TLE]),
    (Method::Experiment(|it| Ok(speed::growth(it))), &[TLE, MLE]),
    (Method::Edits, ANY),
];

/// Gives `found` its causes. With a `seed`, it runs other cases too. After an error, what was found until
/// then stays.
pub(super) fn explain(
    runner: &Runner<'_>,
    found: &mut CounterExample,
    plan: &Plan<'_>,
    seed: Option<u64>,
    tells_edits: bool,
) -> Result<()> {
    let mut findings = Findings::default();
    let outcome = add_causes(&Context::new(runner, found, plan, seed, tells_edits), &mut findings);
    found.findings = findings;
    outcome
}

fn add_causes(context: &Context<'_>, findings: &mut Findings) -> Result<()> {
    let failure = context.failure;
    let (mut is_steady, mut has_symptom, mut has_rule, mut has_line) = (true, false, false, false);
    let mut shown: Option<Cause> = None;
    for (method, _) in CAUSES.iter().filter(|(_, verdicts)| verdicts.contains(&failure.verdict)) {
        let is_open = is_steady && shown.is_none() && !(has_rule && failure.verdict == WA);
        match method {
            Method::Recheck(find) => {
                findings.causes.extend(find(context)?);
                is_steady = findings.causes.is_empty();
            }
            Method::Symptom(find) => {
                let symptom = find(context);
                has_symptom = symptom.is_some();
                findings.causes.splice(..0, symptom);
            }
            Method::Survey if is_steady => {
                has_rule = known::survey(context, has_symptom, findings)?;
            }
            Method::Experiment(find) if is_open => {
                let cause = find(context)?;
                // An experiment that was cut short may have missed what refutes it.
                process::check_interrupt()?;
                shown.clone_from(&cause);
                // A mistake says more than the symptom of the same rule.
                let replaced = usize::from(
                    has_symptom && cause.as_ref().is_some_and(|it| it.mistake.is_some()),
                );
                findings.causes.splice(..replaced, cause);
            }
            Method::Edits
                if is_steady && shown.as_ref().is_none_or(hints::leaves_the_line_open) =>
            {
                has_line = faulty_line::locate(context, findings)?;
            }
            Method::Survey | Method::Experiment(_) | Method::Edits => {}
        }
        if context.found.is_unread() || has_symptom && failure.run.ending == Ending::Idle {
            return Ok(());
        }
    }
    findings.control.take_if(|_| has_line);
    if has_rule && failure.verdict == WA {
        return Ok(());
    }
    hints::add_violation(context, shown.as_ref(), findings);
    hints::add_profile(context, findings)?;
    let is_explained = has_rule || has_line || shown.as_ref().is_some_and(hints::explains);
    if is_steady && !is_explained && failure.is_wrong() {
        hints::add_comparisons(context, findings)?;
    }
    Ok(())
}

/// A smaller input may be unstable where the first was not.
fn rechecked(context: &Context<'_>) -> Result<Option<Cause>> {
    let mut recheck = context.found.recheck.clone();
    if recheck.is_none() && context.found.is_shrunk() && context.failure.is_wrong() {
        recheck = recheck::unstable(context.runner, context.failure)?;
    }
    Ok(recheck.map(|it| Cause::new(Evidence::Recheck(it))))
}
