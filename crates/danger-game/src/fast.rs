//! The fast method: Dijkstra's algorithm on the crossings of the [lines that matter](crate::lines).
//!
//! The work depends on the number of zones, not on the size of the board. The search counts lives
//! down from plenty, so that 0 means "not reached" and memory that it never gets to stays untouched.

use gridcore::BitGrid;
use gridcore::search::{RadixQueue, fewest_tolls};

use crate::barrier::is_sealed;
use crate::graph::{DIRECTIONS, Graph, Node, PLENTY};
use crate::lines::Lines;
use crate::paint::Terrain;
use crate::{Instance, SIZE, START};

pub(crate) fn lives_lost(instance: &Instance) -> Option<u64> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    if is_crowded(instance, &lines) {
        return search_cells(instance, &lines);
    }
    let graph = Graph::new(&lines);
    Some(graph.lives_lost(graph.goal(), search(&graph, false).pop()?))
}

/// Whether the lines leave out so little of the board that it is quicker to search its cells, as
/// bits. Past the judge's size that is the last resort, so that the cost doesn't follow the board.
fn is_crowded(instance: &Instance, lines: &Lines) -> bool {
    let cells_per_crossing = if u64::from(instance.size) <= *SIZE.judge.end() { 16 } else { 6 };
    let crossings = lines.rows.len() as u64 * lines.columns.len() as u64;
    u64::from(instance.size + 1).pow(2) < cells_per_crossing * crossings
}

/// The lives left at each crossing, the prepaid ones aside. That is exact for the goal, and
/// `is_thorough` makes it so for every crossing that is as cheap to reach.
pub(crate) fn search(graph: &Graph, is_thorough: bool) -> Vec<u64> {
    let goal = graph.len() - 1;
    let mut lives = vec![0; graph.len()];
    let mut queue = RadixQueue::new();
    // Crossings that are reached for nothing skip the queue.
    let mut free = Vec::new();
    lives[0] = PLENTY;
    queue.push(0, Node::default());

    while let Some((lost, first)) = queue.pop() {
        let lives_here = PLENTY - lost;
        if lives_here < lives[goal] {
            break;
        }
        free.extend((lives_here == lives[graph.index(first)]).then_some(first));
        while let Some(node) = free.pop() {
            if graph.index(node) == goal && !is_thorough {
                return lives;
            }
            for direction in DIRECTIONS {
                let Some((next, cost)) = graph.step(node, direction) else { continue };
                let (lives_there, best) =
                    (lives_here.saturating_sub(cost), &mut lives[graph.index(next)]);
                if lives_there > *best {
                    *best = lives_there;
                    if cost == 0 {
                        free.push(next);
                    } else {
                        queue.push(lost + cost, next);
                    }
                }
            }
        }
    }
    lives
}

/// For a board so crowded that nearly every line matters.
fn search_cells(instance: &Instance, lines: &Lines) -> Option<u64> {
    let side = instance.size + 1;
    let (mut open, mut tolls) = (BitGrid::new(side, side), BitGrid::new(side, side));
    open.fill(START, instance.goal(), true);
    for &(zone, terrain) in &lines.zones {
        if terrain == Terrain::Deadly {
            open.fill(zone.low, zone.high, false);
        } else {
            tolls.fill(zone.low, zone.high, true);
        }
    }
    fewest_tolls(open, &tolls, START, instance.goal()).map(u64::from)
}
