//! start-taxi's generators for finding wrong answers.

use gridcore::locale::Phrase;
use gridcore::{Cell, Grid};
use itertools::Itertools;
use start_taxi::Passenger;

use super::input::{City, MOST_FUEL};
use super::maps::{self, free_cells, one_region, other_than, populate, scattered};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::Small;

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new(
        "uniform",
        Small,
        Phrase::new("random walls, stops and fuel", "무작위 벽, 승객, 연료"),
        uniform,
    ),
    Generator::new(
        "connected",
        Small,
        Phrase::new("every stop can be reached", "모든 곳에 갈 수 있는 지도"),
        |random, level| connected(random, level).generated(),
    ),
    Generator::new(
        "exact-fuel",
        Small,
        Phrase::new("fuel exactly enough", "딱 맞는 연료"),
        |random, level| with_fuel(random, level, 0),
    ),
    Generator::new(
        "one-short",
        Small,
        Phrase::new("fuel one short", "딱 1 모자란 연료"),
        |random, level| with_fuel(random, level, 1),
    ),
    Generator::new(
        "ties",
        Small,
        Phrase::new("passengers at one distance from the taxi", "택시에서 같은 거리에 있는 승객들"),
        ties,
    ),
    Generator::new(
        "chained",
        Small,
        Phrase::new("destinations that are other people's pickups", "다른 승객의 출발지인 목적지"),
        chained,
    ),
    Generator::new(
        "shared",
        Small,
        Phrase::new("few destinations, shared by many", "여러 승객이 함께 쓰는 목적지"),
        shared,
    ),
    Generator::new(
        "sealed",
        Small,
        Phrase::new("one stop is walled in, or has one door", "벽에 갇혔거나 입구가 하나뿐인 곳"),
        sealed,
    ),
    Generator::new(
        "corridors",
        Small,
        Phrase::new("mazes and snakes, where near is far", "가까워 보여도 먼 미로"),
        corridors,
    ),
    Generator::new(
        "crowded",
        Small,
        Phrase::new("a passenger on nearly every cell", "거의 모든 칸에 있는 승객"),
        crowded,
    ),
    Generator::new(
        "pair",
        Small,
        Phrase::new(
            "two passengers at one distance, among many walls",
            "많은 벽 사이에서 거리가 같은 두 승객",
        ),
        pair,
    ),
];

fn side(random: &mut Random, level: u32) -> u32 {
    random.grown(level, 3, 20) - u32::from(random.percent(10))
}

fn map(random: &mut Random, level: u32) -> Grid<bool> {
    let (side, percent) = (side(random, level), random.pick(&[0, 10, 20, 30]));
    scattered(random, side, percent)
}

fn count(random: &mut Random, level: u32) -> u32 {
    random.between(1, 4 + level / 4)
}

/// Fuel that is enough: barely, comfortably, or as much as there can be.
fn refuel(random: &mut Random, mut city: City) -> City {
    let least = city.least_fuel().unwrap_or(1);
    city.fuel = match random.between(0, 5) {
        0 => MOST_FUEL,
        1 => random.between(least, MOST_FUEL),
        _ => least + random.between(0, 30),
    };
    city
}

fn uniform(random: &mut Random, level: u32) -> Generated {
    let (walls, count) = (map(random, level), count(random, level));
    let (free, fuel) = (free_cells(&walls), random.between(1, 5 * walls.rows()));
    City { fuel, ..populate(random, walls, &free, count) }.generated()
}

fn connected(random: &mut Random, level: u32) -> City {
    let (walls, count) = (map(random, level), count(random, level));
    let region = one_region(random, &walls);
    let city = populate(random, walls, &region, count);
    refuel(random, city)
}

fn with_fuel(random: &mut Random, level: u32, short: u32) -> Generated {
    let mut city = connected(random, level);
    // Short rides earn little, so the tank runs low late in the day and not only at its start.
    if random.percent(50) {
        for passenger in &mut city.passengers {
            let near = passenger
                .pickup
                .neighbours()
                .into_iter()
                .filter(|&it| city.walls.get(it) == Some(&false));
            passenger.destination = random.pick(&near.collect_vec());
        }
    }
    let fuel = (city.least_fuel().unwrap_or(1) - short).max(1);
    City { fuel, ..city }.generated()
}

fn ties(random: &mut Random, level: u32) -> Generated {
    let walls = map(random, level);
    tied(random, walls, 4)
}

/// Up to `most` passengers at one distance from the taxi.
fn tied(random: &mut Random, walls: Grid<bool>, most: u32) -> Generated {
    let region = one_region(random, &walls);
    let (taxi, mut wave) = (random.pick(&region), maps::wave(&walls));
    let mut distance = |cell| wave.distance(taxi, cell, u64::MAX);
    let radius = distance(other_than(random, &region, taxi));
    let mut ring = region.iter().copied().filter(|&cell| distance(cell) == radius).collect_vec();
    random.shuffle(&mut ring);
    ring.truncate(random.between(2, most) as usize);

    let mut city = populate(random, walls, &region, ring.len() as u32);
    for (passenger, pickup) in city.passengers.iter_mut().zip(ring) {
        (passenger.pickup, passenger.destination) = (pickup, other_than(random, &region, pickup));
    }
    refuel(random, City { taxi, ..city }).generated()
}

/// Sends most passengers to one of `targets`, and often starts the taxi there too.
fn redirect(random: &mut Random, mut city: City, targets: &[Cell]) -> Generated {
    for passenger in &mut city.passengers {
        let target = random.pick(targets);
        if target != passenger.pickup && random.percent(80) {
            passenger.destination = target;
        }
    }
    if random.percent(50) {
        city.taxi = random.pick(targets);
    }
    refuel(random, city).generated()
}

fn chained(random: &mut Random, level: u32) -> Generated {
    let city = connected(random, level);
    let pickups = city.passengers.iter().map(|passenger| passenger.pickup).collect_vec();
    redirect(random, city, &pickups)
}

fn shared(random: &mut Random, level: u32) -> Generated {
    let city = connected(random, level);
    let targets =
        city.passengers.iter().map(|passenger| passenger.destination).take(2).collect_vec();
    redirect(random, city, &targets)
}

fn sealed(random: &mut Random, level: u32) -> Generated {
    let mut city = connected(random, level);
    let stops = city.stops_mut().map(|cell| *cell).collect_vec();
    // After the last ride, nothing else can fail and hide a mistake about this one.
    let last =
        city.day().and_then(|day| Some(city.passengers[day.trips.last()?.passenger].destination));
    let victim = last.filter(|_| random.percent(40)).unwrap_or_else(|| random.pick(&stops));
    let mut doors =
        victim.neighbours().into_iter().filter(|it| city.walls.get(*it).is_some()).collect_vec();
    random.shuffle(&mut doors);
    doors.truncate(doors.len() - usize::from(random.percent(20)));
    let in_the_way = |it: &Passenger| doors.contains(&it.pickup) || doors.contains(&it.destination);
    if !city.passengers.iter().all(in_the_way) {
        city.passengers.retain(|passenger| !in_the_way(passenger));
    }
    let stops = city.stops_mut().map(|cell| *cell).collect_vec();
    for door in doors {
        city.walls[door] |= !stops.contains(&door);
    }
    city.fuel = random.pick(&[100, 1000, MOST_FUEL, MOST_FUEL]);
    city.generated()
}

fn corridors(random: &mut Random, level: u32) -> Generated {
    let (side, count) = (side(random, level).max(3), count(random, level));
    let walls = match random.between(0, 3) {
        0 => maps::snake(side),
        loops => maps::maze(random, side, (loops - 1) * 10),
    };
    let is_turned = random.percent(50);
    let walls = Grid::from_fn(side, side, |it| {
        walls[if is_turned { Cell::new(it.column, it.row) } else { it }]
    });
    let free = free_cells(&walls);
    let city = populate(random, walls, &free, count);
    refuel(random, city).generated()
}

fn crowded(random: &mut Random, level: u32) -> Generated {
    let walls = map(random, level);
    let region = one_region(random, &walls);
    let count = random.between(region.len() as u32 * 3 / 4, region.len() as u32 + 2);
    let city = populate(random, walls, &region, count);
    refuel(random, city).generated()
}

/// Walls bend the search's levels, so that it meets their cells out of order.
fn pair(random: &mut Random, level: u32) -> Generated {
    let side = random.between(4, 6 + level / 10);
    let walls = scattered(random, side, 22);
    tied(random, walls, 2)
}
