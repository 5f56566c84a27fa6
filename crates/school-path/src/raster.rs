//! From jams to the runs of free cells in each row, without touching a cell.
//!
//! In one row a jam is an interval around its centre. With the jams sorted by column, one pass merges
//! these intervals and leaves the runs between them.
//!
//! That pass should see only the jams that shape the row. So halve the rows again and again, and in
//! each half drop the jams that miss it or that their neighbours hide there. Thousands of giant jams
//! then cost what their common outline does.

use std::ops::Range;

use gridcore::search::RunGrid;

use crate::Instance;

/// A band of at most this many rows is cheaper to draw than to halve.
const THIN_BAND: i32 = 16;

/// A jam in signed numbers, because it may hang over the edge.
#[derive(Clone, Copy)]
struct Diamond {
    row: i32,
    column: i32,
    radius: i32,
}

impl Diamond {
    /// How far it extends to either side in `row`. That is negative above and below it.
    fn reach(self, row: i32) -> i32 {
        self.radius - (row - self.row).abs()
    }

    fn left(self, row: i32) -> i32 {
        self.column - self.reach(row)
    }

    fn right(self, row: i32) -> i32 {
        self.column + self.reach(row)
    }

    fn meets(self, band: &Range<i32>) -> bool {
        (self.row + self.radius >= band.start) && (self.row - self.radius < band.end)
    }

    /// Whether `left` and `right`, which may be one diamond, cover this one throughout `band`.
    ///
    /// The first and last rows decide. From row to row, the difference of two reaches never turns
    /// round, and their sum never falls and then rises.
    fn is_hidden(self, left: Self, right: Self, band: &Range<i32>) -> bool {
        [band.start, band.end - 1].into_iter().all(|row| {
            left.right(row) + 1 >= right.left(row)
                && left.left(row) <= self.left(row)
                && self.right(row) <= right.right(row)
        })
    }
}

pub(crate) fn free_runs(instance: &Instance) -> RunGrid {
    let mut diamonds: Vec<Diamond> = (instance.jams.iter())
        .map(|jam| Diamond {
            row: jam.centre.row as i32,
            column: jam.centre.column as i32,
            radius: jam.radius as i32,
        })
        .collect();
    diamonds.sort_unstable_by_key(|diamond| diamond.column);

    let columns = instance.columns as i32;
    let mut raster = Raster { grid: RunGrid::new(instance.columns), columns, free: Vec::new() };
    raster.draw_band(&diamonds, 0..instance.rows as i32);
    raster.grid
}

struct Raster {
    grid: RunGrid,
    columns: i32,
    /// The runs of the row in hand.
    free: Vec<Range<i32>>,
}

impl Raster {
    fn draw_band(&mut self, diamonds: &[Diamond], band: Range<i32>) {
        let visible = visible(diamonds, &band);
        if band.end - band.start <= THIN_BAND {
            band.for_each(|row| self.draw_row(&visible, row));
        } else {
            let middle = band.start.midpoint(band.end);
            self.draw_band(&visible, band.start..middle);
            self.draw_band(&visible, middle..band.end);
        }
    }

    fn draw_row(&mut self, diamonds: &[Diamond], row: i32) {
        let free = &mut self.free;
        free.clear();
        // The first column to the right of every jam so far.
        let mut clear = 0;
        for diamond in diamonds.iter().filter(|diamond| diamond.reach(row) >= 0) {
            let left = diamond.left(row);
            if left > clear {
                free.push(clear..left);
            } else {
                // A wide jam reaches back over runs that narrower ones left open.
                while free.pop_if(|run| run.start >= left).is_some() {}
                if let Some(run) = free.last_mut() {
                    run.end = run.end.min(left);
                }
            }
            clear = clear.max(diamond.right(row) + 1);
        }
        if clear < self.columns {
            free.push(clear..self.columns);
        }
        self.grid.push_row(free.iter().map(|run| run.start as u32..=run.end as u32 - 1));
    }
}

/// Those of `diamonds` that are needed to draw `band`, still sorted by column.
fn visible(diamonds: &[Diamond], band: &Range<i32>) -> Vec<Diamond> {
    let mut kept: Vec<Diamond> = Vec::with_capacity(diamonds.len());
    for &next in diamonds.iter().filter(|diamond| diamond.meets(band)) {
        if kept.last().is_some_and(|&last| next.is_hidden(last, last, band)) {
            continue;
        }
        while let [earlier @ .., last] = &kept[..]
            && (last.is_hidden(next, next, band)
                || earlier.last().is_some_and(|&left| last.is_hidden(left, next, band)))
        {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}

#[cfg(test)]
mod tests {
    use gridcore::Cell;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Jam;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1500,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_raster_equals_a_cell_by_cell_fill(
            rows in 2..150_u32,
            columns in prop_oneof![2..20_u32, 62..67_u32, 126..131_u32],
            largest in prop_oneof![Just(2), Just(8), Just(30), Just(120_u32)],
            jams in prop::collection::vec(any::<[u32; 3]>(), 0..60),
        ) {
            let jams = jams.iter().map(|[row, column, radius]| Jam {
                centre: Cell::new(row % rows, column % columns),
                radius: radius % largest,
            });
            let instance = Instance { rows, columns, jams: jams.collect() };
            let grid = free_runs(&instance);
            prop_assert_eq!(grid.rows(), rows);
            for row in 0..rows {
                let is_free = |&column: &u32| {
                    !instance.jams.iter().any(|jam| jam.covers(Cell::new(row, column)))
                };
                let filled: Vec<u32> = (0..columns).filter(is_free).collect();
                prop_assert_eq!(grid.row(row).flatten().collect::<Vec<_>>(), filled);
            }
        }
    }
}
