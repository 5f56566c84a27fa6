//! A folder's generator, with the validator that checks its cases.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use anyhow::Result;
use gridcore::tr;

use super::tool::Tool;
use crate::files;
use crate::problems::interface::{Generate, Kind};
use crate::process::Ending;

/// Generators are written for seeds below this.
const SEEDS: u64 = 1_000_000_000;

pub struct Generator {
    name: String,
    kind: Kind,
    tool: Tool,
    validator: Option<Arc<Tool>>,
    refused: AtomicUsize,
}

impl Generator {
    pub fn new(tool: Tool, kind: Kind, validator: Option<Arc<Tool>>) -> Self {
        Self { name: files::full_name(&tool.path), kind, tool, validator, refused: 0.into() }
    }

    pub fn note(&self) -> Option<String> {
        let (name, count) = (&self.name, self.refused.load(SeqCst));
        (count > 0).then(|| {
            tr!(
                "the validator refused {count} of the cases from {name}, so they were skipped",
                "{name} 생성기가 만든 케이스 중 {count}개는 검증기가 거부해서 건너뛰었습니다."
            )
        })
    }
}

impl Generate for Generator {
    fn name(&self) -> &str {
        &self.name
    }

    fn kind(&self) -> Kind {
        self.kind
    }

    fn about(&self) -> &str {
        &self.name
    }

    fn grows(&self) -> bool {
        false
    }

    fn generate(&self, seed: u64, _: u32) -> Result<Option<String>> {
        let seed = (self.kind == Kind::Small).then(|| (seed % SEEDS).to_string().into());
        let input = self.tool.output("", seed.as_slice())?;
        let legal = validated(self.validator.as_deref(), input)?.ok();
        self.refused.fetch_add(usize::from(legal.is_none()), SeqCst);
        Ok(legal)
    }
}

/// Why `validator` refuses `input`, if it does.
pub fn complaint(validator: Option<&Tool>, input: &str) -> Result<Option<String>> {
    let run = validator.map(|it| it.run(input, &[])).transpose()?;
    let refusal = run.filter(|run| run.ending != Ending::Finished);
    Ok(refusal.map(|run| run.stderr.trim_end().lines().last().unwrap_or_default().into()))
}

/// `input`, or the validator's complaint. Validators are strict about white space and people are
/// not, so what is at the ends of the lines is left out if that helps.
pub fn validated(validator: Option<&Tool>, input: String) -> Result<Result<String, String>> {
    let Some(first) = complaint(validator, &input)? else { return Ok(Ok(input)) };
    let tidy = trimmed(&input);
    Ok(if tidy == input { Err(first) } else { complaint(validator, &tidy)?.map_or(Ok(tidy), Err) })
}

pub fn trimmed(text: &str) -> String {
    text.trim_ascii_end().lines().flat_map(|line| [line.trim_ascii_end(), "\n"]).collect()
}
