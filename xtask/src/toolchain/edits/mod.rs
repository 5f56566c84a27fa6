//! Small edits of a program, and a quick way to run each. The user's file is never changed.
//!
//! [`kinds`] is the table of edits. Python is run again from its edited text. C, C++ and Java are built
//! once with all edits in them, as a [`schema`].

mod additions;
mod conditions;
mod edit;
mod expressions;
mod kinds;
mod names;
mod numbers;
mod schema;
mod statements;
mod syntax;

pub use edit::{Change, Edit, applied};
pub(super) use kinds::edits;
pub(super) use schema::Schema;
pub(super) use syntax::{Dialect, Syntax};
