//! A saved find counts only for its own problem, as that is now.

use std::fs;

use tempfile::TempDir;

use crate::folders::{ECHO, printing, tree};
use crate::judge::verdict;
use crate::outcome;

const SEED: &str = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;

fn earlier_finds(folder: &TempDir, problem: &str) -> u64 {
    let json = verdict(&mut printing(folder, &format!("{problem} --json --cases 2"), None)).1;
    assert_eq!(json["verdict"], "AC", "{json}");
    json["earlier_finds"].as_u64().unwrap()
}

#[test]
fn a_deleted_case_blames_no_more() {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("p/2.in", "2"), ("p/2.out", "9")]);
    assert_eq!(outcome(&mut printing(&folder, "p", None)).0, 1);
    for name in ["p/2.in", "p/2.out"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    assert_eq!(earlier_finds(&folder, "p"), 0);
    let (code, _, stderr) =
        outcome(&mut printing(&folder, "p --replay finds/counterexample.in", None));
    assert!(code == 2 && stderr.contains("no longer among the problem's cases"), "{stderr}");
}

#[test]
fn a_corrected_answer_counts_at_once() {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "9")]);
    assert_eq!(outcome(&mut printing(&folder, "p", None)).0, 1);
    fs::write(folder.path().join("p/1.out"), "1").unwrap();
    assert_eq!(earlier_finds(&folder, "p"), 1);
    assert_eq!(outcome(&mut printing(&folder, "p --replay finds/counterexample.in", None)).0, 0);
}

#[test]
fn a_find_follows_its_folder_and_not_the_path() {
    let folder = tree(&[("p/correct.rs", ECHO), ("p/generator.rs", SEED)]);
    assert_eq!(outcome(&mut printing(&folder, "p --cases 2 --no-diagnosis", Some("no"))).0, 1);
    fs::rename(folder.path().join("p"), folder.path().join("week2")).unwrap();
    assert_eq!(earlier_finds(&folder, "week2"), 1);

    fs::create_dir(folder.path().join("p")).unwrap();
    fs::write(folder.path().join("p/correct.rs"), ECHO).unwrap();
    fs::write(folder.path().join("p/1.in"), "another problem").unwrap();
    assert_eq!(earlier_finds(&folder, "p"), 0);
}

#[test]
fn a_find_that_names_only_the_path_is_still_run() {
    let folder =
        tree(&[("p/correct.rs", ECHO), ("p/1.in", "1"), ("finds/counterexample.in", "5\n")]);
    let path = folder.path().join("p").canonicalize().unwrap();
    fs::write(
        folder.path().join("finds/counterexample-problem.txt"),
        format!("{}\n", path.display()),
    )
    .unwrap();
    assert_eq!(earlier_finds(&folder, "p"), 1);
}
