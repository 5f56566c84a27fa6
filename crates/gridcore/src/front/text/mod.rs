//! A report as text: the answer, what it means, the map and the steps.

mod axes;
mod map;

use anstyle::Style;
use itertools::Itertools;

use crate::report::{Report, Table};

const BOLD: Style = Style::new().bold();

/// What `--explain` prints on a terminal `width` columns wide. It is coloured; write it through
/// `anstream`, which removes the colour where it doesn't belong.
pub fn explanation(report: &Report<'_>, width: usize) -> String {
    let width = width.max(40);
    let mut parts = vec![
        format!("{BOLD}{}{BOLD:#}", report.answer),
        textwrap::fill(&report.summary, width),
        map::draw(&report.picture, width),
    ];
    if !report.steps.rows.is_empty() {
        parts.push(table(&report.steps));
    }
    parts.join("\n\n") + "\n"
}

/// Numbers are aligned to the right, and all else to the left.
fn table(table: &Table) -> String {
    let columns: Vec<(usize, bool)> = (table.headings.iter().enumerate())
        .map(|(column, heading)| {
            let entries = || table.rows.iter().filter_map(|row| row.get(column));
            let width = entries().map(String::len).fold(heading.len(), usize::max);
            (width, entries().all(|entry| entry.parse::<u64>().is_ok()))
        })
        .collect();
    let line = |entries: &mut dyn Iterator<Item = &str>| {
        let mut padded = entries.zip(&columns).map(|(entry, &(width, is_number))| {
            if is_number { format!("{entry:>width$}") } else { format!("{entry:width$}") }
        });
        padded.join("  ").trim_end().to_owned()
    };
    let mut lines: Vec<String> =
        table.rows.iter().map(|row| line(&mut row.iter().map(String::as_str))).collect();
    if table.omitted > 0 {
        lines.insert(lines.len() / 2, format!("... {} more ...", table.omitted));
    }
    format!("{BOLD}{}{BOLD:#}\n{}", line(&mut table.headings.iter().copied()), lines.join("\n"))
}
