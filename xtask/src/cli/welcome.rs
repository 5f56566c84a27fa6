//! What a run with no arguments prints.

use gridcore::tr;
use itertools::Itertools;

use crate::builtin::PROBLEMS;

/// The first steps, for a user who starts the judge as `command`.
pub fn welcome(command: &str) -> String {
    let problems = PROBLEMS.iter().map(|it| format!("  {:<7}{}", it.number, it.name)).join("\n");
    let examples = [
        (
            "19238 Main.java",
            tr!(
                "Find a small input on which your program is wrong:",
                "내 프로그램이 틀리는 작은 반례 찾기:"
            ),
        ),
        (
            "19238 --solve input.txt --explain",
            tr!("See the right answer, and why:", "정답과 풀이 과정 보기:"),
        ),
        ("19238 submissions --csv marks.csv", tr!("Grade a class:", "반 전체 채점하기:")),
    ];
    let examples =
        examples.iter().map(|(words, what)| format!("{what}\n  {command} {words}\n")).join("\n");
    tr!(
        "{examples}\nThe built-in problems:\n{problems}\n\nAny other problem can be given as a folder. --help has all the options.",
        "{examples}\n내장 문제:\n{problems}\n\n다른 문제는 폴더로 지정할 수 있습니다. 모든 옵션은 --help 옵션으로 볼 수 있습니다."
    )
}
