//! A problem that is a user's folder of cases and programs, in the layout of testcase-ac.

mod case_files;
mod checker;
mod definition;
mod generator;
mod layout;
mod metadata;
mod shrink;
mod tool;

pub use case_files::{CaseFile, case_files};
pub(super) use definition::Folder;
pub(super) use layout::Layout;
pub use layout::is_find;
