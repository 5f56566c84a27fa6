//! A cheapest walk that is easy to follow.
//!
//! Safe ground costs nothing, so the search's own route may wander. But any walk is cheapest if each
//! of its steps costs just the difference in lives that the search found. Among those steps, a second
//! search takes whole straight stretches at a time, and so finds a walk with few turns.

use std::collections::VecDeque;
use std::iter::successors;

use gridcore::Cell;

use crate::Instance;
use crate::a_star::{Until, search};
use crate::barrier::is_sealed;
use crate::compression::Lines;
use crate::graph::{DIRECTIONS, Graph, Node};

/// How a crossing is reached.
#[derive(Clone, Copy, Default)]
struct Way {
    /// One more than the stretches that it takes, or 0 if it is not reached yet.
    stretches: u32,
    /// Where the last stretch begins.
    from: Node,
}

/// The start, each turn and the goal, with the lives lost so far.
pub(crate) fn cheapest_walk(instance: &Instance) -> Option<Vec<(Cell, u64)>> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    let graph = Graph::new(&lines);
    let distances = search(&graph, Until::PastGoal);
    let distance = |node| distances.get(graph.index(node));
    let goal = graph.goal();

    let mut ways = vec![Way::default(); graph.len()];
    ways[0].stretches = 1;
    let mut queue = VecDeque::from([Node::default()]);
    while ways[graph.index(goal)].stretches == 0 {
        let from = queue.pop_front()?;
        let stretches = ways[graph.index(from)].stretches + 1;
        for direction in DIRECTIONS {
            let onward = |&node: &Node| {
                let (next, cost) = graph.step(node, direction)?;
                (distance(next) <= distance(goal) && distance(node) + cost == distance(next))
                    .then_some(next)
            };
            for node in successors(onward(&from), onward) {
                match ways[graph.index(node)].stretches {
                    0 => {
                        ways[graph.index(node)] = Way { stretches, from };
                        queue.push_back(node);
                    }
                    // From a crossing that took fewer, the same line is followed anyway.
                    earlier if earlier < stretches => break,
                    _ => {}
                }
            }
        }
    }

    let back = |&node: &Node| (node != Node::default()).then(|| ways[graph.index(node)].from);
    let cell = |node: Node| {
        Cell::new(lines.rows[usize::from(node.row)], lines.columns[usize::from(node.column)])
    };
    let mut walk: Vec<_> = successors(Some(goal), back)
        .map(|node| (cell(node), graph.lives_lost(node, distance(node))))
        .collect();
    walk.reverse();
    Some(walk)
}
