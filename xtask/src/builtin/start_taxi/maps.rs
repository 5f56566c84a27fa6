//! Maps, and passengers to put on them. `true` is a wall.

use gridcore::search::Wave;
use gridcore::{BitGrid, Cell, Grid};
use itertools::Itertools;
use start_taxi::Passenger;

use super::input::{City, MOST_FUEL};
use crate::builtin::random::Random;

pub(super) fn scattered(random: &mut Random, side: u32, percent: u32) -> Grid<bool> {
    let mut walls = Grid::from_fn(side, side, |_| random.percent(percent));
    // Somewhere to drive, whatever was drawn.
    let (row, column) = (random.between(0, side - 1), random.between(0, side - 2));
    walls.row_mut(row)[column as usize..][..2].fill(false);
    walls
}

/// One corridor that winds through every other row.
pub(super) fn snake(side: u32) -> Grid<bool> {
    Grid::from_fn(side, side, |Cell { row, column }| {
        row % 2 == 1 && column != if row % 4 == 1 { side - 1 } else { 0 }
    })
}

/// A maze of long corridors on the even rows and columns, with `loops` percent of its walls opened.
pub(super) fn maze(random: &mut Random, side: u32, loops: u32) -> Grid<bool> {
    let mut walls = Grid::filled(side, side, true);
    let mut trail = vec![Cell::new(0, 0)];
    while let Some(&cell) = trail.last() {
        walls[cell] = false;
        let ways =
            (0..4).map(|way| (cell.neighbours()[way], cell.neighbours()[way].neighbours()[way]));
        let ways = ways.filter(|&(_, room)| walls.get(room) == Some(&true)).collect_vec();
        if ways.is_empty() {
            trail.pop();
        } else {
            let (door, room) = random.pick(&ways);
            walls[door] = false;
            trail.push(room);
        }
    }
    for door in walls.cells().filter(|cell| (cell.row + cell.column) % 2 == 1) {
        walls[door] &= !random.percent(loops);
    }
    walls
}

/// Wide rooms with ragged edges, each joined to the nearest earlier ones by passages, as in a game.
pub(super) fn rooms(random: &mut Random, side: u32) -> Grid<bool> {
    let mut walls = Grid::filled(side, side, true);
    let mut dig = |at: Cell, radius: u32| {
        let around = |at: u32| at.saturating_sub(radius)..side.min(at + radius + 1);
        for (row, column) in around(at.row).cartesian_product(around(at.column)) {
            let is_inside =
                row.abs_diff(at.row).pow(2) + column.abs_diff(at.column).pow(2) <= radius * radius;
            walls[Cell::new(row, column)] &= !is_inside;
        }
    };
    let mut centres: Vec<Cell> = Vec::new();
    for _ in 0..24 {
        let centre = Cell::new(random.between(0, side - 1), random.between(0, side - 1));
        for _ in 0..8 {
            let mut near = |at: u32| {
                random.between(at.saturating_sub(side / 16), (at + side / 16).min(side - 1))
            };
            dig(
                Cell::new(near(centre.row), near(centre.column)),
                random.between(side / 40, side / 16),
            );
        }
        for &other in centres.iter().sorted_by_key(|other| other.manhattan(centre)).take(2) {
            let (mut at, radius) = (centre, random.between(side / 200, side / 50));
            while at != other {
                dig(at, radius);
                let onward = at.neighbours().into_iter().filter(|it| it.row.max(it.column) < side);
                at = random.pick(
                    &onward.filter(|it| it.manhattan(other) < at.manhattan(other)).collect_vec(),
                );
            }
        }
        centres.push(centre);
    }
    walls
}

pub(super) fn free_cells(walls: &Grid<bool>) -> Vec<Cell> {
    walls.cells().filter(|&cell| !walls[cell]).collect()
}

pub(super) fn wave(walls: &Grid<bool>) -> Wave {
    Wave::new(BitGrid::from_grid(walls, |&wall| !wall))
}

/// The cells of one connected part of the map, which has at least two.
pub(super) fn one_region(random: &mut Random, walls: &Grid<bool>) -> Vec<Cell> {
    let mut free = free_cells(walls);
    free.retain(|cell| cell.neighbours().iter().any(|&next| walls.get(next) == Some(&false)));
    let region = wave(walls).reach(random.pick(&free), u64::MAX);
    free.retain(|&cell| region.contains(cell));
    free
}

pub(super) fn largest_region(walls: &Grid<bool>) -> Vec<Cell> {
    let (mut wave, mut left, mut largest) = (wave(walls), free_cells(walls), Vec::new());
    while left.len() > largest.len() {
        let reached = wave.reach(left[0], u64::MAX);
        let region = left.extract_if(.., |cell| reached.contains(*cell)).collect_vec();
        largest = std::cmp::max_by_key(largest, region, Vec::len);
    }
    largest
}

/// Any of `cells` but `not`.
pub(super) fn other_than(random: &mut Random, cells: &[Cell], not: Cell) -> Cell {
    loop {
        let cell = random.pick(cells);
        if cell != not {
            return cell;
        }
    }
}

/// The taxi and up to `count` passengers, all on `cells`, with a full tank.
pub(super) fn populate(random: &mut Random, walls: Grid<bool>, cells: &[Cell], count: u32) -> City {
    let mut pickups = cells.to_vec();
    random.shuffle(&mut pickups);
    let passengers = (pickups.into_iter().take(count as usize))
        .map(|pickup| Passenger { pickup, destination: other_than(random, cells, pickup) })
        .collect();
    City { walls, fuel: MOST_FUEL, taxi: random.pick(cells), passengers }
}
