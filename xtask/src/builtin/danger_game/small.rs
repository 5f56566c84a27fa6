//! danger-game's generators for finding wrong answers.

use danger_game::{Answer, Instance};
use gridcore::locale::Phrase;
use gridcore::{Problem, Settings};
use itertools::Itertools;

use super::input::{Board, DANGEROUS, DEADLY, FAR, MOST_ZONES, Zone};
use crate::builtin::generator::{Generated, Generator};
use crate::builtin::random::Random;
use crate::problem::Kind::Small;

pub(super) const GENERATORS: &[Generator] = &[
    Generator::new("uniform", Small, Phrase::new("random zones", "무작위 구역"), uniform),
    Generator::new(
        "aligned",
        Small,
        Phrase::new(
            "zones that share their edges, or miss by one",
            "경계가 맞닿거나 한 칸 어긋난 구역",
        ),
        |random, level| {
            let board = aligned(random, level);
            written(random, board)
        },
    ),
    Generator::new(
        "corners",
        Small,
        Phrase::new(
            "small zones on and around the start and the goal",
            "출발지와 도착지 주변의 작은 구역",
        ),
        corners,
    ),
    Generator::new(
        "bands",
        Small,
        Phrase::new(
            "dangerous bands that must be crossed, with holes",
            "건너야만 하는, 구멍 난 위험한 띠",
        ),
        bands,
    ),
    Generator::new(
        "gates",
        Small,
        Phrase::new(
            "a deadly wall with a gap of one cell, or none",
            "틈이 한 칸이거나 없는 죽음의 벽",
        ),
        gates,
    ),
    Generator::new(
        "slalom",
        Small,
        Phrase::new("walls that force moves up or left", "위나 왼쪽으로 가게 만드는 벽"),
        slalom,
    ),
    Generator::new(
        "islands",
        Small,
        Phrase::new("safe patches that are worth a detour", "돌아갈 가치가 있는 안전한 구역"),
        islands,
    ),
    Generator::new(
        "brink",
        Small,
        Phrase::new(
            "deadly zones added for as long as a way remains",
            "길이 남는 한 계속 더한 죽음의 구역",
        ),
        brink,
    ),
];

const EVERYWHERE: Zone = [0, 0, FAR, FAR];

/// Mirrors the board at random, and writes its corners in any order.
fn written(random: &mut Random, mut board: Board) -> Generated {
    let (is_turned, is_reversed, unsorted) =
        (random.percent(50), random.percent(50), random.pick(&[0, 30, 50]));
    for zones in &mut board.zones {
        zones.truncate(MOST_ZONES as usize);
        random.shuffle(zones);
    }
    for zone in board.all_mut() {
        let [x1, y1, x2, y2] = zone.map(|at| at.min(FAR));
        let turned = if is_turned { [y1, x1, y2, x2] } else { [x1, y1, x2, y2] };
        *zone = super::input::sorted(turned.map(|at| if is_reversed { FAR - at } else { at }));
        for axis in 0..2 {
            if random.percent(unsorted) {
                zone.swap(axis, axis + 2);
            }
        }
    }
    board.generated(FAR)
}

fn count(random: &mut Random, level: u32) -> u32 {
    random.grown(level, 1, MOST_ZONES)
}

fn anywhere(random: &mut Random) -> Zone {
    [(); 4].map(|()| random.between(0, FAR))
}

fn uniform(random: &mut Random, level: u32) -> Generated {
    let counts = [count(random, level), random.between(0, 1 + level / 8)];
    let mut board =
        Board { zones: counts.map(|count| (0..count).map(|_| anywhere(random)).collect()) };
    // Random zones hardly ever reach the border, and a walk along it would be free.
    if random.percent(70) {
        board.all_mut().flatten().for_each(|at| *at = (*at * 3 / 2).saturating_sub(FAR / 4));
    }
    written(random, board)
}

/// A few coordinates, each with the one after it, among them the borders.
fn lines(random: &mut Random, level: u32) -> Vec<u32> {
    let inner = (0..=level / 25).map(|_| random.between(1, 49) * 10).collect_vec();
    inner.iter().flat_map(|&at| [at, at + 1]).chain([0, 0, 0, 1, FAR - 1, FAR, FAR, FAR]).collect()
}

fn aligned(random: &mut Random, level: u32) -> Board {
    let (lines, counts) =
        (lines(random, level), [count(random, level / 3) + 1, random.between(0, 2)]);
    Board {
        zones: counts
            .map(|count| (0..count).map(|_| [(); 4].map(|()| random.pick(&lines))).collect()),
    }
}

fn corners(random: &mut Random, level: u32) -> Generated {
    let mut board = Board::default();
    board.zones[DANGEROUS].extend(random.percent(25).then_some(EVERYWHERE));
    for _ in 0..random.between(1, 4 + level / 20) {
        let (is_at_goal, reach) = (random.percent(50), random.pick(&[0, 1, 2, 4]));
        let zone = [(); 4]
            .map(|()| random.between(0, reach))
            .map(|at| if is_at_goal { FAR - at } else { at });
        board.zones[usize::from(random.percent(40))].push(zone);
    }
    written(random, board)
}

/// A wall of `kind` right across the board at `x`, but for `gap` cells.
fn wall(random: &mut Random, board: &mut Board, kind: usize, [x, width]: [u32; 2], gap: u32) {
    let from = match random.between(0, 4) {
        0 => 0,
        1 => FAR + 1 - gap.max(1),
        _ => random.between(1, FAR - gap),
    };
    // Without a gap the two parts may still meet only at a corner.
    let shift = if gap == 0 { random.pick(&[0, width, width + 1]) } else { 0 };
    board.zones[kind].extend((from > 0).then(|| [x, 0, x + width - 1, from - 1]));
    board.zones[kind]
        .extend((from + gap <= FAR).then(|| [x + shift, from + gap, x + shift + width - 1, FAR]));
}

fn bands(random: &mut Random, level: u32) -> Generated {
    let mut board = Board::default();
    for _ in 0..=count(random, level / 4) {
        let (place, gap) = (
            [random.between(0, FAR), random.pick(&[1, 2, 10, 100])],
            random.pick(&[0, 0, 0, 1, 20]),
        );
        wall(random, &mut board, DANGEROUS, place, gap);
    }
    board.zones[DEADLY].extend(random.percent(50).then(|| anywhere(random)));
    written(random, board)
}

fn gates(random: &mut Random, level: u32) -> Generated {
    let mut board = aligned(random, level);
    board.zones[DEADLY].clear();
    for _ in 0..random.between(1, 2) {
        let (place, gap) =
            ([random.between(1, FAR - 20), random.pick(&[1, 1, 10])], random.pick(&[0, 1, 1, 1]));
        wall(random, &mut board, DEADLY, place, gap);
    }
    written(random, board)
}

fn slalom(random: &mut Random, level: u32) -> Generated {
    let mut board = Board::default();
    let walls = random.grown(level, 2, MOST_ZONES);
    let (kind, pitch) = (usize::from(random.percent(75)), FAR / (walls + 1));
    for index in 0..walls {
        let (x, gap) = ((index + 1) * pitch, random.pick(&[1, 1, 5, 100]));
        let right = x + random.between(0, pitch - 2);
        board.zones[kind].push(if index % 2 == 0 {
            [x, 0, right, FAR - gap]
        } else {
            [x, gap, right, FAR]
        });
    }
    let ground = if random.percent(50) && kind == DEADLY { EVERYWHERE } else { anywhere(random) };
    board.zones[DANGEROUS].push(ground);
    written(random, board)
}

/// The board is a few large tiles, most of them dangerous.
fn islands(random: &mut Random, level: u32) -> Generated {
    let tiles = random.grown(level, 3, 7);
    let mut edges = || {
        (1..tiles)
            .map(|_| random.between(1, FAR))
            .chain([0, FAR + 1])
            .sorted()
            .dedup()
            .collect_vec()
    };
    let (xs, ys) = (edges(), edges());
    let mut board = Board::default();
    for (x, y) in xs.windows(2).cartesian_product(ys.windows(2)) {
        let zone = [x[0], y[0], x[1] - 1, y[1] - 1];
        match random.between(0, 99) {
            0..58 => board.zones[DANGEROUS].push(zone),
            58..66 => board.zones[DEADLY].push(zone),
            _ => {}
        }
    }
    written(random, board)
}

fn brink(random: &mut Random, level: u32) -> Generated {
    let mut board = Board::default();
    let ground = (0..count(random, level)).map(|_| anywhere(random)).collect_vec();
    board.zones[DANGEROUS] = if random.percent(50) { vec![EVERYWHERE] } else { ground };
    board.zones[DANGEROUS].insert(0, [0, 0, random.between(0, 9), FAR]);
    let (wanted, is_closed) = (count(random, level) as usize + 2, random.percent(20));
    for _ in 0..3 * wanted {
        let [x, y, from, to] =
            [(); 4].map(|()| random.between(0, FAR * 3 / 2).saturating_sub(FAR / 4).min(FAR));
        let thickness = random.pick(&[0, 0, 3]);
        let bar = if random.percent(50) {
            [x, from, x + thickness, to]
        } else {
            [from, y, to, y + thickness]
        };
        board.zones[DEADLY].push(bar.map(|at| at.min(FAR)));
        let answer =
            Instance::read(board.to_string(), Settings::default()).map(|instance| instance.solve());
        if board.zones[DEADLY].len() == wanted && is_closed {
            break;
        }
        if board.zones[DEADLY].len() > wanted || answer == Ok(Answer::Blocked) {
            board.zones[DEADLY].pop();
        }
    }
    written(random, board)
}
