//! The counter-examples on disk: saving one without touching another, and finding the earlier ones.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use gridcore::tr;
use itertools::Itertools;

use crate::base::files::{self, create};
use crate::problem::{Case, Home, OWNER, Origin, ProblemPackage, UNSHRUNK, is_unshrunk};

const NAME: &str = "counterexample";
/// Is there if the input comes from a case of our making.
const MADE: &str = "-made.txt";
const QUESTION: &str = "-question.md";
const ENDINGS: [&str; 8] = [UNSHRUNK, OWNER, MADE, QUESTION, ".in", ".out", ".svg", ".html"];

/// Where one problem's finds are kept.
pub enum SaveFolder {
    /// All in this folder, under numbered names.
    Chosen(PathBuf),
    /// Each in a numbered folder, in the problem's own folder below this one.
    Default(PathBuf),
}

impl SaveFolder {
    /// The cases saved earlier, each once, the newest first.
    /// A chosen folder may hold other problems' too.
    pub fn earlier(&self, problem: &ProblemPackage) -> Vec<Case> {
        // A folder's finds say whose they are, so it may have had another name.
        let may_hold = |folder: &Path| match files::full_name(folder) {
            // Earlier releases have a folder such as `7576-1` for each.
            name if name == problem.name || name.starts_with(&format!("{}-", problem.name)) => true,
            name => problem.home.is_some() && !name.starts_with("class-"),
        };
        let paths = match self {
            Self::Chosen(folder) => files::entries(folder),
            Self::Default(top) => files::walk(top, 3, |it| it.depth() > 1 || may_hold(it.path())),
        };
        let inputs = paths.into_iter().flatten().filter(|path| {
            let name = files::full_name(path);
            let owner = beside(path, OWNER);
            let is_own = |owner: String| is_owner(problem, &owner);
            name.starts_with(NAME)
                && path.extension() == Some("in".as_ref())
                && fs::read_to_string(owner).map_or(problem.home.is_none(), is_own)
        });
        let age = |path: &PathBuf| path.metadata().and_then(|it| it.modified()).ok();
        let paths = inputs.sorted_by_cached_key(|path| (!is_unshrunk(path), age(path))).rev();
        let cases = paths.filter_map(|path| {
            Some(Case { input: (problem.reader)(&path).ok()?, origin: origin_of_find(path) })
        });
        // Its answer has to come from the problem as it is now.
        let cases =
            cases.filter(|case| problem.has_answer(&case.input) || is_still_run(problem, case));
        cases.unique_by(|case| case.input.clone()).collect()
    }

    /// Saves `text` in place of the problem's last of this `name`. Where the folder is not ours, or there is
    /// none, it gets a free name.
    pub fn keep_text(
        folder: Option<&Self>,
        problem: &ProblemPackage,
        name: &str,
        text: &str,
    ) -> io::Result<PathBuf> {
        let path = match folder {
            Some(Self::Default(top)) => {
                let path = own_folder(top, problem)?.join(format!("{name}.txt"));
                let _ = fs::remove_file(&path);
                path
            }
            Some(Self::Chosen(folder)) => {
                fs::create_dir_all(folder)?;
                files::unused(folder, name, ".txt")
            }
            None => files::unused(&std::env::temp_dir(), name, ".txt"),
        };
        create(&path, text).map(|()| path)
    }

    /// Saves the question on the input that is `saved`, in place of one on an earlier version of the program.
    pub fn save_question(&self, text: &str, saved: &mut Saved) {
        let Some(input) = &saved.input else { return };
        let path = match self {
            Self::Default(_) => input.with_file_name("question.md"),
            Self::Chosen(_) => beside(input, QUESTION),
        };
        let _ = fs::remove_file(&path);
        match create(&path, text) {
            Ok(()) => saved.question = Some(path),
            Err(error) => saved.troubles.push(unwritten(&path, &error)),
        }
    }

    /// Claims the first free name by saving the input as it was found.
    pub fn begin(&self, problem: &ProblemPackage, input: &str, origin: &Origin) -> Result<Find> {
        let mut number = 0;
        loop {
            number += 1;
            let (folder, name) = match self {
                Self::Chosen(folder) if number == 1 => (folder.clone(), NAME.into()),
                Self::Chosen(folder) => (folder.clone(), format!("{NAME}-{number}")),
                Self::Default(top) => {
                    let own = own_folder(top, problem).with_context(|| files::cannot_save(top))?;
                    (own.join(number.to_string()), NAME.into())
                }
            };
            let find = Find(folder.join::<String>(name));
            if ENDINGS.iter().any(|ending| find.path(ending).symlink_metadata().is_ok()) {
                continue;
            }
            let context = || files::cannot_save(&folder);
            fs::create_dir_all(&folder).with_context(context)?;
            match create(&find.unshrunk(), input) {
                // Another judge took this name a moment ago.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => {
                    let name_owner =
                        |()| owner(problem).map_or(Ok(()), |it| create(&find.path(OWNER), &it));
                    let noted =
                        created.and_then(name_owner).and_then(|()| find.note_origin(origin));
                    return noted.map(|()| find).with_context(context);
                }
            }
        }
    }
}

/// Whether a find that nothing answers would have been a case of this run too.
fn is_still_run(problem: &ProblemPackage, case: &Case) -> bool {
    let Origin::Find { path, .. } = &case.origin else { return false };
    problem.runs_unchecked && !beside(path, ".out").exists()
}

/// The folder below `top` for all that is saved of `problem`, with a note on what each file is.
fn own_folder(top: &Path, problem: &ProblemPackage) -> io::Result<PathBuf> {
    let folder = top.join(&problem.name);
    fs::create_dir_all(&folder)?;
    let words = tr!(
        "Each numbered folder has an input on which your program failed. These run first each time.\n\
         You may delete any of them. Not every one has all of these files:\n\n\
         counterexample.in           The input, made as small as we could.\n\
         counterexample.out          The right answer to it.\n\
         counterexample.html, .svg   The search step by step, and a picture of it.\n\
         question.md                 A question to paste on a board. It is written anew at each failure.\n\
         counterexample-unshrunk.in  The input as it was first found.\n\
         counterexample-problem.txt  Which problem it belongs to.\n\
         counterexample-made.txt     A note that it was built from the input's rules.\n\n\
         stderr.txt and compile-error.txt have the last messages that were too long for a report.\n",
        "번호가 붙은 폴더마다 내 프로그램이 틀린 입력이 하나씩 들어 있습니다. 채점할 때마다 이것부터 실행합니다.\n\
         필요 없으면 지워도 됩니다. 아래 파일이 모두 있는 것은 아닙니다.\n\n\
         counterexample.in           작게 줄인 반례입니다.\n\
         counterexample.out          그 반례의 정답입니다.\n\
         counterexample.html, .svg   탐색 과정과 그림입니다.\n\
         question.md                 질문 게시판에 붙여 넣을 글입니다. 틀릴 때마다 새로 씁니다.\n\
         counterexample-unshrunk.in  줄이기 전의 반례입니다.\n\
         counterexample-problem.txt  어느 문제의 반례인지 적어 둔 파일입니다.\n\
         counterexample-made.txt     입력 조건으로 만든 케이스라는 표시입니다.\n\n\
         stderr.txt와 compile-error.txt에는 너무 길어서 화면에 다 보이지 못한 마지막 메시지가 있습니다.\n"
    );
    // One that is there already stays.
    let _ = create(&folder.join("README.txt"), &words);
    Ok(folder)
}

fn unwritten(path: &Path, error: &io::Error) -> String {
    tr!("can't write {}: {error}", "{} 파일을 쓸 수 없습니다: {error}", files::text(path))
}

/// The file with `ending` that belongs to the saved `input`.
fn beside(input: &Path, ending: &str) -> PathBuf {
    input.with_file_name(format!("{}{ending}", files::name(input).trim_end_matches("-unshrunk")))
}

/// The origin of the input that was saved at `path`.
pub fn origin_of_find(path: PathBuf) -> Origin {
    Origin::Find { is_made: beside(&path, MADE).is_file(), path }
}

fn owner(problem: &ProblemPackage) -> Option<String> {
    let Home { path, digest, .. } = problem.home.as_ref()?;
    Some(format!("{}\n{digest}\n", path.canonicalize().ok()?.display()))
}

/// Whether a find of `owner` is an input for this problem. Without a validator, that is known only
/// while the files that give its cases stay the same.
fn is_owner(problem: &ProblemPackage, owner: &str) -> bool {
    let Some(home) = &problem.home else { return false };
    let (path, digest) = owner.trim_end().split_once('\n').unwrap_or((owner.trim_end(), ""));
    let here = home.path.canonicalize().unwrap_or_default();
    let (path, is_here) = (Path::new(path), here.to_string_lossy() == path);
    let has_moved = !path.exists() && path.file_name() == here.file_name();
    digest == home.digest
        || problem.validator.is_some() && (is_here || has_moved)
        || digest.is_empty() && is_here
}

/// The files of one find: a path, less the endings.
pub struct Find(PathBuf);

/// What is on disk of a counter-example.
#[derive(Default)]
pub struct Saved {
    /// The file that holds the input.
    pub input: Option<PathBuf>,
    /// The endings of the files that were just written beside it.
    pub beside: Vec<&'static str>,
    /// What could not be written. The verdict stands without it.
    pub troubles: Vec<String>,
    /// The command that runs it again.
    pub replay: Option<String>,
    /// The file with a question for a board.
    pub question: Option<PathBuf>,
    /// Standard error, if it is too long to show.
    pub errors: Option<SavedErrors>,
}

/// What a program wrote to standard error.
pub struct SavedErrors {
    /// The file.
    pub path: PathBuf,
    /// Whether that has the beginning too.
    pub is_whole: bool,
}

/// Draws the pictures beside the saved `input` again, since they tell of the program and are in its user's language.
pub fn redraw(input: &Path, pictures: Vec<(&'static str, String)>, saved: &mut Saved) {
    let find = Find(input.with_extension(""));
    for (ending, _) in &pictures {
        let _ = fs::remove_file(find.path(ending));
    }
    find.add(pictures, saved);
}

impl Find {
    /// The file with the input as it was first found.
    pub fn unshrunk(&self) -> PathBuf {
        self.path(UNSHRUNK)
    }

    /// Records that it is of our making, if its `origin` says so.
    pub fn note_origin(&self, origin: &Origin) -> io::Result<()> {
        let words = tr!(
            "The judge made this input from the problem's validator, which may allow more than the statement does.\n",
            "이 입력은 문제의 검증기를 바탕으로 채점기가 만든 것입니다. 검증기는 문제보다 느슨할 수 있습니다.\n"
        );
        if origin.is_made() && !self.path(MADE).exists() {
            create(&self.path(MADE), &words)
        } else {
            Ok(())
        }
    }

    /// Saves `files`, each under its ending, and notes that in `saved`.
    pub fn add(&self, files: Vec<(&'static str, String)>, saved: &mut Saved) {
        for (ending, contents) in files {
            let path = self.path(ending);
            match create(&path, &contents) {
                Ok(()) if ending == ".in" => saved.input = Some(path),
                Ok(()) => saved.beside.push(ending),
                Err(error) => saved.troubles.push(unwritten(&path, &error)),
            }
        }
    }

    fn path(&self, ending: &str) -> PathBuf {
        let mut path = self.0.clone().into_os_string();
        path.push(ending);
        path.into()
    }
}
