//! A plain solution to start-taxi, in which each known mistake can be switched on.

use std::collections::VecDeque;

use itertools::iproduct;

use super::mistakes::Wrong;
use crate::builtin::common::{DIAGONALS, Step, directions, numbers};
use crate::problem::{Mutant, Reply};

/// A row and a column, from 1.
pub(super) type Place = (i32, i32);

/// More entries than a queue takes within the time limit.
const MOST_ENTRIES: u64 = 100_000_000;
/// More cells than an interpreter visits within it.
const MOST_VISITS: i32 = 4_000_000;
/// A day with so many trips to spare never ends.
const ENDLESS: i32 = 40;

#[derive(Clone, Copy)]
struct Passenger {
    pickup: Place,
    destination: Place,
}

/// How a search reached a cell.
#[derive(Clone, Copy)]
struct Visit {
    distance: i32,
    /// How many cells were reached before it.
    order: i32,
}

struct Taxi<'a> {
    mutant: Mutant<'a>,
    side: i32,
    /// With a ring of cells round the map.
    walls: Vec<bool>,
    at: Place,
    waiting: Vec<Passenger>,
    has_crashed: bool,
    is_endless: bool,
    trips: Vec<Trip>,
}

/// As much of a trip as the solution got through.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Trip {
    pub pickup: Place,
    pub approach: i32,
    pub is_approach_paid: bool,
    pub ride: Option<i32>,
    pub fuel_after: Option<i32>,
}

pub(super) fn solve(input: &str, mutant: Mutant<'_>) -> Reply {
    run(input, mutant).0
}

pub(super) fn run(input: &str, mutant: Mutant<'_>) -> (Reply, Vec<Trip>) {
    let mut next = numbers(input);
    let (side, count, fuel) = (next(), next(), next());
    let swapped = |way: usize, (row, column): Place| {
        if mutant.way(Wrong::SwapsRowAndColumn) == Some(way) {
            (column, row)
        } else {
            (row, column)
        }
    };
    let cells: Vec<i32> = (0..side * side).map(|_| next()).collect();
    let is_wall = |place: Place| {
        let (row, column) = swapped(0, place);
        let (is_before, is_past) = (row.min(column) < 1, row.max(column) > side);
        if is_before || is_past {
            let way = mutant.way(Wrong::LeavesTheMap);
            return way.is_none_or(|way| [false, is_before, is_past][way]);
        }
        let (last, first) = ([row, column].map(|at| at == side), [row, column].map(|at| at == 1));
        let edges =
            [last[0] || last[1], last[0], last[1], first[0] || first[1], first[0], first[1]];
        cells[((row - 1) * side + column - 1) as usize] == 1
            && !mutant.has(Wrong::DrivesThroughWalls)
            || mutant.way(Wrong::NeverEntersAnEdge).is_some_and(|way| edges[way])
    };
    let walls = iproduct!(0..=side + 1, 0..=side + 1).map(is_wall).collect();
    let mut taxi = Taxi {
        mutant,
        side,
        walls,
        at: swapped(1, (next(), next())),
        waiting: Vec::new(),
        has_crashed: false,
        is_endless: false,
        trips: Vec::new(),
    };
    for _ in 0..count {
        let (pickup, destination) = ((next(), next()), swapped(2, (next(), next())));
        if mutant.has(Wrong::StopsShareOneGrid) {
            taxi.waiting.retain(|other| other.pickup != destination);
        }
        for other in &mut taxi.waiting {
            if mutant.has(Wrong::DestinationsHoldOnePassenger) && other.destination == destination {
                other.destination = (-1, -1);
            }
        }
        taxi.waiting.push(Passenger { pickup, destination });
    }
    if mutant.has(Wrong::MarksOnLeavingTheQueue) && taxi.shortest_routes() > MOST_ENTRIES {
        return (Reply::TimesOut, Vec::new());
    }
    if mutant.has(Wrong::SearchesForEachPassenger)
        && count.pow(2) / 2 * taxi.walls.iter().filter(|&&wall| !wall).count() as i32 > MOST_VISITS
    {
        return (Reply::TimesOut, Vec::new());
    }
    let fuel = taxi.drive(count, fuel);
    let reply = Reply::Prints(fuel.unwrap_or(-1).to_string());
    let reply = if taxi.is_endless { Reply::TimesOut } else { reply };
    (if taxi.has_crashed { Reply::Crashes } else { reply }, taxi.trips)
}

impl Taxi<'_> {
    fn drive(&mut self, count: i32, first_fuel: i32) -> Option<i32> {
        let mutant = self.mutant;
        let mut fuel =
            if mutant.has(Wrong::FuelIn16Bits) { (first_fuel as i16).into() } else { first_fuel };
        let ceiling =
            mutant.way(Wrong::TankHasACeiling).map_or(i32::MAX, |way| [500_000, first_fuel][way]);
        // Such a loop goes on while anyone waits, and doesn't count the trips.
        let is_uncounted = [Wrong::KeepsDistanceZero, Wrong::KeepsThePassenger]
            .iter()
            .any(|&it| mutant.way(it) == Some(1));
        for left in (0..if is_uncounted { 2 * count + ENDLESS } else { count }).rev() {
            if self.waiting.is_empty() && is_uncounted {
                return Some(fuel);
            }
            let visits = self.search(
                self.at,
                mutant
                    .way(Wrong::TiesBySearchOrder)
                    .or(mutant.way(Wrong::TiesToTheLastFound))
                    .unwrap_or(0),
                &[],
            );
            let Some((index, approach)) = self.choose(&visits) else {
                self.has_crashed =
                    mutant.way(Wrong::UnreachableCrashes).is_some_and(|way| way != 1);
                return mutant.has(Wrong::SkipsUnreachablePassengers).then_some(fuel);
            };
            if self.fails_further_on(&visits, approach, fuel) {
                return None;
            }
            let [to_approach, to_ride] = mutant
                .way(Wrong::CountsOneOff)
                .map_or([0, 0], |way| [[1, 0], [0, 1], [-1, 0], [0, -1]][way]);
            let (passenger, approach) = (self.waiting[index], approach + to_approach);
            self.trips.push(Trip {
                pickup: passenger.pickup,
                approach,
                is_approach_paid: approach == 0 || !mutant.has(Wrong::ApproachIsFree),
                ride: None,
                fuel_after: None,
            });
            let is_kept = mutant.has(Wrong::KeepsThePassenger)
                || mutant.has(Wrong::KeepsDistanceZero) && approach == 0;
            if !is_kept {
                self.waiting.remove(index);
            }
            let ride = self.ride(passenger, fuel.wrapping_sub(approach))?.wrapping_add(to_ride);
            self.trips.last_mut()?.ride = Some(ride);
            fuel = pay(fuel, approach, ride, left == 0, mutant)?.min(ceiling);
            self.trips.last_mut()?.fuel_after = Some(fuel);
            let behind = mutant.way(Wrong::StaysBehind).map(|way| [passenger.pickup, self.at][way]);
            self.at = behind.unwrap_or(passenger.destination);
            if mutant.has(Wrong::DropOffClearsTheCell) {
                self.waiting.retain(|other| other.pickup != passenger.destination);
            }
        }
        self.is_endless = is_uncounted;
        Some(fuel)
    }

    /// Whether a pickup search that goes on past `approach` meets a cell that makes it give up.
    fn fails_further_on(&self, visits: &[Option<Visit>], approach: i32, fuel: i32) -> bool {
        let Some(way) = self.mutant.way(Wrong::SearchesOnPastTheFuel) else { return false };
        let furthest = visits.iter().flatten().map(|it| it.distance).max().unwrap_or(0);
        let pickups = self.waiting.iter().filter_map(|it| self.visit(visits, it.pickup));
        let last_pickup = pickups.map(|it| it.distance).max().unwrap_or(0);
        let [one_more, two_more] = [1, 2].map(|more| furthest.min(approach + more));
        [
            furthest,
            furthest + 1,
            last_pickup,
            last_pickup + 1,
            one_more + 1,
            two_more,
            two_more + 1,
            0,
            0,
            furthest,
            furthest + 1,
        ][way]
            > fuel
    }

    /// The next passenger's index, and the length of the approach.
    fn choose(&self, visits: &[Option<Visit>]) -> Option<(usize, i32)> {
        let mutant = self.mutant;
        let pickups = self.waiting.iter().filter_map(|it| self.visit(visits, it.pickup));
        let nearest = pickups.map(|it| it.distance).min().unwrap_or(0);
        let ranks = self.waiting.iter().enumerate().filter_map(|(index, passenger)| {
            let (row, column) = passenger.pickup;
            let unreached = (mutant.way(Wrong::UnreachableIsMinusOne) == Some(1))
                .then_some(-1)
                .or(mutant
                    .way(Wrong::UnreachablePickupIsANumber)
                    .map(|way| [0, 400, 401, 1000, 9999][way]))
                .map(|distance| Visit { distance, order: 0 });
            let Visit { mut distance, order } =
                self.visit(visits, passenger.pickup).or(unreached)?;
            match mutant.way(Wrong::MissesDistanceZero) {
                Some(0) if distance == 0 => return None,
                // The start was not marked, so the search comes back to it.
                Some(1) if distance == 0 => distance = 2,
                _ => {}
            }
            let listed = index as i32;
            let ties: [(Wrong, &[(i32, i32)]); 6] = [
                (Wrong::TiesToTheLastFound, &[(-order, 0); 24]),
                (Wrong::TiesBySearchOrder, &[(order, 0); 24]),
                (
                    Wrong::TiesByRowAlone,
                    &[-order, order, -column, listed, -listed].map(|then| (row, then)),
                ),
                (Wrong::TiesByColumnFirst, &[(column, row), (column, order)]),
                (Wrong::TiesByInputOrder, &[(listed, 0), (-listed, 0)]),
                (Wrong::TiesToTheHigherRow, &[(-row, column), (-row, -column)]),
            ];
            let tie = ties.iter().find_map(|&(wrong, keys)| Some(keys[mutant.way(wrong)?]));
            let straight = manhattan(self.at, passenger.pickup);
            let nearness = match mutant.way(Wrong::LooksOneLevelTooFar) {
                _ if mutant.has(Wrong::ChoosesByStraightLine) => straight,
                Some(0) => distance.max(nearest + 1),
                Some(_) => 0,
                None => distance,
            };
            Some((nearness, tie.unwrap_or((row, column)), index, distance))
        });
        let (.., index, approach) = ranks.min()?;
        let is_lost = mutant
            .way(Wrong::QueueRunsEmpty)
            .is_some_and(|way| self.runs_empty(way, visits, approach))
            || mutant.way(Wrong::MissesDistanceZero) == Some(2) && approach == 0;
        (!is_lost).then_some((index, approach))
    }

    /// Whether the queue is empty by the time that a search would take the passenger at `approach`.
    fn runs_empty(&self, way: usize, visits: &[Option<Visit>], approach: i32) -> bool {
        let level = |visits: &[Option<Visit>], distance| {
            visits.iter().flatten().filter(|it| it.distance == distance).count()
        };
        let is_near =
            |it: &Place| self.visit(visits, *it).is_some_and(|it| it.distance == approach);
        let nearest: Vec<Place> = self.waiting.iter().map(|it| it.pickup).filter(is_near).collect();
        let (here, beyond) = (level(visits, approach), level(visits, approach + 1));
        match way {
            0 => beyond == 0,
            1 => beyond == 0 && here == 1,
            // It doesn't go on from a passenger's cell.
            2 => approach > 0 && level(&self.search(self.at, 0, &nearest), approach + 1) == 0,
            // It doesn't put such a cell in the queue.
            3 => approach > 0 && here == nearest.len(),
            // It takes out one cell of the next level, and then asks whether the queue is empty.
            4 => beyond <= 1,
            _ => false,
        }
    }

    /// The length of the ride, which begins with `fuel`.
    fn ride(&mut self, Passenger { pickup, destination }: Passenger, fuel: i32) -> Option<i32> {
        let mutant = self.mutant;
        let others = self.waiting.iter().map(|other| other.pickup);
        let closed: Vec<Place> = others
            .filter(|&at| mutant.has(Wrong::PassengersBlockRides) && at != destination)
            .collect();
        let giving_up = mutant.way(Wrong::GivesUpAtTheFirstEmptyCell);
        let start = if mutant.has(Wrong::RidesFromTheTaxi) { self.at } else { pickup };
        let visits = self.search(start, giving_up.unwrap_or(0), &closed);
        let straight = manhattan(pickup, destination);
        let Some(Visit { distance, order }) = self.visit(&visits, destination) else {
            self.has_crashed = mutant.way(Wrong::UnreachableCrashes).is_some_and(|way| way != 2);
            let stand_ins: [(Wrong, &[i32]); 5] = [
                (Wrong::IgnoresUnreachableDestination, &[0]),
                (Wrong::UnreachableIsMinusOne, &[-1, -1]),
                (Wrong::UnreachableIsMerelyFar, &[9999, 1000, 401, 400]),
                (Wrong::UnreachableOverflows, &[i32::MAX]),
                (Wrong::RidesByStraightLine, &[straight]),
            ];
            let stand_in =
                stand_ins.iter().find_map(|&(wrong, it)| it.get(mutant.way(wrong)?).copied());
            return stand_in.filter(|_| !self.has_crashed);
        };
        // From way 7 on the ride's search goes on too. It fails past the fuel, or already at it.
        let goes_on = mutant
            .way(Wrong::SearchesOnPastTheFuel)
            .and_then(|way| Some([0, 1, 0, 1][way.checked_sub(7)?]));
        let is_empty_before = |other: &Visit| other.distance == fuel && other.order < order;
        if giving_up.is_some() && visits.iter().flatten().any(is_empty_before)
            || goes_on
                .is_some_and(|past| visits.iter().flatten().any(|it| it.distance + past > fuel))
            || mutant.way(Wrong::QueueRunsEmpty) == Some(5)
                && visits.iter().flatten().all(|it| it.order <= order)
            || mutant.has(Wrong::GivesUpAfterTwoSides) && distance > 2 * self.side
        {
            return None;
        }
        Some(if mutant.has(Wrong::RidesByStraightLine) { straight } else { distance })
    }

    /// A breadth-first search that tries the directions in this `order`, and avoids `closed`.
    fn search(&self, start: Place, order: usize, closed: &[Place]) -> Vec<Option<Visit>> {
        let stack = self.mutant.way(Wrong::UsesAStack);
        let mut steps: Vec<Step> = directions(stack.unwrap_or(order));
        match self.mutant.way(Wrong::OtherDirections) {
            Some(4) => steps.extend(DIAGONALS),
            Some(way) => drop(steps.remove(way)),
            None => {}
        }
        let mut visits = vec![None; self.walls.len()];
        let Some(first) = self.index(start) else { return visits };
        visits[first] = Some(Visit { distance: 0, order: 0 });
        let (mut queue, mut order) = (VecDeque::from([(start, 0)]), 0);
        while let Some(((row, column), distance)) =
            if stack.is_some() { queue.pop_back() } else { queue.pop_front() }
        {
            for (down, right) in &steps {
                let next = (row + down, column + right);
                let Some(index) = self.index(next) else { continue };
                if !self.walls[index] && visits[index].is_none() && !closed.contains(&next) {
                    order += 1;
                    visits[index] = Some(Visit { distance: distance + 1, order });
                    queue.push_back((next, distance + 1));
                }
            }
        }
        visits
    }

    /// How many shortest routes lead from the pickups to anywhere. A search that marks cells too late
    /// puts each of them in its queue.
    fn shortest_routes(&self) -> u64 {
        let from = |start: Place| {
            let visits = self.search(start, 0, &[]);
            let places = iproduct!(1..=self.side, 1..=self.side);
            let reached = places.filter_map(|at| Some((self.visit(&visits, at)?.distance, at)));
            let mut routes = vec![0_u64; visits.len()];
            for (_, (row, column)) in itertools::sorted(reached) {
                let around = directions(0)
                    .into_iter()
                    .filter_map(|it| self.index((row + it.0, column + it.1)));
                let count = around.map(|index| routes[index]).sum::<u64>().max(1);
                routes[(row * (self.side + 2) + column) as usize] = count;
            }
            routes.iter().sum::<u64>()
        };
        self.waiting.iter().map(|passenger| from(passenger.pickup)).sum()
    }

    fn visit(&self, visits: &[Option<Visit>], place: Place) -> Option<Visit> {
        visits[self.index(place)?]
    }

    fn index(&self, (row, column): Place) -> Option<usize> {
        let is_inside = row.min(column) >= 0 && row.max(column) <= self.side + 1;
        is_inside.then(|| (row * (self.side + 2) + column) as usize)
    }
}

/// The fuel after a trip and its refill, unless it runs out. Sums wrap, as they do in Java.
fn pay(fuel: i32, approach: i32, ride: i32, is_last: bool, mutant: Mutant<'_>) -> Option<i32> {
    let paid_approach = if mutant.has(Wrong::ApproachIsFree) { 0 } else { approach };
    let needed = paid_approach.wrapping_add(ride);
    let earning = if mutant.has(Wrong::RefillsForTheApproach) { needed } else { ride };
    let left = if mutant.has(Wrong::RefillReplacesTheFuel) { 0 } else { fuel.wrapping_sub(needed) };
    let (amount, times) = mutant
        .way(Wrong::RefillIsNotTwice)
        .map_or((earning, 2), |way| [(earning, 1), (earning, 3), (0, 0), (left, 1)][way]);
    let after = left.wrapping_add(amount.wrapping_mul(times));
    let checks: [(Wrong, &[bool]); 6] = [
        (Wrong::RefillsBeforeChecking, &[after >= 0, after >= 0 && approach <= fuel]),
        (
            Wrong::FailsOnAnEmptyTank,
            &[
                needed < fuel,
                needed < fuel.saturating_add(is_last.into()),
                needed < fuel.saturating_add((!is_last).into()),
            ],
        ),
        (Wrong::ChecksEachLegAlone, &[approach.max(ride) <= fuel]),
        (
            Wrong::DrivesPastEmpty,
            &[needed <= fuel.saturating_add(1), approach <= fuel, needed <= fuel.saturating_add(2)],
        ),
        // One move too many on both legs is the same, because the refill pays for them.
        (Wrong::NeedsSpareFuel, &[needed <= fuel.saturating_sub(2)]),
        (Wrong::ApproachIsFree, &[ride <= fuel, approach.wrapping_add(ride) <= fuel]),
    ];
    let wrong_check = checks.iter().find_map(|&(wrong, it)| Some(it[mutant.way(wrong)?]));
    wrong_check.unwrap_or(needed <= fuel).then_some(after)
}

fn manhattan(one: Place, other: Place) -> i32 {
    (one.0 - other.0).abs() + (one.1 - other.1).abs()
}
