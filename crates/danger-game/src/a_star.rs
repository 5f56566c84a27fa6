//! A* on the crossings. That is Dijkstra's algorithm on the [reduced costs](crate::graph).

use gridcore::search::RadixQueue;

use crate::graph::{DIRECTIONS, Graph, IMPASSABLE, Node};

/// How far to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Only the goal's distance is sure to be exact.
    Goal,
    /// So is every distance that is no greater.
    PastGoal,
}

/// The reduced distance to each crossing, or [`IMPASSABLE`] if it is not reached.
///
/// Each is stored as `IMPASSABLE - distance`. A fresh array is then all zeros, which the system hands
/// out without touching the memory.
pub(crate) struct Distances(Vec<u64>);

impl Distances {
    #[inline]
    pub fn get(&self, index: usize) -> u64 {
        IMPASSABLE - self.0[index]
    }

    #[inline]
    fn set(&mut self, index: usize, distance: u64) {
        self.0[index] = IMPASSABLE - distance;
    }
}

pub(crate) fn search(graph: &Graph, until: Until) -> Distances {
    let (start, goal) = (Node::default(), graph.index(graph.goal()));
    let mut distances = Distances(vec![0; graph.len()]);
    let mut queue = RadixQueue::new();
    // Crossings that are reached at no cost skip the queue, as in a 0-1 search.
    let mut free = Vec::new();
    distances.set(graph.index(start), 0);
    queue.push(0, start);

    while let Some((distance, first)) = queue.pop() {
        if distance > distances.get(goal) {
            break;
        }
        free.extend((distance == distances.get(graph.index(first))).then_some(first));
        while let Some(node) = free.pop() {
            if graph.index(node) == goal && until == Until::Goal {
                return distances;
            }
            for direction in DIRECTIONS {
                let Some((next, cost)) = graph.step(node, direction) else { continue };
                if distance + cost < distances.get(graph.index(next)) {
                    distances.set(graph.index(next), distance + cost);
                    if cost == 0 {
                        free.push(next);
                    } else {
                        queue.push(distance + cost, next);
                    }
                }
            }
        }
    }
    distances
}
