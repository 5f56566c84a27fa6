//! One edit, as pieces of text.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// A small change to a program.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The name of its row in the table.
    pub kind: &'static str,
    /// The line that it is about, from 1.
    pub line: usize,
    /// What it does there.
    pub change: Change,
    pub(super) pieces: Vec<Piece>,
}

/// What an edit does, as a student would be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the fields say it by their names")]
pub enum Change {
    /// Some code takes the place of other code.
    Replace { old: String, new: String },
    /// The statement is left out.
    Remove(String),
    /// The statement comes after this line, or before it.
    Move { statement: String, line: usize, is_after: bool },
    /// Two numbers are read in the other order.
    ReadFirst { name: String, before: String },
    /// The statement is added after the line.
    Add(String),
    /// The statement is added at the start of the loop.
    Reset(String),
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    /// The bytes of an expression or a statement.
    pub range: Range<usize>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub(super) enum Action {
    ReplaceExpression(String),
    ReplaceStatement(String),
    InsertBefore(String),
    InsertAfter(String),
}

impl Edit {
    /// Whether it leaves alone all that `other` changes.
    pub fn goes_with(&self, other: &Self) -> bool {
        let mut pairs = self.pieces.iter().cartesian_product(&other.pieces);
        pairs.all(|(one, other)| {
            one.range.end <= other.range.start || other.range.end <= one.range.start
        })
    }
}

/// `text` with `edits` made, which go with each other.
pub fn applied(text: &str, edits: &[&Edit]) -> String {
    let splices = edits.iter().flat_map(|it| &it.pieces).map(|Piece { range, action }| {
        let line = &text[text[..range.start].rfind('\n').map_or(0, |it| it + 1)..range.start];
        let indent = &line[..line.len() - line.trim_start().len()];
        match action {
            Action::ReplaceExpression(new) | Action::ReplaceStatement(new) => {
                (range.clone(), new.clone())
            }
            Action::InsertBefore(new) => (range.start..range.start, format!("{new}\n{indent}")),
            Action::InsertAfter(new) => (range.end..range.end, format!("\n{indent}{new}")),
        }
    });
    let mut edited = text.to_owned();
    for (range, new) in splices.sorted_by_key(|(range, _)| (range.start, range.end)).rev() {
        edited.replace_range(range, &new);
    }
    edited
}
