//! Tells a student's programs from their parts, their tests and what a build has left.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;

use super::handed_in::{File, HandedIn};
use crate::base::files;
use crate::toolchain::{Language, Source};

/// Folders that a build fills.
const BUILD_OUTPUT: [&str; 10] =
    ["bin", "scripts", "build", "debug", "release", "out", "target", "x64", "x86", "dist"];
const TEST_LIBRARIES: [&str; 5] = ["unittest", "pytest", "junit", "gtest", "node:test"];

/// Many students call their only program `test.py`, so that name is not enough.
static TEST_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^tests?[_-].|.[_.-]tests?$|.Tests?$|^Test[A-Z]").expect("a valid pattern")
});

/// Those of the sources at which a program begins. Without any, all: each row then says what is wrong.
pub(super) fn programs(handed_in: &HandedIn) -> Vec<&File> {
    let is_built = |file: &File| {
        file.name.iter().any(|it| BUILD_OUTPUT.iter().any(|name| it.eq_ignore_ascii_case(name)))
    };
    let has_own = !handed_in.sources().all(is_built);
    let sources = handed_in.sources().filter(|it| !has_own || !is_built(it)).collect_vec();
    let read = sources.iter().filter_map(|&file| {
        let language = Language::of_source(&file.name).ok()?;
        Some((file, Source::of_bytes(&file.name, &file.name, &file.bytes, language).ok()?))
    });
    let read = read.collect_vec();
    let without_tests = read.iter().filter(|it| !is_test(&it.1)).collect_vec();
    let found = [mains(&without_tests), mains(&read.iter().collect_vec()), sources];
    found.into_iter().find(|it| !it.is_empty()).unwrap_or_default()
}

fn is_test(source: &Source) -> bool {
    let name = files::name(&source.path);
    let uses_a_library = TEST_LIBRARIES.iter().any(|it| source.text.contains(it));
    TEST_NAME.is_match(&name) || uses_a_library && name.to_lowercase().contains("test")
}

fn mains<'a>(sources: &[&(&'a File, Source)]) -> Vec<&'a File> {
    let imports = sources
        .iter()
        .flat_map(|(file, source)| source.imports().into_iter().map(|name| (name, &file.name)));
    let importers: HashMap<_, _> = imports.into_group_map();
    let is_imported = |file: &File| {
        let mut others = importers.get(&*files::name(&file.name)).into_iter().flatten();
        others.any(|other| **other != file.name && other.extension() == file.name.extension())
    };
    sources
        .iter()
        .filter(|(file, source)| source.has_main() && !is_imported(file))
        .map(|it| it.0)
        .collect()
}
