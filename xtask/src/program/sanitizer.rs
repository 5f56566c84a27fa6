//! Finds the line at which a C or C++ program goes wrong, by running it under the sanitizers.

use anyhow::Result;
use itertools::Itertools;

use super::runner::Program;
use super::submission::{RunLimits, Submission};
use crate::files;

/// What the sanitizers say about `input`, if the compiler has them and they find something.
pub fn sanitize(program: &Program, input: &str, run_limits: RunLimits) -> Result<Option<String>> {
    let Some((source, checked)) = program.source().zip(program.sanitized()) else {
        return Ok(None);
    };
    let report = checked.run(input, run_limits)?.stderr;
    let signs = ["runtime error: ", "Assertion '", "AddressSanitizer: "];
    let found = report.lines().enumerate().find_map(|(index, line)| {
        let fault = &line[signs.iter().find_map(|sign| line.find(sign))?..];
        let fault = fault.split(" on address").next()?.split(" on unknown").next()?;
        Some((fault, source.line_in(&report.lines().skip(index).join("\n"))?))
    });
    Ok(found.map(|(fault, number)| {
        let line = source.line(number).unwrap_or_default();
        format!("{fault}\n{}:{number}: {line}", files::text(&source.path))
    }))
}
