//! Baekjoon 1584, danger-game: paint the zones, then run a 0-1 breadth-first search.
//!
//! This file needs only the standard library: `rustc --edition=2021 -O submission.rs`

use std::collections::VecDeque;

/// Coordinates go from 0 to 500.
const SIDE: usize = 501;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Safe,
    Dangerous,
    Deadly,
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut board = vec![[Ground::Safe; SIDE]; SIDE];
    // Deadly zones are painted last, so they win.
    for ground in [Ground::Dangerous, Ground::Deadly] {
        for _ in 0..next() {
            let (x1, y1, x2, y2) = (next(), next(), next(), next());
            // The corners come in any order, and the borders belong to the zone.
            for column in &mut board[x1.min(x2)..=x1.max(x2)] {
                column[y1.min(y2)..=y1.max(y2)].fill(ground);
            }
        }
    }
    match lives_lost(&board) {
        Some(lives) => println!("{lives}"),
        None => println!("-1"),
    }
}

/// The fewest lives lost from (0, 0) to (500, 500), or `None` if there is no way.
fn lives_lost(board: &[[Ground; SIDE]]) -> Option<u32> {
    let mut visited = vec![[false; SIDE]; SIDE];
    // The start is never entered, so it costs nothing, even if it is deadly.
    visited[0][0] = true;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((x, y, lost)) = queue.pop_front() {
        if (x, y) == (SIDE - 1, SIDE - 1) {
            return Some(lost);
        }
        // 0 minus 1 wraps to a huge number, which fails the test below.
        for (x, y) in [(x, y.wrapping_sub(1)), (x.wrapping_sub(1), y), (x + 1, y), (x, y + 1)] {
            if x >= SIDE || y >= SIDE || visited[x][y] || board[x][y] == Ground::Deadly {
                continue;
            }
            visited[x][y] = true;
            // Safe cells go to the front and dangerous ones to the back. The queue then stays sorted
            // by lives lost, so the first way into a cell is a cheapest one.
            if board[x][y] == Ground::Safe {
                queue.push_front((x, y, lost));
            } else {
                queue.push_back((x, y, lost + 1));
            }
        }
    }
    None
}
