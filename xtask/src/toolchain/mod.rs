//! Languages and compilers: from a source file or a command to something that answers inputs.

mod build;
mod cache;
mod checked_java;
mod compile_error;
mod compiler;
mod crash;
mod dependencies;
mod executable;
mod java;
mod languages;
mod library_features;
mod options;
mod rewrite;
mod samples;
mod sanitizer;
mod source;
mod submission;
mod variants;
mod zig;

pub use cache::{cache_folder, is_first_zig_build, keep, kept};
pub use compile_error::CompileError;
pub use compiler::MissingCompiler;
pub use crash::{Crash, TOO_DEEP, error_in};
pub use executable::{Code, Executable, ToolBuild};
pub use languages::Language;
pub use options::{Allowance, Options, StatedLimits, inner_path};
pub use samples::StackSample;
pub use sanitizer::{Fault, first_fault};
pub use source::Source;
pub use submission::{Submission, Variant};
