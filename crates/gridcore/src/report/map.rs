//! Terrain, kept small enough for a billion cells a side.
//!
//! Each axis is cut into strips, which may be one cell wide or many. Each strip of rows is a list of
//! spans of one kind of ground.

use itertools::Itertools;

use crate::Grid;

/// What a part of a map is like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// Free to enter.
    Open,
    /// Entered at a price.
    Costly,
    /// Open, and part of the region that explains a failure.
    Reached,
    /// Costly, and part of that region.
    ReachedCostly,
    /// Never entered.
    Wall,
}

/// The terrain of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    /// The row at which each strip begins, and the row after the last.
    pub(crate) row_edges: Vec<u32>,
    pub(crate) column_edges: Vec<u32>,
    /// For each strip of rows, its spans: the ground, and how many strips of columns it covers.
    pub(crate) spans: Vec<Vec<(Ground, u32)>>,
}

impl Map {
    /// A map from the spans of each row: their ground and their length in cells.
    ///
    /// # Panics
    /// If there are no cells, or the rows differ in length.
    pub fn from_spans(mut spans: Vec<Vec<(Ground, u32)>>) -> Self {
        for row in &mut spans {
            row.retain(|&(_, length)| length > 0);
        }
        let lengths = spans.iter().map(|row| row.iter().map(|&(_, length)| length).sum::<u32>());
        let columns = lengths.dedup().exactly_one().ok().filter(|&columns| columns > 0);
        let column_edges = (0..=columns.expect("a map is a rectangle with cells in it")).collect();
        Self { row_edges: (0..=spans.len() as u32).collect(), column_edges, spans }
    }

    /// A map of `grid`, cell by cell.
    ///
    /// # Panics
    /// If there are no cells.
    pub fn from_grid(grid: &Grid<Ground>) -> Self {
        let spans = |row| {
            let spans = grid.row(row).chunk_by(|one, other| one == other);
            spans.map(|span| (span[0], span.len() as u32)).collect()
        };
        Self::from_spans((0..grid.rows()).map(spans).collect())
    }

    /// Makes each cell stand for a rectangle. The edges are where each row or column begins, and
    /// where the last one ends.
    ///
    /// # Panics
    /// Unless the edges rise from 0 and are one more than the rows or columns.
    #[must_use]
    pub fn stretched(self, row_edges: Vec<u32>, column_edges: Vec<u32>) -> Self {
        for (new, old) in [(&row_edges, &self.row_edges), (&column_edges, &self.column_edges)] {
            let rises = new.is_sorted_by(|one, next| one < next);
            assert!(new.len() == old.len() && new[0] == 0 && rises, "the edges don't fit the map");
        }
        Self { row_edges, column_edges, ..self }
    }
}
