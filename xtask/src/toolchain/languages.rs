//! The languages, as one table: how each is recognised, built and run, and what it is allowed.
//!
//! The flags and the allowances follow Baekjoon's. A word in braces is filled in by
//! [`arguments`](super::arguments).

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::Itertools;

/// What a language makes of a problem's limit.
#[derive(Clone, Copy)]
pub(super) struct Bonus {
    times: u64,
    plus: u64,
}

impl Bonus {
    pub const NONE: Self = Self { times: 1, plus: 0 };

    pub fn on(self, limit: u64) -> u64 {
        self.times * limit + self.plus
    }

    pub fn on_time(self, limit: Duration) -> Duration {
        limit * self.times as u32 + Duration::from_secs(self.plus)
    }
}

/// What runs a built program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Runtime {
    Native,
    Jvm,
    Python,
    Node,
}

/// A language that we judge.
pub struct Language {
    /// For `--language`.
    pub name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The programs that mean this language after `--`, without any version number.
    pub(super) interpreters: &'static [&'static str],
    pub(super) runtime: Runtime,
    /// The variable that may name the compiler.
    pub(super) variable: Option<&'static str>,
    /// Otherwise, the first of these that works.
    pub(super) tools: &'static [&'static str],
    /// The compiler's arguments. The first set that builds the source is used.
    pub(super) builds: &'static [&'static str],
    /// The same for Microsoft's `cl`.
    pub(super) msvc_builds: &'static [&'static str],
    /// A compiler that takes longer has stalled.
    pub(super) compile_seconds: u64,
    pub(super) run: &'static str,
    /// A program that does nothing, to tell whether the language works at all.
    pub empty_program: &'static str,
    pub(super) seconds: Bonus,
    pub(super) megabytes: Bonus,
}

const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    interpreters: &[],
    runtime: Runtime::Native,
    variable: None,
    tools: &[],
    builds: &[],
    msvc_builds: &[],
    compile_seconds: 60,
    run: "{program}",
    empty_program: "#include <stdio.h>\nint main() { return 0; }",
    seconds: Bonus::NONE,
    megabytes: Bonus::NONE,
};

const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    interpreters: &["java"],
    runtime: Runtime::Jvm,
    variable: None,
    tools: &["javac"],
    builds: &[
        "-encoding UTF-8 -Xmaxerrs 1000 -J-XX:TieredStopAtLevel=1 -J-Dstderr.encoding=UTF-8 -d . {-cp} {source} {harness}",
    ],
    run: "java {jvm} -cp {classes} {class}",
    empty_program: "class Main { public static void main(String[] words) {} }",
    seconds: Bonus { times: 2, plus: 1 },
    megabytes: Bonus { times: 2, plus: 16 },
    ..NATIVE
};

const PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    interpreters: &["python", "py"],
    runtime: Runtime::Python,
    variable: None,
    tools: if cfg!(windows) { &["py -3", "python", "python3"] } else { &["python3", "py -3"] },
    builds: &["-X utf8 -m py_compile {source}"],
    run: "{tool} -X utf8 -W ignore {copy}",
    empty_program: "import heapq",
    seconds: Bonus { times: 3, plus: 2 },
    megabytes: Bonus { times: 2, plus: 32 },
    ..NATIVE
};

pub(super) static LANGUAGES: [Language; 8] = [
    Language {
        name: "c",
        extensions: &["c"],
        variable: Some("CC"),
        tools: &["gcc", "clang", "cl", "zig cc"],
        builds: &["-O2 -std=gnu11 {gcc} {lenient} -x c {source} {-lm}"],
        msvc_builds: &["-O2 {cl} -TC {source}"],
        ..NATIVE
    },
    Language {
        name: "cpp",
        extensions: &["cpp", "cc", "cxx"],
        variable: Some("CXX"),
        tools: &["g++", "clang++", "cl", "zig c++"],
        builds: &[
            "-O2 -std=gnu++20 {gcc} -x c++ {source}",
            "-O2 -std=gnu++17 {gcc} -x c++ {source}",
            "-O2 -std=gnu++2b {gcc} -x c++ {source}",
            "-O2 -std=gnu++14 {gcc} -x c++ {source}",
        ],
        msvc_builds: &["-O2 -std:c++latest {cl} -TP {source}", "-O2 -std:c++17 {cl} -TP {source}"],
        ..NATIVE
    },
    Language {
        name: "rust",
        extensions: &["rs"],
        tools: &["rustc"],
        empty_program: "fn main() {}",
        builds: &["-O --edition=2021 --crate-name=solution {stack} {source}"],
        megabytes: Bonus { times: 1, plus: 16 },
        ..NATIVE
    },
    JAVA,
    Language {
        name: "kotlin",
        extensions: &["kt"],
        interpreters: &["kotlin"],
        tools: if cfg!(windows) { &["kotlinc.bat", "kotlinc.cmd"] } else { &["kotlinc"] },
        builds: &["-J-Djava.io.tmpdir=. -include-runtime -d solution.jar {source}"],
        compile_seconds: 300,
        empty_program: "fun main() {}",
        run: "java {jvm} -jar {jar}",
        ..JAVA
    },
    PYTHON,
    Language {
        name: "pypy",
        extensions: &[],
        interpreters: &["pypy"],
        tools: &["pypy3", "pypy"],
        megabytes: Bonus { times: 2, plus: 128 },
        ..PYTHON
    },
    Language {
        name: "node",
        extensions: &["js"],
        interpreters: &["node", "nodejs"],
        runtime: Runtime::Node,
        variable: None,
        tools: &["node", "nodejs"],
        builds: &["--check {source}"],
        empty_program: "require('fs')",
        // On Windows the stack is 8 MB, and a larger setting only turns a clear error into a crash.
        run: if cfg!(windows) {
            "{tool} --stack-size=7000 --require {preload.cjs} {copy}"
        } else {
            "{tool} --stack-size=65536 --require {preload.cjs} {copy}"
        },
        seconds: Bonus { times: 3, plus: 2 },
        megabytes: Bonus { times: 2, plus: 0 },
        ..NATIVE
    },
];

impl Language {
    /// The name of each.
    pub fn names() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|language| language.name)
    }

    /// The language with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|it| it.name == name)
    }

    /// The language that a file's extension names.
    pub fn of_source(path: &Path) -> Result<&'static Self> {
        let extension = path.extension().unwrap_or_default();
        let fits = |it: &&Self| it.extensions.iter().any(|own| extension.eq_ignore_ascii_case(own));
        LANGUAGES.iter().find(fits).with_context(|| {
            tr!("{} is not a .{} file; name its language with --language, or put a command after --", "{} 파일의 언어를 알 수 없습니다. 쓸 수 있는 확장자: .{}\n--language 옵션으로 언어를 지정하거나, -- 뒤에 실행 명령을 쓰세요.",
crate::base::files::text(path),
                LANGUAGES.iter().flat_map(|language| language.extensions).join(", .")
            )
        })
    }

    pub(super) fn of_command(program: &Path) -> Option<&'static Self> {
        let stem = program.file_stem()?.to_str()?.to_lowercase();
        let name = stem.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
        LANGUAGES.iter().find(|language| language.interpreters.contains(&name))
    }
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("py", Some("python"))]
    #[case("/usr/bin/python3.11", Some("python"))]
    #[case("Python.EXE", Some("python"))]
    #[case("pypy3", Some("pypy"))]
    #[case("node", Some("node"))]
    #[case("java.exe", Some("java"))]
    #[case("./pyramid", None)]
    fn an_interpreter_tells_the_language(#[case] program: &str, #[case] name: Option<&str>) {
        assert_eq!(super::Language::of_command(program.as_ref()).map(|it| it.name), name);
    }
}
