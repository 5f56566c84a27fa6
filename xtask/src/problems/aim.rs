//! Small cases, among them some that are aimed at the known mistakes.
//!
//! A random case rarely shows a given mistake. So cases are drawn until the catalogue's solver gets
//! one wrong with that mistake switched on.

use super::{Entry, Reply, Slip};

/// A search for a rare case gives up after this many.
const MOST_TRIES: u64 = 1500;
/// Aimed cases stay below this level.
const LEVELS: u64 = 24;

/// The seed of the case with this `number` in a list.
pub fn nth_seed(seed: u64, number: u64) -> u64 {
    seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number)
}

impl Entry {
    /// The first small input that passes `is_wanted`, within `tries`.
    pub fn find_case(
        &self,
        seed: u64,
        tries: u64,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Option<String> {
        let mut inputs = (0..tries).map_while(|attempt| {
            let seed = nth_seed(seed, attempt);
            let family = &self.small[seed.checked_rem(self.small.len() as u64)? as usize];
            Some(family.sample(seed, (attempt / 3 % LEVELS) as u32).text)
        });
        inputs.find(|input| !(self.extent)(input).is_large && is_wanted(input))
    }

    /// Whether a solution with `slips` in it fails on `input`.
    pub fn shows(&self, input: &str, slips: &[Slip]) -> bool {
        let instance = self.read(input.as_bytes(), gridcore::Settings::STRICT);
        instance.is_ok_and(|it| self.catalogue.reply(input, slips) != Reply::Prints(it.fast()))
    }

    /// An input that shows a mistake. As `turn` counts up, each mistake has its turn, then each
    /// has another in its next way.
    pub fn aimed_case(&self, seed: u64, turn: usize) -> Option<String> {
        let mistakes = self.catalogue.mistakes.iter().enumerate().filter(|(_, it)| it.is_small);
        let mistakes: Vec<_> = mistakes.collect();
        let (mistake, entry) = mistakes[turn.checked_rem(mistakes.len())?];
        let slip = Slip { mistake, way: turn / mistakes.len() % entry.ways };
        self.find_case(seed, MOST_TRIES, |input| self.shows(input, &[slip]))
    }
}
