//! Where things are, and building the binaries.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// The top of the checkout. It is looked for at run time, because a checkout may be moved.
pub fn root() -> Result<PathBuf> {
    let by_cargo = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let starts = [by_cargo, env::current_dir().ok(), env::current_exe().ok()];
    let mut folders = starts.iter().flatten().flat_map(|start| start.ancestors());
    let root = folders.find(|folder| folder.join("crates/gridcore/Cargo.toml").is_file());
    Ok(root.context("this command works only inside the checkout")?.into())
}

/// Where `cargo xtask judge` saves its finds.
pub fn judge_folder() -> Option<PathBuf> {
    let target = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from);
    Some(target.or_else(|| Some(root().ok()?.join("target")))?.join("judge"))
}

/// A folder of fixtures and the snapshots that go with it.
#[derive(Clone, Debug)]
pub struct Tree {
    root: PathBuf,
}

impl Tree {
    /// The tree at `scratch`, which is for tests, or else the checkout's own.
    pub fn new(scratch: Option<&Path>) -> Result<Self> {
        Ok(Self { root: scratch.map_or_else(root, |path| Ok(path.into()))? })
    }

    /// The folder with a folder of fixtures for each problem.
    pub fn fixtures(&self) -> PathBuf {
        self.root.join("fixtures")
    }

    /// The folder of snapshots. It is in a package because cargo-insta looks nowhere else.
    pub fn snapshots(&self) -> PathBuf {
        self.root.join("xtask").join("snapshots")
    }

    /// `path` as it is best shown.
    pub fn show(&self, path: &Path) -> String {
        crate::base::text::printable(
            &path.strip_prefix(&self.root).unwrap_or(path).to_string_lossy(),
        )
    }
}

/// Builds `packages` in `profile`, and returns each executable by its name.
pub fn build(profile: &str, packages: &[&str]) -> Result<HashMap<String, PathBuf>> {
    let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(root()?)
        .args([
            "build",
            "--quiet",
            "--message-format=json-render-diagnostics",
            "--profile",
            profile,
        ])
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .stderr(Stdio::inherit())
        .output()
        .context("can't run cargo")?;
    ensure!(output.status.success(), "the build failed");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let executables = messages.flatten().filter_map(|message| {
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    });
    Ok(executables.collect())
}
