//! What an input of school-path may have that puts one rule to the test.

use gridcore::locale::Phrase;
use itertools::Itertools;
use school_path::{Answer, Instance, Problem, Settings};

use super::input::{MOST, Town, overlap};
use super::mistakes::{GRID_EDGE, GRID_SIZE, JAM_SHAPE, OVERLAP, Wrong};
use super::mutant::solve;
use crate::builtin::common::SHORTEST_ROUTE;
use crate::builtin::raw_input::RawInput;
use crate::problem::{Mutant, Mutation, Situation};

pub(super) const SITUATIONS: &[Situation] = &[
    Situation {
        rule: &JAM_SHAPE,
        has: Phrase::new("a jam with D = 0", "D가 0인 정체 구역"),
        is_broad: false,
        is_in: |input| Town::of(input.as_bytes()).jams.iter().any(|&[.., radius]| radius == 0),
    },
    Situation {
        rule: &GRID_EDGE,
        has: Phrase::new("a jam that hangs over the edge", "격자 밖으로 걸친 정체 구역"),
        is_broad: false,
        is_in: |input| {
            let town = Town::of(input.as_bytes());
            town.jams.iter().any(|&[row, column, radius]| radius > town.margin(row, column))
        },
    },
    Situation {
        rule: &OVERLAP,
        has: Phrase::new("jams that overlap", "서로 겹치는 정체 구역"),
        is_broad: false,
        is_in: |input| {
            let jams = Town::of(input.as_bytes()).jams;
            jams.into_iter().array_combinations().any(|[one, other]| overlap(one, other))
        },
    },
    Situation {
        rule: &GRID_SIZE,
        has: Phrase::new("a grid with 3000 rows or columns", "행이나 열이 3000개인 격자"),
        is_broad: false,
        is_in: |input| Town::of(input.as_bytes()).size.contains(&MOST),
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: Phrase::new(
            "a shortest walk that must go up or left",
            "위나 왼쪽으로 가야만 하는 최단 경로",
        ),
        is_broad: false,
        is_in: |input| {
            let town = Instance::read(input, Settings::STRICT).expect("the input is legal");
            matches!(town.solve(), Answer::Moves(moves) if moves > town.rows() + town.columns() - 2)
        },
    },
    Situation {
        rule: &JAM_SHAPE,
        has: Phrase::new(
            "an answer that depends on the outermost cells of a jam",
            "정체 구역의 가장 바깥 칸에 따라 달라지는 답",
        ),
        is_broad: true,
        is_in: |input| {
            let with =
                |wrong: Wrong| solve(input, Mutant(&[Mutation { mistake: wrong.into(), way: 1 }]));
            with(Wrong::RadiusOneShort) != with(Wrong::RadiusOneLong)
        },
    },
];
