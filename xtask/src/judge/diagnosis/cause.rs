//! A cause, as the student reads it.

use gridcore::tr;
use serde::Serialize;

use crate::problem::Rule;

/// A likely cause.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    /// The stable code of the broken rule.
    pub rule: &'static str,
    /// The stable code of the known mistake, if one fits.
    pub mistake: Option<&'static str>,
    /// The cause, the evidence and what to look at.
    pub message: String,
    /// The message without its first sentence.
    #[serde(skip)]
    details: String,
}

impl Diagnosis {
    /// `evidence` and `advice` are whole sentences.
    pub(super) fn new(rule: &Rule, evidence: &str, advice: &str) -> Self {
        let details = format!("{evidence} {advice}");
        let message = tr!("Likely cause: {}. {details}", "유력한 원인: {}. {details}", rule.title);
        Self { rule: rule.code, mistake: None, message, details }
    }

    /// Takes in a second mistake against the same rule.
    pub(super) fn add(&mut self, other: &Self) {
        self.message = format!("{} {}", self.message, other.details);
    }
}
