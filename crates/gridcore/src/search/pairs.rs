//! Many distances at once, by divide and conquer.
//!
//! Cut the grid along a line. A route either touches the line or stays on one side. One search from
//! each open cell of the line measures the routes of the first kind for all pairs together. Then the
//! line becomes a wall, and each side is a smaller problem for the pairs that lie within it. The open
//! cells of the line are its gates.

use std::ops::Range;

use itertools::{Itertools, partition};

use super::wave::{Piece, Wave};
use crate::bitgrid::set_bits;
use crate::{BitGrid, Cell};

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
/// A flood handles about this many open cells in each piece of a front.
const CELLS_PER_PIECE: usize = 5;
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

/// The line to cut along, and what that is likely to cost, in pieces.
struct Cut {
    line: Line,
    cost: usize,
}

/// What the searches from the gates share.
struct Tables {
    /// The ends of all pairs. Only their distances are written down.
    ends: BitGrid,
    /// The distance from one gate to each bit of each tile. It is `FAR` between searches.
    distances: Vec<u32>,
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
        self.conquer(&whole, &mut pairs, &mut None);

        let mut distances = vec![None; pairs.len()];
        for pair in pairs {
            distances[pair.index] = (pair.shortest < FAR).then_some(pair.shortest);
        }
        distances
    }

    fn conquer(&mut self, area: &Area, pairs: &mut [Pair], tables: &mut Option<Tables>) {
        if pairs.len() <= FEW_PAIRS {
            return pairs.iter_mut().for_each(|pair| self.measure(pair));
        }
        let Cut { line, cost } = self.narrowest_cut(area, pairs.len());
        let pairs = self.measure_while_cheaper(pairs, cost);
        if pairs.is_empty() {
            return;
        }
        let shared = tables.get_or_insert_with(|| {
            let mut ends = BitGrid::new(self.open.rows(), self.open.columns());
            pairs.iter().flat_map(|pair| pair.ends).for_each(|end| ends.insert(end));
            Tables { distances: vec![FAR; ends.tiles.len() * 64], ends }
        });
        let gates: Vec<Cell> =
            area.cells_on(line).filter(|&cell| self.open.contains(cell)).collect();
        for &gate in &gates {
            self.measure_through(gate, pairs, shared);
            self.set_open(gate, false);
        }

        for side in area.split(line) {
            let count =
                partition(pairs.iter_mut(), |pair| pair.ends.iter().all(|&end| side.contains(end)));
            self.conquer(&side, &mut pairs[..count], tables);
        }
        for gate in gates {
            self.set_open(gate, true);
        }
    }

    /// Of the lines in the middle third, the one with the fewest open cells. On a map of rooms that
    /// goes through the passages, which a line right in the middle may miss.
    fn narrowest_cut(&self, area: &Area, pairs: usize) -> Cut {
        let middle_first = |range: Range<u32>| {
            let at = u32::midpoint(range.start, range.end);
            let lines = (0..=(range.len() as u32 / 6).max(1))
                .flat_map(move |off| [at + off, at.wrapping_sub(off + 1)]);
            lines.filter(move |at| range.contains(at))
        };
        let lines = middle_first(area.rows.clone())
            .map(Line::Row)
            .interleave(middle_first(area.columns.clone()).map(Line::Column));
        let (mut seen, mut open) = (0, 0);
        let gates = lines.map(|line| {
            let count = area
                .cells_on(line)
                .inspect(|_| seen += 1)
                .filter(|&cell| self.open.contains(cell))
                .count();
            open += count;
            (count, line)
        });
        let (gates, line) =
            gates.min_by_key(|&(gates, _)| gates).expect("an area with pairs in it has cells");
        // The lines that were tried also tell how much of the area is open.
        let flood = area.rows.len() * area.columns.len() * open / seen / CELLS_PER_PIECE;
        Cut { line, cost: FLOODS_PER_GATE * gates * (flood + pairs) }
    }

    /// Measures pairs one by one for as long as that looks cheaper than a cut of this `cost`, as it is
    /// for few pairs or close ones. Returns the pairs that are left.
    fn measure_while_cheaper<'a>(&mut self, pairs: &'a mut [Pair], cost: usize) -> &'a mut [Pair] {
        let mut pieces = 0;
        for done in 0..pairs.len() {
            let is_fair_sample = pieces * TRIAL_FRACTION > cost;
            if is_fair_sample && pieces / done * (pairs.len() - done) > cost {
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
    fn measure_through(&mut self, gate: Cell, pairs: &mut [Pair], tables: &mut Tables) {
        let Tables { ends, distances } = tables;
        let places = |piece: &Piece| {
            let first = piece.tile * 64;
            set_bits(piece.bits & ends.tiles[piece.tile]).map(move |bit| first + bit as usize)
        };
        self.spread(gate, u64::MAX, |wave, distance| {
            wave.front().iter().flat_map(places).for_each(|place| distances[place] = distance);
            false
        });
        for pair in pairs {
            let [one, other] = pair.ends.map(|end| {
                let (tile, bit) = self.open.locate(end);
                distances[tile * 64 + bit.trailing_zeros() as usize]
            });
            pair.shortest = pair.shortest.min(one + other);
        }
        self.trail.iter().flat_map(places).for_each(|place| distances[place] = FAR);
    }
}
