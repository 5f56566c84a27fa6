//! A day in the statement's words.

use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{
    Explain, Ground, Leg, LegKind, Map, Marker, MarkerKind, Picture, Report, Table, counted,
};
use gridcore::{Cell, Grid};
use itertools::Itertools;

use crate::{Answer, Day, Failure, Instance, Passenger, Trip};

/// More trips than this are a tangle.
const TRIPS_DRAWN: usize = 6;
/// On a larger map, only the stops of the trips that are drawn have room.
const LARGEST_WITH_ALL_STOPS: u32 = 24;
const HEADINGS: &[&str] = &[
    "turn", "who", "pickup", "drop-off", "approach", "ride", "fuel", "arrival", "refilled", "tie",
];

impl Explain for Instance {
    fn explain(&self) -> Report<'_> {
        let day = self.day();
        let (answer, picture) = (day.answer.to_string(), self.picture(&day));
        let mut report = match (day.answer, &day.failure) {
            (Answer::FuelLeft(fuel), _) => {
                let served = counted(day.trips.len() as u64, "passenger", "passengers");
                let summary = format!(
                    "The taxi sets out with {} fuel, serves {served} and has {fuel} left.",
                    self.fuel
                );
                Report::success(answer, fuel, summary, picture)
            }
            (Answer::Failed, failure) => {
                let (reason, message) =
                    self.cause(&day, failure.as_ref().expect("a failed day says why"));
                Report::failure(answer, reason, message, picture)
            }
        };
        let rows = day.trips.iter().enumerate().map(|(index, trip)| self.row(index + 1, trip));
        report.steps = Table::new(HEADINGS, rows.collect());
        report.legs = Box::new(self.legs(self.plan(&day)));
        report
    }
}

/// A leg that is still without its route.
#[derive(Clone, Copy)]
struct Planned {
    kind: LegKind,
    passenger: usize,
    from: Cell,
    to: Cell,
    fuel_after: u64,
}

impl Instance {
    /// The legs that were completed.
    fn plan(&self, day: &Day) -> Vec<Planned> {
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

    fn legs(&self, plan: Vec<Planned>) -> impl Iterator<Item = Leg> + use<> {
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

    fn failed_leg(&self, day: &Day, failure: &Failure) -> (Cell, Cell) {
        let Passenger { pickup, destination } = self.passengers[failure.passenger];
        if failure.approach.is_some() {
            (pickup, destination)
        } else {
            (self.last_stop(day), pickup)
        }
    }

    fn cause(&self, day: &Day, failure: &Failure) -> (&'static str, String) {
        let (from, to) = self.failed_leg(day, failure);
        let (from, to, left) = (RowColumn.show(from), RowColumn.show(to), failure.fuel_left);
        let who = format!("passenger {}", failure.passenger + 1);
        let leg = match failure.approach {
            Some(moves) => format!("the ride of {who}, after an approach of {moves}"),
            None => format!("the approach to {who}"),
        };
        let (reason, cause, detail) = match (failure.fuel_needed, failure.approach) {
            (Some(needed), approach) => (
                if approach.is_some() { "out-of-fuel-on-ride" } else { "out-of-fuel-on-approach" },
                "Fuel ends",
                format!("the way from {from} to {to} needs {needed} fuel"),
            ),
            (None, Some(_)) => (
                "destination-unreachable",
                "Walls end",
                format!("no way leads from {from} to {to}"),
            ),
            (None, None) => (
                "passenger-unreachable",
                "Walls end",
                format!("no way leads from {from} to {to} or to anyone else who waits"),
            ),
        };
        let served = format!("Served: {} of {}.", day.trips.len(), self.passengers.len());
        let tie = self.tie(failure.passenger, &failure.tied_with);
        let tie = tie.map_or(String::new(), |tie| format!(" This passenger was tied {tie}."));
        (
            reason,
            format!("{cause} the day on {leg}: {detail}, and the tank holds {left}.{tie} {served}"),
        )
    }

    /// Who else was as near, and the rule that beat the best of them.
    fn tie(&self, chosen: usize, others: &[usize]) -> Option<String> {
        let row = |index: usize| self.passengers[index].pickup.row;
        let rule = if row(chosen) < row(*others.first()?) { "lower row" } else { "lower column" };
        let named = others.iter().take(3).map(|other| format!("P{}", other + 1)).join(" ");
        let more = if others.len() > 3 { format!(" +{}", others.len() - 3) } else { String::new() };
        Some(format!("with {named}{more}: {rule}"))
    }

    fn row(&self, turn: usize, trip: &Trip) -> Vec<String> {
        let Passenger { pickup, destination } = self.passengers[trip.passenger];
        vec![
            turn.to_string(),
            format!("P{}", trip.passenger + 1),
            RowColumn.show(pickup),
            RowColumn.show(destination),
            trip.approach.to_string(),
            trip.ride.to_string(),
            trip.fuel_before.to_string(),
            trip.fuel_on_arrival().to_string(),
            trip.fuel_after().to_string(),
            self.tie(trip.passenger, &trip.tied_with).unwrap_or("none".into()),
        ]
    }

    fn picture(&self, day: &Day) -> Picture {
        let mut wave = self.wave();
        let failed = day.failure.as_ref().map(|failure| (failure, self.failed_leg(day, failure)));
        let reached = failed.map(|(failure, (from, _))| {
            wave.reach(from, failure.fuel_needed.map_or(u64::MAX, |_| failure.fuel_left))
        });
        let ground =
            Grid::from_fn(self.walls.rows(), self.walls.columns(), |cell| match &reached {
                _ if self.walls[cell] => Ground::Wall,
                Some(reached) if reached.contains(cell) => Ground::Reached,
                _ => Ground::Open,
            });
        let mut picture = Picture::new(RowColumn, Map::from_grid(&ground));
        if let Some((Failure { fuel_needed: Some(_), .. }, (from, to))) = failed {
            picture.reached = "within the last fuel";
            picture.abandoned = wave.route(from, to);
        }

        // A failure is explained by the trips that led up to it.
        let mut plan = self.plan(day);
        let hidden = day.trips.len().saturating_sub(TRIPS_DRAWN);
        let which = if failed.is_some() {
            plan.drain(..2 * hidden);
            "last"
        } else {
            plan.truncate(2 * TRIPS_DRAWN);
            "first"
        };
        picture.markers = self.markers(day);
        let drawn = plan
            .iter()
            .map(|leg| leg.passenger)
            .chain(failed.map(|it| it.0.passenger))
            .collect_vec();
        if hidden > 0 {
            picture.note =
                Some(format!("Routes are drawn for the {which} {TRIPS_DRAWN} trips only."));
        }
        if self.walls.rows() > LARGEST_WITH_ALL_STOPS && self.passengers.len() > TRIPS_DRAWN {
            picture.markers.retain(|marker| {
                marker.passenger.is_none_or(|number| drawn.contains(&(number - 1)))
            });
            let (shown, all) = (drawn.iter().unique().count(), self.passengers.len());
            picture.note = (shown < all).then(|| {
                format!(
                    "Only the {which} {shown} of {all} passengers to have their turn are drawn."
                )
            });
        }
        picture.legs = self.legs(plan).collect();
        picture
    }

    fn markers(&self, day: &Day) -> Vec<Marker> {
        let mut turns = vec![None; self.passengers.len()];
        let was_chosen = |failure: &&Failure| failure.approach.or(failure.fuel_needed).is_some();
        let last = day.failure.iter().filter(was_chosen).map(|failure| failure.passenger);
        for (passenger, turn) in day.trips.iter().map(|trip| trip.passenger).chain(last).zip(1..) {
            turns[passenger] = Some(turn);
        }
        let mut markers = vec![Marker::new(MarkerKind::Start, self.taxi)];
        for ((passenger, turn), number) in self.passengers.iter().zip(turns).zip(1..) {
            for (kind, cell) in [
                (MarkerKind::Pickup, passenger.pickup),
                (MarkerKind::Destination, passenger.destination),
            ] {
                let mut marker = Marker::new(kind, cell);
                (marker.passenger, marker.turn) = (Some(number), turn);
                markers.push(marker);
            }
        }
        markers
    }
}
