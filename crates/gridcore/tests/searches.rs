//! Every search against the `pathfinding` crate, on seeded random grids.

use std::collections::HashMap;

use gridcore::search::{
    Bfs, Corridors, Cost, RadixQueue, StraightRoutes, Wall, Wave, ZeroOneBfs, fewest_tolls,
};
use gridcore::{BitGrid, Cell, Grid, Route};
use itertools::Itertools;
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// Grids with widths around the edges of tiles and words, from empty to half wall.
fn grids() -> impl Strategy<Value = Grid<Cost>> {
    let columns = prop_oneof![3 => 1..20_u32, 1 => 63..66_u32, 1 => 127..130_u32];
    (1..20_u32, columns, 0..45_u8).prop_flat_map(|(rows, columns, walls)| {
        let cost = (0..100_u8).prop_map(move |roll| match roll {
            _ if roll < walls => Cost::Wall,
            _ if roll % 2 == 0 => Cost::One,
            _ => Cost::Zero,
        });
        prop::collection::vec(cost, (rows * columns) as usize)
            .prop_map(move |costs| Grid::from_vec(rows, columns, costs).unwrap())
    })
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "grids hand out references")]
fn is_open(cost: &Cost) -> bool {
    matches!(cost, Cost::Zero | Cost::One)
}

fn oracle(grid: &Grid<Cost>, start: Cell, price: fn(Cost) -> u32) -> HashMap<Cell, u32> {
    let steps = |cell: &Cell| {
        let open =
            cell.neighbours().into_iter().filter(|&next| grid.get(next).is_some_and(is_open));
        open.map(|next| (next, price(grid[next])))
    };
    let reached = dijkstra_all(&start, steps).into_iter().map(|(cell, (_, cost))| (cell, cost));
    reached.chain([(start, 0)]).collect()
}

fn bfs(grid: &Grid<Cost>) -> Bfs {
    let mut bfs = Bfs::new(grid.rows(), grid.columns());
    grid.cells().filter(|&cell| !is_open(&grid[cell])).for_each(|cell| bfs.add_wall(cell));
    bfs
}

/// The length and the ends of a route that enters only open cells.
fn walk(grid: &Grid<Cost>, route: &Route) -> (u32, Cell, Cell) {
    for stretch in route.stretches() {
        let (low, high) = (stretch.from.min(stretch.to), stretch.from.max(stretch.to));
        for (row, column) in (low.row..=high.row).cartesian_product(low.column..=high.column) {
            let cell = Cell::new(row, column);
            assert!(cell == stretch.from || is_open(&grid[cell]), "{route:?} enters {cell:?}");
        }
    }
    (route.moves() as u32, route.points()[0], *route.points().last().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn reused_searches_find_the_distance_within_the_cut_off(
        grid in grids(),
        queries in prop::collection::vec((any::<[Index; 2]>(), 0..60_u64), 6),
    ) {
        let cells = grid.cells().collect_vec();
        let (mut bfs, mut zero_one) = (bfs(&grid), ZeroOneBfs::new(&grid));
        let mut wave = Wave::new(BitGrid::from_grid(&grid, is_open));
        for (ends, cut_off) in queries {
            let [start, goal] = ends.map(|end| *end.get(&cells));
            let moves = oracle(&grid, start, |_| 1).get(&goal).copied();
            let cost = oracle(&grid, start, |cost| u32::from(cost == Cost::One)).get(&goal).copied();
            let within = |length: &u32| u64::from(*length) <= cut_off;
            prop_assert_eq!(bfs.distance(start, goal, cut_off), moves.filter(within));
            prop_assert_eq!(wave.distance(start, goal, cut_off), moves.filter(within));
            prop_assert_eq!(zero_one.cheapest(start, goal, cut_off), cost.filter(within));
            let tolls = BitGrid::from_grid(&grid, |&cost| cost == Cost::One);
            prop_assert_eq!(fewest_tolls(BitGrid::from_grid(&grid, is_open), &tolls, start, goal), cost);
            let cheapest = zero_one.route(start, goal);
            prop_assert_eq!(cheapest.as_ref().map(|it| it.0), cost);
            if let Some((cost, route)) = cheapest {
                let (_, from, to) = walk(&grid, &route);
                let paid = route.stretches().map(|it| {
                    let is_entered = |cell: Cell| cell != it.from && it.from.manhattan(cell) + cell.manhattan(it.to) == it.moves();
                    grid.cells().filter(|&cell| is_entered(cell) && grid[cell] == Cost::One).count() as u32
                });
                prop_assert_eq!((from, to, paid.sum()), (start, goal, cost));
            }
            let route = wave.route(start, goal).map(|route| walk(&grid, &route));
            prop_assert_eq!(route, moves.map(|moves| (moves, start, goal)));
        }
    }

    #[test]
    fn ties_go_to_the_lower_row_and_then_the_lower_column(
        grid in grids(),
        start in any::<Index>(),
        goals in prop::collection::vec(any::<Index>(), 0..30),
        cut_off in 0..12_u64,
    ) {
        let cells = grid.cells().collect_vec();
        let start = *start.get(&cells);
        let mut set = BitGrid::new(grid.rows(), grid.columns());
        for goal in goals {
            set.insert(*goal.get(&cells));
        }
        let moves = oracle(&grid, start, |_| 1);
        let reached = moves.iter().map(|(&cell, &distance)| (distance, cell));
        let nearest = reached.filter(|&(_, cell)| set.contains(cell)).sorted().min_set_by_key(|it| it.0);
        let expected = nearest.first().copied().filter(|it| u64::from(it.0) <= cut_off);

        let mut wave = Wave::new(BitGrid::from_grid(&grid, is_open));
        let by_cells = bfs(&grid).nearest(start, cut_off, |cell| set.contains(cell));
        for found in [by_cells, wave.nearest(start, cut_off, &set)] {
            prop_assert_eq!(found.map(|found| (found.distance, found.cell)), expected);
        }
        prop_assert_eq!(wave.all_nearest(start, &set), nearest.iter().map(|it| it.1).collect_vec());
        let all = moves.iter().filter(|it| set.contains(*it.0)).map(|(&cell, &moves)| (moves, cell)).sorted().collect_vec();
        let ranked = wave.ranked(start, &set, 5).iter().map(|it| (it.distance, it.cell)).collect_vec();
        prop_assert!(all.starts_with(&ranked) && ranked.len() >= all.len().min(5));
        let reach = wave.reach(start, cut_off);
        for cell in cells {
            let is_near = moves.get(&cell).is_some_and(|&moves| u64::from(moves) <= cut_off);
            prop_assert_eq!(reach.contains(cell), is_near);
        }
    }

    #[test]
    fn many_pairs_are_measured_as_each_would_be(
        grid in grids(),
        starts in prop::collection::vec(any::<Index>(), 8),
    ) {
        let open = grid.cells().filter(|&cell| is_open(&grid[cell])).collect_vec();
        prop_assume!(!open.is_empty());
        let mut straight = StraightRoutes::new(&grid, is_open);
        let (mut pairs, mut expected) = (Vec::new(), Vec::new());
        for start in starts.iter().map(|start| *start.get(&open)) {
            let moves = oracle(&grid, start, |_| 1);
            for &goal in &open {
                let moves = moves.get(&goal).copied();
                prop_assert_eq!(straight.joins(start, goal), moves == Some(start.manhattan(goal)));
                pairs.push([start, goal]);
                expected.push(moves);
            }
        }
        let mut wave = Wave::new(BitGrid::from_grid(&grid, is_open));
        // The second round would find any cut that the first left closed.
        for _ in 0..2 {
            prop_assert_eq!(&wave.distances(pairs.clone()), &expected);
        }
    }

    #[test]
    fn the_corridor_search_crosses_from_corner_to_corner(mut grid in grids()) {
        let (start, goal) = (Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.columns() - 1));
        (grid[start], grid[goal]) = (Cost::Zero, Cost::Zero);
        let mut area = Corridors::new(grid.rows(), grid.columns());
        for row in 0..grid.rows() {
            let walls = (0..grid.columns()).filter(|&column| !is_open(&grid[Cell::new(row, column)]));
            let walls = [-1].into_iter().chain(walls.chain([grid.columns()]).map(|at| at as i32));
            for (left, right) in walls.map(Wall::straight).tuple_windows() {
                area.add(row as i32..row as i32 + 1, left, right);
            }
        }
        let moves = oracle(&grid, start, |_| 1);
        let expected = moves.get(&goal).copied();
        prop_assert_eq!(area.corner_distance(), expected);
        let route = area.corner_route().map(|route| walk(&grid, &route));
        prop_assert_eq!(route, expected.map(|moves| (moves, start, goal)));
        for (row, runs) in (0..).zip(area.runs()) {
            for (run, is_reached) in runs {
                prop_assert_eq!(is_reached, moves.contains_key(&Cell::new(row, *run.start())));
            }
        }
    }

    #[test]
    fn the_queue_pops_keys_in_order(
        rounds in prop::collection::vec(prop::collection::vec((any::<u64>(), 8..64_u32), 0..4), 200),
    ) {
        let (mut queue, mut model, mut last) = (RadixQueue::new(), Vec::new(), 0);
        for steps in rounds {
            for key in steps.into_iter().map(|(step, shift)| last + (step >> shift)) {
                queue.push(key, !key);
                model.push(key);
            }
            let lowest = model.iter().position_min().map(|at| model.swap_remove(at));
            prop_assert_eq!(queue.pop(), lowest.map(|key| (key, !key)));
            last = lowest.unwrap_or(last);
        }
    }
}

#[test]
fn a_search_is_right_after_its_marks_wrap_round() {
    let mut bfs = Bfs::new(2, 3);
    bfs.add_wall(Cell::new(0, 1));
    for _ in 0..1000 {
        assert_eq!(bfs.distance(Cell::new(0, 0), Cell::new(0, 2), u64::MAX), Some(4));
    }
}
