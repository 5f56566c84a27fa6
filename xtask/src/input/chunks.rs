//! The order in which a shrinker tries to leave things out.

use std::iter;
use std::ops::Range;

/// Parts of `0..count` to leave out: all of it, then its halves, its quarters and so on.
pub fn chunks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = iter::successors((count > 0).then_some(count), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..count).step_by(size).map(move |start| start..count.min(start + size))
    })
}
