//! Reads a runtime error from what a program wrote to standard error.

use itertools::Itertools;

use super::source::Source;
use crate::process::{Ending, Run};

/// How runtimes say that the stack is full.
pub const TOO_DEEP: [&str; 4] =
    ["RecursionError", "StackOverflowError", "call stack size", "overflowed its stack"];

/// What two runs share if they crash for the same reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The exception's type, or else the signal or the exit code.
    kind: String,
    line: Option<usize>,
}

impl Crash {
    /// That of `run`, by a program with this `source`.
    pub fn of(run: &Run, source: Option<&Source>) -> Self {
        let how = if let Ending::Crashed(how) = &run.ending { how.as_str() } else { "" };
        let named = error_in(&run.stderr).map(|error| error.split(": ").next().unwrap_or(error));
        // Rust's words have the values in them.
        let kind = named.map_or(how.into(), |it| it.replace(char::is_numeric, ""));
        // Any line of a recursion may be the one that meets the limit.
        let is_too_deep = TOO_DEEP.iter().any(|sign| run.stderr.contains(sign));
        Self { kind, line: source.filter(|_| !is_too_deep).and_then(|it| it.line_in(&run.stderr)) }
    }
}

/// The line of standard error that names the error.
pub fn error_in(stderr: &str) -> Option<&str> {
    let is_named = |line: &&str| {
        let name = line.split(':').next().unwrap_or_default();
        !name.contains(' ')
            && (name.ends_with("Error") || name.ends_with("Exception") || name == "StopIteration")
    };
    let after =
        |start: &str| stderr.lines().find_map(|line| Some(line.split_once(start)?.1.trim()));
    let java = after("Exception in thread \"").and_then(|rest| Some(rest.split_once("\" ")?.1));
    let rust = stderr
        .lines()
        .tuple_windows()
        .find(|(line, _)| line.contains(" panicked at "))
        .map(|it| it.1);
    let cpp = after("terminate called after throwing an instance of")
        .or_else(|| after("uncaught exception of type"));
    let stack = stderr.lines().find(|line| line.contains("overflowed its stack"));
    java.or(rust).or(cpp).or(stack).or_else(|| stderr.lines().rfind(is_named))
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case(
        "Traceback (most recent call last):\n  File \"a.py\", line 4\n    raise KeyError\nKeyError: 3\n",
        Some("KeyError: 3")
    )]
    #[case(
        "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.f(Main.java:3)",
        Some("java.lang.StackOverflowError")
    )]
    #[case(
        "a.js:2\nx.y\n  ^\n\nTypeError: x is odd\n    at f (a.js:2:3)\n\nNode.js v20",
        Some("TypeError: x is odd")
    )]
    #[case(
        "thread 'main' panicked at a.rs:2:5:\nindex out of bounds\nnote: run",
        Some("index out of bounds")
    )]
    #[case(
        "terminate called after throwing an instance of 'std::out_of_range'\n",
        Some("'std::out_of_range'")
    )]
    #[case("debug: no Error here\n", None)]
    fn the_error_is_found(#[case] stderr: &str, #[case] error: Option<&str>) {
        assert_eq!(super::error_in(stderr), error);
    }
}
