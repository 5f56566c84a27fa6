//! The recorded steps behind `--html`, and the chains that explain a blocked way.

use std::collections::{HashMap, VecDeque};

use gridcore::report::{Explain, Region, Search};
use gridcore::{Cell, Problem, Settings};
use itertools::Itertools;
use xtask::builtin::PROBLEMS;
use xtask::cases::Plan;

use crate::problem;

fn inputs(name: &str) -> impl Iterator<Item = String> {
    let problem = crate::package(name);
    (0..300).map(move |index| {
        Plan::generated(&problem, 5, 600).draws().case(index).unwrap().unwrap().input
    })
}

/// Replays a search on a queue, checks each step against the rules, and returns the costs found.
/// `price` is that of entering a cell, or `None` for a wall.
fn replay(
    search: &Search,
    [rows, columns]: [u32; 2],
    price: impl Fn(Cell) -> Option<u32>,
) -> HashMap<Cell, u32> {
    let cell =
        |place: usize| Cell::new(search.found[place] / columns, search.found[place] % columns);
    let (mut queue, mut costs, mut found) = (VecDeque::from([0]), HashMap::from([(cell(0), 0)]), 1);
    for &count in &search.added {
        let taken = queue.pop_front().unwrap();
        assert!(queue.iter().all(|&other| search.costs[other] >= search.costs[taken]));
        let is_new =
            |next: &Cell| next.row < rows && next.column < columns && !costs.contains_key(next);
        let new =
            cell(taken).neighbours().into_iter().filter(is_new).filter(|&it| price(it).is_some());
        assert_eq!((found..found + usize::from(count)).map(cell).collect_vec(), new.collect_vec());
        for _ in 0..count {
            assert_eq!(search.costs[found], search.costs[taken] + price(cell(found)).unwrap());
            costs.insert(cell(found), search.costs[found]);
            if search.at_front.contains(&(found as u32)) {
                queue.push_front(found);
            } else {
                queue.push_back(found);
            }
            found += 1;
        }
    }
    assert_eq!(found, search.found.len());
    costs
}

#[test]
fn a_taxis_searches_replay_to_its_answer() {
    for input in inputs("start-taxi") {
        let city = start_taxi::Instance::read(&input, Settings::STRICT).unwrap();
        let (side, trace) = (city.walls().rows(), city.trace().unwrap());
        let (mut waiting, mut fuel) = (city.passengers().to_vec(), city.fuel());
        let mut searches = trace
            .searches
            .iter()
            .map(|it| replay(it, [side; 2], |cell| (!city.walls()[cell]).then_some(1)));
        let mut drive = || {
            while !waiting.is_empty() {
                let costs = searches.next().unwrap();
                let choices = waiting
                    .iter()
                    .enumerate()
                    .filter_map(|(index, it)| Some((*costs.get(&it.pickup)?, it.pickup, index)));
                let (approach, _, index) = choices.min()?;
                let ride = *searches.next().unwrap().get(&waiting.remove(index).destination)?;
                fuel = fuel - u64::from(approach + ride) + 2 * u64::from(ride);
            }
            Some(fuel.to_string())
        };
        assert_eq!(drive().unwrap_or("-1".into()), city.solve_textbook().unwrap().to_string());
    }
}

#[test]
fn a_walk_to_school_replays_to_its_answer() {
    for input in inputs("school-path") {
        let town = school_path::Instance::read(&input, Settings::STRICT).unwrap();
        let (trace, goal) = (town.trace().unwrap(), Cell::new(town.rows() - 1, town.columns() - 1));
        let answer = town.solve_textbook().unwrap();
        if trace.is_by_cell {
            let price = |cell| town.jams().iter().all(|jam| !jam.covers(cell)).then_some(1);
            let moves =
                replay(&trace.searches[0], [town.rows(), town.columns()], price).remove(&goal);
            assert_eq!(
                moves.map_or(school_path::Answer::Blocked, school_path::Answer::Moves),
                answer
            );
        }
    }
}

#[test]
fn a_small_board_replays_to_its_answer() {
    use danger_game::{Answer, Instance, Zone};
    for input in inputs("danger-game") {
        let large = Instance::read(&input, Settings::STRICT).unwrap();
        let shrunk = |zones: &[Zone]| {
            let corner = |cell: Cell| Cell::new(cell.row / 25, cell.column / 25);
            zones
                .iter()
                .map(|zone| Zone::between(corner(zone.low()), corner(zone.high())))
                .collect_vec()
        };
        let board = Instance::new(20, &shrunk(large.dangerous()), &shrunk(large.deadly())).unwrap();
        let is_in = |zones: &[Zone], cell| zones.iter().any(|zone| zone.covers(cell));
        let price =
            |cell| (!is_in(board.deadly(), cell)).then(|| is_in(board.dangerous(), cell).into());
        let lives =
            replay(&board.trace().unwrap().searches[0], [21; 2], price).remove(&Cell::new(20, 20));
        assert_eq!(
            lives.map_or(Answer::Blocked, |it| Answer::LivesLost(it.into())),
            board.solve_textbook().unwrap()
        );
    }
}

#[test]
fn the_chain_alone_blocks_the_way() {
    for (name, blocked) in [("school-path", "NO"), ("danger-game", "-1")] {
        for input in inputs(name) {
            let instance = problem(name).read(input.as_bytes(), Settings::STRICT).unwrap();
            let barrier = instance.report().picture.barrier;
            assert_eq!(barrier.is_empty(), instance.fast() != blocked, "{input}");
            let mut lines = barrier.iter().map(|obstacle| match obstacle.region {
                Region::Diamond { centre, radius } => {
                    format!("{} {} {radius}", centre.row + 1, centre.column + 1)
                }
                Region::Rectangle { low, high } => {
                    format!("{} {} {} {}", low.column, low.row, high.column, high.row)
                }
                _ => unreachable!(),
            });
            let head = if blocked == "NO" { input.lines().next().unwrap() } else { "0" };
            let alone = format!("{head} {} {}", barrier.len(), lines.join(" "));
            let alone = problem(name).read(alone.as_bytes(), Settings::default()).unwrap();
            assert!(barrier.is_empty() || alone.textbook().unwrap() == blocked, "{input}");
        }
    }
}

#[test]
fn the_largest_pages_are_under_3_mb() {
    for problem in PROBLEMS {
        for shape in problem.shapes {
            let instance =
                problem.read(shape.make(1, 1).text.as_bytes(), Settings::default()).unwrap();
            let page = instance
                .steps()
                .map(|trace| gridcore::front::page(&instance.report(), &trace, "</script>"));
            let page = page.unwrap_or_default();
            assert!(
                page.len() < 3_000_000 && page.matches("</script>").count() <= 2,
                "{}: {}",
                shape.name,
                page.len()
            );
        }
    }
}
