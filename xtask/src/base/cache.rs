//! The user's cache, of folders and of values. An entry is whole or missing, and trouble with it costs only time.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use anyhow::Result;
use etcetera::BaseStrategy;
use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::files::{self, digest};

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
fn cache_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("gridjudge"))
}

/// Adds a copy of `folder` as the entry `name`, if the cache can be used.
pub fn keep_folder(name: &str, folder: &Path) {
    add(name, |entry| {
        for file in files_in(folder) {
            let copy = entry.join(file.path().strip_prefix(folder)?);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(file.path(), copy)?;
        }
        Ok(())
    });
}

/// What [`keep`] was last given with this `key`.
pub fn kept<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_slice(&fs::read(entry(&value_name(key)?)?.join(VALUE)).ok()?).ok()
}

/// Keeps `value` in place of any earlier one, if the cache can be used.
pub fn keep(key: &str, value: &impl Serialize) {
    let Some((top, name)) = cache_folder().zip(value_name(key)) else { return };
    remove(&top.join(&name));
    add(&name, |folder| Ok(fs::write(folder.join(VALUE), serde_json::to_vec(value)?)?));
}

/// Any of the judge's own code may have had a part in a value, so it counts only for the same judge.
fn value_name(key: &str) -> Option<String> {
    static JUDGE: LazyLock<Option<String>> = LazyLock::new(|| {
        let file = std::env::current_exe().ok()?.metadata().ok()?;
        Some(format!("{} {:?}", file.len(), file.modified().ok()?))
    });
    Some(digest(format!("{} {key}", JUDGE.as_ref()?)))
}

/// The folder of the entry `name`, unless it is missing or damaged.
pub fn entry(name: &str) -> Option<PathBuf> {
    let kept = Some(cache_folder()?.join(name)).filter(|it| is_whole(it))?;
    let seal = fs::File::options().write(true).open(kept.join(SEAL));
    let _ = seal.and_then(|it| it.set_modified(std::time::SystemTime::now()));
    Some(kept)
}

/// Adds the entry `name`, as `fill` writes it. If that fails, it only has to be made again next time.
fn add(name: &str, fill: impl FnOnce(&Path) -> Result<()>) {
    let Some(top) = cache_folder() else { return };
    let Ok(new) = fs::create_dir_all(&top).and_then(|()| TempDir::new_in(&top)) else { return };
    if fill(new.path()).is_err() || fs::write(new.path().join(SEAL), contents(new.path())).is_err()
    {
        return;
    }
    // It appears whole or not at all. Another judge may have been quicker.
    let kept = top.join(name);
    if !is_whole(&kept) {
        remove(&kept);
        let _ = fs::rename(&new, &kept);
    }
    // Adding up the whole cache takes a while, so small entries share one look.
    if ADDED.fetch_add(size(&kept), SeqCst) + size(&kept) >= SLACK {
        ADDED.store(0, SeqCst);
        prune(&top, MOST_BYTES - SLACK);
    }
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
