//! Who is in a class, and what each of them handed in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::handed_in::{HandedIn, is_header};
use crate::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::files::{self, is_leftover};
use crate::text::{composed, explained};
use crate::toolchain::{Language, Source};

/// A student's zip may hold zips, down to this depth.
const MOST_NESTING: usize = 3;
/// Archives that we don't unpack.
const ARCHIVES: [&str; 7] = ["7z", "rar", "tar", "gz", "tgz", "egg", "alz"];
/// Folders that a build fills.
const BUILD_OUTPUT: [&str; 9] =
    ["bin", "build", "debug", "release", "out", "target", "x64", "x86", "dist"];
/// One row of the marks: a student's program, or what they handed in instead.
#[allow(missing_docs, reason = "the fields without a comment say it by their names")]
pub struct Student {
    pub name: String,
    pub path: PathBuf,
    pub files: HandedIn,
    /// A name for the folder to hand back.
    pub folder: String,
    /// The language from `--language`, where that applies.
    pub language: Option<&'static Language>,
    /// Why there is nothing to judge.
    pub trouble: Option<String>,
}

/// A class.
pub struct Students {
    /// Its rows.
    pub all: Vec<Student>,
    /// How many files are not sources.
    pub skipped: usize,
}

impl Students {
    /// `paths` are classes' folders or single files. The folders in `ours` are no students,
    /// and those in `known` are one each.
    pub fn of(
        paths: &[PathBuf],
        chosen: Option<&'static Language>,
        ours: &[&Path],
        known: &[PathBuf],
    ) -> Result<Self> {
        let mut found = Self { all: Vec::new(), skipped: 0 };
        let ours = ours.iter().filter_map(|it| it.canonicalize().ok()).collect_vec();
        let known = known.iter().filter_map(|it| it.canonicalize().ok()).collect_vec();
        let is_ours = |path: &Path| path.canonicalize().is_ok_and(|it| ours.contains(&it));
        for path in paths {
            let name = files::text(path);
            ensure!(
                path.exists(),
                tr!(
                    "can't read {name}: there is no such file or folder",
                    "파일이나 폴더가 없습니다: {name}"
                )
            );
            let is_known =
                |folder: &&Path| known.contains(&folder.canonicalize().unwrap_or_default());
            if let Some(student) = path.ancestors().find(is_known) {
                let before = found.all.len();
                found.add(student, &student.with_file_name(""), chosen, false);
                let own = found.all.split_off(before).into_iter();
                found
                    .all
                    .extend(own.filter(|it| Path::new(&files::text(&it.path)).starts_with(&name)));
            } else if is_zip(path) && paths.len() == 1 {
                found.add_archive(path, chosen)?;
            } else if path.is_dir() {
                for entry in files::entries(path)?.iter().filter(|it| !is_ours(it)) {
                    found.add(entry, path, chosen, false);
                }
            } else {
                let is_alone = paths.iter().filter(|it| it.parent() == path.parent()).count() == 1;
                found.add(path, "".as_ref(), chosen, is_alone);
            }
        }
        found.all = found.all.into_iter().unique_by(|it| it.path.clone()).collect();
        let skipped = found.skipped;
        ensure!(
            !found.all.is_empty(),
            tr!(
                "there is no source file among {skipped} files",
                "파일 {skipped}개 중에 소스 파일이 없습니다."
            )
        );
        Ok(found)
    }

    /// A course site's download, which may have a zip for each student.
    fn add_archive(&mut self, path: &Path, chosen: Option<&'static Language>) -> Result<()> {
        let unpacked = Archive::open(path)?.unpack(&mut { Quota::LARGE }, take)?;
        let top = unpacked.top()?;
        for entry in files::entries(&top)? {
            match unpacked.damaged.iter().find(|it| it.0.starts_with(&entry) && !is_leftover(&it.0))
            {
                Some((path, why)) => {
                    self.push(&entry, &top, chosen, vec![Row::failed(path, why.clone())]);
                }
                None => self.add(&entry, &top, chosen, false),
            }
        }
        Ok(())
    }

    fn add(&mut self, entry: &Path, top: &Path, chosen: Option<&'static Language>, is_alone: bool) {
        let rows = self.rows(entry, is_alone, 0, &mut { Quota::STUDENT });
        self.push(
            entry,
            top,
            chosen,
            rows.unwrap_or_else(|it| vec![Row::failed(entry, explained(&it))]),
        );
    }

    /// What is at `entry`, which lies within so many archives of the student's.
    fn rows(
        &mut self,
        entry: &Path,
        is_alone: bool,
        nesting: usize,
        quota: &mut Quota,
    ) -> Result<Vec<Row>> {
        let all = list(entry, usize::MAX)?;
        let (sources, mut others): (Vec<_>, Vec<_>) =
            all.iter().cloned().partition(|it| is_source(it));
        let zips = others
            .extract_if(.., |it| sources.is_empty() && is_zip(it) && !is_leftover(it))
            .collect_vec();
        self.skipped += others.len();
        if !sources.is_empty() {
            let files = if entry.is_dir() {
                HandedIn::read(entry, &all)?
            } else {
                HandedIn::read(&entry.with_file_name(""), &loose_files(entry, is_alone)?)?
            };
            let row = |path| Row { path, files: files.clone(), trouble: None };
            return Ok(programs(entry, sources).into_iter().map(row).collect());
        }
        let mut rows = Vec::new();
        for zip in &zips {
            let inner = unpack(zip, nesting, quota)
                .and_then(|it| self.rows(it.folder.path(), false, nesting + 1, quota));
            rows.extend(inner.unwrap_or_else(|it| vec![Row::failed(zip, explained(&it))]));
        }
        let mut others = others.iter().filter(|it| zips.is_empty() && !is_leftover(it));
        rows.extend(others.find_map(|it| Some(Row::failed(it, trouble(it)?))));
        if rows.is_empty() && entry.is_dir() && !is_leftover(entry) {
            let why =
                tr!("there is no source file in this folder", "이 폴더에 소스 파일이 없습니다.");
            rows.push(Row::failed(entry, why));
        }
        Ok(rows)
    }

    fn push(
        &mut self,
        entry: &Path,
        top: &Path,
        chosen: Option<&'static Language>,
        rows: Vec<Row>,
    ) {
        for Row { path, files, trouble } in rows {
            let whole = PathBuf::from(files::text(&path));
            let inner =
                composed(&files::text(whole.strip_prefix(files::text(top)).unwrap_or(&whole)));
            let words = inner.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
            let folder = words.filter(|word| !word.is_empty()).join("_");
            let folder =
                folder[folder.ceil_char_boundary(folder.len().saturating_sub(200))..].into();
            // A class writes in several languages, so `--language pypy` is only for its Python.
            let usual = Language::of_source(&path).map_or("", |it| it.name);
            let language =
                chosen.filter(|it| matches!((usual, it.name), ("python", "pypy") | ("c", "cpp")));
            self.all.push(Student {
                name: composed(&files::full_name(entry)),
                path,
                files,
                folder,
                language,
                trouble,
            });
        }
    }
}

/// One program of a student's, or what is there instead.
struct Row {
    path: PathBuf,
    files: HandedIn,
    trouble: Option<String>,
}

impl Row {
    fn failed(path: &Path, why: String) -> Self {
        Self { path: path.into(), files: HandedIn::default(), trouble: Some(why) }
    }
}

/// A project's build output is often a hundred times its sources, so only those are unpacked.
fn take(name: &str) -> Take {
    let path = Path::new(name);
    match path.ancestors().skip(1).any(|it| it.file_name().is_some() && is_leftover(it)) {
        true => Take::Nothing,
        false if Language::of_source(path).is_ok() || is_header(path) || is_zip(path) => {
            Take::Whole
        }
        false => Take::Name,
    }
}

fn unpack(zip: &Path, nesting: usize, quota: &mut Quota) -> Result<Unpacked> {
    let name = files::text(zip);
    ensure!(
        nesting < MOST_NESTING,
        tr!(
            "{name} is not unpacked, because it passes the limit of {MOST_NESTING} archives inside each other",
            "{name} 파일은 압축 파일 중첩 제한({MOST_NESTING}겹)을 넘어서 압축을 풀지 않았습니다."
        )
    );
    Archive::open(zip)?.unpack(quota, take)?.whole()
}

/// The files at and below `path`.
fn list(path: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    // A link to a folder above would take in the whole class.
    let above = path.canonicalize().unwrap_or_default();
    let leads_up =
        |it: &Path| it.is_symlink() && it.canonicalize().is_ok_and(|to| above.starts_with(to));
    let wanted = |it: &Path| !it.is_dir() || !is_leftover(it) && !leads_up(it);
    if path.is_dir() && is_leftover(path) {
        Ok(Vec::new())
    } else {
        files::walk(path, depth, |it| wanted(it.path()))
    }
}

fn is_source(path: &Path) -> bool {
    !is_leftover(path) && Language::of_source(path).is_ok()
}

/// The files that go with a loose source: the headers beside it. The sources there are classmates',
/// unless it was named `alone` and is the only program among them.
fn loose_files(source: &Path, alone: bool) -> Result<Vec<PathBuf>> {
    let home = source.with_file_name("");
    let within = |depth| -> Result<Vec<PathBuf>> {
        let top = Path::new(".").join(&home);
        Ok(list(&top, depth)?
            .iter()
            .filter_map(|it| Some(home.join(it.strip_prefix(&top).ok()?)))
            .collect())
    };
    let beside = within(1)?;
    if alone
        && programs(&home, beside.iter().filter(|it| is_source(it)).cloned().collect()) == [source]
    {
        return within(if source.extension().is_some_and(|it| it == "java") { 4 } else { 1 });
    }
    Ok(beside.into_iter().filter(|it| is_header(it)).chain([source.into()]).collect())
}

/// Those of one student's `sources` at which a program begins.
fn programs(student: &Path, mut sources: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_built = |path: &Path| {
        let mut folders = path.strip_prefix(student).into_iter().flatten();
        folders.any(|it| BUILD_OUTPUT.iter().any(|name| it.eq_ignore_ascii_case(name)))
    };
    if !sources.iter().all(|it| is_built(it)) {
        sources.retain(|it| !is_built(it));
    }
    let read = sources
        .iter()
        .filter_map(|it| Source::read(it, Language::of_source(it).ok()?).ok())
        .collect_vec();
    let mains =
        read.iter().filter(|it| it.has_main() && !read.iter().any(|other| other.imports(it)));
    let mains = mains.map(|it| it.path.clone()).collect_vec();
    // Without any, each file's row says what is wrong with it.
    if mains.is_empty() { sources } else { mains }
}

/// What is wrong with a file that was meant to be a program.
fn trouble(path: &Path) -> Option<String> {
    let (name, stem) = (files::full_name(path), files::name(path));
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    if ARCHIVES.contains(&&*extension) {
        Some(tr!(
            "{name} is an archive; unpack it, and judge again",
            "{name} 파일은 압축 파일입니다. 압축을 풀고 다시 채점하세요."
        ))
    } else if extension == "ipynb" {
        Some(tr!(
            "{name} is a notebook; save it as a .py file",
            "{name} 파일은 노트북입니다. .py 파일로 저장하세요."
        ))
    } else {
        Language::of_source(stem.as_ref()).ok().map(|_| {
            tr!(
                "{name} has a second extension; rename it to {stem}",
                "{name} 파일에 확장자가 하나 더 붙어 있습니다. 이름을 이렇게 바꾸세요: {stem}"
            )
        })
    }
}
