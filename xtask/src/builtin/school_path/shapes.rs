//! school-path's largest inputs. Each is laid out at the judge's size and then enlarged.

use gridcore::locale::Phrase;
use itertools::{chain, iproduct};

use super::input::{Jam, MOST, Town};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::{Workload, Worst};

const SIDE: u32 = MOST;

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new(
        "specks",
        Workload,
        Phrase::new("tiny jams on open ground", "넓은 격자의 아주 작은 정체 구역"),
        |random, scale| grown(scatter(random, 3000, 0, 2), scale).generated(random),
    ),
    Generator::new(
        "field",
        Workload,
        Phrase::new("middling jams everywhere", "곳곳에 있는 중간 크기의 정체 구역"),
        |random, scale| grown(scatter(random, 3000, 8, 28), scale).generated(random),
    ),
    Generator::new(
        "giants",
        Workload,
        Phrase::new("huge jams on top of each other", "서로 포개진 거대한 정체 구역"),
        giants,
    ),
    Generator::new(
        "lanes",
        Workload,
        Phrase::new("level walls to wind between", "지그재그로 지나야 하는 가로 벽"),
        |random, scale| grown(lanes(random), scale).generated(random),
    ),
    Generator::new(
        "columns",
        Workload,
        Phrase::new("upright walls to wind between", "지그재그로 지나야 하는 세로 벽"),
        |random, scale| grown(lanes(random), scale).transposed().generated(random),
    ),
    Generator::new(
        "hook",
        Workload,
        Phrase::new(
            "a way up and left across open ground",
            "넓은 곳을 위와 왼쪽으로 가로지르는 길",
        ),
        hook,
    ),
    Generator::new(
        "sealed",
        Workload,
        Phrase::new("the school is walled in", "벽에 갇힌 학교"),
        sealed,
    ),
    Generator::new(
        "most-runs",
        Worst,
        Phrase::new(
            "the most gaps between jams, all to be searched",
            "정체 구역 사이의 가장 많은 틈",
        ),
        most_runs,
    ),
    Generator::new(
        "one-row",
        Worst,
        Phrase::new(
            "all centres in one row, and no jam inside another",
            "중심이 모두 한 행에 있는 정체 구역",
        ),
        one_row,
    ),
    Generator::new(
        "revisits",
        Worst,
        Phrase::new(
            "channels that reach the same runs, each later and further left",
            "같은 곳에 점점 늦게 닿는 통로들",
        ),
        revisits,
    ),
    Generator::new(
        "crowd",
        Worst,
        Phrase::new("every jam allowed, on a tenth of the side", "좁은 격자에 가득 찬 정체 구역"),
        crowd,
    ),
    Generator::new(
        "hideouts",
        Worst,
        Phrase::new(
            "jams that come out from behind one cover after another",
            "가려졌다 드러나기를 되풀이하는 정체 구역",
        ),
        hideouts,
    ),
    Generator::new(
        "corridors",
        Worst,
        Phrase::new("the longest way, in gaps one cell wide", "한 칸 폭으로 이어진 가장 긴 길"),
        corridors,
    ),
];

fn grown(jams: Vec<Jam>, scale: u32) -> Town {
    let grow = |[row, column, radius]: Jam| [row * scale, column * scale, (radius + 1) * scale - 1];
    Town { size: [SIDE * scale; 2], jams: jams.into_iter().map(grow).collect() }
}

fn scatter(random: &mut Random, count: u32, low: u32, high: u32) -> Vec<Jam> {
    (0..count)
        .map(|_| [random.between(1, SIDE), random.between(1, SIDE), random.between(low, high)])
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

fn giants(random: &mut Random, scale: u32) -> Generated {
    let mut giant =
        || [random.between(1350, 1650), random.between(1350, 1650), random.between(1000, 1300)];
    grown((0..3000).map(|_| giant()).collect(), scale).generated(random)
}

fn lanes(random: &mut Random) -> Vec<Jam> {
    let walls = (60..SIDE - 50).step_by(72).enumerate().flat_map(|(index, row)| {
        let (first, last) = if index % 2 == 0 { (1, SIDE - 60) } else { (60, SIDE) };
        wall(random.between(row - 3, row + 3), first, last, 21)
    });
    walls.collect()
}

fn hook(random: &mut Random, scale: u32) -> Generated {
    let jams = chain!(
        wall(250, 1, 2800, 8),
        wall(2750, 200, SIDE, 8),
        (250..2500).step_by(16).map(|row| [row, 2500, 8]),
        (501..=2750).rev().step_by(16).map(|row| [row, 500, 8]),
        scatter(random, 1800, 0, 3).into_iter().filter(|jam| (291..2710).contains(&jam[0])),
    );
    grown(jams.collect(), scale).generated(random)
}

fn sealed(random: &mut Random, scale: u32) -> Generated {
    grown(chain!(GATE, scatter(random, 2990, 4, 18)).collect(), scale).generated(random)
}

/// Diamonds packed like the dark squares of a chessboard, with room to pass between them.
fn most_runs(random: &mut Random, scale: u32) -> Generated {
    let places = iproduct!(1..77, 1..77).filter(|(row, column)| (row + column) % 2 == 0);
    let jams = places.map(|(row, column)| [39 * row, 39 * column, 36]);
    grown(chain!(GATE, jams).collect(), scale).generated(random)
}

fn one_row(random: &mut Random, scale: u32) -> Generated {
    grown((1..=SIDE).map(|column| [SIDE / 2, column, 1490]).collect(), scale).generated(random)
}

/// Each channel has a kink that forces moves left, and a longer one than the channel to its right.
/// So one after another they lower the best entry to the many runs below, which are searched again.
fn revisits(random: &mut Random, scale: u32) -> Generated {
    const WIDTH: u32 = 120;
    let mut jams = GATE.to_vec();
    for channel in 0..SIDE / WIDTH {
        let (left, kink) = (channel * WIDTH, 3 * (SIDE / WIDTH - channel));
        let right = left + WIDTH;
        jams.extend((20..=60).step_by(8).map(|row| [row, right, 4]));
        jams.extend(wall(28, left.max(1), left + 18 + kink, 4));
        jams.extend(wall(52, left + 24, right, 4));
    }
    let below = scatter(random, MOST - jams.len() as u32, 8, 20);
    jams.extend(below.into_iter().map(|[row, column, radius]| [row.max(120), column, radius]));
    grown(jams, scale).generated(random)
}

/// With few cells for each jam, work by the jam has the least to gain.
fn crowd(random: &mut Random, scale: u32) -> Generated {
    let side = SIDE * scale / 10;
    let jams = (0..MOST)
        .map(|_| [random.between(1, side), random.between(1, side), random.between(0, scale)])
        .collect();
    Town { size: [side; 2], jams }.generated(random)
}

/// Each cover is a little thinner than the last and peaks lower, so every other jam waits behind
/// each in turn.
fn hideouts(random: &mut Random, scale: u32) -> Generated {
    let (middle, covers) = (SIDE / 2 * scale, 2 * (700 * scale).isqrt());
    let cover = |index: u32| {
        let radius = 20 + index * (covers / 2 + 1);
        [100 + radius, middle, radius + covers - index]
    };
    let hidden = std::iter::repeat_n([middle, middle, middle - 100], (MOST - covers) as usize);
    Town { size: [SIDE * scale; 2], jams: (0..covers).map(cover).chain(hidden).collect() }
        .generated(random)
}

/// Upright walls whose teeth interlock, so that the way between them is all stairs.
fn corridors(random: &mut Random, scale: u32) -> Generated {
    let (radius, side) = (40 * scale, SIDE * scale);
    let walls = (2 * radius..side - 2 * radius).step_by(radius as usize + 3).zip(0..);
    let jams = walls.flat_map(|(column, index)| {
        let rows = (1 + index % 2 * 3 * radius..=side - (1 - index % 2) * 2 * radius)
            .step_by(2 * radius as usize);
        rows.chain((index % 2 == 1).then_some(side)).map(move |row| [row, column, radius])
    });
    Town { size: [side; 2], jams: jams.collect() }.generated(random)
}
