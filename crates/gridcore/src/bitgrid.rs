//! A set of cells, one bit each.
//!
//! A word holds a tile of 8 × 8 cells, a byte to a row. A search front runs diagonally, so it has
//! up to eight cells in such a tile, where it would have one or two in a word that held a row.
//!
//! ```text
//!   bit  0  1  2  3  4  5  6  7      one step right:  bits << 1
//!        8  9 10 11 12 13 14 15      one step left:   bits >> 1
//!       ..                   ..      one step down:   bits << 8
//!       56 57 58 59 60 61 62 63      one step up:     bits >> 8
//! ```

use std::iter;

use crate::{Cell, Grid};

/// A set of the cells of a rectangle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    rows: u32,
    columns: u32,
    /// Tiles in a row. Empty tiles surround the grid, so every real tile has four neighbours.
    pub(crate) stride: usize,
    pub(crate) tiles: Vec<u64>,
}

impl BitGrid {
    /// The empty set.
    pub fn new(rows: u32, columns: u32) -> Self {
        let stride = columns.div_ceil(8) as usize + 1;
        let tiles = vec![0; (rows.div_ceil(8) as usize + 2) * stride];
        Self { rows, columns, stride, tiles }
    }

    /// The cells of `grid` whose value passes `keep`.
    pub fn from_grid<T>(grid: &Grid<T>, keep: impl Fn(&T) -> bool) -> Self {
        let mut set = Self::new(grid.rows(), grid.columns());
        for row in 0..grid.rows() {
            let tiles = &mut set.tiles[(row as usize / 8 + 1) * set.stride..];
            for (tile, values) in tiles.iter_mut().zip(grid.row(row).chunks(8)) {
                let byte = values.iter().rfold(0, |byte, value| byte << 1 | u64::from(keep(value)));
                *tile |= byte << (row % 8 * 8);
            }
        }
        set
    }

    /// The height of the rectangle.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width of the rectangle.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Whether `cell` is in the set. A cell outside the rectangle is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.surrounds(cell) && {
            let (tile, bit) = self.locate(cell);
            self.tiles[tile] & bit != 0
        }
    }

    /// Adds `cell`. Panics outside the rectangle.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        let (tile, bit) = self.locate(cell);
        self.tiles[tile] |= bit;
    }

    /// Removes `cell`. Panics outside the rectangle.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        let (tile, bit) = self.locate(cell);
        self.tiles[tile] &= !bit;
    }

    /// Adds or removes every cell from the top left corner `low` to the bottom right corner `high`.
    ///
    /// # Panics
    /// If `high` is outside the rectangle, or is above or left of `low`.
    pub fn fill(&mut self, low: Cell, high: Cell, is_in: bool) {
        assert!(
            self.surrounds(high) && low.row <= high.row && low.column <= high.column,
            "misplaced corners"
        );
        let every_row = |byte: u8| u64::from_ne_bytes([byte; 8]);
        let (from_left, to_right) =
            (every_row(0xff << (low.column % 8)), every_row(0xff >> (7 - high.column % 8)));
        let value = if is_in { u64::MAX } else { 0 };
        for top in (low.row / 8 * 8..=high.row).step_by(8) {
            let (above, below) = (low.row.saturating_sub(top), (top + 7).saturating_sub(high.row));
            let rows = u64::MAX << (8 * above) & u64::MAX >> (8 * below);
            let [first, last] =
                [low, high].map(|corner| self.locate(Cell::new(top, corner.column)).0);
            // Paint whole tiles, then put back what lies beyond the two sides.
            let beyond = [(first, !from_left), (last, !to_right)]
                .map(|(tile, mask)| (tile, mask, self.tiles[tile]));
            for tile in &mut self.tiles[first..=last] {
                *tile = *tile & !rows | value & rows;
            }
            for (tile, mask, old) in beyond {
                self.tiles[tile] = self.tiles[tile] & !mask | old & mask;
            }
        }
    }

    /// The number of cells in the set.
    pub fn count(&self) -> u64 {
        self.tiles.iter().map(|tile| u64::from(tile.count_ones())).sum()
    }

    #[inline]
    fn surrounds(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    #[inline]
    pub(crate) fn check_same_size(&self, other: &Self) {
        assert!(
            (self.rows, self.columns) == (other.rows, other.columns),
            "the grids differ in size"
        );
    }

    /// The tile that holds `cell`, and its bit there.
    #[inline]
    pub(crate) fn locate(&self, cell: Cell) -> (usize, u64) {
        assert!(self.surrounds(cell), "the cell is outside the grid");
        let tile = (cell.row as usize / 8 + 1) * self.stride + cell.column as usize / 8;
        (tile, 1 << (cell.row % 8 * 8 + cell.column % 8))
    }

    /// The cells that `bits` stand for in `tile`, in row order.
    #[inline]
    pub(crate) fn cells_in(&self, tile: usize, bits: u64) -> impl Iterator<Item = Cell> + use<> {
        let (tile, stride) = (tile as u32, self.stride as u32);
        let (top, left) = ((tile / stride - 1) * 8, tile % stride * 8);
        set_bits(bits).map(move |bit| Cell::new(top + bit / 8, left + bit % 8))
    }
}

/// The positions of the ones in `bits`, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}
