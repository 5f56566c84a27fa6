//! In Korean no English sentence is left, and what programs read stays the same.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use rstest::rstest;
use xtask::builtin::PROBLEMS;

use crate::folders::tree;
use crate::judge::{MISBEHAVE, judge};
use crate::{SOLVERS, outcome, problem, root, xtask};

/// Two plain English words in a row. Flags, codes, file names and quoted text don't count.
fn english(text: &str) -> Option<String> {
    let is_word = |word: &str| {
        let word = word.trim_end_matches([',', '.', ':', ';']);
        word.len() > 1
            && word.chars().all(|it| it.is_ascii_alphabetic())
            && word[1..].chars().all(char::is_lowercase)
            && !["cargo", "xtask", "gridjudge", "judge", "export", "fixtures"].contains(&word)
    };
    // A line of the user's own input is shown after its number and a bar.
    let lines = text.lines().filter(|line| {
        !line.contains(" | ") && !line.contains("가능한 값") && !line.contains("건너뛰었습니다")
    });
    let mut parts = lines.flat_map(|line| line.split('`').step_by(2));
    parts
        .find(|part| {
            part.split(' ').tuple_windows().any(|(one, next)| is_word(one) && is_word(next))
        })
        .map(Into::into)
}

fn korean(command: &mut Command) -> String {
    let (_, stdout, stderr) = outcome(command.env("GRIDJUDGE_LOCALE", "ko"));
    let text = stderr + &stdout;
    assert!(!text.is_ascii() && english(&text).is_none(), "{:?} in {text}", english(&text));
    text
}

fn solver(name: &str, words: &str) -> Command {
    let mut command = Command::new(SOLVERS.path(problem(name)));
    command.args(words.split(' ')).current_dir(root().join("fixtures").join(name));
    command
}

#[test]
fn the_check_finds_english() {
    assert!(english("이 줄은 not a number").is_none() && english("오류: the input ends").is_some());
}

#[test]
fn every_fixture_is_explained_drawn_or_refused_in_korean() {
    let folder = tree(&[]);
    let (svg, html) = (folder.path().join("a.svg"), folder.path().join("a.html"));
    for problem in PROBLEMS {
        let home = root().join("fixtures").join(problem.name);
        for input in xtask::base::files::with_extension(&home.join("invalid"), "in").unwrap() {
            korean(solver(problem.name, "--strict").arg(input));
        }
        for input in xtask::base::files::with_extension(&home, "in").unwrap() {
            korean(
                solver(problem.name, "--explain --svg")
                    .arg(&svg)
                    .arg("--html")
                    .arg(&html)
                    .arg(&input),
            );
            let picture = fs::read_to_string(&svg).unwrap();
            assert_eq!(english(&picture.split(['<', '>']).step_by(2).join("\n")), None);
            let page = crate::page_data::data(&fs::read_to_string(&html).unwrap());
            assert!(
                page["words"]["language"] == "ko"
                    && english(&page.to_string().replace('"', "\n")).is_none()
            );
            let json = |locale| {
                outcome(solver(problem.name, &format!("--json --locale {locale}")).arg(&input)).1
            };
            assert_eq!(json("ko"), json("en"));
        }
    }
}

/// A constant prints in the language of the process, so its two texts are read from `Debug`.
#[test]
fn every_known_mistake_is_in_korean() {
    for (_, _, catalogue) in crate::diagnosed() {
        let mistakes = catalogue
            .mistakes
            .iter()
            .flat_map(|it| [it.does, it.advice, it.rule.title, it.rule.advice]);
        for phrase in mistakes.chain(catalogue.situations.iter().map(|it| it.has)) {
            let both = format!("{phrase:?}");
            let text = both.rsplit_once("\", \"").unwrap().1;
            assert!(!text.is_ascii() && english(text).is_none(), "{both}");
        }
    }
}

#[rstest]
fn help_and_bad_usage_are_in_korean(
    #[values(
        "--help",
        "--nonsense",
        "--locale",
        "--locale xx",
        "--seed x",
        "--time-limit 0",
        "--json --json",
        "--json --explain",
        "absent absent"
    )]
    words: &str,
) {
    for problem in PROBLEMS {
        korean(&mut solver(problem.name, words));
    }
    korean(xtask(["judge"]).args(words.split(' ')));
    korean(xtask(["export"]).args(words.split(' ')));
    korean(Command::new(env!("CARGO_BIN_EXE_gridjudge")).args(words.split(' ')));
}

#[rstest]
fn a_report_is_in_korean(#[values("wrong", "silent", "abort", "loop", "flood")] how: &str) {
    let seconds = if how == "loop" { 0.02 } else { 60.0 };
    korean(
        judge(&tree(&[]), &format!("19238 --time-limit {seconds} --")).arg(&*MISBEHAVE).arg(how),
    );
}

#[test]
fn a_class_and_an_export_are_in_korean_but_the_marks_keep_their_codes() {
    let right =
        fs::read_to_string(root().join("crates/start-taxi/examples/submission.rs")).unwrap();
    let folder =
        tree(&[("in/a.rs", &right.replace("ride > fuel", "ride >= fuel")), ("in/b.zip", "")]);
    korean(&mut judge(&folder, "19238 in --csv marks.csv"));
    korean(xtask(["export", "19238", "set"]).current_dir(&folder));
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(
        read("finds/a_rs/report.txt").contains("유력한 원인: 연료")
            && english(&read("finds/a_rs/report.txt")).is_none()
    );
    let marks = read("marks.csv");
    assert!(
        marks.contains("source,verdict,")
            && marks.contains(",WA,")
            && marks.contains(",fuel,")
            && marks.contains(",not judged,")
    );
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("--help", "", "ko_KR.UTF-8", true)]
#[case("--help", "", "de_DE.UTF-8", false)]
#[case("--help", "en", "ko_KR.UTF-8", false)]
#[case("--help --locale=ko", "en", "C", true)]
#[case("--locale en --help", "ko", "ko_KR.UTF-8", false)]
fn the_flag_then_the_variable_then_the_system_decides(
    #[case] words: &str,
    #[case] variable: &str,
    #[case] system: &str,
    #[case] is_korean: bool,
) {
    let mut command = solver("start-taxi", words);
    let help = outcome(command.env_clear().env("GRIDJUDGE_LOCALE", variable).env("LANG", system)).1;
    assert_eq!(help.contains("사용법"), is_korean);
}

#[rstest]
#[case("start-taxi", "three-trips-through-town.in")]
#[case("school-path", "invalid/jam-covers-home.in")]
#[case("danger-game", "three-crossings-between-walls.in")]
fn wide_letters_line_up(#[case] name: &str, #[case] file: &str) {
    insta::assert_snapshot!(name, korean(solver(name, "--explain").arg(file)));
}
