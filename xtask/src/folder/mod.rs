//! A problem that is read from a folder of cases and programs.

mod builds;
mod case_files;
mod checker;
mod generator;
mod layout;
pub mod library;
mod limits;
mod making;
mod memo;
mod metadata;
mod open;
mod shrink;
mod stored;
mod summary;
mod tool;

pub use case_files::{CaseFile, case_files};
pub use layout::{Layout, is_find};
pub use open::{limits, open, title, without_tools};
pub use shrink::edits;
