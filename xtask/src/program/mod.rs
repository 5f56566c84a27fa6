//! Languages and compilers: from a source file or a command to something that answers inputs.

mod cache;
mod compile;
mod compiler;
mod complaint;
mod java;
mod languages;
mod options;
mod runner;
mod sanitizer;
mod source;
mod submission;

pub use cache::cache_folder;
pub use complaint::CompileError;
pub use languages::Language;
pub use options::{Allowance, Options, StatedLimits, inner_path};
pub use runner::{Code, Program};
pub use sanitizer::sanitize;
pub use source::Source;
pub use submission::{RunLimits, Submission};
