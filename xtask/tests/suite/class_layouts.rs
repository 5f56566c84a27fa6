//! However a class is laid out, each student has their own rows, and each program its own files.

use std::fs;

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rstest::rstest;
use tempfile::TempDir;
use xtask::base::files;
use xtask::class::{Known, Students};

use crate::archives::{replaced, zipped};

type Files = Vec<(String, Vec<u8>)>;

/// Some files, and the programs among them. A program's first file is where it begins.
struct Work {
    files: &'static [(&'static str, &'static str)],
    programs: &'static [&'static [&'static str]],
}

const WORKS: [Work; 8] = [
    Work { files: &[("main.py", "print(1)")], programs: &[&["main.py"]] },
    Work {
        files: &[("main.py", "import util\nprint(util.K)"), ("util.py", "K = 1")],
        programs: &[&["main.py", "util.py"]],
    },
    Work {
        files: &[
            ("Main.java", "class Main { void main() {} }"),
            ("Node.java", "class Node {}"),
            ("report.pdf", ""),
        ],
        programs: &[&["Main.java", "Node.java"]],
    },
    Work {
        files: &[("main.c", "#include \"k.h\"\nint main() {}"), ("k.h", "int k;")],
        programs: &[&["main.c", "k.h"]],
    },
    Work {
        files: &[
            ("solution.py", "print(1)"),
            ("test_solution.py", "import solution\nassert solution"),
        ],
        programs: &[&["solution.py", "test_solution.py"]],
    },
    Work {
        files: &[("one.py", "print(1)"), ("two.py", "print(2)")],
        programs: &[&["one.py", "two.py"], &["two.py", "one.py"]],
    },
    Work { files: &[("과제.hwp", "")], programs: &[] },
    Work { files: &[("main.txt", "print(1)")], programs: &[] },
];
const NAMES: [&str; 6] = ["kimminsu", "lee", "박지원", "choi", "jung", "한결"];

fn owned(files: &[(&str, &str)]) -> Files {
    files.iter().map(|(name, text)| ((*name).into(), text.as_bytes().into())).collect()
}

fn zip(files: &Files) -> Vec<u8> {
    zipped(&files.iter().map(|(name, bytes)| (&**name, &bytes[..])).collect_vec())
}

fn below(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect()
}

/// How the files of the student with a name and a number lie in the class.
const LAYOUTS: [fn(&str, usize, Files) -> Files; 7] = [
    |name, _, files| below(name, files),
    |name, _, files| vec![(format!("{name}.zip"), zip(&files))],
    |name, _, files| {
        below(
            name,
            vec![("hw.zip".into(), zip(&vec![("in.zip".into(), zip(&below("src", files)))]))],
        )
    },
    |name, number, files| {
        let late = if number % 2 == 0 { "_LATE" } else { "" };
        let again =
            |file: &str| if number % 3 == 0 { file.replace('.', "-1.") } else { file.into() };
        let named = |((file, bytes), id): ((String, _), usize)| {
            (format!("{name}{late}_{number}_{id}_{}", again(&file)), bytes)
        };
        files.into_iter().zip(900..).map(named).collect()
    },
    |name, number, files| vec![(format!("{name}_{number}_77_hw.zip"), zip(&files))],
    |name, number, files| {
        let text = below(
            &format!("{name}_{number}_assignsubmission_onlinetext_"),
            owned(&[("onlinetext.html", "hello")]),
        );
        [below(&format!("{name}_{number}_assignsubmission_file_"), files), text].concat()
    },
    |name, number, files| below(&format!("{name}_{number}_assignsubmission_file"), files),
];

/// What the teacher has on disk. The first part of the first name is what they give the judge.
const WRAPPINGS: [fn(Files) -> Files; 5] = [
    |class| below("in", class),
    |class| vec![("submissions.zip".into(), zip(&class))],
    |class| {
        vec![(
            "a.zip".into(),
            zip(&[below("submissions", class), owned(&[("grades.csv", "")])].concat()),
        )]
    },
    |class| {
        vec![("a.zip".into(), zip(&vec![("submissions.zip".into(), zip(&below("class", class)))]))]
    },
    |class| below("in", [below("submissions", class), owned(&[("grades.csv", "")])].concat()),
];

fn read(files: &Files, known: &Known) -> Students {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.path().join(name).with_file_name("")).unwrap();
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    Students::of(&[folder.path().join(files[0].0.split('/').next().unwrap())], None, known).unwrap()
}

/// Each row's student, and the files of its program if it has one.
fn rows(class: &Students) -> Vec<(String, Vec<String>)> {
    let rows = class.all.iter().map(|row| {
        let own = files::full_name(&row.path).replace("-1.", ".");
        let names = row.files.names().map(files::full_name).sorted_by_key(|it| !own.ends_with(it));
        (row.key().split('_').next().unwrap().to_owned(), names.collect())
    });
    rows.sorted().collect()
}

fn row(student: &str, files: &[&str]) -> (String, Vec<String>) {
    (student.into(), files.iter().copied().map_into().collect())
}

#[test]
fn every_layout_of_a_class_gives_the_same_rows() {
    for seed in 0..20 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let class = NAMES[..=seed as usize % NAMES.len()]
            .iter()
            .map(|&it| (it, &WORKS[random.random_range(0..WORKS.len())]))
            .collect_vec();
        // One folder with two programs in a zip is just what a class of two looks like.
        if matches!(class[..], [(_, work)] if work.programs.len() > 1) {
            continue;
        }
        let expected = class.iter().flat_map(|(name, work)| {
            work.programs.iter().copied().pad_using(1, |_| &[]).map(|it| row(name, it))
        });
        let expected = expected.sorted().collect_vec();
        for (layout, wrapping) in LAYOUTS.iter().cartesian_product(WRAPPINGS) {
            let files = class
                .iter()
                .zip(100..)
                .flat_map(|((name, work), number)| layout(name, number, owned(work.files)))
                .collect_vec();
            let shown = files.iter().map(|it| &it.0).join(" ");
            let found = read(&wrapping(files), &Known::default());
            assert_eq!(rows(&found), expected, "seed {seed}: {shown}");
            assert!(
                found.left_out.iter().all(|it| it.ends_with("grades.csv")),
                "{:?}",
                found.left_out
            );
        }
    }
}

const PRINT: &str = "print(1)";

#[rstest]
#[case::a_wrapper_of_any_name(
    vec![("a.zip".into(), zip(&owned(&[("3반/kim.py", PRINT), ("3반/lee.py", PRINT), ("grades.csv", "")])))],
    &[row("kim", &["kim.py"]), row("lee", &["lee.py"])]
)]
#[case::a_zip_beside_a_source(
    below("in/kim", [owned(&[("old.py", PRINT)]), vec![("new.zip".into(), zip(&owned(&[("new.py", PRINT)])))]].concat()),
    &[row("kim", &["new.py"]), row("kim", &["old.py"])]
)]
#[case::a_zip_of_the_same_source(
    below("in/kim", [owned(&[("a.py", PRINT)]), vec![("a.zip".into(), zip(&owned(&[("a.py", PRINT)])))]].concat()),
    &[row("kim", &["a.py"])]
)]
#[case::loose_documents(
    owned(&[("in/kim.hwp", ""), ("in/lee.pdf", ""), ("in/lee.py", PRINT), ("in/README.txt", "")]),
    &[row("kim", &[]), row("lee", &["lee.py"])]
)]
#[case::typed_text(owned(&[("in/kim_1_text.html", ""), ("in/lee_2_9_a.py", PRINT)]), &[row("kim", &[]), row("lee", &["a.py"])])]
#[case::a_students_own_zip(
    vec![("kim.zip".into(), zip(&owned(&[("main.py", "import util\nprint(1)"), ("util.py", "K = 1"), ("report.pdf", "")])))],
    &[row("kim", &["main.py", "util.py"])]
)]
#[case::one_program_and_one_document(
    vec![("hw.zip".into(), zip(&owned(&[("kim.py", PRINT), ("lee.hwp", "")])))],
    &[row("kim", &["kim.py"]), row("lee", &[])]
)]
#[case::an_environment(
    owned(&[("in/kim/a.py", PRINT), ("in/kim/env/pyvenv.cfg", ""), ("in/kim/env/lib/b.py", PRINT)]),
    &[row("kim", &["a.py"])]
)]
#[case::an_environment_in_a_zip(
    vec![("in/kim.zip".into(), zip(&owned(&[("a.py", PRINT), ("env/pyvenv.cfg", ""), ("env/Lib/b.py", PRINT)])))],
    &[row("kim", &["a.py"])]
)]
#[case::data_goes_only_where_it_is_named(
    owned(&[("in/a.js", "require('./data')"), ("in/b.js", "let data"), ("in/data.json", "[]")]),
    &[row("a", &["a.js", "data.json"]), row("b", &["b.js"])]
)]
fn nobody_is_lost(#[case] files: Files, #[case] expected: &[(String, Vec<String>)]) {
    assert_eq!(rows(&read(&files, &Known::default())), expected);
}

#[test]
fn names_that_only_look_like_a_sites_are_students_of_their_own() {
    let class = read(
        &owned(&[("in/hw_3_20261_kim.py", PRINT), ("in/hw_3_20262_lee.py", PRINT)]),
        &Known::default(),
    );
    assert_eq!(
        class.all.iter().map(|it| &it.name).collect_vec(),
        ["hw_3_20261_kim.py", "hw_3_20262_lee.py"]
    );
}

#[test]
fn two_entries_of_one_name_are_told_of() {
    let files = owned(&[("kim/a.py", "print(1)"), ("kim/b.py", "print(2)"), ("lee/a.py", PRINT)]);
    let class = read(
        &vec![("in.zip".into(), replaced(zip(&files), b"kim/b", b"kim/a"))],
        &Known::default(),
    );
    assert!(
        class.all[0].trouble.as_ref().unwrap().contains("several files named kim/a.py")
            && class.all[1].trouble.is_none()
    );
}

#[cfg(unix)]
#[test]
fn a_link_out_of_a_students_folder_is_not_followed() {
    let folder = crate::folders::tree(&[
        ("p/correct.py", PRINT),
        ("in/a/own.txt", PRINT),
        ("in/b/keep", ""),
    ]);
    let links = [
        ("in/a/main.py", "own.txt"),
        ("in/b/main.py", "../../p/correct.py"),
        ("in/c.py", "../p/correct.py"),
        ("in/d", "../p"),
    ];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let known = Known { ours: vec![folder.path().join("p")], ..Known::default() };
    let class = Students::of(&[folder.path().join("in")], None, &known).unwrap();
    let is_refused = class
        .all
        .iter()
        .map(|it| it.trouble.as_ref().is_some_and(|it| it.contains("not followed")));
    assert_eq!(is_refused.collect_vec(), [false, true, true, true]);
}
