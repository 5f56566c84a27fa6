//! Exporting a test set, and grading a folder.

use std::fs;

use gridcore::Settings;
use itertools::Itertools;
use rstest::rstest;
use serde_json::json;
use tempfile::TempDir;
use xtask::cases::shows;
use xtask::problem::Mutation;

use crate::folders::tree;
use crate::judge::{judge, verdict};
use crate::{outcome, root, xtask};

#[rstest]
fn each_mistake_fails_two_cases_of_the_set(#[values(1, 2)] seed: u64) {
    for (builtin, problem, catalogue) in crate::diagnosed() {
        let problem = &problem;
        let inputs = xtask::cases::test_set(problem, seed)
            .unwrap()
            .into_iter()
            .map(|it| it.0.input)
            .collect_vec();
        assert!((20..=80).contains(&inputs.len()) && problem.is_large(inputs.last().unwrap()));
        assert!(inputs.iter().map(|input| problem.is_large(input)).is_sorted());
        assert!(inputs.iter().all(|it| builtin.laid_out(it.as_bytes()).as_ref() == Ok(it)));
        for (mistake, known) in catalogue.mistakes.iter().enumerate() {
            let fitting = inputs.iter().filter(|it| problem.is_large(it) != known.is_small);
            let mut failed =
                fitting.filter(|it| shows(problem, it, &[Mutation { mistake, way: 0 }]));
            assert!(failed.nth(1).is_some(), "{}", known.code);
        }
        for situation in catalogue.situations {
            assert!(inputs.iter().any(|input| (situation.is_in)(input)), "{}", situation.has);
        }
        let answers =
            inputs.iter().map(|it| builtin.read(it.as_bytes(), Settings::STRICT).unwrap().fast());
        let dull = answers.filter(|it| matches!(it.as_str(), "-1" | "NO" | "0")).count();
        assert!(dull * 5 < inputs.len() * 2, "{}: {dull}", problem.name);
    }
}

#[test]
fn an_export_is_repeatable_right_and_never_overwrites() {
    let folder = TempDir::new().unwrap();
    let export = |to: &str| outcome(xtask(["export", "19238", to]).current_dir(&folder)).0;
    let files = |name: &str| {
        let paths = xtask::base::files::entries(&folder.path().join(name)).unwrap();
        paths.iter().map(|path| fs::read(path).unwrap()).collect_vec()
    };
    assert_eq!([export("a/start-taxi"), export("b"), export("b")], [0, 0, 1]);
    outcome(
        xtask(["export", "19238", "c"]).env("XDG_CACHE_HOME", folder.path()).current_dir(&folder),
    );
    assert!(files("b") == files("c"), "the cache changes the set");
    assert!(files("a/start-taxi") == files("b") && folder.path().join("b/1.out").exists());
    assert_eq!(outcome(xtask(["verify", "--dir"]).arg(folder.path().join("a"))).0, 0);
}

#[cfg(unix)]
#[test]
fn a_failed_export_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "trap '' XFSZ; ulimit -f 1; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_xtask"),
    ]);
    let (code, _, stderr) =
        outcome(command.args(["export", "19238", "new/set"]).current_dir(&folder));
    assert!(code == 1 && stderr.contains("no case was kept"), "{stderr}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_folder_is_graded_to_the_end() {
    let right =
        fs::read_to_string(root().join("crates/start-taxi/examples/submission.rs")).unwrap();
    let wrong = right.replace("ride > fuel", "ride >= fuel");
    let folder = tree(&[
        ("=1+1.rs", "fn main( {"),
        ("in/김/main.rs", &right),
        ("in/김/notes.txt", ""),
        ("in/박/deep/main.rs", &wrong),
        ("in/이/main.rs", "fn main() { loop {} }"),
    ]);
    let (code, json) =
        verdict(&mut judge(&folder, "19238 =1+1.rs in --json --csv marks.csv --time-limit 0.2"));
    let results = json["results"].as_array().unwrap();
    let column =
        |name: &str| results.iter().map(|row| row[name].clone()).collect::<serde_json::Value>();
    assert_eq!(
        (code, &json["skipped"], column("verdict")),
        (1, &json!(1), json!(["CE", "AC", "WA", "TLE"]))
    );
    assert_eq!(results[1]["passed"], results[1]["cases"]);
    assert!(
        results[2]["passed"].as_u64() > Some(30) && results[2]["diagnoses"][0]["rule"] == "fuel"
    );
    assert!(results[3]["notes"][0].as_str().unwrap().starts_with("stopped after"));

    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("finds/박_deep_main_rs/report.txt").contains("Likely cause: the fuel"));
    assert!(!read("finds/박_deep_main_rs/counterexample.in").is_empty());
    let marks = read("marks.csv");
    assert!(
        marks.starts_with("\u{feff}source,")
            && marks.contains("\r\n'=1+1.rs,CE,")
            && marks.contains('김')
    );
}

#[test]
fn a_missing_compiler_is_no_compile_error() {
    let folder = tree(&[("in/Main.java", "class Main {}")]);
    let (code, json) = verdict(judge(&folder, "19238 in --json").env("PATH", folder.path()));
    assert!(code == 2 && json["results"][0]["verdict"].is_null(), "{json}");
}

#[test]
fn every_student_gets_a_row() {
    let echo = "fn main() { println!(\"1\") }";
    let folder = tree(&[
        ("p/1.in", "1"),
        ("p/1.out", "1"),
        ("in/.git/a.rs", ""),
        ("in/__MACOSX/a/._a.rs", ""),
        ("in/list.txt", ""),
        ("in/a/src/main.rs", "mod one; fn main() { one::print() }"),
        ("in/a/src/one.rs", "pub fn print() { println!(\"1\") }"),
        ("in/a/target/made.rs", "fn main( {"),
        ("in/a/.old/main.rs", "fn main( {"),
        ("in/b/과제.zip", "PK"),
        ("in/c/game.cpp.txt", "int"),
        ("in/d/game.py", " \n"),
        ("in/e/report.pdf", ""),
        ("in/f/first.rs", echo),
        ("in/f/second.rs", "fn main( {"),
        ("in/g.zip", "PK"),
        ("in/\u{1100}\u{1175}\u{11b7}.rs", echo),
    ]);
    let (code, json) = verdict(&mut judge(&folder, "p in --json --csv marks.csv"));
    let expected = [
        ("a", "AC"),
        ("b", "unpack"),
        ("c", "rename it to game.cpp"),
        ("d", "is empty"),
        ("e", "no source"),
        ("f", "AC"),
        ("f", "CE"),
        ("g.zip", "unpack"),
        ("김.rs", "AC"),
    ];
    for (row, (student, result)) in json["results"].as_array().unwrap().iter().zip_eq(expected) {
        let is_noted = row["verdict"].is_null() && row["notes"].to_string().contains(result);
        assert!(row["student"] == student && (row["verdict"] == result || is_noted), "{row}");
    }
    assert_eq!((code, &json["not_judged"]), (2, &json!(5)));
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(
        marks.contains(",notes,student,problem,")
            && marks.contains(",김.rs,p,")
            && !marks.contains('\u{1100}')
    );
}

#[rstest]
#[case("a.zip", "PK", false)]
#[case("mine.cpp", "int main() {}", false)]
#[case("1.out", "YES", false)]
#[case("input.txt", "1 2\n", false)]
#[case("a.cpp.txt", "int main() {}", false)]
#[case("program", "\0ELF", false)]
#[case("result", "old", true)]
fn an_output_flag_spares_another_kind_of_file(
    #[case] name: &str,
    #[case] text: &str,
    #[case] is_replaced: bool,
    #[values("--csv", "--svg", "--html")] flag: &str,
) {
    let folder = tree(&[(name, text), ("p/1.in", "0 0"), ("p/1.out", "0"), ("in/a.py", "")]);
    let mut solver = std::process::Command::new(crate::SOLVERS.path(crate::problem("1584")));
    solver.arg("p/1.in").current_dir(&folder);
    // No table of marks is lost, whatever its name.
    let is_replaced = is_replaced && flag != "--csv";
    let mut command = if flag == "--csv" { judge(&folder, "p in") } else { solver };
    command.args([flag, name]);
    // The second time it replaces its own.
    for _ in 0..2 {
        let stderr = outcome(&mut command).2;
        assert_eq!(stderr.contains("another kind"), !is_replaced, "{stderr}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap() != text, is_replaced);
    }
}
