//! Finds the line at which a C or C++ program goes wrong, by running it under the sanitizers.

use anyhow::Result;
use itertools::Itertools;

use super::runner::Program;
use super::submission::{RunLimits, Submission};

/// What the sanitizers say about `input`, if the compiler has them and they find something.
pub fn sanitize(program: &Program, input: &str, run_limits: RunLimits) -> Result<Option<String>> {
    let Some((source, checked)) = program.source.as_ref().zip(program.sanitized()) else {
        return Ok(None);
    };
    let report = checked.run(input, run_limits)?.stderr;
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    Ok(fault_and_line(&report, &[&name, "solution.c", "solution.cpp"]).map(|(fault, number)| {
        let line = source.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default().trim();
        format!("{fault}\n{}:{number}: {line}", source.path.display())
    }))
}

/// The fault, and the first line of the user's file in the report.
fn fault_and_line<'a>(report: &'a str, names: &[&str]) -> Option<(&'a str, usize)> {
    let signs = ["runtime error: ", "Assertion '", "AddressSanitizer: "];
    let (start, fault) = report.lines().enumerate().find_map(|(index, line)| {
        let sign = signs.iter().find(|sign| line.contains(**sign))?;
        let fault = &line[line.find(sign)?..];
        Some((index, fault.split(" on address").next()?.split(" on unknown").next()?))
    })?;
    let places = report.lines().skip(start).cartesian_product(names);
    let mut numbers = places.filter_map(|(line, name)| {
        let (_, after) = line.split_once(&format!("{name}:"))?;
        after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    });
    Some((fault, numbers.next()?))
}
