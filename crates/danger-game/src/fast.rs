//! The fast method: Dijkstra's algorithm on the crossings of the [lines that matter](crate::lines).
//!
//! A step to the next crossing costs the cells of the gap, if that is dangerous, and then the
//! crossing itself. The work depends on the number of zones, not on the size of the board.

use gridcore::Cell;
use gridcore::search::RadixQueue;

use crate::Instance;
use crate::barrier::is_sealed;
use crate::lines::Lines;
use crate::paint::Terrain;

pub(crate) fn lives_lost(instance: &Instance) -> Option<u64> {
    if is_sealed(instance) {
        return None;
    }
    search(&Lines::new(instance), |_, _| ())?.pop()
}

/// The crossings on a cheapest walk, each with the lives lost so far.
pub(crate) fn cheapest_walk(instance: &Instance) -> Option<Vec<(Cell, u64)>> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    let mut came_from = vec![0; lines.crossings.len()];
    let lives = search(&lines, |from, to| came_from[to] = from as u32)?;

    let width = lines.columns.len();
    let backward = std::iter::successors(Some(lives.len() - 1), |&index| {
        (index > 0).then(|| came_from[index] as usize)
    });
    let cell = |index| Cell::new(lines.rows[index / width], lines.columns[index % width]);
    let mut walk: Vec<_> = backward.map(|index| (cell(index), lives[index])).collect();
    walk.reverse();
    Some(walk)
}

/// The lives lost to get to each crossing, which is exact along a cheapest walk to the last one.
/// `improved` is told of each step that is the best way yet into a crossing.
fn search(lines: &Lines, mut improved: impl FnMut(usize, usize)) -> Option<Vec<u64>> {
    let Lines { rows, columns, crossings } = lines;
    let width = columns.len();
    let mut lives = vec![u64::MAX; crossings.len()];
    let mut queue = RadixQueue::new();
    lives[0] = 0;
    queue.push(0, (0_u16, 0_u16));

    while let Some((lost, (row, column))) = queue.pop() {
        let (row, column) = (usize::from(row), usize::from(column));
        let index = row * width + column;
        if index == crossings.len() - 1 {
            return Some(lives);
        }
        if lost > lives[index] {
            continue;
        }
        let mut step = |row: usize, column: usize, gap: Terrain, moves: u32| {
            let next = row * width + column;
            if let Some(cost) = cost(gap, moves - 1, crossings[next].here)
                && lost + cost < lives[next]
            {
                lives[next] = lost + cost;
                improved(index, next);
                queue.push(lost + cost, (row as u16, column as u16));
            }
        };
        // Among equals the last pushed is popped first, so the steps toward the goal come last.
        if row > 0 {
            step(row - 1, column, crossings[index - width].downward, rows[row] - rows[row - 1]);
        }
        if column > 0 {
            step(
                row,
                column - 1,
                crossings[index - 1].rightward,
                columns[column] - columns[column - 1],
            );
        }
        if row + 1 < rows.len() {
            step(row + 1, column, crossings[index].downward, rows[row + 1] - rows[row]);
        }
        if column + 1 < width {
            step(
                row,
                column + 1,
                crossings[index].rightward,
                columns[column + 1] - columns[column],
            );
        }
    }
    None
}

/// The lives lost in passing `cells` cells of `gap` and entering `crossing`.
fn cost(gap: Terrain, cells: u32, crossing: Terrain) -> Option<u64> {
    let is_deadly = crossing == Terrain::Deadly || gap == Terrain::Deadly && cells > 0;
    let in_gap = if gap == Terrain::Dangerous { cells } else { 0 };
    (!is_deadly).then_some(u64::from(in_gap) + u64::from(crossing == Terrain::Dangerous))
}
