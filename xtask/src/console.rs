//! Output that survives a closed pipe.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use gridcore::tr;

use crate::base::text::{explained, printable};
use crate::problem::Refusal;

/// Writes a line to standard output, with its colour only on a terminal.
pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

/// Writes a line to standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Writes each of `texts` to standard error, as a note.
pub fn notes(texts: impl IntoIterator<Item = String>) {
    texts.into_iter().for_each(|text| note(printable(&tr!("note: {text}", "참고: {text}"))));
}

/// A command's exit code, which is `trouble` after an error. The error is shown.
pub fn exit_code(outcome: anyhow::Result<ExitCode>, trouble: u8) -> ExitCode {
    outcome.unwrap_or_else(|error| {
        match error.downcast_ref::<Refusal>() {
            Some(refusal) => note(refusal),
            None => note(printable(&tr!("error: {}", "오류: {}", explained(&error)))),
        }
        trouble.into()
    })
}
