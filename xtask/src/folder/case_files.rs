//! Which files are inputs, and which answers go with them.
//!
//! A word in a file's name or in its folder's tells its role: `1.in`, `input1.txt`, `in/1.txt`. An
//! input and its answer have the same path apart from those words.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gridcore::tr;
use itertools::Itertools;
use regex_lite::Regex;

use crate::base::files;
use crate::base::text::composed;
use crate::problem::same_output;

const INPUT_WORDS: [&str; 5] = ["in", "inp", "input", "inputs", "입력"];
const ANSWER_WORDS: [&str; 9] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected", "출력", "정답"];

/// `1.in`, `1.in.txt`, Polygon's `01.a`, and `sum.in.3` as some olympiads have it.
static BY_EXTENSION: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"^(.+)\.(inp?|input|out|output|ans|answer|expected|a|sol)((?:\.\d+[a-z]?)?(?:\.txt|\.dat)?)$";
    Regex::new(pattern).expect("a valid pattern")
});
/// Any other name that a case may have. A backup such as `1.in.bak` has none.
static PLAIN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^([^.~]+(?:\.\d+)?)(\.txt|\.dat|)$").expect("a valid pattern"));

/// A stored case's files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseFile {
    /// The input.
    pub input: PathBuf,
    /// Its answer, if it has one.
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    Answer,
}

struct Named<'a> {
    path: &'a Path,
    role: Option<Role>,
    /// Its path, with `*` for each word that tells a role.
    key: String,
    /// Whether it is meant as a case even if it has no partner.
    is_plain_to_see: bool,
}

/// The cases among `paths`, which lie below `top`, and what is wrong with any that can't be used.
pub fn case_files(top: &Path, paths: &[PathBuf]) -> (Vec<CaseFile>, Vec<String>) {
    let named = paths.iter().filter_map(|path| Named::of(top, path));
    let (answers, inputs): (Vec<_>, Vec<_>) = named.partition(|it| it.role == Some(Role::Answer));
    let keys = inputs.iter().map(|it| &it.key).counts();
    let (exact, loose): (Vec<_>, Vec<_>) =
        answers.iter().partition(|it| keys.contains_key(&it.key));
    let exact = exact.into_iter().into_group_map_by(|it| &it.key);
    let mut loose = loose.into_iter().into_group_map_by(|it| it.loose_key());
    // A file that is named as an input has the first claim on an answer.
    let inputs = inputs.iter().sorted_by_key(|it| it.role.is_none());
    let paired = inputs.map(|it| {
        (
            it,
            exact
                .get(&it.key)
                .cloned()
                .or_else(|| loose.remove(&it.loose_key()))
                .unwrap_or_default(),
        )
    });
    let paired = paired.collect_vec();
    let series = paired.iter().filter(|it| !it.1.is_empty()).map(|it| it.0.series()).counts();

    let (mut cases, mut troubles) = (Vec::new(), Vec::new());
    for (input, answers) in paired {
        let is_meant = input.is_plain_to_see || series.contains_key(&input.series());
        let text = |it: &Named<'_>| files::read_text(it.path).unwrap_or_default();
        if let [one, other, ..] = answers[..]
            && !same_output(&text(one), &text(other))
        {
            let [input, one, other] = [input, one, other].map(|it| files::text(it.path));
            troubles.push(tr!(
                "{input} has two answers that differ, {one} and {other}; add .bak to the name of one",
                "{input} 파일의 정답이 둘인데 서로 다릅니다: {one}, {other}. 하나는 이름 끝에 .bak를 붙이세요."
            ));
        } else if is_meant {
            let answer = answers.first().map(|it| it.path.into());
            cases.push(CaseFile { input: input.path.into(), answer });
        }
    }
    for answer in loose.into_values().flatten().filter(|it| it.is_plain_to_see) {
        let name = files::text(answer.path);
        troubles.push(tr!(
            "{name} looks like an answer, but no input goes with it; rename the two alike, as in 1.in and 1.out",
            "{name} 파일은 정답처럼 보이지만 짝이 되는 입력이 없습니다. 1.in, 1.out처럼 두 파일의 이름을 맞추세요."
        ));
    }
    troubles.sort();
    cases.sort_by(|one, other| one.input.cmp(&other.input));
    (cases, troubles)
}

impl<'a> Named<'a> {
    fn of(top: &Path, path: &'a Path) -> Option<Self> {
        let parts = path.strip_prefix(top).ok()?.iter();
        let mut parts = parts.map(|it| composed(&files::text(it).to_lowercase())).collect_vec();
        let name = parts.pop()?;
        let (roles, folders): (Vec<_>, Vec<_>) = parts.iter().map(|it| role_in(it)).unzip();
        let has_number = name.contains(|it: char| it.is_ascii_digit());
        let (role, key, is_plain_to_see) = if let Some(found) = BY_EXTENSION.captures(&name) {
            let is_input = found[2].starts_with("in");
            // `a.out` is a program, and `libz1.a` a library.
            let is_numbered =
                if &found[2] == "a" { found[1].parse::<u32>().is_ok() } else { has_number };
            let role = if is_input { Role::Input } else { Role::Answer };
            (Some(role), format!("{}.*{}", &found[1], &found[3]), is_input || is_numbered)
        } else {
            let found = PLAIN.captures(&name)?;
            let (own, stem) = role_in(&found[1]);
            let role = own.or(roles.into_iter().flatten().next_back());
            let is_plain_to_see = name.starts_with("testcase")
                || name.parse::<u32>().is_ok()
                || role.is_some() && has_number
                || name.starts_with("input") && path.metadata().is_ok_and(|it| it.len() > 0);
            // A compiled program has no extension either.
            if found[2].is_empty()
                && fs::read(path)
                    .is_ok_and(|it| it.starts_with(b"\x7fELF") || it.starts_with(b"\xcf\xfa"))
            {
                return None;
            }
            (role, stem + &found[2], is_plain_to_see)
        };
        let key = folders.into_iter().chain([key]).join("/");
        Some(Self { path, role, key, is_plain_to_see })
    }

    /// What `01` shares with `01.a`, and `in/1.txt` with `1.out`.
    fn loose_key(&self) -> String {
        let words = self.key.split(['*', '.', '/', '_', '-', ' ']);
        words.filter(|it| !["", "txt", "dat"].contains(it)).join("/")
    }

    /// What `1.txt` shares with `2.txt`.
    fn series(&self) -> String {
        self.key.replace(|it: char| it.is_ascii_digit(), "")
    }
}

/// The role that the last or the first word of `name` tells, and `name` with `*` for that word.
fn role_in(name: &str) -> (Option<Role>, String) {
    let words = name.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    let ends = words.clone().next_back().into_iter().chain(words.take(1));
    for word in ends {
        let role = if INPUT_WORDS.contains(&word) || word.ends_with("input") {
            Role::Input
        } else if ANSWER_WORDS.contains(&word) || word.ends_with("output") {
            Role::Answer
        } else {
            continue;
        };
        let start = word.as_ptr().addr() - name.as_ptr().addr();
        return (Some(role), [&name[..start], "*", &name[start + word.len()..]].concat());
    }
    (None, name.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case(
        "1.in 1.out 2.in 2.ans secret/2.in secret/2.out",
        "1.in=1.out 2.in=2.ans secret/2.in=secret/2.out"
    )]
    #[case("input2.txt output2.txt in3.txt ans3.txt", "in3.txt=ans3.txt input2.txt=output2.txt")]
    #[case("tests/01 tests/01.a tests/02", "tests/01=tests/01.a tests/02=")]
    #[case(
        "in/1.txt out/1.txt in/2.in out/2.out in/readme.txt",
        "in/1.txt=out/1.txt in/2.in=out/2.out"
    )]
    #[case("input/input00.txt output/output00.txt", "input/input00.txt=output/output00.txt")]
    #[case("1.in 1.in.bak 1.in~ 1.out 1.out.orig a.out notes.txt libz1.a", "1.in=1.out")]
    #[case(
        "testcase_1.txt testcase_1.txt.out testcase_2.txt",
        "testcase_1.txt=testcase_1.txt.out testcase_2.txt="
    )]
    #[case(
        "sum.in.1a sum.out.1a out-of-range.in out-of-range.out",
        "out-of-range.in=out-of-range.out sum.in.1a=sum.out.1a"
    )]
    #[case("1.txt 1.out 2.txt 입력1.txt 출력1.txt", "1.txt=1.out 2.txt= 입력1.txt=출력1.txt")]
    #[case("1.in 1.out 1.txt", "1.in=1.out")]
    fn inputs_meet_their_answers(#[case] names: &str, #[case] pairs: &str) {
        let paths = names.split(' ').map(PathBuf::from).collect_vec();
        let (cases, troubles) = case_files("".as_ref(), &paths);
        let shown = |it: CaseFile| {
            format!("{}={}", it.input.display(), it.answer.unwrap_or_default().display())
        };
        assert_eq!((&*cases.into_iter().map(shown).join(" "), troubles.len()), (pairs, 0));
    }
}
