//! A problem's own programs: building them, running them, and keeping what they print.

mod memo;
mod program;

pub use program::{LazyTool, Tool, ToolKind, Toolbox};
