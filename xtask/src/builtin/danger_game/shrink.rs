//! Ways to make a danger-game input smaller.

use itertools::{Itertools, iproduct};

use super::input::{Board, FAR, sorted};
use crate::builtin::raw_input::{Edit, Pass, edit, simpler};
use crate::input::chunks;

pub(super) const PASSES: &[Pass<Board>] =
    &[fewer_zones, merged_zones, sorted_corners, moved_lines, simpler_numbers];

/// Past this many zones of a kind, the edits that work on one or two are too many to try.
const FEW: usize = 12;

fn fewer_zones(board: &Board) -> Vec<Edit<Board>> {
    let parts =
        (0..2).flat_map(|kind| chunks(board.zones[kind].len()).map(move |chunk| (kind, chunk)));
    parts
        .map(|(kind, chunk)| {
            edit(move |board: &mut Board| drop(board.zones[kind].drain(chunk.clone())))
        })
        .collect()
}

/// Puts the rectangle around two zones in their place.
fn merged_zones(board: &Board) -> Vec<Edit<Board>> {
    let pairs = (0..2).flat_map(|kind| {
        (0..board.zones[kind].len().min(FEW)).array_combinations().map(move |pair| (kind, pair))
    });
    let merge = |(kind, [first, second]): (usize, [usize; 2])| {
        edit(move |board: &mut Board| {
            let zones = &mut board.zones[kind];
            let (other, one) = (sorted(zones.remove(second)), sorted(zones[first]));
            zones[first] = [
                one[0].min(other[0]),
                one[1].min(other[1]),
                one[2].max(other[2]),
                one[3].max(other[3]),
            ];
        })
    };
    pairs.map(merge).collect()
}

fn sorted_corners(board: &Board) -> Vec<Edit<Board>> {
    let sort = |chunk: std::ops::Range<usize>| {
        edit(move |board: &mut Board| {
            board
                .all_mut()
                .take(chunk.end)
                .skip(chunk.start)
                .for_each(|zone| *zone = sorted(*zone));
        })
    };
    chunks(board.all().count()).map(sort).collect()
}

fn choices(value: u32) -> impl Iterator<Item = u32> {
    [0, FAR].into_iter().chain([100, 200, 300]).chain(simpler(value)).filter(|&other| other <= FAR)
}

/// Moves a line and the lines next to it in every zone, so that zones that touch go on touching.
fn moved_lines(board: &Board) -> Vec<Edit<Board>> {
    let lines = (0..2).flat_map(|axis| {
        let values = board.all().take(FEW).flat_map(move |zone| [zone[axis], zone[axis + 2]]);
        values.filter(|at| (1..FAR).contains(at)).unique().map(move |at| (axis, at))
    });
    let moves = lines.flat_map(|(axis, from)| {
        choices(from).map(move |to| {
            edit(move |board: &mut Board| {
                let numbers =
                    board.all_mut().flat_map(|zone| zone.iter_mut().skip(axis).step_by(2));
                for at in numbers.filter(|at| at.abs_diff(from) <= 2) {
                    *at = (*at + to).saturating_sub(from).min(FAR);
                }
            })
        })
    });
    moves.collect()
}

fn simpler_numbers(board: &Board) -> Vec<Edit<Board>> {
    let numbers = iproduct!(board.all().copied().take(FEW).enumerate(), 0..4);
    let changes = numbers.flat_map(|((index, zone), field)| {
        choices(zone[field]).map(move |value| {
            edit(move |board: &mut Board| {
                board.all_mut().skip(index).take(1).for_each(|zone| zone[field] = value);
            })
        })
    });
    changes.collect()
}
