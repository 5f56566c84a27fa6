//! The adjacency list of the corridors: which of their ends touch which.
//!
//! A top can only touch bottoms in the row above it. With both sorted, one merge finds them all.

use std::ops::Range;

use super::corridor::{Corridor, End, Side};

pub(super) struct AdjacencyList {
    /// The tops and then the bottoms, each in reading order.
    ends: Vec<End>,
    /// For each end, the part of `ends` that it touches.
    touching: Vec<Range<u32>>,
}

/// The places between two rows are numbered in reading order. An end covers a range of them.
#[derive(Clone, Copy)]
struct Opening {
    first: u32,
    last: u32,
    end: End,
}

impl AdjacencyList {
    pub fn new(corridors: &[Corridor]) -> Self {
        let [tops, bottoms] = [Side::Top, Side::Bottom].map(|side| openings(corridors, side));
        let mut touching = vec![0..0; 2 * corridors.len()];
        let (mut top, mut bottom, count) = (0, 0, corridors.len() as u32);
        while top < count && bottom < count {
            let (below, above) = (tops[top as usize], bottoms[bottom as usize]);
            if below.first <= above.last && above.first <= below.last {
                for (end, other) in [(below.end, count + bottom), (above.end, top)] {
                    let range = &mut touching[end.index()];
                    *range = if range.end == 0 { other } else { range.start }..other + 1;
                }
            }
            top += u32::from(below.last <= above.last);
            bottom += u32::from(below.last > above.last);
        }
        Self { ends: tops.iter().chain(&bottoms).map(|opening| opening.end).collect(), touching }
    }

    /// From left to right.
    #[inline]
    pub fn of(&self, end: End) -> impl DoubleEndedIterator<Item = End> {
        let Range { start, end } = self.touching[end.index()];
        self.ends[start as usize..end as usize].iter().copied()
    }
}

fn openings(corridors: &[Corridor], side: Side) -> Vec<Opening> {
    let openings = corridors.iter().enumerate().map(|(index, corridor)| {
        let (row, run) = (corridor.row_at(side), corridor.run(corridor.row_at(side)));
        let place =
            |column: i32| (row as u32 + u32::from(side == Side::Bottom)) << 16 | column as u32;
        Opening { first: place(*run.start()), last: place(*run.end()), end: End::new(index, side) }
    });
    let mut openings: Vec<Opening> = openings.collect();
    openings.sort_unstable_by_key(|opening| opening.first);
    openings
}
