//! The textbook method: do what the statement says, with two searches for each passenger.
//!
//! Neither search goes further than the fuel in the tank, so a leg that is found can be paid for.
//!
//! `examples/submission.rs` is the same method in one file, with the search written out.

use gridcore::Grid;
use gridcore::search::{Bfs, Watcher};

use crate::Instance;

/// The fuel left at the end of the day, or `None` if the day fails.
pub(crate) fn fuel_left(instance: &Instance, watcher: &mut impl Watcher) -> Option<u64> {
    let Instance { walls, passengers, .. } = instance;
    let mut bfs = Bfs::new(walls.rows(), walls.columns());
    for cell in walls.cells().filter(|&cell| walls[cell]) {
        bfs.add_wall(cell);
    }

    // Each pickup holds its passenger's destination. Destinations may coincide, and pickups can't.
    let mut waiting = Grid::filled(walls.rows(), walls.columns(), None);
    for passenger in passengers {
        waiting[passenger.pickup] = Some(passenger.destination);
    }

    let (mut taxi, mut fuel) = (instance.taxi, instance.fuel);
    for _ in passengers {
        let pickup = bfs.nearest_watched(taxi, fuel, watcher, |cell| waiting[cell].is_some())?;
        fuel -= u64::from(pickup.distance);

        let destination = waiting[pickup.cell].take()?;
        let ride = u64::from(bfs.distance_watched(pickup.cell, destination, fuel, watcher)?);
        fuel = fuel - ride + 2 * ride;
        taxi = destination;
    }
    Some(fuel)
}
