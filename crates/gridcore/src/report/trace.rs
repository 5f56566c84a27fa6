//! The steps of the textbook method, as plain data for the page that plays them.
//!
//! A small map keeps every step. A large one is reduced to blocks, and keeps only the first and the
//! last cost at which a search enters each block.

#![cfg_attr(not(feature = "front"), allow(dead_code, reason = "only the page reads the recording"))]

use super::{LegKind, Shape};
use crate::search::{Cost, Watcher};
use crate::{Cell, Route};

/// Up to this many cells a side, the page steps cell by cell.
const LARGEST_BY_CELL: u32 = 50;
/// A map has at most this many blocks a side.
const MOST_BLOCKS: u32 = 251;

/// A block's number, in row order.
pub type Block = u32;

/// A recording of the textbook method. Give it to a search as its [`Watcher`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Trace {
    /// The map's height and width, in cells.
    pub(crate) cells: [u32; 2],
    /// The same of one block.
    pub(crate) block: [u32; 2],
    /// The same of the map, in blocks.
    pub(crate) blocks: [u32; 2],
    /// Whether every step is kept. A block is then a cell.
    pub is_by_cell: bool,
    /// What the first step says.
    pub introduction: String,
    /// What a search counts, such as "distance".
    pub unit: &'static str,
    /// Whether the queue has two ends.
    pub is_deque: bool,
    /// For each block, 0 if it is never painted so, or else 1 more than the strokes begun by then.
    pub(crate) costly_since: Vec<u32>,
    pub(crate) wall_since: Vec<u32>,
    pub(crate) strokes: Vec<Stroke>,
    /// The searches, in order.
    pub searches: Vec<Search>,
    /// For each row and each column, what it adds to a block's number.
    #[cfg_attr(feature = "front", serde(skip))]
    offsets: [Vec<u32>; 2],
    /// For each block of a large map, its place in the last search's `found`.
    #[cfg_attr(feature = "front", serde(skip))]
    places: Vec<Option<u32>>,
}

/// One obstacle being drawn.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
pub(crate) struct Stroke {
    phase: &'static str,
    shape: Shape,
    caption: String,
}

/// One search. The watcher fills in the steps, and the problem the words.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Search {
    /// The blocks, in the order in which they entered the queue. The first is the start.
    pub found: Vec<Block>,
    /// The cost at which each of them did.
    pub costs: Vec<u32>,
    /// On a large map, the highest cost of a cell in each of them.
    pub(crate) last_costs: Vec<u32>,
    /// On a small map, how many cells entered the queue after each one left it.
    pub added: Vec<u8>,
    /// On a small map, the places in `found` of the cells that entered at the front.
    pub at_front: Vec<u32>,
    /// Its name in the list of phases.
    pub title: String,
    /// What its first step says.
    pub introduction: String,
    /// What its last step says.
    pub ending: String,
    /// What it is for.
    #[cfg_attr(feature = "front", serde(serialize_with = "by_name"))]
    pub kind: Option<LegKind>,
    /// The [turn](super::Marker::turn) of the passenger whom it serves.
    pub turn: Option<usize>,
    /// The fuel before it, and after it.
    pub fuel: Option<[u64; 2]>,
    /// What to ask before its last step.
    pub question: Option<Question>,
    /// The route that it found, from [`Trace::blocks_on`].
    pub route: Vec<Block>,
}

#[cfg(feature = "front")]
#[allow(clippy::ref_option, clippy::trivially_copy_pass_by_ref, reason = "serde's signature")]
fn by_name<S: serde::Serializer>(kind: &Option<LegKind>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(kind.unwrap_or(LegKind::Walk).name())
}

/// A question with one right answer.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
pub struct Question {
    /// What is asked.
    pub text: String,
    /// The answers on offer, each with the cell that it is about.
    pub choices: Vec<(String, Cell)>,
    /// The index of the right one.
    pub right: usize,
}

impl Trace {
    /// An empty map with nothing recorded.
    pub fn new(rows: u32, columns: u32) -> Self {
        let cells = [rows, columns];
        let block = cells.map(|side| side.div_ceil(MOST_BLOCKS).max(1));
        let blocks = [rows.div_ceil(block[0]), columns.div_ceil(block[1])];
        let count = (blocks[0] * blocks[1]) as usize;
        Self {
            cells,
            block,
            blocks,
            is_by_cell: rows.max(columns) <= LARGEST_BY_CELL,
            introduction: String::new(),
            unit: "distance",
            is_deque: false,
            costly_since: vec![0; count],
            wall_since: vec![0; count],
            strokes: Vec::new(),
            searches: Vec::new(),
            offsets: [
                (0..rows).map(|row| row / block[0] * blocks[1]).collect(),
                (0..columns).map(|column| column / block[1]).collect(),
            ],
            places: Vec::new(),
        }
    }

    /// Begins the step that draws one obstacle. Strokes of one `phase` are listed together.
    pub fn stroke(&mut self, phase: &'static str, shape: Shape, caption: String) {
        self.strokes.push(Stroke { phase, shape, caption });
    }

    /// Paints `cell` in the last stroke, or from the very start if there is none yet.
    #[inline]
    pub fn paint(&mut self, cell: Cell, cost: Cost) {
        let block = self.block_of(cell) as usize;
        let since = match cost {
            Cost::Zero => return,
            Cost::One => &mut self.costly_since[block],
            Cost::Wall => &mut self.wall_since[block],
        };
        if *since == 0 {
            *since = self.strokes.len() as u32 + 1;
        }
    }

    /// The block that holds `cell`. Panics outside the map.
    #[inline]
    pub fn block_of(&self, cell: Cell) -> Block {
        self.offsets[0][cell.row as usize] + self.offsets[1][cell.column as usize]
    }

    /// The blocks in which `route` begins, turns and ends.
    pub fn blocks_on(&self, route: &Route) -> Vec<Block> {
        let mut blocks: Vec<Block> =
            route.points().iter().map(|&cell| self.block_of(cell)).collect();
        blocks.dedup();
        blocks
    }
}

impl Watcher for Trace {
    fn start(&mut self, cell: Cell) {
        self.searches.push(Search::default());
        if !self.is_by_cell {
            self.places = vec![None; self.wall_since.len()];
        }
        self.add(cell, 0, false);
    }

    #[inline]
    fn take(&mut self) {
        if let Some(search) = self.searches.last_mut().filter(|_| self.is_by_cell) {
            search.added.push(0);
        }
    }

    #[inline]
    fn add(&mut self, cell: Cell, cost: u32, is_at_front: bool) {
        let block = self.block_of(cell);
        let Some(search) = self.searches.last_mut() else { return };
        if self.is_by_cell {
            search.at_front.extend(is_at_front.then_some(search.found.len() as u32));
            if let Some(count) = search.added.last_mut() {
                *count += 1;
            }
        } else if let Some(place) = self.places[block as usize] {
            let (first, last) =
                (&mut search.costs[place as usize], &mut search.last_costs[place as usize]);
            (*first, *last) = (cost.min(*first), cost.max(*last));
            return;
        } else {
            self.places[block as usize] = Some(search.found.len() as u32);
            search.last_costs.push(cost);
        }
        search.found.push(block);
        search.costs.push(cost);
    }
}
