//! The one way to run a case. It charges the budget, keeps the trials, and vouches for a case before blame.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::Duration;

use anyhow::Result;

use super::budget::Budget;
use super::trials::Trials;
use super::verdict::{TestResult, Verdict, most_output};
use crate::base::locked;
use crate::base::meter::{self, Deadline};
use crate::base::text::read_like;
use crate::problem::{Check, Origin, ProblemFault, ProblemPackage, wrapped};
use crate::process::{self, Ending, ResourceLimits, Run};
use crate::toolchain::{Crash, Submission};

/// The most that a second run of a time-out goes on past the limit, to learn how far over it is.
const MOST_OVERTIME: Duration = Duration::from_secs(5);
/// On a small case it need only tell a slow start from an endless search.
const SMALL_OVERTIME: Duration = Duration::from_secs(2);
/// An input that is no harder than a known one gets so long, and some times the usual time on top.
const PATIENCE_AFTER_WRONG_ANSWER: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_millis(500);
const TIMES_THE_USUAL: u32 = 4;
/// How many bytes a program may print where the length of the answer is not known.
const UNCHECKED_OUTPUT: u64 = 128 << 20;

/// A part of the judge's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Running the planned cases.
    Cases,
    /// Making the counter-example small. It has this many lines now.
    Shrinking(usize),
    /// Measuring how time or memory grows.
    Scaling,
    /// Looking for the cause.
    Diagnosis,
    /// Trying edits of the program.
    Editing,
    /// Running a checked build of a program that passes.
    Checking,
}

/// A result whose case is beyond doubt. Only the runner makes one, and only one can be a counter-example.
pub(super) struct Vouched(TestResult, Origin);

impl Vouched {
    pub fn result(&self) -> &TestResult {
        &self.0
    }

    pub fn into_parts(self) -> (TestResult, Origin) {
        (self.0, self.1)
    }
}

/// A problem and a program to try on it.
pub(super) struct Runner<'a> {
    pub problem: &'a ProblemPackage,
    pub submission: &'a dyn Submission,
    pub budget: Budget,
    pub workers: usize,
    pub progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    /// Shared by ordinary runs, and held alone to confirm a time-out.
    machine: RwLock<()>,
    /// Whether runs go one at a time, as they do until one has shown that it shares no file.
    takes_turns: AtomicBool,
    trials: Mutex<Trials>,
}

impl<'a> Runner<'a> {
    pub fn new(
        problem: &'a ProblemPackage,
        submission: &'a dyn Submission,
        budget: Budget,
        workers: usize,
        progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    ) -> Self {
        let (machine, trials) = Default::default();
        let takes_turns = submission.shares_a_folder().into();
        Self { problem, submission, budget, workers, progress, machine, takes_turns, trials }
    }

    /// The same for another build of the program.
    pub fn with(&self, submission: &'a dyn Submission) -> Self {
        Self::new(self.problem, submission, self.budget, self.workers, self.progress)
    }

    pub fn trials(&self) -> MutexGuard<'_, Trials> {
        locked(&self.trials)
    }

    /// Tries `input` under the usual limits.
    pub fn try_input(&self, input: String) -> Result<TestResult> {
        self.attempt(input, self.submission.limits().time)
    }

    /// The same for one of many small inputs. A warm process may show that it passes, but not that it fails.
    pub fn screen(&self, input: String) -> Result<TestResult> {
        self.attempt_warm(input, self.submission.limits().time)
    }

    /// Whether a `run` of an edit passes the input of `case`.
    pub fn passes(&self, case: &TestResult, run: Run) -> Result<bool> {
        meter::charge(run.cost);
        let result = unless_at_fault(self.judge(case.input.clone(), case.expected.clone(), run))?;
        Ok(result.is_some_and(|it| it.check == Some(Check::Right)))
    }

    /// Runs a time-out again on its own, and a little past the limit.
    pub fn try_alone(
        &self,
        TestResult { input, expected, run, .. }: TestResult,
    ) -> Result<TestResult> {
        let (_alone, limit) = (self.machine.write(), self.submission.limits().time);
        let overtime = match run.ending {
            Ending::Idle => Duration::ZERO,
            _ if self.problem.is_large(&input) => MOST_OVERTIME,
            _ => SMALL_OVERTIME,
        };
        let mut run = self.run(&input, &expected, limit + overtime.min(2 * limit))?;
        if run.time > limit {
            run.ending = Ending::OutOfTime;
        }
        self.judge(input, expected, run)
    }

    /// Tries an `input` that is no harder than that of `like`, with little patience.
    pub fn try_like(&self, input: String, like: &TestResult) -> Result<Option<TestResult>> {
        if let Some(known) = self.trials().pass(&input).filter(|_| input != like.input) {
            return Ok(Some(known));
        }
        // Its pass would be taken for a right answer.
        if self.problem.is_unchecked(&input) && !self.problem.is_unchecked(&like.input) {
            return Ok(None);
        }
        let usual = if like.is_wrong() { like.run.time } else { self.trials().slowest_pass() };
        let least =
            if like.verdict == Verdict::WA { PATIENCE_AFTER_WRONG_ANSWER } else { PATIENCE };
        let time = (least + TIMES_THE_USUAL * usual).min(self.submission.limits().time);
        // Beside a hang, it matters how long a run takes.
        let may_be_warm = like.is_wrong() && input != like.input;
        unless_at_fault(if may_be_warm {
            self.attempt_warm(input, time)
        } else {
            self.attempt(input, time)
        })
    }

    /// The same for each of `inputs`, side by side.
    pub fn try_all(
        &self,
        inputs: impl IntoIterator<Item = String>,
        like: &TestResult,
    ) -> Result<Vec<TestResult>> {
        let results = process::each(self.workers, inputs, |input| self.try_like(input, like))?;
        Ok(results.into_iter().flatten().collect())
    }

    /// The same until `deadline`. `take` gets each result in order, for as long as it wants more.
    pub fn try_until(
        &self,
        inputs: impl IntoIterator<Item = String>,
        like: &TestResult,
        deadline: &Deadline,
        mut take: impl FnMut(TestResult) -> Result<bool>,
    ) -> Result<()> {
        if deadline.has_passed() {
            return Ok(());
        }
        let wants_more = |result: Option<TestResult>| {
            Ok(result.map_or(Ok(true), &mut take)? && !deadline.has_passed())
        };
        process::in_order(self.workers, inputs, |input| self.try_like(input, like), wants_more)
    }

    /// Tries `input` for at most `time`. An input that the problem itself fails on gives `None`.
    pub fn try_within(&self, input: String, time: Duration) -> Result<Option<TestResult>> {
        unless_at_fault(self.attempt(input, time))
    }

    /// Counts one of the plan's cases, unless it is unsound. It is an error if the references disagree on
    /// a failure. Only a time-out that `decides` the verdict is worth a second run.
    pub fn count(
        &self,
        mut result: TestResult,
        origin: Origin,
        decides: bool,
    ) -> Result<Option<Vouched>> {
        let is_in_doubt = !matches!(result.check, Some(Check::Right | Check::Unchecked));
        if is_in_doubt && !self.is_sound(&result, &origin)? {
            return Ok(None);
        }
        if result.verdict == Verdict::TLE && decides {
            result = self.try_alone(result)?;
        }
        self.trials().add(&result, &origin, self.problem.is_large(&result.input));
        self.confirm(result, origin).map(Some)
    }

    /// The failure `result`, if it may be shown in place of one that is in hand.
    pub fn vouch(&self, result: TestResult, origin: Origin) -> Result<Option<Vouched>> {
        if !self.is_sound(&result, &origin)? {
            return Ok(None);
        }
        unless_at_fault(self.confirm(result, origin))
    }

    /// Whether the problem's programs are at ease with the input of `result`, where there is reason to ask.
    fn is_sound(
        &self,
        TestResult { input, expected, run, .. }: &TestResult,
        origin: &Origin,
    ) -> Result<bool> {
        // Some references overflow on their own generator's cases.
        let may_overflow = wrapped(&run.stdout, expected).is_some();
        let is_doubtful = (origin.is_made() || may_overflow) && self.problem.maker().is_some();
        meter::uncharged(|| {
            if !self.problem.repeats.as_ref().map_or(Ok(true), |it| it(input))? {
                return Ok(false);
            }
            let is_at_ease = !is_doubtful || self.problem.is_sound(input, expected)?;
            Ok(is_at_ease && !self.problem.misses_an_empty_text(input, expected)?)
        })
    }

    fn confirm(&self, result: TestResult, origin: Origin) -> Result<Vouched> {
        if result.verdict != Verdict::AC {
            meter::uncharged(|| self.problem.confirm(&result.input, &result.expected))?;
        }
        Ok(Vouched(result, origin))
    }

    fn attempt_warm(&self, input: String, time: Duration) -> Result<TestResult> {
        let shared = self.machine.read();
        let Some(run) = self.submission.run_warm(&input)? else {
            drop(shared);
            return self.attempt(input, time);
        };
        meter::charge(run.cost);
        let expected = self.problem.answer(&input)?;
        let screened = self.judge(input, expected, run)?;
        drop(shared);
        if screened.verdict == Verdict::AC {
            return Ok(screened);
        }
        let own = self.attempt(screened.input, time)?;
        if own.verdict == Verdict::AC {
            self.submission.distrust_warm();
        }
        Ok(own)
    }

    fn attempt(&self, input: String, time: Duration) -> Result<TestResult> {
        let shared = self.machine.read();
        let expected = self.problem.answer(&input)?;
        if !self.takes_turns.load(SeqCst) {
            let run = self.run(&input, &expected, time)?;
            let result = self.judge(input.clone(), expected.clone(), run)?;
            if result.verdict == Verdict::AC || !self.submission.runs_may_collide() {
                return Ok(result);
            }
        }
        drop(shared);
        let _alone = self.machine.write();
        let run = self.run(&input, &expected, time)?;
        self.takes_turns.store(self.submission.runs_may_collide(), SeqCst);
        self.judge(input, expected, run)
    }

    fn run(&self, input: &str, expected: &str, time: Duration) -> Result<Run> {
        let is_unchecked = self.problem.is_unchecked(input);
        let output = if is_unchecked { UNCHECKED_OUTPUT } else { most_output(expected) };
        let limits = ResourceLimits { time, output, ..self.submission.limits() };
        self.submission.run(input, limits).inspect(|run| meter::charge(run.cost))
    }

    fn judge(&self, input: String, expected: String, mut run: Run) -> Result<TestResult> {
        let expected = read_like(expected, &run.stdout);
        run.stdout = read_like(run.stdout, &expected);
        let check = match run.ending {
            Ending::Finished if self.problem.is_unchecked(&input) => Some(Check::Unchecked),
            Ending::Finished => Some((self.problem.checker)(&input, &run.stdout, &expected)?),
            _ => None,
        };
        let verdict = match run.ending {
            Ending::Finished if check.as_ref().is_some_and(Check::is_wrong) => Verdict::WA,
            Ending::Finished => Verdict::AC,
            Ending::Crashed(_) => Verdict::RE,
            Ending::OutOfTime | Ending::Idle => Verdict::TLE,
            Ending::OutOfMemory => Verdict::MLE,
            Ending::Flooded | Ending::WroteTooMuch => Verdict::OLE,
        };
        let crash = (verdict == Verdict::RE).then(|| Crash::of(&run, self.submission.source()));
        Ok(TestResult { input, expected, run, check, verdict, crash })
    }
}

/// `None` where the problem itself fails. Any other error stays one.
pub(super) fn unless_at_fault<T>(outcome: Result<T>) -> Result<Option<T>> {
    outcome.map(Some).or_else(|error| error.downcast::<ProblemFault>().map(|_| None))
}
