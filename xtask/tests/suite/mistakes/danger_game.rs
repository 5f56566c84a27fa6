use std::collections::VecDeque;

use xtask::supervise::Ending;

use super::{InProcess, Numbers, STEPS, find};

mistakes! {
    "danger-game":
    UnsortedCorners,
    SwapsWholeCorners,
    UnsortedDeadlyCorners,
    BoardOf500,
    ChargesTheStart,
    DiesOnTheStart,
    GoalIsFree,
    EntersADeadlyGoal,
    PlainQueue,
    DangerOverDeath,
    OverlapsAddUp,
    FarBordersExcluded,
    DeadlyZonesTransposed,
    OnlyRightAndDown,
    SlipsThroughCorners,
    InfinityIsTooSmall
}

const DEADLY: i16 = -1;

fn solver(mistake: Option<Mistake>) -> InProcess<impl Fn(Numbers<'_>) -> Result<String, Ending>> {
    InProcess(move |next: Numbers<'_>| {
        Ok(solve(next, &|this| mistake == Some(this)).unwrap_or(-1).to_string())
    })
}

fn paint(next: Numbers<'_>, has: &dyn Fn(Mistake) -> bool) -> Vec<[i16; 501]> {
    let mut board = vec![[0; 501]; 501];
    let (adds_up, danger_wins) = (has(OverlapsAddUp), has(DangerOverDeath));
    for is_deadly in [false, true] {
        for _ in 0..next() {
            let [x1, y1, x2, y2] = [(); 4].map(|()| next() as usize);
            let [x1, y1, x2, y2] = match () {
                () if has(UnsortedCorners) || has(UnsortedDeadlyCorners) && is_deadly => {
                    [x1, y1, x2, y2]
                }
                () if has(SwapsWholeCorners) => {
                    if x1 > x2 {
                        [x2, y2, x1, y1]
                    } else {
                        [x1, y1, x2, y2]
                    }
                }
                () if has(DeadlyZonesTransposed) && is_deadly => {
                    [y1.min(y2), x1.min(x2), y1.max(y2), x1.max(x2)]
                }
                () => [x1.min(x2), y1.min(y2), x1.max(x2), y1.max(y2)],
            };
            let border = usize::from(!has(FarBordersExcluded));
            for column in board.get_mut(x1..x2 + border).unwrap_or_default() {
                for cell in column.get_mut(y1..y2 + border).unwrap_or_default() {
                    *cell = match is_deadly {
                        true if danger_wins && *cell > 0 => *cell,
                        true => DEADLY,
                        false => 1 + if adds_up { *cell } else { 0 },
                    };
                }
            }
        }
    }
    board
}

fn solve(next: Numbers<'_>, has: &dyn Fn(Mistake) -> bool) -> Option<i32> {
    let mut board = paint(next, has);
    let far = if has(BoardOf500) { 499 } else { 500 };
    if has(DiesOnTheStart) && board[0][0] == DEADLY {
        return None;
    }
    if has(GoalIsFree) && board[500][500] > 0 || has(EntersADeadlyGoal) && board[500][500] == DEADLY
    {
        board[500][500] = 0;
    }
    let steps = if has(OnlyRightAndDown) { &STEPS[2..] } else { &STEPS };
    let (is_plain, slips) = (has(PlainQueue), has(SlipsThroughCorners));
    let steps: Vec<_> = steps.iter().copied().chain(slips.then_some((1, 1))).collect();
    let mut queue = VecDeque::from([(0, 0, i32::from(has(ChargesTheStart) && board[0][0] > 0))]);
    while let Some((x, y, lost)) = queue.pop_front() {
        if (x, y) == (far, far) {
            return (lost <= 1000 || !has(InfinityIsTooSmall)).then_some(lost);
        }
        for &(right, down) in &steps {
            let (x, y): (i32, i32) = (x + right, y + down);
            if x.min(y) < 0 || x.max(y) > far {
                continue;
            }
            match std::mem::replace(&mut board[x as usize][y as usize], DEADLY) {
                DEADLY => {}
                0 if !is_plain => queue.push_front((x, y, lost)),
                cost => queue.push_back((x, y, lost + i32::from(cost))),
            }
        }
    }
    None
}

#[test]
fn without_a_mistake_it_passes() {
    assert!(find("danger-game", &solver(None), 2).is_none());
}
