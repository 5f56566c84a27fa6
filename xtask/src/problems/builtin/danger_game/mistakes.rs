//! danger-game's rules and known mistakes.

use crate::problems::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problems::catalogue::Rule;

pub(super) const ZONE_BOUNDS: Rule = Rule {
    code: "zone-bounds",
    title: "the bounds of a zone or of the board",
    advice: "Sort the two X's and the two Y's, include both borders, and use 501 by 501 cells.",
};
pub(super) const START_AND_GOAL: Rule = Rule {
    code: "start-and-goal",
    title: "a zone on the start or the goal",
    advice: "Only entering a cell counts: the start is harmless, and the goal is like any other cell.",
};
pub(super) const OVERLAP: Rule = Rule {
    code: "overlap",
    title: "zones that overlap",
    advice: "A dangerous cell costs one life however many zones cover it, and deadly wins.",
};

pub(super) const ZONE_KINDS: Rule = Rule {
    code: "zone-kinds",
    title: "the two kinds of zone",
    advice: "The dangerous zones come first, and the deadly ones second.",
};

mistakes! {
    UnsortedCorners: "unsorted-corners", ZONE_BOUNDS, ways 3, small,
        "expects the smaller corner of a zone first",
        "Use the min and max of the X's and of the Y's, for both kinds of zone.";
    SwapsWholeCorners: "swaps-whole-corners", ZONE_BOUNDS, ways 4, small,
        "puts the corners in order by one coordinate, or swaps them whole",
        "Sort the X's and the Y's separately.";
    BordersExcluded: "borders-excluded", ZONE_BOUNDS, ways 9, small,
        "leaves a border out of a zone",
        "Both borders belong to the zone: loop up to and including the larger coordinate.";
    ZonesOneTooLarge: "zones-one-too-large", ZONE_BOUNDS, ways 3, small,
        "paints one line past a zone's far borders",
        "Check the ends of your painting loops.";
    OneBorderMisplaced: "one-border-misplaced", ZONE_BOUNDS, ways 16, small,
        "paints one border of one kind of zone a line too near or too far",
        "Check both ends of both painting loops, for both kinds of zone.";
    MixesUpCoordinates: "mixes-up-coordinates", ZONE_BOUNDS, ways 2, small,
        "mixes up a zone's X and Y",
        "A line is X1 Y1 X2 Y2, for both kinds of zone.";
    BoardOf500: "board-of-500", ZONE_BOUNDS, ways 2, small,
        "has a board of 500 by 500",
        "Coordinates go from 0 to 500, which is 501 cells.";
    PaintsUpTo499: "paints-up-to-499", ZONE_BOUNDS, ways 3, small,
        "never paints coordinate 500",
        "Coordinates go from 0 to 500, and 500 is included.";
    BoardTooLarge: "board-too-large", ZONE_BOUNDS, ways 1, small,
        "can walk past coordinate 500",
        "The array may be larger than the board, but the search must stay within 0 to 500.";
    ChargesTheStart: "charges-the-start", START_AND_GOAL, ways 3, small,
        "loses a life on the start cell",
        "The start is never entered, so begin with 0 lives lost.";
    DiesOnTheStart: "dies-on-the-start", START_AND_GOAL, ways 1, small,
        "gives up when the start is deadly",
        "The start is never entered, so it is harmless.";
    GoalIsFree: "goal-is-free", START_AND_GOAL, ways 1, small,
        "loses no life on a dangerous goal",
        "Pay for a cell when you enter it, and that includes the goal.";
    EntersADeadlyGoal: "enters-a-deadly-goal", START_AND_GOAL, ways 2, small,
        "enters a deadly goal",
        "Check that a cell is not deadly before you check that it is the goal.";
    DangerOverDeath: "danger-over-death", OVERLAP, ways 1, small,
        "takes a cell that is both dangerous and deadly for dangerous",
        "Deadly wins, so paint the deadly zones last.";
    OverlapsAddUp: "overlaps-add-up", OVERLAP, ways 2, small,
        "adds up the dangerous zones on a cell",
        "Set the cell to dangerous; don't add to it.";
    ConfusesTheKinds: "confuses-the-kinds", ZONE_KINDS, ways 2, small,
        "takes the dangerous zones for deadly ones",
        "The first list of zones costs a life for each cell, and only the second can't be entered.";
    PlainQueue: "plain-queue", SHORTEST_ROUTE, ways 24, small,
        "uses a plain queue, and so finds the fewest moves",
        "Put safe cells at the front of a deque and dangerous ones at the back, or use Dijkstra.";
    SearchesDepthFirst: "searches-depth-first", SHORTEST_ROUTE, ways 2, small,
        "searches depth-first, and keeps the first walk that it finds",
        "The first walk need not be the cheapest. Use 0-1 BFS or Dijkstra.";
    EndsInTheLastLine: "ends-in-the-last-line", SHORTEST_ROUTE, ways 1, small,
        "ends its search when one coordinate is 500",
        "Both coordinates have to be 500.";
    NoWayIsANumber: "no-way-is-a-number", SHORTEST_ROUTE, ways 5, small,
        "prints the goal's first value when its search never gets there",
        "If the queue runs empty first, print -1.";
    LacksADirection: "lacks-a-direction", SHORTEST_ROUTE, ways 3, small,
        "never moves up, or never left",
        "The cheapest walk may lead away from the goal; search all four directions.";
    MovesDiagonally: "moves-diagonally", SHORTEST_ROUTE, ways 1, small,
        "also moves diagonally",
        "A move goes up, down, left or right.";
    WalksThroughDeath: "walks-through-death", SHORTEST_ROUTE, ways 3, small,
        "can enter deadly cells",
        "Never put a deadly cell in the queue.";
    InfinityIsTooSmall: "infinity-is-too-small", SHORTEST_ROUTE, ways 1, small,
        "takes more than 1000 lives for \"no way\"",
        "A winding walk can lose far more; start from a larger number.";
}
