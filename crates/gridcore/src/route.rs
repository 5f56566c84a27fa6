//! A walk on a grid, kept as its corners.

use std::fmt;

use itertools::Itertools;

use crate::Cell;
use crate::locale::pick;

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To a smaller row number.
    Up,
    /// To a higher row.
    Down,
    /// To a smaller column number.
    Left,
    /// To a higher column.
    Right,
}

impl Direction {
    /// Its name in the [language](crate::locale) of the process. It always prints in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => pick("up", "위"),
            Self::Down => pick("down", "아래"),
            Self::Left => pick("left", "왼쪽"),
            Self::Right => pick("right", "오른쪽"),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// A straight part of a [`Route`], at least one move long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// Where it begins.
    pub from: Cell,
    /// Where it ends.
    pub to: Cell,
}

impl Stretch {
    /// The way it goes.
    pub fn direction(self) -> Direction {
        match (self.from.row == self.to.row, self.from < self.to) {
            (true, true) => Direction::Right,
            (true, false) => Direction::Left,
            (false, true) => Direction::Down,
            (false, false) => Direction::Up,
        }
    }

    /// Its length.
    pub fn moves(self) -> u32 {
        self.from.manhattan(self.to)
    }
}

/// A walk: its start, each turn and its end. A walk of no moves has one point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    points: Vec<Cell>,
}

impl Route {
    /// The walk from `start` through each of `stops`. Stops that are no turn are dropped.
    ///
    /// # Panics
    /// If a stop shares neither its row nor its column with the one before.
    pub fn through(start: Cell, stops: impl IntoIterator<Item = Cell>) -> Self {
        let mut points = vec![start];
        let mut heading = None;
        let mut from = start;
        for to in stops {
            if to == from {
                continue;
            }
            assert!(from.row == to.row || from.column == to.column, "routes have no diagonals");
            let direction = Stretch { from, to }.direction();
            if heading.replace(direction) == Some(direction) {
                points.pop();
            }
            points.push(to);
            from = to;
        }
        Self { points }
    }

    /// The start, each turn and the end.
    pub fn points(&self) -> &[Cell] {
        &self.points
    }

    /// The straight parts, in order.
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.points.iter().tuple_windows().map(|(&from, &to)| Stretch { from, to })
    }

    /// The length of the walk.
    pub fn moves(&self) -> u64 {
        self.stretches().map(|stretch| u64::from(stretch.moves())).sum()
    }
}
