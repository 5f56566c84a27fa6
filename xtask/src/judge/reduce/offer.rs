//! What a reducer has found.

use crate::input::Field;
use crate::judge::counter_example::Extent;
use crate::judge::growth::Growth;
use crate::judge::verdict::TestResult;
use crate::problem::Made;

#[derive(Default)]
pub(super) struct Offer {
    /// Failures of the same kind, the smallest last. None is vouched for yet.
    pub smaller: Vec<TestResult>,
    /// How the maker made it, if there is one and it is no edit.
    pub made: Option<Made>,
    /// A size with which that shape passes at one less.
    pub threshold: Option<Field>,
    pub extent: Option<Extent>,
    pub growth: Option<Growth>,
}
