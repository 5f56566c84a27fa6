//! A problem's folder, and how it answers the judge.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::Itertools;
use sha2::{Digest, Sha256};

use super::checker::check;
use super::generator::{Generator, complaint, trimmed, validated};
use super::layout::{Layout, answer_file};
use super::metadata::Metadata;
use super::shrink;
use super::tool::{Tool, fault, fault_on};
use crate::console::progress;
use crate::problems::interface::{Candidates, Generate, Kind, Problem, Size, StoredCase};
use crate::program::{Options, StatedLimits};
use crate::{files, process};

/// What a generator, a validator or a checker may take.
const TOOL_TIME: Duration = Duration::from_secs(10);
/// A single generator prints the largest case, and is often in Python.
const SINGLE_TIME: Duration = Duration::from_mins(1);
const DEFAULT_CASES: usize = 500;
const LARGE_BYTES: usize = 2000;

/// An input, in little room.
type Key = [u8; 32];

pub struct Folder {
    name: String,
    layout: Layout,
    metadata: Metadata,
    limits: StatedLimits,
    notes: Vec<String>,
    stored: Vec<StoredCase>,
    /// The file with the answer to an input.
    answer_files: Mutex<HashMap<Key, PathBuf>>,
    /// The answers that have been worked out and checked.
    answers: Mutex<HashMap<Key, String>>,
    reference: Option<Tool>,
    /// Built only when a program is about to be blamed.
    second_reference: OnceLock<Option<Tool>>,
    generators: Vec<Generator>,
    validator: Option<Arc<Tool>>,
    checker: Option<Tool>,
}

impl Folder {
    pub fn open(layout: Layout, options: &Options) -> Result<Self> {
        let metadata = Metadata::read(&layout.folder)?;
        let (limits, mut notes) = metadata.limits(options);
        notes.extend(layout.foreign.iter().map(|path| {
            tr!(
                "{} is left out, because its language is not one that we build",
                "{} 파일은 지원하지 않는 언어라서 제외했습니다.",
                path.display()
            )
        }));
        let mut folder = Self {
            name: files::full_name(&layout.folder.canonicalize()?),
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
        let name = folder.layout.folder.display();
        ensure!(
            !folder.stored.is_empty() || !folder.generators.is_empty(),
            tr!(
                "{name} has nothing to run: a problem's folder needs an input and its \
                     answer, such as 1.in and 1.out, or a reference solution and a generator, \
                     such as correct.py and generator.py",
                "{name} 폴더에는 실행할 케이스가 없습니다. 입력과 정답(1.in, 1.out)이나, \
                     정답 코드와 생성기(correct.py, generator.py)가 필요합니다."
            )
        );
        Ok(folder)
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
        let built: Result<Vec<Option<Tool>>> = thread::scope(|scope| {
            let (this, bar) = (&*self, &bar);
            let build = |(paths, time)| {
                scope.spawn(move || this.build_first(paths, time).inspect(|_| bar.inc(1)))
            };
            let builders = groups.into_iter().map(build).collect_vec();
            builders.into_iter().map(|it| it.join().expect("a builder doesn't panic")).collect()
        });
        process::check_interrupt()?;
        let (mut tools, small) = (built?.into_iter(), generators.len());
        self.reference = tools.next().flatten();
        self.validator = tools.next().flatten().map(Arc::new);
        self.checker = tools.next().flatten();
        for (index, tool) in tools.flatten().enumerate() {
            let kind = if index < small { Kind::Small } else { Kind::Workload };
            let (path, answer) = (tool.path.clone(), answer_file(&tool.path));
            let generator = Generator::new(tool, kind, self.validator.clone());
            match answer.filter(|_| kind == Kind::Workload) {
                // With its answer beside it, its one case is as good as stored.
                Some(answer) => match generator.generate(0, 0)? {
                    Some(input) => self.store(&path, input, Some(answer)),
                    None => self.notes.extend(generator.note()),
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
        for path in self.layout.inputs.clone() {
            let (mut input, answer) = (read_lines(&path)?, answer_file(&path));
            if answer.is_none() && self.reference.is_none() {
                self.notes.push(no_answer(&path));
                continue;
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
        locked(&self.answer_files).extend(answer.map(|answer| (key(&input), answer)));
        self.stored.push(StoredCase {
            name: files::full_name(path),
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
        let file = locked(&self.answer_files).get(&key(input)).cloned();
        let Some(file) = file else {
            return self
                .reference
                .as_ref()
                .context(pick("there is no reference solution", "정답 코드가 없습니다."))?
                .output(input, &[]);
        };
        let answer = read_lines(&file)?;
        if let Some(reference) = &self.reference
            && !self.is_right(input, &reference.output(input, &[])?, &answer)?
        {
            let (reference, file) = (reference.path.display(), file.display());
            return Err(fault(&tr!(
                "{reference} contradicts the stored answer {file}",
                "{reference} 코드의 출력이 {file} 파일의 정답과 다릅니다."
            )));
        }
        Ok(answer)
    }
}

impl Problem for Folder {
    fn name(&self) -> &str {
        &self.name
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.layout.folder)
    }

    fn notes(&self) -> Vec<String> {
        self.notes
            .iter()
            .cloned()
            .chain(self.generators.iter().filter_map(Generator::note))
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
            (validated(self.validator.as_deref(), read_lines(path)?)?, path.display());
        let input = input.map_err(|why| {
            anyhow!(tr!(
                "the problem's validator refuses {name}: {why}",
                "문제의 검증기가 {name} 파일을 거부합니다: {why}"
            ))
        })?;
        let mut answer_files = locked(&self.answer_files);
        if self.reference.is_none() && !answer_files.contains_key(&key(&input)) {
            let Some(answer) = answer_file(path) else {
                bail!(tr!(
                    "{name} has no .out beside it, and the problem has no reference solution",
                    "{name} 파일 옆에 .out 파일이 없고, 문제에 정답 코드도 없습니다."
                ));
            };
            answer_files.insert(key(&input), answer);
        }
        Ok(input)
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
        let key = key(input);
        if let Some(answer) = locked(&self.answers).get(&key) {
            return Ok(answer.clone());
        }
        let answer = self.work_out(input)?;
        locked(&self.answers).insert(key, answer.clone());
        Ok(answer)
    }

    fn confirm(&self, input: &str, answer: &str) -> Result<()> {
        if let Some(checker) = &self.checker
            && !check(checker, input, answer, answer)?.0
        {
            let name = checker.path.display();
            return Err(fault_on(
                &tr!(
                    "{name} refuses the problem's own answer",
                    "{name} 체커가 문제의 정답까지 틀렸다고 판정합니다."
                ),
                input,
            ));
        }
        let is_stored = locked(&self.answer_files).contains_key(&key(input));
        let Some(first) = self.reference.as_ref().filter(|_| !is_stored) else { return Ok(()) };
        // A reference is believed only if it gets every stored case right.
        self.stored.iter().try_for_each(|case| self.answer(&case.input).map(drop))?;
        let second = self.second_reference.get_or_init(|| {
            let later = self.layout.references.iter().filter(|&path| *path > first.path);
            self.build_first(&later.cloned().collect_vec(), self.reference_time()).ok()?
        });
        if let Some(second) = second
            && let Ok(other) = second.output(input, &[])
            && !self.is_right(input, &other, answer)?
        {
            let (first, second) = (first.path.display(), second.path.display());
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

    fn is_right(&self, input: &str, output: &str, answer: &str) -> Result<bool> {
        let flat = |text: &str| trimmed(text).replace('\n', " ");
        match &self.checker {
            Some(checker) => Ok(check(checker, input, output, answer)?.0),
            None => Ok(flat(output) == flat(answer)),
        }
    }

    fn checker_comment(&self, input: &str, output: &str, answer: &str) -> Option<String> {
        Some(check(self.checker.as_ref()?, input, output, answer).ok()?.1)
    }

    fn passes(&self) -> usize {
        if self.validator.is_some() && self.reference.is_some() { shrink::PASSES.len() } else { 0 }
    }

    fn smaller<'a>(&self, input: &'a str, pass: usize, from: usize) -> Candidates<'a> {
        shrink::smaller(input, pass, from)
    }
}

fn key(input: &str) -> Key {
    Sha256::digest(input).into()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics under this lock")
}

/// A file's text, with a plain newline after each line.
fn read_lines(path: &Path) -> Result<String> {
    let bytes = fs::read(path)
        .with_context(|| tr!("can't read {}", "파일을 읽을 수 없습니다: {}", path.display()))?;
    Ok(gridcore::input::decode(&bytes).lines().flat_map(|line| [line, "\n"]).collect())
}

fn no_answer(path: &Path) -> String {
    tr!(
        "{} is left out, because there is no reference solution to give the answer",
        "답을 구할 정답 코드가 없어서 {} 파일은 제외했습니다.",
        path.display()
    )
}

fn refusal(path: &Path, why: &str) -> anyhow::Error {
    fault(&tr!(
        "the problem's validator refuses its stored case {}: {why}",
        "문제의 검증기가 저장된 케이스인 {} 파일을 거부합니다: {why}",
        path.display()
    ))
}
