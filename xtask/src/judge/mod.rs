//! From a program to a verdict, a small counter-example and its cause. Nothing here prints or saves.

mod budget;
mod checked;
mod coverage;
mod diagnosis;
mod event;
mod findings;
mod growth;
mod judgement;
mod luck;
mod only_made;
mod pipeline;
mod resize;
mod runner;
mod scaling;
mod shrink;
mod stress;
mod verdict;

pub use budget::Budget;
pub use diagnosis::INPUT_SOURCE;
pub use event::Event;
pub use findings::{Diagnosis, Findings};
pub use judgement::{CounterExample, Judgement, Totals};
pub use only_made::OnlyMade;
pub use pipeline::{Settings, judge};
pub use runner::Stage;
pub use stress::Until;
pub use verdict::{TestResult, Verdict, most_output};
