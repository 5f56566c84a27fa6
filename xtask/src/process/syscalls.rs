//! The system calls that reach past Landlock, and the seccomp filters that refuse them.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::{Itertools, chain};
use seccompiler::SeccompCmpOp::{self, Eq, Ge, Lt, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// Each call is refused if any of its rules holds, or always if it has none.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

const REFUSED: &[i64] = &[
    // The network, and the sockets of this machine's services.
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_bind,
    // It can make the other calls unseen.
    libc::SYS_io_uring_setup,
    // Before Linux 6.2, Landlock lets any file be cut short.
    libc::SYS_truncate,
    // What outlives a run, or is another process's.
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_setpriority,
    libc::SYS_unshare,
    // These tell the names of other files.
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_init,
];
/// Landlock leaves a file's mode, owner, dates and attributes open.
const METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr have one number on every processor.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const OLDER_METADATA: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA: &[i64] = &[];

/// Set a file's flags, and have a socket signal another process.
const IOCTLS: [u64; 4] = [0x4008_6602, 0x401c_5820, 0x8901, 0x8902];
/// `F_SETOWN` and `F_SETOWN_EX` have a file signal another process.
const FCNTLS: [u64; 2] = [8, 15];
/// x86-64 has each call a second time with this bit set, and some under other numbers too.
const X32: i64 = 1 << 30;
const X32_ONLY: std::ops::Range<i64> = 512..548;
/// The processes that a program starts are among so many ids after its own.
const OWN_IDS: u64 = 1000;

fn all(conditions: &[(u8, SeccompCmpOp, u64)]) -> Result<SeccompRule> {
    let conditions = conditions.iter().cloned().map(|(argument, comparison, value)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)
    });
    Ok(SeccompRule::new(conditions.try_collect()?)?)
}

/// Binds this thread and all that it starts. Where Landlock can't keep signals in, they may go only to
/// the process `first_id` and the next few.
pub(super) fn restrict(is_for_compiler: bool, first_id: Option<u32>) -> Result<()> {
    let always = |numbers: &[i64]| numbers.iter().map(|&it| (it, Vec::new())).collect::<Calls>();
    let one_of = |values: &[u64]| values.iter().map(|&it| all(&[(1, Eq, it)])).try_collect();
    // Opening a file only to read it, or for neither use, may cut it short too.
    let truncates = |flags: u8| {
        let mask = MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        let modes = [libc::O_RDONLY, libc::O_ACCMODE].map(|mode| (mode | libc::O_TRUNC) as u64);
        modes.into_iter().map(|it| all(&[(flags, mask.clone(), it)])).try_collect()
    };
    let mut refused = always(REFUSED);
    refused.extend([
        (libc::SYS_openat, truncates(2)?),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, truncates(1)?),
        (libc::SYS_ioctl, one_of(&IOCTLS)?),
        (libc::SYS_fcntl, one_of(&FCNTLS)?),
        (libc::SYS_prlimit64, vec![all(&[(0, Ne, 0)])?]),
        // One of a pair of datagram sockets can send to any other. A raw one is the same.
        (libc::SYS_socketpair, vec![all(&[(1, MaskedEq(0xe), libc::SOCK_DGRAM as u64)])?]),
    ]);
    if let Some(first) = first_id.map(u64::from) {
        let others = vec![all(&[(0, Ne, 0), (0, Lt, first)])?, all(&[(0, Ge, first + OWN_IDS)])?];
        let signals = [
            libc::SYS_kill,
            libc::SYS_tkill,
            libc::SYS_tgkill,
            libc::SYS_rt_sigqueueinfo,
            libc::SYS_rt_tgsigqueueinfo,
        ];
        refused.extend(signals.map(|it| (it, others.clone())));
        refused.extend(always(&[libc::SYS_pidfd_send_signal]));
    }
    apply(refused, libc::EPERM)?;
    // A compiler is told that it worked. We make what it builds executable ourselves.
    apply(
        always(&[METADATA, OLDER_METADATA].concat()),
        if is_for_compiler { 0 } else { libc::EPERM },
    )?;
    // A filter can't see the flags of this call, and libraries do without it where it is missing.
    let x32_only = X32_ONLY.map(|it| it | X32).collect_vec();
    apply(chain!(always(&[libc::SYS_openat2]), always(&x32_only)).collect(), libc::ENOSYS)
}

fn apply(mut calls: Calls, error: i32) -> Result<()> {
    calls.extend(calls.keys().map(|number| (number | X32, Vec::new())).collect_vec());
    let (refusal, processor) =
        (SeccompAction::Errno(error.cast_unsigned()), std::env::consts::ARCH.try_into()?);
    let filter =
        BpfProgram::try_from(SeccompFilter::new(calls, SeccompAction::Allow, refusal, processor)?)?;
    Ok(seccompiler::apply_filter(&filter)?)
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::os::unix::fs::OpenOptionsExt;
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, getpid, test_kill_process};

    /// The filters alone, as on a kernel whose Landlock knows neither truncation nor signals.
    #[test]
    fn an_old_kernel_is_closed_too() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "mine").unwrap();
        // It stands for the program, and this process for the judge that started it.
        let mut program = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let confined = || {
            super::restrict(false, Some(program.id())).unwrap();
            let cut = File::options().read(true).custom_flags(libc::O_TRUNC).open(&file);
            let may_signal = |id| test_kill_process(id).is_ok();
            [cut.is_ok(), may_signal(getpid()), may_signal(Pid::from_child(&program))]
        };
        let allowed = std::thread::scope(|scope| scope.spawn(confined).join().unwrap());
        program.wait().unwrap();
        assert_eq!(allowed, [false, false, true]);
        assert_eq!(fs::read_to_string(&file).unwrap(), "mine");
    }
}
