//! Reads a problem's number from the name of a source file, or of its folder.

use std::path::Path;
use std::sync::LazyLock;

use itertools::{Itertools, chain};
use regex_lite::Regex;

use crate::files;
use crate::text::composed;

/// `boj7576/src/main/java/Main.java` has its number so many folders up.
const MOST_FOLDERS: usize = 4;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// A folder of BaekjoonHub's, whose title may have a number of its own: `12100. 2048 (Easy)`.
static TITLED: LazyLock<Regex> = LazyLock::new(|| pattern("^(\\d{4,5})\\.[ \u{2005}]"));
static MARKED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(?:boj|baekjoon|bj|백준)[ _.-]*(\d{4,5})(?:\D|$)"));
static IN_A_FILE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\d+)"));
/// Digits among other letters, as in a temporary folder's name, are no number.
static IN_A_FOLDER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)(?:^|[^a-z0-9])(?:[bpq]|no|prob|problem|main)?(\d+)(?:\b|_)"));

/// The numbers that `source` may be for. Only one of them is an answer.
pub(super) fn candidates(source: &Path) -> Vec<u32> {
    let whole = std::path::absolute(source).unwrap_or_default();
    let folders = whole.ancestors().skip(1).take(MOST_FOLDERS).filter(|it| !files::is_leftover(it));
    let folders = folders.map(|it| composed(&files::full_name(it))).collect_vec();
    let found = |pattern: &Regex, name: &str| {
        let numbers = pattern.captures_iter(name).filter_map(|it| it[1].parse().ok());
        numbers.filter(|it| (1000..100_000).contains(it)).collect_vec()
    };
    let numbers = |name: &str, plain: &Regex| {
        [&*TITLED, &MARKED, plain].map(|it| found(it, name)).into_iter().find(|it| !it.is_empty())
    };
    let (name, home) = (composed(&files::name(source)), folders.first().map_or("", |it| it));
    let all = match numbers(&name, &IN_A_FILE) {
        _ if TITLED.is_match(home) && !MARKED.is_match(&name) => found(&TITLED, home),
        // A folder may be named after a year or a range, so beside the file's number only a marked one counts.
        Some(own) => chain!(own, found(&TITLED, home), found(&MARKED, home)).collect(),
        None => folders.iter().find_map(|it| numbers(it, &IN_A_FOLDER)).unwrap_or_default(),
    };
    all.into_iter().unique().collect()
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("7576.py", &[7576])]
    #[case("07576_2.py", &[7576])]
    #[case("BOJ_7576_토마토.java", &[7576])]
    #[case("boj7576/Main.java", &[7576])]
    #[case("p7576/src/Main.java", &[7576])]
    #[case("백준/Gold/7576. 토마토/토마토.cc", &[7576])]
    #[case("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", &[12100])]
    #[case("2026/20261229_7576.py", &[7576])]
    #[case("BOJ_12100_2048.java", &[12100])]
    #[case("2026_7576.py", &[2026, 7576])]
    #[case("boj1697/7576.py", &[7576, 1697])]
    #[case("1000-1999/a.py", &[1000, 1999])]
    #[case("tmpx1234y/week3/a.py", &[])]
    fn the_number_is_in_the_file_or_its_folder(#[case] path: &str, #[case] numbers: &[u32]) {
        assert_eq!(super::candidates(&std::path::Path::new("/").join(path)), numbers);
    }
}
