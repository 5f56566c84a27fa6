//! Many runs in one process are only a screen: they change no verdict.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::folders::{judged, tree};

const CASES: usize = 60;

/// Judges `source` on numbers that are to be doubled. `LOG` in it is a folder for its own use.
fn doubling(name: &str, source: &str, flags: &str) -> (Value, usize) {
    let folder = tree(&[
        ("p/correct.py", "print(2 * int(input()))"),
        ("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 100)"),
        ("log/.keep", ""),
        ("counter.py", "runs = []"),
    ]);
    let log = folder.path().join("log");
    fs::write(
        folder.path().join(name),
        source.replace("LOG", &log.to_string_lossy().replace('\\', "/")),
    )
    .unwrap();
    let json =
        judged(&folder, &format!("p {name} --cases {CASES} --no-diagnosis --time-limit 2{flags}"));
    (json, fs::read_dir(log).unwrap().count() - 1)
}

/// Each leaves a file in `LOG` for each process that runs it.
fn python(body: &str) -> String {
    format!("import os, sys\nopen('LOG/%d' % os.getpid(), 'w').close()\n{body}")
}

fn java(fields: &str, body: &str) -> String {
    format!(
        r#"import java.io.*; import java.util.*;
        public class Main {{ {fields}
            static int read() {{ return new Scanner(System.in).nextInt(); }}
            public static void main(String[] x) throws Exception {{
                new File("LOG", java.lang.management.ManagementFactory.getRuntimeMXBean().getName()).createNewFile();
                {body}
        }} }}"#
    )
}

#[rstest]
#[case::state_in_a_module(
    "a.py",
    python(
        "import counter\ncounter.runs.append(1)\nprint(int(input()) * (1 + len(counter.runs)))"
    ),
    ""
)]
#[case::a_thread(
    "a.py",
    python(
        "import threading, time\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: (time.sleep(0.002), print(2 * int(input())))).start()"
    ),
    ""
)]
#[case::descriptors(
    "a.py",
    python("out = open(1, 'w')\nout.write(str(2 * int(open(0).read())))"),
    ""
)]
#[case::at_exit(
    "a.py",
    python("import atexit\natexit.register(print, 2 * int(sys.stdin.buffer.read()))\nexit()"),
    ""
)]
#[case::pypy("a.py", python("print(2 * int(open(0).read()))"), " --language pypy")]
#[case::a_static(
    "Main.java",
    java("static int runs;", "System.out.println(read() * (1 + ++runs));"),
    ""
)]
#[case::a_java_thread(
    "Main.java",
    java("", r#"new Thread(null, () -> System.out.println(2 * read()), "", 1 << 26).start();"#),
    ""
)]
#[case::system_exit(
    "Main.java",
    java(
        "",
        "System.out.println(2 * read()); try { System.exit(0); } finally { System.out.println(9); }"
    ),
    ""
)]
#[ignore = "needs compilers"]
fn a_right_program_passes_in_few_processes(
    #[case] name: &str,
    #[case] source: String,
    #[case] flags: &str,
) {
    let (json, processes) = doubling(name, &source, flags);
    assert!(
        json["verdict"] == "AC" && json["cases"] == CASES && processes < CASES / 3,
        "{processes} {json}"
    );
}

#[rstest]
#[case::os_exit("a.py", python("print(2 * int(input()), flush=True)\nos._exit(0)"), "AC")]
#[case::state_in_the_library(
    "a.py",
    python("os.runs = getattr(os, 'runs', 0) + 1\nprint(int(input()) * (1 + os.runs))"),
    "AC"
)]
#[case::state_in_a_file(
    "a.py",
    python("print(int(input()) * (2 + os.path.exists('a')))\nopen('a', 'w')"),
    "AC"
)]
#[case::right_only_when_warm(
    "a.py",
    python("n = int(input())\nprint(2 * n + (not hasattr(os, 'ran')))\nos.ran = 1"),
    "WA"
)]
#[case::a_lost_buffer("a.py", python("print(2 * int(input()))\nos._exit(0)"), "WA")]
#[case::never_ends(
    "a.py",
    python("n = int(input())\nwhile n % 20 == 0: pass\nprint(2 * n)"),
    "TLE"
)]
#[case::a_rare_crash("a.py", python("n = int(input())\nprint(2 * n)\nsys.exit(n % 20 == 0)"), "RE")]
#[case::a_flood(
    "a.py",
    python("n = int(input())\nwhile n % 20 == 0: print('a' * 999)\nprint(2 * n)"),
    "OLE"
)]
#[case::javas_descriptor(
    "Main.java",
    java(
        "",
        "System.out.println(2 * new Scanner(new FileInputStream(FileDescriptor.in)).nextInt());"
    ),
    "AC"
)]
#[case::halt(
    "Main.java",
    java("", "System.out.println(2 * read()); Runtime.getRuntime().halt(0);"),
    "AC"
)]
#[case::never_flushed(
    "Main.java",
    java(
        "",
        "int n = read(); PrintWriter out = new PrintWriter(System.out); out.println(2 * n); if (n % 20 > 0) out.flush();"
    ),
    "WA"
)]
#[case::a_rare_exit_code(
    "Main.java",
    java("", "int n = read(); System.out.println(2 * n); System.exit(n % 20 == 0 ? 3 : 0);"),
    "RE"
)]
#[ignore = "needs compilers"]
fn the_verdict_is_that_of_a_process_of_its_own(
    #[case] name: &str,
    #[case] source: String,
    #[case] verdict: &str,
) {
    let json = doubling(name, &source, "").0;
    assert_eq!(json["verdict"], verdict, "{json}");
}

/// The list takes some 50 ms, and is gone before anyone looks at a warm process.
#[test]
#[ignore = "needs compilers"]
fn memory_is_measured_in_a_process_of_its_own() {
    let body = "n = int(input())\nif n % 20 == 0: [0] * 12_000_000\nprint(2 * n)";
    assert_eq!(doubling("a.py", &python(body), " --memory-limit 64").0["verdict"], "MLE");
}

#[test]
#[ignore = "needs compilers"]
fn many_stored_cases_share_processes() {
    let folder = tree(&[("log/.keep", ""), ("p/.keep", "")]);
    for number in 0..2 * CASES {
        for ending in ["in", "out"] {
            fs::write(folder.path().join(format!("p/{number}.{ending}")), number.to_string())
                .unwrap();
        }
    }
    let log = folder.path().join("log");
    let source = python("print(input())").replace("LOG", &log.to_string_lossy().replace('\\', "/"));
    fs::write(folder.path().join("a.py"), source).unwrap();
    assert_eq!(judged(&folder, "p a.py")["cases"], 2 * CASES);
    assert!(fs::read_dir(log).unwrap().count() < CASES);
}

/// The reference is wrong from its tenth run in one process on.
#[test]
#[ignore = "needs compilers"]
fn a_reference_that_keeps_state_blames_nobody() {
    let folder = tree(&[
        (
            "p/correct.py",
            "import os\nos.runs = getattr(os, 'runs', 0) + 1\nprint(int(input()) + os.runs // 10)",
        ),
        ("p/generator.py", "import sys\nprint(sys.argv[1])"),
        ("a.py", "print(input())"),
    ]);
    assert_eq!(judged(&folder, "p a.py --cases 200")["verdict"], "AC");
}
