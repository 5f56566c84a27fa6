//! Problems that are folders.

use std::fs;
use std::process::Command;

use rstest::rstest;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::judge::{MISBEHAVE, judge, verdict};
use crate::{outcome, root, xtask};

const MAZE: &str = include_str!("../maze/correct.rs");
const GENERATOR: (&str, &str) = ("p/generator.rs", include_str!("../maze/generator.rs"));
const VALIDATOR: (&str, &str) = ("p/validator.rs", include_str!("../maze/validator.rs"));
const REFERENCE: (&str, &str) = ("p/correct.rs", MAZE);
pub const SEVEN: &str = r#"fn main() { println!("7") }"#;
pub const CRASH: &str = "fn main() { std::process::exit(3) }";
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

pub fn tree(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// The judge on a program that prints `output`, or its input if there is none.
pub fn printing(folder: &TempDir, words: &str, output: Option<&str>) -> Command {
    let mut command = judge(folder, words);
    command.arg("--").arg(&*MISBEHAVE).arg(output.map_or("echo", |_| "say"));
    command.env("SAY", output.unwrap_or_default());
    command
}

pub fn judged(folder: &TempDir, words: &str) -> Value {
    verdict(&mut judge(folder, &format!("{words} --json"))).1
}

fn only_onward() -> String {
    MAZE.replace(", (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))", "")
}

#[test]
fn a_wrong_search_ends_at_a_few_rows_and_is_run_first_next_time() {
    let folder = tree(&[REFERENCE, GENERATOR, VALIDATOR, ("a.rs", &only_onward()), ("b.rs", MAZE)]);
    let json = judged(&folder, "p a.rs");
    let input = json["input"].as_str().unwrap();
    assert!(json["verdict"] == "WA" && input.lines().count() <= 8 && input.len() < 70, "{json}");
    assert!(json["replay"].as_str().unwrap().contains(" p a.rs --replay "), "{json}");
    // This also has the validator read it.
    assert_eq!(judged(&folder, "p a.rs --replay finds/counterexample.in")["verdict"], "WA");

    let json = judged(&folder, "p b.rs --cases 20");
    assert_eq!((&json["verdict"], &json["earlier_finds"]), (&json!("AC"), &json!(2)));
    // One of the two finds is a generated case too.
    let refused = 21 - json["cases"].as_u64().unwrap();
    assert!(
        json["notes"]
            .to_string()
            .contains(&format!("refused {refused} of the cases from generator.rs")),
        "{json}"
    );
}

#[test]
fn without_a_validator_the_shortest_failure_is_left_as_it_is() {
    let generator = r#"fn main() { let seed: usize = std::env::args().nth(1).unwrap().parse().unwrap();
        println!("{}", "x".repeat(50 - seed * 7 % 41)) }"#;
    let folder = tree(&[
        ("p/correct.rs", ECHO),
        ("p/generator.rs", generator),
        ("a.rs", SEVEN),
        ("q/1.in", "1"),
        ("q/1.out", "7"),
    ]);
    assert_eq!(judged(&folder, "p a.rs")["input"], "xxxxxxxxxx\n");
    let other = judged(&folder, "q a.rs");
    assert!(other["verdict"] == "AC" && other["earlier_finds"] == 0, "{other}");
}

#[rstest]
#[case("1.in", "1.out", "\u{feff}1 2\r\n3", "\u{feff}1 2\r\n3\r\n\r\n", "AC")]
#[case("1.in", "1.out", "1 2\r3\r", "1 2\n3\n", "AC")]
#[case("a.in.txt", "a.out.txt", "1\n2  \n", "1\n2", "AC")]
#[case("1.in", "1.out", "* **", "*\n**", "WA")]
#[case("A.IN", "A.OUT", "1", "1", "AC")]
#[case("testcase_1.in", "testcase_1.out", "1  2", "1 2", "WA")]
fn an_input_and_its_answer_are_enough(
    #[case] input_name: &str,
    #[case] answer_name: &str,
    #[case] input: &str,
    #[case] answer: &str,
    #[case] expected: &str,
) {
    let folder = tree(&[
        (&format!("p/{input_name}"), input),
        (&format!("p/{answer_name}"), answer),
        ("a.rs", ECHO),
    ]);
    let json = judged(&folder, "p a.rs");
    assert!(json["verdict"] == expected && json["cases"] == 1, "{json}");
}

#[test]
fn a_long_answer_is_no_flood() {
    let text = "123456789\n".repeat(300_000);
    let folder = tree(&[("p/1.in", &text), ("p/1.out", &text), ("a.rs", ECHO)]);
    assert_eq!(judged(&folder, "p a.rs")["verdict"], "AC");
}

#[rstest]
#[case("", "", 2.0, 512, true)]
#[case("timeLimitMs: 0\nmemoryLimitMb: 0", "", 2.0, 512, true)]
#[case("timeLimitMs: 500\r\nmemoryLimitMb: 64", "", 0.5, 64, false)]
#[case("timeLimitMs: 500\nmemoryLimitMb: 64", " --language java", 2.0, 144, false)]
#[case("title: x", " --time-limit 9 --memory-limit 99", 9.0, 99, false)]
fn limits_come_from_the_flags_the_folder_or_a_default(
    #[case] metadata: &str,
    #[case] flags: &str,
    #[case] seconds: f64,
    #[case] megabytes: u64,
    #[case] is_default: bool,
) {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/metadata.yaml", metadata)]);
    let mut command = xtask(format!("judge p --json --save finds{flags} --").split(' '));
    let json = verdict(command.arg(&*MISBEHAVE).arg("silent").current_dir(&folder)).1;
    assert_eq!(
        (&json["time_limit_seconds"], &json["memory_limit_mb"]),
        (&json!(seconds), &json!(megabytes))
    );
    assert_eq!(json["notes"].to_string().contains("the default"), is_default);
}

#[rstest]
#[case("9", "AC")]
#[case("8", "WA")]
fn a_checker_decides(#[case] input: &str, #[case] expected: &str) {
    let checker = r"fn main() { let path = std::env::args().nth(2).unwrap();
        if std::fs::read_to_string(path).unwrap().trim().parse::<u8>().unwrap() % 2 == 0 { std::process::exit(1) } }";
    let folder =
        tree(&[("p/1.in", input), ("p/1.out", "1"), ("p/checker.rs", checker), ("a.rs", ECHO)]);
    assert_eq!(judged(&folder, "p a.rs")["verdict"], expected);
}

#[rstest]
#[case(&[("p/notes.txt", "")], "p has nothing to run")]
#[case(&[("p/1.in", "1")], "1.in has no answer")]
#[case(&[("p/1.in", "1"), ("p/correct.rs", CRASH)], "correct.rs failed")]
#[case(&[("p/1.in", "1"), ("p/correct.rs", "fn")], "correct.rs")]
#[case(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/correct.rs", SEVEN)], "correct.rs contradicts the stored answer")]
#[case(&[("p/1.in", "1"), ("p/2.in", "22"), ("p/2.out", "22"), ("p/correct.rs", SEVEN)], "2.out")]
#[case(&[("p/1.in", "1"), ("p/correct.rs", SEVEN), ("p/correct_b.rs", ECHO)], "correct_b.rs give different answers")]
#[case(&[("p/correct.rs", ECHO), ("p/generator.rs", CRASH)], "generator.rs failed")]
#[ignore = "waits for a tool's whole limit"]
#[case(&[("p/correct.rs", ECHO), ("p/generator.rs", "fn main() { loop { std::thread::park() } }")], "generator.rs did not end")]
#[case(&[("p/correct.rs", ECHO), ("p/generator.rs", SEVEN), ("p/validator.rs", CRASH)], "cases from generator.rs")]
#[case(&[("p/1.in", "1"), ("p/1.out", "2"), ("p/validator.rs", CRASH)], "refuses its stored case")]
#[case(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/checker.rs", CRASH)], "checker.rs failed")]
#[case(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/checker.rs", "fn main() { std::process::exit(1) }")], "checker.rs refuses")]
#[case(&[("p/1.in", "1"), ("p/1.out", "2"), ("p/checker.go", "")], "checker.go")]
#[case(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/metadata.yaml", "timeLimitMs: soon")], "metadata.yaml")]
#[case(&[], "there is no problem `p`")]
fn the_folders_fault_is_not_the_students(#[case] files: &[(&str, &str)], #[case] message: &str) {
    let folder = tree(files);
    let (code, stdout, stderr) = outcome(&mut printing(&folder, "p --cases 5", None));
    assert!(
        code == 2 && stdout.lines().all(|it| it == "Problem p") && stderr.contains(message),
        "{stdout}{stderr}"
    );
}

#[rstest]
fn a_problem_is_found_by_its_number(
    #[values("all/42", "all/testcase/boj/42")] place: &str,
    #[values(true, false)] by_flag: bool,
) {
    let folder = tree(&[
        (&format!("{place}/1.in"), "1"),
        (&format!("{place}/1.out"), "7"),
        ("42/a.rs", SEVEN),
    ]);
    let mut command = judge(&folder, "42 42/a.rs --json");
    let json = verdict(if by_flag {
        command.args(["--problems", "all"])
    } else {
        command.env("GRIDJUDGE_PROBLEMS", "all")
    })
    .1;
    assert!(json["verdict"] == "AC" && json["problem"] == "42", "{json}");
}

#[test]
fn a_program_is_compiled_once_and_again_when_it_changes() {
    let folder = tree(&[("p/1.in", "1"), ("p/correct.rs", SEVEN)]);
    let run = |path: &str| {
        let mut command = judge(&folder, "p --json --no-diagnosis --");
        outcome(command.arg(&*MISBEHAVE).arg("silent").env("PATH", path))
    };
    assert_eq!(run(&std::env::var("PATH").unwrap()).0, 1);
    assert!(run("").1.contains(r#""expected":"7\n""#));
    fs::write(folder.path().join("p/correct.rs"), format!("// never built\n{SEVEN}")).unwrap();
    assert!(run("").2.contains("install `rustc`"));
}

#[test]
fn a_class_is_graded_on_the_exported_set() {
    let folder = tree(&[
        REFERENCE,
        GENERATOR,
        VALIDATOR,
        ("p/own.in", "1 1\n0 \n\n"),
        ("in/a.rs", &only_onward()),
        ("in/b.rs", MAZE),
    ]);
    assert_eq!(outcome(xtask(["export", "p", "set"]).current_dir(&folder)).0, 0);
    assert_eq!(fs::read_to_string(folder.path().join("set/1.in")).unwrap(), "1 1\n0\n");
    let (own, exported) = (judged(&folder, "p in"), judged(&folder, "set in"));
    assert!(
        own["results"][0]["verdict"] == "WA" && own["results"][1]["passed"].as_u64() > Some(50),
        "{own}"
    );
    for row in 0..2 {
        assert_eq!(own["results"][row]["passed"], exported["results"][row]["passed"]);
    }
}

#[rstest]
#[case(r#"println!("moves: {}","#, "output-format")]
#[case(r#"format!("{}","#, "no-output")]
#[case(r#"panic!("{}","#, "crash")]
#[case(r#"println!("{}", std::process::id() as i32 +"#, "unstable")]
fn a_cause_that_holds_for_any_problem_is_named(#[case] new: &str, #[case] rule: &str) {
    let folder =
        tree(&[REFERENCE, GENERATOR, VALIDATOR, ("a.rs", &MAZE.replace(r#"println!("{}","#, new))]);
    let json = judged(&folder, "p a.rs");
    assert_eq!(json["diagnoses"][0]["rule"], rule, "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn the_manuals_example_works() {
    let manual = fs::read_to_string(root().join("xtask/docs/folders.md")).unwrap();
    let blocks = manual.split("```python\n# ").skip(1).map(|it| it.split_once("```").unwrap().0);
    let files: Vec<_> = blocks.map(|it| it.split_once('\n').unwrap()).collect();
    let json = judged(&tree(&files), "homework wrong.py");
    assert!(files.len() == 4 && json["input"] == "1\n-1\n", "{json}");
}

#[rstest]
#[case("p", "WA")]
#[case("all/testcase/boj/1", "AC")]
fn a_newline_is_a_space_only_in_a_checkout(#[case] place: &str, #[case] expected: &str) {
    let folder = tree(&[(&format!("{place}/1.in"), "1 2"), (&format!("{place}/1.out"), "1\n2")]);
    assert_eq!(
        verdict(&mut printing(&folder, &format!("{place} --json"), None)).1["verdict"],
        expected
    );
}

#[rstest]
#[case("boj/1", "java", 3.0, 144)]
#[case("boj/1", "rust", 1.0, 80)]
#[case("koi/2024/1/high/1", "java", 1.0, 64)]
fn the_site_decides_a_languages_allowance(
    #[case] place: &str,
    #[case] language: &str,
    #[case] seconds: f64,
    #[case] megabytes: u64,
) {
    let names = ["1.in", "1.out", "metadata.yaml"].map(|it| format!("all/testcase/{place}/{it}"));
    let folder = tree(&[
        (&names[0], "1"),
        (&names[1], "1"),
        (&names[2], "timeLimitMs: 1000\nmemoryLimitMb: 64"),
    ]);
    let mut command =
        xtask(["judge", place, "--problems=all", "--json", "--language", language, "--"]);
    let json = verdict(command.arg(&*MISBEHAVE).arg("echo").current_dir(&folder)).1;
    assert_eq!(
        (&json["time_limit_seconds"], &json["memory_limit_mb"]),
        (&json!(seconds), &json!(megabytes))
    );
}

#[test]
fn a_local_folder_does_not_silently_hide_the_librarys() {
    let folder =
        tree(&[("77/1.in", "1"), ("77/1.out", "1"), ("all/77/1.in", "2"), ("all/77/1.out", "3")]);
    let run = |name: &str| outcome(&mut printing(&folder, &format!("{name} --problems all"), None));
    let (code, report, _) = run("77");
    assert!(code == 1 && report.contains("not the cases in ./77"), "{report}");
    assert_eq!(run("./77").0, 0);
    fs::write(folder.path().join("77/metadata.yaml"), "").unwrap();
    assert!(run("77").2.contains("two problems are named `77`"));
}

#[rstest]
#[case("en", "AC: no counter-example was found in 1 case.")]
#[case("ko", "AC: 1개 케이스에서 반례를 찾지 못했습니다.")]
fn a_pass_claims_no_more_than_it_knows(#[case] locale: &str, #[case] words: &str) {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("in/a.rs", ECHO)]);
    let one = outcome(printing(&folder, "p", None).env("GRIDJUDGE_LOCALE", locale)).1;
    let (_, class, progress) = outcome(judge(&folder, "p in").env("GRIDJUDGE_LOCALE", locale));
    assert!(
        one.contains(words) && !format!("{one}{class}{progress}").contains("맞았습니다"),
        "{one}{class}"
    );
}

#[rstest]
#[case::the_same("1", 0, "no counter-example")]
#[case::another("2", 2, "has no checker")]
fn without_its_checker_a_special_judge_blames_no_output(
    #[case] output: &str,
    #[case] code: i32,
    #[case] words: &str,
) {
    let folder =
        tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/metadata.yaml", "isSpecialJudge: true")]);
    let (own, stdout, stderr) = outcome(&mut printing(&folder, "p", Some(output)));
    assert!(own == code && (stdout + &stderr).contains(words), "{stderr}");
    let crash = verdict(judge(&folder, "p --json --").arg(&*MISBEHAVE).arg("abort")).1;
    assert_eq!(crash["verdict"], "RE");
}

#[rstest]
#[case("1", "짝", 0, "no counter-example")]
#[case("1", "홀", 1, "Expected:\n  짝")]
#[case("짝", "1", 2, "or as CP949 (`짝`)")]
fn a_word_in_cp949_that_is_utf8_too_blames_nobody(
    #[case] input: &str,
    #[case] output: &str,
    #[case] code: i32,
    #[case] words: &str,
) {
    let folder = tree(&[("p/1.in", "")]);
    for (name, text) in [("p/1.in", input), ("p/1.out", "짝")] {
        fs::write(folder.path().join(name), encoding_rs::EUC_KR.encode(text).0).unwrap();
    }
    let (own, stdout, stderr) = outcome(&mut printing(&folder, "p", Some(output)));
    assert!(own == code && format!("{stdout}{stderr}").contains(words), "{stdout}{stderr}");
}

#[rstest]
#[case::far_down(&"1\n".repeat(30), &("1\n".repeat(20) + "2\n"), "> 21 | 2\n")]
#[case::a_tab(
    "1 2",
    "1\t2",
    "line 1 of your output, at character 2. Expected: a space. Yours: a tab."
)]
#[case::far_right(&"ab".repeat(400), &("ab".repeat(300) + "X"), "abX\n")]
#[case::too_short(&"1\n".repeat(30), &"1\n".repeat(29), "Yours: the end of the output.")]
#[case::a_long_input(&"1\n".repeat(99), "2", "  1\n  ... the same line 98 more times\n")]
fn the_difference_can_be_seen(#[case] answer: &str, #[case] output: &str, #[case] words: &str) {
    let folder = tree(&[("p/1.in", answer), ("p/1.out", answer)]);
    let report = outcome(&mut printing(&folder, "p --no-diagnosis", Some(output))).1;
    assert!(report.contains(words), "{report}");
}

#[test]
fn a_time_out_shows_how_its_large_input_begins() {
    let folder = tree(&[("p/1.in", &format!("5000\n{}", "12 ".repeat(5000))), ("p/1.out", "1")]);
    let report = outcome(judge(&folder, "p --time-limit 0.05 --").arg(&*MISBEHAVE).arg("loop")).1;
    assert!(report.contains("bytes):\n  5000\n  12 12 ") && report.len() < 2000, "{report}");
}

#[test]
fn a_crash_gets_no_advice_about_grids() {
    let deep = "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 } fn main() { f(0); }";
    let folder = tree(&[
        ("p/1.in", "1"),
        ("p/1.out", "1"),
        ("p/metadata.yaml", "memoryLimitMb: 64"),
        ("a.rs", &deep.replace("f(0);", "std::thread::spawn(|| f(0)).join();")),
    ]);
    let message = judged(&folder, "p a.rs")["diagnoses"][0]["message"].to_string();
    assert!(message.contains("recursion is too deep") && !message.contains("cell"), "{message}");
}

#[test]
fn a_folder_without_a_testlib_validator_is_told_what_is_missing() {
    let folder = tree(&[("p/1.in", "1"), ("p/correct.rs", ECHO)]);
    let report = outcome(&mut printing(&folder, "p --verbose", None)).1;
    assert!(report.lines().nth(3).unwrap().starts_with("Speed was not tested"), "{report}");
    assert!(report.contains("that needs a validator.cpp that uses testlib\n"), "{report}");
}
