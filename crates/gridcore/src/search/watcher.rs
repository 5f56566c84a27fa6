//! A way to see the steps of a textbook search.

use crate::Cell;

/// Is told each step of a search. `()` is the watcher that ignores them, and it costs nothing.
pub trait Watcher {
    /// Whether the search has to report anything.
    const IS_WATCHING: bool = true;

    /// A search begins, with `cell` alone in its queue.
    fn start(&mut self, cell: Cell);

    /// The cell at the front leaves the queue.
    fn take(&mut self);

    /// A neighbour of that cell enters the queue, at its front or its back. `cost` is from the start.
    fn add(&mut self, cell: Cell, cost: u32, is_at_front: bool);
}

impl Watcher for () {
    const IS_WATCHING: bool = false;

    fn start(&mut self, _: Cell) {}

    fn take(&mut self) {}

    fn add(&mut self, _: Cell, _: u32, _: bool) {}
}
