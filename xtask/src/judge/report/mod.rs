//! A judgement as text, JSON or a page, and a class's marks.

mod excerpt;
pub(super) mod json;
pub(super) mod marks;
pub(super) mod page;
pub(super) mod table;
pub(super) mod text;
