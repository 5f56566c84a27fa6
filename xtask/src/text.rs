//! Other people's text, made safe to show.

use std::env;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use gridcore::locale::os_error;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::files;

/// An error with its causes.
pub fn explained(error: &anyhow::Error) -> String {
    error.chain().map(|it| it.downcast_ref().map_or_else(|| it.to_string(), os_error)).join(": ")
}

/// `path` from the current folder, if it is below that.
pub fn relative(path: &Path) -> &Path {
    env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path)
}

/// The same, safe to show.
pub fn short(path: &Path) -> String {
    gridcore::escape(&files::text(relative(files::text(path).as_ref())))
}

/// `text` with each line [escaped](gridcore::escape).
pub fn printable(text: &str) -> String {
    text.replace("\r\n", "\n").split('\n').map(gridcore::escape).join("\n")
}

/// A Mac stores each Hangul syllable as separate letters, and Excel shows them so.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Inputs may be megabytes long, so only this is kept of each.
pub fn hash(input: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(input)
}

/// Bytes as the judge counts them, in units of 2²⁰.
pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}
