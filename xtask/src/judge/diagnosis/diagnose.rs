//! Puts together what the methods of diagnosis find.

use anyhow::Result;
use gridcore::tr;
use itertools::Itertools;

use super::context::Context;
use super::crash::CRASH;
use super::evidence::{Evidence, Observation};
use super::experiments::{BOUNDARY, OVERFLOW};
use super::general::{INPUT_SOURCE, speed};
use super::patterns::patterns;
use super::situations::Suspect;
use super::survey::Survey;
use super::{crash, experiments, mutants, nearest, output, profile, situations};
use crate::judge::checked;
use crate::judge::findings::{Diagnosis, Findings};
use crate::judge::judgement::CounterExample;
use crate::judge::runner::Runner;
use crate::judge::verdict::{TestResult, Verdict};
use crate::process::{self, Ending};
use crate::toolchain::Fault;

/// Adds the causes of `found` to those that were evident. With a `seed`, it runs other cases too. After
/// an error, what was found until then stays.
pub(in crate::judge) fn diagnose(
    runner: &Runner<'_>,
    found: &mut CounterExample,
    seed: Option<u64>,
) -> Result<()> {
    let mut findings = std::mem::take(&mut found.findings);
    let outcome = add_causes(runner, found, seed, &mut findings);
    findings.no_pattern.take_if(|_| !findings.diagnoses.is_empty());
    found.findings = findings;
    outcome
}

fn add_causes(
    runner: &Runner<'_>,
    found: &CounterExample,
    seed: Option<u64>,
    findings: &mut Findings,
) -> Result<()> {
    let (problem, failure) = (runner.problem, &found.result);
    // A missing input file is the whole story.
    if findings.diagnoses.iter().any(|it| it.rule == INPUT_SOURCE.code) {
        return Ok(());
    }
    let is_unstable = !findings.diagnoses.is_empty();
    let first = crash_of(runner, failure, None).or_else(|| speed(runner, found));
    let has_first = first.is_some();
    findings.diagnoses.splice(..0, first);

    // A search that never ends on a small case may have a rule of its own behind it.
    let is_endless = has_first
        && failure.run.ending != Ending::Idle
        && (failure.verdict == Verdict::MLE || !failure.run.has_ended_well())
        && !problem.is_large(&failure.input)
        && problem.catalogue().is_some();
    let before = findings.diagnoses.len();
    let seed_to_survey = seed.filter(|_| !is_unstable && (is_endless || failure.is_wrong()));
    let surveyed = seed_to_survey.map(|it| survey(runner, failure, it, findings)).transpose()?;
    findings.control.take_if(|_| has_first);
    let is_named = findings.diagnoses[before..].iter().any(|it| it.rule != CRASH.code);
    if is_named && failure.verdict == Verdict::WA || failure.run.ending == Ending::Idle {
        return Ok(());
    }

    let context = &Context::new(runner, found, seed, surveyed.unwrap_or_default());
    let cause = if is_unstable { None } else { experiments::cause(context)? };
    // An experiment that was cut short may have missed what refutes it.
    process::check_interrupt()?;
    let (rule, mistake) = cause.as_ref().map_or(("", None), |it| (it.rule, it.mistake));
    // A boundary says where it fails, and not yet why.
    let is_explained = cause.is_some() && rule != BOUNDARY.code;
    if failure.is_wrong() && (!is_explained || rule == OVERFLOW.code) {
        add_fault(context, is_explained, findings);
    }
    // A mistake says more of the same rule.
    findings.diagnoses.splice(..usize::from(has_first && mistake.is_some()), cause);
    if failure.verdict == Verdict::TLE && mistake != Some("recursion") {
        if let Some((first, lines)) =
            findings.diagnoses.first_mut().zip(profile::hot_lines(context))
        {
            first.message = format!("{} {lines}", first.message);
        }
        if mistake.is_none_or(|it| it == "growth") {
            findings.pypy = profile::pypy(context)?;
        }
    } else if failure.is_wrong() && !is_explained && !is_named && !is_unstable {
        findings.nearest = nearest::passing(context)?;
        let patterns = patterns(context);
        process::check_interrupt()?;
        findings.patterns = patterns;
    }
    Ok(())
}

fn crash_of(runner: &Runner<'_>, failure: &TestResult, fault: Option<&Fault>) -> Option<Diagnosis> {
    let source = runner.submission.source();
    (failure.verdict == Verdict::RE).then(|| crash::diagnosis(&failure.run, source, fault, None))
}

/// Adds what a checked build finds. An overflow counts only where its experiment has `shown` it.
fn add_fault(context: &Context<'_>, shown: bool, findings: &mut Findings) {
    let (fault, is_other) = (context.fault(), |it: &&Fault| it.overflow().is_none());
    findings.sanitizer = fault.filter(|it| shown || is_other(it)).map(Fault::to_string);
    if let Some(crash) = crash_of(context.runner, context.failure, fault.filter(is_other)) {
        findings.diagnoses[0] = crash;
    } else if let Some(fault) = fault.filter(is_other) {
        findings.is_sanitizer_apart = !are_passes_free_of(context, fault).unwrap_or(false);
    }
}

/// Whether there are cases that pass, and a checked build comes to its end on each or stops elsewhere.
fn are_passes_free_of(context: &Context<'_>, fault: &Fault) -> Result<bool> {
    for control in context.controls() {
        if checked::fault(context.runner, &control.input, true)?
            .is_some_and(|it| it.line == fault.line)
        {
            return Ok(false);
        }
    }
    Ok(context.controls().next().is_some())
}

/// Runs more cases, names the rules that the program breaks, and returns the runs that were not aimed.
fn survey(
    runner: &Runner<'_>,
    failure: &TestResult,
    seed: u64,
    findings: &mut Findings,
) -> Result<Vec<TestResult>> {
    let (mut survey, before) = (Survey::new(runner, failure, seed), findings.diagnoses.len());
    let mut all = survey.sample()?;
    let mut output = output::none(&all).or_else(|| output::format(&all));
    if let Some(catalogue) = runner.problem.catalogue().filter(|_| output::none(&all).is_none()) {
        let (mut evidence, mut fits) = (Evidence { catalogue, all }, Vec::new());
        if output.is_none() {
            (fits, findings.ran_out_of_time) = survey.rounds(&mut evidence)?;
            output = output::format(&evidence.all);
        }
        if output.is_some() {
            evidence.read_past_extra_lines();
        }
        by_catalogue(&evidence, &mutants::fit(&evidence, &fits), failure, findings);
        all = evidence.all;
    }
    findings.diagnoses.splice(before..before, output);
    let crashes = all.iter().map(|it| &it.result).filter(|it| it.verdict == Verdict::RE);
    if let Some(other) =
        crashes.min_by_key(|it| it.input.len()).filter(|_| failure.verdict != Verdict::RE)
    {
        let fault =
            checked::fault(runner, &other.input, false)?.filter(|it| it.overflow().is_none());
        let source = runner.submission.source();
        findings.diagnoses.push(crash::diagnosis(
            &other.run,
            source,
            fault.as_ref(),
            Some(&other.input),
        ));
    }
    Ok(all.into_iter().filter(|it| !it.is_variation).map(|it| it.result).collect())
}

fn by_catalogue(
    evidence: &Evidence,
    fits: &[mutants::Fit],
    failure: &TestResult,
    findings: &mut Findings,
) {
    findings.mutant = mutants::sure(fits);
    // A large counter-example is not among the evidence.
    let own = Observation::of(failure.clone(), failure, Some(evidence.catalogue), true);
    let shown = evidence.all.iter().find(|it| it.result.input == failure.input).or(own.as_ref());
    let by_mutant =
        fits.iter().filter(|it| it.is_sure).map(|it| (it.chance, it.diagnosis(evidence, shown)));
    let suspects = situations::suspects(evidence, &findings.mutant);
    // While the counter-example is unexplained, its own fault may be what fails some cases more than others.
    let is_shown = |it: &Suspect| it.is_sure() && (it.situation.is_in)(&failure.input);
    let is_explained = !findings.mutant.is_empty() || suspects.iter().any(is_shown);
    let sure = suspects.iter().filter(|it| it.is_sure() && (is_explained || it.is_clear_cut()));
    let by_situation = sure.map(|it| (it.chance, it.diagnosis(&failure.input)));
    let all = by_mutant
        .chain(by_situation)
        .sorted_by_key(|it| (it.1.mistake.is_none(), it.1.is_elsewhere));
    // One cause for each rule, and a known mistake says more than a situation.
    let mut causes: Vec<(f64, Diagnosis)> = Vec::new();
    for (chance, cause) in all {
        match causes.iter_mut().find(|it| it.1.rule == cause.rule) {
            None => causes.push((chance, cause)),
            Some((_, first)) if cause.mistake.is_some() => first.add(&cause),
            Some((_, first)) => first.is_elsewhere &= cause.is_elsewhere,
        }
    }
    causes.sort_by(|one, other| {
        one.1.is_elsewhere.cmp(&other.1.is_elsewhere).then(one.0.total_cmp(&other.0))
    });
    causes.iter_mut().filter(|it| it.1.is_elsewhere).for_each(|it| it.1.set_apart());
    findings.diagnoses.extend(causes.into_iter().map(|it| it.1));
    findings.control = situations::failed_control(evidence, &findings.mutant)
        .filter(|_| suspects.iter().all(|it| !it.is_sure()));
    let (failed, all) = (evidence.all.iter().filter(|it| it.fails()).count(), evidence.all.len());
    findings.no_pattern = Some(if failed == 0 {
        tr!(
            "No pattern found. Your program passed {all} other, small cases, so \
             check the sizes of your arrays and the ranges of your numbers.",
            "원인을 찾지 못했습니다. 다른 작은 케이스 {all}개는 모두 맞혔으니, 배열의 크기와 자료형의 \
             범위부터 확인하세요."
        )
    } else {
        tr!(
            "No pattern found. Your program failed {failed} of {all} small cases, and no rule or \
             known mistake explains that.",
            "원인을 찾지 못했습니다. 작은 케이스 {all}개 중 {failed}개를 틀렸는데, 자주 나오는 실수 \
             가운데 증상이 같은 것이 없습니다."
        )
    });
}
