//! What a report says when no case fails.

use gridcore::locale::{count, pick};
use gridcore::tr;
use itertools::chain;

use super::excerpt::section;
use super::view::{Scope, View};
use crate::base::text::megabytes;
use crate::input::{Field, listed, number};
use crate::judge::Judgement;
use crate::problem::{Kind, ProblemPackage};
use crate::toolchain::Violation;

pub(super) fn lines(problem: &ProblemPackage, judgement: &Judgement, view: View) -> Vec<String> {
    let violation = judgement.hidden_violation.iter().map(|(violation, input)| {
        let found = section(
            pick("A checked build finds", "검사용 빌드에서 찾은 것"),
            &violation.to_string(),
            4,
        );
        format!("{}\n{found}\n{}\n", luck(violation), section(pick("Input", "입력"), input, 12))
    });
    let is_a_search = view.scope == Scope::Search;
    chain!(
        violation,
        [summary(judgement, view.scope)],
        more_cases(problem, judgement, view.scope),
        unchecked(judgement),
        speed_warning(judgement).filter(|_| is_a_search),
        near_the_limits(judgement),
        reach(judgement).filter(|_| view.is_verbose)
    )
    .collect()
}

/// What to say first of a program that passes with `violation`.
pub(super) fn luck(violation: &Violation) -> String {
    tr!(
        "Warning: your program passes, but perhaps by luck. On the input below, line {} does what C and C++ leave undefined, so it may fail on Baekjoon.",
        "주의: 통과했지만 우연일 수 있습니다. 아래 입력에서 {}번째 줄이 정의되지 않은 동작을 하므로, 백준에서는 틀릴 수 있습니다.",
        violation.line
    )
}

/// Why the real judge may yet refuse it.
pub(super) fn warnings(judgement: &Judgement) -> Vec<String> {
    if judgement.counter_example.is_some() || judgement.compile_error.is_some() {
        return Vec::new();
    }
    chain!(speed_warning(judgement), near_the_limits(judgement), unchecked(judgement)).collect()
}

fn unchecked(Judgement { totals, .. }: &Judgement) -> Option<String> {
    let (answered, advice) = (
        totals.passed,
        tr!(
            "To have them checked, name an accepted program with --reference, or a folder of them with --use-references.",
            "답도 확인하려면 맞았습니다를 받은 코드를 --reference 옵션으로 주거나, 그런 코드가 든 폴더를 --use-references 옵션으로 등록하세요."
        ),
    );
    (totals.unchecked > 0).then(|| if answered == 0 { tr!(
        "Warning: your answers were not checked, because this problem has no reference solution. {advice}",
        "주의: 이 문제에는 정답 코드가 없어서 답이 맞는지는 확인하지 못했습니다. {advice}"
    ) } else { tr!(
        "Warning: your answers were not checked, except on the cases that have one stored ({answered}), because this problem has no reference solution. {advice}",
        "주의: 이 문제에는 정답 코드가 없어서, 정답이 딸린 케이스 {answered}개 말고는 답이 맞는지 확인하지 못했습니다. {advice}"
    ) })
}

fn near_the_limits(Judgement { totals, limits, .. }: &Judgement) -> Vec<String> {
    let mut warnings = Vec::new();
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
            "확인한 범위: {fields}. 케이스 중 {made}개는 검증기의 입력 조건으로 만들었습니다."
        )),
    }
}

fn more_cases(
    problem: &ProblemPackage,
    Judgement { totals, .. }: &Judgement,
    scope: Scope,
) -> Option<String> {
    let can_draw = || !totals.is_exhausted && !problem.generators_of(&[Kind::Small]).is_empty();
    Some(match scope {
        Scope::Replay | Scope::Class => return None,
        Scope::Samples => tr!(
            "Only the samples were run. To look for a counter-example, leave out --samples.",
            "예제만 실행했습니다. 반례를 찾으려면 --samples 옵션을 빼세요."
        ),
        Scope::Search if totals.coverage.made == 0 && !can_draw() => tr!(
            "That is no proof: the real judge may have harder cases. We have no more, even for --until-failure.",
            "맞는다는 보장은 아닙니다. --until-failure 옵션으로 더 실행할 새 케이스도 없지만, 실제 채점에는 더 어려운 케이스가 있을 수 있습니다."
        ),
        Scope::Search => tr!(
            "That is no proof. To go on looking, add --until-failure.",
            "맞는다는 보장은 아닙니다. 반례를 계속 찾으려면 --until-failure 옵션을 붙이세요."
        ),
    })
}

fn summary(Judgement { totals, limits, .. }: &Judgement, scope: Scope) -> String {
    let cases = count(totals.cases as u64, "case", "cases", "개 케이스");
    let outcome = match scope {
        _ if totals.unchecked > 0 => tr!(
            "No crash was found in {cases}, and no limit was passed.",
            "{cases}에서 런타임 에러나 시간 초과, 메모리 초과를 찾지 못했습니다."
        ),
        Scope::Replay => tr!("AC: your output is right.", "AC: 출력이 정답과 맞습니다."),
        Scope::Search | Scope::Samples | Scope::Class => tr!(
            "AC: no counter-example was found in {cases}.",
            "AC: {cases}에서 반례를 찾지 못했습니다."
        ),
    };
    let (slowest, time) = (totals.slowest.as_secs_f64(), limits.time.as_secs_f64());
    let costs = if let Some([peak, memory]) =
        totals.peak_memory.map(|peak| [peak, limits.memory].map(megabytes))
    {
        tr!(
            "It took up to {slowest:.2} s of {time} s, and {peak:.0} MB of {memory:.0} MB.",
            "최대 {slowest:.2}초(제한 {time}초), {peak:.0} MB(제한 {memory:.0} MB)를 썼습니다."
        )
    } else {
        tr!(
            "It took up to {slowest:.2} s of {time} s. Memory can't be measured on this platform.",
            "최대 {slowest:.2}초(제한 {time}초)가 걸렸습니다. 이 환경에서는 메모리를 잴 수 없습니다."
        )
    };
    format!("{outcome} {costs}")
}
