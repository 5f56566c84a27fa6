//! The fast method against the textbook's, and instances built from values.

use gridcore::input::ErrorKind;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use start_taxi::{Answer, Cell, Grid, Instance, Passenger, Problem};

/// Scattered walls, or bars with one gap each, which force long detours in every direction.
fn maps() -> impl Strategy<Value = Grid<bool>> {
    let sides = prop_oneof![12 => 2..21_u32, 1 => 63..66_u32, 1 => 127..130_u32];
    (sides, 0..35_u32, 0..3).prop_flat_map(|(side, density, style)| {
        prop::collection::vec(0..10_000_u32, (side * side) as usize).prop_map(move |rolls| {
            Grid::from_fn(side, side, |Cell { row, column }| match style {
                0 => rolls[(row * side + column) as usize] % 100 < density,
                1 => row % 3 == 1 && column != rolls[row as usize] % side,
                _ => column % 2 == 1 && row != rolls[column as usize] % side,
            })
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn fast_equals_textbook(
        walls in maps(),
        fuel in prop_oneof![1..40_u64, 1..600_u64, Just(1_000_000)],
        taxi in any::<Index>(),
        stops in prop::collection::vec(any::<[Index; 2]>(), 0..300),
        // Few destinations make the taxi come back to them.
        depots in prop_oneof![1..4_usize, Just(300), Just(300)],
        kept in prop_oneof![1..6_usize, Just(300)],
    ) {
        let free = walls.cells().filter(|&cell| !walls[cell]).collect_vec();
        prop_assume!(!free.is_empty());
        let passengers = (stops.iter().take(kept).enumerate())
            .map(|(index, [from, _])| Passenger { pickup: *from.get(&free), destination: *stops[index % depots][1].get(&free) })
            .filter(|passenger| passenger.pickup != passenger.destination)
            .unique_by(|passenger| passenger.pickup)
            .collect_vec();
        let instance = Instance::new(&walls, fuel, *taxi.get(&free), &passengers).unwrap();
        let expected = instance.solve_textbook().unwrap();
        prop_assert_eq!(instance.solve(), expected);

        let day = instance.day();
        prop_assert_eq!(day.answer, expected);
        prop_assert_eq!(day.failure.is_some(), expected == Answer::Failed);
        for (trip, [approach, ride]) in day.trips.iter().zip(instance.routes(&day.trips)) {
            prop_assert_eq!((approach.moves(), ride.moves()), (trip.approach.into(), trip.ride.into()));
        }
    }
}

#[rstest]
#[case::not_square(3, 5, Cell::new(1, 1), ErrorKind::OutOfRange)]
#[case::no_fuel(2, 0, Cell::new(1, 1), ErrorKind::SolverLimit)]
#[case::off_the_map(2, 5, Cell::new(u32::MAX, 1), ErrorKind::OutOfRange)]
#[case::going_nowhere(2, 5, Cell::new(0, 1), ErrorKind::Guarantee)]
fn values_are_checked_like_text(
    #[case] columns: u32,
    #[case] fuel: u64,
    #[case] destination: Cell,
    #[case] kind: ErrorKind,
) {
    let passenger = Passenger { pickup: Cell::new(0, 1), destination };
    let walls = Grid::filled(2, columns, false);
    let error = Instance::new(&walls, fuel, Cell::new(0, 0), &[passenger]).unwrap_err();
    assert_eq!((error.kind(), error.position()), (kind, None));
}
