//! One input through a program, and the verdict.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, RwLock};
use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;

use super::budget::Budget;
use super::verdict::{TestResult, Verdict, most_output};
use crate::problem::{Check, Made, Origin, ProblemFault, ProblemPackage, read_like, wrapped};
use crate::process::{self, Deadline, Ending, ResourceLimits, Run, locked};
use crate::toolchain::{Crash, Submission};

const MOST_KEPT: usize = 200;
/// The most that a second run of a time-out goes on past the limit, to learn how far over it is.
const MOST_OVERTIME: Duration = Duration::from_secs(5);
/// On a small case it need only tell a slow start from an endless search.
const SMALL_OVERTIME: Duration = Duration::from_secs(2);
/// What a run takes that does nothing, where none has shown it, and by how much that varies.
const USUAL_START: Duration = Duration::from_millis(60);
const NOISE: Duration = Duration::from_millis(60);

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
    /// Running a checked build of a program that passes.
    Checking,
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
    /// The first small cases that passed, which a diagnosis need not run again.
    passed: Mutex<Vec<TestResult>>,
    slowest_made: Mutex<Option<(Duration, Arc<Made>)>>,
}

impl<'a> Runner<'a> {
    pub fn new(
        problem: &'a ProblemPackage,
        submission: &'a dyn Submission,
        budget: Budget,
        workers: usize,
        progress: &'a (dyn Fn(Stage, usize, usize) + Sync),
    ) -> Self {
        let (machine, passed, slowest_made) = Default::default();
        let takes_turns = submission.shares_a_folder().into();
        Self {
            problem,
            submission,
            budget,
            workers,
            progress,
            machine,
            takes_turns,
            passed,
            slowest_made,
        }
    }

    /// The same for another build of the program.
    pub fn with(&self, submission: &'a dyn Submission) -> Self {
        Self::new(self.problem, submission, self.budget, self.workers, self.progress)
    }

    /// The deadline for runs that may cost `more` from now on.
    pub fn after(&self, more: Duration) -> Deadline {
        self.problem.meter.after(more)
    }

    /// Tries `input`.
    pub fn try_input(&self, input: String) -> Result<TestResult> {
        let result = self.attempt(input, self.submission.limits().time)?;
        let mut passed = locked(&self.passed);
        if result.verdict == Verdict::AC
            && passed.len() < MOST_KEPT
            && !self.problem.is_large(&result.input)
        {
            passed.push(result.clone());
        }
        Ok(result)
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

    /// Tries `inputs` that are no harder than that of `like`, with little patience. An input that the
    /// problem itself fails on gives `None`. The answers are not confirmed.
    pub fn probe(&self, inputs: Vec<String>, like: &TestResult) -> Result<Vec<Option<TestResult>>> {
        let slowest = locked(&self.passed).iter().map(|it| it.run.time).max().unwrap_or_default();
        let usual = if like.is_wrong() { like.run.time } else { slowest };
        let patience =
            Duration::from_millis(if like.verdict == Verdict::WA { 1000 } else { 500 }) + 4 * usual;
        process::each(self.workers, inputs, |input| {
            if let Some(known) = self.passed(&input).filter(|_| input != like.input) {
                return Ok(Some(known));
            }
            self.try_within(input, patience.min(self.submission.limits().time))
        })
    }

    /// Tries `input` for at most `time`. An input that the problem itself fails on gives `None`.
    pub fn try_within(&self, input: String, time: Duration) -> Result<Option<TestResult>> {
        match self.attempt(input, time) {
            Err(error) if error.is::<ProblemFault>() => Ok(None),
            result => result.map(Some),
        }
    }

    /// Whether the problem's programs are at ease with the input of `result`, where there is reason to ask.
    pub fn is_sound(&self, result: &TestResult, origin: &Origin) -> Result<bool> {
        // Some references overflow on their own generator's cases.
        let may_overflow = wrapped(&result.run.stdout, &result.expected).is_some();
        let is_doubtful = self.problem.maker.is_some() && (origin.is_made() || may_overflow);
        Ok(!is_doubtful || self.problem.is_sound(&result.input, &result.expected)?)
    }

    /// Whether the failure `result` may be shown in place of one that came from `origin`.
    pub fn may_blame(&self, result: &TestResult, origin: &Origin) -> Result<bool> {
        Ok(self.is_sound(result, origin)?
            && self.problem.is_confirmed(&result.input, &result.expected)?)
    }

    /// The first small cases that passed, the shortest first.
    pub fn all_passed(&self) -> Vec<TestResult> {
        let mut all = locked(&self.passed).clone();
        all.sort_by(|one, other| {
            (one.input.len(), &one.input).cmp(&(other.input.len(), &other.input))
        });
        all
    }

    /// Whether `run` took about as little as one that does nothing.
    pub fn is_quick(&self, run: &Run) -> bool {
        let passed = locked(&self.passed);
        let usual =
            passed.iter().map(|it| (it.run.time, it.run.memory)).sorted().nth(passed.len() / 2);
        let (time, memory) = usual.unwrap_or((USUAL_START, run.memory));
        run.time <= 2 * time + NOISE && run.memory <= memory.map(|it| it + (16 << 20))
    }

    /// Notes that a case of our making took `time`.
    pub fn note_made(&self, made: &Arc<Made>, time: Duration) {
        let mut slowest = locked(&self.slowest_made);
        if slowest.as_ref().is_none_or(|it| it.0 < time) {
            *slowest = Some((time, made.clone()));
        }
    }

    /// The case of our making that took longest.
    pub fn slowest_made(&self) -> Option<Arc<Made>> {
        locked(&self.slowest_made).clone().map(|it| it.1)
    }

    /// The result for `input`, if it is known to pass.
    pub fn passed(&self, input: &str) -> Option<TestResult> {
        locked(&self.passed).iter().find(|it| it.input == input).cloned()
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
        let limits =
            ResourceLimits { time, output: most_output(expected), ..self.submission.limits() };
        self.submission.run(input, limits).inspect(|run| self.problem.meter.add(run.cost))
    }

    fn judge(&self, input: String, expected: String, mut run: Run) -> Result<TestResult> {
        let expected = read_like(expected, &run.stdout);
        run.stdout = read_like(run.stdout, &expected);
        let check = (run.ending == Ending::Finished)
            .then(|| (self.problem.checker)(&input, &run.stdout, &expected));
        let check = check.transpose()?;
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
