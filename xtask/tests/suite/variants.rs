//! The causes that an experiment on the build shows, in each language, and their near misses.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::folders::judged;
use crate::judge::judge;
use crate::limits::list;
use crate::outcome;

/// Each has read `n` and the list `a` when the body begins. The right answer is the sum.
fn source(name: &str, body: &str) -> String {
    match name {
        "a.py" => {
            format!("import sys\nn = int(input())\na = list(map(int, input().split()))\n{body}\n")
        }
        "a.cpp" => format!(
            "#include <iostream>\nint n, a[100000];\nlong long down(int at) {{ return at == 1 ? a[1] : a[at & 1] + down(at - 1) % n; }}\n\
             int main() {{ std::cin >> n; for (int i = 0; i < n; i++) std::cin >> a[i];\n{body}\n}}"
        ),
        _ => format!(
            "import java.util.Scanner;\npublic class Main {{ static long down(int at) {{ return at == 1 ? 1 : 1 + down(at - 1); }}\n\
             public static void main(String[] x) {{ Scanner in = new Scanner(System.in); int n = in.nextInt();\n\
             int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in.nextInt();\n{body}\n}} }}"
        ),
    }
}

fn judgement(name: &str, body: &str, words: &str) -> Value {
    let folder = list();
    fs::write(folder.path().join(name), source(name, body)).unwrap();
    judged(&folder, &format!("p {name}{words}"))
}

const CPP_SUM: &str = "long long s = 0; for (int i = 0; i < n; i++) s += a[i]; std::cout << s;";
const JAVA_SUM: &str = "long s = 0; for (int v : a) s += v; System.out.println(s);";

#[rstest]
#[case::cpp_sum("a.cpp", &CPP_SUM.replace("long long", "int"), "overflow", "On line 5, ")]
#[case::cpp_narrowing("a.cpp", &CPP_SUM.replace("std::cout << s", "int t = s; std::cout << t"), "overflow", "when every int is a long long")]
#[case::cpp_hash("a.cpp", &format!("int h = 2000000000; h += h + n; std::cerr << h; n--; {CPP_SUM}"), "", "")]
#[case::java_sum("Main.java", &JAVA_SUM.replace("long", "int"), "overflow", "On line 5, ")]
#[case::java_hash("Main.java", &format!("int h = 2000000000; h += h + n; if (n > 2) a[1] = 0; {JAVA_SUM}"), "", "")]
#[case::java_hash_on_long_lists("Main.java", &format!("int h = 7; for (int v : a) h = h * 1009 + 1; System.err.println(h); if (n > 9) a[1] = 0; {JAVA_SUM}"), "", "")]
#[case::java_random("Main.java", &format!("long r = 7; if (n > 9) {{ r = r * 6364136223846793005L + n; a[1] = 0; }} System.err.println(r); {JAVA_SUM}"), "", "")]
#[case::cpp_random("a.cpp", &format!("long long r = 7; if (n > 9) r = r * 6364136223846793005LL + n, a[1] = 0; std::cerr << r; {CPP_SUM}"), "", "")]
#[case::cpp_past_64_bits("a.cpp", &CPP_SUM.replace("std::cout", "volatile long long k = n > 9 ? 3e18 : 1; s = s * k / k; std::cout"), "overflow", "Even 64 bits")]
#[case::python_too_deep(
    "a.py",
    "def f(i):\n    if str(i) == str(n): return 0\n    return a[i] + f(i + 1)\nprint(f(0))",
    "recursion",
    "line 6: `return a[i] + f(i + 1)`. Put `import sys; sys.setrecursionlimit"
)]
#[case::python_without_end(
    "a.py",
    "def f(i):\n    return f(i) if n == 2 else sum(a)\nprint(f(0))",
    "recursion",
    "has no end"
)]
#[case::cpp_without_end("a.cpp", &format!("if (n == 2) std::cerr << down(0); {CPP_SUM}"), "recursion", "line 3")]
#[case::java_without_end("Main.java", &format!("if (n == 2) n += down(0); {JAVA_SUM}"), "recursion", "line 2")]
#[case::another_crash(
    "a.py",
    "def f(i):\n    return f(i - 1) if i else 1 // (n - 3)\nf(50)\nprint(sum(a))",
    "crash",
    "divides by zero"
)]
#[ignore = "needs compilers"]
fn a_changed_build_shows_the_cause(
    #[case] name: &str,
    #[case] body: &str,
    #[case] code: &str,
    #[case] words: &str,
) {
    let json = judgement(name, body, "");
    let first = &json["diagnoses"][0];
    let own = first["mistake"].as_str().or(first["rule"].as_str()).unwrap_or_default();
    let message = first["message"].as_str().unwrap_or_default();
    assert!(
        json["verdict"] != "AC" && own == code && message.contains(words),
        "{}",
        json["diagnoses"]
    );
}

/// Each spins on the largest cases while it has the slow way to read, so no clock decides.
#[rstest]
#[case::python(
    "a.py",
    "while n > 99999 and input.__module__ == 'builtins': pass\nprint(sum(a))",
    Some("slow-io"),
    "2, 3."
)]
#[case::cpp("a.cpp", &format!("for (volatile bool slow = n > 99999 && std::cin.tie(); slow;);\n{CPP_SUM}"), Some("slow-io"), "look at: 4.")]
#[case::java("Main.java", &format!("while (n > 99999 && in.getClass().getName().startsWith(\"java.\")) a[0] += 0;\n{JAVA_SUM}"), Some("slow-io"), "look at: 3, 6.")]
#[case::slow_either_way("a.py", "while n > 99999: pass\nprint(sum(a))", None, "was stopped")]
#[ignore = "needs compilers"]
fn slow_reading_is_told_from_slow_work(
    #[case] name: &str,
    #[case] body: &str,
    #[case] mistake: Option<&str>,
    #[case] words: &str,
) {
    let json = judgement(name, body, " --time-limit 2");
    let first = &json["diagnoses"][0];
    assert!(
        first["mistake"].as_str() == mistake && first["message"].as_str().unwrap().contains(words),
        "{first}"
    );
    assert!(!json["notes"].to_string().contains("PyPy"), "{}", json["notes"]);
}

/// Each stays on one line from its start, so it doesn't matter when the samples fall.
#[rstest]
#[case("a.py", "\nwhile True: pass")]
#[case("a.cpp", "\nint main() { for (volatile bool on = true; on;); }")]
#[case(
    "Main.java",
    "public class Main { static volatile boolean on = true;\npublic static void main(String[] x) { while (on); } }"
)]
#[ignore = "needs compilers"]
fn a_time_out_names_its_line(#[case] name: &str, #[case] source: &str) {
    let folder = crate::folders::tree(&[("p/1.in", "1"), ("p/1.out", "1"), (name, source)]);
    let first = &judged(&folder, &format!("p {name} --time-limit 0.5"))["diagnoses"][0];
    assert!(first["line"] == 2 && first["message"].to_string().contains("at line 2 in"), "{first}");
}

#[test]
#[ignore = "needs compilers"]
fn pypy_is_named_if_it_passes() {
    let body = "while n > 99999 and sys.implementation.name == 'cpython': pass\nprint(sum(a))";
    let notes = judgement("a.py", body, " --time-limit 1")["notes"].to_string();
    assert!(notes.contains("with PyPy it passes"), "{notes}");
}

#[rstest]
#[case::past_the_end(&format!("std::cerr << a[n]; {CPP_SUM}"), Some("out of bounds"))]
#[case::never_set(&CPP_SUM.replace("long long s = 0;", "long long s;"), Some("uninitialized"))]
#[case::right(CPP_SUM, None)]
#[ignore = "needs compilers"]
fn a_pass_by_luck_leads_the_report(#[case] body: &str, #[case] fault: Option<&str>) {
    let folder = list();
    fs::write(folder.path().join("a.cpp"), source("a.cpp", body)).unwrap();
    // With this flag, the luck is sure.
    let lucky = "g++ -ftrivial-auto-var-init=zero";
    let (code, report, _) = outcome(judge(&folder, "p a.cpp").env("CXX", lucky));
    let start = if fault.is_some() {
        "Warning: your program passes, but perhaps by luck. On the input below, line 5"
    } else {
        "AC"
    };
    assert!(
        code == 0
            && report.lines().nth(1).unwrap().starts_with(start)
            && report.contains(fault.unwrap_or_default()),
        "{report}"
    );
}

#[rstest]
#[case::on_every_input("n > 0", true)]
#[case::only_where_it_fails("n == 2", false)]
#[ignore = "needs compilers"]
fn a_bad_index_is_set_apart_unless_passing_cases_are_free_of_it(
    #[case] when: &str,
    #[case] is_apart: bool,
) {
    let body = format!("if ({when}) std::cerr << a[-n];\nif (n == 2) a[0] += a[1]; {CPP_SUM}");
    let json = judgement("a.cpp", &body, "");
    assert!(json["sanitizer"].as_str().unwrap().contains("out of bounds"), "{json}");
    assert_eq!(
        json["notes"].to_string().contains("nothing shows that it causes"),
        is_apart,
        "{json}"
    );
}

/// Python 3.12 does this to a recursion through `lru_cache`.
#[test]
#[ignore = "needs compilers"]
fn a_recursion_that_python_cuts_short_is_not_called_endless() {
    let body = "def f(i):\n    if i == 900: raise RecursionError('maximum recursion depth exceeded')\n    return f(i + 1) if n == 2 else sum(a)\nprint(f(0))";
    let message = judgement("a.py", body, "")["diagnoses"][0]["message"].to_string();
    assert!(message.contains("fixed depth") && !message.contains("no end"), "{message}");
}

/// The second reference, which confirms the answer, sends the judge Ctrl-C's signal.
#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn ctrl_c_while_a_failure_is_confirmed_is_no_pass() {
    let folder = crate::folders::tree(&[
        ("p/1.in", "1"),
        ("p/2.in", "22"),
        ("p/correct.py", "print(1)"),
        ("a.py", "print(len(input()))"),
    ]);
    let pid = folder.path().join("pid");
    let second = format!(
        "import os, time\nwhile not os.path.lexists({pid:?}): time.sleep(0.01)\nos.kill(int(os.readlink({pid:?})), 2)\ntime.sleep(999)",
        pid = pid.to_str().unwrap()
    );
    fs::write(folder.path().join("p/correct_b.py"), second).unwrap();
    let mut command = judge(&folder, "p a.py --until-failure --locale en");
    let child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    std::os::unix::fs::symlink(child.id().to_string(), &pid).unwrap();
    let output = child.wait_with_output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && stderr.contains("no verdict"), "{stderr}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs compilers"]
fn ctrl_c_in_the_look_for_a_cause_loses_nothing() {
    use std::io::{BufRead, BufReader, Read};

    let folder = list();
    // Once the small input is saved, every run waits.
    let saved = folder.path().join("finds/counterexample.in");
    let body = format!(
        "import os, time\nwhile os.path.exists({:?}): time.sleep(0.01)\nprint(sum(a) + 1)",
        saved.to_str().unwrap()
    );
    fs::write(folder.path().join("a.py"), source("a.py", &body)).unwrap();
    let mut command = judge(&folder, "p a.py --locale en");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let (mut output, mut report) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    while !report.contains("Your output") {
        assert!(output.read_line(&mut report).unwrap() > 0, "{report}");
    }
    let id = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(id, rustix::process::Signal::INT).unwrap();
    output.read_to_string(&mut report).unwrap();
    assert!(child.wait().unwrap().code() == Some(2) && report.contains("Replay:"), "{report}");
    assert_eq!(fs::read_to_string(saved).unwrap(), "1\n1\n");
}
