use std::collections::HashMap;

use xtask::supervise::Ending;

use super::{InProcess, Numbers, STEPS, find};

mistakes! {
    "start-taxi":
    TiesBySearchOrder,
    TiesByColumnFirst,
    TiesByInputOrder,
    TiesByRowAlone,
    ChoosesByStraightLine,
    RefillsBeforeChecking,
    FailsOnAnEmptyTank,
    RefillsForTheApproach,
    TankHasACeiling,
    FuelIn16Bits,
    StopsShareOneGrid,
    DestinationsHoldOnePassenger,
    MissesDistanceZero,
    IgnoresUnreachableDestination,
    SkipsUnreachablePassengers,
    UnreachableIsMerelyFar,
    PassengersBlockRides,
    GivesUpAfterTwoSides
}

type Place = (i32, i32);

fn solver(mistake: Option<Mistake>) -> InProcess<impl Fn(Numbers<'_>) -> Result<String, Ending>> {
    InProcess(move |next: Numbers<'_>| {
        Ok(solve(next, &|this| mistake == Some(this)).unwrap_or(-1).to_string())
    })
}

/// The distance to each cell, and its place in the search's order.
fn search(start: Place, is_open: impl Fn(Place) -> bool) -> HashMap<Place, (i32, i32)> {
    let (mut found, mut queue) = (HashMap::from([(start, (0, 0))]), vec![start]);
    let mut done = 0;
    while let Some(&cell) = queue.get(done) {
        for next in STEPS.map(|(down, right)| (cell.0 + down, cell.1 + right)) {
            if is_open(next) && !found.contains_key(&next) {
                found.insert(next, (found[&cell].0 + 1, queue.len() as i32));
                queue.push(next);
            }
        }
        done += 1;
    }
    found
}

fn solve(next: Numbers<'_>, has: &dyn Fn(Mistake) -> bool) -> Option<i32> {
    let (side, count, full_tank) = (next(), next(), next());
    let map: Vec<i32> = (0..side * side).map(|_| next()).collect();
    let is_free = |(row, column): Place| {
        row.min(column) >= 1
            && row.max(column) <= side
            && map[((row - 1) * side + column - 1) as usize] == 0
    };
    let mut taxi = (next(), next());
    let mut waiting: Vec<(Place, Place)> = Vec::new();
    for _ in 0..count {
        let (pickup, destination) = ((next(), next()), (next(), next()));
        waiting.retain(|other| !(has(StopsShareOneGrid) && other.0 == destination));
        for other in waiting
            .iter_mut()
            .filter(|other| has(DestinationsHoldOnePassenger) && other.1 == destination)
        {
            other.1 = (0, 0);
        }
        waiting.push((pickup, destination));
    }

    let mut fuel = if has(FuelIn16Bits) { i32::from(full_tank as i16) } else { full_tank };
    while !waiting.is_empty() {
        let found = search(taxi, is_free);
        let rank = |(index, &(pickup, _)): (usize, &(Place, Place))| {
            let &(distance, order) =
                found.get(&pickup).filter(|it| it.0 > 0 || !has(MissesDistanceZero))?;
            let straight = (pickup.0 - taxi.0).abs() + (pickup.1 - taxi.1).abs();
            let tie = match () {
                () if has(TiesBySearchOrder) => (order, 0),
                () if has(TiesByColumnFirst) => (pickup.1, pickup.0),
                () if has(TiesByInputOrder) => (0, 0),
                () if has(TiesByRowAlone) => (pickup.0, order),
                () => pickup,
            };
            Some((
                if has(ChoosesByStraightLine) { straight } else { distance },
                tie,
                index,
                distance,
            ))
        };
        let Some((.., index, approach)) = waiting.iter().enumerate().filter_map(rank).min() else {
            return has(SkipsUnreachablePassengers).then_some(fuel);
        };
        let (pickup, destination) = waiting.remove(index);
        let is_open = |cell| {
            is_free(cell)
                && !(has(PassengersBlockRides)
                    && cell != destination
                    && waiting.iter().any(|it| it.0 == cell))
        };
        let ride = match search(pickup, is_open).get(&destination) {
            Some(&(ride, _)) if ride <= 2 * side || !has(GivesUpAfterTwoSides) => ride,
            None if has(IgnoresUnreachableDestination) => 0,
            None if has(UnreachableIsMerelyFar) => 9999,
            _ => return None,
        };
        let refill = 2 * (ride + if has(RefillsForTheApproach) { approach } else { 0 });
        fuel -= approach + ride;
        if fuel + if has(RefillsBeforeChecking) { refill } else { 0 }
            < i32::from(has(FailsOnAnEmptyTank))
        {
            return None;
        }
        fuel = (fuel + refill).min(if has(TankHasACeiling) { 500_000 } else { i32::MAX });
        taxi = destination;
    }
    Some(fuel)
}

#[test]
fn without_a_mistake_it_passes() {
    assert!(find("start-taxi", &solver(None), 2).is_none());
}

#[test]
fn the_number_of_cores_changes_nothing() {
    let inputs = [1, 2, 7].map(|workers| {
        find("start-taxi", &solver(Some(TiesBySearchOrder)), workers).unwrap().input
    });
    assert!(inputs[0] == inputs[1] && inputs[1] == inputs[2], "{inputs:?}");
}
