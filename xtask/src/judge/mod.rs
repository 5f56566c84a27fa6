//! From a program to a verdict, a small counter-example and its cause.

mod class;
mod command;
mod diagnosis;
mod handed_in;
mod judgement;
mod pipeline;
mod replay;
mod report;
mod shrink;
mod start;
mod students;
mod tester;
mod testing;

pub use command::{Args, run};
pub use diagnosis::diagnose;
pub use shrink::shrink;
pub use start::without_judging;
pub use tester::{TestResult, Tester, Verdict};
pub use testing::{Until, run_cases};
