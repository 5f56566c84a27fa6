//! Names the rules that a survey shows to be broken.

use anyhow::Result;
use itertools::Itertools;

use super::mutants::{self, Fit};
use super::observations::{Observation, Observations};
use super::output;
use super::situations::{self, Suspect};
use super::survey::Survey;
use crate::judge::cause::{Cause, Tally};
use crate::judge::causes::context::Context;
use crate::judge::causes::crash;
use crate::judge::checked;
use crate::judge::findings::Findings;
use crate::judge::verdict::{TestResult, Verdict};

/// Adds to `findings`, and returns whether a rule is named.
pub(in crate::judge::causes) fn survey(
    context: &Context<'_>,
    has_symptom: bool,
    findings: &mut Findings,
) -> Result<bool> {
    let (runner, failure) = (context.runner, context.failure);
    // A search that never ends on an easy case may have a rule of its own behind it.
    let never_ends = failure.verdict == Verdict::MLE || failure.hangs();
    let is_endless = has_symptom && never_ends && runner.problem.is_easy(&failure.input);
    let Some(seed) = context.seed.filter(|_| is_endless || failure.is_wrong()) else {
        return Ok(false);
    };

    let (mut survey, catalogue) = (Survey::new(runner, failure, seed), runner.problem.catalogue());
    let (mut all, mut broken) = (survey.first_cases()?, Vec::new());
    let silence = output::none(&all);
    let mut layout = output::format(&all, catalogue);
    if let Some(catalogue) = catalogue.filter(|_| silence.is_none()) {
        let (mut observed, mut fits) = (Observations { catalogue, all }, Vec::new());
        if layout.is_none() {
            (fits, findings.ran_out_of_time) = survey.rounds(&mut observed)?;
            layout = output::format(&observed.all, Some(catalogue));
        }
        if layout.is_some() {
            observed.read_past_extra_lines();
        }
        broken = by_catalogue(&observed, &mutants::fit(&observed, &fits), failure, findings);
        findings.control.take_if(|_| has_symptom);
        all = observed.all;
    }
    broken.splice(..0, silence.or(layout).map(Cause::new));
    let has_rule = !broken.is_empty();
    findings.causes.extend(broken);

    let crashes = all.iter().map(|it| &it.result).filter(|it| it.verdict == Verdict::RE);
    if let Some(other) =
        crashes.min_by_key(|it| it.input.len()).filter(|_| failure.verdict != Verdict::RE)
    {
        let violation =
            checked::violation(runner, &other.input, false)?.filter(|it| it.overflow().is_none());
        findings.causes.push(crash::cause(runner, other, violation.as_ref(), true));
    }
    runner.trials().surveyed =
        all.into_iter().filter(|it| !it.is_variation).map(|it| it.result).collect();
    Ok(has_rule)
}

/// A cause, and how likely its evidence is by chance.
struct Weighed {
    cause: Cause,
    chance: f64,
}

fn by_catalogue(
    observed: &Observations,
    fits: &[Fit],
    failure: &TestResult,
    findings: &mut Findings,
) -> Vec<Cause> {
    findings.mutant = mutants::sure(fits);
    // A large counter-example is not among the observations.
    let own = Observation::of(failure.clone(), failure, Some(observed.catalogue), true);
    let shown = observed.all.iter().find(|it| it.result.input == failure.input).or(own.as_ref());
    let sure_fits = fits.iter().filter(|it| it.is_sure);
    let by_mutant =
        sure_fits.map(|fit| Weighed { cause: fit.cause(observed, shown), chance: fit.chance });
    let suspects = situations::suspects(observed, &findings.mutant);
    // While the counter-example is unexplained, its own fault may be what fails some cases more than others.
    let is_shown = |it: &Suspect| it.is_sure() && (it.situation.is_in)(&failure.input);
    let is_explained = !findings.mutant.is_empty() || suspects.iter().any(is_shown);
    let sure = suspects.iter().filter(|it| it.is_sure() && (is_explained || it.is_clear_cut()));
    let by_situation = sure
        .map(|suspect| Weighed { cause: suspect.cause(&failure.input), chance: suspect.chance });

    let has_no_suspect = !suspects.iter().any(Suspect::is_sure);
    findings.control =
        situations::failed_control(observed, &findings.mutant).filter(|_| has_no_suspect);
    findings.surveyed = Some(Tally {
        failed: observed.all.iter().filter(|it| it.fails()).count(),
        all: observed.all.len(),
    });
    one_for_each_rule(by_mutant.chain(by_situation))
}

/// Those that the counter-example shows come first, and among them the surest.
fn one_for_each_rule(all: impl Iterator<Item = Weighed>) -> Vec<Cause> {
    let mut kept: Vec<Weighed> = Vec::new();
    // A known mistake says more than a situation.
    for next in all.sorted_by_key(|it| (it.cause.mistake.is_none(), it.cause.is_elsewhere)) {
        match kept.iter_mut().map(|it| &mut it.cause).find(|cause| cause.rule == next.cause.rule) {
            None => kept.push(next),
            Some(first) if next.cause.mistake.is_some() => first.more.push(next.cause.evidence),
            Some(first) => first.is_elsewhere &= next.cause.is_elsewhere,
        }
    }
    kept.sort_by(|one, other| {
        one.cause
            .is_elsewhere
            .cmp(&other.cause.is_elsewhere)
            .then(one.chance.total_cmp(&other.chance))
    });
    kept.into_iter().map(|it| it.cause).collect()
}
