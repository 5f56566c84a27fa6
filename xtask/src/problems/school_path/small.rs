//! school-path's families for finding wrong answers.

use gridcore::{Problem, Settings};
use school_path::{Answer, Instance};

use super::{Jam, MOST, Town};
use crate::problems::Kind::Small;
use crate::problems::dice::Dice;
use crate::problems::{Family, Sample};

pub(super) const FAMILIES: &[Family] = &[
    Family::new("uniform", Small, "random jams of any legal radius", uniform),
    Family::new("pebbles", Small, "many jams of radius 0 or 1", pebbles),
    Family::new("brink", Small, "jams added until one more would close the way", |dice, level| {
        brink(dice, level, false)
    }),
    Family::new("closed", Small, "the same, with that one more", |dice, level| {
        brink(dice, level, true)
    }),
    Family::new("touching", Small, "two diamonds that just touch, or leave a gap of one", touching),
    Family::new("edges", Small, "diamonds cut by an edge, or next to a corner", edges),
    Family::new("slalom", Small, "walls that force moves up or left", slalom),
    Family::new("nested", Small, "jams that overlap or share a centre", nested),
    Family::new(
        "chain",
        Small,
        "a wall of overlapping diamonds, whole or with one left out",
        chain,
    ),
    Family::new("ribbon", Small, "a few cells wide, and up to the judge's length", ribbon),
    Family::new(
        "inside",
        Small,
        "jams that neither overlap nor hang over the edge",
        |dice, level| tidy(dice, level, false, false),
    ),
    Family::new(
        "apart",
        Small,
        "jams that may hang over the edge, but don't overlap",
        |dice, level| tidy(dice, level, true, false),
    ),
    Family::new(
        "heaped",
        Small,
        "jams that may overlap, but stay inside the grid",
        |dice, level| tidy(dice, level, false, true),
    ),
];

fn town(dice: &mut Dice, level: u32) -> Town {
    let mut side = || if dice.percent(12) { dice.between(2, 4) } else { dice.grown(level, 5, 90) };
    Town { size: [side(), side()], jams: Vec::new() }
}

/// A jam anywhere, of a radius up to `largest` that leaves the corners free.
fn jam(dice: &mut Dice, town: &Town, largest: u32) -> Jam {
    let (row, column) = (dice.between(1, town.size[0]), dice.between(1, town.size[1]));
    [row, column, dice.between(0, largest.min(town.room(row, column).unwrap_or(0)))]
}

fn with_jams(dice: &mut Dice, mut town: Town, count: u32, largest: u32) -> Town {
    for _ in 0..count {
        town.jams.push(jam(dice, &town, largest));
    }
    town
}

fn uniform(dice: &mut Dice, level: u32) -> Sample {
    let (town, count) = (town(dice, level), dice.between(1, 4));
    with_jams(dice, town, count, MOST).sample(dice)
}

fn pebbles(dice: &mut Dice, level: u32) -> Sample {
    let (town, largest) = (town(dice, level / 2), dice.between(0, 1));
    let count = town.size[0] * town.size[1] * dice.between(15, 40) / (100 + 250 * largest);
    with_jams(dice, town, count, largest).sample(dice)
}

/// Adds `tries` jams from `next`, less those that would close the way. One of those is returned.
fn crowd(
    dice: &mut Dice,
    town: &mut Town,
    tries: u32,
    next: impl Fn(&mut Dice, &Town) -> Jam,
) -> Option<Jam> {
    let mut last_straw = None;
    for _ in 0..tries {
        town.jams.push(next(dice, town));
        match Instance::read(town.to_string(), Settings::STRICT).map(|instance| instance.solve()) {
            Ok(Answer::Moves(_)) => {}
            Ok(Answer::Blocked) => last_straw = town.jams.pop(),
            Err(_) => drop(town.jams.pop()),
        }
    }
    last_straw
}

fn brink(dice: &mut Dice, level: u32, is_closed: bool) -> Sample {
    let mut town = town(dice, level);
    let largest = dice.between(0, town.size[0].min(town.size[1]) / 3);
    let tries = (town.size[0] * town.size[1] / (1 + largest * largest)).clamp(4, 120);
    let last_straw = crowd(dice, &mut town, tries, |dice, town| jam(dice, town, largest));
    town.jams.extend(last_straw.filter(|_| is_closed));
    town.sample(dice)
}

/// One diamond stands on each side of the way, and together they reach across it or nearly do.
fn touching(dice: &mut Dice, level: u32) -> Sample {
    let mut town = town(dice, level);
    let [rows, columns] = town.size;
    let one = if dice.percent(50) {
        [1, dice.between(columns / 2 + 1, columns)]
    } else {
        [dice.between(1, rows / 2), columns]
    };
    let other = if dice.percent(50) {
        [rows, dice.between(1, columns / 2)]
    } else {
        [dice.between(rows / 2 + 1, rows), 1]
    };
    let apart = one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]);
    let together = apart.saturating_sub(dice.between(1, 4));
    let room = |[row, column]: [u32; 2]| town.room(row, column).unwrap_or(0);
    let radius =
        dice.between(together.saturating_sub(room(other)), room(one).min(together)).min(together);
    town.jams = vec![[one[0], one[1], radius], [other[0], other[1], together - radius]];
    town.sample(dice)
}

fn edges(dice: &mut Dice, level: u32) -> Sample {
    let mut town = town(dice, level);
    let near_edge = |dice: &mut Dice, town: &Town| {
        let mut jam = jam(dice, town, 0);
        let (axis, inset) = (
            dice.between(0, 1) as usize,
            dice.between(0, 2).min(town.size[0].min(town.size[1]) - 1),
        );
        jam[axis] = dice.pick(&[1 + inset, town.size[axis] - inset]);
        let room = town.room(jam[0], jam[1]).unwrap_or(0);
        jam[2] = if dice.percent(40) { room } else { dice.between(0, room) };
        jam
    };
    let tries = dice.between(2, 12);
    let last_straw = crowd(dice, &mut town, tries, near_edge);
    town.jams.extend(last_straw.filter(|_| dice.percent(40)));
    town.sample(dice)
}

/// Level walls from the left and the right in turn; turned on its side, they force moves up.
fn slalom(dice: &mut Dice, level: u32) -> Sample {
    let (radius, walls) = (dice.between(0, level / 15), dice.between(2, 2 + level / 20));
    let pitch = 2 * radius + 2 + dice.between(0, 1);
    let columns = 2 * radius + dice.grown(level, 3, 40);
    let mut town = Town { size: [walls * pitch + 1, columns], jams: Vec::new() };
    for wall in 0..walls {
        let last = columns - radius - dice.pick(&[1, 1, 1, 1, 1, 2, 2, 0]);
        for along in (1..last).step_by(2 * radius as usize + 1).chain([last]) {
            let column = if wall % 2 == 0 { along } else { columns + 1 - along };
            town.jams.push([wall * pitch + radius + 2, column, radius]);
        }
    }
    let count = dice.pick(&[0, 0, 1, 3]);
    let town = with_jams(dice, town, count, 1);
    if dice.percent(50) { town.transposed() } else { town }.sample(dice)
}

/// A large diamond that closes the way or nearly does, with smaller ones on it.
fn nested(dice: &mut Dice, level: u32) -> Sample {
    let mut town = town(dice, level);
    let [row, column, _] = jam(dice, &town, 0);
    let [rows, columns] = town.size;
    let closing = (row - 1).min(columns - column).max((column - 1).min(rows - row));
    let radius = closing
        .saturating_sub(u32::from(dice.percent(35)))
        .min(town.room(row, column).unwrap_or(0));
    town.jams.push([row, column, radius]);
    for _ in 0..dice.between(1, 5) {
        let spread = if dice.percent(35) { 0 } else { radius };
        let mut near = |at: u32| dice.between(at.saturating_sub(spread), at + spread);
        town.jams.push([near(row), near(column), dice.between(0, radius.saturating_sub(1))]);
    }
    town.sample(dice)
}

/// The wall runs from the bottom left to the top right, so each of its jams is needed.
fn chain(dice: &mut Dice, level: u32) -> Sample {
    let mut town = Town { size: [(); 2].map(|()| dice.grown(level, 8, 60)), jams: Vec::new() };
    let (mut row, mut column, largest) =
        (town.size[0] - dice.between(0, 1), dice.between(1, 2), dice.between(1, 4));
    while row >= 1 && column <= town.size[1] {
        let radius = dice.between(1, largest).min(town.room(row, column).unwrap_or(0));
        town.jams.push([row, column, radius]);
        let up = dice.between(0, radius + 1);
        (row, column) =
            (row.saturating_sub(up), column + dice.between(radius + 1 - up, radius + 2 - up));
    }
    if dice.percent(40) {
        town.jams.swap_remove(dice.between(0, town.jams.len() as u32 - 1) as usize);
    }
    town.sample(dice)
}

fn ribbon(dice: &mut Dice, level: u32) -> Sample {
    let length = if level > 60 && dice.percent(60) { MOST } else { dice.grown(level, 6, MOST) };
    let mut town = Town { size: [dice.between(2, 6), length], jams: Vec::new() };
    let (tries, largest) = (dice.between(1, 10 + level), dice.pick(&[1, 3, 3, MOST]));
    let last_straw = crowd(dice, &mut town, tries, |dice, town| {
        let [row, column, radius] = jam(dice, town, largest);
        // The far end is where an array that is one too short shows.
        if dice.percent(10) { [row, length, 0] } else { [row, column, radius] }
    });
    town.jams.extend(last_straw.filter(|_| dice.percent(30)));
    if dice.percent(50) { town.transposed() } else { town }.sample(dice)
}

/// A way that is barely open or barely closed, without one of the difficulties or without both. Such
/// cases tell a diagnosis which of them a failure needs.
fn tidy(dice: &mut Dice, level: u32, may_hang: bool, may_overlap: bool) -> Sample {
    let mut town =
        Town { size: [(); 2].map(|()| dice.between(3, 11 + level / 4)), jams: Vec::new() };
    let (tries, least) = (dice.between(3, 30), u32::from(dice.percent(70)));
    let last_straw = crowd(dice, &mut town, tries, |dice, town| {
        let candidates = (0..20).map(|_| {
            let [row, column, radius] = jam(dice, town, 6);
            [row, column, if may_hang { radius } else { radius.min(town.margin(row, column)) }]
        });
        let is_apart =
            |&jam: &Jam| may_overlap || !town.jams.iter().any(|&it| super::overlap(it, jam));
        // A jam on home is illegal, so it is dropped.
        candidates.filter(is_apart).find(|jam| jam[2] >= least).unwrap_or([1, 1, 0])
    });
    town.jams.extend(last_straw.filter(|_| dice.percent(50)));
    town.sample(dice)
}
