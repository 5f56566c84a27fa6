//! Finds the students of a class, and what each of them handed in.

mod handed_in;
mod students;

pub use students::{Student, Students};
