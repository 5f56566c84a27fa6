//! Reads what one student handed in: their programs, or why there is none.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::assign::HandIn;
use super::handed_in::{Contents, HandedIn};
use super::listing::{list, unpack};
use super::names::{ARCHIVES, SiteName, extension, is_header, is_source};
use super::programs::programs;
use crate::base::archive::{Quota, Unpacked, is_zip};
use crate::base::files::{self, is_leftover};
use crate::base::text::explained;
use crate::toolchain::Language;

/// A student's zip may hold zips, down to this depth.
const MOST_NESTING: usize = 3;

/// One program of a student's, or what is there instead.
pub(super) struct Row {
    pub path: PathBuf,
    pub files: HandedIn,
    pub trouble: Option<String>,
}

impl Row {
    fn failed(path: &Path, why: String) -> Self {
        Self { path: path.into(), files: HandedIn::default(), trouble: Some(why) }
    }
}

/// A file's path, and the student's name for it.
type Named = (PathBuf, PathBuf);

#[derive(Default)]
pub(super) struct Reader {
    contents: Contents,
    /// The files of the class's zips that did not come out, each with the reason.
    damaged: Vec<(PathBuf, String)>,
    /// The headers in each class's own folder, which its loose sources may include.
    headers: HashMap<PathBuf, Vec<Named>>,
    /// How many files are not sources.
    pub skipped: usize,
}

impl Reader {
    /// For a class that came out of the zips in `unpacked`, if any.
    pub fn new(unpacked: &[Unpacked]) -> Self {
        let damaged = unpacked.iter().flat_map(|it| it.damaged.clone());
        Self { damaged: damaged.filter(|it| !is_leftover(&it.0)).collect(), ..Self::default() }
    }

    /// At least one row. A source that is named `alone` may have the rest of its program beside it.
    pub fn rows(&mut self, student: &HandIn, is_alone: bool) -> Vec<Row> {
        let is_own = |path: &Path| student.entries.iter().any(|it| path.starts_with(it));
        if let Some((path, why)) = self.damaged.iter().find(|it| is_own(&it.0)) {
            return vec![Row::failed(path, why.clone())];
        }
        let (links, entries): (Vec<_>, Vec<_>) =
            student.entries.iter().partition(|it| it.is_symlink());
        let (folders, loose): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| it.is_dir());
        let (mut others, mut quota) = (Vec::new(), Quota::STUDENT);
        let mut rows = links.into_iter().map(|it| Row::failed(it, not_followed(it))).collect_vec();
        for folder in folders {
            rows.extend(self.in_folder(folder, 0, &mut quota, &mut others));
        }
        let named =
            |path: &PathBuf| (path.clone(), PathBuf::from(path.file_name().unwrap_or_default()));
        if student.site_name.is_some() {
            rows.extend(self.of_files(&as_uploaded(&loose), 0, &mut quota, &mut others));
        } else {
            // The other loose sources are classmates', or other versions.
            for path in loose.into_iter().filter(|it| it.is_file()) {
                let beside =
                    if is_source(path) { self.beside(path, is_alone) } else { Ok(Vec::new()) };
                match beside {
                    Ok(beside) => {
                        let own = self.of_files(
                            &chain!([named(path)], beside)
                                .unique_by(|it| it.1.clone())
                                .collect_vec(),
                            0,
                            &mut quota,
                            &mut others,
                        );
                        rows.extend(own.into_iter().filter(|it| {
                            !is_source(path) || it.path == *path || it.trouble.is_some()
                        }));
                    }
                    Err(error) => rows.push(Row::failed(path, explained(&error))),
                }
            }
        }
        if rows.is_empty() {
            let meant = others.iter().find_map(|it| Some(Row::failed(it, trouble(it)?)));
            rows.push(
                meant.unwrap_or_else(|| Row::failed(&student.entries[0], no_source(&others))),
            );
        }
        rows
    }

    /// The files that go with a loose `source`: the headers beside it, or all of its program if it is
    /// named `alone` and is the only program there.
    fn beside(&mut self, source: &Path, is_alone: bool) -> Result<Vec<Named>> {
        let home = source.with_file_name("");
        let within = |depth: usize| -> Result<Vec<Named>> {
            let top = Path::new(".").join(&home);
            let names = list(&top, depth)?
                .files
                .into_iter()
                .filter_map(|it| Some(PathBuf::from(it.strip_prefix(&top).ok()?)));
            Ok(names.map(|name| (home.join(&name), name)).collect())
        };
        if is_alone
            && let Ok(all) = HandedIn::read(&within(1)?, &mut self.contents)
            && programs(&all).iter().map(|it| &it.path).eq([source])
        {
            let mut all = within(if extension(source) == "java" { 4 } else { 1 })?;
            all.retain(|it| is_source(&it.1) || is_header(&it.1));
            return Ok(all);
        }
        if !self.headers.contains_key(&home) {
            self.headers.insert(
                home.clone(),
                within(1)?.into_iter().filter(|it| is_header(&it.1)).collect(),
            );
        }
        Ok(self.headers[&home].clone())
    }

    /// The programs in `folder`, which lies within so many of the student's zips. Its `others` are added to.
    fn in_folder(
        &mut self,
        folder: &Path,
        nesting: usize,
        quota: &mut Quota,
        others: &mut Vec<PathBuf>,
    ) -> Vec<Row> {
        let listing = match list(folder, usize::MAX) {
            Ok(listing) => listing,
            Err(error) => return vec![Row::failed(folder, explained(&error))],
        };
        // The program may need what the link stands for, so it would be blamed for lacking it.
        if let Some(link) =
            listing.links_out.iter().find(|it| is_source(it) || is_header(it) || is_zip(it))
        {
            return vec![Row::failed(link, not_followed(link))];
        }
        let named = listing
            .files
            .iter()
            .filter_map(|it| Some((it.clone(), it.strip_prefix(folder).ok()?.into())));
        self.of_files(&named.collect_vec(), nesting, quota, others)
    }

    fn of_files(
        &mut self,
        named: &[Named],
        nesting: usize,
        quota: &mut Quota,
        others: &mut Vec<PathBuf>,
    ) -> Vec<Row> {
        let mut rows = match HandedIn::read(named, &mut self.contents) {
            Ok(files) => programs(&files)
                .iter()
                .map(|it| Row { path: it.path.clone(), files: files.clone(), trouble: None })
                .collect(),
            Err(error) => vec![Row::failed(&named[0].0, explained(&error))],
        };
        for (path, name) in named.iter().filter(|it| !is_source(&it.1) && !is_header(&it.1)) {
            if is_zip(name) && !is_leftover(name) {
                rows.extend(self.in_zip(path, nesting, quota, others));
            } else {
                self.skipped += 1;
                others.extend((!is_leftover(name)).then(|| path.clone()));
            }
        }
        // A zip often holds a copy of what lies beside it.
        let is_a_copy = |row: &Row| {
            row.trouble.is_none().then(|| (files::full_name(&row.path), row.files.digest()))
        };
        let is_mixed = named.iter().any(|it| is_zip(&it.1));
        let mut seen = HashSet::new();
        rows.retain(|row| !is_mixed || is_a_copy(row).is_none_or(|it| seen.insert(it)));
        rows
    }

    fn in_zip(
        &mut self,
        zip: &Path,
        nesting: usize,
        quota: &mut Quota,
        others: &mut Vec<PathBuf>,
    ) -> Vec<Row> {
        let name = files::text(zip);
        if nesting >= MOST_NESTING {
            let why = tr!(
                "{name} is not unpacked, because it passes the limit of {MOST_NESTING} archives inside each other",
                "{name} 파일은 압축 파일 중첩 제한({MOST_NESTING}겹)을 넘어서 압축을 풀지 않았습니다."
            );
            return vec![Row::failed(zip, why)];
        }
        match unpack(zip, quota).and_then(Unpacked::whole) {
            Ok(unpacked) => self.in_folder(unpacked.folder.path(), nesting + 1, quota, others),
            Err(error) => vec![Row::failed(zip, explained(&error))],
        }
    }
}

/// A course site's `files` under the names that the student gave them.
fn as_uploaded(files: &[&PathBuf]) -> Vec<Named> {
    let named = files.iter().filter_map(|&path| Some((path, SiteName::of(path)?))).collect_vec();
    let uses = |name: fn(&SiteName) -> String| named.iter().counts_by(|it| name(&it.1));
    let (first_names, originals) = (uses(SiteName::first_name), uses(|it| it.original.clone()));
    let name = |path: &Path, site: &SiteName| match site.first_name() {
        first if first_names[&first] == 1 => first,
        _ if originals[&site.original] == 1 => site.original.clone(),
        _ => files::full_name(path),
    };
    named.iter().map(|(path, site)| ((*path).clone(), name(path, site).into())).collect()
}

fn not_followed(link: &Path) -> String {
    let name = files::full_name(link);
    tr!(
        "{name} is a link to something that is not this student's own, so it is not followed",
        "{name} 파일은 이 학생의 폴더 밖을 가리키는 링크라서 따라가지 않았습니다."
    )
}

fn no_source(others: &[PathBuf]) -> String {
    if others.is_empty() {
        return tr!("there is no source file in this folder", "이 폴더에 소스 파일이 없습니다.");
    }
    let names = others.iter().take(3).map(|it| files::full_name(it)).join(", ");
    tr!(
        "there is no source file among what was handed in, such as {names}",
        "제출물({names})에 소스 파일이 없습니다."
    )
}

/// What is wrong with a file that was meant to be a program.
fn trouble(path: &Path) -> Option<String> {
    let (name, stem) = (files::full_name(path), files::name(path));
    let extension = extension(path);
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
