//! Unpacks other people's zip files into a temporary folder, within limits.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use gridcore::input::decode;
use gridcore::tr;
use itertools::Itertools;
use tempfile::TempDir;
use zip::ZipArchive;

use super::files;
use super::text::composed;

/// What may still be unpacked. An archive shares it with those inside it.
#[derive(Clone, Copy)]
pub struct Quota {
    bytes: u64,
    files: usize,
    /// What it was at first, for the message.
    whole: (u64, usize),
}

impl Quota {
    /// For a class or a problem.
    pub const LARGE: Self = Self::of(512, 50_000);
    /// For all that one student handed in.
    pub const STUDENT: Self = Self::of(32, 5000);

    const fn of(megabytes: u64, files: usize) -> Self {
        Self { bytes: megabytes << 20, files, whole: (megabytes, files) }
    }
}

/// What to do with a file in an archive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Take {
    /// Unpack it.
    Whole,
    /// Leave an empty file of its name.
    Name,
    /// Pass it over.
    Nothing,
}

/// A zip file that is open.
pub struct Archive {
    path: PathBuf,
    zip: ZipArchive<BufReader<File>>,
}

/// What came out of an archive. Messages call its files by the archive's name.
pub struct Unpacked {
    /// Holds the files.
    pub folder: TempDir,
    /// The files there that could not be unpacked, each with the reason.
    pub damaged: Vec<(PathBuf, String)>,
}

/// Whether `path` is a file that is named as a zip.
pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

impl Archive {
    /// Reads the list of its files.
    pub fn open(path: &Path) -> Result<Self> {
        let name = files::text(path);
        let file = File::open(path)
            .with_context(|| tr!("can't read {name}", "파일을 읽을 수 없습니다: {name}"))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|_| {
            anyhow!(tr!(
                "{name} is damaged or is no zip file, so we can't unpack it",
                "{name} 파일이 손상되었거나 zip 파일이 아니어서 압축을 풀 수 없습니다."
            ))
        })?;
        Ok(Self { path: path.into(), zip })
    }

    /// The name of each entry, with `/` between its parts. A folder's ends in `/`.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.zip.file_names_raw().map(decoded)
    }

    /// The names that several entries have. The library lists only the last of those.
    fn repeated_names(&self) -> io::Result<HashSet<String>> {
        const SIGNATURE: &[u8] = b"PK\x01\x02";
        let (mut file, mut names, mut header) =
            (BufReader::new(File::open(&self.path)?), Vec::new(), [0; 46]);
        file.seek(SeekFrom::Start(self.zip.central_directory_start()))?;
        while self.zip.has_duplicate_names()
            && file.read_exact(&mut header).is_ok()
            && header.starts_with(SIGNATURE)
        {
            let [name, extra, comment] =
                [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
            let mut name = vec![0; name.into()];
            file.read_exact(&mut name)?;
            file.seek_relative(i64::from(extra) + i64::from(comment))?;
            names.push(decoded(&name));
        }
        Ok(names.into_iter().duplicates().collect())
    }

    /// Unpacks the files as `take` says. Passing the `quota` is an error.
    pub fn unpack(&mut self, quota: &mut Quota, take: impl Fn(&str) -> Take) -> Result<Unpacked> {
        let (name, (megabytes, most_files)) = (files::text(&self.path), quota.whole);
        let wanted = self.names().enumerate().filter(|it| !it.1.ends_with('/'));
        let wanted = wanted.map(|(index, name)| (index, take(&name), name));
        let wanted = wanted.filter(|it| it.1 != Take::Nothing).collect_vec();
        ensure!(
            wanted.len() <= quota.files,
            tr!(
                "{name} is not unpacked, because it passes the limit of {most_files} files",
                "{name} 파일은 파일 개수 제한({most_files}개)을 넘어서 압축을 풀지 않았습니다."
            )
        );
        let size = |index| self.zip.by_index_data(index).map_or(0, |it| it.size());
        let bytes = wanted
            .iter()
            .filter(|it| it.1 == Take::Whole)
            .fold(0, |sum: u64, it| sum.saturating_add(size(it.0)));
        ensure!(
            bytes <= quota.bytes,
            tr!(
                "{name} is not unpacked, because it passes the limit of {megabytes} MB",
                "{name} 파일은 크기 제한({megabytes} MB)을 넘어서 압축을 풀지 않았습니다."
            )
        );
        (quota.bytes, quota.files) = (quota.bytes - bytes, quota.files - wanted.len());

        let mut unpacked = Unpacked { folder: files::scratch()?, damaged: Vec::new() };
        files::call(unpacked.folder.path(), &self.path);
        let repeated = self.repeated_names()?;
        for (index, take, inner) in wanted {
            let (path, stays_inside) = inside(unpacked.folder.path(), &inner);
            let written = self.write(index, &path, take == Take::Whole && stays_inside);
            let trouble = match written {
                _ if !stays_inside => tr!(
                    "{name} has the file {inner}, whose name leads out of the archive, so we don't unpack it",
                    "{name} 안의 {inner} 파일은 이름이 압축 파일 바깥을 가리켜서 압축을 풀지 않았습니다."
                ),
                _ if take == Take::Whole && repeated.contains(&inner) => tr!(
                    "{name} has several files named {inner}, and we can't tell which is meant; unpack it, give each a name of its own, and judge again",
                    "{name} 안에 이름이 같은 파일({inner})이 여러 개 있어서 어느 것을 채점할지 알 수 없습니다. 압축을 풀고 각각 다른 이름을 붙인 뒤 다시 채점하세요."
                ),
                Err(error) if take == Take::Whole => tr!(
                    "we can't unpack {inner} from {name}: {error}",
                    "{name} 안의 {inner} 파일은 압축을 풀 수 없습니다: {error}"
                ),
                _ => continue,
            };
            unpacked.damaged.push((path, trouble));
        }
        Ok(unpacked)
    }

    /// A link becomes a plain file, so nothing is ever written through one.
    fn write(&mut self, index: usize, path: &Path, has_contents: bool) -> io::Result<()> {
        fs::create_dir_all(path.with_file_name(""))?;
        let mut file = File::create_new(path)?;
        if has_contents {
            let entry = self.zip.by_index(index)?;
            // The size that it states may be a lie.
            let size = entry.size();
            if io::copy(&mut entry.take(size + 1), &mut file)? != size {
                return Err(io::ErrorKind::InvalidData.into());
            }
        }
        Ok(())
    }
}

/// Korean Windows writes CP949, and some tools write UTF-8 without saying so.
fn decoded(name: &[u8]) -> String {
    composed(&decode(name)).replace('\\', "/")
}

/// The place below `top` for the entry `name`, and whether that is where the name itself leads.
fn inside(top: &Path, name: &str) -> (PathBuf, bool) {
    let parts = name.split('/').filter(|it| !["", "."].contains(it));
    // Windows drops dots and spaces at the end of a name, and takes a colon for a drive or a stream.
    let is_plain = |part: &&str| {
        !part.trim_end_matches(['.', ' ']).is_empty()
            && Path::new(part).components().all(|it| matches!(it, Component::Normal(_)))
    };
    let (plain, others): (Vec<_>, Vec<_>) = parts.partition(is_plain);
    let safe = |part: &&str| {
        if cfg!(windows) {
            part.replace([':', '*', '?', '"', '<', '>', '|'], "_")
        } else {
            (*part).into()
        }
    };
    let inner: PathBuf =
        if plain.is_empty() { "_".into() } else { plain.iter().map(safe).collect() };
    (top.join(inner), others.is_empty())
}

impl Unpacked {
    /// The one folder that holds all else, or else the top.
    pub fn top(&self) -> Result<PathBuf> {
        let entries =
            files::entries(self.folder.path())?.into_iter().filter(|it| !files::is_leftover(it));
        Ok(entries.exactly_one().ok().filter(|it| it.is_dir()).unwrap_or(self.folder.path().into()))
    }

    /// Fails unless every file came out.
    pub fn whole(self) -> Result<Self> {
        self.damaged.first().map_or(Ok(()), |it| Err(anyhow!(it.1.clone())))?;
        Ok(self)
    }
}
