//! Paints zones on a coarse grid, a row at a time.
//!
//! Each column keeps a count of the zones that are over it. A zone changes the counts on its first
//! row and after its last, so its height costs nothing.

use std::ops::Range;

/// What it means to enter a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Terrain {
    #[default]
    Safe,
    Dangerous,
    Deadly,
}

/// A zone, in the rows and columns of the coarse grid.
pub(crate) struct Patch {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    pub terrain: Terrain,
}

/// One deadly zone outweighs all the dangerous ones, so that one number counts both.
const DEADLY_WEIGHT: i32 = 1 << 16;

/// From `row` on, the counts of `columns` differ by `weight`.
struct Change {
    row: usize,
    columns: Range<usize>,
    weight: i32,
}

/// Hands out the rows of the coarse grid from the top down.
pub(crate) struct Painter {
    /// The last row comes first.
    changes: Vec<Change>,
    counts: Vec<i32>,
    row: usize,
}

impl Painter {
    pub fn new(columns: usize, patches: impl Iterator<Item = Patch>) -> Self {
        let mut changes = Vec::new();
        for Patch { rows, columns, terrain } in patches {
            let weight = if terrain == Terrain::Deadly { DEADLY_WEIGHT } else { 1 };
            changes.push(Change { row: rows.start, columns: columns.clone(), weight });
            changes.push(Change { row: rows.end, columns, weight: -weight });
        }
        changes.sort_unstable_by_key(|change| std::cmp::Reverse(change.row));
        Self { changes, counts: vec![0; columns], row: 0 }
    }

    pub fn next_row(&mut self, terrain: &mut [Terrain]) {
        while let Some(Change { columns, weight, .. }) =
            self.changes.pop_if(|it| it.row == self.row)
        {
            self.counts[columns].iter_mut().for_each(|count| *count += weight);
        }
        self.row += 1;
        for (terrain, &count) in terrain.iter_mut().zip(&self.counts) {
            *terrain = match count {
                0 => Terrain::Safe,
                DEADLY_WEIGHT.. => Terrain::Deadly,
                _ => Terrain::Dangerous,
            };
        }
    }
}
