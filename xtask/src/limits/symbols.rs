//! What the small cases say of a field's letters, or of its few small numbers.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// More different symbols than this are no map's.
const MOST_KINDS: usize = 12;
const MOST_REQUIRED: usize = 12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Symbols {
    /// All that were seen, the commonest first.
    pub seen: Vec<i64>,
    /// Those that every case has, each as often as it comes at least.
    required: Vec<i64>,
    /// Those that come at most once in a case, or equally often in all.
    pub rare: Vec<i64>,
    /// How the first case begins and ends.
    ends: Vec<i64>,
}

/// The symbols that come first, and those that come last.
pub type Frame = (Vec<i64>, Vec<i64>);

impl Symbols {
    /// `cases` has the field's symbols in each small case.
    pub fn of(cases: &[Vec<i64>]) -> Self {
        let seen = cases.iter().flatten().copied().counts().into_iter();
        let seen = seen
            .sorted_by_key(|&(symbol, count)| (std::cmp::Reverse(count), symbol))
            .map(|it| it.0)
            .collect_vec();
        let (mut required, mut rare) = (Vec::new(), Vec::new());
        for &symbol in seen.iter().filter(|_| seen.len() <= MOST_KINDS) {
            let counts = cases.iter().map(|case| case.iter().filter(|&&it| it == symbol).count());
            let (least, most) = counts.minmax().into_option().unwrap_or_default();
            required.extend(vec![symbol; least.min(MOST_REQUIRED)]);
            rare.extend((symbol != seen[0] && (most <= 1 || least == most)).then_some(symbol));
        }
        let ends = cases
            .first()
            .iter()
            .flat_map(|it| [it.first(), it.last()])
            .flatten()
            .copied()
            .collect();
        Self { seen, required, rare, ends }
    }

    /// The sets of symbols to try for the bulk of a field: all that were seen, all but the rare ones,
    /// all but any one, and the commonest alone.
    pub fn bulks(&self) -> Vec<Vec<i64>> {
        let without = |some: &[i64]| {
            self.seen.iter().copied().filter(|it| !some.contains(it)).sorted().collect_vec()
        };
        let each = self
            .seen
            .iter()
            .rev()
            .filter(|_| self.seen.len() <= MOST_KINDS)
            .map(|&it| without(&[it]));
        [without(&[]), without(&self.rare)]
            .into_iter()
            .chain(each)
            .chain([self.seen.iter().copied().take(1).collect()])
            .filter(|it| !it.is_empty())
            .unique()
            .collect()
    }

    /// The ways to begin and end a field of `bulk`, such as with one S and one E, or with free corners.
    pub fn frames(&self, bulk: &[i64]) -> Vec<Frame> {
        let missing = self.required.iter().copied().filter(|it| !bulk.contains(it)).collect_vec();
        let (first, last) = missing.split_at(missing.len().div_ceil(2));
        let (start, end) = self.ends.split_at(self.ends.len() / 2);
        let frames = [
            (vec![], vec![]),
            (first.into(), last.into()),
            (start.into(), end.into()),
            ([start, first].concat(), [last, end].concat()),
        ];
        frames.into_iter().unique().collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_maps_one_start_is_required_and_rare() {
        let [floor, wall, start] = [b'.', b'#', b'S'].map(i64::from);
        let maps = ["..S#", "S...", "#.#S."].map(|it| it.bytes().map(i64::from).collect());
        let symbols = super::Symbols::of(&maps);
        assert_eq!(symbols.seen, [floor, wall, start]);
        assert_eq!((symbols.required, symbols.rare), (vec![floor, floor, start], vec![start]));
    }
}
