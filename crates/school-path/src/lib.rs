#![doc = include_str!("../README.md")]

#[cfg(feature = "cli")]
mod cli;
mod crowded;
mod diamond;
mod explain;
mod fast;
mod input;
mod sweep;
mod textbook;
mod watch;

use std::fmt;

#[cfg(feature = "cli")]
pub use cli::program;
use gridcore::input::{Error, Scanner};
use gridcore::report::Region;
pub use gridcore::{Cell, Problem, Route, Settings};

/// A traffic jam: the diamond of cells within `radius` moves of `centre`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jam {
    /// The cell in the middle.
    pub centre: Cell,
    /// 0 closes the centre alone.
    pub radius: u32,
}

impl Jam {
    /// Whether it closes `cell`.
    pub fn covers(self, cell: Cell) -> bool {
        self.centre.manhattan(cell) <= self.radius
    }

    fn region(self) -> Region {
        Region::Diamond { centre: self.centre, radius: self.radius }
    }
}

/// A valid input. It prints in the judge's layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    rows: u32,
    columns: u32,
    jams: Vec<Jam>,
}

const HOME: Cell = Cell::new(0, 0);

impl Instance {
    /// The grid's height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The grid's width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The jams, in input order.
    pub fn jams(&self) -> &[Jam] {
        &self.jams
    }

    /// A shortest walk to school, by the fast method.
    pub fn route(&self) -> Option<Route> {
        sweep::corridors(self).corner_route()
    }

    fn school(&self) -> Cell {
        Cell::new(self.rows - 1, self.columns - 1)
    }
}

/// Whether the school can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It can, in this many moves. It prints as `YES` and, on a second line, the number.
    Moves(u32),
    /// It can't. It prints as `NO`.
    Blocked,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(moves) => write!(f, "YES\n{moves}"),
            Self::Blocked => f.write_str("NO"),
        }
    }
}

impl Problem for Instance {
    type Answer = Answer;

    fn scan(input: &mut Scanner<'_>, _: Settings) -> Result<Self, Error> {
        input::scan(input)
    }

    fn solve(&self) -> Answer {
        fast::fewest_moves(self).map_or(Answer::Blocked, Answer::Moves)
    }

    fn solve_textbook(&self) -> Option<Answer> {
        Some(textbook::fewest_moves(self, &mut ()).map_or(Answer::Blocked, Answer::Moves))
    }
}
