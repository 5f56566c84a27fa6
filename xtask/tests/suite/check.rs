//! A problem without a program is checked itself.

use std::fs;

use rstest::rstest;
use tempfile::TempDir;

use crate::folders::{ECHO, SEVEN, judged, tree};
use crate::judge::judge;
use crate::outcome;

#[rstest]
#[case::no_large_case(&[], 1, "singlegen_large.rs")]
#[case::nothing_amiss(&[LARGE, ("p/wrong.rs", SEVEN), ("p/correct_b.rs", ECHO)], 0, "fails as it should")]
#[case::a_wrong_one_passes(&[LARGE, ("p/rejected_1.rs", ECHO)], 1, "rejected_1.rs has to fail")]
#[case::a_right_one_fails(&[LARGE, ("p/correct_b.rs", ECHO), ("p/correct_c.rs", SEVEN)], 2, "correct_c.rs has to pass")]
#[case::a_wrong_one_does_not_build(&[LARGE, ("p/wrong.rs", "fn")], 2, "trouble with the problem")]
fn the_exit_code_tells_whose_fault_it_is(
    #[case] more: &[(&str, &str)],
    #[case] code: i32,
    #[case] words: &str,
) {
    let folder = tree(&[&[("p/1.in", "1"), ("p/correct.rs", ECHO)], more].concat());
    let (own, stdout, stderr) = outcome(&mut judge(&folder, "p"));
    assert!(own == code && format!("{stdout}{stderr}").contains(words), "{stdout}{stderr}");
}

const LARGE: (&str, &str) = ("p/singlegen.rs", r#"fn main() { println!("{}", "1".repeat(9999)) }"#);

/// One draw in 150 is the pass mark itself. No input tells `n > 99999` from `n >= 99999`.
fn pass_mark(name: &str, reference: &str) -> TempDir {
    let generator = "import sys\nseed = int(sys.argv[1])\nprint(500 if seed % 150 == 7 else seed % 400 + seed % 2 * 600)";
    tree(&[
        (name, reference),
        ("p/generator.py", generator),
        ("p/singlegen.py", "print(999)"),
        ("a.py", "print(int(int(input()) >= 500))"),
    ])
}

#[rstest]
#[case("p/correct.py", "n = int(input())\nprint(int(n > 500 or n > 99999))")]
#[case(
    "p/correct.c",
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n > 500 || n > 99999); }"
)]
#[ignore = "needs compilers"]
fn an_edit_that_passes_is_told_and_gets_a_case(#[case] name: &str, #[case] reference: &str) {
    let folder = pass_mark(name, reference);
    let (code, report, _) = outcome(&mut judge(&folder, "p"));
    assert!(
        code == 1 && report.contains("On line 2, `n >= 500` takes the place of `n > 500`."),
        "{report}"
    );
    assert!(report.contains("passes all 79 cases") && !report.contains("n >= 99999"), "{report}");
    assert_eq!(judged(&folder, "p a.py --csv marks.csv")["results"][0]["verdict"], "WA");

    let export = |name: &str| {
        let mut command = crate::xtask(["export", "p", name]);
        let summary = outcome(
            command.current_dir(&folder).env("XDG_CACHE_HOME", folder.path().join("cache")),
        )
        .1;
        assert!(summary.lines().count() < 7, "{summary}");
        let paths = xtask::base::files::entries(&folder.path().join(name)).unwrap();
        paths.iter().map(|it| fs::read_to_string(it).unwrap()).collect::<Vec<_>>()
    };
    let first = export("first");
    assert!(first.len() == 160 && first.contains(&"500\n".into()) && first == export("cached"));

    for saved in xtask::base::files::with_extension(&folder.path().join("finds"), "in").unwrap() {
        fs::copy(&saved, folder.path().join("p").join(saved.file_name().unwrap())).unwrap();
    }
    let (code, report, _) = outcome(&mut judge(&folder, "p"));
    assert_eq!(code, 0, "{report}");
}
