//! danger-game: paint the board, then 0-1 search.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut board = vec![[Some(0); 501]; 501];
    for cost in [Some(1), None] {
        for _ in 0..next() {
            let [x1, y1, x2, y2] = [(); 4].map(|()| next());
            for column in &mut board[x1.min(x2)..=x1.max(x2)] {
                column[y1.min(y2)..=y1.max(y2)].fill(cost);
            }
        }
    }
    let mut queue = VecDeque::from([(0_usize, 0_usize, 0)]);
    while let Some((x, y, lost)) = queue.pop_front() {
        if (x, y) == (500, 500) {
            return println!("{lost}");
        }
        for (x, y) in [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)] {
            match board.get_mut(x).and_then(|column| column.get_mut(y)?.take()) {
                Some(0) => queue.push_front((x, y, lost)),
                Some(_) => queue.push_back((x, y, lost + 1)),
                None => {}
            }
        }
    }
    println!("-1");
}
