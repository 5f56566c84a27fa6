//! The textbook method: mark the outline of each diamond, then search cell by cell.
//!
//! A move changes the distance to a centre by exactly one, so a walk that starts outside a jam can't
//! get inside without stepping on the outline. Filling the diamonds would be too slow.
//!
//! `examples/submission.rs` is the same method in one file, with the search written out.

use gridcore::Cell;
use gridcore::search::{Bfs, Watcher};

use crate::{HOME, Instance, Jam};

/// The length of a shortest walk to school, or `None` if there is none.
pub(crate) fn fewest_moves(instance: &Instance, watcher: &mut impl Watcher) -> Option<u32> {
    let mut bfs = Bfs::new(instance.rows, instance.columns);
    for &jam in &instance.jams {
        outline(instance, jam, |cell| bfs.add_wall(cell));
    }
    bfs.distance_watched(HOME, instance.school(), u64::MAX, watcher)
}

/// Passes each cell of the outline that is on the grid to `mark`.
pub(crate) fn outline(
    instance: &Instance,
    Jam { centre, radius }: Jam,
    mut mark: impl FnMut(Cell),
) {
    let top = centre.row.saturating_sub(radius);
    let bottom = (centre.row + radius).min(instance.rows - 1);
    for row in top..=bottom {
        let reach = radius - row.abs_diff(centre.row);
        if reach <= centre.column {
            mark(Cell::new(row, centre.column - reach));
        }
        if centre.column + reach < instance.columns {
            mark(Cell::new(row, centre.column + reach));
        }
    }
}
