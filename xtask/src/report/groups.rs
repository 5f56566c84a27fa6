//! The programs of a class that fail the same cases in the same way.

use std::cmp::Reverse;

use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};
use serde::Serialize;

use super::excerpt::section;
use crate::judge::{Judgement, Verdict};

const MOST_LINES: usize = 6;
/// Of an input, an answer or an output, no more is kept.
const MOST_BYTES: usize = 2000;

/// How one program fails.
#[derive(Clone, Serialize)]
pub(super) struct Failure {
    /// Stands for the cases that it fails, and what it does on each.
    #[serde(skip)]
    all: u64,
    verdict: Verdict,
    input: String,
    expected: String,
    actual: String,
    /// Whether those are only the beginnings.
    is_cut: bool,
}

impl Failure {
    pub fn of(judgement: &Judgement) -> Option<Self> {
        let result = &judgement.counter_example.as_ref()?.result;
        let texts = [&result.input, &result.expected, &result.run.stdout];
        let [input, expected, actual] =
            texts.map(|it| it[..it.floor_char_boundary(MOST_BYTES)].to_owned());
        let is_cut = texts.iter().any(|it| it.len() > MOST_BYTES);
        Some(Self {
            all: judgement.totals.failures,
            verdict: result.verdict,
            input,
            expected,
            actual,
            is_cut,
        })
    }
}

#[derive(Serialize)]
pub(super) struct Group<'a> {
    students: Vec<&'a str>,
    /// The shortest of their counter-examples.
    #[serde(flatten)]
    example: &'a Failure,
}

/// The largest first. Each failure comes with its student's name.
pub(super) fn groups<'a>(failures: impl Iterator<Item = (&'a str, &'a Failure)>) -> Vec<Group<'a>> {
    let mut groups: Vec<Group<'a>> = Vec::new();
    for (student, failure) in failures {
        let Some(group) = groups.iter_mut().find(|it| it.example.all == failure.all) else {
            groups.push(Group { students: vec![student], example: failure });
            continue;
        };
        group.students.push(student);
        if failure.input.len() < group.example.input.len() {
            group.example = failure;
        }
    }
    groups.sort_by_key(|it| Reverse(it.students.len()));
    groups
}

impl Group<'_> {
    pub fn text(&self) -> String {
        let Failure { verdict, input, expected, actual, is_cut, .. } = self.example;
        let (count, names) = (self.students.len(), gridcore::escape(&self.students.join(", ")));
        let first = if count == 1 {
            tr!(
                "Only {names} fails in this way ({verdict:?}).",
                "이렇게 틀리는 학생은 한 명입니다 ({verdict:?}): {names}"
            )
        } else {
            tr!(
                "{count} programs fail the same cases in the same way ({verdict:?}): {names}",
                "프로그램 {count}개가 같은 케이스를 똑같이 틀립니다 ({verdict:?}): {names}"
            )
        };
        if *is_cut {
            let head = input.lines().take(2).map(|it| gridcore::clip(it, 60)).join("\n");
            return format!(
                "\n{first}\n{}",
                section(pick("The input begins", "입력의 앞부분"), &head, 2)
            );
        }
        let parts = [
            (pick("Input", "입력"), input),
            (pick("Expected", "정답 출력"), expected),
            (pick("Output", "출력"), actual),
        ];
        let parts = parts.map(|(title, text)| section(title, text.trim_end(), MOST_LINES));
        chain!([format!("\n{first}")], parts).join("\n")
    }
}
