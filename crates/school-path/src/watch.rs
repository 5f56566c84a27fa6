//! The textbook method's steps, recorded and put into words for `--html`.

use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::Trace;
use gridcore::search::Cost;
use gridcore::tr;

use crate::input::{JAMS, SIDE};
use crate::{Instance, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (&Instance { rows, columns, .. }, count) = (instance, instance.jams.len());
    let (side, most) = (*SIDE.judge.end(), *JAMS.judge.end());
    if u64::from(rows.max(columns)) > side || count as u64 > most {
        return Err(tr!(
            "this is {rows} by {columns} with {count} jams, and a page takes at most the \
                 judge's {side} by {side} with {most}",
            "격자가 {rows} × {columns}이고 정체 구역이 {count}개인데, 페이지는 문제의 제한인 \
                 {side} × {side}, 정체 구역 {most}개까지만 됩니다."
        ));
    }
    let mut trace = Trace::new(rows, columns);
    trace.introduction = pick(
        "Walk from S to G around the jams. First mark only the outline of each jam: a walk \
             can't step over it, and filling every jam would be too slow.",
        "정체 구역을 피해 S에서 G까지 갑니다. 먼저 정체 구역마다 경계선만 표시합니다. \
             경계선은 넘을 수 없고, 안쪽까지 채우면 너무 느립니다.",
    )
    .into();
    for (jam, number) in instance.jams.iter().zip(1..) {
        let (centre, radius) = (RowColumn.show(jam.centre), jam.radius);
        let caption = tr!(
            "Jam {number}: close the cells at distance exactly {radius} from its centre {centre}.",
            "{number}번 정체 구역: 중심 {centre}에서 거리가 정확히 {radius}인 칸을 막습니다."
        );
        trace.stroke(pick("Draw the outlines", "경계선 그리기"), jam.region(), caption);
        if trace.is_by_cell {
            textbook::outline(instance, *jam, |cell| trace.paint(cell, Cost::Wall));
        }
    }
    let moves = textbook::fewest_moves(instance, &mut trace);
    let route =
        trace.route_to(instance.school()).map(|route| trace.blocks_on(&route)).unwrap_or_default();
    let search = &mut trace.searches[0];
    (search.title, search.route) = (pick("Search", "탐색").into(), route);
    search.introduction = pick(
        "Put home in the queue, with distance 0. The first cell in is the first out, so the \
         search reaches cells in order of distance.",
        "집을 거리 0으로 큐에 넣습니다. 먼저 넣은 칸이 먼저 나오므로, 가까운 칸부터 차례로 \
         방문합니다.",
    )
    .into();
    search.ending = moves.map_or(
        pick(
            "The queue is empty, and the school was never in it.",
            "학교에 닿지 못한 채 큐가 비었습니다.",
        )
        .into(),
        |moves| {
            tr!(
                "The school is in the level at distance {moves}.",
                "거리가 {moves}인 칸 중에 학교가 있습니다."
            )
        },
    );
    Ok(trace)
}
