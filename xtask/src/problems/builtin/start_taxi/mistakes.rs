//! start-taxi's rules and known mistakes.

use crate::problems::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problems::catalogue::{Rule, SPEED};

pub(super) const TIE_BREAK: Rule = Rule {
    code: "tie-break",
    title: "the tie-break",
    advice: "Among all the nearest passengers, take the smallest row number, then the smallest column number.",
};
pub(super) const DISTANCE_ZERO: Rule = Rule {
    code: "distance-zero",
    title: "the passenger on the taxi's own cell",
    advice: "That passenger is at distance 0: serve them first, and remove them like any other.",
};
pub(super) const FUEL: Rule = Rule {
    code: "fuel",
    title: "the fuel",
    advice: "Pay for the approach and the ride, fail only below 0, and then add twice the ride. A cell that a search only looks at burns no fuel.",
};
pub(super) const UNREACHABLE: Rule = Rule {
    code: "unreachable",
    title: "a stop that can't be reached",
    advice: "If walls shut off any pickup or destination, the answer is -1.",
};
pub(super) const SHARED_CELLS: Rule = Rule {
    code: "shared-cells",
    title: "stops that share a cell",
    advice: "A destination may be someone else's pickup or destination. Keep it with its passenger.",
};

mistakes! {
    TiesBySearchOrder: "ties-by-search-order", TIE_BREAK, ways 24, small,
        "takes the first passenger its search meets",
        "Look at the whole level, then take the smallest row number and column number.";
    TiesByRowAlone: "ties-by-row-alone", TIE_BREAK, ways 5, small,
        "settles a tie by the row, but not by the smaller column number",
        "When the rows are equal, take the smaller column number.";
    TiesByColumnFirst: "ties-by-column-first", TIE_BREAK, ways 2, small,
        "settles a tie by the column before the row",
        "Compare the distance, then the row, then the column.";
    TiesByInputOrder: "ties-by-input-order", TIE_BREAK, ways 2, small,
        "settles a tie by the order of the input",
        "Compare the distance, then the pickup's row, then its column.";
    TiesToTheHigherRow: "ties-to-the-higher-row", TIE_BREAK, ways 2, small,
        "gives a tie to the larger row number",
        "The smallest row number goes first; check the direction of your comparison.";
    TiesToTheLastFound: "ties-to-the-last-found", TIE_BREAK, ways 24, small,
        "takes the last of the nearest passengers that its search meets",
        "Keep a later one only if its row is smaller, or its row is the same and its column smaller.";
    MissesDistanceZero: "misses-distance-zero", DISTANCE_ZERO, ways 3, small,
        "overlooks a passenger on the taxi's own cell",
        "Check the start cell before its neighbours, and don't use distance 0 to mean \"not found\".";
    KeepsDistanceZero: "keeps-distance-zero", DISTANCE_ZERO, ways 1, small,
        "never removes a passenger who was found on the taxi's own cell",
        "Remove that passenger as you do the others.";
    RefillsBeforeChecking: "refills-before-checking", FUEL, ways 2, small,
        "refills before it checks that the ride could be paid for",
        "Subtract the ride, fail if that is below 0, and only then refill.";
    FailsOnAnEmptyTank: "fails-on-an-empty-tank", FUEL, ways 3, small,
        "fails when the taxi arrives with exactly 0",
        "Arriving with 0 succeeds; fail only below 0.";
    GivesUpAtTheFirstEmptyCell: "gives-up-at-the-first-empty-cell", FUEL, ways 24, small,
        "ends the ride's search at the first cell where the tank is empty",
        "The destination may come later in that level. Find the distance first, then check the fuel.";
    ChecksEachLegAlone: "checks-each-leg-alone", FUEL, ways 1, small,
        "compares each leg with the fuel, but not their sum",
        "Subtract the approach before you check the ride.";
    DrivesPastEmpty: "drives-past-empty", FUEL, ways 2, small,
        "lets the fuel go below 0",
        "The day fails as soon as a step can't be paid for.";
    RefillsForTheApproach: "refills-for-the-approach", FUEL, ways 1, small,
        "refills for the approach as well as the ride",
        "The refill is twice the ride alone.";
    RefillIsNotTwice: "wrong-refill", FUEL, ways 3, small,
        "gains the wrong amount from a ride",
        "Subtract the ride, then add twice the ride.";
    RefillReplacesTheFuel: "refill-replaces-the-fuel", FUEL, ways 1, small,
        "throws away the fuel that is left when it refills",
        "Add the refill to what is left in the tank.";
    ApproachIsFree: "approach-is-free", FUEL, ways 2, small,
        "doesn't pay for the approach",
        "Every step burns 1 fuel, with or without a passenger.";
    TankHasACeiling: "tank-has-a-ceiling", FUEL, ways 2, small,
        "lets the tank hold only so much",
        "The tank has no ceiling.";
    FuelIn16Bits: "fuel-in-16-bits", FUEL, ways 1, small,
        "keeps the fuel in 16 bits",
        "The fuel starts at up to 500,000 and grows; use 32 bits.";
    IgnoresUnreachableDestination: "ignores-unreachable-destination", UNREACHABLE, ways 1, small,
        "takes a ride with no way for a ride of length 0",
        "Check that the search found the destination.";
    SkipsUnreachablePassengers: "skips-unreachable-passengers", UNREACHABLE, ways 1, small,
        "prints the fuel when the passengers who are left can't be reached",
        "Unless everyone is served, the answer is -1.";
    UnreachableIsMinusOne: "unreachable-is-minus-one", UNREACHABLE, ways 2, small,
        "computes with the -1 that stands for \"no way\"",
        "Check for \"no way\" before you use a distance.";
    UnreachableIsMerelyFar: "unreachable-is-merely-far", UNREACHABLE, ways 4, small,
        "uses a large number for \"no way\", which a full tank can pay",
        "Check for \"no way\" before you use a distance.";
    UnreachableOverflows: "unreachable-overflows", UNREACHABLE, ways 1, small,
        "adds to the largest integer, which stands for \"no way\" and overflows",
        "Check for \"no way\" before you use a distance.";
    UnreachableCrashes: "unreachable-crashes", UNREACHABLE, ways 3, small,
        "crashes when a search finds no way",
        "Check that the search found something before you use its result.";
    UnreachablePickupIsANumber: "unreachable-pickup-is-a-number", UNREACHABLE, ways 5, small,
        "drives to a passenger who can't be reached, at a distance that only stands for \"no way\"",
        "If the search reaches nobody who waits, the answer is -1.";
    StopsShareOneGrid: "stops-share-one-grid", SHARED_CELLS, ways 1, small,
        "writes destinations over pickups in one grid",
        "A destination may be someone's pickup. Keep it with its passenger, not in the map.";
    DestinationsHoldOnePassenger: "destinations-hold-one-passenger", SHARED_CELLS, ways 1, small,
        "keeps one passenger for each destination's cell",
        "Several passengers may go to one cell. Keep each destination with its passenger.";
    DropOffClearsTheCell: "drop-off-clears-the-cell", SHARED_CELLS, ways 1, small,
        "clears the destination's cell, and with it anyone who waits there",
        "Remove a passenger from the pickup only.";
    ChoosesByStraightLine: "chooses-by-straight-line", SHORTEST_ROUTE, ways 1, small,
        "chooses the passenger by the straight distance, through walls",
        "The nearest passenger is the one with the shortest drive.";
    RidesByStraightLine: "rides-by-straight-line", SHORTEST_ROUTE, ways 2, small,
        "measures a ride by the straight distance, through walls",
        "The ride needs a search of its own.";
    PassengersBlockRides: "passengers-block-rides", SHORTEST_ROUTE, ways 1, small,
        "won't drive through a cell where someone waits",
        "Only walls block the taxi.";
    QueueRunsEmpty: "queue-runs-empty", SHORTEST_ROUTE, ways 2, small,
        "takes the chosen passenger only when its search reaches a further level",
        "The queue may run empty first. Take the passenger after the loop as well.";
    SearchesOnPastTheFuel: "searches-on-past-the-fuel", SHORTEST_ROUTE, ways 8, small,
        "searches on after it has found its stop, and fails at a cell beyond the fuel",
        "End the search with the level of the nearest stop. Only the drive to that stop burns fuel.";
    LooksOneLevelTooFar: "looks-one-level-too-far", SHORTEST_ROUTE, ways 2, small,
        "lets a passenger who is further away compete by row and column",
        "Only those at the smallest distance compete. Compare the distance first.";
    UsesAStack: "uses-a-stack", SHORTEST_ROUTE, ways 24, small,
        "searches with a stack",
        "Only a first-in, first-out queue finds shortest routes.";
    OtherDirections: "wrong-directions", SHORTEST_ROUTE, ways 5, small,
        "lacks a direction, or also moves diagonally",
        "Check your table of directions: up, down, left and right.";
    DrivesThroughWalls: "drives-through-walls", SHORTEST_ROUTE, ways 1, small,
        "drives through walls",
        "Never put a wall in the queue.";
    NeverEntersAnEdge: "never-enters-an-edge", SHORTEST_ROUTE, ways 6, small,
        "never enters the first or the last row or column",
        "Check your test of the bounds: rows and columns go from 1 to N.";
    GivesUpAfterTwoSides: "gives-up-after-two-sides", SHORTEST_ROUTE, ways 1, small,
        "gives up on a ride longer than twice the map's side",
        "A winding route can pass nearly every cell.";
    MarksOnLeavingTheQueue: "marks-on-leaving-the-queue", SPEED, ways 1, large,
        "marks a cell visited only when it leaves the queue, or never",
        "Mark a cell when it enters the queue, or it enters once for every route to it.";
    SearchesForEachPassenger: "searches-for-each-passenger", SPEED, ways 1, large,
        "runs one search for each waiting passenger",
        "One search from the taxi gives the distance to all of them.";
}
