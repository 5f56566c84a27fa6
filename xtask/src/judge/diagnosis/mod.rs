//! From a failure to its cause.
//!
//! Some causes have nothing to do with the problem's rules, and [`habits`] checks those directly. For
//! the rest, [`survey`] runs more small cases, and two methods read the [`evidence`]:
//!
//! - [`models`]: does the program agree with a solution that has a known mistake?
//! - [`situations`]: is there something that every failing case has?
//!
//! A wrong diagnosis is worse than none, so each method keeps quiet unless its evidence is strong.

mod evidence;
pub(super) mod habits;
mod models;
mod situations;
mod survey;

use std::time::Instant;

use anyhow::Result;
use serde::Serialize;

use super::{Tester, Trial};
use crate::problems::{Mistake, Rule};
use evidence::Evidence;
use models::Fit;
use situations::Suspect;

/// A likely cause.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    /// The stable code of the broken rule.
    pub rule: &'static str,
    /// The stable code of the known mistake, if one fits.
    pub mistake: Option<&'static str>,
    /// The cause, the evidence and what to look at.
    pub message: String,
}

impl Diagnosis {
    fn new(rule: &Rule, mistake: Option<&Mistake>, evidence: &str) -> Self {
        let advice = mistake.map_or(rule.advice, |mistake| mistake.advice);
        let message = format!("Likely cause: {}. {evidence} {advice}", rule.title);
        Self {
            rule: rule.code,
            mistake: mistake.map(|it| it.code),
            message: message.trim_end().into(),
        }
    }
}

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
    failure: &Trial,
    seed: u64,
    deadline: Instant,
) -> Result<Findings> {
    let mut evidence = Evidence::new(tester.problem);
    let ran_out_of_time = survey::run(tester, &mut evidence, failure, seed, deadline)?;
    let diagnoses =
        habits::output_format(&evidence).map_or_else(|| conclude(&evidence), |it| vec![it]);
    let no_pattern = diagnoses.is_empty().then(|| {
        format!(
            "No pattern found. {}, and no rule or known mistake explains that.",
            evidence.tally()
        )
    });
    Ok(Findings { diagnoses, no_pattern, ran_out_of_time })
}

fn conclude(evidence: &Evidence<'_>) -> Vec<Diagnosis> {
    let (fits, suspects) = (models::ranked(evidence), situations::suspects(evidence));
    let name = |fit: &Fit, mistake: &Mistake| {
        let shared = suspects.iter().find(|it| it.situation.rule == mistake.rule && it.is_strong());
        let tally = shared.map_or_else(|| evidence.tally() + ".", |it| it.sentence(evidence));
        Diagnosis::new(mistake.rule, Some(mistake), &format!("{tally} {}", fit.sentence(evidence)))
    };
    if let Some(fit) = models::exact(&fits, evidence) {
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
        models::near(&fits, evidence).and_then(|fit| Some((fit, fit.mistakes(evidence).next()?)));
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
