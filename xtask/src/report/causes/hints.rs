//! What is said beside a cause, or without one.

use gridcore::tr;

use super::wording::share;
use crate::judge::{Control, Findings, Pattern, PyPy, SharedOutput, Tally, Trait};

/// What to say if the known mistakes were tried, and there is no cause.
pub fn no_pattern(findings: &Findings) -> Option<String> {
    let Tally { failed, all } = findings.surveyed.filter(|_| findings.causes.is_empty())?;
    let share = share(failed, all);
    Some(if failed == 0 {
        tr!(
            "No pattern found. Your program passed {all} other, small cases, so \
             check the sizes of your arrays and the ranges of your numbers.",
            "원인을 찾지 못했습니다. 다른 작은 케이스 {all}개는 모두 맞혔으니, 배열의 크기와 자료형의 \
             범위부터 확인하세요."
        )
    } else {
        tr!(
            "No pattern found. Your program failed {share} small cases, and no rule or \
             known mistake explains that.",
            "원인을 찾지 못했습니다. 작은 케이스 {share}를 틀렸는데, 자주 나오는 실수 \
             가운데 증상이 같은 것이 없습니다."
        )
    })
}

/// What to say of a program that fails even plain cases.
pub fn control(&Control { cases: Tally { failed, all }, .. }: &Control) -> String {
    let share = share(failed, all);
    tr!(
        "Your program fails even {share} plain cases, which have none of this \
             problem's special situations. Begin with the simplest of them.",
        "까다로운 조건이 하나도 없는 평범한 케이스도 {share}를 틀렸습니다. 가장 단순한 \
             아래 케이스부터 확인하세요."
    )
}

/// What to say of PyPy.
pub fn pypy(pypy: PyPy) -> String {
    match pypy {
        PyPy::NotInstalled => tr!(
            "a Python solution that is only too slow is usually submitted as PyPy; to judge a file that way, add --language pypy",
            "느리기만 한 Python 코드는 보통 PyPy로 제출합니다. PyPy로 채점하려면 --language pypy 옵션을 붙이세요."
        ),
        PyPy::Passes(time) => {
            let time = time.as_secs_f64();
            tr!(
                "with PyPy it passes the case that timed out, in {time:.1} s; try submitting it as PyPy3, or add --language pypy to run every case that way",
                "PyPy로 실행하면 시간 초과가 난 케이스를 {time:.1}초에 통과합니다. PyPy3로 제출해 보세요. --language pypy 옵션을 붙이면 모든 케이스를 PyPy로 실행합니다."
            )
        }
    }
}

/// What is true of all the failures.
pub fn pattern(pattern: &Pattern) -> String {
    match pattern {
        Pattern::Output { failed, shared } => of_outputs(shared, *failed),
        Pattern::Input { failed, field, shared, lacking } => {
            let first = of_inputs(*shared, &field.label(), *failed);
            tr!(
                "{first} Your program passes all {lacking} small cases in which that is not so.",
                "{first} 그렇지 않은 작은 케이스 {lacking}개는 모두 맞혔습니다."
            )
        }
    }
}

fn of_outputs(shared: &SharedOutput, count: usize) -> String {
    match shared {
        SharedOutput::Both { answer: right, output: wrong } => tr!(
            "In all {count} random cases that fail, the answer is `{right}` and your program prints `{wrong}`.",
            "무작위 케이스 중 틀린 {count}개는 모두 정답은 `{right}`인데 내 출력은 `{wrong}`입니다."
        ),
        SharedOutput::Answer(right) => tr!(
            "In all {count} random cases that fail, the answer is `{right}`.",
            "무작위 케이스 중 틀린 {count}개는 모두 정답이 `{right}`입니다."
        ),
        SharedOutput::Output(wrong) => tr!(
            "In all {count} random cases that fail, your program prints `{wrong}`.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 출력이 `{wrong}`입니다."
        ),
        SharedOutput::TooFew => tr!(
            "In all {count} random cases that fail, your program prints too few values.",
            "무작위 케이스 중 틀린 {count}개는 모두 출력한 값이 정답보다 적습니다."
        ),
        SharedOutput::TooMany => tr!(
            "In all {count} random cases that fail, your program prints too many values.",
            "무작위 케이스 중 틀린 {count}개는 모두 출력한 값이 정답보다 많습니다."
        ),
        SharedOutput::Off { is_too_large: false, by: Some(by) } => tr!(
            "In all {count} random cases that fail, your answer is too small by exactly {by}.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 작고, 그 차이는 항상 {by}입니다."
        ),
        SharedOutput::Off { is_too_large: true, by: Some(by) } => tr!(
            "In all {count} random cases that fail, your answer is too large by exactly {by}.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 크고, 그 차이는 항상 {by}입니다."
        ),
        SharedOutput::Off { is_too_large: false, by: None } => tr!(
            "In all {count} random cases that fail, your answer is too small.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 작습니다."
        ),
        SharedOutput::Off { is_too_large: true, by: None } => tr!(
            "In all {count} random cases that fail, your answer is too large.",
            "무작위 케이스 중 틀린 {count}개는 모두 내 답이 정답보다 큽니다."
        ),
    }
}

fn of_inputs(shared: Trait, name: &str, count: usize) -> String {
    match shared {
        Trait::TwoEqual => tr!(
            "In all {count} random cases that fail, two values of {name} are equal.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값 중에 서로 같은 것이 있습니다."
        ),
        Trait::SomeNegative => tr!(
            "In all {count} random cases that fail, some {name} is negative.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값에 음수가 있습니다."
        ),
        Trait::AllNegative => tr!(
            "In all {count} random cases that fail, every {name} is negative.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 전부 음수입니다."
        ),
        Trait::SomeZero => tr!(
            "In all {count} random cases that fail, some {name} is 0.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값에 0이 있습니다."
        ),
        Trait::Unsorted => tr!(
            "In all {count} random cases that fail, the values of {name} are not in rising order.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 오름차순이 아닙니다."
        ),
        Trait::Even => tr!(
            "In all {count} random cases that fail, {name} is even.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 짝수입니다."
        ),
        Trait::Odd => tr!(
            "In all {count} random cases that fail, {name} is odd.",
            "무작위 케이스 중 틀린 {count}개는 모두 {name} 값이 홀수입니다."
        ),
    }
}
