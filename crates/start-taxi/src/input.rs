//! The input's format, limits and guarantees.

use std::fmt;

use gridcore::input::{Error, ErrorKind, Limit, Scanner};
use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::tr;
use gridcore::{BitGrid, Cell, Grid, Problem, Settings};
use itertools::{Itertools, chain};

use crate::{Instance, Passenger};

pub(crate) const SIDE: Limit = Limit { judge: 2..=20, solver: 2..=512 };
const FUEL: Limit = Limit { judge: 1..=500_000, solver: 1..=1_000_000_000_000_000 };
const MOST_PASSENGERS: u64 = 50_000;

impl Instance {
    /// Builds an instance within the solver's limits. Cells count from 0, and `true` is a wall.
    ///
    /// # Errors
    /// If the map is not square, or the values break a limit or a guarantee.
    pub fn new(
        walls: &Grid<bool>,
        fuel: u64,
        taxi: Cell,
        passengers: &[Passenger],
    ) -> Result<Self, Error> {
        let (rows, columns) = (walls.rows(), walls.columns());
        if rows != columns {
            let message = tr!(
                "the map is {rows} by {columns}; it must be square",
                "지도의 크기가 {rows} × {columns}입니다. 정사각형이어야 합니다."
            );
            return Err(Error::new(ErrorKind::OutOfRange, message));
        }
        let stops = passengers.iter().flat_map(|it| [it.pickup, it.destination]);
        let numbers = chain!(
            [rows.into(), passengers.len() as u64, fuel],
            walls.cells().map(|cell| walls[cell].into()),
            chain!([taxi], stops).flat_map(|cell| RowColumn.pair(cell)),
        );
        Self::from_numbers(numbers, Settings::default())
    }
}

pub(crate) fn scan(input: &mut Scanner<'_>) -> Result<Instance, Error> {
    input.line(3, || {
        pick(
            "the map's side N, the number of passengers M and the fuel",
            "지도의 한 변 N, 승객 수 M, 연료",
        )
        .into()
    });
    let side = input.limited(&SIDE, || pick("the map's side N", "지도의 한 변 N").into())?;
    let count = Limit { judge: 1..=side * side, solver: 0..=MOST_PASSENGERS };
    let count =
        input.limited(&count, || pick("the number of passengers M", "승객 수 M").into())? as usize;
    let fuel = input.limited(&FUEL, || pick("the fuel", "연료").into())?;
    let side = side as u32;

    let mut cells = Vec::with_capacity(input.capacity((side * side) as usize));
    for row in 1..=side {
        input
            .line(side as usize, || tr!("the cells of the map's row {row}", "지도 {row}행의 칸들"));
        for column in 1..=side {
            cells.push(
                input.bit(|| {
                    tr!("the map's cell ({row}, {column})", "지도의 ({row}, {column}) 칸")
                })?,
            );
        }
    }
    let walls = Grid::from_vec(side, side, cells).expect("a value was read for each cell");

    input.line(2, || pick("the taxi's row and column", "택시의 행 번호와 열 번호").into());
    let taxi = scan_cell(input, side, || pick("the taxi's", "택시의").into())?;
    let mut passengers = Vec::with_capacity(input.capacity(count));
    for number in 1..=count {
        input.line(4, || {
            tr!(
                "passenger {number}'s pickup and destination, as row and column",
                "{number}번 승객의 출발지와 목적지의 행 번호와 열 번호"
            )
        });
        passengers.push(Passenger {
            pickup: scan_cell(input, side, || {
                tr!("passenger {number}'s pickup", "{number}번 승객의 출발지")
            })?,
            destination: scan_cell(input, side, || {
                tr!("passenger {number}'s destination", "{number}번 승객의 목적지")
            })?,
        });
    }
    let instance = Instance { walls, fuel, taxi, passengers };
    check_guarantees(&instance, input)?;
    Ok(instance)
}

#[inline]
fn scan_cell(
    input: &mut Scanner<'_>,
    side: u32,
    whose: impl Fn() -> String,
) -> Result<Cell, Error> {
    let row = input.number(1..=side, || tr!("{} row", "{} 행 번호", whose()))?;
    let column = input.number(1..=side, || tr!("{} column", "{} 열 번호", whose()))?;
    Ok(Cell::new(row - 1, column - 1))
}

fn check_guarantees(instance: &Instance, input: &Scanner<'_>) -> Result<(), Error> {
    let Instance { walls, taxi, passengers, .. } = instance;
    // Where each passenger's four numbers begin. The taxi's two come just before the first.
    let numbers_of = |index: usize| input.taken() - 4 * (passengers.len() - index);
    let broken = |message: String, numbers| {
        input.point_at(Error::new(ErrorKind::Guarantee, message), numbers, "")
    };
    let on_wall = |what: &str, cell: Cell, first: usize| {
        let place = RowColumn.show(cell);
        let error = broken(
            tr!(
                "{what} {place} is a wall; it must be a free cell",
                "{what} {place} 칸은 벽입니다. 빈칸이어야 합니다."
            ),
            first..first + 2,
        );
        let wall = 3 + (cell.row * walls.columns() + cell.column) as usize;
        input.point_at(error, wall..wall + 1, pick("the wall", "이 벽")).help(pick(
            "the row comes first, and both count from 1",
            "행 번호를 먼저 쓰고, 행과 열 모두 1부터 셉니다.",
        ))
    };
    if walls[*taxi] {
        return Err(on_wall(pick("the taxi's cell", "택시의 위치"), *taxi, numbers_of(0) - 2));
    }
    let mut pickups = BitGrid::new(walls.rows(), walls.columns());
    for (index, &Passenger { pickup, destination }) in passengers.iter().enumerate() {
        let (number, first) = (index + 1, numbers_of(index));
        if walls[pickup] {
            return Err(on_wall(
                &tr!("passenger {number}'s pickup", "{number}번 승객의 출발지"),
                pickup,
                first,
            ));
        }
        if walls[destination] {
            return Err(on_wall(
                &tr!("passenger {number}'s destination", "{number}번 승객의 목적지"),
                destination,
                first + 2,
            ));
        }
        if pickup == destination {
            let place = RowColumn.show(pickup);
            let message = tr!(
                "passenger {number}'s pickup and destination are both {place}; they must differ",
                "{number}번 승객의 출발지와 목적지가 모두 {place}입니다. 서로 달라야 합니다."
            );
            return Err(broken(message, first..first + 4));
        }
        if pickups.contains(pickup) {
            let other = passengers.iter().take_while(|other| other.pickup != pickup).count();
            let (rival, place) = (other + 1, RowColumn.show(pickup));
            let message = tr!(
                "passengers {rival} and {number} both wait at {place}; pickups must all differ",
                "{rival}번 승객과 {number}번 승객이 모두 {place}에서 기다립니다. 출발지는 \
                     모두 달라야 합니다."
            );
            let others = numbers_of(other)..numbers_of(other) + 2;
            let label = tr!("passenger {rival}'s pickup", "{rival}번 승객의 출발지");
            return Err(input.point_at(broken(message, first..first + 2), others, &label));
        }
        pickups.insert(pickup);
    }
    Ok(())
}

impl fmt::Display for Instance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |cell| RowColumn.pair(cell).into_iter().format(" ");
        writeln!(f, "{} {} {}", self.walls.rows(), self.passengers.len(), self.fuel)?;
        for row in 0..self.walls.rows() {
            writeln!(f, "{}", self.walls.row(row).iter().map(|&wall| u8::from(wall)).format(" "))?;
        }
        writeln!(f, "{}", cell(self.taxi))?;
        for passenger in &self.passengers {
            writeln!(f, "{} {}", cell(passenger.pickup), cell(passenger.destination))?;
        }
        Ok(())
    }
}
