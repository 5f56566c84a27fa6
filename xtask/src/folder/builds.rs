//! Builds a folder's programs in the background, in the order in which they are needed. Each is waited
//! for only then.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use itertools::chain;

use super::layout::Layout;
use crate::base::files::read_text;
use crate::base::text::explained;
use crate::limits::HEADER;
use crate::problem::Kind;
use crate::process;
use crate::tool::{Tool, ToolKind, Toolbox};
use crate::toolchain::MissingCompiler;

/// What a generator, a validator or a checker may take.
pub const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);

/// A tool, or nothing if the folder has none.
type Built = Result<Option<Tool>>;
type Job = Box<dyn FnOnce(&Toolbox) -> Built + Send>;

/// A tool that is being built.
pub struct Pending(Receiver<Built>);

impl Pending {
    /// Without a compiler there is no tool, and `missing` says why unless it has a reason already.
    pub fn wait(self, missing: &mut Option<String>) -> Built {
        match self.0.recv()? {
            Err(error) if error.is::<MissingCompiler>() => {
                missing.get_or_insert_with(|| explained(&error));
                Ok(None)
            }
            built => built,
        }
    }
}

pub struct PendingGenerator {
    pub path: PathBuf,
    pub kind: Kind,
    pub tool: Pending,
}

pub struct Builds {
    pub reference: Pending,
    pub validator: Pending,
    pub checker: Pending,
    pub generators: Vec<PendingGenerator>,
    /// The validator, built with our header.
    pub probe: Pending,
    pub builder: Builder,
}

/// Waits for the builds when it is dropped, so that none leaves its folder behind.
pub struct Builder(Option<JoinHandle<Result<Vec<()>>>>);

impl Drop for Builder {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

/// Only such a validator can be run backwards.
pub fn testlib_validator(layout: &Layout) -> Option<&PathBuf> {
    let uses_testlib =
        |path: &&PathBuf| read_text(path).is_ok_and(|text| text.contains("registerValidation"));
    layout.validators.first().filter(uses_testlib)
}

impl Builds {
    pub fn start(layout: &Layout, toolbox: Toolbox, reference_time: Duration) -> Self {
        let mut queue: Vec<(Job, Sender<Built>)> = Vec::new();
        let mut add = |job: Job| {
            let (sender, receiver) = mpsc::channel();
            queue.push((job, sender));
            Pending(receiver)
        };
        let first_of = |paths: &[PathBuf], kind: ToolKind, time: Duration| -> Job {
            let paths = paths.to_vec();
            Box::new(move |toolbox| toolbox.first_of(&paths, kind, time))
        };
        let validator = add(first_of(&layout.validators, ToolKind::Heavy, TOOL_TIME));
        let reference = add(first_of(&layout.references, ToolKind::Heavy, reference_time));
        let checker = add(first_of(&layout.checkers, ToolKind::Checker, TOOL_TIME));
        let runs_new_cases = !layout.references.is_empty() || layout.runs_unchecked();
        let small = layout.generators.iter().filter(|_| runs_new_cases);
        let generators = chain!(
            small.map(|path| (path, Kind::Small, ToolKind::Light, TOOL_TIME)),
            layout.single_generators.iter().map(|path| (
                path,
                Kind::Workload,
                ToolKind::Heavy,
                SINGLE_TIME
            )),
        );
        let generators = generators.map(|(path, kind, tool_kind, time)| {
            let tool = add(first_of(std::slice::from_ref(path), tool_kind, time));
            PendingGenerator { path: path.clone(), kind, tool }
        });
        let generators = generators.collect();
        let path = testlib_validator(layout).filter(|_| runs_new_cases).cloned();
        let probe = add(Box::new(move |toolbox| {
            path.map(|path| toolbox.build(HEADER, &path, ToolKind::Heavy, TOOL_TIME)).transpose()
        }));
        let thread = thread::spawn(move || {
            // One more than the cores, since a build is partly waiting.
            process::each(process::workers() + 1, queue, |(job, sender)| {
                drop(sender.send(job(&toolbox)));
                Ok(())
            })
        });
        Self { reference, validator, checker, generators, probe, builder: Builder(Some(thread)) }
    }
}
