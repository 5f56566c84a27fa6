//! The textbook method's searches, recorded and put into words for `--html`.

use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{LegKind, Question, Search, Trace};
use gridcore::search::Cost;
use itertools::{Itertools, chain};

use crate::input::SIDE;
use crate::{Instance, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (walls, most) = (&instance.walls, *SIDE.judge.end());
    if u64::from(walls.rows()) > most {
        return Err(format!(
            "the map's side is {}, and a page takes at most the judge's {most}",
            walls.rows()
        ));
    }
    let mut trace = Trace::new(walls.rows(), walls.columns());
    walls.cells().filter(|&cell| walls[cell]).for_each(|cell| trace.paint(cell, Cost::Wall));
    trace.introduction = format!(
        "The taxi starts at {} with {} fuel. Each passenger needs two searches: one to choose who is \
         nearest, and one to measure the ride.",
        RowColumn.show(instance.taxi),
        instance.fuel,
    );
    trace.fuel = Some(instance.fuel);
    textbook::fuel_left(instance, &mut trace);

    let day = instance.day();
    let served = day.trips.iter().map(|trip| (trip.passenger, &trip.tied_with));
    let turns =
        served.chain(day.failure.iter().map(|it| (it.passenger, &it.tied_with))).collect_vec();
    let (mut legs, mut fuel) = (instance.legs(instance.plan(&day)), instance.fuel);
    let mut searches = std::mem::take(&mut trace.searches);
    for (index, search) in searches.iter_mut().enumerate() {
        let (passenger, tied_with) = turns[index / 2];
        let leg = legs.next();
        let after = leg.as_ref().and_then(|leg| leg.fuel).unwrap_or(fuel);
        (search.turn, search.fuel) = (Some(index / 2 + 1), Some([fuel, after]));
        search.route = leg.as_ref().map(|leg| trace.blocks_on(&leg.route)).unwrap_or_default();
        let words = Words { instance, passenger, fuel, moves: leg.map(|leg| leg.cost) };
        if index % 2 == 0 {
            words.approach(search, tied_with);
        } else {
            words.ride(search);
        }
        let trip = index / 2 + 1;
        // A title must not give away who wins a tie.
        search.title = if index % 2 == 0 {
            format!("Trip {trip}: find the nearest")
        } else {
            format!("Trip {trip}: the ride")
        };
        if words.moves.is_none() {
            search.ending = failed_ending(
                search,
                fuel,
                day.failure.as_ref().is_some_and(|it| it.fuel_needed.is_none()),
            );
        }
        fuel = after;
    }
    trace.searches = searches;
    Ok(trace)
}

/// Why a search ends without what it looks for.
fn failed_ending(search: &Search, fuel: u64, is_walled_off: bool) -> String {
    match (search.found.len() > search.added.len(), is_walled_off) {
        (false, _) => "The queue is empty, and the search has not found what it looks for.".into(),
        (true, false) => format!(
            "The cells left in the queue are at distance {fuel}, as far as the fuel goes, so the search stops."
        ),
        (true, true) => format!(
            "The cells left in the queue are at distance {fuel}, as far as the fuel goes, so the search stops. More fuel would not help."
        ),
    }
}

/// What there is to say about one leg.
struct Words<'a> {
    instance: &'a Instance,
    passenger: usize,
    fuel: u64,
    /// `None` if the leg fails.
    moves: Option<u64>,
}

impl Words<'_> {
    fn approach(&self, search: &mut Search, tied_with: &[usize]) {
        let Self { instance, passenger, fuel, moves } = *self;
        let pickup = |index: usize| instance.passengers[index].pickup;
        let name =
            |index: usize| format!("Passenger {} at {}", index + 1, RowColumn.show(pickup(index)));
        search.kind = Some(LegKind::Approach);
        search.introduction = format!(
            "Search from the taxi for the nearest passenger, at most {fuel} moves away. The search \
             finishes each level before it chooses, so that it sees every tie."
        );
        let Some(moves) = moves else { return };
        let (who, left) = (name(passenger), fuel - moves);
        let choice = match instance.tie_rule(passenger, tied_with) {
            None => format!("{who} is the nearest."),
            Some(rule) => format!(
                "{who} goes first, whatever the order in the queue. The tie goes to the {rule}."
            ),
        };
        let cost = format!("The approach burns {moves} fuel, which leaves {left}.");
        search.ending = format!("{choice} {cost}");
        let tied = chain!([passenger], tied_with.iter().copied()).sorted().collect_vec();
        search.question = (tied.len() > 1).then(|| Question {
            text: format!(
                "A tie: {} passengers are at distance {moves}. Who goes first?",
                tied.len()
            ),
            choices: tied.iter().map(|&index| (name(index), pickup(index))).collect(),
            right: tied.partition_point(|&index| index < passenger),
        });
    }

    fn ride(&self, search: &mut Search) {
        let Self { instance, passenger, fuel, moves } = *self;
        let (number, to) =
            (passenger + 1, RowColumn.show(instance.passengers[passenger].destination));
        search.kind = Some(LegKind::Ride);
        search.introduction = format!(
            "Search again, from the pickup to passenger {number}'s destination {to}, at most {fuel} moves away."
        );
        let Some(moves) = moves else { return };
        let (arrival, after) = (fuel - moves, fuel + moves);
        search.ending = format!(
            "The destination is at distance {moves}. The taxi arrives with {arrival}, and then gains twice the ride, which makes {after}."
        );
    }
}
