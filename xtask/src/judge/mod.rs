//! From a program to a verdict, a small counter-example and its cause, as plain data. Nothing here
//! prints, saves or words anything.
//!
//! Three stages follow each other: `search`, `reduce` and `causes`. Each runs its cases through
//! the `runner`.

mod budget;
mod cause;
mod causes;
mod checked;
mod counter_example;
mod coverage;
mod event;
mod findings;
mod growth;
mod judgement;
mod only_made;
mod pipeline;
mod recheck;
mod reduce;
mod runner;
mod search;
mod trials;
mod verdict;

pub use budget::Budget;
pub use cause::{
    Bound, Cause, Depth, Evidence, FaultyLine, HotLine, Line, Mend, Overflow, Slowness, Tally, rule,
};
pub use counter_example::{CounterExample, Extent};
pub use coverage::Coverage;
pub use event::Event;
pub use findings::{Control, Findings, Pattern, PyPy, SharedOutput, Trait};
pub use growth::{Growth, Law};
pub use judgement::{Judgement, Totals};
pub use only_made::OnlyMade;
pub use pipeline::{JudgeSettings, judge};
pub use recheck::Recheck;
pub use runner::Stage;
pub use search::Until;
pub use verdict::{TestResult, Verdict, most_output};
