//! What the check of a problem says.

use std::path::{Path, PathBuf};

use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::causes::code;
use super::excerpt::section;
use super::text::headline;
use crate::base::text::{printable, short};
use crate::cases::{Gap, Survivor};
use crate::input::{Field, listed, number};
use crate::judge::{Coverage, Judgement};
use crate::toolchain::{Change, Language};

/// How many of the edits that one input fails are named.
const MOST_EDITS: usize = 3;
const INPUT_LINES: usize = 6;

/// For each language, a program that prints a list at its largest.
const SINGLE_GENERATORS: [(&str, &str); 6] = [
    ("python", include_str!("singlegen/list.py")),
    ("java", include_str!("singlegen/list.java")),
    ("c", include_str!("singlegen/list.c")),
    ("kotlin", include_str!("singlegen/list.kt")),
    ("node", include_str!("singlegen/list.js")),
    ("rust", include_str!("singlegen/list.rs.txt")),
];

/// How far so many `cases` go. The `longest` has so many bytes.
pub fn reach(cases: usize, longest: usize, coverage: Option<&Coverage>) -> String {
    let bytes = number(longest as i64);
    let size = tr!(
        "The number of cases in the set is {cases}, and the longest input has {bytes} bytes.",
        "테스트 세트에는 케이스가 {cases}개 있고, 가장 긴 입력은 {bytes}바이트입니다."
    );
    let fields = coverage.map(|it| listed(&it.fields, Field::reach)).filter(|it| !it.is_empty());
    let covered = fields.map(|fields| tr!("Covered: {fields}.", "확인한 범위: {fields}."));
    printable(&chain!([size], covered).join(" "))
}

/// What to add to `folder`, in the language of its `reference`.
pub fn how_to_add_large_cases(folder: &Path, reference: Option<&PathBuf>) -> String {
    let own = reference
        .and_then(|it| Some((Language::of_source(it).ok()?.name, it.extension()?.to_str()?)));
    let (language, extension) = own.unwrap_or(("python", "py"));
    let language = if language == "cpp" { "c" } else { language };
    let (_, program) =
        SINGLE_GENERATORS.iter().find(|it| it.0 == language).unwrap_or(&SINGLE_GENERATORS[0]);
    let path = short(&folder.join(format!("singlegen_large.{extension}")));
    let advice = tr!(
        "No case is large, so a program that is too slow or that overflows passes. A file whose name begins with singlegen prints one case. \
         Add three, with every size at its limit: one with random values, one with the largest values, and one with the order or the shape that is worst for a slow method. \
         Store the smallest legal input too, and one with the lowest values.",
        "큰 케이스가 없어서, 느리거나 오버플로가 나는 프로그램도 통과합니다. 이름이 singlegen으로 시작하는 파일은 케이스 하나를 출력합니다. \
         모든 크기를 최대로 해서 세 개를 추가하세요: 값이 무작위인 것, 값이 가장 큰 것, 느린 풀이에 가장 불리한 순서나 모양인 것. \
         가장 작은 입력과 값이 가장 작은 입력도 .in 파일로 넣어 두세요."
    );
    let title = tr!(
        "This is {path} for a list of numbers. Put in your own format and limits",
        "수의 목록을 출력하는 {path} 파일의 예입니다. 형식과 제한은 문제에 맞게 바꾸세요"
    );
    format!("\n{advice}\n{}", section(&title, program, usize::MAX))
}

/// The edits of `reference` that pass the cases that were `tried`, each with the input that is `saved` against it.
pub fn gaps(
    reference: &Path,
    gaps: &[Gap],
    [tried, all]: [usize; 2],
    saved: &[PathBuf],
    folder: &Path,
) -> String {
    let (reference, folder) = (short(reference), short(folder));
    let first = if tried == all {
        tr!(
            "\nEach of these edits makes {reference} wrong, and still passes all {all} cases.",
            "\n{reference} 코드를 아래처럼 고치면 틀린 코드가 되는데도 케이스 {all}개를 모두 통과합니다."
        )
    } else {
        tr!(
            "\nEach of these edits makes {reference} wrong, and still passes the {tried} cases that are quick enough to try.",
            "\n{reference} 코드를 아래처럼 고치면 틀린 코드가 되는데도, 빨리 실행해 볼 수 있는 케이스 {tried}개를 모두 통과합니다."
        )
    };
    let each = gaps.iter().zip(saved).map(|(Gap { input, edits }, path)| {
        let named = edits.iter().take(MOST_EDITS).map(|it| printable(&described(it)));
        let others = edits.iter().skip(MOST_EDITS).map(|it| it.line).sorted().dedup().join(", ");
        let more = (!others.is_empty()).then(|| {
            tr!(
                "There are more such edits, on these lines: {others}.",
                "이런 수정이 다음 줄에 더 있습니다: {others}."
            )
        });
        let title = tr!("The input {} shows that", "{} 입력에서 틀립니다", short(path));
        chain!([String::new()], named, more, [section(&title, input, INPUT_LINES)]).join("\n")
    });
    let last = tr!(
        "\nAn exported set and a class get those inputs already. To keep them, copy the files into {folder}.",
        "\n내보내는 세트와 반 전체 채점에는 위 입력이 자동으로 들어갑니다. 문제에 계속 두려면 그 파일들을 {folder} 폴더에 복사하세요."
    );
    chain!([first], each, [last]).join("\n")
}

fn described(Survivor { line, change, .. }: &Survivor) -> String {
    match change {
        Change::Replace { old, new } => {
            let (old, new) = (code(old), code(new));
            tr!(
                "On line {line}, `{new}` takes the place of `{old}`.",
                "{line}번째 줄을 이렇게 바꿉니다: `{old}` → `{new}`."
            )
        }
        Change::Remove(statement) => {
            let statement = code(statement);
            tr!(
                "On line {line}, `{statement}` is left out.",
                "{line}번째 줄에서 이 문장을 뺍니다: `{statement}`."
            )
        }
        Change::Add(statement) | Change::Reset(statement) => {
            let statement = code(statement);
            tr!(
                "After line {line}, `{statement}` is added.",
                "{line}번째 줄 뒤에 이 문장을 넣습니다: `{statement}`."
            )
        }
        Change::Move { line: other, is_after: true, .. } => {
            tr!(
                "Line {line} moves to after line {other}.",
                "{line}번째 줄을 {other}번째 줄 뒤로 옮깁니다."
            )
        }
        Change::Move { line: other, is_after: false, .. } => {
            tr!(
                "Line {line} moves to before line {other}.",
                "{line}번째 줄을 {other}번째 줄 앞으로 옮깁니다."
            )
        }
        Change::ReadFirst { name, before } => {
            tr!(
                "On line {line}, `{name}` is read before `{before}`.",
                "{line}번째 줄에서 입력을 `{name}`, `{before}` 순서로 읽습니다."
            )
        }
    }
}

/// What is amiss, if a `correct*` program fails.
pub fn failed_reference(path: &Path, judgement: &Judgement) -> Option<String> {
    let failure = judgement.counter_example.as_ref()?;
    let (name, how) = (short(path), headline(&failure.result, judgement.limits));
    let input = section(pick("Input", "입력"), &failure.result.input, INPUT_LINES);
    Some(tr!(
        "{name} has to pass the set, and it fails ({how}).\n{input}",
        "{name} 코드는 테스트 세트를 통과해야 하는데 틀립니다 ({how}).\n{input}"
    ))
}

/// How a program did that has to fail.
pub fn rejected(path: &Path, judgement: &Judgement) -> String {
    let name = short(path);
    let Some(failure) = &judgement.counter_example else {
        return tr!(
            "{name} has to fail, and it passes every case. Judge it on its own to look for a case against it.",
            "{name} 코드는 틀려야 하는데 모든 케이스를 통과합니다. 이 코드만 따로 채점해서 반례를 찾아보세요."
        );
    };
    let verdict = failure.result.verdict;
    tr!(
        "{name} fails as it should ({verdict:?}).",
        "{name} 코드는 의도대로 틀립니다 ({verdict:?})."
    )
}

/// The last lines, after so many `edits` were tried.
pub fn conclusion(is_weak: bool, edits: usize, has_a_validator: bool) -> String {
    let tried = if edits == 0 {
        tr!(
            "No edit of a reference was tried. That takes one in Python, Java, C or C++, of at most 20,000 bytes.",
            "정답 코드를 고쳐 보는 점검은 하지 못했습니다. 20,000바이트 이하의 Python, Java, C, C++ 정답 코드가 필요합니다."
        )
    } else {
        tr!(
            "The number of edits that we tried is {edits}.",
            "정답 코드를 {edits}가지로 고쳐 보았습니다."
        )
    };
    let advice = (edits > 0 && !has_a_validator).then(|| tr!(
        "Without a validator, the edits were tried only on inputs that a generator makes. With one, changed inputs are tried too. A second generator with tiny ranges brings out ties and repeats.",
        "검증기가 없어서, 고친 코드는 생성기가 만드는 입력으로만 확인했습니다. 검증기를 넣으면 입력을 바꿔 가면서도 확인합니다. 값의 범위가 아주 좁은 생성기를 하나 더 넣으면 동점이나 중복도 나옵니다."
    ));
    let last = if is_weak {
        tr!("The set is weak.", "테스트 세트가 약합니다.")
    } else {
        tr!("We found nothing amiss.", "고칠 점을 찾지 못했습니다.")
    };
    chain!([String::new(), tried], advice, [last]).join("\n")
}
