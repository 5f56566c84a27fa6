//! A folder's checker, by testlib's conventions.

use std::fs;

use anyhow::Result;
use itertools::Itertools;
use tempfile::TempDir;

use super::tool::Tool;

/// A runtime exits with 1 after these, which would otherwise mean a wrong answer.
const UNCAUGHT: [&str; 3] =
    ["Traceback (most recent call last)", "Exception in thread", "\nNode.js v"];

/// Whether the checker accepts `output`, and what it says.
pub fn check(checker: &Tool, input: &str, output: &str, answer: &str) -> Result<(bool, String)> {
    let folder = TempDir::with_prefix("check-")?;
    let files = [("input", input), ("output", output), ("answer", answer)].map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text.replace("\r\n", "\n")).map(|()| path.into())
    });
    let run = checker.run("", &files.into_iter().try_collect::<_, Vec<_>, _>()?)?;
    let is_right = match run.exit_code {
        Some(0) => true,
        // testlib's codes for a wrong answer, a wrong layout, extra output and too little of it.
        Some(1 | 2 | 4 | 8) if !UNCAUGHT.iter().any(|sign| run.stderr.contains(sign)) => false,
        _ => return Err(checker.crash(&run, input)),
    };
    Ok((is_right, run.stderr + &run.stdout))
}
