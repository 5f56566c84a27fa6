//! All that follows a failure: save it, make it small and find its cause, within a bound on time.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::diagnosis::{Findings, diagnose, habits};
use super::finds::{self, Saved, Shelf};
use super::program::Program;
use super::{Contestant, Origin, Terms, Tester, Trial, Verdict, sanitizer, shrink};
use crate::console::{note, short};

/// The report is due this long after the judge began, which leaves a margin below 30 s.
const WHOLE: Duration = Duration::from_secs(25);
/// But however late the failure came, this much time is spent on it.
const LEAST: Duration = Duration::from_secs(12);

/// A failure, and all that is known of it.
pub(super) struct Failure {
    pub trial: Trial,
    pub origin: Origin,
    /// Whether the input is no longer the one from `origin`.
    pub is_shrunk: bool,
    pub shrinking_ran_out_of_time: bool,
    pub findings: Findings,
    pub sanitizer: Option<String>,
    pub saved: Saved,
    pub replay: Option<String>,
}

pub(super) struct Inquiry<'a> {
    pub tester: &'a Tester<'a>,
    pub program: &'a Program<'a>,
    /// Where to save it. `None` keeps to the one input, as `--replay` does.
    pub shelf: Option<&'a Shelf>,
    pub wants_diagnosis: bool,
    pub seed: u64,
    pub started: Instant,
    /// Whether to say at once what failed.
    pub is_loud: bool,
}

impl Inquiry<'_> {
    /// `passed` is the number of cases before this one.
    pub fn run(&self, trial: Trial, origin: Origin, passed: usize) -> Result<Failure> {
        let (problem, unshrunk) = (self.tester.problem, trial.input.clone());
        let known = match (&origin, self.shelf) {
            (Origin::Find(path), _) if !finds::is_unshrunk(path) => Some(path.clone()),
            (Origin::File(path), None) => Some(path.clone()),
            _ => None,
        };
        // Saved at once, so that Ctrl-C loses nothing.
        let find =
            self.shelf.filter(|_| known.is_none()).map(|shelf| shelf.begin(problem, &unshrunk));
        if self.is_loud && matches!(trial.verdict, Verdict::WA | Verdict::RE) {
            let path =
                find.iter().flatten().map(|find| format!(", saved as {}", short(&find.unshrunk())));
            let (verdict, number, path) = (trial.verdict, passed + 1, path.collect::<String>());
            note(format_args!("Case {number} fails with {verdict:?}{path}. Looking closer..."));
        }
        let mut failure = Failure {
            trial,
            origin,
            is_shrunk: false,
            shrinking_ran_out_of_time: false,
            findings: Findings::default(),
            sanitizer: None,
            saved: Saved { input: known, ..Saved::default() },
            replay: None,
        };
        self.examine(&mut failure, passed)?;
        failure.is_shrunk = failure.trial.input != unshrunk;

        let is_new = failure.is_shrunk || failure.saved.input.is_none();
        if let Some(shelf) = self.shelf.filter(|_| is_new) {
            failure.saved = match find.unwrap_or_else(|| shelf.begin(problem, &unshrunk)) {
                Ok(find) => find.finish(problem, &failure.trial)?,
                Err(error) => Saved { troubles: vec![format!("{error:#}")], ..Saved::default() },
            };
        }
        Ok(failure)
    }

    fn examine(&self, failure: &mut Failure, passed: usize) -> Result<()> {
        let (tester, now) = (self.tester, Instant::now());
        let deadline = (self.started + WHOLE).max(now + LEAST);
        let soon = || Instant::now() + (deadline - now) / 6;
        let is_shrinkable = matches!(failure.trial.verdict, Verdict::WA | Verdict::RE);

        let mut habit = None;
        if self.wants_diagnosis {
            habit = habits::input_source(tester, self.program, &failure.trial, soon())?;
            if habit.is_none() && is_shrinkable {
                habit = habits::unstable(tester, &failure.trial, soon())?;
            }
            let limit = self.program.time_limit().as_secs_f64();
            habit = habit.or_else(|| habits::speed(tester.problem, &failure.trial, limit, passed));
        }
        // Shrinking an unstable failure would only chase luck.
        let is_unstable = |habit: Option<&super::Diagnosis>| {
            habit.is_some_and(|it| it.rule == habits::UNSTABLE.code)
        };
        if is_shrinkable && self.shelf.is_some() && !is_unstable(habit.as_ref()) {
            let share = if self.wants_diagnosis && habit.is_none() { 3 } else { 1 };
            let shrunk = shrink(tester, failure.trial.clone(), now + (deadline - now) / share)?;
            (failure.trial, failure.shrinking_ran_out_of_time) =
                (shrunk.trial, shrunk.ran_out_of_time);
            if self.wants_diagnosis && habit.is_none() {
                habit = habits::unstable(tester, &failure.trial, soon())?;
            }
        }
        if self.wants_diagnosis
            && (failure.trial.verdict == Verdict::RE || is_unstable(habit.as_ref()))
        {
            let terms = Terms { cpu: Some(LEAST), deadline: Some(Instant::now() + LEAST) };
            failure.sanitizer = sanitizer::inspect(self.program, &failure.trial.input, terms)?;
        }
        if let Some(habit) = habit {
            failure.findings = habit.into();
        } else if self.wants_diagnosis && is_shrinkable && self.shelf.is_some() {
            failure.findings = diagnose(tester, &failure.trial, self.seed, deadline)?;
        }
        Ok(())
    }
}
