//! Each file that looks like a part of a problem is used, or stops the run.

use rstest::rstest;
use serde_json::json;

use crate::folders::{ECHO, judged, printing, tree};
use crate::judge::verdict;
use crate::outcome;

/// The sample passes, and only the other case shows the mistake.
#[rstest]
#[case("secret/2.in", "secret/2.out")]
#[case("2.in", "2.ans")]
#[case("input2.txt", "output2.txt")]
#[case("data/secret/group1/2.in", "data/secret/group1/2.ans")]
#[case("tests/02", "tests/02.a")]
#[case("in/2.txt", "out/2.txt")]
#[case("test/sample-2.in", "test/sample-2.out")]
fn no_case_is_left_out(#[case] input: &str, #[case] answer: &str) {
    let [input, answer] = [input, answer].map(|it| format!("p/{it}"));
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), (&input, "22"), (&answer, "3")]);
    let json = verdict(&mut printing(&folder, "p --json --no-diagnosis", None)).1;
    assert_eq!((&json["verdict"], &json["cases"]), (&json!("WA"), &json!(2)));
    assert!(
        json["notes"][0].as_str().unwrap().starts_with("found in p: stored cases 2,"),
        "{json}"
    );
}

#[rstest]
#[case("1.in.bak", "1.out.bak")]
#[case("_old/2.in", "_old/2.out")]
#[case("invalid/2.in", "a.out")]
#[case(".git/2.in", "main.py")]
#[case("counterexample.in", "counterexample-unshrunk.in")]
fn what_is_no_case_is_not_run(#[case] one: &str, #[case] other: &str) {
    let [one, other] = [one, other].map(|it| format!("p/{it}"));
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), (&one, "22"), (&other, "3")]);
    let json = verdict(&mut printing(&folder, "p --json", None)).1;
    assert_eq!((&json["verdict"], &json["cases"]), (&json!("AC"), &json!(1)));
}

#[rstest]
#[case(&["gen.py"], "rename it to generator_gen.py")]
#[case(&["check.cpp"], "rename it to checker.cpp")]
#[case(&["spj.cc"], "rename it to checker.cc")]
#[case(&["output_validators/v/validate.py"], "looks like a checker")]
#[case(&["val.cpp"], "rename it to validator.cpp")]
#[case(&["generator.py", "sol.py"], "rename it to correct.py")]
#[case(&["secret/2.in"], "2.in has no answer")]
#[case(&["2.out"], "2.out looks like an answer")]
#[case(&["1.ans"], "two answers that differ")]
#[case(&["2.in.gz"], "unpack it")]
#[case(&["q/1.in", "q/1.out", "q/correct.py"], "looks like another problem")]
fn a_file_that_cannot_be_used_stops_the_run(#[case] names: &[&str], #[case] words: &str) {
    let names: Vec<_> = names.iter().map(|it| format!("p/{it}")).collect();
    let files =
        names.iter().map(|it| (it.as_str(), "2")).chain([("p/1.in", "1"), ("p/1.out", "1")]);
    let (code, _, stderr) = outcome(&mut printing(&tree(&files.collect::<Vec<_>>()), "p", None));
    assert!(code == 2 && stderr.contains(words), "{stderr}");
}

#[test]
fn the_programs_to_judge_may_lie_in_the_problems_folder() {
    let folder = tree(&[
        ("1.in", "1"),
        ("1.out", "1"),
        ("class/kim/check.rs", ECHO),
        ("class/kim/2.in", "2"),
    ]);
    let json = judged(&folder, ". class");
    assert!(json["results"][0]["verdict"] == "AC" && json["results"][0]["cases"] == 1, "{json}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_in_cp949_is_shown_as_hangul() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("in/.keep", "")]);
    for (name, text) in [("p/예제.in", "22"), ("p/예제.out", "3"), ("in/김철수.rs", ECHO)] {
        let name = encoding_rs::EUC_KR.encode(name).0;
        std::fs::write(folder.path().join(std::ffi::OsStr::from_bytes(&name)), text).unwrap();
    }
    let row = &judged(&folder, "p in")["results"][0];
    assert!(folder.path().join("finds/김철수_rs/report.txt").is_file());
    let report = crate::outcome(&mut crate::folders::printing(&folder, "p", None)).1;
    assert!(row["student"] == "김철수.rs" && row["source"] == "in/김철수.rs", "{row}");
    assert!(report.contains("p/예제.in") && !report.contains('\u{fffd}'), "{report}");
}
