//! Runs a failure again, to see whether it follows from its input at all.

use std::iter::repeat_n;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::runner::Runner;
use super::verdict::{TestResult, Verdict};
use crate::problem::same_output;
use crate::toolchain::{Variant, inner_path};

const RERUNS: usize = 6;
/// A slower program needs its time for other cases.
const QUICK: Duration = Duration::from_millis(200);
/// What runtimes say about a file that isn't there.
const NO_SUCH_FILE: [&str; 5] =
    ["FileNotFound", "NoSuchFile", "ENOENT", "No such file", "kind: NotFound"];
const MOST_NAMES: usize = 3;
/// A program ignores its input if it does the same on some stored cases, which have so many answers.
const MOST_STORED: usize = 8;
const LEAST_ANSWERS: usize = 3;

/// Why a failure doesn't follow from its input.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields say it by their names")]
pub enum Recheck {
    /// It does better with the input in a file of this name.
    ReadsFile(String),
    /// It stops because it can't open a file.
    MissesFile,
    /// It does the same on so many inputs.
    IgnoresInput { inputs: usize },
    /// Run again, it passes sometimes, or else gives other wrong answers.
    Unstable { runs: usize, passes: usize },
}

impl Recheck {
    /// Whether the same input gives different results.
    pub fn is_unstable(&self) -> bool {
        matches!(self, Self::Unstable { .. })
    }
}

pub(super) fn recheck(runner: &Runner<'_>, failure: &TestResult) -> Result<Option<Recheck>> {
    match input_source(runner, failure)? {
        None if failure.is_wrong() => unstable(runner, failure),
        found => Ok(found),
    }
}

pub(super) fn unstable(runner: &Runner<'_>, failure: &TestResult) -> Result<Option<Recheck>> {
    let runs = if failure.run.time < QUICK { RERUNS } else { RERUNS / 3 };
    let mut again = runner.try_all(repeat_n(failure.input.clone(), runs), failure)?;
    again.retain(|it| it.verdict != Verdict::TLE);
    let passes = again.iter().filter(|result| result.verdict == Verdict::AC).count();
    // Debug lines may differ, as when they show a time. The answer itself must not.
    let is_answer = |it: &&TestResult| {
        it.run.stdout.split_whitespace().count() <= it.expected.split_whitespace().count()
    };
    let answers =
        again.iter().chain([failure]).filter(|it| it.verdict == Verdict::WA).filter(is_answer);
    let differs =
        answers.tuple_windows().any(|(one, next)| !same_output(&one.run.stdout, &next.run.stdout));
    Ok((passes > 0 || differs).then_some(Recheck::Unstable { runs: again.len(), passes }))
}

fn input_source(runner: &Runner<'_>, failure: &TestResult) -> Result<Option<Recheck>> {
    if failure.run.has_read_input || failure.input.is_empty() {
        return Ok(None);
    }
    let source = runner.submission.source();
    let text = source.map_or("", |source| &source.text);
    let named = file_names(&failure.run.stderr).chain(file_names(text)).collect_vec();
    if named.is_empty() && !failure.is_wrong() {
        return Ok(None);
    }
    // A command shows no source, so try the usual name.
    let usual = source.is_none().then_some("input.txt");
    // Node's templates put `__dirname` before a name such as `/input.txt`.
    let names = named
        .iter()
        .map(|it| it.strip_prefix('/').filter(|_| text.contains("__dirname")).unwrap_or(it));
    for name in names.chain(usual).unique().take(MOST_NAMES) {
        if does_better_with_file(runner, failure, name)? {
            return Ok(Some(Recheck::ReadsFile(name.into())));
        }
    }
    let says_missing = NO_SUCH_FILE.iter().any(|sign| failure.run.stderr.contains(sign));
    if failure.verdict == Verdict::RE && says_missing {
        return Ok(Some(Recheck::MissesFile));
    }
    // Reading /dev/stdin leaves no trace, and a program that dies early reads nothing either.
    let names_a_path = named.iter().any(|name| inner_path(name).is_err() || name.contains(':'));
    if text.contains("dev/stdin") || failure.verdict != Verdict::WA && !names_a_path {
        return Ok(None);
    }
    let stored = runner.problem.stored_cases().map(|case| case.input);
    let others = runner.try_all(
        stored.filter(|input| !runner.problem.is_large(input)).take(MOST_STORED),
        failure,
    )?;
    let is_deaf =
        others.iter().all(|it| !it.run.has_read_input && it.run.stdout == failure.run.stdout);
    let answers = others.iter().map(|it| &it.expected).unique().count();
    Ok((is_deaf && answers >= LEAST_ANSWERS)
        .then_some(Recheck::IgnoresInput { inputs: others.len() }))
}

/// Whether the program steadily does something else once the input is in the file `name` too.
fn does_better_with_file(runner: &Runner<'_>, failure: &TestResult, name: &str) -> Result<bool> {
    let variant =
        inner_path(name).ok().and_then(|it| runner.submission.variant(Variant::InputFile(it)));
    let Some(variant) = variant else { return Ok(false) };
    let twice = |runner: &Runner<'_>| runner.try_all(repeat_n(failure.input.clone(), 2), failure);
    let is_same = |one: &TestResult, other: &TestResult| {
        one.verdict == other.verdict && one.run.stdout == other.run.stdout
    };
    let [one, other] = &twice(&runner.with(&*variant))?[..] else { return Ok(false) };
    let is_changed = is_same(one, other) && !is_same(one, failure) && one.verdict != Verdict::TLE;
    Ok(is_changed && !twice(runner)?.iter().any(|plain| is_same(plain, one)))
}

/// The quoted words in `text` that look like the names of data files.
fn file_names(text: &str) -> impl Iterator<Item = &str> {
    let is_data = |word: &&str| {
        let extension = Path::new(word).extension().unwrap_or_default();
        ["txt", "in", "inp", "dat"].iter().any(|it| extension.eq_ignore_ascii_case(it))
            && !word.contains(['(', ';', '\n', '='])
            && !word.ends_with("System.in")
    };
    text.split(['"', '\'', '`']).filter(is_data)
}
