//! What an input of start-taxi may have that puts one rule to the test.

use gridcore::locale::Phrase;
use itertools::Itertools;
use start_taxi::{Day, Instance, Problem, Settings};

use super::input::City;
use super::maps;
use super::mistakes::{DISTANCE_ZERO, FUEL, SHARED_CELLS, TIE_BREAK, UNREACHABLE};
use crate::builtin::common::SHORTEST_ROUTE;
use crate::builtin::raw_input::RawInput;
use crate::problem::Situation;

pub(super) const SITUATIONS: &[Situation] = &[
    Situation {
        rule: &TIE_BREAK,
        has: Phrase::new("two passengers at the same distance", "거리가 같은 두 승객"),
        is_broad: false,
        is_in: |input| {
            let Day { trips, failure, .. } = day(input);
            let ties = trips.iter().map(|trip| &trip.tied_with);
            ties.chain(failure.iter().map(|it| &it.tied_with)).any(|others| !others.is_empty())
        },
    },
    Situation {
        rule: &DISTANCE_ZERO,
        has: Phrase::new("a passenger on the taxi's own cell", "택시와 같은 칸에 있는 승객"),
        is_broad: false,
        is_in: |input| {
            let Day { trips, failure, .. } = day(input);
            trips.iter().any(|trip| trip.approach == 0)
                || failure.is_some_and(|failure| failure.approach == Some(0))
        },
    },
    Situation {
        rule: &FUEL,
        has: Phrase::new("an arrival with an empty tank", "도착하면서 연료가 바닥나는 운행"),
        is_broad: false,
        is_in: |input| day(input).trips.iter().any(|trip| trip.fuel_on_arrival() == 0),
    },
    Situation {
        rule: &FUEL,
        has: Phrase::new("a tank that runs out", "도중에 연료가 바닥나는 운행"),
        is_broad: false,
        is_in: |input| day(input).failure.is_some_and(|failure| failure.fuel_needed.is_some()),
    },
    Situation {
        rule: &UNREACHABLE,
        has: Phrase::new("a stop that walls shut off", "벽에 막혀 갈 수 없는 출발지나 목적지"),
        is_broad: false,
        is_in: |input| {
            let mut city = City::of(input.as_bytes());
            let roads = maps::wave(&city.walls).reach(city.taxi, u64::MAX);
            city.stops_mut().any(|stop| !roads.contains(*stop))
        },
    },
    Situation {
        rule: &SHARED_CELLS,
        has: Phrase::new("two stops on one cell", "한 칸에 겹친 출발지나 목적지"),
        is_broad: false,
        is_in: |input| {
            let city = City::of(input.as_bytes());
            !city.passengers.iter().flat_map(|it| [it.pickup, it.destination]).all_unique()
        },
    },
    Situation {
        rule: &FUEL,
        has: Phrase::new(
            "too little fuel to drive to every cell and go on",
            "연료가 바닥나야 닿는 먼 칸",
        ),
        is_broad: true,
        is_in: |input| {
            let city = City::of(input.as_bytes());
            let mut wave = maps::wave(&city.walls);
            let mut is_short =
                |from, fuel: u64| wave.reach(from, fuel - 1) != wave.reach(from, u64::MAX);
            day(input).trips.iter().any(|trip| {
                is_short(trip.from, trip.fuel_before)
                    || is_short(city.passengers[trip.passenger].pickup, trip.fuel_at_pickup())
            })
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: Phrase::new(
            "a pickup among the last cells that a search reaches",
            "탐색의 맨 마지막에야 닿는 승객",
        ),
        is_broad: true,
        is_in: |input| {
            let mut wave = maps::wave(&City::of(input.as_bytes()).walls);
            day(input).trips.iter().any(|trip| {
                wave.reach(trip.from, u64::from(trip.approach) + 1)
                    == wave.reach(trip.from, u64::MAX)
            })
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: Phrase::new(
            "a stop that needs a detour around walls",
            "벽을 돌아가야 하는 출발지나 목적지",
        ),
        is_broad: true,
        is_in: |input| {
            let city = City::of(input.as_bytes());
            let mut wave = maps::wave(&city.walls);
            let starts = city.passengers.iter().map(|it| it.destination).chain([city.taxi]);
            starts.cartesian_product(&city.passengers).any(|(from, to)| {
                wave.distance(from, to.pickup, u64::MAX) > Some(from.manhattan(to.pickup))
            })
        },
    },
];

fn day(input: &str) -> Day {
    Instance::read(input, Settings::STRICT).expect("the input is legal").day()
}
