//! What a teacher sees of a class at a glance, and what each student gets back.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::folders::{CRASH, ECHO, SEVEN, judged, tree};
use crate::judge::judge;
use crate::outcome;

fn class(students: &[(&str, &str)]) -> TempDir {
    let problem = [
        ("p/1.in", "7"),
        ("p/1.out", "7"),
        ("p/2.in", "22"),
        ("p/2.out", "22"),
        ("p/metadata.yaml", "title: Echo"),
    ];
    tree(&[&problem[..], students].concat())
}

#[test]
fn programs_that_fail_alike_are_one_group() {
    let folder = class(&[
        ("in/Ahn Su_11_assignsubmission_file/a.rs", CRASH),
        ("in/Kim Min_12_assignsubmission_file/a.rs", SEVEN),
        ("in/Lee Jin_13_assignsubmission_file/b.rs", r#"fn main() { println!("{}", 3 + 4) }"#),
        ("in/Park_14_assignsubmission_file/a.rs", ECHO),
        ("in/Park_15_assignsubmission_file/a.rs", ECHO),
    ]);
    let groups = &judged(&folder, "p in")["groups"];
    assert_eq!(
        [&groups[0]["students"], &groups[1]["students"]],
        [&json!(["Kim Min", "Lee Jin"]), &json!(["Ahn Su"])]
    );
    let text = outcome(&mut judge(&folder, "p in")).1;
    assert!(
        text.contains("same way (WA): Kim Min, Lee Jin\nInput:\n  22\n")
            && text.contains("\nPark_14 "),
        "{text}"
    );
    assert!(
        text.starts_with("student ")
            && !text.contains("assignsubmission")
            && !text.contains("notes"),
        "{text}"
    );
}

#[test]
fn equal_programs_get_equal_reports_that_are_written_for_a_student() {
    let source = "fn main() { std::io::read_to_string(std::io::stdin()).unwrap(); panic!() }";
    let folder = class(&[("in/kim.rs", source), ("in/lee.rs", source)]);
    outcome(&mut judge(&folder, "p in"));
    let [kim, lee] = ["kim", "lee"].map(|it| {
        fs::read_to_string(folder.path().join(format!("finds/{it}_rs/report.txt"))).unwrap()
    });
    assert!(
        kim.starts_with("Problem p: Echo\nYour program passed 0 of 2 cases.")
            && kim.replace("kim", "lee") == lee,
        "{kim}{lee}"
    );
    assert!(
        ["Replay", "validator", "\nnote:", "p/1.in"].iter().all(|it| !kim.contains(it)),
        "{kim}"
    );
    assert!(!folder.path().join("finds/kim_rs/counterexample-problem.txt").exists());
}

#[test]
fn regrading_replaces_only_that_students_folder() {
    let folder =
        class(&[("in/kim/a.rs", SEVEN), ("in/lee/a.rs", SEVEN), ("other/kim/a.rs", SEVEN)]);
    let path = |name: &str| folder.path().join(name);
    let folders = || xtask::base::files::entries(&path("finds")).unwrap().len();
    outcome(&mut judge(&folder, "p in --csv marks.csv"));
    fs::write(path("finds/lee_a_rs/comment.txt"), "See me.").unwrap();

    fs::remove_file(path("in/kim/a.rs")).unwrap();
    fs::write(path("in/kim/b.rs"), CRASH).unwrap();
    outcome(&mut judge(&folder, "p in/kim --csv marks.csv"));
    assert!(
        fs::read_to_string(path("finds/kim_a_rs/report.txt")).unwrap().contains("RE: ")
            && folders() == 2
    );
    // A namesake in another class.
    outcome(&mut judge(&folder, "p other"));
    assert_eq!(folders(), 3);

    fs::write(path("in/kim/b.rs"), ECHO).unwrap();
    fs::write(path("in/lee/a.rs"), ECHO).unwrap();
    outcome(&mut judge(&folder, "p in"));
    assert!(!path("finds/kim_a_rs").exists() && !path("finds/lee_a_rs/report.txt").exists());
    assert!(path("finds/lee_a_rs/comment.txt").exists() && folders() == 2);
}
