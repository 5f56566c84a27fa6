//! One input through a program, and the verdict.

use std::sync::Mutex;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Result, ensure};
use gridcore::Settings;
use itertools::Itertools;
use serde::Serialize;

use crate::cases::same_output;
use crate::problems::Entry;
use crate::supervise::{Ending, Run};

/// Each worker may run a program that fills its whole allowance of memory.
const MOST_WORKERS: usize = 8;

/// The most that a second run of a time-out goes on past the limit, to learn how far over it is.
const MOST_OVERTIME: Duration = Duration::from_secs(5);

/// How one run differs from an ordinary one.
#[derive(Clone, Copy, Default)]
pub struct Terms {
    /// Another limit on CPU time.
    pub cpu: Option<Duration>,
    /// When to give up on it, whatever it is doing.
    pub deadline: Option<Instant>,
}

/// Something that answers inputs.
pub trait Contestant: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str, terms: Terms) -> Result<Run>;

    /// Its limit on CPU time.
    fn time_limit(&self) -> Duration;

    /// Whether all its runs are in one folder.
    fn shares_a_folder(&self) -> bool {
        false
    }

    /// Whether its runs have written to a folder that they share.
    fn runs_may_collide(&self) -> bool {
        false
    }
}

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
    /// Compile error. Only a program in a class gets this; alone, it is not judged.
    CE,
}

/// An input and what came of it.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// How they compare.
    pub verdict: Verdict,
}

/// A problem and a program to try on it.
pub struct Tester<'a> {
    pub(super) problem: &'a Entry,
    pub(super) workers: usize,
    contestant: &'a dyn Contestant,
    /// Shared by ordinary runs, and held alone to confirm a time-out.
    machine: RwLock<()>,
    /// Whether runs go one at a time, as they do until one has shown that it shares no file.
    takes_turns: AtomicBool,
}

impl<'a> Tester<'a> {
    /// A tester that uses the machine's cores.
    pub fn new(problem: &'a Entry, contestant: &'a dyn Contestant) -> Self {
        let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        Self {
            problem,
            workers,
            contestant,
            machine: RwLock::new(()),
            takes_turns: contestant.shares_a_folder().into(),
        }
    }

    /// The same tester with another number of runs at a time.
    #[must_use]
    pub fn with_workers(self, workers: usize) -> Self {
        Self { workers, ..self }
    }

    /// Tries `input`. A time-out is run again on its own, if by then it `still_matters`.
    pub(super) fn try_input(
        &self,
        input: String,
        still_matters: impl Fn() -> bool,
    ) -> Result<Trial> {
        let trial = self.attempt(input, Terms::default())?;
        if trial.verdict != Verdict::TLE {
            return Ok(trial);
        }
        let _alone = self.machine.write();
        if !still_matters() {
            return Ok(trial);
        }
        let limit = self.contestant.time_limit();
        let is_slow =
            trial.run.ending == Ending::OutOfTime && (self.problem.extent)(&trial.input).is_large;
        let cpu = is_slow.then(|| limit + MOST_OVERTIME.min(2 * limit));
        let mut run = self.contestant.run(&trial.input, Terms { cpu, deadline: None })?;
        if run.time > limit {
            run.ending = Ending::OutOfTime;
        }
        self.judge(trial.input, run)
    }

    /// Tries `inputs` that are no harder than that of `like`, with little patience. A run that
    /// `deadline` cuts off gives `None`.
    pub(super) fn probe(
        &self,
        inputs: Vec<String>,
        like: &Trial,
        deadline: Instant,
    ) -> Result<Vec<Option<Trial>>> {
        let patience = Duration::from_secs(1) + 4 * like.run.time;
        let terms = Terms {
            cpu: Some(patience.min(self.contestant.time_limit())),
            deadline: Some(deadline),
        };
        self.each(inputs, |input| {
            let trial =
                (Instant::now() < deadline).then(|| self.attempt(input, terms)).transpose()?;
            Ok(trial.filter(|trial| trial.verdict != Verdict::TLE || Instant::now() < deadline))
        })
    }

    /// Does `work` on each of `items`, on all the cores, and keeps their order.
    pub(super) fn each<T: Send, U: Send>(
        &self,
        items: Vec<T>,
        work: impl Fn(T) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let queue = Mutex::new(items.into_iter().enumerate());
        let next = || queue.lock().expect("nothing panics under this lock").next();
        let worker = || iter::from_fn(next).map(|(index, item)| Ok((index, work(item)?))).collect();
        let parts: Vec<Vec<(usize, U)>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.workers).map(|_| scope.spawn(worker)).collect();
            workers
                .into_iter()
                .map(|it| it.join().expect("a worker doesn't panic"))
                .collect::<Result<_>>()
        })?;
        let results = parts.into_iter().flatten().sorted_by_key(|&(index, _)| index);
        Ok(results.map(|(_, result)| result).collect())
    }

    fn attempt(&self, input: String, terms: Terms) -> Result<Trial> {
        let shared = self.machine.read();
        if !self.takes_turns.load(SeqCst) {
            let trial = self.judge(input.clone(), self.contestant.run(&input, terms)?)?;
            if trial.verdict == Verdict::AC || !self.contestant.runs_may_collide() {
                return Ok(trial);
            }
        }
        drop(shared);
        let _alone = self.machine.write();
        let run = self.contestant.run(&input, terms)?;
        self.takes_turns.store(self.contestant.runs_may_collide(), SeqCst);
        self.judge(input, run)
    }

    fn judge(&self, input: String, run: Run) -> Result<Trial> {
        let instance = self.problem.read(input.as_bytes(), Settings::STRICT)?;
        let expected = instance.fast() + "\n";
        let verdict = match run.ending {
            Ending::Finished if same_output(&run.stdout, &expected) => Verdict::AC,
            Ending::Finished => Verdict::WA,
            Ending::Crashed(_) => Verdict::RE,
            Ending::OutOfTime | Ending::Idle => Verdict::TLE,
            Ending::OutOfMemory => Verdict::MLE,
            Ending::Flooded => Verdict::OLE,
        };
        if verdict != Verdict::AC {
            ensure!(
                instance.textbook()? == expected.trim_end(),
                "our own two methods disagree, which is a bug here and not yours. The input:\n{input}"
            );
        }
        Ok(Trial { input, expected, run, verdict })
    }
}
