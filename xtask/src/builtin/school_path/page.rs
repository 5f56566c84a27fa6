//! Where on a counter-example's page a rule applies, and what a mutant does there.

use std::collections::HashMap;
use std::iter::successors;

use gridcore::Cell;
use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{Model, Moment};
use gridcore::tr;
use itertools::{Itertools, iproduct};

use super::input::{Town, overlap};
use super::mistakes::{GRID_EDGE, JAM_SHAPE, OVERLAP};
use super::mutant::Map;
use crate::builtin::common::model;
use crate::builtin::raw_input::RawInput;
use crate::problem::Mutant;

pub(super) fn moment(input: &str, rule: &str) -> Option<Moment> {
    let town = Town::of(input.as_bytes());
    let mut jams = town.jams.iter().enumerate();
    let index = if rule == GRID_EDGE.code {
        jams.position(|(_, &[row, column, radius])| radius > town.margin(row, column))
    } else if rule == OVERLAP.code {
        jams.position(|(index, &jam)| town.jams[..index].iter().any(|&it| overlap(it, jam)))
    } else {
        town.jams.iter().position_max_by_key(|jam| jam[2]).filter(|_| rule == JAM_SHAPE.code)
    };
    index.map(Moment::Stroke)
}

pub(super) fn departure(input: &str, mutant: Mutant<'_>) -> Option<(Moment, Model)> {
    let town = Town::of(input.as_bytes());
    // Each jam is compared cell by cell.
    if town.size().is_large {
        return None;
    }
    let (mut map, jams) = Map::read(input, mutant);
    let cells = iproduct!(0..town.size[0], 0..town.size[1]).map(|it| Cell::new(it.0, it.1));
    let depth = |cell: Cell, [row, column, radius]: [u32; 3]| {
        radius.checked_sub(cell.manhattan(Cell::new(row - 1, column - 1)))
    };
    let mut first = None;
    for index in 0..jams.len() {
        map.add(&jams, index);
        let cells = cells.clone().zip(&map.closed);
        let is_free = |cell: Cell| town.jams.iter().all(|&jam| depth(cell, jam).is_none());
        let open = cells
            .clone()
            .filter(|&(cell, &is_closed)| !is_closed && depth(cell, town.jams[index]) == Some(0));
        let shut = cells.filter(|&(cell, &is_closed)| is_closed && is_free(cell));
        let (open, shut) = (open.map(|it| it.0).collect_vec(), shut.map(|it| it.0).collect_vec());
        first = first.or(match (open.first(), shut.first()) {
            (Some(&cell), _) => {
                let cell = RowColumn.show(cell);
                Some((
                    index,
                    tr!(
                        "It leaves a part of this jam's outline open, as at {cell}.",
                        "{cell} 칸처럼, 이 정체 구역의 경계선 일부를 막지 않습니다."
                    ),
                    open,
                ))
            }
            (None, Some(&cell)) => {
                let cell = RowColumn.show(cell);
                Some((
                    index,
                    tr!(
                        "It closes what no jam covers, as at {cell}.",
                        "{cell} 칸처럼, 정체 구역이 아닌 곳을 막습니다."
                    ),
                    shut,
                ))
            }
            (None, None) => None,
        });
    }
    let (mut came_from, mut last) = (HashMap::new(), (1, 1));
    let moves = map.search(|cell, from| {
        came_from.insert(cell, from);
        last = cell;
    });
    let back = successors(moves.map(|_| last), |&it| (it != (1, 1)).then(|| came_from[&it]));
    let walk: Option<Vec<Cell>> = back
        .map(|(row, column)| {
            map.index(row, column).map(|_| Cell::new(row as u32 - 1, column as u32 - 1))
        })
        .collect();
    let Some(walk) = walk else {
        let sentence = pick("Its walk leaves the grid.", "경로가 격자 밖으로 나갑니다.");
        return Some((Moment::Ending(0), model(sentence.into(), &[], Vec::new())));
    };
    Some(match first {
        Some((index, sentence, cells)) => (Moment::Stroke(index), model(sentence, &cells, walk)),
        None if moves.is_some() => (
            Moment::Ending(0),
            model(pick("It takes the dashed walk.", "점선을 따라 갑니다.").into(), &[], walk),
        ),
        None => (
            Moment::Ending(0),
            model(
                pick("Its search never reaches the school.", "탐색이 학교에 닿지 못합니다.").into(),
                &[],
                walk,
            ),
        ),
    })
}
