//! school-path's rules and known mistakes.

use crate::problems::builtin::common::{SHORTEST_ROUTE, mistakes};
use crate::problems::catalogue::{Rule, SPEED};

pub(super) const JAM_SHAPE: Rule = Rule {
    code: "jam-shape",
    title: "the shape of a jam",
    advice: "A jam closes each cell with |row - R| + |column - C| <= D. Print your map for D = 0, 1 and 2.",
};
pub(super) const GRID_EDGE: Rule = Rule {
    code: "grid-edge",
    title: "a jam that hangs over the edge",
    advice: "Skip each cell that is outside the grid, and go on with the rest of the jam.",
};
pub(super) const OVERLAP: Rule = Rule {
    code: "overlap",
    title: "jams that overlap",
    advice: "Draw each jam whole, whatever is on the map already.",
};
pub(super) const GRID_SIZE: Rule = Rule {
    code: "grid-size",
    title: "the size of the grid",
    advice: "Rows and columns go from 1 to 3000.",
};

mistakes! {
    OnlyRightAndDown: "only-right-and-down", SHORTEST_ROUTE, ways 1, small,
        "moves only right and down",
        "The way around a jam may lead up or left; search all four directions.";
    NeverUp: "never-up", SHORTEST_ROUTE, ways 1, small,
        "never moves up",
        "Check your table of directions.";
    NeverLeft: "never-left", SHORTEST_ROUTE, ways 1, small,
        "never moves left",
        "Check your table of directions.";
    MovesDiagonally: "moves-diagonally", SHORTEST_ROUTE, ways 2, small,
        "also moves diagonally",
        "A move goes up, down, left or right.";
    UsesAStack: "uses-a-stack", SHORTEST_ROUTE, ways 24, small,
        "searches with a stack",
        "Only a first-in, first-out queue finds the shortest walk.";
    CountsOneOff: "counts-one-off", SHORTEST_ROUTE, ways 2, small,
        "counts one move too many or too few",
        "The answer counts moves, not cells; the start is at distance 0.";
    PrintsTheStraightDistance: "prints-the-straight-distance", SHORTEST_ROUTE, ways 1, small,
        "prints N + M - 2 whenever there is a way",
        "A way around the jams may be longer; count the search's levels.";
    EndsInTheLastLine: "ends-in-the-last-line", SHORTEST_ROUTE, ways 3, small,
        "ends its search in the school's row or column, and not at the school",
        "Both the row and the column have to match.";
    NoWayIsANumber: "no-way-is-a-number", SHORTEST_ROUTE, ways 4, small,
        "prints YES and a number when its search never reaches the school",
        "If the queue runs empty first, print NO.";
    RadiusOneShort: "radius-one-short", JAM_SHAPE, ways 2, small,
        "makes each jam one cell too small",
        "A cell at distance exactly D is closed: use <=.";
    RadiusOneLong: "radius-one-long", JAM_SHAPE, ways 2, small,
        "makes each jam one cell too large",
        "A cell at distance D + 1 is free.";
    IgnoresRadiusZero: "ignores-radius-zero", JAM_SHAPE, ways 1, small,
        "draws nothing for D = 0",
        "Such a jam still closes its centre.";
    OutlineLacksItsTips: "outline-lacks-its-tips", JAM_SHAPE, ways 7, small,
        "leaves tips out of a diamond's outline",
        "Each side has D + 1 cells, with both of its ends.";
    OutlineLacksAHalf: "outline-lacks-a-half", JAM_SHAPE, ways 4, small,
        "draws only half of a diamond's outline",
        "Check the signs of all four sides.";
    NotADiamond: "not-a-diamond", JAM_SHAPE, ways 5, small,
        "draws a jam as a square, a disc, a cross or a star of eight rays",
        "The distance is |row - R| + |column - C|, which makes a diamond.";
    OnePartMisplaced: "one-part-misplaced", JAM_SHAPE, ways 16, small,
        "draws one tip or one side of a diamond a cell too near or too far",
        "Print your map for one jam with D = 2, and compare each tip and side.";
    CentreMisplaced: "centre-misplaced", JAM_SHAPE, ways 4, small,
        "puts a jam's centre on the wrong cell",
        "R is the row and C the column, and both count from 1.";
    TopTipMovedInsideTheGrid: "top-tip-moved-inside-the-grid", GRID_EDGE, ways 1, small,
        "begins a diamond at the first row when its tip is above the grid",
        "Work out a row's width from its distance to the centre, not from the first row drawn.";
    OutlineWrapsRound: "outline-wraps-round", GRID_EDGE, ways 3, small,
        "lets a cell outside the grid land on the far side",
        "Check both coordinates before you index. In Python a negative index is no error.";
    OutlineStopsAtTheEdge: "outline-stops-at-the-edge", GRID_EDGE, ways 2, small,
        "stops drawing a side when it leaves the grid",
        "The side may come back in; skip the cell and go on.";
    SkipsJamsOverTheEdge: "skips-jams-over-the-edge", GRID_EDGE, ways 1, small,
        "ignores a jam that doesn't fit in the grid",
        "Its part inside the grid is still closed.";
    OutlineStopsAtAnotherJam: "outline-stops-at-another-jam", OVERLAP, ways 1, small,
        "stops drawing a side when it meets another jam",
        "Draw each outline whole.";
    FloodStopsAtAnotherJam: "flood-stops-at-another-jam", OVERLAP, ways 2, small,
        "spreads each jam only over cells that are still free",
        "A jam reaches through other jams. Draw its outline from its centre and radius alone.";
    SkipsACoveredCentre: "skips-a-covered-centre", OVERLAP, ways 2, small,
        "ignores a jam whose centre is closed already",
        "That jam may reach further than the first.";
    OneJamForACentre: "one-jam-for-a-centre", OVERLAP, ways 2, small,
        "keeps one jam for each centre",
        "Jams may share a centre, and the largest decides.";
    ArrayOneShort: "array-one-short", GRID_SIZE, ways 1, large,
        "has room for only 2999 rows or columns",
        "Counting from 1, the arrays need 3001 places.";
    FillsEveryDiamond: "fills-every-diamond", SPEED, ways 1, large,
        "fills every diamond",
        "Mark only each outline: a walk can't cross it.";
}
