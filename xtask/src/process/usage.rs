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
    use std::time::Duration;

    use itertools::Itertools;
    use procfs::process::{Process, Stat, all_processes};

    use super::Usage;

    /// Each process below this one.
    pub fn descendants() -> Vec<Stat> {
        let Some(mut ids) = Process::myself().ok().and_then(|it| children(&it)) else {
            return among_all();
        };
        let mut tree = Vec::new();
        while let Some(id) = ids.pop() {
            let Ok(process) = Process::new(id.cast_signed()) else { continue };
            ids.extend(children(&process).unwrap_or_default());
            tree.extend(process.stat());
        }
        tree
    }

    /// `None` if the kernel keeps no such lists.
    fn children(process: &Process) -> Option<Vec<u32>> {
        let lists = process.tasks().ok()?.filter_map(|task| task.ok()?.children().ok());
        lists.reduce(|one, other| [one, other].concat())
    }

    /// The same by reading every process on the machine, which is slower.
    fn among_all() -> Vec<Stat> {
        let all = all_processes().into_iter().flatten().filter_map(|it| it.ok()?.stat().ok());
        let mut children = all.into_group_map_by(|process| process.ppid);
        let mut tree = children.remove(&(std::process::id() as i32)).unwrap_or_default();
        let mut done = 0;
        while let Some(id) = tree.get(done).map(|process| process.pid) {
            tree.extend(children.remove(&id).unwrap_or_default());
            done += 1;
        }
        tree
    }

    pub fn usage(processes: &[Stat]) -> Usage {
        let time = |ticks: u64| Duration::from_millis(ticks * 1000 / procfs::ticks_per_second());
        let mut usage = Usage::default();
        for process in processes {
            let tasks = Process::new(process.pid).and_then(|it| it.tasks()).into_iter().flatten();
            let threads = tasks.filter_map(|it| it.ok()?.stat().ok()).collect_vec();
            let ticks = threads.iter().map(|thread| thread.utime + thread.stime);
            usage.memory += process.rss * procfs::page_size();
            usage.cpu +=
                time(process.utime + process.stime + (process.cutime + process.cstime) as u64);
            usage.side_threads += time(ticks.sorted().rev().skip(1).sum());
            usage.wants_cpu |= threads.iter().any(|thread| matches!(thread.state, 'R' | 'D'));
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
