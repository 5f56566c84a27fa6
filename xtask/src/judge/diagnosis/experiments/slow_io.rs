//! `slow-io`: it passes once it reads and writes through buffers.

use anyhow::Result;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use crate::judge::diagnosis::context::Context;
use crate::judge::findings::Diagnosis;
use crate::judge::verdict::Verdict;
use crate::problem::SPEED;
use crate::toolchain::Variant;

/// A run that is only a little quicker may have been lucky.
const MOST_SHARE: f64 = 0.7;
/// No buffer makes up for a method that takes so many times the limit.
const MOST_GAIN: f64 = 30.0;
const MOST_LINES: usize = 6;

pub(super) fn run(context: &Context<'_>) -> Result<Option<Diagnosis>> {
    let (signs, advice): (&[&str], _) = match context.language() {
        "python" | "pypy" => (
            &["input()"],
            pick(
                "Put `import sys; input = sys.stdin.readline` at the top, and strip the newline from what you keep as text.",
                "맨 위에 `import sys; input = sys.stdin.readline` 코드를 넣으세요. 문자열로 쓰는 값은 끝의 줄바꿈을 지워야 합니다.",
            ),
        ),
        "cpp" => (
            &["endl", "cin"],
            pick(
                "Begin main with `ios::sync_with_stdio(false); cin.tie(nullptr);`, and print '\\n' in place of endl.",
                "main 함수 첫 줄에 `ios::sync_with_stdio(false); cin.tie(nullptr);` 코드를 넣고, endl 대신 '\\n'을 출력하세요.",
            ),
        ),
        "java" => (
            &["new Scanner", "System.out.print"],
            pick(
                "Read with a BufferedReader in place of a Scanner, and collect the output in a StringBuilder.",
                "Scanner 대신 BufferedReader로 읽고, 출력은 StringBuilder에 모아서 한 번에 하세요.",
            ),
        ),
        _ => return Ok(None),
    };
    let (found, program) = (context.found, context.runner.submission);
    let limit = program.limits().time.as_secs_f64();
    let lines = program.source().map_or("", |it| &it.text).lines().zip(1..);
    let lines = lines
        .filter(|(line, _)| signs.iter().any(|it| line.contains(it)) && !line.contains(".tie("));
    let numbers = lines.map(|it: (_, usize)| it.1).take(MOST_LINES).join(", ");
    let is_hopeless =
        found.growth.as_ref().is_some_and(|it| it.cost_at_bound() > MOST_GAIN * limit);
    if numbers.is_empty() || is_hopeless {
        return Ok(None);
    }
    let slow = if found.is_shrunk { limit } else { context.failure.run.time.as_secs_f64() };
    let fast = context
        .run_variant(Variant::FastIo, &found.first_input)?
        .filter(|it| it.verdict == Verdict::AC);
    let time = fast.map(|it| it.run.time.as_secs_f64()).filter(|&it| it <= MOST_SHARE * slow);
    Ok(time.map(|time| {
        let seen = tr!(
            "With fast input and output, the same program passes the case that timed out, in {time:.1} s. The lines to look at: {numbers}.",
            "입출력만 빠르게 바꾸면 시간 초과가 난 케이스를 {time:.1}초에 통과합니다. 살펴볼 줄: {numbers}."
        );
        Diagnosis::of_mistake(&SPEED, "slow-io", pick("slow input or output", "느린 입출력"), &seen, advice)
    }))
}
