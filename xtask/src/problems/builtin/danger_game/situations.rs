//! What an input of danger-game may have that puts one rule to the test.

use itertools::Itertools;

use super::input::{Board, DANGEROUS, DEADLY, FAR, Zone, sorted};
use super::mistakes::{OVERLAP, START_AND_GOAL, Wrong, ZONE_BOUNDS};
use super::mutant::solve;
use crate::problems::builtin::common::SHORTEST_ROUTE;
use crate::problems::builtin::raw_input::RawInput;
use crate::problems::catalogue::{Mutant, Mutation, Reply, Situation};

pub(super) const SITUATIONS: &[Situation] = &[
    Situation {
        rule: &ZONE_BOUNDS,
        has: "a zone whose larger X or Y comes first",
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| zone != sorted(zone)),
    },
    Situation {
        rule: &START_AND_GOAL,
        has: "a zone on the start",
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| overlap(zone, [0; 4])),
    },
    Situation {
        rule: &START_AND_GOAL,
        has: "a zone on the goal",
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| overlap(zone, [FAR; 4])),
    },
    Situation {
        rule: &OVERLAP,
        has: "dangerous zones that overlap",
        is_broad: false,
        is_in: |input| {
            let board = Board::of(input.as_bytes());
            board.zones[DANGEROUS]
                .iter()
                .array_combinations()
                .any(|[&one, &other]| overlap(one, other))
        },
    },
    Situation {
        rule: &OVERLAP,
        has: "a cell that is both dangerous and deadly",
        is_broad: false,
        is_in: |input| {
            let board = Board::of(input.as_bytes());
            let mut pairs = board.zones[DANGEROUS].iter().cartesian_product(&board.zones[DEADLY]);
            pairs.any(|(&one, &other)| overlap(one, other))
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: "a cheapest walk that must go up or left",
        is_broad: false,
        is_in: |input| {
            let onward_only = Mutation { mistake: Wrong::LacksADirection.into(), way: 0 };
            solve(input, Mutant(&[onward_only])) != solve(input, Mutant(&[]))
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: "dangerous cells, and a choice of ways to the goal",
        is_broad: true,
        is_in: |input| {
            !Board::of(input.as_bytes()).zones[DANGEROUS].is_empty()
                && solve(input, Mutant(&[])) != Reply::Prints("-1".into())
        },
    },
];

pub(super) fn overlap(one: Zone, other: Zone) -> bool {
    let (one, other) = (sorted(one), sorted(other));
    (0..2).all(|axis| one[axis] <= other[axis + 2] && other[axis] <= one[axis + 2])
}
