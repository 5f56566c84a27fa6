#![doc = include_str!("../README.md")]

mod a_star;
mod barrier;
#[cfg(feature = "cli")]
mod cli;
mod compression;
mod crowded;
mod explain;
mod fast;
mod graph;
mod input;
mod paint;
mod textbook;
mod walk;
mod watch;

use std::fmt;

#[cfg(feature = "cli")]
pub use cli::program;
use gridcore::input::{Error, Scanner};
use gridcore::report::Region;
pub use gridcore::{Cell, Problem, Route, Settings};
pub use input::SIZE;

/// A rectangle of cells, borders included. A cell's column is its x, and its row its y.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Zone {
    low: Cell,
    high: Cell,
    /// The corner that was given first, which only a page tells.
    first: Cell,
}

impl PartialEq for Zone {
    fn eq(&self, other: &Self) -> bool {
        (self.low, self.high) == (other.low, other.high)
    }
}

impl Zone {
    /// The zone between two opposite corners, in any order.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            low: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            high: Cell::new(one.row.max(other.row), one.column.max(other.column)),
            first: one,
        }
    }

    /// The corner nearest to the start.
    pub fn low(self) -> Cell {
        self.low
    }

    /// The corner nearest to the goal.
    pub fn high(self) -> Cell {
        self.high
    }

    fn region(self) -> Region {
        Region::Rectangle { low: self.low, high: self.high }
    }

    /// Whether `cell` is in it.
    pub fn covers(self, cell: Cell) -> bool {
        (self.low.row..=self.high.row).contains(&cell.row)
            && (self.low.column..=self.high.column).contains(&cell.column)
    }
}

/// A valid input. It prints in the judge's layout, with each zone's low corner first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    size: u32,
    dangerous: Vec<Zone>,
    deadly: Vec<Zone>,
}

const START: Cell = Cell::new(0, 0);

impl Instance {
    /// Both coordinates of the goal.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The dangerous zones, in input order.
    pub fn dangerous(&self) -> &[Zone] {
        &self.dangerous
    }

    /// The deadly zones, in input order.
    pub fn deadly(&self) -> &[Zone] {
        &self.deadly
    }

    /// A walk that loses the fewest lives, by the fast method.
    pub fn route(&self) -> Option<Route> {
        let stops = walk::cheapest_walk(self)?;
        Some(Route::through(START, stops.into_iter().map(|(cell, _)| cell)))
    }

    fn goal(&self) -> Cell {
        Cell::new(self.size, self.size)
    }
}

/// What it costs to cross the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest lives that are lost.
    LivesLost(u64),
    /// Deadly zones leave no way. It prints as `-1`.
    Blocked,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::LivesLost(lives) => write!(f, "{lives}"),
            Self::Blocked => f.write_str("-1"),
        }
    }
}

/// The textbook method needs two or three bytes a cell, which is over a gigabyte beyond this size.
const LARGEST_FOR_TEXTBOOK: u32 = 20_000;

impl Problem for Instance {
    type Answer = Answer;

    fn scan(input: &mut Scanner<'_>, settings: Settings) -> Result<Self, Error> {
        input::scan(input, settings)
    }

    fn solve(&self) -> Answer {
        fast::lives_lost(self).map_or(Answer::Blocked, Answer::LivesLost)
    }

    fn solve_textbook(&self) -> Option<Answer> {
        (self.size <= LARGEST_FOR_TEXTBOOK)
            .then(|| textbook::lives_lost(self, &mut ()).map_or(Answer::Blocked, Answer::LivesLost))
    }
}
