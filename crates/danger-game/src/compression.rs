//! Coordinate compression: the board, reduced to a few rows and columns.
//!
//! Keep the borders and the rows and columns just outside each zone. Between two kept lines the board
//! is the same all the way across, and never better than either line. So a straight part of a walk
//! that runs between them can slide onto one of the two at no extra cost, and some cheapest walk
//! turns only where kept lines cross.
//!
//! ```text
//!   + - + - - - + - +
//!   |   | ! ! ! |   |      a zone, and the kept lines around it
//!   + - + - - - + - +      + is a crossing
//! ```

use std::cmp::Reverse;
use std::ops::Range;

use gridcore::Cell;
use itertools::Itertools;

use crate::paint::{Painter, Patch, Terrain};
use crate::{Instance, Zone};

/// Zones are tested for lying inside this many of the largest. Testing all pairs costs more than it
/// saves.
const COVERS_TRIED: usize = 16;

/// A place where two kept lines cross, and the gaps from there to the next lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct Crossing {
    pub here: Terrain,
    pub rightward: Terrain,
    pub downward: Terrain,
}

pub(crate) struct Lines {
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    /// The zones that the lines come from.
    pub zones: Vec<(Zone, Terrain)>,
}

impl Lines {
    pub fn new(instance: &Instance) -> Self {
        let zones = visible_zones(instance);
        let rows = kept_lines(&zones, instance.size, |cell| cell.row);
        let columns = kept_lines(&zones, instance.size, |cell| cell.column);

        Self { rows, columns, zones }
    }

    /// In row order.
    pub fn crossings(&self) -> Vec<Crossing> {
        let Self { rows, columns, zones } = self;
        // On this coarse grid, the even rows and columns are lines and the odd ones are gaps.
        let patches = zones.iter().map(|&(Zone { low, high, .. }, terrain)| Patch {
            rows: lines_and_gaps(rows, low.row, high.row),
            columns: lines_and_gaps(columns, low.column, high.column),
            terrain,
        });
        let mut painter = Painter::new(2 * columns.len(), patches);
        let mut line = vec![[Terrain::Safe; 2]; columns.len()];
        let mut gap = line.clone();
        let mut crossings = Vec::with_capacity(rows.len() * columns.len());
        for _ in rows {
            painter.next_row(line.as_flattened_mut());
            painter.next_row(gap.as_flattened_mut());
            crossings.extend(line.iter().zip(&gap).map(|(&[here, rightward], &[downward, _])| {
                Crossing { here, rightward, downward }
            }));
        }
        crossings
    }
}

/// The zones, less those that change nothing because they lie inside one that is at least as bad.
fn visible_zones(instance: &Instance) -> Vec<(Zone, Terrain)> {
    let mut visible: Vec<(Zone, Terrain)> = Vec::new();
    let mut covers: Vec<Zone> = Vec::new();
    for (zones, terrain) in
        [(&instance.deadly, Terrain::Deadly), (&instance.dangerous, Terrain::Dangerous)]
    {
        let most_covers = covers.len() + COVERS_TRIED;
        for &zone in
            zones.iter().sorted_unstable_by_key(|zone| Reverse(zone.low.manhattan(zone.high)))
        {
            if !covers.iter().any(|cover| cover.covers(zone.low) && cover.covers(zone.high)) {
                visible.push((zone, terrain));
                covers.extend((covers.len() < most_covers).then_some(zone));
            }
        }
    }
    visible
}

fn kept_lines(zones: &[(Zone, Terrain)], size: u32, along: fn(Cell) -> u32) -> Vec<u32> {
    let outside = zones
        .iter()
        .flat_map(|(zone, _)| [along(zone.low).saturating_sub(1), size.min(along(zone.high) + 1)]);
    outside.chain([0, size]).sorted_unstable().dedup().collect()
}

/// The part of the coarse grid from `low` to `high`. A gap with no cells in it counts as covered if
/// a line beside it is.
fn lines_and_gaps(lines: &[u32], low: u32, high: u32) -> Range<usize> {
    let first = lines.partition_point(|&line| line < low);
    let after = lines.partition_point(|&line| line <= high);
    (2 * first).saturating_sub(1)..2 * after
}
