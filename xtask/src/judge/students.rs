//! Who is in a class, and what each of them handed in.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::console::explained;
use crate::files;
use crate::program::{Language, Source};

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"];
/// Folders that a build fills.
const BUILD_OUTPUT: [&str; 9] =
    ["bin", "build", "debug", "release", "out", "target", "x64", "x86", "dist"];
/// What tools leave behind, besides hidden files.
const LEFTOVERS: [&str; 8] = [
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "node_modules",
    "venv",
    "module-info.java",
    "package-info.java",
    "__init__.py",
];

/// One row of the marks: a student's program, or what they handed in instead.
pub struct Student {
    pub name: String,
    pub path: PathBuf,
    /// A name for the folder to hand back.
    pub folder: String,
    /// The language from `--language`, where that applies.
    pub language: Option<&'static Language>,
    /// Why there is nothing to judge.
    pub trouble: Option<String>,
}

pub(super) struct Students {
    pub all: Vec<Student>,
    /// How many files are not sources.
    pub skipped: usize,
}

impl Students {
    /// `paths` are classes' folders or single files. The folders in `ours` are no students.
    pub fn of(
        paths: &[PathBuf],
        chosen: Option<&'static Language>,
        ours: &[&Path],
    ) -> Result<Self> {
        let mut found = Self { all: Vec::new(), skipped: 0 };
        let ours = ours.iter().filter_map(|it| it.canonicalize().ok()).collect_vec();
        let is_ours = |path: &Path| path.canonicalize().is_ok_and(|it| ours.contains(&it));
        for path in paths {
            let name = path.display();
            ensure!(
                path.exists(),
                tr!(
                    "can't read {name}: there is no such file or folder",
                    "파일이나 폴더가 없습니다: {name}"
                )
            );
            let (top, entries) = if path.is_dir() {
                (&**path, files::entries(path)?)
            } else {
                (Path::new(""), vec![path.clone()])
            };
            for entry in entries.iter().filter(|it| !is_ours(it)) {
                found.add(entry, top, chosen);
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

    fn add(&mut self, entry: &Path, top: &Path, chosen: Option<&'static Language>) {
        let mut all = Vec::new();
        let listed = list(entry, &mut all);
        let (sources, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| !is_leftover(it) && Language::of_source(it).is_ok());
        self.skipped += others.len();
        let rows = if let Err(error) = listed {
            vec![(entry.to_owned(), Some(explained(&error)))]
        } else if !sources.is_empty() {
            programs(entry, sources).into_iter().map(|it| (it, None)).collect()
        } else if let Some(row) = others
            .into_iter()
            .filter(|it| !is_leftover(it))
            .find_map(|it| Some((it.clone(), Some(trouble(&it)?))))
        {
            vec![row]
        } else if entry.is_dir() && !is_leftover(entry) {
            vec![(
                entry.to_owned(),
                Some(
                    pick(
                        "there is no source file in this folder",
                        "이 폴더에 소스 파일이 없습니다.",
                    )
                    .into(),
                ),
            )]
        } else {
            Vec::new()
        };
        for (path, trouble) in rows {
            let inner = composed(&path.strip_prefix(top).unwrap_or(&path).to_string_lossy());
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
                folder,
                language,
                trouble,
            });
        }
    }
}

/// A Mac stores each Hangul syllable as separate letters, and Excel shows them so.
pub(super) fn composed(text: &str) -> String {
    text.nfc().collect()
}

fn is_leftover(path: &Path) -> bool {
    let name = files::full_name(path).to_lowercase();
    name.starts_with('.') || name.starts_with("cmake-build-") || LEFTOVERS.contains(&&*name)
}

/// Adds the files at and below `path` to `found`.
fn list(path: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    // A link back to a folder above would never end.
    let is_loop = || {
        let mut above = path.ancestors().skip(1).filter_map(|it| it.canonicalize().ok());
        path.canonicalize().is_ok_and(|to| above.any(|it| it.starts_with(&to)))
    };
    if path.is_file() {
        found.push(path.into());
    } else if path.is_dir() && !is_leftover(path) && !(path.is_symlink() && is_loop()) {
        files::entries(path)?.iter().try_for_each(|entry| list(entry, found))?;
    }
    Ok(())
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
