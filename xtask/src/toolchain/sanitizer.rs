//! Finds the line at which a C or C++ program goes wrong, by running it under the sanitizers.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::submission::{Submission, Variant};
use crate::files;
use crate::process::ResourceLimits;

/// How the sanitizers begin to name a fault.
pub const SIGNS: [&str; 3] = ["runtime error: ", "Assertion '", "AddressSanitizer: "];
const TIME: Duration = Duration::from_secs(5);

/// What the sanitizers say about `input`, if the compiler has them and they find something.
pub fn sanitize(program: &dyn Submission, input: &str) -> Result<Option<String>> {
    let Some((source, checked)) = program.source().zip(program.variant(Variant::Sanitized)) else {
        return Ok(None);
    };
    let report = checked.run(input, ResourceLimits { time: TIME, ..checked.limits() })?.stderr;
    let found = report.lines().enumerate().find_map(|(index, line)| {
        let fault = &line[SIGNS.iter().find_map(|sign| line.find(sign))?..];
        let fault = fault.split(" on address").next()?.split(" on unknown").next()?;
        Some((fault, source.line_in(&report.lines().skip(index).join("\n"))?))
    });
    Ok(found.map(|(fault, number)| {
        let line = source.line(number).unwrap_or_default();
        format!("{fault}\n{}:{number}: {line}", files::text(&source.path))
    }))
}
