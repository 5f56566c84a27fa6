//! Languages and compilers: from a source file or a command to something that answers inputs.

mod build;
mod cache;
mod compile_error;
mod compiler;
mod executable;
mod java;
mod languages;
mod options;
mod rewrite;
mod samples;
mod sanitizer;
mod source;
mod submission;
mod variants;
mod zig;

pub use cache::{cache_folder, cached, is_first_zig_build, keep, kept};
pub use compile_error::CompileError;
pub use compiler::MissingCompiler;
pub use executable::{Code, Executable, ToolBuild};
pub use languages::Language;
pub use options::{Allowance, Options, StatedLimits, inner_path};
pub use samples::StackSample;
pub use sanitizer::{Fault, SIGNS};
pub use source::Source;
pub use submission::{Submission, Variant};
