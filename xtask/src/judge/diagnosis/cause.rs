//! A cause, as the student reads it.

use serde::Serialize;

use crate::problems::{Mistake, Rule};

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
    pub(super) fn new(rule: &Rule, mistake: Option<&Mistake>, evidence: &str) -> Self {
        let advice = mistake.map_or(rule.advice, |mistake| mistake.advice);
        let message = format!("Likely cause: {}. {evidence} {advice}", rule.title);
        Self {
            rule: rule.code,
            mistake: mistake.map(|it| it.code),
            message: message.trim_end().into(),
        }
    }
}
