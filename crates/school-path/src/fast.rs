//! The fast method: work with the jams, and never with the cells.
//!
//! A *sweep line* cuts the free area into corridors, and *Dijkstra's algorithm* searches those. This
//! page follows one input through every step. Rows and columns count from 0 here, as in the code.
//!
//! ```text
//!   8 5          0  . . . . .
//!   3            1  . A . . .
//!   3 2 1   A    2  A A C . .      C is a single cell, inside A.
//!   6 4 1   B    3  . A . . .
//!   3 3 0   C    4  . . . B .
//!                5  . . B B B
//!                6  . . . B .
//!                7  . . . . .
//! ```
//!
//! # 1. See each jam as an interval ([`diamond`](crate::diamond))
//!
//! In one row a jam is an interval of columns. If that lies inside another jam's, it is *hidden* and
//! changes nothing. The rows in which one jam begins or ceases to hide another have a formula, so no
//! row needs to be looked at. In row 2, A is columns 0 to 2, and it hides C.
//!
//! # 2. Sweep down the rows ([`sweep::corridors`])
//!
//! The line holds a linked list of jams. **After the events of a row, the list has exactly the jams
//! that reach this row and are not hidden in it, from left to right.** (Of two with the same interval,
//! it has one.) So the row's free cells are the gaps between neighbours in the list, with the grid's
//! edges at its two ends. Each gap knows the row in which it began, and all free cells above that are
//! in finished corridors. Every row in which the list changes is an event in a priority queue, and the
//! line jumps from one to the next.
//!
//! | Row | Event | The list after it | Gaps that end |
//! |---|---|---|---|
//! | 1 | A appears | A | row 0, from edge to edge |
//! | 2 | C appears, is hidden, and will never come out | A | |
//! | 4 | A leaves, then B appears | B | rows 1 to 3, on each side of A |
//! | 7 | B leaves | | rows 4 to 6, on each side of B |
//! | | the end of the grid | | row 7 |
//!
//! # 3. Keep each gap as a corridor ([`Corridors::add`](gridcore::search::Corridors::add))
//!
//! A corridor is only its first row, its last row and its two walls. A gap whose walls meet is cut
//! there, as the one left of A is in row 2. This input has eight corridors:
//!
//! ```text
//!   0  a a a a a
//!   1  b # d d d
//!   2  # # # d d
//!   3  c # d d d
//!   4  e e e # f
//!   5  e e # # #
//!   6  e e e # g
//!   7  h h h h h
//! ```
//!
//! # 4. Find which corridors touch (gridcore's `search/corridors/adjacency.rs`)
//!
//! The graph's vertices are the corridors' tops and bottoms. A top is joined to the bottoms in the row
//! above that share a column with it: a to b and d, c to e, d to e and f, and e and g to h.
//!
//! # 5. Search ([`Corridors::corner_distance`](gridcore::search::Corridors::corner_distance))
//!
//! Each move up or left must be made up for by one down or right. So a walk's length is the straight
//! distance plus twice its *backward* moves, and Dijkstra's algorithm counts only those. A move
//! sideways can wait until a wall forces it, so a corridor is crossed in one step, and the walk's
//! column is carried along (`Corridor::cross` in gridcore's `search/corridors/corridor.rs`).
//!
//! | The walk reaches | In column | Backward moves |
//! |---|---|---|
//! | a | 0 | 0 |
//! | the top of d | 2 | 0 |
//! | the bottom of d, pushed right by A's tip | 3 | 0 |
//! | the top of e | 2 | 1 |
//! | the bottom of e, pushed left by B's tip | 1 | 2 |
//! | h, which has the school | 1 | 2 |
//!
//! The straight distance is 7 + 4, so the answer is 11 + 2 × 2 = 15.
//!
//! ```
//! use school_path::{Instance, Problem, Settings};
//!
//! let instance = Instance::read("8 5  3  3 2 1  6 4 1  3 3 0", Settings::STRICT)?;
//! assert_eq!(instance.route().unwrap().moves(), 15);
//! # Ok::<(), gridcore::input::Error>(())
//! ```
//!
//! # The exception ([`crowded`])
//!
//! On a grid with few cells for each jam, a breadth-first search of the cells is quicker. The plain
//! answer then takes that way, as it would for a grid as tiny as this one. A route always comes from
//! the corridors.

use crate::{Instance, crowded, sweep};

/// The length of a shortest walk to school, or `None` if there is none.
pub(crate) fn fewest_moves(instance: &Instance) -> Option<u32> {
    if crowded::is_crowded(instance) {
        crowded::fewest_moves(instance)
    } else {
        sweep::corridors(instance).corner_distance()
    }
}
