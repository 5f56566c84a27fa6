//! One input through a program, and the verdict.

use std::sync::RwLock;
use std::thread;

use anyhow::{Result, ensure};
use gridcore::Settings;
use serde::Serialize;

use crate::problems::Entry;
use crate::supervise::{Ending, Run};

/// Each worker may run a program that fills its whole allowance of memory.
const MOST_WORKERS: usize = 8;

/// Something that answers inputs.
pub trait Contestant: Sync {
    /// Runs it on `input`. An error means that it could not be run at all.
    fn run(&self, input: &str) -> Result<Run>;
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
pub struct Court<'a> {
    pub(super) problem: &'a Entry,
    pub(super) workers: usize,
    contestant: &'a dyn Contestant,
    /// Shared by ordinary runs, and held alone to confirm a time-out.
    machine: RwLock<()>,
}

impl<'a> Court<'a> {
    /// A court that uses the machine's cores.
    pub fn new(problem: &'a Entry, contestant: &'a dyn Contestant) -> Self {
        let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        Self { problem, workers, contestant, machine: RwLock::new(()) }
    }

    /// The same court with another number of runs at a time.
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
        let (expected, mut run) = {
            let _shared = self.machine.read();
            (instance.fast() + "\n", self.contestant.run(&input)?)
        };
        if run.ending == Ending::OutOfTime {
            let _alone = self.machine.write();
            if still_matters() {
                run = self.contestant.run(&input)?;
            }
        }
        let verdict = match run.ending {
            Ending::Finished if same_output(&run.stdout, &expected) => Verdict::AC,
            Ending::Finished => Verdict::WA,
            Ending::Crashed(_) => Verdict::RE,
            Ending::OutOfTime => Verdict::TLE,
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

/// Compares by tokens, line by line, without the blank lines at the end.
pub(super) fn same_output(one: &str, other: &str) -> bool {
    fn lines(text: &str) -> Vec<Vec<&str>> {
        text.trim_ascii_end().lines().map(|line| line.split_ascii_whitespace().collect()).collect()
    }
    lines(one) == lines(other)
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("YES\r\n8\r\n", true)]
    #[case("YES  \n8\n\n \n", true)]
    #[case("YES\n8", true)]
    #[case("YES 8\n", false)]
    #[case("\nYES\n8\n", false)]
    #[case("yes\n8\n", false)]
    #[case("YES\n8\n8\n", false)]
    #[case("", false)]
    fn only_trailing_white_space_is_forgiven(#[case] output: &str, #[case] is_same: bool) {
        assert_eq!(super::same_output(output, "YES\n8\n"), is_same);
    }
}
