//! A student's files as they were before any program ran. They are kept in memory, where no run can
//! change them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::Itertools;
use tempfile::TempDir;

use super::names::{is_header, is_source};
use crate::base::files;
use crate::toolchain::Language;

/// No solution has more sources than this, or a larger one.
const MOST_SOURCES: usize = 500;
const MOST_BYTES: u64 = 32 << 20;

/// The files that were read, each once, however many students' programs include it.
pub(super) type Contents = HashMap<PathBuf, Arc<[u8]>>;

/// One file of a program.
#[derive(Clone)]
pub(super) struct File {
    /// Where it was handed in.
    pub path: PathBuf,
    /// Its path among the others, as the student had it.
    pub name: PathBuf,
    pub bytes: Arc<[u8]>,
}

/// The files that one or more programs are built from.
#[derive(Clone, Default)]
pub struct HandedIn(Arc<[File]>);

impl HandedIn {
    /// Reads the sources among `named`, which are paths with the student's names for them, and the
    /// headers that those mention.
    pub(super) fn read(named: &[(PathBuf, PathBuf)], contents: &mut Contents) -> Result<Self> {
        let mut read = |(path, name): &(PathBuf, PathBuf)| {
            let shown = files::text(path);
            ensure!(
                path.metadata().map_or(0, |it| it.len()) <= MOST_BYTES,
                tr!(
                    "{shown} is not read, because it passes the limit of {} MB",
                    "{shown} 파일은 크기 제한({} MB)을 넘어서 읽지 않았습니다.",
                    MOST_BYTES >> 20
                )
            );
            if !contents.contains_key(path) {
                contents.insert(path.clone(), files::read(path)?.into());
            }
            Ok(File { path: path.clone(), name: name.clone(), bytes: contents[path].clone() })
        };
        let sources = named.iter().filter(|it| Language::of_source(&it.1).is_ok()).collect_vec();
        ensure!(
            sources.len() <= MOST_SOURCES,
            tr!(
                "there are more than {MOST_SOURCES} source files here; leave only the program's own",
                "소스 파일이 {MOST_SOURCES}개를 넘습니다. 프로그램의 파일만 남기세요."
            )
        );
        let mut all: Vec<File> = sources.into_iter().map(&mut read).try_collect()?;
        let (mut headers, mut done) = (named.iter().filter(|it| is_header(&it.1)).collect_vec(), 0);
        while let Some(file) = all.get(done).cloned().filter(|_| !headers.is_empty()) {
            // Data names no other file.
            let text = if file.name.extension().is_some_and(|it| it == "json") {
                "".into()
            } else {
                gridcore::input::decode(&file.bytes)
            };
            // Node finds `./data` as data.json.
            let is_mentioned = |name: &Path| {
                text.contains(&files::full_name(name))
                    || text.contains(&format!("/{}", files::name(name)))
            };
            for header in headers.extract_if(.., |it| is_mentioned(&it.1)) {
                all.push(read(header)?);
            }
            done += 1;
        }
        Ok(Self(all.into()))
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &File> {
        self.0.iter().filter(|it| is_source(&it.name))
    }

    /// The student's name for each file.
    pub fn names(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().map(|it| &*it.name)
    }

    /// Stands for what is in the files.
    pub fn digest(&self) -> String {
        files::digest(self.0.iter().map(|it| files::digest(&it.bytes)).sorted().join(""))
    }

    /// Stands for the program that begins at `original`. Its own name counts only where others may import it.
    pub(super) fn digest_from(&self, original: &Path) -> String {
        let each = self.0.iter().map(|File { path, name, bytes }| {
            let name = (path != original || self.0.len() > 1).then_some(name);
            format!("{} {name:?} {}", path == original, files::digest(bytes))
        });
        files::digest(each.sorted().join(""))
    }

    /// A new folder with the files, and where `original` is in it.
    pub fn unpack(&self, original: &Path) -> Result<(TempDir, PathBuf)> {
        let (folder, mut copy) = (files::scratch()?, PathBuf::new());
        for File { path, name, bytes } in &*self.0 {
            let place = folder.path().join(name);
            fs::create_dir_all(place.with_file_name(""))?;
            fs::write(&place, bytes)?;
            if path == original {
                copy = place;
            }
        }
        Ok((folder, copy))
    }
}
