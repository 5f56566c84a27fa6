//! The fewest moves through a maze of rows such as `0110`, from corner to corner, or -1.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    let mut moves = vec![vec![-1; rows[0].len()]; rows.len()];
    moves[0][0] = 0;
    let mut queue = std::collections::VecDeque::from([(0_usize, 0_usize)]);
    while let Some((r, c)) = queue.pop_front() {
        for (nr, nc) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if nr < rows.len() && rows[nr].get(nc) == Some(&b'0') && moves[nr][nc] < 0 {
                moves[nr][nc] = moves[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
    println!("{}", moves.last().unwrap().last().unwrap());
}
