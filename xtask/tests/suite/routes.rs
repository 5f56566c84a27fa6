//! Replays each reported route cell by cell, knowing only the rules.

use std::collections::HashSet;

use gridcore::report::{Explain, Leg, LegKind, Report};
use gridcore::{Cell, Route, Settings};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::problem;

/// The cells that a route from `start` to `end` enters. Each inner point must be a turn.
fn entered(route: &Route, start: Cell, end: Cell) -> Vec<Cell> {
    let points = route.points();
    assert_eq!((points[0], points[points.len() - 1]), (start, end));
    let mut cells = Vec::new();
    let mut headings = Vec::new();
    for (&from, &to) in points.iter().tuple_windows() {
        assert!(
            (from.row == to.row) != (from.column == to.column),
            "{from:?} to {to:?} is not straight"
        );
        headings.push(from.row == to.row);
        let mut at = from;
        while at != to {
            at = at
                .neighbours()
                .into_iter()
                .filter(|it| it.row.max(it.column) < u32::MAX)
                .min_by_key(|it| it.manhattan(to))
                .unwrap();
            cells.push(at);
        }
    }
    assert!(headings.iter().tuple_windows().all(|(one, next)| one != next), "{route:?}");
    cells
}

/// Reads a generated input, and checks that its report is repeatable and has the plain answer.
fn reported<P: Explain>(
    name: &str,
    (family, seed, level): (Index, u64, u32),
) -> (P, Option<u64>, Vec<Leg>) {
    let instance =
        P::read(family.get(problem(name).small).make(seed, level).text, Settings::STRICT).unwrap();
    let Report { answer, outcome, legs, .. } = instance.explain();
    let legs = legs.collect_vec();
    assert_eq!(legs, instance.explain().legs.collect_vec());
    assert_eq!(answer, instance.solve().to_string());
    assert_eq!(answer, instance.solve_textbook().unwrap().to_string());
    assert_eq!(outcome.as_ref().ok(), answer.lines().last().unwrap().parse().ok().as_ref());
    (instance, outcome.ok(), legs)
}

fn cases() -> impl Strategy<Value = (Index, u64, u32)> {
    (any::<Index>(), any::<u64>(), 0..=100_u32)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_taxis_legs_add_up_to_its_answer(case in cases()) {
        let (city, answer, legs) = reported::<start_taxi::Instance>("start-taxi", case);
        let (mut at, mut fuel, mut served) = (city.taxi(), city.fuel(), HashSet::new());
        for (index, leg) in legs.iter().enumerate() {
            let passenger = city.passengers()[leg.passenger.unwrap() - 1];
            let is_ride = index % 2 == 1;
            prop_assert_eq!(leg.kind, if is_ride { LegKind::Ride } else { LegKind::Approach });
            prop_assert_eq!(served.insert(leg.passenger), !is_ride);
            prop_assert!(!is_ride || at == passenger.pickup);
            let to = if is_ride { passenger.destination } else { passenger.pickup };
            let cells = entered(&leg.route, at, to);
            prop_assert!(cells.iter().all(|&cell| city.walls().get(cell) == Some(&false)));
            prop_assert_eq!(leg.cost, cells.len() as u64);
            fuel = fuel.checked_sub(leg.cost).unwrap() + if is_ride { 2 * leg.cost } else { 0 };
            prop_assert_eq!(leg.fuel, Some(fuel));
            at = to;
        }
        prop_assert_eq!(answer, (legs.len() == 2 * city.passengers().len()).then_some(fuel));
    }

    #[test]
    fn a_walk_to_school_avoids_every_jam(case in cases()) {
        let (town, answer, legs) = reported::<school_path::Instance>("school-path", case);
        prop_assert_eq!(legs.iter().map(|leg| leg.cost).at_most_one().unwrap(), answer);
        for leg in legs {
            let cells = entered(&leg.route, Cell::new(0, 0), Cell::new(town.rows() - 1, town.columns() - 1));
            prop_assert_eq!(leg.cost, cells.len() as u64);
            for cell in cells {
                prop_assert!(cell.row < town.rows() && cell.column < town.columns());
                prop_assert!(town.jams().iter().all(|jam| jam.centre.manhattan(cell) > jam.radius));
            }
        }
    }

    #[test]
    fn a_crossing_loses_the_lives_that_it_claims(case in cases()) {
        let (board, answer, legs) = reported::<danger_game::Instance>("danger-game", case);
        prop_assert_eq!(legs.iter().map(|leg| leg.cost).at_most_one().unwrap(), answer);
        for leg in legs {
            let cells = entered(&leg.route, Cell::new(0, 0), Cell::new(500, 500));
            let count = |zones: &[danger_game::Zone]| cells.iter().filter(|&&cell| zones.iter().any(|zone| zone.covers(cell))).count();
            prop_assert!(cells.iter().all(|cell| cell.row.max(cell.column) <= 500));
            prop_assert_eq!((count(board.deadly()), count(board.dangerous()) as u64), (0, leg.cost));
        }
    }
}
