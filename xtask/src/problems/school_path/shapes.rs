//! school-path's largest inputs. Each is laid out at the judge's size and then enlarged.

use itertools::{chain, iproduct};

use super::{Jam, MOST, Town};
use crate::problems::Kind::{Workload, Worst};
use crate::problems::dice::Dice;
use crate::problems::{Family, Sample};

const SIDE: u32 = MOST;

pub(super) const FAMILIES: &[Family] = &[
    Family::new("specks", Workload, "tiny jams on open ground", |dice, scale| {
        grown(scatter(dice, 3000, 0, 2), scale).sample(dice)
    }),
    Family::new("field", Workload, "middling jams everywhere", |dice, scale| {
        grown(scatter(dice, 3000, 8, 28), scale).sample(dice)
    }),
    Family::new("giants", Workload, "huge jams on top of each other", giants),
    Family::new("lanes", Workload, "level walls to wind between", |dice, scale| {
        grown(lanes(dice), scale).sample(dice)
    }),
    Family::new("columns", Workload, "upright walls to wind between", |dice, scale| {
        grown(lanes(dice), scale).transposed().sample(dice)
    }),
    Family::new("hook", Workload, "a way up and left across open ground", hook),
    Family::new("sealed", Workload, "the school is walled in", sealed),
    Family::new("most-runs", Worst, "the most gaps between jams, all to be searched", most_runs),
    Family::new("one-row", Worst, "all centres in one row, and no jam inside another", one_row),
    Family::new(
        "revisits",
        Worst,
        "channels that reach the same runs, each later and further left",
        revisits,
    ),
    Family::new("crowd", Worst, "every jam allowed, on a tenth of the side", crowd),
    Family::new(
        "hideouts",
        Worst,
        "jams that come out from behind one cover after another",
        hideouts,
    ),
    Family::new("corridors", Worst, "the longest way, in gaps one cell wide", corridors),
];

fn grown(jams: Vec<Jam>, scale: u32) -> Town {
    let grow = |[row, column, radius]: Jam| [row * scale, column * scale, (radius + 1) * scale - 1];
    Town { size: [SIDE * scale; 2], jams: jams.into_iter().map(grow).collect() }
}

fn scatter(dice: &mut Dice, count: u32, low: u32, high: u32) -> Vec<Jam> {
    (0..count)
        .map(|_| [dice.between(1, SIDE), dice.between(1, SIDE), dice.between(low, high)])
        .collect()
}

fn wall(row: u32, first: u32, last: u32, radius: u32) -> impl Iterator<Item = Jam> {
    (first..last)
        .step_by(2 * radius as usize)
        .chain([last])
        .map(move |column| [row, column, radius])
}

/// Three jams that shut the school off, so that a search has to try everything else.
const GATE: [Jam; 3] = [[2970, 3000, 28], [3000, 2970, 28], [2980, 2980, 30]];

fn giants(dice: &mut Dice, scale: u32) -> Sample {
    let mut giant =
        || [dice.between(1350, 1650), dice.between(1350, 1650), dice.between(1000, 1300)];
    grown((0..3000).map(|_| giant()).collect(), scale).sample(dice)
}

fn lanes(dice: &mut Dice) -> Vec<Jam> {
    let walls = (60..SIDE - 50).step_by(72).enumerate().flat_map(|(index, row)| {
        let (first, last) = if index % 2 == 0 { (1, SIDE - 60) } else { (60, SIDE) };
        wall(dice.between(row - 3, row + 3), first, last, 21)
    });
    walls.collect()
}

fn hook(dice: &mut Dice, scale: u32) -> Sample {
    let jams = chain!(
        wall(250, 1, 2800, 8),
        wall(2750, 200, SIDE, 8),
        (250..2500).step_by(16).map(|row| [row, 2500, 8]),
        (501..=2750).rev().step_by(16).map(|row| [row, 500, 8]),
        scatter(dice, 1800, 0, 3).into_iter().filter(|jam| (291..2710).contains(&jam[0])),
    );
    grown(jams.collect(), scale).sample(dice)
}

fn sealed(dice: &mut Dice, scale: u32) -> Sample {
    grown(chain!(GATE, scatter(dice, 2990, 4, 18)).collect(), scale).sample(dice)
}

/// Diamonds packed like the dark squares of a chessboard, with room to pass between them.
fn most_runs(dice: &mut Dice, scale: u32) -> Sample {
    let places = iproduct!(1..77, 1..77).filter(|(row, column)| (row + column) % 2 == 0);
    let jams = places.map(|(row, column)| [39 * row, 39 * column, 36]);
    grown(chain!(GATE, jams).collect(), scale).sample(dice)
}

fn one_row(dice: &mut Dice, scale: u32) -> Sample {
    grown((1..=SIDE).map(|column| [SIDE / 2, column, 1490]).collect(), scale).sample(dice)
}

/// Each channel has a kink that forces moves left, and a longer one than the channel to its right.
/// So one after another they lower the best entry to the many runs below, which are searched again.
fn revisits(dice: &mut Dice, scale: u32) -> Sample {
    const WIDTH: u32 = 120;
    let mut jams = GATE.to_vec();
    for channel in 0..SIDE / WIDTH {
        let (left, kink) = (channel * WIDTH, 3 * (SIDE / WIDTH - channel));
        let right = left + WIDTH;
        jams.extend((20..=60).step_by(8).map(|row| [row, right, 4]));
        jams.extend(wall(28, left.max(1), left + 18 + kink, 4));
        jams.extend(wall(52, left + 24, right, 4));
    }
    let below = scatter(dice, MOST - jams.len() as u32, 8, 20);
    jams.extend(below.into_iter().map(|[row, column, radius]| [row.max(120), column, radius]));
    grown(jams, scale).sample(dice)
}

/// With few cells for each jam, work by the jam has the least to gain.
fn crowd(dice: &mut Dice, scale: u32) -> Sample {
    let side = SIDE * scale / 10;
    let jams = (0..MOST)
        .map(|_| [dice.between(1, side), dice.between(1, side), dice.between(0, scale)])
        .collect();
    Town { size: [side; 2], jams }.sample(dice)
}

/// Each cover is a little thinner than the last and peaks lower, so every other jam waits behind
/// each in turn.
fn hideouts(dice: &mut Dice, scale: u32) -> Sample {
    let (middle, covers) = (SIDE / 2 * scale, 2 * (700 * scale).isqrt());
    let cover = |index: u32| {
        let radius = 20 + index * (covers / 2 + 1);
        [100 + radius, middle, radius + covers - index]
    };
    let hidden = std::iter::repeat_n([middle, middle, middle - 100], (MOST - covers) as usize);
    Town { size: [SIDE * scale; 2], jams: (0..covers).map(cover).chain(hidden).collect() }
        .sample(dice)
}

/// Upright walls whose teeth interlock, so that the way between them is all stairs.
fn corridors(dice: &mut Dice, scale: u32) -> Sample {
    let (radius, side) = (40 * scale, SIDE * scale);
    let walls = (2 * radius..side - 2 * radius).step_by(radius as usize + 3).zip(0..);
    let jams = walls.flat_map(|(column, index)| {
        let rows = (1 + index % 2 * 3 * radius..=side - (1 - index % 2) * 2 * radius)
            .step_by(2 * radius as usize);
        rows.chain((index % 2 == 1).then_some(side)).map(move |row| [row, column, radius])
    });
    Town { size: [side; 2], jams: jams.collect() }.sample(dice)
}
