//! Dijkstra's algorithm over corridors, from the top left corner to the bottom right.
//!
//! A route is the straight distance plus twice its backward moves, those up or left, so it is
//! enough to minimise those. Moving sideways can always wait until a wall forces it, so a
//! corridor of any length is crossed in one step. A state is an end of a corridor, and the column at
//! which the route arrives there.
//!
//! States are taken in order of backward moves. An earlier state can then do all that a later one
//! at the same end can, by walking over to it, unless the later one has a lower `backward + column`.
//! That leaves one number to keep for each end.

mod adjacency;
mod corridor;

use std::ops::{Range, RangeInclusive};

pub use corridor::Wall;

use super::RadixQueue;
use crate::{Cell, Route};
use adjacency::AdjacencyList;
use corridor::{Arrival, Corridor, End, Side};

const LARGEST: u32 = u16::MAX as u32;

/// An open area as a list of corridors, up to 65,535 cells a side.
///
/// Running time of a search: O(c log c) for c corridors, however long and wide they are, plus O(1) for
/// each time that an end is reached again further to the left. A route also takes O(rows crossed).
///
/// ```
/// use gridcore::search::{Corridors, Wall};
///
/// // A diamond of radius 700 stands on the left edge, halfway down.
/// let (left, right) = (Wall::straight(-1), Wall::straight(1000));
/// let mut area = Corridors::new(2001, 1000);
/// area.add(0..300, left, right);
/// area.add(300..1701, Wall::pointed(1000, 700), right);
/// area.add(1701..2001, left, right);
/// assert_eq!(area.corner_distance(), Some(2999));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corridors {
    rows: u32,
    columns: u32,
    all: Vec<Corridor>,
}

#[derive(Clone, Copy)]
struct State<Link> {
    end: End,
    column: i32,
    /// How a route got here, if anyone is asking.
    link: Link,
}

impl Corridors {
    /// A grid with no open cells yet.
    ///
    /// # Panics
    /// If it is too large.
    pub fn new(rows: u32, columns: u32) -> Self {
        assert!(rows.max(columns) <= LARGEST, "the grid is too large");
        Self { rows, columns, all: Vec::new() }
    }

    /// Opens the cells of `rows` that lie between two walls; where the walls meet there are none.
    /// The walls' own cells must stay closed, and no cell may be opened twice.
    ///
    /// # Panics
    /// If an open cell is outside the grid.
    #[inline]
    pub fn add(&mut self, rows: Range<i32>, left: Wall, right: Wall) {
        Corridor::between(rows, left, right, |corridor| {
            let is_inside = [corridor.top, corridor.bottom].into_iter().all(|row| {
                let (first, last) = corridor.run(row).into_inner();
                (row as u32) < self.rows && first >= 0 && (last as u32) < self.columns
            });
            assert!(is_inside, "the corridor leaves the grid");
            self.all.push(corridor);
        });
    }

    /// The fewest moves from the top left corner to the bottom right.
    pub fn corner_distance(&self) -> Option<u32> {
        let (backward, ()) = self.search((), |_| ())?;
        Some(self.rows - 1 + self.columns - 1 + 2 * backward)
    }

    /// A shortest route from the top left corner to the bottom right.
    pub fn corner_route(&self) -> Option<Route> {
        // Each state's link is the index here of the state before it.
        let mut taken: Vec<State<u32>> = Vec::new();
        let (_, last) = self.search(u32::MAX, |state| {
            taken.push(state);
            taken.len() as u32 - 1
        })?;
        let state = |index: u32| taken.get(index as usize);
        let states: Vec<_> = std::iter::successors(state(last), |it| state(it.link)).collect();

        let (mut row, mut column, mut stops) = (0, 0, Vec::new());
        for state in states.into_iter().rev() {
            let (corridor, target) = self.end(state.end);
            while row != target {
                let next_row = row + (target - row).signum();
                column = corridor.pushed(column, next_row);
                stops.extend([row, next_row].map(|row| Cell::new(row as u32, column as u32)));
                row = next_row;
            }
        }
        stops.push(Cell::new(self.rows - 1, self.columns - 1));
        Some(Route::through(Cell::new(0, 0), stops))
    }

    /// For each row, its runs of open cells from left to right, and whether the top left corner
    /// leads to each.
    pub fn runs(&self) -> Vec<Vec<(RangeInclusive<u32>, bool)>> {
        let adjacency = AdjacencyList::new(&self.all);
        let mut reached = vec![false; 2 * self.all.len()];
        let mut pending = Vec::from_iter(self.end_at(Side::Top, 0, 0));
        while let Some(end) = pending.pop() {
            if !std::mem::replace(&mut reached[end.index()], true) {
                pending.extend(adjacency.of(end));
                pending.extend(self.all[end.corridor()].is_passable().then_some(end.opposite()));
            }
        }
        let mut rows = vec![Vec::new(); self.rows as usize];
        for (corridor, &[top, bottom]) in self.all.iter().zip(reached.as_chunks().0) {
            for row in corridor.top..=corridor.bottom {
                let is_reached = top && (row == corridor.top || corridor.is_passable())
                    || bottom && row == corridor.bottom;
                let (first, last) = corridor.run(row).into_inner();
                rows[row as usize].push((first as u32..=last as u32, is_reached));
            }
        }
        for runs in &mut rows {
            runs.sort_unstable_by_key(|(run, _)| *run.start());
        }
        rows
    }

    /// An end's corridor and row.
    #[inline]
    fn end(&self, end: End) -> (Corridor, i32) {
        let corridor = self.all[end.corridor()];
        (corridor, corridor.row_at(end.side()))
    }

    /// The end on this side that has this cell in it.
    fn end_at(&self, side: Side, row: i32, column: i32) -> Option<End> {
        let has_it = |it: &Corridor| it.row_at(side) == row && it.run(row).contains(&column);
        Some(End::new(self.all.iter().position(has_it)?, side))
    }

    /// Returns the fewest backward moves and the link that `take` gave to the last state.
    fn search<Link: Copy>(
        &self,
        link: Link,
        mut take: impl FnMut(State<Link>) -> Link,
    ) -> Option<(u32, Link)> {
        let start = self.end_at(Side::Top, 0, 0)?;
        let goal = self.end_at(Side::Bottom, self.rows as i32 - 1, self.columns as i32 - 1)?;
        let adjacency = AdjacencyList::new(&self.all);
        let mut best = vec![u32::MAX; 2 * self.all.len()];
        let mut queue = RadixQueue::new();
        queue.push(0, State { end: start, column: 0, link });

        while let Some((backward, state)) = queue.pop() {
            let (backward, State { end, column, .. }) = (backward as u32, state);
            if backward + column as u32 >= best[end.index()] {
                continue;
            }
            best[end.index()] = backward + column as u32;
            let link = take(state);
            if end == goal {
                return Some((backward, link));
            }
            let mut offer = |end: End, column: i32, backward: u32| {
                if backward + (column as u32) < best[end.index()] {
                    queue.push(backward.into(), State { end, column, link });
                }
            };
            let (corridor, is_top) = (self.all[end.corridor()], end.side() == Side::Top);
            if corridor.is_passable() {
                let Arrival { column, backward: more } = corridor.cross(column, end.side());
                offer(end.opposite(), column, backward + more);
            }
            // Right to left, so that the leftmost is popped first and spares the rest a revisit.
            for next in adjacency.of(end).rev() {
                let (corridor, row) = self.end(next);
                let arrival = corridor.pushed(column, row);
                offer(
                    next,
                    arrival,
                    backward + (column - arrival).max(0) as u32 + u32::from(is_top),
                );
            }
        }
        None
    }
}
