//! A report as text: the answer, what it means, the map and the steps.

mod axes;
mod map;

use anstyle::Style;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::report::{Report, Table};
use crate::tr;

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

fn table(table: &Table) -> String {
    let mut lines = aligned(table.headings, &table.rows);
    if table.omitted > 0 {
        lines.insert(
            1 + table.rows.len() / 2,
            tr!("... {} more ...", "... {}줄 생략 ...", table.omitted),
        );
    }
    lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
    lines.join("\n")
}

/// A line of `headings`, then a line for each of `rows`. Columns of numbers are aligned to the right,
/// and all others to the left.
pub fn aligned(headings: &[&str], rows: &[Vec<String>]) -> Vec<String> {
    let columns: Vec<(usize, bool)> = (headings.iter().enumerate())
        .map(|(column, heading)| {
            let entries = || rows.iter().filter_map(|row| row.get(column));
            let width = entries().map(|entry| entry.width()).fold(heading.width(), usize::max);
            (width, entries().all(|entry| entry.is_empty() || entry.parse::<f64>().is_ok()))
        })
        .collect();
    let line = |entries: &mut dyn Iterator<Item = &str>| {
        let mut padded = entries.zip(&columns).map(|(entry, &(width, is_number))| {
            let padding = " ".repeat(width - entry.width());
            if is_number { padding + entry } else { entry.to_owned() + &padding }
        });
        padded.join("  ").trim_end().to_owned()
    };
    let lines = rows.iter().map(|row| line(&mut row.iter().map(String::as_str)));
    std::iter::once(line(&mut headings.iter().copied())).chain(lines).collect()
}
