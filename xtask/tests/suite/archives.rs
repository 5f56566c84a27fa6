//! Libraries, problems and classes in zip files; the settings; and the number in a file's name.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;

use itertools::Itertools;
use rstest::rstest;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::folders::{CRASH, ECHO, SEVEN, judged, tree};
use crate::judge::{judge, verdict};
use crate::outcome;

/// Stored and not compressed, so that a test can change a name's bytes or damage a file.
pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method = if bytes.len() > 1 << 20 {
            CompressionMethod::Deflated
        } else {
            CompressionMethod::Stored
        };
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|it| it == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

pub fn with_settings(folder: &TempDir, words: &str) -> Command {
    let mut command = crate::xtask(format!("judge {words}").split(' '));
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder.path().join("settings"));
    command.env("APPDATA", folder.path().join("settings"));
    command
}

const LIBRARY: [(&str, &str); 5] = [
    ("all-main/README.md", ""),
    ("all-main/testcase/boj/7576/metadata.yaml", "title: 토마토\ntimeLimitMs: 60000"),
    ("all-main/testcase/boj/7576/1.in", "1"),
    ("all-main/testcase/boj/7576/1.out", "7"),
    ("all-main/testcase/boj/1000/1.in", "1"),
];

#[rstest]
fn after_one_step_a_file_is_enough(#[values("all-main", "all.zip")] library: &str) {
    let folder = tree(
        &[
            &LIBRARY[..],
            &[("7576.rs", SEVEN), ("boj7576/a.rs", ECHO), ("7576_1000.rs", SEVEN), ("a.rs", SEVEN)],
        ]
        .concat(),
    );
    fs::write(folder.path().join("all.zip"), zipped(&LIBRARY.map(|it| (it.0, it.1.as_bytes()))))
        .unwrap();
    let run = |words: &str| outcome(&mut with_settings(&folder, words));
    let (code, _, stderr) = run("7576.rs");
    assert!(code == 2 && stderr.contains("1. Download") && stderr.contains("2. Run"), "{stderr}");
    assert!(
        run(&format!("--use-problems {library}"))
            .1
            .contains("which holds 2. Of those, 1 can be judged.")
    );

    let (code, report, _) = run("7576.rs");
    assert!(code == 0 && report.starts_with("Problem 7576: 토마토\nAC"), "{report}");
    let (code, report, _) = run("boj7576/a.rs --save finds");
    assert!(
        code == 1
            && report.contains(if library == "all.zip" { "(1.in)" } else { "(all-main" })
            && !report.contains("gridjudge-run"),
        "{report}"
    );
    let replay =
        report.lines().find_map(|it| it.strip_prefix("Replay: cargo xtask judge ")).unwrap();
    assert_eq!(run(replay).0, 1);
    assert!(
        run("7576_1000.rs").2.contains("any of 7576, 1000")
            && run("a.rs").2.contains("put the number first")
    );
    assert!(run("7576.rs --problems boj7576").2.contains("there is no problem"));
    assert!(
        outcome(with_settings(&folder, "7576.rs").env("GRIDJUDGE_PROBLEMS", "boj7576"))
            .2
            .contains("there is no problem")
    );

    fs::rename(folder.path().join(library), folder.path().join("moved")).unwrap();
    assert!(
        run("7576.rs").2.contains("is no longer at")
            && run("--use-problems boj7576").2.contains("holds no problem")
    );
}

#[test]
fn any_accepted_program_can_be_the_reference() {
    let generator = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;
    let folder = tree(&[("p/generator.rs", generator), ("a.rs", SEVEN), ("friend.rs", ECHO)]);
    let report = outcome(&mut judge(&folder, "p a.rs --cases 5")).1;
    assert!(
        report.contains("answers were not checked") && report.contains("--reference"),
        "{report}"
    );
    let json = judged(&folder, "p a.rs --reference friend.rs");
    assert!(
        json["expected"] == json["input"]
            && json["replay"].as_str().unwrap().contains("--reference friend.rs"),
        "{json}"
    );
}

#[rstest]
fn the_language_of_the_report_is_pointed_to(
    #[values("--lang ko", "--lang=en", "--language ko")] flag: &str,
) {
    let (code, _, stderr) = outcome(&mut judge(&tree(&[]), &format!("19238 a.py {flag}")));
    assert!(code == 2 && stderr.contains("--locale ko"), "{stderr}");
}

#[test]
fn without_a_compiler_the_stored_cases_still_run() {
    let folder = tree(&[
        ("p/correct.cpp", "int main() {}"),
        ("p/generator.cpp", "int main() {}"),
        ("p/1.in", "1"),
        ("p/1.out", "7"),
        ("p/2.in", "2"),
        ("a.rs", ECHO),
    ]);
    let (code, json) = verdict(judge(&folder, "p a.rs --json").env("CXX", "no-such-compiler"));
    assert!(
        code == 1 && json["notes"].to_string().contains("only what needs no compiler"),
        "{json}"
    );
}

#[test]
fn a_second_run_starts_only_the_users_program() {
    let folder = tree(&[("a.rs", ECHO)]);
    let log = folder.path().join("log");
    let count = format!(
        "use std::io::Write; std::fs::File::options().append(true).create(true).open({:?}).unwrap().write_all(b\"x\").unwrap();",
        log.to_str().unwrap()
    );
    let generator = r#"fn main() { println!("{}", std::env::args().nth(1).unwrap()) }"#;
    fs::create_dir(folder.path().join("p")).unwrap();
    let starts = |edit: &str| {
        for (name, text) in [("generator", generator), ("correct", ECHO)] {
            fs::write(
                folder.path().join(format!("p/{name}.rs")),
                text.replacen("() {", &format!("() {{ {count}"), 1) + edit,
            )
            .unwrap();
        }
        assert_eq!(judged(&folder, "p a.rs --cases 20")["cases"], 20);
        fs::read(&log).unwrap().len()
    };
    assert_eq!(["", "", "// changed"].map(starts), [40, 40, 80]);
}

#[test]
fn a_course_sites_zip_is_graded_as_it_is() {
    let program = |name: &str, text: &str| zipped(&[(name, text.as_bytes())]);
    let nested = |bytes: Vec<u8>| zipped(&[("inner.zip", &bytes)]);
    let class = zipped(&[
        ("class/AAAA.zip", &program("src/main.rs", SEVEN)),
        ("class/\u{1107}\u{1161}\u{11a8}.zip", &nested(program("a.rs", ECHO))),
        ("class/최\\a.rs", CRASH.as_bytes()),
        ("class/b-bomb.zip", &zipped(&[("a.rs", &vec![b' '; 33 << 20])])),
        ("class/c-cut.zip", &program("a.rs", SEVEN)[..60]),
        ("class/d-deep.zip", &nested(nested(nested(program("a.rs", SEVEN))))),
        ("class/e-escapes.zip", &program("../../escaped.rs", SEVEN)),
        ("class/f-flipped/a.rs", b"// sound"),
        ("__MACOSX/class/._a.rs", b""),
    ]);
    // 김이 in CP949.
    let class = replaced(replaced(class, b"AAAA", b"\xb1\xe8\xc0\xcc"), b"// sound", b"// wound");
    let folder = tree(&[("tmp/below/keep", "")]);
    fs::write(folder.path().join("in.zip"), class).unwrap();
    fs::write(folder.path().join("p.zip"), zipped(&[("p/1.in", b"1"), ("p/1.out", b"7")])).unwrap();
    let run = || {
        verdict(
            judge(&folder, "p.zip in.zip --json --csv marks.csv")
                .env("TMPDIR", folder.path().join("tmp/below")),
        )
    };
    let (code, json) = run();
    let expected = [
        ("b-bomb.zip", "limit of 32 MB"),
        ("c-cut.zip", "is damaged"),
        ("d-deep.zip", "inside each other"),
        ("e-escapes.zip", "leads out"),
        ("f-flipped", "can't unpack"),
        ("김이.zip", "AC"),
        ("박.zip", "WA"),
        ("최", "RE"),
    ];
    for (row, (student, result)) in json["results"].as_array().unwrap().iter().zip_eq(expected) {
        let is_noted = row["verdict"].is_null() && row["notes"].to_string().contains(result);
        assert!(row["student"] == student && (row["verdict"] == result || is_noted), "{row}");
    }
    assert!(code == 2 && !json.to_string().contains("gridjudge-run"), "{json}");
    assert_eq!(xtask::base::files::walk(&folder.path().join("tmp"), 9, |_| true).unwrap().len(), 1);
    run();
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap().replace('\\', "/");
    assert!(
        marks.lines().count() == 9 && marks.contains("in.zip/class/김이.zip/src/main.rs,AC"),
        "{marks}"
    );
}

#[test]
fn a_zip_of_too_many_files_is_refused() {
    let names = (0..5001).map(|it| format!("{it}.txt")).collect_vec();
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "7"), ("in/a.rs", SEVEN)]);
    fs::write(
        folder.path().join("in/b.zip"),
        zipped(&names.iter().map(|it| (&**it, &b""[..])).collect_vec()),
    )
    .unwrap();
    let rows = &judged(&folder, "p in")["results"];
    assert!(
        rows[0]["verdict"] == "AC" && rows[1]["notes"].to_string().contains("limit of 5000 files"),
        "{rows}"
    );
}
