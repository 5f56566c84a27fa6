//! Breadth-first search, a level at a time.
//!
//! A level holds all the cells at one distance. Looking at it whole before going on makes the
//! tie-break independent of the order in which neighbours are tried.

use std::mem;

use super::marks::Marks;
use super::{Found, Watcher};
use crate::Cell;

/// A grid of open cells and walls, with the buffers to search it any number of times.
///
/// Running time of each search: O(cells entered). A search may start on a wall. Methods panic
/// on a cell outside the grid.
///
/// ```
/// use gridcore::{Cell, search::Bfs};
///
/// let mut bfs = Bfs::new(2, 3);
/// bfs.add_wall(Cell::new(0, 1));
/// assert_eq!(bfs.distance(Cell::new(0, 0), Cell::new(0, 2), u64::MAX), Some(4));
/// assert_eq!(bfs.distance(Cell::new(0, 0), Cell::new(0, 2), 3), None);
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    marks: Marks,
    level: Vec<usize>,
    next_level: Vec<usize>,
}

impl Bfs {
    /// A grid without walls.
    pub fn new(rows: u32, columns: u32) -> Self {
        Self { marks: Marks::new(rows, columns), level: Vec::new(), next_level: Vec::new() }
    }

    /// Closes `cell` to every later search.
    #[inline]
    pub fn add_wall(&mut self, cell: Cell) {
        self.marks.wall(cell);
    }

    /// The fewest moves from `start` to `goal`, if that is at most `cut_off`.
    pub fn distance(&mut self, start: Cell, goal: Cell, cut_off: u64) -> Option<u32> {
        self.distance_watched(start, goal, cut_off, &mut ())
    }

    /// [`distance`](Self::distance), with each step told to `watcher`.
    pub fn distance_watched(
        &mut self,
        start: Cell,
        goal: Cell,
        cut_off: u64,
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
        let goal = self.marks.index(goal);
        self.search(start, cut_off, watcher, |_, index| index == goal).map(|found| found.distance)
    }

    /// The nearest goal within `cut_off` moves. Ties go to the smaller row number, then the smaller column number.
    pub fn nearest(
        &mut self,
        start: Cell,
        cut_off: u64,
        is_goal: impl FnMut(Cell) -> bool,
    ) -> Option<Found> {
        self.nearest_watched(start, cut_off, &mut (), is_goal)
    }

    /// [`nearest`](Self::nearest), with each step told to `watcher`.
    pub fn nearest_watched(
        &mut self,
        start: Cell,
        cut_off: u64,
        watcher: &mut impl Watcher,
        mut is_goal: impl FnMut(Cell) -> bool,
    ) -> Option<Found> {
        self.search(start, cut_off, watcher, |marks, index| is_goal(marks.cell(index)))
    }

    fn search<W: Watcher>(
        &mut self,
        start: Cell,
        cut_off: u64,
        watcher: &mut W,
        mut is_goal: impl FnMut(&Marks, usize) -> bool,
    ) -> Option<Found> {
        let Self { marks, level, next_level } = self;
        level.clear();
        level.push(marks.begin(start));
        watcher.start(start);
        let mut distance = 0;
        while !level.is_empty() {
            if let Some(&goal) = level.iter().filter(|&&index| is_goal(marks, index)).min() {
                return Some(Found { cell: marks.cell(goal), distance });
            }
            if u64::from(distance) == cut_off {
                break;
            }
            next_level.clear();
            for &index in level.iter() {
                let before = next_level.len();
                marks.enter_neighbours(index, |next| next_level.push(next));
                if W::IS_WATCHING {
                    watcher.take();
                    for &next in &next_level[before..] {
                        watcher.add(marks.cell(next), distance + 1, false);
                    }
                }
            }
            mem::swap(level, next_level);
            distance += 1;
        }
        None
    }
}
