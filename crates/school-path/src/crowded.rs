//! A grid so small for its jams that it is quicker to search its cells, as bits.
//!
//! Without this path, the benchmark's shape `crowd` takes 2.7 times as long.

use gridcore::search::Wave;
use gridcore::{BitGrid, Cell};

use crate::{HOME, Instance, Jam};

/// A jam costs the sweep and the search about what this many cells cost a wavefront.
const CELLS_PER_JAM: u64 = 200;
/// Drawing one row of a jam costs about what searching this many cells does.
const CELLS_PER_ROW_DRAWN: u64 = 6;

pub(crate) fn is_crowded(instance: &Instance) -> bool {
    let cells = u64::from(instance.rows) * u64::from(instance.columns);
    let budget = CELLS_PER_JAM * instance.jams.len() as u64;
    let outline = |jam: &Jam| CELLS_PER_ROW_DRAWN * u64::from(instance.rows.min(2 * jam.radius));
    cells < budget && cells + instance.jams.iter().map(outline).sum::<u64>() < budget
}

pub(crate) fn fewest_moves(instance: &Instance) -> Option<u32> {
    let mut open = BitGrid::new(instance.rows, instance.columns);
    open.fill(HOME, instance.school(), true);
    for jam in &instance.jams {
        let Cell { row: middle, column } = jam.centre;
        for row in middle.saturating_sub(jam.radius)..instance.rows.min(middle + jam.radius + 1) {
            // The outline is enough. Where it leaves the grid, the edge's cell is inside the jam.
            let reach = jam.radius - row.abs_diff(middle);
            open.remove(Cell::new(row, column.saturating_sub(reach)));
            open.remove(Cell::new(row, (column + reach).min(instance.columns - 1)));
        }
    }
    Wave::new(open).distance(HOME, instance.school(), u64::MAX)
}
