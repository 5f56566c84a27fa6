//! start-taxi's families for finding wrong answers.

use gridcore::{Cell, Grid};
use itertools::Itertools;
use start_taxi::Passenger;

use super::maps::{self, free_cells, one_region, other_than, populate, scattered};
use super::{City, MOST_FUEL};
use crate::problems::Kind::Small;
use crate::problems::dice::Dice;
use crate::problems::{Family, Sample};

pub(super) const FAMILIES: &[Family] = &[
    Family::new("uniform", Small, "random walls, stops and fuel", uniform),
    Family::new("connected", Small, "every stop can be reached", |dice, level| {
        connected(dice, level).sample()
    }),
    Family::new("exact-fuel", Small, "fuel exactly enough", |dice, level| {
        with_fuel(dice, level, 0)
    }),
    Family::new("one-short", Small, "fuel one short", |dice, level| with_fuel(dice, level, 1)),
    Family::new("ties", Small, "passengers at one distance from the taxi", ties),
    Family::new("chained", Small, "destinations that are other people's pickups", chained),
    Family::new("shared", Small, "few destinations, shared by many", shared),
    Family::new("sealed", Small, "one stop is walled in, or has one door", sealed),
    Family::new("corridors", Small, "mazes and snakes, where near is far", corridors),
    Family::new("crowded", Small, "a passenger on nearly every cell", crowded),
    Family::new("pair", Small, "two passengers at one distance, among many walls", pair),
];

fn side(dice: &mut Dice, level: u32) -> u32 {
    dice.grown(level, 3, 20) - u32::from(dice.percent(10))
}

fn map(dice: &mut Dice, level: u32) -> Grid<bool> {
    let (side, percent) = (side(dice, level), dice.pick(&[0, 10, 20, 30]));
    scattered(dice, side, percent)
}

fn count(dice: &mut Dice, level: u32) -> u32 {
    dice.between(1, 4 + level / 4)
}

/// Fuel that is enough: barely, comfortably, or as much as there can be.
fn refuel(dice: &mut Dice, mut city: City) -> City {
    let least = city.least_fuel().unwrap_or(1);
    city.fuel = match dice.between(0, 5) {
        0 => MOST_FUEL,
        1 => dice.between(least, MOST_FUEL),
        _ => least + dice.between(0, 30),
    };
    city
}

fn uniform(dice: &mut Dice, level: u32) -> Sample {
    let (walls, count) = (map(dice, level), count(dice, level));
    let (free, fuel) = (free_cells(&walls), dice.between(1, 5 * walls.rows()));
    City { fuel, ..populate(dice, walls, &free, count) }.sample()
}

fn connected(dice: &mut Dice, level: u32) -> City {
    let (walls, count) = (map(dice, level), count(dice, level));
    let region = one_region(dice, &walls);
    let city = populate(dice, walls, &region, count);
    refuel(dice, city)
}

fn with_fuel(dice: &mut Dice, level: u32, short: u32) -> Sample {
    let mut city = connected(dice, level);
    // Short rides earn little, so the tank runs low late in the day and not only at its start.
    if dice.percent(50) {
        for passenger in &mut city.passengers {
            let near = passenger
                .pickup
                .neighbours()
                .into_iter()
                .filter(|&it| city.walls.get(it) == Some(&false));
            passenger.destination = dice.pick(&near.collect_vec());
        }
    }
    let fuel = (city.least_fuel().unwrap_or(1) - short).max(1);
    City { fuel, ..city }.sample()
}

fn ties(dice: &mut Dice, level: u32) -> Sample {
    let walls = map(dice, level);
    tied(dice, walls, 4)
}

/// Up to `most` passengers at one distance from the taxi.
fn tied(dice: &mut Dice, walls: Grid<bool>, most: u32) -> Sample {
    let region = one_region(dice, &walls);
    let (taxi, mut wave) = (dice.pick(&region), maps::wave(&walls));
    let mut distance = |cell| wave.distance(taxi, cell, u64::MAX);
    let radius = distance(other_than(dice, &region, taxi));
    let mut ring = region.iter().copied().filter(|&cell| distance(cell) == radius).collect_vec();
    dice.shuffle(&mut ring);
    ring.truncate(dice.between(2, most) as usize);

    let mut city = populate(dice, walls, &region, ring.len() as u32);
    for (passenger, pickup) in city.passengers.iter_mut().zip(ring) {
        (passenger.pickup, passenger.destination) = (pickup, other_than(dice, &region, pickup));
    }
    refuel(dice, City { taxi, ..city }).sample()
}

/// Sends most passengers to one of `targets`, and often starts the taxi there too.
fn redirect(dice: &mut Dice, mut city: City, targets: &[Cell]) -> Sample {
    for passenger in &mut city.passengers {
        let target = dice.pick(targets);
        if target != passenger.pickup && dice.percent(80) {
            passenger.destination = target;
        }
    }
    if dice.percent(50) {
        city.taxi = dice.pick(targets);
    }
    refuel(dice, city).sample()
}

fn chained(dice: &mut Dice, level: u32) -> Sample {
    let city = connected(dice, level);
    let pickups = city.passengers.iter().map(|passenger| passenger.pickup).collect_vec();
    redirect(dice, city, &pickups)
}

fn shared(dice: &mut Dice, level: u32) -> Sample {
    let city = connected(dice, level);
    let targets =
        city.passengers.iter().map(|passenger| passenger.destination).take(2).collect_vec();
    redirect(dice, city, &targets)
}

fn sealed(dice: &mut Dice, level: u32) -> Sample {
    let mut city = connected(dice, level);
    let stops = city.stops_mut().map(|cell| *cell).collect_vec();
    // After the last ride, nothing else can fail and hide a mistake about this one.
    let last =
        city.day().and_then(|day| Some(city.passengers[day.trips.last()?.passenger].destination));
    let victim = last.filter(|_| dice.percent(40)).unwrap_or_else(|| dice.pick(&stops));
    let mut doors =
        victim.neighbours().into_iter().filter(|it| city.walls.get(*it).is_some()).collect_vec();
    dice.shuffle(&mut doors);
    doors.truncate(doors.len() - usize::from(dice.percent(20)));
    let in_the_way = |it: &Passenger| doors.contains(&it.pickup) || doors.contains(&it.destination);
    if !city.passengers.iter().all(in_the_way) {
        city.passengers.retain(|passenger| !in_the_way(passenger));
    }
    let stops = city.stops_mut().map(|cell| *cell).collect_vec();
    for door in doors {
        city.walls[door] |= !stops.contains(&door);
    }
    city.fuel = dice.pick(&[100, 1000, MOST_FUEL, MOST_FUEL]);
    city.sample()
}

fn corridors(dice: &mut Dice, level: u32) -> Sample {
    let (side, count) = (side(dice, level).max(3), count(dice, level));
    let walls = match dice.between(0, 3) {
        0 => maps::snake(side),
        loops => maps::maze(dice, side, (loops - 1) * 10),
    };
    let is_turned = dice.percent(50);
    let walls = Grid::from_fn(side, side, |it| {
        walls[if is_turned { Cell::new(it.column, it.row) } else { it }]
    });
    let free = free_cells(&walls);
    let city = populate(dice, walls, &free, count);
    refuel(dice, city).sample()
}

fn crowded(dice: &mut Dice, level: u32) -> Sample {
    let walls = map(dice, level);
    let region = one_region(dice, &walls);
    let count = dice.between(region.len() as u32 * 3 / 4, region.len() as u32 + 2);
    let city = populate(dice, walls, &region, count);
    refuel(dice, city).sample()
}

/// Walls bend the search's levels, so that it meets their cells out of order.
fn pair(dice: &mut Dice, level: u32) -> Sample {
    let side = dice.between(4, 6 + level / 10);
    let walls = scattered(dice, side, 22);
    tied(dice, walls, 2)
}
