//! Baekjoon 26009, school-path: mark each diamond's outline, then search breadth first.
//!
//! This file needs only the standard library: `rustc --edition=2021 -O submission.rs`

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let (rows, columns) = (next(), next());
    let mut jammed = vec![vec![false; columns]; rows];
    for _ in 0..next() {
        let (row, column, radius) = (next() - 1, next() - 1, next());
        mark_outline(&mut jammed, row, column, radius);
    }
    match fewest_moves(&jammed) {
        Some(moves) => println!("YES\n{moves}"),
        None => println!("NO"),
    }
}

/// A move changes the distance to the centre by exactly 1, so a walk can't jump over the outline.
/// Filling 3000 diamonds would be too slow.
fn mark_outline(jammed: &mut [Vec<bool>], row: usize, column: usize, radius: usize) {
    for down in 0..=radius {
        let across = radius - down;
        // Below 0 a number wraps to a huge one, which fails the test.
        for r in [row.wrapping_sub(down), row + down] {
            for c in [column.wrapping_sub(across), column + across] {
                // Skip a cell outside the grid, but go on: the outline may come back in.
                if r < jammed.len() && c < jammed[r].len() {
                    jammed[r][c] = true;
                }
            }
        }
    }
}

/// The fewest moves from the top left corner to the bottom right one, or `None` if there is no way.
fn fewest_moves(jammed: &[Vec<bool>]) -> Option<u32> {
    let (rows, columns) = (jammed.len(), jammed[0].len());
    let mut visited = vec![vec![false; columns]; rows];
    visited[0][0] = true;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((row, column, moves)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(moves);
        }
        // All four directions: the way around a jam may lead up or left.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row, left), (row, column + 1), (row + 1, column)] {
            if r < rows && c < columns && !jammed[r][c] && !visited[r][c] {
                // Mark a cell when it enters the queue, so that it enters only once.
                visited[r][c] = true;
                queue.push_back((r, c, moves + 1));
            }
        }
    }
    None
}
