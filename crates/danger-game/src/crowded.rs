//! A board with so many lines that it is quicker to search its cells, as bits.
//!
//! Without this path, the benchmark's crowded shapes take 2.8 to 25 times as long.

use gridcore::BitGrid;
use gridcore::search::fewest_tolls;

use crate::compression::Lines;
use crate::paint::Terrain;
use crate::{Instance, SIZE, START};

/// A crossing costs A* about what this many cells cost the search on bits.
const CELLS_PER_CROSSING: u64 = 16;
/// Past the judge's size we ask for more, so that the time doesn't grow with the board.
const CELLS_PER_CROSSING_ON_A_LARGE_BOARD: u64 = 6;

pub(crate) fn is_crowded(instance: &Instance, lines: &Lines) -> bool {
    let is_large = u64::from(instance.size) > *SIZE.judge.end();
    let price = if is_large { CELLS_PER_CROSSING_ON_A_LARGE_BOARD } else { CELLS_PER_CROSSING };
    let crossings = lines.rows.len() as u64 * lines.columns.len() as u64;
    u64::from(instance.size + 1).pow(2) < price * crossings
}

pub(crate) fn lives_lost(instance: &Instance, lines: &Lines) -> Option<u64> {
    let side = instance.size + 1;
    let (mut open, mut tolls) = (BitGrid::new(side, side), BitGrid::new(side, side));
    open.fill(START, instance.goal(), true);
    for &(zone, terrain) in &lines.zones {
        if terrain == Terrain::Deadly {
            open.fill(zone.low, zone.high, false);
        } else {
            tolls.fill(zone.low, zone.high, true);
        }
    }
    fewest_tolls(open, &tolls, START, instance.goal()).map(u64::from)
}
