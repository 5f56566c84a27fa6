//! Puts together what the methods of diagnosis find.

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::cause::Diagnosis;
use super::evidence::Evidence;
use super::general::{INPUT_SOURCE, UNSTABLE};
use super::survey::Survey;
use super::{crash, mutants, output, situations};
use crate::judge::runner::Runner;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Mutation, Rule, SPEED};
use crate::process::Ending;
use crate::toolchain::sanitize;

/// What a diagnosis came to.
#[derive(Debug, Default)]
pub struct Findings {
    /// The surest first.
    pub diagnoses: Vec<Diagnosis>,
    /// The known mistakes among them, as the mutant that stands for the program.
    pub mutant: Vec<Mutation>,
    /// What to say if there are none.
    pub no_pattern: Option<String>,
    /// What to say if it fails even plain cases, and the simplest of those.
    pub control: Option<(String, TestResult)>,
    /// What the sanitizers say about the counter-example.
    pub sanitizer: Option<String>,
    /// Whether it would have run more cases.
    pub ran_out_of_time: bool,
    /// What cut the shrinking or the diagnosis short.
    pub trouble: Option<String>,
}

/// All the causes of `failure`, with the `evident` one. With a `seed`, it runs other cases too.
pub(in crate::judge) fn diagnose(
    runner: &Runner<'_>,
    failure: &TestResult,
    evident: Option<Diagnosis>,
    seed: Option<u64>,
) -> Result<Findings> {
    let (program, is_crash) = (runner.submission, failure.verdict == Verdict::RE);
    let is = |rule: &Rule| evident.as_ref().is_some_and(|it| it.rule == rule.code);
    // A search that never ends on a small case may have a rule of its own behind it.
    let is_endless = is(&SPEED)
        && failure.run.ending != Ending::Idle
        && (failure.verdict == Verdict::MLE || !failure.run.has_ended_well())
        && !runner.problem.is_large(&failure.input)
        && runner.problem.catalogue().is_some();
    let mut findings = match seed.filter(|_| is_endless || failure.is_wrong() && evident.is_none())
    {
        Some(seed) => surveyed(runner, failure, seed)?,
        None => Findings::default(),
    };
    // In C and C++ an index outside an array often gives a wrong answer, and no crash.
    let is_unexplained =
        failure.verdict == Verdict::WA && evident.is_none() && findings.diagnoses.is_empty();
    if is_crash || is(&UNSTABLE) || is_unexplained {
        findings.sanitizer = sanitize(program, &failure.input)?;
    }
    // A missing input file is the whole story of its crash.
    let crash = (is_crash && !is(&INPUT_SOURCE)).then(|| {
        crash::diagnosis(&failure.run, program.source(), findings.sanitizer.as_deref(), None)
    });
    findings.control.take_if(|_| crash.is_some() || evident.is_some());
    findings.diagnoses.splice(..0, chain!(crash, evident));
    findings.no_pattern.take_if(|_| !findings.diagnoses.is_empty());
    Ok(findings)
}

/// Runs more cases, and names the rules that the program breaks.
fn surveyed(runner: &Runner<'_>, failure: &TestResult, seed: u64) -> Result<Findings> {
    let (mut survey, mut findings) = (Survey::new(runner, failure, seed), Findings::default());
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
        by_catalogue(&evidence, &mutants::fit(&evidence, &fits), failure, &mut findings);
        all = evidence.all;
    }
    findings.diagnoses.splice(..0, output);
    let crashes = all.iter().map(|it| &it.result).filter(|it| it.verdict == Verdict::RE);
    if let Some(other) =
        crashes.min_by_key(|it| it.input.len()).filter(|_| failure.verdict != Verdict::RE)
    {
        let (source, sanitizer) =
            (runner.submission.source(), sanitize(runner.submission, &other.input)?);
        findings.diagnoses.push(crash::diagnosis(
            &other.run,
            source,
            sanitizer.as_deref(),
            Some(&other.input),
        ));
    }
    Ok(findings)
}

fn by_catalogue(
    evidence: &Evidence,
    fits: &[mutants::Fit],
    failure: &TestResult,
    findings: &mut Findings,
) {
    findings.mutant = mutants::sure(fits);
    let several = findings.mutant.len() > 1;
    let by_mutant = fits
        .iter()
        .filter(|it| it.is_sure)
        .map(|it| (it.chance, it.diagnosis(evidence, &failure.input, several)));
    let suspects = situations::suspects(evidence, &findings.mutant);
    let by_situation =
        suspects.iter().filter(|it| it.is_sure()).map(|it| (it.chance, it.diagnosis()));
    // One cause for each rule, and a known mistake says more than a situation.
    let mut causes: Vec<(f64, Diagnosis)> = Vec::new();
    for (chance, cause) in by_mutant.chain(by_situation) {
        match causes.iter_mut().find(|it| it.1.rule == cause.rule) {
            None => causes.push((chance, cause)),
            Some((_, first)) if cause.mistake.is_some() => first.add(&cause),
            Some(_) => {}
        }
    }
    let causes = causes.into_iter().sorted_by(|one, other| one.0.total_cmp(&other.0));
    findings.diagnoses = causes.map(|it| it.1).collect();
    findings.control = situations::failed_control(evidence, &findings.mutant)
        .filter(|_| suspects.iter().all(|it| !it.is_sure()));
    let (failed, all) = (evidence.all.iter().filter(|it| it.fails()).count(), evidence.all.len());
    findings.no_pattern = Some(if failed == 0 {
        tr!(
            "No pattern found. Your program passed {all} small cases and fails this large one, so \
             check the sizes of your arrays and the ranges of your numbers.",
            "원인을 찾지 못했습니다. 작은 케이스 {all}개는 맞히고 이 큰 케이스에서 틀렸으니, 배열의 \
             크기와 자료형의 범위를 확인하세요."
        )
    } else {
        tr!(
            "No pattern found. Your program failed {failed} of {all} small cases, and no rule or \
             known mistake explains that.",
            "원인을 찾지 못했습니다. 작은 케이스 {all}개 중 {failed}개에서 틀렸지만, 이를 설명하는 \
             규칙이나 알려진 실수가 없습니다."
        )
    });
}
