//! start-taxi's rules and known mistakes.

use gridcore::locale::Phrase;

use crate::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problem::{Rule, SPEED};

pub(super) const TIE_BREAK: Rule = Rule {
    code: "tie-break",
    title: Phrase::new("the tie-break", "거리가 같은 승객의 우선순위"),
    advice: Phrase::new(
        "Among all the nearest passengers, take the smallest row number, then the smallest \
             column number.",
        "가장 가까운 승객 중에서 행 번호가 가장 작은 승객을, 그래도 여럿이면 열 번호가 가장 \
             작은 승객을 고르세요.",
    ),
};
pub(super) const DISTANCE_ZERO: Rule = Rule {
    code: "distance-zero",
    title: Phrase::new("the passenger on the taxi's own cell", "택시와 같은 칸에 있는 승객"),
    advice: Phrase::new(
        "That passenger is at distance 0: serve them first, and remove them like any other.",
        "그 승객까지의 거리는 0입니다. 가장 먼저 태우고, 다른 승객처럼 목록에서 지우세요.",
    ),
};
pub(super) const FUEL: Rule = Rule {
    code: "fuel",
    title: Phrase::new("the fuel", "연료"),
    advice: Phrase::new(
        "Pay for the approach and the ride, fail only below 0, and then add twice the ride. \
             A cell that a search only looks at burns no fuel.",
        "승객까지, 목적지까지 가는 연료를 모두 빼고 0보다 작을 때만 실패로 처리하세요. \
             충전은 그다음이고, 목적지까지 간 거리의 두 배입니다. 탐색하며 살펴보기만 한 칸에는 연료가 \
             들지 않습니다.",
    ),
};
pub(super) const UNREACHABLE: Rule = Rule {
    code: "unreachable",
    title: Phrase::new("a stop that can't be reached", "갈 수 없는 출발지나 목적지"),
    advice: Phrase::new(
        "If walls shut off any pickup or destination, the answer is -1.",
        "벽에 막혀 갈 수 없는 출발지나 목적지가 하나라도 있으면 답은 -1입니다.",
    ),
};
pub(super) const SHARED_CELLS: Rule = Rule {
    code: "shared-cells",
    title: Phrase::new("stops that share a cell", "한 칸에 겹친 출발지와 목적지"),
    advice: Phrase::new(
        "A destination may be someone else's pickup or destination. Keep it with its passenger.",
        "목적지는 다른 승객의 출발지나 목적지와 같을 수 있습니다. 목적지는 승객별로 저장하세요.",
    ),
};

mistakes! {
    TiesBySearchOrder: "ties-by-search-order", TIE_BREAK, ways 24, small,
        ("It takes the first passenger its search meets.",
         "탐색하다가 처음 만난 승객을 태웁니다."),
        ("Look at the whole level, then take the smallest row number and column number.",
         "거리가 같은 칸을 모두 본 뒤에, 행 번호와 열 번호가 가장 작은 승객을 고르세요.");
    TiesByRowAlone: "ties-by-row-alone", TIE_BREAK, ways 5, small,
        ("It settles a tie by the row, but not by the smaller column number.",
         "거리가 같을 때 행 번호는 비교하지만, 열 번호가 작은 쪽을 고르지 않습니다."),
        ("When the rows are equal, take the smaller column number.",
         "행 번호가 같으면 열 번호가 작은 승객을 고르세요.");
    TiesByColumnFirst: "ties-by-column-first", TIE_BREAK, ways 2, small,
        ("It settles a tie by the column before the row.",
         "거리가 같을 때 행 번호보다 열 번호를 먼저 비교합니다."),
        ("Compare the distance, then the row, then the column.",
         "거리, 행 번호, 열 번호 순서로 비교하세요.");
    TiesByInputOrder: "ties-by-input-order", TIE_BREAK, ways 2, small,
        ("It settles a tie by the order of the input.",
         "거리가 같을 때 입력된 순서로 고릅니다."),
        ("Compare the distance, then the pickup's row, then its column.",
         "거리, 출발지의 행 번호, 열 번호 순서로 비교하세요.");
    TiesToTheHigherRow: "ties-to-the-higher-row", TIE_BREAK, ways 2, small,
        ("It gives a tie to the larger row number.",
         "거리가 같을 때 행 번호가 큰 승객을 고릅니다."),
        ("The smallest row number goes first; check the direction of your comparison.",
         "행 번호가 가장 작은 승객이 먼저입니다. 부등호의 방향을 확인하세요.");
    TiesToTheLastFound: "ties-to-the-last-found", TIE_BREAK, ways 24, small,
        ("It takes the last of the nearest passengers that its search meets.",
         "가장 가까운 승객 중에서 마지막에 만난 승객을 태웁니다."),
        ("Keep a later one only if its row is smaller, or its row is the same and its column \
          smaller.",
         "행 번호가 더 작거나, 행 번호가 같고 열 번호가 더 작을 때만 나중 승객으로 바꾸세요.");
    MissesDistanceZero: "misses-distance-zero", DISTANCE_ZERO, ways 3, small,
        ("It overlooks a passenger on the taxi's own cell.",
         "택시와 같은 칸에 있는 승객을 놓칩니다."),
        ("Check the start cell before its neighbours, and don't use distance 0 to mean \"not \
          found\".",
         "이웃 칸보다 시작 칸을 먼저 확인하고, 거리 0을 못 찾았다는 뜻으로 쓰지 마세요.");
    KeepsDistanceZero: "keeps-distance-zero", DISTANCE_ZERO, ways 2, small,
        ("It never removes a passenger who was found on the taxi's own cell.",
         "택시와 같은 칸에서 태운 승객을 목록에서 지우지 않습니다."),
        ("Remove that passenger as you do the others.",
         "그 승객도 다른 승객처럼 지우세요.");
    RefillsBeforeChecking: "refills-before-checking", FUEL, ways 2, small,
        ("It refills before it checks that the ride could be paid for.",
         "목적지까지 갈 연료가 있었는지 확인하기 전에 충전합니다."),
        ("Subtract the ride, fail if that is below 0, and only then refill.",
         "이동한 만큼 먼저 빼고, 0보다 작으면 실패로 보고, 그다음에 충전하세요.");
    FailsOnAnEmptyTank: "fails-on-an-empty-tank", FUEL, ways 3, small,
        ("It fails when the taxi arrives with exactly 0.",
         "도착했을 때 연료가 정확히 0이면 실패로 봅니다."),
        ("Arriving with 0 succeeds; fail only below 0.",
         "도착과 동시에 연료가 바닥나는 것은 성공입니다. 0보다 작을 때만 실패입니다.");
    NeedsSpareFuel: "needs-spare-fuel", FUEL, ways 1, small,
        ("It makes a trip only with 2 more fuel than that trip burns.",
         "연료가 2 이상 남을 때만 운행합니다."),
        ("Fail only below 0, and see that both distances count moves, not cells.",
         "연료가 0보다 작아질 때만 실패입니다. 두 거리가 칸 수가 아니라 이동 횟수인지도 \
          확인하세요.");
    GivesUpAtTheFirstEmptyCell: "gives-up-at-the-first-empty-cell", FUEL, ways 24, small,
        ("It ends the ride's search at the first cell where the tank is empty.",
         "목적지를 탐색하다가 연료가 바닥나는 칸을 처음 만나면 포기합니다."),
        ("The destination may come later in that level. Find the distance first, then check the \
          fuel.",
         "같은 거리의 칸 중에 목적지가 있을 수 있습니다. 거리를 먼저 구한 뒤에 연료를 확인하세요.");
    ChecksEachLegAlone: "checks-each-leg-alone", FUEL, ways 1, small,
        ("It compares each leg with the fuel, but not their sum.",
         "두 이동 거리를 따로따로만 연료와 비교하고, 합은 비교하지 않습니다."),
        ("Subtract the approach before you check the ride.",
         "승객까지 간 거리를 먼저 뺀 뒤에 목적지까지의 거리를 확인하세요.");
    DrivesPastEmpty: "drives-past-empty", FUEL, ways 3, small,
        ("It lets the fuel go below 0.",
         "연료가 0보다 작아져도 계속 갑니다."),
        ("The day fails as soon as a step can't be paid for.",
         "한 칸이라도 갈 연료가 없으면 그 즉시 실패입니다.");
    RefillsForTheApproach: "refills-for-the-approach", FUEL, ways 1, small,
        ("It refills for the approach as well as the ride.",
         "승객까지 간 거리까지 충전량에 넣습니다."),
        ("The refill is twice the ride alone.",
         "충전량은 목적지까지 간 거리의 두 배입니다.");
    RefillIsNotTwice: "wrong-refill", FUEL, ways 4, small,
        ("It gains the wrong amount from a ride.",
         "충전량을 잘못 계산합니다."),
        ("Subtract the ride, then add twice the ride.",
         "목적지까지 간 거리를 뺀 뒤에 그 두 배를 더하세요.");
    RefillReplacesTheFuel: "refill-replaces-the-fuel", FUEL, ways 1, small,
        ("It throws away the fuel that is left when it refills.",
         "충전할 때 남아 있던 연료를 버립니다."),
        ("Add the refill to what is left in the tank.",
         "남은 연료에 충전량을 더하세요.");
    ApproachIsFree: "approach-is-free", FUEL, ways 2, small,
        ("It doesn't pay for the approach.",
         "승객에게 가는 동안에는 연료를 소모하지 않습니다."),
        ("Every step burns 1 fuel, with or without a passenger.",
         "승객이 있든 없든 한 칸마다 연료를 1 소모합니다.");
    TankHasACeiling: "tank-has-a-ceiling", FUEL, ways 2, small,
        ("It lets the tank hold only so much.",
         "연료 통에 상한을 둡니다."),
        ("The tank has no ceiling.",
         "연료는 무한히 담을 수 있습니다.");
    FuelIn16Bits: "fuel-in-16-bits", FUEL, ways 1, small,
        ("It keeps the fuel in 16 bits.",
         "연료를 16비트 정수에 저장합니다."),
        ("The fuel starts at up to 500,000 and grows; use 32 bits.",
         "연료는 최대 500,000에서 시작해 더 늘어납니다. 32비트 정수를 쓰세요.");
    IgnoresUnreachableDestination: "ignores-unreachable-destination", UNREACHABLE, ways 1, small,
        ("It takes a ride with no way for a ride of length 0.",
         "갈 수 없는 목적지까지의 거리를 0으로 봅니다."),
        ("Check that the search found the destination.",
         "탐색이 목적지를 실제로 찾았는지 확인하세요.");
    SkipsUnreachablePassengers: "skips-unreachable-passengers", UNREACHABLE, ways 1, small,
        ("It prints the fuel when the passengers who are left can't be reached.",
         "남은 승객에게 갈 수 없을 때도 연료를 출력합니다."),
        ("Unless everyone is served, the answer is -1.",
         "모든 승객을 데려다주지 못하면 답은 -1입니다.");
    UnreachableIsMinusOne: "unreachable-is-minus-one", UNREACHABLE, ways 2, small,
        ("It computes with the -1 that stands for \"no way\".",
         "길이 없다는 뜻의 -1을 거리로 계산합니다."),
        ("Check for \"no way\" before you use a distance.",
         "거리를 쓰기 전에 길이 없는 경우부터 확인하세요.");
    UnreachableIsMerelyFar: "unreachable-is-merely-far", UNREACHABLE, ways 4, small,
        ("It uses a large number for \"no way\", which a full tank can pay.",
         "길이 없다는 뜻으로 큰 수를 쓰는데, 연료가 많으면 그만큼 갈 수 있습니다."),
        ("Check for \"no way\" before you use a distance.",
         "거리를 쓰기 전에 길이 없는 경우부터 확인하세요.");
    UnreachableOverflows: "unreachable-overflows", UNREACHABLE, ways 1, small,
        ("It adds to the largest integer, which stands for \"no way\" and overflows.",
         "길이 없다는 뜻의 정수 최댓값에 값을 더해서 오버플로가 납니다."),
        ("Check for \"no way\" before you use a distance.",
         "거리를 쓰기 전에 길이 없는 경우부터 확인하세요.");
    UnreachableCrashes: "unreachable-crashes", UNREACHABLE, ways 3, small,
        ("It crashes when a search finds no way.",
         "탐색이 길을 찾지 못하면 런타임 에러를 냅니다."),
        ("Check that the search found something before you use its result.",
         "탐색 결과를 쓰기 전에 찾은 것이 있는지 확인하세요.");
    UnreachablePickupIsANumber: "unreachable-pickup-is-a-number", UNREACHABLE, ways 5, small,
        ("It drives to a passenger who can't be reached, at a distance that only stands for \"no \
          way\".",
         "길이 없다는 뜻의 값을 거리로 삼아, 갈 수 없는 승객을 태우러 갑니다."),
        ("If the search reaches nobody who waits, the answer is -1.",
         "기다리는 승객 중 아무에게도 갈 수 없으면 답은 -1입니다.");
    StopsShareOneGrid: "stops-share-one-grid", SHARED_CELLS, ways 1, small,
        ("It writes destinations over pickups in one grid.",
         "출발지와 목적지를 한 배열에 적어서 출발지를 덮어씁니다."),
        ("A destination may be someone's pickup. Keep it with its passenger, not in the map.",
         "목적지는 다른 승객의 출발지일 수 있습니다. 지도에 적지 말고 승객별로 저장하세요.");
    DestinationsHoldOnePassenger: "destinations-hold-one-passenger", SHARED_CELLS, ways 1, small,
        ("It keeps one passenger for each destination's cell.",
         "목적지 칸마다 승객을 한 명만 저장합니다."),
        ("Several passengers may go to one cell. Keep each destination with its passenger.",
         "여러 승객의 목적지가 같을 수 있습니다. 목적지는 승객별로 저장하세요.");
    DropOffClearsTheCell: "drop-off-clears-the-cell", SHARED_CELLS, ways 1, small,
        ("It clears the destination's cell, and with it anyone who waits there.",
         "목적지 칸을 비우면서 거기서 기다리던 승객까지 지웁니다."),
        ("Remove a passenger from the pickup only.",
         "승객은 출발지에서만 지우세요.");
    ChoosesByStraightLine: "chooses-by-straight-line", SHORTEST_ROUTE, ways 1, small,
        ("It chooses the passenger by the straight distance, through walls.",
         "벽을 무시한 맨해튼 거리로 승객을 고릅니다."),
        ("The nearest passenger is the one with the shortest drive.",
         "가장 가까운 승객은 실제 최단 거리가 가장 짧은 승객입니다.");
    RidesByStraightLine: "rides-by-straight-line", SHORTEST_ROUTE, ways 2, small,
        ("It measures a ride by the straight distance, through walls.",
         "목적지까지의 거리를 벽을 무시한 맨해튼 거리로 잽니다."),
        ("The ride needs a search of its own.",
         "목적지까지도 BFS를 따로 해야 합니다.");
    RidesFromTheTaxi: "rides-from-the-taxi", SHORTEST_ROUTE, ways 1, small,
        ("It measures a ride from where the taxi stood before it fetched the passenger.",
         "목적지까지의 거리를 승객을 태우러 가기 전의 택시 위치에서 잽니다."),
        ("Move the taxi to the pickup before you search for the destination.",
         "목적지를 찾기 전에 택시를 승객의 출발지로 옮기세요.");
    StaysBehind: "stays-behind", SHORTEST_ROUTE, ways 2, small,
        ("It looks for the next passenger from the last pickup, or from the taxi's first cell.",
         "다음 승객을 직전 승객의 출발지나 택시의 처음 위치에서 찾습니다."),
        ("After a ride the taxi stands on that passenger's destination.",
         "승객을 내려 준 뒤의 택시는 그 승객의 목적지에 있습니다.");
    KeepsThePassenger: "keeps-the-passenger", SHORTEST_ROUTE, ways 2, small,
        ("It finds a passenger again after it has delivered them.",
         "이미 데려다준 승객을 다시 찾습니다."),
        ("Take a passenger off the map when the taxi picks them up.",
         "승객을 태우면 지도에서 지우세요.");
    CountsOneOff: "counts-one-off", SHORTEST_ROUTE, ways 4, small,
        ("It counts one move too many or too few on the approach or the ride.",
         "승객이나 목적지까지의 거리를 하나 많거나 적게 셉니다."),
        ("A distance counts moves, not cells; a search begins at distance 0.",
         "거리는 칸 수가 아니라 이동 횟수입니다. 탐색은 거리 0에서 시작합니다.");
    SwapsRowAndColumn: "swaps-row-and-column", SHORTEST_ROUTE, ways 3, small,
        ("It swaps the row and the column of the walls, the taxi or the destinations.",
         "벽, 택시, 목적지 중 하나의 행과 열을 바꿔 읽습니다."),
        ("Every place is given as its row and then its column.",
         "위치는 언제나 행, 열 순서로 주어집니다.");
    LeavesTheMap: "leaves-the-map", SHORTEST_ROUTE, ways 3, small,
        ("It can drive one cell outside the map.",
         "지도 밖으로 한 칸 나가서 다닐 수 있습니다."),
        ("Check your test of the bounds: rows and columns go from 1 to N.",
         "범위 검사를 확인하세요. 행 번호와 열 번호는 1부터 N까지입니다.");
    PassengersBlockRides: "passengers-block-rides", SHORTEST_ROUTE, ways 1, small,
        ("It won't drive through a cell where someone waits.",
         "승객이 기다리는 칸을 지나가지 않습니다."),
        ("Only walls block the taxi.",
         "택시를 막는 것은 벽뿐입니다.");
    QueueRunsEmpty: "queue-runs-empty", SHORTEST_ROUTE, ways 6, small,
        ("It gives up when its queue runs empty, though it has found its stop by then.",
         "찾던 곳을 이미 찾았는데도, 큐가 비면 실패로 봅니다."),
        ("The stop may be among the last cells. Check what was found after the loop as well.",
         "찾는 곳이 맨 마지막에 나올 수도 있습니다. 반복문이 끝난 뒤에도 찾은 것이 있는지 확인하세요.");
    SearchesOnPastTheFuel: "searches-on-past-the-fuel", SHORTEST_ROUTE, ways 11, small,
        ("It searches on after it has found its stop, and fails at a cell beyond the fuel.",
         "찾던 곳을 찾고도 탐색을 계속하다가, 연료로 갈 수 없는 칸을 만나면 실패로 봅니다."),
        ("End the search with the level of the nearest stop. Only the drive to that stop burns \
          fuel.",
         "가장 가까운 곳을 찾았으면 그 거리까지만 탐색하세요. 연료는 그곳까지 가는 만큼만 듭니다.");
    LooksOneLevelTooFar: "looks-one-level-too-far", SHORTEST_ROUTE, ways 2, small,
        ("It lets a passenger who is further away compete by row and column.",
         "더 멀리 있는 승객까지 행 번호와 열 번호로 비교합니다."),
        ("Only those at the smallest distance compete. Compare the distance first.",
         "가장 가까운 승객끼리만 비교합니다. 거리부터 비교하세요.");
    UsesAStack: "uses-a-stack", SHORTEST_ROUTE, ways 24, small,
        ("It searches with a stack.",
         "스택으로 탐색합니다."),
        ("Only a first-in, first-out queue finds shortest routes.",
         "먼저 넣은 것을 먼저 꺼내는 큐를 써야 최단 거리가 나옵니다.");
    OtherDirections: "wrong-directions", SHORTEST_ROUTE, ways 5, small,
        ("It lacks a direction, or also moves diagonally.",
         "한 방향이 빠졌거나 대각선으로도 이동합니다."),
        ("Check your table of directions: up, down, left and right.",
         "방향 배열이 상하좌우인지 확인하세요.");
    DrivesThroughWalls: "drives-through-walls", SHORTEST_ROUTE, ways 1, small,
        ("It drives through walls.",
         "벽을 뚫고 지나갑니다."),
        ("Never put a wall in the queue.",
         "벽은 큐에 넣지 마세요.");
    NeverEntersAnEdge: "never-enters-an-edge", SHORTEST_ROUTE, ways 6, small,
        ("It never enters the first or the last row or column.",
         "첫 행이나 열, 또는 마지막 행이나 열에 들어가지 않습니다."),
        ("Check your test of the bounds: rows and columns go from 1 to N.",
         "범위 검사를 확인하세요. 행 번호와 열 번호는 1부터 N까지입니다.");
    GivesUpAfterTwoSides: "gives-up-after-two-sides", SHORTEST_ROUTE, ways 1, small,
        ("It gives up on a ride longer than twice the map's side.",
         "목적지까지의 거리가 2N을 넘으면 포기합니다."),
        ("A winding route can pass nearly every cell.",
         "구불구불한 길은 거의 모든 칸을 지날 수도 있습니다.");
    MarksOnLeavingTheQueue: "marks-on-leaving-the-queue", SPEED, ways 1, large,
        ("It marks a cell visited only when it leaves the queue, or never.",
         "큐에서 꺼낼 때에야 방문 처리를 하거나, 아예 하지 않습니다."),
        ("Mark a cell when it enters the queue, or it enters once for every route to it.",
         "큐에 넣을 때 방문 처리를 하세요. 그러지 않으면 그 칸으로 가는 경로의 수만큼 큐에 \
          들어갑니다.");
    SearchesForEachPassenger: "searches-for-each-passenger", SPEED, ways 1, large,
        ("It runs one search for each waiting passenger.",
         "기다리는 승객마다 BFS를 따로 합니다."),
        ("Search once from the taxi, and not once for each passenger.",
         "승객마다 BFS를 하지 말고, 택시에서 한 번만 하세요.");
}
