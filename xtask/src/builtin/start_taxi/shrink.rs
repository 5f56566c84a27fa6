//! Ways to make a start-taxi input smaller.

use gridcore::{Cell, Grid};
use itertools::{Itertools, iproduct};
use start_taxi::Instance;

use super::input::City;
use crate::builtin::raw_input::{Edit, Pass, edit, simpler};
use crate::input::chunks;

pub(super) const PASSES: &[Pass<City>] = &[
    |city| keeping_fuel_tight(city, later_start(city)),
    |city| keeping_fuel_tight(city, fewer_passengers(city)),
    |city| keeping_fuel_tight(city, fewer_walls(city)),
    |city| keeping_fuel_tight(city, smaller_map(city)),
    |city| keeping_fuel_tight(city, nearer_stops(city)),
    simpler_fuel,
];

/// A mistake that needs the tank exactly empty, or one short, would be lost by nearly any edit. So
/// on such an input each edit is also tried with the fuel made as tight as it was.
fn keeping_fuel_tight(city: &City, edits: Vec<Edit<City>>) -> Vec<Edit<City>> {
    let Some(short) = city.least_fuel().and_then(|least| least.checked_sub(city.fuel)) else {
        return edits;
    };
    let both = |change: Edit<City>| {
        let change = std::rc::Rc::new(change);
        let same = change.clone();
        let tight = move |city: &mut City| {
            change(city);
            city.fuel = city.least_fuel().map_or(city.fuel, |least| least.saturating_sub(short));
        };
        [edit(tight), edit(move |city| same(city))]
    };
    edits.into_iter().flat_map(both).collect()
}

/// Begins the day after some of its trips.
fn later_start(city: &City) -> Vec<Edit<City>> {
    let Ok(instance) = Instance::new(&city.walls, city.fuel.into(), city.taxi, &city.passengers)
    else {
        return Vec::new();
    };
    let trips = instance.day().trips;
    let counts = chunks(trips.len()).filter(|chunk| chunk.start == 0).map(|chunk| chunk.end);
    let skip = |count: usize| {
        let served =
            trips[..count].iter().map(|trip| city.passengers[trip.passenger]).collect_vec();
        let fuel = (trips[count - 1].fuel_after() as u32).min(super::input::MOST_FUEL);
        edit(move |city: &mut City| {
            city.passengers.retain(|passenger| !served.contains(passenger));
            (city.taxi, city.fuel) = (served[count - 1].destination, fuel);
        })
    };
    counts.map(skip).collect()
}

fn fewer_passengers(city: &City) -> Vec<Edit<City>> {
    let without = |chunk: std::ops::Range<usize>| {
        edit(move |city: &mut City| drop(city.passengers.drain(chunk.clone())))
    };
    chunks(city.passengers.len()).map(without).collect()
}

fn fewer_walls(city: &City) -> Vec<Edit<City>> {
    let walls = city.walls.cells().filter(|&cell| city.walls[cell]).collect_vec();
    let clear = |cells: Vec<Cell>| {
        edit(move |city: &mut City| cells.iter().for_each(|&cell| city.walls[cell] = false))
    };
    chunks(walls.len()).map(|chunk| clear(walls[chunk].to_vec())).collect()
}

/// Cuts out a row and a column. A stop on either moves to the next one, and clears any wall there.
fn smaller_map(city: &City) -> Vec<Edit<City>> {
    let side = city.walls.rows() - 1;
    let cut = |(row, column): (u32, u32)| {
        edit(move |city: &mut City| {
            let old = |at: u32, cut: u32| at + u32::from(at >= cut);
            let new = |at: u32, cut: u32| (at - u32::from(at > cut)).min(side - 1);
            let mut walls = Grid::from_fn(side, side, |it| {
                city.walls[Cell::new(old(it.row, row), old(it.column, column))]
            });
            for stop in city.stops_mut() {
                *stop = Cell::new(new(stop.row, row), new(stop.column, column));
                walls[*stop] = false;
            }
            city.walls = walls;
        })
    };
    iproduct!(0..=side, 0..=side).map(cut).collect()
}

/// Moves one stop, or all that share its cell, up or to the left.
fn nearer_stops(city: &City) -> Vec<Edit<City>> {
    let stops = city.clone().stops_mut().map(|stop| *stop).collect_vec();
    let moves = stops.into_iter().enumerate().flat_map(|(index, from)| {
        let Cell { row, column } = from;
        let places = [
            (0, 0),
            (0, column),
            (row, 0),
            (row.saturating_sub(1), column),
            (row, column.saturating_sub(1)),
        ];
        iproduct!(places, [true, false]).map(move |((row, column), together)| {
            edit(move |city: &mut City| {
                for (other, stop) in city.stops_mut().enumerate() {
                    if other == index || together && *stop == from {
                        *stop = Cell::new(row, column);
                    }
                }
            })
        })
    });
    moves.collect()
}

fn simpler_fuel(city: &City) -> Vec<Edit<City>> {
    let tight = city.least_fuel().into_iter().flat_map(|least| [least - 1, least, least + 1]);
    let round = [5, 10, 20, 50, 100, 1000, 100_000];
    let choices = tight.chain(round).chain(simpler(city.fuel));
    choices.map(|fuel| edit(move |city: &mut City| city.fuel = fuel)).collect()
}
