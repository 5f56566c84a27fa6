//! Shows how far some work has come.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress(length: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("a valid template");
    let bar = ProgressBar::new(length as u64).with_style(style);
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
