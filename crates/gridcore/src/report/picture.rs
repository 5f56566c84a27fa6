//! A map and what stands on it.

use super::{Coordinates, Leg, Map};
use crate::{Cell, Route};

/// All that a renderer draws.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// How to label the axes.
    pub coordinates: Coordinates,
    /// The terrain.
    pub map: Map,
    /// The problem's word for a wall.
    pub wall: &'static str,
    /// The problem's word for costly ground.
    pub costly: &'static str,
    /// What the reached ground stands for.
    pub reached: &'static str,
    /// The places that matter.
    pub markers: Vec<Marker>,
    /// The legs to draw.
    pub legs: Vec<Leg>,
    /// The way that a failed leg would have gone.
    pub abandoned: Option<Route>,
    /// What was left out, if anything.
    pub note: Option<String>,
}

impl Picture {
    /// A bare map, with everyday words in its legend.
    pub fn new(coordinates: Coordinates, map: Map) -> Self {
        Self {
            coordinates,
            map,
            wall: "wall",
            costly: "costly",
            reached: "reachable",
            markers: Vec::new(),
            legs: Vec::new(),
            abandoned: None,
            note: None,
        }
    }
}

/// What a [`Marker`] stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MarkerKind {
    /// Where the journey begins.
    Start,
    /// Where it should end.
    Goal,
    /// Where a passenger waits.
    Pickup,
    /// Where a passenger wants to go.
    Destination,
}

/// A place that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marker {
    /// What it stands for.
    pub kind: MarkerKind,
    /// Where it is.
    pub cell: Cell,
    /// Whose it is, counted from 1 in input order.
    pub passenger: Option<usize>,
    /// When that passenger's turn came, counted from 1.
    pub turn: Option<usize>,
}

impl Marker {
    /// A marker without numbers.
    pub fn new(kind: MarkerKind, cell: Cell) -> Self {
        Self { kind, cell, passenger: None, turn: None }
    }
}
