//! Errors as people see them.
//!
//! The layout is rustc's. It is written out here because the libraries for it count the column in
//! the line that they are given, and ours is clipped and escaped.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::input::{Error, escape};

const FAULT: Style = AnsiColor::Red.on_default().bold();
const FRAME: Style = AnsiColor::Blue.on_default().bold();

/// The message for a refused input: the place in `file`, the line with a marker, and any advice. It
/// is coloured; write it through `anstream`, which removes the colour where it doesn't belong.
#[cold]
pub fn describe(error: &Error, file: &str) -> String {
    let parties = error.excerpts().iter().enumerate().sorted_by_key(|(_, it)| it.position);
    let numbers = error.excerpts().iter().map(|it| it.position.line.to_string().len());
    let margin = " ".repeat(numbers.max().unwrap_or(1));
    let place = error.position().map_or(String::new(), |at| format!(":{}:{}", at.line, at.column));

    let mut lines = vec![plain(error.message())];
    lines.push(format!("{margin}{FRAME}-->{FRAME:#} {}{place}", escape(file)));
    for (index, excerpt) in parties {
        let (mark, style) = if index == 0 { ("^", FAULT) } else { ("-", FRAME) };
        let indent = " ".repeat(excerpt.line[..excerpt.marked.start].width());
        let marks = mark.repeat(excerpt.line[excerpt.marked.clone()].width().max(1));
        let marks = format!("{marks} {}", excerpt.label);
        let number = format!("{:1$}", excerpt.position.line, margin.len());
        lines.push(format!("{FRAME}{number} |{FRAME:#} {}", excerpt.line.trim_end()));
        lines.push(format!(
            "{margin} {FRAME}|{FRAME:#} {indent}{style}{}{style:#}",
            marks.trim_end()
        ));
    }
    lines.extend(error.advice().map(|advice| format!("{FRAME}help:{FRAME:#} {advice}")));
    lines.join("\n")
}

/// An error that has no place in the input.
#[cold]
pub(super) fn plain(message: &str) -> String {
    format!("{FAULT}error:{FAULT:#} {message}")
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
#[cold]
pub(super) fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
