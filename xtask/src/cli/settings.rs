//! The user's settings, which say where the library of problems and the accepted programs are.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use gridcore::tr;
use serde::{Deserialize, Serialize};

use super::accepted;
use crate::base::files;
use crate::base::text::printable;
use crate::console::say;
use crate::folder::library::census;
use crate::input::number;

#[derive(Default, Serialize, Deserialize)]
struct UserSettings {
    problems: Option<PathBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    references: Option<PathBuf>,
}

fn path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("gridjudge").join("settings.json"))
}

impl UserSettings {
    fn read() -> Result<Self> {
        let Some(path) = path().ok().filter(|it| it.exists()) else { return Ok(Self::default()) };
        let name = files::text(&path);
        serde_json::from_str(&files::read_text(&path)?).with_context(|| {
            tr!(
                "the settings in {name} are damaged; --use-problems writes them anew",
                "설정 파일({name})이 손상되었습니다. --use-problems 옵션으로 다시 설정하세요"
            )
        })
    }

    fn write(&self) -> Result<()> {
        let path = path()?;
        let unwritable = || tr!("can't write {}", "파일을 쓸 수 없습니다: {}", files::text(&path));
        let text = serde_json::to_string_pretty(self).with_context(unwritable)?;
        fs::create_dir_all(path.with_file_name("")).with_context(unwritable)?;
        gridcore::front::write_whole(&path, (text + "\n").as_bytes()).with_context(unwritable)
    }
}

/// The library that `--use-problems` has named.
pub(super) fn library() -> Result<Option<PathBuf>> {
    let library = UserSettings::read()?.problems;
    if let Some(library) = library.as_ref().filter(|it| !it.exists()).map(files::text) {
        bail!(tr!(
            "your library of problems is no longer at {library}; name its new place with --use-problems",
            "등록해 둔 문제 모음({library})이 그 자리에 없습니다. --use-problems 옵션으로 새 위치를 알려 주세요."
        ));
    }
    Ok(library)
}

/// The accepted programs that `--use-references` has named.
pub(super) fn references() -> Result<Option<PathBuf>> {
    let references = UserSettings::read()?.references;
    if let Some(name) = references.as_ref().filter(|it| !it.exists()).map(files::text) {
        bail!(tr!(
            "your accepted programs are no longer at {name}; name their new place with --use-references",
            "등록해 둔 정답 코드 모음({name})이 그 자리에 없습니다. --use-references 옵션으로 새 위치를 알려 주세요."
        ));
    }
    Ok(references)
}

/// `--use-problems`.
pub(super) fn remember_library(library: &Path, command: &str) -> Result<()> {
    let (census, library) = (census(library)?, std::path::absolute(library)?);
    let name = files::text(&library);
    ensure!(
        census.folders > 0,
        tr!("{name} holds no problem's folder", "{name} 안에는 문제 폴더가 없습니다.")
    );
    UserSettings { problems: Some(library), ..UserSettings::read().unwrap_or_default() }.write()?;
    let [count, complete, lacking] =
        [census.folders, census.complete, census.without_reference.len()]
            .map(|it| number(it as i64));
    say(printable(&tr!(
        "Problems now come from {name}, which holds {count}. Of those, {complete} can be judged. Leave it there, and judge a program like this:\n  {command} 7576.py",
        "이제 {name}에서 문제를 찾습니다. 들어 있는 문제는 {count}개이고, 그중 채점할 수 있는 문제는 {complete}개입니다. 옮기거나 지우지 말고, 이렇게 채점하세요:\n  {command} 7576.py"
    )));
    if !census.without_reference.is_empty() {
        say(tr!(
            "For {lacking} more, only crashes and the limits are checked, until --use-references names a folder of accepted programs.",
            "정답 코드가 없는 {lacking}개는 런타임 에러와 시간, 메모리만 확인합니다. 맞았습니다를 받은 코드가 든 폴더를 --use-references 옵션으로 등록하면 답도 확인합니다."
        ));
    }
    Ok(())
}

/// `--use-references`.
pub(super) fn remember_references(collection: &Path) -> Result<()> {
    let (problems, collection) =
        (accepted::problems(collection)?, std::path::absolute(collection)?);
    let (name, count) = (files::text(&collection), number(problems.len() as i64));
    ensure!(
        !problems.is_empty(),
        tr!(
            "{name} is no folder or zip with a program that has a Baekjoon problem's number in its path",
            "{name}에서 경로에 백준 문제 번호가 있는 코드를 찾지 못했습니다. 폴더나 zip 파일을 주세요."
        )
    );
    UserSettings { references: Some(collection), ..UserSettings::read().unwrap_or_default() }
        .write()?;
    say(printable(&tr!(
        "A problem without a reference solution now takes its answers from {name}. The number of problems that it solves is {count}.",
        "이제 정답 코드가 없는 문제는 {name}에 있는 코드로 답을 구합니다. 여기에는 문제 {count}개의 코드가 있습니다."
    )));
    if let Some(Ok(census)) = library().ok().flatten().map(|it| census(&it)) {
        let lacking = census.without_reference;
        let is_solved = |name: &&String| name.parse().is_ok_and(|it| problems.contains(&it));
        let (solved, all) = (lacking.iter().filter(is_solved).count(), lacking.len());
        say(tr!(
            "That answers {solved} of the {all} in your library that lack one.",
            "문제 모음에서 정답 코드가 없는 문제는 {all}개이고, 이제 그중 {solved}개의 답을 구할 수 있습니다."
        ));
    }
    Ok(())
}
