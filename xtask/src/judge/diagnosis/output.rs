//! Causes that show in what a program prints, whatever the problem.

use std::collections::HashSet;

use gridcore::locale::Phrase;
use gridcore::tr;
use itertools::Itertools;

use super::evidence::Observation;
use crate::judge::findings::Diagnosis;
use crate::problem::{Reply, Rule};

const OUTPUT_FORMAT: Rule = Rule {
    code: "output-format",
    title: Phrase::new("the format of the output", "출력 형식"),
    advice: Phrase::new(
        "Print only the answer, exactly as under Expected. Send debug lines to standard error.",
        "정답 출력과 똑같이 답만 출력하세요. 디버그용 출력은 표준 에러로 보내세요.",
    ),
};
const NO_OUTPUT: Rule = Rule {
    code: "no-output",
    title: Phrase::new("the program prints nothing", "아무것도 출력하지 않음"),
    advice: Phrase::new(
        "Print the answer to standard output. Check that the code that prints it is called, \
             and that a buffer such as a BufferedWriter is flushed at the end.",
        "답을 표준 출력으로 출력하세요. 출력하는 코드가 실제로 호출되는지, BufferedWriter \
             같은 버퍼를 마지막에 비우는지(flush) 확인하세요.",
    ),
};

/// No run that ended well printed anything.
pub(super) fn none(all: &[Observation]) -> Option<Diagnosis> {
    let ended = all.iter().filter(|it| matches!(it.actual, Reply::Prints(_))).collect_vec();
    let count = ended.len();
    let is_silent = ended.iter().all(|it| it.result.run.stdout.trim().is_empty())
        && ended.iter().any(|it| it.fails());
    let seen = tr!(
        "It ended without an error on {count} of the small cases, and each time its standard \
             output was empty.",
        "작은 케이스 {count}개에서 에러 없이 끝났지만, 표준 출력이 매번 비어 있었습니다."
    );
    (is_silent && count * 2 > all.len())
        .then(|| Diagnosis::new(&NO_OUTPUT, &seen, NO_OUTPUT.advice.text()))
}

/// Whether the words of an output hold those of the answer, in one way.
type Place = fn(&[String], &[String]) -> bool;

/// The right answer is in most of the failing outputs, and not by chance.
pub(super) fn format(all: &[Observation]) -> Option<Diagnosis> {
    let words = |reply: &Reply| match reply {
        Reply::Prints(text) => {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '-' && it != '.');
            let words =
                words.map(|word| word.trim_end_matches(".0").trim_matches('.').to_lowercase());
            words.filter(|word| !word.is_empty()).collect()
        }
        _ => Vec::new(),
    };
    let places: [Place; 4] = [
        <[String]>::ends_with,
        <[String]>::starts_with,
        // Only the number, without the word that goes before it.
        |actual, expected| {
            expected.len() == 2 && expected[0] == "yes" && expected[1..] == *actual
                || actual == ["-1"] && expected == ["no"]
        },
        |actual, expected| {
            actual.len() <= 12 && actual.windows(expected.len()).any(|it| it == expected)
        },
    ];
    // An answer that is drawn with signs, such as a map, is more than its words.
    let is_words = |reply: &Reply| matches!(reply, Reply::Prints(text) if !text.is_empty() && text.split_whitespace().map(|it| it.trim_end_matches(".0").to_lowercase()).eq(words(reply)));
    if !all.iter().all(|it| is_words(&it.expected)) {
        return None;
    }
    let answer_words: HashSet<String> = all.iter().flat_map(|it| words(&it.expected)).collect();
    let is_short = all.iter().all(|it| words(&it.expected).len() <= 2);
    let failures = all
        .iter()
        .filter(|it| it.fails())
        .map(|it| (words(&it.actual), words(&it.expected)))
        .collect_vec();
    let found = places.into_iter().find_map(|holds| {
        // Where an answer is a list, more numbers beside it may be a wrong list.
        let is_beside = |actual: &[String], expected: &[String]| {
            let is_label =
                |word: &String| word.contains(char::is_alphabetic) && !answer_words.contains(word);
            is_short || actual.len() == expected.len() || actual.iter().any(is_label)
        };
        let found = failures
            .iter()
            .filter(|(actual, expected)| holds(actual, expected) && is_beside(actual, expected))
            .collect_vec();
        let answers = found.iter().map(|(_, expected)| expected).unique().count();
        let is_all = found.len() == failures.len() && found.len() >= 4;
        // With other faults too, the answer is right in only some of the outputs that have extra text.
        let is_most = found.len() * 5 > failures.len() && answers >= 8;
        let is_only_layout = found.iter().all(|(actual, expected)| actual.len() == expected.len());
        (is_most || is_all && (answers >= 2 || is_only_layout)).then_some(found.len())
    })?;
    let (failed, all) = (failures.len(), all.len());
    let seen = tr!(
        "Your program failed {failed} of {all} small cases, but in {found} of them the right \
             answer is there, among other text or in another layout or letter case.",
        "작은 케이스 {all}개 중 {failed}개에서 틀렸지만, 그중 {found}개에는 정답이 들어 \
             있습니다. 다른 글자와 섞여 있거나 줄바꿈이나 대소문자가 다를 뿐입니다."
    );
    Some(Diagnosis::new(&OUTPUT_FORMAT, &seen, OUTPUT_FORMAT.advice.text()))
}
