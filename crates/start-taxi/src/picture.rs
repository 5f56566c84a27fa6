//! What to draw of a day.

use gridcore::Grid;
use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{Ground, Map, Marker, MarkerKind, Picture};
use gridcore::tr;
use itertools::Itertools;

use crate::{Day, Failure, Instance};

/// More trips than this are too hard to follow.
const TRIPS_DRAWN: usize = 6;
/// On a larger map, only the stops of the trips that are drawn have room.
const LARGEST_WITH_ALL_STOPS: u32 = 24;

impl Instance {
    pub(crate) fn picture(&self, day: &Day) -> Picture {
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
        picture.labels.start = pick("start", "택시");
        if let Some((Failure { fuel_needed: Some(_), .. }, (from, to))) = failed {
            picture.reached = pick("within the last fuel", "남은 연료로 갈 수 있는 곳");
            picture.abandoned = wave.route(from, to);
        }

        // A failure is explained by the trips that led up to it.
        let mut plan = self.plan(day);
        let hidden = day.trips.len().saturating_sub(TRIPS_DRAWN);
        let which = if failed.is_some() {
            plan.drain(..2 * hidden);
            pick("last", "마지막")
        } else {
            plan.truncate(2 * TRIPS_DRAWN);
            pick("first", "처음")
        };
        picture.markers = self.markers(day);
        let drawn = plan
            .iter()
            .map(|leg| leg.passenger)
            .chain(failed.map(|it| it.0.passenger))
            .collect_vec();
        if hidden > 0 {
            picture.note = Some(tr!(
                "Routes are drawn for the {which} {TRIPS_DRAWN} trips only.",
                "경로는 {which} {TRIPS_DRAWN}번의 운행만 그렸습니다."
            ));
        }
        if self.walls.rows() > LARGEST_WITH_ALL_STOPS && self.passengers.len() > TRIPS_DRAWN {
            picture.markers.retain(|marker| {
                marker.passenger.is_none_or(|number| drawn.contains(&(number - 1)))
            });
            let (shown, all) = (drawn.iter().unique().count(), self.passengers.len());
            picture.note = (shown < all).then(|| {
                tr!(
                    "Only the {which} {shown} of {all} passengers to have their turn are drawn.",
                    "승객 {all}명 중 차례가 온 {which} {shown}명만 그렸습니다."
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
