//! What the problems' mistakes and mutants share.

use gridcore::Cell;
use gridcore::locale::Phrase;
use gridcore::report::{Model, Region};

use crate::problem::Rule;

pub(super) const SHORTEST_ROUTE: Rule = Rule {
    code: "shortest-route",
    title: Phrase::new("the search itself", "탐색 자체"),
    advice: Phrase::new(
        "Check its four directions, the order of its queue, and what it takes for a wall.",
        "네 방향이 맞는지, 큐에서 꺼내는 순서가 맞는지, 무엇을 벽으로 보는지 확인하세요.",
    ),
};

/// Gives the numbers of a legal input, one for each call.
pub(super) fn numbers(input: &str) -> impl FnMut() -> i32 {
    let mut numbers = input.split_ascii_whitespace().filter_map(|word| word.parse().ok());
    move || numbers.next().expect("the input is legal")
}

/// A model that marks each of `cells`.
pub(super) fn model(sentence: String, cells: &[Cell], walk: Vec<Cell>) -> Model {
    let mut model = Model::default();
    model.regions =
        cells.iter().take(300).map(|&it| Region::Rectangle { low: it, high: it }).collect();
    (model.sentence, model.walk) = (sentence, walk);
    model
}

/// A move, as the change in the row and in the column.
pub(super) type Step = (i32, i32);
pub(super) const DIAGONALS: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The four directions in one of their 24 orders. Order 0 is up, left, right, down.
pub(super) fn directions(order: usize) -> Vec<Step> {
    let mut left = vec![(-1, 0), (0, -1), (0, 1), (1, 0)];
    [order / 6, order / 2 % 3, order % 2, 0].map(|index| left.remove(index)).into()
}

/// Declares the enum `Wrong` for a solver to ask about, and `MISTAKES` in the same order.
macro_rules! mistakes {
    ($($name:ident: $code:literal, $rule:ident, ways $ways:literal, $size:ident, ($($does:literal),+), ($($advice:literal),+);)+) => {
        #[derive(Clone, Copy)]
        pub(super) enum Wrong { $($name,)+ }

        impl From<Wrong> for usize {
            fn from(wrong: Wrong) -> Self {
                wrong as Self
            }
        }

        pub(super) const MISTAKES: &[crate::problem::Mistake] = &[$(crate::problem::Mistake {
            code: $code,
            rule: &$rule,
            ways: $ways,
            is_small: mistakes!($size),
            does: gridcore::locale::Phrase::new($($does),+),
            advice: gridcore::locale::Phrase::new($($advice),+),
        },)+];
    };
    (small) => { true };
    (large) => { false };
}
pub(super) use mistakes;
