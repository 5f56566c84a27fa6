//! Nine million costs in a page: lists of small numbers, which `steps.js` unpacks.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::report::{Block, Search};

/// The cost of every cell, plus 1, or 0 if the search never found it. Along a row a cost stays level
/// or changes by one for long, so each run is two numbers: four times its length plus its slope
/// (0 for cells not found, then falling, level, rising), and how far its first cost is from that
/// of the first cell found among the three above it, or else from the last.
pub(super) fn costs(search: &Search, [rows, columns]: [u32; 2]) -> String {
    let mut grid = vec![0_u32; rows as usize * columns as usize];
    for (&cell, &cost) in search.found.iter().zip(&search.costs) {
        grid[cell as usize] = cost + 1;
    }
    let (mut numbers, mut rest, mut last) = (Vec::new(), &grid[..], 0);
    while let Some(&first) = rest.first() {
        let step = |from: u32, to: u32| i64::from(to) - i64::from(from);
        let slope = rest
            .get(1)
            .map(|&next| step(first, next))
            .filter(|it| first > 0 && it.abs() <= 1)
            .unwrap_or(0);
        let goes_on =
            |pair: &&[u32]| step(pair[0], pair[1]) == slope && (pair[1] > 0) == (first > 0);
        let length = 1 + rest.windows(2).take_while(goes_on).count();
        if first == 0 {
            numbers.push(4 * length as i64);
        } else {
            let above =
                (grid.len() - rest.len()).checked_sub(columns as usize + 1).filter(|_| columns > 2);
            let near = above.and_then(|at| grid[at..at + 3].iter().copied().find(|&it| it > 0));
            numbers.extend([4 * length as i64 + slope + 2, step(near.unwrap_or(last), first)]);
            last = rest[length - 1];
        }
        rest = &rest[length..];
    }
    pack(numbers)
}

/// Each point as its rows and columns from the one before.
pub(super) fn route(points: &[Block], columns: u32) -> String {
    let cells = points.iter().map(|&it| [it / columns, it % columns].map(i64::from));
    let steps = cells.scan([0, 0], |last, cell| {
        let from = std::mem::replace(last, cell);
        Some([cell[0] - from[0], cell[1] - from[1]])
    });
    pack(steps.flatten())
}

/// Zigzag and variable-length bytes, as in Protocol Buffers, then Base64.
fn pack(numbers: impl IntoIterator<Item = i64>) -> String {
    let mut bytes = Vec::new();
    for number in numbers {
        let mut rest = (number << 1 ^ number >> 63) as u64;
        while rest >= 128 {
            bytes.push(rest as u8 | 128);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
    STANDARD.encode(bytes)
}
