//! The cache costs or saves time, and changes no result.

use std::fs;

use rstest::rstest;
use serde_json::Value;
use tempfile::TempDir;

use crate::folders::{ECHO, printing, tree};
use crate::judge::verdict;
use crate::outcome;

/// Writes `files` with each number for `NUMBER`, and sees that the answer follows, as without a cache.
fn follows_each_edit(words: &str, files: &[(&str, &str)]) {
    let folder = tree(&[&[("p/1.in", "1")], files].concat());
    let cache = TempDir::new().unwrap();
    let answer = |cache: &TempDir| -> Value {
        let mut command = printing(&folder, &format!("{words} --json --no-diagnosis"), Some("no"));
        verdict(command.env("XDG_CACHE_HOME", cache.path())).1["expected"].take()
    };
    for number in ["1", "2"] {
        for (name, text) in files {
            fs::write(folder.path().join(name), text.replace("NUMBER", number)).unwrap();
        }
        assert_eq!(answer(&cache), format!("{number}\n"));
    }
    assert_eq!(answer(&cache), answer(&TempDir::new().unwrap()));
}

const K: &str = "pub const K: u8 = NUMBER;";

#[rstest]
#[case("p", &[("p/correct.rs", "mod k; fn main() { println!(\"{}\", k::K) }"), ("p/k.rs", K)])]
#[case("p", &[("p/correct.rs", "include!(\"../k.rs\"); fn main() { println!(\"{K}\") }"), ("k.rs", K)])]
#[case("p --reference f/a.rs", &[("f/a.rs", "mod k; fn main() { println!(\"{}\", k::K) }"), ("f/k.rs", K)])]
fn an_edit_beside_a_rust_reference_counts(#[case] words: &str, #[case] files: &[(&str, &str)]) {
    follows_each_edit(words, files);
}

const MAIN_C: &str = "#include <stdio.h>\nint solve(); int main() { printf(\"%d\\n\", solve()); }";
const PICK: &str = "k = NUMBER";

#[rstest]
#[case::a_part("p", &[("p/correct.c", MAIN_C), ("p/solve.c", "int solve() { return NUMBER; }")])]
#[case::a_parts_header("p", &[("p/correct.c", MAIN_C), ("p/solve.c", "#include \"lib/k.h\"\nint solve() { return K; }"), ("p/lib/k.h", "#define K NUMBER")])]
#[case::a_class("p", &[("p/correct.java", "class Main { public static void main(String[] a) { System.out.println(K.k()); } }"), ("p/K.java", "class K { static int k() { return NUMBER; } }")])]
#[case::a_package("p", &[("p/correct.py", "from lib import (\n  pick)\nprint(pick.k)"), ("p/lib/pick.py", PICK)])]
#[case::a_modules_module("p", &[("p/correct.py", "import one\nprint(one.k)"), ("p/one.py", "from two import k"), ("p/two.py", PICK)])]
#[case::by_its_name("p", &[("p/correct.py", "print(__import__('pick').k)"), ("p/pick.py", PICK)])]
#[case::a_friends_helper("p --reference f/a.py", &[("f/a.py", "import pick\nprint(pick.k)"), ("f/pick.py", PICK)])]
#[case::above_the_folder("p", &[("p/correct.js", "console.log(require('../common/k'))"), ("common/k.js", "module.exports = NUMBER")])]
#[ignore = "needs compilers"]
fn an_edit_beside_any_reference_counts(#[case] words: &str, #[case] files: &[(&str, &str)]) {
    follows_each_edit(words, files);
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_time() {
    let folder = tree(&[("p/1.in", "1"), ("p/correct.rs", ECHO), ("cache", "a file")]);
    let mut command = printing(&folder, "p", None);
    assert_eq!(outcome(command.env("XDG_CACHE_HOME", folder.path().join("cache"))).0, 0);
}

#[rstest]
fn a_damaged_cache_heals(#[values(Some("junk"), None)] damage: Option<&str>) {
    let folder = tree(&[("p/1.in", "1"), ("p/correct.rs", ECHO)]);
    let cache = folder.path().join("cache");
    let run = || outcome(printing(&folder, "p", None).env("XDG_CACHE_HOME", &cache)).0;
    assert_eq!(run(), 0);
    let entries = xtask::base::files::entries(&cache.join("gridjudge")).unwrap();
    let program = entries.iter().map(|it| it.join("solution")).find(|it| it.exists()).unwrap();
    damage.map_or_else(|| fs::remove_file(&program), |it| fs::write(&program, it)).unwrap();
    assert_eq!(run(), 0);
    assert!(program.metadata().unwrap().len() > 1000);
}

/// The fourth build precompiles the header, and the fifth finds it cut short.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs compilers"]
fn a_precompiled_header_changes_no_verdict() {
    let folder = crate::folders::tree(&[("p/1.in", "1"), ("p/1.out", "4")]);
    let verdicts = (1..=5).map(|number| {
        let source = format!("#include <bits/stdc++.h>\nint main() {{ std::cout << std::midpoint({number}, {number}); }}");
        std::fs::write(folder.path().join("a.cpp"), source).unwrap();
        if number == 5 {
            let files = xtask::base::files::walk(&folder.path().join("gridjudge-headers"), 9, |_| true).unwrap();
            let header = files.iter().find(|it| it.ends_with("stdc++.h.gch")).unwrap();
            std::fs::File::options().write(true).open(header).unwrap().set_len(1 << 20).unwrap();
        }
        let mut command = crate::judge::judge(&folder, "p a.cpp --json --no-diagnosis");
        crate::judge::verdict(command.env("XDG_CACHE_HOME", folder.path())).1["verdict"].clone()
    });
    assert_eq!(verdicts.collect::<Vec<_>>(), ["WA", "WA", "WA", "AC", "WA"]);
}
