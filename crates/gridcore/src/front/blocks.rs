//! A map reduced to the blocks that a screen or a picture has room for.
//!
//! A block remembers every kind of ground in it, and not the commonest, so the thinnest wall and the
//! narrowest gap still change how it is drawn.

use std::ops::RangeInclusive;

use crate::locale::{count, pick};
use crate::report::{Ground, Map, Picture};
use crate::tr;
use crate::{Cell, Grid};

/// The kinds of ground in a block.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Mix(u8);

impl Mix {
    fn has(self, ground: Ground) -> bool {
        self.0 & 1 << ground as u8 != 0
    }
}

/// How a block is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Look {
    Open,
    Costly,
    Wall,
    PartlyWall,
    Reached,
    ReachedCostly,
    ReachedPartlyWall,
}

impl Look {
    pub const ALL: [Self; 7] = [
        Self::Open,
        Self::Costly,
        Self::Wall,
        Self::PartlyWall,
        Self::Reached,
        Self::ReachedCostly,
        Self::ReachedPartlyWall,
    ];

    fn of(mix: Mix) -> Self {
        let is_reached = mix.has(Ground::Reached) || mix.has(Ground::ReachedCostly);
        let is_costly = mix.has(Ground::Costly) || mix.has(Ground::ReachedCostly);
        match (mix.has(Ground::Wall), is_reached, is_costly) {
            (true, true, _) => Self::ReachedPartlyWall,
            (true, false, _) if is_costly || mix.has(Ground::Open) => Self::PartlyWall,
            (true, false, _) => Self::Wall,
            (false, true, true) => Self::ReachedCostly,
            (false, true, false) => Self::Reached,
            (false, false, true) => Self::Costly,
            (false, false, false) => Self::Open,
        }
    }

    /// Its line in a legend.
    pub fn meaning(self, picture: &Picture) -> String {
        let Picture { wall, costly, reached, .. } = picture;
        match self {
            Self::Open => picture.labels.open.into(),
            Self::Costly => (*costly).into(),
            Self::Wall => (*wall).into(),
            Self::PartlyWall => tr!("partly {wall}", "일부가 {wall}"),
            Self::Reached => (*reached).into(),
            Self::ReachedCostly => format!("{costly}, {reached}"),
            Self::ReachedPartlyWall => tr!("{reached}, partly {wall}", "{reached}, 일부가 {wall}"),
        }
    }
}

/// One direction of the blocks.
pub(super) struct Axis {
    /// The cell at which each block begins, and the cell after the last.
    pub edges: Vec<u32>,
    /// The map's strips in a block.
    pub merged: usize,
    /// Whether the map's strips are single cells.
    pub is_even: bool,
}

impl Axis {
    pub fn new(strips: &[u32], most: usize) -> Self {
        let (&end, starts) = strips.split_last().expect("a map has cells");
        let merged = starts.len().div_ceil(most.max(1));
        let edges = starts.iter().copied().step_by(merged).chain([end]).collect();
        Self { edges, merged, is_even: end as usize == starts.len() }
    }

    pub fn len(&self) -> usize {
        self.edges.len() - 1
    }

    /// The block that holds row or column `at`.
    pub fn block_of(&self, at: u32) -> usize {
        self.edges.partition_point(|&edge| edge <= at).min(self.len()) - 1
    }

    pub fn cells(&self, block: usize) -> RangeInclusive<u32> {
        self.edges[block]..=self.edges[block + 1] - 1
    }
}

pub(super) struct Blocks {
    pub rows: Axis,
    pub columns: Axis,
    pub looks: Grid<Look>,
}

impl Blocks {
    pub fn new(map: &Map, most_rows: usize, most_columns: usize) -> Self {
        let rows = Axis::new(&map.row_edges, most_rows);
        let columns = Axis::new(&map.column_edges, most_columns);
        let mut mixes = Grid::filled(rows.len() as u32, columns.len() as u32, Mix::default());
        for (strip, spans) in map.spans.iter().enumerate() {
            let row = mixes.row_mut((strip / rows.merged) as u32);
            let mut start = 0;
            for &(ground, length) in spans {
                let end = start + length as usize;
                for mix in &mut row[start / columns.merged..end.div_ceil(columns.merged)] {
                    mix.0 |= 1 << ground as u8;
                }
                start = end;
            }
        }
        let looks = Grid::from_fn(mixes.rows(), mixes.columns(), |block| Look::of(mixes[block]));
        Self { rows, columns, looks }
    }

    pub fn block_of(&self, cell: Cell) -> Cell {
        Cell::new(self.rows.block_of(cell.row) as u32, self.columns.block_of(cell.column) as u32)
    }

    /// The looks that occur, in the legend's order.
    pub fn looks_used(&self) -> impl Iterator<Item = Look> {
        let is_used =
            |look: &Look| (0..self.looks.rows()).any(|row| self.looks.row(row).contains(look));
        Look::ALL.into_iter().filter(is_used)
    }

    /// Says how the blocks differ from cells, if they do. `unit` is what a block is drawn as.
    pub fn caption(&self, unit: &str) -> Option<String> {
        let (rows, columns) = (self.rows.merged, self.columns.merged);
        let uneven = pick(
            "Not to scale: rows and columns are cut where the ground changes.",
            "실제 비율이 아닙니다. 지형이 바뀌는 곳에서 행과 열을 나눴습니다.",
        );
        match (self.rows.is_even && self.columns.is_even, rows * columns > 1) {
            (true, false) => None,
            (true, true) => Some(tr!(
                "Reduced: each {unit} stands for {} and {}.",
                "축소한 그림입니다. {unit} 하나가 {} {}에 해당합니다.",
                count(rows as u64, "row", "rows", "행"),
                count(columns as u64, "column", "columns", "열"),
            )),
            (false, false) => Some(uneven.into()),
            (false, true) => Some(tr!(
                "{uneven} Reduced: each {unit} stands for {rows} by {columns} of those strips.",
                "{uneven} 또한 축소해서, {unit} 하나가 그렇게 나눈 조각 {rows} × \
                     {columns}개에 해당합니다."
            )),
        }
    }
}
