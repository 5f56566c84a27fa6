//! `verify` and `add` on a scratch tree: each way to fail does fail.

use std::fs;
use std::path::PathBuf;

use rstest::{fixture, rstest};
use tempfile::TempDir;

use crate::{outcome, xtask};

const INPUT: &str = "fixtures/danger-game/band.in";
const ANSWER: &str = "fixtures/danger-game/band.out";
const SNAPSHOT: &str = "xtask/snapshots/danger-game/danger-game__band.snap";

struct Scratch(TempDir);

impl Scratch {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, args: &[&str]) -> (i32, String) {
        let (code, stdout, stderr) =
            outcome(xtask(args).arg("--root").arg(self.0.path()).current_dir(&self.0));
        (code, stdout + &stderr)
    }

    fn verify(&self) -> (i32, String) {
        self.run(&["verify", "danger-game"])
    }

    fn accept(&self, snapshot: &str) {
        fs::rename(self.path(&format!("{snapshot}.new")), self.path(snapshot)).unwrap();
    }
}

/// A tree with one fixture, which passes.
#[fixture]
fn tree() -> Scratch {
    let tree = Scratch(TempDir::new().unwrap());
    fs::write(tree.path("typed.txt"), "Example 1\r\n1 12 500 10 0 0").unwrap();
    assert_eq!(tree.run(&["add", "danger-game", "band", "typed.txt"]).0, 0);
    tree.accept(SNAPSHOT);
    tree.verify();
    tree.accept("xtask/snapshots/other-solvers.snap");
    assert_eq!(tree.verify().0, 0);
    tree
}

#[rstest]
fn add_writes_the_judges_layout_and_never_overwrites(tree: Scratch) {
    fs::write(tree.path("typed.txt"), "0 0").unwrap();
    let (code, text) = tree.run(&["add", "danger-game", "band", "typed.txt"]);
    assert!(code == 1 && text.contains("exists"), "{text}");
    assert_eq!(fs::read_to_string(tree.path(INPUT)).unwrap(), "1\n12 500 10 0\n0\n");
    assert_eq!(fs::read_to_string(tree.path(ANSWER)).unwrap(), "3\n");
}

#[rstest]
#[case::a_path("../escape", "0 0", "can't name a fixture")]
#[case::bad_input("short", "1 0 0", "ends before")]
fn add_refuses(#[case] name: &str, #[case] input: &str, #[case] message: &str) {
    let tree = Scratch(TempDir::new().unwrap());
    fs::write(tree.path("typed.txt"), input).unwrap();
    let (code, text) = tree.run(&["add", "danger-game", name, "typed.txt"]);
    assert!(code == 1 && text.contains(message), "{text}");
    assert!(!tree.path("fixtures").exists());
}

#[rstest]
#[case::missing_answer(ANSWER, None, "band.out")]
#[case::wrong_answer(ANSWER, Some("4\n"), "-4\n+3")]
#[case::trailing_space(ANSWER, Some("3 \n"), "disagrees with .out")]
#[case::no_fixtures(INPUT, None, "danger-game has no fixtures")]
#[case::orphan(
    "xtask/snapshots/danger-game/danger-game__gone.snap",
    Some(""),
    "gone.snap is orphaned"
)]
#[case::missing_snapshot(SNAPSHOT, None, "no snapshot yet")]
fn verify_fails(
    tree: Scratch,
    #[case] file: &str,
    #[case] contents: Option<&str>,
    #[case] message: &str,
) {
    match contents {
        Some(contents) => fs::write(tree.path(file), contents).unwrap(),
        None => fs::remove_file(tree.path(file)).unwrap(),
    }
    let (code, text) = tree.verify();
    assert!(code == 1 && text.contains(message) && text.contains(" failed\n"), "{text}");
}

#[rstest]
fn accepting_a_wrong_answer_still_fails(tree: Scratch) {
    fs::write(tree.path(INPUT), "1\n13 500 10 0\n0\n").unwrap();
    assert!(tree.verify().1.contains("differs from its snapshot"));
    tree.accept(SNAPSHOT);
    let (code, text) = tree.verify();
    assert!(
        code == 1 && text.contains("disagrees with .out") && !text.contains("differs"),
        "{text}"
    );
}

#[rstest]
fn a_case_past_the_judges_limits_is_checked_by_the_fast_method(tree: Scratch) {
    fs::write(tree.path(INPUT), format!("51 {} 0", "12 500 10 0 ".repeat(51))).unwrap();
    assert_eq!(tree.run(&["verify", "--dir", "fixtures"]).0, 0);
    // As one of our own fixtures it has to pass by both.
    assert!(tree.verify().1.contains("the textbook method refused it"));
}

#[rstest]
fn another_folder_is_checked_past_a_failure(tree: Scratch) {
    fs::write(tree.path("fixtures/danger-game/a.in"), "0 0").unwrap();
    let (code, text) = tree.run(&["verify", "--dir", "fixtures"]);
    assert!(code == 1 && text.contains("1 passed, 1 failed"), "{text}");
    let (code, text) = tree.run(&["verify", "--dir", "xtask"]);
    assert!(code == 1 && text.contains("no cases"), "{text}");
}
