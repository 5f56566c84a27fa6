//! Folders of NAME.in and NAME.out.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use itertools::Itertools;

/// What is directly in `folder`, in order. A folder that isn't there is empty.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: io::Result<Vec<_>> = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(|entries| entries.map_ok(|entry| entry.path()).collect()),
    };
    let entries = entries.with_context(|| format!("can't list {}", folder.display()))?;
    Ok(entries.into_iter().sorted().collect())
}

/// The entries of `folder` whose names end in `.extension`.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    Ok(paths)
}

/// The text of a file, in any accepted encoding.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(gridcore::input::decode(&gridcore::front::read_input(Some(path))?).into_owned())
}

/// Writes a file that must not exist yet, whole or not at all.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    let written = fs::File::create_new(path)?.write_all(contents.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// A case's name.
pub fn name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Compares by tokens, line by line, without the blank lines at the end.
pub fn same_output(one: &str, other: &str) -> bool {
    fn lines(text: &str) -> Vec<Vec<&str>> {
        text.trim_ascii_end().lines().map(|line| line.split_ascii_whitespace().collect()).collect()
    }
    lines(one) == lines(other)
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("YES\r\n8\r\n", true)]
    #[case("YES  \n8\n\n \n", true)]
    #[case("YES\n8", true)]
    #[case("YES 8\n", false)]
    #[case("\nYES\n8\n", false)]
    #[case("yes\n8\n", false)]
    #[case("YES\n8\n8\n", false)]
    #[case("", false)]
    fn only_trailing_white_space_is_forgiven(#[case] output: &str, #[case] is_same: bool) {
        assert_eq!(super::same_output(output, "YES\n8\n"), is_same);
    }
}
