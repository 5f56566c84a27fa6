//! The one step that gives each file and folder of a class to exactly one student, or leaves it out.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gridcore::tr;
use itertools::Itertools;

use super::handed_in::{Contents, HandedIn};
use super::listing::{is_a_tools, list, unpack};
use super::names::{self, SiteName, is_handed_in, is_header, is_source, student_key};
use super::programs::programs;
use crate::base::archive::{Archive, Quota, Unpacked, is_zip};
use crate::base::files;

/// A class may be wrapped in so many folders and zips.
const MOST_WRAPPERS: usize = 6;

/// What is known of a class before it is read.
#[derive(Default)]
pub struct Known {
    /// The files and folders in it that are the teacher's or ours.
    pub ours: Vec<PathBuf>,
    /// The folders that the table of marks has as students'.
    pub folders: Vec<PathBuf>,
    /// The [keys](student_key) of the students in that table.
    pub students: HashSet<String>,
}

/// All that one student handed in.
pub(super) struct HandIn {
    /// Their name on a course site. Elsewhere, each entry's own name stands for them.
    pub site_name: Option<String>,
    /// The class's folder.
    pub top: PathBuf,
    pub entries: Vec<PathBuf>,
    /// Whether the command line names them, and not their class.
    pub is_named: bool,
    /// The part of it to grade, if not all.
    pub only: Option<PathBuf>,
}

/// A class, sorted out.
#[derive(Default)]
pub(super) struct Assignment {
    pub students: Vec<HandIn>,
    pub left_out: Vec<PathBuf>,
    /// The classes' zips. Their files last as long as this.
    pub unpacked: Vec<Unpacked>,
    ours: HashSet<PathBuf>,
    /// What is assigned already, since a command line may name it twice.
    seen: HashSet<PathBuf>,
}

/// `paths` are classes, as folders or zips, or what single students handed in.
pub(super) fn assign(paths: &[PathBuf], known: &Known) -> Result<Assignment> {
    let real = |all: &[PathBuf]| {
        all.iter().filter_map(|it| it.canonicalize().ok()).collect::<HashSet<_>>()
    };
    let (mut class, folders) =
        (Assignment { ours: real(&known.ours), ..Assignment::default() }, real(&known.folders));
    let is_students = |path: &&Path| {
        let is_moodles = SiteName::of(path).is_some_and(|it| it.is_unmistakable);
        path.is_dir() && (is_moodles || path.canonicalize().is_ok_and(|it| folders.contains(&it)))
    };
    let mut named = Vec::new();
    for path in paths {
        let name = files::text(path);
        ensure!(
            path.exists(),
            tr!(
                "can't read {name}: there is no such file or folder",
                "파일이나 폴더가 없습니다: {name}"
            )
        );
        let is_known = known.students.contains(&student_key(&files::full_name(path)));
        if let Some(folder) = path.ancestors().find(is_students) {
            class.add_named(std::mem::take(&mut named))?;
            let (top, entries) = (folder.with_file_name(""), vec![folder.into()]);
            let site_name = SiteName::of(folder).map(|it| it.student);
            class.students.push(HandIn {
                site_name,
                top,
                entries,
                is_named: true,
                only: Some(path.clone()),
            });
        } else if path.is_dir() {
            class.add_named(std::mem::take(&mut named))?;
            class.add_class(path, 0)?;
        } else if is_zip(path) && !is_known && (paths.len() == 1 || is_plainly_a_class(path)) {
            class.add_named(std::mem::take(&mut named))?;
            if !class.add_if_a_class(path, 0)? {
                named.push(path.clone());
            }
        } else {
            named.push(path.clone());
        }
    }
    class.add_named(named)?;
    Ok(class)
}

impl Assignment {
    /// Adds the students whose `files` the command line names.
    fn add_named(&mut self, files: Vec<PathBuf>) -> Result<()> {
        for (top, files) in &files.into_iter().chunk_by(|it| it.with_file_name("")) {
            let mut files = files.collect_vec();
            // A course site's student may have other files beside it.
            let students: HashSet<_> =
                files.iter().filter_map(|it| Some(SiteName::of(it)?.student)).collect();
            if !students.is_empty() {
                let beside = files::entries(&Path::new(".").join(&top))?
                    .into_iter()
                    .filter_map(|it| Some(top.join(it.file_name()?)));
                let beside = beside.collect_vec();
                let is_site = has_site_names(&beside);
                files.extend(beside.into_iter().filter(|it| {
                    is_site && SiteName::of(it).is_some_and(|it| students.contains(&it.student))
                }));
            }
            self.add_students(&top, files.into_iter().unique().collect(), true);
        }
        Ok(())
    }

    /// Adds all that is in the class's folder `top`, which lies within so many `wrappers`.
    fn add_class(&mut self, top: &Path, wrappers: usize) -> Result<()> {
        let is_ours = |path: &PathBuf| {
            !path.is_symlink() && path.canonicalize().is_ok_and(|it| self.ours.contains(&it))
        };
        let mut entries = files::entries(top)?;
        entries.retain(|it| !is_ours(it) && !is_a_tools(it));
        let sole =
            sole_container(&entries).filter(|_| files::unpacked_from(top).is_some()).cloned();
        let mut rest = Vec::new();
        for entry in entries {
            let may_be_a_class = !entry.is_symlink()
                && (is_plainly_a_class(&entry) || sole.as_ref() == Some(&entry));
            if !(may_be_a_class
                && wrappers < MOST_WRAPPERS
                && self.add_if_a_class(&entry, wrappers + 1)?)
            {
                rest.push(entry);
            }
        }
        self.add_students(top, rest, false);
        Ok(())
    }

    /// Adds the folder or the zip at `path` as a class, unless it is one student's.
    fn add_if_a_class(&mut self, path: &Path, wrappers: usize) -> Result<bool> {
        let is_plain = is_plainly_a_class(path);
        let unpacked = match is_zip(path).then(|| unpack(path, &mut { Quota::LARGE })).transpose() {
            Ok(unpacked) => unpacked,
            // The trouble with a zip inside a class costs only its own row.
            Err(_) if wrappers > 0 => return Ok(false),
            Err(error) => return Err(error),
        };
        let folder = unpacked.as_ref().map_or(path, |it| it.folder.path()).to_owned();
        if !is_plain && !holds_a_class(&folder, wrappers)? {
            return Ok(false);
        }
        self.unpacked.extend(unpacked);
        self.add_class(&folder, wrappers).map(|()| true)
    }

    fn add_students(&mut self, top: &Path, mut entries: Vec<PathBuf>, is_named: bool) {
        entries.retain(|it| self.seen.insert(std::path::absolute(it).unwrap_or_default()));
        let is_site = has_site_names(&entries);
        let site_name = |entry: &Path| {
            SiteName::of(entry).filter(|it| is_site || it.is_unmistakable).map(|it| it.student)
        };
        let key = |entry: &Path| {
            site_name(entry).unwrap_or_else(|| student_key(&files::full_name(entry)))
        };
        let is_a_students = |entry: &PathBuf| {
            let is_plain = is_handed_in(entry) && !names::is_teachers(entry);
            is_named || entry.is_dir() || site_name(entry).is_some() || is_plain
        };
        let (own, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_a_students);
        let mut places = HashMap::new();
        for entry in own {
            let place = *places.entry(key(&entry)).or_insert_with(|| {
                let site_name = site_name(&entry);
                self.students.push(HandIn {
                    site_name,
                    top: top.into(),
                    entries: Vec::new(),
                    is_named,
                    only: None,
                });
                self.students.len() - 1
            });
            self.students[place].entries.push(entry);
        }
        for entry in others {
            match places.get(&key(&entry)).filter(|_| is_header(&entry)) {
                Some(&place) => self.students[place].entries.push(entry),
                None => self.left_out.push(entry),
            }
        }
    }
}

/// Whether `entries` are named by a course site. `hw_3_20261234_kim.py` only looks so, and a class of
/// those would be one student with many programs.
fn has_site_names(entries: &[PathBuf]) -> bool {
    let named = entries.iter().filter_map(|it| Some((it, SiteName::of(it)?))).collect_vec();
    let is_one_program = || {
        let files = named
            .iter()
            .map(|(path, site)| ((*path).clone(), site.first_name().into()))
            .collect_vec();
        let are_plain = named.iter().all(|it| !it.0.is_symlink());
        let zips = named.iter().filter(|it| is_zip(it.0)).count();
        are_plain
            && HandedIn::read(&files, &mut Contents::new())
                .is_ok_and(|it| programs(&it).len() + zips <= 1)
    };
    !named.iter().map(|it| &it.1.student).all_equal()
        || named.iter().any(|it| it.1.is_unmistakable)
        || is_one_program()
}

/// The one folder or zip among `entries`, if beside it there is nothing of a student's.
fn sole_container(entries: &[PathBuf]) -> Option<&PathBuf> {
    let handed_in =
        entries.iter().filter(|it| it.is_dir() || is_handed_in(it) && !names::is_teachers(it));
    handed_in
        .exactly_one()
        .ok()
        .filter(|it| (it.is_dir() || is_zip(it)) && SiteName::of(it).is_none())
}

/// Whether its name, or those of its entries, leave no doubt.
fn is_plainly_a_class(path: &Path) -> bool {
    if SiteName::of(path).is_some() || !path.is_dir() && !is_zip(path) {
        return false;
    }
    let inside = if is_zip(path) {
        let names = Archive::open(path).map(|it| it.names().collect_vec()).unwrap_or_default();
        names.iter().filter_map(|it| it.split('/').next()).map_into().collect()
    } else {
        files::entries(path).unwrap_or_default()
    };
    let sites = inside.iter().filter_map(|it: &PathBuf| SiteName::of(it)).collect_vec();
    names::is_named_as_a_class(path)
        || sites.iter().any(|it| it.is_unmistakable)
        || !sites.iter().map(|it| &it.student).all_equal()
}

/// Whether `folder`, which came out of a zip, has several students' work in it and not one student's.
fn holds_a_class(folder: &Path, wrappers: usize) -> Result<bool> {
    let entries = files::entries(folder)?.into_iter().filter(|it| !is_a_tools(it)).collect_vec();
    if entries.iter().any(|it| is_plainly_a_class(it) || SiteName::of(it).is_some()) {
        return Ok(true);
    }
    if let Some(sole) = sole_container(&entries).filter(|_| wrappers < MOST_WRAPPERS) {
        let unpacked = is_zip(sole).then(|| unpack(sole, &mut { Quota::LARGE }));
        let Ok(unpacked) = unpacked.transpose() else { return Ok(true) };
        return holds_a_class(unpacked.as_ref().map_or(sole, |it| it.folder.path()), wrappers + 1);
    }
    let named = list(folder, usize::MAX)?
        .files
        .into_iter()
        .filter_map(|it| Some((it.clone(), it.strip_prefix(folder).ok()?.into())));
    let Ok(handed_in) = HandedIn::read(&named.collect_vec(), &mut Contents::new()) else {
        return Ok(true);
    };
    let with_programs = programs(&handed_in)
        .into_iter()
        .filter_map(|it| it.name.iter().next())
        .map(|it| folder.join(it));
    let handed = entries
        .iter()
        .filter(|it| it.is_dir() || is_handed_in(it) && !names::is_teachers(it))
        .collect_vec();
    let own = with_programs
        .chain(handed.iter().filter(|it| is_zip(it)).map(|&it| it.clone()))
        .unique()
        .collect_vec();
    Ok(match &own[..] {
        // A report beside `main.py` is the same student's. Beside `kim.py` it may be another's.
        [one] => !names::is_generic(one) && handed.iter().any(|&it| it != one && !is_source(it)),
        all => all.len() > 1 || handed.len() > 1,
    })
}
