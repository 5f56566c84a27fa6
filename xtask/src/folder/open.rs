//! Puts a folder's problem together.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};
use gridcore::tr;
use itertools::{Itertools, chain};

use super::builds::{Built, TOOL_TIME, build_all};
use super::checker::Checker;
use super::generator::{Generator, complaint, validated};
use super::layout::{Layout, Site};
use super::limits::{Parts, Probe};
use super::metadata::Metadata;
use super::stored::{add_stored, no_answer};
use super::summary::finish;
use super::tool::{LazyTool, Tool, Toolbox};
use super::{making, shrink};
use crate::files::{self, digest, read_text};
use crate::problem::{
    Case, Check, Comparison, Generate, Home, Kind, Origin, ProblemFault, ProblemPackage, Reference,
    Size, StoredCase, fault,
};
use crate::process::Meter;
use crate::toolchain::{Options, StatedLimits};

const DEFAULT_CASES: usize = 500;

/// The title in its metadata.
pub fn title(layout: &Layout) -> Option<String> {
    Metadata::read(&layout.folder).ok()?.title
}

/// Its limits, which are known before anything is built.
pub fn limits(layout: &Layout) -> Result<StatedLimits> {
    Ok(Metadata::read(&layout.folder)?.limits(layout.site, &Options::default()).0)
}

/// The problem as its stored answers alone make it, unless it needs its checker.
pub fn without_tools(layout: &Layout, options: &Options) -> Result<Option<ProblemPackage>> {
    let cases = layout.cases.iter().filter(|it| it.answer.is_some()).cloned().collect();
    let bare =
        Layout { folder: layout.folder.clone(), site: layout.site, cases, ..Layout::default() };
    layout.checkers.is_empty().then(|| open(&bare, options)).transpose()
}

/// The problem in `layout`. `options` tell which of its limits the user replaces.
pub fn open(layout: &Layout, options: &Options) -> Result<ProblemPackage> {
    if !layout.troubles.is_empty() {
        let troubles = layout.troubles.iter().take(10).join("\n");
        return Err(fault(&tr!(
            "{troubles}\nTo leave a file out, add .bak to its name. To leave a folder out, begin its name with _.",
            "{troubles}\n파일을 빼려면 이름 끝에 .bak를, 폴더를 빼려면 이름 앞에 _를 붙이세요."
        )));
    }
    let metadata = Metadata::read(&layout.folder)?;
    let (limits, mut notes) = metadata.limits(layout.site, options);
    let toolbox = Toolbox { headers: layout.headers.clone(), metadata, meter: Meter::default() };
    let reference_time = TOOL_TIME + 5 * limits.time;

    let small = if layout.references.is_empty() { &[] } else { &layout.generators[..] };
    let (built, missing) = build_all(layout, small, &toolbox, reference_time)?;
    let mut built = built.into_iter();
    let [probe, reference, validator, checker] =
        [(); 4].map(|()| built.next().expect("it was asked for"));
    let (reference, validator, checker) =
        (reference?.map(Arc::new), validator?.map(Arc::new), checker?);

    let found = [reference.as_deref(), validator.as_deref(), checker.as_ref()]
        .map(|it| it.map(|it| files::full_name(&it.path)));
    let later = layout
        .references
        .iter()
        .skip_while(|&path| reference.as_ref().is_none_or(|it| *path != it.path))
        .skip(1);
    let mut later =
        later.map(|path| (path, toolbox.lazy(path.clone(), reference_time))).collect_vec();
    let chosen = later.pop_if(|it| Some(it.0) == layout.chosen_reference.as_ref());
    notes.extend(reference.as_ref().zip(chosen.as_ref()).map(|(own, chosen)| {
        let (own, chosen) = (files::full_name(&own.path), files::text(chosen.0));
        tr!(
            "the folder has a reference of its own, so {own} gives the answers and {chosen} only a second opinion",
            "폴더에 정답 코드가 있어서 답은 {own} 코드로 구하고, {chosen} 코드는 답을 확인하는 데만 씁니다."
        )
    }));
    let mut problem = ProblemPackage {
        name: layout.name.clone(),
        home: Some(home(layout)?),
        notes,
        limits,
        stored: Vec::new(),
        generators: Vec::new(),
        default_cases: DEFAULT_CASES,
        edits: if validator.is_some() && reference.is_some() {
            shrink::edits()
        } else {
            Vec::new()
        },
        references: references(reference.clone(), &later, chosen.as_ref()),
        users_reference: chosen.as_ref().map(lazy_reference),
        maker: None,
        validator: validator
            .clone()
            .map(|it| Box::new(move |input: &str| complaint(&it, input)) as _),
        checker: Box::new(comparison(
            layout.site,
            toolbox.metadata.is_special_judge || !layout.checkers.is_empty(),
        )),
        reader: Box::new(reader(validator.clone())),
        size: Box::new(Size::in_bytes),
        tutor: None,
        meter: toolbox.meter.clone(),
        answers: Mutex::default(),
    };
    let mut left_out = add_generators(&mut problem, layout, small, built, validator.as_ref())?;
    if toolbox.metadata.output_only && !problem.references.is_empty() {
        let case = Case { origin: Origin::Fixture("no-input".into()), input: String::new() };
        problem.stored.push(StoredCase { case, answer: None, doubt: None });
    }
    for file in &layout.cases {
        left_out.extend(add_stored(&mut problem, file, layout.site, missing.is_none())?);
    }
    problem.stored.sort_by_key(|it| it.case.input.len());
    if let Some(checker) = checker {
        let checker = Checker::tried_out(checker, &problem, layout.site != Site::Own)?;
        problem.checker =
            Box::new(move |input, output, answer| checker.check(input, output, answer));
    }
    let parts = match validator.zip(reference) {
        Some((validator, reference)) => probe.map(|probe| {
            let other_references = later.into_iter().map(|it| it.1).collect();
            probe.map(|probe| Parts {
                probe: Probe(probe),
                validator,
                reference,
                other_references,
                limits,
            })
        }),
        None => Ok(None),
    };
    if missing.is_none() || matches!(parts, Ok(Some(_))) {
        making::add_maker(&mut problem, layout, parts)?;
    } else if problem.references.is_empty() {
        // All of those come from the missing compiler.
        left_out.clear();
    }
    left_out.extend(missing);
    finish(problem, layout, found, left_out)
}

/// A reference that is built only when a program is about to be blamed.
type Later<'a> = (&'a PathBuf, Arc<LazyTool>);

/// `first`, and those after it. The user's `chosen` one answers where the first fails.
fn references(
    first: Option<Arc<Tool>>,
    later: &[Later<'_>],
    chosen: Option<&Later<'_>>,
) -> Vec<Reference> {
    let chosen = chosen.map(lazy_reference);
    let first = first.map(|tool| Reference {
        name: files::text(&tool.path),
        solve: Box::new(move |input| {
            tool.output(input)
                .or_else(|error| chosen.as_ref().and_then(|it| (it.solve)(input).ok()).ok_or(error))
        }),
    });
    chain!(first, later.iter().map(lazy_reference)).collect()
}

fn lazy_reference((path, tool): &Later<'_>) -> Reference {
    let tool = tool.clone();
    let solve = move |input: &str| tool.as_ref().as_ref().ok_or_else(|| fault(""))?.output(input);
    Reference { name: files::text(path), solve: Box::new(solve) }
}

fn comparison(site: Site, is_special_judge: bool) -> impl Fn(&str, &str, &str) -> Result<Check> {
    let comparison = if site == Site::Own { Comparison::Lines } else { Comparison::Baekjoon };
    move |_, output, answer| {
        Ok(match comparison.check(output, answer) {
            Check::Differs(_) if is_special_judge => Check::Unknown(tr!(
                "This problem has several right outputs, and its folder has no checker to tell them from wrong ones.",
                "이 문제는 정답이 여러 가지인데, 폴더에 맞는 출력을 가려낼 체커가 없습니다."
            )),
            check => check,
        })
    }
}

fn reader(validator: Option<Arc<Tool>>) -> impl Fn(&Path) -> Result<String> {
    move |path| {
        let name = files::text(path);
        validated(validator.as_deref(), read_text(path)?)?.map_err(|why| {
            anyhow!(tr!(
                "the problem's validator refuses {name}: {why}",
                "문제의 검증기가 {name} 파일을 거부합니다: {why}"
            ))
        })
    }
}

/// Adds the `small` generators and the single ones, as they were `built`. Returns what is left out, and why.
fn add_generators(
    problem: &mut ProblemPackage,
    layout: &Layout,
    small: &[PathBuf],
    built: impl Iterator<Item = Built>,
    validator: Option<&Arc<Tool>>,
) -> Result<Vec<String>> {
    let mut left_out = Vec::new();
    for (tool, path) in built.zip(chain!(small, &layout.single_generators)) {
        match tool {
            Ok(None) => {}
            Ok(Some(tool)) => {
                let kind = if small.contains(path) { Kind::Small } else { Kind::Workload };
                let generator = Generator::new(tool, kind, validator.cloned());
                left_out.extend(add_generator(problem, path, generator)?);
            }
            Err(error) => {
                let (name, why) = (files::text(path), error.downcast::<ProblemFault>()?.0);
                let why = why.lines().take(6).join("\n");
                left_out.push(tr!(
                    "{name} is left out, because it doesn't build: {why}",
                    "{name} 파일은 컴파일되지 않아서 제외했습니다: {why}"
                ));
            }
        }
    }
    left_out.extend(layout.generators[small.len()..].iter().map(|it| no_answer(it)));
    left_out.extend(layout.foreign.iter().map(files::text).map(|name| {
        tr!(
            "{name} is left out, because its language is not one that we build",
            "{name} 파일은 지원하지 않는 언어라서 제외했습니다."
        )
    }));
    Ok(left_out)
}

/// Returns why it is left out, if it is.
fn add_generator(
    problem: &mut ProblemPackage,
    path: &Path,
    generator: Generator,
) -> Result<Vec<String>> {
    let answer = Some(path.with_added_extension("out")).filter(|it| it.is_file());
    if generator.kind() == Kind::Workload && answer.is_some() {
        // With its answer beside it, its one case is as good as stored.
        let Some(input) = generator.generate(0, 0)? else { return Ok(generator.notes()) };
        let case = Case { origin: Origin::File(path.into()), input };
        problem.stored.push(StoredCase { case, answer, doubt: None });
    } else if problem.references.is_empty() {
        return Ok(vec![no_answer(path)]);
    } else {
        problem.generators.push(Box::new(generator));
    }
    Ok(Vec::new())
}

fn home(layout: &Layout) -> Result<Home> {
    let inputs = layout.cases.iter().map(|it| &it.input);
    let deciding: Vec<&PathBuf> = match &layout.validators[..] {
        [] => chain!(&layout.generators, &layout.single_generators, inputs).collect(),
        validators => validators.iter().collect(),
    };
    let digests = deciding.into_iter().map(|it| read_text(it).map(digest));
    let digest = digest(digests.process_results(|all| all.sorted().join(""))?);
    Ok(Home { path: layout.folder.clone(), archive: None, words: Vec::new(), digest })
}
