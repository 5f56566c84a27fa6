//! Where cells fall in the picture, and the labelled axes.

use ::svg::node::element::{Group, Path, path::Data};

use super::{INK, rectangle, tenths, text};
use crate::Cell;
use crate::front::blocks::{Axis, Blocks};
use crate::locale::pick;
use crate::report::{Coordinates, Region};

/// The longest side of a map, in pixels.
pub(super) const LARGEST: usize = 800;
/// Up to this many blocks a side are drawn as paths, and more as pixels.
const MOST_SHAPES: usize = 210;
const LABEL_SIZE: f32 = 11.0;
const DIGIT_WIDTH: f32 = 7.0;

/// One axis in pixels.
pub(super) struct Ruler<'a> {
    axis: &'a Axis,
    /// Where each block begins, and where the last ends.
    pub edges: Vec<f32>,
}

impl<'a> Ruler<'a> {
    fn new(axis: &'a Axis, length: f32, is_shapes: bool) -> Self {
        // Strips share half of the length equally, so that none vanishes, and half by their size.
        let by_size = if axis.is_even || !is_shapes { 0.0 } else { 0.5 };
        let (blocks, cells) = (axis.len() as f32, axis.edges[axis.len()] as f32);
        let edges = axis.edges.iter().enumerate().map(|(block, &cell)| {
            let share = (1.0 - by_size) * block as f32 / blocks + by_size * cell as f32 / cells;
            if is_shapes { (length * share).round() } else { length * share }
        });
        Self { axis, edges: edges.collect() }
    }

    fn length(&self) -> f32 {
        self.edges[self.axis.len()]
    }

    /// The middle of row or column `at`.
    fn place(&self, at: u32) -> f32 {
        let block = self.axis.block_of(at);
        let (first, last) = self.axis.cells(block).into_inner();
        let share = ((at - first) as f32 + 0.5) / (last - first + 1) as f32;
        let (start, width) = (self.edges[block], self.edges[block + 1] - self.edges[block]);
        // Keep off the edges, or a route would seem to touch the wall that it runs along.
        let inset = (width / 2.0).min(5.0);
        (start + width * share).max(start + inset).min(start + width - inset)
    }

    /// The numbers to write and their places, at least `gap` apart.
    fn ticks(&self, origin: u32, gap: f32) -> Vec<(u32, f32)> {
        let cells = self.axis.edges[self.axis.len()];
        let candidates: Vec<(u32, f32)> = if self.axis.is_even {
            let steps = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
            let mut roomy = steps.filter(|&step| step as f32 * self.length() / cells as f32 >= gap);
            let step = roomy.next().unwrap_or(cells);
            let round = (0..cells).filter(|at| *at == 0 || (at + origin).is_multiple_of(step));
            round.map(|at| (at + origin, self.place(at))).collect()
        } else {
            let starts = self.axis.edges.iter().zip(&self.edges).take(self.axis.len());
            starts.map(|(&at, &place)| (at + origin, place)).collect()
        };
        let mut ticks: Vec<(u32, f32)> = Vec::new();
        for tick in candidates {
            if ticks.last().is_none_or(|last| tick.1 - last.1 >= gap * 0.7) {
                ticks.push(tick);
            }
        }
        ticks
    }

    fn label_width(&self) -> f32 {
        self.axis.edges[self.axis.len()].to_string().len() as f32 * DIGIT_WIDTH
    }
}

/// The map's rectangle, with its top left corner at (0, 0).
pub(super) struct Frame<'a> {
    pub blocks: &'a Blocks,
    pub rows: Ruler<'a>,
    pub columns: Ruler<'a>,
    pub is_shapes: bool,
    coordinates: Coordinates,
}

impl<'a> Frame<'a> {
    pub fn new(blocks: &'a Blocks, coordinates: Coordinates) -> Self {
        let longest = blocks.rows.len().max(blocks.columns.len());
        let is_shapes = longest <= MOST_SHAPES;
        let step = (LARGEST / longest).min(56);
        let ruler = |axis: &'a Axis| {
            let length = if blocks.rows.is_even && blocks.columns.is_even {
                (step * axis.len()).max(56)
            } else if is_shapes {
                (longest * 16).clamp(480, LARGEST)
            } else {
                axis.len() * (LARGEST / axis.len())
            };
            Ruler::new(axis, length as f32, is_shapes)
        };
        let (rows, columns) = (ruler(&blocks.rows), ruler(&blocks.columns));
        Self { blocks, rows, columns, is_shapes, coordinates }
    }

    pub fn width(&self) -> f32 {
        self.columns.length()
    }

    pub fn height(&self) -> f32 {
        self.rows.length()
    }

    /// The room that the labels need on the left.
    pub fn indent(&self) -> f32 {
        self.rows.label_width() + 34.0
    }

    /// The room that the labels need above.
    pub fn headroom(&self) -> f32 {
        if self.columns.axis.is_even { 36.0 } else { 26.0 + self.columns.label_width() }
    }

    /// The side of a cell, or 0 where cells have no one size.
    pub fn cell_size(&self) -> f32 {
        let size = |ruler: &Ruler<'_>| {
            let is_cells = ruler.axis.is_even && ruler.axis.merged == 1;
            if is_cells { ruler.edges[1] } else { 0.0 }
        };
        size(&self.rows).min(size(&self.columns))
    }

    /// The middle of `cell`, as (x, y).
    pub fn place(&self, cell: Cell) -> (f32, f32) {
        (self.columns.place(cell.column), self.rows.place(cell.row))
    }

    /// The left, top, right and bottom of `region`.
    pub fn bounds(&self, region: Region) -> [f32; 4] {
        match region {
            Region::Diamond { centre, radius } => {
                let (x, y) = self.place(centre);
                let [across, down] = [&self.columns, &self.rows].map(|ruler| {
                    (radius as f32 + 0.5) * ruler.length()
                        / (ruler.axis.len() * ruler.axis.merged) as f32
                });
                [x - across, y - down, x + across, y + down]
            }
            Region::Rectangle { low, high } => {
                let edge = |ruler: &Ruler<'_>, at: u32, after: usize| {
                    ruler.edges[ruler.axis.block_of(at) + after]
                };
                let (columns, rows) = (&self.columns, &self.rows);
                [
                    edge(columns, low.column, 0),
                    edge(rows, low.row, 0),
                    edge(columns, high.column, 1),
                    edge(rows, high.row, 1),
                ]
            }
        }
    }

    pub fn axes(&self) -> Group {
        let origin = self.coordinates.origin();
        let mut group = Group::new().set("font-size", LABEL_SIZE);
        let mut marks = Data::new();
        let is_even = self.columns.axis.is_even;
        let gap = if is_even { self.columns.label_width() + 12.0 } else { 30.0 };
        for (number, x) in self.columns.ticks(origin, gap) {
            marks = marks.move_to((tenths(x), 0)).vertical_line_by(-5);
            let number = number.to_string();
            group = group.add(if is_even {
                text(&number, x, -13.0).set("text-anchor", "middle")
            } else {
                text(&number, 13.0, x + 4.0).set("transform", "rotate(-90)")
            });
        }
        for (number, y) in self.rows.ticks(origin, 30.0) {
            marks = marks.move_to((0, tenths(y))).horizontal_line_by(-5);
            group = group.add(text(&number.to_string(), -13.0, y + 4.0).set("text-anchor", "end"));
        }
        let (across, down) = match self.coordinates {
            Coordinates::RowColumn => (pick("column", "열"), pick("row", "행")),
            Coordinates::Xy => ("x", "y"),
        };
        let name =
            |name, x, y| text(name, x, y).set("text-anchor", "middle").set("font-style", "italic");
        group
            .add(Path::new().set("d", marks).set("stroke", INK))
            .add(
                rectangle(-0.5, -0.5, self.width() + 1.0, self.height() + 1.0)
                    .set("fill", "none")
                    .set("stroke", INK),
            )
            .add(name(across, self.width() / 2.0, 6.0 - self.headroom()))
            .add(
                name(down, -self.height() / 2.0, 10.0 - self.indent())
                    .set("transform", "rotate(-90)"),
            )
    }
}
