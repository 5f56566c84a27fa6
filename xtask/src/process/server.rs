//! A program that stays between runs, and does one for each line that it is sent.

use anyhow::Result;

use super::job::Job;
use super::supervisor::Supervisor;

/// Such a program, under a supervisor of its own. It ends when this is dropped.
pub struct Server {
    supervisor: Supervisor,
    job: Job,
}

impl Server {
    /// `job` starts at the first request. Its limits are those of each one.
    pub fn new(job: Job) -> Result<Self> {
        Ok(Self { supervisor: Supervisor::start()?, job })
    }

    /// The program's reply to `line`. If there is none, it has ended or passed a
    /// limit, and the next request starts it anew.
    pub fn ask(&mut self, line: String) -> Result<Option<String>> {
        self.job.request = Some(line);
        let run = self.supervisor.send(&self.job)?;
        Ok((!run.was_stopped).then_some(run.stdout))
    }
}
