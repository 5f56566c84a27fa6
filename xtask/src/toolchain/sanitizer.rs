//! Reads what a checked build says of a program.

use std::fmt::{self, Display};

use itertools::Itertools;

use super::source::Source;
use crate::files;

/// How the sanitizers begin to name a fault.
pub const SIGNS: [&str; 3] = ["runtime error: ", "Assertion '", "AddressSanitizer: "];

/// A fault at one line of a program.
#[derive(Clone, Debug)]
pub struct Fault {
    /// In the words of the sanitizer or the compiler.
    pub what: String,
    /// Its line, from 1.
    pub line: usize,
    /// The file, the line's number and its text.
    place: String,
}

impl Fault {
    /// The first that a checked build reports on standard error.
    pub fn reported(source: &Source, stderr: &str) -> Option<Self> {
        stderr.lines().enumerate().find_map(|(index, line)| {
            let what = &line[SIGNS.iter().find_map(|sign| line.find(sign))?..];
            let what = what.split(" on address").next()?.split(" on unknown").next()?;
            Some(Self::at(source, what, source.line_in(&stderr.lines().skip(index).join("\n"))?))
        })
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

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.what, self.place)
    }
}
