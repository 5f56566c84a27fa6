//! An input as plain numbers, which generators fill in and the shrinker edits.

use std::fmt::Display;

use gridcore::input::{Error, Input, Limits, Scanner};
use gridcore::report::Explain;

use crate::problem::Size;

/// One change to a raw input. The result need not be legal.
pub(super) type Edit<D> = Box<dyn Fn(&mut D)>;
/// The edits of one kind that are worth trying on a raw input.
pub(super) type Pass<D> = fn(&D) -> Vec<Edit<D>>;

/// An input that may break the rules. It prints in the judge's layout.
pub(super) trait RawInput: Clone + Display + 'static {
    type Instance: Explain + 'static;

    /// Takes a raw input from an input that is known to be legal.
    fn scan(input: &mut Scanner<'_>) -> Result<Self, Error>;

    /// How much there is to read, most important first. An edit is tried only if it lowers this.
    fn weight(&self) -> [u64; 4] {
        [self.to_string().len() as u64, 0, 0, 0]
    }

    /// How much there is to compute.
    fn size(&self) -> Size {
        Size::in_bytes(&self.to_string())
    }

    /// The numbers of an input that is within the judge's limits, in any accepted form.
    fn of(text: &[u8]) -> Self {
        Input::new(text)
            .and_then(|it| it.read(Limits::Judge, Self::scan))
            .expect("the input is legal")
    }
}

pub(super) fn edit<D>(change: impl Fn(&mut D) + 'static) -> Edit<D> {
    Box::new(change)
}

/// Smaller or rounder numbers to try in place of `value`, the boldest first.
pub(super) fn simpler(value: u32) -> impl Iterator<Item = u32> {
    let rounded = [1000, 100, 10]
        .into_iter()
        .flat_map(move |unit| [value / unit * unit, value.div_ceil(unit) * unit]);
    let all = [0, 1].into_iter().chain(rounded).chain([
        value / 2,
        value - value / 8,
        value.saturating_sub(1),
    ]);
    all.filter(move |&other| other != value)
}

/// How hard `value` is to take in: by its digits other than zeros at the end, then by its size.
pub(super) fn awkwardness(value: u32) -> u64 {
    let digits = value.to_string().trim_end_matches('0').len() as u64;
    digits * 1_000_000 + u64::from(value)
}
