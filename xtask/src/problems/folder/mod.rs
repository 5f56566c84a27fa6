//! A problem that is a user's folder of cases and programs, in the layout of testcase-ac.

mod checker;
mod definition;
mod generator;
mod layout;
mod metadata;
mod shrink;
mod tool;

pub(super) use definition::Folder;
pub(super) use layout::Layout;
