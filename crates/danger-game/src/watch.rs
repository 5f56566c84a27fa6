//! The textbook method's steps, recorded and put into words for `--html`.

use gridcore::Cell;
use gridcore::locale::pick;
use gridcore::report::Coordinates::Xy;
use gridcore::report::Trace;
use gridcore::search::Cost;
use gridcore::tr;
use itertools::iproduct;

use crate::input::ZONES;
use crate::{Instance, SIZE, START, Zone, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (size, count) = (instance.size, instance.dangerous.len().max(instance.deadly.len()));
    let (far, most) = (*SIZE.judge.end(), *ZONES.judge.end());
    if u64::from(size) > far || count as u64 > most {
        return Err(tr!(
            "the size is {size} with up to {count} zones of a kind, and a page takes at most \
                 the judge's {far} with {most}",
            "크기가 {size}이고 한 종류의 구역이 최대 {count}개인데, 페이지는 문제의 제한인 \
                 크기 {far}, 구역 {most}개까지만 됩니다."
        ));
    }
    let mut trace = Trace::new(size + 1, size + 1);
    (trace.unit, trace.is_deque) = (pick("lives lost", "잃은 생명"), true);
    trace.introduction = pick(
        "Walk from S to G and lose the fewest lives. First paint the zones on the board.",
        "생명을 가장 적게 잃으며 S에서 G까지 갑니다. 먼저 게임 판에 구역을 칠합니다.",
    )
    .into();
    let kinds = [
        (
            &instance.dangerous,
            Cost::One,
            pick("Paint the dangerous zones", "위험한 구역 칠하기"),
            pick("Dangerous", "위험한"),
            pick(
                "Entering one of its cells costs a life.",
                "이 구역의 칸에 들어갈 때마다 생명을 1 잃습니다.",
            ),
        ),
        (
            &instance.deadly,
            Cost::Wall,
            pick("Paint the deadly zones", "죽음의 구역 칠하기"),
            pick("Deadly", "죽음의"),
            pick(
                "Deadly zones are painted last, because they win.",
                "겹치면 죽음의 구역이 우선하므로 나중에 칠합니다.",
            ),
        ),
    ];
    for (zones, cost, phase, kind, why) in kinds {
        for (zone @ Zone { low, high, .. }, number) in zones.iter().copied().zip(1..) {
            let caption = tr!(
                "{kind} zone {number} goes from {} to {}, borders included. {why}",
                "{number}번 {kind} 구역은 경계를 포함해 {}부터 {}까지입니다. {why}",
                Xy.show(low),
                Xy.show(high)
            );
            trace.stroke(phase, zone.region(), as_given(zone, caption));
            let cells = iproduct!(low.row..=high.row, low.column..=high.column);
            for (row, column) in cells.take(if trace.is_by_cell { usize::MAX } else { 1 }) {
                trace.paint(Cell::new(row, column), cost);
            }
        }
    }
    let lives = textbook::lives_lost(instance, &mut trace);
    let route =
        trace.route_to(instance.goal()).map(|route| trace.blocks_on(&route)).unwrap_or_default();
    let search = &mut trace.searches[0];
    (search.title, search.route) = (pick("Search", "탐색").into(), route);
    search.introduction = pick(
        "Put the start in the deque, with no lives lost. Safe cells will go to the front and \
         dangerous ones to the back, which keeps it in order of lives lost.",
        "출발지를 잃은 생명 0으로 덱에 넣습니다. 안전한 칸은 앞에, 위험한 칸은 뒤에 넣으면 덱이 \
         항상 잃은 생명 순서로 유지됩니다.",
    )
    .into();
    search.ending = lives
        .map_or(
            pick(
                "The deque is empty, and the goal was never in it.",
                "도착지에 닿지 못한 채 덱이 비었습니다.",
            ),
            |_| {
                pick(
                    "The goal is at the front of the deque, so no cheaper way to it is left.",
                    "도착지가 덱의 맨 앞에 왔으므로, 이보다 나은 길은 남아 있지 않습니다.",
                )
            },
        )
        .into();
    if instance.dangerous.iter().chain(&instance.deadly).any(|zone| zone.covers(START)) {
        for text in [&mut search.introduction, &mut search.ending] {
            text.push(' ');
            text.push_str(pick(
                "The start lies in a zone, but it is never entered, so it is free.",
                "출발지는 구역 안에 있지만, 들어가는 칸이 아니므로 영향이 없습니다.",
            ));
        }
    }
    Ok(trace)
}

/// `caption`, after a word on the zone's corners if they need sorting.
fn as_given(Zone { low, high, first }: Zone, caption: String) -> String {
    if first == low {
        return caption;
    }
    let second = Cell::new(low.row + high.row - first.row, low.column + high.column - first.column);
    tr!(
        "This zone's corners are given as {} and {}, so sort the X's and the Y's first. {caption}",
        "모서리가 {}, {} 순서로 주어졌으니 X끼리, Y끼리 먼저 정렬합니다. {caption}",
        Xy.show(first),
        Xy.show(second)
    )
}
