//! The user's settings, which say where the library of problems is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use gridcore::tr;
use serde::{Deserialize, Serialize};

use crate::base::files;
use crate::base::text::printable;
use crate::console::say;
use crate::folder;
use crate::input::number;

#[derive(Default, Serialize, Deserialize)]
struct UserSettings {
    problems: Option<PathBuf>,
}

fn path() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.config_dir().join("gridjudge").join("settings.json"))
}

/// The library that `--use-problems` has named.
pub(super) fn library() -> Result<Option<PathBuf>> {
    let Some(path) = path().ok().filter(|it| it.exists()) else { return Ok(None) };
    let name = files::text(&path);
    let settings: UserSettings =
        serde_json::from_str(&files::read_text(&path)?).with_context(|| {
            tr!(
                "the settings in {name} are damaged; --use-problems writes them anew",
                "설정 파일({name})이 손상되었습니다. --use-problems 옵션으로 다시 설정하세요"
            )
        })?;
    if let Some(library) = settings.problems.as_ref().filter(|it| !it.exists()).map(files::text) {
        bail!(tr!(
            "your library of problems is no longer at {library}; name its new place with --use-problems",
            "등록해 둔 문제 모음({library})이 그 자리에 없습니다. --use-problems 옵션으로 새 위치를 알려 주세요."
        ));
    }
    Ok(settings.problems)
}

/// `--use-problems`.
pub(super) fn remember(library: &Path, command: &str) -> Result<()> {
    let (count, library) = (folder::library::count(library)?, std::path::absolute(library)?);
    let name = files::text(&library);
    ensure!(
        count > 0,
        tr!("{name} holds no problem's folder", "{name} 안에는 문제 폴더가 없습니다.")
    );
    let (path, count) = (path()?, number(count as i64));
    let unwritable = || tr!("can't write {}", "파일을 쓸 수 없습니다: {}", files::text(&path));
    let text = serde_json::to_string_pretty(&UserSettings { problems: Some(library) })
        .with_context(unwritable)?;
    fs::create_dir_all(path.with_file_name("")).with_context(unwritable)?;
    gridcore::front::write_whole(&path, (text + "\n").as_bytes()).with_context(unwritable)?;
    say(printable(&tr!(
        "Problems now come from {name}, which holds {count}. Leave it there, and judge a program like this:\n  {command} 7576.py",
        "이제 {name}에서 문제를 찾습니다. 들어 있는 문제는 {count}개입니다. 옮기거나 지우지 말고, 이렇게 채점하세요:\n  {command} 7576.py"
    )));
    Ok(())
}
