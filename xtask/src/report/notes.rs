//! The notes at the end of a report.

use gridcore::locale::{count, pick};
use gridcore::tr;

use super::causes;
use super::finds::{Saved, SavedErrors};
use crate::base::text::short;
use crate::judge::{CounterExample, Extent, Judgement, Verdict};
use crate::problem::{Check, Note, Origin, Topic};

/// Unless it `is_verbose`, only those that a student can act on.
pub(super) fn notes(judgement: &Judgement, saved: &Saved, is_verbose: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if judgement.earlier_finds > 0 && is_verbose {
        let finds = count(
            judgement.earlier_finds as u64,
            "earlier counter-example",
            "earlier counter-examples",
            "개",
        );
        notes.push(match &judgement.counter_example {
            Some(CounterExample { origin: Origin::Find { .. }, .. }) => tr!(
                "{finds} ran first, and one still fails",
                "전에 찾은 반례 {finds}를 먼저 실행했는데, 아직 틀립니다."
            ),
            None => tr!(
                "{finds} ran first, and none fails now",
                "전에 찾은 반례 {finds}를 먼저 실행했고, 이제는 모두 맞힙니다."
            ),
            Some(_) => tr!("{finds} ran first", "전에 찾은 반례 {finds}를 먼저 실행했습니다."),
        });
    }
    let is_past_a_limit = matches!(judgement.verdict(), Some(Verdict::TLE | Verdict::MLE));
    let matters = |note: &&Note| match note.topic {
        Topic::Advice => true,
        Topic::Limits => is_verbose || is_past_a_limit,
        Topic::Parts => is_verbose,
    };
    notes.extend(judgement.problem_notes.iter().filter(matters).map(|it| it.text.clone()));
    notes.extend(judgement.remarks.clone());
    let all = judgement.generated;
    if judgement.totals.has_left_out && judgement.counter_example.is_none() && is_verbose {
        notes.push(tr!(
            "some generated cases were left out to save time; --cases {all} runs them all",
            "시간을 아끼려고 생성 케이스 일부를 건너뛰었습니다. 모두 실행하려면 --cases {all} 옵션을 붙이세요."
        ));
    }
    if let Some(failure) = &judgement.counter_example {
        notes.extend(failure.findings.pypy.map(causes::pypy));
        if failure.extent == Extent::Unfinished {
            notes.push(tr!(
                "shrinking used up its runs or its time, so a smaller input may fail too",
                "반례를 끝까지 줄이지는 못했습니다. 더 작은 반례가 있을 수 있습니다."
            ));
        }
        if failure.findings.ran_out_of_time {
            notes.push(short_of_time());
        }
        notes.extend(failure.findings.trouble.iter().map(|trouble| tr!("the program could not be run again, so the input may not be small and the cause may \
             be missing: {trouble}", "프로그램을 다시 실행하지 못해서, 반례가 크거나 원인이 빠져 있을 수 있습니다: {trouble}")));
        if cfg!(windows)
            && judgement.language == Some("node")
            && failure.result.run.stderr.contains("call stack size")
        {
            notes.push(pick("on Windows, Node's stack is only 8 MB, so this recursion may still pass on Baekjoon", "Windows에서는 Node의 스택이 8 MB뿐이어서, 백준에서는 이 재귀가 통과할 수도 있습니다.").into());
        }
        if let Some(Check::BreaksChecker(how)) = &failure.result.check {
            notes.push(checker_error(how.lines().next().unwrap_or_default()));
        }
        if failure.origin.is_made() && failure.only_made.is_none() {
            notes.push(tr!(
                "this case was built from the rules in the problem's validator, which may allow more than the statement does; check that it keeps the statement's rules",
                "이 케이스는 문제의 검증기에 적힌 입력 조건으로 만들었습니다. 검증기가 문제보다 느슨할 수 있으니, 문제의 조건에 맞는지 확인하세요."
            ));
        }
    }
    notes.extend(saved.errors.as_ref().map(where_errors_are));
    notes.extend(saved.troubles.clone());
    notes
}

fn where_errors_are(SavedErrors { path, is_whole }: &SavedErrors) -> String {
    let path = short(path);
    if *is_whole {
        tr!("all of your standard error is in {path}", "에러 출력 전체는 {path} 파일에 있습니다.")
    } else {
        tr!(
            "your standard error is too long to keep, and its last megabytes are in {path}",
            "에러 출력이 너무 길어서, 끝부분만 {path} 파일에 저장했습니다."
        )
    }
}

pub(super) fn short_of_time() -> String {
    tr!(
        "the time for the diagnosis ran out, so it rests on fewer cases",
        "원인을 찾을 시간이 모자라서 평소보다 적은 케이스로 판단했습니다."
    )
}

pub(super) fn checker_error(how: &str) -> String {
    tr!(
        "an output is counted as wrong, because the checker accepts the answer and fails on that output: {how}",
        "체커가 정답은 받아들이지만 이 프로그램의 출력에서는 실패해서, 그 출력을 오답으로 셌습니다: {how}"
    )
}
