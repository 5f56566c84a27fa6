//! What `gridjudge` does before its flags are parsed: the welcome, and handing over to a solver.

use std::ffi::OsString;
use std::process::ExitCode;

use gridcore::tr;
use itertools::Itertools;

use crate::console::say;
use crate::problems::builtin::{self, PROBLEMS};

/// The whole of a run with no arguments, or of `--solve` for a built-in problem, which takes the
/// solver's own flags. `words` follow the `command`'s name.
pub fn without_judging(command: &str, words: &[OsString]) -> Option<ExitCode> {
    if words.is_empty() {
        say(welcome(command));
        return Some(ExitCode::from(2));
    }
    let (mut problem, mut rest, mut is_asked) = (None, Vec::new(), false);
    let mut words = words.iter().cloned();
    while let Some(word) = words.next() {
        match word.to_str().unwrap_or_default() {
            "--" if !is_asked => return None,
            "--solve" => is_asked = true,
            "--problems" => drop(words.next()),
            text if text.starts_with("--problems=") => {}
            "--locale" | "--size" | "--svg" | "--html" => {
                rest.extend([word].into_iter().chain(words.next()));
            }
            text if text.starts_with("--solve=") => {
                is_asked = true;
                rest.push(text["--solve=".len()..].into());
            }
            text if problem.is_none() && !text.starts_with('-') => {
                problem = Some(builtin::find(text)?);
            }
            _ => rest.push(word),
        }
    }
    let problem = problem.filter(|_| is_asked)?;
    rest.insert(0, format!("{command} {} --solve", problem.name).into());
    Some(problem.solve(&rest))
}

fn welcome(command: &str) -> String {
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
