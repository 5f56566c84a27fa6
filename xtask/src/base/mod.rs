//! What any program needs: files, text, archives, the cache, and counting what work costs.

#[cfg(feature = "judge")]
pub mod archive;
mod bisect;
#[cfg(feature = "judge")]
pub mod cache;
pub mod files;
mod lock;
pub mod meter;
mod stated_limits;
pub mod text;

pub use bisect::bisect;
pub use lock::locked;
pub use stated_limits::{Allowance, StatedLimits};
