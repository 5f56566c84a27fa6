//! What an input of danger-game may have that puts one rule to the test.

use gridcore::locale::Phrase;
use itertools::Itertools;

use super::input::{Board, DANGEROUS, DEADLY, FAR, Zone, sorted};
use super::mistakes::{OVERLAP, START_AND_GOAL, Wrong, ZONE_BOUNDS};
use super::mutant::solve;
use crate::builtin::common::SHORTEST_ROUTE;
use crate::builtin::raw_input::RawInput;
use crate::problem::{Mutant, Mutation, Reply, Situation};

pub(super) const SITUATIONS: &[Situation] = &[
    Situation {
        rule: &ZONE_BOUNDS,
        has: Phrase::new(
            "a zone whose larger X or Y comes first",
            "큰 쪽 X나 Y가 먼저 주어진 구역",
        ),
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| zone != sorted(zone)),
    },
    Situation {
        rule: &START_AND_GOAL,
        has: Phrase::new("a zone on the start", "출발지를 덮는 구역"),
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| overlap(zone, [0; 4])),
    },
    Situation {
        rule: &START_AND_GOAL,
        has: Phrase::new("a zone on the goal", "도착지를 덮는 구역"),
        is_broad: false,
        is_in: |input| Board::of(input.as_bytes()).all().any(|&zone| overlap(zone, [FAR; 4])),
    },
    Situation {
        rule: &OVERLAP,
        has: Phrase::new("dangerous zones that overlap", "서로 겹치는 위험한 구역"),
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
        has: Phrase::new(
            "a cell that is both dangerous and deadly",
            "위험한 구역과 죽음의 구역이 겹친 칸",
        ),
        is_broad: false,
        is_in: |input| {
            let board = Board::of(input.as_bytes());
            let mut pairs = board.zones[DANGEROUS].iter().cartesian_product(&board.zones[DEADLY]);
            pairs.any(|(&one, &other)| overlap(one, other))
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: Phrase::new(
            "a cheapest walk that must go up or left",
            "위나 왼쪽으로 가야만 하는 최적 경로",
        ),
        is_broad: false,
        is_in: |input| {
            let onward_only = Mutation { mistake: Wrong::LacksADirection.into(), way: 0 };
            solve(input, Mutant(&[onward_only])) != solve(input, Mutant(&[]))
        },
    },
    Situation {
        rule: &SHORTEST_ROUTE,
        has: Phrase::new(
            "dangerous cells, and a choice of ways to the goal",
            "위험한 칸과 도착지까지의 여러 갈래 길",
        ),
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
