//! danger-game's rules and known mistakes.

use gridcore::locale::Phrase;

use crate::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problem::Rule;

pub(super) const ZONE_BOUNDS: Rule = Rule {
    code: "zone-bounds",
    title: Phrase::new("the bounds of a zone or of the board", "구역이나 게임 판의 범위"),
    advice: Phrase::new(
        "Sort the two X's and the two Y's, include both borders, and use 501 by 501 cells.",
        "두 X와 두 Y를 각각 정렬하고, 양쪽 경계를 모두 포함하고, 501 × 501칸을 쓰세요.",
    ),
};
pub(super) const START_AND_GOAL: Rule = Rule {
    code: "start-and-goal",
    title: Phrase::new("a zone on the start or the goal", "출발지나 도착지를 덮는 구역"),
    advice: Phrase::new(
        "Only entering a cell counts: the start is harmless, and the goal is like any other cell.",
        "칸에 들어갈 때만 계산합니다. 출발지는 영향이 없고, 도착지는 다른 칸과 똑같습니다.",
    ),
};
pub(super) const OVERLAP: Rule = Rule {
    code: "overlap",
    title: Phrase::new("zones that overlap", "겹치는 구역"),
    advice: Phrase::new(
        "A dangerous cell costs one life however many zones cover it, and deadly wins.",
        "위험한 칸은 구역이 몇 개 겹쳐도 생명을 1만 잃습니다. 죽음의 구역과 겹치면 죽음의 \
             구역입니다.",
    ),
};

pub(super) const ZONE_KINDS: Rule = Rule {
    code: "zone-kinds",
    title: Phrase::new("the two kinds of zone", "두 종류의 구역"),
    advice: Phrase::new(
        "The dangerous zones come first, and the deadly ones second.",
        "위험한 구역이 먼저, 죽음의 구역이 그다음에 주어집니다.",
    ),
};

mistakes! {
    UnsortedCorners: "unsorted-corners", ZONE_BOUNDS, ways 3, small,
        ("It expects the smaller corner of a zone first.",
         "구역의 작은 쪽 모서리가 항상 먼저 주어진다고 가정합니다."),
        ("Use the min and max of the X's and of the Y's, for both kinds of zone.",
         "두 종류의 구역 모두 X끼리, Y끼리 최솟값과 최댓값을 구해서 쓰세요.");
    SwapsWholeCorners: "swaps-whole-corners", ZONE_BOUNDS, ways 4, small,
        ("It puts the corners in order by one coordinate, or swaps them whole.",
         "한 좌표만 보고 모서리를 정렬하거나 두 모서리를 통째로 맞바꿉니다."),
        ("Sort the X's and the Y's separately.",
         "X와 Y를 따로따로 정렬하세요.");
    BordersExcluded: "borders-excluded", ZONE_BOUNDS, ways 9, small,
        ("It leaves a border out of a zone.",
         "구역의 경계 한 줄을 빼고 칠합니다."),
        ("Both borders belong to the zone: loop up to and including the larger coordinate.",
         "양쪽 경계 모두 구역에 속합니다. 큰 쪽 좌표까지 포함해서 반복하세요.");
    ZonesOneTooLarge: "zones-one-too-large", ZONE_BOUNDS, ways 3, small,
        ("It paints one line past a zone's far borders.",
         "구역의 먼 쪽 경계보다 한 줄 더 칠합니다."),
        ("Check the ends of your painting loops.",
         "칠하는 반복문의 끝 조건을 확인하세요.");
    OneBorderMisplaced: "one-border-misplaced", ZONE_BOUNDS, ways 16, small,
        ("It paints one border of one kind of zone a line too near or too far.",
         "한 종류의 구역에서 경계 하나를 한 줄 덜 칠하거나 더 칠합니다."),
        ("Check both ends of both painting loops, for both kinds of zone.",
         "두 종류의 구역 모두, 두 반복문의 시작과 끝을 확인하세요.");
    PaintsOnlyTheOutline: "paints-only-the-outline", ZONE_BOUNDS, ways 1, small,
        ("It paints only the outline of a zone.",
         "구역의 테두리만 칠합니다."),
        ("Every cell inside a dangerous zone costs a life too.",
         "위험한 구역의 안쪽 칸에서도 생명을 잃습니다.");
    MixesUpCoordinates: "mixes-up-coordinates", ZONE_BOUNDS, ways 2, small,
        ("It mixes up a zone's X and Y.",
         "구역의 X와 Y를 뒤바꿔 씁니다."),
        ("A line is X1 Y1 X2 Y2, for both kinds of zone.",
         "두 종류의 구역 모두 X1 Y1 X2 Y2 순서로 주어집니다.");
    BoardOf500: "board-of-500", ZONE_BOUNDS, ways 2, small,
        ("It has a board of 500 by 500.",
         "게임 판을 500 × 500칸으로 잡습니다."),
        ("Coordinates go from 0 to 500, which is 501 cells.",
         "좌표는 0부터 500까지이므로 501칸입니다.");
    PaintsUpTo499: "paints-up-to-499", ZONE_BOUNDS, ways 3, small,
        ("It never paints coordinate 500.",
         "좌표 500을 칠하지 않습니다."),
        ("Coordinates go from 0 to 500, and 500 is included.",
         "좌표는 0부터 500까지이고, 500도 포함됩니다.");
    BoardTooLarge: "board-too-large", ZONE_BOUNDS, ways 1, small,
        ("It can walk past coordinate 500.",
         "좌표 500을 넘어서도 이동합니다."),
        ("The array may be larger than the board, but the search must stay within 0 to 500.",
         "배열은 게임 판보다 커도 되지만, 탐색은 0부터 500 사이에서만 해야 합니다.");
    ChargesTheStart: "charges-the-start", START_AND_GOAL, ways 3, small,
        ("It loses a life on the start cell.",
         "출발지에서 생명을 잃습니다."),
        ("The start is never entered, so begin with 0 lives lost.",
         "출발지는 들어가는 칸이 아니므로 잃은 생명 0에서 시작하세요.");
    DiesOnTheStart: "dies-on-the-start", START_AND_GOAL, ways 1, small,
        ("It gives up when the start is deadly.",
         "출발지가 죽음의 구역이면 포기합니다."),
        ("The start is never entered, so it is harmless.",
         "출발지는 들어가는 칸이 아니므로 영향이 없습니다.");
    GoalIsFree: "goal-is-free", START_AND_GOAL, ways 1, small,
        ("It loses no life on a dangerous goal.",
         "도착지가 위험한 구역이어도 생명을 잃지 않습니다."),
        ("Pay for a cell when you enter it, and that includes the goal.",
         "칸에 들어갈 때 생명을 계산하세요. 도착지도 마찬가지입니다.");
    EntersADeadlyGoal: "enters-a-deadly-goal", START_AND_GOAL, ways 2, small,
        ("It enters a deadly goal.",
         "죽음의 구역인 도착지에 들어갑니다."),
        ("Check that a cell is not deadly before you check that it is the goal.",
         "도착지인지 보기 전에 죽음의 구역인지부터 확인하세요.");
    DangerOverDeath: "danger-over-death", OVERLAP, ways 1, small,
        ("It takes a cell that is both dangerous and deadly for dangerous.",
         "두 구역이 겹친 칸을 위험한 구역으로 봅니다."),
        ("Deadly wins, so paint the deadly zones last.",
         "죽음의 구역이 우선하므로, 죽음의 구역을 나중에 칠하세요.");
    OverlapsAddUp: "overlaps-add-up", OVERLAP, ways 2, small,
        ("It adds up the dangerous zones on a cell.",
         "한 칸에 겹친 위험한 구역을 모두 더합니다."),
        ("Set the cell to dangerous; don't add to it.",
         "칸에 값을 더하지 말고, 위험하다고 표시만 하세요.");
    ConfusesTheKinds: "confuses-the-kinds", ZONE_KINDS, ways 2, small,
        ("It takes the dangerous zones for deadly ones.",
         "위험한 구역을 죽음의 구역으로 봅니다."),
        ("The first list of zones costs a life for each cell, and only the second can't be \
          entered.",
         "첫 번째 목록의 구역은 칸마다 생명을 잃을 뿐이고, 들어갈 수 없는 것은 두 번째 \
          목록뿐입니다.");
    DangerIsFree: "danger-is-free", ZONE_KINDS, ways 2, small,
        ("It loses no life in a dangerous zone.",
         "위험한 구역을 지나도 생명을 잃지 않습니다."),
        ("Each cell of the first list of zones costs a life, and those of the second can't be entered.",
         "먼저 주어지는 구역에서는 칸마다 생명을 잃고, 나중에 주어지는 구역에는 들어갈 수 없습니다.");
    PlainQueue: "plain-queue", SHORTEST_ROUTE, ways 24, small,
        ("It uses a plain queue, and so finds the fewest moves.",
         "보통 큐를 써서 이동 횟수가 가장 적은 길을 찾습니다."),
        ("Put safe cells at the front of a deque and dangerous ones at the back, or use Dijkstra.",
         "덱을 써서 안전한 칸은 앞에, 위험한 칸은 뒤에 넣으세요. 다익스트라를 써도 됩니다.");
    SearchesDepthFirst: "searches-depth-first", SHORTEST_ROUTE, ways 2, small,
        ("It searches depth-first, and keeps the first walk that it finds.",
         "깊이 우선으로 탐색해서 처음 찾은 길을 답으로 삼습니다."),
        ("The first walk need not be the cheapest. Use 0-1 BFS or Dijkstra.",
         "처음 찾은 길이 최소라는 보장은 없습니다. 0-1 BFS나 다익스트라를 쓰세요.");
    EndsInTheLastLine: "ends-in-the-last-line", SHORTEST_ROUTE, ways 1, small,
        ("It ends its search when one coordinate is 500.",
         "좌표 하나만 500이 되어도 탐색을 끝냅니다."),
        ("Both coordinates have to be 500.",
         "두 좌표가 모두 500이어야 합니다.");
    NoWayIsANumber: "no-way-is-a-number", SHORTEST_ROUTE, ways 5, small,
        ("It prints the goal's first value when its search never gets there.",
         "도착하지 못했을 때 도착지의 초깃값을 출력합니다."),
        ("If the queue runs empty first, print -1.",
         "도착하기 전에 큐가 비면 -1을 출력하세요.");
    LacksADirection: "lacks-a-direction", SHORTEST_ROUTE, ways 3, small,
        ("It never moves up, or never left.",
         "위나 왼쪽으로 이동하지 않습니다."),
        ("The cheapest walk may lead away from the goal; search all four directions.",
         "가장 좋은 길이 도착지에서 멀어질 때도 있습니다. 네 방향을 모두 탐색하세요.");
    MovesDiagonally: "moves-diagonally", SHORTEST_ROUTE, ways 1, small,
        ("It also moves diagonally.",
         "대각선으로도 이동합니다."),
        ("A move goes up, down, left or right.",
         "이동은 상하좌우로만 합니다.");
    WalksThroughDeath: "walks-through-death", SHORTEST_ROUTE, ways 3, small,
        ("It can enter deadly cells.",
         "죽음의 구역에 들어갑니다."),
        ("Never put a deadly cell in the queue.",
         "죽음의 구역인 칸은 큐에 넣지 마세요.");
    InfinityIsTooSmall: "infinity-is-too-small", SHORTEST_ROUTE, ways 1, small,
        ("It takes more than 1000 lives for \"no way\".",
         "잃은 생명이 1000을 넘으면 길이 없다고 봅니다."),
        ("A winding walk can lose far more; start from a larger number.",
         "구불구불한 길에서는 훨씬 많이 잃을 수 있습니다. 초깃값을 더 크게 잡으세요.");
}
