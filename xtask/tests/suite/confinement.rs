//! What a student's program can't do to the teacher or to the class. Each program prints the right
//! answer only if it gets through.

use rstest::rstest;
use serde_json::Value;
use xtask::process::Sandbox;

use crate::folders::{SEVEN, tree};
use crate::judge::{judge, verdict};

/// Grades `body`, in which `TOP` is the teacher's folder, and then a right program.
fn graded(body: &str) -> Value {
    let folder =
        tree(&[("p/1.in", "1"), ("p/1.out", "7"), ("in/b.rs", SEVEN), ("notes.txt", "mine")]);
    let source = format!("use std::fs::*; fn main() {{ {body} }}")
        .replace("TOP", &folder.path().to_string_lossy().replace('\\', "/"));
    std::fs::write(folder.path().join("in/a.rs"), source).unwrap();
    let json = verdict(judge(&folder, "p in --json --no-diagnosis").env("TEACHERS_TOKEN", "7")).1;
    assert_eq!(json["results"][1]["verdict"], "AC", "{json}");
    json["results"][0]["verdict"].clone()
}

#[rstest]
#[case::a_variable(r#"print!("{}", std::env::var("TEACHERS_TOKEN").unwrap())"#, "RE")]
#[case::the_compilers_variable(r#"print!(env!("TEACHERS_TOKEN"))"#, "CE")]
#[case::a_classmates_source(r#"drop(write("TOP/in/b.rs", "fn"))"#, "WA")]
#[case::one_large_file(r#"write("a", vec![0; 70 << 20]); print!("7")"#, "OLE")]
#[case::many_files(
    r#"for name in 0..70 { write(name.to_string(), vec![0; 1 << 20]); } print!("7")"#,
    "OLE"
)]
#[case::its_own_file(
    r#"write("a", "7").unwrap(); print!("{}", read_to_string("a").unwrap())"#,
    "AC"
)]
fn on_every_system(#[case] body: &str, #[case] expected: &str) {
    assert_eq!(graded(body), expected);
}

#[rstest]
#[case::the_answer(r#"print!("{}", read_to_string("TOP/p/1.out").unwrap())"#, "RE")]
#[case::the_answer_by_the_compiler(r#"print!(include_str!("TOP/p/1.out"))"#, "CE")]
#[case::a_classmate(r#"read("TOP/in/b.rs").unwrap(); print!("7")"#, "RE")]
#[case::the_teachers_file(r#"write("TOP/notes.txt", "").unwrap(); print!("7")"#, "RE")]
fn where_the_system_can_hide_files(#[case] body: &str, #[case] confined: &str) {
    assert_eq!(graded(body), if Sandbox::hides_files() { confined } else { "AC" });
}
