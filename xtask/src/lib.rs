//! The commands of `cargo xtask`. This is a library only so that the tests can share them; the
//! commands are the interface, and nothing here is promised to other crates.
#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "not a public API")]

pub mod archive;
pub mod builtin;
pub mod cases;
pub mod class;
pub mod cli;
pub mod dev;
pub mod files;
pub mod folder;
pub mod judge;
pub mod problem;
pub mod process;
pub mod report;
pub mod text;
pub mod toolchain;
