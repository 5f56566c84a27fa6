//! The textbook method's steps, recorded and put into words for `--html`.

use gridcore::Cell;
use gridcore::report::Coordinates::Xy;
use gridcore::report::Trace;
use gridcore::search::Cost;
use itertools::iproduct;

use crate::input::ZONES;
use crate::{Instance, SIZE, START, Zone, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (size, count) = (instance.size, instance.dangerous.len().max(instance.deadly.len()));
    let (far, most) = (*SIZE.judge.end(), *ZONES.judge.end());
    if u64::from(size) > far || count as u64 > most {
        return Err(format!(
            "the size is {size} with up to {count} zones of a kind, and a page takes at most the \
             judge's {far} with {most}"
        ));
    }
    let mut trace = Trace::new(size + 1, size + 1);
    (trace.unit, trace.is_deque) = ("lives lost", true);
    trace.introduction =
        "Walk from S to G and lose the fewest lives. First paint the zones on the board.".into();
    let kinds = [
        (
            &instance.dangerous,
            Cost::One,
            "Paint the dangerous zones",
            "Dangerous",
            "Entering one of its cells costs a life",
        ),
        (
            &instance.deadly,
            Cost::Wall,
            "Paint the deadly zones",
            "Deadly",
            "Deadly zones are painted last, because they win",
        ),
    ];
    for (zones, cost, phase, kind, why) in kinds {
        for (zone @ Zone { low, high }, number) in zones.iter().copied().zip(1..) {
            let caption = format!(
                "{kind} zone {number} goes from {} to {}, borders included. {why}.",
                Xy.show(low),
                Xy.show(high)
            );
            trace.stroke(phase, zone.shape(), caption);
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
    (search.title, search.route) = ("Search".into(), route);
    search.introduction = "Put the start in the deque, with no lives lost. Safe cells will go to the \
                           front and dangerous ones to the back, which keeps it in order of lives lost."
        .into();
    search.ending = lives
        .map_or(
            "The deque is empty, and the goal was never in it.",
            |_| "The goal is at the front of the deque, so no cheaper way to it is left.",
        )
        .into();
    if instance.dangerous.iter().chain(&instance.deadly).any(|zone| zone.covers(START)) {
        for text in [&mut search.introduction, &mut search.ending] {
            text.push(' ');
            text.push_str("The start lies in a zone, but it is never entered, so it is free.");
        }
    }
    Ok(trace)
}
