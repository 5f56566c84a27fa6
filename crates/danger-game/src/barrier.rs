//! Is there a way at all? The deadly zones alone can tell, without a search of the board.
//!
//! The start and the goal split the board's border in two. There is no way exactly when a chain of
//! deadly zones, each touching the next at least at a corner, joins one half to the other.

use gridcore::Cell;
use gridcore::search::shortest_chain;
use itertools::Itertools;

use crate::{Instance, START, Zone};

pub(crate) fn is_sealed(instance: &Instance) -> bool {
    let parts = instance.deadly.iter().flat_map(|&zone| without_start(zone)).collect_vec();
    chain_of(&parts, instance.size).is_some()
}

/// The indices of the fewest deadly zones that block the way together.
pub(crate) fn chain(instance: &Instance) -> Option<Vec<usize>> {
    let zones = instance.deadly.iter().enumerate();
    let parts = zones.flat_map(|(index, &zone)| without_start(zone).map(move |part| (index, part)));
    let (owners, parts): (Vec<usize>, Vec<Zone>) = parts.unzip();
    Some(chain_of(&parts, instance.size)?.into_iter().map(|part| owners[part]).unique().collect())
}

fn chain_of(parts: &[Zone], size: u32) -> Option<Vec<usize>> {
    let is_left_or_bottom = |zone: &Zone| zone.low.column == 0 || zone.high.row == size;
    let is_top_or_right = |zone: &Zone| zone.low.row == 0 || zone.high.column == size;
    shortest_chain(parts, is_left_or_bottom, is_top_or_right, |&one, &other| touches(one, other))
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
