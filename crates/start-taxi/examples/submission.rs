//! Baekjoon 19238, start-taxi: two breadth-first searches for each passenger.
//!
//! This file needs only the standard library: `rustc --edition=2021 -O submission.rs`

use std::collections::VecDeque;

/// A row and a column, both from 0.
type Cell = (usize, usize);

struct Passenger {
    pickup: Cell,
    destination: Cell,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let (side, count, fuel) = (next(), next(), next());
    let walls: Vec<Vec<bool>> =
        (0..side).map(|_| (0..side).map(|_| next() == 1).collect()).collect();
    let mut cell = || (next() - 1, next() - 1);
    let taxi = cell();
    let waiting = (0..count).map(|_| Passenger { pickup: cell(), destination: cell() }).collect();

    match drive(&walls, taxi, fuel, waiting) {
        Some(fuel) => println!("{fuel}"),
        None => println!("-1"),
    }
}

/// The fuel left at the end of the day. Each `?` returns `None` if the day fails there.
fn drive(
    walls: &[Vec<bool>],
    mut taxi: Cell,
    mut fuel: usize,
    mut waiting: Vec<Passenger>,
) -> Option<usize> {
    while !waiting.is_empty() {
        // Tuples compare from left to right: the distance, then the row, then the column.
        let from_taxi = distances(walls, taxi);
        let mut choices = Vec::new();
        for (index, passenger) in waiting.iter().enumerate() {
            let (row, column) = passenger.pickup;
            choices.push((from_taxi[row][column]?, row, column, index));
        }
        let (approach, _, _, index) = choices.into_iter().min()?;

        let Passenger { pickup, destination } = waiting.remove(index);
        let ride = distances(walls, pickup)[destination.0][destination.1]?;
        // Arriving with exactly 0 is fine. The refill comes after the check.
        if approach + ride > fuel {
            return None;
        }
        fuel = fuel - approach - ride + 2 * ride;
        taxi = destination;
    }
    Some(fuel)
}

/// The fewest moves from `start` to each cell. `None` means "not visited", and in the end "no way".
fn distances(walls: &[Vec<bool>], start: Cell) -> Vec<Vec<Option<usize>>> {
    let side = walls.len();
    let mut visited = vec![vec![None; side]; side];
    visited[start.0][start.1] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, column), distance)) = queue.pop_front() {
        // 0 minus 1 wraps to a huge number, which fails the test below.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row, left), (row, column + 1), (row + 1, column)] {
            if r < side && c < side && !walls[r][c] && visited[r][c].is_none() {
                // Mark a cell when it enters the queue, so that it enters only once.
                visited[r][c] = Some(distance + 1);
                queue.push_back(((r, c), distance + 1));
            }
        }
    }
    visited
}
