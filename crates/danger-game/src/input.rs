//! The input's format and limits.

use std::{fmt, iter};

use gridcore::input::{Error, Limit, Scanner};
use gridcore::locale::{Phrase, pick};
use gridcore::report::Coordinates::Xy;
use gridcore::tr;
use gridcore::{Cell, Problem, Settings};
use itertools::Itertools;

use crate::{Instance, Zone};

/// The limits on the board's far corner.
pub const SIZE: Limit = Limit { judge: 500..=500, solver: 1..=1_000_000_000 };
pub(crate) const ZONES: Limit = Limit { judge: 0..=50, solver: 0..=1_000 };

impl Instance {
    /// Builds an instance within the solver's limits, whose goal is (`size`, `size`).
    ///
    /// # Errors
    /// If the values break a limit, or a corner is off the board.
    pub fn new(size: u32, dangerous: &[Zone], deadly: &[Zone]) -> Result<Self, Error> {
        let numbers = [dangerous, deadly]
            .into_iter()
            .flat_map(|zones| iter::once(zones.len() as u64).chain(zones.iter().flat_map(numbers)));
        Self::from_numbers(numbers, Settings::default().with_size(size))
    }
}

fn numbers(zone: &Zone) -> impl Iterator<Item = u64> + use<> {
    Xy.pair(zone.low).into_iter().chain(Xy.pair(zone.high))
}

pub(crate) fn scan(input: &mut Scanner<'_>, settings: Settings) -> Result<Instance, Error> {
    let size = settings.size.unwrap_or(*SIZE.judge.end() as u32);
    // Naming it would look up the language, which a plain answer never needs.
    if !SIZE.judge.contains(&size.into()) {
        SIZE.check(size.into(), settings.limits, pick("the board's size", "게임 판의 크기"))?;
    }
    let dangerous = scan_zones(input, size, Phrase::new("dangerous", "위험한"), 'N')?;
    let deadly = scan_zones(input, size, Phrase::new("deadly", "죽음의"), 'M')?;
    Ok(Instance { size, dangerous, deadly })
}

fn scan_zones(
    input: &mut Scanner<'_>,
    size: u32,
    kind: Phrase,
    letter: char,
) -> Result<Vec<Zone>, Error> {
    let name = || tr!("the number of {kind} zones {letter}", "{kind} 구역의 수 {letter}");
    input.line(1, name);
    let count = input.limited(&ZONES, name)? as usize;
    let mut zones = Vec::with_capacity(input.capacity(count));
    for number in 1..=count {
        input.line(4, || {
            tr!(
                "{kind} zone {number}'s corners X1 Y1 X2 Y2",
                "{number}번 {kind} 구역의 모서리 X1 Y1 X2 Y2"
            )
        });
        let mut corner = |which: u8| {
            let x = input.number(0..=size, || {
                tr!("{kind} zone {number}'s X{which}", "{number}번 {kind} 구역의 X{which}")
            })?;
            let y = input.number(0..=size, || {
                tr!("{kind} zone {number}'s Y{which}", "{number}번 {kind} 구역의 Y{which}")
            })?;
            Ok(Cell::new(y, x))
        };
        zones.push(Zone::between(corner(1)?, corner(2)?));
    }
    Ok(zones)
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for zones in [&self.dangerous, &self.deadly] {
            writeln!(f, "{}", zones.len())?;
            zones.iter().try_for_each(|zone| writeln!(f, "{}", numbers(zone).format(" ")))?;
        }
        Ok(())
    }
}
