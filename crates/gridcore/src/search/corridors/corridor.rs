//! A run of open cells, continued downward between two walls that are straight or pointed.
//!
//! ```text
//!   # # . . . . . |     top          The left wall is the side of a diamond, with its tip at T.
//!   # # # . . . . |                  The right wall is straight.
//!   # # # T . . . |
//!   # # # . . . . |                  A walk down the left is pushed right until the tip, and then
//!   # # . . . . . |     bottom       goes straight on. So only the tips' rows matter.
//! ```

use std::ops::{Range, RangeInclusive};

/// One side of a corridor. Its columns are those of the wall, just outside the open cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wall {
    row: i32,
    column: i32,
    slope: i32,
}

impl Wall {
    /// A wall down one column, which may be −1 or the grid's width.
    pub const fn straight(column: i32) -> Self {
        Self { row: 0, column, slope: 0 }
    }

    /// A wall that reaches furthest into the corridor at this tip, and falls back by a column for each
    /// row above or below it, like the side of a diamond.
    pub const fn pointed(row: i32, column: i32) -> Self {
        Self { row, column, slope: 1 }
    }

    #[inline]
    fn setback(self, row: i32) -> i32 {
        self.slope * (row - self.row).abs()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Top,
    Bottom,
}

/// The top or the bottom of a corridor, packed into one number that can index an array.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct End(u32);

impl End {
    pub fn new(corridor: usize, side: Side) -> Self {
        Self(2 * corridor as u32 + side as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn corridor(self) -> usize {
        self.index() / 2
    }

    pub fn side(self) -> Side {
        if self.0.is_multiple_of(2) { Side::Top } else { Side::Bottom }
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// How a walk comes out of a corridor.
pub(super) struct Arrival {
    pub column: i32,
    /// Its moves up or left on the way.
    pub backward: u32,
}

/// The cells between two walls, from `top` to `bottom`. Each of its rows has some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Corridor {
    pub top: i32,
    pub bottom: i32,
    left: Wall,
    right: Wall,
}

impl Corridor {
    /// Passes the open parts of `rows` to `keep`.
    #[inline]
    pub fn between(rows: Range<i32>, left: Wall, right: Wall, mut keep: impl FnMut(Self)) {
        if rows.is_empty() {
            return;
        }
        let whole = Self { top: rows.start, bottom: rows.end - 1, left, right };
        // It is narrowest at a tip. With two cells there, every row overlaps the next.
        let [upper, lower] = whole.tips();
        if whole.width(upper).min(whole.width(lower)) >= 2 {
            return keep(whole);
        }
        for (top, bottom) in [(whole.top, upper), (upper + 1, lower), (lower + 1, whole.bottom)] {
            Self { top, bottom, ..whole }.trimmed().map(&mut keep);
        }
    }

    /// Without its closed rows. The walls must not bend on the way.
    fn trimmed(self) -> Option<Self> {
        let (first, last) = (self.width(self.top), self.width(self.bottom));
        if self.top > self.bottom || first.max(last) < 1 {
            return None;
        }
        let growth = (self.width(self.top + 1) - first).unsigned_abs().max(1);
        let closed = |width: i32| ((1 - width).max(0) as u32).div_ceil(growth) as i32;
        Some(Self { top: self.top + closed(first), bottom: self.bottom - closed(last), ..self })
    }

    #[inline]
    pub fn row_at(self, side: Side) -> i32 {
        if side == Side::Top { self.top } else { self.bottom }
    }

    /// The open columns of `row`.
    #[inline]
    pub fn run(self, row: i32) -> RangeInclusive<i32> {
        self.left.column - self.left.setback(row) + 1
            ..=self.right.column + self.right.setback(row) - 1
    }

    #[inline]
    fn width(self, row: i32) -> i32 {
        let (first, last) = self.run(row).into_inner();
        last - first + 1
    }

    /// The rows in which the walls come closest to their tips, the upper one first.
    #[inline]
    fn tips(self) -> [i32; 2] {
        let [one, other] =
            [self.left.row, self.right.row].map(|row| row.max(self.top).min(self.bottom));
        [one.min(other), one.max(other)]
    }

    /// A diagonal line of single cells is no way through.
    #[inline]
    pub fn is_passable(self) -> bool {
        let (first, second) = (self.run(self.top), self.run(self.top + 1));
        self.top == self.bottom || first.start() <= second.end() && second.start() <= first.end()
    }

    /// The nearest column to `column` that is open in `row`.
    #[inline]
    pub fn pushed(self, column: i32, row: i32) -> i32 {
        let (first, last) = self.run(row).into_inner();
        column.max(first).min(last)
    }

    /// Walks from one end to the other, moving sideways only when a wall pushes.
    #[inline]
    pub fn cross(self, column: i32, from: Side) -> Arrival {
        let [upper, lower] = self.tips();
        let (rows, upward) = match from {
            Side::Top => ([upper, lower, self.bottom], 0),
            Side::Bottom => ([lower, upper, self.top], (self.bottom - self.top) as u32),
        };
        rows.into_iter().fold(Arrival { column, backward: upward }, |before, row| {
            let column = self.pushed(before.column, row);
            Arrival { column, backward: before.backward + (before.column - column).max(0) as u32 }
        })
    }
}
