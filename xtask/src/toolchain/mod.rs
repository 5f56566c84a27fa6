//! Languages and compilers: from a source file or a command to something that answers inputs.

mod arguments;
mod build;
mod cached;
mod checked_java;
mod compile;
mod compile_error;
mod compiler;
mod crash;
mod dependencies;
mod executable;
mod gcc;
mod java;
mod languages;
mod library_features;
mod options;
mod precompiled;
mod rewrite;
mod sanitizer;
mod source;
mod stack_samples;
mod submission;
mod variants;
mod warm;
mod zig;

pub use cached::is_first_zig_build;
pub use compile_error::CompileError;
pub use compiler::MissingCompiler;
pub use crash::{Crash, TOO_DEEP, error_in};
pub use executable::{Code, Executable, ToolBuild};
pub use languages::Language;
pub use options::{Options, inner_path};
pub use sanitizer::{Violation, first_violation};
pub use source::Source;
pub use stack_samples::StackSample;
pub use submission::{Submission, Variant};
