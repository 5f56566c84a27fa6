//! Finds the nearest waiting passenger, and remembers its work where the taxi keeps coming back.
//!
//! Distances never change, and passengers only leave. So a list of them in order of distance from one
//! cell stays right: the next one is the first on it who still waits. A list costs up to one search of
//! the whole map, so a cell gets one only when its single searches have cost about that much. (This is
//! the "ski rental" rule.) Without lists, the benchmark's shape `depot` takes over 50 times as
//! long at scale 10.

use std::collections::HashMap;

use gridcore::search::{Found, Wave};
use gridcore::{BitGrid, Cell, Grid};

use crate::Instance;

/// A list has this many passengers for each ride that ends on its cell. Others will take some of them.
const LISTED_PER_ARRIVAL: usize = 4;

#[derive(Clone, Copy, Default)]
struct Stop {
    /// How many rides end here.
    arrivals: u32,
    /// The moves of the approaches from here, since its last list.
    searched: u32,
    has_list: bool,
}

pub(crate) struct Chooser {
    waiting: BitGrid,
    stops: Grid<Stop>,
    /// The nearest passenger comes last.
    lists: HashMap<Cell, Vec<Found>>,
    free_cells: u32,
}

impl Chooser {
    pub fn new(instance: &Instance, free_cells: u32) -> Self {
        let side = instance.walls.rows();
        let (mut waiting, mut stops) =
            (BitGrid::new(side, side), Grid::filled(side, side, Stop::default()));
        for passenger in &instance.passengers {
            waiting.insert(passenger.pickup);
            stops[passenger.destination].arrivals += 1;
        }
        Self { waiting, stops, lists: HashMap::new(), free_cells }
    }

    /// The pickup that is nearest to `taxi`. That passenger waits no longer.
    pub fn take(&mut self, wave: &mut Wave, taxi: Cell) -> Option<Found> {
        let nearest = self.next_listed(wave, taxi).or_else(|| {
            let nearest = wave.nearest(taxi, u64::MAX, &self.waiting)?;
            self.stops[taxi].searched += nearest.distance;
            Some(nearest)
        })?;
        self.waiting.remove(nearest.cell);
        Some(nearest)
    }

    fn next_listed(&mut self, wave: &mut Wave, taxi: Cell) -> Option<Found> {
        let stop = &mut self.stops[taxi];
        if stop.searched > self.free_cells {
            let mut list =
                wave.ranked(taxi, &self.waiting, LISTED_PER_ARRIVAL * stop.arrivals as usize);
            list.reverse();
            self.lists.insert(taxi, list);
            (stop.searched, stop.has_list) = (0, true);
        }
        let list = stop.has_list.then(|| self.lists.get_mut(&taxi))??;
        std::iter::from_fn(|| list.pop()).find(|found| self.waiting.contains(found.cell))
    }
}
