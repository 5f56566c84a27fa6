//! 0-1 breadth-first search.
//!
//! Free cells join the front of the queue and the others its back, which keeps it sorted by cost.
//! The cost belongs to the cell that is entered, so the first way into a cell is a cheapest one.

use std::collections::VecDeque;
use std::iter::successors;

use super::Watcher;
use super::marks::{Marks, cell_at};
use crate::{Cell, Grid, Route};

/// What it costs to enter a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Nothing.
    Zero,
    /// One.
    One,
    /// It can't be entered.
    Wall,
}

/// A grid of costs, with the buffers to search it any number of times.
///
/// ```
/// use gridcore::{Cell, Grid, search::{Cost, ZeroOneBfs}};
///
/// let mut costs = Grid::filled(2, 2, Cost::One);
/// costs[Cell::new(1, 0)] = Cost::Zero;
/// let cost = ZeroOneBfs::new(&costs).cheapest(Cell::new(0, 0), Cell::new(1, 1), u64::MAX);
/// assert_eq!(cost, Some(1));
/// ```
#[derive(Clone, Debug)]
pub struct ZeroOneBfs {
    marks: Marks,
    /// Whether a cell costs one, by its index in `marks`.
    charged: Vec<bool>,
    queue: VecDeque<(usize, u32)>,
}

impl ZeroOneBfs {
    /// Prepares to search `costs`.
    pub fn new(costs: &Grid<Cost>) -> Self {
        let mut marks = Marks::new(costs.rows(), costs.columns());
        let mut charged = vec![false; marks.len()];
        for row in 0..costs.rows() {
            let first = marks.wall_row(row, costs.row(row).iter().map(|&cost| cost == Cost::Wall));
            for (charged, &cost) in charged[first..].iter_mut().zip(costs.row(row)) {
                *charged = cost == Cost::One;
            }
        }
        Self { marks, charged, queue: VecDeque::new() }
    }

    /// The least cost from `start` to `goal`, if that is at most `cut_off`. The start is never
    /// entered, so it is free and may be a wall. Panics on a cell outside the grid.
    ///
    /// Running time: O(cells entered).
    pub fn cheapest(&mut self, start: Cell, goal: Cell, cut_off: u64) -> Option<u32> {
        self.search(start, goal, cut_off, &mut (), |_, _| ())
    }

    /// [`cheapest`](Self::cheapest) without a cut-off, and with each step told to `watcher`.
    pub fn cheapest_watched(
        &mut self,
        start: Cell,
        goal: Cell,
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        self.search(start, goal, u64::MAX, watcher, |_, _| ())
    }

    /// The least cost, as [`cheapest`](Self::cheapest) gives it, and a route that has that cost.
    ///
    /// Running time: O(cells in the grid).
    pub fn route(&mut self, start: Cell, goal: Cell) -> Option<(u32, Route)> {
        let mut came_from = vec![None; self.marks.len()];
        let cost =
            self.search(start, goal, u64::MAX, &mut (), |from, next| came_from[next] = Some(from))?;
        let back = successors(Some(self.marks.index(goal)), |&index| came_from[index]);
        let cells: Vec<Cell> = back.map(|index| self.marks.cell(index)).collect();
        Some((cost, Route::through(start, cells.into_iter().rev())))
    }

    fn search<W: Watcher>(
        &mut self,
        start: Cell,
        goal: Cell,
        cut_off: u64,
        watcher: &mut W,
        mut entered: impl FnMut(usize, usize),
    ) -> Option<u32> {
        let Self { marks, charged, queue } = self;
        let goal = marks.index(goal);
        queue.clear();
        queue.push_back((marks.begin(start), 0));
        watcher.start(start);
        let stride = marks.stride();
        while let Some((index, cost)) = queue.pop_front() {
            if u64::from(cost) > cut_off {
                break;
            }
            if index == goal {
                return Some(cost);
            }
            watcher.take();
            marks.enter_neighbours(index, |next| {
                if W::IS_WATCHING {
                    watcher.add(
                        cell_at(next, stride),
                        cost + u32::from(charged[next]),
                        !charged[next],
                    );
                }
                entered(index, next);
                if charged[next] {
                    queue.push_back((next, cost + 1));
                } else {
                    queue.push_front((next, cost));
                }
            });
        }
        None
    }
}
