//! Builds a folder's programs, and puts the problem together.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::case_files::CaseFile;
use super::checker::Checker;
use super::generator::{Generator, complaint, validated};
use super::layout::{Layout, Site};
use super::limits::Parts;
use super::metadata::Metadata;
use super::tool::{LazyTool, Role, Tool, Toolbox};
use super::{making, shrink};
use crate::files::{self, digest, read_text};
use crate::problem::{
    Case, Check, Comparison, Generate, Home, Kind, Origin, ProblemFault, ProblemPackage, Reference,
    Size, StoredCase, as_cp949, fault, trimmed,
};
use crate::process::{self, Meter};
use crate::toolchain::{MissingCompiler, Options, StatedLimits};

/// What a generator, a validator or a checker may take.
const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);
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
    let (limits, notes) = metadata.limits(layout.site, options);
    let (headers, digest) = (layout.headers.clone(), making::contents(layout)?);
    let toolbox = Toolbox { headers, metadata, meter: Meter::default(), digest };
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
    let later = later.map(|path| (path, toolbox.lazy(path.clone(), reference_time))).collect_vec();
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
        references: references(reference.clone(), &later),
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
    let mut left_out = Vec::new();
    for (tool, path) in built.zip(chain!(small, &layout.single_generators)) {
        match tool {
            Ok(None) => {}
            Ok(Some(tool)) => {
                let kind = if small.contains(path) { Kind::Small } else { Kind::Workload };
                let generator = Generator::new(tool, kind, validator.clone());
                left_out.extend(add_generator(&mut problem, path, generator)?);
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
    let parts = probe?.zip(validator).zip(reference).map(|((probe, validator), reference)| Parts {
        probe,
        validator,
        reference,
        other_references: later.into_iter().map(|it| it.1).collect(),
        limits,
    });
    match missing {
        Some(why) if parts.is_none() => left_out = vec![why],
        missing => {
            left_out.extend(missing);
            making::add_maker(&mut problem, layout, parts, &toolbox.digest)?;
        }
    }
    finish(problem, layout, found, left_out)
}

/// A tool, or nothing if there is none or no compiler for it.
type Built = Result<Option<Tool>>;

/// The probe, the reference, the validator, the checker, the `small` generators and the single ones; and
/// what to say if a compiler is missing. A file that includes testlib takes seconds to compile, so all
/// are built at once.
fn build_all(
    layout: &Layout,
    small: &[PathBuf],
    toolbox: &Toolbox,
    reference_time: Duration,
) -> Result<(Vec<Built>, Option<String>)> {
    let references =
        &layout.references[..if layout.has_chosen_reference { 1 } else { layout.references.len() }];
    let groups = chain!(
        [
            (references, Role::Heavy, reference_time),
            (&layout.validators, Role::Light, TOOL_TIME),
            (&layout.checkers, Role::Checker, TOOL_TIME)
        ],
        small.chunks(1).map(|it| (it, Role::Light, TOOL_TIME)),
        layout.single_generators.chunks(1).map(|it| (it, Role::Heavy, SINGLE_TIME)),
    );
    let mut built =
        process::each(usize::from(u8::MAX), chain!([None], groups.map(Some)), |group| {
            Ok(match group {
                None => Ok(making::probe(layout, toolbox, TOOL_TIME)),
                Some((paths, role, time)) => toolbox.first_of(paths, role, time),
            })
        })?;
    process::check_interrupt()?;
    let lacking =
        built.iter_mut().filter(|it| it.as_ref().is_err_and(anyhow::Error::is::<MissingCompiler>));
    let errors = lacking.filter_map(|it| std::mem::replace(it, Ok(None)).err()).collect_vec();
    let missing = errors.first().map(|why| {
        tr!(
            "only what needs no compiler was run, because {why}",
            "컴파일러 없이 할 수 있는 것만 실행했습니다. {why}"
        )
    });
    Ok((built, missing))
}

/// Says what was found: the names of the `tools`, and what was `left_out`.
fn finish(
    mut problem: ProblemPackage,
    layout: &Layout,
    tools: [Option<String>; 3],
    mut left_out: Vec<String>,
) -> Result<ProblemPackage> {
    let (stored, generators) = (problem.stored.len(), problem.generators.len());
    let name = files::text(&layout.folder);
    if layout.references.is_empty() && layout.tools().count() > layout.checkers.len() {
        let advice = tr!(
            "{name} has no reference solution, so no new case can be answered; give any accepted program, such as a friend's, with --reference FILE",
            "{name} 폴더에는 정답 코드가 없어서 새 케이스의 답을 구할 수 없습니다. 친구의 코드처럼 맞았습니다를 받은 프로그램을 --reference 옵션으로 지정하세요."
        );
        ensure!(
            stored > 0
                || layout.generators.is_empty()
                    && layout.cases.is_empty()
                    && layout.single_generators.is_empty(),
            advice
        );
        left_out.push(advice);
    }
    let why = left_out.iter().flat_map(|it| ["\n", it]).join("");
    ensure!(
        stored + generators > 0 || layout.references.is_empty(),
        match layout.generators.len() + layout.single_generators.len() + layout.cases.len() {
            0 => tr!(
                "{name} has nothing to run: it has a reference solution, and needs an input such as 1.in, or a generator such as generator.py{why}",
                "{name} 폴더에는 실행할 케이스가 없습니다. 정답 코드는 있으니, 입력(1.in)이나 생성기(generator.py)가 필요합니다.{why}"
            ),
            _ => tr!(
                "{name} has nothing to run{why}",
                "{name} 폴더에는 실행할 수 있는 케이스가 없습니다.{why}"
            ),
        }
    );
    ensure!(
        stored + generators > 0,
        tr!(
            "{name} has nothing to run: a problem's folder needs an input and its answer, such as 1.in \
             and 1.out, or a reference solution and a generator, such as correct.py and generator.py{why}",
            "{name} 폴더에는 실행할 케이스가 없습니다. 입력과 정답(1.in, 1.out)이나, 정답 코드와 \
             생성기(correct.py, generator.py)가 필요합니다.{why}"
        )
    );
    let [reference, validator, checker] = tools.map(|it| it.unwrap_or(pick("none", "없음").into()));
    let name = &problem.name;
    let found = tr!(
        "found in {name}: stored cases {stored}, generators {generators}, reference {reference}, validator {validator}, checker {checker}",
        "{name} 폴더에서 찾은 것: 저장된 케이스 {stored}개, 생성기 {generators}개, 정답 코드 {reference}, 검증기 {validator}, 체커 {checker}"
    );
    problem.notes = chain!([found], problem.notes, left_out).collect();
    Ok(problem)
}

/// `first`, and those after it. They are built only when a program is about to be blamed.
fn references(first: Option<Arc<Tool>>, later: &[(&PathBuf, Arc<LazyTool>)]) -> Vec<Reference> {
    let first = first.map(|tool| Reference {
        name: files::text(&tool.path),
        solve: Box::new(move |it| tool.output(it)),
    });
    let later = later.iter().cloned().map(|(path, tool)| {
        let solve =
            move |input: &str| tool.as_ref().as_ref().ok_or_else(|| fault(""))?.output(input);
        Reference { name: files::text(path), solve: Box::new(solve) }
    });
    chain!(first, later).collect()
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

/// Returns why it is left out, if it is.
fn add_stored(
    problem: &mut ProblemPackage,
    file: &CaseFile,
    site: Site,
    has_compilers: bool,
) -> Result<Option<String>> {
    let (CaseFile { input: path, answer }, name) = (file.clone(), files::text(&file.input));
    if answer.is_none() && problem.references.is_empty() {
        // Nobody is asked to mend a checkout.
        if site != Site::Own || !has_compilers {
            return Ok(Some(no_answer(&path)));
        }
        return Err(fault(&tr!(
            "{name} has no answer, and there is no reference solution such as correct.py. \
             Rename its answer to match, as in 1.in and 1.out, or add .bak to its name to leave it out.",
            "{name} 파일에는 정답이 없고, correct.py 같은 정답 코드도 없습니다. 1.in, 1.out처럼 \
             정답 파일의 이름을 맞추거나, 이 파일을 빼려면 이름 끝에 .bak를 붙이세요."
        )));
    }
    let mut input = read_text(&path)?;
    // The others are validated as they are run, so that the first need not wait.
    if input != trimmed(&input) && problem.validator.is_some() && !problem.is_legal(&input)? {
        input = trimmed(&input);
    }
    let doubt = other_encoding(&path, &input).filter(|_| site == Site::Own);
    problem.stored.push(StoredCase {
        case: Case { origin: Origin::File(path), input },
        answer,
        doubt,
    });
    Ok(None)
}

/// What to do, if the file with `input` may have been read in the wrong encoding.
fn other_encoding(path: &Path, input: &str) -> Option<String> {
    let (hangul, name) = (as_cp949(input)?, files::text(path));
    fs::read_to_string(path).ok().filter(|it| !it.starts_with('\u{feff}'))?;
    let [one, other] =
        [input, &hangul].map(|it| it.chars().filter(|it| !it.is_ascii()).take(5).join(""));
    Some(tr!(
        "{name} can be read as UTF-8 (`{one}`) or as CP949 (`{other}`); save it as UTF-8 with a byte-order mark",
        "{name} 파일은 UTF-8(`{one}`)로도 CP949(`{other}`)로도 읽힙니다. BOM이 있는 UTF-8로 저장하세요."
    ))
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

fn no_answer(path: &Path) -> String {
    tr!(
        "{} is left out, because there is no reference solution to give the answer",
        "답을 구할 정답 코드가 없어서 {} 파일은 제외했습니다.",
        files::text(path)
    )
}
