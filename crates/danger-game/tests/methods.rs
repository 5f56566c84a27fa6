//! The fast method against the textbook's, and instances built from values.

use danger_game::{Answer, Cell, Instance, Problem, Zone};
use gridcore::input::ErrorKind;
use gridcore::report::Explain;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;

/// Zones that are large, small, or thin walls that force detours.
fn zones(size: u32, most: usize) -> impl Strategy<Value = Vec<Zone>> {
    let extent = || prop_oneof![0..2_u32, 0..=size / 4, 0..=size];
    let zone = (0..=size, 0..=size, extent(), extent()).prop_map(move |(y, x, height, width)| {
        let low = Cell::new(y.saturating_sub(height), x.saturating_sub(width));
        Zone::between(Cell::new(size.min(y + height / 2), size.min(x + width / 2)), low)
    });
    prop::collection::vec(zone, 0..most)
}

fn instances() -> impl Strategy<Value = Instance> {
    let sizes = prop_oneof![3 => 1..14_u32, 1 => 62..66_u32, 1 => 126..130_u32];
    let parts = sizes.prop_flat_map(|size| (Just(size), zones(size, 40), zones(size, 9), 0..4));
    parts.prop_map(|(size, mut dangerous, deadly, flood)| {
        if flood == 0 {
            dangerous.push(Zone::between(Cell::new(0, 0), Cell::new(size, size)));
        }
        Instance::new(size, &dangerous, &deadly).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6000,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn fast_equals_textbook(instance in instances()) {
        let expected = instance.solve_textbook().unwrap();
        prop_assert_eq!(instance.solve(), expected);
        // A report always comes from the lines, even where `solve` finds the cells quicker.
        let lives = instance.explain().outcome.map_or(Answer::Blocked, Answer::LivesLost);
        prop_assert_eq!(lives, expected);
    }
}

/// On a board that is all dangerous, each wall makes the walk go its whole height.
#[rstest]
#[case(500, 2)]
#[case(1_000_000_000, 1000)]
fn a_slalom_costs_its_length(#[case] size: u32, #[case] walls: u32) {
    let all = Zone::between(Cell::new(0, 0), Cell::new(size, size));
    let wall = |index: u32| {
        let (x, top) = (2 * index + 1, index % 2);
        Zone::between(Cell::new(top, x), Cell::new(size - 1 + top, x))
    };
    let instance = Instance::new(size, &[all], &(0..walls).map(wall).collect_vec()).unwrap();
    assert_eq!(instance.solve(), Answer::LivesLost(u64::from(size) * u64::from(walls + 2)));
}

#[test]
fn the_textbook_method_declines_a_board_that_it_cannot_hold() {
    assert_eq!(Instance::new(1_000_000_000, &[], &[]).unwrap().solve_textbook(), None);
}

#[rstest]
#[case::corner_off_the_board(9, ErrorKind::OutOfRange)]
#[case::no_board(0, ErrorKind::SolverLimit)]
fn values_are_checked_like_text(#[case] size: u32, #[case] kind: ErrorKind) {
    let zone = Zone::between(Cell::new(0, 0), Cell::new(3, 10));
    let error = Instance::new(size, &[], &[zone]).unwrap_err();
    assert_eq!((error.kind(), error.position()), (kind, None));
}
