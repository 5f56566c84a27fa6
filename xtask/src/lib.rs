//! The commands of `cargo xtask`. This is a library only so that the tests can share them; the
//! commands are the interface, and nothing here is promised to other crates.
#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "not a public API")]

pub mod cases;
pub mod console;
pub mod dev;
pub mod files;
pub mod judge;
pub mod problems;
pub mod process;
pub mod program;
