//! Is there a way at all? The deadly zones alone can tell, without a search of the board.
//!
//! The start and the goal split the board's border in two. There is no way exactly when a chain of
//! deadly zones, each touching the next at least at a corner, joins one half to the other.

use gridcore::Cell;

use crate::{Instance, START, Zone};

pub(crate) fn is_sealed(instance: &Instance) -> bool {
    let size = instance.size;
    let is_left_or_bottom = |zone: &Zone| zone.low.column == 0 || zone.high.row == size;
    let is_top_or_right = |zone: &Zone| zone.low.row == 0 || zone.high.column == size;

    let zones = instance.deadly.iter().flat_map(|&zone| without_start(zone));
    let (mut chain, mut loose): (Vec<Zone>, Vec<Zone>) = zones.partition(is_left_or_bottom);
    while let Some(zone) = chain.pop() {
        if is_top_or_right(&zone) {
            return true;
        }
        chain.extend(loose.extract_if(.., |other| touches(zone, *other)));
    }
    false
}

/// The start is harmless, so a zone on it counts as its parts to the right and below.
fn without_start(zone: Zone) -> impl Iterator<Item = Zone> {
    let lows = match zone.low {
        START => [Some(Cell::new(0, 1)), Some(Cell::new(1, 0))],
        low => [Some(low), None],
    };
    lows.into_iter()
        .flatten()
        .filter(move |&low| zone.covers(low))
        .map(move |low| Zone { low, ..zone })
}

fn touches(one: Zone, other: Zone) -> bool {
    (one.low.row <= other.high.row + 1)
        && (other.low.row <= one.high.row + 1)
        && (one.low.column <= other.high.column + 1)
        && (other.low.column <= one.high.column + 1)
}
