//! A program and all that it starts, as a process group.
//!
//! On Linux the supervisor also adopts the processes that leave the group.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use anyhow::Result;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::usage::{self, Usage};

pub(super) fn own_group(command: &mut Command) {
    command.process_group(0);
}

pub(super) struct ProcessTree {
    leader: Pid,
}

impl ProcessTree {
    /// `file_size` is the most that the program may write to any one file.
    pub fn start(
        mut command: Command,
        memory: u64,
        file_size: Option<u64>,
    ) -> Result<(Self, Child)> {
        // Each of these steps only improves matters, so a refusal is ignored.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // The judge lets recursion go as deep as memory allows.
        let mut stack = process::getrlimit(Resource::Stack);
        stack.current = Some(memory.clamp(8 << 20, 1 << 30).min(stack.maximum.unwrap_or(u64::MAX)));
        let _ = process::setrlimit(Resource::Stack, stack);
        let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });

        own_group(&mut command);
        let usual = process::getrlimit(Resource::Fsize);
        let current = file_size.into_iter().chain(usual.current).min();
        let _ = process::setrlimit(Resource::Fsize, Rlimit { current, ..usual });
        let child = command.spawn();
        let _ = process::setrlimit(Resource::Fsize, usual);
        let child = child?;
        Ok((Self { leader: Pid::from_child(&child) }, child))
    }

    #[cfg(target_os = "linux")]
    #[allow(clippy::unused_self, reason = "the other platforms need it")]
    pub fn usage(&self) -> Usage {
        usage::usage(&usage::descendants())
    }

    #[cfg(not(target_os = "linux"))]
    pub fn usage(&self) -> Usage {
        let group = |id: u32| process::getpgid(Some(Pid::from_raw(id as i32)?)).ok();
        usage::usage(|id| group(id) == Some(self.leader))
    }

    pub fn kill(&mut self) {
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        #[cfg(target_os = "linux")]
        for id in usage::descendants().iter().filter_map(|it| Pid::from_raw(it.pid)) {
            let _ = process::kill_process(id, Signal::KILL);
        }
    }

    /// Kills whatever outlived the leader, and waits until it is gone.
    pub fn kill_and_wait(mut self) {
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        // Waiting fails once there are no children left.
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                self.kill();
                std::thread::yield_now();
            }
        }
    }
}
