//! The file of marks. A teacher may have added to it, so it is updated and never replaced.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::marks::{HEADINGS, Row};
use crate::archive::is_zip;
use crate::files;
use crate::text::composed;
use crate::toolchain::Language;

/// The headings by which a table is known to be ours.
const OWN_HEADINGS: usize = 4;

/// The marks in a CSV file.
pub struct Table {
    path: PathBuf,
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
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut rows: Vec<Vec<String>> = reader.deserialize().try_collect()?;
        let is_ours = |row: &Vec<String>| {
            HEADINGS[..OWN_HEADINGS].iter().all(|&own| row.iter().any(|it| it == own))
        };
        let is_source = Language::of_source(path).is_ok();
        ensure!(
            !is_source && !path.is_dir() && rows.first().is_none_or(is_ours),
            tr!(
                "{name} is another kind of file than our table of marks, so it is left as it is; give --csv a new name",
                "{name} 파일은 채점기가 만든 성적표가 아니라서 그대로 두었습니다. --csv 옵션에 새 파일 이름을 주세요."
            )
        );
        let mut headings = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        // A teacher's cells may reach past the headings.
        headings.resize(rows.iter().map(Vec::len).fold(headings.len(), usize::max), String::new());
        let missing =
            HEADINGS.into_iter().filter(|&own| !headings.iter().any(|it| it == own)).collect_vec();
        headings.extend(missing.into_iter().map(String::from));
        for row in &mut rows {
            row.resize(headings.len(), String::new());
        }
        Ok(Self { path: path.into(), headings, rows })
    }

    /// The folders that it knows as students'.
    pub fn students(&self) -> Vec<PathBuf> {
        let folders = self.rows.iter().filter_map(|row| {
            let [source, student] = ["source", "student"].map(|it| plain(&row[self.column(it)]));
            Some(
                Path::new(source)
                    .ancestors()
                    .skip(1)
                    .find(|it| it.ends_with(student) && !student.is_empty())?
                    .into(),
            )
        });
        folders.collect()
    }

    /// Writes `marks` into the rows of their sources, or into new ones.
    pub fn update(mut self, marks: &[Row]) -> Result<()> {
        let (source, columns) = (self.column("source"), HEADINGS.map(|it| self.column(it)));
        for cells in marks.iter().map(Row::cells) {
            let own = place(&cells[0]);
            // An archive that could not be judged before has a row under its own name.
            let is_own = |old: String| {
                own.as_ref().is_some_and(|own| {
                    *own == old || is_zip(old.as_ref()) && Path::new(own).starts_with(&old)
                })
            };
            let old = self.rows.iter().position(|it| place(plain(&it[source])).is_some_and(is_own));
            if let Some(old) = old.filter(|&it| is_zip(self.rows[it][source].as_ref())) {
                self.rows[old][source].clear();
            }
            let index = old.unwrap_or_else(|| {
                self.rows.push(vec![String::new(); self.headings.len()]);
                self.rows.len() - 1
            });
            for ((heading, column), cell) in HEADINGS.into_iter().zip(columns).zip(cells) {
                let kept = &mut self.rows[index][column];
                if kept.is_empty() || !["source", "student"].contains(&heading) {
                    *kept = if is_formula(&cell) { format!("'{cell}") } else { cell };
                }
            }
        }
        // Without a byte-order mark, Excel reads the file in the local code page.
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        [&self.headings]
            .into_iter()
            .chain(&self.rows)
            .try_for_each(|row| writer.write_record(row))?;
        gridcore::front::write_whole(&self.path, &writer.into_inner()?).with_context(|| {
            tr!("can't write {}", "파일을 쓸 수 없습니다: {}", files::text(&self.path))
        })
    }

    fn column(&self, heading: &str) -> usize {
        self.headings.iter().position(|it| it == heading).expect("it has all our headings")
    }
}

/// Whether Excel would run `cell`.
fn is_formula(cell: &str) -> bool {
    cell.trim_start().starts_with(['=', '+', '-', '@'])
}

fn plain(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(cell)
}

/// One name for a source, however its path was typed.
fn place(source: &str) -> Option<String> {
    let path = Path::new(source);
    Some(composed(&files::text(path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?)))
}
