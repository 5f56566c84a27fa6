//! What the name of a file or a folder in a class tells: whose it is, and what.

use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::base::files;
use crate::base::text::composed;
use crate::toolchain::Language;

/// What a source may take in, besides other sources.
const INCLUDED: [&str; 10] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp", "cjs", "mjs", "json"];
/// Archives that we don't unpack.
pub(super) const ARCHIVES: [&str; 7] = ["7z", "rar", "tar", "gz", "tgz", "egg", "alz"];
/// What students hand in instead of a source.
const DOCUMENTS: [&str; 16] = [
    "pdf", "hwp", "hwpx", "doc", "docx", "ppt", "pptx", "rtf", "txt", "png", "jpg", "jpeg", "heic",
    "ipynb", "exe", "class",
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// A folder, or with a file's name after it where the download has no folders.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+_\d+)_assignsubmission_(?:file|onlinetext|comments)_?(.*)$"));
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^([^_]+)(?:_LATE|_late)?_(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$")
});
/// Canvas calls a second upload `Main-1.java`.
static UPLOAD: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d+(\.\w+)$"));
static CLASS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(submissions|students|class|제출물)([ _-]*\(?\d+\)?)?(\.zip)?$")
});
/// The documents that a teacher or a course site puts beside the students'.
static TEACHERS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(readme|list|roster|grades|marks|notes|index|in|out|input|output|answer|problem|statement|cmakelists|requirements|문제|명단|성적|입력|출력)[ _-]*\d*$",
    )
});
/// What people call their own program, and never a classmate.
static GENERIC: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^((main|solution|solve|sol|answer|src|app|code|project|hw|homework|과제|boj|p)[ _-]*\d*|\d{4,5})$",
    )
});

/// A name that a course site has given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SiteName {
    /// With the site's number for them.
    pub student: String,
    /// What the student called the file. A folder has none.
    pub original: String,
    /// Whether nobody would choose such a name by themselves.
    pub is_unmistakable: bool,
}

impl SiteName {
    pub fn of(path: &Path) -> Option<Self> {
        let name = composed(&files::full_name(path));
        if let Some(found) = MOODLE.captures(&name) {
            return Some(Self {
                student: found[1].into(),
                original: found[2].into(),
                is_unmistakable: true,
            });
        }
        let found = CANVAS.captures(&name).filter(|_| !path.is_dir())?;
        let original = found.get(3).or(found.get(4))?.as_str().into();
        Some(Self {
            student: format!("{}_{}", &found[1], &found[2]),
            original,
            is_unmistakable: found.get(4).is_some(),
        })
    }

    /// The file's name at its first upload.
    pub fn first_name(&self) -> String {
        UPLOAD.replace(&self.original, "$1").into()
    }
}

/// What all that one student hands in has in common, such as `kim` for `kim.zip` and `kim.py`.
pub fn student_key(name: &str) -> String {
    let mut key = composed(name);
    if let Some(site) = SiteName::of(key.as_ref()).filter(|it| it.is_unmistakable) {
        return site.student;
    }
    while is_handed_in(key.as_ref()) || is_header(key.as_ref()) {
        key = files::name(key.as_ref());
    }
    key
}

pub(super) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(super) fn is_source(path: &Path) -> bool {
    !files::is_leftover(path) && Language::of_source(path).is_ok()
}

/// Whether `path` is no program, but may be a part of one.
pub(super) fn is_header(path: &Path) -> bool {
    INCLUDED.contains(&&*extension(path))
}

/// Whether it is of a kind that students hand in.
pub(super) fn is_handed_in(path: &Path) -> bool {
    let own = extension(path);
    Language::of_source(path).is_ok()
        || own == "zip"
        || ARCHIVES.contains(&&*own)
        || DOCUMENTS.contains(&&*own)
}

/// Whether it is a document that is no student's.
pub(super) fn is_teachers(path: &Path) -> bool {
    DOCUMENTS.contains(&&*extension(path)) && TEACHERS.is_match(&composed(&files::name(path)))
}

pub(super) fn is_named_as_a_class(path: &Path) -> bool {
    CLASS.is_match(&composed(&files::full_name(path)))
}

pub(super) fn is_generic(path: &Path) -> bool {
    GENERIC.is_match(&composed(&files::name(path)))
}
