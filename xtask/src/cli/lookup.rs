//! Finds the problem that the command line names.

use std::env;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::accepted::{self, Accepted};
use super::found::{Folder, Found, is_a_number};
use super::numbering::{self, Numbering};
use super::settings;
use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files;
use crate::builtin::{self, Builtin, PROBLEMS};
use crate::console::notes;
use crate::folder::{Collection, Layout, library};
use crate::toolchain::{Language, Options};

const LIBRARY_ZIP: &str = "https://github.com/testcase-ac/testcase-ac/archive/refs/heads/main.zip";

/// The arguments that name a problem.
#[derive(clap::Args, Clone)]
pub struct ProblemArgs {
    #[arg(help = pick(
        "The problem: its number on Baekjoon, a built-in name, or a folder or a zip of its own. Leave it out \
         if your file or its folder has the number in its name",
        "문제: 백준 번호, 내장 문제의 이름, 또는 문제 폴더나 zip 파일. 소스 파일이나 그 폴더의 이름에 번호가 \
         있으면 생략해도 됩니다",
    ))]
    #[arg(required = true)]
    problem: Option<PathBuf>,
    #[arg(help = pick(
        "A folder or a zip of problems, such as testcase-ac [default: the variable \
             GRIDJUDGE_PROBLEMS, or the one from --use-problems]",
        "testcase-ac처럼 문제들이 든 폴더나 zip 파일 [기본값: 환경 변수 GRIDJUDGE_PROBLEMS, 또는 \
         --use-problems 옵션으로 등록한 것]",
    ))]
    #[arg(long, value_name = "PATH")]
    problems: Option<PathBuf>,
    #[arg(help = pick(
        "Take the answers from this accepted program, or from this problem's in a folder or a zip of them",
        "맞았습니다를 받은 이 코드를 정답 코드로 씁니다. 폴더나 zip 파일을 주면 그 안에서 이 문제의 코드를 찾습니다",
    ))]
    #[arg(long, value_name = "PATH")]
    pub(super) reference: Option<PathBuf>,
    #[arg(help = pick(
        "Leave out the cases that we make from the problem's validator",
        "문제의 검증기에 적힌 입력 조건으로 만드는 케이스를 뺍니다",
    ))]
    #[arg(long)]
    pub(super) no_made_cases: bool,
}

impl ProblemArgs {
    fn name(&self) -> &Path {
        self.problem.as_deref().unwrap_or("".as_ref())
    }

    pub(super) fn is_a_path(&self) -> bool {
        self.name().is_dir() || is_zip(self.name())
    }

    /// A student's own folder may be named after a problem in the library.
    pub(super) fn is_the_path_of(&self, layout: &Layout) -> bool {
        layout.folder == self.name() || is_zip(self.name())
    }

    /// The problem, if it is compiled in.
    pub fn builtin(&self) -> Option<&'static Builtin> {
        self.name().to_str().and_then(builtin::find)
    }

    /// If what was given is a source file and no problem: that file, and the problem in its name.
    pub(super) fn by_source(
        &self,
        options: &Options,
        command: &str,
    ) -> Result<Option<(PathBuf, Self)>> {
        let source = self.name();
        let is_source =
            Language::of_source(source).is_ok() || options.language.is_some() && source.is_file();
        if !is_source || source.is_dir() {
            return Ok(None);
        }
        files::read(source)?;
        let name = files::text(source);
        match numbering::of(source) {
            Numbering::OtherSite(site) => bail!(tr!(
                "by its path, {name} is for a problem of {site}, and we have only Baekjoon's. If it is for one of those, put the number first, as in `{command} 7576 {name}`",
                "경로로 보아 {name} 파일은 {site} 문제를 푼 코드인데, 백준 문제만 채점할 수 있습니다. 백준 문제라면 `{command} 7576 {name}`처럼 번호를 앞에 쓰세요."
            )),
            Numbering::Year(number) => bail!(tr!(
                "which problem is {name} for? {number} may be a year. Put the problem's number first, as in `{command} {number} {name}`",
                "{name} 파일이 어느 문제를 푼 코드인지 알 수 없습니다. 경로에 있는 수({number})는 연도일 수도 있습니다. `{command} {number} {name}`처럼 문제 번호를 앞에 쓰세요."
            )),
            Numbering::Baekjoon(number) => Ok(Some((
                source.into(),
                Self { problem: Some(number.to_string().into()), ..self.clone() },
            ))),
            Numbering::Unclear(none) if none.is_empty() => bail!(tr!(
                "neither {name} nor its folder has a problem's number in its name; put the number first, as in `{command} 7576 {name}`",
                "{name} 파일과 그 폴더의 이름에서 문제 번호를 찾지 못했습니다. `{command} 7576 {name}`처럼 번호를 앞에 쓰세요."
            )),
            Numbering::Unclear(several) => {
                let (first, all) = (several[0], several.iter().join(", "));
                bail!(tr!(
                    "which problem is {name} for? It may be any of {all}. Put the number first, as in `{command} {first} {name}`",
                    "{name} 파일이 어느 문제를 푼 코드인지 알 수 없습니다 (후보: {all}). `{command} {first} {name}`처럼 번호를 앞에 쓰세요."
                ))
            }
        }
    }

    /// `judged` are the programs to judge.
    pub(super) fn find(&self, judged: &[PathBuf]) -> Result<Found> {
        self.find_for(judged, false)
    }

    /// The same. Where the user `brings_cases`, a number needs no folder.
    pub(super) fn find_for(&self, judged: &[PathBuf], brings_cases: bool) -> Result<Found> {
        if let Some(problem) = self.builtin() {
            let note = tr!(
                "a built-in problem has its own reference, so --reference is not used",
                "내장 문제에는 정답 코드가 들어 있어서 --reference 옵션을 쓰지 않습니다."
            );
            notes(self.reference.as_ref().map(|_| note));
            return Ok(Found::Builtin(problem));
        }
        let layout = |folder: PathBuf| {
            let layout = Layout::of(folder, judged, self.reference.is_some())?;
            anyhow::Ok(Layout { has_users_cases: brings_cases, ..layout })
        };
        let (problem, mut notes) = (self.name(), Vec::new());
        if is_zip(problem) {
            let files =
                Archive::open(problem)?.unpack(&mut { Quota::LARGE }, |_| Take::Whole)?.whole()?;
            let layout = Layout { name: files::name(problem), ..layout(files.top()?)? };
            return self.found(layout, notes, Some((problem.into(), files)), judged);
        }
        let local = problem.is_dir().then(|| layout(problem.into())).transpose()?;
        // `./77` is a path and nothing else.
        let is_name = problem.components().all(|it| matches!(it, Component::Normal(_)));
        let library = match self.library() {
            // A folder here is enough, whatever has become of the library.
            Ok(Some(it)) if !it.exists() && local.is_some() => None,
            Err(_) if local.is_some() || !is_name => None,
            library => library?.filter(|_| is_name),
        };
        let (inside, unpacked) = library
            .as_ref()
            .map(|it| library::folders(it, problem))
            .transpose()?
            .unwrap_or_default();
        let inside =
            inside.into_iter().filter(|it| it.canonicalize().ok() != problem.canonicalize().ok());
        let mut layouts: Vec<Layout> = chain!(local.map(Ok), inside.map(layout)).try_collect()?;
        // Students often keep their own source in a folder named after the problem.
        layouts.sort_by_key(Layout::is_empty);
        let name = files::text(problem);
        if let [local, other, ..] = &layouts[..]
            && local.folder == problem
            && !other.is_empty()
        {
            let other = files::text(&other.folder);
            ensure!(
                local.tools().next().is_none() && !local.folder.join("metadata.yaml").exists(),
                tr!(
                    "two problems are named `{name}`; give ./{name} or {other} as the problem",
                    "이름이 `{name}`인 문제가 둘입니다. 둘 중 하나를 문제로 지정하세요: ./{name}, {other}"
                )
            );
            notes.push(tr!(
                "{other} is used, and not the cases in ./{name}; --dir {name} adds those",
                "./{name} 폴더의 케이스 대신 {other} 폴더를 씁니다. 그 케이스도 실행하려면 --dir {name} 옵션을 붙이세요."
            ));
            layouts.remove(0);
        }
        let is_number = is_a_number(&name);
        let first =
            layouts.into_iter().find(|it| !is_number || !it.is_empty() || it.folder != problem);
        match first {
            Some(layout) => {
                let archive = library.zip(unpacked).filter(|_| layout.folder != problem);
                self.found(layout, notes, archive, judged)
            }
            None if is_number && brings_cases => {
                let empty = Unpacked { folder: files::scratch()?, damaged: Vec::new() };
                files::call(empty.folder.path(), problem);
                let layout = layout(empty.folder.path().into())?;
                let layout = Layout { name, collection: Collection::Baekjoon, ..layout };
                self.found(layout, notes, Some((problem.into(), empty)), judged)
            }
            None => Err(unknown(&name, library.as_deref())),
        }
    }

    /// The accepted programs that the user has for the problem in `layout`.
    fn references(&self, layout: &Layout, judged: &[PathBuf]) -> Result<Accepted> {
        let lacks_one = layout.references.is_empty() && layout.collection == Collection::Baekjoon;
        let collection = match &self.reference {
            Some(file) if !file.is_dir() && !is_zip(file) => {
                files::read(file).and(Language::of_source(file))?;
                return Ok(Accepted { programs: vec![file.clone()], unpacked: None });
            }
            None if lacks_one => settings::references()?,
            named => named.clone(),
        };
        collection
            .map_or(Ok(Accepted::default()), |it| accepted::programs(&it, &layout.name, judged))
    }

    fn library(&self) -> Result<Option<PathBuf>> {
        let variable = env::var_os("GRIDJUDGE_PROBLEMS").filter(|it| !it.is_empty());
        self.problems
            .clone()
            .or(variable.map(PathBuf::from))
            .map_or_else(settings::library, |it| Ok(Some(it)))
    }

    fn found(
        &self,
        mut layout: Layout,
        mut notes: Vec<String>,
        archive: Option<(PathBuf, Unpacked)>,
        judged: &[PathBuf],
    ) -> Result<Found> {
        let Accepted { programs, unpacked } = self.references(&layout, judged)?;
        if let Some(collection) = self.reference.as_ref().filter(|_| programs.is_empty()) {
            let (collection, name) = (files::text(collection), &layout.name);
            notes.push(tr!(
                "{collection} has no program for problem {name}, other than the one that is judged",
                "{collection}에는 {name}번 문제를 푼 다른 코드가 없습니다."
            ));
        }
        layout.add_references(programs);
        let flag = |flag: &str, path: &PathBuf| [flag.into(), files::not_a_flag(path)];
        let place = if archive.is_some() { self.name() } else { &layout.folder };
        let library = self
            .problems
            .iter()
            .filter(|_| archive.is_some())
            .flat_map(|it| flag("--problems", it));
        let reference = self.reference.iter().flat_map(|it| flag("--reference", it));
        let words = chain!([files::not_a_flag(place)], library, reference).collect();
        let layout = Layout { has_no_made_cases: self.no_made_cases, ..layout };
        Ok(Found::Folder(Box::new(Folder { layout, notes, words, archive, _references: unpacked })))
    }
}

fn unknown(name: &str, library: Option<&Path>) -> anyhow::Error {
    let built_in = PROBLEMS.iter().map(|it| format!("{} ({})", it.name, it.number)).join(", ");
    let first = if let Some(library) = library.map(files::text) {
        tr!(
            "there is no problem `{name}`, here or in {library}",
            "`{name}` 문제를 현재 폴더와 {library}에서 찾을 수 없습니다."
        )
    } else {
        tr!(
            "there is no problem `{name}`. For most problems on Baekjoon, do this once:\n  \
             1. Download {LIBRARY_ZIP}\n  2. Run: gridjudge --use-problems testcase-ac-main.zip",
            "`{name}` 문제를 찾을 수 없습니다. 한 번만 아래처럼 설정하면 백준 문제 대부분을 채점할 수 있습니다.\n  \
             1. 내려받기: {LIBRARY_ZIP}\n  2. 실행하기: gridjudge --use-problems testcase-ac-main.zip"
        )
    };
    anyhow!(tr!(
        "{first}\nThe built-in problems are {built_in}.\nOr make a folder with an input as 1.in and its answer \
         as 1.out, and give that folder as the problem, or after --dir.",
        "{first}\n내장 문제: {built_in}\n또는 폴더에 입력 파일 1.in과 정답 파일 1.out을 넣고, 그 폴더를 문제로 \
         지정하거나 --dir 옵션 뒤에 쓰세요."
    ))
}
