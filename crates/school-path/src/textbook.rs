//! The textbook method: mark the outline of each diamond, then search cell by cell.
//!
//! A move changes the distance to a centre by exactly one, so a walk that starts outside a jam can't
//! get inside without stepping on the outline. Filling the diamonds would be too slow.
//!
//! `examples/submission.rs` is the same method in one file, with the search written out.

use gridcore::Cell;
use gridcore::search::Bfs;

use crate::{HOME, Instance, Jam};

/// The length of a shortest walk to school, or `None` if there is none.
pub(crate) fn fewest_moves(instance: &Instance) -> Option<u32> {
    let mut bfs = Bfs::new(instance.rows, instance.columns);
    for &Jam { centre, radius } in &instance.jams {
        let top = centre.row.saturating_sub(radius);
        let bottom = (centre.row + radius).min(instance.rows - 1);
        for row in top..=bottom {
            let reach = radius - row.abs_diff(centre.row);
            if reach <= centre.column {
                bfs.add_wall(Cell::new(row, centre.column - reach));
            }
            if centre.column + reach < instance.columns {
                bfs.add_wall(Cell::new(row, centre.column + reach));
            }
        }
    }
    bfs.distance(HOME, instance.school(), u64::MAX)
}
