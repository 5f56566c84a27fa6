//! Other people's text, made safe to show.

use std::env;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use encoding_rs::EUC_KR;
use gridcore::locale::os_error;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::files;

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
    files::plain_newlines(text).split('\n').map(gridcore::escape).join("\n")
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

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// The Hangul that `text` may be. In CP949 a few words, such as 짝 and 홀, are valid UTF-8 too.
pub fn as_cp949(text: &str) -> Option<String> {
    if text.is_ascii() || text.chars().any(|it| it.len_utf8() > 2) {
        return None;
    }
    // The common syllables have a second byte from 0xa1 on.
    let is_common = text.bytes().all(|byte| byte.is_ascii() || byte > 0xa0);
    let other = EUC_KR.decode_without_bom_handling(text.as_bytes()).0;
    (is_common && other.chars().all(|it| it.is_ascii() || is_hangul(it))).then(|| other.into())
}

/// `text`, read as CP949 if that gives Hangul and the `other` text has Hangul too.
pub fn read_like(text: String, other: &str) -> String {
    as_cp949(&text).filter(|_| other.contains(is_hangul)).unwrap_or(text)
}
