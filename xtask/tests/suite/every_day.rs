//! The hour before a refusal: samples, a pasted input, a watch, and problems without a reference.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use rstest::rstest;

use crate::archives::{with_settings, zipped};
use crate::folders::{CRASH, ECHO, SEVEN, judged, printing, tree};
use crate::judge::judge;
use crate::outcome;

const SEED: &str =
    r#"fn main() { println!("{}", std::env::args().nth(1).unwrap().parse::<u64>().unwrap() % 9) }"#;
const ONLY_DIGITS: &str = r#"fn main() { if std::io::read_to_string(std::io::stdin()).unwrap().trim().parse::<u8>().is_err() {
    eprintln!("that is no digit"); std::process::exit(1) } }"#;

#[test]
fn samples_need_none_of_the_folders_tools() {
    let tools =
        ["p/correct.rs", "p/generator.rs", "p/validator.rs"].map(|name| (name, "does not compile"));
    let folder =
        tree(&[&tools[..], &[("p/1.in", "1"), ("p/1.out", "1"), ("p/2.in", "2")]].concat());
    let (code, report, _) = outcome(&mut printing(&folder, "p --samples", None));
    assert!(code == 0 && report.contains("in 1 case.") && report.lines().count() == 3, "{report}");
    assert_eq!(outcome(&mut printing(&folder, "p --samples", Some("9"))).0, 1);
    assert!(!folder.path().join("finds").exists());
}

#[rstest]
#[case("5\r\n", 0, "Input:\n  5\nExpected:\n  5\nYour output:\n  5\n")]
#[case("five", 2, "refuses the pasted input: that is no digit")]
fn an_input_can_be_pasted(#[case] input: &str, #[case] code: i32, #[case] words: &str) {
    let folder = tree(&[("p/correct.rs", ECHO), ("p/validator.rs", ONLY_DIGITS)]);
    let mut pasted = tempfile::NamedTempFile::new().unwrap();
    pasted.write_all(input.as_bytes()).unwrap();
    let mut command = printing(&folder, "p --replay -", None);
    let (own, stdout, stderr) = outcome(command.stdin(Stdio::from(pasted.reopen().unwrap())));
    assert!(own == code && format!("{stdout}{stderr}").contains(words), "{stdout}{stderr}");
}

/// The longest is more than a run usually keeps.
#[rstest]
fn no_line_of_standard_error_is_lost(
    #[values(100, 50_000)] lines: usize,
    #[values("", " --replay p/1.in")] flags: &str,
) {
    let source =
        format!("fn main() {{ for line in 0..{lines} {{ eprintln!(\"print {{line}}.\") }} }}");
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("a.rs", &source)]);
    let mut command = judge(&folder, &format!("p a.rs --no-diagnosis{flags}"));
    let report = outcome(command.env("TMPDIR", folder.path()).env("TMP", folder.path())).1;
    let path =
        report.lines().find_map(|it| it.strip_prefix("note: all of your standard error is in "));
    let whole =
        path.map_or(report.clone(), |it| fs::read_to_string(folder.path().join(it)).unwrap());
    assert_eq!(whole.matches("print ").count(), lines, "{report}");
}

#[test]
fn a_failure_comes_with_a_question_on_the_program_as_it_is_now() {
    let folder = tree(&[("p/1.in", "41"), ("p/1.out", "42"), ("p/metadata.yaml", "title: <b>")]);
    for (source, output) in [(SEVEN, "7"), (ECHO, "41")] {
        fs::write(folder.path().join("a.rs"), source).unwrap();
        let path = judged(&folder, "p a.rs")["question"].as_str().unwrap().to_owned();
        let text = fs::read_to_string(folder.path().join(path)).unwrap();
        let own = format!("My output\n\n```text\n{output}\n");
        assert!(
            [r"# Problem p: \<b\>", source, "\n41\n", "\n42\n", &own, "WA"]
                .iter()
                .all(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[cfg(unix)]
#[test]
fn each_save_is_judged_even_in_the_middle_of_a_run() {
    use std::io::{BufRead, BufReader};

    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("a.rs", SEVEN)]);
    let save = |source: &str| {
        fs::write(folder.path().join("a.new"), source).unwrap();
        fs::rename(folder.path().join("a.new"), folder.path().join("a.rs")).unwrap();
    };
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = judge(&folder, "p a.rs --watch --locale en --time-limit 9999");
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    let mut report =
        || lines.by_ref().take_while(|it| !it.starts_with("Save a.rs")).collect::<String>();
    assert!(report().contains("WA: "));

    let running = folder.path().join("running");
    save(&format!(
        "fn main() {{ std::fs::write({:?}, \"\").unwrap(); loop {{}} }}",
        running.to_str().unwrap()
    ));
    while !running.exists() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    save(ECHO);
    let last = report();
    assert!(last.contains("AC: ") && !last.contains("TLE") && !last.contains("error"), "{last}");
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[rstest]
fn accepted_programs_are_picked_by_their_number(#[values("repo", "repo.zip")] collection: &str) {
    let programs = [
        ("repo/백준/Silver/2178. 미로 탐색/미로 탐색.rs", ECHO),
        ("repo/백준/Silver/12178. 다른 문제/다른 문제.rs", CRASH),
        ("repo/SWEA/2178. 다른 곳/다른 곳.rs", CRASH),
        ("repo/old/2178_wrong.rs", CRASH),
        ("repo/a/2178.rs", SEVEN),
    ];
    let others = [
        ("all/testcase/boj/2178/generator.rs", SEED),
        ("2178.rs", SEVEN),
        ("settings/gridjudge/settings.json", r#"{"problems": "all"}"#),
    ];
    let folder = tree(&[&programs[..], &others].concat());
    fs::write(folder.path().join("repo.zip"), zipped(&programs.map(|it| (it.0, it.1.as_bytes()))))
        .unwrap();
    let run = |words: &str| outcome(&mut with_settings(&folder, words));
    let fails = |flags: &str| {
        let (code, report, _) =
            run(&format!("2178.rs --cases 9 --no-diagnosis --time-limit 60 --save finds{flags}"));
        assert!(
            code != 1 || report.contains("미로 탐색.rs; an accepted program can be wrong too"),
            "{report}"
        );
        code == 1
    };
    assert!(fails(&format!(" --reference {collection}")) && !fails(""));
    assert!(run(&format!("--use-references {collection}")).1.contains("answers 1 of the 1 "));
    assert!(run("--use-problems all").1.contains("For 1 more") && fails(""));
}

#[rstest]
#[case::any_answer(SEVEN, "AC")]
#[case::much_output(r#"fn main() { print!("{}", "1".repeat(3 << 20)) }"#, "AC")]
#[case::a_crash(
    r#"fn main() { assert!(std::io::read_to_string(std::io::stdin()).unwrap().trim() != "3") }"#,
    "RE"
)]
fn without_a_reference_only_crashes_and_limits_count(#[case] source: &str, #[case] verdict: &str) {
    let folder = tree(&[("p/generator.rs", SEED), ("a.rs", source)]);
    let json = judged(&folder, "p a.rs --cases 60");
    assert!(json["verdict"] == verdict && json["expected"].is_null(), "{json}");
    assert_eq!(
        json["warnings"].to_string().contains("were not checked"),
        verdict == "AC",
        "{json}"
    );
    assert!(!folder.path().join("finds/counterexample.out").exists());
    // A mark needs answers.
    assert_eq!(outcome(&mut judge(&folder, "p a.rs --csv marks.csv")).0, 2);
}

#[rstest]
fn own_cases_need_no_reference_and_no_folder(#[values("p", "99999")] problem: &str) {
    let folder = tree(&[
        ("p/validator.rs", ONLY_DIGITS),
        ("mine/1.in", "1"),
        ("mine/1.out", "1"),
        ("bare/1.in", "2"),
        ("a.rs", SEVEN),
        ("friend.rs", ECHO),
    ]);
    let verdict =
        |flags: &str| judged(&folder, &format!("{problem} a.rs {flags}"))["verdict"].clone();
    assert_eq!(verdict("--dir mine"), "WA");
    assert_eq!(verdict("--replay finds/counterexample.in"), "WA");
    assert_eq!(verdict("--dir bare"), "AC");
    assert_eq!(verdict("--dir bare --reference friend.rs"), "WA");
}

#[test]
fn a_pass_takes_three_lines_and_the_rest_is_behind_verbose() {
    let folder = tree(&[("p/1.in", "1"), ("p/correct.rs", ECHO), ("p/generator.rs", SEED)]);
    let report =
        |flags: &str| outcome(&mut printing(&folder, &format!("p --cases 3{flags}"), None)).1;
    let short = report("");
    let lines: Vec<_> =
        short.lines().filter(|it| !it.starts_with("Speed was not tested")).collect();
    assert!(
        lines.len() == 3 && lines[0] == "Problem p" && lines[2].contains("--until-failure"),
        "{short}"
    );
    assert!(report(" --verbose").contains("found in p: stored cases 1"));
}

#[test]
fn a_number_in_a_name_may_be_no_problems() {
    let folder = tree(&[
        ("all/2048/1.in", "1"),
        ("all/2048/1.out", "1"),
        ("2048.rs", SEVEN),
        ("4096.rs", SEVEN),
    ]);
    for name in ["2048.rs", "4096.rs"] {
        let (_, stdout, stderr) = outcome(&mut judge(&folder, &format!("{name} --problems all")));
        assert!(format!("{stdout}{stderr}").contains("put that number first"), "{stdout}{stderr}");
    }
}
