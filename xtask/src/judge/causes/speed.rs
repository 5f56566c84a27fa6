//! `speed`: a time-out, or an easy case that fills the memory after others have passed.

use super::context::Context;
use crate::judge::cause::{Cause, Evidence, Slowness};
use crate::problem::{Catalogue, Mistake, Mutation, Reply, SPEED};
use crate::process::Ending;

pub(super) fn symptom(context: &Context<'_>) -> Option<Cause> {
    let (problem, input, run) =
        (context.runner.problem, &context.failure.input, &context.failure.run);
    let (is_easy, passed_before) = (problem.is_easy(input), context.found.number - 1);
    let how = match run.ending {
        Ending::Idle => Slowness::Waits,
        Ending::OutOfTime if is_easy && run.has_ended_well() => Slowness::SlowStart,
        Ending::OutOfTime if is_easy => Slowness::Endless,
        Ending::OutOfTime => {
            let suspects = problem.catalogue().map_or(Vec::new(), |it| too_slow_on(it, input));
            Slowness::TooSlow { was_stopped: run.was_stopped, passed_before, suspects }
        }
        Ending::OutOfMemory if is_easy && passed_before > 0 => Slowness::FillsMemory,
        _ => return None,
    };
    Some(Cause::new(Evidence::Slow {
        how,
        size: (problem.size)(input),
        fields: context.found.reading.fields.clone(),
        seconds: run.time.as_secs_f64(),
        limit: context.runner.submission.limits().time.as_secs_f64(),
    }))
}

/// Nothing shows that the program makes these mistakes, only that they would be too slow here too.
fn too_slow_on(catalogue: &Catalogue, input: &str) -> Vec<&'static Mistake> {
    let times_out =
        |mistake: usize| catalogue.reply(input, &[Mutation { mistake, way: 0 }]) == Reply::TimesOut;
    let mistakes = catalogue.mistakes.iter().enumerate();
    mistakes
        .filter(|&(index, it)| *it.rule == SPEED && times_out(index))
        .map(|(_, it)| it)
        .collect()
}

/// `growth`: the cost at lower sizes leads past the limit. `reduce/scale.rs` has measured that, since it
/// gives the smaller counter-example too.
pub(super) fn growth(context: &Context<'_>) -> Option<Cause> {
    context.found.growth.clone().map(|it| Cause::new(Evidence::Growth(it)))
}
