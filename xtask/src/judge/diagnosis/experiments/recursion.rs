//! `recursion`: the stack runs full. With more room, a recursion that is only deep comes to its end.

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use crate::judge::diagnosis::context::Context;
use crate::judge::diagnosis::crash::CRASH;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::SPEED;
use crate::toolchain::{Source, TOO_DEEP, Variant};

/// With no greater number in a small input, a million calls can't all be needed.
const SMALL_NUMBER: u64 = 1000;
/// Python was allowed ten times as many calls.
const SHALLOW: usize = 100_000;
const MOST_FRAMES: usize = 100;

pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let failure = context.failure;
    // A search of a large case may well be deep, and slow for another reason.
    if failure.verdict == Verdict::TLE && context.runner.problem.is_large(&failure.input) {
        return Ok(None);
    }
    let says_so = |result: &TestResult| TOO_DEEP.iter().any(|it| result.run.stderr.contains(it));
    let is_python = ["python", "pypy"].contains(&context.language());
    let deeper = if says_so(failure) || failure.verdict == Verdict::MLE {
        context.run_variant(Variant::DeepRecursion, &failure.input)?
    } else {
        None
    };
    let traced = [Some(failure), deeper.as_ref()].into_iter().flatten().find(|it| says_so(it));
    let line = match traced {
        Some(result) => {
            context.runner.submission.source().and_then(|it| repeated_line(it, &result.run.stderr))
        }
        // A stack that is full ends with a signal, and without a word.
        None if is_python || failure.verdict == Verdict::RE && !failure.run.stderr.is_empty() => {
            return Ok(None);
        }
        None => match context.samples().iter().rfind(|it| it.is_deep) {
            Some(sample) => Some(sample.line),
            None => return Ok(None),
        },
    };
    let place = line.map_or(String::new(), |number| {
        let line = context.line(number);
        tr!(
            " The calls are at line {number}: `{line}`.",
            " 호출이 쌓이는 곳은 {number}번째 줄입니다: `{line}`."
        )
    });
    let mut numbers =
        failure.input.split_ascii_whitespace().filter_map(|it| it.parse::<i64>().ok());
    let is_small = !context.runner.problem.is_large(&failure.input)
        && numbers.all(|it| it.unsigned_abs() <= SMALL_NUMBER);
    let had_room =
        deeper.as_ref().map_or(["c", "cpp", "java"].contains(&context.language()), |it| {
            says_so(it) || it.verdict == Verdict::MLE
        });
    let (seen, advice) = match deeper {
        Some(result) if result.run.has_ended_well() => (
            if result.verdict == Verdict::AC {
                pick(
                    "Your program stops with a RecursionError, and passes this input when the limit on recursion is raised.",
                    "프로그램이 RecursionError로 멈추고, 재귀 깊이 한도를 늘리면 이 입력을 맞힙니다.",
                )
            } else {
                pick(
                    "Your program stops with a RecursionError, and comes to its end when the limit on recursion is raised.",
                    "프로그램이 RecursionError로 멈추고, 재귀 깊이 한도를 늘리면 끝까지 실행됩니다.",
                )
            },
            pick(
                "Put `import sys; sys.setrecursionlimit(10**6)` at the top, or use a loop with a stack or a queue.",
                "맨 위에 `import sys; sys.setrecursionlimit(10**6)` 코드를 넣거나, 스택이나 큐를 쓰는 반복문으로 바꾸세요.",
            ),
        ),
        Some(result) if says_so(&result) && depth(&result).is_some_and(|it| it < SHALLOW) => (
            pick(
                "Your program stops with a RecursionError even when the limit on recursion is raised. The Python on this machine has a fixed depth for calls that pass through a built-in such as lru_cache, and other versions have none.",
                "재귀 깊이 한도를 늘려도 프로그램이 RecursionError로 멈춥니다. 이 컴퓨터의 Python은 다른 버전과 달리, lru_cache 같은 내장 기능을 거치는 호출의 깊이가 고정되어 있습니다.",
            ),
            pick(
                "Keep the results in a dict or a list of your own, or use a loop.",
                "구한 값을 딕셔너리나 리스트에 직접 저장하거나, 반복문으로 바꾸세요.",
            ),
        ),
        _ if is_small && had_room => (
            pick(
                "The input is small, and still the calls go on until the stack is full. The recursion has no end.",
                "입력이 작은데도 스택이 가득 찰 때까지 호출이 이어집니다. 재귀가 끝나지 않습니다.",
            ),
            pick(
                "Check that there is a base case, that every call comes nearer to it, and that a search marks what it has visited.",
                "종료 조건이 있는지, 호출할 때마다 거기에 가까워지는지, 탐색에서 방문 처리를 하는지 확인하세요.",
            ),
        ),
        _ => (
            pick(
                "The calls go on until the stack is full.",
                "스택이 가득 찰 때까지 호출이 이어집니다.",
            ),
            pick(
                "Check that every call comes nearer to a base case. If it does, the recursion is too deep: use a loop with a stack or a queue.",
                "호출할 때마다 종료 조건에 가까워지는지 확인하세요. 그렇다면 재귀가 너무 깊은 것이니, 스택이나 큐를 쓰는 반복문으로 바꾸세요.",
            ),
        ),
    };
    let rule = if failure.verdict == Verdict::RE { &CRASH } else { &SPEED };
    let title = pick("the depth of a recursion", "재귀 깊이");
    Ok(Some(Diagnosis::of_mistake(rule, "recursion", title, &format!("{seen}{place}"), advice)))
}

/// How deep the calls were when Python stopped them, as `sitecustomize.py` tells it.
fn depth(result: &TestResult) -> Option<usize> {
    result
        .run
        .stderr
        .lines()
        .find_map(|line| line.strip_prefix("calls deep: ")?.trim().parse().ok())
}

/// The line that a trace has most often. The innermost one may be any that met the limit.
fn repeated_line(source: &Source, trace: &str) -> Option<usize> {
    if let Some((above, _)) = trace.rsplit_once("[Previous line repeated") {
        return source.line_in(above);
    }
    let lines = trace.lines().tail(MOST_FRAMES).filter_map(|it| source.line_in(it));
    lines.counts().into_iter().max_by_key(|&(line, count)| (count, line)).map(|it| it.0)
}
