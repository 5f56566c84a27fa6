//! Puts a folder's problem together.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::{Result, anyhow};
use gridcore::tr;
use itertools::{Itertools, chain};

use super::builds::{Builds, PendingGenerator, TOOL_TIME};
use super::checker::Checker;
use super::generation::{Opened, examples, stored_answer};
use super::generator::{complaint, validated};
use super::layout::{Collection, Layout};
use super::metadata::Metadata;
use super::stored::add_stored;
use super::summary::{self, Found, check_has_cases};
use crate::base::files::{self, digest, read_text};
use crate::base::{StatedLimits, meter};
use crate::problem::{
    Case, Check, Comparison, Generation, Home, Origin, ProblemPackage, Reference, Size, StoredCase,
    Topic, fault,
};
use crate::tool::{LazyTool, Tool, Toolbox};
use crate::toolchain::Options;
use crate::{input, process};

const DEFAULT_CASES: usize = 500;

/// The title in its metadata.
pub fn title(layout: &Layout) -> Option<String> {
    Metadata::read(&layout.folder).ok()?.title
}

/// Its limits, which are known before anything is built.
pub fn limits(layout: &Layout) -> Result<StatedLimits> {
    Ok(Metadata::read(&layout.folder)?.limits(layout.collection, &Options::default()).0)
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
    let (limits, on_limits) = metadata.limits(layout.collection, options);
    let toolbox = Toolbox {
        headers: layout.headers.clone(),
        may_be_warm: layout.may_be_warm,
        languages: metadata.languages(),
    };
    let reference_time = TOOL_TIME + 5 * limits.time;
    let builds = Builds::start(layout, toolbox.clone(), reference_time);
    let mut missing = None;
    let [reference, validator, checker] =
        [builds.reference, builds.validator, builds.checker].map(|it| it.wait(&mut missing));
    process::check_interrupt()?;
    let (reference, validator, checker) =
        (reference?.map(Arc::new), validator?.map(Arc::new), checker?);

    let later = layout
        .references
        .iter()
        .skip_while(|&path| reference.as_ref().is_none_or(|it| *path != it.path))
        .skip(1);
    let mut later =
        later.map(|path| (path, toolbox.lazy(&[], path.clone(), reference_time))).collect_vec();
    let chosen = later.pop_if(|it| Some(it.0) == layout.chosen_reference.as_ref());
    let on_references = reference.as_ref().and_then(|it| whose_answers(layout, &it.path, &later));
    let notes = chain!(
        on_limits.into_iter().map(|it| Topic::Limits.note(it)),
        on_references.map(|it| Topic::Advice.note(it))
    );
    let runs_new_cases = reference.is_some() || layout.runs_unchecked();
    let mut problem = ProblemPackage {
        name: layout.name.clone(),
        home: Some(home(
            layout,
            metadata.is_special_judge,
            chain!(validator.as_deref(), checker.as_ref()),
        )?),
        notes: notes.collect(),
        limits,
        stored: Vec::new(),
        generation: Generation::default().ready(),
        usual_cases: DEFAULT_CASES,
        edits: if validator.is_some() && runs_new_cases { input::edits() } else { Vec::new() },
        references: references(reference.clone(), &later, chosen.as_ref()),
        users_reference: chosen.as_ref().map(lazy_reference),
        reference_program: reference.as_ref().map(|it| it.program.clone()),
        runs_unchecked: layout.runs_unchecked(),
        validator: validator
            .clone()
            .map(|it| Box::new(move |input: &str| complaint(&it, input)) as _),
        repeats: Some(Box::new(repeats(chain!(validator.clone(), reference.clone()).collect()))),
        checker: Box::new(comparison(layout, metadata.is_special_judge)),
        reader: Box::new(reader(validator.clone())),
        size: Box::new(Size::in_bytes),
        knows_sizes: false,
        tutor: None,
        answers: Mutex::default(),
    };
    let name = |tool: Option<&Tool>| tool.map(|it| files::full_name(&it.path));
    let found = Found {
        stored: 0,
        reference: name(reference.as_deref()),
        validator: name(validator.as_deref()),
        checker: name(checker.as_ref()),
    };
    let mut opened = Opened {
        layout: layout.clone(),
        limits,
        reference,
        other_references: later.into_iter().map(|(_, tool)| tool).collect(),
        validator,
        found,
        toolbox,
        small_generators: Vec::new(),
        examples: Vec::new(),
        left_out: Vec::new(),
        missing,
    };
    let (answered, generators) =
        builds.generators.into_iter().partition(|it| stored_answer(it).is_some());
    add_stored_cases(&mut problem, &mut opened, answered, metadata.output_only)?;
    problem.generation = LazyLock::new(Box::new(move || {
        let _builder = builds.builder;
        meter::uncharged(|| opened.generation(generators, builds.probe))
    }));
    if let Some(checker) = checker {
        let checker = Checker::tried_out(checker, &problem, layout.collection != Collection::Own)?;
        problem.checker =
            Box::new(move |input, output, answer| checker.check(input, output, answer));
    }
    let has_cases = check_has_cases(&problem, layout);
    process::check_interrupt().and(has_cases).map(|()| problem)
}

/// `answered` are the single generators that have an answer beside them.
fn add_stored_cases(
    problem: &mut ProblemPackage,
    opened: &mut Opened,
    answered: Vec<PendingGenerator>,
    has_no_input: bool,
) -> Result<()> {
    for generator in answered {
        problem.stored.extend(opened.stored_case(generator)?);
    }
    if has_no_input && !problem.references.is_empty() {
        let case = Case { origin: Origin::Fixture("no-input".into()), input: String::new() };
        problem.stored.push(StoredCase { case, answer: None, doubt: None });
    }
    for file in &opened.layout.cases {
        let has_compilers = opened.missing.is_none();
        opened.left_out.extend(add_stored(problem, file, opened.layout.collection, has_compilers)?);
    }
    problem.stored.sort_by_key(|it| it.case.input.len());
    (opened.found.stored, opened.examples) = (problem.stored.len(), examples(&problem.stored));
    Ok(())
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

/// What to say if the user has brought a reference. `first` is the one that answers.
fn whose_answers(layout: &Layout, first: &Path, later: &[Later<'_>]) -> Option<String> {
    if layout.are_references_brought {
        return Some(summary::whose_answers(first, later.first().map(|(path, _)| path.as_path())));
    }
    let chosen = layout.chosen_reference.as_ref().filter(|it| *it != first)?;
    let (own, chosen) = (files::full_name(first), files::text(chosen));
    Some(tr!(
        "the folder has a reference of its own, so {own} gives the answers and {chosen} only a second opinion",
        "폴더에 정답 코드가 있어서 답은 {own} 코드로 구하고, {chosen} 코드는 답을 확인하는 데만 씁니다."
    ))
}

fn comparison(
    layout: &Layout,
    is_special_judge: bool,
) -> impl Fn(&str, &str, &str) -> Result<Check> + use<> {
    let comparison =
        if layout.collection == Collection::Own { Comparison::Lines } else { Comparison::Baekjoon };
    let is_left_out = layout.is_checker_left_out;
    let has_several = is_special_judge || !layout.checkers.is_empty();
    move |_, output, answer| {
        Ok(match comparison.check(output, answer) {
            Check::Differs(_) if is_left_out => Check::Unknown(tr!(
                "This problem has several right outputs. To have its checker built, leave out --samples.",
                "이 문제는 정답이 여러 가지입니다. 체커로 확인하려면 --samples 옵션을 빼세요."
            )),
            Check::Differs(_) if has_several => Check::Unknown(tr!(
                "This problem has several right outputs, and its folder has no checker to tell them from wrong ones.",
                "이 문제는 정답이 여러 가지인데, 폴더에 맞는 출력을 가려낼 체커가 없습니다."
            )),
            check => check,
        })
    }
}

fn repeats(tools: Vec<Arc<Tool>>) -> impl Fn(&str) -> Result<bool> {
    move |input| tools.iter().try_fold(true, |do_all, tool| Ok(do_all && tool.repeats(input)?))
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

/// `built` are its validator and its checker.
fn home<'a>(
    layout: &Layout,
    is_special_judge: bool,
    built: impl Iterator<Item = &'a Tool>,
) -> Result<Home> {
    let sources: Vec<String> =
        layout.tools().map(|it| files::read(it).map(digest)).try_collect()?;
    let built = built.map(|it| &it.fingerprint).collect_vec();
    let choices = (is_special_judge, layout.collection, layout.has_no_made_cases);
    let parts = digest(format!("{sources:?} {built:?} {choices:?}"));
    let inputs = layout.cases.iter().map(|it| &it.input);
    let deciding: Vec<&PathBuf> = match &layout.validators[..] {
        [] => chain!(&layout.generators, &layout.single_generators, inputs).collect(),
        validators => validators.iter().collect(),
    };
    // Problems without any such file are told apart by their names.
    let name = deciding.is_empty().then(|| Ok(layout.name.clone()));
    let digests = deciding.into_iter().map(|it| read_text(it).map(digest)).chain(name);
    let digest = digest(digests.process_results(|all| all.sorted().join(""))?);
    Ok(Home { path: layout.folder.clone(), archive: None, words: Vec::new(), digest, parts })
}
