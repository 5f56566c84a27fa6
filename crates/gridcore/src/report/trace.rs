//! The steps of the textbook method, as plain data for the page that plays them.
//!
//! A search is kept whole, on any map: each cell that entered the queue, and its cost.

#![cfg_attr(not(feature = "front"), allow(dead_code, reason = "only the page reads the recording"))]

use std::collections::VecDeque;
use std::iter::successors;

use super::{LegKind, Region};
use crate::locale::pick;
use crate::search::{Cost, Watcher};
use crate::{Cell, Grid, Route};

/// Up to this many cells a side, the page steps cell by cell.
const LARGEST_BY_CELL: u32 = 50;

/// A cell's number, in row order.
pub type Block = u32;

/// A recording of the textbook method. Give it to a search as its [`Watcher`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Trace {
    /// The map's height and width, in cells.
    pub(crate) cells: [u32; 2],
    /// Whether the page steps cell by cell, and not level by level.
    pub is_by_cell: bool,
    /// What the first step says.
    pub introduction: String,
    /// What a search counts, such as "distance".
    pub unit: &'static str,
    /// Whether the queue has two ends.
    pub is_deque: bool,
    /// The fuel before the first search.
    pub fuel: Option<u64>,
    /// What is painted outside any stroke, and on a small map all else too, with the strokes begun by then.
    #[cfg_attr(feature = "front", serde(skip))]
    pub(crate) painted: Vec<(Block, Cost, usize)>,
    pub(crate) strokes: Vec<Stroke>,
    /// The searches, in order.
    pub searches: Vec<Search>,
}

/// One obstacle being drawn.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
pub(crate) struct Stroke {
    phase: &'static str,
    region: Region,
    caption: String,
    is_wall: bool,
}

/// One search. The watcher fills in the steps, and the problem the words.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Search {
    /// The cells, in the order in which they entered the queue. The first is the start.
    pub found: Vec<Block>,
    /// The cost at which each of them did.
    pub costs: Vec<u32>,
    /// How many cells entered the queue after each one left it.
    pub added: Vec<u8>,
    /// The places in `found` of the cells that entered at the front.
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
        Self {
            cells: [rows, columns],
            is_by_cell: rows.max(columns) <= LARGEST_BY_CELL,
            introduction: String::new(),
            unit: pick("distance", "거리"),
            is_deque: false,
            fuel: None,
            painted: Vec::new(),
            strokes: Vec::new(),
            searches: Vec::new(),
        }
    }

    /// Begins the step that draws one obstacle. Strokes of one `phase` are listed together.
    pub fn stroke(&mut self, phase: &'static str, region: Region, caption: String) {
        self.strokes.push(Stroke { phase, region, caption, is_wall: true });
    }

    /// Paints `cell` in the last stroke, or from the very start if there is none yet. On a large map
    /// a stroke fills its whole region, so one cell is enough to tell its cost.
    #[inline]
    pub fn paint(&mut self, cell: Cell, cost: Cost) {
        if let Some(stroke) = self.strokes.last_mut().filter(|_| cost != Cost::Zero) {
            stroke.is_wall = cost == Cost::Wall;
        }
        if cost != Cost::Zero && (self.is_by_cell || self.strokes.is_empty()) {
            self.painted.push((self.block_of(cell), cost, self.strokes.len()));
        }
    }

    /// The number of `cell`.
    ///
    /// # Panics
    /// Outside the map.
    #[inline]
    pub fn block_of(&self, cell: Cell) -> Block {
        assert!(cell.row < self.cells[0] && cell.column < self.cells[1], "the cell is off the map");
        cell.row * self.cells[1] + cell.column
    }

    /// The cells in which `route` begins, turns and ends.
    pub fn blocks_on(&self, route: &Route) -> Vec<Block> {
        route.points().iter().map(|&cell| self.block_of(cell)).collect()
    }

    /// The way by which the last search came to `goal`, if it did. A deque's own way winds to and fro
    /// over free ground, so on a large map it is the shortest that is as cheap, over the cells found.
    pub fn route_to(&self, goal: Cell) -> Option<Route> {
        let (search, goal) = (self.searches.last()?, self.block_of(goal));
        let last = search.found.iter().rposition(|&block| block == goal)?;
        let winds = !self.is_by_cell && !search.at_front.is_empty();
        let parents = if winds { self.nearest_parents(search) } else { search.parents()? };
        let places = successors(Some(last), |&place| (place > 0).then(|| parents[place] as usize));
        let cells: Vec<Cell> = places.map(|place| self.cell(search.found[place])).collect();
        Some(Route::through(self.cell(search.found[0]), cells.into_iter().rev()))
    }

    fn cell(&self, block: Block) -> Cell {
        Cell::new(block / self.cells[1], block % self.cells[1])
    }

    /// For each place in `found`, its parent in a breadth-first search that keeps every cell's cost.
    fn nearest_parents(&self, search: &Search) -> Vec<u32> {
        let mut unseen = Grid::filled(self.cells[0], self.cells[1], None);
        for (&block, place) in search.found.iter().zip(0..).skip(1) {
            unseen[self.cell(block)] = Some(place);
        }
        let (mut queue, mut parents) = (VecDeque::from([0]), vec![0; search.found.len()]);
        while let Some(from) = queue.pop_front() {
            for next in self.cell(search.found[from]).neighbours() {
                let Some(&Some(place)) = unseen.get(next) else { continue };
                let price = u32::from(search.at_front.binary_search(&place).is_err());
                if search.costs[place as usize] == search.costs[from] + price {
                    (unseen[next], parents[place as usize]) = (None, from as u32);
                    queue.push_back(place as usize);
                }
            }
        }
        parents
    }
}

impl Search {
    /// For each place in `found`, that of the cell that added it. The queue is played again for this.
    fn parents(&self) -> Option<Vec<u32>> {
        let (mut queue, mut parents) = (VecDeque::from([0]), vec![0]);
        let mut at_front = self.at_front.iter().peekable();
        for &count in &self.added {
            let taken = queue.pop_front()?;
            for _ in 0..count {
                let place = parents.len() as u32;
                parents.push(taken);
                if at_front.next_if_eq(&&place).is_some() {
                    queue.push_front(place);
                } else {
                    queue.push_back(place);
                }
            }
        }
        Some(parents)
    }
}

impl Watcher for Trace {
    fn start(&mut self, cell: Cell) {
        self.searches.push(Search::default());
        self.add(cell, 0, false);
    }

    #[inline]
    fn take(&mut self) {
        if let Some(search) = self.searches.last_mut() {
            search.added.push(0);
        }
    }

    #[inline]
    fn add(&mut self, cell: Cell, cost: u32, is_at_front: bool) {
        let block = self.block_of(cell);
        let Some(search) = self.searches.last_mut() else { return };
        if is_at_front {
            search.at_front.push(search.found.len() as u32);
        }
        if let Some(count) = search.added.last_mut() {
            *count += 1;
        }
        search.found.push(block);
        search.costs.push(cost);
    }
}
