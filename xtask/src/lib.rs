//! The commands of `cargo xtask`. This is a library only so that the tests can share them; the
//! commands are the interface, and nothing here is promised to other crates.
//!
//! Without the feature `judge`, only what `verify`, `add` and `gen` need is built.
#![allow(clippy::missing_errors_doc, clippy::missing_panics_doc, reason = "not a public API")]
#![cfg_attr(not(feature = "judge"), allow(dead_code, reason = "the judge uses the rest"))]

pub mod base;
pub mod builtin;
pub mod console;
pub mod dev;
pub mod input;
pub mod problem;

#[cfg(feature = "judge")]
pub mod cases;
#[cfg(feature = "judge")]
pub mod class;
#[cfg(feature = "judge")]
pub mod cli;
#[cfg(feature = "judge")]
pub mod folder;
#[cfg(feature = "judge")]
pub mod judge;
#[cfg(feature = "judge")]
mod limits;
#[cfg(feature = "judge")]
pub mod process;
#[cfg(feature = "judge")]
pub mod report;
#[cfg(feature = "judge")]
mod tool;
#[cfg(feature = "judge")]
pub mod toolchain;
