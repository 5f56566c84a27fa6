//! Runs a program with small edits: Python from its edited text, and the others from one build of their schema.

use std::collections::{BTreeSet, HashSet};
use std::ffi::OsString;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use itertools::{Itertools, chain};

use super::build::{Build, EDITS_RUNTIME};
use super::compile_error::CompileError;
use super::edits::{Dialect, Edit, Schema, Syntax, applied, edits};
use super::submission::{Editor, Variant};
use super::variants::{self, Rebuilt};
use super::warm::WarmProcess;
use crate::base::locked;
use crate::process::{ResourceLimits, Run};

/// A longer program is no solution that a student typed, and its schema would take too long to build.
const MOST_BYTES: usize = 20_000;
const MOST_EDITS: usize = 2500;
/// Each build drops the edits that don't compile.
const MOST_BUILDS: usize = 4;
/// What one unit of patience allows: turns of loops and calls, or for Python milliseconds.
const STEPS: u64 = 50_000;
const MILLISECONDS: u64 = 3;
/// A set must be the same on every machine, so the edits of a problem's own Python have their lines counted.
const LINES: u64 = 10_000;
const MILLISECONDS_IF_COUNTED: u64 = 800;
/// Following the lines makes Python so many times slower.
const TRACING: u64 = 10;
/// An edit can also hang inside the library, where no step is counted.
const MOST_TIME: Duration = Duration::from_millis(300);
const NO_EDIT: i64 = -1;
const TRACE: i64 = -2;

/// Runs what was built, with the words that choose its edits, in a process of its own.
pub(super) type RunAlone<'a> =
    Box<dyn Fn(&Rebuilt, &str, ResourceLimits) -> Result<Run> + Sync + 'a>;

pub(super) struct EditedProgram<'a> {
    text: &'a str,
    dialect: Dialect,
    edits: Vec<Edit>,
    /// The number that each of those has in the schema.
    numbers: Vec<usize>,
    /// Python has none.
    schema: Option<Schema>,
    built: Rebuilt,
    idle: Mutex<Vec<WarmProcess>>,
    run_alone: RunAlone<'a>,
}

impl<'a> EditedProgram<'a> {
    /// `variables` are those of the program's usual runs.
    pub fn new(
        build: &'a Build,
        variables: &[(String, OsString)],
        run_alone: RunAlone<'a>,
    ) -> Option<Self> {
        let text = Some(&*build.source.text).filter(|it| it.len() <= MOST_BYTES)?;
        let syntax = Syntax::parse(text, build.source.language.name)?;
        let all = edits(&syntax).into_iter().take(MOST_EDITS).collect_vec();
        let mut dropped = HashSet::new();
        let (schema, mut built) = if syntax.dialect == Dialect::Python {
            (None, variants::rebuild(build, &Variant::Warm, |_| None)?)
        } else {
            build_schema(build, &syntax, &all, &mut dropped)
                .map(|(schema, built)| (Some(schema), built))?
        };
        built.variables.splice(..0, variables.iter().cloned());
        let (numbers, edits) =
            all.into_iter().enumerate().filter(|(number, _)| !dropped.contains(number)).unzip();
        Some(Self {
            text,
            dialect: syntax.dialect,
            edits,
            numbers,
            schema,
            built,
            idle: Mutex::default(),
            run_alone,
        })
    }

    fn start(&self, edits: &[usize], is_traced: bool, input: &str, patience: u64) -> Result<Run> {
        let Some(schema) = &self.schema else {
            let text = applied(self.text, &edits.iter().map(|&it| &self.edits[it]).collect_vec());
            let (time, lines) = if self.built.build.is_tool {
                (MILLISECONDS_IF_COUNTED, patience * LINES)
            } else {
                (patience * MILLISECONDS * if is_traced { TRACING } else { 1 }, 0)
            };
            return self.run_warm(
                Some(&text),
                &format!("{time} {} {lines}", u8::from(is_traced)),
                input,
            );
        };
        let numbers = edits.iter().map(|&it| self.numbers[it]).collect_vec();
        let chosen = chain!(is_traced.then_some(TRACE), numbers.iter().map(|&it| it as i64))
            .pad_using(2, |_| NO_EDIT);
        let sites = schema.sites_of(&numbers).map(|it| it as i64);
        let words = chain!([(patience * STEPS) as i64], chosen, sites).join(" ");
        if self.dialect == Dialect::Java {
            return self.run_warm(None, &words, input);
        }
        let mut built = self.built.clone();
        built.variables.push(("GRIDJUDGE_EDITS".into(), words.into()));
        (self.run_alone)(&built, input, ResourceLimits { time: MOST_TIME, ..built.build.limits })
    }

    fn run_warm(&self, text: Option<&str>, words: &str, input: &str) -> Result<Run> {
        let idle = locked(&self.idle).pop();
        let mut process = idle.map_or_else(|| WarmProcess::new(self.built.clone()), Ok)?;
        text.map(|it| process.edit(it)).transpose()?;
        let run = process.run(input, &["edits".into(), words.into()])?;
        locked(&self.idle).push(process);
        Ok(run)
    }
}

/// Builds the schema of `edits`, without those that don't compile. Their numbers are added to `dropped`.
fn build_schema(
    build: &Build,
    syntax: &Syntax<'_>,
    edits: &[Edit],
    dropped: &mut HashSet<usize>,
) -> Option<(Schema, Rebuilt)> {
    for _ in 0..MOST_BUILDS {
        let schema = Schema::new(syntax, edits, dropped);
        let source = build.source.edited(schema.text.clone());
        let built = if syntax.dialect == Dialect::Java {
            variants::warm_java(build, &schema.text).transpose()?
        } else {
            variants::try_again(build, |it| {
                it.source = source.clone();
                it.flags.extend(["-Og", "-w", EDITS_RUNTIME].map(OsString::from));
            })
        };
        let error = match built {
            Ok(built) => return Some((schema, built)),
            Err(error) => error.downcast::<CompileError>().ok()?,
        };
        let complaint = error.whole.clone().unwrap_or_else(|| error.to_string());
        let errors = complaint
            .lines()
            .filter(|it| ["error", "required from here"].iter().any(|sign| it.contains(sign)));
        let before = dropped.len();
        dropped.extend(
            errors
                .filter_map(|it| source.line_in(it))
                .unique()
                .flat_map(|line| schema.blamed(line)),
        );
        if dropped.len() == before {
            break;
        }
    }
    None
}

impl Editor for EditedProgram<'_> {
    fn edits(&self) -> &[Edit] {
        &self.edits
    }

    fn run(&self, edits: &[usize], input: &str, patience: u64) -> Result<Run> {
        self.start(edits, false, input, patience)
    }

    fn lines_run(&self, input: &str, patience: u64) -> Result<BTreeSet<usize>> {
        let output = self.start(&[], true, input, patience)?.stdout;
        let numbers =
            output.lines().filter_map(|line| line.strip_prefix('\u{1}')?.trim_end().parse().ok());
        let line =
            |number: usize| self.schema.as_ref().map_or(Some(number), |it| it.line_of_site(number));
        Ok(numbers.filter_map(line).collect())
    }
}
