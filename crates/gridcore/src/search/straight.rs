//! Is there a route without a detour?
//!
//! Such a route, taken from its left end, only moves right and toward the other end's row. With a
//! row in a word, one addition slides every reached cell to the right as far as the next wall: the
//! carry runs through the ones.
//!
//! ```text
//!   open      1 1 1 1 0 1 1      the lowest bit is on the left
//!   seed      0 1 0 0 0 0 0
//!   sum       1 0 0 0 1 1 1      the carry stops at the wall
//!   reached   0 1 1 1 0 0 0      the open bits that changed
//! ```

use crate::{Cell, Grid};

/// Tells whether two cells are only their [Manhattan distance](Cell::manhattan) apart.
///
/// Running time of each test: O(rows between them × (1 + columns between them / 64)).
///
/// ```
/// use gridcore::{Cell, Grid, search::StraightRoutes};
///
/// let mut open = Grid::filled(2, 3, true);
/// open[Cell::new(0, 1)] = false;
/// let mut straight = StraightRoutes::new(&open, |&open| open);
/// assert!(straight.joins(Cell::new(0, 0), Cell::new(1, 2)));
/// assert!(!straight.joins(Cell::new(0, 0), Cell::new(0, 2)));
/// ```
#[derive(Clone, Debug)]
pub struct StraightRoutes {
    /// The open cells, in strips 64 columns wide. A strip is a row here, with a word for each row.
    strips: Grid<u64>,
    /// For each row, 1 if the walk gets there from the strip to the left.
    carries: Vec<u64>,
}

impl StraightRoutes {
    /// Prepares for the cells of `grid` whose value passes `is_open`.
    pub fn new<T>(grid: &Grid<T>, is_open: impl Fn(&T) -> bool) -> Self {
        let strips = Grid::from_fn(grid.columns().div_ceil(64), grid.rows(), |at| {
            let values = grid.row(at.column)[at.row as usize * 64..].iter().take(64);
            values.rfold(0, |word, value| word << 1 | u64::from(is_open(value)))
        });
        Self { strips, carries: vec![0; grid.rows() as usize] }
    }

    /// Whether a route without a detour joins two open cells. Panics below the last row.
    pub fn joins(&mut self, one: Cell, other: Cell) -> bool {
        let (left, right) = if one.column <= other.column { (one, other) } else { (other, one) };
        let rows = left.row.min(right.row) as usize..left.row.max(right.row) as usize + 1;
        let (first_strip, last_strip) = (left.column / 64, right.column / 64);
        let mut reached = 0;
        for strip in first_strip..=last_strip {
            let is_first = strip == first_strip;
            let slide = |reached: u64, (&open, carry): (&u64, &mut u64)| {
                let seeds = (reached | if is_first { 0 } else { *carry }) & open;
                let reached = ((open.wrapping_add(seeds) ^ open) | seeds) & open;
                *carry = reached >> 63;
                reached
            };
            let start = u64::from(is_first) << (left.column % 64);
            let words = &self.strips.row(strip)[rows.clone()];
            let words = words.iter().zip(&mut self.carries[rows.clone()]);
            reached = if left.row <= right.row {
                words.fold(start, slide)
            } else {
                words.rfold(start, slide)
            };
        }
        reached >> (right.column % 64) & 1 == 1
    }
}
