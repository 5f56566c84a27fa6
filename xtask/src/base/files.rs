//! Listing, reading and creating files.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::{fs, io};

use anyhow::{Context, Result};
use gridcore::input::decode;
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// How the names of our temporary folders begin.
const SCRATCH_PREFIX: &str = "gridjudge-run-";
/// What tools leave behind, besides hidden files.
const LEFTOVERS: [&str; 9] = [
    "__macosx",
    "__pycache__",
    "cmakefiles",
    "node_modules",
    "site-packages",
    "venv",
    "module-info.java",
    "package-info.java",
    "__init__.py",
];

/// A new temporary folder.
pub fn scratch() -> Result<TempDir> {
    TempDir::with_prefix(SCRATCH_PREFIX)
        .context(pick("can't make a temporary folder", "임시 폴더를 만들 수 없습니다"))
}

/// Whether a file or a folder is hidden, or a tool made it.
pub fn is_leftover(path: &Path) -> bool {
    let name = full_name(path).to_lowercase();
    name.starts_with('.') || name.starts_with("cmake-build-") || LEFTOVERS.contains(&&*name)
}

/// Each temporary folder that an archive was unpacked into, with what to call it.
static UNPACKED: RwLock<BTreeMap<PathBuf, String>> = RwLock::new(BTreeMap::new());

/// From now on, [`text`] calls `folder` by the name of its `archive`.
pub fn call(folder: &Path, archive: &Path) {
    let name = text(archive);
    UNPACKED.write().expect("nothing panics under a lock").insert(folder.into(), name);
}

/// The archive that `path` came out of, and the rest of the path.
pub fn unpacked_from(path: &Path) -> Option<(String, &Path)> {
    let all = UNPACKED.read().expect("nothing panics under a lock");
    path.ancestors()
        .find_map(|folder| Some((all.get(folder)?.clone(), path.strip_prefix(folder).ok()?)))
}

/// A path as text. An archive from Korean Windows leaves names in CP949 on other systems.
pub fn text(path: impl AsRef<OsStr>) -> String {
    if let Some((archive, inner)) = unpacked_from(path.as_ref().as_ref()) {
        return [archive]
            .into_iter()
            .chain(inner.iter().map(text))
            .join(std::path::MAIN_SEPARATOR_STR);
    }
    let parts = path.as_ref().as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(decode).join("/")
}

/// `path` as a word of a command line.
pub fn not_a_flag(path: &Path) -> OsString {
    let looks_like_one = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_one { Path::new(".").join(path).into() } else { path.into() }
}

/// What is directly in `folder`, in order. A folder that isn't there is empty.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter(|_| folder.exists()).map_ok(DirEntry::into_path).try_collect();
    entries.with_context(|| tr!("can't list {}", "폴더를 읽을 수 없습니다: {}", text(folder)))
}

/// The entries of `folder` whose names end in `.extension`.
pub fn with_extension(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

/// The bytes of a file.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| tr!("can't read {}", "파일을 읽을 수 없습니다: {}", text(path)))
}

/// The text of a file in any accepted encoding, with a plain newline after each line.
pub fn read_text(path: &Path) -> Result<String> {
    let text = plain_newlines(&decode(&read(path)?)).replace('\r', "\n");
    Ok(text.lines().flat_map(|line| [line, "\n"]).collect())
}

/// The files at and below `top`, in order and through links, among the entries that are `wanted`.
pub fn walk(top: &Path, depth: usize, wanted: impl Fn(&DirEntry) -> bool) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(top).max_depth(depth).follow_links(true).sort_by_file_name();
    let entries = entries.into_iter().filter_entry(|it| it.depth() == 0 || wanted(it));
    // A link that leads nowhere, or in a circle, holds no file.
    let entries =
        entries.filter(|it| !it.as_ref().is_err_and(|it| it.path().is_some_and(Path::is_symlink)));
    let files = entries.filter_ok(|it| it.file_type().is_file()).map_ok(DirEntry::into_path);
    files
        .try_collect()
        .with_context(|| tr!("can't list {}", "폴더를 읽을 수 없습니다: {}", text(top)))
}

/// Writes a file that must not exist yet, whole or not at all.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    let written = fs::File::create_new(path)?.write_all(contents.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// A file's name, without its extension.
pub fn name(path: &Path) -> String {
    text(path.file_stem().unwrap_or_default())
}

/// A file's name, with its extension.
pub fn full_name(path: &Path) -> String {
    text(path.file_name().unwrap_or_default())
}

/// Fails now, and not after a long search, if nothing can be saved in `folder`.
pub fn check_writable(folder: &Path) -> Result<()> {
    let nearest = std::path::absolute(folder)?;
    let nearest = nearest.ancestors().find(|path| path.exists()).unwrap_or(folder);
    tempfile::tempfile_in(nearest).map(drop).with_context(|| cannot_save(folder))
}

/// What to say when nothing can be saved in `folder`.
pub fn cannot_save(folder: &Path) -> String {
    tr!("can't save in {}", "이 폴더에 저장할 수 없습니다: {}", text(folder))
}

/// `name` in `folder`, with a number before its `ending` if that is taken.
pub fn unused(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{name}{ending}")), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{name}-{number}{ending}"));
    }
    path
}

/// 32 letters that stand for `bytes`.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    format!("{:02x}", Sha256::digest(bytes)[..16].iter().format(""))
}

/// `text` with `\n` for each `\r\n`.
pub fn plain_newlines(text: &str) -> String {
    text.replace("\r\n", "\n")
}
