//! Errors that are no program's fault.

use std::path::Path;

use gridcore::input::{Error, ErrorKind};
use gridcore::tr;
use itertools::Itertools;

use crate::base::files;

/// A fault in the problem itself, such as a reference solution that crashes.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "{}\nThis is trouble with the problem, and says nothing about your program.",
    "{}\n문제 쪽의 이상이며, 내 프로그램이 틀렸다는 뜻은 아닙니다.",
    self.0
))]
pub struct ProblemFault(pub String);

/// A [`ProblemFault`].
pub fn fault(trouble: &str) -> anyhow::Error {
    ProblemFault(trouble.into()).into()
}

/// The same, with the beginning of the input that caused it.
pub fn fault_on(trouble: &str, input: &str) -> anyhow::Error {
    if input.is_empty() {
        return fault(trouble);
    }
    let head = input.lines().take(12).map(|it| format!("  {}", gridcore::clip(it, 100))).join("\n");
    fault(&tr!("{trouble}\nThe input begins:\n{head}", "{trouble}\n입력의 앞부분:\n{head}"))
}

/// A refused input, which prints as the solvers print it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    message: String,
    /// The limit that it passes, if its size is its only fault.
    pub past_limits: Option<String>,
}

impl Refusal {
    /// `error` in `file`.
    pub fn new(error: &Error, file: &Path) -> Self {
        let past_limits = (error.kind() == ErrorKind::JudgeLimit).then(|| error.to_string());
        Self { message: gridcore::front::describe(error, &files::text(file)), past_limits }
    }
}
