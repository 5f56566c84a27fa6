//! The file of marks. A teacher may have added to it, so it is updated and never replaced.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridcore::tr;
use itertools::{Itertools, chain};

use super::marks::HEADINGS;
use crate::base::files;
use crate::toolchain::Language;

/// The headings by which a table is known to be ours.
const OWN_HEADINGS: usize = 4;
/// These tell which mark a row is. The first two versions of the table lack them.
pub(super) const PROBLEM: &str = "problem";
pub(super) const SPEED_TESTED: &str = "speed tested";
pub(super) const HANDED_IN_AT: &str = "handed in at";
pub(super) const PROGRAM: &str = "program digest";
pub(super) const CASE_SET: &str = "case set";
const LATER_HEADINGS: [&str; 5] = [PROBLEM, SPEED_TESTED, HANDED_IN_AT, PROGRAM, CASE_SET];
/// Excel saves with semicolons where the decimal sign is a comma.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// The marks in a CSV file.
pub struct Table {
    pub(super) path: PathBuf,
    delimiter: u8,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// The table at `path`, which may be new. It fails now, and not after the grading, if the file
    /// is not ours or can't be written.
    pub fn open(path: &Path) -> Result<Self> {
        let name = files::text(path);
        let unwritable = || tr!("can't write {name}", "파일을 쓸 수 없습니다: {name}");
        let mut text = String::new();
        if path.is_file() {
            File::options().append(true).open(path).with_context(unwritable)?;
            text = gridcore::input::decode(&fs::read(path)?).into_owned();
        } else if !path.exists() {
            tempfile::tempfile_in(std::path::absolute(path)?.with_file_name(""))
                .with_context(unwritable)?;
        }
        let read = |delimiter: u8| {
            let mut reader = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes());
            let rows: Vec<Vec<String>> = reader.deserialize().try_collect().ok()?;
            let is_ours = |row: &Vec<String>| {
                HEADINGS[..OWN_HEADINGS].iter().all(|&own| row.iter().any(|it| it == own))
            };
            rows.first().is_none_or(is_ours).then_some((delimiter, rows))
        };
        let is_a_table = Language::of_source(path).is_err() && !path.is_dir();
        let Some((delimiter, mut rows)) =
            DELIMITERS.into_iter().find_map(read).filter(|_| is_a_table)
        else {
            bail!(tr!(
                "{name} is another kind of file than our table of marks, so it is left as it is; give --csv a new name",
                "{name} 파일은 채점기가 만든 성적표가 아니라서 그대로 두었습니다. --csv 옵션에 새 파일 이름을 주세요."
            ));
        };
        let mut headings = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        // A teacher's cells may reach past the headings.
        headings.resize(rows.iter().map(Vec::len).fold(headings.len(), usize::max), String::new());
        let has = |own: &str| headings.iter().any(|it| it == own);
        // In an older table, a column such as `problem` is the teacher's own.
        let is_older = !LATER_HEADINGS[1..].iter().any(|it| has(it));
        let later = LATER_HEADINGS.into_iter().filter(|it| is_older || !has(it));
        let missing = chain!(HEADINGS.into_iter().filter(|it| !has(it)), later).collect_vec();
        headings.extend(missing.into_iter().map(String::from));
        for row in &mut rows {
            row.resize(headings.len(), String::new());
        }
        Ok(Self { path: path.into(), delimiter, headings, rows })
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn get(&self, row: usize, heading: &str) -> &str {
        let cell = &self.rows[row][self.column(heading)];
        cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)
    }

    pub(super) fn set(&mut self, row: usize, heading: &str, cell: &str) {
        let column = self.column(heading);
        self.rows[row][column] = if is_formula(cell) { format!("'{cell}") } else { cell.into() };
    }

    /// Adds an empty row, and returns its index.
    pub(super) fn push(&mut self) -> usize {
        self.rows.push(vec![String::new(); self.headings.len()]);
        self.rows.len() - 1
    }

    pub(super) fn save(&self) -> Result<()> {
        // Without a byte-order mark, Excel reads the file in the local code page.
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        chain!([&self.headings], &self.rows).try_for_each(|row| writer.write_record(row))?;
        gridcore::front::write_whole(&self.path, &writer.into_inner()?).with_context(|| {
            tr!("can't write {}", "파일을 쓸 수 없습니다: {}", files::text(&self.path))
        })
    }

    /// The teacher may have a column of the same name. Ours lie together.
    fn column(&self, heading: &str) -> usize {
        let first = if LATER_HEADINGS.contains(&heading) { SPEED_TESTED } else { HEADINGS[0] };
        let anchor = self.headings.iter().position(|it| it == first).unwrap_or(0);
        let columns = self.headings.iter().positions(|it| it == heading);
        columns.min_by_key(|it| it.abs_diff(anchor)).expect("it has all our headings")
    }
}

/// Whether Excel would run `cell`.
fn is_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(['=', '+', '-', '@'])
}
