//! A judgement as text, JSON or a page, and a class's marks.

pub(super) mod json;
pub(super) mod marks;
pub(super) mod page;
pub(super) mod text;
