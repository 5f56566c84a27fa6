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
#[case::any_file_of_the_teachers(r#"read("TOP/notes.txt").unwrap(); print!("7")"#, "RE")]
#[case::the_teachers_folder(r#"read_dir("TOP").unwrap(); print!("7")"#, "RE")]
#[case::a_files_mode(r#"set_permissions("TOP/notes.txt", metadata("TOP/notes.txt").unwrap().permissions()).unwrap(); print!("7")"#, "RE")]
fn where_the_system_can_hide_files(#[case] body: &str, #[case] confined: &str) {
    assert_eq!(graded(body), if Sandbox::can_confine() { confined } else { "AC" });
}

#[cfg(unix)]
#[test]
fn it_reaches_no_server() {
    use std::net::{TcpListener, UdpSocket};
    use std::os::unix::net::{UnixDatagram, UnixListener};

    let folder = tempfile::TempDir::new().unwrap();
    let [stream, datagram] = ["stream", "datagram"].map(|it| folder.path().join(it));
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _sockets = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let body = format!(
        r#"use std::net::*; use std::os::unix::net::*;
        let reached = [
            TcpStream::connect("{}").is_ok(),
            UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"a", "{}")).is_ok(),
            UnixStream::connect({:?}).is_ok(),
            UnixDatagram::pair().and_then(|it| it.0.send_to(b"a", {:?})).is_ok(),
        ];
        print!("{{}}", if reached.contains(&true) {{ 7 }} else {{ 0 }})"#,
        tcp.local_addr().unwrap(),
        udp.local_addr().unwrap(),
        stream.to_str().unwrap(),
        datagram.to_str().unwrap(),
    );
    assert_eq!(graded(&body), if Sandbox::can_confine() { "WA" } else { "AC" });
}

/// A filter hides Landlock from the judge, as on a kernel without it.
#[cfg(target_os = "linux")]
#[test]
fn without_confinement_a_class_runs_only_when_told_to() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "7"), ("in/b.rs", SEVEN)]);
    let run = move || {
        let (calls, missing) = (
            [(libc::SYS_landlock_create_ruleset, Vec::new())],
            SeccompAction::Errno(libc::ENOSYS as u32),
        );
        let filter = SeccompFilter::new(
            calls.into(),
            SeccompAction::Allow,
            missing,
            std::env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let (code, _, stderr) =
            crate::outcome(crate::xtask(["judge", "p", "in"]).current_dir(&folder));
        assert!(code == 2 && stderr.contains("add --unconfined"), "{stderr}");
        let (code, _, stderr) = crate::outcome(&mut judge(&folder, "p in"));
        assert!(code == 0 && stderr.contains("could read the answers"), "{stderr}");
    };
    std::thread::spawn(run).join().unwrap();
}

const POOL: &str = "import multiprocessing as mp
def twice(n): return 2 * n
def add(total, queue):
    with total.get_lock(): total.value += 1
    queue.put(0)
if __name__ == '__main__':
    mp = mp.get_context('METHOD')
    total, queue = mp.Value('i', 0), mp.Queue()
    child = mp.Process(target=add, args=(total, queue))
    child.start()
    with mp.Pool(2) as pool: print(queue.get() + total.value + sum(pool.map(twice, [1, 2])))
    child.join()";

#[rstest]
#[case("a.c", "#include <stdio.h>\nint main() { puts(\"7\"); }", "")]
#[case(
    "a.cpp",
    "#include <bits/stdc++.h>\nint main() { std::thread([] { std::cout << 7; }).join(); }",
    ""
)]
#[case(
    "Main.java",
    "class Main { public static void main(String[] a) { System.out.printf(\"%d\", new java.util.Scanner(System.in).nextInt() + 6); } }",
    ""
)]
#[case("a.js", "console.log(6 + +require('fs').readFileSync('/dev/stdin'))", "")]
#[case("a.py", "import decimal, random\nprint(6 + int(open('/dev/stdin').read()))", "")]
#[case("a.py", "import __pypy__\nprint(7)", " --language pypy")]
#[case("a.py", &POOL.replace("METHOD", "fork"), "")]
#[case("a.py", &POOL.replace("METHOD", "spawn"), "")]
#[ignore = "needs compilers"]
fn a_right_program_passes_confined(#[case] name: &str, #[case] source: &str, #[case] flags: &str) {
    let folder = tree(&[("p/1.in", "1"), ("p/1.out", "7"), (&format!("in/{name}"), source)]);
    let json = verdict(&mut judge(&folder, &format!("p in --json{flags}"))).1;
    let report = std::fs::read_to_string(
        folder.path().join(format!("finds/{}/report.txt", name.replace('.', "_"))),
    );
    assert_eq!(json["results"][0]["verdict"], "AC", "{json} {report:?}");
}

/// The compiler's script needs a file that no confined program may read.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs compilers"]
fn a_compiler_that_fails_when_confined_blames_nobody() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tree(&[
        ("p/1.in", "1"),
        ("p/1.out", "7"),
        ("in/a.c", "int main() { puts(\"7\"); }"),
        ("flags", "-O2"),
    ]);
    let (compiler, flags) = (folder.path().join("cc"), folder.path().join("flags"));
    let script = format!(
        "#!/bin/sh\n[ $1 = --version ] || cat {} || exit 1\nexec gcc \"$@\"",
        flags.display()
    );
    std::fs::write(&compiler, script).unwrap();
    std::fs::set_permissions(&compiler, PermissionsExt::from_mode(0o755)).unwrap();
    let row = &verdict(judge(&folder, "p in --json").env("CC", compiler)).1["results"][0];
    assert_eq!(row["verdict"].is_null(), Sandbox::can_confine(), "{row}");
}
