//! A problem's folder, and how it answers the judge.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::case_files::CaseFile;
use super::checker::Checker;
use super::generator::{Generator, complaint, validated};
use super::layout::{Layout, Site};
use super::metadata::Metadata;
use super::shrink;
use super::tool::{Tool, fault, fault_on};
use crate::console::progress;
use crate::files::{self, digest};
use crate::problems::compare::{Check, Comparison, as_cp949, read_like, trimmed};
use crate::problems::interface::{
    Candidates, Generate, Identity, Kind, Problem, ProblemFault, Size, StoredCase,
};
use crate::process::{self, locked};
use crate::program::{Options, StatedLimits};

/// What a generator, a validator or a checker may take.
const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);
const DEFAULT_CASES: usize = 500;
const LARGE_BYTES: usize = 2000;
/// A checker is tried out on this many cases.
const TRIAL_CASES: usize = 5;

pub struct Folder {
    name: String,
    identity: Identity,
    layout: Layout,
    metadata: Metadata,
    limits: StatedLimits,
    notes: Vec<String>,
    stored: Vec<StoredCase>,
    /// The file with the answer to an input, by its digest.
    answer_files: Mutex<HashMap<String, PathBuf>>,
    /// The answers that have been worked out and checked.
    answers: Mutex<HashMap<String, String>>,
    reference: Option<Tool>,
    /// Built only when a program is about to be blamed.
    second_reference: OnceLock<Option<Tool>>,
    generators: Vec<Generator>,
    validator: Option<Arc<Tool>>,
    checker: Option<Checker>,
}

impl Folder {
    /// `notes` are what is known already.
    pub fn open(layout: Layout, options: &Options, mut notes: Vec<String>) -> Result<Self> {
        if !layout.troubles.is_empty() {
            let troubles = layout.troubles.iter().take(10).join("\n");
            return Err(fault(&tr!(
                "{troubles}\nTo leave a file out, add .bak to its name. To leave a folder out, begin its name with _.",
                "{troubles}\n파일을 빼려면 이름 끝에 .bak를, 폴더를 빼려면 이름 앞에 _를 붙이세요."
            )));
        }
        let metadata = Metadata::read(&layout.folder)?;
        let (limits, more) = metadata.limits(layout.site, options);
        notes.extend(more);
        notes.extend(layout.foreign.iter().map(|path| {
            tr!(
                "{} is left out, because its language is not one that we build",
                "{} 파일은 지원하지 않는 언어라서 제외했습니다.",
                files::text(path)
            )
        }));
        let mut folder = Self {
            name: files::full_name(&layout.folder.canonicalize()?),
            identity: identity(&layout)?,
            layout,
            metadata,
            limits,
            notes,
            stored: Vec::new(),
            answer_files: Mutex::default(),
            answers: Mutex::default(),
            reference: None,
            second_reference: OnceLock::new(),
            generators: Vec::new(),
            validator: None,
            checker: None,
        };
        folder.build_tools()?;
        folder.read_stored()?;
        let (name, notes) = (files::text(&folder.layout.folder), folder.left_out());
        ensure!(
            !folder.stored.is_empty() || !folder.generators.is_empty(),
            tr!(
                "{name} has nothing to run: a problem's folder needs an input and its \
                     answer, such as 1.in and 1.out, or a reference solution and a generator, \
                     such as correct.py and generator.py{notes}",
                "{name} 폴더에는 실행할 케이스가 없습니다. 입력과 정답(1.in, 1.out)이나, \
                     정답 코드와 생성기(correct.py, generator.py)가 필요합니다.{notes}"
            )
        );
        folder.try_checker()?;
        folder.notes.insert(0, folder.contents());
        Ok(folder)
    }

    /// The notes on files that are left out, each on a line of its own.
    fn left_out(&self) -> String {
        let name = files::text(&self.layout.folder);
        self.notes.iter().filter(|it| it.starts_with(&name)).flat_map(|it| ["\n", it]).collect()
    }

    /// What was found, in a line.
    fn contents(&self) -> String {
        let name = |path: Option<&PathBuf>| {
            path.map_or(pick("none", "없음").into(), |it| files::full_name(it))
        };
        let (folder, stored, generators) = (&self.name, self.stored.len(), self.generators.len());
        let reference = name(self.reference.as_ref().map(|it| &it.path));
        let validator = name(self.validator.as_ref().map(|it| &it.path));
        let checker = name(self.layout.checkers.first());
        tr!(
            "found in {folder}: stored cases {stored}, generators {generators}, reference {reference}, validator {validator}, checker {checker}",
            "{folder} 폴더에서 찾은 것: 저장된 케이스 {stored}개, 생성기 {generators}개, 정답 코드 {reference}, 검증기 {validator}, 체커 {checker}"
        )
    }

    fn try_checker(&mut self) -> Result<()> {
        if self.checker.is_none() {
            return Ok(());
        }
        let generators = self.generators.iter().filter(|it| it.kind() == Kind::Small);
        let generated = generators
            .cycle()
            .zip(0..4 * TRIAL_CASES as u64)
            .map(|(it, seed)| it.generate(seed, 0));
        let inputs =
            chain!(self.stored.iter().map(|it| Ok(it.input.clone())), generated.flatten_ok());
        let answered = inputs.take(TRIAL_CASES).map(|input| {
            let input = input?;
            self.unchecked_answer(&input).map(|answer| (input, answer))
        });
        let cases: Vec<(String, String)> = answered.collect::<Result<_>>()?;
        self.generators.iter().for_each(Generator::clear_counts);
        let may_take_anything = self.layout.site != Site::Own;
        self.checker.as_mut().map_or(Ok(()), |it| it.try_out(&cases, may_take_anything))
    }

    fn build(&self, path: &Path, time: Duration) -> Result<Tool> {
        Tool::build(path, self.metadata.language(path), &self.layout.headers, time)
    }

    /// The first of `paths` that builds. A student may have a compiler for only some of them.
    fn build_first(&self, paths: &[PathBuf], time: Duration) -> Result<Option<Tool>> {
        let mut first_error = None;
        for path in paths {
            match self.build(path, time) {
                Ok(tool) => return Ok(Some(tool)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        first_error.map_or(Ok(None), Err)
    }

    fn reference_time(&self) -> Duration {
        TOOL_TIME + 5 * self.limits.time
    }

    /// A file that includes testlib takes seconds to compile, so all are built at once.
    fn build_tools(&mut self) -> Result<()> {
        let Layout { references, generators, single_generators, validators, checkers, .. } =
            &self.layout;
        let generators = if references.is_empty() { &[] } else { &generators[..] };
        let groups = [
            (&references[..], self.reference_time()),
            (validators, TOOL_TIME),
            (checkers, TOOL_TIME),
        ];
        let groups = groups.into_iter().chain(generators.chunks(1).map(|it| (it, TOOL_TIME)));
        let groups =
            groups.chain(single_generators.chunks(1).map(|it| (it, SINGLE_TIME))).collect_vec();
        let bar = progress(groups.len()).with_message(pick(
            "of the problem's programs are built",
            "문제의 프로그램을 컴파일하는 중",
        ));
        let built = process::each(groups.len(), &groups, |&(paths, time)| {
            Ok(self.build_first(paths, time).inspect(|_| bar.inc(1)))
        })?;
        process::check_interrupt()?;
        let paths = groups[3..].iter().map(|it| it.0[0].clone()).collect_vec();
        let (mut tools, small) = (built.into_iter(), generators.len());
        self.reference = tools.next().transpose()?.flatten();
        self.validator = tools.next().transpose()?.flatten().map(Arc::new);
        self.checker = tools.next().transpose()?.flatten().map(Checker::new);
        for (index, (tool, path)) in tools.zip(paths).enumerate() {
            let tool = match tool {
                Ok(tool) => tool.expect("it was given one path"),
                Err(error) => {
                    let (name, why) =
                        (files::text(&path), error.downcast::<ProblemFault>()?.trouble);
                    let why = why.lines().take(6).join("\n");
                    self.notes.push(tr!(
                        "{name} is left out, because it doesn't build: {why}",
                        "{name} 파일은 컴파일되지 않아서 제외했습니다: {why}"
                    ));
                    continue;
                }
            };
            let kind = if index < small { Kind::Small } else { Kind::Workload };
            let answer = Some(path.with_added_extension("out")).filter(|it| it.is_file());
            let generator = Generator::new(tool, kind, self.validator.clone());
            match answer.filter(|_| kind == Kind::Workload) {
                // With its answer beside it, its one case is as good as stored.
                Some(answer) => match generator.generate(0, 0)? {
                    Some(input) => self.store(&path, input, Some(answer)),
                    None => self.notes.extend(generator.notes()),
                },
                None if self.reference.is_some() => self.generators.push(generator),
                None => self.notes.push(no_answer(&path)),
            }
        }
        if self.reference.is_none() {
            self.notes.extend(self.layout.generators.iter().map(|path| no_answer(path)));
        }
        Ok(())
    }

    fn read_stored(&mut self) -> Result<()> {
        if self.metadata.output_only && self.reference.is_some() {
            self.stored.push(StoredCase {
                name: "no-input".into(),
                path: None,
                input: String::new(),
            });
        }
        for CaseFile { input: path, answer } in self.layout.cases.clone() {
            let (mut input, name) = (read_lines(&path)?, files::text(&path));
            if answer.is_none() && self.reference.is_none() {
                // Nobody is asked to mend a checkout.
                if self.layout.site != Site::Own {
                    self.notes.push(no_answer(&path));
                    continue;
                }
                return Err(fault(&tr!(
                    "{name} has no answer, and there is no reference solution such as correct.py. \
                     Rename its answer to match, as in 1.in and 1.out, or add .bak to its name to leave it out.",
                    "{name} 파일에는 정답이 없고, correct.py 같은 정답 코드도 없습니다. 1.in, 1.out처럼 \
                     정답 파일의 이름을 맞추거나, 이 파일을 빼려면 이름 끝에 .bak를 붙이세요."
                )));
            }
            // The others are validated as they are run, so that the first need not wait.
            if input != trimmed(&input) {
                input = validated(self.validator.as_deref(), input)?
                    .map_err(|why| refusal(&path, &why))?;
            }
            self.store(&path, input, answer);
        }
        self.stored.sort_by_key(|case| case.input.len());
        Ok(())
    }

    fn store(&mut self, path: &Path, input: String, answer: Option<PathBuf>) {
        locked(&self.answer_files).extend(answer.map(|answer| (digest(&input), answer)));
        self.stored.push(StoredCase {
            name: files::text(path.strip_prefix(&self.layout.folder).unwrap_or(path)),
            path: Some(path.into()),
            input,
        });
    }

    fn work_out(&self, input: &str) -> Result<String> {
        if let Some(StoredCase { path: Some(path), .. }) =
            self.stored.iter().find(|it| it.input == input)
            && let Some(why) = complaint(self.validator.as_deref(), input)?
        {
            return Err(refusal(path, &why));
        }
        let answer = self.unchecked_answer(input)?;
        let file = locked(&self.answer_files).get(&digest(input)).cloned();
        let Some((reference, file)) = self.reference.as_ref().zip(file) else { return Ok(answer) };
        let output = reference.output(input, &[])?;
        let answer = read_like(answer, &output);
        if self.check(input, &output, &answer)?.is_wrong() {
            self.check_encoding(input)?;
            let (reference, file) = (files::text(&reference.path), files::text(&file));
            return Err(fault(&tr!(
                "{reference} contradicts the stored answer {file}",
                "{reference} 코드의 출력이 {file} 파일의 정답과 다릅니다."
            )));
        }
        Ok(answer)
    }

    /// The stored answer, or else the reference's.
    fn unchecked_answer(&self, input: &str) -> Result<String> {
        let file = locked(&self.answer_files).get(&digest(input)).cloned();
        match (file, &self.reference) {
            (Some(file), _) => read_lines(&file),
            (None, Some(reference)) => reference.output(input, &[]),
            (None, None) => {
                Err(fault(pick("there is no reference solution", "정답 코드가 없습니다.")))
            }
        }
    }

    /// Fails if `input` is stored in a file that may have been read in the wrong encoding.
    fn check_encoding(&self, input: &str) -> Result<()> {
        let Some(hangul) = as_cp949(input).filter(|_| self.layout.site == Site::Own) else {
            return Ok(());
        };
        let path = self.stored.iter().find(|it| it.input == input).and_then(|it| it.path.as_ref());
        let is_unmarked = |path: &&PathBuf| {
            fs::read(path)
                .is_ok_and(|it| str::from_utf8(&it).is_ok_and(|it| !it.starts_with('\u{feff}')))
        };
        let Some(path) = path.filter(is_unmarked) else { return Ok(()) };
        let name = files::text(path);
        let [one, other] =
            [input, &hangul].map(|it| it.chars().filter(|it| !it.is_ascii()).take(5).join(""));
        Err(fault(&tr!(
            "{name} can be read as UTF-8 (`{one}`) or as CP949 (`{other}`); save it as UTF-8 with a byte-order mark",
            "{name} 파일은 UTF-8(`{one}`)로도 CP949(`{other}`)로도 읽힙니다. BOM이 있는 UTF-8로 저장하세요."
        )))
    }
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.name
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.layout.folder)
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.identity)
    }

    fn notes(&self) -> Vec<String> {
        self.notes
            .iter()
            .cloned()
            .chain(self.generators.iter().flat_map(Generator::notes))
            .collect()
    }

    fn limits(&self) -> StatedLimits {
        self.limits
    }

    fn stored_cases(&self) -> Result<Vec<StoredCase>> {
        Ok(self.stored.clone())
    }

    fn generators(&self) -> Vec<&dyn Generate> {
        self.generators.iter().map(|it| it as &dyn Generate).collect()
    }

    fn default_cases(&self) -> usize {
        DEFAULT_CASES
    }

    fn read_case(&self, path: &Path) -> Result<String> {
        let (input, name) =
            (validated(self.validator.as_deref(), read_lines(path)?)?, files::text(path));
        input.map_err(|why| {
            anyhow!(tr!(
                "the problem's validator refuses {name}: {why}",
                "문제의 검증기가 {name} 파일을 거부합니다: {why}"
            ))
        })
    }

    fn has_answer(&self, input: &str) -> bool {
        self.reference.is_some() || locked(&self.answer_files).contains_key(&digest(input))
    }

    fn adopt_answer(&self, input: &str, file: &Path) {
        locked(&self.answer_files).insert(digest(input), file.into());
    }

    fn is_legal(&self, input: &str) -> Result<bool> {
        Ok(complaint(self.validator.as_deref(), input)?.is_none())
    }

    fn size(&self, input: &str) -> Size {
        Size {
            words: tr!("an input of {} bytes", "{}바이트짜리 입력", input.len()),
            is_large: input.len() > LARGE_BYTES,
        }
    }

    fn answer(&self, input: &str) -> Result<String> {
        let key = digest(input);
        if let Some(answer) = locked(&self.answers).get(&key) {
            return Ok(answer.clone());
        }
        let answer = self.work_out(input)?;
        locked(&self.answers).insert(key, answer.clone());
        Ok(answer)
    }

    fn confirm(&self, input: &str, answer: &str) -> Result<()> {
        self.check_encoding(input)?;
        let is_stored = locked(&self.answer_files).contains_key(&digest(input));
        let Some(first) = self.reference.as_ref().filter(|_| !is_stored) else { return Ok(()) };
        // A reference is believed only if it gets every stored case right.
        self.stored.iter().try_for_each(|case| self.answer(&case.input).map(drop))?;
        let second = self.second_reference.get_or_init(|| {
            let later = self.layout.references.iter().filter(|&path| *path > first.path);
            self.build_first(&later.cloned().collect_vec(), self.reference_time()).ok()?
        });
        if let Some(second) = second
            && let Ok(other) = second.output(input, &[])
            && self.check(input, &other, answer)?.is_wrong()
        {
            let (first, second) = (files::text(&first.path), files::text(&second.path));
            return Err(fault_on(
                &tr!(
                    "{first} and {second} give different answers",
                    "{first} 코드와 {second} 코드의 답이 서로 다릅니다."
                ),
                input,
            ));
        }
        Ok(())
    }

    fn check(&self, input: &str, output: &str, answer: &str) -> Result<Check> {
        if let Some(checker) = &self.checker {
            return checker.check(input, output, answer);
        }
        let comparison =
            if self.layout.site == Site::Own { Comparison::Lines } else { Comparison::Baekjoon };
        Ok(match comparison.check(output, answer) {
            Check::Differs(_) if self.metadata.is_special_judge => Check::Unknown(pick(
                "This problem has several right outputs, and its folder has no checker to tell them from wrong ones.",
                "이 문제는 정답이 여러 가지인데, 폴더에 맞는 출력을 가려낼 체커가 없습니다.",
            ).into()),
            check => check,
        })
    }

    fn passes(&self) -> usize {
        if self.validator.is_some() && self.reference.is_some() { shrink::PASSES.len() } else { 0 }
    }

    fn smaller<'a>(&self, input: &'a str, pass: usize, from: usize) -> Candidates<'a> {
        shrink::smaller(input, pass, from)
    }
}

fn identity(layout: &Layout) -> Result<Identity> {
    let has_validator = !layout.validators.is_empty();
    let givers = chain!(
        &layout.generators,
        &layout.single_generators,
        layout.cases.iter().map(|it| &it.input)
    );
    let deciding =
        if has_validator { layout.validators.iter().collect_vec() } else { givers.collect() };
    let digests = deciding.into_iter().map(|it| read_lines(it).map(digest));
    let digest = digest(digests.process_results(|all| all.sorted().join(""))?);
    Ok(Identity { path: layout.folder.canonicalize()?, digest, has_validator })
}

/// A file's text, with a plain newline after each line.
fn read_lines(path: &Path) -> Result<String> {
    let bytes = fs::read(path)
        .with_context(|| tr!("can't read {}", "파일을 읽을 수 없습니다: {}", files::text(path)))?;
    Ok(gridcore::input::decode(&bytes).lines().flat_map(|line| [line, "\n"]).collect())
}

fn no_answer(path: &Path) -> String {
    tr!(
        "{} is left out, because there is no reference solution to give the answer",
        "답을 구할 정답 코드가 없어서 {} 파일은 제외했습니다.",
        files::text(path)
    )
}

fn refusal(path: &Path, why: &str) -> anyhow::Error {
    fault(&tr!(
        "the problem's validator refuses its stored case {}: {why}",
        "문제의 검증기가 저장된 케이스인 {} 파일을 거부합니다: {why}",
        files::text(path)
    ))
}
