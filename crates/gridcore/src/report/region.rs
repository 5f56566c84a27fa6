//! The regions that obstacles cover.

use itertools::Itertools;

use crate::Cell;
use crate::tr;

/// A set of cells. It may hang over the map's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "front", derive(serde::Serialize), serde(untagged))]
#[non_exhaustive]
pub enum Region {
    /// The cells within `radius` moves of `centre`.
    Diamond {
        /// The cell in the middle.
        centre: Cell,
        /// 0 is the centre alone.
        radius: u32,
    },
    /// The cells between two corners, borders included.
    Rectangle {
        /// The top left corner.
        low: Cell,
        /// The bottom right corner.
        high: Cell,
    },
}

/// An obstacle that a picture points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
pub struct Obstacle {
    /// Counted from 1 in input order.
    pub number: usize,
    /// The cells that it closes.
    pub region: Region,
}

/// The numbers of `obstacles`, as in `3, 1 and 2`. A long list is cut short.
pub fn listed(obstacles: &[Obstacle]) -> String {
    const MOST_LISTED: usize = 20;
    let numbers = |some: &[Obstacle]| some.iter().map(|it| it.number).join(", ");
    match obstacles {
        _ if obstacles.len() > MOST_LISTED => {
            tr!(
                "{} and {} more",
                "{}번 외 {}개",
                numbers(&obstacles[..MOST_LISTED]),
                obstacles.len() - MOST_LISTED
            )
        }
        [others @ .., last] if !others.is_empty() => {
            tr!("{} and {}", "{}, {}번", numbers(others), last.number)
        }
        _ => tr!("{}", "{}번", numbers(obstacles)),
    }
}
