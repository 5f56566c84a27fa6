//! A verdict is about the program, and not about the machine, the folder or the order of the cases.

use std::fs;
use std::process::Command;

use rstest::rstest;
use serde_json::Value;
use tempfile::TempDir;

use crate::judge::{MISBEHAVE, judge, verdict};
use crate::{SOLVERS, outcome, problem, root};

fn misbehaving(folder: &TempDir, words: &str, how: &str) -> Value {
    verdict(
        judge(folder, &format!("{words} --json")).arg("--").arg(&*MISBEHAVE).args(how.split(' ')),
    )
    .1
}

fn with_one_case() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("one.in"), "0 0").unwrap();
    folder
}

#[test]
fn time_without_the_cpu_is_not_charged() {
    let json = misbehaving(&with_one_case(), "1584 --replay one.in --time-limit 1", "nap");
    assert!(json["verdict"] == "AC" && json["slowest_seconds"].as_f64() < Some(1.0), "{json}");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("side-by-side", "AC")]
#[case("one-by-one", "TLE")]
fn only_the_busiest_of_threads_that_run_together_is_charged(
    #[case] how: &str,
    #[case] expected: &str,
) {
    let json = misbehaving(&with_one_case(), "1584 --replay one.in --time-limit 1", how);
    assert_eq!(json["verdict"], expected, "{json}");
}

#[test]
fn a_childs_time_is_charged() {
    let json =
        misbehaving(&with_one_case(), "1584 --replay one.in --time-limit 0.1", "child-loops");
    assert!(json["verdict"] == "TLE" && json["slowest_seconds"].as_f64() > Some(0.1), "{json}");
}

#[test]
fn recursion_may_go_deep() {
    let folder = with_one_case();
    let source = "fn down(n: u32) -> u8 { let room = std::hint::black_box([0; 999]);
        if n == 0 { 0 } else { down(n - 1) + std::hint::black_box(&room)[5] } }
        fn main() { println!(\"{}\", down(20_000)) }";
    fs::write(folder.path().join("deep.rs"), source).unwrap();
    assert_eq!(
        verdict(&mut judge(&folder, "1584 deep.rs --replay one.in --json")).1["verdict"],
        "AC"
    );
}

/// The danger-game solution, with `text` in place of its way to read the input.
fn reading(text: &str) -> TempDir {
    let source =
        fs::read_to_string(root().join("crates/danger-game/examples/submission.rs")).unwrap();
    let folder = TempDir::new().unwrap();
    let changed = source.replace("std::io::read_to_string(std::io::stdin()).unwrap()", text);
    assert_ne!(changed, source);
    fs::write(folder.path().join("game.rs"), changed).unwrap();
    folder
}

#[rstest]
#[case("game.rs")]
#[case("-- ./game")]
#[case("--input-file input.txt -- ./game")]
fn a_scratch_file_is_not_shared(#[case] words: &str) {
    let folder = reading(
        r#"{ std::fs::write("scratch", std::io::read_to_string(std::io::stdin()).unwrap()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
        std::fs::read_to_string("scratch").unwrap() }"#,
    );
    outcome(Command::new("rustc").args(["-O", "--edition=2021", "game.rs"]).current_dir(&folder));
    let json = verdict(&mut judge(&folder, &format!("1584 --json --cases 9 {words}"))).1;
    assert_eq!(json["verdict"], "AC", "{json}");
}

#[test]
fn a_case_can_come_as_a_file_and_the_users_own_is_left_alone() {
    let folder = reading(r#"std::fs::read_to_string("input.txt").unwrap()"#);
    fs::write(folder.path().join("input.txt"), "mine").unwrap();
    let json =
        verdict(&mut judge(&folder, "1584 game.rs --json --cases 9 --input-file input.txt")).1;
    assert_eq!(json["verdict"], "AC");
    assert_eq!(fs::read_to_string(folder.path().join("input.txt")).unwrap(), "mine");
}

#[rstest]
#[case("19238 --language java", 1.0, 1040)]
#[case("1584 --language java", 5.0, 272)]
#[case("26009 --language pypy", 8.0, 2176)]
#[case("1584 --language node", 8.0, 256)]
fn a_language_has_its_allowance(#[case] words: &str, #[case] seconds: f64, #[case] megabytes: u64) {
    let folder = TempDir::new().unwrap();
    let mut command = crate::xtask(format!("judge {words} --json --save . --").split(' '));
    let json = verdict(command.arg(&*MISBEHAVE).arg("silent").current_dir(&folder)).1;
    assert_eq!(
        (&json["time_limit_seconds"], &json["memory_limit_mb"]),
        (&seconds.into(), &megabytes.into())
    );
}

#[test]
fn an_answer_may_be_in_any_encoding() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("danger-game")).unwrap();
    for (name, text) in [("a.in", "1 0 0 500 500 0\r\n"), ("a.out", "1000\r\n")] {
        let bytes = crate::input_forms::encode(text, 1);
        fs::write(folder.path().join("danger-game").join(name), bytes).unwrap();
    }
    let mut command = judge(&folder, "1584 --cases 0 --dir . --");
    assert_eq!(outcome(command.arg(SOLVERS.path(problem("1584")))).0, 0);
    assert_eq!(outcome(crate::xtask(["verify", "1584", "--dir"]).arg(folder.path())).0, 0);
}

#[cfg(unix)]
#[test]
fn the_verdict_stands_when_the_picture_cannot_be_saved() {
    let folder = TempDir::new().unwrap();
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_gridjudge"),
    ]);
    command.args(["1584", "--json", "--save", ".", "--"]).arg(&*MISBEHAVE).arg("wrong");
    let (code, json) = verdict(command.current_dir(&folder));
    assert!(code == 1 && json["notes"].to_string().contains("counterexample.svg"), "{json}");
    assert!(folder.path().join("counterexample.out").exists());
    assert!(!folder.path().join("counterexample.svg").exists());
}

#[test]
fn gridjudge_saves_below_the_current_folder_and_runs_its_finds_first() {
    let folder = TempDir::new().unwrap();
    let run = |program: &std::path::Path, flag: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        command
            .args(["1584", "--verbose", "--cases", "0", "--time-limit", "60", "--"])
            .arg(program)
            .arg(flag);
        outcome(command.current_dir(&folder)).1.replace('\\', "/")
    };
    let report = run(&MISBEHAVE, "wrong");
    let replay =
        "Replay: gridjudge danger-game --replay counterexamples/danger-game/1/counterexample.in";
    assert!(report.contains(replay), "{report}");
    let report = run(&MISBEHAVE, "wrong");
    assert!(
        report.contains("on case 1 (the earlier counter-example") && report.contains(replay),
        "{report}"
    );
    assert!(!folder.path().join("counterexamples/danger-game/2").exists());
    let note =
        fs::read_to_string(folder.path().join("counterexamples/danger-game/README.txt")).unwrap();
    for file in fs::read_dir(folder.path().join("counterexamples/danger-game/1")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(note.contains(name.trim_start_matches("counterexample")), "{name}");
    }
    // As an earlier release saved it.
    let finds = folder.path().join("counterexamples");
    fs::rename(finds.join("danger-game/1"), finds.join("danger-game-1")).unwrap();
    let report = run(SOLVERS.path(problem("1584")), "--strict");
    assert!(
        report.contains("2 earlier counter-examples ran first, and none fails now"),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn the_failure_stands_when_the_program_is_gone() {
    let folder = crate::folders::tree(&[
        ("one.in", "0 0"),
        (
            "gone.rs",
            r"fn main() { std::io::read_to_string(std::io::stdin()).unwrap();
        drop(std::fs::remove_file(std::env::current_exe().unwrap())) }",
        ),
    ]);
    let (code, json) = verdict(&mut judge(&folder, "1584 gone.rs --json --replay one.in"));
    assert!(code == 1 && json["notes"].to_string().contains("could not be run again"), "{json}");
}
