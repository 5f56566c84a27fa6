//! Finds the problem that the command line names.

use std::env;
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use gridcore::locale::pick;
use gridcore::tr;
use itertools::{Itertools, chain};

use super::numbering::{self, Numbering};
use super::progress::progress;
use super::settings;
use crate::base::archive::{Archive, Quota, Take, Unpacked, is_zip};
use crate::base::files;
use crate::builtin::{self, Builtin, PROBLEMS};
use crate::console::notes;
use crate::folder::{self, Layout, library};
use crate::problem::ProblemPackage;
use crate::toolchain::{Language, Options, is_first_zig_build};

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
        "Take the answers from this accepted program, such as a friend's",
        "친구의 코드처럼 맞았습니다를 받은 이 프로그램을 정답 코드로 씁니다",
    ))]
    #[arg(long, value_name = "FILE")]
    pub(super) reference: Option<PathBuf>,
    #[arg(help = pick(
        "Leave out the cases that we make from the problem's validator",
        "문제의 검증기를 바탕으로 직접 만드는 케이스를 뺍니다",
    ))]
    #[arg(long)]
    pub(super) no_made_cases: bool,
}

/// A problem that is found, and not yet built.
pub(super) enum Found {
    Builtin(&'static Builtin),
    Folder(Box<Folder>),
}

pub(super) struct Folder {
    pub layout: Layout,
    notes: Vec<String>,
    /// How to name it again on a command line.
    words: Vec<OsString>,
    /// The zip that it came out of, and its files.
    archive: Option<(PathBuf, Unpacked)>,
}

impl ProblemArgs {
    fn name(&self) -> &Path {
        self.problem.as_deref().unwrap_or("".as_ref())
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
        if let Some(problem) = self.builtin() {
            let note = tr!(
                "a built-in problem has its own reference, so --reference is not used",
                "내장 문제에는 정답 코드가 들어 있어서 --reference 옵션을 쓰지 않습니다."
            );
            notes(self.reference.as_ref().map(|_| note));
            return Ok(Found::Builtin(problem));
        }
        self.reference
            .as_deref()
            .map(|it| files::read(it).and(Language::of_source(it)))
            .transpose()?;
        let layout = |folder: PathBuf| Layout::of(folder, judged, self.reference.as_deref());
        let (problem, mut notes) = (self.name(), Vec::new());
        if is_zip(problem) {
            let files =
                Archive::open(problem)?.unpack(&mut { Quota::LARGE }, |_| Take::Whole)?.whole()?;
            let layout = Layout { name: files::name(problem), ..layout(files.top()?)? };
            return Ok(self.found(layout, notes, Some((problem.into(), files))));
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
        let is_number = name.bytes().all(|it| it.is_ascii_digit());
        let layout =
            layouts.into_iter().find(|it| !is_number || !it.is_empty() || it.folder != problem);
        let layout = layout.ok_or_else(|| unknown(&name, library.as_deref()))?;
        let archive = library.zip(unpacked).filter(|_| layout.folder != problem);
        Ok(self.found(layout, notes, archive))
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
        layout: Layout,
        notes: Vec<String>,
        archive: Option<(PathBuf, Unpacked)>,
    ) -> Found {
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
        Found::Folder(Box::new(Folder { layout, notes, words, archive }))
    }
}

impl Found {
    /// Its number and its title.
    pub fn title(&self) -> String {
        let (number, title) = match self {
            Self::Builtin(it) => (it.number.to_string(), Some(it.name.into())),
            Self::Folder(it) => (it.layout.name.clone(), folder::title(&it.layout)),
        };
        let title = title.map_or(String::new(), |it| format!(": {}", gridcore::clip(&it, 100)));
        tr!("Problem {number}{title}", "{number}번 문제{title}")
    }

    /// The problem, ready to use for as long as this lasts. `options` tell which of its limits the user replaces.
    pub fn open(&self, options: &Options) -> Result<ProblemPackage> {
        let Folder { layout, notes: own, words, archive } = match self {
            Self::Builtin(problem) => return problem.package(),
            Self::Folder(folder) => &**folder,
        };
        warn_of_zig(layout.tools().map(PathBuf::as_path));
        let bar = progress(1).with_message(pick(
            "building the problem's programs",
            "문제의 프로그램을 컴파일하는 중",
        ));
        bar.tick();
        let mut problem = folder::open(layout, options)?;
        problem.notes.splice(..0, own.clone());
        if let Some(home) = &mut problem.home {
            (home.words, home.archive) = (words.clone(), archive.as_ref().map(|it| it.0.clone()));
        }
        Ok(problem)
    }
}

/// Says so if one of `sources` is about to be ziglang's first build.
pub(super) fn warn_of_zig<'a>(sources: impl IntoIterator<Item = &'a Path>) {
    notes(is_first_zig_build(sources).then(|| tr!(
        "the C++ compiler is ziglang, whose first build takes a minute or two; later ones take seconds",
        "C++ 컴파일러로 ziglang을 씁니다. 첫 빌드는 1~2분 걸리고, 다음부터는 몇 초면 됩니다."
    )));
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
         as 1.out, and give that folder as the problem.",
        "{first}\n내장 문제: {built_in}\n또는 폴더에 입력 파일 1.in과 정답 파일 1.out을 넣고, 그 폴더를 문제로 \
         지정하세요."
    ))
}
