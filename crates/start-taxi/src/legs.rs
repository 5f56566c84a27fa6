//! A day cut into legs, whose routes are found only when they are asked for.

use gridcore::Cell;
use gridcore::report::{Leg, LegKind};

use crate::{Day, Failure, Instance, Passenger};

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
    /// The legs that were completed.
    pub(crate) fn plan(&self, day: &Day) -> Vec<Planned> {
        let leg = |kind, passenger, from, to, fuel_after| Planned {
            kind,
            passenger,
            from,
            to,
            fuel_after,
        };
        let mut legs = Vec::new();
        for trip in &day.trips {
            let Passenger { pickup, destination } = self.passengers[trip.passenger];
            legs.push(leg(
                LegKind::Approach,
                trip.passenger,
                trip.from,
                pickup,
                trip.fuel_at_pickup(),
            ));
            legs.push(leg(LegKind::Ride, trip.passenger, pickup, destination, trip.fuel_after()));
        }
        if let Some(Failure { passenger, approach: Some(_), fuel_left, .. }) = day.failure {
            let pickup = self.passengers[passenger].pickup;
            legs.push(leg(LegKind::Approach, passenger, self.last_stop(day), pickup, fuel_left));
        }
        legs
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
