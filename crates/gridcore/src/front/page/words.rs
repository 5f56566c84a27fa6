//! Every text of the page that is not the problem's own. The script fills in a name in braces.

use serde_json::Value;

use crate::report::{Picture, Report, Trace};
use crate::tr;

pub(super) fn all(report: &Report<'_>, trace: &Trace, problem: &str) -> Value {
    let all = [
        controls(problem),
        steps(report, trace),
        panel(trace),
        legend(&report.picture, trace),
        attempt(),
    ];
    Value::Object(all.into_iter().flatten().map(|(key, text)| (key.into(), text.into())).collect())
}

type Words = Vec<(&'static str, String)>;

fn controls(problem: &str) -> Words {
    vec![
        ("language", tr!("en", "ko")),
        ("title", tr!("{problem}: the textbook method", "{problem}: 기본 방법")),
        ("phases", tr!("Jump to a phase", "다른 단계로 이동")),
        ("back", tr!("‹ Back", "‹ 이전")),
        ("play", tr!("Play", "재생")),
        ("pause", tr!("Pause", "멈춤")),
        ("forward", tr!("Step ›", "다음 ›")),
        ("next_phase", tr!("Next phase »", "다음 단계 »")),
        ("speed", tr!("Speed", "속도")),
        ("slow", tr!("slow", "느리게")),
        ("normal", tr!("normal", "보통")),
        ("fast", tr!("fast", "빠르게")),
        ("slider", tr!("Step", "진행 위치")),
        ("zoom_in", tr!("Zoom in", "확대")),
        ("zoom_out", tr!("Zoom out", "축소")),
        ("whole", tr!("Whole map", "전체 지도")),
        ("next_gap", tr!("Next gap", "다음 틈")),
        ("find", tr!("Find passenger", "승객 찾기")),
        (
            "keys",
            tr!(
                "Keys: Space plays, ← and → step, P and N change the phase, Home and End \
                     jump. A click on the map zooms in, and Esc zooms out. The address keeps the step.",
                "스페이스 키로 재생하고, ←와 → 키로 한 걸음씩, P와 N 키로 단계별로, Home과 \
                     End 키로 처음과 끝으로 이동합니다. 지도를 누르면 확대되고 Esc 키로 축소합니다. 현재 위치는 \
                     주소에 남습니다.",
            ),
        ),
    ]
}

fn steps(report: &Report<'_>, trace: &Trace) -> Words {
    let (summary, answer) = (&report.summary, report.answer.replace('\n', " "));
    let (unit, costly) = (trace.unit, report.picture.costly);
    let [cell, cells, cost, next] = ["{cell}", "{cells}", "{cost}", "{next}"];
    vec![
        ("input", tr!("The input", "입력")),
        (
            "take",
            tr!(
                "Take {cell} from the front ({unit}: {cost}).",
                "맨 앞에서 {cell} 칸을 꺼냅니다 ({unit}: {cost})."
            ),
        ),
        ("add_none", tr!("It adds no new cell.", "새로 넣을 칸은 없습니다.")),
        (
            "add",
            tr!(
                "Add {cells} to the back with distance {next}, so that all nearer cells come \
                     first.",
                "{cells} 칸을 거리 {next}인 칸으로 맨 뒤에 넣습니다. 그래야 더 가까운 칸이 \
                     모두 먼저 나옵니다."
            ),
        ),
        (
            "add_front",
            tr!(
                "Add safe {cells} to the front, still at {cost}.",
                "안전한 {cells} 칸은 맨 앞에 넣습니다. 값은 그대로 {cost}입니다."
            ),
        ),
        (
            "add_back",
            tr!(
                "Add {costly} {cells} to the back, at {next}, so that the cheapest cell \
                     stays first.",
                "{costly}인 {cells} 칸은 맨 뒤에 넣습니다. 값은 {next}입니다. 그래야 값이 \
                     가장 작은 칸이 항상 앞에 있습니다."
            ),
        ),
        (
            "level",
            tr!(
                "The search has taken every cell that it can reach for {cost} or less \
                     ({unit}). It goes on from the frontier, at {next}.",
                "{unit} {cost} 이하로 갈 수 있는 칸을 모두 꺼냈습니다. 이제 값이 {next}인 \
                     칸부터 이어 갑니다."
            ),
        ),
        ("right", tr!("Right.", "맞습니다.")),
        ("wrong", tr!("No.", "아닙니다.")),
        ("last", tr!("{summary} The answer is {answer}.", "{summary} 답은 {answer}입니다.")),
    ]
}

fn panel(trace: &Trace) -> Words {
    let unit = trace.unit;
    let [count, number, from, to] = ["{count}", "{number}", "{from}", "{to}"];
    vec![
        ("fuel", tr!("Fuel", "연료")),
        ("queue", if trace.is_deque { tr!("Deque", "덱") } else { tr!("Queue", "큐") }),
        ("queue_order", tr!("(front first: cell and {unit})", "(앞에서부터 칸과 {unit})")),
        ("not_begun", tr!("The search has not begun.", "아직 탐색을 시작하지 않았습니다.")),
        ("ended", tr!("The search has ended.", "탐색이 끝났습니다.")),
        ("only_start", tr!("It holds the start.", "출발지가 들어 있습니다.")),
        (
            "frontier_only",
            tr!(
                "It holds the frontier, which the map shows.",
                "지도에 주황색으로 표시한 칸이 들어 있습니다."
            ),
        ),
        ("empty", tr!("It is empty.", "비어 있습니다.")),
        ("more", tr!("{count} more", "{count}개 생략")),
        (
            "found",
            tr!(
                "Passenger {number} goes from {from} to {to}.",
                "{number}번 승객은 {from}에서 {to}까지 갑니다."
            ),
        ),
        ("nobody", tr!("There is no such passenger.", "그런 승객은 없습니다.")),
        (
            "by_level",
            tr!(
                "This map is large, so the search steps a level at a time, and obstacles are \
                     drawn filled.",
                "지도가 커서 값이 같은 칸을 한꺼번에 진행하고, 장애물은 안쪽까지 채워서 그립니다.",
            ),
        ),
        (
            "cut",
            tr!(
                "Not to scale: rows and columns are cut at the zones' borders, so that one \
                     cell stays visible. The route is the shortest of the cheapest ones over \
                     visited cells.",
                "실제 비율이 아닙니다. 한 칸짜리도 보이도록 구역의 경계에서 행과 열을 \
                     나눴습니다. 경로는 방문한 칸을 지나는 최적 경로 중 가장 짧은 것입니다.",
            ),
        ),
        (
            "reduced",
            tr!(
                "A dot of this picture holds several cells. Zoom in to see each one.",
                "이 그림의 점 하나에 여러 칸이 들어 있습니다. 한 칸씩 보려면 확대하세요."
            ),
        ),
        ("row", tr!("row", "행")),
        ("column", tr!("column", "열")),
    ]
}

fn legend(picture: &Picture, trace: &Trace) -> Words {
    let (wall, costly, unit) = (picture.wall, picture.costly, trace.unit);
    vec![
        ("wall", wall.into()),
        ("costly", costly.into()),
        ("partly_wall", tr!("partly {wall}", "일부가 {wall}")),
        ("seen", tr!("visited", "방문함")),
        ("seen_costly", tr!("visited, {costly}", "방문함, {costly}")),
        ("seen_partly_wall", tr!("visited, partly {wall}", "방문함, 일부가 {wall}")),
        ("cost", tr!("a cell's {unit}", "그 칸까지의 {unit}")),
        (
            "frontier",
            if trace.is_deque {
                tr!("frontier: in the deque", "덱에 들어 있는 칸")
            } else {
                tr!("frontier: in the queue", "큐에 들어 있는 칸")
            },
        ),
        ("current", tr!("current cell", "현재 칸")),
        ("choice", tr!("tied", "거리가 같음")),
        ("centre", tr!("centre", "중심")),
        ("stroke", tr!("being drawn", "그리는 중")),
        ("route", picture.labels.walk.into()),
        ("approach", picture.labels.approach.into()),
        ("gap", tr!("a narrow gap on the route", "경로의 좁은 틈")),
        ("barrier", tr!("blocks the way", "길을 막는 곳")),
        ("sought", tr!("the passenger whom you look for", "찾는 승객")),
    ]
}

fn attempt() -> Words {
    let note = "{note}";
    vec![
        ("output", tr!("Your output", "내 출력")),
        ("expected", tr!("Expected", "정답 출력")),
        ("note", tr!("Note: {note}.", "참고: {note}")),
        ("nothing", tr!("(nothing)", "(없음)")),
        ("go_to_moment", tr!("Go to the step where this matters", "틀리는 단계로 가기")),
        ("go_to_last", tr!("Go to the last step", "마지막 단계로 가기")),
        ("model", tr!("Our model of your program", "같은 실수를 넣어 본 코드")),
        (
            "model_note",
            tr!(
                "The model is our own solution with that mistake. It gives your output here, \
                     but we have not read your code.",
                "정답 코드에 그 실수를 넣어 보니 내 출력과 같은 답이 나왔습니다. 내 코드를 직접 \
                     분석한 것은 아닙니다.",
            ),
        ),
        ("model_last", tr!("It takes the dashed walk.", "점선을 따라 갑니다.")),
        ("model_walk", tr!("the model's walk", "실수했을 때의 경로")),
        ("model_cells", tr!("where the model differs", "실수 때문에 달라지는 곳")),
    ]
}
