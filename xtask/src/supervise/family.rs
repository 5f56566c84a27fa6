//! A program and all that it starts, on each platform.
//!
//! On Unix they share a process group. On Linux the supervisor also adopts those that leave the group,
//! and finds them in `/proc`.

#[cfg(not(unix))]
pub(super) use other::{bury, kill, own_group, prepare, resident_memory};
#[cfg(unix)]
pub(super) use unix::{bury, kill, own_group, prepare, resident_memory};

#[cfg(unix)]
mod unix {
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use itertools::Itertools;
    use rustix::process::{self, Pid, Resource, Signal, WaitOptions};

    pub fn own_group(command: &mut Command) {
        command.process_group(0);
    }

    /// Sets up this process as the parent. Each step only improves matters, so a refusal is ignored.
    pub fn prepare(memory: u64) {
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        // The judge lets recursion go as deep as memory allows.
        let mut stack = process::getrlimit(Resource::Stack);
        stack.current = Some(memory.clamp(8 << 20, 1 << 30).min(stack.maximum.unwrap_or(u64::MAX)));
        let _ = process::setrlimit(Resource::Stack, stack);
        let _ = process::setrlimit(
            Resource::Core,
            process::Rlimit { current: Some(0), maximum: Some(0) },
        );
    }

    /// The bytes that the family holds now, or 0 without `/proc`.
    pub fn resident_memory() -> u64 {
        descendants().iter().map(|&(_, pages)| pages).sum::<u64>()
            * rustix::param::page_size() as u64
    }

    pub fn kill(leader: u32) {
        kill_group(leader);
        for (id, _) in descendants() {
            let _ = process::kill_process(id, Signal::KILL);
        }
    }

    /// Kills whatever outlived the leader, and waits until it is gone.
    pub fn bury(leader: u32) {
        kill_group(leader);
        // Waiting fails once there are no children left.
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                kill(leader);
                std::thread::yield_now();
            }
        }
    }

    fn kill_group(leader: u32) {
        if let Some(group) = Pid::from_raw(leader as i32) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
    }

    /// Each process below this one, and its resident pages.
    fn descendants() -> Vec<(Pid, u64)> {
        let everyone = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            // The name, in brackets, may hold anything. After it come the state and the parent.
            let fields = stat.rsplit_once(')')?.1.split_whitespace().collect_vec();
            Some((
                Pid::from_raw(fields.get(1)?.parse().ok()?)?,
                (id, fields.get(21)?.parse().ok()?),
            ))
        });
        let mut children = everyone.into_group_map();
        let mut family = children.remove(&process::getpid()).unwrap_or_default();
        let mut done = 0;
        while let Some(&(id, _)) = family.get(done) {
            family.extend(children.remove(&id).unwrap_or_default());
            done += 1;
        }
        family
    }
}

#[cfg(not(unix))]
mod other {
    use std::process::Command;

    pub fn own_group(command: &mut Command) {
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                command,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
    }

    pub fn prepare(_memory: u64) {}

    pub fn resident_memory() -> u64 {
        0
    }

    pub fn kill(leader: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &leader.to_string()]).output();
    }

    pub fn bury(_leader: u32) {}
}
