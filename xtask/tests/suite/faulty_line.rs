//! The line that small edits point to.

use std::fs;

use rstest::rstest;
use serde_json::Value;
use tempfile::TempDir;

use crate::folders::tree;
use crate::judge::judge_with_edits;

/// How many of six numbers are at least the first.
const REFERENCE: &str = "k, *a = map(int, input().split())\nprint(sum(x >= k for x in a))";
const GENERATOR: &str =
    "import random, sys\nrandom.seed(int(sys.argv[1]))\nprint(*random.choices(range(20), k=7))";

/// Each has its condition on line 5.
const PYTHON: &str = "k, *a = map(int, input().split())\ncount = 0\ni = 0\nwhile i < 6:\n    if CONDITION:\n        count += 1\n    i += 1\nprint(count)\n";
const C: &str = "#include <stdio.h>\nint main() {\nint k, a[6], count = 0; scanf(\"%d\", &k);\nfor (int i = 0; i < 6; i++) { scanf(\"%d\", a + i);\n\
    if (CONDITION)\ncount++;\n}\nprintf(\"%d\", count);\n}";
const JAVA: &str = "public class Main { public static void main(String[] x) {\nvar in = new java.util.Scanner(System.in);\n\
    int k = in.nextInt(), count = 0; int[] a = new int[6];\nfor (int i = 0; i < 6; i++) { a[i] = in.nextInt();\n\
    if (CONDITION)\ncount++;\n}\nSystem.out.println(count);\n} }";

fn problem(name: &str, source: &str) -> TempDir {
    tree(&[("p/correct.py", REFERENCE), ("p/generator.py", GENERATOR), (name, source)])
}

fn report(name: &str, source: &str) -> Value {
    let folder = problem(name, source);
    let output = judge_with_edits(&folder, &format!("p {name} --json")).output().unwrap();
    assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), source);
    serde_json::from_slice(&output.stdout).unwrap()
}

fn faulty_line(json: &Value) -> Option<&Value> {
    json["diagnoses"].as_array().unwrap().iter().find(|it| it["rule"] == "faulty-line")
}

/// Other edits of each never end, or run past the array.
#[rstest]
#[case("a.py", PYTHON)]
#[case("a.c", C)]
#[case("a.cpp", C)]
#[case("Main.java", JAVA)]
#[ignore = "needs compilers"]
fn the_line_is_named_with_its_most_natural_edit(#[case] name: &str, #[case] source: &str) {
    let json = report(name, &source.replace("CONDITION", "a[i] > k"));
    let found = faulty_line(&json).unwrap_or_else(|| panic!("{json}"));
    assert!(found["line"] == 5 && found["file"] == name, "{found}");
    assert_eq!(found["edit"], "Try `a[i] >= k` in place of `a[i] > k`.");
    assert!(
        json["nearest_passing"].is_null() && json["patterns"] == serde_json::json!([]),
        "{json}"
    );
}

#[test]
#[ignore = "needs compilers"]
fn a_second_edit_goes_on_top_of_the_first() {
    let source = PYTHON.replace("CONDITION", "a[i] > k").replace("i < 6", "i < 5");
    let message = faulty_line(&report("a.py", &source)).unwrap()["message"].to_string();
    assert!(
        ["`i <= 5`", "`a[i] >= k`", "second edit"].iter().all(|it| message.contains(it)),
        "{message}"
    );
}

/// Where k is small and among the numbers, the faults make up for each other.
#[test]
#[ignore = "needs compilers"]
fn the_first_of_two_edits_may_break_a_case_that_the_second_mends() {
    let source =
        PYTHON.replace("CONDITION", "a[i] > k").replace("i = 0\n", "i = 0\nif k < 6: count = 1\n");
    let message = faulty_line(&report("a.py", &source)).unwrap()["message"].to_string();
    assert!(["line 4", "line 6", "second edit"].iter().all(|it| message.contains(it)), "{message}");
}

/// Many edits get the counter-example right, since the answer is one of seven numbers.
#[rstest]
#[case::another_method(&PYTHON.replace("CONDITION", "a[i] * 6 >= sum(a)"))]
#[case::a_guess("k, *a = map(int, input().split())\nshare = 19 - k\nprint(share * 6 // 19)\n")]
#[ignore = "needs compilers"]
fn a_chance_fit_is_not_named(#[case] source: &str) {
    let json = report("a.py", source);
    assert!(json["verdict"] == "WA" && faulty_line(&json).is_none(), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn without_an_edit_the_lines_that_only_failures_run_are_shown() {
    let source = "k, *a = map(int, input().split())\nif max(a) >= k:\n    print(len([x for x in a if x >= k][1:]) + 1)\nelse:\n    print('none')\n";
    let json = report("a.py", source);
    assert!(
        faulty_line(&json).is_none()
            && json["patterns"][0].to_string().contains("5: `print('none')`"),
        "{json}"
    );
}

#[rstest]
#[case("class/a.py", PYTHON)]
#[case("class/a.cpp", C)]
#[case("class/a/Main.java", JAVA)]
#[cfg(target_os = "linux")]
#[ignore = "needs compilers"]
fn a_class_gets_the_line_and_not_the_edit(#[case] name: &str, #[case] source: &str) {
    let folder = problem(name, &source.replace("CONDITION", "a[i] > k"));
    crate::outcome(&mut judge_with_edits(&folder, "p class"));
    let files = walkdir::WalkDir::new(folder.path().join("finds")).into_iter().flatten();
    let texts: String = files.filter_map(|it| fs::read_to_string(it.path()).ok()).collect();
    assert!(texts.contains("Look at line 5") && !texts.contains(">="), "{texts}");
}
