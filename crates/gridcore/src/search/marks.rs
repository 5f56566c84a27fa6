//! Which cells a textbook search may still enter, in one byte a cell.
//!
//! A cell holds the number of the last search that entered it, so a new search needs no clearing.
//! Walls hold the highest number, and a border of walls replaces bounds checks.

use crate::Cell;

const WALL: u8 = u8::MAX;

#[derive(Clone, Debug)]
pub(super) struct Marks {
    rows: u32,
    columns: u32,
    bytes: Vec<u8>,
    search: u8,
}

impl Marks {
    pub fn new(rows: u32, columns: u32) -> Self {
        // One column of wall serves as the end of a row and the beginning of the next.
        let stride = columns as usize + 1;
        let mut marks = vec![0; (rows as usize + 2) * stride];
        marks[..stride].fill(WALL);
        marks[(rows as usize + 1) * stride..].fill(WALL);
        marks.iter_mut().step_by(stride).for_each(|mark| *mark = WALL);
        Self { rows, columns, bytes: marks, search: 0 }
    }

    pub fn len(&self) -> usize {
        self.bytes.len()
    }

    /// Sets the walls of a whole row, and returns the index of its first cell.
    pub fn wall_row(&mut self, row: u32, walls: impl Iterator<Item = bool>) -> usize {
        let first = (row as usize + 1) * (self.columns as usize + 1) + 1;
        for (mark, wall) in self.bytes[first..].iter_mut().zip(walls) {
            *mark = if wall { WALL } else { 0 };
        }
        first
    }

    #[inline]
    pub fn wall(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.bytes[index] = WALL;
    }

    /// Forgets the last search and begins one at `start`, whose index it returns.
    pub fn begin(&mut self, start: Cell) -> usize {
        if self.search == WALL - 1 {
            self.bytes.iter_mut().for_each(|mark| *mark = if *mark == WALL { WALL } else { 0 });
            self.search = 0;
        }
        self.search += 1;
        let index = self.index(start);
        self.bytes[index] = self.bytes[index].max(self.search);
        index
    }

    /// Enters each neighbour of `index` that is new to this search, and passes it to `entered`.
    #[inline]
    pub fn enter_neighbours(&mut self, index: usize, mut entered: impl FnMut(usize)) {
        let (stride, search) = (self.columns as usize + 1, self.search);
        let marks = &mut self.bytes[..];
        for next in [index - stride, index - 1, index + 1, index + stride] {
            if marks[next] < search {
                marks[next] = search;
                entered(next);
            }
        }
    }

    /// Indices are in the same order as cells.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        assert!(cell.row < self.rows && cell.column < self.columns, "the cell is outside the grid");
        (cell.row as usize + 1) * (self.columns as usize + 1) + cell.column as usize + 1
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        cell_at(index, self.stride())
    }

    #[inline]
    pub fn stride(&self) -> usize {
        self.columns as usize + 1
    }
}

#[inline]
pub(super) fn cell_at(index: usize, stride: usize) -> Cell {
    Cell::new((index / stride - 1) as u32, (index % stride - 1) as u32)
}
