//! The fast method: Dijkstra's algorithm on the crossings of the [lines that matter](crate::lines).
//!
//! A step to the next crossing costs the cells of the gap, if that is dangerous, and then the
//! crossing itself. The work depends on the number of zones, not on the size of the board.

use gridcore::search::{RadixQueue, fewest_tolls};
use gridcore::{BitGrid, Cell, Grid};

use crate::barrier::is_sealed;
use crate::lines::Lines;
use crate::paint::{Painter, Patch, Terrain};
use crate::{Instance, START};

/// More lives than any walk loses. The search counts down from it, so that 0 means "not reached"
/// and memory that it never gets to is never touched.
const PLENTY: u64 = 1 << 60;
/// With fewer cells than this for each crossing, it is quicker to search the cells, as bits.
const CELLS_PER_CROSSING: u64 = 6;

pub(crate) fn lives_lost(instance: &Instance) -> Option<u64> {
    let lines = Lines::new(instance);
    let crossings = lines.rows.len() as u64 * lines.columns.len() as u64;
    if u64::from(instance.size + 1).pow(2) < CELLS_PER_CROSSING * crossings {
        return search_cells(instance, &lines);
    }
    if is_sealed(instance) {
        return None;
    }
    Some(PLENTY - search(&lines, |_, _| ())?.pop()?)
}

/// The crossings on a cheapest walk, each with the lives lost so far.
pub(crate) fn cheapest_walk(instance: &Instance) -> Option<Vec<(Cell, u64)>> {
    if is_sealed(instance) {
        return None;
    }
    let lines = Lines::new(instance);
    let width = lines.columns.len();
    let mut came_from = vec![0; lines.rows.len() * width];
    let lives = search(&lines, |from, to| came_from[to] = from as u32)?;

    let backward = std::iter::successors(Some(lives.len() - 1), |&index| {
        (index > 0).then(|| came_from[index] as usize)
    });
    let cell = |index| Cell::new(lines.rows[index / width], lines.columns[index % width]);
    let mut walk: Vec<_> = backward.map(|index| (cell(index), PLENTY - lives[index])).collect();
    walk.reverse();
    Some(walk)
}

/// The lives left at each crossing, which is exact along a cheapest walk to the last one.
/// `improved` is told of each step that is the best way yet into a crossing.
fn search(lines: &Lines, mut improved: impl FnMut(usize, usize)) -> Option<Vec<u64>> {
    let (crossings, width) = (lines.crossings(), lines.columns.len());
    let [row_gaps, column_gaps] = [&lines.rows, &lines.columns].map(|lines| gap_costs(lines));
    let mut lives = vec![0; crossings.len()];
    let mut queue = RadixQueue::new();
    lives[0] = PLENTY;
    queue.push(0, (0_u16, 0_u16));

    while let Some((lost, (row, column))) = queue.pop() {
        let (row, column) = (usize::from(row), usize::from(column));
        let (index, lives_here) = (row * width + column, PLENTY - lost);
        if index == crossings.len() - 1 {
            return Some(lives);
        }
        if lives_here < lives[index] {
            continue;
        }
        let mut step = |row: usize, column: usize, gap: u64| {
            let next = row * width + column;
            let left = lives_here.saturating_sub(gap + costs(1)[crossings[next].here as usize]);
            if left > lives[next] {
                lives[next] = left;
                improved(index, next);
                queue.push(PLENTY - left, (row as u16, column as u16));
            }
        };
        // Among equals the last pushed is popped first, so the steps toward the goal come last.
        if row > 0 {
            step(row - 1, column, row_gaps[row - 1][crossings[index - width].downward as usize]);
        }
        if column > 0 {
            step(row, column - 1, column_gaps[column - 1][crossings[index - 1].rightward as usize]);
        }
        if let Some(costs) = row_gaps.get(row) {
            step(row + 1, column, costs[crossings[index].downward as usize]);
        }
        if let Some(costs) = column_gaps.get(column) {
            step(row, column + 1, costs[crossings[index].rightward as usize]);
        }
    }
    None
}

/// What it costs to enter so many `cells`, for each [`Terrain`].
const fn costs(cells: u32) -> [u64; 3] {
    [0, cells as u64, if cells > 0 { PLENTY } else { 0 }]
}

fn gap_costs(lines: &[u32]) -> Vec<[u64; 3]> {
    lines.windows(2).map(|pair| costs(pair[1] - pair[0] - 1)).collect()
}

/// For a board so crowded that nearly every line matters.
fn search_cells(instance: &Instance, lines: &Lines) -> Option<u64> {
    let side = instance.size + 1;
    let patches = lines.zones.iter().map(|&(zone, terrain)| Patch {
        rows: zone.low.row as usize..zone.high.row as usize + 1,
        columns: zone.low.column as usize..zone.high.column as usize + 1,
        terrain,
    });
    let mut painter = Painter::new(side as usize, patches);
    let mut board = Grid::filled(side, side, Terrain::Safe);
    (0..side).for_each(|row| painter.next_row(board.row_mut(row)));
    let open = BitGrid::from_grid(&board, |&terrain| terrain != Terrain::Deadly);
    let tolls = BitGrid::from_grid(&board, |&terrain| terrain == Terrain::Dangerous);
    fewest_tolls(open, &tolls, START, instance.goal()).map(u64::from)
}
