//! `crash`: the error and the student's own line, from a traceback, a stack trace or the sanitizers.

use itertools::{Itertools, chain};

use crate::judge::cause::{Cause, Evidence, Line};
use crate::judge::runner::Runner;
use crate::judge::verdict::TestResult;
use crate::process::{Ending, Run};
use crate::toolchain::{Violation, error_in};

/// `violation` is what a checked build found. The crash `is_elsewhere` if it is not the counter-example's.
pub(super) fn cause(
    runner: &Runner<'_>,
    crash: &TestResult,
    violation: Option<&Violation>,
    is_elsewhere: bool,
) -> Cause {
    let (run, source) = (&crash.run, runner.submission.source());
    let how = if let Ending::Crashed(how) = &run.ending { how.clone() } else { String::new() };
    // C++ names the function that threw on a line of its own.
    let thrower = run.stderr.lines().find_map(|line| line.trim().strip_prefix("what():"));
    let thrown =
        error_in(&run.stderr).map(|error| chain!([error], thrower).map(str::trim).join(": "));
    let (named, other_input) =
        (violation.map(|it| it.what.clone()).or(thrown), is_elsewhere.then(|| crash.input.clone()));
    let cause = if named.is_none() && is_only_an_exit_code(run) {
        Cause::new(Evidence::ExitCode { how, other_input })
    } else {
        let number = violation.map(|it| it.line).or_else(|| source?.line_in(&run.stderr));
        let evidence =
            Evidence::Crash { is_named: named.is_some(), error: named.unwrap_or(how), other_input };
        Cause::new(evidence).at(number.and_then(|it| Line::of(source, it)))
    };
    Cause { is_elsewhere, ..cause }
}

/// A real crash leaves a message, a signal, or on Windows a code that is no small number.
pub(super) fn is_only_an_exit_code(run: &Run) -> bool {
    error_in(&run.stderr).is_none()
        && run.exit_code.is_some_and(|code| (-1..128).contains(&code) || code == 255)
}
