//! `leftover-state`: each test of the input passes alone.

use anyhow::Result;
use itertools::{Itertools, chain};

use super::context::Context;
use crate::judge::cause::{Cause, Evidence};
use crate::judge::verdict::Verdict;

const MOST_LINES: usize = 200;
const MOST_TESTS: usize = 12;

/// How an input marks the end of its tests.
#[derive(Clone, Copy)]
enum Frame {
    Count,
    LastLine,
    EndOfFile,
}

/// An input as its tests, each a text of whole lines.
struct Tests {
    frame: Frame,
    all: Vec<String>,
    last_line: String,
}

pub(super) fn run(context: &Context<'_>) -> Result<Option<Cause>> {
    let failure = context.failure;
    let frames = [Frame::Count, Frame::LastLine, Frame::EndOfFile];
    let Some(tests) = frames.into_iter().find_map(|it| Tests::of(context, &failure.input, it))
    else {
        return Ok(None);
    };
    let alone = context.run(tests.all.iter().map(|it| tests.input(&[it])))?;
    if alone.len() < tests.all.len() || alone.iter().any(|it| it.verdict != Verdict::AC) {
        return Ok(None);
    }
    // A missing line break, a wrong test number or an early end would pass alone too.
    let letters = |text: &str| text.split_ascii_whitespace().collect::<String>();
    let joined = letters(&alone.iter().map(|it| &it.run.stdout).join("\n"));
    let (output, own, right) =
        (letters(&failure.run.stdout), answers(&failure.run.stdout), answers(&failure.expected));
    let ends_early = joined.starts_with(&output) && own.len() < right.len();
    let is_other =
        failure.verdict == Verdict::WA && (ends_early || joined == output || own == right);
    // The lines of a list to sort may seem to be tests too, but hardly in a longer input.
    let longest = context
        .trials()
        .iter()
        .map(|it| &it.result.input)
        .filter(|it| it.lines().count() <= MOST_LINES / 4);
    let mut others = longest.sorted_by_key(|it| it.lines().count()).rev().take(4);
    let is_list = |input: &String| {
        Tests::split(context, input, tests.frame)
            .is_some_and(|it| !it.are_independent(context, input))
    };
    if is_other || others.any(is_list) {
        return Ok(None);
    }
    let prefixes =
        (2..=alone.len()).map(|count| tests.input(&tests.all[..count].iter().collect_vec()));
    let Some(index) = context.run(prefixes)?.iter().position(|it| it.verdict != Verdict::AC) else {
        return Ok(None);
    };
    // The first prefix has two tests.
    Ok(Some(Cause::new(Evidence::LeftoverState { tests: alone.len(), failing: index + 2 })))
}

/// The lines of an output, without a test's number as in `Case #2:`.
fn answers(output: &str) -> Vec<String> {
    let lines = output.lines().map(str::trim).filter(|it| !it.is_empty());
    let unnumbered =
        |line: &str| match line.split_once(':').filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((_, answer)) => answer.into(),
            None if line.starts_with('#') => {
                line.trim_start_matches(|it: char| it == '#' || it.is_ascii_digit()).into()
            }
            None => line.to_owned(),
        };
    lines.map(unnumbered).collect()
}

impl Tests {
    fn of(context: &Context<'_>, input: &str, frame: Frame) -> Option<Self> {
        Self::split(context, input, frame)
            .filter(|it| it.all.len() <= MOST_TESTS && it.are_independent(context, input))
    }

    /// Each test is the fewest lines that the validator accepts alone. There must be two or more.
    fn split(context: &Context<'_>, input: &str, frame: Frame) -> Option<Self> {
        let lines =
            Some(input.split_inclusive('\n').collect_vec()).filter(|it| it.len() <= MOST_LINES)?;
        let (mut rest, last_line) = match frame {
            Frame::Count => (
                lines
                    .split_first()
                    .filter(|it| it.0.trim().parse::<u8>().is_ok_and(|it| it > 1))?
                    .1,
                "",
            ),
            Frame::LastLine => lines.split_last().map(|(last, rest)| (rest, *last))?,
            Frame::EndOfFile => (&lines[..], ""),
        };
        let mut tests = Self { frame, all: Vec::new(), last_line: last_line.into() };
        while !rest.is_empty() {
            let length = (1..=rest.len())
                .find(|&it| context.may_run(&tests.input(&[&rest[..it].concat()])))?;
            tests.all.push(rest[..length].concat());
            rest = &rest[length..];
        }
        (tests.all.len() > 1 && tests.input(&tests.all.iter().collect_vec()) == input)
            .then_some(tests)
    }

    fn input(&self, tests: &[&String]) -> String {
        let count = matches!(self.frame, Frame::Count).then(|| format!("{}\n", tests.len()));
        chain!(&count, tests.iter().copied(), [&self.last_line]).join("")
    }

    /// Whether the reference gives each test the answer that it has alone, in either order.
    fn are_independent(&self, context: &Context<'_>, input: &str) -> bool {
        let solve = |input: &str| {
            context.runner.problem.answer(input).map(|it| answers(&it)).unwrap_or_default()
        };
        let alone = self.all.iter().map(|it| solve(&self.input(&[it]))).collect_vec();
        let reversed = self.input(&self.all.iter().rev().collect_vec());
        alone.iter().all(|it| !it.is_empty())
            && solve(input) == alone.concat()
            && context.may_run(&reversed)
            && solve(&reversed) == alone.into_iter().rev().concat()
    }
}
