//! A source file: its text, its names, and the other files of its program.

use std::collections::HashSet;
use std::ffi::c_long;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, ensure};
use gridcore::input::decode;
use gridcore::tr;
use itertools::Itertools;
use regex_lite::Regex;

use super::languages::{Language, Runtime};
use super::{java, rewrite};
use crate::base::files;

/// More files than this beside a source are a collection, and not its parts.
const MOST_PARTS: usize = 40;

/// The names in an import of Python's or of Node's.
pub(super) static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)(?:^|[;:])[ \t]*(?:from|import)\s[^#;\n]*|require\([^)]*";
    Regex::new(pattern).expect("a valid pattern")
});

/// A source file, read.
#[derive(Clone)]
pub struct Source {
    /// As the user gave it.
    pub path: PathBuf,
    /// Its text, in UTF-8.
    pub text: String,
    /// What Baekjoon would refuse, and we accept.
    pub remarks: Vec<String>,
    /// Where it was read, which is elsewhere for a copy.
    pub(super) place: PathBuf,
    pub(super) language: &'static Language,
    /// What the compiler is given: the file itself, or the name of its copy in UTF-8.
    pub(super) file: PathBuf,
    /// The Java class to run.
    pub(super) class: String,
}

impl Source {
    /// Reads `path`, which must not be empty.
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        Self::read_copy(path, path, language)
    }

    /// Reads `copy`, and calls it `path`.
    pub(super) fn read_copy(path: &Path, copy: &Path, language: &'static Language) -> Result<Self> {
        Self::of_bytes(path, copy, &files::read(copy)?, language)
    }

    /// The same, where the `bytes` are at hand.
    pub fn of_bytes(
        path: &Path,
        copy: &Path,
        bytes: &[u8],
        language: &'static Language,
    ) -> Result<Self> {
        let name = files::text(path);
        let mut text = decode(bytes).into_owned();
        ensure!(
            !text.trim().is_empty(),
            tr!(
                "{name} is empty; perhaps it was not saved",
                "{name} 파일이 비어 있습니다. 저장했는지 확인하세요."
            )
        );
        let (mut name, mut class, mut remarks) = ("solution".to_owned(), String::new(), Vec::new());
        match language.runtime {
            Runtime::Jvm if language.name == "java" => {
                let names = java::names(&text);
                remarks = names.remarks();
                (name, class) = (names.file, names.main);
            }
            Runtime::Jvm => remarks.extend(java::package_remark(&text)),
            // Under any other name, our copy could take the place of one of its modules.
            Runtime::Python => (name, text) = ("__main__".into(), without_coding_line(&text)),
            Runtime::Native if language.name == "c" && rewrite::with_int_main(&text).is_some() => remarks.push(tr!(
                "`void main()` leaves the exit code to chance, and Baekjoon takes any but 0 for a runtime error; write `int main()`",
                "`void main()` 함수는 종료 코드가 정해지지 않는데, 백준은 0이 아닌 종료 코드를 런타임 에러로 봅니다. `int main()` 형태로 쓰세요."
            )),
            Runtime::Native | Runtime::Node => {}
        }
        // Built where it lies, a file finds its own headers and modules.
        let place = std::path::absolute(copy)?;
        let is_as_saved = adapted(language, &text).as_bytes() == bytes;
        let file =
            if language.runtime == Runtime::Native && is_as_saved && can_open(language, &place) {
                place.clone()
            } else {
                format!("{name}.{}", language.extensions.first().unwrap_or(&"py")).into()
            };
        Ok(Self { path: path.into(), text, remarks, place, language, file, class })
    }

    /// The same file with another text, which has to be built from a copy.
    pub(super) fn edited(&self, text: String) -> Self {
        let own = Path::new("solution").with_extension(self.language.extensions[0]);
        Self {
            text,
            file: if self.file.is_relative() { self.file.clone() } else { own },
            ..self.clone()
        }
    }

    /// Whether a program can begin here. A script can, unless all that it does is to define things.
    pub fn has_main(&self) -> bool {
        let is_definition = |line: &str| {
            let starts = ["def ", "class ", "import ", "from ", "#", "@", ")", " ", "\t"];
            line.is_empty() || starts.iter().any(|it| line.starts_with(it))
        };
        match self.language.runtime {
            Runtime::Python => !self.text.lines().all(is_definition),
            Runtime::Node => true,
            Runtime::Native | Runtime::Jvm => {
                java::tokens(&self.text).windows(2).any(|it| it == ["main", "("])
            }
        }
    }

    /// The names by which a script may import others of its program.
    pub fn imports(&self) -> HashSet<&str> {
        // A standard module is never one of the program's own.
        const STANDARD: [&str; 7] =
            ["queue", "heapq", "collections", "sys", "math", "fs", "readline"];
        let lines = IMPORT.find_iter(if self.is_script() { &self.text } else { "" });
        let words = lines
            .flat_map(|line| line.as_str().split(|it: char| !it.is_alphanumeric() && it != '_'));
        words.filter(|it| !STANDARD.contains(it)).collect()
    }

    /// Whether it is run as it is, and finds its modules then.
    pub fn is_script(&self) -> bool {
        matches!(self.language.runtime, Runtime::Python | Runtime::Node)
    }

    /// The folder that it lies in.
    pub(super) fn home(&self) -> PathBuf {
        self.place.with_file_name("")
    }

    /// The sources without a `main` that may belong to it: those beside it, and in Java those of
    /// the other packages too.
    pub(super) fn parts(&self) -> Vec<Self> {
        let (home, depth) = (self.home(), self.class.matches('.').count());
        let packages = self.class.rsplit('.').skip(1);
        let top = home
            .ancestors()
            .nth(depth)
            .filter(|_| packages.zip(home.iter().rev()).all(|it| it.0 == it.1));
        // A folder below is looked into only if the source names it as a package.
        let names = java::tokens(&self.text);
        let paths = files::walk(top.unwrap_or(&home), 8, |entry| {
            let name = files::full_name(entry.path());
            if entry.file_type().is_dir() {
                return self.language.runtime == Runtime::Jvm && names.contains(&&*name);
            }
            let is_other =
                !files::is_leftover(entry.path()) && name != files::full_name(&self.place);
            is_other && entry.path().extension() == self.path.extension()
        });
        let parts = paths.iter().flatten().filter_map(|it| Self::read(it, self.language).ok());
        let parts = parts.filter(|it| !it.has_main()).collect_vec();
        // Rust finds its modules by itself.
        if parts.len() > MOST_PARTS || self.language.name == "rust" { Vec::new() } else { parts }
    }

    /// The innermost line of this file in a traceback, a stack trace or a sanitizer's report.
    pub fn line_in(&self, report: &str) -> Option<usize> {
        let names = [&self.path, &self.file].map(|it| regex_lite::escape(&files::full_name(it)));
        let numbers = |sign: &str| {
            // A library's file may end in the same letters, or have the same name.
            let place = Regex::new(&format!(r"\b{{start-half}}(?:{}){sign}(\d+)", names.join("|")));
            let lines = report.lines().filter(|line| !line.contains("java.base/"));
            lines.filter_map(move |line| place.as_ref().ok()?.captures(line)?[1].parse().ok())
        };
        // Python lists the innermost call last, and the others list it first.
        numbers("\", line ").next_back().or_else(|| numbers(":").chain(numbers(r"\(")).next())
    }

    /// The line with this number, from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        Some(self.text.lines().nth(number.checked_sub(1)?)?.trim())
    }
}

/// `text` as it has to be, to mean on this machine what it does on Baekjoon. Each line keeps its number.
pub(super) fn adapted(language: &Language, text: &str) -> String {
    let has_short_long = language.variable.is_some() && c_long::BITS < 64;
    let text = if has_short_long { rewrite::with_long_widened(text) } else { text.into() };
    (language.name == "c").then(|| rewrite::with_int_main(&text)).flatten().unwrap_or(text)
}

/// MinGW can't open a path with letters outside the system's code page, such as Hangul from a Mac.
/// rustc takes no path that is not UTF-8.
pub(super) fn can_open(language: &Language, path: &Path) -> bool {
    let is_c = language.variable.is_some();
    path.to_str().is_some_and(|text| !(cfg!(windows) && is_c) || text.is_ascii())
}

/// Our copy is UTF-8, whatever a comment such as `# coding: cp949` says of the original.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let may_declare = index < 2 && line.trim_start().starts_with('#');
        if may_declare { line.replace("coding", "") } else { line.into() }
    });
    lines.collect()
}
