//! The file of marks is never lost, and a mark is the same each time.

use std::collections::HashMap;
use std::fs;

use itertools::Itertools;
use rstest::rstest;
use tempfile::TempDir;

use crate::archives::zipped;
use crate::folders::{ECHO, SEVEN, tree};
use crate::judge::judge;
use crate::outcome;

#[test]
fn a_roster_is_refused() {
    let roster = "학번,이름\r\n1,김철수\r\n";
    let folder =
        tree(&[("p/1.in", "1"), ("p/1.out", "1"), ("in/a.rs", ECHO), ("roster.csv", roster)]);
    let (code, _, stderr) = outcome(&mut judge(&folder, "p in --csv roster.csv"));
    assert!(code == 2 && stderr.contains("left as it is"), "{stderr}");
    assert_eq!(fs::read_to_string(folder.path().join("roster.csv")).unwrap(), roster);
}

/// Grades `words` into `marks.csv`, and returns the table's rows and what was said.
fn grade(folder: &TempDir, words: &str) -> (Vec<HashMap<String, String>>, String) {
    let (_, stdout, stderr) =
        outcome(&mut judge(folder, &format!("{words} --csv marks.csv --no-diagnosis")));
    let rows = csv::Reader::from_path(folder.path().join("marks.csv"))
        .unwrap()
        .deserialize()
        .try_collect();
    (rows.unwrap(), stdout + &stderr)
}

fn column(rows: &[HashMap<String, String>], heading: &str) -> String {
    rows.iter().map(|it| &it[heading]).join(" ")
}

fn write(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
}

const PROBLEM: [(&str, &str); 2] = [("p/1.in", "1"), ("p/1.out", "7")];

/// Excel has saved the table in CP949, with a column and a row of the teacher's.
#[rstest]
fn regrading_changes_only_that_students_row(
    #[values("in/김철수", "./in/김철수/main.rs")] path: &str,
) {
    let folder = tree(
        &[&PROBLEM[..], &[("in/김철수/main.rs", ECHO), ("in/이영희/main.rs", SEVEN)]].concat(),
    );
    grade(&folder, "p in");
    let table = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let table = table[3..]
        .lines()
        .zip(["점수", "=D2*10", "5"])
        .map(|(row, own)| format!("{own},{row}\r\n"))
        .join("");
    let table = format!("{table}평균{}\r\n", ",".repeat(14));
    write(&folder, "marks.csv", encoding_rs::EUC_KR.encode(&table).0);
    write(&folder, "in/김철수/main.rs", "mod seven; fn main() { println!(\"{}\", seven::SEVEN) }");
    write(&folder, "in/김철수/seven.rs", "pub const SEVEN: u8 = 7;");
    let (rows, said) = grade(&folder, &format!("p {path}"));
    assert_eq!(
        [&rows[0]["점수"], &rows[0]["verdict"], &rows[0]["notes"]],
        ["=D2*10", "AC", "the mark before this was WA, 0 of 1"]
    );
    let after = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(
        after.lines().skip(2).eq(table.lines().skip(2)) && said.contains("marks have changed"),
        "{after}{said}"
    );
}

#[rstest]
#[case::a_second_problem(&[("q/1.in", "1"), ("q/1.out", "1")], "q in", false)]
#[case::next_weeks_in_the_same_places(&[("p/1.out", "8"), ("in/kim.rs", ECHO)], "p in", true)]
#[case::another_section(&[("other/kim.rs", ECHO)], "p other", true)]
fn another_mark_takes_no_ones_place(
    #[case] files: &[(&str, &str)],
    #[case] words: &str,
    #[case] is_in_doubt: bool,
) {
    let folder = tree(&[&PROBLEM[..], &[("in/kim.rs", SEVEN)]].concat());
    grade(&folder, "p in");
    for (name, text) in files {
        write(&folder, name, text);
    }
    assert_eq!(grade(&folder, words).1.contains("both rows are kept"), is_in_doubt);
    assert_eq!(column(&grade(&folder, words).0, "verdict"), "AC WA");
}

#[rstest]
#[case::in_the_class("in/kim.zip", &[("in/kim/main.rs", ECHO)])]
#[case::elsewhere_for_one_who_had_no_mark("late/kim.zip", &[("in/kim.zip", "PK")])]
fn a_late_students_zip_takes_their_own_row(#[case] late: &str, #[case] first: &[(&str, &str)]) {
    let folder = tree(&[&PROBLEM, first].concat());
    grade(&folder, "p in");
    write(&folder, late, zipped(&[("taxi.rs", SEVEN.as_bytes())]));
    let (rows, _) = grade(&folder, &format!("p {late}"));
    assert_eq!([column(&rows, "student"), column(&rows, "verdict")], ["kim.zip", "AC"]);
}

#[test]
fn a_mark_stays_when_its_student_cannot_be_judged() {
    let folder = tree(&[&PROBLEM[..], &[("in/kim.rs", SEVEN)]].concat());
    grade(&folder, "p in");
    write(&folder, "in/kim.rs", "");
    let (rows, said) = grade(&folder, "p in");
    assert!(column(&rows, "verdict") == "AC" && said.contains("earlier marks stay"), "{said}");
}

/// An older table doesn't say which problem its rows are for.
#[rstest]
#[case::version_1(
    "source,verdict,passed,cases,slowest (s),memory (MB),rule,notes\r\nin/kim.rs,WA,0,1,0.01,2,,\r\n"
)]
#[case::version_2_with_a_column_of_the_teachers(
    "source,verdict,passed,cases,slowest (s),memory (MB),rule,notes,student,problem\r\nin/kim.rs,WA,0,1,0.01,2,,,kim.rs,p\r\n"
)]
#[case::with_semicolons(
    "source;verdict;passed;cases;slowest (s);memory (MB);rule;notes;student\r\nin/kim.rs;WA;0;1;0,01;2;;a, b;kim.rs\r\n"
)]
fn an_older_table_is_kept_whole(#[case] table: &str) {
    let folder = tree(&[&PROBLEM[..], &[("in/kim.rs", SEVEN), ("marks.csv", table)]].concat());
    let said = outcome(&mut judge(&folder, "p in --csv marks.csv")).2;
    let after = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let [headings, old, new] = after[3..].lines().collect_array().unwrap();
    let delimiter = &table[6..7];
    assert!(
        table
            .lines()
            .zip([headings, old])
            .all(|(before, after)| after.starts_with(&format!("{before}{delimiter}"))),
        "{after}"
    );
    assert!(
        new.starts_with(&format!("in/kim.rs{delimiter}AC")) && said.contains("both rows are kept"),
        "{after}{said}"
    );
}

#[test]
fn a_pass_on_small_cases_says_that_speed_was_not_tested() {
    let (rows, said) = grade(
        &tree(&[&PROBLEM[..], &[("in/kim.rs", SEVEN), ("in/grades.xlsx", "")]].concat()),
        "p in",
    );
    assert!(rows[0]["speed tested"] == "no" && said.contains("Speed was not tested"), "{said}");
    assert!(said.contains("were left out: in/grades.xlsx"), "{said}");
}
