//! What the judge tells of its work while it goes on.

use super::counter_example::CounterExample;
use super::runner::Stage;

/// Something that happened.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// A stage has made so many runs, of so many at most.
    Progress(Stage, usize, usize),
    /// The program fails. The rest of the work only makes this easier to read.
    Failed(&'a CounterExample),
    /// The input is as small as it will be. The look for the cause follows.
    Shrunk(&'a CounterExample),
}
