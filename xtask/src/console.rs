//! Output that survives a closed pipe, and other people's text made safe to show.

use std::env;
use std::fmt::{self, Display};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use gridcore::input::{Error, ErrorKind};
use gridcore::locale::os_error;
use gridcore::tr;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

use crate::files;

/// Writes a line to standard output, with its colour only on a terminal.
pub fn say(text: impl Display) {
    let _ = writeln!(anstream::stdout(), "{text}");
}

/// Writes a line to standard error.
pub fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A refused input, which prints as the solvers print it.
#[derive(Debug)]
pub struct Refusal {
    message: String,
    /// The limit that it passes, if its size is its only fault.
    pub past_limits: Option<String>,
}

impl Refusal {
    /// `error` in `file`.
    pub fn new(error: &Error, file: &Path) -> Self {
        let message = gridcore::front::describe(error, &files::text(file));
        Self {
            message,
            past_limits: (error.kind() == ErrorKind::JudgeLimit).then(|| error.to_string()),
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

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

/// An error with its causes.
pub fn explained(error: &anyhow::Error) -> String {
    error.chain().map(|it| it.downcast_ref().map_or_else(|| it.to_string(), os_error)).join(": ")
}

/// `path` from the current folder, if it is below that.
pub fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// The same, safe to show.
pub fn short(path: &Path) -> String {
    gridcore::escape(&files::text(relative(path)))
}

/// `text` with each line [escaped](gridcore::escape).
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").split('\n').map(gridcore::escape).join("\n")
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress(length: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a valid template");
    let bar = ProgressBar::new(length as u64).with_style(style);
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// Bytes as the judge counts them, in units of 2²⁰.
pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
