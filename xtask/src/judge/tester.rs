//! One input through a program, and the verdict.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, RwLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridcore::locale::pick;
use serde::Serialize;

use crate::problems::{Check, Problem, ProblemFault, read_like};
use crate::process::{self, Ending, Run, USUAL_OUTPUT};
use crate::program::{RunLimits, Submission};

const MOST_KEPT: usize = 200;

/// The most that a second run of a time-out goes on past the limit, to learn how far over it is.
const MOST_OVERTIME: Duration = Duration::from_secs(5);
/// On a small case it need only tell a slow start from an endless search.
const SMALL_OVERTIME: Duration = Duration::from_secs(2);

/// A verdict, by the letters that judges use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[allow(clippy::upper_case_acronyms, reason = "they are printed as they are")]
pub enum Verdict {
    /// No difference.
    AC,
    /// Wrong answer.
    WA,
    /// Runtime error.
    RE,
    /// Time limit exceeded.
    TLE,
    /// Memory limit exceeded.
    MLE,
    /// Output limit exceeded.
    OLE,
    /// Compile error.
    CE,
}

impl Verdict {
    /// Its letters, and in Korean Baekjoon's words too.
    pub(super) fn words(self) -> String {
        let korean = match self {
            Self::AC => " 반례 없음",
            Self::WA => " 틀렸습니다",
            Self::RE => " 런타임 에러",
            Self::TLE => " 시간 초과",
            Self::MLE => " 메모리 초과",
            Self::OLE => " 출력 초과",
            Self::CE => " 컴파일 에러",
        };
        format!("{self:?}{}", pick("", korean))
    }
}

/// An input and what came of it.
#[derive(Clone, Debug)]
pub struct TestResult {
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What is known of its output, if it ended well.
    pub check: Option<Check>,
    /// How they compare.
    pub verdict: Verdict,
}

/// A problem and a program to try on it.
pub struct Tester<'a> {
    pub(super) problem: &'a dyn Problem,
    pub(super) workers: usize,
    submission: &'a dyn Submission,
    /// Shared by ordinary runs, and held alone to confirm a time-out.
    machine: RwLock<()>,
    /// Whether runs go one at a time, as they do until one has shown that it shares no file.
    takes_turns: AtomicBool,
    /// The first small cases that passed, which a diagnosis need not run again.
    passed: Mutex<Vec<TestResult>>,
}

impl<'a> Tester<'a> {
    /// A tester that uses the machine's cores.
    pub fn new(problem: &'a dyn Problem, submission: &'a dyn Submission) -> Self {
        let workers = process::workers();
        Self {
            problem,
            workers,
            submission,
            machine: RwLock::new(()),
            passed: Mutex::default(),
            takes_turns: submission.shares_a_folder().into(),
        }
    }

    /// The same tester with another number of runs at a time.
    #[must_use]
    pub fn with_workers(self, workers: usize) -> Self {
        Self { workers, ..self }
    }

    /// Tries `input`.
    pub(super) fn try_input(&self, input: String) -> Result<TestResult> {
        let result = self.attempt(input, RunLimits::default())?;
        if result.verdict == Verdict::AC
            && self.passed().len() < MOST_KEPT
            && !self.problem.size(&result.input).is_large
        {
            self.passed().push(result.clone());
        }
        Ok(result)
    }

    /// Runs a time-out again on its own, and a little past the limit.
    pub(super) fn try_alone(&self, result: TestResult) -> Result<TestResult> {
        let _alone = self.machine.write();
        let limit = self.submission.time_limit();
        let is_large = self.problem.size(&result.input).is_large;
        let overtime = if is_large { MOST_OVERTIME } else { SMALL_OVERTIME }.min(2 * limit);
        let cpu = (result.run.ending == Ending::OutOfTime).then(|| limit + overtime);
        let limits = RunLimits { cpu, deadline: None, output: Some(most_output(&result.expected)) };
        let mut run = self.submission.run(&result.input, limits)?;
        if run.time > limit {
            run.ending = Ending::OutOfTime;
        }
        self.judge(result.input, result.expected, run)
    }

    /// Tries `inputs` that are no harder than that of `like`, with little patience. A run that
    /// `deadline` cuts off gives `None`, and so does an input that the problem itself fails on.
    pub(super) fn probe(
        &self,
        inputs: Vec<String>,
        like: &TestResult,
        deadline: Instant,
    ) -> Result<Vec<Option<TestResult>>> {
        let usual = match like.verdict {
            Verdict::WA | Verdict::RE => like.run.time,
            _ => self.passed().iter().map(|it| it.run.time).max().unwrap_or_default(),
        };
        let patience =
            Duration::from_millis(if like.verdict == Verdict::WA { 1000 } else { 500 }) + 4 * usual;
        let run_limits = RunLimits {
            cpu: Some(patience.min(self.submission.time_limit())),
            deadline: Some(deadline),
            output: None,
        };
        process::each(self.workers, inputs, |input| {
            if let Some(known) =
                self.passed().iter().find(|it| it.input == input && input != like.input)
            {
                return Ok(Some(known.clone()));
            }
            let result = match (Instant::now() < deadline).then(|| self.attempt(input, run_limits))
            {
                Some(Err(error)) if error.is::<ProblemFault>() => None,
                result => result.transpose()?,
            };
            Ok(result.filter(|result| result.verdict != Verdict::TLE || Instant::now() < deadline))
        })
    }

    pub(super) fn has_passed(&self, input: &str) -> bool {
        self.passed().iter().any(|it| it.input == input)
    }

    fn passed(&self) -> MutexGuard<'_, Vec<TestResult>> {
        process::locked(&self.passed)
    }

    fn attempt(&self, input: String, run_limits: RunLimits) -> Result<TestResult> {
        let shared = self.machine.read();
        let expected = self.problem.answer(&input)?;
        let run_limits = RunLimits { output: Some(most_output(&expected)), ..run_limits };
        if !self.takes_turns.load(SeqCst) {
            let result = self.judge(
                input.clone(),
                expected.clone(),
                self.submission.run(&input, run_limits)?,
            )?;
            if result.verdict == Verdict::AC || !self.submission.runs_may_collide() {
                return Ok(result);
            }
        }
        drop(shared);
        let _alone = self.machine.write();
        let run = self.submission.run(&input, run_limits)?;
        self.takes_turns.store(self.submission.runs_may_collide(), SeqCst);
        self.judge(input, expected, run)
    }

    fn judge(&self, input: String, expected: String, mut run: Run) -> Result<TestResult> {
        let expected = read_like(expected, &run.stdout);
        run.stdout = read_like(run.stdout, &expected);
        let check = (run.ending == Ending::Finished)
            .then(|| self.problem.check(&input, &run.stdout, &expected));
        let check = check.transpose()?;
        let verdict = match run.ending {
            Ending::Finished if check.as_ref().is_some_and(Check::is_wrong) => Verdict::WA,
            Ending::Finished => Verdict::AC,
            Ending::Crashed(_) => Verdict::RE,
            Ending::OutOfTime | Ending::Idle => Verdict::TLE,
            Ending::OutOfMemory => Verdict::MLE,
            Ending::Flooded | Ending::WroteTooMuch => Verdict::OLE,
        };
        if verdict != Verdict::AC {
            self.problem.confirm(&input, &expected)?;
        }
        Ok(TestResult { input, expected, run, check, verdict })
    }
}

/// How many bytes a program may print.
pub(super) fn most_output(expected: &str) -> u64 {
    USUAL_OUTPUT + 2 * expected.len() as u64
}
