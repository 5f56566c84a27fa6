//! What a report says when no case fails.

use gridcore::locale::{count, pick};
use gridcore::tr;

use super::excerpt::section;
use crate::base::text::megabytes;
use crate::input::{Field, listed, number};
use crate::judge::Judgement;
use crate::process::ResourceLimits;
use crate::toolchain::Violation;

pub(super) fn lines(judgement: &Judgement) -> Vec<String> {
    let violation = judgement.hidden_violation.iter().map(|(violation, input)| {
        let found = section(
            pick("A checked build finds", "검사용 빌드에서 찾은 것"),
            &violation.to_string(),
            4,
        );
        format!("{}\n{found}\n{}\n", luck(violation), section(pick("Input", "입력"), input, 12))
    });
    let lines = violation.chain([summary(judgement)]).chain(warnings(judgement));
    lines.chain(reach(judgement)).chain([more_cases(judgement)]).collect()
}

/// What to say first of a program that passes with `violation`.
pub(super) fn luck(violation: &Violation) -> String {
    tr!(
        "Warning: your program passes, but perhaps by luck. On the input below, line {} does what C and C++ leave undefined, so it may fail on Baekjoon.",
        "주의: 통과했지만 우연일 수 있습니다. 아래 입력에서 {}번째 줄이 정의되지 않은 동작을 하므로, 백준에서는 틀릴 수 있습니다.",
        violation.line
    )
}

/// Why the real judge may yet say that it is too slow or too large.
pub(super) fn warnings(judgement: &Judgement) -> Vec<String> {
    let Judgement { totals, limits, counter_example, compile_error, .. } = judgement;
    if counter_example.is_some() || compile_error.is_some() {
        return Vec::new();
    }
    let mut warnings = Vec::from_iter(speed_warning(judgement));
    if totals.slowest * 2 > limits.time {
        let (used, limit) = (totals.slowest.as_secs_f64(), limits.time.as_secs_f64());
        warnings.push(tr!(
            "Warning: the slowest run took {used:.2} s, over half of the {limit} s allowed. A harder case or a slower machine may time out.",
            "주의: 가장 느린 실행이 {used:.2}초로 시간 제한({limit}초)의 절반을 넘습니다. 더 어려운 케이스나 더 느린 채점 서버에서는 시간 초과가 날 수 있습니다."
        ));
    }
    if let Some(peak) = totals.peak_memory.filter(|it| it * 2 > limits.memory) {
        let (used, limit) = (megabytes(peak), megabytes(limits.memory));
        warnings.push(tr!(
            "Warning: one run used {used:.0} MB, over half of the {limit:.0} MB allowed. A harder case may pass the memory limit.",
            "주의: 메모리를 최대 {used:.0} MB 써서 제한({limit:.0} MB)의 절반을 넘습니다. 더 어려운 케이스에서는 메모리 초과가 날 수 있습니다."
        ));
    }
    warnings
}

/// What to say of a pass whose speed was not tested.
pub(super) fn speed_warning(judgement: &Judgement) -> Option<String> {
    let coverage = &judgement.totals.coverage;
    let bytes = number(coverage.most_bytes as i64);
    if !coverage.short_sizes.is_empty() {
        let sizes = listed(&coverage.short_sizes, Field::reach);
        return Some(tr!(
            "Speed was not tested at the problem's limits, because the cases fell short: {sizes}.",
            "케이스가 문제의 제한에 미치지 못해서, 제한에서의 속도는 확인하지 못했습니다: {sizes}."
        ));
    }
    if !coverage.is_speed_tested {
        return Some(tr!(
            "Speed was not tested: no case is known to be near the problem's limits. The longest input has {bytes} bytes.",
            "속도는 확인하지 못했습니다. 문제의 제한에 가깝다고 확인된 케이스가 없습니다. 가장 긴 입력은 {bytes}바이트입니다."
        ));
    }
    None
}

/// How far the cases went.
fn reach(judgement: &Judgement) -> Option<String> {
    let coverage = &judgement.totals.coverage;
    let (fields, made) = (listed(&coverage.fields, Field::reach), coverage.made);
    match made {
        _ if fields.is_empty() => None,
        0 => Some(tr!("Covered: {fields}.", "확인한 범위: {fields}.")),
        _ => Some(tr!(
            "Covered: {fields}. We made {made} of the cases from the validator.",
            "확인한 범위: {fields}. 케이스 중 {made}개는 검증기를 바탕으로 직접 만들었습니다."
        )),
    }
}

fn more_cases(Judgement { generated, totals, .. }: &Judgement) -> String {
    let more = 3 * generated;
    let next = if totals.is_exhausted {
        tr!(" The generators gave no more new inputs.", " 생성기는 새 입력을 더 만들지 못했습니다.")
    } else if more > 0 && !totals.has_left_out {
        tr!(" To try more, add --cases {more}.", " 더 실행하려면 --cases {more} 옵션을 붙이세요.")
    } else {
        String::new()
    };
    tr!(
        "That is no proof: the real judge may have harder cases.{next}",
        "맞는다는 보장은 아닙니다. 실제 채점에는 더 어려운 케이스가 있을 수 있습니다.{next}"
    )
}

fn summary(judgement: &Judgement) -> String {
    let ResourceLimits { time, memory, .. } = judgement.limits;
    let memory = judgement.totals.peak_memory.map_or(
        pick("memory can't be measured on this platform", "이 환경에서는 메모리를 잴 수 없습니다.")
            .into(),
        |peak| {
            tr!(
                "peak memory {:.0} MB of {:.0} MB",
                "최대 메모리는 {:.0} MB입니다 (제한 {:.0} MB).",
                megabytes(peak),
                megabytes(memory)
            )
        },
    );
    tr!(
        "AC: no counter-example was found in {}; slowest {:.2} s of {} s (CPU time); {memory}",
        "AC: {}에서 반례를 찾지 못했습니다. 가장 오래 걸린 CPU 시간은 {:.2}초입니다 (제한 {}초).\n{memory}",
        count(judgement.totals.cases as u64, "case", "cases", "개 케이스"),
        judgement.totals.slowest.as_secs_f64(),
        time.as_secs_f64(),
    )
}
