//! A judgement as text or JSON, and a class's marks.

pub(super) mod json;
pub(super) mod marks;
pub(super) mod text;
