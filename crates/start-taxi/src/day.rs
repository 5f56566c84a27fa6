//! The day as it happened: each trip, and what ended it.

use std::collections::HashMap;

use gridcore::search::Wave;
use gridcore::{BitGrid, Cell};

use crate::dispatcher::Fare;
use crate::fast;
use crate::{Answer, Instance};

/// One passenger served.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trip {
    /// Who, as an index into [`Instance::passengers`].
    pub passenger: usize,
    /// The others who were just as near, by row and then column.
    pub tied_with: Vec<usize>,
    /// Where the taxi set out.
    pub from: Cell,
    /// The moves to the pickup.
    pub approach: u32,
    /// The moves from there to the destination.
    pub ride: u32,
    /// The fuel on setting out.
    pub fuel_before: u64,
}

impl Trip {
    /// The fuel at the pickup.
    pub fn fuel_at_pickup(&self) -> u64 {
        self.fuel_before - u64::from(self.approach)
    }

    /// The fuel at the destination, before the refill.
    pub fn fuel_on_arrival(&self) -> u64 {
        self.fuel_at_pickup() - u64::from(self.ride)
    }

    /// The fuel after the refill.
    pub fn fuel_after(&self) -> u64 {
        self.fuel_on_arrival() + 2 * u64::from(self.ride)
    }
}

/// The leg that could not be driven.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// Whose it was, as an index into [`Instance::passengers`]. If walls shut off everyone who
    /// still waits, it is the first of them.
    pub passenger: usize,
    /// The others who were just as near, by row and then column.
    pub tied_with: Vec<usize>,
    /// The moves to the pickup, if the taxi got there and it was the ride that failed.
    pub approach: Option<u32>,
    /// The length of the leg, or `None` if walls leave no way.
    pub fuel_needed: Option<u32>,
    /// The fuel at the beginning of the leg.
    pub fuel_left: u64,
}

/// A whole day, by the fast method.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Day {
    /// The trips completed, in order.
    pub trips: Vec<Trip>,
    /// What ended the day early, if anything did.
    pub failure: Option<Failure>,
    /// The same as [`Problem::solve`](crate::Problem::solve) gives.
    pub answer: Answer,
}

impl Instance {
    /// Drives the day and keeps a record.
    pub fn day(&self) -> Day {
        let mut fares = Vec::new();
        let fuel_left = fast::drive(self, |fare, fuel| fares.push((fare, fuel)));
        let answer = fuel_left.map_or(Answer::Failed, Answer::FuelLeft);

        let mut wave = self.wave();
        let index_at: HashMap<Cell, usize> =
            self.passengers.iter().map(|it| it.pickup).zip(0..).collect();
        let mut waiting = BitGrid::new(self.walls.rows(), self.walls.columns());
        self.passengers.iter().for_each(|passenger| waiting.insert(passenger.pickup));

        let mut trips: Vec<Trip> = Vec::new();
        let mut from = self.taxi;
        for (Fare { passenger, approach, ride }, fuel_before) in fares {
            let nearest = wave.all_nearest(from, &waiting);
            let tied_with = nearest.iter().skip(1).map(|pickup| index_at[pickup]).collect();
            let (approach, fuel_needed, fuel_left) =
                match (fuel_before.checked_sub(approach.into()), ride) {
                    (Some(fuel), Some(ride)) if fuel >= ride.into() => {
                        trips.push(Trip {
                            passenger,
                            tied_with,
                            from,
                            approach,
                            ride,
                            fuel_before,
                        });
                        waiting.remove(self.passengers[passenger].pickup);
                        from = self.passengers[passenger].destination;
                        continue;
                    }
                    (Some(fuel), _) => (Some(approach), ride, fuel),
                    (None, _) => (None, Some(approach), fuel_before),
                };
            let failure = Failure { passenger, tied_with, approach, fuel_needed, fuel_left };
            return Day { trips, failure: Some(failure), answer };
        }
        let shut_off = self.passengers.iter().position(|it| waiting.contains(it.pickup));
        let failure = shut_off.map(|passenger| Failure {
            passenger,
            tied_with: Vec::new(),
            approach: None,
            fuel_needed: None,
            fuel_left: trips.last().map_or(self.fuel, Trip::fuel_after),
        });
        Day { trips, failure, answer }
    }

    pub(crate) fn wave(&self) -> Wave {
        Wave::new(BitGrid::from_grid(&self.walls, |&wall| !wall))
    }
}
