//! A day cut into legs, whose routes are found only when they are asked for.

use gridcore::report::{Leg, LegKind};
use gridcore::{Cell, Route};
use itertools::Itertools;

use crate::{Day, Failure, Instance, Passenger, Trip};

/// A leg that is still without its route.
#[derive(Clone, Copy)]
pub(crate) struct Planned {
    kind: LegKind,
    pub passenger: usize,
    from: Cell,
    to: Cell,
    fuel_after: u64,
}

impl Instance {
    /// The approach and the ride of one trip.
    pub(crate) fn plan_trip(&self, trip: &Trip) -> [Planned; 2] {
        let (passenger, Passenger { pickup, destination }) =
            (trip.passenger, self.passengers[trip.passenger]);
        [
            Planned {
                kind: LegKind::Approach,
                passenger,
                from: trip.from,
                to: pickup,
                fuel_after: trip.fuel_at_pickup(),
            },
            Planned {
                kind: LegKind::Ride,
                passenger,
                from: pickup,
                to: destination,
                fuel_after: trip.fuel_after(),
            },
        ]
    }

    /// The legs that were completed.
    pub(crate) fn plan(&self, day: &Day) -> Vec<Planned> {
        let mut legs: Vec<_> = day.trips.iter().flat_map(|trip| self.plan_trip(trip)).collect();
        if let Some(Failure { passenger, approach: Some(_), fuel_left, .. }) = day.failure {
            let (from, to) = (self.last_stop(day), self.passengers[passenger].pickup);
            legs.push(Planned {
                kind: LegKind::Approach,
                passenger,
                from,
                to,
                fuel_after: fuel_left,
            });
        }
        legs
    }

    /// The routes of the approach and the ride of each of `trips`. They are found one at a time,
    /// because a whole day's can be too long to hold.
    ///
    /// # Panics
    /// If the trips are not from this instance's [`day`](Self::day).
    pub fn routes(&self, trips: &[Trip]) -> impl Iterator<Item = [Route; 2]> {
        let legs = self.legs(trips.iter().flat_map(|trip| self.plan_trip(trip)).collect());
        legs.tuples().map(|(approach, ride)| [approach.route, ride.route])
    }

    pub(crate) fn legs(&self, plan: Vec<Planned>) -> impl Iterator<Item = Leg> + use<> {
        let mut wave = self.wave();
        plan.into_iter().map(move |planned| {
            let route = wave.route(planned.from, planned.to).expect("this leg was driven");
            let moves = route.moves();
            let mut leg = Leg::new(planned.kind, route, moves);
            (leg.passenger, leg.fuel) = (Some(planned.passenger + 1), Some(planned.fuel_after));
            leg
        })
    }

    fn last_stop(&self, day: &Day) -> Cell {
        day.trips.last().map_or(self.taxi, |trip| self.passengers[trip.passenger].destination)
    }

    pub(crate) fn failed_leg(&self, day: &Day, failure: &Failure) -> (Cell, Cell) {
        let Passenger { pickup, destination } = self.passengers[failure.passenger];
        if failure.approach.is_some() {
            (pickup, destination)
        } else {
            (self.last_stop(day), pickup)
        }
    }
}
