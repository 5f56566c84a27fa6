//! Bisection, where each try is costly and may fail.

use anyhow::Result;

/// The highest value found at which `holds`, which it does at `low` and doesn't at `high`. `next` chooses
/// a value between two. It ends early where `holds` gives `None`.
pub fn bisect(
    [mut low, mut high]: [i64; 2],
    mut next: impl FnMut(i64, i64) -> i64,
    mut holds: impl FnMut(i64) -> Result<Option<bool>>,
) -> Result<i64> {
    loop {
        let value = next(low, high);
        let is_between = low < value && value < high;
        match is_between.then(|| holds(value)).transpose()?.flatten() {
            Some(true) => low = value,
            Some(false) => high = value,
            None => return Ok(low),
        }
    }
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    fn it_finds_the_last_value_that_holds(#[values(-1, 0, 41, 99)] last: i64) {
        let found = super::bisect([-1, 100], i64::midpoint, |value| Ok(Some(value <= last)));
        assert_eq!(found.unwrap(), last);
    }
}
