//! The solvers' flags, exit codes and files.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use rstest::rstest;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{SOLVERS, outcome, problem};

const TAXI: &str = "2 1 5\n0 0\n0 0\n1 1\n2 2 2 1\n";

fn solver(name: &str) -> Command {
    Command::new(SOLVERS.path(problem(name)))
}

/// Runs a solver in a folder whose `input.txt` is also its standard input.
fn run_in(folder: &TempDir, name: &str, args: &str, input: &str) -> (i32, String, String) {
    let path = folder.path().join("input.txt");
    fs::write(&path, input).unwrap();
    let stdin = fs::File::open(path).unwrap();
    outcome(solver(name).args(args.split_whitespace()).current_dir(folder).stdin(stdin))
}

fn run(name: &str, args: &str, input: &str) -> (i32, String, String) {
    run_in(&TempDir::new().unwrap(), name, args, input)
}

#[rstest]
fn the_answer_is_all_that_is_printed(
    #[values("", "-", "input.txt", "--strict", "--textbook input.txt", "--svg out.svg")] args: &str,
) {
    assert_eq!(run("start-taxi", args, TAXI), (0, "4\n".into(), String::new()));
}

#[test]
fn a_page_is_refused_past_the_judges_size() {
    let (code, stdout, stderr) = run("danger-game", "--size 501 --html out.html", "0 0");
    assert!(
        code == 1 && stdout.is_empty() && stderr.contains("at most the judge's 500"),
        "{stderr}"
    );
}

#[cfg(unix)]
#[rstest]
fn a_file_that_is_not_its_own_is_never_replaced(#[values("--svg", "--html")] flag: &str) {
    let folder = TempDir::new().unwrap();
    let [input, log, link] = ["input.txt", "log", "link"].map(|name| folder.path().join(name));
    fs::write(&input, TAXI).unwrap();
    fs::write(&log, "old").unwrap();
    let appending = fs::File::options().append(true).open(&log).unwrap();
    let (code, ..) =
        outcome(solver("start-taxi").arg(&input).args([flag, "/dev/stdout"]).stdout(appending));
    assert_eq!((code, fs::read_to_string(&log).unwrap().as_str()), (1, "old"));
    fs::hard_link(&log, &link).unwrap();
    outcome(solver("start-taxi").arg(&input).arg(flag).arg(link));
    assert!(fs::read_to_string(&log).unwrap().starts_with('<'));
}

#[test]
fn size_moves_the_goal() {
    let input = "1\n0 0 1000000000 1000000000\n0\n";
    assert_eq!(run("danger-game", "--size 1000000000", input).1, "2000000000\n");
}

#[rstest]
#[case("start-taxi", "--size 5", 2, "--size")]
#[case("start-taxi", "--json --explain", 2, "cannot be used with")]
#[case("start-taxi", "--json --textbook", 2, "cannot be used with")]
#[case("start-taxi", "--explain --textbook", 2, "cannot be used with")]
#[case("start-taxi", "--svg -", 2, "needs a file")]
#[case("danger-game", "--size 0", 2, "from 1 to 1000000000")]
#[case("danger-game", "--size 600 --textbook", 2, "the judge's limit is exactly 500")]
#[case("start-taxi", "absent.txt", 1, "can't read absent.txt: there is no such file")]
#[case("start-taxi", "\x1b[31m", 1, "can't read \\u{1b}[31m")]
#[case("start-taxi", ".", 1, "it is a folder")]
#[case("school-path", "input.txt", 1, "--> input.txt:1:")]
#[case("start-taxi", "--svg absent/out.svg", 1, "there is no such folder")]
#[case("start-taxi", "--html -", 2, "needs a file")]
#[case("start-taxi", "--html out --svg ./out", 2, "different files")]
#[case("start-taxi", "--html input.txt", 1, "it is the input file")]
#[case("start-taxi", "--svg .", 1, "can't write .")]
#[case("start-taxi", "--svg ./input.txt input.txt", 1, "it is the input file")]
#[case("start-taxi", "--svg input.txt", 1, "it is the input file")]
fn a_refusal_names_its_cause(
    #[case] name: &str,
    #[case] args: &str,
    #[case] code: i32,
    #[case] message: &str,
) {
    let folder = TempDir::new().unwrap();
    let (actual, stdout, stderr) = run_in(&folder, name, args, TAXI);
    assert_eq!((actual, stdout.as_str()), (code, ""));
    assert!(stderr.contains(message) && !stderr.contains('\x1b'), "{stderr}");
    assert_eq!(fs::read_to_string(folder.path().join("input.txt")).unwrap(), TAXI);
}

#[test]
fn a_failed_picture_leaves_the_old_one() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("out.svg");
    fs::write(&path, "old").unwrap();
    assert_eq!(run_in(&folder, "start-taxi", "--svg out.svg", "2 1").0, 1);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(run_in(&folder, "start-taxi", "--svg out.svg", TAXI).0, 1);
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}

#[test]
fn the_example_in_the_help_is_true() {
    for name in xtask::builtin::names() {
        let help = run(name, "--help", "").1;
        let (claim, example) =
            help.split_once("whose answer is ").unwrap().1.split_once(':').unwrap();
        assert_eq!(run(name, "", example).1, claim.replace(" and ", "\n") + "\n");
        assert_eq!(run(name, "--version", "").1, format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn json_has_the_documented_fields() {
    let json = |name, input| serde_json::from_str::<Value>(&run(name, "--json", input).1).unwrap();
    let legs = json!([
        {"kind": "approach", "passenger": 1, "route": [[1, 1], [1, 2], [2, 2]], "cost": 2, "fuel": 3},
        {"kind": "ride", "passenger": 1, "route": [[2, 2], [2, 1]], "cost": 1, "fuel": 4},
    ]);
    assert_eq!(
        json("start-taxi", TAXI),
        json!({"problem": "start-taxi", "answer": 4, "failure": null, "legs": legs})
    );
    let legs = json!([{"kind": "walk", "route": [[0, 0], [500, 0], [500, 500]], "cost": 1}]);
    assert_eq!(json("danger-game", "1 7 0 7 0 1 0 1 499 500")["legs"], legs);
}

#[rstest]
#[case("start-taxi", "2 1 1 0 0 0 0 1 1 2 2 2 1", "out-of-fuel-on-approach", 0)]
#[case("start-taxi", "2 1 2 0 0 0 0 1 1 2 2 2 1", "out-of-fuel-on-ride", 1)]
#[case("start-taxi", "2 1 9 0 1 1 0 1 1 2 2 1 1", "passenger-unreachable", 0)]
#[case("start-taxi", "2 1 9 0 1 1 0 1 1 1 1 2 2", "destination-unreachable", 1)]
#[case("school-path", "2 2 2 1 2 0 2 1 0", "goal-unreachable", 0)]
#[case("danger-game", "0 1 9 0 9 500", "goal-unreachable", 0)]
#[case("danger-game", "0 1 500 500 500 500", "goal-deadly", 0)]
fn each_failure_has_its_reason(
    #[case] name: &str,
    #[case] input: &str,
    #[case] reason: &str,
    #[case] legs: usize,
) {
    let json: Value = serde_json::from_str(&run(name, "--json", input).1).unwrap();
    assert_eq!((&json["answer"], &json["failure"]["reason"]), (&Value::Null, &json!(reason)));
    assert!(json["failure"]["message"].is_string());
    assert_eq!(json["legs"].as_array().unwrap().len(), legs);
}

#[rstest]
fn a_closed_pipe_is_no_failure(#[values("--strict", "--explain", "--json")] flag: &str) {
    let mut command = solver("start-taxi");
    let mut child = command
        .arg(flag)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(TAXI.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_endless_stream_is_refused() {
    let mut command = solver("school-path");
    command.args(["--locale", "en"]).stdin(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b' '; 1 << 12]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 16 MiB"));
}
