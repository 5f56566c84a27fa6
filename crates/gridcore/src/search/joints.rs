//! Which ends of corridors touch which.
//!
//! A top can only touch bottoms in the row above it. With both sorted, one merge finds them all.

use std::ops::Range;

use super::corridor::Corridor;

pub(super) struct Joints {
    /// The tops and then the bottoms, each in reading order.
    ends: Vec<u32>,
    /// For each end, the part of `ends` that it touches.
    touching: Vec<Range<u32>>,
}

impl Joints {
    pub fn new(corridors: &[Corridor]) -> Self {
        // Number the places between two rows in reading order. Each end covers a range of them.
        let [tops, bottoms] = [0, 1].map(|side| {
            let mut ends: Vec<(u32, u32, u32)> = (corridors.iter().zip(0..))
                .map(|(corridor, index)| {
                    let row = if side == 0 { corridor.top } else { corridor.bottom };
                    let place = |column: &i32| (row as u32 + side) << 16 | *column as u32;
                    (
                        place(corridor.run(row).start()),
                        place(corridor.run(row).end()),
                        2 * index + side,
                    )
                })
                .collect();
            ends.sort_unstable_by_key(|&(first, ..)| first);
            ends
        });
        let mut touching = vec![0..0; 2 * corridors.len()];
        let (mut top, mut bottom, count) = (0, 0, corridors.len() as u32);
        while top < count && bottom < count {
            let (below, above) = (tops[top as usize], bottoms[bottom as usize]);
            if below.0 <= above.1 && above.0 <= below.1 {
                for (end, other) in [(below.2, count + bottom), (above.2, top)] {
                    let range = &mut touching[end as usize];
                    *range = if range.end == 0 { other } else { range.start }..other + 1;
                }
            }
            top += u32::from(below.1 <= above.1);
            bottom += u32::from(below.1 > above.1);
        }
        Self { ends: tops.iter().chain(&bottoms).map(|&(.., end)| end).collect(), touching }
    }

    /// From left to right.
    #[inline]
    pub fn of(&self, end: u32) -> impl DoubleEndedIterator<Item = u32> {
        let Range { start, end } = self.touching[end as usize];
        self.ends[start as usize..end as usize].iter().copied()
    }
}
