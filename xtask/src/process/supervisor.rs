//! Starts supervisors, sends them jobs, and is their `main`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, mpsc};
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use gridcore::input::decode;
use gridcore::locale::pick;
use gridcore::tr;

use super::job::{Ending, Job, ResourceLimits, Run, RunError};
use super::serve::{Serving, serve};
use super::tree::own_group;
use super::watch::watch;
use crate::base::{files, locked};

const SECRET_COMMAND: &str = "__supervise";

/// The pipe to each supervisor by its process's id, or `None` after an interruption.
static PIPES: Mutex<Option<BTreeMap<u32, ChildStdin>>> = Mutex::new(Some(BTreeMap::new()));
static IDLE: Mutex<Vec<Supervisor>> = Mutex::new(Vec::new());

pub(super) struct Supervisor {
    replies: BufReader<ChildStdout>,
    process: Child,
}

/// Ends every run with an error, now and until [`take_interrupt`].
pub fn interrupt() {
    locked(&PIPES).take();
}

/// Fails if there was an interruption, which is then over. Call it once the judgement has returned.
pub fn take_interrupt() -> Result<()> {
    check_interrupt().inspect_err(|_| {
        locked(&IDLE).clear();
        *locked(&PIPES) = Some(BTreeMap::new());
    })
}

/// Fails once [`interrupt`] has been called.
pub fn check_interrupt() -> Result<()> {
    ensure!(locked(&PIPES).is_some(), tr!("interrupted", "중단되었습니다"));
    Ok(())
}

/// Makes one run. An error means that the program could not be run at all. This works only in a
/// binary whose `main` calls [`supervise_if_asked`].
pub fn run(job: &Job) -> Result<Run> {
    let idle = locked(&IDLE).pop();
    let mut supervisor = idle.map_or_else(Supervisor::start, Ok)?;
    let run = supervisor.send(job);
    // One that could not find the program is as good as before.
    if run.as_ref().map_or_else(anyhow::Error::is::<RunError>, |_| true) {
        locked(&IDLE).push(supervisor);
    }
    let mut run = run?;
    if let Ending::Crashed(how) = &mut run.ending {
        for (english, korean) in
            [("exit status", "종료 코드"), ("exit code", "종료 코드"), ("signal", "시그널")]
        {
            *how = how.replace(english, pick(english, korean));
        }
    }
    let mut output = Vec::new();
    fs::File::open(&job.output)?.take(job.limits.output + 1).read_to_end(&mut output)?;
    output.pop();
    fs::remove_file(&job.output)?;
    Ok(Run { stdout: decode(&output).into_owned(), ..run })
}

/// What `command` prints without any input, if it runs and ends well.
pub fn output(command: Vec<OsString>, limits: ResourceLimits) -> Option<String> {
    let scratch = files::scratch().ok()?;
    let nothing = scratch.path().join("stdin");
    fs::File::create(&nothing).ok()?;
    run(&Job::new(command, &nothing, limits)).ok().filter(Run::has_ended_well).map(|it| it.stdout)
}

impl Supervisor {
    pub fn start() -> Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.arg(SECRET_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        // In a group of its own it is out of reach of Ctrl-C, and lives to clean up.
        own_group(&mut command);
        let mut pipes = locked(&PIPES);
        let pipes = pipes.as_mut().context(pick("interrupted", "중단되었습니다"))?;
        let mut process = command.spawn()?;
        let (requests, replies) =
            process.stdin.take().zip(process.stdout.take()).context("no pipe")?;
        pipes.insert(process.id(), requests);
        Ok(Self { replies: BufReader::new(replies), process })
    }

    pub fn send(&mut self, job: &Job) -> Result<Run> {
        let (request, mut reply) = (serde_json::to_string(job)? + "\n", String::new());
        locked(&PIPES)
            .as_mut()
            .and_then(|it| it.get_mut(&self.process.id()))
            .context(pick("interrupted", "중단되었습니다"))?
            .write_all(request.as_bytes())?;
        self.replies.read_line(&mut reply)?;
        check_interrupt()?;
        let Ok(reply) = serde_json::from_str::<Result<Run, RunError>>(&reply) else {
            bail!(tr!(
                "the program's supervisor died ({})",
                "프로그램을 감시하던 프로세스가 종료되었습니다 ({})",
                self.process.wait()?
            ));
        };
        reply.map_err(|mut error| {
            let name = job.command[0].display();
            if error.is_missing {
                error.message = tr!(
                    "can't run `{name}`: there is no such program",
                    "`{name}` 프로그램이 없어서 실행할 수 없습니다."
                );
            }
            error.into()
        })
    }
}

impl Drop for Supervisor {
    /// Once its pipe closes, it kills what it has left and ends.
    fn drop(&mut self) {
        locked(&PIPES).as_mut().map(|pipes| pipes.remove(&self.process.id()));
        let _ = self.process.wait();
    }
}

/// The whole of `main`, if this process was started as a supervisor, or by one to confine a program.
pub fn supervise_if_asked() -> Option<ExitCode> {
    static IS_CALLED_OFF: AtomicBool = AtomicBool::new(false);
    #[cfg(target_os = "linux")]
    if let Some(failure) = super::confine::confine_if_asked() {
        return Some(failure);
    }
    env::args_os().nth(1).filter(|first| first == SECRET_COMMAND)?;
    let (sender, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || {
        let mut requests =
            io::stdin().lines().map_while(|line| serde_json::from_str(&line.ok()?).ok());
        let _ = requests.try_for_each(|job| sender.send(job).ok());
        IS_CALLED_OFF.store(true, SeqCst);
    });
    let mut serving = None;
    let served = jobs.into_iter().try_for_each(|job| {
        let run = match &job.request {
            Some(line) => serve(&mut serving, &job, line, &IS_CALLED_OFF),
            None => watch(&job, &IS_CALLED_OFF),
        };
        let reply = run.map_err(|error| RunError {
            is_missing: error
                .downcast_ref::<io::Error>()
                .is_some_and(|it| it.kind() == io::ErrorKind::NotFound),
            message: format!("{error:#}"),
        });
        writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
    });
    serving.into_iter().for_each(Serving::end);
    Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
