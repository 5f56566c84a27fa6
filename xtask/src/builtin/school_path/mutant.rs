//! A plain solution to school-path, in which each known mistake can be switched on.

use std::collections::{HashSet, VecDeque};

use itertools::iproduct;

use super::mistakes::Wrong;
use crate::builtin::common::{DIAGONALS, Step, directions, numbers};
use crate::problem::{Mutant, Reply};

/// What a judge's machine does in two seconds, generously.
const MOST_STEPS: i64 = 2_000_000_000;

#[derive(Clone, Copy)]
pub(super) struct Jam {
    row: i32,
    column: i32,
    radius: i32,
}

/// Rows and columns count from 1.
pub(super) struct Map<'a> {
    mutant: Mutant<'a>,
    rows: i32,
    columns: i32,
    pub closed: Vec<bool>,
    closed_outside: HashSet<Step>,
    sizes: Sizes,
}

/// What each part of the solution takes for N and M.
#[derive(Clone, Copy)]
struct Sizes {
    drawing: Step,
    search: Step,
    school: Step,
}

impl Sizes {
    fn new(right @ (rows, columns): Step, jams: &[Jam], mutant: Mutant<'_>) -> Self {
        let Some(way) = mutant.way(Wrong::MixesUpNAndM) else {
            return Self { drawing: right, search: right, school: right };
        };
        let mixed = [(columns, rows), (rows, rows), (columns, columns)][way % 3];
        // One free line past the jams is as good as many, and keeps a long thin grid quick.
        let reach = jams.iter().map(|jam| jam.radius).max().unwrap_or(0) + 1;
        let near = (mixed.0.min(rows + reach), mixed.1.min(columns + reach));
        // Swapping them everywhere only transposes the grid, which is `CentreMisplaced`.
        let (drawing, search, school) = [
            (near, right, right),
            (right, near, right),
            (near, near, right),
            (right, right, mixed),
        ][way / 3];
        Self { drawing, search, school }
    }
}

/// A range's `contains` is not inlined in a debug build, and slows a diagnosis down.
fn is_within((rows, columns): Step, row: i32, column: i32) -> bool {
    row >= 1 && row <= rows && column >= 1 && column <= columns
}

pub(super) fn solve(input: &str, mutant: Mutant<'_>) -> Reply {
    let (mut map, jams) = Map::read(input, mutant);
    let (rows, columns) = (map.rows, map.columns);
    if mutant.has(Wrong::ArrayOneShort) && rows.max(columns) == 3000 {
        return Reply::Crashes;
    }
    let area = |jam: &Jam| (2 * i64::from(jam.radius).pow(2)).min((rows * columns).into());
    if mutant.has(Wrong::FillsEveryDiamond) && jams.iter().map(area).sum::<i64>() > MOST_STEPS {
        return Reply::TimesOut;
    }
    (0..jams.len()).for_each(|index| map.add(&jams, index));
    let stand_in =
        mutant.way(Wrong::NoWayIsANumber).map(|way| [0, -1, i32::MAX, 1_000_000_000][way]);
    let Some(mut moves) = map.search(|_, _| ()) else {
        return Reply::Prints(stand_in.map_or("NO".into(), |it| format!("YES\n{it}")));
    };
    if mutant.has(Wrong::PrintsTheStraightDistance) {
        moves = rows + columns - 2;
    }
    moves += mutant.way(Wrong::CountsOneOff).map_or(0, |way| [1, -1][way]);
    Reply::Prints(format!("YES\n{moves}"))
}

impl<'a> Map<'a> {
    pub fn read(input: &str, mutant: Mutant<'a>) -> (Self, Vec<Jam>) {
        let mut next = numbers(input);
        let (rows, columns, count) = (next(), next(), next());
        let jams: Vec<Jam> =
            (0..count).map(|_| Jam { row: next(), column: next(), radius: next() }).collect();
        let closed = vec![false; (rows * columns) as usize];
        let sizes = Sizes::new((rows, columns), &jams, mutant);
        (Self { mutant, rows, columns, closed, closed_outside: HashSet::new(), sizes }, jams)
    }

    /// Draws the jam with this index.
    pub fn add(&mut self, jams: &[Jam], index: usize) {
        let (jam, is_last) = (jams[index], index + 1 == jams.len());
        let left_out = [is_last, index == 0, !is_last];
        if self.mutant.way(Wrong::LeavesOutJams).is_some_and(|way| left_out[way]) {
            return;
        }
        let rivals = self
            .mutant
            .way(Wrong::OneJamForACentre)
            .map(|way| [&jams[index + 1..], &jams[..index]][way]);
        if !rivals.unwrap_or(&[]).iter().any(|it| (it.row, it.column) == (jam.row, jam.column)) {
            self.draw(jam);
        }
    }

    fn draw(&mut self, Jam { row, column, radius }: Jam) {
        let mutant = self.mutant;
        let misplaced =
            [(column, row), (row + 1, column + 1), (row - 1, column - 1), (row, column + 1)];
        let (row, column) =
            mutant.way(Wrong::CentreMisplaced).map_or((row, column), |way| misplaced[way]);
        let hangs_over =
            row.min(column) <= radius || row + radius > self.rows || column + radius > self.columns;
        let is_covered = self.index(row, column).is_some_and(|centre| self.closed[centre]);
        if mutant.has(Wrong::IgnoresRadiusZero) && radius == 0
            || mutant.has(Wrong::SkipsJamsOverTheEdge) && hangs_over
            || mutant.has(Wrong::SkipsACoveredCentre) && is_covered
            || mutant.way(Wrong::FloodStopsAtAnotherJam) == Some(1) && is_covered
        {
            return;
        }
        let radius = match mutant.way(Wrong::RadiusOneShort) {
            Some(way) => [(radius - 1).max(0), radius - 1][way],
            None => radius + i32::from(mutant.has(Wrong::RadiusOneLong)),
        };
        let jam = Jam { row, column, radius };
        if mutant.has(Wrong::FloodStopsAtAnotherJam) {
            self.flood(jam);
        } else if let Some(way) = mutant.way(Wrong::CutBeforeItNarrows) {
            self.narrow(jam, way);
        } else if mutant.has(Wrong::NotADiamond)
            || mutant.has(Wrong::OnePartMisplaced)
            || mutant.way(Wrong::SkipsACoveredCentre) == Some(1)
        {
            self.fill(jam);
        } else {
            self.outline(jam);
        }
    }

    /// Draws each side from a left or right tip to the top or bottom one.
    fn outline(&mut self, Jam { row, column, radius }: Jam) {
        let mutant = self.mutant;
        // As bits: the top, bottom, left and right tips.
        let lacking =
            mutant.way(Wrong::OutlineLacksItsTips).map_or(0, |way| [3, 12, 15, 1, 2, 4, 8][way]);
        let moves_tip = mutant.has(Wrong::TopTipMovedInsideTheGrid) && radius >= row;
        let (wrapping, stopping) =
            (mutant.way(Wrong::OutlineWrapsRound), mutant.way(Wrong::OutlineStopsAtTheEdge));
        let skipping = mutant.way(Wrong::SkipsRowsOverTheEdge);
        let stops_at_jams = mutant.has(Wrong::OutlineStopsAtAnotherJam);
        let draws_outside = mutant.way(Wrong::LeavesTheGrid).is_some_and(|way| way >= 3);
        let mut drawn = Vec::new();
        for (down, right) in DIAGONALS {
            if mutant
                .way(Wrong::OutlineLacksAHalf)
                .is_some_and(|way| [down, -down, right, -right][way] < 0)
            {
                continue;
            }
            for step in 0..=radius {
                let step = if stopping == Some(1) { radius - step } else { step };
                // Way 2 draws all four sides in one loop, which ends when the upper ones leave.
                if stopping == Some(2) && step >= row {
                    break;
                }
                let is_out = [column + radius - step > self.columns, column <= radius - step];
                if skipping.is_some_and(|way| is_out[way]) {
                    continue;
                }
                let r = row + down * step;
                let c = column + right * if moves_tip && down < 0 { r - 1 } else { radius - step };
                let tip = match step {
                    0 => 4 << u8::from(right > 0),
                    _ if step == radius => 1 << u8::from(down > 0),
                    _ => 0,
                };
                let is_drawn = is_within(self.sizes.drawing, r, c);
                let cell = self.index(r, c).filter(|_| is_drawn);
                let cell = cell.or_else(|| self.wrapped(r, c, wrapping?));
                if cell.is_none() && (is_drawn || draws_outside) {
                    self.closed_outside.insert((r, c));
                }
                match cell {
                    None if stopping.is_some_and(|way| way < 2) => break,
                    Some(cell) if stops_at_jams && self.closed[cell] && step > 0 => break,
                    _ if radius > 0 && tip & lacking != 0 => {}
                    cell => drawn.extend(cell),
                }
            }
        }
        for cell in drawn {
            self.closed[cell] = true;
        }
    }

    /// Where a cell outside the grid lands: in a flat array, or in Python's lists from 0 or from 1.
    fn wrapped(&self, row: i32, column: i32, way: usize) -> Option<usize> {
        if way == 0 {
            let carry = (column - 1).div_euclid(self.columns);
            return self.index(row + carry, column - carry * self.columns);
        }
        let first = 2 - way as i32;
        let wrap = |at: i32, size: i32| if at < first { at + size + 1 - first } else { at };
        self.index(wrap(row, self.rows), wrap(column, self.columns))
    }

    fn fill(&mut self, Jam { row, column, radius }: Jam) {
        let shape = self.mutant.way(Wrong::NotADiamond);
        let span =
            |centre: i32, size: i32| (centre - radius - 1).max(1)..=(centre + radius + 1).min(size);
        for (r, c) in iproduct!(span(row, self.rows), span(column, self.columns)) {
            let (down, across) = ((r - row).abs(), (c - column).abs());
            // The four tips and the four sides, by the way in which each lies from the centre.
            let part = ((r - row).signum() * 3 + (c - column).signum() + 4) as usize;
            let part = [0, 1, 2, 3, 8, 4, 5, 6, 7][part];
            let misplaced = self.mutant.way(Wrong::OnePartMisplaced).filter(|way| way / 2 == part);
            let is_on_a_ray = down.min(across) == 0 || down == across;
            self.closed[((r - 1) * self.columns + c - 1) as usize] |= match shape {
                None => down + across <= radius + misplaced.map_or(0, |way| [-1, 1][way % 2]),
                Some(0) => down.max(across) <= radius,
                Some(1) => down * down + across * across <= radius * radius,
                Some(2) => down.min(across) == 0 && down + across <= radius,
                Some(3) => is_on_a_ray && down + across <= radius,
                Some(_) => is_on_a_ray && down.max(across) <= radius,
            };
        }
    }

    /// Narrows from the middle line as the grid cuts it: both ways or only onwards, by rows or by columns.
    fn narrow(&mut self, Jam { row, column, radius }: Jam, way: usize) {
        let turned = |(one, other): Step| if way < 2 { (one, other) } else { (other, one) };
        let ((middle, centre), (lines, length)) =
            (turned((row, column)), turned((self.rows, self.columns)));
        for line in (middle - radius).max(1)..=(middle + radius).min(lines) {
            let (away, is_cut) = ((line - middle).abs(), way.is_multiple_of(2) || line > middle);
            let (first, last) = (centre - radius, centre + radius);
            let (first, last) =
                if is_cut { (first.max(1), last.min(length)) } else { (first, last) };
            for at in (first + away).max(1)..=(last - away).min(length) {
                let (r, c) = turned((line, at));
                self.closed[((r - 1) * self.columns + c - 1) as usize] = true;
            }
        }
    }

    fn flood(&mut self, Jam { row, column, radius }: Jam) {
        let Some(centre) = self.index(row, column) else { return };
        self.closed[centre] = true;
        let (steps, mut queue) = (directions(0), VecDeque::from([(row, column, 0)]));
        while let Some((row, column, distance)) = queue.pop_front().filter(|it| it.2 < radius) {
            for (down, right) in &steps {
                if self.enter(row + down, column + right) {
                    queue.push_back((row + down, column + right, distance + 1));
                }
            }
        }
    }

    /// `taken` is told each cell that leaves the queue, and the one that it came from.
    pub fn search(&mut self, mut taken: impl FnMut(Step, Step)) -> Option<i32> {
        let (mutant, Sizes { search: bounds, school, .. }) = (self.mutant, self.sizes);
        let stack = mutant.way(Wrong::UsesAStack);
        let mut steps = directions(stack.unwrap_or(0));
        steps.retain(|&(down, right)| {
            !(mutant.has(Wrong::NeverUp) && down < 0
                || mutant.has(Wrong::NeverLeft) && right < 0
                || mutant.has(Wrong::OnlyRightAndDown) && down + right < 0)
        });
        steps.extend(&DIAGONALS[..mutant.way(Wrong::MovesDiagonally).map_or(0, |way| [4, 1][way])]);
        if !self.enter(1, 1) && mutant.way(Wrong::RadiusOneLong) == Some(1) {
            return None;
        }
        // A diagnosis runs this loop thousands of times, often in a debug build.
        let early = mutant.way(Wrong::EndsInTheLastLine);
        let may_leave = mutant.has(Wrong::LeavesTheGrid) || mutant.has(Wrong::MixesUpNAndM);
        let mut queue = VecDeque::from([(1, 1, 0, (1, 1))]);
        loop {
            let (row, column, moves, from) =
                if stack.is_some() { queue.pop_back() } else { queue.pop_front() }?;
            taken((row, column), from);
            let (is_last_row, is_last_column) = (row == school.0, column == school.1);
            let has_arrived = match early {
                None => is_last_row && is_last_column,
                Some(way) => [is_last_row || is_last_column, is_last_row, is_last_column][way],
            };
            if has_arrived {
                return Some(moves);
            }
            for &(down, right) in &steps {
                let (r, c) = (row + down, column + right);
                if is_within(bounds, r, c) && self.enter(r, c) || may_leave && self.leave(r, c) {
                    queue.push_back((r, c, moves + 1, (row, column)));
                }
            }
        }
    }

    /// Closes a cell, and says whether it was open.
    fn enter(&mut self, row: i32, column: i32) -> bool {
        let Some(cell) = self.index(row, column) else { return false };
        !std::mem::replace(&mut self.closed[cell], true)
    }

    /// The same for a cell outside the grid.
    fn leave(&mut self, row: i32, column: i32) -> bool {
        let way = self.mutant.way(Wrong::LeavesTheGrid);
        let (before, past) = way.map_or((0, 0), |way| [(1, 1), (1, 0), (0, 1)][way % 3]);
        let (rows, columns) = self.sizes.search;
        self.index(row, column).is_none()
            && row.min(column) >= 1 - before
            && (row - rows).max(column - columns) <= past
            && self.closed_outside.insert((row, column))
    }

    pub fn index(&self, row: i32, column: i32) -> Option<usize> {
        let is_inside = is_within((self.rows, self.columns), row, column);
        if is_inside { Some(((row - 1) * self.columns + column - 1) as usize) } else { None }
    }
}
