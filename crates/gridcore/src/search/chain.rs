//! A chain of obstacles from one side of a grid to the other.
//!
//! The start and the goal split the border in two. There is no way between them exactly when
//! obstacles, each touching the next at least at a corner, join one half to the other.

use std::iter::successors;

/// The indices of the fewest `items` that lead from one that `is_first` to one that `is_last`, where
/// each `touches` the next.
///
/// Running time: O(items²) at worst.
///
/// ```
/// let chain = gridcore::search::shortest_chain(&[5, 1, 2, 3], |&it| it == 1, |&it| it == 5, |a, b| b - a < 3);
/// assert_eq!(chain, Some(vec![1, 3, 0]));
/// ```
pub fn shortest_chain<T>(
    items: &[T],
    is_first: impl Fn(&T) -> bool,
    is_last: impl Fn(&T) -> bool,
    touches: impl Fn(&T, &T) -> bool,
) -> Option<Vec<usize>> {
    let (mut queue, mut loose): (Vec<_>, Vec<_>) =
        (0..items.len()).partition(|&it| is_first(&items[it]));
    let mut before = vec![None; items.len()];
    let mut done = 0;
    loop {
        let index = *queue.get(done)?;
        if is_last(&items[index]) {
            let mut chain: Vec<usize> = successors(Some(index), |&it| before[it]).collect();
            chain.reverse();
            return Some(chain);
        }
        for next in loose.extract_if(.., |&mut other| touches(&items[index], &items[other])) {
            before[next] = Some(index);
            queue.push(next);
        }
        done += 1;
    }
}
