//! A day in the statement's words.

use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{Explain, Report, Table, Trace, counted};
use itertools::Itertools;

use crate::{Answer, Day, Failure, Instance, Passenger, Trip};

/// Any more who were tied are only counted.
const MOST_NAMED: usize = 8;
const HEADINGS: &[&str] = &[
    "turn", "who", "pickup", "drop-off", "approach", "ride", "fuel", "arrival", "refilled", "tie",
];

impl Explain for Instance {
    fn trace(&self) -> Result<Trace, String> {
        crate::watch::trace(self)
    }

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

impl Instance {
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

    /// Who else was as near, and the rules that it took to beat them.
    fn tie(&self, chosen: usize, others: &[usize]) -> Option<String> {
        let rule = self.tie_rule(chosen, others)?;
        let named = others.iter().take(MOST_NAMED).map(|other| format!("P{}", other + 1));
        let more = (others.len() > MOST_NAMED).then(|| format!("+{}", others.len() - MOST_NAMED));
        Some(format!("with {}: {rule}", named.chain(more).join(" ")))
    }

    pub(crate) fn tie_rule(&self, chosen: usize, others: &[usize]) -> Option<&'static str> {
        let row = |index: usize| self.passengers[index].pickup.row;
        let is_level = |&other: &usize| row(other) == row(chosen);
        Some(match (is_level(others.first()?), is_level(others.last()?)) {
            (false, _) => "smaller row number",
            (true, true) => "smaller column number",
            (true, false) => "smaller row number, then smaller column number",
        })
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
}
