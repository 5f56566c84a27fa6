//! The input's format, limits and guarantees.

use std::fmt;

use gridcore::input::{Error, ErrorKind, Limit, Scanner};
use gridcore::report::Coordinates::RowColumn;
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
            let message = format!("the map is {rows} by {columns}; it must be square");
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
    input.line(3, || "the map's side N, the number of passengers M and the fuel".into());
    let side = input.limited(&SIDE, || "the map's side N".into())?;
    let count = Limit { judge: 1..=side * side, solver: 0..=MOST_PASSENGERS };
    let count = input.limited(&count, || "the number of passengers M".into())? as usize;
    let fuel = input.limited(&FUEL, || "the fuel".into())?;
    let side = side as u32;

    let mut cells = Vec::with_capacity(input.capacity((side * side) as usize));
    for row in 1..=side {
        input.line(side as usize, || format!("the cells of the map's row {row}"));
        for column in 1..=side {
            cells.push(input.bit(|| format!("the map's cell ({row}, {column})"))?);
        }
    }
    let walls = Grid::from_vec(side, side, cells).expect("a value was read for each cell");

    input.line(2, || "the taxi's row and column".into());
    let taxi = scan_cell(input, side, || "the taxi's".into())?;
    let mut passengers = Vec::with_capacity(input.capacity(count));
    for number in 1..=count {
        input.line(4, || format!("passenger {number}'s pickup and destination, as row and column"));
        passengers.push(Passenger {
            pickup: scan_cell(input, side, || format!("passenger {number}'s pickup"))?,
            destination: scan_cell(input, side, || format!("passenger {number}'s destination"))?,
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
    let row = input.number(1..=side, || whose() + " row")?;
    let column = input.number(1..=side, || whose() + " column")?;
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
        let error =
            broken(format!("{what} {place} is a wall; it must be a free cell"), first..first + 2);
        let wall = 3 + (cell.row * walls.columns() + cell.column) as usize;
        input
            .point_at(error, wall..wall + 1, "the wall")
            .help("the row comes first, and both count from 1")
    };
    if walls[*taxi] {
        return Err(on_wall("the taxi's cell", *taxi, numbers_of(0) - 2));
    }
    let mut pickups = BitGrid::new(walls.rows(), walls.columns());
    for (index, &Passenger { pickup, destination }) in passengers.iter().enumerate() {
        let (number, first) = (index + 1, numbers_of(index));
        if walls[pickup] {
            return Err(on_wall(&format!("passenger {number}'s pickup"), pickup, first));
        }
        if walls[destination] {
            return Err(on_wall(
                &format!("passenger {number}'s destination"),
                destination,
                first + 2,
            ));
        }
        if pickup == destination {
            let place = RowColumn.show(pickup);
            let message = format!(
                "passenger {number}'s pickup and destination are both {place}; they must differ"
            );
            return Err(broken(message, first..first + 4));
        }
        if pickups.contains(pickup) {
            let other = passengers.iter().take_while(|other| other.pickup != pickup).count();
            let (rival, place) = (other + 1, RowColumn.show(pickup));
            let message = format!(
                "passengers {rival} and {number} both wait at {place}; pickups must all differ"
            );
            let others = numbers_of(other)..numbers_of(other) + 2;
            let label = format!("passenger {rival}'s pickup");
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
