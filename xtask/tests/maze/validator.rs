//! The rows and the columns, then a maze of that size whose first and last cells are free.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = text.lines().skip(1).collect();
    assert!(text.starts_with(&format!("{} {}\n", rows.len(), rows[0].len())));
    assert!(rows.iter().all(|row| row.len() == rows[0].len() && row.bytes().all(|it| b"01".contains(&it))));
    assert!(rows[0].starts_with('0') && text.ends_with("0\n"));
}
