//! Where on a counter-example's page a rule applies, and what a mutant does there.

use gridcore::Cell;
use gridcore::locale::pick;
use gridcore::report::Coordinates::Xy;
use gridcore::report::{Model, Moment, Region};
use gridcore::tr;
use itertools::Itertools;

use super::input::{Board, FAR, sorted};
use super::mistakes::{OVERLAP, START_AND_GOAL, ZONE_BOUNDS, ZONE_KINDS};
use super::mutant::{Zone, cheapest_walk, zones};
use super::situations::overlap;
use crate::builtin::common::model;
use crate::builtin::raw_input::RawInput;
use crate::problem::Mutant;

pub(super) fn moment(input: &str, rule: &str) -> Option<Moment> {
    let all = Board::of(input.as_bytes()).all().copied().collect_vec();
    let mut zones = all.iter().copied().enumerate();
    let index = if rule == ZONE_BOUNDS.code {
        zones.position(|(_, zone)| zone != sorted(zone))
    } else if rule == START_AND_GOAL.code {
        zones.position(|(_, zone)| overlap(zone, [0; 4]) || overlap(zone, [FAR; 4]))
    } else if rule == OVERLAP.code {
        zones.position(|(index, zone)| all[..index].iter().any(|&it| overlap(it, zone)))
    } else {
        zones.position(|_| rule == ZONE_KINDS.code)
    };
    index.map(Moment::Stroke)
}

#[allow(clippy::unnecessary_wraps, reason = "the catalogue's signature")]
pub(super) fn departure(input: &str, mutant: Mutant<'_>) -> Option<(Moment, Model)> {
    let (right, wrong) = (zones(input, Mutant(&[])), zones(input, mutant));
    let cell = |(x, y): (i32, i32)| Cell::new(y.max(0) as u32, x.max(0) as u32);
    let (lives, walk) =
        cheapest_walk(&wrong, mutant).map(|(lives, walk)| (lives, walk.map(cell))).unzip();
    let walk = walk.into_iter().flatten().collect();
    // The zone to show is one that changes the answer, where a single one does.
    let lost = |zones: &[Zone]| cheapest_walk(zones, Mutant(&[])).map(|it| it.0);
    let differing =
        (0..right.len()).filter(|&index| !difference(right[index], wrong[index]).is_empty());
    let matters = |&index: &usize| {
        lost(&[&right[..index], &wrong[index..=index], &right[index + 1..]].concat())
            != lost(&right)
    };
    let Some(index) = differing.clone().take(20).find(matters).or(differing.min()) else {
        let sentence = lives.map_or(
            pick("Its search never reaches the goal.", "탐색이 도착지에 닿지 못합니다.").into(),
            |lives| {
                tr!(
                    "It takes the dashed walk, and counts {lives} as the lives lost.",
                    "점선을 따라 가고, 잃은 생명을 {lives}개로 셉니다."
                )
            },
        );
        return Some((Moment::Ending(0), model(sentence, &[], walk)));
    };
    let Zone { x, y, is_deadly } = wrong[index];
    let (low, high) = (cell((x.0, y.0)), cell((x.1.min(FAR as i32), y.1.min(FAR as i32))));
    let (from, to, is_empty) = (
        Xy.show(low),
        Xy.show(high),
        x.0 > x.1.min(FAR as i32) || y.0 > y.1.min(FAR as i32) || x.1.min(y.1) < 0,
    );
    let sentence = match is_deadly {
        _ if is_empty => {
            pick("It paints no cell of this zone.", "이 구역을 한 칸도 칠하지 않습니다.").into()
        }
        true => tr!(
            "It paints this zone as deadly, from {from} to {to}.",
            "이 구역을 {from}부터 {to}까지 죽음의 구역으로 칠합니다."
        ),
        false => tr!(
            "It paints this zone as dangerous, from {from} to {to}.",
            "이 구역을 {from}부터 {to}까지 위험한 구역으로 칠합니다."
        ),
    };
    let mut model = model(sentence, &[], walk);
    model.regions = difference(right[index], wrong[index]);
    Some((Moment::Stroke(index), model))
}

/// The cells of the board that two zones paint differently, in as few rectangles as the strips allow.
fn difference(one: Zone, other: Zone) -> Vec<Region> {
    let strips = |along: fn(Zone) -> (i32, i32)| {
        let cuts = [along(one), along(other)].into_iter().flat_map(|(low, high)| [low, high + 1]);
        cuts.map(|it| it.clamp(0, FAR as i32 + 1)).sorted().dedup().tuple_windows().collect_vec()
    };
    let paint = |zone: Zone, x, y| {
        ((zone.x.0..=zone.x.1).contains(&x) && (zone.y.0..=zone.y.1).contains(&y))
            .then_some(zone.is_deadly)
    };
    let cell = |x: i32, y: i32| Cell::new(y as u32, x as u32);
    let joined = |one: (i32, i32), next: (i32, i32)| (one.1 == next.0).then_some((one.0, next.1));
    let runs = |x: i32| {
        let differing =
            strips(|it| it.y).into_iter().filter(|&(y, _)| paint(one, x, y) != paint(other, x, y));
        differing.coalesce(|one, next| joined(one, next).ok_or((one, next))).collect_vec()
    };
    let columns = strips(|it| it.x).into_iter().map(|x: (i32, i32)| (x, runs(x.0)));
    let columns = columns.coalesce(|one, next| match joined(one.0, next.0) {
        Some(both) if one.1 == next.1 => Ok((both, one.1)),
        _ => Err((one, next)),
    });
    let blocks = columns.flat_map(|(x, runs)| runs.into_iter().map(move |y| (x, y)));
    blocks
        .map(|(x, y)| Region::Rectangle { low: cell(x.0, y.0), high: cell(x.1 - 1, y.1 - 1) })
        .collect()
}
