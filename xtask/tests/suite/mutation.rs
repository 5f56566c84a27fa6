//! Mutation testing, which owes nothing to the catalogue. In three plain solutions every number is
//! made one more and one less, every condition true and false, and every pair swapped. A mutant that
//! is wrong on any of many generated cases must fail the exported set and the first generated cases.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, VecDeque};
use std::panic::Location;

use itertools::{Itertools, iproduct};
use rstest::rstest;
use xtask::cases::{Plan, test_set};
use xtask::problem::DEFAULT_SEED;

type Site = (u32, u32);
type Numbers<'a> = &'a mut dyn FnMut() -> i32;
/// `None` stands for a crash.
type Solution = fn(Numbers<'_>) -> Option<String>;

thread_local! {
    static MUTANT: Cell<Option<(Site, bool)>> = const { Cell::new(None) };
    static SITES: RefCell<BTreeSet<Site>> = const { RefCell::new(BTreeSet::new()) };
}

/// Which of its two mutations the caller has now, if any.
#[track_caller]
fn mutation() -> Option<bool> {
    let site = (Location::caller().line(), Location::caller().column());
    let Some((mutated, way)) = MUTANT.get() else {
        SITES.with_borrow_mut(|sites| sites.insert(site));
        return None;
    };
    (mutated == site).then_some(way)
}

#[track_caller]
fn n(number: i32) -> i32 {
    number + mutation().map_or(0, |way| if way { 1 } else { -1 })
}

#[track_caller]
fn is(condition: bool) -> bool {
    mutation().unwrap_or(condition)
}

#[track_caller]
fn pair(one: i32, other: i32) -> (i32, i32) {
    mutation().map_or((one, other), |way| (other, if way { one } else { other }))
}

struct Table(Vec<Vec<i32>>);

impl Table {
    fn new((rows, columns): (i32, i32), value: i32) -> Self {
        Self(vec![vec![value; columns as usize]; rows as usize])
    }

    fn at(&mut self, (row, column): (i32, i32)) -> Option<&mut i32> {
        self.0.get_mut(row as usize)?.get_mut(column as usize)
    }
}

/// 0-1 BFS from `start` within `first..=last`. A cell of `map` is its cost, or -1 for a wall.
fn search(map: &mut Table, start: (i32, i32), first: i32, last: (i32, i32)) -> Option<Table> {
    let mut best = Table::new((last.0 + 2, last.1 + 2), -1);
    *best.at(start)? = 0;
    let mut queue = VecDeque::from([(start, n(0))]);
    while let Some(((r, c), paid)) = queue.pop_front() {
        for next in [(r - n(1), c), (r + n(1), c), (r, c - n(1)), (r, c + n(1))] {
            let is_inside = next.0 >= n(first)
                && next.1 >= n(first)
                && next.0 <= n(last.0)
                && next.1 <= n(last.1);
            if is_inside && is(*map.at(next)? >= n(0)) && *best.at(next)? == -1 {
                let cost = (*map.at(next)?).max(0);
                *best.at(next)? = (paid + cost).max(0);
                if is(cost == 0) {
                    queue.push_front((next, paid + cost));
                } else {
                    queue.push_back((next, paid + cost));
                }
            }
        }
    }
    Some(best)
}

fn start_taxi(next: Numbers<'_>) -> Option<String> {
    let (side, count, mut fuel) = (next(), next(), n(next()));
    let mut map = Table::new((side + 2, side + 2), 1);
    for (row, column) in iproduct!(1..=side, 1..=side) {
        *map.at(pair(row, column))? = if is(next() == 1) { -1 } else { n(1) };
    }
    let mut taxi = pair(next(), next());
    let mut waiting =
        (0..count).map(|_| (pair(next(), next()), pair(next(), next()))).collect_vec();
    for _ in 0..n(count) {
        let mut near = search(&mut map, taxi, 1, (side, side))?;
        let ranks = waiting.iter().map(|&(at, _)| Some((*near.at(at)?, pair(at.0, at.1))));
        let ranks = ranks.collect::<Option<Vec<_>>>()?;
        let index = ranks.iter().position_min()?;
        let (approach, (from, to)) = (ranks[index].0, waiting.remove(index));
        let ride = *search(&mut map, from, 1, (side, side))?.at(to)?;
        fuel -= n(approach) + n(ride);
        if is(approach < n(0)) || is(ride < n(0)) || is(fuel < n(0)) {
            return Some("-1".into());
        }
        (taxi, fuel) = (pair(to.0, to.1), fuel + n(2) * ride);
    }
    Some(fuel.to_string())
}

fn school_path(next: Numbers<'_>) -> Option<String> {
    let (rows, columns) = pair(next(), next());
    let mut map = Table::new((rows + 2, columns + 2), 1);
    for _ in 0..n(next()).min(3000) {
        let ((row, column), radius) = (pair(n(next()), n(next())), n(next()));
        let mut close = |r: i32, c: i32| {
            let (height, width) = pair(rows, columns);
            if is(r >= n(1)) && is(c >= n(1)) && is(r <= n(height)) && is(c <= n(width)) {
                *map.at((r, c))? = -1;
            }
            Some(())
        };
        if is(radius == n(0)) {
            close(row, column)?;
        }
        for (i, j) in (n(0)..n(radius)).map(|i| (i, n(radius) - i)) {
            close(n(row - j), n(column + i))?;
            close(n(row + i), n(column + j))?;
            close(n(row + j), n(column - i))?;
            close(n(row - i), n(column - j))?;
        }
    }
    let moves =
        *search(&mut map, (n(1), n(1)), 1, pair(rows, columns))?.at((n(rows), n(columns)))?;
    Some(if is(moves < n(0)) { "NO".into() } else { format!("YES\n{moves}") })
}

fn danger_game(next: Numbers<'_>) -> Option<String> {
    let mut map = Table::new((503, 503), n(0));
    for cost in [n(1), n(-1)] {
        for _ in 0..next().min(50) {
            let ((x1, y1), (x2, y2)) = (pair(next(), next()), pair(next(), next()));
            let (x1, x2) = if is(x1 > n(x2)) { (x2, x1) } else { (x1, x2) };
            let (y1, y2) = if is(y1 > n(y2)) { (y2, y1) } else { (y1, y2) };
            for (x, y) in iproduct!(n(x1)..=n(x2), n(y1)..=n(y2)) {
                map.at((x, y)).into_iter().for_each(|cell| *cell = cost);
            }
        }
    }
    Some(search(&mut map, (n(0), n(0)), 0, (500, 500))?.at((n(500), n(500)))?.to_string())
}

#[rstest]
#[case("start-taxi", start_taxi, 1000)]
#[case("school-path", school_path, 1000)]
#[case("danger-game", danger_game, 100)]
fn a_mutant_that_passes_changes_no_answer(
    #[case] name: &str,
    #[case] solution: Solution,
    #[case] many: usize,
) {
    let problem = &crate::package(name);
    let answered = |inputs: Vec<String>| {
        let quick = inputs.into_iter().filter(|it| it.len() < 3000 && !it.starts_with("3000 3000"));
        quick.map(|input| (problem.answer(&input).unwrap(), input)).collect_vec()
    };
    let generated = |seed: u64, count: usize| {
        let plan = Plan::generated(problem, seed, 2000);
        answered((0..count).map(|index| plan.draws().case(index).unwrap().unwrap().input).collect())
    };
    let exported = answered(
        test_set(problem, DEFAULT_SEED).unwrap().into_iter().map(|it| it.0.input).collect(),
    );
    let stored = answered(problem.stored_cases().map(|it| it.input).collect());
    let (first, wide) = ([generated(DEFAULT_SEED, 64), stored].concat(), generated(99, many));
    let passes = |cases: &[(String, String)]| {
        cases.iter().all(|(answer, input)| {
            let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
            solution(&mut || numbers.next().unwrap_or(0)).as_deref() == Some(answer.trim_end())
        })
    };
    assert!(passes(&exported[..12]));
    let mutants = iproduct!(SITES.take(), [true, false]).collect_vec();
    MUTANT.set(Some(((0, 0), true)));
    assert!(passes(&exported) && mutants.len() > 50);
    let survivors = mutants.iter().filter_map(|&mutant| {
        MUTANT.set(Some(mutant));
        let missed = [passes(&exported), passes(&first)];
        (missed.contains(&true) && (missed.contains(&false) || !passes(&wide)))
            .then_some((mutant, missed))
    });
    assert_eq!(survivors.collect_vec(), []);
}
