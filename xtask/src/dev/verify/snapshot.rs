//! Snapshots: where they live, and insta's verdict as a `Result`.

use std::cell::Cell;
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::Once;

use anyhow::{Result, anyhow};

use crate::base::files;
use crate::builtin::Builtin;
use crate::dev::workspace::Tree;

pub(super) fn is_invalid(input: &Path) -> bool {
    input.parent().is_some_and(|folder| folder.ends_with("invalid"))
}

/// The snapshot of the fixture `input`.
pub fn snapshot_path(tree: &Tree, problem: &Builtin, input: &Path) -> PathBuf {
    let folder = tree.snapshots().join(problem.name);
    let folder = if is_invalid(input) { folder.join("invalid") } else { folder };
    folder.join(format!("{}__{}.snap", problem.name, files::name(input)))
}

thread_local! {
    static IS_COMPARING: Cell<bool> = const { Cell::new(false) };
}

/// Compares `actual` with the snapshot at `path`. insta shows the diff and leaves the pending file.
pub(super) fn compare(path: &Path, actual: &str) -> Result<()> {
    // insta reports by a panic, whose message and backtrace would only bury the diff.
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_COMPARING.get() {
                usual(info);
            }
        }));
    });

    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(std::path::absolute(path)?.with_file_name(""));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    IS_COMPARING.set(true);
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        settings.bind(|| insta::assert_snapshot!(files::name(path), actual));
    }));
    IS_COMPARING.set(false);
    let fault = if path.exists() {
        "the output differs from its snapshot"
    } else {
        "there is no snapshot yet"
    };
    outcome.map_err(|_| anyhow!("{fault}; see `cargo insta review`"))
}
