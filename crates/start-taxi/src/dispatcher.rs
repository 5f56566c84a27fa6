//! Chooses passengers in batches, and measures each batch's rides together.

use gridcore::search::{StraightRoutes, Wave};
use gridcore::{BitGrid, Cell, Grid};

use crate::chooser::Chooser;
use crate::{Instance, Passenger};

/// A passenger who has been chosen, and the lengths of the two legs.
#[derive(Clone, Copy)]
pub(crate) struct Fare {
    /// The index in the input.
    pub passenger: usize,
    pub approach: u32,
    /// `None` until it is measured, and after that if there is no way.
    pub ride: Option<u32>,
}

pub(crate) struct Dispatcher<'a> {
    instance: &'a Instance,
    wave: Wave,
    straight: StraightRoutes,
    taxi: Cell,
    chooser: Chooser,
    pub still_waiting: usize,
    /// The passenger whose pickup a cell is.
    passenger_at: Grid<u32>,
    /// No ride is longer than there are free cells.
    longest_ride: u64,
    /// The cells that the taxi can get to, once a ride has raised the question.
    roads: Option<BitGrid>,
}

impl<'a> Dispatcher<'a> {
    pub fn new(instance: &'a Instance) -> Self {
        let side = instance.walls.rows();
        let free = BitGrid::from_grid(&instance.walls, |&wall| !wall);
        let free_cells = free.count();
        let mut passenger_at = Grid::filled(side, side, 0);
        for (index, passenger) in (0..).zip(&instance.passengers) {
            passenger_at[passenger.pickup] = index;
        }
        Self {
            instance,
            longest_ride: free_cells,
            wave: Wave::new(free),
            straight: StraightRoutes::new(&instance.walls, |&wall| !wall),
            taxi: instance.taxi,
            chooser: Chooser::new(instance, free_cells as u32),
            still_waiting: instance.passengers.len(),
            passenger_at,
            roads: None,
        }
    }

    /// Chooses passengers until one might run out of fuel, so that a day that fails early costs
    /// little. But it takes at least as many as are served already. The batches then double even when
    /// the tank is always low, and a failure wastes at most half of the work.
    pub fn plan(&mut self, fuel: u64, fares: &mut Vec<Fare>) {
        let (mut least_fuel, served) = (fuel, self.instance.passengers.len() - self.still_waiting);
        while self.still_waiting > 0
            && let Some(nearest) = self.chooser.take(&mut self.wave, self.taxi)
        {
            let passenger = self.passenger_at[nearest.cell] as usize;
            let Passenger { pickup, destination } = self.instance.passengers[passenger];
            let shortest = pickup.manhattan(destination);
            let ride = self.straight.joins(pickup, destination).then_some(shortest);
            fares.push(Fare { passenger, approach: nearest.distance, ride });
            self.still_waiting -= 1;
            self.taxi = destination;

            let approach = u64::from(nearest.distance);
            let most_needed = approach + ride.map_or(self.longest_ride, u64::from);
            let might_fail = least_fuel < most_needed && fares.len() > served;
            if might_fail || ride.is_none() && !self.is_on_roads(destination) {
                break;
            }
            least_fuel = least_fuel.saturating_sub(approach) + u64::from(shortest);
        }
    }

    fn is_on_roads(&mut self, cell: Cell) -> bool {
        let flood = || self.wave.reach(self.instance.taxi, u64::MAX);
        self.roads.get_or_insert_with(flood).contains(cell)
    }

    /// Fills in the rides that need a detour.
    pub fn measure(&mut self, fares: &mut [Fare]) {
        let ends = fares.iter().filter(|fare| fare.ride.is_none()).map(|fare| {
            let Passenger { pickup, destination } = self.instance.passengers[fare.passenger];
            [pickup, destination]
        });
        let rides = self.wave.distances(ends);
        for (fare, ride) in fares.iter_mut().filter(|fare| fare.ride.is_none()).zip(rides) {
            fare.ride = ride;
        }
    }
}
