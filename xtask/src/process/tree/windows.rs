//! A program and all that it starts, as a job object. Closing the job kills them.

use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;

use anyhow::Result;
use win32job::{ExtendedLimitInfo, Job};

use super::usage::{self, Usage};

pub(super) fn own_group(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

pub(super) struct ProcessTree {
    /// `None` once it is closed.
    job: Option<Job>,
}

impl ProcessTree {
    pub fn start(
        mut command: Command,
        _memory: u64,
        _file_size: Option<u64>,
    ) -> Result<(Self, Child)> {
        static OUTER: OnceLock<isize> = OnceLock::new();
        let new_job =
            || Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        // The program runs for a moment before it is in its job. What it starts in that moment is
        // still in the supervisor's own job, which closes when the supervisor ends.
        if OUTER.get().is_none() {
            let outer = new_job()?;
            outer.assign_current_process()?;
            OUTER.get_or_init(|| outer.into_handle());
        }

        let job = new_job()?;
        let mut child = command.spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            return Err(error.into());
        }
        Ok((Self { job: Some(job) }, child))
    }

    pub fn usage(&self) -> Usage {
        let Some(job) = &self.job else { return Usage::default() };
        let ids = job.query_process_id_list().unwrap_or_default();
        let mut usage = usage::usage(|id| ids.contains(&(id as usize)));
        // The job's own account includes the processes that have ended.
        if let Ok(account) = job.query_basic_and_io_accounting_info() {
            usage.cpu = usage.cpu.max(account.total_user_time + account.total_kernel_time);
        }
        usage
    }

    pub fn kill(&mut self) {
        self.job = None;
    }

    pub fn kill_and_wait(mut self) {
        self.kill();
    }
}
