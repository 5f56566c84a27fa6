//! The crossings of the kept lines, and what it costs to step from one to the next: the cells of the
//! gap between them, if that is dangerous, and then the crossing itself.
//!
//! Every walk has to get over every gap, and pays at least the cheapest step over it. Those lives are
//! counted in advance: a step toward the goal costs that much less, and a step back that much more.
//! This is A*. On a board with little safe ground, it makes the steps toward the goal free.

use gridcore::Direction::{self, Down, Left, Right, Up};
use itertools::Itertools;

use crate::lines::{Crossing, Lines};

/// More lives than any walk loses.
pub(crate) const PLENTY: u64 = 1 << 60;

/// A stack takes the last first, and those lead toward the goal.
pub(crate) const DIRECTIONS: [Direction; 4] = [Up, Left, Down, Right];

/// What something costs to pass, by its `Terrain`.
type Costs = [u64; 3];

const fn costs(cells: u32) -> Costs {
    [0, cells as u64, if cells > 0 { 2 * PLENTY } else { 0 }]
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
    /// The cheapest step over it toward the goal.
    prepaid: u64,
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
                .map(|pair| Gap { costs: costs(pair[1] - pair[0] - 1), prepaid: 0 })
                .collect()
        };
        let (row_gaps, column_gaps) = (gaps(&lines.rows), gaps(&lines.columns));
        let (height, width) = (lines.rows.len() as u16, lines.columns.len() as u16);
        let mut graph =
            Self { crossings: lines.crossings(), width: width.into(), row_gaps, column_gaps };
        for row in 0..height - 1 {
            let line = (0..width).map(|column| Node { row, column });
            graph.row_gaps[usize::from(row)].prepaid = graph.cheapest_step(line, Down);
        }
        for column in 0..width - 1 {
            let line = (0..height).map(|row| Node { row, column });
            graph.column_gaps[usize::from(column)].prepaid = graph.cheapest_step(line, Right);
        }
        graph
    }

    fn cheapest_step(&self, line: impl Iterator<Item = Node>, direction: Direction) -> u64 {
        let costs = line.filter_map(|node| Some(self.step(node, direction)?.1));
        costs.take_while_inclusive(|&cost| cost > 0).min().unwrap_or(0)
    }

    /// The lives lost on the way to `node`, where a search that began with [`PLENTY`] has `left`.
    pub fn lives_lost(&self, node: Node, left: u64) -> u64 {
        let gaps =
            self.row_gaps[..node.row.into()].iter().chain(&self.column_gaps[..node.column.into()]);
        gaps.map(|gap| gap.prepaid).sum::<u64>() + PLENTY - left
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

    /// Where a step leads and what it costs, unless it leaves the board.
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
            if matches!(direction, Up | Left) { cost + gap.prepaid } else { cost - gap.prepaid },
        ))
    }
}
