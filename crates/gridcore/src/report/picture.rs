//! A map and what stands on it.

use super::{Coordinates, Leg, Map, Obstacle, Region};
use crate::locale::pick;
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
    /// The problem's words for everything else in a legend.
    pub labels: Labels,
    /// The places that matter.
    pub markers: Vec<Marker>,
    /// The obstacles to outline, where they would otherwise merge.
    pub regions: Vec<Region>,
    /// A chain of obstacles that blocks the way.
    pub barrier: Vec<Obstacle>,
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
            wall: pick("wall", "벽"),
            costly: pick("costly", "비용이 드는 칸"),
            reached: pick("reachable", "갈 수 있는 곳"),
            labels: Labels::default(),
            markers: Vec::new(),
            regions: Vec::new(),
            barrier: Vec::new(),
            legs: Vec::new(),
            abandoned: None,
            note: None,
        }
    }
}

/// What a legend calls the routes and the markers. The defaults are in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Labels {
    /// Open ground ("free").
    pub open: &'static str,
    /// A leg of the kind `Walk`, and any leg on a map in text ("route").
    pub walk: &'static str,
    /// A leg of the kind `Approach` ("approach").
    pub approach: &'static str,
    /// A leg of the kind `Ride` ("ride").
    pub ride: &'static str,
    /// The route of a failed leg ("too far to drive").
    pub abandoned: &'static str,
    /// The marker `Start` ("start").
    pub start: &'static str,
    /// The marker `Goal` ("goal").
    pub goal: &'static str,
    /// The marker `Pickup` ("pickup").
    pub pickup: &'static str,
    /// The marker `Destination` ("destination").
    pub destination: &'static str,
    /// Whom a numbered marker belongs to ("passenger").
    pub owner: &'static str,
    /// Said of a marker whose turn never came ("never served").
    pub unserved: &'static str,
}

impl Default for Labels {
    fn default() -> Self {
        Self {
            open: pick("free", "빈칸"),
            walk: pick("route", "경로"),
            approach: pick("approach", "승객까지 가는 길"),
            ride: pick("ride", "목적지까지 가는 길"),
            abandoned: pick("too far to drive", "연료가 모자란 길"),
            start: pick("start", "출발지"),
            goal: pick("goal", "도착지"),
            pickup: pick("pickup", "출발지"),
            destination: pick("destination", "목적지"),
            owner: pick("passenger", "승객"),
            unserved: pick("never served", "태우지 못함"),
        }
    }
}

#[cfg(feature = "front")]
impl Labels {
    pub(crate) fn of_marker(&self, kind: MarkerKind) -> &'static str {
        match kind {
            MarkerKind::Start => self.start,
            MarkerKind::Goal => self.goal,
            MarkerKind::Pickup => self.pickup,
            MarkerKind::Destination => self.destination,
        }
    }

    pub(crate) fn of_leg(&self, kind: super::LegKind) -> &'static str {
        match kind {
            super::LegKind::Walk => self.walk,
            super::LegKind::Approach => self.approach,
            super::LegKind::Ride => self.ride,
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
