//! A search over runs of open cells, from the top left corner to the bottom right.
//!
//! A route is the straight distance plus twice its backward moves, those up or left, so it is
//! enough to minimise those. Within a run, moving sideways can always be put off until a step up or
//! down forces it. So a state is a run and the column at which it was entered.
//!
//! States are taken in order of backward moves. An earlier state can then do all that a later one
//! in its run can, by walking to it, unless the later one has a lower `backward + column`. That
//! leaves one number to keep for each run.

use std::ops::{Range, RangeInclusive};

use super::RadixQueue;
use crate::{Cell, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    first: u16,
    last: u16,
}

#[derive(Clone, Copy)]
struct State<Link> {
    run: u32,
    row: u16,
    column: u16,
    /// How a route got here, if anyone is asking.
    link: Link,
}

/// A grid kept as the runs of open cells in each row, up to 65,536 cells a side. Searching it takes
/// time by the runs, not the cells.
///
/// ```
/// let mut grid = gridcore::search::RunGrid::new(1000);
/// grid.push_row([0..=999]);
/// grid.push_row([400..=400, 700..=800]);
/// grid.push_row([0..=999]);
/// assert_eq!(grid.corner_distance(), Some(1001));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunGrid {
    columns: u32,
    runs: Vec<Run>,
    /// Where in `runs` each row begins, and where the last one ends.
    starts: Vec<u32>,
}

impl RunGrid {
    /// A grid with no rows yet.
    ///
    /// # Panics
    /// If it is too wide.
    pub fn new(columns: u32) -> Self {
        assert!(columns <= 1 << 16, "the grid is too wide");
        Self { columns, runs: Vec::new(), starts: vec![0] }
    }

    /// Adds a row at the bottom, given the columns of its runs from left to right.
    ///
    /// # Panics
    /// If a run is empty, leaves the grid or has no wall between it and the one before, or if there
    /// are too many rows.
    #[inline]
    pub fn push_row(&mut self, runs: impl IntoIterator<Item = RangeInclusive<u32>>) {
        assert!(self.starts.len() <= 1 << 16, "the grid is too tall");
        let mut earliest = 0;
        self.runs.extend(runs.into_iter().map(|run| {
            let (first, last) = run.into_inner();
            assert!(earliest <= first && first <= last && last < self.columns, "misplaced run");
            earliest = last + 2;
            Run { first: first as u16, last: last as u16 }
        }));
        self.starts.push(self.runs.len() as u32);
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// The columns of each run in `row`. Panics outside the grid.
    pub fn row(&self, row: u32) -> impl Iterator<Item = RangeInclusive<u32>> {
        self.runs[self.indices(row as usize)].iter().map(|run| run.first.into()..=run.last.into())
    }

    /// The fewest moves from the top left corner to the bottom right.
    pub fn corner_distance(&self) -> Option<u32> {
        let (backward, ()) = self.search((), |_| ())?;
        Some(self.rows() - 1 + self.columns - 1 + 2 * backward)
    }

    /// A shortest route from the top left corner to the bottom right.
    pub fn corner_route(&self) -> Option<Route> {
        // Each state's link is the index here of the state before it.
        let mut taken: Vec<State<u32>> = Vec::new();
        let (_, last) = self.search(u32::MAX, |state| {
            taken.push(state);
            taken.len() as u32 - 1
        })?;

        let mut stops = vec![Cell::new(self.rows() - 1, self.columns - 1)];
        let mut leaves_at = self.columns - 1;
        let mut index = last;
        while let Some(state) = taken.get(index as usize) {
            let (row, column) = (state.row.into(), state.column.into());
            stops.extend([Cell::new(row, leaves_at), Cell::new(row, column)]);
            (leaves_at, index) = (column, state.link);
        }
        Some(Route::through(Cell::new(0, 0), stops.into_iter().rev()))
    }

    /// For each run, in row order, whether the top left corner leads to it.
    pub fn corner_reach(&self) -> Vec<bool> {
        let mut reached = vec![false; self.runs.len()];
        let mut pending = Vec::from_iter(self.starts_open().then_some((0_usize, 0)));
        while let Some((row, run)) = pending.pop() {
            reached[run] = true;
            for next_row in [row.wrapping_sub(1), row + 1] {
                let touching = self.touching(row, run, next_row);
                pending
                    .extend(touching.filter(|&next| !reached[next]).map(|next| (next_row, next)));
            }
        }
        reached
    }

    fn starts_open(&self) -> bool {
        self.rows() > 0 && self.row(0).next().is_some_and(|run| *run.start() == 0)
    }

    /// Returns the fewest backward moves and the link that `take` gave to the last state.
    fn search<Link: Copy>(
        &self,
        link: Link,
        mut take: impl FnMut(State<Link>) -> Link,
    ) -> Option<(u32, Link)> {
        let last_run = self.row(self.rows().checked_sub(1)?).last()?;
        if !self.starts_open() || *last_run.end() != self.columns - 1 {
            return None;
        }
        let mut best = vec![u32::MAX; self.runs.len()];
        let mut queue = RadixQueue::new();
        queue.push(0, State { run: 0, row: 0, column: 0, link });

        while let Some((backward, state)) = queue.pop() {
            let (backward, run, row) = (backward as u32, state.run as usize, state.row as usize);
            if backward + u32::from(state.column) >= best[run] {
                continue;
            }
            best[run] = backward + u32::from(state.column);
            let link = take(state);
            if run == self.runs.len() - 1 {
                return Some((backward, link));
            }
            for (next_row, upward) in [(row.wrapping_sub(1), 1), (row + 1, 0)] {
                // Right to left, so that the leftmost is popped first and spares the rest a revisit.
                for next in self.touching(row, run, next_row).rev() {
                    let Run { first, last } = self.runs[next];
                    let column = state.column.max(first).min(last);
                    let backward =
                        backward + upward + u32::from(state.column.saturating_sub(column));
                    if backward + u32::from(column) < best[next] {
                        let state = State { run: next as u32, row: next_row as u16, column, link };
                        queue.push(backward.into(), state);
                    }
                }
            }
        }
        None
    }

    #[inline]
    fn indices(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    /// The runs of `next_row` that share a column with `run`, which is in `row`.
    #[inline]
    fn touching(&self, row: usize, run: usize, next_row: usize) -> Range<usize> {
        if next_row >= self.rows() as usize {
            return 0..0;
        }
        let Run { first, last } = self.runs[run];
        let Range { start, end } = self.indices(next_row);
        // Neighbouring rows are much alike, so begin at the same place in the row.
        let mut from = end.min(start + run - self.starts[row] as usize);
        while from > start && self.runs[from - 1].last >= first {
            from -= 1;
        }
        while from < end && self.runs[from].last < first {
            from += 1;
        }
        let mut to = from;
        while to < end && self.runs[to].first <= last {
            to += 1;
        }
        from..to
    }
}
