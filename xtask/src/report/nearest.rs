//! A failing input beside one that passes, with the difference marked.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;
use textwrap::core::display_width;

use crate::judge::{TestResult, Verdict};

const MOST_COLUMNS: usize = 30;

/// The one word in which two inputs differ: its line and its place there from 0, and both words.
fn difference<'a>(failing: &'a str, passing: &'a str) -> Option<(usize, usize, &'a str, &'a str)> {
    let words = |text: &'a str| {
        let lines = text.lines().enumerate();
        lines.flat_map(|(line, text)| {
            text.split(' ').enumerate().map(move |(at, word)| (line, at, word))
        })
    };
    let pairs = words(failing).zip_longest(words(passing)).map(itertools::EitherOrBoth::both);
    let (one, other) =
        pairs.filter(|it| it.is_none_or(|(one, other)| one != other)).exactly_one().ok()??;
    ((one.0, one.1) == (other.0, other.1)).then_some((one.0, one.1, one.2, other.2))
}

pub(super) fn sentence(failing: &str, passing: &str) -> String {
    if let Some((line, at, from, to)) = difference(failing, passing) {
        let (line, at) = (line + 1, at + 1);
        tr!(
            "Your program is right if value {at} on line {line} is {to} and not {from}.",
            "{line}번째 줄의 {at}번째 값 하나만 바꾼 입력({from} → {to})은 맞힙니다."
        )
    } else {
        tr!(
            "Your program is right on this input, which is only a little different.",
            "반례와 조금만 다른 입력은 맞힙니다."
        )
    }
}

/// The sentence, and the inputs side by side above their outputs.
pub(super) fn comparison(failing: &TestResult, passing: &TestResult) -> String {
    let changed = difference(&failing.input, &passing.input);
    let column = |title: &str, own: &TestResult| {
        let lines = own.input.lines().enumerate().map(|(index, line)| match changed {
            Some((row, at, ..)) if row == index => {
                let mark = |(place, word)| {
                    if place == at { format!("[{word}]") } else { String::from(word) }
                };
                line.split(' ').enumerate().map(mark).join(" ")
            }
            _ => line.into(),
        });
        [title.into()].into_iter().chain(lines.map(|it| gridcore::escape(&it))).collect_vec()
    };
    let short = |text: &str| {
        gridcore::clip(&gridcore::escape(&text.trim_end().lines().join(" / ")), MOST_COLUMNS)
    };
    let outputs = |own: &TestResult| {
        let (answer, output) = (short(&own.expected), short(&own.run.stdout));
        let output = if own.verdict == Verdict::RE {
            tr!("Yours: a runtime error", "내 출력: 런타임 에러")
        } else {
            tr!("Yours: {output}", "내 출력: {output}")
        };
        [tr!("Answer: {answer}", "정답 출력: {answer}"), output]
    };
    let left = [column(pick("Fails", "틀리는 입력"), failing), outputs(failing).into()].concat();
    let right = [column(pick("Passes", "맞히는 입력"), passing), outputs(passing).into()].concat();
    let width = left.iter().map(|it| display_width(it)).max().unwrap_or(0) + 4;
    let rows = left.into_iter().zip_longest(right).map(|row| {
        let (left, right) = row.or_default();
        format!("  {left}{}{right}", " ".repeat(width - display_width(&left))).trim_end().to_owned()
    });
    format!(
        "{}\n{}",
        gridcore::escape(&sentence(&failing.input, &passing.input)),
        rows.format("\n")
    )
}
