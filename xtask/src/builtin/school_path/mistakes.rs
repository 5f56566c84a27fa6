//! school-path's rules and known mistakes.

use gridcore::locale::Phrase;

use crate::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problem::{Rule, SPEED};

pub(super) const JAM_SHAPE: Rule = Rule {
    code: "jam-shape",
    title: Phrase::new("the shape of a jam", "정체 구역의 모양"),
    advice: Phrase::new(
        "A jam closes each cell with |row - R| + |column - C| <= D. Print your map for D = \
             0, 1 and 2.",
        "정체 구역은 |행 - R| + |열 - C| <= D인 칸을 모두 막습니다. D가 0, 1, 2일 때의 \
             격자를 출력해 보세요.",
    ),
};
pub(super) const GRID_EDGE: Rule = Rule {
    code: "grid-edge",
    title: Phrase::new("a jam that hangs over the edge", "격자 밖으로 걸친 정체 구역"),
    advice: Phrase::new(
        "Skip each cell that is outside the grid, and go on with the rest of the jam.",
        "격자 밖의 칸만 건너뛰고, 정체 구역의 나머지는 계속 그리세요.",
    ),
};
pub(super) const OVERLAP: Rule = Rule {
    code: "overlap",
    title: Phrase::new("jams that overlap", "겹치는 정체 구역"),
    advice: Phrase::new(
        "Draw each jam whole, whatever is on the map already.",
        "격자에 이미 무엇이 있든 정체 구역마다 끝까지 그리세요.",
    ),
};
pub(super) const GRID_SIZE: Rule = Rule {
    code: "grid-size",
    title: Phrase::new("the size of the grid", "격자의 크기"),
    advice: Phrase::new(
        "Rows and columns go from 1 to 3000, so an array that counts from 1 needs 3001 places.",
        "행과 열은 1부터 3000까지이므로, 1부터 세는 배열은 크기가 3001이어야 합니다.",
    ),
};

mistakes! {
    OnlyRightAndDown: "only-right-and-down", SHORTEST_ROUTE, ways 1, small,
        ("It moves only right and down.",
         "오른쪽과 아래로만 이동합니다."),
        ("The way around a jam may lead up or left; search all four directions.",
         "정체 구역을 돌아가려면 위나 왼쪽으로 가야 할 때도 있습니다. 네 방향을 모두 탐색하세요.");
    NeverUp: "never-up", SHORTEST_ROUTE, ways 1, small,
        ("It never moves up.",
         "위로 이동하지 않습니다."),
        ("Check your table of directions.",
         "방향 배열을 확인하세요.");
    NeverLeft: "never-left", SHORTEST_ROUTE, ways 1, small,
        ("It never moves left.",
         "왼쪽으로 이동하지 않습니다."),
        ("Check your table of directions.",
         "방향 배열을 확인하세요.");
    MovesDiagonally: "moves-diagonally", SHORTEST_ROUTE, ways 2, small,
        ("It also moves diagonally.",
         "대각선으로도 이동합니다."),
        ("A move goes up, down, left or right.",
         "이동은 상하좌우로만 합니다.");
    LeavesTheGrid: "leaves-the-grid", SHORTEST_ROUTE, ways 6, small,
        ("It can walk one cell outside the grid.",
         "격자 밖으로 한 칸 나가서 다닐 수 있습니다."),
        ("Check your test of the bounds: rows go from 1 to N, and columns from 1 to M.",
         "범위 검사를 확인하세요. 행 번호는 1부터 N까지, 열 번호는 1부터 M까지입니다.");
    UsesAStack: "uses-a-stack", SHORTEST_ROUTE, ways 24, small,
        ("It searches with a stack.",
         "스택으로 탐색합니다."),
        ("Only a first-in, first-out queue finds the shortest walk.",
         "먼저 넣은 것을 먼저 꺼내는 큐를 써야 최단 거리가 나옵니다.");
    CountsOneOff: "counts-one-off", SHORTEST_ROUTE, ways 2, small,
        ("It counts one move too many or too few.",
         "이동 횟수를 하나 많거나 적게 셉니다."),
        ("The answer counts moves, not cells; the start is at distance 0.",
         "답은 칸 수가 아니라 이동 횟수입니다. 출발지의 거리는 0입니다.");
    PrintsTheStraightDistance: "prints-the-straight-distance", SHORTEST_ROUTE, ways 1, small,
        ("It prints N + M - 2 whenever there is a way.",
         "길이 있으면 항상 N + M - 2를 출력합니다."),
        ("A way around the jams may be longer; count the search's levels.",
         "정체 구역을 돌아가는 길은 더 길 수 있습니다. BFS의 단계 수를 세세요.");
    EndsInTheLastLine: "ends-in-the-last-line", SHORTEST_ROUTE, ways 3, small,
        ("It ends its search in the school's row or column, and not at the school.",
         "학교가 아니라 학교가 있는 행이나 열에 닿기만 해도 탐색을 끝냅니다."),
        ("Both the row and the column have to match.",
         "행과 열이 모두 같아야 합니다.");
    NoWayIsANumber: "no-way-is-a-number", SHORTEST_ROUTE, ways 4, small,
        ("It prints YES and a number when its search never reaches the school.",
         "학교에 닿지 못해도 YES와 숫자를 출력합니다."),
        ("If the queue runs empty first, print NO.",
         "도착하기 전에 큐가 비면 NO를 출력하세요.");
    RadiusOneShort: "radius-one-short", JAM_SHAPE, ways 2, small,
        ("It makes each jam one cell too small.",
         "정체 구역을 한 칸 작게 그립니다."),
        ("A cell at distance exactly D is closed: use <=.",
         "거리가 정확히 D인 칸도 막힙니다. <= 연산자를 쓰세요.");
    RadiusOneLong: "radius-one-long", JAM_SHAPE, ways 2, small,
        ("It makes each jam one cell too large.",
         "정체 구역을 한 칸 크게 그립니다."),
        ("A cell at distance D + 1 is free.",
         "거리가 D + 1인 칸은 지나갈 수 있습니다.");
    IgnoresRadiusZero: "ignores-radius-zero", JAM_SHAPE, ways 1, small,
        ("It draws nothing for D = 0.",
         "D가 0이면 아무것도 그리지 않습니다."),
        ("Such a jam still closes its centre.",
         "그때도 중심 칸은 막힙니다.");
    LeavesOutJams: "leaves-out-jams", JAM_SHAPE, ways 3, small,
        ("It draws nothing for the first jam, for the last, or for all but the last.",
         "첫 정체 구역이나 마지막 정체 구역을 빠뜨리거나, 마지막 것만 그립니다."),
        ("Read all K jams, and draw them on one map.",
         "정체 구역 K개를 모두 읽어서 같은 격자에 그리세요.");
    OutlineLacksItsTips: "outline-lacks-its-tips", JAM_SHAPE, ways 7, small,
        ("It leaves tips out of a diamond's outline.",
         "마름모 경계선의 꼭짓점을 빠뜨립니다."),
        ("Each side has D + 1 cells, with both of its ends.",
         "한 변은 양 끝을 포함해서 D + 1칸입니다.");
    OutlineLacksAHalf: "outline-lacks-a-half", JAM_SHAPE, ways 4, small,
        ("It draws only half of a diamond's outline.",
         "마름모 경계선을 절반만 그립니다."),
        ("Check the signs of all four sides.",
         "네 변의 부호를 모두 확인하세요.");
    NotADiamond: "not-a-diamond", JAM_SHAPE, ways 5, small,
        ("It draws a jam as a square, a disc, a cross or a star of eight rays.",
         "정체 구역을 정사각형, 원, 십자, 또는 여덟 방향으로 뻗은 별 모양으로 그립니다."),
        ("The distance is |row - R| + |column - C|, which makes a diamond.",
         "거리는 맨해튼 거리인 |행 - R| + |열 - C|이므로 마름모가 됩니다.");
    OnePartMisplaced: "one-part-misplaced", JAM_SHAPE, ways 16, small,
        ("It draws one tip or one side of a diamond a cell too near or too far.",
         "마름모의 꼭짓점이나 변 하나를 한 칸 안쪽이나 바깥쪽에 그립니다."),
        ("Print your map for one jam with D = 2, and compare each tip and side.",
         "D가 2인 정체 구역 하나를 그려서 출력하고, 꼭짓점과 변을 하나씩 비교해 보세요.");
    CentreMisplaced: "centre-misplaced", JAM_SHAPE, ways 4, small,
        ("It puts a jam's centre on the wrong cell.",
         "정체 구역의 중심을 엉뚱한 칸에 둡니다."),
        ("R is the row and C the column, and both count from 1. Reading M before N has the same \
          effect as swapping R and C.",
         "R이 행, C가 열이고, 둘 다 1부터 셉니다. N과 M을 바꿔 읽어도 행과 열을 바꾼 것과 같은 \
          결과가 나옵니다.");
    TopTipMovedInsideTheGrid: "top-tip-moved-inside-the-grid", GRID_EDGE, ways 1, small,
        ("It begins a diamond at the first row when its tip is above the grid.",
         "위쪽 꼭짓점이 격자 밖이면 첫 행에서 마름모를 시작합니다."),
        ("Work out a row's width from its distance to the centre, not from the first row drawn.",
         "각 행의 폭은 처음 그린 행이 아니라 중심까지의 거리로 계산하세요.");
    OutlineWrapsRound: "outline-wraps-round", GRID_EDGE, ways 3, small,
        ("It lets a cell outside the grid land on the far side.",
         "격자 밖의 칸을 반대쪽 끝에 표시합니다."),
        ("Check both coordinates before you index. In Python a negative index is no error.",
         "인덱스를 쓰기 전에 두 좌표를 모두 검사하세요. Python에서는 음수 인덱스가 에러를 내지 \
          않습니다.");
    OutlineStopsAtTheEdge: "outline-stops-at-the-edge", GRID_EDGE, ways 3, small,
        ("It stops drawing a side when it leaves the grid.",
         "변이 격자를 벗어나면 그리기를 멈춥니다."),
        ("The side may come back in; skip the cell and go on.",
         "그 변이 다시 격자 안으로 들어올 수 있습니다. 그 칸만 건너뛰고 계속하세요.");
    SkipsJamsOverTheEdge: "skips-jams-over-the-edge", GRID_EDGE, ways 1, small,
        ("It ignores a jam that doesn't fit in the grid.",
         "격자 안에 다 들어가지 않는 정체 구역을 무시합니다."),
        ("Its part inside the grid is still closed.",
         "격자 안에 있는 부분은 그래도 막힙니다.");
    SkipsRowsOverTheEdge: "skips-rows-over-the-edge", GRID_EDGE, ways 2, small,
        ("It leaves out a whole row of a diamond when one end of that row is outside the grid.",
         "마름모의 한 행에서 한쪽 끝이 격자 밖이면 그 행을 통째로 건너뜁니다."),
        ("Check each cell on its own; the other end may be inside.",
         "칸마다 따로 검사하세요. 반대쪽 끝은 격자 안에 있을 수 있습니다.");
    CutBeforeItNarrows: "cut-before-it-narrows", GRID_EDGE, ways 4, small,
        ("It cuts a diamond's row at the grid's edge, and narrows the next rows from that cut end.",
         "마름모의 행을 격자 끝에서 자른 뒤, 잘린 자리부터 폭을 줄여 나갑니다."),
        ("Work out each row's ends from the centre, and cut them only when you draw.",
         "각 행의 양 끝은 중심에서 계산하고, 격자에 맞춰 자르는 것은 그릴 때만 하세요.");
    OutlineStopsAtAnotherJam: "outline-stops-at-another-jam", OVERLAP, ways 1, small,
        ("It stops drawing a side when it meets another jam.",
         "변이 다른 정체 구역을 만나면 그리기를 멈춥니다."),
        ("Draw each outline whole.",
         "경계선마다 끝까지 그리세요.");
    FloodStopsAtAnotherJam: "flood-stops-at-another-jam", OVERLAP, ways 2, small,
        ("It spreads each jam only over cells that are still free.",
         "아직 막히지 않은 칸으로만 정체 구역을 퍼뜨립니다."),
        ("A jam reaches through other jams. Draw its outline from its centre and radius alone.",
         "정체 구역은 다른 정체 구역을 뚫고도 퍼집니다. 중심과 D만으로 경계선을 그리세요.");
    SkipsACoveredCentre: "skips-a-covered-centre", OVERLAP, ways 2, small,
        ("It ignores a jam whose centre is closed already.",
         "중심이 이미 막혀 있는 정체 구역을 무시합니다."),
        ("That jam may reach further than the first.",
         "그 정체 구역이 앞의 것보다 더 멀리 닿을 수 있습니다.");
    OneJamForACentre: "one-jam-for-a-centre", OVERLAP, ways 2, small,
        ("It keeps one jam for each centre.",
         "중심 하나에 정체 구역을 하나만 저장합니다."),
        ("Jams may share a centre, and the largest decides.",
         "중심이 같은 정체 구역이 여럿일 수 있고, 그때는 가장 큰 것을 따릅니다.");
    MixesUpNAndM: "mixes-up-n-and-m", GRID_SIZE, ways 12, small,
        ("It uses N in place of M, or M in place of N.",
         "행의 수 N과 열의 수 M을 혼동합니다."),
        ("Rows go up to N and columns up to M. Check each test of the bounds, and the school's \
          cell.",
         "행 번호는 N까지, 열 번호는 M까지입니다. 모든 범위 검사와 학교의 좌표를 확인하세요.");
    ArrayOneShort: "array-one-short", GRID_SIZE, ways 1, large,
        ("It has no room for 3000 rows or columns.",
         "3000개의 행이나 열을 다 담지 못합니다."),
        ("Counting from 1, the arrays need 3001 places.",
         "1부터 센다면 배열 크기가 3001이어야 합니다.");
    FillsEveryDiamond: "fills-every-diamond", SPEED, ways 1, large,
        ("It fills every diamond.",
         "마름모의 안쪽을 모두 채웁니다."),
        ("Mark only each outline: a walk can't cross it.",
         "경계선만 표시하세요. 경계선을 넘어 들어갈 수는 없습니다.");
}

/// Whether `output` has only the number without `YES`, or -1 for `NO`.
pub fn is_reworded(output: &[String], answer: &[String]) -> bool {
    match answer {
        [yes, moves] if yes == "yes" => output == [moves.as_str()],
        _ => answer == ["no"] && output == ["-1"],
    }
}
