//! A jam as the sweep sees it: in each row, an interval around its centre.
//!
//! In one row, a diamond is hidden if its interval lies inside another's. Between the rows of their two
//! centres, the lower diamond gains two cells a row on the upper one. Above and below those rows,
//! neither gains. So the lower one can come out from behind the upper one once, and can then hide the
//! upper one for the rest of the way. Both rows can be calculated.
//!
//! ```text
//!         a
//!       a a a            A and B are the centres, and x is in both diamonds.
//!     a a A x a          b is hidden behind a
//!       a x x b          b has come out
//!       b x B b b        now b hides a
//!         b b b
//!           b
//! ```

use gridcore::search::Wall;

use crate::Jam;

/// In signed numbers, because it may hang over the edge.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Diamond {
    pub row: i32,
    pub column: i32,
    pub radius: i32,
}

impl Diamond {
    pub fn of(jam: &Jam) -> Self {
        Self {
            row: jam.centre.row as i32,
            column: jam.centre.column as i32,
            radius: jam.radius as i32,
        }
    }

    pub fn left_wall(self) -> Wall {
        Wall::pointed(self.row, self.column - self.radius)
    }

    pub fn right_wall(self) -> Wall {
        Wall::pointed(self.row, self.column + self.radius)
    }

    /// How many cells this diamond has to spare in covering `other` in `row`.
    fn lead(self, other: Self, row: i32) -> i32 {
        let reach = |diamond: Self| diamond.radius - (row - diamond.row).abs();
        reach(self) - reach(other) - (self.column - other.column).abs()
    }

    pub fn hides(self, other: Self, row: i32) -> bool {
        self.lead(other, row) >= 0
    }

    /// The row in which it comes out from behind `cover`, which hides it now, if it ever does.
    pub fn emerges_from(self, cover: Self) -> Option<i32> {
        let lead = cover.lead(self, self.row);
        (lead < 0 && cover.row < self.row).then(|| self.row - (-lead - 1) / 2)
    }

    /// The row from which `cover`, which doesn't hide it now, does so for good, if there is one.
    pub fn sinks_into(self, cover: Self) -> Option<i32> {
        let lead = cover.lead(self, cover.row);
        (lead >= 0 && self.row < cover.row).then(|| cover.row - lead / 2)
    }
}
