//! school-path's input as plain numbers.

use std::fmt;

use gridcore::input::{Error, Scanner};
use gridcore::locale::count;
use gridcore::tr;
use school_path::{Instance, Problem, Settings};

use crate::builtin::generator::Generated;
use crate::builtin::random::Random;
use crate::builtin::raw_input::{RawInput, awkwardness};
use crate::problem::Size;

/// The judge's limit on the sides, the jams and the radius alike.
pub(super) const MOST: u32 = 3000;

/// A row and a column, both from 1, and a radius.
pub(super) type Jam = [u32; 3];

pub(super) fn overlap(one: Jam, other: Jam) -> bool {
    one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]) <= one[2] + other[2]
}

#[derive(Clone)]
pub(super) struct Town {
    /// Rows, then columns: the same order as in a jam.
    pub size: [u32; 2],
    pub jams: Vec<Jam>,
}

impl Town {
    /// The largest radius that leaves both corners free, or `None` off the grid or on a corner.
    pub fn room(&self, row: u32, column: u32) -> Option<u32> {
        let to_home = row.checked_sub(1)? + column.checked_sub(1)?;
        let to_school = self.size[0].checked_sub(row)? + self.size[1].checked_sub(column)?;
        to_home.min(to_school).checked_sub(1)
    }

    /// The largest radius that stays inside the grid.
    pub fn margin(&self, row: u32, column: u32) -> u32 {
        (row.min(column) - 1).min(self.size[0] - row).min(self.size[1] - column)
    }

    pub fn transposed(self) -> Self {
        let jams =
            self.jams.into_iter().map(|[row, column, radius]| [column, row, radius]).collect();
        Self { size: [self.size[1], self.size[0]], jams }
    }

    /// Drops the jams that break a guarantee, and shuffles the rest.
    pub fn generated(mut self, random: &mut Random) -> Generated {
        let mut jams = std::mem::take(&mut self.jams);
        jams.retain(|&[row, column, radius]| {
            self.room(row, column).is_some_and(|room| radius <= room)
        });
        jams.truncate(MOST as usize);
        if jams.is_empty() {
            // The judge wants one jam at least.
            jams.push([1, self.size[1], 0]);
        }
        random.shuffle(&mut jams);
        Generated { text: Self { jams, ..self }.to_string(), size: None }
    }
}

impl RawInput for Town {
    type Instance = Instance;

    fn scan(input: &mut Scanner<'_>) -> Result<Self, Error> {
        let town = Instance::scan(input, Settings::STRICT)?;
        let jams =
            town.jams().iter().map(|it| [it.centre.row + 1, it.centre.column + 1, it.radius]);
        Ok(Self { size: [town.rows(), town.columns()], jams: jams.collect() })
    }

    fn size(&self) -> Size {
        let [rows, columns] = self.size.map(u64::from);
        let jams = count(self.jams.len() as u64, "jam", "jams", "개");
        let filled: u64 = self.jams.iter().map(|jam| u64::from(jam[2]).pow(2)).sum();
        Size {
            words: tr!(
                "a grid of {rows} by {columns} with {jams}",
                "정체 구역이 {jams} 있는 {rows} × {columns} 격자"
            ),
            is_large: rows * columns + filled > 40_000
                || rows * columns * self.jams.len() as u64 > 500_000,
        }
    }

    fn weight(&self) -> [u64; 4] {
        let radii = self.jams.iter().map(|jam| u64::from(jam[2])).sum();
        let centres = self.jams.iter().map(|jam| awkwardness(jam[0]) + awkwardness(jam[1])).sum();
        [self.jams.len() as u64, (self.size[0] + self.size[1]).into(), radii, centres]
    }
}

impl fmt::Display for Town {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}\n{}", self.size[0], self.size[1], self.jams.len())?;
        self.jams
            .iter()
            .try_for_each(|[row, column, radius]| writeln!(f, "{row} {column} {radius}"))
    }
}
