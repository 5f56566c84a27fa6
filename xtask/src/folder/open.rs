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
use super::tool::{LazyTool, Tool, Toolbox};
use super::{making, shrink};
use crate::files::{self, digest, read_text};
use crate::problem::{
    Case, Check, Comparison, Generate, Home, Kind, Origin, ProblemFault, ProblemPackage, Reference,
    Size, StoredCase, as_cp949, fault, trimmed,
};
use crate::process::{self, Meter};
use crate::toolchain::Options;

/// What a generator, a validator or a checker may take.
const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);
const DEFAULT_CASES: usize = 500;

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
    let toolbox = Toolbox { headers: layout.headers.clone(), metadata, meter: Meter::default() };
    let reference_time = TOOL_TIME + 5 * limits.time;

    let small = if layout.references.is_empty() { &[] } else { &layout.generators[..] };
    let mut built = build_all(layout, small, &toolbox, reference_time)?.into_iter();
    let [probe, reference, validator, checker] =
        [(); 4].map(|()| built.next().expect("it was asked for"));
    let (reference, validator, checker) =
        (reference?.map(Arc::new), validator?.map(Arc::new), checker?);

    let found = [reference.as_deref(), validator.as_deref(), checker.as_ref()]
        .map(|it| it.map(|it| files::full_name(&it.path)));
    let later = layout
        .references
        .iter()
        .filter(|&path| reference.as_ref().is_some_and(|it| *path > it.path));
    let later = later.map(|path| (path, toolbox.lazy(path.clone(), reference_time))).collect_vec();
    let mut problem = ProblemPackage {
        name: files::full_name(&layout.folder.canonicalize()?),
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
        checker: Box::new(comparison(layout.site, toolbox.metadata.is_special_judge)),
        reader: Box::new(reader(validator.clone())),
        size: Box::new(Size::in_bytes),
        tutor: None,
        meter: toolbox.meter.clone(),
        answers: Mutex::default(),
    };
    let mut left_out = Vec::new();
    for (tool, path) in built.zip(chain!(small, &layout.single_generators)) {
        match tool {
            Ok(tool) => {
                let kind = if small.contains(path) { Kind::Small } else { Kind::Workload };
                let generator =
                    Generator::new(tool.expect("it had one path"), kind, validator.clone());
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
        left_out.extend(add_stored(&mut problem, file, layout.site)?);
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
    making::add_maker(&mut problem, layout, parts)?;
    finish(problem, &layout.folder, found, left_out)
}

/// The probe, the reference, the validator, the checker, the `small` generators and the single ones. A
/// file that includes testlib takes seconds to compile, so all are built at once.
fn build_all(
    layout: &Layout,
    small: &[PathBuf],
    toolbox: &Toolbox,
    reference_time: Duration,
) -> Result<Vec<Result<Option<Tool>>>> {
    let groups = chain!(
        [
            (&layout.references[..], reference_time),
            (&layout.validators, TOOL_TIME),
            (&layout.checkers, TOOL_TIME)
        ],
        small.chunks(1).map(|it| (it, TOOL_TIME)),
        layout.single_generators.chunks(1).map(|it| (it, SINGLE_TIME)),
    );
    let built = process::each(usize::from(u8::MAX), chain!([None], groups.map(Some)), |group| {
        Ok(match group {
            None => Ok(making::probe(layout, toolbox, TOOL_TIME)),
            Some((paths, time)) => toolbox.first_of(paths, time),
        })
    })?;
    process::check_interrupt().map(|()| built)
}

/// Says what was found: the names of the `tools`, and what was `left_out`.
fn finish(
    mut problem: ProblemPackage,
    folder: &Path,
    tools: [Option<String>; 3],
    left_out: Vec<String>,
) -> Result<ProblemPackage> {
    let (stored, generators) = (problem.stored.len(), problem.generators.len());
    let (name, why) = (files::text(folder), left_out.iter().flat_map(|it| ["\n", it]).join(""));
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
fn add_stored(problem: &mut ProblemPackage, file: &CaseFile, site: Site) -> Result<Option<String>> {
    let (CaseFile { input: path, answer }, name) = (file.clone(), files::text(&file.input));
    if answer.is_none() && problem.references.is_empty() {
        // Nobody is asked to mend a checkout.
        if site != Site::Own {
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
    Ok(Home { path: layout.folder.clone(), digest })
}

fn no_answer(path: &Path) -> String {
    tr!(
        "{} is left out, because there is no reference solution to give the answer",
        "답을 구할 정답 코드가 없어서 {} 파일은 제외했습니다.",
        files::text(path)
    )
}
