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
        search.title = format!("Trip {}: {}", index / 2 + 1, search.title);
        fuel = after;
    }
    trace.searches = searches;
    Ok(trace)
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
        (search.kind, search.title) = (Some(LegKind::Approach), "find the nearest".into());
        search.introduction = format!(
            "Search from the taxi for the nearest passenger, at most {fuel} moves away. The search \
             finishes each level before it chooses, so that it sees every tie."
        );
        let Some(moves) = moves else {
            search.ending = "The search ends without a passenger.".into();
            return;
        };
        let why = instance.tie_rule(passenger, tied_with).map_or("is the nearest".into(), |rule| {
            format!("goes first: a tie goes to the {rule}, whatever the order in the queue")
        });
        search.ending = format!(
            "{} {why}. The approach burns {moves} fuel, which leaves {}.",
            name(passenger),
            fuel - moves
        );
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
        (search.kind, search.title) = (Some(LegKind::Ride), format!("passenger {number}'s ride"));
        search.introduction = format!(
            "Search again, from the pickup to passenger {number}'s destination {to}, at most {fuel} moves away."
        );
        search.ending = moves.map_or("The search ends without the destination.".into(), |moves| {
            format!(
                "The destination is at distance {moves}. The taxi arrives with {}, and then gains twice the ride, which makes {}.",
                fuel - moves,
                fuel + moves
            )
        });
    }
}
