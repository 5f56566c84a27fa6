//! Whose answers count, when the user brings a reference to a folder that has one.

use serde_json::json;
use tempfile::TempDir;

use crate::folders::{CRASH, ECHO, SEVEN, judged, tree};
use crate::judge::judge;
use crate::outcome;

/// The friend has the same fault as `in/wrong.rs`.
fn folder(more: &[(&str, &str)]) -> TempDir {
    let files = [
        ("p/1.in", "1"),
        ("p/correct.rs", ECHO),
        ("friend.rs", SEVEN),
        ("in/right.rs", ECHO),
        ("in/wrong.rs", SEVEN),
    ];
    tree(&[&files, more].concat())
}

#[test]
fn a_friends_fault_passes_nobody_and_fails_nobody() {
    let folder = folder(&[]);
    let (code, _, stderr) = outcome(&mut judge(&folder, "p in/wrong.rs --reference friend.rs"));
    assert!(code == 2 && stderr.contains("answers `1` and friend.rs answers `7`"), "{stderr}");
    let rows = &judged(&folder, "p in --reference friend.rs")["results"];
    assert_eq!([&rows[0]["verdict"], &rows[1]["verdict"]], [&json!("AC"), &json!(null)]);
}

#[test]
fn two_of_the_folders_own_outvote_the_friend() {
    let folder = folder(&[("p/correct_b.rs", ECHO)]);
    assert_eq!(judged(&folder, "p in/wrong.rs --reference friend.rs")["verdict"], "WA");
}

#[test]
fn the_friend_answers_where_the_folders_reference_fails() {
    let folder = folder(&[("p/correct.rs", CRASH)]);
    assert_eq!(judged(&folder, "p in/wrong.rs --reference friend.rs")["verdict"], "AC");
}
