//! Why an answer is right, as plain data that any renderer can draw.

mod attempt;
mod map;
mod picture;
mod region;
mod trace;

pub use attempt::{Attempt, Model, Moment};
pub use map::{Ground, Map};
pub use picture::{Labels, Marker, MarkerKind, Picture};
pub use region::{Obstacle, Region, listed};
pub use trace::{Block, Question, Search, Trace};

use crate::locale::pick;
use crate::{Cell, Problem, Route};

/// A problem that can show its work.
pub trait Explain: Problem {
    /// Solves it by the fast method and describes the solution.
    fn explain(&self) -> Report<'_>;

    /// Solves it by the textbook method and records the steps.
    ///
    /// # Errors
    /// With the reason, if this instance can't be recorded.
    fn trace(&self) -> Result<Trace, String> {
        Err(pick(
            "this problem doesn't record its search",
            "이 문제는 탐색 과정을 기록하지 않습니다.",
        )
        .into())
    }
}

/// A solution, described once for text, JSON and SVG.
#[non_exhaustive]
pub struct Report<'a> {
    /// The answer in the judge's format.
    pub answer: String,
    /// The answer as a number, or why there is none.
    pub outcome: Result<u64, Failure>,
    /// What the answer means, in a sentence or two.
    pub summary: String,
    /// What to draw.
    pub picture: Picture,
    /// The steps, for people.
    pub steps: Table,
    /// Every leg completed. Their routes can be too long to hold together, so they come one by one.
    pub legs: Box<dyn Iterator<Item = Leg> + 'a>,
}

impl Report<'_> {
    /// A report of an answer that is `value`, with no steps yet. Its legs are the picture's.
    pub fn success(answer: String, value: u64, summary: String, picture: Picture) -> Self {
        let legs = Box::new(picture.legs.clone().into_iter());
        Self { answer, outcome: Ok(value), summary, picture, steps: Table::default(), legs }
    }

    /// A report of why there is no number to give, with no steps yet. `reason` is a stable code.
    pub fn failure(
        answer: String,
        reason: &'static str,
        message: String,
        picture: Picture,
    ) -> Self {
        let outcome = Err(Failure { reason, message: message.clone() });
        Self { outcome, ..Self::success(answer, 0, message, picture) }
    }
}

/// Why a problem's answer is `-1` or `NO`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// A stable code, for programs.
    pub reason: &'static str,
    /// The same for people.
    pub message: String,
}

/// What a [`Leg`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LegKind {
    /// The whole way from a start to a goal.
    Walk,
    /// The way to a pickup.
    Approach,
    /// The way from a pickup to its destination.
    Ride,
}

impl LegKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Approach => "approach",
            Self::Ride => "ride",
        }
    }
}

/// One part of a journey.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// What it is for.
    pub kind: LegKind,
    /// Where it goes.
    pub route: Route,
    /// What it costs, in the problem's unit.
    pub cost: u64,
    /// Whom it serves, counted from 1 in input order.
    pub passenger: Option<usize>,
    /// The fuel after it, with any refill.
    pub fuel: Option<u64>,
}

impl Leg {
    /// A leg with no passenger and no fuel.
    pub fn new(kind: LegKind, route: Route, cost: u64) -> Self {
        Self { kind, route, cost, passenger: None, fuel: None }
    }
}

/// Rows of text under headings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// One for each column.
    pub headings: &'static [&'static str],
    /// The rows that are shown.
    pub rows: Vec<Vec<String>>,
    /// How many rows are left out after the first half.
    pub omitted: usize,
}

impl Table {
    /// A table of all `rows`.
    pub fn new(headings: &'static [&'static str], rows: Vec<Vec<String>>) -> Self {
        Self { headings, rows, omitted: 0 }
    }

    /// A table with a row for each of `items`, or for the first and last few if they are many.
    pub fn abridged<T>(
        headings: &'static [&'static str],
        items: &[T],
        row: impl Fn(&T) -> Vec<String>,
    ) -> Self {
        const AT_EACH_END: usize = 12;
        if items.len() <= 2 * AT_EACH_END + 1 {
            return Self::new(headings, items.iter().map(row).collect());
        }
        let shown = items[..AT_EACH_END].iter().chain(&items[items.len() - AT_EACH_END..]);
        Self { headings, rows: shown.map(row).collect(), omitted: items.len() - 2 * AT_EACH_END }
    }
}

/// How a problem writes a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coordinates {
    /// (row, column), counted from 1.
    RowColumn,
    /// (x, y), counted from 0. x is the column.
    Xy,
}

impl Coordinates {
    /// The number of the first row and the first column.
    pub fn origin(self) -> u32 {
        match self {
            Self::RowColumn => 1,
            Self::Xy => 0,
        }
    }

    /// The two numbers that stand for `cell`.
    pub fn pair(self, cell: Cell) -> [u64; 2] {
        let [row, column] = [cell.row, cell.column].map(u64::from);
        match self {
            Self::RowColumn => [row + 1, column + 1],
            Self::Xy => [column, row],
        }
    }

    /// `cell` as it is written in a sentence.
    pub fn show(self, cell: Cell) -> String {
        let [first, second] = self.pair(cell);
        format!("({first}, {second})")
    }
}
