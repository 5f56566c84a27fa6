//! A judgement as text, JSON, a page or marks, and the finds that are saved.

pub mod causes;
pub mod check;
mod excerpt;
mod finds;
mod groups;
pub mod hand_back;
pub mod json;
mod labels;
pub mod marks;
mod nearest;
mod notes;
pub mod page;
mod pass;
mod question;
pub mod regrade;
mod renamed;
pub mod replay;
mod table;
pub mod text;
mod view;

pub use finds::{Find, SaveFolder, Saved, SavedErrors, origin_of_find, redraw};
pub use question::question;
pub use table::Table;
pub use view::{Scope, View};
