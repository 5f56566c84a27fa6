//! The input's format, limits and guarantees.

use std::fmt;

use gridcore::input::{Error, ErrorKind, Limit, Scanner};
use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::tr;
use gridcore::{Cell, Problem, Settings};
use itertools::{Itertools, chain};

use crate::{HOME, Instance, Jam};

pub(crate) const SIDE: Limit = Limit { judge: 2..=3_000, solver: 2..=30_000 };
pub(crate) const JAMS: Limit = Limit { judge: 1..=3_000, solver: 0..=30_000 };
const RADIUS: Limit = Limit { judge: 0..=3_000, solver: 0..=60_000 };

impl Instance {
    /// Builds an instance within the solver's limits. Cells count from 0.
    ///
    /// # Errors
    /// If the values break a limit or a guarantee.
    pub fn new(rows: u32, columns: u32, jams: &[Jam]) -> Result<Self, Error> {
        let sizes = [rows.into(), columns.into(), jams.len() as u64];
        Self::from_numbers(chain!(sizes, jams.iter().flat_map(numbers)), Settings::default())
    }
}

fn numbers(jam: &Jam) -> [u64; 3] {
    let [row, column] = RowColumn.pair(jam.centre);
    [row, column, jam.radius.into()]
}

pub(crate) fn scan(input: &mut Scanner<'_>) -> Result<Instance, Error> {
    input.line(2, || pick("the number of rows N and of columns M", "행의 수 N과 열의 수 M").into());
    let rows = input.limited(&SIDE, || pick("the number of rows N", "행의 수 N").into())? as u32;
    let columns =
        input.limited(&SIDE, || pick("the number of columns M", "열의 수 M").into())? as u32;
    input.line(1, || pick("the number of jams K", "정체 구역의 수 K").into());
    let count =
        input.limited(&JAMS, || pick("the number of jams K", "정체 구역의 수 K").into())? as usize;

    let mut jams = Vec::with_capacity(input.capacity(count));
    for number in 1..=count {
        input.line(3, || {
            tr!(
                "jam {number}'s row R, column C and radius D",
                "{number}번 정체 구역의 행 R, 열 C, 거리 D"
            )
        });
        let row = input
            .number(1..=rows, || tr!("jam {number}'s row R", "{number}번 정체 구역의 행 R"))?;
        let column = input.number(1..=columns, || {
            tr!("jam {number}'s column C", "{number}번 정체 구역의 열 C")
        })?;
        let radius = input
            .limited(&RADIUS, || tr!("jam {number}'s radius D", "{number}번 정체 구역의 거리 D"))?
            as u32;
        jams.push(Jam { centre: Cell::new(row - 1, column - 1), radius });
    }
    let instance = Instance { rows, columns, jams };
    check_corners(&instance, input)?;
    Ok(instance)
}

fn check_corners(instance: &Instance, input: &Scanner<'_>) -> Result<(), Error> {
    let is_on_corner = |jam: &&Jam| jam.covers(HOME) || jam.covers(instance.school());
    let Some((index, jam)) = instance.jams.iter().find_position(is_on_corner) else {
        return Ok(());
    };
    let (name, corner) = if jam.covers(HOME) {
        (pick("home", "집"), HOME)
    } else {
        (pick("the school", "학교"), instance.school())
    };
    let (number, place) = (index + 1, RowColumn.show(corner));
    let message = tr!(
        "jam {number} covers {name} at {place}; both corners must stay free",
        "{number}번 정체 구역이 {name} {place} 칸을 덮습니다. 두 모서리는 비어 있어야 합니다."
    );
    let advice = match jam.centre.manhattan(corner) {
        0 => pick("move its centre off the corner", "중심을 모서리가 아닌 곳으로 옮기세요.").into(),
        distance => tr!(
            "move it, or make its radius D less than {distance}",
            "정체 구역을 옮기거나, D를 {distance}보다 작게 하세요."
        ),
    };
    let error = Error::new(ErrorKind::Guarantee, message).help(advice);
    Err(input.point_at(error, 3 * number..3 * number + 3, ""))
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}\n{}", self.rows, self.columns, self.jams.len())?;
        self.jams.iter().try_for_each(|jam| writeln!(f, "{}", numbers(jam).iter().format(" ")))
    }
}
