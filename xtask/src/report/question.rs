//! A counter-example as Markdown, to paste on a question board.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::causes;
use super::text::{headline, wrapped};
use crate::base::text::printable;
use crate::judge::{CounterExample, Judgement, TestResult};
use crate::problem::ProblemPackage;
use crate::toolchain::Source;

/// A board has no room for more of an input or an output.
const MOST_LINES: usize = 60;
const MOST_COLUMNS: usize = 300;

/// `text` under a heading, in a fence that nothing in it can close.
fn fenced(heading: &str, language: &str, text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("## {heading}\n\n{fence}{language}\n{}\n{fence}\n", text.trim_end())
}

fn shortened(heading: &str, text: &str) -> String {
    let all = text.lines().count();
    let shown = text.lines().take(MOST_LINES).map(|it| gridcore::clip(it, MOST_COLUMNS));
    let rest = (all > MOST_LINES).then(|| tr!("... {all} lines in all", "... 모두 {all}줄"));
    fenced(heading, "text", &chain!(shown, rest).join("\n"))
}

/// The question on the problem with this `title`.
pub fn question(
    title: &str,
    problem: &ProblemPackage,
    source: Option<&Source>,
    found: &CounterExample,
    judgement: &Judgement,
) -> String {
    let TestResult { input, expected, run, .. } = &found.result;
    let is_markup = |letter: char| r"\`*_[]<>#&~|!$".contains(letter);
    let title = title.chars().flat_map(|it| chain!(is_markup(it).then_some('\\'), [it])).join("");
    let causes = found.findings.causes.iter().map(causes::message);
    let sentences = chain!([headline(&found.result, judgement.limits)], causes);
    let findings = sentences.map(|it| wrapped(&printable(&it))).join("\n\n");
    let parts = [
        Some(format!("# {title}\n")),
        source.map(|it| {
            fenced(pick("My program", "내 코드"), judgement.language.unwrap_or_default(), &it.text)
        }),
        Some(shortened(pick("Input", "입력"), input)),
        problem.has_answer(input).then(|| shortened(pick("Expected", "정답 출력"), expected)),
        Some(shortened(pick("My output", "내 출력"), &run.stdout)),
        Some(fenced(pick("What gridjudge found", "gridjudge가 찾은 것"), "text", &findings)),
    ];
    parts.into_iter().flatten().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_text_closes_its_fence() {
        assert_eq!(super::fenced("A", "", "````\n# b\n"), "## A\n\n`````\n````\n# b\n`````\n");
    }
}
