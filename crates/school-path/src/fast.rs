//! The fast method: work with the jams, and never with the cells.
//!
//! 1. **Cut the free area into corridors**, with a sweep line that moves down the rows ([`sweep`]). A
//!    corridor is the gap between two neighbouring jams, for as long as they stay neighbours. The rows
//!    where neighbours change can be calculated ([`diamond`](crate::diamond)). There are only a few
//!    corridors for each jam.
//!
//!    ```text
//!      a a a a a a a a
//!      b b b # c c c c      One jam makes four corridors:
//!      b b # # # c c c      a above it, b and c beside it, and d below it.
//!      b b b # c c c c
//!      d d d d d d d d
//!    ```
//!
//! 2. **Run Dijkstra's algorithm on the corridors** ([`Corridors`](gridcore::search::Corridors)). A
//!    walk's length is the straight distance plus twice its moves up or left, so only those moves
//!    count. A move sideways can wait until a wall forces it, so a corridor is crossed in one step.
//!
//! A small grid with very many jams is the exception. There the cells are quicker ([`crowded`]).

use crate::{Instance, crowded, sweep};

/// The length of a shortest walk to school, or `None` if there is none.
pub(crate) fn fewest_moves(instance: &Instance) -> Option<u32> {
    if crowded::is_crowded(instance) {
        crowded::fewest_moves(instance)
    } else {
        sweep::corridors(instance).corner_distance()
    }
}
