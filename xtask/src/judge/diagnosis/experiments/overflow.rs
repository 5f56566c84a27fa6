//! `overflow`: a checked build stops at a value that doesn't fit, or the program passes with wider types.

use anyhow::Result;
use gridcore::locale::{Phrase, pick};
use gridcore::tr;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::{Rule, wrapped};
use crate::toolchain::Variant;

pub const OVERFLOW: Rule = Rule {
    code: "overflow",
    title: Phrase::new("overflow", "오버플로"),
    advice: Phrase::new(
        "Even 64 bits are too few there. If the answer is a remainder, take it after every step. Otherwise divide before you multiply, or stop once the value is large enough.",
        "64비트로도 모자랍니다. 나머지를 구하는 문제라면 연산할 때마다 나머지를 취하세요. 아니라면 곱하기 전에 나누거나, 값이 충분히 커지면 계산을 멈추세요.",
    ),
};

pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let (failure, language) = (context.failure, context.language());
    // An overflow can keep a loop from ending, but a large case is simply slow.
    let is_slow = failure.verdict == Verdict::TLE && !context.found.is_smallest_hang;
    if is_slow || ["python", "pypy", "node"].contains(&language) {
        return Ok(None);
    }
    let wide = match language {
        "c" | "cpp" => pick(
            "Use long long there, and for all that the value is computed from or stored in.",
            "그 값을 계산하고 저장하는 곳 모두에 long long 자료형을 쓰세요.",
        ),
        "java" => pick(
            "Use long there, and for all that the value is computed from or stored in.",
            "그 값을 계산하고 저장하는 곳 모두에 long 자료형을 쓰세요.",
        ),
        _ => pick(
            "Use a 64-bit type, such as Long or i64.",
            "Long이나 i64 같은 64비트 자료형을 쓰세요.",
        ),
    };
    let cause = |seen: String, advice: &str| Ok(Some(Diagnosis::new(&OVERFLOW, &seen, advice)));
    if let Some(value) = unread(failure) {
        return cause(
            tr!(
                "The input has {value}, which is too large for the int that your program reads it into.",
                "입력에 있는 수({value})가 너무 커서 int로 읽을 수 없습니다."
            ),
            wide,
        );
    }
    let fault = context.fault();
    if let Some((fault, (value, kind))) = fault.and_then(|it| Some((it, it.overflow()?))) {
        let (number, line) = (fault.line, context.line(fault.line));
        let seen = tr!(
            "On line {number}, {value} doesn't fit the type {kind}: `{line}`.",
            "{number}번째 줄에서 계산한 값({value})이 {kind} 범위를 넘습니다: `{line}`."
        );
        let advice = if kind == "int" { wide } else { OVERFLOW.advice.text() };
        return if matters(context, kind)? { cause(seen, advice) } else { Ok(None) };
    }
    let Some(value) = fault.is_none().then(|| too_large(failure)).flatten() else {
        return Ok(None);
    };
    if widened(context)?.is_some_and(|it| it.verdict == Verdict::AC) {
        return cause(
            tr!(
                "{value} doesn't fit an int, and your program passes this input when every int is a long long.",
                "int 범위를 넘는 값({value})이 나오는 케이스입니다. int를 모두 long long으로 바꾸면 이 입력을 맞힙니다."
            ),
            wide,
        );
    }
    let Some((right, own)) = wrapped(&failure.expected, &failure.run.stdout) else {
        return Ok(None);
    };
    cause(
        tr!(
            "The answer {right} doesn't fit an int, and your {own} is what is left of it in 32 bits.",
            "정답({right})이 int 범위를 넘고, 내 출력({own})은 그 값을 32비트로 자른 것과 같습니다."
        ),
        wide,
    )
}

fn widened(context: &Context<'_>) -> Result<Option<TestResult>> {
    context.run_variant(Variant::Widened, &context.failure.input)
}

/// Whether the overflow is the cause: with room for the value, the output is another. A hash or a random
/// number wraps on purpose. Then the output stays the same, or else cases that pass need the wrapping.
fn matters(context: &Context<'_>, kind: &str) -> Result<bool> {
    let failure = context.failure;
    let can_widen = kind == "int" && context.runner.submission.variant(Variant::Widened).is_some();
    let variant = if can_widen { Variant::Widened } else { Variant::Unwrapped };
    let Some(changed) = context.run_variant(variant.clone(), &failure.input)? else {
        return Ok(false);
    };
    if changed.verdict == Verdict::AC {
        return Ok(true);
    }
    // Such a build is slower, so a time-out of its own says nothing.
    let is_the_same =
        changed.verdict == failure.verdict && changed.run.stdout == failure.run.stdout;
    if is_the_same || changed.verdict == Verdict::TLE {
        return Ok(false);
    }
    for control in context.controls() {
        if context.run_variant(variant.clone(), &control.input)?.is_some_and(|it| it.is_wrong()) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn is_too_large(word: &&str) -> bool {
    word.parse::<i64>().is_ok() && word.parse::<i32>().is_err()
}

/// The number of the input that Java refuses to read.
fn unread(failure: &TestResult) -> Option<&str> {
    let word = failure.run.stderr.split_once("For input string: \"")?.1.split('"').next()?;
    failure.input.split_ascii_whitespace().find(|it| *it == word).filter(is_too_large)
}

fn too_large(failure: &TestResult) -> Option<&str> {
    [&failure.expected, &failure.input]
        .into_iter()
        .flat_map(|it| it.split_ascii_whitespace())
        .find(is_too_large)
}
