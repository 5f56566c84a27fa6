//! Many distances at once, by divide and conquer.
//!
//! Cut the grid along a line. A route either touches the line or stays on one side. One search from
//! each open cell of the line measures the routes of the first kind for all pairs together. Then the
//! line becomes a wall, and each side is a smaller problem for the pairs that lie within it. The open
//! cells of the line are its gates.

use std::ops::Range;

use itertools::partition;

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

/// So few pairs are not worth a cut.
const FEW_PAIRS: usize = 2;
/// A cut floods its area once for each gate, and the cuts inside it cost about twice that again.
const FLOODS_PER_GATE: usize = 3;
/// Single searches are tried until they have cost this fraction of a cut, to learn what one costs.
const TRIAL_FRACTION: usize = 32;

/// A rectangle that no route leaves.
#[derive(Clone)]
struct Area {
    rows: Range<u32>,
    columns: Range<u32>,
}

/// A whole row or column of an area.
#[derive(Clone, Copy)]
enum Line {
    Row(u32),
    Column(u32),
}

impl Area {
    fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    fn cells_on(&self, line: Line) -> impl Iterator<Item = Cell> + use<> {
        let along = if matches!(line, Line::Row(_)) { &self.columns } else { &self.rows };
        along.clone().map(move |at| match line {
            Line::Row(row) => Cell::new(row, at),
            Line::Column(column) => Cell::new(at, column),
        })
    }

    /// The parts on either side of `line`.
    fn split(&self, line: Line) -> [Self; 2] {
        let (mut before, mut after) = (self.clone(), self.clone());
        match line {
            Line::Row(row) => (before.rows.end, after.rows.start) = (row, row + 1),
            Line::Column(at) => (before.columns.end, after.columns.start) = (at, at + 1),
        }
        [before, after]
    }
}

impl Wave {
    /// The fewest moves between each of `pairs` of open cells. With many pairs this is much faster
    /// than a search for each.
    ///
    /// Running time on a side of n cells: O(n³ + n × pairs), or one search a pair if that is less.
    pub fn distances(&mut self, pairs: impl IntoIterator<Item = [Cell; 2]>) -> Vec<Option<u32>> {
        let pairs = pairs.into_iter().enumerate();
        let mut pairs: Vec<_> =
            pairs.map(|(index, ends)| Pair { index, ends, shortest: FAR }).collect();
        let whole = Area { rows: 0..self.open.rows(), columns: 0..self.open.columns() };
        self.conquer(&whole, &mut pairs, &mut Vec::new());

        let mut distances = vec![None; pairs.len()];
        for pair in pairs {
            distances[pair.index] = (pair.shortest < FAR).then_some(pair.shortest);
        }
        distances
    }

    fn conquer(&mut self, area: &Area, pairs: &mut [Pair], table: &mut Vec<u32>) {
        if pairs.len() <= FEW_PAIRS {
            return pairs.iter_mut().for_each(|pair| self.measure(pair));
        }
        let line = self.narrowest_line(area);
        let gates: Vec<Cell> =
            area.cells_on(line).filter(|&cell| self.open.contains(cell)).collect();
        let cost = FLOODS_PER_GATE * gates.len() * area.rows.len() * area.columns.len();
        let pairs = self.measure_while_cheaper(pairs, cost);
        if pairs.is_empty() {
            return;
        }
        for &gate in &gates {
            self.measure_through(gate, pairs, table);
            self.set_open(gate, false);
        }

        for side in area.split(line) {
            let count =
                partition(pairs.iter_mut(), |pair| pair.ends.iter().all(|&end| side.contains(end)));
            self.conquer(&side, &mut pairs[..count], table);
        }
        for gate in gates {
            self.set_open(gate, true);
        }
    }

    /// Of a few lines near the middle, the one with the fewest open cells.
    fn narrowest_line(&self, area: &Area) -> Line {
        let middle = |range: Range<u32>| {
            let at = u32::midpoint(range.start, range.end);
            [at, at.wrapping_sub(1), at + 1].into_iter().filter(move |at| range.contains(at))
        };
        let lines = middle(area.rows.clone())
            .map(Line::Row)
            .chain(middle(area.columns.clone()).map(Line::Column));
        let gates =
            |line: &Line| area.cells_on(*line).filter(|&cell| self.open.contains(cell)).count();
        lines.min_by_key(gates).expect("an area with pairs in it has cells")
    }

    /// Measures pairs one by one for as long as that looks cheaper than a cut that floods `cells`
    /// cells, as it is for few pairs or close ones. Returns the pairs that are left.
    fn measure_while_cheaper<'a>(&mut self, pairs: &'a mut [Pair], cells: usize) -> &'a mut [Pair] {
        let mut pieces = 0;
        for done in 0..pairs.len() {
            let is_fair_sample = pieces * TRIAL_FRACTION > cells;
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
