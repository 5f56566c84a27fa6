//! Finds the students of a class, and what each of them handed in.
//!
//! `assign` gives each entry of the class to one student, or leaves it out. `students` then makes
//! at least one row of each student.

mod assign;
mod handed_in;
mod listing;
mod names;
mod programs;
mod rows;
mod students;

pub use assign::Known;
pub use names::student_key;
pub use students::{Student, Students};
