//! A problem's `metadata.yaml`.

use std::collections::HashMap;
use std::path::Path;
use std::slice;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gridcore::tr;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_norway::Value;

use super::layout::Collection;
use crate::base::{Allowance, StatedLimits, files};
use crate::toolchain::{Language, Options};

const DEFAULT_SECONDS: u64 = 2;
const DEFAULT_MEGABYTES: u64 = 512;
/// Resident memory includes the language's runtime, which would fill a lower limit by itself.
const LEAST_MEGABYTES: u64 = 32;
/// Where the limit is lower than that, Baekjoon gives Java one of its own, which testcase-ac doesn't record.
const JVM_MEGABYTES: u64 = 512;

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub title: Option<String>,
    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    pub output_only: bool,
    /// Whether an input may have several right outputs.
    pub is_special_judge: bool,
    /// The language of some files.
    codes: Option<HashMap<String, String>>,
}

/// What matters to us in Kattis's `problem.yaml`. Each is a text or a list of words.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Kattis {
    validator_flags: Value,
    output_validator_flags: Value,
    output_validator_args: Value,
}

fn read_yaml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    let unreadable = || tr!("can't read {}", "파일을 읽을 수 없습니다: {}", files::text(path));
    let value: Option<T> =
        serde_norway::from_str(&files::read_text(path)?).with_context(unreadable)?;
    Ok(value.unwrap_or_default())
}

/// Whether the Kattis settings at `path`, if there are any, let a real number be a little off.
fn has_a_tolerance(path: &Path) -> Result<bool> {
    let kattis: Kattis = if path.exists() { read_yaml(path)? } else { Kattis::default() };
    let settings =
        [kattis.validator_flags, kattis.output_validator_flags, kattis.output_validator_args];
    let texts = settings
        .iter()
        .flat_map(|value| value.as_sequence().map_or(slice::from_ref(value), Vec::as_slice));
    Ok(texts
        .filter_map(Value::as_str)
        .flat_map(str::split_whitespace)
        .any(|flag| flag.starts_with("float_")))
}

impl Metadata {
    pub fn read(folder: &Path) -> Result<Self> {
        let path = folder.join("metadata.yaml");
        if !path.exists() {
            let is_special_judge = has_a_tolerance(&folder.join("problem.yaml"))?;
            return Ok(Self { is_special_judge, ..Self::default() });
        }
        let name = files::text(&path);
        let mut metadata: Self = read_yaml(&path)?;
        // Folders have 0 for a limit that is not known.
        metadata.time_limit_ms.take_if(|it| *it == 0.0);
        metadata.memory_limit_mb.take_if(|it| *it == 0.0);
        ensure!(
            metadata.time_limit_ms.is_none_or(|it| (1.0..=86_400_000.0).contains(&it)),
            tr!(
                "timeLimitMs in {name} must be from 1 to 86400000",
                "{name} 파일의 timeLimitMs 값은 1 이상 86400000 이하여야 합니다."
            )
        );
        ensure!(
            metadata.memory_limit_mb.is_none_or(|it| (1.0..=1_048_576.0).contains(&it)),
            tr!(
                "memoryLimitMb in {name} must be from 1 to 1048576",
                "{name} 파일의 memoryLimitMb 값은 1 이상 1048576 이하여야 합니다."
            )
        );
        Ok(metadata)
    }

    /// The limits, and notes on those that are ours and that `options` don't replace.
    pub fn limits(&self, collection: Collection, options: &Options) -> (StatedLimits, Vec<String>) {
        let mut notes = Vec::new();
        if self.time_limit_ms.is_none() && options.time_limit.is_none() {
            notes.push(tr!(
                "no metadata.yaml gives timeLimitMs, so the default of {DEFAULT_SECONDS} s is \
                 used; --time-limit sets another",
                "metadata.yaml에 timeLimitMs 값이 없어서 기본값 {DEFAULT_SECONDS}초를 씁니다. \
                 --time-limit 옵션으로 바꿀 수 있습니다."
            ));
        }
        let megabytes = self.memory_limit_mb.map(|it| it as u64);
        let is_low = megabytes.is_some_and(|it| it < LEAST_MEGABYTES);
        let jvm_megabytes = (is_low && collection != Collection::Own).then_some(JVM_MEGABYTES);
        match megabytes {
            _ if options.memory_limit.is_some() => {}
            None => notes.push(tr!(
                "no metadata.yaml gives memoryLimitMb, so the default of {DEFAULT_MEGABYTES} MB \
                 is used; --memory-limit sets another",
                "metadata.yaml에 memoryLimitMb 값이 없어서 기본값 {DEFAULT_MEGABYTES} MB를 \
                 씁니다. --memory-limit 옵션으로 바꿀 수 있습니다."
            )),
            Some(stated) if jvm_megabytes.is_some() => notes.push(tr!(
                "a limit of {stated} MB is too low to measure fairly here, so {LEAST_MEGABYTES} MB is used; Java and Kotlin get {JVM_MEGABYTES} MB, because their real limit is not known",
                "{stated} MB 제한은 너무 낮아서 공정하게 잴 수 없으므로 {LEAST_MEGABYTES} MB를 씁니다. Java와 Kotlin은 실제 제한을 알 수 없어서 {JVM_MEGABYTES} MB를 줍니다."
            )),
            Some(stated @ ..LEAST_MEGABYTES) => notes.push(tr!(
                "a limit of {stated} MB is too low to measure fairly here, so {LEAST_MEGABYTES} \
                 MB is used",
                "{stated} MB 제한은 너무 낮아서 공정하게 잴 수 없으므로 {LEAST_MEGABYTES} MB를 \
                 씁니다."
            )),
            Some(_) => {}
        }
        let time = self
            .time_limit_ms
            .map_or(Duration::from_secs(DEFAULT_SECONDS), |it| Duration::from_millis(it as u64));
        let megabytes = megabytes.unwrap_or(DEFAULT_MEGABYTES).max(LEAST_MEGABYTES);
        let allowance = if collection == Collection::Other {
            Allowance::Nothing
        } else {
            Allowance::TimeAndMemory
        };
        (StatedLimits { time, allowance, megabytes, jvm_megabytes }, notes)
    }

    /// The files whose `codes` say more than their extensions. The standard of C++ needs no telling,
    /// because each is tried.
    pub fn languages(&self) -> HashMap<String, &'static Language> {
        let language =
            |tag: &str| Language::named(tag.trim_end_matches(|it: char| it.is_ascii_digit()));
        self.codes
            .iter()
            .flatten()
            .filter_map(|(file, tag)| Some((file.clone(), language(tag)?)))
            .collect()
    }
}
