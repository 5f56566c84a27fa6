//! Parses a command line, and helps with one that is empty.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{ArgMatches, Command};
use gridcore::tr;
use itertools::Itertools;

use crate::builtin::{self, PROBLEMS};
use crate::console::say;

/// Parses `words`. Help and bad usage end the process.
pub fn parse(mut command: Command, words: &[OsString]) -> ArgMatches {
    let name = if command.has_subcommands() { "cargo xtask judge" } else { "gridjudge" };
    let solver = words.iter().find_map(|it| builtin::find(it.to_str()?));
    match (command.try_get_matches_from_mut(words).map_err(|it| it.kind()), solver) {
        (Err(ErrorKind::DisplayHelp), Some(solver)) if words.contains(&"--solve".into()) => {
            solver.solve(name, ["--help".into()]);
        }
        (Err(_), _)
            if words.len() == 1 + usize::from(command.has_subcommands())
                && words[1..].iter().all(|it| it == "judge") =>
        {
            say(welcome(name));
            std::process::exit(2);
        }
        _ => {}
    }
    gridcore::front::cli::parse(&mut command, words)
}

fn welcome(command: &str) -> String {
    let problems = PROBLEMS.iter().map(|it| format!("  {:<7}{}", it.number, it.name)).join("\n");
    tr!(
        "Find a small input on which your program is wrong:\n  {command} 19238 Main.java\n  {command} 19238.py\n\n\
         See the right answer, and why:\n  {command} 19238 --solve input.txt --explain\n\n\
         Grade a class:\n  {command} 19238 submissions --csv marks.csv\n\n\
         The built-in problems:\n{problems}\n\n\
         For thousands of others, download github.com/testcase-ac/testcase-ac and name it once:\n  \
         {command} --use-problems testcase-ac-main.zip\n\n\
         A problem can be a folder of your own too. --help has all the options.",
        "내 프로그램이 틀리는 작은 반례 찾기:\n  {command} 19238 Main.java\n  {command} 19238.py\n\n\
         정답과 해설 보기:\n  {command} 19238 --solve input.txt --explain\n\n\
         반 전체 채점하기:\n  {command} 19238 submissions --csv marks.csv\n\n\
         내장 문제:\n{problems}\n\n\
         다른 백준 문제는 github.com/testcase-ac/testcase-ac 저장소를 내려받아 한 번만 등록하세요:\n  \
         {command} --use-problems testcase-ac-main.zip\n\n\
         직접 만든 폴더도 문제로 쓸 수 있습니다. 모든 옵션은 --help 옵션으로 볼 수 있습니다."
    )
}
