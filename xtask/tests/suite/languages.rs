//! What people's programs really do, in each language. These need the compilers, so `.ci/run` runs
//! them and a plain `cargo test` doesn't.

use std::fs;

use rstest::rstest;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::judge::{judge, verdict};
use crate::outcome;

/// A folder with the program, and an input for danger-game whose answer is 0.
fn folder(name: &str, source: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    fs::write(folder.path().join("one.in"), "0 0").unwrap();
    folder
}

fn judged(words: &str, source: &[u8]) -> Value {
    let folder = folder(words.split(' ').next().unwrap(), source);
    verdict(&mut judge(&folder, &format!("1584 --json --replay one.in {words}"))).1
}

fn java(body: &str) -> String {
    format!(
        "public class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"
    )
}

#[rstest]
#[case::cpp17(
    "a.cpp",
    "#include <bits/stdc++.h>\nusing namespace std; int ssize, ranges; int main() { cout << ssize + ranges; }"
)]
#[case::cpp20(
    "a.cpp",
    "#include <bits/stdc++.h>\nint main() { std::cout << std::ssize(std::string()); }"
)]
#[case::boj(
    "a.c",
    "#include <stdio.h>\nint main() {\n#if defined BOJ && defined ONLINE_JUDGE\nputs(\"0\");\n#endif\n}"
)]
#[case::cpp_saved_as_c("a.c --language cpp", "#include <iostream>\nint main() { std::cout << 0; }")]
#[case::properties("A.java", &java(r#"System.out.println(Integer.getInteger("ONLINE_JUDGE") - Integer.getInteger("BOJ"));"#))]
#[case::large_array("A.java", &java("System.out.println((new int[50_000_000])[7]);"))]
#[case::garbage("A.java", &java("int[][] kept = new int[99][]; for (int i = 0; i < 999999; i++) kept[i % 99] = new int[500]; System.out.println(0);"))]
#[case::input_file("a.py --input-file src/input.txt", "print(open('src/input.txt').readline())")]
#[case::named_like_a_module("queue.py", "import queue\nprint(queue.Queue().qsize())")]
#[case::pypy("a.py --language pypy", "import __pypy__\nprint(0)")]
#[case::node(
    "a.js",
    "const f = n => n && f(n - 1); console.log(f(1e5) + require('fs').readFileSync('/dev/stdin')[0] - 48)"
)]
#[case::node_without_a_slash(
    "a.js",
    "console.log(require('fs').readFileSync('dev/stdin')[0] - 48)"
)]
#[case::node_by_platform(
    "a.js",
    "console.log(require('fs').readFileSync(process.platform === 'linux' ? './dev/stdin' : 'input.txt')[0] - 48)"
)]
#[case::node_beside_itself(
    "a.js --input-file input.txt",
    "console.log(require('fs').readFileSync(__dirname + '/input.txt')[0] - 48)"
)]
#[ignore = "needs compilers"]
fn a_right_program_passes(#[case] words: &str, #[case] source: &str) {
    let json = judged(words, source.as_bytes());
    assert_eq!(json["verdict"], "AC", "{json}");
}

#[rstest]
#[case("A.java", &java("class 칸 { int 목숨; } System.out.println(new 칸().목숨);"))]
#[case("a.py", "# -*- coding: cp949 -*-\n목숨 = 0\nprint(목숨)")]
#[case("a.cpp", "#include <cstdio>\nint main() { int 목숨 = 0; printf(\"%d\", 목숨); }")]
#[ignore = "needs compilers"]
fn a_source_may_be_in_any_encoding(
    #[case] name: &str,
    #[case] source: &str,
    #[values(2, 3)] encoding: usize,
) {
    let json = judged(name, &crate::input_forms::encode(source, encoding));
    assert_eq!(json["verdict"], "AC", "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn clang_with_libcxx_has_the_header_of_everything() {
    let source = "#include <bits/stdc++.h>\nint main() { std::cout << !_LIBCPP_VERSION; }";
    let folder = folder("a.cpp", source.as_bytes());
    let mut command = judge(&folder, "1584 a.cpp --json --replay one.in");
    assert_eq!(verdict(command.env("CXX", "clang++ -stdlib=libc++")).1["verdict"], "AC");
}

#[test]
#[ignore = "needs compilers"]
fn what_baekjoon_would_refuse_is_mentioned() {
    let source = format!("package boj; {}", java("System.out.println(0);").replace("Main", "Game"));
    let json = judged("Game.java", source.as_bytes());
    let notes = json["notes"].to_string();
    assert!(
        json["verdict"] == "AC" && notes.contains("`package`") && notes.contains("`Game`"),
        "{json}"
    );
    assert_eq!(judged("A.java", java("System.out.println(0);").as_bytes())["notes"], json!([]));
}

#[test]
#[ignore = "needs compilers"]
fn the_way_out_is_named() {
    let slow = b"import sys\nfor _ in range(10**12 * (sys.implementation.name == 'cpython')): pass\nprint(0)";
    let json = judged("a.py --time-limit 1", slow);
    assert!(json["notes"].to_string().contains("--language pypy"), "{json}");
    let (code, _, stderr) = outcome(&mut judge(&folder("a.c", b"#include <iostream>"), "1584 a.c"));
    assert!(code == 2 && stderr.contains("--language cpp"), "{stderr}");
}

#[rstest]
#[case(&[("a/src/app/Main.java", "package app; import lib.Zero; public class Main { public static void main(String[] a) { Zero.print(); } }"),
    ("a/src/lib/Zero.java", "package lib; public class Zero { public static void print() { System.out.println(0); } }"), ("a/src/module-info.java", "module a {}")])]
#[case(&[("a/main.c", "void zero(); int main() { zero(); }"), ("a/zero.c", "#include <stdio.h>\nvoid zero() { puts(\"0\"); }")])]
#[case(&[("가/본문.c", "void zero(); int main() { zero(); }"), ("가/함수.c", "#include <stdio.h>\nvoid zero() { puts(\"0\"); }")])]
#[case(&[("a/main.py", "from numbers_of_mine import zero\nprint(zero)"), ("a/numbers_of_mine.py", "zero = 0")])]
#[case(&[("a/main.py", "import solution\nprint(solution.zero)"), ("a/solution.py", "# called from main\nzero = 0"), ("a/unused.py", "def f():\n    pass")])]
#[case(&[("a/main.js", "console.log(require('./zero'))"), ("a/zero.js", "module.exports = 0")])]
#[ignore = "needs compilers"]
fn a_program_of_several_files_is_one_program(#[case] files: &[(&str, &str)]) {
    let folder = crate::folders::tree(&[files, &[("p/1.in", "1"), ("p/1.out", "0")]].concat());
    let (code, json) = verdict(&mut judge(&folder, "p . --json"));
    assert!(code == 0 && json["results"].as_array().unwrap().len() == 1, "{json}");
}

#[rstest]
#[case(
    "a.cpp",
    "CXX",
    "clang++ -stdlib=libc++",
    "#include <iostream>\nint y1; int main() { std::cout << y1; }"
)]
#[case(
    "a.cpp",
    "CXX",
    "clang++ -stdlib=libc++",
    "#include <bits/stdc++.h>\nusing namespace std; int main() { cout << __gcd(4, 6) + std::__lg(9LL) - gcd(5, 10); }"
)]
#[case(
    "a.c",
    "CC",
    "clang -Werror=implicit-function-declaration",
    "int main() { char a[2]; memset(a, 0, 2); printf(\"%d\", a[0]); }"
)]
#[case(
    "a.c",
    "CC",
    "clang",
    "#include <stdio.h>\nint f() { return; } void main() { f(); printf(\"0\\n\"); return 0; }"
)]
#[ignore = "needs compilers"]
fn clang_takes_what_baekjoons_gcc_takes(
    #[case] name: &str,
    #[case] variable: &str,
    #[case] compiler: &str,
    #[case] source: &str,
) {
    let folder = folder(name, source.as_bytes());
    let mut command = judge(&folder, &format!("1584 {name} --json --replay one.in"));
    assert_eq!(verdict(command.env(variable, compiler)).1["verdict"], "AC");
}

#[rstest]
#[ignore = "needs compilers"]
fn a_long_complaint_is_cut_to_the_students_own_line(#[values("g++", "clang++")] compiler: &str) {
    let source = "#include <bits/stdc++.h>\nstruct P {};\nint main() { std::vector<P> v;\nstd::sort(v.begin(), v.end()); }";
    let folder = folder("a.cpp", source.as_bytes());
    let (code, stdout, stderr) = outcome(judge(&folder, "1584 a.cpp --json").env("CXX", compiler));
    assert!(
        code == 2 && stdout.contains(r#""verdict":"CE""#) && stderr.lines().count() <= 40,
        "{stderr}"
    );
    assert!(
        stderr.contains("a.cpp:4: std::sort(v.begin()") && stderr.contains("error: "),
        "{stderr}"
    );
    assert!(
        fs::read_to_string(folder.path().join("finds/compile-error.txt")).unwrap().lines().count()
            > 30
    );
}

#[cfg(unix)]
const OLD_GCC: &str = r#"case "$*" in *gnu++2*) echo "unrecognized option '-std=gnu++20'"; exit 1;; esac; PATH=$REAL exec g++ "$@""#;

/// Each script stands in for a compiler that can't be installed here.
#[cfg(unix)]
#[rstest]
#[case::old("g++", OLD_GCC, "int main() { oops; }", "oops")]
#[case::old_and_named("g++", OLD_GCC, "consteval int f() { return 0; }", "doesn't know C++20")]
#[case::only_cl("cl", r#"case "$*" in -help) ;; *-Zc:__cplusplus*-TP*-Fesolution*) printf '#!/bin/sh\necho 0' > solution; /bin/chmod +x solution;; *) exit 2;; esac"#, "int main() {}", "your output is right")]
#[ignore = "needs compilers"]
fn an_odd_compiler_is_dealt_with(
    #[case] name: &str,
    #[case] script: &str,
    #[case] source: &str,
    #[case] words: &str,
) {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder("a.cpp", source.as_bytes());
    fs::write(folder.path().join(name), format!("#!/bin/sh\n{script}")).unwrap();
    fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = judge(&folder, "1584 a.cpp --replay one.in");
    let (_, stdout, stderr) =
        outcome(command.env("PATH", folder.path()).env("REAL", std::env::var("PATH").unwrap()));
    assert!(
        format!("{stdout}{stderr}").contains(words) && !stderr.contains("unrecognized"),
        "{stdout}{stderr}"
    );
}

#[test]
#[ignore = "needs compilers"]
fn node_may_exit_straight_after_a_long_output() {
    let source = "console.log('7'.repeat(999999)); process.exit()";
    let folder = crate::folders::tree(&[
        ("p/1.in", "1"),
        ("p/1.out", &"7".repeat(999_999)),
        ("a.js", source),
    ]);
    for words in ["p a.js", "p -- node a.js"] {
        assert_eq!(outcome(&mut judge(&folder, words)).0, 0);
    }
}

#[test]
#[ignore = "needs compilers"]
fn a_library_that_the_compiler_lacks_is_nobodys_fault() {
    let source = "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}";
    let folder =
        crate::folders::tree(&[("p/1.in", "1"), ("p/correct_a.cpp", source), ("a.py", "print(1)")]);
    let run = |words| outcome(judge(&folder, words).env("CXX", "clang++ -stdlib=libc++"));
    for (code, stdout, stderr) in [run("p a.py"), run("1584 p/correct_a.cpp --json")] {
        assert!(
            code == 2
                && stdout.lines().all(|it| it == "Problem p")
                && stderr.contains("only with GCC"),
            "{stderr}"
        );
    }
    fs::write(folder.path().join("p/correct_b.py"), "print(1)").unwrap();
    assert_eq!(run("p a.py").0, 0);
}

#[test]
#[ignore = "needs compilers"]
fn a_loose_source_is_not_built_with_a_classmates() {
    let folder = crate::folders::tree(&[
        ("p/1.in", "1"),
        ("p/1.out", "0"),
        ("in/A.java", &java("B.zero();")),
        ("in/B.java", "class B { static void zero() { System.out.println(0); } }"),
        ("in/a.c", "void zero(); int main() { zero(); }"),
        ("in/b.c", "#include <stdio.h>\nvoid zero() { puts(\"0\"); }"),
    ]);
    let json = verdict(&mut judge(&folder, "p in --json")).1;
    assert!([0, 2].iter().all(|&row| json["results"][row]["verdict"] == "CE"), "{json}");
}

#[test]
#[ignore = "needs compilers"]
fn pythons_limit_on_digits_is_lifted_and_named() {
    let json = judged("a.py", b"print(str(10**5000)[1])");
    assert!(
        json["verdict"] == "AC" && json["notes"].to_string().contains("4,300 digits"),
        "{json}"
    );
}

/// A header of ours hides the features, as an old library would.
#[rstest]
#[case("#include <print>\nint main() { std::print(\"{}\", 0); }", "which the compiler")]
#[case("int main() { std::println(\"0\"); }", "which the compiler")]
#[case("int main() { print(0); }", "compile error")]
#[ignore = "needs compilers"]
fn a_feature_that_the_compiler_lacks_is_no_compile_error(
    #[case] source: &str,
    #[case] words: &str,
) {
    let folder = crate::folders::tree(&[("a.cpp", source), ("old/version", ""), ("old/print", "")]);
    let compiler = format!("g++ -I{}", folder.path().join("old").display());
    let (code, _, stderr) = outcome(judge(&folder, "1584 a.cpp").env("CXX", compiler));
    assert!(code == 2 && stderr.contains(words), "{stderr}");
}

#[rstest]
#[case("testcase/boj/1", 512)]
#[case("own", 80)]
#[ignore = "needs compilers"]
fn java_gets_more_where_testcase_ac_states_very_little(
    #[case] place: &str,
    #[case] megabytes: u64,
) {
    let names = ["1.in", "1.out", "metadata.yaml"].map(|it| format!("{place}/{it}"));
    let files = [
        (&*names[0], "1"),
        (&names[1], "0"),
        (&names[2], "memoryLimitMb: 8"),
        ("Main.java", &java("System.out.println(0);")),
    ];
    let json = crate::folders::judged(&crate::folders::tree(&files), &format!("{place} Main.java"));
    assert!(
        json["memory_limit_mb"] == megabytes
            && json["notes"].to_string().contains("Kotlin") == (megabytes == 512),
        "{json}"
    );
}
