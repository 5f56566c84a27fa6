//! Gives a folder's problem its generators and its maker of cases at the limits, or says what is missing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::builds::{Pending, PendingGenerator, TOOL_TIME, testlib_validator};
use super::generator::Generator;
use super::layout::Layout;
use super::stored::no_answer;
use super::summary::{self, Found};
use crate::base::text::explained;
use crate::base::{StatedLimits, files};
use crate::limits::{DRAWS, FolderMaker, Parts, Probe};
use crate::problem::{
    Case, DEFAULT_SEED, Generate, Generation, Kind, Origin, ProblemFault, StoredCase, Topic,
    nth_seed,
};
use crate::process;
use crate::tool::{LazyTool, Tool, Toolbox};

/// The format is learnt from so many stored cases, and as many generated ones.
const EXAMPLES: usize = 12;
const EXAMPLE_BYTES: usize = 6000;

/// What is known of a folder before its generators are built.
pub struct Opened {
    pub layout: Layout,
    pub limits: StatedLimits,
    pub reference: Option<Arc<Tool>>,
    pub other_references: Vec<Arc<LazyTool>>,
    pub validator: Option<Arc<Tool>>,
    pub toolbox: Toolbox,
    /// Those that were built, each with its fingerprint.
    pub small_generators: Vec<(PathBuf, String)>,
    pub found: Found,
    /// The inputs of the first stored cases.
    pub examples: Vec<String>,
    /// What is left out so far, and why.
    pub left_out: Vec<String>,
    /// Why a compiler can't be used.
    pub missing: Option<String>,
}

/// The inputs that [`Opened`] needs of the `stored` cases.
pub fn examples(stored: &[StoredCase]) -> Vec<String> {
    stored.iter().take(EXAMPLES).map(|it| it.case.input.clone()).collect()
}

/// The file with the answer to the one case that the generator at `path` prints.
pub fn stored_answer(generator: &PendingGenerator) -> Option<PathBuf> {
    let answer = generator.path.with_added_extension("out");
    (generator.kind == Kind::Workload && answer.is_file()).then_some(answer)
}

fn trouble(error: anyhow::Error) -> String {
    error.downcast::<ProblemFault>().map_or_else(|other| explained(&other), |fault| fault.0)
}

impl Opened {
    /// With its answer beside it, a single generator's case is as good as stored.
    pub fn stored_case(&mut self, pending: PendingGenerator) -> Result<Option<StoredCase>> {
        let (answer, origin) = (stored_answer(&pending), Origin::File(pending.path.clone()));
        let Some(generator) = self.generator(pending) else { return Ok(None) };
        let input = generator.generate(0, 0)?;
        self.left_out.extend(generator.notes());
        Ok(input.map(|input| StoredCase { case: Case { origin, input }, answer, doubt: None }))
    }

    /// Waits for the `generators` and the `probe`, and studies the format.
    pub fn generation(mut self, generators: Vec<PendingGenerator>, probe: Pending) -> Generation {
        let left_out_cases = std::mem::take(&mut self.left_out);
        let generators =
            generators.into_iter().filter_map(|it| self.answered_generator(it)).collect_vec();
        let (layout, runs_new_cases) = (&self.layout, self.runs_new_cases());
        self.left_out.extend(
            layout
                .generators
                .iter()
                .filter(|_| layout.references.is_empty() && !layout.runs_unchecked())
                .map(|it| no_answer(it)),
        );
        self.left_out.extend(layout.foreign.iter().map(|it| foreign(it)));
        self.left_out.extend(left_out_cases);

        let probe = probe.wait(&mut self.missing).map_err(trouble);
        let can_study = runs_new_cases && self.validator.is_some() && matches!(probe, Ok(Some(_)));
        let (maker, mut note) = self.maker(probe, &generators);
        if self.missing.is_some() && !can_study {
            note = None;
            // Without a reference, all of those come from the missing compiler.
            self.left_out.retain(|_| runs_new_cases);
        }
        let missing = self.missing.map(|why| {
            tr!(
                "only what needs no compiler was run, because {why}",
                "컴파일러 없이 할 수 있는 것만 실행했습니다. {why}"
            )
        });
        // A report on unchecked cases says so itself.
        let no_reference =
            summary::no_reference(&self.layout).filter(|_| !self.layout.runs_unchecked());
        Generation {
            summary: Some(self.found.sentence(&self.layout.name, generators.len())),
            notes: chain!(
                chain!(note, self.left_out).map(|it| Topic::Parts.note(it)),
                chain!(missing, no_reference).map(|it| Topic::Advice.note(it))
            )
            .collect(),
            generators,
            maker: maker.map(|it| Box::new(it) as _),
        }
    }

    fn generator(
        &mut self,
        PendingGenerator { path, kind, tool }: PendingGenerator,
    ) -> Option<Generator> {
        match tool.wait(&mut self.missing) {
            Ok(tool) => {
                let tool = tool?;
                self.small_generators
                    .extend((kind == Kind::Small).then(|| (path, tool.fingerprint.clone())));
                Some(Generator::new(tool, kind, self.validator.clone()))
            }
            Err(error) => {
                let (name, why) = (files::text(path), trouble(error).lines().take(6).join("\n"));
                self.left_out.push(tr!(
                    "{name} is left out, because it doesn't build: {why}",
                    "{name} 파일은 컴파일되지 않아서 제외했습니다: {why}"
                ));
                None
            }
        }
    }

    fn runs_new_cases(&self) -> bool {
        self.reference.is_some() || self.layout.runs_unchecked()
    }

    /// The generator, if its cases can be run.
    fn answered_generator(&mut self, pending: PendingGenerator) -> Option<Box<dyn Generate>> {
        let (unanswered, generator) = (no_answer(&pending.path), self.generator(pending)?);
        if !self.runs_new_cases() {
            self.left_out.push(unanswered);
            return None;
        }
        Some(Box::new(generator))
    }

    /// The maker, and why it makes no cases if it doesn't. `probe` is an error if that doesn't build.
    fn maker(
        &self,
        probe: Result<Option<Tool>, String>,
        generators: &[Box<dyn Generate>],
    ) -> (Option<FolderMaker>, Option<String>) {
        let refusal = probe.as_ref().err().filter(|_| self.validator.is_some()).cloned();
        let maker = match probe.ok().flatten().map_or(Ok(None), |it| self.study(it, generators)) {
            Ok(maker) => maker,
            Err(error) => {
                let why = trouble(error);
                let note = tr!(
                    "no cases at the limits are made, because the small cases could not be read: {why}",
                    "작은 케이스를 읽지 못해서, 제한에 닿는 케이스는 만들지 않았습니다: {why}"
                );
                return (None, Some(note));
            }
        };
        let has_no_input = self.examples.iter().all(String::is_empty) && generators.is_empty();
        let is_unwanted = self.layout.has_no_made_cases || has_no_input;
        let note =
            self.why_none_is_made(maker.as_ref(), refusal.as_deref()).filter(|_| !is_unwanted);
        (maker, note)
    }

    fn study(&self, probe: Tool, generators: &[Box<dyn Generate>]) -> Result<Option<FolderMaker>> {
        let Some(validator) = self.validator.clone().filter(|_| self.runs_new_cases()) else {
            return Ok(None);
        };
        let small = generators.iter().filter(|it| it.kind() == Kind::Small);
        let drawn = process::each(
            process::workers(),
            small.cycle().zip(0..EXAMPLES as u64),
            |(it, number)| it.generate(nth_seed(DEFAULT_SEED, number), 0),
        )?;
        let examples = chain!(self.examples.clone(), drawn.into_iter().flatten());
        let examples = examples.filter(|it| it.len() <= EXAMPLE_BYTES).collect_vec();
        let other_references = self.other_references.clone();
        let small = self.small_generators.iter();
        let parts = Parts {
            probe: Probe(probe),
            validator,
            reference: self.reference.clone(),
            other_references,
            generators: small
                .clone()
                .map(|(path, _)| self.toolbox.lazy(DRAWS, path.clone(), TOOL_TIME))
                .collect(),
            generators_key: small.map(|(_, fingerprint)| fingerprint).join(" "),
            limits: self.limits,
        };
        FolderMaker::new(parts, &examples, !self.layout.has_no_made_cases)
    }

    fn why_none_is_made(
        &self,
        maker: Option<&FolderMaker>,
        refusal: Option<&str>,
    ) -> Option<String> {
        let runs_new_cases = self.runs_new_cases();
        match (testlib_validator(&self.layout).map(files::text), maker) {
            (_, Some(maker)) if maker.can_make() => None,
            (Some(name), _) if let Some(refusal) = refusal => {
                let error = refusal.lines().find(|it| it.contains("error:")).unwrap_or(refusal);
                let error = gridcore::clip(error.rsplit("error: ").next().unwrap_or(error), 200);
                Some(tr!(
                    "no cases at the limits are made, because {name} doesn't compile with the header that we use in place of testlib: {error}",
                    "{name} 검증기가 testlib 대신 쓰는 헤더로는 컴파일되지 않아서, 제한에 닿는 케이스는 만들지 않았습니다: {error}"
                ))
            }
            (Some(name), None) if runs_new_cases => Some(tr!(
                "no cases at the limits are made, because we could not learn the format from the way that {name} reads the small cases",
                "{name} 검증기가 작은 케이스를 읽는 방식에서 입력 형식을 알아내지 못해서, 제한에 닿는 케이스는 만들지 않았습니다."
            )),
            (Some(name), Some(_)) => Some(tr!(
                "no cases at the limits are made, because we found no way to make an input that {name} accepts",
                "{name} 검증기가 받아들이는 입력을 만들 방법을 찾지 못해서, 제한에 닿는 케이스는 만들지 않았습니다."
            )),
            (Some(_), _) => Some(tr!(
                "no cases at the limits are made, because that needs a reference solution such as correct.cpp",
                "제한에 닿는 케이스를 만들려면 correct.cpp 같은 정답 코드가 필요합니다."
            )),
            (None, _) if !runs_new_cases => Some(tr!(
                "no cases at the limits are made, because that needs a validator.cpp that uses testlib, and a reference solution",
                "제한에 닿는 케이스를 만들려면 testlib을 쓰는 validator.cpp 파일과 정답 코드가 필요합니다."
            )),
            (None, _) => Some(tr!(
                "no cases at the limits are made, because that needs a validator.cpp that uses testlib",
                "제한에 닿는 케이스를 만들려면 testlib을 쓰는 validator.cpp 파일이 필요합니다."
            )),
        }
    }
}

fn foreign(path: &Path) -> String {
    let name = files::text(path);
    tr!(
        "{name} is left out, because its language is not one that we build",
        "{name} 파일은 지원하지 않는 언어라서 제외했습니다."
    )
}
