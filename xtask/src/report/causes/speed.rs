//! The causes of taking too long, or too much memory.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::wording::{Wording, quoted};
use crate::input::{Field, described, number};
use crate::judge::{Depth, Growth, Law, Line, Slowness, Verdict};
use crate::problem::{SPEED, Size};

const DAY: f64 = 86_400.0;
const TERABYTE: f64 = (1 << 20) as f64;

/// How large an input is, by its `fields` where those are known.
pub(super) fn size_words(size: &Size, fields: &[Field]) -> String {
    if fields.is_empty() {
        return size.words.clone();
    }
    let fields = described(fields);
    tr!("a case with {fields}", "케이스({fields})")
}

pub(super) fn slow(how: &Slowness, case: &str, seconds: f64, limit: f64) -> Wording {
    // 3, and not 3.0.
    let [time, times] = [seconds, seconds / limit].map(|it| (it * 10.0).round() / 10.0);
    let needs = tr!(
        "On {case}, your program needs {time} s, which is {times} times the limit.",
        "{case}에서 {time}초(제한의 {times}배)가 걸립니다."
    );
    let (seen, advice) = match how {
        Slowness::Waits => (tr!(
                "On {case}, your program used only {seconds:.2} s of CPU time and then waited.",
                "{case}에서 CPU 시간을 {seconds:.2}초만 쓰고 그 뒤로는 기다리기만 했습니다."
            ), pick(
                    "Look for a sleep, a lock, or a dialog such as that of a Debug build.",
                    "sleep이나 락, 또는 Debug 빌드가 띄우는 것 같은 대화 상자가 있는지 \
                         찾아보세요.",
                ).into()),
        Slowness::Endless => (tr!(
            "This case is small, {case}, so this is most likely an endless search and not a \
                 slow one.",
            "{case}처럼 작은 케이스에서 시간 초과가 난다면, 대개 느린 것이 아니라 탐색이 끝나지 않는 것입니다."
        ), SPEED.advice.to_string()),
        Slowness::FillsMemory => (tr!(
            "This case is small, {case}, so the memory most likely goes to an endless search.",
            "{case}처럼 작은 케이스에서 메모리 초과가 난다면, 대개 탐색이 끝나지 않는 것입니다."
        ), SPEED.advice.to_string()),
        Slowness::SlowStart => (needs, pick(
            "It does end, and the case is small, so this computer may just be slow to start it. \
             If so, raise --time-limit. Otherwise look for work that is repeated.",
            "작은 케이스이고 프로그램도 끝나기는 하므로, 이 컴퓨터에서 시작이 느린 탓일 수 있습니다. \
             그렇다면 --time-limit 값을 늘리세요. 아니라면 같은 계산을 반복하는 곳이 있는지 찾아보세요.",
        ).into()),
        Slowness::TooSlow { was_stopped, passed_before: passed, suspects } => {
            let mut seen = if *was_stopped { tr!(
            "On {case}, your program was stopped after {time} s, which is {times} \
                 times the limit.",
            "{case}에서 {time}초(제한의 {times}배)가 지나도 끝나지 않아 중단했습니다."
        ) } else { needs };
            if *passed > 1 {
                seen = tr!(
            "The {passed} cases before this one pass. {seen}",
            "앞선 케이스 {passed}개는 맞혔습니다. {seen}"
        );
            }
            let list = suspects.iter().map(|it| it.advice).join(" ");
            let advice = if list.is_empty() { pick(
        "Look for a loop that never ends, for work that is repeated, and for slow input or \
             output.",
        "무한 루프, 중복 계산, 느린 입출력이 있는지 찾아보세요.",
    ).into() } else { tr!(
            "Time alone can't tell which mistake it is, so check each of these. {list}",
            "시간만으로는 어떤 실수인지 가릴 수 없으니, 하나씩 확인해 보세요. {list}"
        ) };
            (seen, advice)
        }
    };
    Wording::new(SPEED.title.text(), seen, advice)
}

pub(super) fn endless_loop(verdict: Verdict, seconds: f64) -> Wording {
    let seen = match verdict {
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
            seconds
        ),
    };
    Wording::new(
        pick("an endless loop", "무한 루프"),
        seen,
        pick(
            "Check that each loop comes nearer to its end on this input, that a search marks what it has visited, and that reading stops at the end of the input.",
            "이 입력에서 반복문이 돌 때마다 종료 조건에 가까워지는지, 탐색에서 방문 처리를 하는지, 입력이 끝나면 읽기를 멈추는지 확인하세요.",
        ),
    )
}

pub(super) fn slow_io(time: f64, lines: &[usize], language: &str) -> Wording {
    let advice = match language {
        "cpp" => pick(
            "Begin main with `ios::sync_with_stdio(false); cin.tie(nullptr);`, and print '\\n' in place of endl.",
            "main 함수 첫 줄에 `ios::sync_with_stdio(false); cin.tie(nullptr);` 코드를 넣고, endl 대신 '\\n'을 출력하세요.",
        ),
        "java" => pick(
            "Read with a BufferedReader in place of a Scanner, and collect the output in a StringBuilder.",
            "Scanner 대신 BufferedReader로 읽고, 출력은 StringBuilder에 모아서 한 번에 하세요.",
        ),
        _ => pick(
            "Put `import sys; input = sys.stdin.readline` at the top, and strip the newline from what you keep as text.",
            "맨 위에 `import sys; input = sys.stdin.readline` 코드를 넣으세요. 문자열로 쓰는 값은 끝의 줄바꿈을 지워야 합니다.",
        ),
    };
    let numbers = lines.iter().join(", ");
    Wording::new(
        pick("slow input or output", "느린 입출력"),
        tr!(
            "With fast input and output, the same program passes the case that timed out, in {time:.1} s. The lines to look at: {numbers}.",
            "입출력만 빠르게 바꾸면 시간 초과가 난 케이스를 {time:.1}초에 통과합니다. 살펴볼 줄: {numbers}."
        ),
        advice,
    )
}

pub(super) fn recursion(depth: Depth, line: Option<&Line>) -> Wording {
    let raise_the_limit = pick(
        "Put `import sys; sys.setrecursionlimit(10**6)` at the top, or use a loop with a stack or a queue.",
        "맨 위에 `import sys; sys.setrecursionlimit(10**6)` 코드를 넣거나, 스택이나 큐를 쓰는 반복문으로 바꾸세요.",
    );
    let (seen, advice) = match depth {
        Depth::OnlyDeep { passes: true } => (
            pick(
                "Your program stops with a RecursionError, and passes this input when the limit on recursion is raised.",
                "프로그램이 RecursionError로 멈추고, 재귀 깊이 한도를 늘리면 이 입력을 맞힙니다.",
            ),
            raise_the_limit,
        ),
        Depth::OnlyDeep { passes: false } => (
            pick(
                "Your program stops with a RecursionError, and comes to its end when the limit on recursion is raised.",
                "프로그램이 RecursionError로 멈추고, 재귀 깊이 한도를 늘리면 끝까지 실행됩니다.",
            ),
            raise_the_limit,
        ),
        Depth::Fixed => (
            pick(
                "Your program stops with a RecursionError even when the limit on recursion is raised. The Python on this machine has a fixed depth for calls that pass through a built-in such as lru_cache, and other versions have none.",
                "재귀 깊이 한도를 늘려도 프로그램이 RecursionError로 멈춥니다. 이 컴퓨터의 Python은 다른 버전과 달리, lru_cache 같은 내장 기능을 거치는 호출의 깊이가 고정되어 있습니다.",
            ),
            pick(
                "Keep the results in a dict or a list of your own, or use a loop.",
                "구한 값을 딕셔너리나 리스트에 직접 저장하거나, 반복문으로 바꾸세요.",
            ),
        ),
        Depth::Endless => (
            pick(
                "The input is small, and still the calls go on until the stack is full. The recursion has no end.",
                "입력이 작은데도 스택이 가득 찰 때까지 호출이 이어집니다. 재귀가 끝나지 않습니다.",
            ),
            pick(
                "Check that there is a base case, that every call comes nearer to it, and that a search marks what it has visited.",
                "종료 조건이 있는지, 호출할 때마다 거기에 가까워지는지, 탐색에서 방문 처리를 하는지 확인하세요.",
            ),
        ),
        Depth::Unknown => (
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
    let place = line.map(quoted).map_or(String::new(), |(number, line)| {
        tr!(
            " The calls are at line {number}: `{line}`.",
            " 호출이 쌓이는 곳은 {number}번째 줄입니다: `{line}`."
        )
    });
    Wording::new(pick("the depth of a recursion", "재귀 깊이"), format!("{seen}{place}"), advice)
}

pub(super) fn growth(growth: &Growth) -> Wording {
    if growth.is_memory {
        Wording::new(
            pick("how its memory grows", "공간 복잡도"),
            measurements(growth),
            pick(
                "Keep less: count in place of storing, keep only the rows that you still need, or mark a cell when it enters the queue.",
                "저장하는 양을 줄이세요. 값을 모두 담는 대신 개수만 세거나, 필요한 행만 남기거나, 큐에 넣을 때 방문 처리를 하세요.",
            ),
        )
    } else {
        Wording::new(
            pick("how its time grows", "시간 복잡도"),
            measurements(growth),
            pick(
                "It needs a method that does less work, or one that keeps what it has worked out.",
                "연산이 더 적은 알고리즘을 쓰거나, 한 번 구한 값을 저장해 두고 다시 써야 합니다.",
            ),
        )
    }
}

fn measurements(growth: &Growth) -> String {
    let name = growth.fields[0].label();
    let amount = |cost: f64| {
        if growth.is_memory { format!("{cost:.0} MB") } else { tr!("{cost:.2} s", "{cost:.2}초") }
    };
    // The law is that of the cost beyond the base, so those are the figures to show.
    let [(low, less), (high, more)] =
        growth.points.map(|(size, cost)| (number(size), amount(cost)));
    let base = amount(growth.base);
    let measured = tr!(
        "Beyond the {base} of the smallest case, it takes {less} at {name} = {low}, and {more} at {name} = {high}.",
        "가장 작은 케이스에서도 드는 양({base})을 빼면, {name} = {low}일 때 {less}, {name} = {high}일 때 {more}입니다."
    );
    let others = growth.fields[1..].iter().map(Field::label).join(", ");
    let together = (!others.is_empty()).then(|| {
        tr!("We changed {others} in proportion.", "{others} 값도 같은 비율로 바꿨습니다.")
    });
    let law = match growth.law {
        Law::Power(halves) => {
            let power = ["", "^1.5", "²", "", "³", "", "⁴", "", "⁵"][halves as usize - 2];
            tr!("It grows about as {name}{power}.", "대략 {name}{power}에 비례해서 늘어납니다.")
        }
        Law::Exponential(factor) => tr!(
            "There it grows about {factor:.1} times with each step of {name}.",
            "이 구간에서는 {name} 값이 1 늘 때마다 약 {factor:.1}배가 됩니다."
        ),
    };
    let (bound, cost) = (number(growth.bound()), growth.cost_at_bound());
    let unit = 10_f64.powf((cost.log10().floor() - 1.0).max(0.0));
    let some = number(((cost / unit).round() * unit).max(1.0) as i64);
    let at_limit = match growth.is_memory {
        false if cost > DAY => tr!(
            "At the limit, {name} = {bound}, that would be more than a day.",
            "이대로라면 제한({name} = {bound})에서는 하루도 넘게 걸립니다."
        ),
        false => tr!(
            "At the limit, {name} = {bound}, that would be some {some} s.",
            "이대로라면 제한({name} = {bound})에서는 약 {some}초가 걸립니다."
        ),
        true if cost > TERABYTE => tr!(
            "At the limit, {name} = {bound}, that would be more than a terabyte.",
            "이대로라면 제한({name} = {bound})에서는 1 TB도 넘게 필요합니다."
        ),
        true => tr!(
            "At the limit, {name} = {bound}, that would be some {some} MB.",
            "이대로라면 제한({name} = {bound})에서는 약 {some} MB가 필요합니다."
        ),
    };
    [Some(measured), together, Some(law), Some(at_limit)].into_iter().flatten().join(" ")
}
