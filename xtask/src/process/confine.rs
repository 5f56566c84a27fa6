//! Confines a program on Linux: Landlock keeps it to its files, and seccomp closes what that leaves open.
//!
//! This program starts afresh, confines itself, and then becomes the student's. Only so can that read its
//! own part of `/proc`, as Java and the sanitizers must, and no other process's.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};
use std::sync::LazyLock;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};

use super::syscalls;

const SECRET_COMMAND: &str = "__confine";
/// An older kernel enforces the part that it knows.
const VERSION: ABI = ABI::V6;

#[derive(Serialize, Deserialize)]
pub(super) struct Rules {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    pub is_for_compiler: bool,
}

fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}

pub(super) fn is_supported() -> bool {
    static IS_SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
        let has_landlock =
            strict().handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok();
        // A filter binds its thread for good.
        has_landlock
            && std::thread::spawn(|| syscalls::restrict(false, None).is_ok())
                .join()
                .unwrap_or(false)
    });
    *IS_SUPPORTED
}

impl Rules {
    /// The command that runs `program` under these rules.
    pub fn command(&self, program: &OsStr) -> Result<Command> {
        let mut command = Command::new("/proc/self/exe");
        command.args([SECRET_COMMAND, &serde_json::to_string(self)?]).arg(program);
        Ok(command)
    }

    fn enforce(&self) -> Result<()> {
        let (own, null) = ([OsString::from("/proc/self")], [OsString::from("/dev/null")]);
        let writing = AccessFs::from_all(VERSION) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let has_signal_scope = strict().scope(Scope::Signal).and_then(Ruleset::create).is_ok();
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(
                self.readable.iter().chain(&own),
                AccessFs::from_read(VERSION),
            ))?
            .add_rules(path_beneath_rules(self.writable.iter().chain(&null), writing))?
            .restrict_self()?;
        // A teacher may be root, as in a container, where the runtimes may be another user's.
        let kept = thread::capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
        let sets = CapabilitySets {
            effective: kept,
            permitted: kept,
            inheritable: CapabilitySet::empty(),
        };
        thread::set_capabilities(None, sets)?;
        syscalls::restrict(self.is_for_compiler, (!has_signal_scope).then(std::process::id))
    }
}

/// The whole of `main`, if this process was started to confine a program. It returns only if that fails.
pub(super) fn confine_if_asked() -> Option<ExitCode> {
    let mut words = env::args_os().skip(1);
    words.next().filter(|first| first == SECRET_COMMAND)?;
    let start = || -> Result<io::Error> {
        let (rules, program) = words.next().zip(words.next()).context("there is no command")?;
        serde_json::from_slice::<Rules>(rules.as_encoded_bytes())?.enforce()?;
        Ok(Command::new(program).args(words).exec())
    };
    let _ = writeln!(
        io::stderr(),
        "can't start it confined: {:#}",
        start().map_or_else(|it| it, Into::into)
    );
    Some(ExitCode::FAILURE)
}
