//! A plain solution to danger-game, in which each known mistake can be switched on.
//!
//! It runs thousands of times in a diagnosis, so it uses coordinate compression: it keeps only the
//! lines at and beside a zone's borders, and runs Dijkstra's algorithm on their crossings.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

use itertools::{Itertools, iproduct};

use super::mistakes::Wrong;
use crate::builtin::common::{DIAGONALS, Step, directions, numbers};
use crate::problem::{Mutant, Reply};

const FAR: i32 = 500;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Zone {
    pub x: (i32, i32),
    pub y: (i32, i32),
    pub is_deadly: bool,
}

/// A crossing, by the indices of its two lines.
type Node = (usize, usize);

struct Board {
    xs: Vec<i32>,
    ys: Vec<i32>,
    /// The lives that it costs to enter each crossing, or `None` if it is deadly.
    costs: Vec<Vec<Option<i32>>>,
    /// How the last search came to each crossing.
    came_from: Vec<Vec<Node>>,
}

pub(super) fn solve(input: &str, mutant: Mutant<'_>) -> Reply {
    let zones = zones(input, mutant);
    if mutant.way(Wrong::BoardOf500) == Some(1)
        && zones.iter().any(|zone| zone.x.1.max(zone.y.1) == FAR)
    {
        return Reply::Crashes;
    }
    let lives = cheapest_walk(&zones, mutant)
        .map(|it| it.0)
        .filter(|&lives| lives <= 1000 || !mutant.has(Wrong::InfinityIsTooSmall));
    let stand_in = mutant
        .way(Wrong::NoWayIsANumber)
        .map_or(-1, |way| [0, i32::MAX, 1_000_000_000, 987_654_321, 1_000_000][way]);
    Reply::Prints(lives.unwrap_or(stand_in).to_string())
}

/// The zones as the solution paints them.
pub(super) fn zones(input: &str, mutant: Mutant<'_>) -> Vec<Zone> {
    let (mut next, mut zones) = (numbers(input), Vec::new());
    for is_deadly in [false, true] {
        for _ in 0..next() {
            zones.push(zone([next(), next(), next(), next()], is_deadly, mutant));
        }
    }
    zones
}

fn zone([x1, y1, x2, y2]: [i32; 4], is_deadly: bool, mutant: Mutant<'_>) -> Zone {
    // Way 0 is about both kinds of zone, way 1 about the deadly ones, and way 2 about the others.
    let applies = |way: usize| [true, is_deadly, !is_deadly][way];
    let (x, y) = match mutant.way(Wrong::MixesUpCoordinates) {
        Some(0) if is_deadly => ((y1, y2), (x1, x2)),
        Some(1) => ((x1, y1), (x2, y2)),
        _ => ((x1, x2), (y1, y2)),
    };
    let sort = |(one, other): (i32, i32)| (one.min(other), one.max(other));
    let swapped_if = |is_swapped: bool| if is_swapped { ((x.1, x.0), (y.1, y.0)) } else { (x, y) };
    let (x, y) = match mutant.way(Wrong::SwapsWholeCorners) {
        _ if mutant.way(Wrong::UnsortedCorners).is_some_and(applies) => (x, y),
        Some(0) => swapped_if(x.0 > x.1),
        Some(1) => swapped_if(x.0 > x.1 || y.0 > y.1),
        Some(2) => (sort(x), y),
        Some(_) => (x, sort(y)),
        None => (sort(x), sort(y)),
    };
    // What is added to the low and the high end, in X and in Y.
    let (along_x, along_y) = match mutant.way(Wrong::BordersExcluded) {
        Some(way @ 0..3) if applies(way) => ((0, -1), (0, -1)),
        Some(3) => ((0, -1), (0, 0)),
        Some(4) => ((0, 0), (0, -1)),
        Some(5) => ((1, -1), (1, -1)),
        Some(6) => ((1, 0), (1, 0)),
        Some(7) => ((1, 0), (0, 0)),
        Some(8) => ((0, 0), (1, 0)),
        _ => ((0, 0), (0, 0)),
    };
    // Way 0 is about both axes, way 1 about X, and way 2 about Y.
    let adjusted = |(low, high): (i32, i32), (to_low, to_high): (i32, i32), axis: usize| {
        let has = |wrong: Wrong| mutant.way(wrong).is_some_and(|way| way == 0 || way == axis);
        let high = high + to_high + i32::from(has(Wrong::ZonesOneTooLarge));
        (low + to_low, if has(Wrong::PaintsUpTo499) { high.min(FAR - 1) } else { high })
    };
    let (mut x, mut y) = (adjusted(x, along_x, 1), adjusted(y, along_y, 2));
    if let Some(way) =
        mutant.way(Wrong::OneBorderMisplaced).filter(|way| (way / 8 == 1) == is_deadly)
    {
        *[&mut x.0, &mut x.1, &mut y.0, &mut y.1][way / 2 % 4] += [-1, 1][way % 2];
    }
    // Way 1 takes the deadly zones for the dangerous ones instead.
    match mutant.way(Wrong::DangerIsFree) {
        Some(_) if !is_deadly => return Zone { x: (1, 0), y, is_deadly },
        Some(1) => return Zone { x, y, is_deadly: false },
        _ => {}
    }
    let is_deadly =
        mutant.way(Wrong::ConfusesTheKinds).map_or(is_deadly, |way| way == 1 || !is_deadly);
    Zone { x, y, is_deadly }
}

/// The lives lost, and the X and Y of the walk's points from its end back.
pub(super) fn cheapest_walk(
    zones: &[Zone],
    mutant: Mutant<'_>,
) -> Option<(i32, impl Iterator<Item = (i32, i32)> + use<>)> {
    let far = FAR - i32::from(mutant.has(Wrong::BoardOf500));
    let mut board = Board::paint(zones, far + i32::from(mutant.has(Wrong::BoardTooLarge)), mutant);
    let goal = (board.xs.binary_search(&far).ok()?, board.ys.binary_search(&far).ok()?);
    let at_start = match (board.costs[0][0], mutant.way(Wrong::ChargesTheStart)) {
        (None, _) if mutant.has(Wrong::DiesOnTheStart) => return None,
        (Some(cost), Some(_)) => cost,
        (None, Some(1)) => 1,
        _ => 0,
    };
    // Way 2 pays for the cell that it leaves, so never for the goal.
    let is_goal_free =
        mutant.has(Wrong::GoalIsFree) || mutant.way(Wrong::ChargesTheStart) == Some(2);
    let at_goal = &mut board.costs[goal.0][goal.1];
    *at_goal = match *at_goal {
        Some(_) if is_goal_free => Some(0),
        None => mutant.way(Wrong::EntersADeadlyGoal).map(|way| way as i32),
        cost => cost,
    };
    board.costs[0][0] = Some(0);

    let lacking = mutant.way(Wrong::LacksADirection);
    let mut steps = directions(mutant.way(Wrong::PlainQueue).unwrap_or(0));
    steps.retain(|&(dx, dy)| lacking.is_none_or(|way| [dx + dy, dx, dy][way] >= 0));
    steps.extend(DIAGONALS.iter().filter(|_| mutant.has(Wrong::MovesDiagonally)));
    let mut end = goal;
    let lives = if mutant.has(Wrong::PlainQueue) {
        board.first_shortest_walk(goal, &steps)
    } else if let Some(way) = mutant.way(Wrong::SearchesDepthFirst) {
        board.first_walk(goal, &directions([0, 1][way]))
    } else if mutant.has(Wrong::EndsInTheLastLine) {
        let best = board.dijkstra((0, 0), &steps, |_, lives| lives);
        let last_lines =
            iproduct!(0..=goal.0, 0..=goal.1).filter(|it| it.0 == goal.0 || it.1 == goal.1);
        end = last_lines.min_by_key(|it| best[it.0][it.1].unwrap_or(i32::MAX))?;
        best[end.0][end.1]
    } else {
        board.dijkstra((0, 0), &steps, |_, lives| lives)[goal.0][goal.1]
    };
    let Board { xs, ys, came_from, .. } = board;
    let back = successors(Some(end), move |&(x, y)| ((x, y) != (0, 0)).then(|| came_from[x][y]));
    Some((at_start + lives?, back.map(move |(x, y)| (xs[x], ys[y]))))
}

impl Board {
    fn paint(zones: &[Zone], far: i32, mutant: Mutant<'_>) -> Self {
        let lines = |along: fn(&Zone) -> (i32, i32)| {
            let borders =
                zones.iter().flat_map(|zone| <[i32; 2]>::from(along(zone))).chain([0, FAR]);
            let near = borders.flat_map(|at| [at - 1, at, at + 1]);
            near.filter(|at| (0..=far).contains(at)).sorted_unstable().dedup().collect_vec()
        };
        let (xs, ys) = (lines(|zone| zone.x), lines(|zone| zone.y));
        let within = |lines: &[i32], (low, high): (i32, i32)| {
            lines.partition_point(|&at| at < low)..lines.partition_point(|&at| at <= high)
        };
        let (adding, danger_wins) =
            (mutant.way(Wrong::OverlapsAddUp), mutant.has(Wrong::DangerOverDeath));
        let through_death = mutant.way(Wrong::WalksThroughDeath).map(|way| way as i32);
        let is_hollow = mutant.has(Wrong::PaintsOnlyTheOutline);
        let mut costs = vec![vec![Some(0); ys.len()]; xs.len()];
        for zone in zones {
            for (x, y) in iproduct!(within(&xs, zone.x), within(&ys, zone.y)) {
                let is_within = |at: i32, (low, high): (i32, i32)| low < at && at < high;
                if is_hollow && is_within(xs[x], zone.x) && is_within(ys[y], zone.y) {
                    continue;
                }
                let cost = &mut costs[x][y];
                *cost = match (zone.is_deadly, *cost) {
                    (true, Some(1..)) if danger_wins => *cost,
                    (true, _) => through_death,
                    (false, Some(lives)) if adding == Some(0) => Some(lives + 1),
                    // The sum 2 is this solution's mark for a deadly cell.
                    (false, Some(1) | None) if adding == Some(1) => None,
                    (false, _) => Some(1),
                };
            }
        }
        Self { came_from: vec![vec![(0, 0); ys.len()]; xs.len()], xs, ys, costs }
    }

    /// The next crossing, the moves to it, and the lives that they cost.
    fn step(&self, (x, y): Node, (dx, dy): Step) -> Option<(Node, i32, i32)> {
        let next = (x.checked_add_signed(dx as isize)?, y.checked_add_signed(dy as isize)?);
        let cost = (*self.costs.get(next.0)?.get(next.1)?)?;
        let moves = (self.xs[next.0] - self.xs[x]).abs().max((self.ys[next.1] - self.ys[y]).abs());
        Some((next, moves, moves * cost))
    }

    /// The least `price` of a walk from `start` to each crossing. It is given a step's moves and lives.
    fn dijkstra(
        &mut self,
        start: Node,
        steps: &[Step],
        price: fn(i32, i32) -> i32,
    ) -> Vec<Vec<Option<i32>>> {
        let mut best = vec![vec![None; self.ys.len()]; self.xs.len()];
        best[start.0][start.1] = Some(0);
        let mut queue = BinaryHeap::from([(Reverse(0), start)]);
        while let Some((Reverse(paid), node)) = queue.pop() {
            for &step in steps {
                let Some((next, moves, lives)) = self.step(node, step) else { continue };
                let total = paid + price(moves, lives);
                if best[next.0][next.1].is_none_or(|known| total < known) {
                    best[next.0][next.1] = Some(total);
                    self.came_from[next.0][next.1] = node;
                    queue.push((Reverse(total), next));
                }
            }
        }
        best
    }

    /// The lives lost on the walk that a stack finds. A real one winds through every cell, so this
    /// is only like it.
    fn first_walk(&mut self, goal: Node, steps: &[Step]) -> Option<i32> {
        let mut seen = vec![false; self.xs.len() * self.ys.len()];
        let mut stack = vec![((0, 0), (0, 0), 0)];
        loop {
            let (node, from, lost): (Node, Node, i32) = stack.pop()?;
            if !std::mem::replace(&mut seen[node.0 * self.ys.len() + node.1], true) {
                self.came_from[node.0][node.1] = from;
                if node == goal {
                    return Some(lost);
                }
                let onward = steps.iter().filter_map(|&step| self.step(node, step));
                stack.extend(onward.map(|(next, _, lives)| (next, node, lost + lives)));
            }
        }
    }

    /// The lives lost on the walk that a plain queue finds: the one with the fewest moves that
    /// always takes the earliest of `steps` that it can.
    fn first_shortest_walk(&mut self, goal: Node, steps: &[Step]) -> Option<i32> {
        self.costs[goal.0][goal.1]?;
        let to_goal = self.dijkstra(goal, &directions(0), |moves, _| moves);
        let (mut node, mut lost) = ((0, 0), 0);
        while node != goal {
            let left = to_goal[node.0][node.1]?;
            let mut onward = steps.iter().filter_map(|&step| self.step(node, step));
            let (next, _, lives) =
                onward.find(|&((x, y), moves, _)| to_goal[x][y] == Some(left - moves))?;
            self.came_from[next.0][next.1] = node;
            (node, lost) = (next, lost + lives);
        }
        Some(lost)
    }
}
