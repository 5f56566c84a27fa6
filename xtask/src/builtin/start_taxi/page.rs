//! Where on a counter-example's page a rule applies, and what a mutant does there.

use gridcore::Cell;
use gridcore::locale::pick;
use gridcore::report::Coordinates::RowColumn;
use gridcore::report::{Model, Moment};
use gridcore::tr;
use start_taxi::{Instance, Problem, Settings};

use super::mistakes::{DISTANCE_ZERO, FUEL, TIE_BREAK, UNREACHABLE};
use super::mutant::{Trip, run};
use crate::builtin::common::model;
use crate::problem::{Mutant, Reply};

/// Each trip has two searches: the approach and the ride.
pub(super) fn moment(input: &str, rule: &str) -> Option<Moment> {
    let day = Instance::read(input, Settings::STRICT).ok()?.day();
    let (mut trips, failure) = (day.trips.iter(), day.failure.as_ref());
    let failing = |has_it: &dyn Fn(&start_taxi::Failure) -> bool| {
        failure.filter(|it| has_it(it)).map(|_| day.trips.len())
    };
    let last = failure.map(|it| 2 * day.trips.len() + usize::from(it.approach.is_some()));
    let search = if rule == TIE_BREAK.code {
        2 * trips
            .position(|it| !it.tied_with.is_empty())
            .or(failing(&|it| !it.tied_with.is_empty()))?
    } else if rule == DISTANCE_ZERO.code {
        2 * trips.position(|it| it.approach == 0).or(failing(&|it| it.approach == Some(0)))?
    } else if rule == FUEL.code {
        trips.position(|it| it.fuel_on_arrival() == 0).map(|trip| 2 * trip + 1).or(last)?
    } else {
        last.filter(|_| rule == UNREACHABLE.code)?
    };
    Some(Moment::Ending(search))
}

pub(super) fn departure(input: &str, mutant: Mutant<'_>) -> Option<(Moment, Model)> {
    let ((_, right), (reply, wrong)) = (run(input, Mutant(&[])), run(input, mutant));
    // The plain solution finds a passenger beyond the fuel too, where the page's search has stopped.
    let day = Instance::read(input, Settings::STRICT).ok()?.day();
    let searches =
        2 * day.trips.len() + day.failure.map_or(0, |it| 1 + usize::from(it.approach.is_some()));
    let turn = right
        .iter()
        .zip(&wrong)
        .take_while(|(one, other)| one == other && one.fuel_after.is_some())
        .count();
    let stop = match reply {
        Reply::Prints(output) => tr!(
            "It ends the day here, and prints {output}.",
            "여기서 운행을 끝냅니다. 출력은 {output}입니다."
        ),
        Reply::TimesOut => pick("It goes on without end.", "운행이 끝나지 않습니다.").into(),
        Reply::Crashes => pick("It crashes here.", "여기서 런타임 에러가 납니다.").into(),
    };
    let Some(&Trip { pickup, approach, is_approach_paid, ride, fuel_after }) = wrong.get(turn)
    else {
        return Some((Moment::Ending((2 * turn).min(searches - 1)), model(stop, &[], Vec::new())));
    };
    let cell = Cell::new(pickup.0 as u32 - 1, pickup.1 as u32 - 1);
    let (place, usual) = (RowColumn.show(cell), right.get(turn));
    let is_other = usual.is_none_or(|it| it.pickup != pickup);
    let is_miscounted = usual.is_some_and(|it| it.approach != approach);
    let is_approach = is_other || is_miscounted || !is_approach_paid;
    let sentence = match (ride, fuel_after) {
        _ if !is_other && !is_approach_paid => tr!(
            "It drives to the passenger at {place}, and burns no fuel on the way.",
            "{place} 칸의 승객에게 가는 동안 연료를 쓰지 않습니다."
        ),
        _ if is_approach => {
            tr!(
                "It takes the passenger at {place}, and counts {approach} for the approach.",
                "{place} 칸의 승객을 태우고, 거기까지의 거리를 {approach}칸으로 셉니다."
            )
        }
        (Some(ride), Some(fuel)) => {
            tr!(
                "It counts {ride} for this ride, and goes on with {fuel} fuel.",
                "목적지까지의 거리를 {ride}칸으로 셉니다. 그 뒤의 연료는 {fuel}입니다."
            )
        }
        _ => stop,
    };
    let moment = Moment::Ending((2 * turn + usize::from(!is_approach)).min(searches - 1));
    Some((moment, model(sentence, is_other.then_some(cell).as_slice(), Vec::new())))
}
