//! The crossings of the kept lines, and what it costs to step from one to the next: the cells of the
//! gap between them, if that is dangerous, and then the crossing itself.
//!
//! Every walk has to get over every gap, and pays at least the cheapest step over it. The sum of those
//! prices up to a crossing is its A* potential. The search uses reduced costs: a step toward the goal
//! costs its gap's price less, and a step back that much more. On a board with little safe ground,
//! the steps toward the goal become free. Without this, the benchmark's shape `flooded` takes 7 times
//! as long.

use gridcore::Direction::{self, Down, Left, Right, Up};
use itertools::Itertools;

use crate::compression::{Crossing, Lines};

/// More lives than any walk loses. A step through a deadly zone costs at least this.
pub(crate) const IMPASSABLE: u64 = 1 << 60;

/// A stack takes the last first, and those lead toward the goal.
pub(crate) const DIRECTIONS: [Direction; 4] = [Up, Left, Down, Right];

/// What something costs to pass, by its `Terrain`.
type Costs = [u64; 3];

const fn costs(cells: u32) -> Costs {
    [0, cells as u64, if cells > 0 { 2 * IMPASSABLE } else { 0 }]
}

/// A crossing, by the numbers of its two lines.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub row: u16,
    pub column: u16,
}

/// The cells between two neighbouring lines.
#[derive(Clone, Copy)]
struct Gap {
    costs: Costs,
    /// What it adds to the potential: the cheapest step over it toward the goal.
    potential: u64,
}

pub(crate) struct Graph {
    crossings: Vec<Crossing>,
    width: usize,
    row_gaps: Vec<Gap>,
    column_gaps: Vec<Gap>,
}

impl Graph {
    pub fn new(lines: &Lines) -> Self {
        let gaps = |lines: &[u32]| {
            lines
                .windows(2)
                .map(|pair| Gap { costs: costs(pair[1] - pair[0] - 1), potential: 0 })
                .collect()
        };
        let (row_gaps, column_gaps) = (gaps(&lines.rows), gaps(&lines.columns));
        let (height, width) = (lines.rows.len() as u16, lines.columns.len() as u16);
        let mut graph =
            Self { crossings: lines.crossings(), width: width.into(), row_gaps, column_gaps };
        for row in 0..height - 1 {
            let line = (0..width).map(|column| Node { row, column });
            graph.row_gaps[usize::from(row)].potential = graph.cheapest_step(line, Down);
        }
        for column in 0..width - 1 {
            let line = (0..height).map(|row| Node { row, column });
            graph.column_gaps[usize::from(column)].potential = graph.cheapest_step(line, Right);
        }
        graph
    }

    fn cheapest_step(&self, line: impl Iterator<Item = Node>, direction: Direction) -> u64 {
        let costs = line.filter_map(|node| Some(self.step(node, direction)?.1));
        costs.take_while_inclusive(|&cost| cost > 0).min().unwrap_or(0)
    }

    /// The lives lost on the way to `node`, whose reduced distance is `reduced`.
    pub fn lives_lost(&self, node: Node, reduced: u64) -> u64 {
        let gaps =
            self.row_gaps[..node.row.into()].iter().chain(&self.column_gaps[..node.column.into()]);
        gaps.map(|gap| gap.potential).sum::<u64>() + reduced
    }

    pub fn goal(&self) -> Node {
        Node { row: self.row_gaps.len() as u16, column: self.column_gaps.len() as u16 }
    }

    pub fn len(&self) -> usize {
        self.crossings.len()
    }

    /// The start's is the first and the goal's the last.
    #[inline]
    pub fn index(&self, node: Node) -> usize {
        usize::from(node.row) * self.width + usize::from(node.column)
    }

    /// Where a step leads and its reduced cost, unless it leaves the board.
    #[inline]
    pub fn step(&self, node: Node, direction: Direction) -> Option<(Node, u64)> {
        const ONE_CELL: Costs = costs(1);
        let Node { row, column } = node;
        let at = |node| self.crossings[self.index(node)];
        let below =
            |from: Node| Some((self.row_gaps.get(usize::from(from.row))?, at(from).downward));
        let beside = |from: Node| {
            Some((self.column_gaps.get(usize::from(from.column))?, at(from).rightward))
        };
        let up = Node { row: row.wrapping_sub(1), column };
        let left = Node { row, column: column.wrapping_sub(1) };
        let (next, (gap, terrain)) = match direction {
            Up => (up, below(up)?),
            Left => (left, beside(left)?),
            Down => (Node { row: row + 1, column }, below(node)?),
            Right => (Node { row, column: column + 1 }, beside(node)?),
        };
        let cost = gap.costs[terrain as usize] + ONE_CELL[at(next).here as usize];
        Some((
            next,
            if matches!(direction, Up | Left) {
                cost + gap.potential
            } else {
                cost - gap.potential
            },
        ))
    }
}
