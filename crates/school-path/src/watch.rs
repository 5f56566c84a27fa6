//! The textbook method's steps, recorded and put into words for `--html`.

use gridcore::report::Coordinates::RowColumn;
use gridcore::report::Trace;
use gridcore::search::Cost;

use crate::input::{JAMS, SIDE};
use crate::{Instance, textbook};

pub(crate) fn trace(instance: &Instance) -> Result<Trace, String> {
    let (&Instance { rows, columns, .. }, count) = (instance, instance.jams.len());
    let (side, most) = (*SIDE.judge.end(), *JAMS.judge.end());
    if u64::from(rows.max(columns)) > side || count as u64 > most {
        return Err(format!(
            "this is {rows} by {columns} with {count} jams, and a page takes at most the judge's \
             {side} by {side} with {most}"
        ));
    }
    let mut trace = Trace::new(rows, columns);
    trace.introduction =
        "Walk from S to G around the jams. First mark only the outline of each jam: a \
                          walk can't step over it, and filling every jam would be too slow."
            .into();
    for (jam, number) in instance.jams.iter().zip(1..) {
        let (centre, radius) = (RowColumn.show(jam.centre), jam.radius);
        let caption = format!(
            "Jam {number}: close the cells at distance exactly {radius} from its centre {centre}."
        );
        trace.stroke("Draw the outlines", jam.shape(), caption);
        if trace.is_by_cell {
            textbook::outline(instance, *jam, |cell| trace.paint(cell, Cost::Wall));
        }
    }
    let moves = textbook::fewest_moves(instance, &mut trace);
    let route =
        trace.route_to(instance.school()).map(|route| trace.blocks_on(&route)).unwrap_or_default();
    let search = &mut trace.searches[0];
    (search.title, search.route) = ("Search".into(), route);
    search.introduction = "Put home in the queue, with distance 0. The first cell in is the first \
                           out, so the search reaches cells in order of distance."
        .into();
    search.ending = moves
        .map_or("The queue is empty, and the school was never in it.".into(), |moves| {
            format!("The school is in the level at distance {moves}.")
        });
    Ok(trace)
}
