//! A rectangle of values in one flat array.

use std::ops::{Index, IndexMut};

use itertools::iproduct;

use crate::Cell;

/// A value for every cell of a rectangle. Indexing with a cell outside it panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    rows: u32,
    columns: u32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(rows: u32, columns: u32, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; rows as usize * columns as usize];
        Self { rows, columns, values }
    }

    /// A grid with `value(cell)` in every cell, asked for in row order.
    pub fn from_fn(rows: u32, columns: u32, value: impl FnMut(Cell) -> T) -> Self {
        let values = cells(rows, columns).map(value).collect();
        Self { rows, columns, values }
    }

    /// A grid of `values` in row order, or `None` unless there is exactly one for each cell.
    pub fn from_vec(rows: u32, columns: u32, values: Vec<T>) -> Option<Self> {
        (values.len() == rows as usize * columns as usize).then_some(Self { rows, columns, values })
    }

    /// The height.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The width.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// Every cell, in row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.rows, self.columns)
    }

    /// The value in `cell`, or `None` outside the grid.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        (cell.row < self.rows && cell.column < self.columns).then(|| &self[cell])
    }

    /// One row's values. Panics outside the grid.
    pub fn row(&self, row: u32) -> &[T] {
        let columns = self.columns as usize;
        &self.values[row as usize * columns..][..columns]
    }

    /// One row's values, to change. Panics outside the grid.
    pub fn row_mut(&mut self, row: u32) -> &mut [T] {
        let columns = self.columns as usize;
        &mut self.values[row as usize * columns..][..columns]
    }

    fn offset(&self, cell: Cell) -> usize {
        assert!(cell.column < self.columns, "the cell is outside the grid");
        cell.row as usize * self.columns as usize + cell.column as usize
    }
}

fn cells(rows: u32, columns: u32) -> impl Iterator<Item = Cell> {
    iproduct!(0..rows, 0..columns).map(|(row, column)| Cell::new(row, column))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
