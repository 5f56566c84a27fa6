//! The rows of a class: one for each program, or for what a student handed in instead.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::assign::{Assignment, HandIn, Known, assign};
use super::handed_in::HandedIn;
use super::names::student_key;
use super::rows::{Reader, Row};
use crate::base::files;
use crate::base::text::composed;
use crate::process;
use crate::toolchain::Language;

/// A name with so many digits in a row has a student's number in it.
const STUDENT_NUMBER: usize = 7;

/// One row of the marks: a student's program, or what they handed in instead.
#[allow(missing_docs, reason = "the fields without a comment say it by their names")]
pub struct Student {
    pub name: String,
    pub path: PathBuf,
    pub files: HandedIn,
    /// The folder, or the zip, that it lies in with its classmates'.
    pub class: PathBuf,
    /// Whether a course site gave the name, with its own number for the student.
    pub is_site_named: bool,
    /// Whether the command line names the student, and not their class.
    pub is_named: bool,
    /// Whether the student has no other row.
    pub is_only_row: bool,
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
    /// The files beside the students' that are nobody's.
    pub left_out: Vec<PathBuf>,
    /// How many files are not sources, those among them.
    pub skipped: usize,
}

impl Students {
    /// `paths` are classes or single students. `chosen` is the language from `--language`.
    pub fn of(paths: &[PathBuf], chosen: Option<&'static Language>, known: &Known) -> Result<Self> {
        let Assignment { students, left_out, unpacked, .. } = assign(paths, known)?;
        let (mut reader, mut all) = (Reader::new(&unpacked), Vec::new());
        let named_beside = students.iter().filter(|it| it.is_named).counts_by(|it| &it.top);
        for student in &students {
            let rows = reader.rows(student, student.is_named && named_beside[&student.top] == 1);
            process::check_interrupt()?;
            let is_only_row = rows.len() == 1;
            let is_wanted = |row: &Row| {
                student.only.as_ref().is_none_or(|it| shown(&row.path).starts_with(shown(it)))
            };
            let is_a_part = !rows.iter().any(is_wanted);
            let rows = rows.into_iter().filter(|it| is_a_part || is_wanted(it));
            all.extend(rows.map(|row| Student::new(student, row, is_only_row, chosen)));
        }
        let skipped = reader.skipped + left_out.len();
        ensure!(
            !all.is_empty(),
            tr!(
                "there is no source file among {skipped} files",
                "파일 {skipped}개 중에 소스 파일이 없습니다."
            )
        );
        Ok(Self {
            all: all.into_iter().unique_by(|it| it.path.clone()).collect(),
            left_out,
            skipped,
        })
    }

    /// What a person would call each row: the student, and more only where that doesn't tell it from another.
    pub fn labels(&self) -> Vec<String> {
        let names = self.all.iter().map(Student::names).collect_vec();
        let uses: [_; 4] =
            std::array::from_fn(|length| names.iter().counts_by(|it| it[length].clone()));
        let shortest = |own: &[String; 4]| {
            let unique = own.iter().zip(&uses).find_or_last(|(name, uses)| uses[*name] == 1);
            unique.map(|(name, _)| name.clone()).unwrap_or_default()
        };
        names.iter().map(shortest).collect()
    }
}

/// `path` as the user knows it, with a zip's name for the folder that it was unpacked into.
fn shown(path: &Path) -> PathBuf {
    files::text(path).into()
}

impl Student {
    fn new(
        student: &HandIn,
        Row { path, files, trouble }: Row,
        is_only_row: bool,
        chosen: Option<&'static Language>,
    ) -> Self {
        let (whole, class) = (shown(&path), shown(&student.top));
        let inner = whole.strip_prefix(&class).unwrap_or(&whole);
        let entry = || composed(&files::text(inner.iter().next().unwrap_or_default()));
        let label = composed(&files::text(if student.is_named && student.only.is_none() {
            &whole
        } else {
            inner
        }));
        let words = label.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        let folder = words.filter(|word| !word.is_empty()).join("_");
        let folder = folder[folder.ceil_char_boundary(folder.len().saturating_sub(200))..].into();
        // A class writes in several languages, so `--language pypy` is only for its Python.
        let usual = Language::of_source(&path).map_or("", |it| it.name);
        let language =
            chosen.filter(|it| matches!((usual, it.name), ("python", "pypy") | ("c", "cpp")));
        let name = student.site_name.clone().unwrap_or_else(entry);
        Self {
            name,
            path,
            files,
            class,
            is_site_named: student.site_name.is_some(),
            is_named: student.is_named,
            is_only_row,
            folder,
            language,
            trouble,
        }
    }

    /// Whether the name has a course site's or a school's number in it, which no namesake shares.
    pub fn has_a_number(&self) -> bool {
        let key = self.key();
        self.is_site_named
            || key.split(|it: char| !it.is_ascii_digit()).any(|it| it.len() >= STUDENT_NUMBER)
    }

    /// Ever longer names for the row.
    fn names(&self) -> [String; 4] {
        let key = self.key();
        let plain = match key.rsplit_once('_') {
            Some((name, _number)) if self.is_site_named => name,
            _ => &key,
        };
        let with_file = format!("{plain} ({})", composed(&files::full_name(&self.path)));
        let plain = if self.is_only_row { plain.into() } else { with_file.clone() };
        let numbered = if self.is_only_row { key.clone() } else { with_file.clone() };
        [plain, numbered, with_file, composed(&files::text(&self.path))]
    }

    /// What the rows of programs that can only behave alike have in common.
    pub fn program_key(&self) -> String {
        let language = self.language.or(Language::of_source(&self.path).ok()).map(|it| it.name);
        format!("{language:?} {}", self.files.digest_from(&self.path))
    }

    /// What all of this student's rows have in common.
    pub fn key(&self) -> String {
        student_key(&self.name)
    }
}
