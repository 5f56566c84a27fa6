//! What each file in a problem's folder is, by its name.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::case_files::{CaseFile, case_files};
use crate::base::files;
use crate::toolchain::Language;

/// Languages that such folders have, and that we don't build.
const OTHER_LANGUAGES: [&str; 2] = ["go", "cs"];
/// How the folders begin in which Kattis, Polygon and we keep what is not a case to judge on.
const NO_CASES: [&str; 9] = [
    "_",
    "invalid",
    "submissions",
    "solutions",
    "statement",
    "attachments",
    "validator-tests",
    "checker-tests",
    "counterexamples",
];
const MOST_DEPTH: usize = 6;

/// Whose rules a problem follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Collection {
    /// It is the user's own.
    #[default]
    Own,
    /// It lies among testcase-ac's problems from Baekjoon.
    Baekjoon,
    /// It lies among testcase-ac's others, such as those of the olympiad.
    Other,
}

/// Each list is in the order of the names.
#[derive(Clone, Default)]
#[allow(missing_docs, reason = "the fields without a comment say it by their names")]
#[allow(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Layout {
    pub folder: PathBuf,
    pub name: String,
    pub collection: Collection,
    pub cases: Vec<CaseFile>,
    pub references: Vec<PathBuf>,
    /// The last of those, if it is the user's choice and not the folder's.
    pub chosen_reference: Option<PathBuf>,
    /// Whether all of those are accepted programs that the user has brought.
    pub are_references_brought: bool,
    /// Whether cases are run without an answer, if there is no reference. A set or a mark needs answers.
    pub allows_unchecked: bool,
    /// Whether the user brings cases, so that it needs none.
    pub has_users_cases: bool,
    /// Whether it has a checker that is not built.
    pub is_checker_left_out: bool,
    /// Whether the user wants no cases of our making.
    pub has_no_made_cases: bool,
    /// Whether its Python programs may do many runs in one process. A set or a mark must not rest on that.
    pub may_be_warm: bool,
    pub generators: Vec<PathBuf>,
    /// Each prints one fixed case.
    pub single_generators: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checkers: Vec<PathBuf>,
    /// Programs that the set has to fail.
    pub rejected: Vec<PathBuf>,
    /// What its programs may include.
    pub headers: Vec<PathBuf>,
    /// Programs in a language that we don't build.
    pub foreign: Vec<PathBuf>,
    /// What to do about each file that looks like a part of the problem, and can't be used.
    pub troubles: Vec<String>,
}

impl Layout {
    /// `judged` are the user's programs and classes, which may lie in the folder too.
    pub fn of(folder: PathBuf, judged: &[PathBuf], is_reference_named: bool) -> Result<Self> {
        let judged = judged.iter().filter_map(|it| it.canonicalize().ok()).collect_vec();
        let is_judged = |path: &Path| path.canonicalize().is_ok_and(|it| judged.contains(&it));
        let (mut layout, mut data, mut others) = (Self::default(), Vec::new(), Vec::new());
        for path in walk(&folder, is_judged)? {
            let name = files::full_name(&path).to_lowercase();
            let (stem, extension) = (name.split('.').next(), name.rsplit('.').next());
            let (stem, extension) = (stem.unwrap_or_default(), extension.unwrap_or_default());
            let (is_top, is_foreign) =
                (path.parent() == Some(&folder), OTHER_LANGUAGES.contains(&extension));
            let list = match stem {
                _ if is_top && ["h", "hpp"].contains(&extension) => &mut layout.headers,
                _ if stem.starts_with("singlegen") && extension == "out" => continue,
                _ if !is_foreign && Language::of_source(&path).is_err() => &mut data,
                _ if !is_top => &mut others,
                // Without its checker, a problem would fail right outputs.
                "checker" => &mut layout.checkers,
                "validator" if is_foreign => &mut layout.foreign,
                "validator" => &mut layout.validators,
                _ if !["correct", "generator", "singlegen"]
                    .iter()
                    .any(|it| stem.starts_with(it)) =>
                {
                    &mut others
                }
                _ if is_foreign => &mut layout.foreign,
                _ if stem.starts_with("correct") => &mut layout.references,
                _ if stem.starts_with("generator") => &mut layout.generators,
                _ => &mut layout.single_generators,
            };
            list.push(path);
        }
        (layout.cases, layout.troubles) = case_files(&folder, &data);
        layout.name = files::full_name(&folder.canonicalize()?);
        (layout.collection, layout.folder) = (collection(&folder), folder);
        layout.are_references_brought = is_reference_named && layout.references.is_empty();
        layout.find_testlib();
        let is_rejected = |path: &&PathBuf| {
            let name = files::name(path).to_lowercase();
            let is_named_so = name.starts_with("rejected") || name.starts_with("wrong");
            is_named_so
                && path.parent() == Some(&layout.folder)
                && Language::of_source(path).is_ok()
        };
        layout.rejected = others.iter().filter(is_rejected).cloned().collect();
        others.retain(|it| !is_judged(it) && !layout.rejected.contains(it));
        layout.sort_out(&others, &data);
        Ok(layout)
    }

    /// Whether it has no part of a problem.
    pub fn is_empty(&self) -> bool {
        self.cases.is_empty() && self.tools().next().is_none()
    }

    /// Adds the user's accepted `programs`. Beside the folder's own, the first gives a second opinion.
    pub fn add_references(&mut self, programs: Vec<PathBuf>) {
        self.are_references_brought = self.references.is_empty() && !programs.is_empty();
        if self.references.is_empty() {
            self.references = programs;
        } else {
            self.chosen_reference = programs.into_iter().next();
            self.references.extend(self.chosen_reference.clone());
        }
    }

    /// The same with only the cases that have their answers, so that nothing is built.
    #[must_use]
    pub fn only_samples(self) -> Self {
        let Self { folder, name, collection, mut cases, checkers, has_users_cases, .. } = self;
        cases.retain(|it| it.answer.is_some());
        let is_checker_left_out = !checkers.is_empty();
        Self {
            folder,
            name,
            collection,
            cases,
            has_users_cases,
            is_checker_left_out,
            ..Self::default()
        }
    }

    /// Whether its cases are run without a reference.
    pub fn runs_unchecked(&self) -> bool {
        self.allows_unchecked && self.references.is_empty()
    }

    /// Its programs.
    pub fn tools(&self) -> impl Iterator<Item = &PathBuf> {
        chain!(
            &self.references,
            &self.generators,
            &self.single_generators,
            &self.validators,
            &self.checkers
        )
    }

    fn find_testlib(&mut self) {
        if self.headers.iter().any(|path| path.ends_with("testlib.h")) {
            return;
        }
        let whole = std::path::absolute(&self.folder).unwrap_or_default();
        let real = whole.canonicalize().unwrap_or_default();
        let above = whole.ancestors().chain(real.ancestors());
        let places = above.map(|it| it.join("third_party/testlib/testlib.h"));
        let near = ["../testlib.h", "files/testlib.h"].map(|it| whole.join(it));
        self.headers.extend(places.chain(near).find(|it| it.is_file()));
    }

    /// Uses or complains of each file that looks like a part of the problem under another name.
    fn sort_out(&mut self, programs: &[PathBuf], data: &[PathBuf]) {
        let text = |path: &PathBuf| files::read_text(path).unwrap_or_default();
        // Polygon's checker has our conventions.
        let polygon = self.folder.join("check.cpp");
        if self.checkers.is_empty() && text(&polygon).contains("registerTestlibCmd") {
            self.checkers.push(polygon);
        }
        let tools = self.tools().map(text).join("\n");
        let imports = tools.lines().filter(|line| {
            ["include", "import", "mod ", "require"].iter().any(|it| line.contains(it))
        });
        let imported = imports
            .flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'))
            .collect_vec();
        let programs = programs
            .iter()
            .filter(|it| !self.checkers.contains(it) && !imported.contains(&&*files::name(it)));
        let mut troubles = programs.filter_map(|it| self.misnamed(it)).collect_vec();

        for path in data {
            let (name, home) = (files::text(path), path.with_file_name(""));
            let lower = name.to_lowercase();
            if [".in.gz", ".in.zip", ".in.xz"].iter().any(|it| lower.ends_with(it)) {
                troubles.push(tr!(
                    "{name} is a packed case; unpack it",
                    "{name} 파일은 압축된 케이스입니다. 압축을 푸세요."
                ));
            } else if path.ends_with("metadata.yaml") && home != self.folder {
                troubles.extend(self.nested(&home));
            }
        }
        self.troubles.extend(troubles.into_iter().unique());
    }

    fn misnamed(&self, path: &Path) -> Option<String> {
        let (name, stem) = (files::text(path), files::name(path).to_lowercase());
        let words =
            stem.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty()).collect_vec();
        let is = |firsts: &[&str], last: &str| {
            words.first().is_some_and(|it| firsts.contains(it)) || words.contains(&last)
        };
        let (home, extension) = (path.parent()?, path.extension()?.display());
        let is_kattis = name.contains("output_validator");
        if (is(&["check", "chk", "spj"], "checker") || is_kattis)
            && (home == self.folder || self.checkers.is_empty())
        {
            Some(tr!(
                "{name} looks like a checker. If it takes the files INPUT OUTPUT ANSWER in that order, and exits \
                 with 0 for right and 1 for wrong, rename it to checker.{extension} in the problem's folder",
                "{name} 파일은 체커처럼 보입니다. 입력, 출력, 정답 파일을 이 순서로 받고 맞으면 0, 틀리면 1로 \
                 끝난다면, 문제 폴더에 두고 이름을 이렇게 바꾸세요: checker.{extension}"
            ))
        } else if is(&["interactor"], "interactor") {
            Some(tr!(
                "{name} looks like an interactor, and we can't judge an interactive problem",
                "{name} 파일은 인터랙터처럼 보이는데, 인터랙티브 문제는 채점할 수 없습니다."
            ))
        } else if home != self.folder {
            self.nested(home).filter(|_| stem.starts_with("correct"))
        } else if is(&["gen", "generate", "gentest", "testgen"], "generator")
            || words.last() == Some(&"gen")
        {
            Some(tr!(
                "{name} looks like a generator. If it prints a case for the seed in its first argument, rename it to generator_{stem}.{extension}",
                "{name} 파일은 생성기처럼 보입니다. 첫 번째 인자로 시드를 받아 케이스를 출력한다면 이름을 이렇게 바꾸세요: generator_{stem}.{extension}"
            ))
        } else if is(&["val", "valid", "validate", "verifier"], "validator") {
            Some(tr!(
                "{name} looks like a validator. If it exits with 0 for a legal input, rename it to validator.{extension}",
                "{name} 파일은 검증기처럼 보입니다. 올바른 입력에서 0으로 끝난다면 이름을 이렇게 바꾸세요: validator.{extension}"
            ))
        } else {
            let has_one = !self.references.is_empty() || self.are_references_brought;
            let is_needed = !has_one && !self.generators.is_empty();
            (is_needed && is(&["sol", "solution", "ref", "std", "brute", "model"], "reference")).then(|| tr!(
                "{name} looks like the reference solution that the generator needs. If it is, rename it to correct.{extension}",
                "{name} 파일은 생성기에 필요한 정답 코드처럼 보입니다. 맞다면 이름을 이렇게 바꾸세요: correct.{extension}"
            ))
        }
    }

    /// The complaint about a `folder` with its own tools, if its cases would be taken for ours.
    fn nested(&self, folder: &Path) -> Option<String> {
        let name = files::text(folder);
        self.cases.iter().any(|it| it.input.starts_with(folder)).then(|| tr!(
            "{name} looks like another problem; give that folder as the problem, or move it out",
            "{name} 폴더는 다른 문제처럼 보입니다. 그 폴더를 문제로 지정하거나 밖으로 옮기세요."
        ))
    }
}

/// The files below `top`, without those that are hidden, a class's or our own finds.
fn walk(top: &Path, is_judged: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &walkdir::DirEntry| {
        let (path, name) = (entry.path(), files::full_name(entry.path()).to_lowercase());
        let is_other = if entry.file_type().is_dir() {
            NO_CASES.iter().any(|it| name.starts_with(it)) || is_judged(path)
        } else {
            name.starts_with("counterexample") && is_find(path)
        };
        !is_other && !files::is_leftover(path)
    };
    files::walk(top, MOST_DEPTH, is_wanted)
}

/// Whether the judge saved `path` as a part of a counter-example.
pub fn is_find(path: &Path) -> bool {
    let stem = files::name(path);
    path.with_file_name(format!("{}-unshrunk.in", stem.trim_end_matches("-unshrunk"))).is_file()
}

fn collection(folder: &Path) -> Collection {
    let real = folder.canonicalize().unwrap_or_default();
    let collection = real.ancestors().skip(1).tuple_windows().find_map(|(kind, top)| {
        let is_known = kind.ends_with("testcase/koi") || top.join("FORMAT.en.md").is_file();
        kind.ends_with("testcase/boj")
            .then_some(Collection::Baekjoon)
            .or(is_known.then_some(Collection::Other))
    });
    collection.unwrap_or(Collection::Own)
}
