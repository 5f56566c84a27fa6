//! Rewrites a Java program so that its arithmetic is checked, with the parser in Java's own compiler.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::build::Build;
use super::cached;
use super::compiler::{Compiler, variables, words};
use super::languages::Language;
use super::source::Source;
use crate::base::files;
use crate::process::{self, Job, ResourceLimits, Run};

const LIMITS: ResourceLimits =
    ResourceLimits { time: Duration::from_secs(20), memory: 1 << 30, output: 1 << 20 };

/// `text` with its arithmetic checked.
pub(super) fn checked_java(text: &str) -> Option<String> {
    let (scratch, java) = (files::scratch().ok()?, Language::named("java")?);
    let [path, input, folder] =
        ["Checked.java", "stdin", "build"].map(|it| scratch.path().join(it));
    fs::write(&path, include_str!("support/Checked.java")).ok()?;
    fs::write(&input, text).ok()?;
    let build = Build::new(Source::read(&path, java).ok()?, folder, LIMITS);
    let with_tools = || {
        cached::build(&Build { jar: Some(tools_jar(java, scratch.path())?), ..build.clone() }).ok()
    };
    let mut job = Job::new(cached::build(&build).ok().or_else(with_tools)?, &input, LIMITS);
    job.variables.extend(variables(java));
    process::run(&job).ok().filter(Run::has_ended_well).map(|run| run.stdout)
}

/// Java 8 keeps its compiler's classes off the class path.
fn tools_jar(java: &'static Language, folder: &Path) -> Option<PathBuf> {
    let question = words("-J-XshowSettings:properties -version");
    let settings = Compiler::candidates(java, None)[0].run(&question, folder).ok()??.ok()?;
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    Some(Path::new(home).with_file_name("lib").join("tools.jar"))
}
