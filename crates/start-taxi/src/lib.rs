#![doc = include_str!("../README.md")]

mod chooser;
#[cfg(feature = "cli")]
mod cli;
mod day;
mod dispatcher;
mod explain;
mod fast;
mod input;
mod legs;
mod picture;
mod textbook;
mod watch;

use std::fmt;

#[cfg(feature = "cli")]
pub use cli::program;
pub use day::{Day, Failure, Trip};
use gridcore::input::{Error, Scanner};
pub use gridcore::{Cell, Grid, Problem, Route, Settings};

/// Somebody who waits for the taxi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passenger {
    /// Where they wait.
    pub pickup: Cell,
    /// Where they want to go.
    pub destination: Cell,
}

/// A valid input. It prints in the judge's layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instance {
    walls: Grid<bool>,
    fuel: u64,
    taxi: Cell,
    passengers: Vec<Passenger>,
}

impl Instance {
    /// The map: `true` is a wall.
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// The fuel at the start of the day.
    pub fn fuel(&self) -> u64 {
        self.fuel
    }

    /// Where the taxi starts.
    pub fn taxi(&self) -> Cell {
        self.taxi
    }

    /// The passengers, in input order.
    pub fn passengers(&self) -> &[Passenger] {
        &self.passengers
    }
}

/// How the day ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Everyone was served, and this much fuel is left.
    FuelLeft(u64),
    /// Walls or fuel ended the day. It prints as `-1`.
    Failed,
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FuelLeft(fuel) => write!(f, "{fuel}"),
            Self::Failed => f.write_str("-1"),
        }
    }
}

impl Problem for Instance {
    type Answer = Answer;

    fn scan(input: &mut Scanner<'_>, _: Settings) -> Result<Self, Error> {
        input::scan(input)
    }

    fn solve(&self) -> Answer {
        fast::drive(self, |_, _| ()).map_or(Answer::Failed, Answer::FuelLeft)
    }

    fn solve_textbook(&self) -> Option<Answer> {
        Some(textbook::fuel_left(self, &mut ()).map_or(Answer::Failed, Answer::FuelLeft))
    }
}
