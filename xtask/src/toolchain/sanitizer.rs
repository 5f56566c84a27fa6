//! Reads what a checked build says of a program.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::source::Source;
use crate::base::files;

/// How the sanitizers, ziglang's own, and the libraries of GCC and Clang begin to name a violation.
static SIGN: LazyLock<Regex> = LazyLock::new(|| {
    let signs = r"runtime error: |Assertion '|AddressSanitizer: |panic: |(?:libc\+\+ Hardening )?assertion .* failed: ";
    Regex::new(signs).expect("a valid pattern")
});

/// The first violation that a checked build names on standard error: the index of its line, and its words.
pub fn first_violation(stderr: &str) -> Option<(usize, &str)> {
    stderr.lines().enumerate().find_map(|(index, line)| {
        let sign = SIGN.find(line)?;
        let is_libcxx = sign.as_str().ends_with(" failed: ");
        let what = &line[if is_libcxx { sign.end() } else { sign.start() }..];
        Some((index, what.split(" on address").next()?.split(" on unknown").next()?))
    })
}

/// A violation at one line of a program.
#[derive(Clone, Debug)]
pub struct Violation {
    /// In the words of the sanitizer or the compiler.
    pub what: String,
    /// Its line, from 1.
    pub line: usize,
    /// The file, the line's number and its text.
    place: String,
}

impl Violation {
    /// The first that a checked build reports on standard error.
    pub fn reported(source: &Source, stderr: &str) -> Option<Self> {
        let (index, what) = first_violation(stderr)?;
        Some(Self::at(source, what, source.line_in(&stderr.lines().skip(index).join("\n"))?))
    }

    /// The first variable that the compiler's `warnings` say is read before it is set.
    pub fn unset_variable(source: &Source, warnings: &str) -> Option<Self> {
        let lines = warnings.lines().collect_vec();
        let index = lines.iter().position(|it| it.ends_with("uninitialized]"))?;
        let what = lines[index].split_once(": ")?.1.trim_start_matches("warning: ");
        // Where the use is in a library's code, the lines above tell who called that.
        let line = lines[..=index].iter().rev().find_map(|it| source.line_in(it))?;
        Some(Self::at(source, what.split(" [-W").next()?, line))
    }

    fn at(source: &Source, what: &str, line: usize) -> Self {
        let (path, text) = (files::text(&source.path), source.line(line).unwrap_or_default());
        Self { what: what.into(), line, place: format!("{path}:{line}: {text}") }
    }

    /// The value and its type, if it is an overflow of a whole number.
    pub fn overflow(&self) -> Option<(&str, &str)> {
        let (value, kind) = self.what.split_once(" cannot be represented in type '")?;
        Some((value.rsplit_once(": ")?.1, kind.split('\'').next()?))
    }

    /// Whether the stack was full. A checked build's frames are larger than usual.
    pub fn is_stack_overflow(&self) -> bool {
        self.what.contains("stack-overflow")
    }
}

impl Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.what, self.place)
    }
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("a.cpp:5:17: runtime error: division by zero", Some("runtime error: division by zero"))]
    #[case(
        "thread 16764 panic: index 7 out of bounds for type 'int[5]'",
        Some("panic: index 7 out of bounds for type 'int[5]'")
    )]
    #[case(
        "vector.h:418: libc++ Hardening assertion __n < size() failed: vector[] index out of bounds",
        Some("vector[] index out of bounds")
    )]
    #[case(
        "deque:1569: assertion !empty() failed: deque::back called on an empty deque",
        Some("deque::back called on an empty deque")
    )]
    #[case("debug: 3 4", None)]
    fn each_compilers_violation_is_read(#[case] stderr: &str, #[case] what: Option<&str>) {
        assert_eq!(super::first_violation(stderr).map(|it| it.1), what);
    }
}
