//! How much work a judgement may take.

use std::time::Duration;

/// The CPU time that each stage's runs may use together: those of the program, and those of the
/// problem's own tools. Once it is used up, the stage begins no more.
#[derive(Clone, Copy)]
pub struct Budget {
    /// For the small cases, apart from those that always run.
    pub small_cases: Duration,
    /// For all cases, apart from those that always run.
    pub all_cases: Duration,
    /// For the look for a shorter case that fails too.
    pub shorter_case: Duration,
    /// For lowering the sizes of a case of our making.
    pub resizing: Duration,
    /// For making the counter-example small by edits.
    pub shrinking: Duration,
    /// For measuring how time or memory grows.
    pub scaling: Duration,
    /// For the other inputs of the experiments.
    pub experiments: Duration,
    /// For the look for the faulty line. With none, there is no such look.
    pub editing: Duration,
    /// For the checked build of a program that passes.
    pub checking: Duration,
    /// For the first cases in a diagnosis.
    pub survey: Duration,
    /// For the rounds that put its suspects to the test, with what those leave.
    pub rounds: Duration,
    /// For more rounds, while no cause is known.
    pub overtime: Duration,
}

impl Budget {
    /// On two cores this gives a report within about 30 s.
    pub const USUAL: Self = Self {
        small_cases: Duration::from_secs(20),
        all_cases: Duration::from_secs(38),
        shorter_case: Duration::from_secs(5),
        resizing: Duration::from_secs(8),
        shrinking: Duration::from_secs(14),
        scaling: Duration::from_secs(9),
        experiments: Duration::from_secs(10),
        editing: Duration::from_secs(14),
        checking: Duration::from_secs(3),
        survey: Duration::from_secs(16),
        rounds: Duration::from_secs(11),
        overtime: Duration::from_secs(80),
    };
}
