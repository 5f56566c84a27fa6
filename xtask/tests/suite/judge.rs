//! The judge, with real child processes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use itertools::Itertools;
use rstest::rstest;
use serde_json::Value;
use tempfile::TempDir;
use xtask::builtin::PROBLEMS;

use crate::{SOLVERS, outcome, root, xtask};

pub static MISBEHAVE: LazyLock<PathBuf> = LazyLock::new(|| {
    // Under Wine there is no rustc, so it has to be built beforehand.
    if let Some(built) = std::env::var_os("MISBEHAVE") {
        return built.into();
    }
    let name = format!("misbehave{}", std::env::consts::EXE_SUFFIX);
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let source = root().join("xtask/tests/programs/misbehave.rs");
    assert!(
        Command::new("rustc")
            .arg("--edition=2024")
            .arg(source)
            .arg("-o")
            .arg(&binary)
            .status()
            .unwrap()
            .success()
    );
    binary
});

/// The judge, working in `folder`. No test depends on a program being quick.
pub fn judge(folder: &TempDir, words: &str) -> Command {
    // The edits take seconds, and have tests of their own.
    judge_with_edits(folder, &format!("--no-faulty-line {words}"))
}

pub fn judge_with_edits(folder: &TempDir, words: &str) -> Command {
    let mut command = xtask(["judge"]);
    if !words.contains("--time-limit") {
        command.args(["--time-limit", "60"]);
    }
    if !words.contains("--replay") {
        command.args(["--save", "finds"]);
    }
    // Where a class can be confined, it still is.
    command.arg("--unconfined");
    command.args(words.split(' ')).current_dir(folder);
    command
}

pub fn verdict(command: &mut Command) -> (i32, Value) {
    let (code, stdout, stderr) = outcome(command);
    (code, serde_json::from_str(&stdout).expect(&stderr))
}

#[rstest]
fn our_own_solvers_pass(#[values("--strict", "--textbook")] method: &str) {
    for problem in PROBLEMS {
        let folder = TempDir::new().unwrap();
        let mut command = judge(&folder, &format!("{} --cases 120", problem.name));
        let (code, stdout, stderr) =
            outcome(command.arg("--").arg(SOLVERS.path(problem)).arg(method));
        assert!(
            code == 0 && stdout.contains("\nAC: no counter-example was found in "),
            "{stdout}{stderr}"
        );
        assert!(!folder.path().join("finds").exists());
    }
}

#[test]
fn each_submission_builds_alone_and_passes() {
    for problem in PROBLEMS {
        let folder = TempDir::new().unwrap();
        let source = root().join("crates").join(problem.name).join("examples/submission.rs");
        let (code, stdout, stderr) =
            outcome(judge(&folder, &format!("{} --cases 200", problem.name)).arg(source));
        assert_eq!(code, 0, "{stdout}{stderr}");
    }
}

#[rstest]
#[case("wrong", "", "WA")]
#[case("silent", "", "WA")]
#[case("exit", "", "RE")]
#[case("abort", "", "RE")]
#[case("loop", " --time-limit 0.02", "TLE")]
#[case("sleep", " --time-limit 0.02", "TLE")]
#[case("flood", "", "OLE")]
#[case("hoard", " --memory-limit 50", "MLE")]
fn each_misbehaviour_has_its_verdict(
    #[case] how: &str,
    #[case] limits: &str,
    #[case] expected: &str,
) {
    let folder = TempDir::new().unwrap();
    let (code, json) = verdict(
        judge(&folder, &format!("danger-game --json{limits}")).arg("--").arg(&*MISBEHAVE).arg(how),
    );
    assert_eq!(
        (code, json["verdict"].as_str(), json["cases"].as_u64()),
        (1, Some(expected), Some(1))
    );
    let saved = |name| fs::read_to_string(folder.path().join("finds").join(name)).unwrap();
    assert_eq!(json["input"], saved("counterexample.in"));
    assert_eq!(json["expected"], saved("counterexample.out"));
    assert!(saved("counterexample.svg").starts_with("<svg") && json["actual"].is_string());
    if matches!(expected, "WA" | "RE") {
        assert_eq!(json["input"], "0\n0\n");
    }
}

#[test]
fn a_report_has_all_its_parts_and_its_replay_fails_again() {
    let folder = TempDir::new().unwrap();
    let run = |words, how| outcome(judge(&folder, words).arg("--").arg(&*MISBEHAVE).arg(how));
    let (_, report, _) = run("school-path", "exit");
    for part in [
        "RE: ",
        "Input:\n  2 2\n  1\n",
        "Expected:\n  YES\n  2\n",
        "last words",
        "Why:",
        "--replay finds",
    ] {
        assert!(report.contains(part), "no {part:?} in {report}");
    }
    let (code, report, _) = run("school-path --replay finds/counterexample.in", "wrong");
    assert!(code == 1 && report.contains("\\u{1b}[31m123456789"), "{report}");

    let first = fs::read(folder.path().join("finds/counterexample.in")).unwrap();
    run("danger-game", "wrong");
    assert_eq!(fs::read(folder.path().join("finds/counterexample.in")).unwrap(), first);
    assert!(folder.path().join("finds/counterexample-2.in").exists());
}

#[test]
fn a_source_file_is_built_and_extra_cases_are_run() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("mine.in"), "Sample 1\n1 0 0 499 477 0").unwrap();
    let source = root().join("crates/danger-game/examples/submission.rs");
    let (code, json) = verdict(judge(&folder, "danger-game --json --cases 3 --dir .").arg(source));
    let problem = crate::package("danger-game");
    let fixtures = problem.stored_cases().map(|it| it.input);
    let distinct =
        fixtures.chain(problem.catalogue().unwrap().chosen_cases().take(3)).unique().count();
    assert_eq!((code, json["cases"].as_u64()), (0, Some(distinct as u64 + 1)));
}

#[rstest]
#[case("broken.rs", "compile error in broken.rs")]
#[case("absent.rs", "can't read absent.rs")]
#[case("mine.in", "is not a .c, .cpp")]
#[case("broken.rs --dir .", "mine.out disagrees with the problem's solution")]
#[case("broken.rs --dir absent", "absent is not a folder")]
fn trouble_is_no_verdict(#[case] words: &str, #[case] message: &str) {
    let folder = TempDir::new().unwrap();
    for (name, contents) in [("broken.rs", "fn main( {"), ("mine.in", "0 0"), ("mine.out", "7")] {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let (code, stdout, stderr) = outcome(&mut judge(&folder, &format!("danger-game {words}")));
    assert!(
        code == 2 && stdout == "Problem 1584: danger-game\n" && stderr.contains(message),
        "{stderr}"
    );
}

#[test]
fn a_missing_compiler_or_command_is_named() {
    let folder = TempDir::new().unwrap();
    let source = root().join("xtask/solutions/Taxi.java");
    let (code, _, stderr) =
        outcome(judge(&folder, "start-taxi").arg(source).env("PATH", folder.path()));
    assert!(code == 2 && stderr.contains("install `javac`"), "{stderr}");
    let (code, _, stderr) = outcome(judge(&folder, "start-taxi").args(["--", "./absent"]));
    assert!(code == 2 && stderr.contains("can't run `./absent`"), "{stderr}");
}

#[cfg(target_os = "linux")]
mod nothing_survives {
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    fn logged(folder: &TempDir) -> Vec<PathBuf> {
        let log = fs::read_to_string(folder.path().join("log")).unwrap_or_default();
        log.lines().map(|id| Path::new("/proc").join(id)).collect()
    }

    #[test]
    fn the_run() {
        let folder = TempDir::new().unwrap();
        let (_, json) = verdict(
            judge(&folder, "danger-game --json")
                .arg("--")
                .arg(&*MISBEHAVE)
                .args(["orphans", "log"]),
        );
        assert_eq!(json["verdict"], "WA");
        assert!(
            logged(&folder).len() >= 3 && logged(&folder).iter().all(|process| !process.exists())
        );
    }

    #[test]
    fn the_usual_end_of_until_failure() {
        let folder = TempDir::new().unwrap();
        let script = format!(
            "echo $$ >> ../log; exec '{}'",
            SOLVERS.path(crate::problem("19238")).display()
        );
        fs::create_dir(folder.path().join("here")).unwrap();
        let mut command = judge(&folder, "19238 --json --until-failure -- sh -c");
        let command = command.arg(script).current_dir(folder.path().join("here"));
        let mut judge = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        while logged(&folder).len() < 60 && judge.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        let output = judge.wait_with_output().unwrap();
        let json: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success() && json["cases"].as_u64() > Some(20), "{json}");
        assert!(logged(&folder).iter().all(|process| !process.exists()));
    }

    #[test]
    fn an_interruption() {
        let (folder, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let mut command = judge(&folder, "danger-game");
        command.arg("--").arg(&*MISBEHAVE).args(["orphans-then-sleep", "log"]);
        let mut judge = command
            .env("TMPDIR", scratch.path())
            .stderr(std::process::Stdio::null())
            .spawn()
            .unwrap();
        while logged(&folder).len() < 3 && judge.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(2));
        assert!(logged(&folder).iter().all(|process| !process.exists()));
        assert_eq!(fs::read_dir(&scratch).unwrap().count(), 0);
    }
}

#[rstest]
fn gridjudge_alone_is_each_solver(
    #[values("", "--explain", "--json --strict", "--locale ko --explain", "--textbook --json")]
    flags: &str,
) {
    for problem in PROBLEMS {
        let inputs =
            xtask::base::files::with_extension(&root().join("fixtures").join(problem.name), "in");
        let run = |command: &mut Command| {
            let (code, stdout, _) =
                outcome(command.arg(&inputs.as_ref().unwrap()[0]).args(flags.split_whitespace()));
            (code, stdout)
        };
        let own =
            run(Command::new(env!("CARGO_BIN_EXE_gridjudge")).args([problem.number, "--solve"]));
        assert_eq!(own, run(&mut Command::new(SOLVERS.path(problem))));
    }
}

#[test]
fn gridjudge_alone_welcomes_exports_and_solves_a_folder() {
    let folder = crate::folders::tree(&[
        ("p/correct.rs", r#"fn main() { println!("7") }"#),
        ("p/1.in", "1"),
        ("mine.txt", "2"),
    ]);
    let run = |words: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridjudge"));
        outcome(
            command
                .args(words.split_whitespace())
                .env("XDG_CACHE_HOME", folder.path())
                .current_dir(&folder),
        )
    };
    let welcome = run("").1;
    assert!(
        welcome.contains("gridjudge 19238 Main.java")
            && welcome.contains("danger-game")
            && !welcome.contains("cargo")
    );
    fs::write(folder.path().join("game.txt"), "0 0").unwrap();
    assert_eq!(run("1584 --solve game.txt --problems=p").1, "0\n");
    assert_eq!(run("p --solve mine.txt"), (0, "7\n".into(), String::new()));
    assert_eq!([run("p --export set").0, run("p --export set").0], [0, 1]);
    assert_eq!(fs::read_to_string(folder.path().join("set/1.out")).unwrap(), "7\n");
}
