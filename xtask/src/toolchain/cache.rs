//! Keeps compiled programs and made cases in the user's cache, by the content of all that they come from.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::build::{Build, SUPPORT};
use super::compiler::is_cpp_zig;
use super::languages::Language;
use crate::files::{self, digest};

/// Past this size, the entries that have gone unused for longest are deleted.
const MOST_BYTES: u64 = 512 << 20;
/// Holds the digest of an entry's other files. It is written again at each use.
const SEAL: &str = "seal";

const VALUE: &str = "value.json";
/// So many bytes may be added between two looks at the whole size.
const SLACK: u64 = 16 << 20;
/// The bytes added since the last look. A run's first entry causes one.
static ADDED: AtomicU64 = AtomicU64::new(SLACK);

/// Where the cache is.
pub fn cache_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("gridjudge"))
}

/// Does `build` unless that was done before, and returns the command that runs it. `headers` are
/// the files that it may include from other folders, and `purpose` stands for its flags.
pub(super) fn build(build: &Build, headers: &[PathBuf], purpose: &str) -> Result<Vec<OsString>> {
    let in_folder = |folder: &Path| Build { folder: folder.into(), ..build.clone() };
    // A student's program may not read the cache.
    if build.built().is_none() || build.sandbox.is_some() {
        return build.run();
    }
    let kept =
        entry(&digest(key(build, headers) + purpose), |folder| in_folder(folder).run().map(drop))?;
    kept.and_then(|it| in_folder(&it).built()).map_or_else(|| build.run(), Ok)
}

/// Whether `sources` are the first that ziglang builds for us, which is slow. Only one call says yes.
pub fn is_first_zig_build<'a>(sources: impl IntoIterator<Item = &'a Path>) -> bool {
    const KEY: &str = "ziglang";
    let is_cpp = |source| Language::of_source(source).is_ok_and(|it| it.name == "cpp");
    let is_first = sources.into_iter().any(is_cpp) && kept::<bool>(KEY).is_none() && is_cpp_zig();
    if is_first {
        keep(KEY, &true);
    }
    is_first
}

/// What [`keep`] was last given with this `key`.
pub fn kept<T: DeserializeOwned>(key: &str) -> Option<T> {
    value_in(&entry(&digest(key), |_| Err(anyhow!("missing"))).ok()??)
}

fn value_in<T: DeserializeOwned>(entry: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(entry.join(VALUE)).ok()?).ok()
}

/// Keeps `value` in place of any earlier one, if the cache can be used.
pub fn keep(key: &str, value: &impl Serialize) {
    cache_folder().inspect(|top| remove(&top.join(digest(key))));
    let _ = entry(&digest(key), |folder| {
        Ok(fs::write(folder.join(VALUE), serde_json::to_vec(value)?)?)
    });
}

/// What `make` gives, or gave when it was last called with this `key`.
pub fn cached<T: Serialize + DeserializeOwned>(
    key: &str,
    make: impl FnOnce() -> Result<T>,
) -> Result<T> {
    let (mut make, mut made) = (Some(make), None);
    let kept = entry(&digest(key), |folder| {
        let value = made.insert(make.take().expect("an entry is filled once")()?);
        // On a full disk, what is there can't be read, and is made again next time.
        let _ = fs::write(folder.join(VALUE), serde_json::to_vec(value)?);
        Ok(())
    })?;
    if let Some(value) = made.or_else(|| value_in(kept.as_ref()?)) {
        return Ok(value);
    }
    kept.inspect(|it| remove(it));
    make.expect("nothing was made")()
}

/// The folder of the entry `name`, which `fill` writes if it is missing or damaged. `None` if the
/// cache can't be used.
fn entry(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Option<PathBuf>> {
    let Some(top) = cache_folder() else { return Ok(None) };
    let kept = top.join(name);
    if is_whole(&kept) {
        let seal = fs::File::options().write(true).open(kept.join(SEAL));
        let _ = seal.and_then(|it| it.set_modified(std::time::SystemTime::now()));
        return Ok(Some(kept));
    }
    let Ok(new) = fs::create_dir_all(&top).and_then(|()| TempDir::new_in(&top)) else {
        return Ok(None);
    };
    fill(new.path())?;
    let _ = fs::write(new.path().join(SEAL), contents(new.path()));
    // It appears whole or not at all. Another judge may have been quicker.
    if !is_whole(&kept) {
        remove(&kept);
        let _ = fs::rename(&new, &kept);
    }
    // Adding up the whole cache takes a while, so small entries share one look.
    if ADDED.fetch_add(size(&kept), SeqCst) + size(&kept) >= SLACK {
        ADDED.store(0, SeqCst);
        prune(&top, MOST_BYTES - SLACK);
    }
    Ok(kept.join(SEAL).exists().then_some(kept))
}

fn key(Build { source, prelude, is_light, .. }: &Build, headers: &[PathBuf]) -> String {
    let language = source.language;
    let compiler = language.variable.and_then(std::env::var_os);
    let how =
        (env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, language.builds, compiler, is_light);
    let others = source.included().into_iter().chain(headers.iter().cloned());
    let others = others.map(|it| (files::full_name(&it), fs::read(it).ok().map(digest)));
    let parts = source.parts().into_iter().map(|it| it.text).collect_vec();
    digest(format!(
        "{how:?}{SUPPORT:?}{prelude:?}{:?}{parts:?}{:?}",
        source.text,
        others.collect_vec()
    ))
}

fn files_in(entry: &Path) -> impl Iterator<Item = walkdir::DirEntry> + use<> {
    let all = WalkDir::new(entry).sort_by_file_name().into_iter().flatten();
    all.filter(|it| it.file_type().is_file())
}

fn size(entry: &Path) -> u64 {
    files_in(entry).filter_map(|it| Some(it.metadata().ok()?.len())).sum()
}

fn contents(entry: &Path) -> String {
    let each = files_in(entry).filter(|it| it.file_name() != SEAL).map(|file| {
        let mode = file.metadata().ok().map(|it| it.permissions());
        format!(
            "{} {mode:?} {:?}",
            file.file_name().display(),
            fs::read(file.path()).ok().map(digest)
        )
    });
    digest(each.collect::<String>())
}

fn is_whole(entry: &Path) -> bool {
    fs::read_to_string(entry.join(SEAL)).is_ok_and(|seal| seal == contents(entry))
}

fn remove(entry: &Path) {
    let _ = fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry));
}

fn prune(top: &Path, most_bytes: u64) {
    let last_use = |entry: &PathBuf| {
        let stamp = entry.join(SEAL).metadata().or_else(|_| entry.metadata());
        Reverse(stamp.and_then(|it| it.modified()).ok())
    };
    let mut bytes = 0;
    for entry in files::entries(top).unwrap_or_default().into_iter().sorted_by_cached_key(last_use)
    {
        bytes += size(&entry);
        if bytes > most_bytes {
            remove(&entry);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;

    #[test]
    fn past_the_cap_the_entries_unused_for_longest_go() {
        let top = TempDir::new().unwrap();
        for (name, used) in [("a", 30), ("b", 10), ("c", 40), ("d", 20)] {
            let seal = top.path().join(name).join(SEAL);
            fs::create_dir(top.path().join(name)).unwrap();
            fs::write(&seal, [0; 100]).unwrap();
            let seal = fs::File::options().write(true).open(seal).unwrap();
            seal.set_modified(UNIX_EPOCH + Duration::from_hours(used)).unwrap();
        }
        prune(top.path(), 250);
        let left = files::entries(top.path()).unwrap();
        assert_eq!(left.iter().map(|it| files::name(it)).collect_vec(), ["a", "c"]);
    }
}
