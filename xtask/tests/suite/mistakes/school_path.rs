use std::collections::VecDeque;

use xtask::judge::Verdict;
use xtask::supervise::Ending;

use super::{InProcess, Numbers, STEPS, find, out_of_bounds};

mistakes! {
    "school-path":
    OnlyRightAndDown,
    NeverUp,
    NeverLeft,
    MovesDiagonally,
    RadiusOneShort,
    RadiusOneLong,
    IgnoresRadiusZero,
    TopTipMovedInsideTheGrid,
    OutlineWrapsRound,
    OutlineStopsAtTheEdge,
    OutlineStopsAtAnotherJam,
    OutlineLacksItsTips,
    LastJamAtACentreWins,
    SwapsRowsAndColumns,
    ArrayOneShort;
    slow: FillsEveryDiamond
}

/// What a judge's machine does in two seconds, generously. Counting keeps the clock out of the test.
const MOST_STEPS: i64 = 2_000_000_000;

fn solver(mistake: Option<Mistake>) -> InProcess<impl Fn(Numbers<'_>) -> Result<String, Ending>> {
    InProcess(move |next: Numbers<'_>| solve(next, &|this| mistake == Some(this)))
}

fn solve(next: Numbers<'_>, has: &dyn Fn(Mistake) -> bool) -> Result<String, Ending> {
    let (rows, columns, count) = (next(), next(), next());
    let jams: Vec<[i32; 3]> = (0..count).map(|_| [next(), next(), next()]).collect();
    if has(ArrayOneShort) && rows.max(columns) == 3000 {
        return Err(out_of_bounds());
    }
    let area =
        |&[.., radius]: &[i32; 3]| (2 * i64::from(radius).pow(2)).min(i64::from(rows * columns));
    if has(FillsEveryDiamond) && jams.iter().map(area).sum::<i64>() > MOST_STEPS {
        return Err(Ending::OutOfTime);
    }
    let index = |row: i32, column: i32| {
        ((1..=rows).contains(&row) && (1..=columns).contains(&column))
            .then(|| ((row - 1) * columns + column - 1) as usize)
    };
    let mut closed = vec![false; (rows * columns) as usize];
    let [moves_tip, wraps, stops_at_edge, stops_at_jam] = [
        TopTipMovedInsideTheGrid,
        OutlineWrapsRound,
        OutlineStopsAtTheEdge,
        OutlineStopsAtAnotherJam,
    ]
    .map(has);
    for (number, &[row, column, radius]) in jams.iter().enumerate() {
        let is_replaced = has(LastJamAtACentreWins)
            && jams[number + 1..].iter().any(|it| it[..2] == [row, column]);
        if is_replaced || has(IgnoresRadiusZero) && radius == 0 {
            continue;
        }
        let (row, column) = if has(SwapsRowsAndColumns) { (column, row) } else { (row, column) };
        let radius =
            radius + i32::from(has(RadiusOneLong)) - i32::from(has(RadiusOneShort) && radius > 0);
        let last = radius - i32::from(has(OutlineLacksItsTips) && radius > 0);
        for (down, right) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            for step in 0..=last {
                let (r, c) = (row + down * step, column + right * (radius - step));
                let cell = match index(r, c) {
                    _ if moves_tip && down < 0 && radius >= row => {
                        index(r, column + right * (r - 1))
                    }
                    None if wraps => {
                        index(r + (c - 1).div_euclid(columns), (c - 1).rem_euclid(columns) + 1)
                    }
                    None if stops_at_edge => break,
                    Some(cell) if stops_at_jam && closed[cell] && step > 0 => break,
                    cell => cell,
                };
                if let Some(cell) = cell {
                    closed[cell] = true;
                }
            }
        }
    }

    let mut steps = STEPS.to_vec();
    steps.retain(|&(down, right)| {
        !(has(NeverUp) && down < 0
            || has(NeverLeft) && right < 0
            || has(OnlyRightAndDown) && down + right < 0)
    });
    steps.extend(has(MovesDiagonally).then_some((1, 1)));
    let mut queue = VecDeque::from([(1, 1, 0)]);
    while let Some((row, column, moves)) = queue.pop_front() {
        if (row, column) == (rows, columns) {
            return Ok(format!("YES\n{moves}"));
        }
        for (down, right) in &steps {
            if index(row + down, column + right)
                .is_some_and(|cell| !std::mem::replace(&mut closed[cell], true))
            {
                queue.push_back((row + down, column + right, moves + 1));
            }
        }
    }
    Ok("NO".into())
}

#[test]
fn without_a_mistake_it_passes() {
    assert!(find("school-path", &solver(None), 2).is_none());
}

#[test]
fn filling_every_diamond_is_too_slow() {
    assert_eq!(
        find("school-path", &solver(Some(FillsEveryDiamond)), 2).unwrap().verdict,
        Verdict::TLE
    );
}
