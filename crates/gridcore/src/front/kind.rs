//! Keeps a slip on the command line from replacing someone's work.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::escape;
use crate::tr;

/// Sources, test cases, archives and documents.
const KNOWN: &str = "c cc cpp cxx h hpp java kt py ipynb js cjs mjs ts rs go cs rb swift sh bat ps1 in out ans \
                     zip 7z rar tar gz tgz xz egg alz jar md json yaml yml toml svg html htm csv";

/// Checks that an output may replace `path`. Its own kind has one of `extensions`, or starts with
/// `beginning`.
///
/// # Errors
/// If there is a file that is plainly another kind, by its name or by what it holds.
pub(super) fn check_kind(path: &Path, extensions: &[&str], beginning: &str) -> io::Result<()> {
    let mut head = Vec::new();
    if !path.is_file()
        || File::open(path).and_then(|it| it.take(512).read_to_end(&mut head)).is_err()
    {
        return Ok(());
    }
    let real = path.canonicalize().unwrap_or(path.into());
    let extension = real.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let text = crate::input::decode(&head);
    let is_ours = extensions.contains(&&*extension) || text.starts_with(beginning);
    let is_numbers = text.contains(char::is_numeric) && !text.contains(char::is_alphabetic);
    let is_known = escape(&real.to_string_lossy())
        .to_lowercase()
        .rsplit('.')
        .take(if extension == "txt" { 2 } else { 1 })
        .any(|it| KNOWN.split(' ').any(|known| known == it));
    if is_ours || !(is_known || is_numbers || head.contains(&0)) {
        return Ok(());
    }
    let (name, extension) = (escape(&path.to_string_lossy()), extensions.first().unwrap_or(&""));
    Err(io::Error::other(tr!(
        "{name} is another kind of file, so it is not replaced; give a name that ends in \
             .{extension}",
        "{name} 파일은 종류가 다른 파일이라서 덮어쓰지 않았습니다. 확장자가 .{extension}인 \
             이름을 주세요."
    )))
}
