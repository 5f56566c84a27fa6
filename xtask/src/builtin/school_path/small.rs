//! school-path's generators for finding wrong answers.

use gridcore::locale::Phrase;
use gridcore::{Problem, Settings};
use school_path::{Answer, Instance};

use super::input::{Jam, MOST, Town};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::Small;

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new(
        "uniform",
        Small,
        Phrase::new("random jams of any legal radius", "크기가 제각각인 무작위 정체 구역"),
        uniform,
    ),
    Generator::new(
        "pebbles",
        Small,
        Phrase::new("many jams of radius 0 or 1", "D가 0이나 1인 많은 정체 구역"),
        pebbles,
    ),
    Generator::new(
        "brink",
        Small,
        Phrase::new(
            "jams added until one more would close the way",
            "길이 막히기 직전까지 더한 정체 구역",
        ),
        |random, level| brink(random, level, false),
    ),
    Generator::new(
        "closed",
        Small,
        Phrase::new("the same, with that one more", "마지막 하나가 길을 막는 정체 구역"),
        |random, level| brink(random, level, true),
    ),
    Generator::new(
        "touching",
        Small,
        Phrase::new(
            "two diamonds that just touch, or leave a gap of one",
            "맞닿거나 한 칸 떨어진 두 마름모",
        ),
        touching,
    ),
    Generator::new(
        "facing",
        Small,
        Phrase::new(
            "two large diamonds, side to side or tip to tip, between walls",
            "벽 사이에서 변이나 꼭짓점을 마주한 두 마름모",
        ),
        facing,
    ),
    Generator::new(
        "edges",
        Small,
        Phrase::new(
            "diamonds cut by an edge, or next to a corner",
            "가장자리에 잘리거나 모서리에 가까운 마름모",
        ),
        edges,
    ),
    Generator::new(
        "slalom",
        Small,
        Phrase::new("walls that force moves up or left", "위나 왼쪽으로 가게 만드는 벽"),
        slalom,
    ),
    Generator::new(
        "nested",
        Small,
        Phrase::new("jams that overlap or share a centre", "겹치거나 중심이 같은 정체 구역"),
        nested,
    ),
    Generator::new(
        "chain",
        Small,
        Phrase::new(
            "a wall of overlapping diamonds, whole or with one left out",
            "마름모가 겹쳐 이룬 벽, 또는 하나가 빠진 벽",
        ),
        chain,
    ),
    Generator::new(
        "full-length",
        Small,
        Phrase::new(
            "a few cells wide, and of the judge's length or one less",
            "폭은 몇 칸이고 길이는 최대이거나 그보다 1 짧은 격자",
        ),
        full_length,
    ),
    Generator::new(
        "inside",
        Small,
        Phrase::new(
            "jams that neither overlap nor hang over the edge",
            "겹치지도 밖으로 걸치지도 않는 정체 구역",
        ),
        |random, level| tidy(random, level, false, false),
    ),
    Generator::new(
        "apart",
        Small,
        Phrase::new(
            "jams that may hang over the edge, but don't overlap",
            "밖으로 걸칠 수는 있지만 겹치지 않는 정체 구역",
        ),
        |random, level| tidy(random, level, true, false),
    ),
    Generator::new(
        "heaped",
        Small,
        Phrase::new(
            "jams that may overlap, but stay inside the grid",
            "겹칠 수는 있지만 격자 안에 있는 정체 구역",
        ),
        |random, level| tidy(random, level, false, true),
    ),
];

fn town(random: &mut Random, level: u32) -> Town {
    let mut side =
        || if random.percent(12) { random.between(2, 4) } else { random.grown(level, 5, 90) };
    Town { size: [side(), side()], jams: Vec::new() }
}

/// A jam anywhere, of a radius up to `largest` that leaves the corners free.
fn jam(random: &mut Random, town: &Town, largest: u32) -> Jam {
    let (row, column) = (random.between(1, town.size[0]), random.between(1, town.size[1]));
    [row, column, random.between(0, largest.min(town.room(row, column).unwrap_or(0)))]
}

fn with_jams(random: &mut Random, mut town: Town, count: u32, largest: u32) -> Town {
    for _ in 0..count {
        town.jams.push(jam(random, &town, largest));
    }
    town
}

fn uniform(random: &mut Random, level: u32) -> Generated {
    let (town, count) = (town(random, level), random.between(1, 4));
    with_jams(random, town, count, MOST).generated(random)
}

fn pebbles(random: &mut Random, level: u32) -> Generated {
    let (town, largest) = (town(random, level / 2), random.between(0, 1));
    let count = town.size[0] * town.size[1] * random.between(15, 40) / (100 + 250 * largest);
    with_jams(random, town, count, largest).generated(random)
}

/// Adds `tries` jams from `next`, less those that would close the way. One of those is returned.
fn crowd(
    random: &mut Random,
    town: &mut Town,
    tries: u32,
    next: impl Fn(&mut Random, &Town) -> Jam,
) -> Option<Jam> {
    let mut last_straw = None;
    for _ in 0..tries {
        town.jams.push(next(random, town));
        match Instance::read(town.to_string(), Settings::STRICT).map(|instance| instance.solve()) {
            Ok(Answer::Moves(_)) => {}
            Ok(Answer::Blocked) => last_straw = town.jams.pop(),
            Err(_) => drop(town.jams.pop()),
        }
    }
    last_straw
}

fn brink(random: &mut Random, level: u32, is_closed: bool) -> Generated {
    let mut town = town(random, level);
    let largest = random.between(0, town.size[0].min(town.size[1]) / 3);
    let tries = (town.size[0] * town.size[1] / (1 + largest * largest)).clamp(4, 120);
    let last_straw = crowd(random, &mut town, tries, |random, town| jam(random, town, largest));
    town.jams.extend(last_straw.filter(|_| is_closed));
    town.generated(random)
}

/// One diamond stands on each side of the way, and together they reach across it or nearly do.
fn touching(random: &mut Random, level: u32) -> Generated {
    let mut town = town(random, level);
    let [rows, columns] = town.size;
    let one = if random.percent(50) {
        [1, random.between(columns / 2 + 1, columns)]
    } else {
        [random.between(1, rows / 2), columns]
    };
    let other = if random.percent(50) {
        [rows, random.between(1, columns / 2)]
    } else {
        [random.between(rows / 2 + 1, rows), 1]
    };
    let apart = one[0].abs_diff(other[0]) + one[1].abs_diff(other[1]);
    let together = apart.saturating_sub(random.between(1, 4));
    let room = |[row, column]: [u32; 2]| town.room(row, column).unwrap_or(0);
    let radius =
        random.between(together.saturating_sub(room(other)), room(one).min(together)).min(together);
    town.jams = vec![[one[0], one[1], radius], [other[0], other[1], together - radius]];
    town.generated(random)
}

/// A wall of single cells leads from each diamond to an edge, so the one place where they face each
/// other decides the answer. That may be any tip, or any cell of any side.
fn facing(random: &mut Random, level: u32) -> Generated {
    let mut radii = [random.between(2, 3 + level / 8), random.pick(&[0, 0, 1, 2 + level / 8])];
    random.shuffle(&mut radii);
    let [one, other] = radii;
    let apart = one + other + random.between(1, 3);
    let anywhere = random.between(0, apart);
    let down = random.pick(&[0, apart, apart / 2, apart / 2, anywhere]);
    let margin = one.max(other) + 2;
    let size = [down, apart - down].map(|span| span + 2 * margin + random.between(0, 2));
    let (top, bottom, left, right) = (margin, margin + down, margin, margin + apart - down);
    let (upper, lower) = if random.percent(50) { (right, left) } else { (left, right) };
    let mut jams = vec![[top, upper, one], [bottom, lower, other]];
    if down == 0 {
        jams.extend((1..left).chain(right + 1..=size[1]).map(|column| [top, column, 0]));
    } else {
        jams.extend((1..top.saturating_sub(one)).map(|row| [row, upper, 0]));
        jams.extend((bottom + other + 1..=size[0]).map(|row| [row, lower, 0]));
    }
    Town { size, jams }.generated(random)
}

fn edges(random: &mut Random, level: u32) -> Generated {
    let mut town = town(random, level);
    let near_edge = |random: &mut Random, town: &Town| {
        let mut jam = jam(random, town, 0);
        let (axis, inset) = (
            random.between(0, 1) as usize,
            random.between(0, 2).min(town.size[0].min(town.size[1]) - 1),
        );
        jam[axis] = random.pick(&[1 + inset, town.size[axis] - inset]);
        let room = town.room(jam[0], jam[1]).unwrap_or(0);
        jam[2] = if random.percent(40) { room } else { random.between(0, room) };
        jam
    };
    let tries = random.between(2, 12);
    let last_straw = crowd(random, &mut town, tries, near_edge);
    town.jams.extend(last_straw.filter(|_| random.percent(40)));
    town.generated(random)
}

/// Level walls from the left and the right in turn; turned on its side, they force moves up.
fn slalom(random: &mut Random, level: u32) -> Generated {
    let (radius, walls) = (random.between(0, level / 15), random.between(2, 2 + level / 20));
    let pitch = 2 * radius + 2 + random.between(0, 1);
    let columns = 2 * radius + random.grown(level, 3, 40);
    let mut town = Town { size: [walls * pitch + 1, columns], jams: Vec::new() };
    for wall in 0..walls {
        let last = columns - radius - random.pick(&[1, 1, 1, 1, 1, 2, 2, 0]);
        for along in (1..last).step_by(2 * radius as usize + 1).chain([last]) {
            let column = if wall % 2 == 0 { along } else { columns + 1 - along };
            town.jams.push([wall * pitch + radius + 2, column, radius]);
        }
    }
    let count = random.pick(&[0, 0, 1, 3]);
    let town = with_jams(random, town, count, 1);
    if random.percent(50) { town.transposed() } else { town }.generated(random)
}

/// A large diamond that closes the way or nearly does, with smaller ones on it.
fn nested(random: &mut Random, level: u32) -> Generated {
    let mut town = town(random, level);
    let [row, column, _] = jam(random, &town, 0);
    let [rows, columns] = town.size;
    let closing = (row - 1).min(columns - column).max((column - 1).min(rows - row));
    let radius = closing
        .saturating_sub(u32::from(random.percent(35)))
        .min(town.room(row, column).unwrap_or(0));
    town.jams.push([row, column, radius]);
    for _ in 0..random.between(1, 5) {
        let spread = if random.percent(35) { 0 } else { radius };
        let mut near = |at: u32| random.between(at.saturating_sub(spread), at + spread);
        town.jams.push([near(row), near(column), random.between(0, radius.saturating_sub(1))]);
    }
    town.generated(random)
}

/// The wall runs from the bottom left to the top right, so each of its jams is needed.
fn chain(random: &mut Random, level: u32) -> Generated {
    let mut town = Town { size: [(); 2].map(|()| random.grown(level, 8, 60)), jams: Vec::new() };
    let (mut row, mut column, largest) =
        (town.size[0] - random.between(0, 1), random.between(1, 2), random.between(1, 4));
    while row >= 1 && column <= town.size[1] {
        let radius = random.between(1, largest).min(town.room(row, column).unwrap_or(0));
        town.jams.push([row, column, radius]);
        let up = random.between(0, radius + 1);
        (row, column) =
            (row.saturating_sub(up), column + random.between(radius + 1 - up, radius + 2 - up));
    }
    if random.percent(40) {
        town.jams.swap_remove(random.between(0, town.jams.len() as u32 - 1) as usize);
    }
    town.generated(random)
}

/// One short of the limit is the control that tells an array's size from a long walk's troubles.
fn full_length(random: &mut Random, _: u32) -> Generated {
    let length = MOST - random.between(0, 1);
    let town = Town { size: [random.between(2, 7), length], jams: Vec::new() };
    let count = random.between(1, 2);
    let mut town = with_jams(random, town, count, 2);
    if random.percent(30) {
        town.jams.push([1, length, 0]);
    }
    if random.percent(50) { town.transposed() } else { town }.generated(random)
}

/// A way that is barely open or barely closed, without one of the difficulties or without both. Such
/// cases tell a diagnosis which of them a failure needs.
fn tidy(random: &mut Random, level: u32, may_hang: bool, may_overlap: bool) -> Generated {
    let mut town =
        Town { size: [(); 2].map(|()| random.between(3, 11 + level / 4)), jams: Vec::new() };
    let (tries, least) = (random.between(3, 30), u32::from(random.percent(70)));
    let last_straw = crowd(random, &mut town, tries, |random, town| {
        let candidates = (0..20).map(|_| {
            let [row, column, radius] = jam(random, town, 6);
            [row, column, if may_hang { radius } else { radius.min(town.margin(row, column)) }]
        });
        let is_apart =
            |&jam: &Jam| may_overlap || !town.jams.iter().any(|&it| super::input::overlap(it, jam));
        // A jam on home is illegal, so it is dropped.
        candidates.filter(is_apart).find(|jam| jam[2] >= least).unwrap_or([1, 1, 0])
    });
    town.jams.extend(last_straw.filter(|_| random.percent(50)));
    town.generated(random)
}
