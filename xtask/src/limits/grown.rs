//! A large grid from a small legal one. Rows and columns are inserted before the last, so the border, the
//! rare cells and any position that the input names stay as they are.

use std::ops::Range;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::schema::{Schema, Site};
use crate::input::{FieldId, Value};

/// A grid with fewer rows or columns has no inside.
const LEAST_SIDE: usize = 3;

/// What the new cells hold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Filling {
    /// Copies of the old ones, without the rare ones.
    Copies,
    /// The same with only the two commonest.
    TwoKinds,
    /// The commonest of the inside, or of the border.
    Plain,
}

/// A small case, and the size that its grid is to have.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grown {
    example: String,
    /// The grid's lines in it.
    lines: Range<usize>,
    /// Whether a row is one word.
    is_text: bool,
    /// The rows and the columns. A square's are one field.
    sides: [Side; 2],
    rare: Vec<String>,
    pub filling: Filling,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Side {
    field: FieldId,
    /// Where its number stands.
    line: usize,
    word: usize,
    length: usize,
}

impl Grown {
    /// `example` with its grid at the bounds, if it has one. `values` are what the validator reads in it.
    pub fn of(schema: &Schema, example: &str, values: &[Value]) -> Option<Self> {
        let grid = schema.sites.iter().find(|it| it.is_grid)?;
        let own = values.iter().filter(|it| it.field == grid.id).collect_vec();
        let lines = own.first()?.line..own.last()?.line + 1;
        let is_text = own.len() == lines.len();
        let width = if is_text { own[0].text.len() } else { own.len() / lines.len() };
        let sizes = values.iter().filter(|it| it.line < lines.start).filter_map(|value| {
            let site = schema.site(value.field).filter(|it| it.is_size && !it.counts_tests)?;
            Some((side(site, value, values)?, value.text.parse::<usize>().ok()?))
        });
        let sizes = sizes.collect_vec();
        let of_length = |length: usize| {
            sizes.iter().filter(move |(_, own)| *own == length).map(|(side, _)| *side)
        };
        let rows = of_length(lines.len()).next()?;
        let columns = of_length(width).find_or_first(|it| it.field != rows.field)?;
        let word = |&symbol: &i64| {
            if is_text { char::from(symbol as u8).into() } else { symbol.to_string() }
        };
        let rare = grid.symbols.rare.iter().map(word).collect();
        let grown = Self {
            example: example.into(),
            lines,
            is_text,
            sides: [rows, columns],
            rare,
            filling: Filling::Copies,
        };
        let cells = grown.cells();
        let is_whole = cells.len() >= LEAST_SIDE && cells.iter().all(|row| row.len() == width);
        (is_whole && width >= LEAST_SIDE).then_some(grown.clone())
    }

    pub fn with_caps(&self, caps: &[(FieldId, i64)]) -> Self {
        let capped = |side: Side| {
            let cap = caps.iter().rfind(|(id, _)| *id == side.field);
            Side { length: cap.map_or(side.length, |&(_, cap)| cap.max(0) as usize), ..side }
        };
        Self { sides: self.sides.map(capped), ..self.clone() }
    }

    fn cells(&self) -> Vec<Vec<&str>> {
        let rows = self.example.lines().take(self.lines.end).skip(self.lines.start);
        rows.map(|row| {
            if self.is_text { row.matches(|_| true).collect() } else { row.split(' ').collect() }
        })
        .collect()
    }

    /// `None` if it would have to be smaller than the example.
    pub fn input(&self) -> Option<String> {
        let (old, [rows, columns]) = (self.cells(), self.sides.map(|it| it.length));
        let (height, width) = (old.len(), old[0].len());
        if rows < height || columns < width {
            return None;
        }
        let is_border = |row: usize, column: usize| {
            [0, height - 1].contains(&row) || [0, width - 1].contains(&column)
        };
        let commonest = |is_wanted: &dyn Fn(usize, usize) -> bool| {
            let places = (0..height)
                .cartesian_product(0..width)
                .filter(|&(row, column)| is_wanted(row, column));
            let cells = places
                .map(|(row, column)| old[row][column])
                .filter(|cell| !self.rare.iter().any(|it| it == cell));
            let counted = cells.sorted().dedup_with_count().sorted().rev();
            counted.map(|(_, cell)| cell).collect_vec()
        };
        let (all, border) = (commonest(&|_, _| true), commonest(&is_border));
        let inside = commonest(&|row, column| !is_border(row, column));
        let kept = match self.filling {
            Filling::Copies => &all[..],
            Filling::TwoKinds => &all[..all.len().min(2)],
            Filling::Plain => &[],
        };
        let (border, inside) = (*border.first()?, *inside.first().or(all.first())?);
        let cell = |row: usize, column: usize| {
            let ((row, is_new_row), (column, is_new_column)) =
                (source(row, height, rows), source(column, width, columns));
            let is_kept = !is_new_row && !is_new_column || kept.contains(&old[row][column]);
            let plain = if is_border(row, column) { border } else { inside };
            if is_kept { old[row][column] } else { plain }
        };
        let gap = if self.is_text { "" } else { " " };
        let grid = (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).join(gap));
        let mut lines = self.example.lines().map(String::from).collect_vec();
        for Side { line, word, length, .. } in self.sides {
            let mut words = lines[line].split(' ').map(String::from).collect_vec();
            words[word] = length.to_string();
            lines[line] = words.join(" ");
        }
        lines.splice(self.lines.clone(), grid);
        Some(lines.join("\n") + "\n")
    }
}

/// The size `value` of `site`, among the `values` of an input, at its bound.
fn side(site: &Site, value: &Value, values: &[Value]) -> Option<Side> {
    let word =
        values.iter().filter(|it| it.line == value.line).position(|it| it.field == value.field)?;
    Some(Side { field: site.id, line: value.line, word, length: site.highest?.try_into().ok()? })
}

/// The old row that the row `index` of `new` ones is or copies, and whether it is a copy.
fn source(index: usize, old: usize, new: usize) -> (usize, bool) {
    match index {
        _ if index == new - 1 => (old - 1, false),
        _ if index < old - 1 => (index, false),
        _ => (1 + (index - 1) % (old - 2), true),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[rstest::rstest]
    #[case(Filling::Copies, "5 6\n######\n#S.#.#\n#..#.#\n#..#.#\n######\n9\n")]
    #[case(Filling::Plain, "5 6\n######\n#S.#.#\n#..#.#\n#....#\n######\n9\n")]
    fn a_grid_keeps_its_border_and_its_one_start(#[case] filling: Filling, #[case] expected: &str) {
        let sides = [(0, 5), (1, 6)].map(|(word, length)| Side {
            field: word as u64,
            line: 0,
            word,
            length,
        });
        let example = "4 5\n#####\n#S.##\n#..##\n#####\n9\n".into();
        let grown =
            Grown { example, lines: 1..5, is_text: true, sides, rare: vec!["S".into()], filling };
        assert_eq!(grown.input().unwrap(), expected);
        assert!(grown.with_caps(&[(0, 3)]).input().is_none());
    }
}
