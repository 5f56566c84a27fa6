//! The file of marks is never lost, and a mark is the same each time.

use std::fs;

use rstest::rstest;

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

/// Excel has saved the table in CP949, with a column and a row of the teacher's.
#[rstest]
fn regrading_changes_only_that_students_row(
    #[values("in/김철수", "./in/김철수/main.rs", "in/김철수/")] path: &str,
) {
    let folder = tree(&[
        ("p/1.in", "1"),
        ("p/1.out", "7"),
        ("in/김철수/main.rs", "mod seven; fn main() { println!(\"{}\", seven::SEVEN) }"),
        ("in/김철수/seven.rs", "pub const SEVEN: u8 = 7;"),
        ("in/이영희/main.rs", SEVEN),
    ]);
    let table = "점수,source,verdict,passed,cases,slowest (s),memory (MB),rule,notes,student\r\n\
                 =D2*10,in/김철수/main.rs,WA,0,1,0.01,2,,,김철수\r\n\
                 5,in/이영희/main.rs,TLE,0,1,9.99,2,speed,,이영희\r\n\
                 평균,,,,,,,,,\r\n";
    fs::write(folder.path().join("marks.csv"), encoding_rs::EUC_KR.encode(table).0).unwrap();
    assert_eq!(outcome(&mut judge(&folder, &format!("p {path} --csv marks.csv"))).0, 0);
    let after = fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    let (mut before, mut after): (Vec<_>, Vec<_>) =
        (table.lines().collect(), after[3..].lines().collect());
    let (_, row) = (before.remove(1), after.remove(1));
    assert!(
        row.starts_with("=D2*10,in/김철수/main.rs,AC,1,1,") && row.ends_with(",김철수"),
        "{row}"
    );
    assert_eq!(before, after);
}
