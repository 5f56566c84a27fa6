//! Reads a problem's number from the name of a source file, or of its folder.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::LazyLock;

use itertools::{Itertools, chain};
use regex_lite::Regex;

use crate::base::files;
use crate::base::text::composed;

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

static BAEKJOON: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)baekjoon|백준|(?:^|[^a-z])(?:boj|bj)(?:[^a-z]|$)"));
/// Other sites, whose numbers overlap Baekjoon's.
static OTHER_SITE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?ix)(프로그래머스|programmers|sw[\x20_-]?expert|leetcode|codeforces|atcoder|goorm|softeer|소프티어|jungol|정올|codeup|코드업|codetree|코드트리)
        | (?:^|[^a-z])(swea|pgs)(?:[^a-z]|$)",
    )
});
/// A file or a folder may be named after one of these years.
const YEARS: RangeInclusive<u32> = 2010..=2039;

/// What the path of a source tells of its problem.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Numbering {
    Baekjoon(u32),
    /// A number that may be a year.
    Year(u32),
    /// No number, or several.
    Unclear(Vec<u32>),
    /// It is for the site of this name.
    OtherSite(String),
}

pub(super) fn of(source: &Path) -> Numbering {
    let whole = std::path::absolute(source).unwrap_or_default();
    let folders = whole.ancestors().skip(1).take(MOST_FOLDERS).filter(|it| !files::is_leftover(it));
    let folders = folders.map(|it| composed(&files::full_name(it))).collect_vec();
    let name = composed(&files::name(source));
    let names = || chain!([&name], &folders);
    // A title may have any word in it, and a repository may be named after one site and hold others.
    let is_titled = folders.first().is_some_and(|it| TITLED.is_match(it));
    let mut above_title = names().skip(if is_titled { 2 } else { 0 });
    if let Some(nearest) = above_title.find(|it| BAEKJOON.is_match(it) || OTHER_SITE.is_match(it))
        && !BAEKJOON.is_match(nearest)
        && let Some(site) = OTHER_SITE.captures(nearest).and_then(|it| it.get(1).or(it.get(2)))
    {
        return Numbering::OtherSite(site.as_str().into());
    }
    let is_surely_a_problem = |number: u32| {
        let marks =
            names().flat_map(|it| chain!(TITLED.captures_iter(it), MARKED.captures_iter(it)));
        name.parse() == Ok(number) || marks.map(|it| it[1].parse()).contains(&Ok(number))
    };
    match candidates(&name, &folders)[..] {
        [number] if YEARS.contains(&number) && !is_surely_a_problem(number) => {
            Numbering::Year(number)
        }
        [number] => Numbering::Baekjoon(number),
        ref all => Numbering::Unclear(all.into()),
    }
}

/// The numbers that the file `name` may be for. The nearest of its `folders` is first.
fn candidates(name: &str, folders: &[String]) -> Vec<u32> {
    let found = |pattern: &Regex, name: &str| {
        let numbers = pattern.captures_iter(name).filter_map(|it| it[1].parse().ok());
        numbers.filter(|it| (1000..100_000).contains(it)).collect_vec()
    };
    let numbers = |name: &str, plain: &Regex| {
        [&*TITLED, &MARKED, plain].map(|it| found(it, name)).into_iter().find(|it| !it.is_empty())
    };
    let home = folders.first().map_or("", |it| it);
    let all = match numbers(name, &IN_A_FILE) {
        _ if TITLED.is_match(home) && !MARKED.is_match(name) => found(&TITLED, home),
        // A folder may be named after a year or a range, so beside the file's number only a marked one counts.
        Some(own) => chain!(own, found(&TITLED, home), found(&MARKED, home)).collect(),
        None => folders.iter().find_map(|it| numbers(it, &IN_A_FOLDER)).unwrap_or_default(),
    };
    all.into_iter().unique().collect()
}

#[cfg(test)]
mod tests {
    use super::Numbering::{self, Baekjoon, OtherSite, Unclear, Year};

    #[rstest::rstest]
    #[case("7576.py", Baekjoon(7576))]
    #[case("07576_2.py", Baekjoon(7576))]
    #[case("BOJ_7576_토마토.java", Baekjoon(7576))]
    #[case("boj7576/Main.java", Baekjoon(7576))]
    #[case("p7576/src/Main.java", Baekjoon(7576))]
    #[case("백준/Gold/7576. 토마토/토마토.cc", Baekjoon(7576))]
    #[case("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", Baekjoon(12100))]
    #[case("2026/20261229_7576.py", Baekjoon(7576))]
    #[case("BOJ_12100_2048.java", Baekjoon(12100))]
    #[case("2026_7576.py", Unclear(vec![2026, 7576]))]
    #[case("boj1697/7576.py", Unclear(vec![7576, 1697]))]
    #[case("1000-1999/a.py", Unclear(vec![1000, 1999]))]
    #[case("tmpx1234y/week3/a.py", Unclear(vec![]))]
    #[case("Baekjoon/프로그래머스/1/12901. 2016년/2016년.py", OtherSite("프로그래머스".into()))]
    #[case("SWEA/D3/1208. Flatten/Flatten.py", OtherSite("SWEA".into()))]
    #[case("boj/swea_1208.java", OtherSite("swea".into()))]
    #[case("programmers/백준/Gold/7576. 토마토/토마토.cc", Baekjoon(7576))]
    #[case("백준/Bronze/24736. Codeforces/Codeforces.cc", Baekjoon(24736))]
    #[case("2024/main.py", Year(2024))]
    #[case("midterm2024.py", Year(2024))]
    #[case("2023.py", Baekjoon(2023))]
    #[case("boj2023/Main.java", Baekjoon(2023))]
    fn the_number_is_in_the_file_or_its_folder(#[case] path: &str, #[case] numbering: Numbering) {
        assert_eq!(super::of(&std::path::Path::new("/").join(path)), numbering);
    }
}
