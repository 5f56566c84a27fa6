//! The fast method against the textbook's, and instances built from values.

use gridcore::input::ErrorKind;
use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rstest::rstest;
use school_path::{Answer, Cell, Instance, Jam, Problem};

fn side() -> impl Strategy<Value = u32> {
    prop_oneof![2..25_u32, 63..66_u32, 127..130_u32]
}

/// Leaves out the jams that would cover a corner.
fn instance(rows: u32, columns: u32, jams: impl Iterator<Item = Jam>) -> Instance {
    let corners = [Cell::new(0, 0), Cell::new(rows - 1, columns - 1)];
    let jams = jams.filter(|jam| !corners.iter().any(|&corner| jam.covers(corner)));
    Instance::new(rows, columns, &jams.collect_vec()).unwrap()
}

/// A route always comes from the corridors, even where `solve` finds the cells quicker.
fn check(instance: &Instance) {
    let expected = instance.solve_textbook().unwrap();
    assert_eq!(instance.solve(), expected);
    let moves = instance.route().map(|route| route.moves() as u32);
    assert_eq!(moves.map_or(Answer::Blocked, Answer::Moves), expected);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn fast_equals_textbook_among_scattered_jams(
        (rows, columns) in (side(), side()),
        largest in prop_oneof![Just(1), Just(4), Just(12), Just(60_u32)],
        jams in prop::collection::vec(any::<[u32; 3]>(), 0..90),
    ) {
        let jams = jams.iter().map(|[row, column, radius]| Jam {
            centre: Cell::new(row % rows, column % columns),
            radius: radius % largest,
        });
        let instance = instance(rows, columns, jams);
        check(&instance);
    }

    /// Bars across the grid, each with two gaps: upright ones force moves up, and level ones left.
    #[test]
    fn fast_equals_textbook_in_mazes(
        (rows, columns) in (side(), side()),
        is_upright in any::<bool>(),
        spacing in 2..9_u32,
        gaps in prop::collection::vec(any::<[u32; 2]>(), 130),
        specks in prop::collection::vec(any::<[u32; 2]>(), 0..40),
    ) {
        let bars = iproduct!(0..rows, 0..columns).filter(|&(row, column)| {
            let (bar, along, length) = if is_upright { (column, row, rows) } else { (row, column, columns) };
            bar % spacing == 1 && gaps[bar as usize].iter().all(|gap| gap % length != along)
        });
        let cells = bars.chain(specks.iter().map(|[row, column]| (row % rows, column % columns)));
        let jams = cells.map(|(row, column)| Jam { centre: Cell::new(row, column), radius: 0 });
        let instance = instance(rows, columns, jams);
        check(&instance);
    }
}

/// A jam on the top right corner leaves the left and bottom edges free until it reaches them.
#[rstest]
#[case::free(0, Answer::Moves(59_998))]
#[case::all_but_touching(29_998, Answer::Moves(59_998))]
fn the_largest_grid_has_its_straight_distance(#[case] radius: u32, #[case] answer: Answer) {
    let jam = Jam { centre: Cell::new(0, 29_999), radius };
    assert_eq!(Instance::new(30_000, 30_000, &[jam]).unwrap().solve(), answer);
}

#[rstest]
#[case::centre_outside(Cell::new(5, 2), 0, ErrorKind::OutOfRange)]
#[case::covers_home(Cell::new(1, 1), 2, ErrorKind::Guarantee)]
#[case::huge_radius(Cell::new(2, 2), u32::MAX, ErrorKind::SolverLimit)]
fn values_are_checked_like_text(
    #[case] centre: Cell,
    #[case] radius: u32,
    #[case] kind: ErrorKind,
) {
    let error = Instance::new(5, 5, &[Jam { centre, radius }]).unwrap_err();
    assert_eq!((error.kind(), error.position()), (kind, None));
}
