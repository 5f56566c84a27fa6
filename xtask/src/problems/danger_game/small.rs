//! danger-game's families for finding wrong answers.

use danger_game::{Answer, Instance};
use gridcore::{Problem, Settings};
use itertools::Itertools;

use super::{Board, DANGEROUS, DEADLY, FAR, MOST_ZONES, Zone};
use crate::problems::Kind::Small;
use crate::problems::dice::Dice;
use crate::problems::{Family, Sample};

pub(super) const FAMILIES: &[Family] = &[
    Family::new("uniform", Small, "random zones", uniform),
    Family::new("aligned", Small, "zones that share their edges, or miss by one", |dice, level| {
        let board = aligned(dice, level);
        written(dice, board)
    }),
    Family::new("corners", Small, "small zones on and around the start and the goal", corners),
    Family::new("bands", Small, "dangerous bands that must be crossed, with holes", bands),
    Family::new("gates", Small, "a deadly wall with a gap of one cell, or none", gates),
    Family::new("slalom", Small, "walls that force moves up or left", slalom),
    Family::new("islands", Small, "safe patches that are worth a detour", islands),
    Family::new("brink", Small, "deadly zones added for as long as a way remains", brink),
];

const EVERYWHERE: Zone = [0, 0, FAR, FAR];

/// Mirrors the board at random, and writes its corners in any order.
fn written(dice: &mut Dice, mut board: Board) -> Sample {
    let (is_turned, is_reversed, unsorted) =
        (dice.percent(50), dice.percent(50), dice.pick(&[0, 30, 50]));
    for zones in &mut board.zones {
        zones.truncate(MOST_ZONES as usize);
        dice.shuffle(zones);
    }
    for zone in board.all_mut() {
        let [x1, y1, x2, y2] = zone.map(|at| at.min(FAR));
        let turned = if is_turned { [y1, x1, y2, x2] } else { [x1, y1, x2, y2] };
        *zone = super::sorted(turned.map(|at| if is_reversed { FAR - at } else { at }));
        for axis in 0..2 {
            if dice.percent(unsorted) {
                zone.swap(axis, axis + 2);
            }
        }
    }
    board.sample(FAR)
}

fn count(dice: &mut Dice, level: u32) -> u32 {
    dice.grown(level, 1, MOST_ZONES)
}

fn anywhere(dice: &mut Dice) -> Zone {
    [(); 4].map(|()| dice.between(0, FAR))
}

fn uniform(dice: &mut Dice, level: u32) -> Sample {
    let counts = [count(dice, level), dice.between(0, 1 + level / 8)];
    let mut board =
        Board { zones: counts.map(|count| (0..count).map(|_| anywhere(dice)).collect()) };
    // Random zones hardly ever reach the border, and a walk along it would be free.
    if dice.percent(70) {
        board.all_mut().flatten().for_each(|at| *at = (*at * 3 / 2).saturating_sub(FAR / 4));
    }
    written(dice, board)
}

/// A few coordinates, each with the one after it, among them the borders.
fn lines(dice: &mut Dice, level: u32) -> Vec<u32> {
    let inner = (0..=level / 25).map(|_| dice.between(1, 49) * 10).collect_vec();
    inner.iter().flat_map(|&at| [at, at + 1]).chain([0, 0, 0, 1, FAR - 1, FAR, FAR, FAR]).collect()
}

fn aligned(dice: &mut Dice, level: u32) -> Board {
    let (lines, counts) = (lines(dice, level), [count(dice, level / 3) + 1, dice.between(0, 2)]);
    Board {
        zones: counts
            .map(|count| (0..count).map(|_| [(); 4].map(|()| dice.pick(&lines))).collect()),
    }
}

fn corners(dice: &mut Dice, level: u32) -> Sample {
    let mut board = Board::default();
    board.zones[DANGEROUS].extend(dice.percent(25).then_some(EVERYWHERE));
    for _ in 0..dice.between(1, 4 + level / 20) {
        let (is_at_goal, reach) = (dice.percent(50), dice.pick(&[0, 1, 2, 4]));
        let zone = [(); 4]
            .map(|()| dice.between(0, reach))
            .map(|at| if is_at_goal { FAR - at } else { at });
        board.zones[usize::from(dice.percent(40))].push(zone);
    }
    written(dice, board)
}

/// A wall of `kind` right across the board at `x`, but for `gap` cells.
fn wall(dice: &mut Dice, board: &mut Board, kind: usize, [x, width]: [u32; 2], gap: u32) {
    let from = match dice.between(0, 4) {
        0 => 0,
        1 => FAR + 1 - gap.max(1),
        _ => dice.between(1, FAR - gap),
    };
    // Without a gap the two parts may still meet only at a corner.
    let shift = if gap == 0 { dice.pick(&[0, width, width + 1]) } else { 0 };
    board.zones[kind].extend((from > 0).then(|| [x, 0, x + width - 1, from - 1]));
    board.zones[kind]
        .extend((from + gap <= FAR).then(|| [x + shift, from + gap, x + shift + width - 1, FAR]));
}

fn bands(dice: &mut Dice, level: u32) -> Sample {
    let mut board = Board::default();
    for _ in 0..=count(dice, level / 4) {
        let (place, gap) =
            ([dice.between(0, FAR), dice.pick(&[1, 2, 10, 100])], dice.pick(&[0, 0, 0, 1, 20]));
        wall(dice, &mut board, DANGEROUS, place, gap);
    }
    board.zones[DEADLY].extend(dice.percent(50).then(|| anywhere(dice)));
    written(dice, board)
}

fn gates(dice: &mut Dice, level: u32) -> Sample {
    let mut board = aligned(dice, level);
    board.zones[DEADLY].clear();
    for _ in 0..dice.between(1, 2) {
        let (place, gap) =
            ([dice.between(1, FAR - 20), dice.pick(&[1, 1, 10])], dice.pick(&[0, 1, 1, 1]));
        wall(dice, &mut board, DEADLY, place, gap);
    }
    written(dice, board)
}

fn slalom(dice: &mut Dice, level: u32) -> Sample {
    let mut board = Board::default();
    let walls = dice.grown(level, 2, MOST_ZONES);
    let (kind, pitch) = (usize::from(dice.percent(75)), FAR / (walls + 1));
    for index in 0..walls {
        let (x, gap) = ((index + 1) * pitch, dice.pick(&[1, 1, 5, 100]));
        let right = x + dice.between(0, pitch - 2);
        board.zones[kind].push(if index % 2 == 0 {
            [x, 0, right, FAR - gap]
        } else {
            [x, gap, right, FAR]
        });
    }
    let ground = if dice.percent(50) && kind == DEADLY { EVERYWHERE } else { anywhere(dice) };
    board.zones[DANGEROUS].push(ground);
    written(dice, board)
}

/// The board is a few large tiles, most of them dangerous.
fn islands(dice: &mut Dice, level: u32) -> Sample {
    let tiles = dice.grown(level, 3, 7);
    let mut edges = || {
        (1..tiles).map(|_| dice.between(1, FAR)).chain([0, FAR + 1]).sorted().dedup().collect_vec()
    };
    let (xs, ys) = (edges(), edges());
    let mut board = Board::default();
    for (x, y) in xs.windows(2).cartesian_product(ys.windows(2)) {
        let zone = [x[0], y[0], x[1] - 1, y[1] - 1];
        match dice.between(0, 99) {
            0..58 => board.zones[DANGEROUS].push(zone),
            58..66 => board.zones[DEADLY].push(zone),
            _ => {}
        }
    }
    written(dice, board)
}

fn brink(dice: &mut Dice, level: u32) -> Sample {
    let mut board = Board::default();
    let ground = (0..count(dice, level)).map(|_| anywhere(dice)).collect_vec();
    board.zones[DANGEROUS] = if dice.percent(50) { vec![EVERYWHERE] } else { ground };
    board.zones[DANGEROUS].insert(0, [0, 0, dice.between(0, 9), FAR]);
    let (wanted, is_closed) = (count(dice, level) as usize + 2, dice.percent(20));
    for _ in 0..3 * wanted {
        let [x, y, from, to] =
            [(); 4].map(|()| dice.between(0, FAR * 3 / 2).saturating_sub(FAR / 4).min(FAR));
        let thickness = dice.pick(&[0, 0, 3]);
        let bar = if dice.percent(50) {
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
    written(dice, board)
}
