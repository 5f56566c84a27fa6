//! A judgement for programs to read.

use anyhow::Result;
use itertools::chain;
use serde::Serialize;

use super::causes::{self, Diagnosis};
use super::finds::Saved;
use super::labels::labels;
use super::notes::notes;
use super::text::{only_made, sanitizer_apart, threshold};
use super::view::Scope;
use super::{nearest, pass};
use crate::base::files;
use crate::base::text::megabytes;
use crate::input::{Field, described};
use crate::judge::{CounterExample, Judgement, TestResult, Verdict};
use crate::problem::ProblemPackage;

/// A flood is cut to this many characters.
const MOST_OUTPUT: usize = 10_000;
const MOST_STDERR: usize = 4096;

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    verdict: Option<Verdict>,
    cases: usize,
    unchecked_cases: usize,
    earlier_finds: usize,
    slowest_seconds: f64,
    peak_memory_mb: Option<f64>,
    time_limit_seconds: f64,
    memory_limit_mb: u64,
    speed_tested: bool,
    made_cases: usize,
    coverage: Vec<JsonField<'a>>,
    warnings: Vec<String>,
    notes: Vec<String>,
    diagnoses: Vec<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<&'a str>,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(flatten)]
    run: Option<JsonRun<'a>>,
    #[serde(flatten)]
    hidden_violation: Option<JsonViolation<'a>>,
}

#[derive(Serialize)]
struct JsonViolation<'a> {
    sanitizer: String,
    sanitizer_input: &'a str,
}

#[derive(Serialize)]
struct JsonNearest<'a> {
    input: &'a str,
    expected: &'a str,
    message: String,
}

#[derive(Serialize)]
struct JsonField<'a> {
    name: &'a str,
    is_size: bool,
    is_length: bool,
    least: i64,
    most: i64,
    lower_bound: i64,
    upper_bound: Option<i64>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    made: bool,
    description: Option<String>,
    labels: Vec<String>,
    sanitizer: Option<String>,
    nearest_passing: Option<JsonNearest<'a>>,
    patterns: Vec<String>,
    saved: Option<String>,
    replay: Option<&'a str>,
    question: Option<String>,
}

#[derive(Serialize)]
struct JsonRun<'a> {
    input: &'a str,
    expected: Option<&'a str>,
    actual: String,
    stderr: &'a str,
}

/// One object.
pub fn render(
    problem: &ProblemPackage,
    judgement: &Judgement,
    saved: &Saved,
    scope: Scope,
) -> Result<String> {
    let Judgement { limits, totals, counter_example, hidden_violation, .. } = judgement;
    let control = counter_example
        .iter()
        .flat_map(|it| &it.findings.control)
        .map(|it| format!("{}\n{}", causes::control(it), it.simplest.input));
    let replayed = totals.first.as_ref().filter(|_| scope == Scope::Replay);
    Ok(serde_json::to_string(&Json {
        problem: &problem.name,
        verdict: judgement.verdict(),
        cases: totals.cases,
        unchecked_cases: totals.unchecked,
        earlier_finds: judgement.earlier_finds,
        slowest_seconds: totals.slowest.as_secs_f64(),
        peak_memory_mb: totals.peak_memory.map(megabytes),
        time_limit_seconds: limits.time.as_secs_f64(),
        memory_limit_mb: limits.memory >> 20,
        speed_tested: totals.coverage.is_speed_tested,
        made_cases: totals.coverage.made,
        coverage: totals.coverage.fields.iter().map(field).collect(),
        warnings: chain!(
            hidden_violation.iter().map(|it| pass::luck(&it.0)),
            pass::warnings(judgement),
            counter_example.as_ref().and_then(only_made)
        )
        .collect(),
        notes: chain!(
            notes(judgement, saved, true),
            control,
            counter_example.as_ref().and_then(sanitizer_apart),
            counter_example.as_ref().and_then(threshold)
        )
        .collect(),
        diagnoses: judgement.causes().iter().map(Diagnosis::from).collect(),
        compile_error: judgement.compile_error.as_deref(),
        failure: counter_example.as_ref().map(|it| failure(it, saved)),
        run: counter_example.as_ref().map(|it| &it.result).or(replayed).map(|it| run(problem, it)),
        hidden_violation: hidden_violation.as_ref().map(|(violation, input)| JsonViolation {
            sanitizer: violation.to_string(),
            sanitizer_input: input,
        }),
    })?)
}

fn failure<'a>(
    CounterExample { result, findings, origin, reading, .. }: &'a CounterExample,
    saved: &'a Saved,
) -> JsonFailure<'a> {
    JsonFailure {
        made: origin.is_made(),
        description: (!reading.fields.is_empty()).then(|| described(&reading.fields)),
        labels: labels(reading),
        sanitizer: findings.violation.as_ref().map(ToString::to_string),
        nearest_passing: findings.nearest.as_ref().map(|it| JsonNearest {
            input: &it.input,
            expected: &it.expected,
            message: nearest::sentence(&result.input, &it.input),
        }),
        patterns: chain!(
            causes::telltale(&findings.telltale_lines),
            findings.patterns.iter().map(causes::pattern)
        )
        .collect(),
        saved: saved.input.as_ref().map(files::text),
        replay: saved.replay.as_deref(),
        question: saved.question.as_ref().map(files::text),
    }
}

fn run<'a>(problem: &ProblemPackage, result: &'a TestResult) -> JsonRun<'a> {
    let stderr = &result.run.stderr;
    JsonRun {
        input: &result.input,
        expected: Some(&*result.expected).filter(|_| !problem.is_unchecked(&result.input)),
        actual: result.run.stdout.chars().take(MOST_OUTPUT).collect(),
        stderr: &stderr[stderr.ceil_char_boundary(stderr.len().saturating_sub(MOST_STDERR))..],
    }
}

fn field(it: &Field) -> JsonField<'_> {
    let Field { is_size, least, most, .. } = *it;
    JsonField {
        name: &it.name,
        is_size,
        is_length: it.is_text,
        least,
        most,
        lower_bound: it.lowest,
        upper_bound: it.highest,
    }
}
