//! A problem's `metadata.yaml`.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::files;
use crate::program::{Language, Options, StatedLimits};

const DEFAULT_SECONDS: u64 = 2;
const DEFAULT_MEGABYTES: u64 = 512;
/// Resident memory includes the language's runtime, which would fill a lower limit by itself.
const LEAST_MEGABYTES: u64 = 32;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    pub output_only: bool,
    /// The language of some files.
    codes: Option<HashMap<String, String>>,
}

impl Metadata {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("metadata.yaml");
        if !path.exists() {
            return Ok(Self::default());
        }
        let name = path.display();
        let metadata: Option<Self> = serde_norway::from_str(&files::read_text(&path)?)
            .with_context(|| format!("can't read {name}"))?;
        let mut metadata = metadata.unwrap_or_default();
        // Folders have 0 for a limit that is not known.
        metadata.time_limit_ms.take_if(|it| *it == 0.0);
        metadata.memory_limit_mb.take_if(|it| *it == 0.0);
        ensure!(
            metadata.time_limit_ms.is_none_or(|it| (1.0..=86_400_000.0).contains(&it)),
            "timeLimitMs in {name} must be from 1 to 86400000"
        );
        ensure!(
            metadata.memory_limit_mb.is_none_or(|it| (1.0..=1_048_576.0).contains(&it)),
            "memoryLimitMb in {name} must be from 1 to 1048576"
        );
        Ok(metadata)
    }

    /// The limits, and notes on those that are ours and that `options` don't replace.
    pub fn limits(&self, options: &Options) -> (StatedLimits, Vec<String>) {
        let mut notes = Vec::new();
        if self.time_limit_ms.is_none() && options.time_limit.is_none() {
            notes.push(format!("no metadata.yaml gives timeLimitMs, so the default of {DEFAULT_SECONDS} s is used; --time-limit sets another"));
        }
        let megabytes = self.memory_limit_mb.map(|it| it as u64);
        match megabytes {
            _ if options.memory_limit.is_some() => {}
            None => notes.push(format!("no metadata.yaml gives memoryLimitMb, so the default of {DEFAULT_MEGABYTES} MB is used; --memory-limit sets another")),
            Some(stated @ ..LEAST_MEGABYTES) => notes.push(format!("a limit of {stated} MB is too low to measure fairly here, so {LEAST_MEGABYTES} MB is used")),
            Some(_) => {}
        }
        let time = self
            .time_limit_ms
            .map_or(Duration::from_secs(DEFAULT_SECONDS), |it| Duration::from_millis(it as u64));
        let megabytes = megabytes.unwrap_or(DEFAULT_MEGABYTES).max(LEAST_MEGABYTES);
        (StatedLimits { time, has_extra_time: true, megabytes }, notes)
    }

    /// The language of `path`, where `codes` says more than its extension. The standard of C++ needs
    /// no telling, because each is tried.
    pub fn language(&self, path: &Path) -> Option<&'static Language> {
        let tag = self.codes.as_ref()?.get(&files::full_name(path))?;
        Language::named(tag.trim_end_matches(|it: char| it.is_ascii_digit()))
    }
}
