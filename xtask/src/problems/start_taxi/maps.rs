//! Maps, and passengers to put on them. `true` is a wall.

use gridcore::search::Wave;
use gridcore::{BitGrid, Cell, Grid};
use itertools::Itertools;
use start_taxi::Passenger;

use super::{City, MOST_FUEL};
use crate::problems::dice::Dice;

pub(super) fn scattered(dice: &mut Dice, side: u32, percent: u32) -> Grid<bool> {
    let mut walls = Grid::from_fn(side, side, |_| dice.percent(percent));
    // Somewhere to drive, whatever the dice said.
    let (row, column) = (dice.between(0, side - 1), dice.between(0, side - 2));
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
pub(super) fn maze(dice: &mut Dice, side: u32, loops: u32) -> Grid<bool> {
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
            let (door, room) = dice.pick(&ways);
            walls[door] = false;
            trail.push(room);
        }
    }
    for door in walls.cells().filter(|cell| (cell.row + cell.column) % 2 == 1) {
        walls[door] &= !dice.percent(loops);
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
pub(super) fn one_region(dice: &mut Dice, walls: &Grid<bool>) -> Vec<Cell> {
    let mut free = free_cells(walls);
    free.retain(|cell| cell.neighbours().iter().any(|&next| walls.get(next) == Some(&false)));
    let region = wave(walls).reach(dice.pick(&free), u64::MAX);
    free.retain(|&cell| region.contains(cell));
    free
}

/// Any of `cells` but `not`.
pub(super) fn other_than(dice: &mut Dice, cells: &[Cell], not: Cell) -> Cell {
    loop {
        let cell = dice.pick(cells);
        if cell != not {
            return cell;
        }
    }
}

/// The taxi and up to `count` passengers, all on `cells`, with a full tank.
pub(super) fn populate(dice: &mut Dice, walls: Grid<bool>, cells: &[Cell], count: u32) -> City {
    let mut pickups = cells.to_vec();
    dice.shuffle(&mut pickups);
    let passengers = (pickups.into_iter().take(count as usize))
        .map(|pickup| Passenger { pickup, destination: other_than(dice, cells, pickup) })
        .collect();
    City { walls, fuel: MOST_FUEL, taxi: dice.pick(cells), passengers }
}
