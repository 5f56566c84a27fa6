//! One input through a program, and the verdict.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use anyhow::{Result, ensure};
use gridcore::Settings;
use serde::Serialize;

use crate::cases::same_output;
use crate::problems::Entry;
use crate::supervise::{Ending, Run};

/// Each worker may run a program that fills its whole allowance of memory.
const MOST_WORKERS: usize = 8;

/// Something that answers inputs.
pub trait Contestant: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str) -> Result<Run>;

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
        let instance = self.problem.read(input.as_bytes(), Settings::STRICT)?;
        let expected = instance.fast() + "\n";
        let run = self.run(&input, &expected, still_matters)?;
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

    fn run(&self, input: &str, expected: &str, still_matters: impl Fn() -> bool) -> Result<Run> {
        let alone = || {
            let _alone = self.machine.write();
            let run = self.contestant.run(input);
            self.takes_turns.store(self.contestant.runs_may_collide(), SeqCst);
            run
        };
        let shared = self.machine.read();
        let run = if self.takes_turns.load(SeqCst) {
            drop(shared);
            alone()?
        } else {
            let run = self.contestant.run(input)?;
            drop(shared);
            let has_passed = run.ending == Ending::Finished && same_output(&run.stdout, expected);
            if !has_passed && self.contestant.runs_may_collide() { alone()? } else { run }
        };
        let is_late = matches!(run.ending, Ending::OutOfTime | Ending::Idle);
        if is_late {
            let _alone = self.machine.write();
            if still_matters() {
                return self.contestant.run(input);
            }
        }
        Ok(run)
    }
}
