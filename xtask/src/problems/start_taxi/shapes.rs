//! start-taxi's largest inputs: most have a passenger on every free cell, and all can be served.

use gridcore::{Cell, Grid};
use itertools::{Itertools, iproduct};

use super::maps::{self, free_cells, populate};
use super::{City, MOST_FUEL};
use crate::problems::Kind::{Workload, Worst};
use crate::problems::dice::Dice;
use crate::problems::{Family, Sample};

pub(super) const FAMILIES: &[Family] = &[
    Family::new("open", Workload, "no walls", |dice, scale| {
        full(dice, scale, |_, side| Grid::filled(side, side, false)).sample()
    }),
    Family::new("blocks", Workload, "streets between blocks", |dice, scale| {
        full(dice, scale, blocks).sample()
    }),
    Family::new("snake", Workload, "one winding corridor", |dice, scale| {
        full(dice, scale, |_, side| maps::snake(side)).sample()
    }),
    Family::new("maze", Worst, "the longest corridors, full of turns", |dice, scale| {
        full(dice, scale, |dice, side| maps::maze(dice, side, 0)).sample()
    }),
    Family::new("braid", Worst, "a maze with loops, so no cut is narrow", |dice, scale| {
        full(dice, scale, |dice, side| maps::maze(dice, side, 25)).sample()
    }),
    Family::new("hops", Worst, "short rides that need a detour", hops),
    Family::new("depot", Worst, "every ride ends at one end of a snake, on the least fuel", depot),
    Family::new("rooms", Worst, "a game's map of rooms and passages, with random rides", rooms),
];

fn full(dice: &mut Dice, scale: u32, map: fn(&mut Dice, u32) -> Grid<bool>) -> City {
    let walls = map(dice, 20 * scale);
    let free = free_cells(&walls);
    City { fuel: MOST_FUEL * scale * scale, ..populate(dice, walls, &free, u32::MAX) }
}

/// At scale 10 it has a real game map's size: 400 a side, with 5,000 rides.
fn rooms(dice: &mut Dice, scale: u32) -> Sample {
    let walls = maps::rooms(dice, (40 * scale).min(20 * scale * scale));
    let region = maps::largest_region(&walls);
    City { fuel: MOST_FUEL * scale * scale, ..populate(dice, walls, &region, 50 * scale * scale) }
        .sample()
}

fn blocks(dice: &mut Dice, side: u32) -> Grid<bool> {
    Grid::from_fn(side, side, |cell| cell.row % 3 > 0 && cell.column % 3 > 0 && dice.percent(80))
}

/// Too short for measuring in bulk to pay, and too bent for the test of straightness.
fn hops(dice: &mut Dice, scale: u32) -> Sample {
    let mut city = full(dice, scale, |dice, side| maps::maze(dice, side, 25));
    let mut wave = maps::wave(&city.walls);
    for passenger in &mut city.passengers {
        let from = passenger.pickup;
        let around = |at: u32| at.saturating_sub(2)..=at + 2;
        let near = iproduct!(around(from.row), around(from.column))
            .map(|(row, column)| Cell::new(row, column));
        let near =
            near.filter(|&to| to != from && city.walls.get(to) == Some(&false)).collect_vec();
        let detour =
            |to: &Cell| wave.distance(from, *to, 12).map(|moves| moves - from.manhattan(*to));
        passenger.destination = near.into_iter().max_by_key(detour).expect("a maze is connected");
    }
    city.sample()
}

/// Each approach is as long as it can be, and the tank never has enough to put a ride off.
fn depot(dice: &mut Dice, scale: u32) -> Sample {
    let mut city = full(dice, scale, |_, side| maps::snake(side));
    let ends = [Cell::new(0, 0), Cell::new(0, 1)];
    city.passengers.retain(|passenger| !ends.contains(&passenger.pickup));
    for passenger in &mut city.passengers {
        passenger.destination = dice.pick(&ends);
    }
    City { fuel: city.least_fuel().unwrap_or(city.fuel), ..city }.sample()
}
