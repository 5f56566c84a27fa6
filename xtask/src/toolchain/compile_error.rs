//! A compiler's complaint, and the part of it that a student should read first.

use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;

use super::source::Source;
use crate::base::files;
use crate::process::ResourceLimits;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 300;

/// The compiler works, and refuses the source.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct CompileError {
    message: String,
    /// All that the compiler said, if the message leaves some of it out.
    pub whole: Option<String>,
    /// What a run would have been allowed.
    pub limits: ResourceLimits,
}

impl CompileError {
    /// `is_old` says that the compiler doesn't know the first standard that we ask for.
    pub(super) fn new(
        source: &Source,
        complaint: &str,
        is_old: bool,
        limits: ResourceLimits,
    ) -> Self {
        let lines = complaint.lines().collect_vec();
        let is_long =
            lines.len() > MOST_LINES || lines.iter().any(|it| it.chars().count() > MOST_COLUMNS);
        let shown = if is_long { first_error(source, &lines) } else { complaint.into() };
        let path = files::text(&source.path);
        let help = match source.language.name {
            "c" => pick(
                "\nhelp: if this file is C++, add --language cpp",
                "\n도움말: C++ 코드라면 --language cpp 옵션을 붙이세요.",
            ),
            "cpp" if is_old => pick(
                "\nhelp: this compiler is older than Baekjoon's and doesn't know C++20; \
                 if your program uses a recent feature, install a newer one",
                "\n도움말: 이 컴파일러는 백준의 것보다 오래되어 C++20을 지원하지 않습니다. \
                 최신 문법을 썼다면 새 컴파일러를 설치하세요.",
            ),
            _ => "",
        };
        let message = tr!(
            "compile error in {path}:\n{shown}{help}",
            "{path} 파일에 컴파일 에러가 있습니다.\n{shown}{help}"
        );
        Self { message, whole: is_long.then(|| complaint.into()), limits }
    }
}

/// What to install, if the complaint is that a library of Baekjoon's is not here.
pub(super) fn missing_library(complaint: &str) -> Option<&'static str> {
    let is_missing = |line: &&str| ["not found", "No such file"].iter().any(|it| line.contains(it));
    let line = complaint.lines().find(is_missing)?;
    let is_gnu = ["ext/pb_ds/", "ext/rope", "bits/extc++.h"].iter().any(|it| line.contains(it));
    if line.contains("boost/") {
        return Some(pick(
            "Install Boost: the package is libboost-dev on Debian and Ubuntu, boost in Homebrew, \
             and mingw-w64-ucrt-x86_64-boost in MSYS2.",
            "Boost를 설치하세요. 패키지 이름은 Debian과 Ubuntu에서는 libboost-dev, Homebrew에서는 \
             boost, MSYS2에서는 mingw-w64-ucrt-x86_64-boost입니다.",
        ));
    }
    is_gnu.then(|| {
        pick(
            "pb_ds and rope come only with GCC. Install that, and set the variable CXX to its g++.",
            "pb_ds와 rope는 GCC에만 들어 있습니다. GCC를 설치하고, 환경 변수 CXX에 그 g++를 지정하세요.",
        )
    })
}

/// The first error. One inside a library comes with the line of the source that led to it.
fn first_error(source: &Source, lines: &[&str]) -> String {
    let is_error = |line: &&str| {
        ["error:", "error[", "error C", "Error:", "오류:"].iter().any(|it| line.contains(it))
    };
    let first = lines.iter().position(is_error).unwrap_or(0);
    let is_more = |line: &&&str| {
        !is_error(line)
            && !line.starts_with("In file")
            && !["note:", ": In "].iter().any(|it| line.contains(it))
    };
    let error =
        lines[first..=first].iter().chain(lines[first + 1..].iter().take_while(is_more).take(8));
    // GCC gives that line before the error, and Clang after it.
    let is_own = |line: &&&str| {
        !line.contains("warning")
            && !line.contains("included from")
            && !line.trim_start().starts_with("from ")
    };
    let before = lines[..=first].iter().rev().take_while(|it| !it.contains("warning")).take(30);
    let own =
        before.chain(&lines[first + 1..]).filter(is_own).find_map(|line| source.line_in(line));
    let own = own.and_then(|number| {
        Some(format!("{}:{number}: {}", files::text(&source.path), source.line(number)?))
    });
    own.iter()
        .map(String::as_str)
        .chain(error.copied())
        .map(|it| gridcore::clip(it, MOST_COLUMNS))
        .join("\n")
}
