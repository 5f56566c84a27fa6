//! A runtime error, and what it usually means.

use std::sync::LazyLock;

use gridcore::locale::{Phrase, pick};
use gridcore::tr;
use itertools::Itertools;
use regex_lite::Regex;

use super::wording::Wording;
use crate::judge::Line;

const TITLE: Phrase = Phrase::new("a runtime error", "런타임 에러");

const EMPTY: Phrase = Phrase::new(
    "A list, a stack or a queue was empty. Check for that before you take from it.",
    "리스트나 스택, 큐가 비어 있었습니다. 값을 꺼내기 전에 비어 있는지 확인하세요.",
);
/// The uses of a Python container that fail only if it is empty.
static NEEDS_ONE_ELEMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\bheap(pop|replace)\(|\[\s*(-1|0)\s*\]").expect("a valid pattern")
});

/// What an error usually means, by words that runtimes use for it. The first that fits counts.
const MEANINGS: [(&[&str], Phrase); 12] = [
    (
        &[
            "from an empty",
            "from empty",
            "empty sequence",
            "argument is empty",
            "!this->empty()",
            "called on an empty",
            "out of bounds for length 0",
            "Size: 0",
            ".poll()\" is null",
            ".peek()\" is null",
            "EmptyStackException",
        ],
        EMPTY,
    ),
    (
        &["KeyError", "map::at", "_Map_base::at"],
        Phrase::new(
            "That key is not in the dictionary or the set.",
            "딕셔너리나 집합에 그 키가 없습니다.",
        ),
    ),
    (
        &["stoi", "stol"],
        Phrase::new(
            "The text is no number, or one that is too large for its type.",
            "문자열이 수가 아니거나, 자료형에 담기에 너무 큰 수입니다.",
        ),
    ),
    (
        &["cannot import name"],
        Phrase::new(
            "That module has no such name here. Check its spelling, and the version of Python that it needs.",
            "그 모듈에 그런 이름이 없습니다. 철자와, 그 이름을 쓰려면 필요한 Python 버전을 확인하세요.",
        ),
    ),
    (
        &[
            "IndexError",
            "IndexOutOfBounds",
            "out_of_range",
            "out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "__n < this->size()",
        ],
        Phrase::new(
            "An index is outside its array. Check the array's size, whether you count from 0 \
                 or 1, and that the bounds are tested before the element is read.",
            "인덱스가 배열 범위를 벗어났습니다. 배열의 크기, 0부터 세는지 1부터 세는지, 원소를 \
                 읽기 전에 범위를 검사하는지 확인하세요.",
        ),
    ),
    (
        &[
            "ValueError: invalid literal",
            ".readLine()\" is null",
            "values to unpack",
            "EOFError",
            "StopIteration",
            "NumberFormatException",
            "InputMismatchException",
            "ParseIntError",
        ],
        Phrase::new(
            "The line doesn't get the values that it expects. Compare the order and the \
                 number of your reads with the input's format.",
            "그 줄이 기대한 값을 읽지 못했습니다. 값을 읽는 순서와 개수를 입력 형식과 비교해 \
                 보세요.",
        ),
    ),
    (
        &["NoSuchElementException"],
        Phrase::new(
            "Either a collection was empty, or the program read more than the input has.",
            "컬렉션이 비어 있었거나, 입력에 있는 것보다 더 많이 읽었습니다.",
        ),
    ),
    (
        &["NoneType", "NullPointerException", "of undefined", "of null", "`None` value"],
        Phrase::new(
            "A value is missing. Often a function returned nothing, an index is outside its \
                 array, or the input was already at its end.",
            "값이 없습니다. 함수가 아무것도 반환하지 않았거나, 인덱스가 범위를 벗어났거나, \
                 입력이 이미 끝난 경우가 많습니다.",
        ),
    ),
    (
        &["ModuleNotFoundError", "ImportError", "Cannot find module"],
        Phrase::new(
            "That module is not installed. Online judges have only the standard library.",
            "그 모듈이 설치되어 있지 않습니다. 온라인 저지에서는 표준 라이브러리만 쓸 수 \
                 있습니다.",
        ),
    ),
    (
        &["NameError", "UnboundLocalError", "ReferenceError"],
        Phrase::new(
            "A name has no value there. Check its spelling, and that every way to that line \
                 sets it.",
            "그 위치에서 값이 없는 이름을 썼습니다. 철자가 맞는지, 그 줄에 이르는 모든 \
                 경우에 값을 넣는지 확인하세요.",
        ),
    ),
    (
        &["ZeroDivisionError", "/ by zero", "by zero", "SIGFPE"],
        Phrase::new("The program divides by zero.", "0으로 나누고 있습니다."),
    ),
    (
        &["TypeError", "AttributeError"],
        Phrase::new(
            "A value is not of the type that the line expects. Check what each function \
                 returns in every branch.",
            "값의 타입이 그 줄에서 기대한 것과 다릅니다. 함수가 모든 분기에서 무엇을 \
                 반환하는지 확인하세요.",
        ),
    ),
];

pub(super) fn crash(whole: &str, is_named: bool, place: Option<&Line>) -> Wording {
    let error = gridcore::clip(whole, 200);
    let seen =
        if let Some((number, line)) = place.map(|it| (it.number, gridcore::clip(&it.text, 120))) {
            tr!(
                "Your program stops with `{error}` on line {number}: `{line}`.",
                "{number}번째 줄에서 `{error}` 에러가 납니다: `{line}`."
            )
        } else {
            tr!("Your program stops with `{error}`.", "`{error}` 에러가 납니다.")
        };
    let usual = pick(
        "The usual causes are an index outside an array, an empty container and recursion that \
             is too deep.",
        "배열 범위를 벗어난 인덱스, 빈 컨테이너, 너무 깊은 재귀가 흔한 원인입니다.",
    );
    let advice = if is_named {
        meaning(whole, place.map_or("", |it| &it.text)).map_or("", Phrase::text)
    } else {
        meaning(whole, "").map_or(usual, Phrase::text)
    };
    Wording::new(TITLE.text(), seen, advice)
}

pub(super) fn exit_code(how: &str) -> Wording {
    Wording::new(
        TITLE.text(),
        tr!(
            "Your program ends with a code other than 0 ({how}).",
            "프로그램이 0이 아닌 코드로 끝납니다 ({how})."
        ),
        pick(
            "Judges take that for a runtime error, even after the right answer. End with 0, \
                 also where the program ends early.",
            "답을 맞게 출력했더라도 런타임 에러로 채점됩니다. 중간에 끝낼 때도 0으로 끝내세요.",
        ),
    )
}

/// `wording`, for a crash that is on another `input` if there is one.
pub(super) fn elsewhere(wording: Wording, input: Option<&str>) -> Wording {
    let Some(input) = input.map(|it| gridcore::clip(&it.lines().join(" / "), 300)) else {
        return wording;
    };
    let seen = &wording.seen;
    Wording {
        seen: tr!(
            "This happens on another input, where / is a new line: `{input}`. {seen}",
            "이번 반례가 아닌 다른 입력에서 나는 에러입니다 (/는 줄바꿈): `{input}`. {seen}"
        ),
        ..wording
    }
}

/// What `error` on the source's `line` means, if we know.
fn meaning(error: &str, line: &str) -> Option<Phrase> {
    // Python says no more of an empty heap or stack than of any other index.
    let others = NEEDS_ONE_ELEMENT.replace_all(line, "");
    let is_heap = error == "IndexError: index out of range" && line.contains("heap");
    let has_no_other_index = others != line && !others.contains('[') && !others.contains(".pop(");
    if is_heap || error.starts_with("IndexError") && has_no_other_index {
        return Some(EMPTY);
    }
    MEANINGS.iter().find(|(signs, _)| signs.iter().any(|sign| error.contains(sign))).map(|it| it.1)
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("IndexError: index out of range", "print(heapq.heappop(heaps[i]))", "was empty")]
    #[case("IndexError: list index out of range", "if stack[-1] == x:", "was empty")]
    #[case("IndexError: list index out of range", "if stack[-1] == a[i]:", "outside its array")]
    #[case("IndexError: list index out of range", "heappush(heap, a[i])", "outside its array")]
    #[case(
        "java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0",
        "",
        "was empty"
    )]
    #[case("'std::out_of_range': stoi", "", "too large for its type")]
    #[case("'std::out_of_range': map::at", "", "That key")]
    fn the_advice_fits_the_error(#[case] error: &str, #[case] line: &str, #[case] words: &str) {
        assert!(super::meaning(error, line).unwrap().text().contains(words));
    }

    #[test]
    fn an_error_that_we_do_not_know_gets_none() {
        assert!(super::meaning("OverflowError: math range error", "").is_none());
    }
}
