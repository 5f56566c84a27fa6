//! Shortest routes with moves up, down, left and right.
//!
//! [`Bfs`] and [`ZeroOneBfs`] are the textbook searches. The rest are the fast ones, and share no
//! code with them. `None` always means that there is no route, or none within the cut-off.

mod bfs;
mod chain;
mod corridors;
mod marks;
mod pairs;
mod queue;
mod straight;
mod tolls;
mod watcher;
mod wave;
mod zero_one;

pub use bfs::Bfs;
pub use chain::shortest_chain;
pub use corridors::{Corridors, Wall};
pub use queue::RadixQueue;
pub use straight::StraightRoutes;
pub use tolls::fewest_tolls;
pub use watcher::Watcher;
pub use wave::Wave;
pub use zero_one::{Cost, ZeroOneBfs};

use crate::Cell;

/// The goal that a search reached first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Where it is.
    pub cell: Cell,
    /// The fewest moves to it.
    pub distance: u32,
}
