//! A place on a grid.

/// A place on a grid, counted from 0 at the top left. Cells are ordered by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "front", derive(serde::Serialize))]
pub struct Cell {
    /// Grows downward.
    pub row: u32,
    /// Grows to the right.
    pub column: u32,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The number of moves to `other` when nothing is in the way.
    pub const fn manhattan(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// The cells above, left, right and below. Past the top or left edge a coordinate wraps to
    /// `u32::MAX`, which is outside every grid.
    pub const fn neighbours(self) -> [Self; 4] {
        let Self { row, column } = self;
        [
            Self::new(row.wrapping_sub(1), column),
            Self::new(row, column.wrapping_sub(1)),
            Self::new(row, column.wrapping_add(1)),
            Self::new(row.wrapping_add(1), column),
        ]
    }
}
