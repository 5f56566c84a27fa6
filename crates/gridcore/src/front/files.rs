//! Reading the input and writing a picture.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use same_file::Handle;

use super::diagnostic::tell;
use crate::escape;
use crate::input::MAX_BYTES;
use crate::locale::{os_error, pick};
use crate::tr;

/// What messages call the input.
pub(super) fn name(file: Option<&Path>) -> String {
    file.map_or("<stdin>".into(), |path| escape(&path.to_string_lossy()))
}

/// Reads `file`, or standard input, up to one byte past [`MAX_BYTES`]: enough to refuse it. On a
/// terminal it first says what is awaited.
///
/// # Errors
/// If it can't be read. The message names the file.
pub fn read_input(file: Option<&Path>) -> io::Result<Vec<u8>> {
    // Room for any of the judge's inputs in one read. Pages that stay unused cost nothing.
    let mut bytes = Vec::with_capacity(1 << 16);
    let mut read =
        |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let outcome = if let Some(path) = file {
        File::open(path).and_then(|mut file| read(&mut file))
    } else {
        if io::stdin().is_terminal() {
            let keys =
                if cfg!(windows) { pick("Ctrl-Z and Enter", "Ctrl-Z, Enter") } else { "Ctrl-D" };
            tell(&tr!(
                "Type or paste the problem's input, then press {keys} on an empty line. \
                     --help shows the format.",
                "문제의 입력을 치거나 붙여 넣은 뒤, 빈 줄에서 {keys} 키를 누르세요. 형식은 \
                     --help 옵션으로 볼 수 있습니다."
            ));
        }
        read(&mut io::stdin())
    };
    outcome.map(|_| bytes).map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => pick("there is no such file", "그런 파일이 없습니다").into(),
            _ if file.is_some_and(Path::is_dir) => {
                pick("it is a folder; name a file in it", "폴더입니다. 그 안의 파일을 지정하세요")
                    .into()
            }
            _ => os_error(&error),
        };
        io::Error::new(
            error.kind(),
            tr!("can't read {}: {cause}", "{} 파일을 읽을 수 없습니다: {cause}", name(file)),
        )
    })
}

/// Writes `path` whole or not at all. It is shared with xtask, and no part of this crate's interface.
///
/// # Errors
/// If it can't be written.
#[doc(hidden)]
pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace(path, contents, None)
}

/// Writes a plain file of its own whole or not at all. Anything else is written through, or refused.
pub(super) fn replace(path: &Path, contents: &[u8], input: Option<&Path>) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            // A device or a pipe can't be replaced, and a folder gives the right error.
            return fs::write(path, contents);
        }
        if is_input(path, input) {
            return Err(io::Error::other(pick("it is the input file", "입력 파일입니다")));
        }
        if existing.permissions().readonly() {
            return Err(io::Error::other(pick("it is read-only", "읽기 전용입니다")));
        }
        if [Handle::stdout(), Handle::stderr()].into_iter().any(|stream| is_at(stream, path)) {
            return Err(io::Error::other(pick(
                "this program's own output goes to that file",
                "이 프로그램의 출력이 그 파일로 가고 있습니다",
            )));
        }
        // The shell has opened such a file already, and may be adding to it.
        if ["/dev/fd", "/proc"].iter().any(|folder| path.starts_with(folder)) {
            return File::options().append(true).open(path)?.write_all(contents);
        }
    }
    // Replacing it would cut a hard link, or a link to a file that isn't there yet.
    if existing.as_ref().map_or(path.is_symlink(), has_other_names) {
        return fs::write(path, contents);
    }
    // Write through a link, not over it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().filter(|folder| folder.is_dir());
    let folder = folder
        .ok_or_else(|| io::Error::other(pick("there is no such folder", "그런 폴더가 없습니다")))?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(contents)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

pub(super) fn is_input(path: &Path, input: Option<&Path>) -> bool {
    let input = match input {
        // Opening a pipe a second time would wait for ever.
        Some(input) if !input.is_file() => return false,
        Some(input) => Handle::from_path(input),
        None => Handle::stdin(),
    };
    path.is_file() && is_at(input, path)
}

fn is_at(file: io::Result<Handle>, path: &Path) -> bool {
    matches!((file, Handle::from_path(path)), (Ok(file), Ok(other)) if file == other)
}

/// Whether two paths lead to one plain file, which need not exist yet.
pub(super) fn is_one_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    if one.exists() {
        one.is_file() && other.is_file() && is_at(Handle::from_path(one), other)
    } else {
        place(one).is_some() && place(one) == place(other)
    }
}

#[cfg(unix)]
fn has_other_names(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &fs::Metadata) -> bool {
    false
}
