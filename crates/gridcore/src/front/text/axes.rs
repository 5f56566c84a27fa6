//! The numbers above and beside a map in text.

use crate::front::blocks::Axis;

/// A row's number, or the range of rows that a strip covers.
pub(super) fn row_label(rows: &Axis, block: usize, origin: u32) -> String {
    let (first, last) = rows.cells(block).into_inner();
    if rows.is_even || first == last {
        (first + origin).to_string()
    } else {
        format!("{}-{}", first + origin, last + origin)
    }
}

/// The lines above a map whose blocks are `step` characters apart. Each number is the first column
/// of the block that it ends over, or that it stands over when it is written downward.
pub(super) fn column_labels(columns: &Axis, step: usize, origin: u32) -> Vec<String> {
    let label = |block: usize| (columns.edges[block] + origin).to_string();
    let blocks = 0..columns.len();
    let digits = label(columns.len() - 1).len();
    if digits < step {
        return vec![
            blocks.map(|block| format!("{:>step$}", label(block))).collect::<Vec<_>>().concat(),
        ];
    }
    if columns.is_even && columns.len() > 30 {
        // Even columns can be counted, so every tenth will do.
        let mut numbers = String::new();
        let mut ticks = String::new();
        for block in blocks.step_by(10) {
            let end = (block + 1) * step;
            for (line, word) in [(&mut numbers, label(block)), (&mut ticks, "|".into())] {
                let gap = " ".repeat(end.saturating_sub(line.len() + word.len()));
                line.extend([gap, word]);
            }
        }
        return vec![numbers, ticks];
    }
    let digit_of = |block, place| {
        let padded = format!("{:>digits$}", label(block));
        format!("{:>step$}", &padded[place..=place])
    };
    (0..digits).map(|place| blocks.clone().map(|block| digit_of(block, place)).collect()).collect()
}
