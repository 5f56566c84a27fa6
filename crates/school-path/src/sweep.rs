//! A sweep line that turns jams into the corridors between them.
//!
//! In one row, leave out each jam that lies inside another. The rest have different columns, and the
//! free cells are exactly the gaps between neighbours in that order. Going down, two neighbours stay
//! neighbours until a jam appears between them or one of them leaves, and for all those rows their
//! gap is one corridor. So the line jumps from one such event to the next, and the work depends on
//! the number of jams, not on the size of the grid.

use gridcore::search::{Corridors, RadixQueue, Wall};

use crate::Instance;
use crate::diamond::Diamond;

pub(crate) fn corridors(instance: &Instance) -> Corridors {
    let mut sweep = Sweep::new(instance);
    for jam in 0..instance.jams.len() as u16 {
        let Diamond { row, radius, .. } = sweep.diamond(jam);
        sweep.schedule((row - radius).max(0), Event::Appear, jam);
    }
    // Once a row's events are done, the list has the jams that show in that row, from left to right.
    while let Some((time, jam)) = sweep.events.pop() {
        sweep.row = (time / 2) as i32;
        if time % 2 == Event::Appear as u64 {
            sweep.appear(jam);
        } else {
            sweep.leave(jam);
        }
    }
    sweep.finish()
}

/// In each row, jams leave before others appear.
#[derive(Clone, Copy)]
enum Event {
    Leave,
    Appear,
}

/// A jam's index in the input.
type JamId = u16;
/// A column plus one, which leaves a place for each edge of the grid.
type Place = usize;

/// What the sweep line holds at a place. The slots that are in use form a doubly linked list.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// `None` for an edge of the grid, and where nothing stands.
    jam: Option<JamId>,
    /// The row in which the corridor to its right began.
    since: u16,
    left: u16,
    right: u16,
}

/// The places on either side of one.
struct Neighbours {
    left: Place,
    right: Place,
}

struct Sweep<'a> {
    instance: &'a Instance,
    row: i32,
    events: RadixQueue<JamId>,
    slots: Vec<Slot>,
    /// A bit for each place where something stands.
    taken: Vec<u64>,
    corridors: Corridors,
}

impl<'a> Sweep<'a> {
    fn new(instance: &'a Instance) -> Self {
        let right_edge = instance.columns as usize + 1;
        let mut slots = vec![Slot::default(); right_edge + 1];
        slots[0].right = right_edge as u16;
        let mut taken = vec![0; right_edge / 64 + 1];
        taken[0] = 1;
        let corridors = Corridors::new(instance.rows, instance.columns);
        Self { instance, row: 0, events: RadixQueue::new(), slots, taken, corridors }
    }

    fn diamond(&self, jam: JamId) -> Diamond {
        Diamond::of(&self.instance.jams[usize::from(jam)])
    }

    fn diamond_at(&self, place: Place) -> Option<Diamond> {
        self.slots[place].jam.map(|jam| self.diamond(jam))
    }

    fn schedule(&mut self, row: i32, event: Event, jam: JamId) {
        if row < self.instance.rows as i32 {
            self.events.push(2 * row as u64 + event as u64, jam);
        }
    }

    fn appear(&mut self, jam: JamId) {
        let (diamond, row) = (self.diamond(jam), self.row);
        let place = diamond.column as usize + 1;
        let mut left = self.used_slot_up_to(place);
        let mut right = usize::from(self.slots[left].right);
        // If any jam hides this one, a neighbour does.
        for cover in [left, right].map(|place| self.diamond_at(place)).into_iter().flatten() {
            if cover.hides(diamond, row) {
                return self.wait_behind(cover, jam);
            }
        }
        while self.diamond_at(left).is_some_and(|other| diamond.hides(other, row)) {
            left = self.cover_up(left, diamond).left;
        }
        while self.diamond_at(right).is_some_and(|other| diamond.hides(other, row)) {
            right = self.cover_up(right, diamond).right;
        }
        self.end_corridor(left);
        self.slots[place] = Slot { jam: Some(jam), since: row as u16, ..Slot::default() };
        self.taken[place / 64] |= 1 << (place % 64);
        self.begin_corridor(left, place);
        self.begin_corridor(place, right);
        self.schedule(diamond.row + diamond.radius + 1, Event::Leave, jam);
    }

    fn leave(&mut self, jam: JamId) {
        let place = self.diamond(jam).column as usize + 1;
        if self.slots[place].jam == Some(jam) {
            let Neighbours { left, right } = self.remove(place);
            self.begin_corridor(left, right);
        }
    }

    fn wait_behind(&mut self, cover: Diamond, jam: JamId) {
        if let Some(row) = self.diamond(jam).emerges_from(cover) {
            self.schedule(row, Event::Appear, jam);
        }
    }

    /// Removes the jam at `place`, which `cover` hides, and returns its neighbours.
    fn cover_up(&mut self, place: Place, cover: Diamond) -> Neighbours {
        if let Some(jam) = self.slots[place].jam {
            self.wait_behind(cover, jam);
        }
        self.remove(place)
    }

    /// Takes the jam at `place` out from between its neighbours, and returns them.
    fn remove(&mut self, place: Place) -> Neighbours {
        let Slot { left, right, .. } = self.slots[place];
        self.end_corridor(left.into());
        self.end_corridor(place);
        self.slots[place].jam = None;
        self.taken[place / 64] ^= 1 << (place % 64);
        (self.slots[usize::from(left)].right, self.slots[usize::from(right)].left) = (right, left);
        Neighbours { left: left.into(), right: right.into() }
    }

    /// Makes two slots neighbours, and schedules the row in which one will hide the other.
    fn begin_corridor(&mut self, left: Place, right: Place) {
        (self.slots[left].right, self.slots[right].left) = (right as u16, left as u16);
        if let (Some(one), Some(other)) = (self.slots[left].jam, self.slots[right].jam) {
            let (upper, lower) = if self.diamond(one).row < self.diamond(other).row {
                (one, other)
            } else {
                (other, one)
            };
            if let Some(row) = self.diamond(upper).sinks_into(self.diamond(lower)) {
                self.schedule(row.max(self.row), Event::Leave, upper);
            }
        }
    }

    /// Records the corridor to the right of `left`, down to the row above this one.
    fn end_corridor(&mut self, left: Place) {
        let right = usize::from(self.slots[left].right);
        let since = std::mem::replace(&mut self.slots[left].since, self.row as u16);
        let walls =
            [(left, Diamond::right_wall as fn(Diamond) -> Wall), (right, Diamond::left_wall)];
        let [left, right] = walls.map(|(place, wall)| {
            self.diamond_at(place).map_or(Wall::straight(place as i32 - 1), wall)
        });
        self.corridors.add(since.into()..self.row, left, right);
    }

    /// The last place up to `place` where something stands. The left edge always does.
    fn used_slot_up_to(&self, place: Place) -> Place {
        let (mut word, mut bits) =
            (place / 64, self.taken[place / 64] & u64::MAX >> (63 - place % 64));
        while bits == 0 {
            word -= 1;
            bits = self.taken[word];
        }
        word * 64 + bits.ilog2() as usize
    }

    fn finish(mut self) -> Corridors {
        self.row = self.instance.rows as i32;
        let mut place = 0;
        while place + 1 < self.slots.len() {
            self.end_corridor(place);
            place = self.slots[place].right.into();
        }
        self.corridors
    }
}

#[cfg(test)]
mod tests {
    use gridcore::Cell;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Jam;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 1500,
            rng_seed: RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_corridors_equal_a_cell_by_cell_fill(
            rows in 2..150_u32,
            columns in prop_oneof![2..20_u32, 62..67_u32, 126..131_u32],
            largest in prop_oneof![Just(2), Just(8), Just(30), Just(120_u32)],
            jams in prop::collection::vec(any::<[u32; 3]>(), 0..60),
        ) {
            let jams = jams.iter().map(|[row, column, radius]| Jam {
                centre: Cell::new(row % rows, column % columns),
                radius: radius % largest,
            });
            let instance = Instance { rows, columns, jams: jams.collect() };
            for (row, runs) in (0..).zip(corridors(&instance).runs()) {
                let is_free = |&column: &u32| {
                    !instance.jams.iter().any(|jam| jam.covers(Cell::new(row, column)))
                };
                let filled: Vec<u32> = (0..columns).filter(is_free).collect();
                prop_assert_eq!(runs.into_iter().flat_map(|(run, _)| run).collect::<Vec<_>>(), filled);
            }
        }
    }
}
