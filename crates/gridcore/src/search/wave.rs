//! Bit-parallel breadth-first search.
//!
//! The front is the set of cells at one distance from the start. Four shifts move every cell of a
//! tile at once, and a mask keeps those that are open and new. Only the tiles that the front is on
//! are touched, so a long corridor costs no more than it would cell by cell.

use std::ops::Range;

use super::Found;
use crate::{BitGrid, Cell, Route};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
const TOP_AND_BOTTOM: u64 = 0xff | 0xff << 56;

/// The part of a front that lies in one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub tile: usize,
    pub bits: u64,
}

/// The neighbours of `bits`: those in `tile` itself, then those over each of its edges.
#[inline]
pub(super) fn neighbours(tile: usize, bits: u64, stride: usize) -> [Piece; 5] {
    let sideways = (bits & !RIGHT_EDGE) << 1 | (bits & !LEFT_EDGE) >> 1;
    [
        Piece { tile, bits: sideways | bits << 8 | bits >> 8 },
        Piece { tile: tile - stride, bits: bits << 56 },
        Piece { tile: tile - 1, bits: (bits & LEFT_EDGE) << 7 },
        Piece { tile: tile + 1, bits: (bits & RIGHT_EDGE) >> 7 },
        Piece { tile: tile + stride, bits: bits >> 56 },
    ]
}

/// A grid of open cells, with the buffers to search it any number of times.
///
/// It finds what [`Bfs`](super::Bfs) finds. Running time of each search: O(1) for each tile of 8 × 8
/// cells on each front, which is never more than O(cells entered).
///
/// A search may start on a wall. Methods panic on a cell outside the grid.
///
/// ```
/// use gridcore::{BitGrid, Cell, Grid, search::Wave};
///
/// let mut wave = Wave::new(BitGrid::from_grid(&Grid::filled(3, 3, true), |&open| open));
/// let mut goals = BitGrid::new(3, 3);
/// goals.insert(Cell::new(2, 1));
/// goals.insert(Cell::new(1, 2));
/// let found = wave.nearest(Cell::new(1, 1), u64::MAX, &goals).unwrap();
/// assert_eq!((found.cell, found.distance), (Cell::new(1, 2), 1));
/// ```
#[derive(Clone, Debug)]
pub struct Wave {
    pub(super) open: BitGrid,
    /// For each tile, the open cells that no front has touched.
    unseen: Vec<u64>,
    /// For each tile, where in `trail` its latest piece is. It may be left from an earlier search.
    latest: Vec<usize>,
    /// Every front so far, oldest first.
    pub(super) trail: Vec<Piece>,
    /// Where in `trail` the current front begins.
    front: usize,
}

impl Wave {
    /// Prepares to search the cells of `open`.
    pub fn new(open: BitGrid) -> Self {
        let (unseen, latest) = (open.tiles.clone(), vec![0; open.tiles.len()]);
        Self { open, unseen, latest, trail: Vec::with_capacity(256), front: 0 }
    }

    /// The fewest moves from `start` to `goal`, if that is at most `cut_off`.
    pub fn distance(&mut self, start: Cell, goal: Cell, cut_off: u64) -> Option<u32> {
        let (tile, bit) = self.open.locate(goal);
        self.spread(start, cut_off, |wave, _| wave.has_entered(tile, bit) || start == goal)
    }

    /// The nearest of `goals` within `cut_off` moves. Ties go to the smaller row number, then the lower
    /// column.
    ///
    /// # Panics
    /// If `goals` is not of this grid's size.
    pub fn nearest(&mut self, start: Cell, cut_off: u64, goals: &BitGrid) -> Option<Found> {
        self.open.check_same_size(goals);
        let distance = self.spread_to(start, cut_off, goals)?;
        let firsts = self.front_on(goals).filter_map(|mut cells| cells.next());
        Some(Found { cell: firsts.min()?, distance })
    }

    /// The nearest `count` of `goals`, or a few more, by distance, then row, then column.
    ///
    /// # Panics
    /// If `goals` is not of this grid's size.
    pub fn ranked(&mut self, start: Cell, goals: &BitGrid, count: usize) -> Vec<Found> {
        self.open.check_same_size(goals);
        let mut ranked = Vec::new();
        self.spread(start, u64::MAX, |wave, distance| {
            let before = ranked.len();
            ranked.extend(wave.front_on(goals).flatten().map(|cell| Found { cell, distance }));
            ranked[before..].sort_unstable_by_key(|found| found.cell);
            ranked.len() >= count
        });
        ranked
    }

    /// All of `goals` that tie for nearest, in row order.
    ///
    /// # Panics
    /// If `goals` is not of this grid's size.
    pub fn all_nearest(&mut self, start: Cell, goals: &BitGrid) -> Vec<Cell> {
        self.open.check_same_size(goals);
        self.spread_to(start, u64::MAX, goals);
        let mut cells: Vec<Cell> = self.front_on(goals).flatten().collect();
        cells.sort_unstable();
        cells
    }

    /// The cells within `cut_off` moves of `start`.
    pub fn reach(&mut self, start: Cell, cut_off: u64) -> BitGrid {
        self.spread(start, cut_off, |_, _| false);
        let mut reached = BitGrid::new(self.open.rows(), self.open.columns());
        for piece in &self.trail {
            reached.tiles[piece.tile] |= piece.bits;
        }
        reached
    }

    /// A shortest route. It is traced back from the goal, turning only where it must.
    pub fn route(&mut self, start: Cell, goal: Cell) -> Option<Route> {
        let (tile, bit) = self.open.locate(goal);
        let mut fronts: Vec<Range<usize>> = Vec::new();
        self.spread(start, u64::MAX, |wave, _| {
            fronts.push(wave.front..wave.trail.len());
            wave.has_entered(tile, bit) || start == goal
        })?;
        fronts.pop();

        let (mut cell, mut heading) = (goal, 0);
        let mut cells = vec![goal];
        for front in fronts.into_iter().rev() {
            let on_front = |cell: Cell| {
                (cell == start || self.open.contains(cell)) && {
                    let (tile, bit) = self.open.locate(cell);
                    let mut pieces = self.trail[front.clone()].iter();
                    pieces.any(|piece| piece.tile == tile && piece.bits & bit != 0)
                }
            };
            let neighbours = cell.neighbours();
            heading = [heading, 0, 1, 2, 3].into_iter().find(|&way| on_front(neighbours[way]))?;
            cell = neighbours[heading];
            cells.push(cell);
        }
        Some(Route::through(start, cells.into_iter().rev()))
    }

    /// Opens or closes `cell` for later searches.
    pub(super) fn set_open(&mut self, cell: Cell, open: bool) {
        if open {
            self.open.insert(cell);
        } else {
            self.open.remove(cell);
        }
        let (tile, _) = self.open.locate(cell);
        self.unseen[tile] = self.open.tiles[tile];
    }

    pub(super) fn front(&self) -> &[Piece] {
        &self.trail[self.front..]
    }

    fn has_entered(&self, tile: usize, bit: u64) -> bool {
        self.open.tiles[tile] & !self.unseen[tile] & bit != 0
    }

    /// The cells of `goals` on the front, tile by tile.
    fn front_on(&self, goals: &BitGrid) -> impl Iterator<Item = impl Iterator<Item = Cell>> {
        self.front().iter().filter_map(|piece| {
            let bits = piece.bits & goals.tiles[piece.tile];
            (bits != 0).then(|| goals.cells_in(piece.tile, bits))
        })
    }

    fn spread_to(&mut self, start: Cell, cut_off: u64, goals: &BitGrid) -> Option<u32> {
        self.spread(start, cut_off, |wave, _| {
            wave.front().iter().any(|piece| piece.bits & goals.tiles[piece.tile] != 0)
        })
    }

    /// Shows `done` each front and its distance, and returns the distance at which it says yes.
    pub(super) fn spread(
        &mut self,
        start: Cell,
        cut_off: u64,
        mut done: impl FnMut(&Self, u32) -> bool,
    ) -> Option<u32> {
        self.begin(start);
        let mut distance = 0;
        while !done(self, distance) {
            if u64::from(distance) == cut_off || !self.advance() {
                return None;
            }
            distance += 1;
        }
        Some(distance)
    }

    #[inline]
    fn begin(&mut self, start: Cell) {
        // Undo the last search by whichever is shorter, its trail or the grid.
        if self.trail.len() < self.unseen.len() / 2 {
            for piece in &self.trail {
                self.unseen[piece.tile] = self.open.tiles[piece.tile];
            }
        } else {
            self.unseen.copy_from_slice(&self.open.tiles);
        }
        let (tile, bits) = self.open.locate(start);
        self.unseen[tile] &= !bits;
        self.trail.clear();
        self.trail.push(Piece { tile, bits });
        self.front = 0;
    }

    /// Moves the front one step on, and says whether anything is left of it.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a call costs as much as a step in a corridor")]
    fn advance(&mut self) -> bool {
        let (stride, next_front) = (self.open.stride, self.trail.len());
        let (unseen, latest, trail) = (&mut self.unseen[..], &mut self.latest[..], &mut self.trail);
        let latest = &mut latest[..unseen.len()];
        for index in self.front..next_front {
            let here = trail[index];
            let mut enter = |Piece { tile, bits }| {
                let bits: u64 = bits & unseen[tile];
                if bits == 0 {
                    return;
                }
                unseen[tile] ^= bits;
                if latest[tile] >= next_front
                    && let Some(piece) = trail.get_mut(latest[tile])
                    && piece.tile == tile
                {
                    piece.bits |= bits;
                } else {
                    latest[tile] = trail.len();
                    trail.push(Piece { tile, bits });
                }
            };
            let [within, above, left, right, below] = neighbours(here.tile, here.bits, stride);
            enter(within);
            if here.bits & TOP_AND_BOTTOM != 0 {
                enter(above);
                enter(below);
            }
            if here.bits & (LEFT_EDGE | RIGHT_EDGE) != 0 {
                enter(left);
                enter(right);
            }
        }
        self.front = next_front;
        trail.len() > next_front
    }
}
