//! The fast method: choose passengers by a search on bits, and measure the rides in batches.
//!
//! Who is served next depends on where the last ride ended, not on how long it was. Lengths only
//! matter to the tank. So we can choose many passengers first, and measure their rides later.
//!
//! 1. **Choose** each passenger by bit-parallel breadth-first search ([`Wave::nearest`]). One level of
//!    the search holds all the nearest passengers, and the first in row order wins the tie. Where the
//!    taxi keeps coming back, it keeps a sorted list instead ([`chooser`](crate::chooser)).
//! 2. **Test for a ride without a detour** ([`StraightRoutes`]). Its length is the Manhattan distance.
//! 3. **Measure the other rides together**, by divide and conquer ([`Wave::distances`]).
//! 4. **Pay** for the batch in order, by the statement's rules. That is the loop below.
//!
//! [`Dispatcher`] does steps 1 to 3.
//!
//! [`Wave::nearest`]: gridcore::search::Wave::nearest
//! [`StraightRoutes`]: gridcore::search::StraightRoutes
//! [`Wave::distances`]: gridcore::search::Wave::distances

use crate::Instance;
use crate::dispatcher::{Dispatcher, Fare};

/// Drives the whole day, and returns the fuel left unless it fails. `chosen` is shown each fare and
/// the fuel before it, a fare that fails included.
pub(crate) fn drive(instance: &Instance, mut chosen: impl FnMut(Fare, u64)) -> Option<u64> {
    let mut dispatcher = Dispatcher::new(instance);
    let mut fuel = instance.fuel;
    let mut fares = Vec::with_capacity(instance.passengers.len());
    while dispatcher.still_waiting > 0 {
        dispatcher.plan(fuel, &mut fares);
        if fares.is_empty() {
            return None;
        }
        dispatcher.measure(&mut fares);
        for fare in fares.drain(..) {
            chosen(fare, fuel);
            let ride = u64::from(fare.ride?);
            fuel = fuel.checked_sub(u64::from(fare.approach) + ride)? + 2 * ride;
        }
    }
    Some(fuel)
}
