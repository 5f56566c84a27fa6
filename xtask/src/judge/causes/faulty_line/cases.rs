//! Small cases that fail and that pass, to hold edits against.

use std::collections::HashSet;

use anyhow::Result;
use itertools::{Itertools, chain};

use crate::base::meter::Deadline;
use crate::cases::{Plan, Source};
use crate::input::neighbours;
use crate::judge::causes::context::Context;
use crate::judge::verdict::{TestResult, Verdict};
use crate::problem::Tier;
use crate::process;

const ENOUGH_FAILING: usize = 20;
const ENOUGH_PASSING: usize = 100;
const MOST_DRAWS: usize = 400;
const DRAWS_AT_A_TIME: usize = 40;
/// With fewer failures or passes among the draws, boundary cases and changed copies of a failure are tried too.
const FEW: usize = 8;
const MOST_NEIGHBOURS: usize = 80;

#[derive(Default)]
pub(super) struct Cases {
    /// In each, the shortest is first.
    pub failing: Vec<TestResult>,
    pub passing: Vec<TestResult>,
}

impl Cases {
    /// New cases from `seed`, and from the input `near`. None is among those `seen`, which they join.
    pub fn gather(
        context: &Context<'_>,
        seed: u64,
        near: &str,
        seen: &mut HashSet<String>,
    ) -> Result<Self> {
        let (runner, mut cases) = (context.runner, Self::default());
        let deadline = Deadline::after(runner.budget.editing / 10);
        let plan = Plan::generated(runner.problem, seed, MOST_DRAWS);
        cases.add(
            context,
            chain!([near.into()], runner.problem.stored_cases().map(|it| it.input)),
            seen,
            &deadline,
        )?;
        for draws in &plan.draws().each().chunks(DRAWS_AT_A_TIME) {
            if deadline.has_passed()
                || cases.failing.len() >= ENOUGH_FAILING
                    && cases.passing.len() >= ENOUGH_PASSING / 2
            {
                break;
            }
            let draw =
                |one: Source<'_>| Ok(one.case(one.numbers.start).ok().flatten().map(|it| it.input));
            cases.add(
                context,
                process::each(runner.workers, draws, draw)?.into_iter().flatten(),
                seen,
                &deadline,
            )?;
        }
        if cases.failing.len() < FEW {
            let maker = runner.problem.maker().filter(|_| context.plan.has_made());
            let made = (0..maker.map_or(0, |it| it.count(Tier::Boundary)))
                .filter_map(|index| runner.problem.made_case(Tier::Boundary, index, seed).ok()?);
            cases.add(
                context,
                made.map(|it| it.input),
                seen,
                &Deadline::after(runner.budget.editing / 32),
            )?;
        }
        if cases.failing.len() < FEW || cases.passing.len() < FEW {
            let changed = neighbours(near).take(MOST_NEIGHBOURS).filter(|it| context.is_legal(it));
            cases.add(context, changed, seen, &Deadline::after(runner.budget.editing / 16))?;
        }
        for (list, most) in
            [(&mut cases.failing, ENOUGH_FAILING), (&mut cases.passing, 2 * ENOUGH_PASSING)]
        {
            list.truncate(most);
            list.sort_by_key(|it| it.input.len());
        }
        Ok(cases)
    }

    fn add(
        &mut self,
        context: &Context<'_>,
        inputs: impl Iterator<Item = String>,
        seen: &mut HashSet<String>,
        deadline: &Deadline,
    ) -> Result<()> {
        let problem = context.runner.problem;
        let new =
            inputs.filter(|it| !problem.is_large(it) && !seen.contains(it)).unique().collect_vec();
        seen.extend(new.iter().cloned());
        context.runner.try_until(new, context.failure, deadline, |result| {
            if result.verdict == Verdict::AC { &mut self.passing } else { &mut self.failing }
                .push(result);
            Ok(true)
        })
    }
}
