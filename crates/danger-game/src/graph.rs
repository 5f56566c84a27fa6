//! The crossings of the kept lines, and what it costs to step from one to the next: the cells of the
//! gap between them, if that is dangerous, and then the crossing itself.

use crate::lines::{Crossing, Lines};

/// More lives than any walk loses, and so the cost of a deadly step.
pub(crate) const PLENTY: u64 = 1 << 60;

/// What something costs to pass, by its `Terrain`.
type Costs = [u64; 3];

const fn costs(cells: u32) -> Costs {
    [0, cells as u64, if cells > 0 { PLENTY } else { 0 }]
}

/// A crossing, by the numbers of its two lines.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Node {
    pub row: u16,
    pub column: u16,
}

pub(crate) struct Graph {
    crossings: Vec<Crossing>,
    width: usize,
    row_gaps: Vec<Costs>,
    column_gaps: Vec<Costs>,
}

impl Graph {
    pub fn new(lines: &Lines) -> Self {
        let gaps =
            |lines: &[u32]| lines.windows(2).map(|pair| costs(pair[1] - pair[0] - 1)).collect();
        let (row_gaps, column_gaps) = (gaps(&lines.rows), gaps(&lines.columns));
        Self { crossings: lines.crossings(), width: lines.columns.len(), row_gaps, column_gaps }
    }

    pub fn len(&self) -> usize {
        self.crossings.len()
    }

    /// The start's is the first and the goal's the last.
    #[inline]
    pub fn index(&self, node: Node) -> usize {
        usize::from(node.row) * self.width + usize::from(node.column)
    }

    /// Up, left, down and right. A stack takes the last first, and those lead toward the goal.
    #[inline]
    pub fn steps(&self, node: Node) -> [Option<(Node, u64)>; 4] {
        const ONE_CELL: Costs = costs(1);
        let Node { row, column } = node;
        let (up, left) = (
            Node { row: row.wrapping_sub(1), column },
            Node { row, column: column.wrapping_sub(1) },
        );
        let at = |node| self.crossings[self.index(node)];
        let below = |from: Node| {
            Some(self.row_gaps.get(usize::from(from.row))?[at(from).downward as usize])
        };
        let beside = |from: Node| {
            Some(self.column_gaps.get(usize::from(from.column))?[at(from).rightward as usize])
        };
        let step =
            |to: Node, gap: Option<u64>| gap.map(|gap| (to, gap + ONE_CELL[at(to).here as usize]));
        [
            step(up, below(up)),
            step(left, beside(left)),
            step(Node { row: row + 1, column }, below(node)),
            step(Node { row, column: column + 1 }, beside(node)),
        ]
    }
}
