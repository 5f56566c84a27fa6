//! The causes of a wrong answer.

use gridcore::locale::{as_subject, pick};
use gridcore::tr;

use super::wording::{Wording, quoted, share};
use crate::input::{Field, number};
use crate::judge::{Bound, Line, Overflow, Recheck, Tally};
use crate::problem::{Mistake, Situation};

pub(super) fn recheck(recheck: &Recheck) -> Wording {
    let advice = pick(
        "If the file is in the program's own folder, --input-file NAME puts each case there.",
        "프로그램 폴더 안의 파일이라면, --input-file 옵션에 그 이름을 주면 케이스마다 그 \
             파일을 만들어 줍니다.",
    );
    let seen = match recheck {
        Recheck::ReadsFile(name) => tr!(
            "It reads the file {name}. To judge it as it is, add --input-file {name}.",
            "프로그램이 {name} 파일을 읽습니다. 지금 그대로 채점하려면 --input-file \
                     {name} 옵션을 붙이세요."
        ),
        Recheck::MissesFile => tr!(
            "It stops because it can't open a file. {advice}",
            "파일을 열지 못해서 멈춥니다. {advice}"
        ),
        Recheck::IgnoresInput { inputs } => tr!(
            "It does the same on {} different inputs, so it may read a file or a built-in \
             sample. {advice}",
            "서로 다른 입력 {}개에서 똑같이 동작하므로, 파일이나 코드에 넣어 둔 예제를 읽는 것 \
             같습니다. {advice}",
            inputs
        ),
        &Recheck::Unstable { runs, passes } => return unstable(runs, passes),
    };
    Wording::new(
        pick("the program doesn't read standard input", "표준 입력을 읽지 않음"),
        seen,
        pick(
            "Baekjoon gives the input only on standard input.",
            "백준은 입력을 표준 입력으로만 줍니다.",
        ),
    )
}

fn unstable(runs: usize, passes: usize) -> Wording {
    let seen = if passes == 0 {
        tr!(
            "Run {runs} more times on this input, your program gave different wrong answers.",
            "이 입력으로 {runs}번 더 실행했더니 서로 다른 오답이 나왔습니다."
        )
    } else {
        tr!(
            "Run {runs} more times on this input, your program passed {passes} of them.",
            "이 입력으로 {runs}번 더 실행했더니 그중 {passes}번은 맞았습니다."
        )
    };
    Wording::new(
        pick("the same input gives different results", "같은 입력에서 결과가 달라짐"),
        seen,
        pick(
            "The usual causes are a variable without a first value, an index outside an array, \
             the order of a hash set or map, and random numbers.",
            "초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, 해시 집합이나 맵의 순서, 난수가 \
             흔한 원인입니다.",
        ),
    )
}

pub(super) fn no_output(count: usize) -> Wording {
    Wording::new(
        pick("the program prints nothing", "아무것도 출력하지 않음"),
        tr!(
            "It ended without an error on {count} of the small cases, and each time its standard \
             output was empty.",
            "작은 케이스 {count}개에서 에러 없이 끝났지만, 표준 출력이 매번 비어 있었습니다."
        ),
        pick(
            "Print the answer to standard output. Check that the code that prints it is called, \
             and that a buffer such as a BufferedWriter is flushed at the end.",
            "답을 표준 출력으로 출력하세요. 출력하는 코드가 실제로 호출되는지, BufferedWriter \
             같은 버퍼를 마지막에 비우는지(flush) 확인하세요.",
        ),
    )
}

pub(super) fn output_format(Tally { failed, all }: Tally, found: usize) -> Wording {
    let (share, among) = (share(failed, all), share(found, failed));
    Wording::new(
        pick("the format of the output", "출력 형식"),
        tr!(
            "Your program failed {share} small cases, but in {among} failures the right \
             answer is there, among other text or in another layout or letter case.",
            "작은 케이스 {share}에서 틀렸지만, 틀린 케이스 {among}에 정답이 들어 \
             있습니다. 다른 글자와 섞여 있거나 줄바꿈이나 대소문자가 다를 뿐입니다."
        ),
        pick(
            "Print only the answer, exactly as under Expected. Send debug lines to standard error.",
            "정답 출력과 똑같이 답만 출력하세요. 디버그용 출력은 표준 에러로 보내세요.",
        ),
    )
}

pub(super) fn mistake(
    mistake: &Mistake,
    is_named: bool,
    relevant: usize,
    agreed: usize,
) -> Wording {
    let does = mistake.does;
    let seen = match (is_named, agreed == relevant) {
        (true, true) => tr!(
            "It fails like a known mistake in all {relevant} small cases where that matters. {does}",
            "자주 나오는 실수와 증상이 같습니다: {does} 이 실수가 드러나는 케이스 {relevant}개 모두 똑같이 틀렸습니다."
        ),
        (true, false) => tr!(
            "It fails like a known mistake in {agreed} of the {relevant} small cases where that matters. {does}",
            "자주 나오는 실수와 증상이 같습니다: {does} 이 실수가 드러나는 케이스 {relevant}개 중 {agreed}개를 똑같이 틀렸습니다."
        ),
        (false, _) => tr!(
            "In {agreed} small cases it fails just as a solution that breaks this rule would.",
            "케이스 {agreed}개에서 이 규칙을 어긴 코드와 똑같이 틀렸습니다."
        ),
    };
    let advice = if is_named { mistake.advice } else { mistake.rule.advice };
    Wording::new(mistake.rule.title.text(), seen, advice.text())
}

pub(super) fn situation(
    situation: &Situation,
    Tally { failed, all }: Tally,
    controls: Tally,
) -> Wording {
    let has = as_subject(situation.has.text());
    let (controls, passed) = (controls.all, controls.all - controls.failed);
    let (share, passing) = (share(failed, all), share(passed, controls));
    let seen = match (failed == all, passed == controls) {
        (true, true) => tr!(
            "It failed all {all} small cases with {has}, and passed all {controls} without.",
            "{has} 있는 케이스 {all}개는 모두 틀렸고, 없는 {controls}개는 모두 맞혔습니다."
        ),
        (false, true) => tr!(
            "It failed {failed} of {all} small cases with {has}, and passed all {controls} without.",
            "{has} 있는 케이스 {all}개 중 {failed}개를 틀렸고, 없는 {controls}개는 모두 맞혔습니다."
        ),
        (_, false) => tr!(
            "It failed {share} small cases with {has}, and passed {passing} without.",
            "{has} 있는 케이스는 {share}를 틀렸고, 없는 케이스는 {passing}를 맞혔습니다."
        ),
    };
    Wording::new(situation.rule.title.text(), seen, situation.rule.advice.text())
}

pub(super) fn leftover_state(count: usize, failing: usize) -> Wording {
    let before = failing - 1;
    Wording::new(
        pick("something is left over from the test before", "테스트 케이스 사이의 초기화 누락"),
        tr!(
            "Each of the {count} tests in this input passes alone, and test {failing} fails after test {before}.",
            "이 입력의 테스트 케이스 {count}개를 하나씩 따로 실행하면 모두 맞지만, {before}번째 다음에 이어서 실행하면 {failing}번째에서 틀립니다."
        ),
        pick(
            "Reset every variable, array and container at the start of each test, and read all of a test's input even if its answer is known early.",
            "테스트 케이스를 시작할 때마다 변수와 배열, 컨테이너를 모두 초기화하세요. 답을 일찍 알았더라도 그 테스트 케이스의 입력은 끝까지 읽으세요.",
        ),
    )
}

pub(super) fn precision(
    right: &str,
    own: &str,
    digit: usize,
    places: usize,
    language: &str,
) -> Wording {
    let advice = match language {
        _ if places == 0 => pick(
            "A floating-point number can't hold or print so many digits. Keep to whole numbers: in Python use // and not /, and elsewhere avoid double and pow.",
            "실수형은 이렇게 많은 자릿수를 정확히 담거나 출력하지 못합니다. 정수로만 계산하세요. Python에서는 / 대신 //를 쓰고, 다른 언어에서는 double과 pow를 피하세요.",
        ).into(),
        "c" | "cpp" | "java" | "python" | "pypy" => {
            let code = match language {
                "c" => format!("printf(\"%.{places}f\", x)"),
                "cpp" => format!("cout << fixed << setprecision({places}) << x"),
                "java" => format!("System.out.printf(\"%.{places}f\", x)"),
                _ => format!("print(f\"{{x:.{places}f}}\")"),
            };
            tr!(
                "Compute in double precision, round only at the end, and print {places} decimal places: `{code}`.",
                "배정밀도 실수로 계산하고 반올림은 마지막에만 하세요. 소수점 아래 {places}자리까지 출력하는 방법: `{code}`."
            )
        }
        _ => pick(
        "Compute in double, and print as many digits as the statement asks for.",
        "double로 계산하고, 문제가 요구하는 자릿수만큼 출력하세요.",
    ).into(),
    };
    Wording::new(
        pick("precision", "정밀도"),
        tr!(
            "The answer is {right} and your program prints {own}. They part at significant digit {digit}.",
            "정답은 {right}, 내 출력은 {own}입니다. 앞에서 {digit}번째 유효 숫자부터 달라집니다."
        ),
        advice,
    )
}

pub(super) fn order(is_by_text: bool) -> Wording {
    let title = pick("the order of the output", "출력 순서");
    if is_by_text {
        Wording::new(
            title,
            pick(
                "Your program prints the right values, but sorted as text, where 10 comes before 9.",
                "출력한 값은 맞지만 문자열 순서로 정렬되어 있습니다. 문자열로 비교하면 10이 9보다 앞에 옵니다.",
            ),
            pick("Turn them into numbers before you sort them.", "정렬하기 전에 수로 바꾸세요."),
        )
    } else {
        Wording::new(
            title,
            pick(
                "In every case that fails, your program prints the right values in another order.",
                "틀린 케이스마다 출력한 값은 모두 맞고 순서만 다릅니다.",
            ),
            pick(
                "Check what the statement sorts by, in which direction, and how it breaks ties.",
                "문제가 무엇을 기준으로 어느 방향으로 정렬하라고 하는지, 기준이 같을 때는 어떻게 하는지 확인하세요.",
            ),
        )
    }
}

pub(super) fn overflow(how: &Overflow, language: &str, line: Option<&Line>) -> Wording {
    let mut advice = match language {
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
    let seen = match how {
        Overflow::Unread(value) => tr!(
            "The input has {value}, which is too large for the int that your program reads it into.",
            "입력에 있는 수({value})가 너무 커서 int로 읽을 수 없습니다."
        ),
        Overflow::Checked { value, type_name: kind } => {
            if kind != "int" {
                advice = pick(
                    "Even 64 bits are too few there. If the answer is a remainder, take it after every step. Otherwise divide before you multiply, or stop once the value is large enough.",
                    "64비트로도 모자랍니다. 나머지를 구하는 문제라면 연산할 때마다 나머지를 취하세요. 아니라면 곱하기 전에 나누거나, 값이 충분히 커지면 계산을 멈추세요.",
                );
            }
            if let Some((number, line)) = line.map(quoted) {
                tr!(
                    "On line {number}, {value} doesn't fit the type {kind}: `{line}`.",
                    "{number}번째 줄에서 계산한 값({value})이 {kind} 범위를 넘습니다: `{line}`."
                )
            } else {
                tr!(
                    "{value} doesn't fit the type {kind}.",
                    "계산한 값({value})이 {kind} 범위를 넘습니다."
                )
            }
        }
        Overflow::Widened(value) => tr!(
            "{value} doesn't fit an int, and your program passes this input when every int is a long long.",
            "int 범위를 넘는 값({value})이 나오는 케이스입니다. int를 모두 long long으로 바꾸면 이 입력을 맞힙니다."
        ),
        Overflow::Wrapped { right, own } => tr!(
            "The answer {right} doesn't fit an int, and your {own} is what is left of it in 32 bits.",
            "정답({right})이 int 범위를 넘고, 내 출력({own})은 그 값을 32비트로 자른 것과 같습니다."
        ),
    };
    Wording::new(pick("overflow", "오버플로"), seen, advice)
}

pub(super) fn boundary(field: &Field, bound: Bound, passed: usize) -> Wording {
    let name = field.label();
    let name = if field.is_text { tr!("the length of {name}", "{name} 길이") } else { name };
    let seen = match bound {
        Bound::Highest(most) => {
            let most = number(most);
            tr!(
                "It fails only with {name} at its highest, as in {name} = {most}. It passes all {passed} other cases, also those just below that.",
                "{name} 값이 최댓값일 때만 틀립니다 ({name} = {most}). 바로 아래 값을 비롯한 다른 케이스 {passed}개는 모두 맞혔습니다."
            )
        }
        Bound::Lowest(least) => {
            let least = number(least);
            tr!(
                "It fails only with {name} at its lowest, {name} = {least}. It passes all {passed} other cases, also those just above that.",
                "{name} 값이 최솟값일 때만 틀립니다 ({name} = {least}). 바로 위 값을 비롯한 다른 케이스 {passed}개는 모두 맞혔습니다."
            )
        }
        Bound::TwoLowest(least) => {
            let (least, next) = (number(least), number(least + 1));
            tr!(
                "It fails only with {name} at one of its two lowest values, {least} and {next}. It passes all {passed} other cases, also those just above that.",
                "{name} 값이 가장 작은 두 값({least}, {next}) 중 하나일 때만 틀립니다. 바로 위 값을 비롯한 다른 케이스 {passed}개는 모두 맞혔습니다."
            )
        }
    };
    Wording::new(
        pick("a boundary value", "경곗값"),
        seen,
        pick(
            "Follow your code with that value: the sizes of arrays, the first values of variables, and loops that then run once or not at all.",
            "그 값을 넣고 코드를 따라가 보세요. 배열의 크기와 변수의 초깃값, 그때 한 번만 돌거나 아예 돌지 않는 반복문을 확인하세요.",
        ),
    )
}
