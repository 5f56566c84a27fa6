//! start-taxi's input as plain numbers.

use std::fmt;

use gridcore::input::{Error, Scanner};
use gridcore::locale::count;
use gridcore::tr;
use gridcore::{Cell, Grid, Problem, Settings};
use itertools::Itertools;
use start_taxi::{Day, Instance, Passenger, Trip};

use crate::builtin::generator::Generated;
use crate::builtin::raw_input::{RawInput, awkwardness};
use crate::problem::Size;

pub(super) const MOST_FUEL: u32 = 500_000;
pub(super) const UNLIMITED_FUEL: u64 = 1 << 40;

#[derive(Clone)]
pub(super) struct City {
    pub walls: Grid<bool>,
    pub fuel: u32,
    pub taxi: Cell,
    pub passengers: Vec<Passenger>,
}

impl City {
    /// The day with unlimited fuel, if the input is legal.
    pub fn day(&self) -> Option<Day> {
        Some(Instance::new(&self.walls, UNLIMITED_FUEL, self.taxi, &self.passengers).ok()?.day())
    }

    /// The least fuel that lasts for as many trips as the walls allow, if the input is legal.
    pub fn least_fuel(&self) -> Option<u32> {
        let day = self.day()?;
        Some((UNLIMITED_FUEL - day.trips.iter().map(Trip::fuel_on_arrival).min()?) as u32)
    }

    pub fn stops_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let stops = self.passengers.iter_mut().flat_map(|it| [&mut it.pickup, &mut it.destination]);
        stops.chain([&mut self.taxi])
    }

    pub fn generated(&self) -> Generated {
        Generated { text: self.to_string(), size: None }
    }
}

impl RawInput for City {
    type Instance = Instance;

    fn scan(input: &mut Scanner<'_>) -> Result<Self, Error> {
        let city = Instance::scan(input, Settings::STRICT)?;
        let (walls, passengers) = (city.walls().clone(), city.passengers().into());
        Ok(Self { walls, fuel: city.fuel() as u32, taxi: city.taxi(), passengers })
    }

    fn size(&self) -> Size {
        let (side, number) = (u64::from(self.walls.rows()), self.passengers.len() as u64);
        let passengers = count(number, "passenger", "passengers", "명");
        Size {
            words: tr!(
                "a map of {side} by {side} with {passengers}",
                "승객이 {passengers} 있는 {side} × {side} 지도"
            ),
            is_large: side * side * number > 4000,
        }
    }

    fn weight(&self) -> [u64; 4] {
        let lines = u64::from(self.walls.rows()) + self.passengers.len() as u64;
        let walls = self.walls.cells().filter(|&cell| self.walls[cell]).count() as u64;
        let stops =
            self.passengers.iter().flat_map(|it| [it.pickup, it.destination]).chain([self.taxi]);
        let spread = stops.map(|cell| u64::from(cell.row + cell.column)).sum();
        [lines, walls, spread, awkwardness(self.fuel)]
    }
}

impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |cell: Cell| format!("{} {}", cell.row + 1, cell.column + 1);
        writeln!(f, "{} {} {}", self.walls.rows(), self.passengers.len(), self.fuel)?;
        for row in 0..self.walls.rows() {
            writeln!(f, "{}", self.walls.row(row).iter().map(|&wall| u8::from(wall)).format(" "))?;
        }
        writeln!(f, "{}", show(self.taxi))?;
        self.passengers
            .iter()
            .try_for_each(|it| writeln!(f, "{} {}", show(it.pickup), show(it.destination)))
    }
}
