//! The one list of the files that a program is made of. Every key of the cache comes from it.
//!
//! A file too many costs only a build, and one too few gives a stale answer. So any file that a
//! source seems to name counts.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gridcore::input::decode;
use itertools::{Itertools, chain};
use regex_lite::Regex;
use walkdir::WalkDir;

use super::source::{IMPORT, Source};

/// A folder with more entries than this is no package of a solution's.
const MOST_ENTRIES: usize = 2000;

/// A file that C, C++ or Rust takes in by its name, or as a module.
static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r#"(?:include\w*!?\s*\(?|path\s*=)\s*["<](?<file>[^">\n]+)|\bmod\s+(?<module>\w+)\s*;"#;
    Regex::new(pattern).expect("a valid pattern")
});
/// A script may load a module, or add a folder of them, by a name in quotes.
static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"["'`]([^"'`\n]*\w[^"'`\n]*)["'`]"#).expect("a valid pattern"));

/// The other files of the program in `source`, which may include `headers` from other folders.
pub(super) fn dependencies(source: &Source, headers: &[PathBuf]) -> Vec<PathBuf> {
    let is_script = source.is_script();
    let (parts, headers) =
        if is_script { (Vec::new(), &[][..]) } else { (source.parts(), headers) };
    let parts = parts.into_iter().map(|part| part.place);
    let mut found = chain!([source.place.clone()], parts, headers.iter().cloned()).collect_vec();
    let mut done = 0;
    while let Some(file) = found.get(done).cloned() {
        let text = decode(&fs::read(&file).unwrap_or_default()).into_owned();
        let folders = chain!(
            [file.with_file_name(""), file.with_extension(""), source.home()],
            headers.iter().map(|header| header.with_file_name(""))
        );
        let names = if is_script { modules(&text) } else { includes(&text) };
        for (folder, name) in folders.unique().cartesian_product(&names) {
            let path = folder.join(name);
            let named = if is_script { scripts_at(&path) } else { vec![path] };
            // `/dev/stdin` may lead to a file, which is no part of the program.
            for path in named.iter().filter(|path| !path.starts_with("/dev")) {
                found.extend(
                    path.canonicalize().ok().filter(|it| it.is_file() && !found.contains(it)),
                );
            }
        }
        done += 1;
    }
    found.split_off(1)
}

fn includes(text: &str) -> Vec<String> {
    // testlib.h alone has six thousand lines, and the pattern is slow.
    let lines =
        text.lines().filter(|line| ["include", "path", "mod"].iter().any(|it| line.contains(it)));
    let names =
        lines.flat_map(|line| INCLUDE.captures_iter(line)).flat_map(|it| match it.name("module") {
            Some(module) => {
                [".rs", "/mod.rs"].map(|end| format!("{}{end}", module.as_str())).into()
            }
            None => vec![it["file"].to_owned()],
        });
    names.unique().collect()
}

fn modules(text: &str) -> Vec<String> {
    let quoted =
        QUOTED.captures_iter(text).filter_map(|it| Some(it.get(1)?.as_str())).collect_vec();
    let imports = chain!(IMPORT.find_iter(text).map(|it| it.as_str()), quoted.iter().copied());
    let words = imports.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    chain!(words, quoted.iter().copied()).filter(|it| !it.is_empty()).unique().map_into().collect()
}

/// What a script may mean by `path`: that file, a module, or all the modules of a package.
fn scripts_at(path: &Path) -> Vec<PathBuf> {
    const EXTENSIONS: [&str; 5] = ["py", "js", "cjs", "mjs", "json"];
    let is_module =
        |file: &PathBuf| file.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own == *it));
    let inside =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().take(MOST_ENTRIES);
    let inside = inside.flatten().map(walkdir::DirEntry::into_path).filter(is_module);
    chain!([path.into()], EXTENSIONS.map(|it| path.with_added_extension(it)), inside).collect()
}
