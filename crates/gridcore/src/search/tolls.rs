//! 0-1 search on bits.
//!
//! All the cells that can be reached at one cost are found together. Free cells are flooded a tile at
//! a time, and the toll cells that the flood touches are where the next cost begins.

use super::wave::{Piece, neighbours};
use crate::{BitGrid, Cell};

/// The least number of `tolls` entered on a way from `start` to `goal` through `open` cells.
///
/// It finds what [`ZeroOneBfs`](super::ZeroOneBfs) finds, up to 64 cells at a time. The start is
/// never entered, so it is free and need not be open.
///
/// Running time: O(cells) at worst, and about O(cells / 64) where the costs are few.
///
/// # Panics
/// If the grids differ in size, or a cell is outside them.
///
/// ```
/// use gridcore::{BitGrid, Cell, Grid, search::fewest_tolls};
///
/// let grid = Grid::from_fn(9, 9, |cell| cell.column == 4);
/// let (open, tolls) = (BitGrid::from_grid(&grid, |_| true), BitGrid::from_grid(&grid, |&it| it));
/// assert_eq!(fewest_tolls(open, &tolls, Cell::new(0, 0), Cell::new(8, 8)), Some(1));
/// ```
pub fn fewest_tolls(open: BitGrid, tolls: &BitGrid, start: Cell, goal: Cell) -> Option<u32> {
    open.check_same_size(tolls);
    let ((start, start_bit), (goal, goal_bit)) = (open.locate(start), open.locate(goal));
    let (stride, mut unseen) = (open.stride, open.tiles);
    unseen[start] &= !start_bit;
    let mut flood = vec![Piece { tile: start, bits: start_bit }];
    // The toll cells that this cost touches, and the tiles that have any.
    let (mut touched, mut touched_tiles) = (vec![0; unseen.len()], Vec::new());

    let mut cost = 0;
    while !flood.is_empty() {
        while let Some(Piece { tile, mut bits }) = flood.pop() {
            let free = unseen[tile] & !tolls.tiles[tile];
            while let grown = neighbours(tile, bits, stride)[0].bits & free & !bits
                && grown != 0
            {
                bits |= grown;
            }
            unseen[tile] &= !bits;
            if tile == goal && bits & goal_bit != 0 {
                return Some(cost);
            }
            for Piece { tile, bits } in neighbours(tile, bits, stride) {
                let entered = bits & unseen[tile];
                if entered == 0 {
                    continue;
                }
                unseen[tile] ^= entered;
                let tolled = entered & tolls.tiles[tile];
                if touched[tile] == 0 && tolled != 0 {
                    touched_tiles.push(tile);
                }
                touched[tile] |= tolled;
                if entered != tolled {
                    flood.push(Piece { tile, bits: entered ^ tolled });
                }
            }
        }
        let tolled = touched_tiles.drain(..);
        flood.extend(tolled.map(|tile| Piece { tile, bits: std::mem::take(&mut touched[tile]) }));
        cost += 1;
    }
    None
}
