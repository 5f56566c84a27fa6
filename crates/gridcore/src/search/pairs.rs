//! Many distances at once, by divide and conquer.
//!
//! Cut the grid along a line. A route either touches the line or stays on one side. One search from
//! each open cell of the line measures the routes of the first kind for all pairs together. Then the
//! line becomes a wall, and each side is a smaller problem for the pairs that lie within it. On a
//! side of n cells that is O(n³) in all, however many pairs there are.

use std::ops::Range;

use itertools::{iproduct, partition};

use super::Wave;
use crate::Cell;
use crate::bitgrid::set_bits;

/// Longer than any route, and safe to add to itself.
const FAR: u32 = u32::MAX / 2;

#[derive(Clone, Copy)]
struct Pair {
    index: usize,
    ends: [Cell; 2],
    shortest: u32,
}

/// A rectangle that no route leaves: its rows, then its columns.
type Area = [Range<u32>; 2];

/// A whole row (`axis` 0) or column (`axis` 1) of an area.
#[derive(Clone, Copy)]
struct Line {
    axis: usize,
    at: u32,
}

impl Line {
    fn cells(self, area: &Area) -> impl Iterator<Item = Cell> + use<> {
        area[1 - self.axis].clone().map(move |along| match self.axis {
            0 => Cell::new(self.at, along),
            _ => Cell::new(along, self.at),
        })
    }

    fn level_with(self, cell: Cell) -> u32 {
        [cell.row, cell.column][self.axis]
    }
}

impl Wave {
    /// The fewest moves between each of `pairs` of open cells. With many pairs this is much faster
    /// than a search for each.
    pub fn distances(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Vec<Option<u32>> {
        let pairs = pairs.into_iter().enumerate();
        let mut pairs: Vec<_> =
            pairs.map(|(index, ends)| Pair { index, ends, shortest: FAR }).collect();
        let whole = [0..self.open.rows(), 0..self.open.columns()];
        self.conquer(&whole, &mut pairs, &mut Vec::new());

        let mut distances = vec![None; pairs.len()];
        for pair in pairs {
            distances[pair.index] = (pair.shortest < FAR).then_some(pair.shortest);
        }
        distances
    }

    fn conquer(&mut self, area: &Area, pairs: &mut [Pair], table: &mut Vec<u32>) {
        if pairs.len() <= 2 {
            return pairs.iter_mut().for_each(|pair| self.measure(pair));
        }
        let line = self.narrowest_line(area);
        let gates: Vec<Cell> = line.cells(area).filter(|&cell| self.open.contains(cell)).collect();
        // A cut floods the area once for each gate, and the cuts within it cost about twice that.
        let pairs =
            self.measure_while_cheaper(pairs, 3 * gates.len() * area[0].len() * area[1].len());
        if pairs.is_empty() {
            return;
        }
        for &gate in &gates {
            self.measure_through(gate, pairs, table);
            self.set_open(gate, false);
        }

        let (mut before, mut after) = (area.clone(), area.clone());
        before[line.axis].end = line.at;
        after[line.axis].start = line.at + 1;
        for side in [before, after] {
            let within = |end: &Cell| side[line.axis].contains(&line.level_with(*end));
            let count = partition(pairs.iter_mut(), |pair| pair.ends.iter().all(within));
            self.conquer(&side, &mut pairs[..count], table);
        }
        for gate in gates {
            self.set_open(gate, true);
        }
    }

    /// Of a few lines near the middle, the one with the fewest open cells.
    fn narrowest_line(&self, area: &Area) -> Line {
        let lines = iproduct!(0..2, [1, 0, 2]).filter_map(|(axis, step)| {
            let at = (u32::midpoint(area[axis].start, area[axis].end) + step).checked_sub(1)?;
            area[axis].contains(&at).then_some(Line { axis, at })
        });
        let gates = |line: &Line| line.cells(area).filter(|&cell| self.open.contains(cell)).count();
        lines.min_by_key(gates).expect("an area with pairs in it has cells")
    }

    /// Measures pairs one by one for as long as that looks cheaper than a cut that floods `cells`
    /// cells, as it is for few pairs or close ones. Returns the pairs that are left.
    fn measure_while_cheaper<'a>(&mut self, pairs: &'a mut [Pair], cells: usize) -> &'a mut [Pair] {
        let mut pieces = 0;
        for done in 0..pairs.len() {
            let is_fair_sample = pieces * 32 > cells;
            if is_fair_sample && pieces / done * (pairs.len() - done) > cells {
                return &mut pairs[done..];
            }

            self.measure(&mut pairs[done]);
            pieces += self.trail.len();
        }
        &mut []
    }

    fn measure(&mut self, pair: &mut Pair) {
        let distance = self.distance(pair.ends[0], pair.ends[1], pair.shortest.into());
        pair.shortest = distance.unwrap_or(pair.shortest);
    }

    /// Offers every pair its shortest route through `gate`.
    fn measure_through(&mut self, gate: Cell, pairs: &mut [Pair], table: &mut Vec<u32>) {
        // The distance from the gate to each bit of each tile. It is `FAR` between calls.
        table.resize(self.open.tiles.len() * 64, FAR);
        self.spread(gate, u64::MAX, |wave, distance| {
            for piece in wave.front() {
                set_bits(piece.bits)
                    .for_each(|bit| table[piece.tile * 64 + bit as usize] = distance);
            }
            false
        });
        for pair in pairs {
            let [one, other] = pair.ends.map(|end| {
                let (tile, bit) = self.open.locate(end);
                table[tile * 64 + bit.trailing_zeros() as usize]
            });
            pair.shortest = pair.shortest.min(one + other);
        }
        for piece in &self.trail {
            set_bits(piece.bits).for_each(|bit| table[piece.tile * 64 + bit as usize] = FAR);
        }
    }
}
