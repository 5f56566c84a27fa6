//! A folder's generator, with the validator that checks its cases.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use anyhow::Result;
use gridcore::tr;

use crate::base::{files, locked, meter};
use crate::problem::{Generate, Kind, ProblemFault, trimmed};
use crate::process::Ending;
use crate::tool::Tool;

/// Generators are written for seeds below this.
const SEEDS: u64 = 1_000_000_000;

pub struct Generator {
    name: String,
    kind: Kind,
    tool: Tool,
    validator: Option<Arc<Tool>>,
    record: Arc<Mutex<Record>>,
}

#[derive(Default)]
struct Record {
    /// The seeds of the cases that the validator refused, and of the runs that failed.
    refused: HashSet<u64>,
    failed: HashSet<u64>,
    /// How it failed first.
    trouble: Option<String>,
    /// Each run that passes a limit takes long, so there is no second.
    is_given_up: bool,
}

impl Generator {
    pub fn new(tool: Tool, kind: Kind, validator: Option<Arc<Tool>>) -> Self {
        Self { name: files::full_name(&tool.path), kind, tool, validator, record: Arc::default() }
    }

    /// A draw that is made ahead and never used must leave no trace.
    fn note(&self, change: impl FnOnce(&mut Record) + Send + 'static) {
        let record = self.record.clone();
        meter::once_used(move || change(&mut locked(&record)));
    }

    fn fail(&self, seed: u64, trouble: String, gives_up: bool) {
        self.note(move |record| {
            record.failed.insert(seed);
            record.is_given_up |= gives_up;
            record.trouble.get_or_insert(trouble);
        });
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

    fn notes(&self) -> Vec<String> {
        let (name, record) = (&self.name, locked(&self.record));
        let (refused, failed) = (record.refused.len(), record.failed.len());
        let refusals = (refused > 0).then(|| {
            tr!(
                "the validator refused {refused} of the cases from {name}, so they were skipped",
                "{name} 생성기가 만든 케이스 중 {refused}개는 검증기가 거부해서 건너뛰었습니다."
            )
        });
        let failures = record.trouble.iter().map(|trouble| {
            tr!(
                "{failed} of the cases from {name} could not be made, so they were skipped: {trouble}",
                "{name} 생성기가 케이스 {failed}개를 만들지 못해서 건너뛰었습니다: {trouble}"
            )
        });
        refusals.into_iter().chain(failures).collect()
    }

    fn grows(&self) -> bool {
        false
    }

    fn is_cheap(&self) -> bool {
        false
    }

    fn generate(&self, seed: u64, _: u32) -> Result<Option<String>> {
        if locked(&self.record).is_given_up {
            self.fail(seed, String::new(), true);
            return Ok(None);
        }
        let argument = (self.kind == Kind::Small).then(|| (seed % SEEDS).to_string().into());
        match self.tool.run("", argument.as_slice()) {
            Ok(run) if run.ending == Ending::Finished => {
                let legal = validated(self.validator.as_deref(), run.stdout)?.ok();
                if legal.is_none() {
                    self.note(move |record| _ = record.refused.insert(seed));
                }
                return Ok(legal);
            }
            Ok(run) => self.fail(seed, self.tool.crash(&run), false),
            Err(error) => self.fail(seed, error.downcast::<ProblemFault>()?.0, true),
        }
        Ok(None)
    }
}

/// Why `validator` refuses `input`, if it does.
pub fn complaint(validator: &Tool, input: &str) -> Result<Option<String>> {
    let refusal = Some(validator.run(input, &[])?).filter(|run| run.ending != Ending::Finished);
    Ok(refusal.map(|run| run.stderr.trim_end().lines().last().unwrap_or_default().into()))
}

/// `input`, or the validator's complaint. Validators are strict about white space and people are
/// not, so what is at the ends of the lines is left out if that helps.
pub fn validated(validator: Option<&Tool>, input: String) -> Result<Result<String, String>> {
    let Some(validator) = validator else { return Ok(Ok(input)) };
    let Some(first) = complaint(validator, &input)? else { return Ok(Ok(input)) };
    let tidy = trimmed(&input);
    Ok(if tidy == input { Err(first) } else { complaint(validator, &tidy)?.map_or(Ok(tidy), Err) })
}
