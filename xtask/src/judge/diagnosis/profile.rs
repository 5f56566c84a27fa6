//! Says where a program's time goes, and whether PyPy would do.

use anyhow::Result;
use gridcore::tr;
use itertools::Itertools;

use super::context::Context;
use crate::judge::verdict::Verdict;
use crate::toolchain::Variant;

const LEAST_SAMPLES: usize = 8;
/// A line is named if it has this many in a hundred samples.
const LEAST_SHARE: usize = 15;
/// PyPy is seldom more times as fast as this.
const MOST_GAIN: f64 = 50.0;

pub(super) fn hot_lines(context: &Context<'_>) -> Option<String> {
    let samples = Some(context.samples()).filter(|it| it.len() >= LEAST_SAMPLES)?;
    let counts = samples.iter().map(|it| it.line).counts().into_iter();
    let shares = counts.map(|(line, count)| (100 * count / samples.len(), line)).sorted().rev();
    let hot = shares.enumerate().take_while(|(rank, it)| *rank == 0 || it.0 >= LEAST_SHARE).take(3);
    let lines = hot.map(|(_, (share, number))| {
        let line = context.line(number);
        tr!(
            "It is at line {number} in {share}% of our samples: `{line}`.",
            "실행 시간의 약 {share}%를 {number}번째 줄에서 씁니다: `{line}`."
        )
    });
    Some(lines.collect_vec().join(" "))
}

/// What to say of PyPy to a Python program that is too slow.
pub(super) fn pypy(context: &Context<'_>) -> Result<Option<String>> {
    let (found, limit) = (context.found, context.runner.submission.limits().time.as_secs_f64());
    let is_hopeless =
        found.growth.as_ref().is_some_and(|it| it.cost_at_bound() > MOST_GAIN * limit);
    if context.language() != "python" || is_hopeless {
        return Ok(None);
    }
    Ok(match context.run_variant(Variant::PyPy, &found.first_input)? {
        None => Some(tr!(
            "a Python solution that is only too slow is usually submitted as PyPy; to judge a file that way, add --language pypy",
            "느리기만 한 Python 코드는 보통 PyPy로 제출합니다. PyPy로 채점하려면 --language pypy 옵션을 붙이세요."
        )),
        Some(result) if result.verdict == Verdict::AC => {
            let time = result.run.time.as_secs_f64();
            Some(tr!(
                "with PyPy it passes the case that timed out, in {time:.1} s; try submitting it as PyPy3, or add --language pypy to run every case that way",
                "PyPy로 실행하면 시간 초과가 난 케이스를 {time:.1}초에 통과합니다. PyPy3로 제출해 보세요. --language pypy 옵션을 붙이면 모든 케이스를 PyPy로 실행합니다."
            ))
        }
        Some(_) => None,
    })
}
