//! A cheapest walk that is easy to follow.
//!
//! Safe ground costs nothing, so the search's own route may wander. But any walk is cheapest if each
//! of its steps costs just the difference in lives that the search found. Among those steps, a second
//! search takes whole straight stretches at a time, and so finds a walk with few turns.

use std::collections::VecDeque;
use std::iter::successors;

use gridcore::Cell;

use crate::Instance;
use crate::barrier::is_sealed;
use crate::fast::search;
use crate::graph::{DIRECTIONS, Graph, Node};
use crate::lines::Lines;

/// The start, each turn and the goal, with the lives lost so far.
pub(crate) fn cheapest_walk(instance: &Instance) -> Option<Vec<(Cell, u64)>> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    let graph = Graph::new(&lines);
    let lives = search(&graph, true);
    let lives_at = |node| lives[graph.index(node)];
    let goal = graph.goal();

    // For each crossing, the stretches that it takes and where the last one begins. 0 is unseen.
    let mut ways = vec![(0_u32, Node::default()); graph.len()];
    ways[0].0 = 1;
    let mut queue = VecDeque::from([Node::default()]);
    while ways[graph.index(goal)].0 == 0 {
        let from = queue.pop_front()?;
        let stretches = ways[graph.index(from)].0 + 1;
        for direction in DIRECTIONS {
            let onward = |&node: &Node| {
                let (next, cost) = graph.step(node, direction)?;
                (lives_at(next) >= lives_at(goal) && lives_at(next) + cost == lives_at(node))
                    .then_some(next)
            };
            for node in successors(onward(&from), onward) {
                match ways[graph.index(node)].0 {
                    0 => {
                        ways[graph.index(node)] = (stretches, from);
                        queue.push_back(node);
                    }
                    // From a crossing that took fewer, the same line is followed anyway.
                    earlier if earlier < stretches => break,
                    _ => {}
                }
            }
        }
    }

    let back = |&node: &Node| (node != Node::default()).then(|| ways[graph.index(node)].1);
    let cell = |node: Node| {
        Cell::new(lines.rows[usize::from(node.row)], lines.columns[usize::from(node.column)])
    };
    let mut walk: Vec<_> = successors(Some(goal), back)
        .map(|node| (cell(node), graph.lives_lost(node, lives_at(node))))
        .collect();
    walk.reverse();
    Some(walk)
}
