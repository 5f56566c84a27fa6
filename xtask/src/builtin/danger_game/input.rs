//! danger-game's input as plain numbers.

use std::fmt;

use danger_game::{Instance, SIZE};
use gridcore::input::{Error, Scanner};
use gridcore::locale::count;
use gridcore::tr;
use itertools::Itertools;

use crate::builtin::generator::Generated;
use crate::builtin::raw_input::{RawInput, awkwardness};
use crate::problem::Size;

pub(super) const FAR: u32 = 500;
pub(super) const MOST_ZONES: u32 = 50;
pub(super) const DANGEROUS: usize = 0;
pub(super) const DEADLY: usize = 1;

/// X1, Y1, X2 and Y2, as they are written.
pub(super) type Zone = [u32; 4];

#[derive(Clone, Default)]
pub(super) struct Board {
    /// The dangerous zones, then the deadly ones.
    pub zones: [Vec<Zone>; 2],
}

impl Board {
    pub fn all(&self) -> impl Iterator<Item = &Zone> {
        self.zones.iter().flatten()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Zone> {
        self.zones.iter_mut().flatten()
    }

    pub fn generated(&self, size: u32) -> Generated {
        Generated { text: self.to_string(), size: (size != FAR).then_some(size) }
    }
}

pub(super) fn sorted([x1, y1, x2, y2]: Zone) -> Zone {
    [x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)]
}

/// The same zones on the largest board, where each cell has become a square of cells.
pub(super) fn stretch(generated: &Generated) -> Generated {
    let (old, new) = (u64::from(generated.size.unwrap_or(FAR)), *SIZE.solver.end());
    let begins = |at: u32| (u64::from(at) * (new + 1) / (old + 1)) as u32;
    let mut board = Board::of(generated.text.as_bytes());
    for zone in board.all_mut() {
        let [x1, y1, x2, y2] = sorted(*zone);
        *zone = [begins(x1), begins(y1), begins(x2 + 1) - 1, begins(y2 + 1) - 1];
    }
    board.generated(new as u32)
}

impl RawInput for Board {
    type Instance = Instance;

    /// An instance would forget the order of the corners.
    fn scan(input: &mut Scanner<'_>) -> Result<Self, Error> {
        let mut board = Self::default();
        for zones in &mut board.zones {
            input.line(1, String::new);
            for _ in 0..input.number(0..=u32::MAX, String::new)? {
                input.line(4, String::new);
                let mut next = || input.number(0..=u32::MAX, String::new);
                zones.push([next()?, next()?, next()?, next()?]);
            }
        }
        Ok(board)
    }

    fn size(&self) -> Size {
        let number = self.all().count() as u64;
        let zones = count(number, "zone", "zones", "개");
        Size {
            words: tr!("the board with {zones}", "구역이 {zones} 있는 게임 판"),
            is_large: number > 20,
        }
    }

    fn weight(&self) -> [u64; 4] {
        let unsorted = self.all().filter(|&&zone| zone != sorted(zone)).count() as u64;
        // The far edge is as easy to picture as the near one.
        let numbers = self.all().flatten().map(|&at| if at == FAR { 1 } else { awkwardness(at) });
        [self.all().count() as u64, unsorted, numbers.sum(), 0]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for zones in &self.zones {
            writeln!(f, "{}", zones.len())?;
            zones.iter().try_for_each(|zone| writeln!(f, "{}", zone.iter().format(" ")))?;
        }
        Ok(())
    }
}
