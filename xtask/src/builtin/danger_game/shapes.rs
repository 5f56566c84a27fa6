//! danger-game's largest inputs. Ten times the side has ten times the zones.

use gridcore::locale::Phrase;
use itertools::{Itertools, chain};

use super::input::{Board, FAR, MOST_ZONES, Zone};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::{Beyond, Workload, Worst};

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new(
        "scattered",
        Workload,
        Phrase::new(
            "zones of all sizes, and danger at the goal",
            "여러 크기의 구역과 위험한 도착지",
        ),
        scattered,
    ),
    Generator::new(
        "flooded",
        Workload,
        Phrase::new(
            "danger everywhere, and small deadly zones",
            "온통 위험한 구역과 작은 죽음의 구역",
        ),
        flooded,
    ),
    Generator::new(
        "lanes",
        Workload,
        Phrase::new(
            "danger everywhere, and walls to wind between",
            "온통 위험한 구역과 지그재그로 지나야 하는 벽",
        ),
        lanes,
    ),
    Generator::new(
        "sealed",
        Workload,
        Phrase::new("the goal is walled in", "벽에 갇힌 도착지"),
        sealed,
    ),
    Generator::new(
        "most-lines",
        Worst,
        Phrase::new(
            "no two zones share a line, and all the board is searched",
            "경계가 모두 다른 구역과 판 전체의 탐색",
        ),
        |random, scale| most_lines(random, FAR * scale, MOST_ZONES * scale),
    ),
    Generator::new(
        "most-zones",
        Beyond,
        Phrase::new(
            "the same with as many zones as the solver takes",
            "이 프로그램이 받는 최대 개수의 구역",
        ),
        |random, scale| most_lines(random, FAR * scale, 1000),
    ),
];

fn board(
    scale: u32,
    dangerous: impl IntoIterator<Item = Zone>,
    deadly: impl IntoIterator<Item = Zone>,
) -> Generated {
    let most = (MOST_ZONES * scale) as usize;
    Board {
        zones: [
            dangerous.into_iter().take(most).collect(),
            deadly.into_iter().take(most).collect(),
        ],
    }
    .generated(FAR * scale)
}

/// Their sides grow by the root of the scale, so that they cover the same share of the board.
fn boxes(random: &mut Random, scale: u32, low: u32, high: u32, margin: u32) -> Vec<Zone> {
    let place = |_| {
        let [width, height] = [(); 2].map(|()| (random.between(low, high).pow(2) * scale).isqrt());
        let [x, y] =
            [width, height].map(|extent| random.between(margin, FAR * scale - margin - extent));
        [x, y, x + width, y + height]
    };
    (0..MOST_ZONES * scale).map(place).collect()
}

fn scattered(random: &mut Random, scale: u32) -> Generated {
    let far = FAR * scale;
    let dangerous = chain!([[far - 3, far - 7, far, far]], boxes(random, scale, 60, 260, 0));
    board(scale, dangerous, boxes(random, scale, 5, 60, 2))
}

fn flooded(random: &mut Random, scale: u32) -> Generated {
    let dangerous = chain!([[0, 0, FAR * scale, FAR * scale]], boxes(random, scale, 300, 480, 0));
    board(scale, dangerous, boxes(random, scale, 2, 40, 2))
}

fn lanes(random: &mut Random, scale: u32) -> Generated {
    let far = FAR * scale;
    let dangerous = chain!([[0, 0, far, far]], boxes(random, scale, 20, 200, 0));
    let walls = (5..far).step_by(10).enumerate().map(|(index, x)| {
        let gap = random.between(1, 9);
        if index % 2 == 0 { [x, 0, x + 1, far - gap] } else { [x, gap, x + 1, far] }
    });
    board(scale, dangerous, walls)
}

fn sealed(random: &mut Random, scale: u32) -> Generated {
    let (far, near) = (FAR * scale, FAR * scale - 10);
    let dangerous = boxes(random, scale, 20, 120, 0);
    board(
        scale,
        dangerous,
        chain!([[near, near, near, far], [near, near, far, near]], boxes(random, scale, 2, 30, 2)),
    )
}

/// Each zone has lines of its own while there are any, and none lies inside another. Dangerous bands
/// from the start's two edges make the costs differ, and danger around the goal makes it the last
/// place to be reached.
fn most_lines(random: &mut Random, far: u32, count: u32) -> Generated {
    let zones = 2 * count - 3;
    let place = |index: u32| 2 + index * (far - 6) / (2 * zones);
    let mut slots = (0..zones).collect_vec();
    random.shuffle(&mut slots);
    let mut all = slots
        .into_iter()
        .zip(0..)
        .map(|(slot, index)| {
            let (x, y) =
                ([2 * index, 2 * index + 1].map(place), [2 * slot, 2 * slot + 1].map(place));
            [x[0] + 1, y[0] + 1, x[1].max(x[0] + 2) - 1, y[1].max(y[0] + 2) - 1]
        })
        .collect_vec();
    random.shuffle(&mut all);
    let deadly = all.split_off(count as usize - 3);
    // The small dangerous zones are stretched into bars, which no band below contains.
    let bars = all.into_iter().enumerate().map(|(index, [x1, y1, x2, y2])| {
        if index % 2 == 0 {
            [x1, y1.min(far - y2), x2, y2.max(far - y1)]
        } else {
            [x1.min(far - x2), y1, x2.max(far - x1), y2]
        }
    });
    let frame = [[0, 0, far, 1], [0, 0, 1, far], [far * 3 / 4, far * 3 / 4, far, far]];
    Board { zones: [chain!(frame, bars).collect(), deadly] }.generated(far)
}
