//! The fast method: A* on a compressed board. Its work depends on the zones, not on the board's size.
//!
//! 1. **Look for a barrier** ([`barrier`](crate::barrier)). If touching deadly zones join one side of
//!    the board to the other, the answer is -1 and no search is needed.
//! 2. **Compress the coordinates** ([`compression`](crate::compression)). Keep only the borders and the
//!    lines just outside each zone. Some cheapest walk turns only where those lines cross.
//! 3. **Search the crossings with A\*** ([`a_star`]). Its potential is what every walk must pay to get
//!    from one line to the next ([`graph`](crate::graph)), and its queue is a radix heap.
//!
//! Where compression leaves out too little, step 3 searches the cells as bits instead ([`crowded`]).

use crate::barrier::is_sealed;
use crate::compression::Lines;
use crate::graph::Graph;
use crate::{Instance, a_star, crowded};

/// The fewest lives lost on the way to the goal, or `None` if there is no way.
pub(crate) fn lives_lost(instance: &Instance) -> Option<u64> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    if crowded::is_crowded(instance, &lines) {
        return crowded::lives_lost(instance, &lines);
    }
    let graph = Graph::new(&lines);
    let distances = a_star::search(&graph, a_star::Until::Goal);
    Some(graph.lives_lost(graph.goal(), distances.get(graph.index(graph.goal()))))
}
