//! A day in the statement's words.

use gridcore::locale::{Locale, count, pick};
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{Explain, Report, Table, Trace};
use gridcore::tr;
use itertools::Itertools;

use crate::{Answer, Day, Failure, Instance, Passenger, Trip};

/// Any more who were tied are only counted.
const MOST_NAMED: usize = 8;
const HEADINGS: &[&str] = &[
    "turn", "who", "pickup", "drop-off", "approach", "ride", "fuel", "arrival", "refilled", "tie",
];
const KOREAN_HEADINGS: &[&str] = &[
    "순서",
    "승객",
    "출발지",
    "목적지",
    "승객까지",
    "목적지까지",
    "연료",
    "도착 시",
    "충전 후",
    "거리가 같은 승객",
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
                let served = count(day.trips.len() as u64, "passenger", "passengers", "명");
                let summary = tr!(
                    "The taxi sets out with {} fuel, serves {served} and has {fuel} left.",
                    "택시는 연료가 {}인 상태로 출발해 승객 {served}을 데려다줍니다. 남은 \
                         연료는 {fuel}입니다.",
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
        report.steps = Table::new(
            if Locale::current() == Locale::Korean { KOREAN_HEADINGS } else { HEADINGS },
            rows.collect(),
        );
        report.legs = Box::new(self.legs(self.plan(&day)));
        report
    }
}

impl Instance {
    fn cause(&self, day: &Day, failure: &Failure) -> (&'static str, String) {
        let (from, to) = self.failed_leg(day, failure);
        let (from, to, left) = (RowColumn.show(from), RowColumn.show(to), failure.fuel_left);
        let who = failure.passenger + 1;
        let (reason, cause) = match (failure.fuel_needed, failure.approach) {
            (Some(needed), Some(moves)) => (
                "out-of-fuel-on-ride",
                tr!(
                    "Fuel ends the day on the ride of passenger {who}, after an approach of \
                         {moves}: the way from {from} to {to} needs {needed} fuel, and the tank \
                         holds {left}.",
                    "{moves}칸을 가서 {who}번 승객을 태웠지만, 목적지로 가다가 연료가 \
                         바닥납니다. {from}에서 {to}까지 필요한 연료는 {needed}인데, 남은 연료는 \
                         {left}입니다."
                ),
            ),
            (Some(needed), None) => (
                "out-of-fuel-on-approach",
                tr!(
                    "Fuel ends the day on the approach to passenger {who}: the way from \
                         {from} to {to} needs {needed} fuel, and the tank holds {left}.",
                    "{who}번 승객을 태우러 가다가 연료가 바닥납니다. {from}에서 {to}까지 \
                         필요한 연료는 {needed}인데, 남은 연료는 {left}입니다."
                ),
            ),
            (None, Some(moves)) => (
                "destination-unreachable",
                tr!(
                    "Walls end the day on the ride of passenger {who}, after an approach of \
                         {moves}: no way leads from {from} to {to}, and the tank holds {left}.",
                    "{moves}칸을 가서 {who}번 승객을 태웠지만, 벽에 막혀 {from}에서 목적지 \
                         {to}까지 갈 수 없습니다. 남은 연료는 {left}입니다."
                ),
            ),
            (None, None) => (
                "passenger-unreachable",
                tr!(
                    "Walls end the day on the approach to passenger {who}: no way leads from \
                         {from} to {to} or to anyone else who waits, and the tank holds {left}.",
                    "벽에 막혀 {from}에서는 {to}의 {who}번 승객을 비롯해 기다리는 승객 \
                         누구에게도 갈 수 없습니다. 남은 연료는 {left}입니다."
                ),
            ),
        };
        let tie = self.tie(failure.passenger, &failure.tied_with).map(|(others, rule)| {
            tr!(
                "This passenger was tied with {others}: {rule}.",
                "이 승객과 거리가 같은 승객은 {others}이고, 먼저 고른 기준은 {rule}입니다."
            )
        });
        let (done, all) = (day.trips.len(), self.passengers.len());
        let served =
            tr!("Served: {done} of {all}.", "승객 {all}명 중 {done}명을 데려다주었습니다.");
        (reason, [Some(cause), tie, Some(served)].into_iter().flatten().join(" "))
    }

    /// Who else was as near, and the rules that it took to beat them.
    fn tie(&self, chosen: usize, others: &[usize]) -> Option<(String, &'static str)> {
        let rule = self.tie_rule(chosen, others)?;
        let named = others.iter().take(MOST_NAMED).map(|other| format!("P{}", other + 1));
        let more = (others.len() > MOST_NAMED).then(|| format!("+{}", others.len() - MOST_NAMED));
        Some((named.chain(more).join(" "), rule))
    }

    pub(crate) fn tie_rule(&self, chosen: usize, others: &[usize]) -> Option<&'static str> {
        let row = |index: usize| self.passengers[index].pickup.row;
        let is_level = |&other: &usize| row(other) == row(chosen);
        Some(match (is_level(others.first()?), is_level(others.last()?)) {
            (false, _) => pick("smaller row number", "더 작은 행 번호"),
            (true, true) => pick("smaller column number", "더 작은 열 번호"),
            (true, false) => pick(
                "smaller row number, then smaller column number",
                "더 작은 행 번호, 그다음 더 작은 열 번호",
            ),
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
            self.tie(trip.passenger, &trip.tied_with)
                .map_or(pick("none", "없음").into(), |(others, rule)| {
                    tr!("with {others}: {rule}", "{others} (기준: {rule})")
                }),
        ]
    }
}
