//! What a counter-example's page says of the program.

use gridcore::report::Attempt;
use itertools::Itertools;

use super::causes;
use super::notes::short_of_time;
use super::text::headline;
use crate::judge::CounterExample;
use crate::problem::{Catalogue, Mutant, ProblemPackage, Reply, same_output};
use crate::process::{Ending, ResourceLimits};

/// The counter-example's pictures, each with the ending of its file's name.
pub fn pictures(
    problem: &ProblemPackage,
    found: &CounterExample,
    limits: ResourceLimits,
) -> Vec<(&'static str, String)> {
    let Some(tutor) = &problem.tutor else { return Vec::new() };
    tutor.explainer.pictures(&found.result.input, &attempt(found, limits, tutor.catalogue))
}

fn attempt(
    CounterExample { result, findings, .. }: &CounterExample,
    limits: ResourceLimits,
    catalogue: Option<&Catalogue>,
) -> Attempt {
    let mut attempt = Attempt::default();
    attempt.verdict = headline(result, limits);
    attempt.output =
        result.run.stdout.lines().take(40).map(|line| gridcore::clip(line, 200)).join("\n");
    attempt.input.clone_from(&result.input);
    attempt.notes.extend(findings.ran_out_of_time.then(short_of_time));
    attempt.causes =
        findings.causes.iter().map(causes::message).chain(causes::no_pattern(findings)).collect();
    let Some(catalogue) = catalogue else { return attempt };
    attempt.moment = findings
        .causes
        .iter()
        .filter(|it| !it.is_elsewhere)
        .find_map(|it| (catalogue.moment)(&result.input, it.rule));

    // A model is shown only if it does what the program does on this very input.
    let is_alike = !findings.mutant.is_empty()
        && match (catalogue.reply(&result.input, &findings.mutant), &result.run.ending) {
            (Reply::Prints(output), Ending::Finished) => same_output(&output, &result.run.stdout),
            (reply, ending) => matches!((reply, ending), (Reply::Crashes, Ending::Crashed(_))),
        };
    if is_alike
        && let Some((moment, model)) =
            (catalogue.departure)(&result.input, Mutant(&findings.mutant))
    {
        (attempt.moment, attempt.model) = (Some(moment), Some(model));
    }
    attempt
}
