//! A judgement as text, JSON, a page or marks, and the finds that are saved.

pub mod causes;
mod excerpt;
mod finds;
pub mod json;
mod labels;
pub mod marks;
mod nearest;
pub mod page;
mod pass;
pub mod regrade;
pub mod replay;
mod table;
pub mod text;

pub use finds::{Find, SaveFolder, Saved, origin_of_find, redraw};
pub use table::Table;
