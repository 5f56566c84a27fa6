//! The causes of a failure, as the student reads them.

use gridcore::tr;
use serde::Serialize;

use super::verdict::TestResult;
use crate::problem::{Mutation, Rule};

/// What a diagnosis came to.
#[derive(Debug, Default)]
pub struct Findings {
    /// Those that the counter-example shows come first, and among them the surest.
    pub diagnoses: Vec<Diagnosis>,
    /// The known mistakes among them, as the mutant that stands for the program.
    pub mutant: Vec<Mutation>,
    /// What to say if there are none.
    pub no_pattern: Option<String>,
    /// What to say if it fails even plain cases, and the simplest of those.
    pub control: Option<(String, TestResult)>,
    /// What a checked build finds on the counter-example.
    pub sanitizer: Option<String>,
    /// Whether nothing links that to the failure, because cases that pass are not known to be free of it.
    pub is_sanitizer_apart: bool,
    /// An input that passes, and is all but the counter-example.
    pub nearest: Option<TestResult>,
    /// Sentences that are true of all the failures.
    pub patterns: Vec<String>,
    /// What to say of PyPy.
    pub pypy: Option<String>,
    /// Whether it would have run more cases.
    pub ran_out_of_time: bool,
    /// What cut the shrinking or the diagnosis short.
    pub trouble: Option<String>,
}

/// A likely cause.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    /// The stable code of the broken rule.
    pub rule: &'static str,
    /// The stable code of the known mistake, if one fits.
    pub mistake: Option<&'static str>,
    /// The cause, the evidence and what to look at.
    pub message: String,
    /// Whether it shows on other inputs, and not on the counter-example.
    #[serde(skip)]
    pub is_elsewhere: bool,
    /// The message without its first sentence.
    #[serde(skip)]
    details: String,
}

impl Diagnosis {
    /// `evidence` and `advice` are whole sentences.
    pub(super) fn new(rule: &Rule, evidence: &str, advice: &str) -> Self {
        Self::titled(rule, rule.title.text(), evidence, advice)
    }

    /// The same for a mistake that has a title of its own.
    pub(super) fn of_mistake(
        rule: &Rule,
        code: &'static str,
        title: &str,
        evidence: &str,
        advice: &str,
    ) -> Self {
        Self { mistake: Some(code), ..Self::titled(rule, title, evidence, advice) }
    }

    fn titled(rule: &Rule, title: &str, evidence: &str, advice: &str) -> Self {
        let details = format!("{evidence} {advice}").trim_end().to_owned();
        let message = tr!("Likely cause: {title}. {details}", "유력한 원인: {title}. {details}");
        Self { rule: rule.code, mistake: None, message, is_elsewhere: false, details }
    }

    /// Says that the counter-example doesn't show it.
    pub(super) fn set_apart(&mut self) {
        self.message = tr!(
            "{} It doesn't show in this counter-example.",
            "{} 이번 반례에서는 드러나지 않는 실수입니다.",
            self.message
        );
    }

    /// Takes in a second mistake against the same rule.
    pub(super) fn add(&mut self, other: &Self) {
        self.message = format!("{} {}", self.message, other.details);
    }
}
