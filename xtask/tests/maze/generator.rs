//! A maze of 15 by 15. Its corners are sometimes walls, which the validator refuses.

fn main() {
    let mut state: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut cell = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        if (state >> 33) % 10 < 3 { '1' } else { '0' }
    };
    println!("15 15");
    for _ in 0..15 {
        println!("{}", (0..15).map(|_| cell()).collect::<String>());
    }
}
