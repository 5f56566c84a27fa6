//! The textbook method's searches, recorded and put into words for `--html`.

use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{LegKind, Question, Search, Trace};
use gridcore::search::Cost;
use gridcore::tr;
use itertools::{Itertools, chain};

use crate::input::SIDE;
use crate::{Instance, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (walls, most) = (&instance.walls, *SIDE.judge.end());
    if u64::from(walls.rows()) > most {
        return Err(tr!(
            "the map's side is {}, and a page takes at most the judge's {most}",
            "지도의 한 변이 {}칸인데, 페이지는 문제의 제한인 {most}칸까지만 됩니다.",
            walls.rows()
        ));
    }
    let mut trace = Trace::new(walls.rows(), walls.columns());
    walls.cells().filter(|&cell| walls[cell]).for_each(|cell| trace.paint(cell, Cost::Wall));
    trace.introduction = tr!(
        "The taxi starts at {} with {} fuel. Each passenger needs two searches: one to \
             choose who is nearest, and one to measure the ride.",
        "택시는 {}에서 출발하고, 연료는 {}입니다. 승객마다 탐색을 두 번 합니다. 한 번은 가장 \
             가까운 승객을 고르고, 한 번은 목적지까지의 거리를 잽니다.",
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
            tr!("Trip {trip}: find the nearest", "{trip}번째 운행: 승객 찾기")
        } else {
            tr!("Trip {trip}: the ride", "{trip}번째 운행: 목적지까지")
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
        (false, _) => pick(
            "The queue is empty, and the search has not found what it looks for.",
            "큐가 비었는데도 찾는 곳에 닿지 못했습니다.",
        )
        .into(),
        (true, false) => tr!(
            "The cells left in the queue are at distance {fuel}, as far as the fuel goes, so \
                 the search stops.",
            "큐에 남은 칸은 거리가 {fuel}입니다. 연료로 갈 수 있는 한계이므로 탐색을 멈춥니다."
        ),
        (true, true) => tr!(
            "The cells left in the queue are at distance {fuel}, as far as the fuel goes, so \
                 the search stops. More fuel would not help.",
            "큐에 남은 칸은 거리가 {fuel}입니다. 연료로 갈 수 있는 한계이므로 탐색을 \
                 멈춥니다. 연료가 더 있어도 소용없습니다."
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
        let name = |index: usize| {
            tr!("Passenger {} at {}", "{}번 승객 {}", index + 1, RowColumn.show(pickup(index)))
        };
        search.kind = Some(LegKind::Approach);
        search.introduction = tr!(
            "Search from the taxi for the nearest passenger, at most {fuel} moves away. The \
                 search finishes each level before it chooses, so that it sees every tie.",
            "택시에서 {fuel}칸 안에 있는 가장 가까운 승객을 찾습니다. 거리가 같은 승객을 \
                 놓치지 않도록, 같은 거리의 칸을 모두 본 뒤에 고릅니다."
        );
        let Some(moves) = moves else { return };
        let (who, left) = (name(passenger), fuel - moves);
        let choice = match instance.tie_rule(passenger, tied_with) {
            None => tr!("{who} is the nearest.", "가장 가까운 승객은 {who}입니다."),
            Some(rule) => tr!(
                "{who} goes first, whatever the order in the queue. The tie goes to the {rule}.",
                "큐의 순서와 상관없이, 먼저 타는 승객은 {who}입니다. 거리가 같을 때의 기준은 \
                     {rule}입니다."
            ),
        };
        let cost = tr!(
            "The approach burns {moves} fuel, which leaves {left}.",
            "승객까지 가는 데 드는 연료는 {moves}이고, 남은 연료는 {left}입니다."
        );
        search.ending = format!("{choice} {cost}");
        let tied = chain!([passenger], tied_with.iter().copied()).sorted().collect_vec();
        search.question = (tied.len() > 1).then(|| Question {
            text: tr!(
                "A tie: {} passengers are at distance {moves}. Who goes first?",
                "승객 {}명이 똑같이 {moves}칸 거리에 있습니다. 누구를 먼저 태울까요?",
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
        search.introduction = tr!(
            "Search again, from the pickup to passenger {number}'s destination {to}, at most \
                 {fuel} moves away.",
            "출발지에서 {number}번 승객의 목적지 {to}까지, {fuel}칸 안에서 다시 탐색합니다."
        );
        let Some(moves) = moves else { return };
        let (arrival, after) = (fuel - moves, fuel + moves);
        search.ending = tr!(
            "The destination is at distance {moves}. The taxi arrives with {arrival}, and \
                 then gains twice the ride, which makes {after}.",
            "목적지까지는 {moves}칸입니다. 도착했을 때의 연료는 {arrival}이고, 이 \
                 거리의 두 배를 충전한 뒤에는 {after}입니다."
        );
    }
}
