//! What a program's processes are using now.

use std::time::Duration;

#[cfg(target_os = "linux")]
pub(super) use linux::{descendants, usage};
#[cfg(not(target_os = "linux"))]
pub(super) use other::usage;

/// The sum over some processes.
#[derive(Default)]
pub(super) struct Usage {
    /// Resident bytes.
    pub memory: u64,
    pub cpu: Duration,
    /// The part of `cpu` that living threads used beside the busiest one of their process.
    pub side_threads: Duration,
    /// Whether a thread is known to be running, or to be held up by the machine.
    pub wants_cpu: bool,
}

/// sysinfo can read `/proc` too, but not cheaply enough to see each thread fifty times a second.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::path::Path;
    use std::time::Duration;

    use itertools::Itertools;
    use rustix::param::{clock_ticks_per_second, page_size};
    use rustix::process::{Pid, getpid};

    use super::Usage;

    /// A process or a thread, from its `stat` file. See `man proc_pid_stat`.
    pub struct Stat {
        pub id: Pid,
        parent: Option<Pid>,
        wants_cpu: bool,
        ticks: u64,
        ended_childrens_ticks: u64,
        pages: u64,
    }

    fn stats(folder: &str) -> impl Iterator<Item = Stat> + use<> {
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|it| stat(&it.path()))
    }

    fn stat(folder: &Path) -> Option<Stat> {
        let id = Pid::from_raw(folder.file_name()?.to_str()?.parse().ok()?)?;
        let bytes = fs::read(folder.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The name, in brackets, may hold anything. Field 3 comes after it.
        let fields = text.rsplit_once(')')?.1.split_whitespace().collect_vec();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Stat {
            id,
            parent: Pid::from_raw(field(4)? as i32),
            wants_cpu: matches!(fields[0], "R" | "D"),
            ticks: field(14)? + field(15)?,
            ended_childrens_ticks: field(16)? + field(17)?,
            pages: field(24)?,
        })
    }

    /// Each process below this one.
    pub fn descendants() -> Vec<Stat> {
        let mut children = stats("/proc").into_group_map_by(|process| process.parent);
        let mut tree = children.remove(&Some(getpid())).unwrap_or_default();
        let mut done = 0;
        while let Some(id) = tree.get(done).map(|process| process.id) {
            tree.extend(children.remove(&Some(id)).unwrap_or_default());
            done += 1;
        }
        tree
    }

    pub fn usage(processes: &[Stat]) -> Usage {
        let time = |ticks: u64| Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        let mut usage = Usage::default();
        for process in processes {
            let threads = stats(&format!("/proc/{}/task", process.id.as_raw_pid())).collect_vec();
            let ticks = threads.iter().map(|thread| thread.ticks);
            usage.memory += process.pages * page_size() as u64;
            usage.cpu += time(process.ticks + process.ended_childrens_ticks);
            usage.side_threads += time(ticks.sorted().rev().skip(1).sum());
            usage.wants_cpu |= threads.iter().any(|thread| thread.wants_cpu);
        }
        usage
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    use std::time::Duration;

    use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

    use super::Usage;

    /// The usage of the processes whose ids pass `is_member`.
    pub fn usage(is_member: impl Fn(u32) -> bool) -> Usage {
        let Ok(mut system) = System::new() else { return Usage::default() };
        let nothing = ProcessRefreshKind::nothing();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let ids: Vec<_> =
            system.processes().keys().copied().filter(|id| is_member(id.as_u32())).collect();
        let wanted = nothing.with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        let members = || ids.iter().filter_map(|&id| system.process(id));
        Usage {
            memory: members().map(Process::memory).sum(),
            cpu: Duration::from_millis(members().map(Process::accumulated_cpu_time).sum()),
            ..Usage::default()
        }
    }
}
