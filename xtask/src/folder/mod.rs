//! A problem that is read from a folder of cases and programs.

mod builds;
mod case_files;
mod checker;
mod generation;
mod generator;
mod layout;
pub mod library;
mod metadata;
mod open;
mod stored;
mod summary;

pub use case_files::{CaseFile, case_files};
pub use layout::{Collection, Layout, is_find};
pub use open::{limits, open, title};
