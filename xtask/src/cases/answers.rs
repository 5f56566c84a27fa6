//! Draws cases from generators that we know nothing of, so that every kind of answer is among them.

use std::cmp::Reverse;

use anyhow::Result;
use itertools::Itertools;

use super::distinct::Distinct;
use super::plan::Plan;
use crate::problem::{Case, Origin, ProblemPackage};
use crate::process;

/// So many cases miss an answer that one in fifty has about twice in a thousand times.
const ENOUGH: usize = 300;
/// While all answers are the same, the draws go on up to this.
const MOST_DRAWS: usize = 1500;
/// The most cases that are taken for their kind of answer.
const MOST_KINDS: usize = 30;

/// A case for each kind of answer, and then all that were drawn. Each has its generator's name.
pub(super) fn drawn(problem: &ProblemPackage, seed: u64) -> Result<[Vec<(String, String)>; 2]> {
    let (mut distinct, mut cases, mut answers) = (Distinct::default(), Vec::new(), Vec::new());
    let plan = Plan::generated(problem, !seed, MOST_DRAWS);
    let draws = plan.draws();
    let draw =
        |number| draws.case(number)?.map(|it| Ok((problem.answer(&it.input)?, it))).transpose();
    process::in_order(process::workers(), draws.numbers.clone(), draw, |case| {
        if distinct.add(case.as_ref().map(|it| &*it.1.input))
            && let Some((answer, Case { origin: Origin::Generator(name), input })) = case
        {
            answers.push(answer.split_whitespace().join(" "));
            cases.push((input, name));
        }
        Ok(!distinct.is_exhausted() && (cases.len() < ENOUGH || answers.iter().all_equal()))
    })?;
    Ok([examples(&answers).map(|index| cases[index].clone()).collect(), cases])
}

/// The indices of the first answers of each kind. Where there are few answers, each is a kind.
/// Otherwise each word is, and each sort of number.
fn examples(answers: &[String]) -> impl Iterator<Item = usize> {
    let are_few = answers.iter().unique().count() <= MOST_KINDS;
    let kinds = answers.iter().enumerate().flat_map(|(index, answer)| {
        let kinds = if are_few || answer.is_empty() {
            vec![&**answer]
        } else {
            answer.split(' ').map(kind).unique().collect()
        };
        kinds.into_iter().map(move |kind| (kind, index))
    });
    // Among arbitrary words, one such as IMPOSSIBLE stands out by its capitals or by coming again.
    let kinds = kinds.into_group_map().into_iter().sorted_by_key(|(kind, indices)| {
        (
            kind.contains(char::is_lowercase) && indices.len() == 1,
            Reverse(indices.len()),
            indices[0],
        )
    });
    let firsts = kinds.map(|(_, indices)| indices[0]).unique().take(MOST_KINDS);
    firsts.chain(answers.iter().position(|it| *it != answers[0]))
}

fn kind(word: &str) -> &str {
    match word.parse::<f64>() {
        Ok(number) if number < -1.0 => "-2",
        Ok(number) if number > 1.0 => "2",
        Ok(number) if number.fract() != 0.0 => "0.5",
        _ => word,
    }
}
