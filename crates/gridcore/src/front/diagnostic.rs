//! Errors as people see them.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::escape::{escape, is_unsafe};
use crate::input::Error;
use crate::locale::pick;

/// The library clips a long line itself, but takes seconds over one of many megabytes.
const MOST_BYTES: usize = 1000;

/// The message for a refused input: the place in `file`, the line with a marker, and any advice. It
/// is coloured; write it through `anstream`, which removes the colour where it doesn't belong.
#[cold]
pub fn describe(error: &Error, file: &str) -> String {
    let mut group = Group::with_title(error_level().primary_title(error.message()));
    for (index, excerpt) in error.excerpts().iter().enumerate() {
        let [before, marked, after] = &excerpt.parts;
        let [marked, after] = [marked, after].map(|it| &it[..it.floor_char_boundary(MOST_BYTES)]);
        // One character for one keeps the column right. The message spells the character out.
        let is_hidden = |letter: char| letter != '\t' && is_unsafe(letter);
        let [before, marked, after] =
            [before, marked, after].map(|it| it.replace(is_hidden, "\u{fffd}"));
        let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        let label = Some(excerpt.label.as_str()).filter(|label| !label.is_empty());
        let mark = kind.span(before.len()..before.len() + marked.len()).label(label);
        let line = Snippet::source(before + &marked + &after).line_start(excerpt.position.line);
        group = group.element(line.path(escape(file)).annotation(mark));
    }
    if error.excerpts().is_empty() {
        group = group.element(Origin::path(escape(file)));
    }
    let advice =
        error.advice().map(|advice| Level::HELP.with_name(pick("help", "도움말")).message(advice));
    Renderer::styled().term_width(100).render(&[group.elements(advice)])
}

fn error_level() -> Level<'static> {
    Level::ERROR.with_name(pick("error", "오류"))
}

/// An error that has no place in the input.
#[cold]
pub(super) fn plain(message: &str) -> String {
    Renderer::styled().render(&[Group::with_title(error_level().primary_title(message))])
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
#[cold]
pub(super) fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
