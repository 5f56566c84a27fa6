//! What each file in a problem's folder is, by its name.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use crate::files;
use crate::program::Language;

/// Languages that such folders have, and that we don't build.
const OTHER_LANGUAGES: [&str; 2] = ["go", "cs"];

/// Each list is in the order of the names.
#[derive(Default)]
pub struct Layout {
    pub folder: PathBuf,
    pub inputs: Vec<PathBuf>,
    pub references: Vec<PathBuf>,
    pub generators: Vec<PathBuf>,
    /// Each prints one fixed case.
    pub single_generators: Vec<PathBuf>,
    pub validators: Vec<PathBuf>,
    pub checkers: Vec<PathBuf>,
    /// What its programs may include.
    pub headers: Vec<PathBuf>,
    /// Programs in a language that we don't build.
    pub foreign: Vec<PathBuf>,
}

impl Layout {
    pub fn of(folder: PathBuf) -> Result<Self> {
        let mut layout = Self::default();
        for path in files::entries(&folder)?.into_iter().filter(|path| path.is_file()) {
            let name = files::full_name(&path).to_lowercase();
            let parts = name.split('.').collect_vec();
            let (stem, extension) = (parts[0], parts[parts.len() - 1]);
            let is_foreign = OTHER_LANGUAGES.contains(&extension);
            let list = if stem.is_empty() {
                continue;
            } else if is_foreign || Language::of_source(&path).is_ok() {
                let list = match stem {
                    "validator" => &mut layout.validators,
                    // Without its checker, a problem would fail right outputs.
                    "checker" => {
                        layout.checkers.push(path);
                        continue;
                    }
                    _ if stem.starts_with("correct") => &mut layout.references,
                    _ if stem.starts_with("generator") => &mut layout.generators,
                    _ if stem.starts_with("singlegen") => &mut layout.single_generators,
                    _ => continue,
                };
                if is_foreign { &mut layout.foreign } else { list }
            } else if ["h", "hpp"].contains(&extension) {
                &mut layout.headers
            } else if parts[1..].contains(&"in") && extension != "out"
                || stem.starts_with("testcase") && (parts.len() == 1 || parts[1..] == ["txt"])
            {
                &mut layout.inputs
            } else {
                continue;
            };
            list.push(path);
        }
        if !layout.headers.iter().any(|path| path.ends_with("testlib.h")) {
            let whole = std::path::absolute(&folder)?;
            let real = whole.canonicalize().unwrap_or_default();
            let above = whole.ancestors().chain(real.ancestors());
            let places = above.map(|it| it.join("third_party/testlib/testlib.h"));
            layout
                .headers
                .extend(places.chain([whole.join("../testlib.h")]).find(|it| it.is_file()));
        }
        Ok(Self { folder, ..layout })
    }

    /// Whether it has nothing that could give a case.
    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && self.references.is_empty() && self.single_generators.is_empty()
    }
}

/// The file with the answer to a stored case or to a single generator's, if there is one.
pub fn answer_file(path: &Path) -> Option<PathBuf> {
    let name = files::full_name(path);
    let parts = name.split('.').collect_vec();
    let replaced = parts.iter().skip(1).position(|it| it.eq_ignore_ascii_case("in")).map(|index| {
        let mut parts = parts.clone();
        parts[index + 1] = if parts[index + 1] == "IN" { "OUT" } else { "out" };
        parts.join(".")
    });
    Some(path.with_file_name(replaced.unwrap_or(format!("{name}.out")))).filter(|it| it.is_file())
}
