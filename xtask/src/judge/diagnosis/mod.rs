//! From a failure to its cause.
//!
//! Some causes have nothing to do with the problem's rules, and [`general`] checks those directly. For
//! the rest, [`survey`] runs more small cases, and two methods read the [`evidence`]:
//!
//! - [`mutants`]: does the program agree with a solution that has a known mistake?
//! - [`situations`]: is there something that every failing case has?
//!
//! A wrong diagnosis is worse than none, so each method keeps quiet unless its evidence is strong.

mod cause;
mod evidence;
pub(super) mod general;
mod mutants;
mod situations;
mod survey;

use std::time::Instant;

use anyhow::Result;

use super::tester::{TestResult, Tester};
use crate::problems::Mistake;
pub use cause::Diagnosis;
use evidence::Evidence;
use mutants::Fit;
use situations::Suspect;

/// What a diagnosis came to.
#[derive(Debug, Default)]
pub struct Findings {
    /// The most likely first.
    pub diagnoses: Vec<Diagnosis>,
    /// What to say if there are none.
    pub no_pattern: Option<String>,
    /// Whether it would have run more cases.
    pub ran_out_of_time: bool,
}

impl From<Diagnosis> for Findings {
    fn from(diagnosis: Diagnosis) -> Self {
        Self { diagnoses: vec![diagnosis], ..Self::default() }
    }
}

/// Runs more cases until `deadline` at the latest, and names the rule that `failure` breaks.
pub fn diagnose(
    tester: &Tester<'_>,
    failure: &TestResult,
    seed: u64,
    deadline: Instant,
) -> Result<Findings> {
    let mut evidence = Evidence::new(tester.problem);
    let ran_out_of_time = survey::run(tester, &mut evidence, failure, seed, deadline)?;
    let diagnoses =
        general::output_format(&evidence).map_or_else(|| conclude(&evidence), |it| vec![it]);
    let no_pattern = (diagnoses.is_empty() && !tester.problem.catalogue().is_empty()).then(|| {
        format!(
            "No pattern found. {}, and no rule or known mistake explains that.",
            evidence.tally()
        )
    });
    Ok(Findings { diagnoses, no_pattern, ran_out_of_time })
}

fn conclude(evidence: &Evidence<'_>) -> Vec<Diagnosis> {
    let (fits, suspects) = (mutants::ranked(evidence), situations::suspects(evidence));
    let name = |fit: &Fit, mistake: &Mistake| {
        let shared = suspects.iter().find(|it| it.situation.rule == mistake.rule && it.is_strong());
        let tally = shared.map_or_else(|| evidence.tally() + ".", |it| it.sentence(evidence));
        Diagnosis::new(mistake.rule, Some(mistake), &format!("{tally} {}", fit.sentence(evidence)))
    };
    if let Some(fit) = mutants::exact(&fits, evidence) {
        let mut named: Vec<Diagnosis> = Vec::new();
        for mistake in fit.mistakes(evidence) {
            match named.first_mut() {
                None => named.push(name(fit, mistake)),
                Some(first) if first.rule == mistake.rule.code => {
                    first.message.extend([" ", mistake.advice]);
                }
                Some(_) => named.push(Diagnosis::new(
                    mistake.rule,
                    Some(mistake),
                    "That is the second of those two mistakes.",
                )),
            }
        }
        return named;
    }
    let suspect = situations::best(&suspects);
    let near =
        mutants::near(&fits, evidence).and_then(|fit| Some((fit, fit.mistakes(evidence).next()?)));
    let by_situation =
        |it: &Suspect| Diagnosis::new(it.situation.rule, None, &it.sentence(evidence));
    match (suspect, near) {
        (Some(suspect), Some((fit, mistake))) if suspect.situation.rule == mistake.rule => {
            vec![name(fit, mistake)]
        }
        // A broad situation says little against a mistake that gives the very same outputs.
        (Some(suspect), Some(_)) if !suspect.situation.is_broad => vec![by_situation(suspect)],
        (_, Some((fit, mistake))) => vec![name(fit, mistake)],
        (suspect, None) => suspect.map(by_situation).into_iter().collect(),
    }
}
