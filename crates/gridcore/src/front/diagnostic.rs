//! Errors as people see them.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::input::{Error, escape};

/// The message for a refused input: the place in `file`, the line with a marker, and any advice. It
/// is coloured; write it through `anstream`, which removes the colour where it doesn't belong.
#[cold]
pub fn describe(error: &Error, file: &str) -> String {
    let mut origin = Origin::path(escape(file));
    if let Some(position) = error.position() {
        origin = origin.line(position.line).char_column(position.column);
    }
    let kinds =
        [AnnotationKind::Primary].into_iter().chain([AnnotationKind::Context].into_iter().cycle());
    let mut parties: Vec<_> = error.excerpts().iter().zip(kinds).collect();
    parties.sort_by_key(|(excerpt, _)| excerpt.position);
    let snippets = parties.into_iter().map(|(excerpt, kind)| {
        let label = Some(&excerpt.label).filter(|label| !label.is_empty());
        Snippet::source(&excerpt.line)
            .line_start(excerpt.position.line)
            .annotation(kind.span(excerpt.marked.clone()).label(label))
    });
    let group = Group::with_title(Level::ERROR.primary_title(error.message()))
        .element(origin)
        .elements(snippets)
        .elements(error.advice().map(|advice| Level::HELP.message(advice)));
    // The lines are clipped already.
    Renderer::styled().term_width(usize::from(u16::MAX)).render(&[group])
}

/// An error that has no place in the input.
#[cold]
pub(super) fn plain(message: &str) -> String {
    Renderer::styled().render(&[Group::with_title(Level::ERROR.primary_title(message))])
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
#[cold]
pub(super) fn tell(message: &str) {
    let _ = writeln!(anstream::stderr(), "{message}");
}
