//! From a failure to its causes.
//!
//! Some causes hold for any problem: [`general`] and [`crash`] check those directly, and [`output`]
//! reads them from what was printed. For the rest, [`survey`] runs more small cases, and two methods
//! read the [`evidence`]:
//!
//! - [`mutants`]: which known mistakes, switched on together, give the program's outputs?
//! - [`situations`]: of the cases that those leave alone, does it fail the ones with some situation?
//!
//! Each rule stands on its own evidence, so one fault doesn't hide another. A wrong diagnosis is worse
//! than none, so each method keeps quiet unless that evidence is strong.

mod cause;
pub(super) mod crash;
mod evidence;
pub(super) mod general;
mod mutants;
mod output;
mod situations;
mod survey;

use std::time::Instant;

use anyhow::Result;
pub use cause::Diagnosis;
use evidence::Evidence;
use gridcore::tr;
use itertools::Itertools;

use super::tester::{TestResult, Tester, Verdict};
use crate::problems::Mutation;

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
    /// The shortest case on which it crashed.
    pub crash: Option<TestResult>,
    /// Whether it would have run more cases.
    pub ran_out_of_time: bool,
}

/// Runs more cases until `deadline` at the latest, and names the rules that the program breaks.
pub fn diagnose(
    tester: &Tester<'_>,
    failure: &TestResult,
    seed: u64,
    deadline: Instant,
) -> Result<Findings> {
    let mut evidence = Evidence::new(tester.problem, failure.verdict, deadline);
    let mut fits = Vec::new();
    let ran_out_of_time = survey::run(tester, &mut evidence, &mut fits, failure, seed)?;
    let crashes = evidence.all.iter().map(|it| &it.result).filter(|it| it.verdict == Verdict::RE);
    let crash = crashes.min_by_key(|it| it.input.len()).cloned();
    let mut findings = Findings { crash, ran_out_of_time, ..Findings::default() };
    if let Some(silence) = output::none(&evidence) {
        return Ok(Findings { diagnoses: vec![silence], ..findings });
    }
    let format = output::format(&evidence);
    if format.is_some() {
        evidence.read_past_extra_lines();
    }

    let fits = mutants::fit(&evidence, &fits);
    findings.mutant = mutants::sure(&fits);
    let by_mutant = fits
        .iter()
        .filter(|it| it.is_sure)
        .map(|it| (it.chance, it.diagnosis(&evidence, &failure.input, findings.mutant.len() > 1)));
    let suspects = situations::suspects(&evidence, &findings.mutant);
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
    findings.diagnoses = format.into_iter().chain(causes.map(|it| it.1)).collect();
    if !tester.problem.catalogue().is_empty() {
        findings.control = situations::failed_control(&evidence, &findings.mutant)
            .filter(|_| suspects.iter().all(|it| !it.is_sure()));
        let (failed, all) =
            (evidence.all.iter().filter(|it| it.fails()).count(), evidence.all.len());
        findings.no_pattern = findings.diagnoses.is_empty().then(|| {
            if failed == 0 {
                return tr!(
                    "No pattern found. Your program passed {all} small cases and fails this large \
                     one, so check the sizes of your arrays and the ranges of your numbers.",
                    "원인을 찾지 못했습니다. 작은 케이스 {all}개는 맞히고 이 큰 케이스에서 \
                     틀렸으니, 배열의 크기와 자료형의 범위를 확인하세요."
                );
            }
            tr!(
                "No pattern found. Your program failed {failed} of {all} small cases, and no \
                 rule or known mistake explains that.",
                "원인을 찾지 못했습니다. 작은 케이스 {all}개 중 {failed}개에서 틀렸지만, 이를 \
                 설명하는 규칙이나 알려진 실수가 없습니다."
            )
        });
    }
    Ok(findings)
}
