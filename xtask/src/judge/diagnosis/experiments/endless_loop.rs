//! `endless-loop`: it doesn't end on a small input, though it ends at once on any smaller one.

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::Verdict;
use crate::problem::SPEED;
use crate::process::Ending;

/// No method needs seconds for so few words, with no greater number among them.
const TINY_WORDS: usize = 12;
const TINY_NUMBER: u64 = 6;

#[allow(clippy::unnecessary_wraps, reason = "every experiment has this type")]
pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let (problem, failure) = (context.runner.problem, context.failure);
    let words = failure.input.split_ascii_whitespace();
    let is_tiny_word = |word: &str| {
        word.parse::<i64>().map_or(word.len() <= 6, |it| it.unsigned_abs() <= TINY_NUMBER)
    };
    let is_easy = context.found.is_smallest_hang
        || words.clone().count() <= TINY_WORDS && words.clone().all(is_tiny_word)
        || problem.catalogue().is_some() && !problem.is_large(&failure.input);
    if !is_easy || failure.run.has_ended_well() || failure.run.ending == Ending::Idle {
        return Ok(None);
    }
    // A table that is worked out ahead is as slow or as large on every input.
    let is_always = context.runner.all_passed().is_empty() && failure.verdict != Verdict::OLE;
    if is_always && !stays_in_a_while_loop(context) {
        return Ok(None);
    }
    let seen = match failure.verdict {
        Verdict::MLE => tr!(
            "This input is small, and still your program goes on until its memory is full.",
            "입력이 작은데도 메모리가 가득 찰 때까지 프로그램이 끝나지 않습니다."
        ),
        Verdict::OLE => tr!(
            "This input is small, and still your program prints without end.",
            "입력이 작은데도 프로그램이 끝없이 출력합니다."
        ),
        _ => tr!(
            "This input is small, and still your program had not ended after {:.1} s.",
            "입력이 작은데도 {:.1}초가 지나도록 프로그램이 끝나지 않습니다.",
            failure.run.time.as_secs_f64()
        ),
    };
    let advice = pick(
        "Check that each loop comes nearer to its end on this input, that a search marks what it has visited, and that reading stops at the end of the input.",
        "이 입력에서 반복문이 돌 때마다 종료 조건에 가까워지는지, 탐색에서 방문 처리를 하는지, 입력이 끝나면 읽기를 멈추는지 확인하세요.",
    );
    let title = pick("an endless loop", "무한 루프");
    Ok(Some(Diagnosis::of_mistake(&SPEED, "endless-loop", title, &seen, advice)))
}

/// Whether the outermost loop around the last sample is one that nothing counts.
fn stays_in_a_while_loop(context: &Context<'_>) -> bool {
    let Some((source, sample)) = context.runner.submission.source().zip(context.samples().last())
    else {
        return false;
    };
    let (mut depth, mut is_while) = (usize::MAX, false);
    let above: Vec<_> = source.text.lines().take(sample.line).collect();
    for line in above.into_iter().rev() {
        let code = line.trim_start();
        if code.len() > 1 && line.len() - code.len() < depth {
            depth = line.len() - code.len();
            match code.split(|it: char| !it.is_alphanumeric()).next() {
                Some("while" | "do") => is_while = true,
                Some("for") => is_while = code.contains(";;"),
                _ => {}
            }
        }
    }
    is_while
}
