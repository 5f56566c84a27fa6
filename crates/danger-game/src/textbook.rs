//! The textbook method: paint the zones on the board, then search cell by cell.
//!
//! A step costs 0 or 1, so a queue with two ends does the work of a priority queue.
//!
//! `examples/submission.rs` is the same method in one file, with the search written out.

use gridcore::Grid;
use gridcore::search::{Cost, Watcher, ZeroOneBfs};

use crate::{Instance, START};

/// The fewest lives lost on the way to the goal, or `None` if there is no way.
pub(crate) fn lives_lost(instance: &Instance, watcher: &mut impl Watcher) -> Option<u64> {
    let side = instance.size + 1;
    let mut board = Grid::filled(side, side, Cost::Zero);
    // Deadly zones are painted last, because they win.
    for (zones, cost) in [(&instance.dangerous, Cost::One), (&instance.deadly, Cost::Wall)] {
        for zone in zones {
            for row in zone.low.row..=zone.high.row {
                board.row_mut(row)[zone.low.column as usize..=zone.high.column as usize].fill(cost);
            }
        }
    }
    ZeroOneBfs::new(&board).cheapest_watched(START, instance.goal(), watcher).map(u64::from)
}
