//! start-taxi's largest inputs: most have a passenger on every free cell, and all can be served.

use gridcore::locale::Phrase;
use gridcore::{Cell, Grid};
use itertools::{Itertools, iproduct};

use super::input::{City, MOST_FUEL};
use super::maps::{self, free_cells, populate};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::{Workload, Worst};

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new(
        "open",
        Workload,
        Phrase::new("no walls", "벽이 없는 지도"),
        |random, scale| full(random, scale, |_, side| Grid::filled(side, side, false)).generated(),
    ),
    Generator::new(
        "blocks",
        Workload,
        Phrase::new("streets between blocks", "건물 사이의 도로"),
        |random, scale| full(random, scale, blocks).generated(),
    ),
    Generator::new(
        "snake",
        Workload,
        Phrase::new("one winding corridor", "구불구불한 통로 하나"),
        |random, scale| full(random, scale, |_, side| maps::snake(side)).generated(),
    ),
    Generator::new(
        "maze",
        Worst,
        Phrase::new("the longest corridors, full of turns", "굽이가 많은 가장 긴 통로"),
        |random, scale| full(random, scale, |random, side| maps::maze(random, side, 0)).generated(),
    ),
    Generator::new(
        "braid",
        Worst,
        Phrase::new("a maze with loops, so no cut is narrow", "순환로가 있는 미로"),
        |random, scale| {
            full(random, scale, |random, side| maps::maze(random, side, 25)).generated()
        },
    ),
    Generator::new(
        "hops",
        Worst,
        Phrase::new("short rides that need a detour", "돌아가야 하는 짧은 운행"),
        hops,
    ),
    Generator::new(
        "depot",
        Worst,
        Phrase::new(
            "every ride ends at one end of a snake, on the least fuel",
            "최소 연료로 통로 한쪽 끝까지 가는 운행",
        ),
        depot,
    ),
    Generator::new(
        "rooms",
        Worst,
        Phrase::new(
            "a game's map of rooms and passages, with random rides",
            "방과 통로로 된 게임 지도",
        ),
        rooms,
    ),
];

fn full(random: &mut Random, scale: u32, map: fn(&mut Random, u32) -> Grid<bool>) -> City {
    let walls = map(random, 20 * scale);
    let free = free_cells(&walls);
    City { fuel: MOST_FUEL * scale * scale, ..populate(random, walls, &free, u32::MAX) }
}

/// At scale 10 it has a real game map's size: 400 a side, with 5,000 rides.
fn rooms(random: &mut Random, scale: u32) -> Generated {
    let walls = maps::rooms(random, (40 * scale).min(20 * scale * scale));
    let region = maps::largest_region(&walls);
    City { fuel: MOST_FUEL * scale * scale, ..populate(random, walls, &region, 50 * scale * scale) }
        .generated()
}

fn blocks(random: &mut Random, side: u32) -> Grid<bool> {
    Grid::from_fn(side, side, |cell| cell.row % 3 > 0 && cell.column % 3 > 0 && random.percent(80))
}

/// Too short for measuring in bulk to pay, and too bent for the test of straightness.
fn hops(random: &mut Random, scale: u32) -> Generated {
    let mut city = full(random, scale, |random, side| maps::maze(random, side, 25));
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
    city.generated()
}

/// Each approach is as long as it can be, and the tank never has enough to put a ride off.
fn depot(random: &mut Random, scale: u32) -> Generated {
    let mut city = full(random, scale, |_, side| maps::snake(side));
    let ends = [Cell::new(0, 0), Cell::new(0, 1)];
    city.passengers.retain(|passenger| !ends.contains(&passenger.pickup));
    for passenger in &mut city.passengers {
        passenger.destination = random.pick(&ends);
    }
    City { fuel: city.least_fuel().unwrap_or(city.fuel), ..city }.generated()
}
